package api

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A badField is one thing that Discord found wrong in a request's body.
type badField struct {
	path    []string // such as "3", "options", "0", "description"
	message string
}

// badFields flattens the tree of errors that Discord sends. The tree has the
// shape of the request's body, and "_errors" holds the messages about a field.
func badFields(tree json.RawMessage, path ...string) []badField {
	var branches map[string]json.RawMessage
	if err := json.Unmarshal(tree, &branches); err != nil {
		return nil // the answer's status and code still say what kind of failure it is
	}
	var found []badField
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		if key != "_errors" {
			found = append(found, badFields(branches[key], append(slices.Clone(path), key)...)...)
			continue
		}
		var problems []struct{ Message string }
		_ = json.Unmarshal(branches[key], &problems) // as above
		for _, problem := range problems {
			found = append(found, badField{path, problem.Message})
		}
	}
	return found
}

func (f badField) String() string {
	if len(f.path) == 0 {
		return f.message
	}
	return strings.Join(f.path, ".") + ": " + f.message
}

// nameCommand replaces the positions at the start of f's path with the names of what was registered
// there. For example, 3.options.0.options.1.description becomes "/puzzle add title: description".
func (f *badField) nameCommand(list []definition) {
	var names []string
	path := f.path
	for len(path) > 0 {
		i, err := strconv.ParseUint(path[0], 10, 16)
		if err != nil || int(i) >= len(list) {
			break
		}
		names = append(names, list[i].Name)
		list, path = list[i].Options, path[1:]
		if len(path) > 1 && path[0] == "options" {
			path = path[1:]
		}
	}
	if len(names) > 0 {
		*f = badField{[]string{"/" + strings.Join(names, " ")}, badField{path, f.message}.String()}
	}
}
