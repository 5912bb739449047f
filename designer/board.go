package designer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/packs"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
	"fleetsheet/sheets"
)

// board is what the page shows of one side of a battle in play.
type board struct {
	Game       string              `json:"game"`
	Turn       int                 `json:"turn"`
	HasPending bool                `json:"hasPending"`
	Sides      []string            `json:"sides"`
	Side       int                 `json:"side"`
	Summary    string              `json:"summary"`
	Index      []option            `json:"index"` // every card, by its place
	Cards      listing[card]       `json:"cards"`
	Signs      map[string][]stroke `json:"signs"` // the markers' art, by icon
}

// card is one record, with the units on it.
type card struct {
	page
	Width  draw.Length `json:"width"`
	Height draw.Length `json:"height"`
	Name   string      `json:"name"`
	Units  []piece     `json:"units"`
}

// piece is how one unit stands.
type piece struct {
	Number   int          `json:"number"` // as the drawing's boxes know it
	Code     string       `json:"code"`
	Name     string       `json:"name"`
	State    string       `json:"state"` // "", "going" at this turn's end, or "out"
	Readings []gauge      `json:"readings"`
	Tracks   []trackState `json:"tracks"`
	Tokens   []tokenState `json:"tokens"`
	Deck     string       `json:"deck"`     // of a carrier
	Overload string       `json:"overload"` // what follows from too full a deck
	Aboard   string       `json:"aboard"`   // of a craft: where it is, and whether it is ready
	Berths   []option     `json:"berths"`   // where it can land
}

type gauge struct {
	Label string `json:"label"`
	Now   string `json:"now"`
	Next  string `json:"next"`
}

type trackState struct {
	Key     string `json:"key"`
	Label   string `json:"label"`
	Boxes   int    `json:"boxes"`
	Crossed int    `json:"crossed"`
	Next    int    `json:"next"` // crossed once this turn's hits are applied
}

type tokenState struct {
	option
	Icon string `json:"icon"`
	Note string `json:"note"`
}

// cardPlace is a record among a side's.
type cardPlace struct {
	fleet  int
	record rules.Record
}

// drawnCard is a card's drawing, which a tap seldom changes.
type drawnCard struct {
	page
	size draw.Size
}

func (c *call) boardOf(table *battles.Play) (*board, error) {
	const mostIndexed, manyCards, mostKept = 1000, 24, 500
	b := &board{Turn: table.Turn(), HasPending: table.HasPending(), Side: max(0, min(c.Show.Side, len(table.Sides())-1)), Signs: map[string][]stroke{}, Index: []option{}}
	for _, side := range table.Sides() {
		b.Sides, b.Game = append(b.Sides, side[0].SideName()), side[0].Fleet.Format.ID
	}
	now := table.Now(b.Side)
	b.Summary, _, _ = strings.Cut(roster.SideSummary(now), " of ") // the budget no longer matters
	var places []cardPlace
	for fleet, force := range now {
		for _, record := range force.Records() {
			if places = append(places, cardPlace{fleet, record}); len(places) <= mostIndexed {
				b.Index = append(b.Index, option{Value: strconv.Itoa(len(places) - 1), Words: titleOf(record, force), On: force.Units[record.Unit].Status == rules.Active})
			}
		}
	}
	if len(c.cards) > mostKept || c.cards == nil {
		c.cards = map[string]drawnCard{}
	}
	drawCard, err := packs.NewCards(table.Battle, c.fonts)
	b.Cards = listed(len(places), map[bool]int{true: 1, false: manyCards}[c.Show.One], c.Show.Units, -1, func(i int) string {
		return titleOf(places[i].record, now[places[i].fleet])
	}, func(i int) (made card) {
		if err == nil {
			made, err = c.cardOf(table, b, places[i], drawCard)
		}
		made.Index = i
		return made
	})
	return b, err
}

func (c *call) cardOf(table *battles.Play, b *board, at cardPlace, drawCard *packs.Cards) (card, error) {
	const widest, narrowestShared = 200, 84 // a row of a shared record has a name beside its boxes
	record, force := withoutStates(at.record), table.Now(b.Side)[at.fleet]
	width := min(max(c.Show.Width, float64(sheets.NarrowestCard)), widest)
	if record.Code == "" {
		width = max(width, narrowestShared)
	}
	key, err := json.Marshal([]any{record, width, packs.LiveryOf(table.Battle, table.Member(b.Side, at.fleet)), b.Game})
	if err != nil {
		return card{}, err
	}
	drawn, known := c.cards[string(key)]
	if !known {
		document, err := drawCard.Draw(table.Member(b.Side, at.fleet), record, width)
		if err != nil {
			return card{}, err
		}
		numbers := make([]int, slices.Max(unitsOn(record))+1)
		for i := range numbers {
			numbers[i] = i + 1
		}
		if drawn.page, err = c.drawingOf(document, 0, numbers, nil); err != nil {
			return card{}, err
		}
		drawn.size = document.Pages[0].Size
		c.cards[string(key)] = drawn
	}
	made := card{page: c.unlessHeld(drawn.page), Width: drawn.size.W, Height: drawn.size.H, Name: record.Name}
	for _, unit := range unitsOn(record) {
		made.Units = append(made.Units, pieceOf(table, b, play.Place{Side: b.Side, Fleet: at.fleet, Unit: unit}, force))
	}
	return made, nil
}

