package yamlfile_test

import (
	"fmt"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"fleetsheet/internal/spec"
)

func pick[T any](t *rapid.T, options ...T) T { return rapid.SampledFrom(options).Draw(t, "") }

func spaces(count int) string { return strings.Repeat(" ", count) }

// typist writes values as YAML in a style that it makes up as it goes.
type typist struct {
	t *rapid.T

	// lineEnds holds the line ends that it may use. The first is the usual one.
	lineEnds []string

	// usesAnchors says whether designs have anchors, which later designs may use.
	usesAnchors bool

	// The other fields record what has been typed so far.
	text     string
	comments []string
	anchors  []string
	extents  map[string]extent
}

// extent is the bytes of the entry at a path, from the end of what is before it.
type extent struct{ start, end int }

// typeOut types a whole file.
func typeOut(t *rapid.T, values spec.Pairs, usesAnchors bool) *typist {
	y := &typist{t: t, usesAnchors: usesAnchors, extents: map[string]extent{}}
	y.lineEnds = pick(t, []string{"\n"}, []string{"\r\n"}, []string{"\r\n", "\n"})
	y.text = pick(t, "", "\uFEFF") + pick(t, "", "---"+y.lineEnds[0])
	canEndInComment := true
	if y.oneIn(10) {
		y.flow("", values, 0)
	} else {
		canEndInComment = y.block("", values, 0)
	}
	if !y.oneIn(5) {
		y.breakLine(0, canEndInComment)
	}
	return y
}

func (y *typist) oneIn(n int) bool { return rapid.IntRange(1, n).Draw(y.t, "") == n }

// comment types a comment that is like no other in the file.
func (y *typist) comment() {
	comment := fmt.Sprintf("# note %d: 'é' [🚀], {x};", len(y.comments))
	y.comments = append(y.comments, comment)
	y.text += comment
}

// breakLine ends a line, perhaps with comments and empty lines, and indents the next.
func (y *typist) breakLine(column int, canEndInComment bool) {
	if canEndInComment && y.oneIn(4) {
		y.text += pick(y.t, " ", "   ")
		y.comment()
	}
	y.text += pick(y.t, y.lineEnds...)
	for y.oneIn(5) {
		if y.oneIn(2) {
			y.text += spaces(pick(y.t, 0, column))
			y.comment()
		}
		y.text += y.lineEnds[0]
	}
	y.text += spaces(column)
}

// scalar types a text with no quotes, as a block, or in either kind of quotes.
func (y *typist) scalar(text string, column int, inFlow bool) (canEndInComment bool) {
	newLine := y.lineEnds[0] + spaces(column+2)
	isNumber := strings.Trim(text, "0123456789") == ""
	startsWithDigit := strings.IndexAny(text, "0123456789") == 0
	canBePlain := !startsWithDigit && !strings.ContainsAny(text, "#,:'\"\n?[")
	switch {
	case isNumber || canBePlain && !y.oneIn(3):
		y.text += text
	case strings.Contains(text, " ") && !inFlow && y.oneIn(2):
		y.text += "|-" + newLine + strings.ReplaceAll(text, "\n", newLine)
		return false
	case !strings.Contains(text, "\n") && y.oneIn(2):
		escaped := strings.ReplaceAll(text, "'", "''")
		y.text += "'" + strings.Replace(escaped, " ", pick(y.t, " ", newLine), 1) + "'"
	default:
		y.text += pick(y.t, strconv.Quote(text), strconv.QuoteToASCII(text))
	}
	return true
}

// entriesOf returns the entries of a mapping, or the items of a list with their indexes as keys.
func entriesOf(value any) (entries spec.Pairs, isList bool) {
	list, isList := value.([]any)
	if !isList {
		return value.(spec.Pairs), false
	}
	for i, item := range list {
		entries = append(entries, spec.Pair{Key: strconv.Itoa(i), Value: item})
	}
	return entries, true
}

// flow types a value in brackets, on one line or several.
func (y *typist) flow(path string, value any, column int) {
	if text, ok := value.(string); ok {
		y.scalar(text, column, true)
		return
	}
	entries, isList := entriesOf(value)
	brackets := "{}"
	if isList {
		brackets = "[]"
	}
	padding := pick(y.t, "", " ")
	hasLineForEach := y.oneIn(4)
	space := func(usual string) {
		if hasLineForEach || y.oneIn(10) {
			y.breakLine(column+2, true)
		} else {
			y.text += usual
		}
	}
	y.text += brackets[:1]
	for i, entry := range entries {
		start := len(y.text)
		if i == 0 {
			space(padding)
		} else {
			y.text += ","
			space(" ")
		}
		if !isList {
			y.text += entry.Key + ": "
		}
		inner := path + "/" + entry.Key
		y.flow(inner, entry.Value, column+2)
		y.extents[inner] = extent{start, len(y.text)}
	}
	if y.oneIn(5) {
		y.text += ","
	}
	space(padding)
	y.text += brackets[1:]
}

func isDesign(path string) bool {
	return strings.HasPrefix(path, "/designs") && strings.Count(path, "/") == 2
}

// block types a mapping or a list with an entry to a line. It starts where its first entry does.
func (y *typist) block(path string, value any, column int) (canEndInComment bool) {
	if isDesign(path) && len(y.anchors) > 1 && y.oneIn(2) {
		earlierDesigns := y.anchors[:len(y.anchors)-1]
		y.text += "<<: *" + pick(y.t, earlierDesigns...)
		y.breakLine(column, true)
	}
	canEndInComment = true
	entries, isList := entriesOf(value)
	for i, entry := range entries {
		start := len(strings.TrimRight(y.text, " "))
		if i > 0 {
			y.breakLine(column, canEndInComment)
		}
		if isList {
			y.text += "-"
		} else {
			y.text += entry.Key + ":"
		}
		inner := path + "/" + entry.Key
		canEndInComment = y.value(inner, entry.Value, column, isList)
		y.extents[inner] = extent{start, len(y.text)}
	}
	return canEndInComment
}

// value types what follows a colon or a dash in a block.
func (y *typist) value(path string, value any, column int, afterDash bool) (canEndInComment bool) {
	if text, ok := value.(string); ok {
		y.text += pick(y.t, " ", "  ")
		return y.scalar(text, column, false)
	}
	if isDesign(path) && y.usesAnchors {
		if len(y.anchors) > 0 && y.oneIn(4) {
			y.text += " *" + pick(y.t, y.anchors...)
			return true
		}
		anchor := fmt.Sprint("a", len(y.anchors))
		y.anchors = append(y.anchors, anchor)
		y.text += " &" + anchor
	}
	_, isList := value.([]any)
	step := pick(y.t, 2, 4)
	switch {
	case y.oneIn(3):
		if y.oneIn(5) {
			y.breakLine(column+step, true)
		} else {
			y.text += " "
		}
		y.flow(path, value, column+step)
		return true
	case afterDash && !y.oneIn(5):
		// The block starts on the dash's line.
		y.text += spaces(step - 1)
	case isList && !afterDash && y.oneIn(2):
		// The dashes stand directly under their key.
		step = 0
		y.breakLine(column, true)
	default:
		y.breakLine(column+step, true)
	}
	return y.block(path, value, column+step)
}
