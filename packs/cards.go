package packs

import (
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
	"fleetsheet/sheets"
)

// Cards draws a battle's records one at a time, for a screen.
type Cards struct{ printer *printer }

// NewCards draws in colour and on the game's usual form, whatever the files ask for on paper.
// The battle must have a fleet, as one in play does.
func NewCards(battle *battles.Battle, choice *fonts.Choice) (*Cards, error) {
	options := Options{Fonts: choice, Form: battle.Members[0].Game.DefaultForm(), Mono: new(false)}
	p, err := newPrinter(battle, options)
	if err != nil {
		return nil, err
	}
	return &Cards{printer: p}, nil
}

// Draw draws a record of one of the battle's members.
func (c *Cards) Draw(member *battles.Member, record rules.Record, size sheets.CardSize) (*Document, error) {
	p := c.printer
	fleet := slices.Index(p.battle.Members, member)
	job, err := p.sheetsJob(fleet)
	if err != nil {
		return nil, err
	}
	card := job.Card(p.head(fleet), record, size)
	return p.document(record.Name, []draw.Page{card}), nil
}

// BlankNames says what each of some blanks is called on a member's records.
func (c *Cards) BlankNames(member *battles.Member, blanks []rules.Blank) ([]string, error) {
	if blanks == nil {
		return nil, nil
	}
	fleet := slices.Index(c.printer.battle.Members, member)
	job, err := c.printer.sheetsJob(fleet)
	if err != nil {
		return nil, err
	}
	return job.BlankNames(c.printer.head(fleet), blanks), nil
}
