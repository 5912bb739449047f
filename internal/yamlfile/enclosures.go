package yamlfile

import "strings"

// enclosure is a mark that opens a phrase, with the marks that may close it. YAML gives them no meaning.
type enclosure struct{ opener, closers string }

// A straight quote counts only after a space, since at the start of a value it is YAML's own.
var enclosures = []enclosure{
	{"„", "“”"}, {"“", "”"}, {"«", "»"}, {"「", "」"}, {"‘", "’"}, {"(", ")"}, {"（", "）"}, {` "`, `"`}, {" '", "'"},
}

// leftOpen returns the marks that would close a phrase which the text leaves open, or "".
func leftOpen(text string) (closers string) {
	// In German „ opens a phrase and “ closes it, where in English “ opens one.
	if strings.Contains(text, "„") {
		text = strings.ReplaceAll(text, "“", "”")
	}
	for _, e := range enclosures {
		at := strings.LastIndex(text, e.opener)
		if at >= 0 && !strings.ContainsAny(text[at+len(e.opener):], e.closers) {
			return e.closers
		}
	}
	return ""
}

// closes reports whether text ends a phrase that it did not open. An apostrophe inside a word ends none.
func closes(text, closers string) bool {
	for _, e := range enclosures {
		if e.closers == closers && strings.Contains(text, e.opener) {
			return false
		}
	}
	if strings.ContainsAny(closers, "'’") {
		return strings.TrimRight(text, closers) != text
	}
	return strings.ContainsAny(text, closers)
}

// inCurlyQuotes reports whether the whole of a text stands in quotes that are not YAML's, and returns what they hold.
func inCurlyQuotes(text string) (inner string, quoted bool) {
	for _, e := range enclosures {
		rest, opens := strings.CutPrefix(text, e.opener)
		inner = strings.TrimRight(rest, e.closers)
		isParenthesis := strings.ContainsAny(e.opener, "(（")
		if opens && inner != rest && !isParenthesis {
			return inner, true
		}
	}
	return "", false
}
