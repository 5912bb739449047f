package spec

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// isSpellingOf reports whether what FoldKey made of a typed word is a given word, or one of its other spellings.
func isSpellingOf(folded, word string, also []string) bool {
	if FoldsTo(word, folded) {
		return true
	}
	for _, other := range also {
		if FoldsTo(other, folded) {
			return true
		}
	}
	return false
}

// FoldsTo reports whether FoldKey makes one text of another. It rules most out by their first letter.
func FoldsTo(word, folded string) bool {
	startsOtherwise := word != "" && folded != "" && isFolded(word[:1]) && word[0] != folded[0]
	return !startsOtherwise && FoldKey(word) == folded
}

// FoldKey makes to_hit, To-Hit and "to hit" equal.
func FoldKey(key string) string {
	if isFolded(key) {
		return key
	}
	return strings.Map(func(r rune) rune {
		isDashOrInvisible := r > unicode.MaxASCII && unicode.In(r, unicode.Pd, unicode.Cf)
		if r == '_' || r == '-' || unicode.IsSpace(r) || isDashOrInvisible {
			return -1
		}
		return unicode.ToLower(r)
	}, foldWidth(key))
}

// isFolded reports whether a key is just small ASCII letters, as most are.
func isFolded(key string) bool {
	for i := range len(key) {
		if key[i] < 'a' || key[i] > 'z' {
			return false
		}
	}
	return true
}

// FoldName makes names equal that differ only in letter case, letter width and spacing.
func FoldName(name string) string {
	// Most names are plain ASCII with single spaces, and need little work.
	isPlainASCII := !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' })
	if isPlainASCII && !strings.Contains(name, "  ") {
		return strings.ToLower(strings.TrimSpace(name))
	}
	singleSpaced := strings.Join(strings.Fields(foldWidth(name)), " ")
	// Going through upper case makes Greek's two small sigmas meet.
	return strings.ToLower(strings.ToUpper(singleSpaced))
}

// foldWidth writes letters in their usual width, so that Ａ is A. ASCII has only one width.
func foldWidth(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return width.Fold.String(text)
	}
	return text
}

// FoldID makes the kind of name that templates know tables and labels by: Club Rule becomes club_rule.
func FoldID(typed string) string {
	return underscores.Replace(FoldName(typed))
}

var underscores = strings.NewReplacer(" ", "_", "-", "_")

// Capital makes a label of a key: flight_deck becomes Flight deck.
func Capital(key string) string {
	_, firstSize := utf8.DecodeRuneInString(key)
	return strings.ToUpper(key[:firstSize]) + strings.ReplaceAll(key[firstSize:], "_", " ")
}
