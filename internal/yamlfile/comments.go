package yamlfile

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// commentBeside returns the comment at the end of a scalar's line, if nothing but a comma comes between.
func (s *source) commentBeside(node *yaml.Node) (comment, bool) {
	at := s.end(node)
	for s.is(at, " \t,") {
		at++
	}
	if !s.is(at, "#") {
		return comment{}, false
	}
	return comment{at, s.restOfLine(at)}, true
}

// moveComments lets the comment beside an item of a list follow its text, where edits have taken the item
// out and written the same text anew elsewhere. It returns where the comments start that leave their
// place: those, and those of items that were deleted.
func (e *Editor) moveComments() map[int]bool {
	kept, fresh := map[*yaml.Node]bool{}, map[string]*meaning{}
	var survey func(*meaning)
	survey = func(m *meaning) {
		if kept[m.node] = true; m.node == nil && m.text != "" && m.field.IsText() && fresh[m.text] == nil {
			fresh[m.text] = m
		}
		for _, item := range m.items {
			survey(item)
		}
	}
	survey(e.root)
	leaving := map[int]bool{}
	walk(e.document.root(), func(list *yaml.Node) {
		for _, item := range list.Content {
			if list.Kind != yaml.SequenceNode || item.Kind != yaml.ScalarNode || item.Value == "" || kept[item] {
				continue
			}
			if c, found := e.document.source().commentBeside(item); found && (e.gone[item] || fresh[item.Value] != nil) {
				if leaving[c.start] = true; !e.gone[item] {
					fresh[item.Value].comment = " " + c.text
					delete(fresh, item.Value)
				}
			}
		}
	})
	return leaving
}

// commentsInside joins the comments that a value on one line brings to the end of it.
func (m *meaning) commentsInside() string {
	joined := m.comment
	for _, item := range m.items {
		joined += item.commentsInside()
	}
	return joined
}

// staying returns the comments of an entry that have not left it.
func (w *splicer) staying(e span, stop int) []comment {
	return slices.DeleteFunc(w.comments(e, stop), func(c comment) bool { return w.leaving[c.start] })
}

// survivors returns the comments of an entry that is removed.
func (w *splicer) survivors(e span, stop int) []comment {
	return slices.DeleteFunc(w.staying(e, stop), func(c comment) bool { return w.gone[e.value] && !w.startsLine(c.start) })
}
