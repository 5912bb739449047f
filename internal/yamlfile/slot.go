package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// slot is a place for a value in its mapping or list.
type slot struct {
	owner  *yaml.Node
	format *spec.Field // the owner's
	field  *spec.Field
	key    string
	index  int // of the value in owner.Content; -1 if a mapping lacks the key
}

// open returns the slot at a path, making the mappings and lists that lead to it.
func (e *Editor) open(path []string) (slot, error) {
	node, field := e.root(), e.format
	var s slot
	if len(path) == 0 {
		return s, errors.New("an edit needs a path")
	}
	for depth, key := range path {
		if depth > 0 && s.field.IsScalar() {
			return s, fmt.Errorf("cannot change %s: there is no such key", strings.Join(path, "."))
		} else if depth > 0 {
			node, field = e.enter(s), s.field
		}
		s = slot{owner: node, format: field, key: key}
		if s.field = childField(field, key); s.field == nil || (node.Kind == yaml.SequenceNode) != (field.Kind == spec.List) || node.Kind == yaml.ScalarNode {
			return s, fmt.Errorf("cannot change %s: the file has something else there; mend it in the YAML", strings.Join(path, "."))
		}
		if field.Kind == spec.List {
			e.detach(node)
			var err error
			if s.index, err = strconv.Atoi(key); err != nil || s.index < 0 || s.index > len(node.Content) {
				return s, fmt.Errorf("cannot change %s: there is no such item", strings.Join(path, "."))
			}
			continue
		}
		e.pin(node, field, key)
		s.index = ownIndex(node, field, key)
		if inherited := lookup(node, field, key); s.index < 0 && inherited != nil {
			e.put(&s, clone(inherited))
		}
	}
	return s, nil
}

// first is the index of the slot's key, or of its value in a list.
func (s slot) first() int {
	if s.owner.Kind == yaml.MappingNode {
		return s.index - 1
	}
	return s.index
}

func (s slot) value() *yaml.Node {
	if s.index < 0 || s.index >= len(s.owner.Content) {
		return nil
	}
	return s.owner.Content[s.index]
}

// enter returns the mapping or list in a slot, in the plain shape that the reader takes it to mean.
func (e *Editor) enter(s slot) *yaml.Node {
	node := s.value()
	kind := map[bool]yaml.Kind{true: yaml.SequenceNode, false: yaml.MappingNode}[s.field.Kind == spec.List]
	switch {
	case node == nil || len(resolve(node).Content) == 0 && (resolve(node).Kind != yaml.ScalarNode || isLeftOut(s.field, resolve(node))):
		node = e.put(&s, &yaml.Node{Kind: kind})
	case node.Kind == yaml.AliasNode:
		e.put(&s, clone(node))
		return e.enter(s)
	case node.Kind != kind && kind == yaml.SequenceNode:
		node = e.put(&s, &yaml.Node{Kind: kind, Content: []*yaml.Node{clone(node)}})
	case node.Kind == yaml.SequenceNode && kind == yaml.MappingNode && len(node.Content) == 1:
		node = e.put(&s, clone(node.Content[0]))
	}
	if kind == yaml.SequenceNode && !s.field.Item.IsScalar() {
		node.Content = slices.DeleteFunc(node.Content, isEmpty)
	}
	return node
}

// put sets a slot's value, keeping the comments of the one it replaces.
func (e *Editor) put(s *slot, node *yaml.Node) *yaml.Node {
	e.reshaped = true
	switch old := s.value(); {
	case old != nil:
		walk(old, e.detach)
		keepItemComments(old, node)
		defer e.rehome(old.Content, s.owner, s.first(), true)
		node.HeadComment, node.FootComment = old.HeadComment, old.FootComment
		if s.owner.Kind == yaml.MappingNode && node.Kind != yaml.ScalarNode && node.Style != yaml.FlowStyle && old.LineComment != "" {
			s.owner.Content[s.index-1].LineComment = old.LineComment // a block's comment stands after its key
		} else {
			node.LineComment = old.LineComment
		}
		s.owner.Content[s.index] = node
	case s.owner.Kind == yaml.MappingNode:
		at := s.insertionPoint()
		s.owner.Content, s.index = slices.Insert(s.owner.Content, at, textNode(s.key), node), at+1
		if keys := s.owner.Content; at == 0 && len(keys) > 2 && s.owner == e.root() { // the file's opening comment stays on top
			keys[0].HeadComment, keys[2].HeadComment = keys[2].HeadComment, ""
		}
	default:
		s.owner.Content = append(s.owner.Content, node)
	}
	return node
}

// insertionPoint puts a new key after the last one that the format lists before it.
func (s slot) insertionPoint() int {
	content := s.owner.Content
	if s.format == nil || s.format.Kind != spec.Object {
		return len(content)
	}
	rank := func(key string) int { return slices.Index(s.format.Fields, s.format.Find(key)) }
	for at := len(content); at > 0; at -= 2 {
		if rank(content[at-2].Value) < rank(s.key) {
			return at
		}
	}
	return 0
}
