package puzzles

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

var typedRows = map[string]Row{
	"1,5,233,7":               {1, 5, 233, 7},
	" 1  5\t233 7 ":           {1, 5, 233, 7},
	"1; 5; 233; 7;":           {1, 5, 233, 7},
	"[1, 5, 233, 7]":          {1, 5, 233, 7},
	"{1,5,233,7};":            {1, 5, 233, 7},
	"( 1, 5, 233, 7, )":       {1, 5, 233, 7},
	"nums = [1,5,233,7]":      {1, 5, 233, 7},
	"```nums=[1,5,233,7]```":  {1, 5, 233, 7},
	`"1","5","233","7"`:       {1, 5, 233, 7},
	"“1 5 233 7”":             {1, 5, 233, 7},
	"［１，５，２３３，７］":             {1, 5, 233, 7},
	"\ufeff1\u00a05\u202f+7":  {1, 5, 7},
	"−4 -0 9":                 {-4, 0, 9},
	"5,233":                   {5, 233},
	"1,5, 233,7":              {1, 5, 233, 7},
	"1,0,0":                   {1, 0, 0},
	"-2147483648,+2147483647": {-2147483648, 2147483647},
	"7":                       {7},
}

func TestParseRowReadsTypedForms(t *testing.T) {
	for text, want := range typedRows {
		if got, err := ParseRow(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

var pastedRows = []string{
	"Input: nums = [6,19,4]", "Input: arr[] = [6, 19, 4]", "Input: [6,19,4]", "Input: 6 19 4", "**Input:** nums = [6,19,4]",
	"Example 1:\n\nInput: nums = [6,19,4]", "Sample Input 2: 6 19 4", `"nums": [6, 19, 4],`, "nums2 = [6; 19; 4]",

	"int[] row = new int[] {6, 19, 4};", "new int[]{6,19,4}", "private static final long[] ROW_1 = {6L, 19L, 4L};",
	"List<Integer> a = Arrays.asList(6, 19, 4);", "List.of(6, 19, 4)", "var a = new ArrayList<>(List.of(6, 19, 4));",

	"int a[3] = {6, 19, 4};", "int a[]{6, 19, 4};", "std::vector<int64_t> v1{6, 19, 4};", "vector<long long> v = {6LL, 19LL, 4LL};",
	"std::array<int, 3> a = {{6, 19, 4}};", "std::array<int, 3> a{{6, 19, 4}};", "vector<int> v({6, 19, 4});",

	"[]int{6, 19, 4}", "[3]int32{6, 19, 4}", "row1 := [...]int64{6, 19, 4}", "var a [3]int = [3]int{\n\t6,\n\t19,\n\t4,\n}",

	"vec![6, 19, 4]", "let mut v: Vec<i32> = vec![6, 19, 4];", "let a: [i32; 3] = [6i32, 19, 4_i32];", "let a: &[u8] = &[6, 19, 4];",
	"&[6, 19, 4]", "Vec::from([6, 19, 4])", "let v = [6, 19, 4].to_vec();",

	"const nums = [6, 19, 4]; // 2 wins, 10 to 19", "let a: number[] = [6, 19, 4] as const;", "new Array(6, 19, 4)", "Array.of(6n, 19n, 4n)",
	"const a = new Int32Array([6, 19, 4]);", "Int32Array.from([6, 19, 4])", "`const a: Array<number> = [6, 19, 4]`",

	"nums: List[int] = [6, 19, 4]  # 3 numbers", "np.array([6, 19, 4])", "val a = intArrayOf(6, 19, 4)",
}

func TestParseRowReadsPastedCode(t *testing.T) {
	for _, text := range pastedRows {
		if got, err := ParseRow(text); !slices.Equal(got, Row{6, 19, 4}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestCodeThatListsNoRowIsRefused(t *testing.T) {
	for _, text := range []string{
		"int a[5];", "int[] a = new int[5];", "new int[5]", "vector<int> v(3, 5);", "new Array(5)", "new Int32Array(5)",
		"new ArrayList<>(5)", "make([]int, 3, 5)", "vec![0; 5]", "let a = [0; 5];", "[3]int{}", "[3]int", "int n = 5;",
		"sorted([6, 19, 4])", "[6, 19, 4].reverse()", "range(1, 5)", "Output: 5", "Input:", "Vec::from([6, 19, 4]",
		"Input: nums = [6,19,4], k = 2", "Input: n = 3, arr = [6,19,4]", "int a[2][2] = {{1, 2}, {3, 4}};", "[1] {2}",
	} {
		if row, err := ParseRow(text); err == nil {
			t.Errorf("%q: got %v", text, row)
		}
	}
}

func TestParseRowNamesTheOffendingPart(t *testing.T) {
	for text, cause := range map[string]string{
		"1 2.5":        `"2.5" is not a whole number`,
		"[4.0, 5]":     `"4.0"`,
		"1e3":          `"1e3"`,
		"1,,2":         `"1,,"`,
		",1":           "before the first",
		"one 2":        `"one"`,
		"1 two":        `"two"`,
		"word":         `"word"`,
		"1 - 2":        `"-"`,
		"1-2":          `"1-2"`,
		"1_000":        `"1_000"`,
		"1'000":        `"1'000"`,
		"2147483648":   "out of range",
		"1,000":        `"1,000"`,
		"2 1 000":      `"1 000"`,
		"1,500 2,500":  `"1,500"`,
		"1,500, 2,500": `"1,500"`,
		"1,5; 2,5":     `"1,5"`,
		`"1,5","2,5"`:  `"1,5"`,
		"1; 5 233":     `"5" and "233" are separated`,
		"[1, 2":        `"]" is missing`,
		"[1, 2)":       `")"`,
		"[1] [2]":      `"["`,
		"[1, 2] 3":     `"3"`,
		"1 = 2":        `"="`,
		"[]":           "empty",
		" `` ":         "no numbers",

		strings.Repeat("9", 500): "too long",
	} {
		if row, err := ParseRow(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, %v; want an error with %s", text, row, err, cause)
		}
	}
}

func TestParsePlayableChecksTheLength(t *testing.T) {
	for length, ok := range map[int]bool{1: false, 2: true, 30: true, 31: false} {
		if _, err := ParsePlayable(strings.Repeat("1 ", length)); (err == nil) != ok {
			t.Errorf("%d numbers: %v", length, err)
		}
	}
}

func TestOverlongRowIsRefused(t *testing.T) {
	p := rowParser{row: make(Row, maxNumbers)}
	if err := p.number([]byte("1")); err == nil || !strings.Contains(err.Error(), "10000000") {
		t.Fatal(err)
	}
}

func TestAFailedReadIsNotBlamedOnTheRow(t *testing.T) {
	for _, start := range []string{"", "1 5 ", "1 5 -", "1,00", "[1, 5", "[6L, 19i3", "num", "[1, 5] // a"} {
		input := io.MultiReader(strings.NewReader(start), iotest.ErrReader(io.ErrClosedPipe))
		if row, err := ReadRow(bufio.NewReader(input)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%q: got %v, %v", start, row, err)
		}
	}
}

func FuzzParseRow(f *testing.F) {
	for text := range typedRows {
		f.Add(text)
	}
	for _, text := range pastedRows {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		row, err := ParseRow(text)
		if err != nil {
			return
		}
		if again, err := ParseRow(row.String()); len(row) == 0 || err != nil || !slices.Equal(again, row) {
			t.Fatalf("%q reads as %v, and that as %v, %v", text, row, again, err)
		}
	})
}
