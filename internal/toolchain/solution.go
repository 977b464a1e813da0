package toolchain

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
)

const maxSolution = 100 << 10

// A solution is the user's file.
type solution struct {
	name     string
	language problem.Language
	code     string
}

func readSolution(path string) (solution, error) {
	s := solution{name: filepath.Base(path)}
	languages := problem.Languages()
	i := slices.IndexFunc(languages, func(l problem.Language) bool { return strings.EqualFold("."+l.Extension, filepath.Ext(path)) })
	if i < 0 {
		return s, fmt.Errorf("%s: the name must end in .py, .js, .java, .cpp or .go, which tells the language", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return s, err
	}
	defer file.Close()
	code, err := io.ReadAll(io.LimitReader(text.Decode(file), maxSolution+1))
	if err == nil && len(code) > maxSolution {
		err = fmt.Errorf("%s is over 100 KiB; give the solution alone", path)
	}
	s.language, s.code = languages[i], strings.ReplaceAll(string(code), "\r\n", "\n")
	return s, err
}

// problem returns the problem whose function the solution defines.
func (s solution) problem() (*problem.Problem, error) {
	var found *problem.Problem
	var names []string
	for _, p := range problem.All() {
		names = append(names, p.Function)
		defined := regexp.MustCompile(`(?m)^(?:[^#/\n]*\W)?(?i:` + p.Function[:1] + `)` + p.Function[1:] + `\s*[(=]`)
		if !defined.MatchString(s.code) {
			continue
		}
		if found != nil {
			return nil, fmt.Errorf("%s has both %s and %s; keep one problem to a file", s.name, found.Function, p.Function)
		}
		found = p
	}
	if found == nil {
		return nil, fmt.Errorf("%s has none of the functions %s", s.name, strings.Join(names, ", "))
	}
	return found, nil
}
