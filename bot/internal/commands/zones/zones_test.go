package zones

import (
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/store"
)

// Buttons hold indexes into the menu.
func TestTheMenuKeepsItsOrder(t *testing.T) {
	const want = "Los_Angeles Denver Mexico_City Chicago Bogota New_York Santiago Buenos_Aires Sao_Paulo UTC London Lisbon " +
		"Madrid Berlin Lagos Athens Moscow Dubai Kolkata Jakarta Shanghai Tokyo Sydney Auckland"
	var cities []string
	for _, zone := range Menu() {
		cities = append(cities, path.Base(zone))
	}
	if got := strings.Join(cities, " "); got != want {
		t.Error(got)
	}
}

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"europe/berlin": "Europe/Berlin", "New York": "America/New_York", " são paulo ": "America/Sao_Paulo",
		"utc": "UTC", "Istanbul": "Asia/Istanbul", "US/Eastern": "US/Eastern",
	} {
		if got, err := Find(text); got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"IST": "Asia/Kolkata, Europe/Dublin, Asia/Jerusalem", "EST": "America/New_York",
		"Mars/Olympus": "not a time zone", "Local": "not a time zone", "": "not a time zone", "UTC+2": "Name a large city",
	} {
		if got, err := Find(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestEveryOfferedZoneLoadsAndIsAccepted(t *testing.T) {
	offered := append(strings.Fields(places), Suggest("", 25)...)
	for _, zones := range nicknames {
		offered = append(offered, zones...)
	}
	for _, name := range offered {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
	}
	for _, name := range Suggest("ber", 25) {
		if got, err := Find(name); got != name {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}

func TestSuggest(t *testing.T) {
	if got := Suggest("new y", 25); !slices.Equal(got, []string{"America/New_York"}) {
		t.Errorf("got %v", got)
	}
	if got := Suggest("ist", 5); len(got) != 5 || got[0] != "Asia/Kolkata" {
		t.Errorf("got %v", got)
	}
}

func TestParseTime(t *testing.T) {
	for text, want := range map[string]int{
		"9:00": 540, "09:00": 540, "9am": 540, "9": 540, "0900": 540, "9:30 P.M.": 1290, "18h30": 1110,
		"12am": 0, "12pm": 720, "noon": 720, "23:59": 1439,
	} {
		if got, err := ParseTime(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"24:00", "9:60", "13pm", "0am", "9:5", "morning", ""} {
		if got, err := ParseTime(text); err == nil {
			t.Errorf("%q: got %d", text, got)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for name, text := range map[string]string{"letter": "a", "offset": "UTC+2", "6000 characters": strings.Repeat("é", 6000)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				WithOffset(text, winter, 25)
				Suggest(text, 25)
			}
		})
	}
}

func TestLocalNames(t *testing.T) {
	for typed, want := range map[string]string{
		"Brasília": "America/Sao_Paulo", "lisboa": "Europe/Lisbon", "Ciudad de México": "America/Mexico_City", "España": "Europe/Madrid",
	} {
		if got, err := Find(typed); got != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestParseWeekdays(t *testing.T) {
	const weekend = 1<<time.Saturday | 1<<time.Sunday
	for typed, want := range map[string]store.Weekdays{"sat sun": weekend, "Saturday, Sunday": weekend, "sábado y domingo": weekend, "sáb e dom": weekend, "none": 0} {
		if got, err := ParseWeekdays(typed); got != want || err != nil {
			t.Errorf("%q: got %b, %v", typed, got, err)
		}
	}
	if got, err := ParseWeekdays("sat soon"); err == nil || !strings.Contains(err.Error(), "soon") {
		t.Errorf("got %b, %v", got, err)
	}
}
