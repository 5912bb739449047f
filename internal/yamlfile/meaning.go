package yamlfile

import (
	"cmp"
	"fmt"
	"reflect"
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
	key   string // as typed, in a mapping
	id    string // the same for every spelling of the key
	text  string // of a scalar; empty if it is left out
	items []*meaning

	flow      bool       // written in brackets
	node      *yaml.Node // where it was typed; nil if it is new
	commented bool
	comment   string // that a new value brings with it, with a space before
	changed   bool   // an edit reached it, or something in it
}

// unknownField stands for a key that the format lacks, and for everything under it.
var unknownField = &spec.Field{}

func childField(field *spec.Field, key string) *spec.Field {
	if field.Kind == spec.Object {
		return cmp.Or(field.Find(key), unknownField)
	}
	return cmp.Or(field.Item, unknownField)
}

// child makes a value for a key of this mapping, or for this list. It is left out, and not yet added.
func (m *meaning) child(key string) *meaning {
	child := &meaning{field: childField(m.field, key), kind: yaml.ScalarNode, key: key}
	if child.id = cmp.Or(child.field.Key, key); m.field.Kind == spec.Dict {
		child.id = spec.FoldName(key)
	}
	return child
}

func (m *meaning) indexOf(id string) int {
	return slices.IndexFunc(m.items, func(item *meaning) bool { return item.id == id })
}

func meaningOf(node *yaml.Node, field *spec.Field) *meaning {
	return (&meaning{field: field}).read(node)
}

// read takes a node as the reader does.
func (m *meaning) read(typed *yaml.Node) *meaning {
	node := resolve(typed)
	m.node, m.kind, m.flow = typed, node.Kind, isFlow(node)
	switch {
	case node.Kind == yaml.ScalarNode && isLeftOut(m.field, node):
	case m.field.Kind == spec.List && node.Kind != yaml.SequenceNode:
		m.kind, m.flow, m.items = yaml.SequenceNode, m.field.Item.IsScalar(), []*meaning{m.child("").read(node)}
	case m.field.Kind == spec.Object && node.Kind == yaml.SequenceNode && len(node.Content) == 1:
		m.read(node.Content[0]).node = typed
	case node.Kind == yaml.ScalarNode:
		m.text = strings.TrimSpace(node.Value)
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			if !isStrayDash(m.field, item) {
				m.items = append(m.items, m.child("").read(item))
			}
		}
	default:
		m.readMapping(node)
	}
	return m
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
		item := m.child(resolve(key).Value).read(value)
		item.commented = key.HeadComment+key.LineComment+value.LineComment != ""
		m.items = append(m.items, item)
	}
	if merged != nil {
		m.items = firstOfEach(append(m.items, merged...))
	}
}

// firstOfEach keeps the first value of each key, which is the one that counts.
func firstOfEach(items []*meaning) []*meaning {
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item *meaning) bool {
		repeated := seen[item.id]
		seen[item.id] = true
		return repeated
	})
}

// stated returns the items without the keys that are left out.
func (m *meaning) stated() []*meaning {
	if m.field.Kind != spec.Object || m.kind != yaml.MappingNode {
		return slices.Clone(m.items)
	}
	return slices.DeleteFunc(slices.Clone(m.items), (*meaning).isBlank)
}

func (m *meaning) isBlank() bool { return m.text == "" && (len(m.items) == 0 || len(m.stated()) == 0) }

// equals ignores the order of keys, and how the format's own keys are spelt.
func (m *meaning) equals(other *meaning) bool {
	if m.text != other.text {
		return false
	}
	ours, theirs := m.stated(), other.stated()
	if m.kind == yaml.MappingNode {
		byID := func(a, b *meaning) int { return strings.Compare(a.id, b.id) }
		slices.SortStableFunc(ours, byID)
		slices.SortStableFunc(theirs, byID)
	}
	return (m.kind == other.kind || len(ours) == 0) && slices.EqualFunc(ours, theirs, func(a, b *meaning) bool {
		return a.id == b.id && (m.field.Kind != spec.Dict || a.key == b.key) && a.equals(b)
	})
}

// clone copies a value as one that was never typed.
func (m *meaning) clone() *meaning {
	copied := *m
	copied.node, copied.items = nil, make([]*meaning, len(m.items))
	for i, item := range m.items {
		copied.items[i] = item.clone()
	}
	return &copied
}

func (m *meaning) forgetNodes() {
	m.node = nil
	for _, item := range m.items {
		item.forgetNodes()
	}
}

// deepestBlock is the level below which a new mapping takes one line, in braces.
const deepestBlock = 2

// become makes the value a mapping or a list, at a level of the file. One that has items keeps its style.
func (m *meaning) become(kind yaml.Kind, level int) {
	if m.changed = true; m.kind == kind && len(m.items) > 0 {
		return
	}
	m.kind, m.text, m.items, m.flow = kind, "", nil, level > deepestBlock
	if kind == yaml.SequenceNode {
		m.flow = childField(m.field, "").IsScalar()
	}
}

// assign gives the value Pairs, a slice or a scalar. What it already has of them stays as it was typed.
func (m *meaning) assign(value any, level int) {
	if pairs, ok := value.(spec.Pairs); ok {
		m.become(yaml.MappingNode, level)
		old := *m
		m.items = nil
		for _, pair := range pairs {
			item := m.child(pair.Key)
			if i := old.indexOf(item.id); i >= 0 {
				item = old.items[i]
			}
			item.assign(pair.Value, level+1)
			m.items = append(m.items, item)
		}
	} else if values := reflect.ValueOf(value); values.Kind() == reflect.Slice {
		m.become(yaml.SequenceNode, level)
		m.assignItems(values)
	} else if text := usualSpelling(m.field, fmt.Sprint(value)); m.kind != yaml.ScalarNode || text != m.text {
		m.kind, m.text, m.items, m.changed = yaml.ScalarNode, text, nil, true
	}
}

// assignItems matches new items to old ones by their text, and otherwise by their place, so that
// a comment stays with a name that is moved or changed.
func (m *meaning) assignItems(values reflect.Value) {
	byText := map[string][]*meaning{}
	for _, item := range m.items {
		byText[item.text] = append(byText[item.text], item)
	}
	items, taken := make([]*meaning, values.Len()), map[*meaning]bool{}
	for i := range items {
		if text, isText := values.Index(i).Interface().(string); isText && len(byText[text]) > 0 {
			items[i], byText[text] = byText[text][0], byText[text][1:]
			taken[items[i]] = true
		}
	}
	for i := range items {
		if items[i] == nil && i < len(m.items) && !taken[m.items[i]] {
			items[i] = m.items[i]
		} else if items[i] == nil {
			items[i] = m.child("")
		}
		items[i].assign(values.Index(i).Interface(), deepestBlock+1)
	}
	m.items = items
}

// usualSpelling tidies a number or a choice. Text stays as typed, and so does a mistake, to be reported.
func usualSpelling(field *spec.Field, typed string) string {
	if text, _, err := field.Parse(typed); err == nil && !field.IsText() && field.Kind != spec.Color {
		return text
	}
	return strings.TrimSpace(typed)
}
