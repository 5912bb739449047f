package yamlfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// splicer copies a file from top to bottom, and writes anew only where the text no longer says what is meant.
type splicer struct {
	source  *source
	layout  layout
	anchors anchorTable

	// deleted holds the values of the list items and named entries that were deleted.
	deleted map[*yaml.Node]bool

	// leavingComments holds the offsets of the comments that are not to stay where they were.
	leavingComments map[int]bool

	out []byte

	// at is how far the source has been copied or passed over.
	at int
}

// splice returns the document's text, changed to say what root means.
func splice(d *Document, root *meaning, deleted map[*yaml.Node]bool, leavingComments map[int]bool) string {
	write := func(orphans map[*yaml.Node]bool) *splicer {
		w := &splicer{
			source:          d.source(),
			layout:          layoutOf(d),
			anchors:         newAnchorTable(orphans),
			deleted:         deleted,
			leavingComments: leavingComments,
		}
		w.writeCollection(d.root, root)
		w.copyTo(len(w.source.text))
		return w
	}
	w := write(nil)
	// That an anchor has lost its last alias shows only at the end, so the file is then written again without it.
	if orphans := w.anchors.newOrphans(d.aliased); len(orphans) > 0 {
		w = write(orphans)
	}
	if endsLine(d.text) {
		return string(w.out)
	}
	return strings.TrimSuffix(string(w.out), w.layout.lineEnd)
}

func (w *splicer) put(texts ...string) {
	for _, text := range texts {
		w.out = append(w.out, text...)
	}
}

// copyTo copies the source from where it was left up to an offset.
func (w *splicer) copyTo(offset int) {
	if offset > w.at {
		w.put(w.source.text[w.at:offset])
		w.at = offset
	}
}

// takeBackLine removes the unfinished line from the output, and returns it.
func (w *splicer) takeBackLine() string {
	start := 0
	if at := bytes.LastIndexAny(w.out, lineBreaks); at >= 0 {
		_, size := utf8.DecodeRune(w.out[at:])
		start = at + size
	}
	line := string(w.out[start:])
	w.out = w.out[:start]
	return line
}

// writeCollection writes a mapping or a list in the style in which it was typed.
func (w *splicer) writeCollection(node *yaml.Node, m *meaning) {
	spans := w.source.spans(node)
	plan := w.plan(spans, m)
	if isFlow(node) {
		w.writeFlow(node, spans, plan)
	} else {
		w.writeBlock(m, spans, plan)
	}
	w.anchors.define(node, m)
}

// keep lets a node stand, with the changes inside it. It reports false if the node must be written anew.
// What needs no change is left for a later copyTo.
func (w *splicer) keep(node *yaml.Node, m *meaning) bool {
	if node.Kind == yaml.AliasNode {
		return w.keepAlias(node, m)
	}
	if !m.changed && w.anchors.recordIfIntact(node) {
		return true
	}
	isLoneItem := m.field.Kind == spec.List && len(m.items) == 1 && m.items[0].node == node
	if isLoneItem {
		return w.keep(node, m.items[0])
	}
	if m.field.Kind == spec.Object && isListOfOne(node) {
		w.keepNeedlessDash(node, m)
		return true
	}
	hasEntries := len(node.Content) > 0 && len(m.items) > 0
	lacksBrackets := isFlow(node) && !w.source.isBracketed(node)
	if node.Kind != m.kind || !hasEntries || lacksBrackets {
		return false
	}
	w.writeCollection(node, m)
	return true
}

func (w *splicer) keepAlias(alias *yaml.Node, m *meaning) bool {
	named := w.anchors.meaningHere(alias, m.field)
	if named == nil || !named.equals(m) {
		return false
	}
	w.anchors.record(alias)
	return true
}

// keepNeedlessDash writes a mapping that was typed as the one item of a list, and leaves it so.
func (w *splicer) keepNeedlessDash(list *yaml.Node, m *meaning) {
	item := *m
	item.node = list.Content[0]
	w.writeCollection(list, &meaning{field: unknownField, kind: list.Kind, items: []*meaning{&item}, changed: true})
}

// keepEntry writes an old entry from its key or dash on. It reports false, having written at most the key,
// if the value needs more than one token put in the place of another. With no meaning, the entry stays as typed.
func (w *splicer) keepEntry(e span, m *meaning, inFlow bool) bool {
	w.at = e.start
	if m == nil {
		return true
	}
	if e.key != nil && !w.keepKey(e.key, m) {
		w.put(keyText(m))
		w.at = w.source.end(e.key)
	}
	if w.keep(e.value, m) {
		return true
	}
	newFitsInPlace := inFlow || m.fitsOneLine()
	if !newFitsInPlace || !w.isSimpleValue(e) {
		return false
	}
	w.copyTo(w.source.start(e.value))
	w.put(inlineInStyleOf(e.value, m))
	w.at = e.end
	return true
}

func (w *splicer) keepKey(key *yaml.Node, m *meaning) bool {
	return resolve(key).Value == m.key && w.anchors.recordIfIntact(key)
}

// isSimpleValue reports whether an entry's value could be cut out whole: it is there, is no block, and has no comments.
func (w *splicer) isSimpleValue(e span) bool {
	isBlock := isBlockText(e.value) || len(e.value.Content) > 0 && !isFlow(e.value)
	return !isUnwritten(e.value) && !isBlock && len(w.source.comments(e, e.end)) == 0
}

// finishHead writes the key and colon, or the dash, of an entry that keepEntry has refused.
func (w *splicer) finishHead(e span) {
	if e.key == nil {
		w.copyTo(e.headEnd)
		return
	}
	w.copyTo(w.source.end(e.key))
	w.put(":")
}
