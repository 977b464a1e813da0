package commands_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A monkey types every command and presses every button, at random. It finds them
// in the list of commands, so a new one joins by itself.
type monkey struct {
	*commandstest.World
	random *rand.Rand
	seen   []sight
	check  func(shown) // if set, it gets every message
}

// A sight is a message as it once was, and who it was shown to.
type sight struct {
	shown
	who commandstest.Person
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	return &monkey{World: commandstest.New(t), random: rand.New(rand.NewPCG(seed, 486))}
}

func oneOf[T any](m *monkey, list ...T) T { return list[m.random.IntN(len(list))] }

// The tests of languages play on other seeds.
func TestRandomPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes thousands of requests")
	}
	newMonkey(t, 0).play()
}

func (m *monkey) play() {
	for _, c := range commands.List() {
		m.run(mod, c)
	}
	for range 500 {
		m.step()
	}
	m.checkRecords() // now, since a forged button may be a moderator's reset
	for _, c := range commands.List() {
		for _, b := range c.Buttons {
			m.forge(b)
		}
	}
	if log := m.Logs.String(); strings.Contains(log, "level=ERROR") || strings.Contains(log, "level=WARN") {
		m.T.Error(log)
	}
}

func (m *monkey) step() {
	who := oneOf(m, ada, ada, bob, mod, mod, ada.In(0))
	switch n := m.random.IntN(100); {
	case n < 35:
		m.run(who, oneOf(m, commands.List()...))
		m.playOn()
	case n < 55:
		m.look(who, m.Run(who, "daily", nil))
		m.playOn()
	case n < 80: // a click that may be stale, or a stranger's
		old := oneOf(m, m.seen[max(0, len(m.seen)-30):]...)
		m.press(oneOf(m, old.who, old.who, who), old.shown)
	case n < 97:
		m.Wait(oneOf(m, time.Minute, 4*time.Minute, time.Hour, 5*time.Hour, 11*time.Hour, day))
		m.Work()
	default:
		m.checkRecords()
		m.Restart()
	}
}

func (m *monkey) look(who commandstest.Person, s shown) {
	if s.Failed {
		m.T.Fatalf("an apology:\n%v", &m.Logs)
	}
	if m.check != nil {
		m.check(s)
	}
	if len(s.Enabled()) > 0 {
		m.seen = append(m.seen, sight{s, who})
	}
}

// playOn follows the latest message for a few clicks.
func (m *monkey) playOn() {
	for range m.random.IntN(9) {
		latest := m.seen[len(m.seen)-1]
		m.press(latest.who, latest.shown)
	}
}

// press prefers a message's first buttons, which move it on, and sometimes clicks twice.
func (m *monkey) press(who commandstest.Person, on shown) {
	buttons := on.Enabled()
	button := oneOf(m, oneOf(m, buttons, buttons[:min(2, len(buttons))])...)
	for range oneOf(m, 1, 1, 1, 2) {
		m.look(who, m.Send(who, on.Press(button.ID)))
	}
}

// forge presses a route with the numbers of some other button.
func (m *monkey) forge(b dispatch.Button) {
	var numbers []string
	for len(numbers) < b.Numbers {
		other := oneOf(m, oneOf(m, m.seen...).Enabled()...)
		numbers = append(numbers, strings.Split(other.ID, ":")[1:]...)
	}
	m.look(mod, m.ClickID(mod, strings.Join(append([]string{b.Route}, numbers[:b.Numbers]...), ":")))
}

func (m *monkey) run(who commandstest.Person, c dispatch.Command) {
	given := options{}
	for _, option := range c.Options {
		if option.Required || m.random.IntN(3) == 0 {
			given[option.Name] = m.value(who, c, option)
		}
	}
	m.look(who, m.Run(who, c.Name, given))
}

