package phrase

import (
	"encoding/json"
	"fmt"
)

// Args are the arguments of a phrase. In JSON a phrase stays one, and so does a
// number, so that %d or %f still fits it. Anything else is saved as its text.
type Args []any

// A savedArg has one of its fields set.
type savedArg struct {
	Phrase
	Number  *int     `json:"number,omitempty"`
	Decimal *float64 `json:"decimal,omitempty"`
	Text    *string  `json:"text,omitempty"`
}

// MarshalJSON implements [json.Marshaler].
func (args Args) MarshalJSON() ([]byte, error) {
	saved := make([]savedArg, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			saved[i].Phrase = arg
		case int:
			saved[i].Number = &arg
		case float64:
			saved[i].Decimal = &arg
		default:
			saved[i].Text = new(fmt.Sprint(arg))
		}
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what [Args.MarshalJSON] wrote.
func (args *Args) UnmarshalJSON(data []byte) error {
	var saved []savedArg
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*args = make(Args, len(saved))
	for i, arg := range saved {
		switch {
		case arg.Number != nil:
			(*args)[i] = *arg.Number
		case arg.Decimal != nil:
			(*args)[i] = *arg.Decimal
		case arg.Text != nil:
			(*args)[i] = *arg.Text
		default:
			(*args)[i] = arg.Phrase
		}
	}
	return nil
}
