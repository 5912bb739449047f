package packs

import (
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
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

// Draw draws a record of one of the battle's members, at a width in millimetres.
func (c *Cards) Draw(member *battles.Member, record rules.Record, width float64) (*Document, error) {
	p := c.printer
	fleet := slices.Index(p.battle.Members, member)
	job, err := p.sheetsJob(fleet)
	if err != nil {
		return nil, err
	}
	card := job.Card(p.head(fleet), record, draw.Length(width))
	return p.document(record.Name, []draw.Page{card}), nil
}
