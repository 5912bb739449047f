package yamlfile

import (
	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

var entryName = &spec.Field{Kind: spec.Text, Max: limits.NameLength}

type entry struct{ key, value *yaml.Node }

func isMergeKey(key *yaml.Node) bool { return key.Value == "<<" && isPlain(key) }

// mergeSources returns the mappings or aliases that a << key brings in, strongest first.
func mergeSources(value *yaml.Node) []*yaml.Node {
	if resolve(value).Kind == yaml.SequenceNode {
		return resolve(value).Content
	}
	return []*yaml.Node{value}
}

// entries lists a mapping's own entries and then those it merges in, reporting repeated keys.
func (r *reader) entries(owner *spec.Value, node *yaml.Node, identity func(string) string) []entry {
	entries := make([]entry, 0, len(node.Content)/2)
	seen := make(map[string]*yaml.Node, len(node.Content)/2)
	var sources []*yaml.Node
	for i := 0; i < len(node.Content); i += 2 {
		key, value := resolve(node.Content[i]), node.Content[i+1]
		if key.Kind != yaml.ScalarNode {
			r.problems.Errorf(diag.Place{Pos: r.pos(key)}, "a key must be plain text; put a name that holds [ ] or { } in quotes")
			continue
		}
		if isMergeKey(key) {
			sources = append(sources, mergeSources(value)...)
			continue
		}
		id := identity(key.Value)
		if first := seen[id]; first != nil {
			r.problems.Errorf(diag.Place{Pos: r.pos(key), Path: owner.At(id).Path},
				"%s is repeated; it is already on line %d, so remove or rename one", diag.Quote(key.Value), first.Line)
			continue
		}
		seen[id] = key
		entries = append(entries, entry{key, value})
	}
	for _, source := range sources {
		if source = resolve(source); source.Kind != yaml.MappingNode {
			r.problems.Errorf(diag.Place{Pos: r.pos(source)}, "<< merges in keys; give it an alias such as *cruiser")
			continue
		}
		for _, e := range r.entries(owner, source, identity) {
			if id := identity(e.key.Value); seen[id] == nil {
				seen[id] = e.key
				entries = append(entries, e)
			}
		}
	}
	return entries
}
