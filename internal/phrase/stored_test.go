package phrase

import (
	"encoding/json"
	"reflect"
	"testing"
)

// Databases hold phrases in this form, so it must always be read the same way.
func TestTheSavedFormNeverChanges(t *testing.T) {
	const saved = `{"format":"%s: %v, %.1f","args":[{"text":"Ada"},` +
		`{"format":"%d day","plural":"%d days","count":3,"args":[{"number":3}]},{"decimal":1.5}]}`
	want := New("%s: %v, %.1f", "Ada", Count(3, "%d day", "%d days", 3), 1.5)

	var read Phrase
	if err := json.Unmarshal([]byte(saved), &read); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(read, want) {
		t.Errorf("read %#v, want %#v", read, want)
	}
	written, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	if string(written) != saved {
		t.Errorf("wrote %s, want %s", written, saved)
	}
}
