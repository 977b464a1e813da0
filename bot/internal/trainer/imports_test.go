package trainer

import (
	"go/build"
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	stepLine    = regexp.MustCompile("(?m)^\\| \\d+ \\| (`[^|]+) \\|")
	packageName = regexp.MustCompile(`\w+`)
)

// The order is the table under "The trainer" in docs/architecture.md.
func TestEachPackageImportsOnlyEarlierOnes(t *testing.T) {
	page, err := os.ReadFile("../../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	stepOf := map[string]int{}
	for i, line := range stepLine.FindAllStringSubmatch(string(page), -1) {
		for _, name := range packageName.FindAllString(line[1], -1) {
			stepOf[name] = i + 1
		}
	}

	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		name := entry.Name()
		if stepOf[name] == 0 {
			t.Errorf("the table lacks package %s", name)
		}
		pkg, err := build.ImportDir(name, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			sibling, isSibling := strings.CutPrefix(path, "predictbot/bot/internal/trainer/")
			if isSibling && stepOf[sibling] >= stepOf[name] {
				t.Errorf("%s imports %s, which is not on an earlier line", name, sibling)
			}
		}
	}
}
