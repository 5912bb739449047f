package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"

	"fleetsheet/internal/spec"
)

// Editor changes values in a file, and leaves every other byte as it was typed. A path is keys, names and
// list indexes, as in a spec.Value's Place. An edit changes only what its path names; whatever shared that
// value through an anchor keeps the old one.
type Editor struct {
	document *Document
	data     []byte
	// root is what the file is to mean. Edits change it, and Bytes then makes the text agree.
	root *meaning

	// deleted holds the values of the list items and named entries that were deleted.
	deleted map[*yaml.Node]bool
}

// Edit opens a file for editing.
func Edit(name string, data []byte, format *spec.Field) (*Editor, error) {
	document, problems := Parse(name, data)
	if document == nil {
		return nil, problems
	}
	if len(document.problems) > 0 {
		return nil, document.problems
	}
	if document.root.Kind == yaml.ScalarNode {
		return nil, errors.New("the file has no keys to change; mend it in the YAML")
	}
	if key := firstNonScalarKey(document.root); key != nil {
		fault := fmt.Sprintf("line %d has a list or a set of keys where one key should be", key.Line)
		return nil, diag.Wordf("%s; mend it in the YAML", diag.Either(fault, "the file has a mistake in its typing"))
	}
	root := meaningOf(document.root, format)
	return &Editor{document: document, data: data, root: root, deleted: map[*yaml.Node]bool{}}, nil
}

// firstNonScalarKey finds a key such as the {a: b} of {a: b}: c, which YAML allows and an edit could not keep.
func firstNonScalarKey(node *yaml.Node) *yaml.Node {
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0
		if isKey && (child.Kind == yaml.MappingNode || child.Kind == yaml.SequenceNode) {
			return child
		}
		if key := firstNonScalarKey(child); key != nil {
			return key
		}
	}
	return nil
}

// Set puts a value at a path: Pairs, a slice, or a scalar as typed.
func (e *Editor) Set(path []string, value any) error {
	s, err := e.find(path, addMissing)
	if err != nil {
		return err
	}
	level := len(path)
	if s.owner.kind == yaml.SequenceNode {
		level = levelOfItem(s)
	}
	s.value.assign(value, level)
	return nil
}

// levelOfItem returns the depth at which a list's item is to be written, since anything deeper than deepestBlock goes
// on one line, in braces. An item does, unless it can hold a list of lists or the item before it is a block.
func levelOfItem(s slot) int {
	holdsListOfLists := slices.ContainsFunc(s.value.field.Fields, func(f *spec.Field) bool {
		return f.Item != nil && f.Item.Kind == spec.List
	})
	followsBlock := s.index > 0 && !s.owner.items[s.index-1].flow
	if holdsListOfLists || followsBlock {
		return deepestBlock
	}
	return deepestBlock + 1
}

// Clear empties a value. A key with a comment keeps its place, ready for a new value.
func (e *Editor) Clear(path []string) error {
	s, err := e.find(path, stopAtMissing)
	if err != nil || s.value == nil {
		return err
	}
	if s.value.hasComment && s.owner.field.Kind == spec.Object && s.value.field.IsScalar() {
		return e.Set(path, "")
	}
	return e.Delete(path)
}

// Delete removes the value at a path, if there is one. Its comments stay, except those at the ends of
// the lines of a list item or a named entry, which are about the thing that has gone.
func (e *Editor) Delete(path []string) error {
	s, err := e.find(path, stopAtMissing)
	if err != nil || s.value == nil {
		return err
	}
	// The last key is only emptied, since an empty file could not be opened again.
	if s.owner == e.root && len(e.root.items) == 1 {
		return e.Set(path, "")
	}
	if s.owner.field.Kind != spec.Object {
		e.deleted[s.value.node] = true
	}
	s.owner.items = slices.Delete(s.owner.items, s.index, s.index+1)
	return nil
}

// Copy puts a copy of a list's item after it, or of a mapping's entry under a new name.
func (e *Editor) Copy(path []string, name string) error {
	s, err := e.find(path, stopAtMissing)
	if err != nil || s.value == nil {
		return err
	}
	copied := s.value.clone()
	copied.key = name
	copied.id = s.owner.newChild(name).id
	s.owner.items = slices.Insert(s.owner.items, s.index+1, copied)
	return nil
}

