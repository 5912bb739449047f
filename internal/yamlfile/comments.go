package yamlfile

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// comment is the text from a # to the end of its line, with the offset at which it starts.
type comment struct {
	start int
	text  string
}

// comments lists the comments in an entry, and those that follow it up to an offset.
func (s *source) comments(e span, stop int) []comment {
	var found []comment
	at := e.start
	collectUpTo := func(end int) {
		for at < end {
			hash := strings.IndexByte(s.text[at:end], '#')
			if hash < 0 {
				return
			}
			at += hash
			found = append(found, comment{at, s.restOfLine(at)})
			at = s.nextLine(at)
		}
	}
	// A # inside a scalar starts no comment, so the search must jump over any scalar that holds one.
	jumpOverText := func(node *yaml.Node) {
		if node.Kind != yaml.ScalarNode || !strings.Contains(node.Value, "#") {
			return
		}
		collectUpTo(s.content(node))
		if isBlockText(node) {
			collectUpTo(s.nextLine(s.content(node))) // The line of the | may end in a comment.
		}
		at = s.end(node)
	}
	if e.key != nil {
		walk(e.key, jumpOverText)
	}
	walk(e.value, jumpOverText)
	collectUpTo(stop)
	return found
}

// commentBeside returns the comment at the end of a scalar's line, if nothing but a comma comes between.
func (s *source) commentBeside(node *yaml.Node) (comment, bool) {
	at := s.skipAny(s.end(node), " \t,")
	if !s.is(at, "#") {
		return comment{}, false
	}
	return comment{at, s.restOfLine(at)}, true
}

// moveComments lets the comment beside an item of a list follow its text, where edits have taken the item
// out and written the same text anew elsewhere. That happens when a ship's name moves from one list to another.
// It returns the offsets of the comments that leave their place: those, and those of items that were deleted.
func (e *Editor) moveComments() map[int]bool {
	kept := map[*yaml.Node]bool{}
	newTexts := map[string]*meaning{}
	e.root.walk(func(m *meaning) {
		kept[m.node] = true
		isNewText := m.node == nil && m.text != "" && m.field.IsText()
		if isNewText && newTexts[m.text] == nil {
			newTexts[m.text] = m
		}
	})

	leaving := map[int]bool{}
	walk(e.document.root, func(list *yaml.Node) {
		if list.Kind != yaml.SequenceNode {
			return
		}
		for _, item := range list.Content {
			if item.Kind != yaml.ScalarNode || item.Value == "" || kept[item] {
				continue
			}
			beside, found := e.document.source().commentBeside(item)
			switch {
			case found && e.deleted[item]:
				leaving[beside.start] = true
			case found && newTexts[item.Value] != nil:
				leaving[beside.start] = true
				newTexts[item.Value].movedComment = " " + beside.text
				delete(newTexts, item.Value)
			}
		}
	})
	return leaving
}

// movedComments joins the comments that a value on one line brings to the end of that line.
func (m *meaning) movedComments() string {
	joined := m.movedComment
	for _, item := range m.items {
		joined += item.movedComments()
	}
	return joined
}

// stayingComments returns the comments of an entry that have not left it.
func (w *splicer) stayingComments(e span, stop int) []comment {
	return slices.DeleteFunc(w.source.comments(e, stop), func(c comment) bool { return w.leavingComments[c.start] })
}

// survivingComments returns the comments that outlast an entry which is removed.
func (w *splicer) survivingComments(e span, stop int) []comment {
	comments := w.stayingComments(e, stop)
	if !w.deleted[e.value] {
		return comments
	}
	return slices.DeleteFunc(comments, func(c comment) bool { return !w.source.startsLine(c.start) })
}
