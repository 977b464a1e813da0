package judge

import (
	"fmt"
	"regexp"
	"strings"

	"predictbot/internal/teach/problem"
)

// SolutionFile returns the name under which a toolchain saves a solution.
func SolutionFile(l problem.Language) string {
	if l.Extension == "java" {
		return "Solution.java"
	}
	return "solution." + l.Extension
}

// Files returns what a toolchain builds, by name. The solution has a file of its own, in
// which each line keeps its number. So messages about it need no translating.
func (c Checker) Files(s Solution, l problem.Language) map[string]string {
	fields := c.fields(l)
	fields.SolutionFile = SolutionFile(l)
	checker, code := fields.render(l), s.submitted()
	files := map[string]string{}
	switch l.Extension {
	case "js":
		code = jsExport.ReplaceAllString(code, "")
	case "java":
		code = javaImports + javaOutside.ReplaceAllString(code, "$1")
		code = javaMain.ReplaceAllString(code, "OwnMain")
		if !javaOwnPair.MatchString(s.blanked(code)) {
			checker += javaPair
		}
	case "cpp":
		files["bits/stdc++.h"] = "// For a library that lacks this header. The checker has included the rest.\n"
	case "go":
		code = fitGo(c.Problem, code, s.blanked(code))
	}
	files[InstructionsFor(l).File], files[SolutionFile(l)] = checker, code
	return files
}

var (
	jsExport    = regexp.MustCompile(`(?m)^export +(\{[^}\n]*\}|default +)?`)
	javaOutside = regexp.MustCompile(`(?m)^[ \t]*package [\w.]+;|\bpublic +((?:final +)?(?:class|record|interface|enum) )`)
	javaMain    = regexp.MustCompile(`\bMain\b`)
	javaOwnPair = regexp.MustCompile(`(class|record) Pair\b`)
	goPackage   = regexp.MustCompile(`(?m)^package \w+`)
)

// What LeetCode supplies to Java.
const (
	javaImports = "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; " +
		"import java.util.function.*; import java.util.stream.*; import java.math.*; "
	javaPair = "class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> { Pair(K key, V value) { super(key, value); } }"
)

// goImports are the packages that a solution need not import. Each comes with one of its
// members, since Go refuses an import that nothing uses.
var goImports = []struct{ path, member string }{
	{"bytes", "bytes.Equal"}, {"cmp", "cmp.Less[int]"}, {"container/heap", "heap.Init"}, {"container/list", "list.New"},
	{"fmt", "fmt.Sprint"}, {"maps", "maps.Clone[map[int]int]"}, {"math", "math.Abs"}, {"math/bits", "bits.Len"},
	{"math/rand", "rand.Int"}, {"slices", "slices.Max[[]int]"}, {"sort", "sort.Ints"}, {"strconv", "strconv.Itoa"},
	{"strings", "strings.Join"},
}

// suppliedImports returns the imports of a checker that holds the solution itself.
func suppliedImports(l problem.Language) string {
	if l.Extension == "java" {
		return strings.TrimSpace(javaImports)
	}
	imports, uses := importGo(func(string, string) bool { return true })
	return strings.TrimSpace(imports) + "\n" + uses
}

// importGo returns the wanted imports on one line, and the declarations that use them.
func importGo(wanted func(path, name string) bool) (imports, uses string) {
	for _, supplied := range goImports {
		name, _, _ := strings.Cut(supplied.member, ".")
		if wanted(supplied.path, name) {
			imports += fmt.Sprintf("import %q; ", supplied.path)
			uses += "\nvar _ = " + supplied.member
		}
	}
	return imports, uses
}

// fitGo puts a solution in the checker's package, and imports what it uses but does not import.
func fitGo(p *problem.Problem, code, blanked string) string {
	imports, uses := importGo(func(_, name string) bool {
		imported := regexp.MustCompile(`["/]` + name + `(/v2)?"`)
		return strings.Contains(blanked, name+".") && !imported.MatchString(code)
	})
	code = strings.NewReplacer("func main(", "func _(", oldName(p)+"(", p.Function+"(").Replace(code)
	return "package main; " + imports + goPackage.ReplaceAllString(code, "") + uses
}
