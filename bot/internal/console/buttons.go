package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/store"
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

// buttonsOf returns a row's buttons. A menu of channels has one entry, the console's only channel.
// A menu of roles has the one role that always exists.
func buttonsOf(row chat.Row) []chat.Button {
	switch {
	case row.Channels != "":
		return []chat.Button{{Label: "#" + channelName, ID: row.Channels}}
	case row.Roles != "":
		return []chat.Button{{Label: "@" + adminRole, ID: row.Roles}}
	default:
		return row.Buttons
	}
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
	if inside := withoutBrackets(typed); inside != typed {
		return k.matching(inside)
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

// earlierPrefix starts a line that may press a button on any message, not just the latest.
const earlierPrefix = "earlier "

// readClick reads a line that presses a button. Only the latest reply, and what was posted
// after it, is searched, so that a label such as Next never acts on a message that has scrolled away.
func (c *Console) readClick(r *chat.Request, line string) error {
	typed, anyMessage := strings.CutPrefix(line, earlierPrefix)
	typed = strings.TrimSpace(typed)
	m, matches := c.findButtons(r.User.ID, typed)
	isEarlier := m.drawn < max(c.latestReply[everyone], c.latestReply[r.User.ID])
	switch {
	case len(matches) == 0, isEarlier && isNumber(withoutBrackets(typed)) && !anyMessage:
		return phrase.Errorf("There is no button “%s”. Type a button's number or label, or a command such as /help.", typed)
	case isEarlier && !anyMessage:
		// Translators: the last %s is what to type, and starts with the English word "earlier".
		return phrase.Errorf("“%s” is a button on an earlier message. To press it there, type “%s”.", matches[0].Label, earlierPrefix+typed)
	case len(matches) > 1:
		return phrase.Errorf("“%s” could be “%s” or “%s”. Type more of the label, or the button's number.", typed, matches[0].Label, matches[1].Label)
	case matches[0].Disabled:
		return phrase.Errorf("“%s” can't be pressed now.", matches[0].Label)
	}
	r.Kind, r.Button, r.Message = chat.Clicked, matches[0].ID, m.id
	switch matches[0].Label {
	case "#" + channelName:
		r.Options = map[string]chat.Value{"channel": {ID: channel, Bot: new(everyPermission)}}
	case "@" + adminRole:
		r.Options = map[string]chat.Value{"role": roleValue(hashOf(adminRole))}
	}
	if m.inDM { // as on Discord, such a click comes from no server
		r.Server, r.Channel, r.Permissions, r.Roles = 0, dmWith(m.owner), 0, nil
	} else {
		r.MessagePrivate = m.owner != everyone
	}
	return nil
}

var bracketed = regexp.MustCompile(`^\[(.+)\]$|^\((\d+)\)`)

// withoutBrackets lets a button be typed as it is shown: "[12]", "(2)" or "(2) Resign".
func withoutBrackets(typed string) string {
	inside := bracketed.FindStringSubmatch(typed)
	if inside == nil {
		return typed
	}
	return inside[1] + inside[2]
}

// findButtons returns the last message that a member can see with buttons that match.
// A number is looked for only on the last message with any buttons.
func (c *Console) findButtons(member store.ID, typed string) (message, []chat.Button) {
	for _, m := range slices.Backward(c.messages) {
		if m.owner != everyone && m.owner != member {
			continue
		}
		matches := m.buttons.matching(typed)
		if len(matches) > 0 || isNumber(withoutBrackets(typed)) {
			return m, matches
		}
	}
	return message{}, nil
}

// rows returns a line for each row of buttons, and for each entry of a menu.
func (c *Console) rows(rows []chat.Row) (lines []string) {
	const longestColumn = 20 // a longer menu, such as the hours of the day, runs on in one line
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
		case len(shown) > longestColumn:
			lines = append(lines, text.Printable(row.Menu)+"\n  "+strings.Join(shown, "   "))
		default:
			lines = append(lines, text.Printable(row.Menu)+"\n  "+strings.Join(shown, "\n  "))
		}
	}
	return lines
}

// button shows in brackets what to type: "(2) Resign" by its place, or "[12]" by
// its label, where that is a number or its place is another button's label.
func (c *Console) button(k keypad, place int, b chat.Button) string {
	paint := c.terminal.paint
	label, number := text.Printable(b.Label), strconv.Itoa(place)
	switch {
	case b.URL != "":
		return label + ": " + b.URL
	case isNumber(b.Label) || k.labelled(number) >= 0:
		return paint(strong, "["+label+"]")
	default:
		return paint(strong, "("+number+")") + " " + label
	}
}
