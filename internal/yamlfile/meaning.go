package yamlfile

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// meaning is what part of a file says, however it is typed: aliases and merges are written out, and a
// lone item is a list. Edits change the meaning; the splicer then makes the text agree with it.
type meaning struct {
	field *spec.Field
	kind  yaml.Kind

	// key is the value's key in a mapping, as it was typed. Its id is the same for every spelling of that key.
	key, id string

	// text is a scalar's value. It is empty if the value is left out.
	text string

	// items holds the entries of a mapping or a list.
	items []*meaning

	// node is where the value was typed. It is nil if the value is new.
	node *yaml.Node

	// movedComment is a comment that a new value brings with it, with a space before it.
	movedComment string

	// flow says that the value is written in brackets or braces.
	flow bool

	// hasComment says that a comment was typed above the key or at the end of its line.
	hasComment bool

	// changed says that an edit reached the value, or something in it.
	changed bool
}

// unknownField stands for a key that the format lacks, and for everything under it.
var unknownField = &spec.Field{}

func childField(field *spec.Field, key string) *spec.Field {
	if field.Kind == spec.Object {
		return cmp.Or(field.Find(key), unknownField)
	}
	return cmp.Or(field.Item, unknownField)
}

// newChild makes an empty value for a key of this mapping, or with no key for this list. It does not add it.
func (m *meaning) newChild(key string) *meaning {
	child := &meaning{field: childField(m.field, key), kind: yaml.ScalarNode, key: key}
	if m.field.Kind == spec.Dict {
		child.id = spec.FoldName(key)
	} else {
		child.id = cmp.Or(child.field.Key, key)
	}
	return child
}

// indexOf returns the index of the item with an id, or -1.
func (m *meaning) indexOf(id string) int {
	return slices.IndexFunc(m.items, func(item *meaning) bool { return item.id == id })
}

// rank returns the place that the format gives to one of this mapping's keys, or -1 if it gives none.
func (m *meaning) rank(item *meaning) int { return slices.Index(m.field.Fields, item.field) }

// walk visits the value and everything in it.
func (m *meaning) walk(visit func(*meaning)) {
	visit(m)
	for _, item := range m.items {
		item.walk(visit)
	}
}

func meaningOf(node *yaml.Node, field *spec.Field) *meaning {
	m := &meaning{field: field}
	m.read(node)
	return m
}

// read fills in the meaning of a node. It must take the node just as the reader does.
func (m *meaning) read(typed *yaml.Node) {
	node := resolve(typed)
	m.node = typed
	m.kind = node.Kind
	m.flow = isFlow(node)
	switch {
	case node.Kind == yaml.ScalarNode && isLeftOut(m.field, node):
		// The text stays empty.
	case m.field.Kind == spec.List && node.Kind != yaml.SequenceNode:
		// A lone item is a list of one.
		m.kind = yaml.SequenceNode
		m.flow = m.field.Item.IsScalar()
		m.readChild("", node)
	case m.field.Kind == spec.Object && isListOfOne(node):
		m.read(node.Content[0])
		m.node = typed
	case m.field.IsPart && node.Kind == yaml.ScalarNode:
		m.kind = yaml.MappingNode
		m.flow = true
		m.readChild(m.field.Fields[0].Key, node)
	case node.Kind == yaml.ScalarNode:
		m.text = strings.TrimSpace(node.Value)
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			if !isStrayDash(m.field, item) {
				m.readChild("", item)
			}
		}
	default:
		m.readMapping(node)
	}
}

// readChild adds the meaning of a node as the last item, and returns it.
func (m *meaning) readChild(key string, node *yaml.Node) *meaning {
	child := m.newChild(key)
	child.read(node)
	m.items = append(m.items, child)
	return child
}

func (m *meaning) readMapping(node *yaml.Node) {
	var merged []*meaning
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		if isMergeKey(key) {
			for _, from := range mergeSources(value) {
				merged = append(merged, meaningOf(resolve(from), m.field).items...)
			}
			continue
		}
		item := m.readChild(resolve(key).Value, value)
		item.hasComment = key.HeadComment != "" || key.LineComment != "" || value.LineComment != ""
	}
	if merged != nil {
		m.items = firstOfEachKey(append(m.items, merged...))
	}
}

// firstOfEachKey keeps the first value of each key, which is the one that counts.
func firstOfEachKey(items []*meaning) []*meaning {
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item *meaning) bool {
		repeated := seen[item.id]
		seen[item.id] = true
		return repeated
	})
}

// stated returns a new slice of the items, without the keys that are left out.
func (m *meaning) stated() []*meaning {
	items := slices.Clone(m.items)
	if m.field.Kind == spec.Object && m.kind == yaml.MappingNode {
		return slices.DeleteFunc(items, (*meaning).isBlank)
	}
	return items
}

// isBlank reports whether the value says nothing.
func (m *meaning) isBlank() bool {
	if m.field.IsInherited && m.kind == yaml.SequenceNode {
		return false
	}
	return m.text == "" && (len(m.items) == 0 || len(m.stated()) == 0)
}

// equals reports whether two values say the same. It ignores the order of keys, and how the format's own keys are
// spelt. The spelling of a name that the user chose does count.
func (m *meaning) equals(other *meaning) bool {
	if m.text != other.text {
		return false
	}
	ours := m.stated()
	theirs := other.stated()
	if len(ours) > 0 && m.kind != other.kind {
		return false
	}
	if m.kind == yaml.MappingNode {
		byID := func(a, b *meaning) int { return strings.Compare(a.id, b.id) }
		slices.SortStableFunc(ours, byID)
		slices.SortStableFunc(theirs, byID)
	}
	return slices.EqualFunc(ours, theirs, m.areSameEntry)
}

// areSameEntry reports whether two entries of this mapping or list have the same key and the same value.
func (m *meaning) areSameEntry(a, b *meaning) bool {
	if m.field.Kind == spec.Dict && a.key != b.key {
		return false
	}
	return a.id == b.id && a.equals(b)
}

// clone copies a value as one that was never typed.
func (m *meaning) clone() *meaning {
	copied := *m
	copied.node = nil
	copied.items = make([]*meaning, len(m.items))
	for i, item := range m.items {
		copied.items[i] = item.clone()
	}
	return &copied
}
