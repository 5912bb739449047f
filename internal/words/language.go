package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Language is phrases by their English, and a way of writing numbers. Nil is English.
type Language struct {
	Name string

	// Decimal is the mark before a fraction, and Thousands the mark between thousands.
	Decimal, Thousands string

	// Phrases holds each translation under the Key of its English.
	Phrases map[string]string
}

// Key returns the form in which a phrase is looked up, which ignores how it is spaced.
func Key(english string) string { return strings.Join(strings.Fields(english), " ") }

// Word translates a phrase, leaving any {} in it.
func (l *Language) Word(english string) string {
	if l == nil {
		return english
	}
	return cmp.Or(l.Phrases[Key(english)], english)
}

// Say translates a phrase and fills it in, for a page.
func (l *Language) Say(english string, args ...any) string { return l.Text(Text{english, args}) }

// Text translates a Text and fills it in, for a page.
func (l *Language) Text(t Text) string {
	return Fill(l.Word(t.English), len(t.Args), func(i int) string {
		switch arg := t.Args[i].(type) {
		case int:
			return l.Number(arg)
		case Figure:
			return l.Figure(string(arg))
		case Text:
			return l.Text(arg)
		}
		return Isolate(fmt.Sprint(t.Args[i]))
	})
}

// Number writes a whole number.
func (l *Language) Number(n int) string { return l.Figure(Thousands(n)) }

// Value translates what a formula has given: a flag's yes or no, or any text with numbers in it.
// Both words are written out, since a test finds the phrases in the source.
func (l *Language) Value(english string) string {
	switch english {
	case "yes":
		return l.Word("yes")
	case "no":
		return l.Word("no")
	}
	return l.Figure(english)
}

// Figure rewrites the numbers in a text, which are written the English way.
func (l *Language) Figure(english string) string {
	if l == nil || !strings.ContainsAny(english, ".,") {
		return english
	}
	var local strings.Builder
	for i := range len(english) {
		switch {
		case isDecimalMark(english, i):
			local.WriteString(l.Decimal)
		case isThousandsMark(english, i):
			local.WriteString(l.Thousands)
		default:
			local.WriteByte(english[i])
		}
	}
	return local.String()
}

func isDecimalMark(text string, i int) bool {
	return text[i] == '.' && isDigitAt(text, i-1) && isDigitAt(text, i+1)
}

// isThousandsMark wants exactly three digits after a comma, so that the comma in a list such as 1,2 is left alone.
func isThousandsMark(text string, i int) bool {
	if text[i] != ',' || !isDigitAt(text, i-1) {
		return false
	}
	return isDigitAt(text, i+1) && isDigitAt(text, i+2) && isDigitAt(text, i+3) && !isDigitAt(text, i+4)
}

func isDigitAt(text string, i int) bool {
	return i >= 0 && i < len(text) && text[i] >= '0' && text[i] <= '9'
}

// Thousands writes 31648 as "31,648".
func Thousands(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
