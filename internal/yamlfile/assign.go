package yamlfile

import (
	"fmt"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// deepestBlock is the level below which a new mapping takes one line, in braces. The whole file is level 0.
const deepestBlock = 2

// assign gives the value Pairs, a slice or a scalar. What it already has of them stays as it was typed.
func (m *meaning) assign(value any, level int) {
	if pairs, ok := value.(spec.Pairs); ok {
		m.become(yaml.MappingNode, level)
		m.assignPairs(pairs, level)
		return
	}
	if m.field.IsLoss {
		// A text that is no loss stays as it is, to be reported.
		if loss, err := m.field.ParseLoss(fmt.Sprint(value)); err == nil {
			value = loss.Plain()
		}
	}
	if slice := reflect.ValueOf(value); slice.Kind() == reflect.Slice {
		m.become(yaml.SequenceNode, level)
		m.assignItems(slice)
		return
	}
	m.assignText(usualSpelling(m.field, fmt.Sprint(value)))
}

// become makes the value a mapping or a list, at a level of the file. One that has items keeps its style.
func (m *meaning) become(kind yaml.Kind, level int) {
	m.changed = true
	if m.kind == kind && len(m.items) > 0 {
		return
	}
	m.kind = kind
	m.text = ""
	m.items = nil
	if kind == yaml.SequenceNode {
		m.flow = childField(m.field, "").IsScalar()
	} else {
		m.flow = level > deepestBlock
	}
}

func (m *meaning) assignPairs(pairs spec.Pairs, level int) {
	var items []*meaning
	for _, pair := range pairs {
		item := m.newChild(pair.Key)
		if i := m.indexOf(item.id); i >= 0 {
			item = m.items[i]
		}
		item.assign(pair.Value, level+1)
		items = append(items, item)
	}
	m.items = items
}

// assignItems matches new items to old ones by their text, and otherwise by their place, so that
// a comment stays with a name that is moved or changed.
func (m *meaning) assignItems(values reflect.Value) {
	unmatched := map[string][]*meaning{}
	for _, item := range m.items {
		unmatched[item.text] = append(unmatched[item.text], item)
	}
	items := make([]*meaning, values.Len())
	matched := map[*meaning]bool{}
	for i := range items {
		text, isText := values.Index(i).Interface().(string)
		if isText && len(unmatched[text]) > 0 {
			items[i] = unmatched[text][0]
			unmatched[text] = unmatched[text][1:]
			matched[items[i]] = true
		}
	}
	for i := range items {
		if items[i] == nil && i < len(m.items) && !matched[m.items[i]] {
			items[i] = m.items[i]
		}
		if items[i] == nil {
			items[i] = m.newChild("")
		}
		items[i].assign(values.Index(i).Interface(), deepestBlock+1)
	}
	m.items = items
}

func (m *meaning) assignText(text string) {
	if m.kind == yaml.ScalarNode && m.text == text {
		return
	}
	m.kind = yaml.ScalarNode
	m.text = text
	m.items = nil
	m.changed = true
}

// usualSpelling tidies a number or a choice. Text stays as typed, and so does a mistake, to be reported.
func usualSpelling(field *spec.Field, typed string) string {
	if !field.IsText() && field.Kind != spec.Color {
		if text, _, err := field.Parse(typed); err == nil {
			return text
		}
	}
	return strings.TrimSpace(typed)
}
