package list

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

var today = puzzles.DateOf(time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC))

func read(file string) (List, error) { return Read(strings.NewReader(file), Options{Today: today}) }

// rewritten returns a list as export writes it, without the header.
func rewritten(file string) (string, error) {
	list, err := read(file)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = Write(&out, list.Puzzles)
	return strings.TrimPrefix(out.String(), "numbers,title,date\n"), err
}

func samples(t testing.TB, pattern string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", pattern))
	if len(paths) == 0 {
		t.Fatal("no samples match", pattern)
	}
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = string(data)
	}
	return files
}

func TestSampleLists(t *testing.T) {
	_, want, _ := strings.Cut(samples(t, "clean.csv")["clean.csv"], "\n")
	for name, file := range samples(t, "same/*") {
		if got, err := rewritten(file); got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	causes := map[string]string{
		"ambiguous-dates.csv": "3 April 2031 or 4 March 2031; write it as 2031-04-03 or 2031-03-04", "decimal.csv": `line 3: "2.5"`,
		"excel-windows-1252-semicolons.csv": "UTF-8", "empty.csv": "empty", "one-date-twice.csv": "line 3: 14 March 2031 is already the date on line 2",
	}
	for name, file := range samples(t, "refused/*") {
		if _, err := rewritten(file); err == nil || !strings.Contains(err.Error(), causes[name]) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestListSpellings(t *testing.T) {
	const untitled = "1 5 2,Row 1 5 2,\n[-4 9],Row -4 9,\n"
	for file, want := range map[string]string{
		",1,5,2\n,-4,9\n":                          untitled,
		"```json\n[[1,5,2],[-4,9]]\n```\n":         untitled,
		"1 5 2\r-4 9\r":                            untitled,
		"1,5,2\n,,\n-4,9,\n":                       untitled,
		"1\t5\t2\t\t\n-4\t9\t\t\t\n":               untitled,
		`"1";"5";"2"` + "\n" + `"-4";"9";""`:       untitled,
		"nums = [1,5,2]\n(-4, 9)":                  untitled,
		"[[1, 5, 2],\n [-4, 9]]":                   untitled,
		"Puzzles\nnumbers\n1,5,2\n-4,9\n":          untitled,
		"1 5 2\n-4 9\n1,5,2\n":                     untitled,
		"nums = (1, 5, 2)\nvec![-4, 9]":            untitled,
		"int[] numbers = {1, 5, 2};\n[]int{-4, 9}": untitled,
		"1.0,5.0,2.0\n-4.00,9.000000,\n":           untitled,
		"[1. 5. 2.]\n[-4.  9.]\n":                  untitled,
		"[[1.0, 5.0, 2.0], [-4.0, 9]]":             untitled,
		"My favourite numbers\n1 5 2\n-4 9\n":      untitled,

		"title,numbers,,\nBait,1,5,2\n":                          "1 5 2,Bait,\n",
		"3 6 19 4\n2 1 5 2\n":                                    "3 6 19 4,Row 3 6 19 4,\n2 1 5 2,Row 2 1 5 2,\n",
		"números;título;fecha\n1 2;A;14 de marzo de 2031":        "1 2,A,2031-03-14\n",
		"Números,Título,Data\n1 2,A,14 de março de 2031":         "1 2,A,2031-03-14\n",
		"\xfe\xff\x001\x00 \x002":                                "1 2,Row 1 2,\n",
		"Name | Coins (list)\nA | 1 2\n":                         "1 2,A,\n",
		"row,numbers,title\n1,1 2,A\nrow,numbers,title\n":        "1 2,A,\n",
		"numbers, title\n1 2, \"A, b\"\n":                        "1 2,\"A, b\",\n",
		"numbers,title\n1 2,\"two\nlines\"\n":                    "1 2,two lines,\n",
		"numbers,title\n1 2,The \"big\" one\n":                   "1 2,\"The \"\"big\"\" one\",\n",
		"numbers\ttitle\tdate\n1 2\t\t20310314\n":                "1 2,Row 1 2,2031-03-14\n",
		"numbers,title,date\n1 2,A,3/4/2031\n1 3,B,25/4/2031\n":  "1 2,A,2031-04-03\n1 3,B,2031-04-25\n",
		"numbers,title,date\n1 2,A,3/4/2031\n1 3,B,4/25/2031\n":  "1 2,A,2031-03-04\n1 3,B,2031-04-25\n",
		"numbers,title,date\n1 2,A,4/13/2031\n1 3,B,25/4/2031\n": "1 2,A,2031-04-13\n1 3,B,2031-04-25\n",
	} {
		if got, err := rewritten(file); got != want {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
}

func TestListsThatCouldBeMisreadAreRefused(t *testing.T) {
	for file, cause := range map[string]string{
		"1 4.5\n":                                       `"4.5"`,
		"1 4.000\n":                                     `"4.000"`,
		"1. 5 233 7\n":                                  `"1."`,
		"Bait,2031-03-14,nums = [1,2]\n":                "start with the header",
		"\xd0\xcf\x11\xe0…":                             "old .xls",
		"PK\x03\x04…":                                   "save it as CSV",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":           "not text",
		"numbers,title\n1 2,é\n1 3,\xe9\n":              "line 3",
		"numbers,title\n1 2 3,Pu\xb3apka":               "UTF-8",
		"3 6 19 4\n2 1 5\n":                             "count",
		"3\n6 19 4\n":                                   "count",
		"numbers,date\n1 2,27/03/14":                    "2027-03-14",
		"numbers,title,date\n1,5,233,7,Bait\n":          "line 2: there are more cells",
		"numbers,title\n1 2,\"A\n1 3,B\n":               "line 2: a quote opens",
		"numbers,title\n,Lost\n":                        "line 2: there are no numbers",
		"1 2,A\nnumbers,title\n1 3,B\n":                 "line 1: this row is above the header",
		"array,values\n1 2,3 4\n":                       `could both be the column "numbers"`,
		"1 2,Bait\n":                                    "start with the header",
		"1,5,2\n,5,2\n":                                 "line 2: a number is missing",
		`"1,500",20,"2,500"`:                            "thousands",
		"1;1 5 233 7\n":                                 "separated differently",
		"numbers,\n\"1,5,233,7\",3\n":                   "line 2: ",
		"numbers,title,date\n1 2,\"A\" b,2031-03-14":    "line 2: a quote opens",
		"numbers,title\n1 2,\"A\n1 3\n1 4\"\n":          "line 2: a quote opens",
		"1\t\t2\n":                                      "missing",
		"1,5;2,5\n":                                     "decimal",
		"[[1, 2],\n[1, 2.5]]":                           `line 2: "2.5"`,
		"[[1, 2],\n[1, 3]":                              "line 2: this is not a JSON",
		"numbers,date\n1 2,\n1 2,2031-03-14\n":          "line 3: line 2 has the same row",
		"numbers,date\n1 2,47921\n":                     "not a date",
		"numbers,title\n1 2," + strings.Repeat("é", 81): "81 characters",
		strings.Repeat("1 2\n", maxListBytes/4+1):       "1 MiB",
	} {
		if got, err := rewritten(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: got %q, %v; want an error with %q", file, got, err, cause)
		}
	}
}

func TestListLimits(t *testing.T) {
	var file strings.Builder
	for i := range MaxPuzzles + 1 {
		fmt.Fprintln(&file, i, 1)
	}
	if _, err := rewritten(file.String()); !errors.Is(err, errTooMany) {
		t.Errorf("one puzzle too many: %v", err)
	}
	_, err := rewritten(strings.Repeat("1 2.5\n", 13))
	if text := err.Error(); strings.Count(text, "line ") != 10 || !strings.HasSuffix(text, "and 3 more") {
		t.Errorf("thirteen bad lines:\n%s", text)
	}
}

func TestHeadersAreKnownByTheirWords(t *testing.T) {
	const dated, undated = "1 2,A,2031-03-14\n", "1 2,A,\n"
	for file, want := range map[string]string{
		"Array of numbers,Name of the puzzle,Date of release\n1 2,A,2031-03-14":          dated,
		"inputArray;daily_title;releaseDate\n1 2;A;14.3.2031":                            dated,
		"Puzzles\nThe row,Title in English,Go-live day\n1 2,A,2031-03-14":                dated,
		"Numbers for class, by date, with title\nnumbers,title\n1 2,A":                   undated,
		"Our best numbers\nCoin values,Puzzle title\n1 2,A":                              undated,
		"Number,Day,Array of numbers,Title,Release date\n1,Friday,1 2,A,2031-03-14":      dated,
		"numbers,title,Date added,Release date\n1 2,A,2030-01-01,2031-03-14":             dated,
		"numbers,title,date,Review date\n1 2,A,2031-03-14,2031-04-01":                    dated,
		"numbers,title,Day of the week,Up to date,Score\n1 2,A,Friday,yes,3/5":           undated,
		"numbers,title,Moves,Notes\n1 2,A,1 5 23,hard until March 2031":                  undated,
		"numbers,Author name\n1 2,Ada":                                                   "1 2,Row 1 2,\n",
		"numbers\n1,20310314":                                                            "1 20310314,Row 1 20310314,\n",
		"Array of numbers,Puzzle title,Notes\n1 2,Sequence,Name\n1 3,Big numbers,A date": "1 2,Sequence,\n1 3,Big numbers,\n",
	} {
		if got, err := rewritten(file); got != want {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
}

func TestAMemberSeesNoRawGoError(t *testing.T) {
	_, err := Read(iotest.ErrReader(io.ErrUnexpectedEOF), Options{})
	if shown := phrase.Of(err).String(); shown != errCutShort.Error() || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a member is told %q, and the host %q", shown, err)
	}
	if _, err := read("[[1, 2],\n[1; 3]]"); err == nil || strings.Contains(err.Error(), "invalid character") {
		t.Errorf("bad JSON: %v", err)
	}
	if shown := phrase.Of(io.ErrClosedPipe).String(); strings.Contains(shown, "pipe") {
		t.Errorf("a member is told %q", shown)
	}
}

func TestExportRunsNoFormula(t *testing.T) {
	for title, cell := range map[string]string{
		"=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "-x": "'-x", "'=1": "''=1", "a;=1": "a;'=1", "'tis": "'tis",
	} {
		var out strings.Builder
		if err := Write(&out, []puzzles.Puzzle{{Row: puzzles.Row{-4, 9}, Title: title}}); err != nil {
			t.Fatal(err)
		}
		list, err := read(out.String())
		if !strings.HasSuffix(out.String(), "\n[-4 9],"+cell+",\n") || err != nil || list.Puzzles[0].Title != title {
			t.Errorf("%q is written as %q and read as %+v, %v", title, out.String(), list, err)
		}
	}
}

func FuzzReadList(f *testing.F) {
	for _, file := range samples(f, "*/*") {
		f.Add(file)
	}
	f.Add("[[1,2],[3,4]]")
	f.Fuzz(func(t *testing.T, file string) {
		first, err := rewritten(file)
		if err != nil {
			return
		}
		if second, err := rewritten("numbers,title,date\n" + first); second != first {
			t.Fatalf("%q is exported as %q, and that as %q, %v", file, first, second, err)
		}
	})
}

func TestListsThatUsersReported(t *testing.T) {
	const three = "6 19 4,Opener,2027-03-14\n2 9 4 7 1,Middle,2027-03-15\n8 -3 11 2 5,Closer,2027-03-16\n"
	files := samples(t, "reported/*")
	for name, want := range map[string]string{
		"power-query.xlsx": three, "checkboxes.xlsx": three, "one-number-a-cell.xlsx": "1 5 233 7,Bait,2031-03-14\n",
		"empty-style.xlsx": "\n2 9 4 7 1,", "year-first-zh.csv": "Opener,2027-01-28", "portuguese.csv": "-03-",
	} {
		if got, err := rewritten(files[name]); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for name, cause := range map[string]string{
		"windows-1250.csv": "UTF-8", "windows-1252.csv": "UTF-8", "counts.txt": "count", "pandas-header.csv": "header",
		"dates-dropped-long.csv": "holds dates", "dates-dropped-no-year.csv": `"Due" holds dates`, "due-date.csv": "due", "example-tab.xlsx": "sheet",
		"formula-without-result.xlsx": "formula", "hidden-row.xlsx": "hidden", "teacher.ods": ".ods",
	} {
		if got, err := rewritten(files[name]); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %q, %v; want an error with %q", name, got, err, cause)
		}
	}
}
