package yamlfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

const byteOrderMark = "\uFEFF"

// source is how a file was typed, so that lines an edit leaves alone come back as they were.
type source struct {
	text    string
	mark    string // its byte-order mark
	indent  int
	spacing map[string]string // a line as the encoder writes it → as it was typed
}

func (d *Document) remember(data []byte) (source, error) {
	text, err := Decode(data)
	if err != nil {
		return source{}, err
	}
	s := source{text: text, indent: 2, spacing: map[string]string{}}
	if len(text) != len(data) {
		s.mark = byteOrderMark
	}
	d.prepare(d.root())
	for _, value := range slices.Backward(d.root().Content) {
		if value.Kind == yaml.MappingNode && value.Style != yaml.FlowStyle && len(value.Content) > 0 {
			s.indent = max(2, value.Content[0].Column-1)
		}
	}
	squeeze := func(line string) string {
		return line[:len(line)-len(strings.TrimLeft(line, " "))] + strings.Join(strings.Fields(strings.NewReplacer("{ ", "{", " }", "}", "[ ", "[", " ]", "]").Replace(line)), " ")
	}
	typed := map[string][]string{}
	for _, line := range d.lines {
		if key := squeeze(line); !slices.Contains(typed[key], line) && len(typed[key]) < 2 {
			typed[key] = append(typed[key], line)
		}
	}
	encoded, err := encode(d.document, s.indent)
	for _, line := range encoded {
		if forms := typed[squeeze(line)]; len(forms) == 1 {
			s.spacing[line] = forms[0]
		}
	}
	return s, err
}

// prepare works around what the encoder would change: it drops empty lines and tags merge keys.
func (d *Document) prepare(node *yaml.Node) {
	if node.Anchor != "" && node.Style != yaml.FlowStyle && len(node.Content) > 0 {
		// The parser hands a comment after an anchor to the first value below it.
		_, comment, found := strings.Cut(d.lines[node.Line-1], "&"+node.Anchor)
		if comment = strings.TrimSpace(comment); found && strings.HasPrefix(comment, "#") {
			walk(node, func(n *yaml.Node) {
				if rest, moved := strings.CutPrefix(n.LineComment, comment); moved && found {
					n.LineComment, found = strings.TrimSpace(rest), false
				}
			})
			node.Content[0].HeadComment = strings.TrimSpace(endsLineAbove + comment + "\n" + node.Content[0].HeadComment)
		}
	}
	for i, child := range node.Content {
		if isMergeKey(child) {
			child.Tag = ""
		}
		if startsLine := node.Kind == yaml.SequenceNode || i%2 == 0; startsLine && i > 0 && node.Style != yaml.FlowStyle {
			above := child.Line - 2 // the index of the line above, then of the one above its comment
			for above >= 0 && child.HeadComment != "" && strings.HasPrefix(strings.TrimSpace(d.lines[above]), "#") {
				above--
			}
			if above >= 0 && d.lines[above] == "" && !strings.Contains(child.HeadComment, "\n\n") {
				child.HeadComment = strings.TrimSpace(blankLine + "\n" + child.HeadComment)
			}
		}
		d.prepare(child)
	}
}

// keepItemComments moves the comments in a list of names to the same names in the list that replaces it.
func keepItemComments(old, list *yaml.Node) {
	if old.Kind != yaml.SequenceNode || list.Kind != yaml.SequenceNode || len(list.Content) == 0 || list.Content[0].Kind != yaml.ScalarNode {
		return
	}
	list.Style = old.Style
	for i, item := range list.Content {
		from := slices.IndexFunc(old.Content, func(was *yaml.Node) bool { return was.Value == item.Value })
		if from < 0 && len(old.Content) == len(list.Content) {
			from = i // renamed
		}
		if from >= 0 {
			was := old.Content[from]
			item.HeadComment, item.LineComment, item.FootComment = was.HeadComment, was.LineComment, was.FootComment
			was.HeadComment, was.LineComment, was.FootComment = "", "", ""
		}
	}
}

// rehome keeps the comments of removed nodes as whole lines, where they stood.
func (e *Editor) rehome(removed []*yaml.Node, owner *yaml.Node, index int, lineEnds bool) {
	var kept []string
	for _, node := range removed {
		walk(node, func(n *yaml.Node) {
			if !lineEnds {
				n.LineComment = ""
			}
			for _, comment := range []string{n.HeadComment, n.LineComment, n.FootComment} {
				if comment = strings.TrimSpace(strings.NewReplacer(blankLine, "", endsLineAbove, "").Replace(comment)); comment != "" {
					kept = append(kept, comment)
				}
			}
		})
	}
	switch {
	case kept == nil:
	case index < len(owner.Content) && owner.Style != yaml.FlowStyle:
		next := owner.Content[index]
		next.HeadComment = strings.TrimSpace(strings.Join(append(kept, next.HeadComment), "\n"))
	default:
		e.document.FootComment = strings.TrimSpace(strings.Join(append(kept, e.document.FootComment), "\n"))
	}
}

// Bytes returns the edited file. If only plain numbers and words changed, nothing else differs by a byte.
func (e *Editor) Bytes() ([]byte, error) {
	if spliced, ok := e.splice(); ok {
		return []byte(e.source.mark + spliced), nil
	}
	lines, err := encode(e.document, e.source.indent)
	for i, line := range lines {
		lines[i] = cmp.Or(e.source.spacing[line], line)
	}
	newline := "\n"
	if strings.Contains(e.source.text, "\r\n") {
		newline = "\r\n"
	}
	return []byte(e.source.mark + strings.Join(lines, newline)), err
}

func (e *Editor) splice() (string, bool) {
	lines := strings.Split(e.source.text, "\n")
	if e.reshaped || len(lines) != len(e.lines) {
		return "", false
	}
	// From the right, so that one change does not move the next.
	for _, node := range slices.SortedFunc(maps.Keys(e.splices), func(a, b *yaml.Node) int { return b.Column - a.Column }) {
		line := lines[node.Line-1]
		start := byteOffset(line, node.Column)
		rest, found := strings.CutPrefix(line[start:], e.splices[node])
		if !found {
			return "", false
		}
		lines[node.Line-1] = line[:start] + node.Value + rest
	}
	return strings.Join(lines, "\n"), true
}
