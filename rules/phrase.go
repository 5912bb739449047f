package rules

import (
	"strings"

	"fleetsheet/internal/words"
)

// Phrase is printed text. A template holds the wording for Word, with {} for each of Args, which are
// figures written the English way.
type Phrase struct {
	Word string
	Args []string
}

// Say makes a phrase from a template's word.
func Say(word string, args ...string) Phrase { return Phrase{word, args} }

// Literal makes a phrase that no template changes.
func Literal(text string) Phrase { return Phrase{Args: []string{text}} }

// FigureWord is the Word of a phrase that is only a number.
const FigureWord = "{}"

// Figure makes a phrase of a number, which each language writes in its own way.
func Figure(number string) Phrase { return Phrase{FigureWord, []string{number}} }

// IsEmpty reports whether the phrase says nothing.
func (p Phrase) IsEmpty() bool { return p.Word == "" && strings.Join(p.Args, "") == "" }

// Text is a phrase that is put into the reader's language when it is printed.
type Text = words.Text

// Words makes a Text. Each {} stands for one of args: a string that stays as it is, an int or another Text.
func Words(english string, args ...any) Text { return words.Of(english, args...) }

// WriteIn stands for a value that the player pencils in.
const WriteIn = "_____"

// UsualLabels are the words that every game's forms have, unless its own wording changes them.
func UsualLabels() Fields {
	return Fields{
		{Key: "points", Value: "{} pts"},
		{Key: "carries", Value: "Aboard"},
		{Key: "starts_aboard", Value: "Starts aboard"},
		{Key: "conditions", Value: "Conditions"},
		{Key: "group", Value: "Group"},
		{Key: "notes", Value: "Notes"},
		{Key: "name", Value: "Name"},
		{Key: "design", Value: "Design"},
		{Key: "type", Value: "Type"},
		{Key: "fleet", Value: "Fleet"},
		{Key: "now", Value: "now"},
		{Key: "all_lost", Value: "No unit is active"},
		{Key: "quick_reference", Value: "Quick reference"},
		{Key: "continued", Value: "(continued)"},
		{Key: "legend", Value: "Cross off from the left. The first unmarked box is the current value."},
	}
}
