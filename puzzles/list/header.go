package list

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

// headerWithin is how many lines the header and what stands above it may take.
const headerWithin = 50

// A header is the line of a list that names its columns.
type header struct {
	line      int // 0 for none
	delimiter rune
	columns   []column
	width     int  // how many cells it has
	lastNamed int  // the last column with a name; if that is the numbers, a row may run on into further cells
	roles     int  // how many of numbers, title and date it names
	sure      bool // a cell is a name for the numbers, and does not just contain one
	heading   bool // it is the lone word "Puzzles", which may stand above the real header

	numbers, title, date int // the columns' places, or -1
}

// A column has a name, and counts of what its cells hold.
type column struct {
	name string
	meaning
	filled, withDigits, dates int
	hasRow                    bool
	doubtful                  map[string]bool // the cells that could be dates or scores
}

// doubtfulDate matches a date that could as well be a score, a range or a plain number: 3/5, 1-2, 14.3 or 46460.
var doubtfulDate = regexp.MustCompile(`^(([1-9]|10) ?[-/] ?([1-9]|10)|[1-9]\d?\.\d\d?|\d{5})$`)

// count takes note of what a cell holds.
func (c *column) count(cell string) {
	if cell == "" || cell == c.name {
		return
	}
	c.filled++
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return
	}
	c.withDigits++
	c.hasRow = c.hasRow || c.role == numbersRole && isRow(cell)
	cell = text.Clean(cell)
	switch {
	case !puzzles.LooksLikeDate(cell):
	case !doubtfulDate.MatchString(cell):
		c.dates++
	case c.doubtful == nil:
		c.doubtful = map[string]bool{cell: true}
	default:
		c.doubtful[cell] = true
	}
}

// holdsDates reports whether half of the cells look like dates. A doubtful one does not count in a
// column whose name says that it holds scores, or for a second time: scores repeat, and dailies' dates don't.
func (c *column) holdsDates() bool {
	dates := c.dates
	if len(c.doubtful) > 0 && !namesScores(c.name) {
		dates += len(c.doubtful)
	}
	return dates > 0 && 2*dates >= c.filled
}

// newHeader reads a line as a header. It returns none unless a cell names the numbers.
func newHeader(line int, cells []string, delimiter rune) header {
	meanings := make([]meaning, len(cells))
	surest := map[role]fit{}
	for i, cell := range cells {
		m := meaningOf(cell)
		meanings[i] = m
		if m.fit > surest[m.role] {
			surest[m.role] = m.fit
		}
	}
	if surest[numbersRole] == 0 {
		return header{}
	}
	h := header{line: line, delimiter: delimiter, width: len(cells), columns: make([]column, len(cells))}
	for i, cell := range cells {
		h.columns[i] = column{name: text.Clean(cell), meaning: meanings[i]}
		if h.columns[i].name != "" {
			h.lastNamed = i
		}
	}
	h.roles, h.sure = len(surest), surest[numbersRole] >= synonym
	h.heading = wholeName(withoutRemark(strings.Join(cells, ""))) == "puzzles"
	return h
}

// findHeader returns the likeliest header above the first row. With none there,
// it returns a sure one further down, so that the rows above it can be named.
func findHeader(lines []string, delimiters []rune) header {
	var best header
	belowRow := false
	for i, line := range lines {
		if best.line > 0 && holdsRow(line, best.delimiter) {
			break
		}
		if isRow(line) { // such as nums = (1, 2)
			belowRow = true
			continue
		}
		for _, delimiter := range delimiters {
			cells := split(line, delimiter)
			belowRow = belowRow || best.line == 0 && hasRow(cells)
			h := newHeader(i+1, cells, delimiter)
			if h.line > 0 && (h.sure || !belowRow) && h.outranks(best) {
				best = h
			}
		}
	}
	return best
}

