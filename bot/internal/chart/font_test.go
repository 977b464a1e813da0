package chart

import "testing"

func TestCanDrawOnlyWhatTheFontHas(t *testing.T) {
	studio := NewStudio()
	for name, want := range map[string]bool{
		"Ada": true, "João O'Neil…": true, "Łukasz": true, "Ωμέγα": true, "Мария": true,
		"李明": false, "محمد": false, "Ada 🔥": false, "Nguyễn": false, "𝓐𝓭𝓪": false, " ": false,
	} {
		if got := studio.CanDraw(name); got != want {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}
