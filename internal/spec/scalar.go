package spec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"
	"golang.org/x/text/unicode/norm"

	"fleetsheet/internal/diag"
)

// Parse reads a scalar as people type it, and returns what a Value holds as its Text and its Int.
// The error says what is wrong and how to mend it.
func (f *Field) Parse(typed string) (text string, number int, err error) {
	typed = strings.TrimSpace(typed)
	if f.IsText() {
		text, err = f.parseText(typed)
		if err == nil && f.Series != nil {
			_, err = f.ParseSeries(text)
		}
		return text, 0, err
	}
	if option, ok := f.Option(typed); ok {
		return option, 0, nil
	}
	if f.IsLoss {
		return f.parseLoss(typed)
	}
	switch f.Kind {
	case Whole:
		number, err = f.parseWhole(typed)
		return strconv.Itoa(number), number, err
	case Decimal:
		text, err = f.parseDecimal(typed)
		return text, 0, err
	case Length:
		text, err = f.parseLength(typed)
		return text, 0, err
	case Flag:
		return parseFlag(typed)
	case Color:
		return parseColor(typed)
	}
	return "", 0, fmt.Errorf("%s is not known; %s", diag.Quote(typed), diag.Suggest(typed, f.OptionValues()))
}

// Hint returns the first sentence of the field's description, in a form to go inside another sentence.
func (f *Field) Hint() string {
	first, _, _ := strings.Cut(strings.TrimSuffix(f.Doc, "."), ". ")
	if first == "" {
		return f.Key
	}
	return strings.ToLower(first[:1]) + first[1:]
}

// parseText turns tabs and line breaks into spaces, except that Prose keeps its lines.
func (f *Field) parseText(typed string) (string, error) {
	if length := utf8.RuneCountInString(typed); length > f.Max {
		return "", fmt.Errorf("%s characters is over the limit of %s; shorten it",
			diag.Thousands(length), diag.Thousands(f.Max))
	}
	for _, r := range typed {
		isNonCharacter := r == '\uFFFE' || r == '\uFFFF'
		if isNonCharacter || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return "", fmt.Errorf("the text holds the control character %U; delete it", r)
		}
	}
	text := strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && f.Kind == Prose:
			return r
		case r == '\r':
			return -1
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		}
		return r
	}, typed)
	return norm.NFC.String(text), nil
}

// A Flag takes these words, as well as 1 and 0.
var (
	wordsForYes = []string{"true", "yes", "on", "y"}
	wordsForNo  = []string{"false", "no", "off", "n"}
)

func parseFlag(typed string) (text string, number int, err error) {
	word := strings.ToLower(typed)
	switch {
	case word == "1" || slices.Contains(wordsForYes, word):
		return "true", 1, nil
	case word == "0" || slices.Contains(wordsForNo, word):
		return "false", 0, nil
	}
	how := diag.Either("write true or false", "tick it or clear it")
	return "", 0, diag.Wordf("%s is not a yes or no; %s", diag.Quote(typed), how)
}

func parseColor(typed string) (text string, number int, err error) {
	digits := colorDigits(typed)
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != len("rrggbb") {
		how := diag.Either(`write a name such as navy, or "#1f5fa8" in quotes`, "choose one")
		return "", 0, diag.Wordf("%s is not a colour; %s", diag.Quote(typed), how)
	}
	return "#" + strings.ToLower(digits), int(rgb), nil
}

// colorDigits returns what should be the six digits of a colour, given its name or its code. The short code #f80
// needs its #, or a word such as "bad" would be a colour.
func colorDigits(typed string) string {
	if named, ok := colornames.Map[FoldKey(typed)]; ok {
		return fmt.Sprintf("%02x%02x%02x", named.R, named.G, named.B)
	}
	digits, hasHash := strings.CutPrefix(typed, "#")
	if hasHash && len(digits) == len("rgb") {
		return string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	return digits
}
