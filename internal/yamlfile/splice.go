package yamlfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// splicer copies a file from top to bottom, and writes anew only where the text no longer says what is meant.
type splicer struct {
	*source
	layout
	anchors
	gone    map[*yaml.Node]bool
	leaving map[int]bool // comments, by where they start

	out []byte
	at  int // how far the source has been copied or passed over
}

// splice returns the document's text, changed to say what root means.
func splice(d *Document, root *meaning, gone map[*yaml.Node]bool, leaving map[int]bool) string {
	orphans := map[*yaml.Node]bool{}
	pass := func() *splicer {
		w := &splicer{source: d.source(), layout: layoutOf(d), anchors: newAnchors(orphans), gone: gone, leaving: leaving}
		w.collection(d.root(), root)
		w.copyTo(len(w.text))
		return w
	}
	w := pass()
	if w.orphanUnused(d.aliased) { // that an anchor has lost its last alias shows only at the end
		w = pass()
	}
	if endsLine(d.text) {
		return string(w.out)
	}
	return strings.TrimSuffix(string(w.out), w.lineEnd)
}

func (w *splicer) put(texts ...string) {
	for _, text := range texts {
		w.out = append(w.out, text...)
	}
}

func (w *splicer) copyTo(offset int) {
	if offset > w.at {
		w.put(w.text[w.at:offset])
		w.at = offset
	}
}

// keep lets a node stand, with the changes inside it. It reports false if the node must be written anew.
func (w *splicer) keep(node *yaml.Node, m *meaning) bool {
	switch {
	case node.Kind == yaml.AliasNode:
		if now := w.meaningNow(node, m.field); now == nil || !now.equals(m) {
			return false
		}
		w.use(node)
		return true
	case !m.changed && w.standsAsTyped(node):
		return true
	case m.field.Kind == spec.List && len(m.items) == 1 && m.items[0].node == node: // a lone item
		return w.keep(node, m.items[0])
	case m.field.Kind == spec.Object && node.Kind == yaml.SequenceNode && len(node.Content) == 1: // a needless dash
		item := *m
		item.node = node.Content[0]
		w.collection(node, &meaning{field: unknownField, kind: node.Kind, items: []*meaning{&item}, changed: true})
		return true
	case node.Kind != m.kind || len(node.Content) == 0 || len(m.items) == 0 || isFlow(node) && !w.isBracketed(node):
		return false
	}
	w.collection(node, m)
	return true
}

func (w *splicer) collection(node *yaml.Node, m *meaning) {
	if spans := w.entries(node); isFlow(node) {
		w.flow(node, spans, w.plan(spans, m))
	} else {
		w.block(m, spans, w.plan(spans, m))
	}
	w.define(node, m)
}

// piece is one entry of an edited mapping or list.
type piece struct {
	value *meaning // nil for a merge or a stray dash, which stays as typed
	from  int      // which of the old entries it is; -1 if it is new
	seat  int      // which old entry's place it takes; its own, unless items were moved
}

// plan lists the entries that a mapping or list is to have, in order.
func (w *splicer) plan(spans []span, m *meaning) []piece {
	typedAt := make(map[*yaml.Node]int, len(spans))
	for i, e := range spans {
		typedAt[e.value] = i + 1
	}
	inherited, merges := w.inherited(spans, m)
	var pieces, added []piece
	var seats []int
	for _, item := range m.items {
		p := piece{value: item, from: typedAt[item.node] - 1, seat: -1}
		from := inherited[item.id]
		delete(inherited, item.id)
		switch {
		case p.from >= 0:
			pieces, seats = append(pieces, p), append(seats, p.from)
		case from != nil && from.equals(item) && (m.field.Kind != spec.Dict || from.key == item.key):
		case m.field.Kind != spec.Object:
			pieces = append(pieces, p)
		case from != nil || !item.isBlank():
			added = append(added, p)
		}
	}
	for _, field := range m.field.Fields {
		if from := inherited[field.Key]; from != nil && !from.isBlank() { // or the merged value would show through
			added = append(added, piece{value: m.child(field.Key), from: -1, seat: -1})
		}
	}
	if m.field.Kind == spec.Object { // its keys stay in the order typed
		slices.SortFunc(pieces, func(a, b piece) int { return a.from - b.from })
	}
	slices.Sort(seats)
	for i := range pieces {
		if pieces[i].from >= 0 {
			pieces[i].seat, seats = seats[0], seats[1:]
		}
	}
	for i, e := range spans {
		if merges && e.key != nil && isMergeKey(e.key) || e.key == nil && isStrayDash(m.field, e.value) {
			pieces = insertAfterLast(pieces, piece{from: i, seat: i}, func(p piece) bool { return p.seat >= 0 && p.seat < i })
		}
	}
	for _, p := range added {
		rank := func(p piece) int { return slices.Index(m.field.Fields, p.value.field) }
		pieces = insertAfterLast(pieces, p, func(other piece) bool { return other.value == nil || rank(other) < rank(p) })
	}
	return pieces
}

func insertAfterLast(pieces []piece, p piece, comesBefore func(piece) bool) []piece {
	at := len(pieces)
	for at > 0 && !comesBefore(pieces[at-1]) {
		at--
	}
	return slices.Insert(pieces, at, p)
}

// inherited returns the keys that a mapping's merges now bring in, and whether the merges can stay.
func (w *splicer) inherited(spans []span, m *meaning) (map[string]*meaning, bool) {
	var sources []*yaml.Node
	for _, e := range spans {
		if e.key != nil && isMergeKey(e.key) {
			sources = append(sources, mergeSources(e.value)...)
		}
	}
	inherited := map[string]*meaning{}
	for _, node := range slices.Backward(sources) {
		now := w.meaningNow(node, m.field)
		if now == nil {
			return nil, false
		}
		for _, item := range now.items {
			if m.field.Kind != spec.Object && m.indexOf(item.id) < 0 { // a name cannot be left out, as a key can
				return nil, false
			}
			inherited[item.id] = item
		}
	}
	for _, node := range sources {
		w.use(node)
	}
	return inherited, true
}

// entry writes an old entry from its key or dash on. It reports false, having written only the key,
// if the value needs more than one token put in the place of another.
func (w *splicer) entry(e span, m *meaning, inFlow bool) bool {
	if w.at = e.start; m == nil {
		return true
	}
	if e.key != nil && (resolve(e.key).Value != m.key || !w.standsAsTyped(e.key)) {
		w.put(keyText(m))
		w.at = w.end(e.key)
	}
	switch {
	case w.keep(e.value, m):
		return true
	case isUnwritten(e.value), !inFlow && !m.fitsOneLine(), len(w.comments(e, e.end)) > 0, isBlockText(e.value),
		len(e.value.Content) > 0 && !isFlow(e.value):
		return false
	}
	w.copyTo(w.start(e.value))
	w.put(inlineInStyleOf(e.value, m))
	w.at = e.end
	return true
}

// head finishes the key of an entry whose value is written anew, with a colon, or writes its dash.
func (w *splicer) head(e span) {
	if e.key == nil {
		w.copyTo(e.head)
		return
	}
	w.copyTo(w.end(e.key))
	w.put(":")
}
