package yamlfile_test

import (
	"fmt"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"fleetsheet/internal/spec"
)

// typist writes values as YAML in a style that it makes up as it goes.
type typist struct {
	*rapid.T
	text     string
	ends     []string
	comments []string
	anchors  []string          // of the designs so far
	sharing  bool              // whether designs may use those
	extents  map[string][2]int // by path: the bytes of each entry, from the end of what is before it
}

func (y *typist) oneIn(n int) bool { return rapid.IntRange(1, n).Draw(y.T, "") == n }

func pick[T any](t *rapid.T, options ...T) T { return rapid.SampledFrom(options).Draw(t, "") }

func (y *typist) comment() {
	y.comments = append(y.comments, fmt.Sprintf("# note %d: 'é' [🚀], {x};", len(y.comments)))
	y.text += y.comments[len(y.comments)-1]
}

// breakLine ends a line, perhaps with comments and empty lines, and indents the next.
func (y *typist) breakLine(column int, canEndInComment bool) {
	if canEndInComment && y.oneIn(4) {
		y.text += pick(y.T, " ", "   ")
		y.comment()
	}
	y.text += pick(y.T, y.ends...)
	for y.oneIn(5) {
		if y.oneIn(2) {
			y.text += strings.Repeat(" ", pick(y.T, 0, column))
			y.comment()
		}
		y.text += y.ends[0]
	}
	y.text += strings.Repeat(" ", column)
}

// scalar reports whether a comment may follow.
func (y *typist) scalar(text string, column int, inFlow bool) bool {
	indent := y.ends[0] + strings.Repeat(" ", column+2)
	switch plain := !strings.ContainsAny(text, "#,:'\"\n?[") && (text < "0" || text > ":"); {
	case strings.Trim(text, "0123456789") == "" || plain && !y.oneIn(3):
		y.text += text
	case strings.Contains(text, " ") && !inFlow && y.oneIn(2):
		y.text += "|-" + indent + strings.ReplaceAll(text, "\n", indent)
		return false
	case !strings.Contains(text, "\n") && y.oneIn(2):
		y.text += "'" + strings.Replace(strings.ReplaceAll(text, "'", "''"), " ", pick(y.T, " ", indent), 1) + "'"
	default:
		y.text += pick(y.T, strconv.Quote(text), strconv.QuoteToASCII(text))
	}
	return true
}

func entriesOf(value any) (entries spec.Pairs, isList bool) {
	list, isList := value.([]any)
	for i, item := range list {
		entries = append(entries, spec.Pair{Key: strconv.Itoa(i), Value: item})
	}
	if !isList {
		entries = value.(spec.Pairs)
	}
	return entries, isList
}

func (y *typist) flow(path string, value any, column int) {
	if text, ok := value.(string); ok {
		y.scalar(text, column, true)
		return
	}
	entries, isList := entriesOf(value)
	brackets, padding, tall := "{}", pick(y.T, "", " "), y.oneIn(4)
	if isList {
		brackets = "[]"
	}
	space := func(usual string) {
		if tall || y.oneIn(10) {
			y.breakLine(column+2, true)
		} else {
			y.text += usual
		}
	}
	y.text += brackets[:1]
	for i, entry := range entries {
		from := len(y.text)
		if i == 0 {
			space(padding)
		} else {
			y.text += ","
			space(" ")
		}
		if !isList {
			y.text += entry.Key + ": "
		}
		y.flow(path+"/"+entry.Key, entry.Value, column+2)
		y.extents[path+"/"+entry.Key] = [2]int{from, len(y.text)}
	}
	if y.oneIn(5) {
		y.text += ","
	}
	space(padding)
	y.text += brackets[1:]
}

// block starts where its first entry does, and reports whether a comment may follow its last.
func (y *typist) block(path string, value any, column int) (canEndInComment bool) {
	entries, isList := entriesOf(value)
	canEndInComment = true
	if strings.Count(path, "/") == 2 && strings.HasPrefix(path, "/designs") && len(y.anchors) > 1 && y.sharing && y.oneIn(2) {
		y.text += "<<: *" + pick(y.T, y.anchors[:len(y.anchors)-1]...)
		y.breakLine(column, true)
	}
	for i, entry := range entries {
		from, inner := len(strings.TrimRight(y.text, " ")), path+"/"+entry.Key
		if i > 0 {
			y.breakLine(column, canEndInComment)
		}
		if isList {
			y.text += "-"
		} else {
			y.text += entry.Key + ":"
		}
		canEndInComment = y.value(inner, entry.Value, column, isList)
		y.extents[inner] = [2]int{from, len(y.text)}
	}
	return canEndInComment
}

func (y *typist) value(path string, value any, column int, dashed bool) (canEndInComment bool) {
	if text, ok := value.(string); ok {
		y.text += pick(y.T, " ", "  ")
		return y.scalar(text, column, false)
	}
	if strings.Count(path, "/") == 2 && strings.HasPrefix(path, "/designs") && y.sharing {
		if len(y.anchors) > 0 && y.oneIn(4) {
			y.text += " *" + pick(y.T, y.anchors...)
			return true
		}
		y.anchors = append(y.anchors, fmt.Sprint("a", len(y.anchors)))
		y.text += " &" + y.anchors[len(y.anchors)-1]
	}
	_, isList := value.([]any)
	step := pick(y.T, 2, 4)
	switch {
	case y.oneIn(3):
		if y.oneIn(5) {
			y.breakLine(column+step, true)
		} else {
			y.text += " "
		}
		y.flow(path, value, column+step)
		return true
	case dashed && !y.oneIn(5):
		y.text += strings.Repeat(" ", step-1)
	case isList && !dashed && y.oneIn(2):
		step = 0
		fallthrough
	default:
		y.breakLine(column+step, true)
	}
	return y.block(path, value, column+step)
}

func typeOut(t *rapid.T, values spec.Pairs, sharing bool) *typist {
	y := &typist{T: t, sharing: sharing, extents: map[string][2]int{}, ends: pick(t, []string{"\n"}, []string{"\r\n"}, []string{"\r\n", "\n"})}
	y.text = pick(t, "", "\uFEFF") + pick(t, "", "---"+y.ends[0])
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