func unitsOn(record rules.Record) []int {
	units := []int{record.Unit}
	for _, track := range record.Body.Tracks {
		for _, row := range track.Rows() {
			if row.Unit >= 0 && !slices.Contains(units, row.Unit) {
				units = append(units, row.Unit)
			}
		}
	}
	return units
}

// titleOf names a card by the units on it.
func titleOf(record rules.Record, force *rules.Force) string {
	if record.Code != "" {
		return record.Code + " " + record.Name
	}
	var names []string
	for _, unit := range unitsOn(record) {
		names = append(names, force.Units[unit].Code+" "+force.Units[unit].Name)
	}
	return diag.Some(names)
}

// withoutStates leaves off a record what the buttons under it show.
func withoutStates(record rules.Record) rules.Record {
	isState := func(word string) bool { return word == "starts_aboard" || word == "conditions" }
	isStateCell := func(cell rules.Track) bool { return isState(cell.ID) }
	record.Lines = slices.DeleteFunc(slices.Clone(record.Lines), func(line rules.Line) bool { return isState(line.Label.Word) })
	record.Body = new(*record.Body)
	record.Body.Tracks = slices.Clone(record.Body.Tracks)
	for i, track := range record.Body.Tracks {
		if track.Craft == nil {
			continue
		}
		craft := &rules.Craft{Columns: slices.DeleteFunc(slices.Clone(track.Craft.Columns), isStateCell), Rows: slices.Clone(track.Craft.Rows)}
		for j, row := range craft.Rows {
			craft.Rows[j].Cells = slices.DeleteFunc(slices.Clone(row.Cells), isStateCell)
		}
		record.Body.Tracks[i].Craft = craft
	}
	return record
}

func pieceOf(table *battles.Play, b *board, at play.Place, now *rules.Force) piece {
	next := table.Next(at.Side)[at.Fleet]
	unit, state := now.Units[at.Unit], table.Unit(at)
	p := piece{Number: at.Unit + 1, Code: unit.Code, Name: unit.Name, Readings: []gauge{}, Tracks: []trackState{}, Tokens: []tokenState{}, Berths: []option{}}
	if unit.Status != rules.Active {
		p.State = "out"
	} else if next.Units[at.Unit].Status != rules.Active {
		p.State = "going"
	}
	standing, coming := now.Standing(at.Unit), next.Standing(at.Unit)
	for _, reading := range standing.Readings { // damage may give a unit other readings and tracks
		then := gauge{reading.Label, reading.Text, "–"}
		if i := slices.IndexFunc(coming.Readings, func(other rules.Stat) bool { return other.Label == reading.Label }); i >= 0 {
			then.Next = coming.Readings[i].Text
		}
		p.Readings = append(p.Readings, then)
	}
	pending := next.Extents(at.Unit)
	for _, extent := range now.Extents(at.Unit) {
		crossed := extent.Crossed
		if i := slices.IndexFunc(pending, func(other rules.Extent) bool { return other.Key == extent.Key }); i >= 0 {
			crossed = pending[i].Crossed
		}
		p.Tracks = append(p.Tracks, trackState{extent.Key, trackName(now.Fleet.Format, now.Fleet.Ships[at.Unit].Design, extent.Key), extent.Boxes, extent.Crossed, crossed})
	}
	for _, token := range table.Tokens(at) {
		last, on := state.Tokens[token.Name]
		shown := tokenState{option: option{token.Name, token.Label, on}, Icon: token.Icon}
		if b.Signs[token.Icon] == nil {
			b.Signs[token.Icon] = strokesOf(token.Icon)
		}
		if last > 0 {
			shown.Note = fmt.Sprint("to the end of turn ", last)
		}
		p.Tokens = append(p.Tokens, shown)
	}
	if standing.Takes != nil {
		p.Deck, p.Overload = deckWords(standing, table.Launched[unit.Code], table.Landed[unit.Code]), cmp.Or(standing.Overload, coming.Overload)
	}
	if turn := table.ReadyOn(at); turn > 0 {
		p.Aboard = fmt.Sprintf("Aboard %s, ready on turn %d", unit.Aboard.Name, turn)
	} else if state.Aboard != "" {
		p.Aboard = "Aboard " + unit.Aboard.Name + ", ready"
	} else {
		for _, berth := range table.Berths(at) {
			p.Berths = append(p.Berths, option{Value: cmp.Or(berth.Code, berth.Name), Words: strings.TrimSpace(berth.Code + " " + berth.Name)})
		}
	}
	return p
}

func deckWords(standing rules.Standing, launched, landed int) string {
	if standing.PerTurn == 0 {
		return "Holds " + standing.Load
	}
	return fmt.Sprintf("Holds %s. This turn: %d of %d launched, %d of %[3]d landed", standing.Load, launched, standing.PerTurn, landed)
}
