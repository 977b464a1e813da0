package rest

import (
	"encoding/json"
	"reflect"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// A decimal is a number that Discord writes as a string: an ID or a set of permissions.
type decimal int64

// UnmarshalText fails with the kind of error to which package json adds the field's name.
func (d *decimal) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 63)
	if err != nil {
		return &json.UnmarshalTypeError{Value: "string", Type: reflect.TypeFor[decimal]()}
	}
	*d = decimal(n)
	return nil
}

func (d decimal) id() store.ID                  { return store.ID(d) }
func (d decimal) permissions() chat.Permissions { return chat.Permissions(d) }

// parseID returns 0 for what is not a snowflake.
func parseID(text string) store.ID {
	var d decimal
	_ = d.UnmarshalText([]byte(text)) // which then leaves d alone
	return d.id()
}
