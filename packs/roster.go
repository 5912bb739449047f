package packs

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/games/ftlibship"
	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// rosterFormat is a kind of text that a roster can be written as. Spreadsheets are in roster/spreadsheet, so that only
// programs which use them link their library.
type rosterFormat struct {
	name   string
	encode func([]*rules.Force, *languages.Language) ([]byte, error)
}

// FormatFtLibShip is the JSON in which Full Thrust's players keep their ships. It is for that game alone.
const FormatFtLibShip = "ftlibship"

// rosterFormats lists those that suit any game. The first is the default.
var rosterFormats = []rosterFormat{
	{"text", func(forces []*rules.Force, language *languages.Language) ([]byte, error) {
		return roster.Text(rules.InLanguage(forces, language), language), nil
	}},
	{"md", func(forces []*rules.Force, language *languages.Language) ([]byte, error) {
		return roster.Markdown(rules.InLanguage(forces, language), language), nil
	}},
	{"json", func(forces []*rules.Force, _ *languages.Language) ([]byte, error) {
		return roster.JSON(forces)
	}},
}

// RosterFormats names the formats that Roster writes for any game. The first is the default.
func RosterFormats() (names []string) {
	for _, format := range rosterFormats {
		names = append(names, format.name)
	}
	return names
}

// RosterOptions choose a roster's format. For pages, lay out PartRoster.
type RosterOptions struct {
	// Format is text, md, json or ftlibship. The default is text.
	Format string
	// Language is for text and Markdown. Without it they are in the one that the files name.
	Language *languages.Language
}

// Roster lists every unit of a battle, with its values and cost.
func Roster(battle *battles.Battle, options RosterOptions) ([]byte, error) {
	if err := battle.Err(); err != nil {
		return nil, err
	}
	if err := battle.CheckSecrets(); err != nil {
		return nil, err
	}
	if options.Format == FormatFtLibShip {
		return ftlibship.Export(battle.Forces())
	}
	at := slices.Index(RosterFormats(), cmp.Or(options.Format, rosterFormats[0].name))
	if at < 0 {
		return nil, fmt.Errorf("there is no roster format %q", options.Format)
	}
	return rosterFormats[at].encode(battle.Forces(), battle.Language(options.Language))
}
