// Package words puts printed text into a language. The English is the key: what a language lacks stays English.
//
// The rules make a [Text], which is a phrase with its values, before anyone knows its language. Layout then hands it
// to a [Language].
package words

import (
	"fmt"
	"strings"
)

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

// Count picks the phrase that suits a number, which becomes its value.
func Count(n int, one, many string) Text {
	if n == 1 {
		return Of(one, n)
	}
	return Of(many, n)
}

// Join puts a separator, which no language changes, between texts.
func Join[T any](separator string, parts ...T) Text {
	places := strings.Repeat("{}"+separator, len(parts))
	text := Text{English: strings.TrimSuffix(places, separator)}
	for _, part := range parts {
		text.Args = append(text.Args, part)
	}
	return text
}

// Or lists choices as a sentence would.
func Or(choices ...Text) Text {
	if len(choices) < 2 {
		return Join("", choices...)
	}
	last := len(choices) - 1
	return Of("{} or {}", Join(", ", choices[:last]...), choices[last])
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

// Pattern returns the English with none of its values, so that two sayings of one thing are alike.
func (t Text) Pattern() string {
	pattern := t.English
	for _, arg := range t.Args {
		if inner, ok := arg.(Text); ok {
			pattern += " " + inner.Pattern()
		}
	}
	return pattern
}

// Fill replaces each {} with the next of count values, and {1} to {9} with that one. Any other stays as it is.
// A value that is empty leaves no gap between words.
func Fill(phrase string, count int, value func(index int) string) string {
	if count == 0 {
		return phrase
	}
	var filled strings.Builder
	unnumbered := 0
	rest := phrase
	for {
		before, after, found := strings.Cut(rest, "{")
		if !found {
			filled.WriteString(before)
			return filled.String()
		}
		inside, afterPlace, isPlace := cutPlace(after)
		index := unnumbered
		switch {
		case isPlace && inside == "":
			unnumbered++
		case isPlace:
			index = int(inside[0] - '1')
		}
		if !isPlace || index >= count {
			filled.WriteString(before)
			filled.WriteByte('{')
			rest = after
			continue
		}
		text := value(index)
		rest = afterPlace
		if text == "" && (rest == "" || rest[0] == ' ') {
			before = strings.TrimSuffix(before, " ")
		}
		filled.WriteString(before)
		filled.WriteString(text)
	}
}

// cutPlace reports whether what follows a { makes it a place for a value. If so it returns the digit inside the
// braces, if there is one, and the text after them.
func cutPlace(text string) (digit, after string, isPlace bool) {
	if text != "" && text[0] >= '1' && text[0] <= '9' {
		digit = text[:1]
	}
	after, isPlace = strings.CutPrefix(text[len(digit):], "}")
	return digit, after, isPlace
}
