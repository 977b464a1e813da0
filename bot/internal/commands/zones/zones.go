// Package zones reads time zones, times of day and weekdays as people type them.
// Its errors are written for members to read.
package zones

import (
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that a host needs no zone files
	"unicode"

	"predictbot/internal/phrase"
	"predictbot/internal/text"

	"golang.org/x/text/unicode/norm"
)

// The standard library can't list zones, so these are the places in its database.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -E '^(A[a-z]+|Europe|Indian|Pacific|US|Canada)/' | sort > names.txt"
//go:embed names.txt
var places string

// nicknames are other words for zones. An abbreviation that means different
// zones in different countries is offered as a choice, and never guessed.
var nicknames = map[string][]string{
	"ist":                  {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"},
	"bst":                  {"Europe/London", "Asia/Dhaka"},
	"cet cest":             {"Europe/Berlin", "Europe/Paris", "Africa/Algiers"},
	"eet eest":             {"Europe/Athens", "Europe/Kyiv", "Africa/Cairo"},
	"et est edt":           {"America/New_York", "America/Toronto", "America/Panama"},
	"ct cst cdt":           {"America/Chicago", "America/Mexico_City", "Asia/Shanghai"},
	"mt mst mdt":           {"America/Denver", "America/Phoenix"},
	"pt pst pdt":           {"America/Los_Angeles", "Asia/Manila"},
	"aest aedt":            {"Australia/Sydney", "Australia/Brisbane"},
	"india delhi mumbai":   {"Asia/Kolkata"},
	"sanfrancisco seattle": {"America/Los_Angeles"},
	"jst japan":            {"Asia/Tokyo"},
	"china beijing":        {"Asia/Shanghai"},
	"uk britain gb":        {"Europe/London"},

	// Places as Portuguese and Spanish write them, where the database has them otherwise.
	"brasil brazil": {"America/Sao_Paulo", "America/Manaus", "America/Rio_Branco"},
	"brasilia brt riodejaneiro sanpablo belohorizonte curitiba portoalegre": {"America/Sao_Paulo"},
	"lisboa porto portugal":          {"Europe/Lisbon"},
	"acores":                         {"Atlantic/Azores"},
	"espana espanha spain barcelona": {"Europe/Madrid"},
	"canarias":                       {"Atlantic/Canary"},
	"ciudaddemexico cidadedomexico cdmx guadalajara": {"America/Mexico_City"},
	"mexico":                        {"America/Mexico_City", "America/Tijuana", "America/Cancun"},
	"argentina":                     {"America/Argentina/Buenos_Aires"},
	"chile santiagodechile":         {"America/Santiago"},
	"colombia medellin":             {"America/Bogota"},
	"peru":                          {"America/Lima"},
	"venezuela":                     {"America/Caracas"},
	"ecuador equador quito":         {"America/Guayaquil"},
	"bolivia":                       {"America/La_Paz"},
	"uruguay uruguai montevideu":    {"America/Montevideo"},
	"paraguay paraguai assuncao":    {"America/Asuncion"},
	"cuba lahabana":                 {"America/Havana"},
	"angola":                        {"Africa/Luanda"},
	"mocambique":                    {"Africa/Maputo"},
	"londres":                       {"Europe/London"},
	"nuevayork novayork novaiorque": {"America/New_York"},
	"berlim":                        {"Europe/Berlin"},
	"roma":                          {"Europe/Rome"},
	"tokio toquio":                  {"Asia/Tokyo"},

	"utc etc/utc gmt zulu z": {"UTC"},
}

// key drops case, accents and punctuation, so that "são paulo" finds Sao_Paulo.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text))
}

// A place is a zone's name, and that name's key after a slash.
type place struct{ name, path string }

// index is built once, so that a search costs one key and a scan.
var index = sync.OnceValue(func() []place {
	var all []place
	for name := range strings.FieldsSeq(places) {
		all = append(all, place{name, "/" + key(name)})
	}
	return all
})

// exact returns the zones that a key names in full, by their city, or by an abbreviation.
func exact(wanted string) []string {
	for names, zones := range nicknames {
		if slices.Contains(strings.Fields(names), wanted) {
			return slices.Clone(zones)
		}
	}
	var found []string
	ending := "/" + wanted
	for _, p := range index() {
		if strings.HasSuffix(p.path, ending) {
			found = append(found, p.name)
		}
	}
	return found
}