// Move moves a list's item to another index. It does nothing if the list has no such index.
func (e *Editor) Move(path []string, to int) error {
	s, err := e.find(path, stopAtMissing)
	if err != nil || s.value == nil {
		return err
	}
	if s.owner.kind == yaml.SequenceNode && to >= 0 && to < len(s.owner.items) {
		others := slices.Delete(s.owner.items, s.index, s.index+1)
		s.owner.items = slices.Insert(others, to, s.value)
	}
	return nil
}

// Rename changes the key of a mapping's entry.
func (e *Editor) Rename(path []string, name string) error {
	s, err := e.find(path, stopAtMissing)
	if err != nil || s.value == nil {
		return err
	}
	if s.owner.kind == yaml.MappingNode {
		s.value.key = name
		s.value.id = s.owner.newChild(name).id
	}
	return nil
}

var errUnsafe = errors.New("nothing was changed, because the file is typed in a way that would make this change " +
	"alter something else; make it in the YAML")

// Bytes returns the edited file, once it has been read back and says what was meant and no more.
// The Editor cannot be used after this.
func (e *Editor) Bytes() ([]byte, error) {
	if !e.root.changed {
		return e.data, nil
	}
	name := e.document.name
	leavingComments := e.moveComments()
	text := splice(e.document, e.root, e.deleted, leavingComments)
	data, err := EncodeLike(e.data, droppedByteOrderMark(e.data, e.document.text)+text)
	if err != nil {
		return nil, err
	}
	if problems := checkSize(name, data); problems != nil {
		return nil, problems
	}

	e.forgetNodes()
	readBack, _ := Parse(name, data)
	if readBack == nil || len(readBack.problems) > 0 || firstNonScalarKey(readBack.root) != nil {
		return nil, errUnsafe
	}
	if !meaningOf(readBack.root, e.root.field).equals(e.root) {
		return nil, errUnsafe
	}
	return data, nil
}

// forgetNodes lets go of the old file's nodes, so that a large file is not held twice while it is read back.
func (e *Editor) forgetNodes() {
	e.document = nil
	e.deleted = nil
	e.root.walk(func(m *meaning) { m.node = nil })
}

// slot is a place for a value in its mapping or list.
type slot struct {
	owner *meaning
	index int

	// value is nil if nothing is there.
	value *meaning
}

// ifMissing says what find does about a part of the path that the file lacks.
type ifMissing int

const (
	stopAtMissing ifMissing = iota
	addMissing
)

// find returns the slot at a path, and marks each mapping and list on the way as changed.
func (e *Editor) find(path []string, missing ifMissing) (slot, error) {
	if len(path) == 0 {
		return slot{}, errors.New("an edit needs a path")
	}
	s := slot{value: e.root}
	for level, key := range path {
		var err error
		s, err = s.value.slotFor(key, level, missing)
		if err != nil {
			return slot{}, diag.Wordf("cannot change %s: %v", diag.Either(strings.Join(path, "."), "that"), err)
		}
		if s.value == nil {
			break
		}
	}
	return s, nil
}

// slotFor takes one step of a path, into a mapping or list that stands at a level of the file.
func (m *meaning) slotFor(key string, level int, missing ifMissing) (slot, error) {
	kind := yaml.MappingNode
	if m.field.Kind == spec.List {
		kind = yaml.SequenceNode
	}
	child := m.newChild(key)
	switch {
	case child.field == unknownField:
		return slot{}, errors.New("there is no such key")
	case m.kind != kind && !m.isBlank():
		return slot{}, errors.New("the file has something else there; mend it in the YAML")
	case len(m.items) == 0 && missing == stopAtMissing:
		return slot{}, nil
	}
	m.become(kind, level)

	var index int
	if kind == yaml.SequenceNode {
		// The index just past the end names an item that is yet to be added.
		var err error
		index, err = strconv.Atoi(key)
		if err != nil || index < 0 || index > len(m.items) {
			return slot{}, errors.New("there is no such item")
		}
		child = m.newChild("")
	} else {
		index = m.indexOf(child.id)
	}
	if index >= 0 && index < len(m.items) {
		return slot{owner: m, index: index, value: m.items[index]}, nil
	}
	if missing == stopAtMissing {
		return slot{}, nil
	}
	index = m.indexForNew(child)
	m.items = slices.Insert(m.items, index, child)
	return slot{owner: m, index: index, value: child}, nil
}

// indexForNew says where a new item goes: at the end, or in the format's order if the mapping is itself new.
func (m *meaning) indexForNew(added *meaning) int {
	if m.node == nil {
		for i, item := range m.items {
			if m.rank(item) > m.rank(added) {
				return i
			}
		}
	}
	return len(m.items)
}
