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

// Editor changes values in a file, and leaves every other byte as it was typed. A path is keys, names and
// list indexes, as in a spec.Value's Place. An edit changes only what its path names; whatever shared that
// value through an anchor keeps the old one.
type Editor struct {
	document *Document
	data     []byte
	root     *meaning
	gone     map[*yaml.Node]bool // items and named entries that were deleted
}

// Edit opens a file for editing.
func Edit(name string, data []byte, format *spec.Field) (*Editor, error) {
	document, problems := Parse(name, data)
	if document == nil {
		return nil, problems
	} else if len(document.problems) > 0 {
		return nil, document.problems
	} else if document.root().Kind == yaml.ScalarNode {
		return nil, errors.New("the file has no keys to change; mend it in the YAML")
	}
	return &Editor{document: document, data: data, root: meaningOf(document.root(), format), gone: map[*yaml.Node]bool{}}, nil
}

// slot is a place for a value in its mapping or list.
type slot struct {
	owner *meaning
	index int
	value *meaning // nil if nothing is there
}

// find returns the slot at a path. With create, it makes what is missing there and on the way.
func (e *Editor) find(path []string, create bool) (slot, error) {
	refuse := func(why string) (slot, error) {
		return slot{}, fmt.Errorf("cannot change %s: %s", strings.Join(path, "."), why)
	}
	if len(path) == 0 {
		return slot{}, errors.New("an edit needs a path")
	}
	s := slot{value: e.root}
	for level, key := range path {
		owner, kind := s.value, yaml.MappingNode
		if owner.field.Kind == spec.List {
			kind = yaml.SequenceNode
		}
		added := owner.child(key)
		switch {
		case added.field == unknownField:
			return refuse("there is no such key")
		case owner.kind != kind && !owner.isBlank():
			return refuse("the file has something else there; mend it in the YAML")
		case len(owner.items) == 0 && !create:
			return slot{}, nil
		}
		owner.become(kind, level)
		s = slot{owner: owner, index: len(owner.items)}
		if kind == yaml.SequenceNode {
			var err error
			if s.index, err = strconv.Atoi(key); err != nil || s.index < 0 || s.index > len(owner.items) {
				return refuse("there is no such item")
			}
			added = owner.child("")
		} else if i := owner.indexOf(added.id); i >= 0 {
			s.index = i
		}
		if s.index == len(owner.items) && !create {
			return s, nil
		} else if s.index == len(owner.items) {
			s.index = owner.placeFor(added)
			owner.items = slices.Insert(owner.items, s.index, added)
		}
		s.value = owner.items[s.index]
	}
	return s, nil
}

// placeFor says where a new item goes. A mapping that was never typed keeps the format's order.
func (m *meaning) placeFor(added *meaning) int {
	rank := func(item *meaning) int { return slices.Index(m.field.Fields, item.field) }
	if later := slices.IndexFunc(m.items, func(item *meaning) bool { return rank(item) > rank(added) }); later >= 0 && m.node == nil {
		return later
	}
	return len(m.items)
}

// Set puts a value at a path: Pairs, a slice, or a scalar as typed.
func (e *Editor) Set(path []string, value any) error {
	s, err := e.find(path, true)
	if err != nil {
		return err
	}
	level := len(path)
	if s.owner.kind == yaml.SequenceNode {
		level = deepestBlock + 1
		holdsGrid := slices.ContainsFunc(s.value.field.Fields, func(f *spec.Field) bool { return f.Item != nil && f.Item.Kind == spec.List })
		if holdsGrid || s.index > 0 && !s.owner.items[s.index-1].flow { // too long for a line, or in the style of its neighbour
			level = deepestBlock
		}
	}
	s.value.assign(value, level)
	return nil
}

// Clear empties a value. A key with a comment keeps its place, ready for a new value.
func (e *Editor) Clear(path []string) error {
	s, err := e.find(path, false)
	if err != nil || s.value == nil {
		return err
	} else if s.value.commented && s.owner.field.Kind == spec.Object && s.value.field.IsScalar() {
		return e.Set(path, "")
	}
	return e.Delete(path)
}

// Delete removes the value at a path, if there is one. Its comments stay, except those at the ends of
// the lines of a list item or a named entry, which are about the thing that has gone.
func (e *Editor) Delete(path []string) error {
	s, err := e.find(path, false)
	if err != nil || s.value == nil {
		return err
	} else if s.owner == e.root && len(e.root.items) == 1 { // an empty file could not be opened again
		return e.Set(path, "")
	}
	e.gone[s.value.node] = s.owner.field.Kind != spec.Object
	s.owner.items = slices.Delete(s.owner.items, s.index, s.index+1)
	return nil
}

// Copy puts a copy of a list's item after it, or of a mapping's entry under a new name.
func (e *Editor) Copy(path []string, name string) error {
	s, err := e.find(path, false)
	if err != nil || s.value == nil {
		return err
	}
	copied := s.value.clone()
	copied.key, copied.id = name, s.owner.child(name).id
	s.owner.items = slices.Insert(s.owner.items, s.index+1, copied)
	return nil
}

// Move moves a list's item to another index.
func (e *Editor) Move(path []string, to int) error {
	s, err := e.find(path, false)
	if err == nil && s.value != nil && s.owner.kind == yaml.SequenceNode && to >= 0 && to < len(s.owner.items) {
		s.owner.items = slices.Insert(slices.Delete(s.owner.items, s.index, s.index+1), to, s.value)
	}
	return err
}

// Rename changes the key of a mapping's entry.
func (e *Editor) Rename(path []string, name string) error {
	s, err := e.find(path, false)
	if err == nil && s.value != nil && s.owner.kind == yaml.MappingNode {
		s.value.key, s.value.id = name, s.owner.child(name).id
	}
	return err
}

var errUnsafe = errors.New("nothing was changed, because the file is typed in a way that would make this change alter something else; make it in the YAML")

// Bytes returns the edited file, once it has been read back and says what was meant and no more.
// It is the last call.
func (e *Editor) Bytes() ([]byte, error) {
	if !e.root.changed {
		return e.data, nil
	}
	text := markOf(e.data, e.document.text) + splice(e.document, e.root, e.gone, e.moveComments())
	data, err := EncodeLike(e.data, text)
	if err != nil {
		return nil, err
	}
	if problems := checkSize(e.document.name, data); problems != nil {
		return nil, problems
	}
	name := e.document.name
	e.document, e.gone = nil, nil // a large file's nodes need not be held twice
	e.root.forgetNodes()
	back, _ := Parse(name, data)
	if back == nil || len(back.problems) > 0 || !meaningOf(back.root(), e.root.field).equals(e.root) {
		return nil, errUnsafe
	}
	return data, nil
}
