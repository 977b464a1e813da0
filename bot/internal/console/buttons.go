package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/text"

	"predictbot/bot/internal/chat"
)

// A keypad is the buttons and menu entries of a message, in order. Links are not among them.
type keypad []chat.Button

func newKeypad(rows []chat.Row) keypad {
	var k keypad
	for _, row := range rows {
		for _, b := range buttonsOf(row) {
			if b.URL == "" {
				k = append(k, b)
			}
		}
	}
	return k
}

// buttonsOf gives a menu of channels its one entry.
func buttonsOf(row chat.Row) []chat.Button {
	if row.Channels != "" {
		return []chat.Button{{Label: "#" + channelName, ID: row.Channels}}
	}
	return row.Buttons
}

// typeable returns a label as a keyboard would write it.
func typeable(label string) string { return text.Fold(strings.ReplaceAll(label, "−", "-")) }

func isNumber(typed string) bool {
	_, err := strconv.Atoi(typeable(typed))
	return err == nil
}

// labelled returns the index of the button with exactly this label, or -1.
func (k keypad) labelled(typed string) int {
	return slices.IndexFunc(k, func(b chat.Button) bool { return typeable(b.Label) == typeable(typed) })
}

// matching returns the button with exactly this label. Failing that, a number
// is a button's place, and any other text is the start of labels. A button whose
// label is a number has no place, or a wrong answer could press another answer.
func (k keypad) matching(typed string) (matches []chat.Button) {
	exact := k.labelled(typed)
	if exact >= 0 {
		return k[exact : exact+1]
	}
	for i, b := range k {
		atPlace := typed == strconv.Itoa(i+1) && !isNumber(b.Label)
		startsSo := !isNumber(typed) && strings.HasPrefix(typeable(b.Label), typeable(typed))
		if atPlace || startsSo {
			matches = append(matches, b)
		}
	}
	return matches
}

// readClick finds a button by a number on the latest message that the member
// can see, or by the start of its label on any of them.
func (c *Console) readClick(r *chat.Request, line string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range slices.Backward(c.messages) {
		if m.owner != 0 && m.owner != r.User.ID {
			continue
		}
		matches := m.buttons.matching(line)
		if isNumber(line) && len(matches) == 0 {
			break
		}
		switch {
		case len(matches) == 0:
			continue
		case len(matches) > 1:
			return fmt.Errorf("%q could be %q or %q. Type more of it, or its number", line, matches[0].Label, matches[1].Label)
		case matches[0].Disabled:
			return fmt.Errorf("%q can't be pressed now", matches[0].Label)
		}
		r.Kind, r.Button, r.Message = chat.Clicked, matches[0].ID, m.id
		if matches[0].Label == "#"+channelName {
			r.Options = map[string]chat.Value{"channel": {ID: channel, Bot: new(everyPermission)}}
		}
		if m.inDM { // as on Discord, such a click comes from no server
			r.Server, r.Channel, r.Permissions, r.Roles = 0, dmWith(m.owner), 0, nil
		} else {
			r.MessagePrivate = m.owner != 0
		}
		return nil
	}
	return fmt.Errorf("there is no button %q. Type a button's number or label, or a command such as /help", line)
}

// rows returns a line for each row of buttons, and for each entry of a menu.
func (c *Console) rows(rows []chat.Row) (lines []string) {
	k, place := newKeypad(rows), 0
	for _, row := range rows {
		var shown []string
		for _, b := range buttonsOf(row) {
			if b.URL == "" {
				place++
			}
			if !b.Disabled {
				shown = append(shown, c.button(k, place, b))
			}
		}
		switch {
		case len(shown) == 0:
		case row.Menu == "":
			lines = append(lines, strings.Join(shown, "   "))
		default:
			lines = append(lines, printable(row.Menu)+"\n  "+strings.Join(shown, "\n  "))
		}
	}
	return lines
}

// button shows in brackets what to type: "(2) Resign" by its place, or "[12]" by
// its label, where that is a number or its place is another button's label.
func (c *Console) button(k keypad, place int, b chat.Button) string {
	paint := c.terminal.paint
	label, number := printable(b.Label), strconv.Itoa(place)
	switch {
	case b.URL != "":
		return label + ": " + b.URL
	case isNumber(b.Label) || k.labelled(number) >= 0:
		return paint(strong, "["+label+"]")
	default:
		return paint(strong, "("+number+")") + " " + label
	}
}
