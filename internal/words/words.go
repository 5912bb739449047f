// Package words puts printed text into a language. The English is the key: what a language lacks stays English.
package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Language is phrases by their English, and a way of writing numbers. Nil is English.
type Language struct {
	Name               string
	Decimal, Thousands string
	Phrases            map[string]string // by Key
}

// Key is the form in which a phrase is looked up.
func Key(english string) string { return strings.Join(strings.Fields(english), " ") }

// Text is a phrase whose language is not chosen yet. Each {} in English stands for one of Args: a player's
// words as a string, an int, a Figure or another Text.
type Text struct {
	English string
	Args    []any
}

// Figure is text whose numbers are written the English way, such as "36.5″".
type Figure string

// Of makes a Text.
func Of(english string, args ...any) Text { return Text{english, args} }

// Count picks the phrase that suits a number.
func Count(n int, one, many string) Text {
	if n == 1 {
		return Of(one, n)
	}
	return Of(many, n)
}

// Join puts a separator, which no language changes, between texts.
func Join[T any](separator string, parts ...T) Text {
	text := Text{English: strings.TrimSuffix(strings.Repeat("{}"+separator, len(parts)), separator)}
	for _, part := range parts {
		text.Args = append(text.Args, part)
	}
	return text
}

// Or lists choices as a sentence would.
func Or(choices ...Text) Text {
	if last := len(choices) - 1; last > 0 {
		return Of("{} or {}", Join(", ", choices[:last]...), choices[last])
	}
	return Join("", choices...)
}

// Against lists opponents, of which there is one or more.
func Against(names ...string) Text {
	text := Of("{}", names[0])
	for _, name := range names[1:] {
		text = Of("{} vs {}", text, name)
	}
	return text
}

// String gives the English, for messages and data.
func (t Text) String() string {
	return Fill(t.English, len(t.Args), func(i int) string {
		if n, ok := t.Args[i].(int); ok {
			return Thousands(n)
		}
		return fmt.Sprint(t.Args[i])
	})
}

// Pattern is the English with none of its values, so that two sayings of one thing are alike.
func (t Text) Pattern() string {
	pattern := t.English
	for _, arg := range t.Args {
		if inner, ok := arg.(Text); ok {
			pattern += " " + inner.Pattern()
		}
	}
	return pattern
}

// Word translates a phrase, leaving any {} in it.
func (l *Language) Word(english string) string {
	if l == nil {
		return english
	}
	return cmp.Or(l.Phrases[Key(english)], english)
}

// Say translates a phrase and fills it in, for a page.
func (l *Language) Say(english string, args ...any) string { return l.Text(Text{english, args}) }

// Text is Say for a Text.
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

// Value words what a formula has given: a flag's yes or no, or any text with numbers in it.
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
	isDigit := func(i int) bool { return i >= 0 && i < len(english) && english[i] >= '0' && english[i] <= '9' }
	var local strings.Builder
	for i := range len(english) {
		switch inNumber := isDigit(i-1) && isDigit(i+1); {
		case inNumber && english[i] == '.':
			local.WriteString(l.Decimal)
		case inNumber && english[i] == ',' && isDigit(i+2) && isDigit(i+3) && !isDigit(i+4): // so not in a list such as 1,2
			local.WriteString(l.Thousands)
		default:
			local.WriteByte(english[i])
		}
	}
	return local.String()
}

// Thousands writes 31648 as "31,648".
func Thousands(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Fill replaces each {} with the next of count values, and {1} to {9} with that one. Any other stays as it is.
// A value that is empty leaves no gap between words.
func Fill(phrase string, count int, value func(index int) string) string {
	if count == 0 {
		return phrase
	}
	var filled strings.Builder
	for next := 0; ; {
		before, after, found := strings.Cut(phrase, "{")
		if !found {
			filled.WriteString(before)
			return filled.String()
		}
		index, length := count, 0
		if strings.HasPrefix(after, "}") {
			index, length, next = next, 1, next+1
		} else if len(after) > 1 && after[0] >= '1' && after[0] <= '9' && after[1] == '}' {
			index, length = int(after[0]-'1'), 2
		}
		text := "{"
		if phrase = after; index < count {
			text, phrase = value(index), after[length:]
		}
		if text == "" && (phrase == "" || phrase[0] == ' ') {
			before = strings.TrimSuffix(before, " ")
		}
		filled.WriteString(before)
		filled.WriteString(text)
	}
}
