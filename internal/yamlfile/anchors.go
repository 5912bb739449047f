package yamlfile

import (
	"slices"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

func leftOut() *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: "~"} }

// ownIndex finds a key's value among a mapping's own entries, or returns -1.
func ownIndex(mapping *yaml.Node, field *spec.Field, key string) int {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		typed := resolve(mapping.Content[i]).Value
		if field.Kind == spec.Dict && spec.FoldName(typed) == spec.FoldName(key) ||
			field.Kind == spec.Object && field.Find(typed) != nil && field.Find(typed) == field.Find(key) {
			return i + 1
		}
	}
	return -1
}

func sourcesOf(mapping *yaml.Node) []*yaml.Node {
	var sources []*yaml.Node
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if isMergeKey(mapping.Content[i]) {
			sources = append(sources, mergeSources(mapping.Content[i+1])...)
		}
	}
	return sources
}

// lookup finds a key's value in a mapping or in those it merges in.
func lookup(mapping *yaml.Node, field *spec.Field, key string) *yaml.Node {
	if i := ownIndex(mapping, field, key); i >= 0 {
		return mapping.Content[i]
	}
	for _, source := range sourcesOf(mapping) {
		if value := lookup(source, field, key); value != nil {
			return value
		}
	}
	return nil
}

// clone copies a value without its anchors and comments. Aliases inside it stay aliases.
func clone(node *yaml.Node) *yaml.Node {
	node = resolve(node)
	copied := &yaml.Node{Kind: node.Kind, Style: node.Style, Tag: node.Tag, Value: node.Value}
	for _, child := range node.Content {
		if child.Kind == yaml.AliasNode {
			copied.Content = append(copied.Content, &yaml.Node{Kind: child.Kind, Value: child.Value, Alias: child.Alias})
		} else {
			copied.Content = append(copied.Content, clone(child))
		}
	}
	return copied
}

// pin is called before a key of a mapping changes. Each mapping that merges it in is given the old value,
// and each plain alias of it becomes a copy.
func (e *Editor) pin(mapping *yaml.Node, field *spec.Field, key string) {
	if !e.aliased[mapping] {
		return
	}
	merging := map[*yaml.Node]bool{}
	walk(e.root(), func(user *yaml.Node) {
		if !slices.Contains(sourcesOf(user), mapping) {
			return
		}
		for i := 0; i < len(user.Content); i += 2 {
			if isMergeKey(user.Content[i]) {
				walk(user.Content[i+1], func(alias *yaml.Node) { merging[alias] = true })
			}
		}
		if ownIndex(user, field, key) < 0 {
			old := leftOut()
			if inherited := lookup(user, field, key); inherited != nil {
				old = clone(inherited)
			}
			e.put(&slot{owner: user, format: field, key: key, index: -1}, old)
		}
	})
	e.expand(mapping, merging)
}

// detach replaces every alias of a node with a copy, so that the node can change or go.
func (e *Editor) detach(node *yaml.Node) {
	if e.aliased[node] {
		e.expand(node, nil)
		node.Anchor, e.aliased[node] = "", false
	}
}

func (e *Editor) expand(anchor *yaml.Node, spared map[*yaml.Node]bool) {
	walk(e.root(), func(alias *yaml.Node) {
		if alias.Kind == yaml.AliasNode && alias.Alias == anchor && !spared[alias] {
			copied := clone(anchor)
			copied.HeadComment, copied.FootComment = alias.HeadComment, alias.FootComment
			if alias.LineComment != "" {
				copied.LineComment, copied.Style = alias.LineComment, copied.Style|flowIfNested(copied)
			}
			*alias, e.reshaped = *copied, true
		}
	})
}

func flowIfNested(node *yaml.Node) yaml.Style {
	if node.Kind == yaml.ScalarNode {
		return 0
	}
	return yaml.FlowStyle
}
