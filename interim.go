package fleetsheet

// This file holds the calls that the designer and some tests make, until they use battles and packs directly.

import (
	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/art"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
)

type (
	Fitting     = DesignFit
	Lineups     = FleetFit
	Lineup      = Offer
	CardPrinter func(side, fleet int, record rules.Record, width float64) (*Document, error)
)

func IsBattle(path string, data []byte) bool { return fleets.IsBattle(path, data) }
func Replaced(files fleets.Files, contents map[string][]byte) fleets.Files {
	return fleets.Replaced(files, contents)
}
func BattleAdvice(battle ...*Fleet) Problems       { return battleOf(battle).Advice() }
func FontsOf(battle []*Fleet, given *Fonts) *Fonts { return battleOf(battle).Fonts(given) }
func IsHandout(pdf []byte) bool                    { return packs.IsHandout(pdf) }
func Parts() []Part                                { return packs.Parts() }
func Sorts() []string                              { return battles.Sorts() }
func PageFormats() []string                        { return packs.PageFormats() }
func RosterFormats() []string                      { return packs.RosterFormats() }
func CheckPicture(data []byte) error {
	_, err := art.Read(data)
	return err
}
func (b *Battle) Summaries() []string { return battleOf(b.Fleets).Summaries() }
func ReadBattle(path string, data []byte, files fleets.Files, options LoadOptions) (*Battle, Problems) {
	battle, problems := options.reader(files).ReadText(path, data)
	if battle == nil || battle.File == nil {
		return nil, problems
	}
	return &Battle{Battle: battle.File, Fleets: fleetsOf(battle)}, problems
}
func (p *Play) Livery(side, fleet int) markers.Livery {
	return packs.LiveryOf(p.Battle, p.Member(side, fleet))
}
func (p *Play) Cards(fonts *Fonts) (CardPrinter, error) {
	cards, err := packs.NewCards(p.Battle, fonts)
	return func(side, fleet int, record rules.Record, width float64) (*Document, error) {
		return cards.Draw(p.Member(side, fleet), record, width)
	}, err
}
