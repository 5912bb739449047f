package fleetsheet

import (
	"cmp"
	"fmt"
	"io"

	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// RosterFormats lists the formats that Roster writes. The first is the default.
func RosterFormats() []string { return []string{"text", "md", "json"} }

// RosterOptions choose a roster's format. For pages, Print with PartRoster.
type RosterOptions struct {
	Format   string              // one of RosterFormats
	Language *languages.Language // of text and Markdown, as in PrintOptions
}

// Roster lists every unit of some fleets, with its values and cost.
func Roster(w io.Writer, battle []*Fleet, options RosterOptions) error {
	forces, err := Forces(battle)
	if err = cmp.Or(err, checkSecrets(battle)); err != nil {
		return err
	}
	language := languageOf(battle, options.Language)
	var data []byte
	switch options.Format {
	case "", "text":
		data = roster.Text(rules.InLanguage(forces, language), language)
	case "md":
		data = roster.Markdown(rules.InLanguage(forces, language), language)
	case "json":
		data, err = roster.JSON(forces)
	default:
		err = fmt.Errorf("there is no roster format %q", options.Format)
	}
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// Comparison sets the fleets of a battle side by side: figures in Groups, and Findings in words.
type Comparison struct{ rules.Comparison }

// String gives the comparison as aligned plain text. For pages, Print with PartCompare.
func (c Comparison) String() string { return string(roster.Comparison(c.Comparison)) }

// Compare shows how even a battle of two or more sides is.
func Compare(battle []*Fleet) (Comparison, error) { return CompareIn(battle, nil) }

// CompareIn is Compare in a language, as in PrintOptions.
func CompareIn(battle []*Fleet, language *languages.Language) (Comparison, error) {
	forces, err := Forces(battle)
	if err == nil && len(rules.Sides(forces)) < 2 {
		err = ErrNoOpponent
	}
	if err = cmp.Or(err, rules.OneGame(forces), needUnits(forces)); err != nil {
		return Comparison{}, err
	}
	return Comparison{rules.Compare(rules.Sides(forces), languageOf(battle, language))}, nil
}
