// Package saytest finds every text in the source, for the tests of the catalogue.
package saytest

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A Text is an entry of the catalogue, as the source has it.
type Text struct {
	Context, Format, Plural string
	File                    string   // the first that has it
	Notes                   []string // for translators
}

// Texts returns the module's texts in the order of its files.
func Texts(t testing.TB) []Text {
	t.Helper()
	return TextsOf(t, os.DirFS(moduleRoot(t)))
}

// TextsOf returns the texts of some Go files. It fails the test on a text that is not
// a literal, and on a note that is above no text, since no translator would see those.
func TextsOf(t testing.TB, source fs.FS) []Text {
	t.Helper()
	var texts []Text
	places := map[[3]string]int{}
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		for _, text := range textsIn(t, source, name) {
			key := [3]string{text.Context, text.Format, text.Plural}
			if i, seen := places[key]; seen {
				texts[i].Notes = append(texts[i].Notes, text.Notes...)
				continue
			}
			places[key] = len(texts)
			texts = append(texts, text)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func moduleRoot(t testing.TB) string {
	for folder := "."; strings.Count(folder, "..") < 10; folder = filepath.Join(folder, "..") {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("no go.mod above the test")
	return ""
}

func textsIn(t testing.TB, module fs.FS, name string) (texts []Text) {
	source, err := fs.ReadFile(module, name)
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution|parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	notes := notesByLine(positions, file)
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || call.Ellipsis.IsValid() { // one that passes its arguments on
			continue
		}
		text := Text{File: name}
		for i, part := range partsOf(&text, file, call) {
			literal, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(call.Args[i]))
			if err != nil || literal.Type != types.Typ[types.UntypedString] {
				t.Errorf("%v: a text must be a literal, or a sum of them", positions.Position(call.Pos()))
				continue
			}
			*part = constant.StringVal(literal.Value)
		}
		if text.Format == "" || text.Format == "%s" {
			continue
		}
		line := positions.Position(call.Pos()).Line
		text.Notes = notes[line]
		delete(notes, line)
		texts = append(texts, text)
	}
	for line := range notes {
		t.Errorf("%s:%d: a note for translators must be on the line above its text", name, line-1)
	}
	return texts
}

// notesByLine returns a file's notes for translators, each under the number of the line below it.
func notesByLine(positions *token.FileSet, file *ast.File) map[int][]string {
	notes := map[int][]string{}
	for _, comment := range file.Comments {
		_, note, found := strings.Cut("\n"+comment.Text(), "\nTranslators:")
		if found {
			below := positions.Position(comment.End()).Line + 1
			notes[below] = []string{strings.Join(strings.Fields(note), " ")}
		}
	}
	return notes
}

// partsOf returns the part of a text that each argument of a call is, if the call makes a text.
func partsOf(text *Text, file *ast.File, call *ast.CallExpr) map[int]*string {
	called := types.ExprString(call.Fun) // such as l.Say or phrase.New
	if !strings.Contains(called, ".") {
		called = file.Name.Name + "." + called
	}
	name := called[strings.LastIndex(called, ".")+1:]
	switch {
	case name == "Say", name == "Refuse", called == "phrase.New", called == "phrase.Errorf":
		return map[int]*string{0: &text.Format}
	case name == "In" && len(call.Args) >= 2 && called != "unicode.In":
		return map[int]*string{0: &text.Context, 1: &text.Format}
	case name == "Count" && len(call.Args) >= 3:
		return map[int]*string{1: &text.Format, 2: &text.Plural}
	}
	return nil
}
