// Package saytest finds every text in the source, for the tests of the catalogue.
package saytest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A Text is an entry of the catalogue, as the source has it.
type Text struct {
	Context, Format, Plural string
	File                    string // the first that has it
}

// Texts returns the module's texts in the order of its files. It fails the test on a
// text that is not a literal, since no translator would see that one.
func Texts(t testing.TB) []Text {
	t.Helper()
	var texts []Text
	seen := map[Text]bool{}
	module := os.DirFS(moduleRoot(t))
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		for _, text := range textsIn(t, module, name) {
			if !seen[text] {
				seen[text] = true
				text.File = name
				texts = append(texts, text)
			}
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
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || call.Ellipsis.IsValid() { // one that passes its arguments on
			return true
		}
		var text Text
		for i, part := range partsOf(&text, file, call) {
			literal, isLiteral := literalOf(call.Args[i])
			if !isLiteral {
				t.Errorf("%v: a text must be a literal", positions.Position(call.Pos()))
			}
			*part = literal
		}
		if text.Format != "" && text.Format != "%s" {
			texts = append(texts, text)
		}
		return true
	})
	return texts
}

// partsOf returns the part of a text that each argument of a call is, if the call makes a text.
func partsOf(text *Text, file *ast.File, call *ast.CallExpr) map[int]*string {
	owner, name := calledName(file, call)
	switch {
	case name == "Say", name == "Refuse", owner == "phrase" && (name == "New" || name == "Errorf"):
		return map[int]*string{0: &text.Format}
	case name == "In" && len(call.Args) >= 2 && owner != "unicode":
		return map[int]*string{0: &text.Context, 1: &text.Format}
	case name == "Count" && len(call.Args) >= 3:
		return map[int]*string{1: &text.Format, 2: &text.Plural}
	}
	return nil
}

// calledName returns the package or the receiver of what is called, and its name.
func calledName(file *ast.File, call *ast.CallExpr) (owner, name string) {
	switch called := call.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name, called.Name
	case *ast.SelectorExpr:
		if receiver, named := called.X.(*ast.Ident); named {
			return receiver.Name, called.Sel.Name
		}
		return "", called.Sel.Name
	}
	return "", ""
}

// literalOf returns the value of a string literal, or of a sum of them.
func literalOf(e ast.Expr) (value string, ok bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, err := strconv.Unquote(e.Value)
		return value, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literalOf(e.X)
		right, rightOK := literalOf(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
