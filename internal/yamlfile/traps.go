package yamlfile

import (
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// cutShort explains how YAML has dropped part of a value that it parsed without complaint, or returns "".
func (r *reader) cutShort(field *spec.Field, node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode {
		return ""
	}
	if node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!") {
		return "YAML takes " + node.Tag + " for a tag and drops it; put the value in quotes"
	}
	if field.Kind == spec.List {
		field = field.Item
	}
	if !isPlain(node) || !field.IsText() && field.Kind != spec.Color {
		return ""
	}
	if node.Anchor != "" && !r.aliased[node] {
		return "YAML takes &" + node.Anchor + " for an anchor and drops it; put the value in quotes"
	}
	comment := r.commentAfter(node)
	switch {
	case len(comment) < 2 || strings.ContainsRune(" \t#", rune(comment[1])):
		return ""
	case field.Kind != spec.Color:
		return fmt.Sprintf("# starts a comment, so YAML would cut this short; put it in quotes, as %s",
			diag.Quote(strings.TrimSpace(node.Value+" "+comment)))
	case node.Value == "":
		return colorFix
	}
	return ""
}

// longestSearchedLine keeps a whole fleet on one line from being searched once for every name.
const longestSearchedLine = 4096

// commentAfter returns the comment that directly follows a plain scalar.
func (r *reader) commentAfter(node *yaml.Node) string {
	if node.Line > len(r.lines) {
		return ""
	}
	line := r.lines[node.Line-1]
	if len(line) > longestSearchedLine || !strings.Contains(line, "#") {
		return node.LineComment
	}
	_, after, found := strings.Cut(line[byteOffset(line, node.Column):], node.Value)
	if !found { // the scalar runs over several lines
		return node.LineComment
	}
	if after = strings.TrimSpace(after); strings.HasPrefix(after, "#") {
		return after
	}
	return ""
}

func byteOffset(line string, column int) int {
	for offset := range line {
		if column--; column <= 0 {
			return offset
		}
	}
	return len(line)
}

// reportUnknown names the likeliest cause of a key that the format lacks.
func (r *reader) reportUnknown(owner *spec.Value, entries []entry, index int) {
	key, value := entries[index].key, entries[index].value
	at := diag.Place{Pos: r.pos(key), Path: owner.Place().Path}
	name, _, glued := strings.Cut(key.Value, ":")
	meant := owner.Field.Find(name)
	switch {
	case glued && meant != nil:
		r.problems.Errorf(at, "a colon needs a space after it; write %s", strings.Replace(key.Value, ":", ": ", 1))
	case isEmpty(value) && index > 0 && entries[index-1].value.Line == key.Line:
		r.reportStrayComma(owner, entries[index-1], key)
	case r.foreign != nil && r.foreign(at.Path, key.Value) != "":
		r.problems.Errorf(at, "%s", r.foreign(at.Path, key.Value))
	default:
		keys := owner.Field.Keys()
		r.problems.Errorf(at, "unknown key %s; %s", diag.Quote(key.Value), diag.Suggest(key.Value, keys))
		meant = owner.Field.Find(diag.Nearest(key.Value, keys))
	}
	// One slip is one error: the key that was meant is not also reported as missing.
	if meant != nil && owner.Get(meant.Key) == nil {
		owner.Add(&spec.Value{Field: meant, Key: meant.Key, Pos: at.Pos, Bad: true})
	}
}

// reportStrayComma handles {range: 36,5} and {name: Ready, Aim}, where a comma ends the value early.
func (r *reader) reportStrayComma(owner *spec.Value, previous entry, stray *yaml.Node) {
	at := diag.Place{Pos: r.pos(previous.value), Path: owner.Place().Path}
	field := owner.Field.Find(previous.key.Value)
	if field != nil && owner.Get(field.Key) != nil {
		owner.Get(field.Key).Bad = true
	}
	before, after := previous.value.Value, stray.Value
	startsWithDigit := after != "" && after[0] >= '0' && after[0] <= '9'
	switch {
	case field != nil && field.IsText():
		r.problems.Errorf(at, "%s: inside braces a comma ends the value; put it in quotes, as %s, or give %s a value",
			field.Key, diag.Quote(before+", "+after), diag.Quote(after))
	case field != nil && startsWithDigit:
		r.problems.Errorf(at, "%s: inside braces a decimal comma ends the value; write %s.%s, or put it in quotes", field.Key, before, after)
	default:
		at.Pos = r.pos(stray)
		r.problems.Errorf(at, "%s is no `key: value`; add the colon, or put text that holds a comma in quotes", diag.Quote(after))
	}
}
