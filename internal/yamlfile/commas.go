package yamlfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// In brackets and braces a comma ends a value, even one that a person would read on through.

// listSeparators are what people put between items. YAML knows only the first.
const listSeparators = ",;，、；"

// enclosures are the marks that open a phrase, each with those that close it. YAML gives them no meaning.
var enclosures = []struct{ open, close string }{
	{"„", "“”"}, {"“", "”"}, {"«", "»"}, {"「", "」"}, {"‘", "’"}, {"(", ")"}, {"（", "）"}, {` "`, `"`}, {" '", "'"},
}

// leftOpen returns the marks that would close a phrase which the text leaves open, or "".
func leftOpen(text string) string {
	if strings.Contains(text, "„") { // here “ closes
		text = strings.ReplaceAll(text, "“", "”")
	}
	for _, e := range enclosures {
		if at := strings.LastIndex(text, e.open); at >= 0 && !strings.ContainsAny(text[at+len(e.open):], e.close) {
			return e.close
		}
	}
	return ""
}

func inCurlyQuotes(text string) (inner string, quoted bool) {
	for _, e := range enclosures {
		rest, opens := strings.CutPrefix(text, e.open)
		if inner = strings.TrimRight(rest, e.close); opens && inner != rest && !strings.ContainsAny(e.open, "(（") {
			return inner, true
		}
	}
	return "", false
}

// isSplitNumber reports whether two values are one number, as in 1,000.
func isSplitNumber(before, after *yaml.Node) bool {
	ending, start := endsInThousands().FindString(before.Value), startsWithGroup().FindString(after.Value)
	if ending == "" || start == "" || after.Line != before.Line || after.Column != before.Column+utf8.RuneCountInString(before.Value)+1 {
		return false
	}
	return ending != before.Value || start != after.Value || start[0] == '0' // 100,200 may well be two
}

var endsInThousands, startsWithGroup = lazyPattern(`\b[1-9]\d{0,2}$`), lazyPattern(`^\d{3}\b`)

// checkCommas reports a list in brackets that a comma splits in the middle of an item.
func (r *reader) checkCommas(list *spec.Value, node *yaml.Node) bool {
	if !isFlow(node) || !list.Field.Item.IsText() {
		return true
	}
	items := slices.DeleteFunc(slices.Clone(node.Content), func(item *yaml.Node) bool { return item.Kind != yaml.ScalarNode || !isPlain(item) })
	var opener *yaml.Node
	closers := ""
	for i, item := range items {
		first := opener
		if i > 0 && isSplitNumber(items[i-1], item) {
			first = items[i-1]
		} else if opener == nil || !closes(item.Value, closers) {
			if open := leftOpen(item.Value); open != "" {
				opener, closers = item, open
			}
			continue
		}
		typed := r.source().text[r.source().start(first):r.source().end(item)]
		list.Pos = r.pos(first)
		r.fail(list, "a comma splits this into several items; if it is one, put it in quotes"+example(typed)+"; if not, put each in quotes")
		return false
	}
	if len(node.Content) == 1 && len(items) == 1 && list.Field.Item.Kind == spec.Text && strings.ContainsAny(items[0].Value, listSeparators) {
		r.problems.Advise(diag.Place{Pos: r.pos(items[0]), Path: list.Place().Path},
			"{} is read as one item; put plain commas between several, or one in quotes", diag.Quote(items[0].Value))
	}
	return true
}

// closes reports whether text ends a phrase that it did not open. An apostrophe inside a word ends none.
func closes(text, closers string) bool {
	for _, e := range enclosures {
		if e.close == closers && strings.Contains(text, e.open) {
			return false
		}
	}
	if strings.ContainsAny(closers, "'’") {
		return strings.TrimRight(text, closers) != text
	}
	return strings.ContainsAny(text, closers)
}

// withoutSplitValues reports {cost: 1,000} and {name: Ready, Aim}, where what follows the comma has
// become a key with no value. It returns the mapping without those keys.
func (r *reader) withoutSplitValues(owner *spec.Value, node *yaml.Node) *yaml.Node {
	isStray := func(i int) bool {
		return i < len(node.Content) && isUnwritten(node.Content[i+1]) && node.Content[i].Kind == yaml.ScalarNode &&
			!strings.Contains(node.Content[i].Value, ":") && (owner.Field.Find(node.Content[i].Value) == nil || !r.source().is(r.source().nextToken(r.source().end(node.Content[i])), ":"))
	}
	if !isFlow(node) || !slices.ContainsFunc(node.Content, isUnwritten) {
		return node
	}
	mended := &yaml.Node{Kind: node.Kind}
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		field := owner.Field.Find(key.Value)
		if field == nil || value.Kind != yaml.ScalarNode || !isPlain(value) || !isStray(i+2) {
			mended.Content = append(mended.Content, key, value)
			continue
		}
		for isStray(i + 2) {
			i += 2
		}
		split := &spec.Value{Field: field, Key: field.Key, Pos: r.pos(value)}
		owner.Add(split)
		r.fail(split, splitValueFix(field, r.source().text[r.source().start(value):r.source().end(node.Content[i])], node.Content[i].Value))
	}
	return mended
}

func splitValueFix(field *spec.Field, typed, last string) string {
	const cause = "inside braces a comma ends the value; "
	switch whole, _, err := field.Parse(typed); {
	case field.Kind == spec.List:
		return cause + "put a list in [brackets]"
	case field.IsText():
		return cause + "put it in quotes" + example(typed) + ", or give " + diag.Quote(last) + " a value"
	case last == "" || !unicode.IsDigit(rune(last[0])) || !field.IsScalar():
		return diag.Quote(last) + " is no `key: value`; add the colon, or remove it"
	case err != nil:
		return cause + err.Error()
	default:
		return cause + "write " + whole
	}
}
