package languages

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// MaxPhrases is the limit for one language file.
const MaxPhrases = 2_000

// Format describes a language file.
func Format() *spec.Field {
	phrase := &spec.Field{Kind: spec.Object, Doc: "A phrase.", Fields: []*spec.Field{
		{
			Key:      "english",
			Kind:     spec.Text,
			Doc:      "The phrase as fleetsheet has it.",
			Required: true,
			Max:      fleets.MaxCellLength,
		},
		{
			Key:  "local",
			Kind: spec.Text,
			Doc:  "Its translation.",
			Max:  fleets.MaxCellLength,
		},
	}}
	return &spec.Field{Kind: spec.Object, Doc: "A language.", Fields: []*spec.Field{
		fleets.NameField("name", "", "The language's name."),
		{
			Key:     "decimal",
			Kind:    spec.Choice,
			Doc:     "The mark before a fraction.",
			Options: spec.Options("point", "comma"),
		},
		{
			Key:     "thousands",
			Kind:    spec.Choice,
			Doc:     "The mark between thousands.",
			Options: spec.Options("comma", "point", "space", "apostrophe", "none"),
		},
		{
			Key:      "phrases",
			Kind:     spec.List,
			Doc:      "Each phrase, in English and in the language.",
			Required: true,
			Max:      MaxPhrases,
			Item:     phrase,
		},
	}}
}

// marks holds the character for each choice of decimal and thousands.
var marks = map[string]string{"point": ".", "comma": ",", "space": "\u00a0", "apostrophe": "’", "none": ""}