// Menu returns the zones that a menu offers, from west to east. A menu has room for
// these and one more entry. Buttons hold indexes into the list, so its order is fixed.
func Menu() []string {
	return []string{
		"America/Los_Angeles", "America/Denver", "America/Mexico_City", "America/Chicago", "America/Bogota", "America/New_York",
		"America/Santiago", "America/Argentina/Buenos_Aires", "America/Sao_Paulo", "UTC", "Europe/London", "Europe/Lisbon",
		"Europe/Madrid", "Europe/Berlin", "Africa/Lagos", "Europe/Athens", "Europe/Moscow", "Asia/Dubai",
		"Asia/Kolkata", "Asia/Jakarta", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
	}
}

// commonest are offered before anything is typed.
const commonest = `UTC America/Los_Angeles America/Chicago America/New_York America/Sao_Paulo
	Europe/London Europe/Berlin Asia/Kolkata Asia/Shanghai Asia/Tokyo Australia/Sydney`

// Suggest returns up to limit zones that match text, the closest first.
func Suggest(text string, limit int) []string {
	wanted := key(text)
	if wanted == "" {
		return upTo(strings.Fields(commonest), limit)
	}
	found := exact(wanted)
	for _, names := range slices.Sorted(maps.Keys(nicknames)) {
		const leastLetters = 4 // fewer would match too many nicknames
		if len(wanted) >= leastLetters && strings.Contains(" "+names, " "+wanted) && !slices.Contains(found, nicknames[names][0]) {
			found = append(found, nicknames[names][0])
		}
	}
	for _, p := range index() {
		if len(found) < limit && strings.Contains(p.path[1:], wanted) && !slices.Contains(found, p.name) {
			found = append(found, p.name)
		}
	}
	return upTo(found, limit)
}

func upTo(names []string, limit int) []string { return names[:min(len(names), limit)] }

// Find returns the IANA name of the one zone that text names.
func Find(text string) (string, error) {
	_, isOffset := parseOffset(text)
	if isOffset {
		return "", phrase.Errorf("%.40q is a difference from UTC, which does not tell me when your clocks change for summer. "+
			"Name a large city in your time zone instead, such as Berlin or New York.", text)
	}
	found := exact(key(text))
	if len(found) == 0 {
		return "", phrase.Errorf("%.40q is not a time zone that I know. Name a large city in your time zone, such as Berlin or New York.", text)
	}
	if slices.ContainsFunc(found[1:], func(name string) bool { return !sameClock(name, found[0]) }) {
		return "", phrase.Errorf("%.40q could mean any of these time zones: %s. Type the one that you mean.", text, strings.Join(found, ", "))
	}
	return found[0], nil
}

// sameClock reports whether two names are aliases, as Asia/Istanbul and Europe/Istanbul are.
func sameClock(a, b string) bool {
	first, errA := time.LoadLocation(a)
	second, errB := time.LoadLocation(b)
	if errA != nil || errB != nil {
		return false
	}
	for _, month := range []time.Month{time.January, time.July} {
		if !time.Date(2025, month, 1, 0, 0, 0, 0, first).Equal(time.Date(2025, month, 1, 0, 0, 0, 0, second)) {
			return false
		}
	}
	return true
}

var clockTime = regexp.MustCompile(`^(\d\d?)(?:[:.h]?([0-5]\d))?h?(?:([ap])\.?m?\.?)?$`)

// ParseTime reads a time of day such as 9:00, 21:30 or 9am as minutes after midnight.
func ParseTime(typed string) (int, error) {
	plain := strings.NewReplacer(
		" ", "", "noon", "12pm", "meio-dia", "12pm", "mediodia", "12pm", "midnight", "12am", "meia-noite", "12am", "medianoche", "12am",
	).Replace(text.Fold(typed))
	match := clockTime.FindStringSubmatch(plain)
	if match != nil {
		hour, _ := strconv.Atoi(match[1])
		minute, _ := strconv.Atoi(match[2])
		half := match[3]
		switch {
		case half == "" && hour < 24:
			return hour*60 + minute, nil
		case half == "a" && hour >= 1 && hour <= 12:
			return hour%12*60 + minute, nil
		case half == "p" && hour >= 1 && hour <= 12:
			return (hour%12+12)*60 + minute, nil
		}
	}
	return 0, phrase.Errorf("%.40q is not a time of day. Write it like 09:00, 18:30 or 9am.", typed)
}
