package list

import (
	"fmt"
	"strings"
	"testing"

	"predictbot/puzzles"
)

func TestDatesAreNeverDropped(t *testing.T) {
	files := map[string]string{
		"numbers,title,\n1 2,A,2031-03-14":                          "column 3 has no name, but holds dates",
		"numbers,date,Termin\n1 2,,2031-03-14":                      `"Termin" holds dates`,
		"numbers,Date added\n1 2,2031-03-14":                        `"Date added" holds dates`,
		"numbers,Start date,Release date\n1 2,2031-03-14,3/15/2031": `could both be the column "date"`,
		"numbers,Release date\n1 2,14/3":                            `"14/3" has no year`,
		"numbers,Release date\n1 2,47921":                           "format the column as dates",
	}
	for _, date := range []string{
		"2031-03-14", "2031/3/4", "14.03.2031", "3/4/31", "20310314", "14-Mar", "March 14", "14 mars 2031", "2031年3月14日",
		"Friday, March 14th, 2031", "2031-03-14T09:00:00Z", "3/14/2031 9:00 AM", "47921",
	} {
		files["numbers;Termin\n1 2;"+date] = `line 1: the column "Termin" holds dates`
	}
	for file, cause := range files {
		if got, err := rewritten(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %q, %v; want an error with %q", file, got, err, cause)
		}
	}
}

func TestDatesWithNoYearAreDatesToo(t *testing.T) {
	for _, date := range []string{
		"3/14", "14/3", "03/14", "3/4", "14.3.", "14.03", "14. 3.", "4.3", "03-14", "14-3", "2/29", "3 / 14", "3/14 17:00", "3/14 9:00 AM",
		"Fri 3/14", "Friday, 14.3.", "14 March", "March 14th", "Mar-14", "14Mar", "14th of March", "Friday, March 14",
		"1º de março", "sexta-feira, 14 de março", "martes 14 de marzo", "mar 14/3", "14 de setiembre", "3月14日", "3月4日",
	} {
		for header, cause := range map[string]string{"Due": `"Due" holds dates`, "Lesson due": "holds dates", "": "holds dates", "date": "has no year"} {
			file := "numbers;title;" + header + "\n1 2;A;" + date
			if got, err := rewritten(file); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q: got %q, %v; want an error with %q", file, got, err, cause)
			}
		}
	}
}

func TestScoresAndRowsAreNotTakenForDates(t *testing.T) {
	for header, cells := range map[string][]string{
		"Score": {"3/5", "4/5"}, "Difficulty": {"4.5", "2.5"}, "Section": {"1.1", "1.2"}, "ID": {"47921", "47922"},
		"Fun": {"3/5", "4/5", "3/5", "4/5", "3/5"}, "Totals": {"3 14", "3, 14", "3 -4"}, "Result": {"22-17", "0-5", "13/31"},
	} {
		file := "numbers;" + header + "\n"
		for i, cell := range cells {
			file += fmt.Sprintf("1 %d;%s\n", i, cell)
		}
		if list, err := read(file); err != nil || len(list.Ignored) != 1 {
			t.Errorf("%q: got %+v, %v", file, list, err)
		}
	}
}

func TestParseDate(t *testing.T) {
	for _, text := range []string{
		"2031-03-14", "2031/3/14", "20310314", "2031-03-14T00:00:00Z", "2031-03-14 00:00:00", "14.03.2031", "14. 3. 2031",
		"3/14/31", "14.03.31", "3/14/2031 12:00 AM", "14 March 2031", "14-Mar-31", "14Mar2031", "Friday, March 14th, 2031", "2031年3月14日",
		"31年3月14日", "14-03-31",
	} {
		if date, err := puzzles.ParseDate(text, today); date.String() != "2031-03-14" {
			t.Errorf("%q: got %v, %v", text, date, err)
		}
	}
	for _, text := range []string{"03/04/2031", "27/03/14", "31.04.27", "2031-02-30", "1999-01-01", "March 2031", "14/3", "soon", "123456"} {
		if date, err := puzzles.ParseDate(text, today); err == nil {
			t.Errorf("%q: got %v", text, date)
		}
	}
}
