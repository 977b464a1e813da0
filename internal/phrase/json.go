package phrase

import (
	"encoding/json"
	"fmt"
)

// stored is a phrase or one of its arguments, as it is saved. A number stays one, so
// that its verb still fits. Anything else is saved as its text.
type stored struct {
	Context string   `json:"context,omitempty"`
	Format  string   `json:"format,omitempty"`
	Plural  string   `json:"plural,omitempty"`
	Count   int      `json:"count,omitempty"`
	Args    []stored `json:"args,omitempty"`
	Number  *int64   `json:"number,omitempty"`
	Text    *string  `json:"text,omitempty"`
}

// MarshalJSON saves p, so that it can be worded later.
func (p Phrase) MarshalJSON() ([]byte, error) { return json.Marshal(p.stored()) }

// UnmarshalJSON reads what [Phrase.MarshalJSON] wrote.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	var s stored
	err := json.Unmarshal(data, &s)
	*p = s.phrase()
	return err
}

func (p Phrase) stored() stored {
	s := stored{Context: p.Context, Format: p.Format, Plural: p.Plural, Count: p.Count}
	for _, arg := range p.Args {
		switch arg := arg.(type) {
		case Phrase:
			s.Args = append(s.Args, arg.stored())
		case int:
			s.Args = append(s.Args, stored{Number: new(int64(arg))})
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
		case arg.Text != nil:
			p.Args = append(p.Args, *arg.Text)
		default:
			p.Args = append(p.Args, arg.phrase())
		}
	}
	return p
}
