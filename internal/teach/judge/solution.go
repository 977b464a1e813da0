package judge

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
)

const maxSolution = 100 << 10

// A Solution is a learner's code, as they saved it.
type Solution struct {
	Name     string // of the file, which messages about its lines mention
	Language string // the Value of a [problem.Language]
	Code     string
}

// ReadSolution reads a file, whose name tells the language. It refuses an unknown
// language or a file over 100 KiB with a [phrase.Error].
func ReadSolution(name string, file io.Reader) (Solution, error) {
	name = filepath.Base(name)
	language, known := problem.LanguageOfFile(name)
	if !known {
		return Solution{}, phrase.Errorf("The file's name must end in .py, .js, .java, .cpp or .go, which tells the language.")
	}
	code, err := io.ReadAll(io.LimitReader(text.Decode(file), maxSolution+1))
	if err != nil {
		return Solution{}, err
	}
	if len(code) > maxSolution {
		return Solution{}, phrase.Errorf("The file is over 100 KiB. Give the solution alone.")
	}
	return Solution{Name: name, Language: language.Value, Code: string(code)}, nil
}

// Problem returns the problem whose function the solution defines. Its errors are for the solution's author.
func (s Solution) Problem() (*problem.Problem, error) {
	code := s.blanked(s.submitted())
	var found *problem.Problem
	var names []string
	for _, p := range problem.All() {
		names = append(names, p.Function)
		defined := regexp.MustCompile(`\b(?i:` + p.Function[:1] + `)` + p.Function[1:] + `\s*[(=]`)
		if !defined.MatchString(code) {
			continue
		}
		if found != nil {
			return nil, phrase.Errorf("The code has both %s and %s. Keep one problem to a file.", found.Function, p.Function)
		}
		found = p
	}
	if found == nil {
		return nil, phrase.Errorf("The code has none of the functions %s.", strings.Join(names, ", "))
	}
	return found, nil
}

var (
	lineBreaks  = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")
	regionStart = regexp.MustCompile(`^\s*(#|//)\s*(@lc code=(start|begin)|leetcode submit region begin)`)
	regionEnd   = regexp.MustCompile(`^\s*(#|//)\s*(@lc code=end|leetcode submit region end)`)
	fence       = regexp.MustCompile("^\\s*```[\\w+#]*\\s*$")
)

// submitted returns the part of the code that would be sent to LeetCode: the region that
// an editor's plug-in marks, or else what is inside Markdown fences, or else all of it.
// Other lines are left empty, so every line keeps its number.
func (s Solution) submitted() string {
	code := lineBreaks.Replace(s.Code)
	lines := strings.Split(code, "\n")
	if slices.ContainsFunc(lines, regionStart.MatchString) {
		return between(lines, regionStart, regionEnd)
	}
	// Fences inside a comment are around an example, not around the solution.
	if slices.ContainsFunc(strings.Split(s.blanked(code), "\n"), fence.MatchString) {
		return between(lines, fence, fence)
	}
	return code
}

// between empties every line that is not between a start and an end.
func between(lines []string, start, end *regexp.Regexp) string {
	kept := make([]string, len(lines))
	inside := false
	for i, line := range lines {
		switch {
		case !inside:
			inside = start.MatchString(line)
		case end.MatchString(line):
			inside = false
		default:
			kept[i] = line
		}
	}
	return strings.Join(kept, "\n")
}

const quoted = `"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`

var (
	pythonProse = regexp.MustCompile(`#.*|(?s:""".*?"""|'''.*?''')|` + quoted)
	otherProse  = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|` + quoted)
)

// blanked returns code in the solution's language without its comments and strings.
// Every line keeps its number.
func (s Solution) blanked(code string) string {
	prose := otherProse
	if s.Language == "python" {
		prose = pythonProse
	}
	return prose.ReplaceAllStringFunc(code, func(found string) string {
		return " " + strings.Repeat("\n", strings.Count(found, "\n"))
	})
}
