package api

import (
	"encoding/json"
	"math"
	"math/big"
	"reflect"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// A decimal is an ID, which Discord writes as a string.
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

func (d decimal) id() store.ID { return store.ID(d) }

// A bitSet is a set of permissions, which Discord writes as a number of any length.
// It keeps the low bits, where all that the bot knows of are.
type bitSet chat.Permissions

func (b *bitSet) UnmarshalText(text []byte) error {
	all, ok := new(big.Int).SetString(string(text), 10)
	if !ok || all.Sign() < 0 {
		return &json.UnmarshalTypeError{Value: "string", Type: reflect.TypeFor[bitSet]()}
	}
	*b = bitSet(all.And(all, big.NewInt(math.MaxInt64)).Int64())
	return nil
}

func (b bitSet) permissions() chat.Permissions { return chat.Permissions(b) }

// parseID returns 0 for what is not a snowflake.
func parseID(text string) store.ID {
	var d decimal
	_ = d.UnmarshalText([]byte(text)) // which then leaves d alone
	return d.id()
}
