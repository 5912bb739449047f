package spec

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"
	"golang.org/x/text/unicode/norm"

	"fleetsheet/internal/diag"
)

// Parse reads a scalar as people type it. The error says what is wrong and how to mend it.
func (f *Field) Parse(typed string) (text string, number int, err error) {
	typed = strings.TrimSpace(typed)
	if f.IsText() {
		text, err = f.parseText(typed)
		return text, 0, err
	}
	if option, ok := f.Option(typed); ok {
		return option, 0, nil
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
	default:
		return "", 0, fmt.Errorf("%s is not known; %s", diag.Quote(typed), diag.Suggest(typed, f.OptionValues()))
	}
}

// Hint is the field's description as part of a sentence.
func (f *Field) Hint() string {
	first, _, _ := strings.Cut(strings.TrimSuffix(f.Doc, "."), ". ")
	if first == "" {
		return f.Key
	}
	return strings.ToLower(first[:1]) + first[1:]
}

func (f *Field) parseText(typed string) (string, error) {
	if length := utf8.RuneCountInString(typed); length > f.Max {
		return "", fmt.Errorf("%s characters is over the limit of %s; shorten it", diag.Thousands(length), diag.Thousands(f.Max))
	}
	for _, r := range typed {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\uFFFE' || r == '\uFFFF' {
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

func parseFlag(typed string) (string, int, error) {
	switch strings.ToLower(typed) {
	case "true", "yes", "on", "y", "1":
		return "true", 1, nil
	case "false", "no", "off", "n", "0":
		return "false", 0, nil
	}
	return "", 0, fmt.Errorf("%s is not a yes or no; write true or false", diag.Quote(typed))
}

func parseColor(typed string) (string, int, error) {
	hex := strings.TrimPrefix(typed, "#")
	if named, ok := colornames.Map[FoldKey(typed)]; ok {
		hex = fmt.Sprintf("%02x%02x%02x", named.R, named.G, named.B)
	} else if len(hex) == 3 && hex != typed {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	rgb, err := strconv.ParseUint(hex, 16, 24)
	if err != nil || len(hex) != 6 {
		return "", 0, errors.New(diag.Quote(typed) + ` is not a colour; write a name such as navy, or "#1f5fa8" in quotes`)
	}
	return "#" + strings.ToLower(hex), int(rgb), nil
}