func (m *monkey) value(who commandstest.Person, c dispatch.Command, option chat.Option) chat.Value {
	switch option.Type {
	case chat.Integer:
		return chat.Value{Int: min(option.Min+m.random.IntN(4), option.Max)}
	case chat.Boolean:
		return chat.Value{Bool: m.random.IntN(2) == 0}
	case chat.Member:
		return chat.Value{User: bob.User} // so that moderators change nobody else's record
	case chat.Channel:
		return chat.Value{ID: commandstest.Channel}
	case chat.Role:
		return chat.Value{ID: commandstest.Reward}
	case chat.Attachment:
		return commandstest.File("numbers,title,date\n" + m.text("numbers") + "," + m.text("title") + "," + m.text("date"))["file"]
	default:
	}
	if c.Name == "settings" && option.Name == "language" { // not English, since a test looks for English that is left
		return chat.Value{Text: oneOf(m, option.Values()[1:]...)}
	}
	if option.Choices != nil {
		return chat.Value{Text: oneOf(m, option.Values()...)}
	}
	if option.Autocomplete {
		if offered := m.Complete(who, c.Name, option.Name, ""); len(offered) > 0 {
			return chat.Value{Text: oneOf(m, offered...).Value}
		}
	}
	return chat.Value{Text: m.text(option.Name)}
}

func (m *monkey) text(option string) string {
	if m.random.IntN(8) > 0 {
		switch option {
		case "numbers":
			return strings.Trim(fmt.Sprint(m.random.Perm(2+m.random.IntN(6))), "[]")
		case "date", "due", "from", "to":
			return m.Now.AddDate(0, 0, m.random.IntN(3)).Format(time.DateOnly)
		case "lessons":
			return "1-2"
		case "rest":
			return oneOf(m, "sat sun", "none")
		case "puzzles":
			return oneOf(m, "Easy", "Row")
		case "time":
			return fmt.Sprint(m.random.IntN(24), ":00")
		}
	}
	return oneOf(m, "Bait", "none", "=1+1", "'); --", "\u202e*_\x00", "אבג")
}

// A record is what the checks need from any row of a member's data.
type record struct {
	Scope, Board, Day     string
	Points, Score, Streak int
	FinishedAt            string `json:"finished_at"`
}

// checkRecords recomputes the points and the streak of those whom no moderator has changed.
func (m *monkey) checkRecords() {
	for _, who := range []commandstest.Person{ada, mod} {
		var data bytes.Buffer
		_, err := m.Store.WriteMember(m.T.Context(), &data, who.ID, 0, func() bool { return false })
		m.Must(err)
		var tables map[string][]record
		m.Must(json.Unmarshal(data.Bytes(), &tables))
		for name, rows := range tables {
			tables[name] = slices.DeleteFunc(rows, func(r record) bool { return r.Scope != commandstest.Guild.String() })
		}

		var awarded, points, streak int
		var days []puzzles.Date
		for _, round := range tables["rounds"] {
			awarded += round.Points
			if played, err := time.Parse(time.DateOnly, round.Day); err == nil && round.FinishedAt != "" {
				days = append(days, puzzles.DateOf(played))
			}
		}
		for _, score := range tables["scores"] {
			if score.Board == string(store.BoardPoints) {
				points = score.Score
			}
		}
		for _, member := range tables["members"] {
			streak = member.Streak
		}
		if want := m.streakOf(days); points != awarded || streak != want {
			m.T.Fatalf("%s has %d points of %d awarded, and a streak of %d where %v give %d", who.Name, points, awarded, streak, days, want)
		}
	}
}

// streakOf walks the calendar from the first day played to the last.
func (m *monkey) streakOf(played []puzzles.Date) (streak int) {
	if len(played) == 0 {
		return 0
	}
	rests, err := usecase.View(m.T.Context(), m.Runner, usecase.Caller{At: m.Now, Scope: commandstest.Guild}, streaks.RestDays)
	m.Must(err)
	freezes := 0
	for date := slices.Min(played); date <= slices.Max(played); date++ {
		switch {
		case slices.Contains(played, date):
			streak++
			if streak%7 == 0 {
				freezes = min(freezes+1, 2)
			}
		case rests.Has(date):
		case freezes > 0:
			freezes--
		default:
			streak = 0
		}
	}
	return streak
}
