package yamlfile

import (
	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// entry is one key of a mapping, with its value.
type entry struct{ key, value *yaml.Node }

// isMergeKey reports whether a key is <<, which brings in the keys of other mappings.
func isMergeKey(key *yaml.Node) bool { return key.Value == "<<" && isPlain(key) }

// mergeSources returns the mappings or aliases that a << key brings in, strongest first.
func mergeSources(value *yaml.Node) []*yaml.Node {
	if list := resolve(value); list.Kind == yaml.SequenceNode {
		return list.Content
	}
	return []*yaml.Node{value}
}

// entries lists a mapping's own entries and then those that it merges in, and reports repeated keys.
// Two keys are the same if identify gives the same for both.
func (r *reader) entries(owner *spec.Value, mapping *yaml.Node, identify func(key string) string) []entry {
	entries := make([]entry, 0, len(mapping.Content)/2)
	seen := make(map[string]*yaml.Node, len(mapping.Content)/2)
	var sources []*yaml.Node
	for i := 0; i < len(mapping.Content); i += 2 {
		key := resolve(mapping.Content[i])
		value := mapping.Content[i+1]
		if key.Kind != yaml.ScalarNode {
			r.problems.Typof(r.document.place(key), "a key must be plain text; put a name that holds [ ] or { } in quotes")
			continue
		}
		if isMergeKey(key) {
			sources = append(sources, mergeSources(value)...)
			continue
		}
		id := identify(key.Value)
		if first := seen[id]; first != nil {
			r.problems.Typof(diag.Place{Pos: r.document.pos(key), Path: owner.At(id).Path},
				"%s is repeated; it is already on line %d, so remove or rename one", diag.Quote(key.Value), first.Line)
			continue
		}
		seen[id] = key
		entries = append(entries, entry{key, value})
	}
	for _, source := range sources {
		merged := resolve(source)
		if merged.Kind != yaml.MappingNode {
			r.problems.Typof(r.document.place(merged), "<< merges in keys; give it an alias such as *cruiser")
			continue
		}
		for _, e := range r.entries(owner, merged, identify) {
			if id := identify(e.key.Value); seen[id] == nil {
				seen[id] = e.key
				entries = append(entries, e)
			}
		}
	}
	return entries
}
