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

// checkCommas reports a list of texts in brackets that a comma splits in the middle of an item, and then returns false.
// It also gives advice on a list whose items seem to have been run together, as in [One; Two].
func (r *reader) checkCommas(list *spec.Value, node *yaml.Node) bool {
	if !isFlow(node) || !list.Field.Item.IsText() {
		return true
	}
	unquoted := slices.DeleteFunc(slices.Clone(node.Content), func(item *yaml.Node) bool { return !isPlainScalar(item) })
	if first, last := findSplitItem(unquoted); first != nil {
		typed := r.document.source().textOf(first, last)
		list.Pos = r.document.pos(first)
		r.fail(list, "a comma splits this into several items; if it is one, put it in quotes"+example(typed)+
			"; if not, put each in quotes")
		return false
	}
	isOneText := len(node.Content) == 1 && len(unquoted) == 1 && list.Field.Item.Kind == spec.Text
	if isOneText && strings.ContainsAny(unquoted[0].Value, listSeparators) {
		r.problems.AdviseEditorf(r.placeIn(list, unquoted[0]),
			"%s is read as one item; put plain commas between several, or one in quotes", diag.Quote(unquoted[0].Value))
		r.problems.MarkTypo()
	}
	return true
}

// findSplitItem returns the first and last of some items that were meant as one, as in [Ajax (old, slow)] or
// [1,000 Suns]. It returns nil if there are none.
func findSplitItem(items []*yaml.Node) (first, last *yaml.Node) {
	var opener *yaml.Node
	var closers string
	for i, item := range items {
		if i > 0 && isSplitNumber(items[i-1], item) {
			return items[i-1], item
		}
		if opener != nil && closes(item.Value, closers) {
			return opener, item
		}
		if awaited := leftOpen(item.Value); awaited != "" {
			opener = item
			closers = awaited
		}
	}
	return nil, nil
}

var (
	endsInThousands = lazyPattern(`\b[1-9]\d{0,2}$`)
	startsWithGroup = lazyPattern(`^\d{3}\b`)
)

// isSplitNumber reports whether two values are one number, as in 1,000.
func isSplitNumber(before, after *yaml.Node) bool {
	thousands := endsInThousands().FindString(before.Value)
	group := startsWithGroup().FindString(after.Value)
	if thousands == "" || group == "" {
		return false
	}
	columnAfterComma := before.Column + utf8.RuneCountInString(before.Value) + 1
	if after.Line != before.Line || after.Column != columnAfterComma {
		return false
	}
	// Bare numbers such as 100,200 may well be two.
	areBareNumbers := thousands == before.Value && group == after.Value && group[0] != '0'
	return !areBareNumbers
}

// withoutSplitValues reports {cost: 1,000} and {name: Ready, Aim}, where what follows the comma has
// become a key with no value. It returns the mapping without those entries.
func (r *reader) withoutSplitValues(owner *spec.Value, mapping *yaml.Node) *yaml.Node {
	if !isFlow(mapping) || !slices.ContainsFunc(mapping.Content, isUnwritten) {
		return mapping
	}
	nodes := mapping.Content
	nextIsStray := func(i int) bool {
		return i+2 < len(nodes) && r.isStrayKey(owner.Field, entry{key: nodes[i+2], value: nodes[i+3]})
	}
	mended := &yaml.Node{Kind: mapping.Kind}
	for i := 0; i < len(nodes); i += 2 {
		key, value := nodes[i], nodes[i+1]
		field := owner.Field.Find(key.Value)
		if field == nil || !isPlainScalar(value) || !nextIsStray(i) {
			mended.Content = append(mended.Content, key, value)
			continue
		}
		for nextIsStray(i) {
			i += 2
		}
		lastPart := nodes[i]
		split := &spec.Value{Field: field, Key: field.Key, Pos: r.document.pos(value)}
		owner.Add(split)
		r.fail(split, splitValueFix(field, r.document.source().textOf(value, lastPart), lastPart.Value))
	}
	return mended
}

// isStrayKey reports whether an entry is only words after a comma. A known key with its colon is merely left empty.
func (r *reader) isStrayKey(format *spec.Field, e entry) bool {
	if !isUnwritten(e.value) || e.key.Kind != yaml.ScalarNode || strings.Contains(e.key.Value, ":") {
		return false
	}
	if format.Find(e.key.Value) == nil {
		return true
	}
	s := r.document.source()
	return !s.is(s.nextToken(s.end(e.key)), ":")
}

// splitValueFix says how to mend a value that commas have split, given the whole of it and its last part.
func splitValueFix(field *spec.Field, typed, lastPart string) string {
	const cause = "inside braces a comma ends the value; "
	if field.Kind == spec.List {
		return cause + "put a list in [brackets]"
	}
	if field.IsText() {
		return cause + "put it in quotes" + example(typed) + ", or give " + diag.Quote(lastPart) + " a value"
	}
	continuesNumber := field.IsScalar() && lastPart != "" && unicode.IsDigit(rune(lastPart[0]))
	if !continuesNumber {
		return diag.Quote(lastPart) + " is no `key: value`; add the colon, or remove it"
	}
	number, _, err := field.Parse(typed)
	if err != nil {
		return cause + err.Error()
	}
	return cause + "write " + number
}
