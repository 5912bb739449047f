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

// Editor changes values in a file and keeps the rest: comments, order, anchors and keys that it knows
// nothing of. A path is keys, names and list indexes, as in a spec.Value's Place. An edit changes only what
// its path names; whatever shared that value through an anchor keeps the old one.
type Editor struct {
	*Document
	format *spec.Field
	source source

	splices  map[*yaml.Node]string // the old text of plain scalars that changed in place
	reshaped bool                  // more than that changed, so the file must be encoded anew
}

// Edit opens a file for editing.
func Edit(name string, data []byte, format *spec.Field) (*Editor, error) {
	document, problems := Parse(name, data)
	if document == nil {
		return nil, problems
	} else if len(document.problems) > 0 { // writing back would drop a second document
		return nil, document.problems
	}
	e := &Editor{Document: document, format: format, splices: map[*yaml.Node]string{}}
	var err error
	e.source, err = document.remember(data)
	return e, err
}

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
	return len(content)
}

// Set puts a value at a path: Pairs, a slice, or a scalar as typed.
func (e *Editor) Set(path []string, value any) error {
	s, err := e.open(path)
	if err != nil {
		return err
	}
	depth := len(path)
	if s.owner.Kind == yaml.SequenceNode {
		depth += 2
	}
	node, old := build(s.field, value, depth), s.value()
	if old == nil || old.Kind != yaml.ScalarNode || old.Style != 0 || old.Anchor != "" || old.Value == "" || old.Line == 0 || node.Kind != yaml.ScalarNode || node.Tag != "" {
		e.put(&s, node)
		return nil
	}
	if _, changed := e.splices[old]; !changed {
		e.splices[old] = old.Value
	}
	old.Value, old.Tag = node.Value, ""
	return nil
}

// Delete removes the value at a path, if there is one. Comments above and below it stay.
func (e *Editor) Delete(path []string) error {
	s, err := e.open(path)
	if err != nil || s.value() == nil {
		return err
	}
	e.reshaped = true
	first := s.index
	if s.owner.Kind == yaml.MappingNode {
		first--
	}
	removed := slices.Clone(s.owner.Content[first : s.index+1])
	walk(s.value(), e.detach)
	s.owner.Content = slices.Delete(s.owner.Content, first, s.index+1)
	e.rehome(removed, s.owner, first)
	if s.owner.Kind == yaml.MappingNode && lookup(s.owner, s.format, s.key) != nil {
		s.index = -1
		e.put(&s, leftOut()) // or the merged value would show through
	}
	return nil
}

// Copy puts a copy of a list's item after it, or of a mapping's entry under a new name.
func (e *Editor) Copy(path []string, name string) error {
	s, err := e.open(path)
	if err != nil || s.value() == nil {
		return err
	}
	added := []*yaml.Node{clone(s.value())}
	if s.owner.Kind == yaml.MappingNode {
		added = slices.Insert(added, 0, textNode(name))
	}
	s.owner.Content, e.reshaped = slices.Insert(s.owner.Content, s.index+1, added...), true
	return nil
}

// Move moves a list's item to another index.
func (e *Editor) Move(path []string, to int) error {
	s, err := e.open(path)
	item := s.value()
	if err != nil || item == nil || s.owner.Kind != yaml.SequenceNode || to < 0 || to >= len(s.owner.Content) {
		return err
	}
	walk(s.owner, e.detach) // an alias may not come before its anchor
	s.owner.Content, e.reshaped = slices.Insert(slices.Delete(s.owner.Content, s.index, s.index+1), to, item), true
	return nil
}

// Rename changes the key of a mapping's entry.
func (e *Editor) Rename(path []string, name string) error {
	s, err := e.open(path)
	if err != nil || s.value() == nil || s.owner.Kind != yaml.MappingNode {
		return err
	}
	key, renamed := s.owner.Content[s.index-1], textNode(name)
	key.Value, key.Tag, key.Style, e.reshaped = renamed.Value, renamed.Tag, renamed.Style, true
	return nil
}
