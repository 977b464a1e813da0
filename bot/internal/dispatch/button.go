package dispatch

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// ErrUnknownButton refuses a button that no release has sent.
var ErrUnknownButton = usecase.Refuse("I don't know that button. Run the command again to get a new one.")

// A Route is a kind of button, whose ID carries a value of type T. The ID is the route's
// name and then a number for each field of T, such as take.left:ROUND:MOVES. An entry
// of a menu and a form are routed in the same way.
//
// Buttons outlive the release that made them. So a route keeps its name, and its fields keep
// their order and meaning. A new field goes at the end, and is [Optional].
type Route[T any] struct {
	name   string
	fields func(*T) []Field
}

// NewRoute returns the route whose IDs hold the fields of a T, in the order that fields gives.
func NewRoute[T any](name string, fields func(*T) []Field) Route[T] {
	return Route[T]{name, fields}
}

// ID returns the ID of the button that carries a value.
func (r Route[T]) ID(value T) string {
	parts := []string{r.name}
	for _, field := range r.fields(&value) {
		parts = append(parts, strconv.FormatInt(field.Encode(), 10))
	}
	return strings.Join(parts, ":")
}

// Button returns a grey button that carries a value.
func (r Route[T]) Button(label string, value T) chat.Button {
	return chat.Button{Label: label, ID: r.ID(value)}
}

// Handle gives the route its handler, which gets the value from the button that was clicked.
func (r Route[T]) Handle(click func(context.Context, *Request, T) (chat.Reply, error)) Button {
	b := Button{Route: r.name}
	for _, field := range r.fields(new(T)) {
		if field.optional {
			b.Optional++
		} else {
			b.Numbers++
		}
	}
	b.click = func(ctx context.Context, request *Request, numbers []int64) (chat.Reply, error) {
		var value T
		for i, field := range r.fields(&value) {
			if !field.Decode(numbers[i]) {
				return chat.Reply{}, ErrUnknownButton
			}
		}
		return click(ctx, request, value)
	}
	return b
}

// A PlainRoute is a [Route] whose buttons carry nothing. Its name is their whole ID.
type PlainRoute string

// Button returns a grey button.
func (r PlainRoute) Button(label string) chat.Button { return chat.Button{Label: label, ID: string(r)} }

// Handle gives the route its handler.
func (r PlainRoute) Handle(click Handler) Button {
	return Button{Route: string(r), click: func(ctx context.Context, request *Request, _ []int64) (chat.Reply, error) {
		return click(ctx, request)
	}}
}

// A Button is a route with its handler, as a [Command] lists it.
type Button struct {
	Route    string
	Numbers  int // how many numbers must follow the route's name
	Optional int // how many more may follow
	Weight   Weight
	Public   bool // anyone may click it, whatever permissions its command needs

	click func(context.Context, *Request, []int64) (chat.Reply, error)
}

// WithWeight returns b for a handler that is not [Quick].
func (b Button) WithWeight(weight Weight) Button {
	b.Weight = weight
	return b
}

// ForEveryone returns b without the permissions that its command needs.
func (b Button) ForEveryone() Button {
	b.Public = true
	return b
}

// Aside returns b with its reply in a new private message, which leaves the button's own message as it is.
func (b Button) Aside() Button {
	click := b.click
	b.click = func(ctx context.Context, request *Request, numbers []int64) (chat.Reply, error) {
		reply, err := click(ctx, request, numbers)
		if err != nil {
			return chat.Reply{}, err
		}
		return Aside(reply.Message), nil
	}
	return b
}

// A Field is one number in a button's ID, bound to the variable that it stands for.
type Field struct {
	Encode func() int64     // never returns a negative number
	Decode func(int64) bool // sets the variable, or reports false if the number means nothing

	optional bool
}

type integer interface{ ~int | ~int32 | ~int64 }

// Number is a field that holds a number, which is never negative, as it is.
func Number[N integer](variable *N) Field {
	return Field{
		Encode: func() int64 { return int64(*variable) },
		Decode: func(number int64) bool {
			*variable = N(number)
			return int64(*variable) == number
		},
	}
}

// Below is [Number] for a number that is less than a limit.
func Below[N integer](variable *N, limit N) Field {
	field := Number(variable)
	decode := field.Decode
	field.Decode = func(number int64) bool { return decode(number) && *variable < limit }
	return field
}

// OneOf is a field that holds an entry's index in a list. Such a list only grows at its end.
func OneOf[E comparable](variable *E, list []E) Field {
	return Field{
		Encode: func() int64 { return int64(slices.Index(list, *variable)) },
		Decode: func(index int64) bool {
			if index >= int64(len(list)) {
				return false
			}
			*variable = list[index]
			return true
		},
	}
}

// Optional is a field that older buttons lack. It reads as 0 in those.
func Optional(field Field) Field {
	field.optional = true
	return field
}

// OneNumber gives the fields of a button that carries only a number.
func OneNumber[N integer](number *N) []Field { return []Field{Number(number)} }

// Record is [OneNumber] for the ID of a record, such as a round.
func Record(id *store.ID) []Field { return OneNumber(id) }

// A RecordHandler answers a click on a button that carries the ID of a record.
type RecordHandler = func(context.Context, *Request, store.ID) (chat.Reply, error)
