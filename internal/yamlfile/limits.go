package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

func checkSize(name string, data []byte) diag.List {
	if len(data) > limits.FileBytes {
		return diag.Errorf(startOfFile(name), "the file is over the limit of %d MiB", limits.FileBytes>>20)
	}
	return nil
}

// checkDensity refuses a file with far too many values before the parser allocates for them. It estimates their
// number from the punctuation.
func checkDensity(name, text string) diag.List {
	pairs := strings.Count(text, ": ")
	// A comma between two pairs adds no value.
	commas := max(0, strings.Count(text, ",")-pairs)
	dashes := strings.Count(text, "- ") + strings.Count(text, "-\n")
	values := 2*pairs + commas + dashes + strings.Count(text, "[") + strings.Count(text, "?")
	if values > limits.Values {
		return diag.Errorf(startOfFile(name),
			"the file is over the limit of %s keys and values", diag.Thousands(limits.Values))
	}
	return nil
}

// mostExpandedBytes bounds the text of a file with its aliases written out.
const mostExpandedBytes = 2 * limits.FileBytes

// extent is how big a node would be with its aliases written out.
type extent struct{ values, bytes, depth int }

// checkExpansion measures the document without expanding it, so that every later walk is bounded.
// On the way it notes which anchors are used.
func (d *Document) checkExpansion() bool {
	_, ok := d.measure(d.root, 1, map[*yaml.Node]extent{})
	return ok
}

// measure returns the extent of a node that stands at a level of nesting, or reports the limit that it breaks.
// The map holds the extent of each anchored node that has been measured to its end.
func (d *Document) measure(node *yaml.Node, level int, anchored map[*yaml.Node]extent) (extent, bool) {
	refuse := func(format string, args ...any) (extent, bool) {
		d.problems.Typof(d.place(node), format, args...)
		return extent{}, false
	}
	size := extent{values: 1, bytes: len(node.Value)}
	if node.Kind == yaml.AliasNode {
		named, isMeasured := anchored[node.Alias]
		if !isMeasured {
			return refuse("the alias *%s stands inside the value it names; point it at an earlier value", node.Value)
		}
		size = named
		d.aliased[node.Alias] = true
	}
	if level+size.depth > limits.Nesting {
		return refuse("lists, mappings and aliases are nested over the limit of %d levels", limits.Nesting)
	}
	for _, child := range node.Content {
		inner, ok := d.measure(child, level+1, anchored)
		if !ok {
			return extent{}, false
		}
		size.values += inner.values
		size.bytes += inner.bytes
		size.depth = max(size.depth, inner.depth+1)
		if size.values > limits.Values || size.bytes > mostExpandedBytes {
			return refuse("with its aliases expanded, the file is over the limit of %s keys and values or %d MiB of text",
				diag.Thousands(limits.Values), mostExpandedBytes>>20)
		}
	}
	if node.Anchor != "" {
		anchored[node] = size
	}
	return size, true
}
