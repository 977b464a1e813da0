package phrase

import (
	"encoding/json"
	"fmt"
)

// stored is a phrase or one of its arguments, as it is saved. The moderators' log
// is kept in this form, so its fields must keep their names. An int or a float64 is
// saved as a number, so that %d or %f still fits it. Anything else is saved as its text.
type stored struct {
	Context string   `json:"context,omitempty"`
	Format  string   `json:"format,omitempty"`
	Plural  string   `json:"plural,omitempty"`
	Count   int      `json:"count,omitempty"`
	Args    []stored `json:"args,omitempty"`
	Number  *int64   `json:"number,omitempty"`
	Decimal *float64 `json:"decimal,omitempty"`
	Text    *string  `json:"text,omitempty"`
}

// MarshalJSON saves p, so that it can be translated later.
func (p Phrase) MarshalJSON() ([]byte, error) { return json.Marshal(p.stored()) }

// UnmarshalJSON reads what [Phrase.MarshalJSON] wrote.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	*p = s.phrase()
	return nil
}

func (p Phrase) stored() stored {
	s := stored{Context: p.Context, Format: p.Format, Plural: p.Plural, Count: p.Count}
	for _, arg := range p.Args {
		switch arg := arg.(type) {
		case Phrase:
			s.Args = append(s.Args, arg.stored())
		case int:
			s.Args = append(s.Args, stored{Number: new(int64(arg))})
		case float64:
			s.Args = append(s.Args, stored{Decimal: &arg})
		default:
			s.Args = append(s.Args, stored{Text: new(fmt.Sprint(arg))})
		}
	}
	return s
}

func (s stored) phrase() Phrase {
	p := Phrase{Context: s.Context, Format: s.Format, Plural: s.Plural, Count: s.Count}
	for _, arg := range s.Args {
		switch {
		case arg.Number != nil:
			p.Args = append(p.Args, int(*arg.Number))
		case arg.Decimal != nil:
			p.Args = append(p.Args, *arg.Decimal)
		case arg.Text != nil:
			p.Args = append(p.Args, *arg.Text)
		default:
			p.Args = append(p.Args, arg.phrase())
		}
	}
	return p
}