// outranks reports whether h is likelier to be the header than one found earlier.
func (h *header) outranks(earlier header) bool {
	switch {
	case h.roles > earlier.roles:
		return true
	case h.sure && !earlier.sure:
		return h.line > earlier.line || h.roles == earlier.roles
	}
	return h.roles == earlier.roles && h.line > earlier.line && (earlier.heading || !earlier.sure)
}

func holdsRow(line string, delimiter rune) bool {
	return isRow(trimPadding(line)) || hasRow(split(line, delimiter))
}

func hasRow(cells []string) bool {
	const within = 100 // no list starts further right, and each cell costs a parse
	return slices.ContainsFunc(cells[:min(len(cells), within)], isRow)
}

// placeColumns chooses the three columns, by their names and by what the records have in them.
func (h *header) placeColumns(records []record) error {
	for _, r := range records {
		for i, cell := range r.cells {
			if i == len(h.columns) { // past the header, so it has no name
				h.columns = append(h.columns, column{})
			}
			h.columns[i].count(strings.TrimSpace(cell))
		}
	}
	var err error
	if h.numbers, err = h.place(numbersRole); err != nil {
		return err
	}
	if h.title, err = h.place(titleRole); err != nil {
		return err
	}
	if h.date, err = h.place(dateRole); err != nil {
		return err
	}
	if h.onlyNumbers() || h.date >= 0 && h.columns[h.date].filled > 0 {
		return nil
	}
	// Read without its dates, a list would offer members every daily at once.
	for i, c := range h.columns {
		if c.holdsDates() && !h.reads(i) {
			return h.unreadDates(i)
		}
	}
	return nil
}

// place returns the column with the best claim to a role, or -1.
func (h *header) place(r role) (int, error) {
	var rivals []int
	best := 0
	for i, c := range h.columns {
		claim := c.claim()
		switch {
		case c.role != r || claim == 0 || claim < best:
		case claim == best:
			rivals = append(rivals, i)
		default:
			rivals, best = []int{i}, claim
		}
	}
	switch {
	case len(rivals) == 1:
		return rivals[0], nil
	case len(rivals) == 0, r == titleRole && best <= int(worded): // a list can do without titles
		return -1, nil
	}
	return -1, phrase.Errorf("the columns %q and %q could both be the column %q; give that name to just one of them",
		text.Excerpt(h.columns[rivals[0]].name), text.Excerpt(h.columns[rivals[1]].name), string(r))
}

// claim ranks the columns that could have one role: the role's own name first,
// then those whose cells suit it, then by name alone. It is 0 for a column whose
// cells contradict its name, such as "Day of the week".
func (c *column) claim() int {
	suited := c.role == numbersRole && c.hasRow || c.role == dateRole && c.holdsDates()
	switch {
	case c.fit == proper:
		return 2 * int(proper)
	case suited:
		return int(proper + c.fit)
	case c.role == dateRole && c.fit == hinted, c.role == dateRole && c.fit == worded && 2*c.withDigits <= c.filled:
		return 0
	}
	return int(c.fit)
}

// onlyNumbers reports whether only the first column has a name, so that every cell is part of a row.
func (h *header) onlyNumbers() bool { return h.lastNamed == 0 }

func (h *header) reads(place int) bool {
	return place == h.numbers || place == h.title || place == h.date
}

// unreadDates returns the refusal of a column that holds dates, but is not named as the dates.
func (h *header) unreadDates(place int) error {
	name := text.Excerpt(h.columns[place].name)
	if name == "" {
		return phrase.Errorf(`column %d has no name, but holds dates; name it "date" to make each puzzle the daily on its date, or else remove the column`, place+1)
	}
	return phrase.Errorf(`the column %q holds dates; rename it to "date" to make each puzzle the daily on its date, or else remove the column`, name)
}

func (h *header) ignored() (names []string) {
	for i, c := range h.columns {
		if c.name != "" && !h.reads(i) {
			names = append(names, text.Excerpt(c.name))
		}
	}
	return names
}
