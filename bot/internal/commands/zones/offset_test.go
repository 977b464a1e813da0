package zones

import (
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	winter = time.Date(2025, time.January, 15, 12, 0, 0, 0, time.UTC)
	summer = winter.AddDate(0, 6, 0)
)

func TestOffsetsSuggestTheBestKnownZone(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Europe/Athens":       {"UTC+2", "utc + 02:00", "+2", "GMT+0200", "(UTC+02:00)", "UTC+2:", "+2.0"},
		"America/Los_Angeles": {"GMT-8", "UTC−8", "-0800"},
		"America/St_Johns":    {"UTC-3:30", "-3.5"},
		"Asia/Kolkata":        {"+5:30", "+530", "UTC+5.5", "GMT+5.30"},
		"Asia/Kathmandu":      {"+5:45", "+5.75"},
		"Australia/Sydney":    {"+11", "+1100"},
		"UTC":                 {"UTC+0", "-00:00"},
	} {
		for _, text := range spellings {
			if got := WithOffset(text, winter, 1); !slices.Equal(got, []string{want}) {
				t.Errorf("%q: got %v, want %s", text, got, want)
			}
		}
	}
	if got := WithOffset("UTC+2", summer, 2); !slices.Equal(got, []string{"Europe/Berlin", "Europe/Paris"}) {
		t.Errorf("in summer: got %v", got)
	}
}

func TestOnlyAnOffsetHasSuggestions(t *testing.T) {
	// The sign of Etc/GMT+2 is the reverse of what people mean by it.
	for _, text := range []string{"", "UTC", "Berlin", "5:30", "+5:75", "Etc/GMT+2"} {
		if got := WithOffset(text, winter, 25); got != nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
	if got := WithOffset("+23", winter, 25); got == nil || len(got) > 0 {
		t.Errorf("an offset that no zone has: got %#v", got)
	}
}

func TestBestKnownZonesAreAccepted(t *testing.T) {
	for name := range strings.FieldsSeq(bestKnown) {
		if got, err := Find(name); got != name {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}
