package zones

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// bestKnown are the zones that are suggested first for their offset, west to east.
const bestKnown = `UTC Pacific/Pago_Pago Pacific/Honolulu America/Anchorage America/Los_Angeles America/Vancouver
	America/Denver America/Phoenix America/Chicago America/Mexico_City America/New_York America/Toronto
	America/Bogota America/Lima America/Halifax America/Caracas America/St_Johns America/Sao_Paulo
	America/Argentina/Buenos_Aires America/Santiago Atlantic/Azores Europe/London Europe/Dublin Europe/Lisbon
	Africa/Accra Europe/Berlin Europe/Paris Europe/Madrid Europe/Rome Europe/Warsaw Europe/Amsterdam
	Europe/Stockholm Africa/Lagos Africa/Casablanca Europe/Athens Europe/Kyiv Europe/Bucharest Europe/Helsinki
	Africa/Cairo Africa/Johannesburg Asia/Jerusalem Europe/Moscow Europe/Istanbul Asia/Riyadh Africa/Nairobi
	Asia/Tehran Asia/Dubai Asia/Karachi Asia/Tashkent Asia/Kolkata Asia/Colombo Asia/Kathmandu Asia/Dhaka
	Asia/Yangon Asia/Bangkok Asia/Jakarta Asia/Ho_Chi_Minh Asia/Shanghai Asia/Singapore Asia/Hong_Kong
	Asia/Taipei Asia/Manila Australia/Perth Asia/Tokyo Asia/Seoul Australia/Adelaide Australia/Darwin
	Australia/Sydney Australia/Melbourne Australia/Brisbane Pacific/Auckland`

// locations holds every zone, the best known first. Loading them takes too long for each keystroke.
var locations = sync.OnceValue(func() []*time.Location {
	names := strings.Fields(bestKnown)
	for _, p := range index() {
		if !slices.Contains(names, p.name) {
			names = append(names, p.name)
		}
	}
	var all []*time.Location
	for _, name := range names {
		location, err := time.LoadLocation(name)
		if err == nil { // a zone that does not load could not be used either
			all = append(all, location)
		}
	}
	return all
})

// WithOffset returns up to limit zones, the best known first, whose offset at
// now is the one typed, such as UTC+2, GMT-8 or +5:30. It returns nil if text is
// not an offset.
func WithOffset(text string, now time.Time, limit int) []string {
	wanted, isOffset := parseOffset(text)
	if !isOffset {
		return nil
	}
	found := []string{}
	for _, location := range locations() {
		_, seconds := now.In(location).Zone()
		if time.Duration(seconds)*time.Second == wanted {
			found = append(found, location.String())
		}
	}
	return upTo(found, limit)
}

var typedOffset = regexp.MustCompile(`^\(?(?:utc|gmt)?([-+−–])(\d\d??)(?:[:.,h]?([0-5]\d)|[.,](0|5|75)|[:.,h])?\)?$`)

// parseOffset reads how far a clock is ahead of UTC: +2, UTC-03:30, GMT+0545 or UTC+5.5.
func parseOffset(text string) (offset time.Duration, ok bool) {
	match := typedOffset.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if match == nil {
		return 0, false
	}
	sign, decimals := match[1], match[4]
	hours, _ := strconv.ParseFloat(match[2]+"."+decimals, 64)
	minutes, _ := strconv.Atoi(match[3])
	offset = time.Duration(hours*float64(time.Hour)) + time.Duration(minutes)*time.Minute
	if sign != "+" {
		offset = -offset
	}
	return offset, true
}
