package playing

import (
	"maps"
	"reflect"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/designer/preview"
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/sheets"
)

// CardDrawer draws the cards of one board.
type CardDrawer struct {
	Fonts   *fonts.Choice
	Painter *preview.Painter
	Cache   *CardCache
	// Held lists the keys of the drawings that the browser has already.
	Held []string
}

// CardCache saves laying out and drawing every card in view after a tap, which seldom changes more than one.
// The zero value is ready.
type CardCache struct{ drawn map[cardKey]drawnCard }

// cardKey is all that a card depends on besides its record. A member never changes, and any change to the files of
// its battle or its game gives a new one, so it stands for the form, the colours, the font and the language.
type cardKey struct {
	member *battles.Member
	index  int
	size   sheets.CardSize
}

// drawnCard is a card's drawing, with the record that it shows. A record holds lists, so it cannot be part of the key.
type drawnCard struct {
	record rules.Record
	page   preview.Page
	size   draw.Size
}

func (c *CardCache) find(key cardKey, record rules.Record) (_ drawnCard, ok bool) {
	card, isKept := c.drawn[key]
	return card, isKept && reflect.DeepEqual(card.record, record)
}

func (c *CardCache) keep(key cardKey, card drawnCard) {
	const mostKept = 500
	if c.drawn == nil || len(c.drawn) >= mostKept {
		c.drawn = map[cardKey]drawnCard{}
	}
	c.drawn[key] = card
}

// keepOnly drops the cards of other battles, so that their keys do not hold those in memory.
func (c *CardCache) keepOnly(battle *battles.Battle) {
	maps.DeleteFunc(c.drawn, func(key cardKey, _ drawnCard) bool { return !slices.Contains(battle.Members, key.member) })
}

// draw gives a card its drawing and its size.
func (d CardDrawer) draw(
	card *Card, printer *packs.Cards, member *battles.Member, record rules.Record, inView CardsInView,
) error {
	record = withoutStates(member.WithOwnDiagram(record))
	key := cardKey{member: member, index: card.Index, size: sizeFor(record, inView)}
	drawn, isKept := d.Cache.find(key, record)
	if !isKept {
		document, err := printer.Draw(key.member, record, key.size)
		if err != nil {
			return err
		}
		page := d.Painter.Draw(document, 0, unitNumbers(record), nil)
		page.Index = key.index
		drawn = drawnCard{record: record, page: page, size: document.Pages[0].Size}
		d.Cache.keep(key, drawn)
	}
	card.Page = drawn.page.UnlessHeld(d.Held)
	card.Width = drawn.size.W
	card.Height = drawn.size.H
	return nil
}

// sizeFor returns the size nearest to the wanted one that a record can be drawn at.
func sizeFor(record rules.Record, wanted CardsInView) sheets.CardSize {
	const (
		widest     = 200 * draw.MM
		largestBox = 8 * draw.MM
		// On a record that several units share, each row has a name beside its boxes.
		narrowestShared = 84 * draw.MM
	)
	width := min(max(draw.Length(wanted.Width), sheets.NarrowestCard), widest)
	if record.Code == "" {
		width = max(width, narrowestShared)
	}
	return sheets.CardSize{Width: width, Box: min(draw.Length(wanted.Box), largestBox), KeepsBox: wanted.Large}
}

// unitNumbers counts from 1 as far as the last unit on a record. In play, a unit's number is its place in its fleet.
func unitNumbers(record rules.Record) []int {
	numbers := make([]int, slices.Max(unitsOn(record))+1)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

// withoutStates leaves off a record what the buttons and fields under it show, and what a battle has no use for.
func withoutStates(record rules.Record) rules.Record {
	isStateLine := func(line rules.Line) bool { return isState(line.Label.Word) }
	record.Lines = slices.DeleteFunc(slices.Clone(record.Lines), isStateLine)
	body := *record.Body
	body.Tracks = slices.DeleteFunc(slices.Clone(body.Tracks), isLeftOff)
	for i, track := range body.Tracks {
		if track.Craft == nil {
			continue
		}
		craft := &rules.Craft{Columns: withoutStateCells(track.Craft.Columns), Rows: slices.Clone(track.Craft.Rows)}
		for j, row := range craft.Rows {
			craft.Rows[j].Cells = withoutStateCells(row.Cells)
		}
		body.Tracks[i].Craft = craft
	}
	record.Body = &body
	return record
}

func isLeftOff(track rules.Track) bool {
	isOnlyABlank := len(track.Value) == 1 && slices.Equal(track.Value[0].Args, []string{rules.WriteIn})
	return track.Unused || track.Log != nil || isOnlyABlank && track.Value[0].Word == ""
}

func withoutStateCells(cells []rules.Track) []rules.Track {
	return slices.DeleteFunc(slices.Clone(cells), func(cell rules.Track) bool { return isState(cell.ID) })
}

func isState(word string) bool { return word == "starts_aboard" || word == "conditions" }
