package phrase

import "encoding/json"

// UnmarshalJSON reads a phrase that [json.Marshal] wrote. Its arguments must be
// strings, whole numbers or phrases.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	type fields Phrase // without this method
	var read struct {
		fields
		Args []json.RawMessage
	}
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*p = Phrase(read.fields)
	for _, raw := range read.Args {
		var err error
		switch raw[0] {
		case '{':
			err = addArgument[Phrase](p, raw)
		case '"':
			err = addArgument[string](p, raw)
		default:
			err = addArgument[int](p, raw)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func addArgument[T Phrase | string | int](p *Phrase, raw json.RawMessage) error {
	var argument T
	if err := json.Unmarshal(raw, &argument); err != nil {
		return err
	}
	p.Args = append(p.Args, argument)
	return nil
}
