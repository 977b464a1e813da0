package problem

import (
	"embed"
	"fmt"
	"path"
	"strings"

	"predictbot/internal/phrase"
)

// A Language is one in which the problems are coded.
type Language struct {
	Name      string // as people write it
	Value     string // as the option takes it
	Extension string
	signature string    // of the function, the parameter and the type, in that order
	types     [3]string // by [Type]
}

// Languages returns every language. Buttons name one by its place here.
func Languages() []Language {
	return []Language{
		{"Python", "python", "py", "class Solution:\n  def %s(self,\n    %s: List[int]\n  ) -> %s:", [3]string{"bool", "int", "str"}},
		{"Java", "java", "java", "class Solution {\n  public\n  %[3]s %[1]s(\n    int[] %[2]s) { }\n}", [3]string{"boolean", "int", "String"}},
		{"C++", "cpp", "cpp", "class Solution { public:\n  %[3]s %[1]s(\n    vector<int>& %[2]s\n  ) { }\n};", [3]string{"bool", "int", "string"}},
		{"Go", "go", "go", "func %s(\n  %s []int,\n) %s { }", [3]string{"bool", "int", "string"}},
		{"JavaScript", "javascript", "js", "// returns a %[3]s\nvar %[1]s =\n  function(%[2]s) { };", [3]string{"boolean", "number", "string"}},
	}
}

// LanguageNamed returns the language with a Value, such as python.
func LanguageNamed(value string) (Language, bool) {
	return findLanguage(func(l Language) bool { return l.Value == value })
}

// LanguageOfFile returns the language that a file's name ends in.
func LanguageOfFile(name string) (Language, bool) {
	return findLanguage(func(l Language) bool { return strings.EqualFold("."+l.Extension, path.Ext(name)) })
}

func findLanguage(matches func(Language) bool) (Language, bool) {
	for _, l := range Languages() {
		if matches(l) {
			return l, true
		}
	}
	return Language{}, false
}

// Signature returns what LeetCode's editor starts with, in lines that fit a phone.
func (p *Problem) Signature(l Language) string {
	return fmt.Sprintf(l.signature, p.Function, p.Parameter, l.types[p.Returns])
}

// A Form is one way to write a problem's solution.
type Form struct {
	File string
	Name phrase.Phrase
	Cost phrase.Phrase
}

func costs(time, space string) phrase.Phrase { return phrase.New("%s time · %s space", time, space) }

// No line of these files is longer than 30 characters, which is what a phone shows. The
// solutions end in .txt, so that no tool takes them for the project's own code.
//
//go:embed solutions snippets
var programs embed.FS

// Solution returns a form of the solution, as it is typed into LeetCode.
func (p *Problem) Solution(f Form, l Language) string {
	return readProgram(fmt.Sprintf("solutions/%d/%s.%s.txt", p.Number, f.File, l.Extension))
}

// Snippet returns a version of 486 in Python, as a function predictTheWinner(a).
func Snippet(name string) string { return readProgram("snippets/" + name) }

func readProgram(name string) string {
	code, err := programs.ReadFile(name)
	if err != nil {
		panic(err) // the files are part of the program, and the tests run every one
	}
	return strings.TrimSpace(string(code))
}
