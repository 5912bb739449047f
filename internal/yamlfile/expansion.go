package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// checkDensity refuses, before the parser allocates for them, files with far too many values.
func (d *Document) checkDensity(text string) bool {
	pairs := strings.Count(text, ": ") // between which a comma adds nothing
	values := 2*pairs + max(0, strings.Count(text, ",")-pairs) + strings.Count(text, "- ") +
		strings.Count(text, "[") + strings.Count(text, "-\n") + strings.Count(text, "?")
	if values > limits.Values {
		d.problems = diag.Errorf(diag.Pos{File: d.name, Line: 1, Column: 1},
			"the file is over the limit of %s keys and values", diag.Thousands(limits.Values))
	}
	return values <= limits.Values
}

// extent is how big a node would be with its aliases written out.
type extent struct{ values, bytes, depth int }

// checkExpansion measures the document without expanding it, so that every later walk is bounded.
func (d *Document) checkExpansion() bool {
	_, ok := d.measure(d.root(), 1, map[*yaml.Node]extent{})
	return ok
}

func (d *Document) measure(node *yaml.Node, level int, anchors map[*yaml.Node]extent) (extent, bool) {
	refuse := func(format string, args ...any) (extent, bool) {
		d.problems.Errorf(diag.Place{Pos: d.pos(node)}, format, args...)
		return extent{}, false
	}
	size := extent{values: 1, bytes: len(node.Value)}
	if node.Kind == yaml.AliasNode {
		var finished bool
		if size, finished = anchors[node.Alias]; !finished {
			return refuse("the alias *%s stands inside the value it names; point it at an earlier value", node.Value)
		}
		d.aliased[node.Alias] = true
	}
	if level+size.depth > limits.Nesting {
		return refuse("lists, mappings and aliases are nested over the limit of %d levels", limits.Nesting)
	}
	for _, child := range node.Content {
		inner, ok := d.measure(child, level+1, anchors)
		if !ok {
			return extent{}, false
		}
		size = extent{size.values + inner.values, size.bytes + inner.bytes, max(size.depth, inner.depth+1)}
		if size.values > limits.Values || size.bytes > 2*limits.FileBytes {
			return refuse("with its aliases expanded, the file is over the limit of %s keys and values or %d MiB of text",
				diag.Thousands(limits.Values), 2*limits.FileBytes>>20)
		}
	}
	if node.Anchor != "" {
		anchors[node] = size
	}
	return size, true
}
