package yamlfile

import (
	"slices"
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

// Clear empties a value. A key with a comment keeps its place, ready for a new value.
func (e *Editor) Clear(path []string) error {
	s, err := e.open(path)
	if err != nil {
		return err
	}
	if old := s.value(); old == nil || s.format.Kind != spec.Object || !s.field.IsScalar() ||
		old.LineComment+s.owner.Content[s.first()].LineComment+strings.TrimPrefix(s.owner.Content[s.first()].HeadComment, blankLine) == "" {
		return e.Delete(path)
	}
	e.put(&s, leftOut())
	return nil
}

// Delete removes the value at a path, if there is one. Its comments stay, except those at the ends of
// the lines of a list item or a named entry, which are about the thing that has gone.
func (e *Editor) Delete(path []string) error {
	s, err := e.open(path)
	if err != nil || s.value() == nil {
		return err
	}
	e.reshaped = true
	removed := slices.Clone(s.owner.Content[s.first() : s.index+1])
	walk(s.value(), e.detach)
	s.owner.Content = slices.Delete(s.owner.Content, s.first(), s.index+1)
	e.rehome(removed, s.owner, s.first(), s.format.Kind == spec.Object)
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
	if err != nil {
		return err
	}
	item := s.value()
	if item == nil || s.owner.Kind != yaml.SequenceNode || to < 0 || to >= len(s.owner.Content) {
		return nil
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
