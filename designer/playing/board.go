package playing

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/designer/preview"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/packs"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// Board is what the page shows of one side of a battle in play.
type Board struct {
	Game       string `json:"game"`
	Turn       int    `json:"turn"`
	HasPending bool   `json:"hasPending"`
	// WasOnPaper means that only the outcome of a battle is being entered, so that there are no turns.
	WasOnPaper bool     `json:"wasOnPaper"`
	Sides      []string `json:"sides"`
	Side       int      `json:"side"`
	Summary    string   `json:"summary"`
	// Index names the cards, up to a limit. Each has its place as its value, and is on while its unit is active.
	Index []forms.Option      `json:"index"`
	Cards forms.Listing[Card] `json:"cards"`
	// Signs holds the markers' art, by icon.
	Signs map[string][]forms.Stroke `json:"signs"`
}

// Card is one record, with the units on it.
type Card struct {
	preview.Page
	Width  draw.Length `json:"width"`
	Height draw.Length `json:"height"`
	Name   string      `json:"name"`
	Units  []UnitState `json:"units"`
}

// CardsInView says which cards the page shows, and how.
type CardsInView struct {
	Side int `json:"side"`
	// One asks for one card at a time.
	One bool `json:"one"`
	// Width is that of a card, in millimetres, and Box is the least size for a check box.
	Width float64 `json:"width"`
	Box   float64 `json:"box"`
	// Large asks for boxes of that size even where a card must be wider for them.
	Large bool `json:"large"`
}

// sideRecord is one of a side's records as it stands.
type sideRecord struct {
	// fleet is the index of its fleet in the side.
	fleet  int
	force  *rules.Force
	record rules.Record
}

// Board shows one side, with those of its cards that are in a window.
func (s *Session) Board(inView CardsInView, window forms.ListWindow, drawer CardDrawer) (*Board, error) {
	board := &Board{
		Game:       s.Battle.Members[0].Fleet.Format.ID,
		Turn:       s.Turn(),
		HasPending: s.HasPending(),
		WasOnPaper: s.WasOnPaper,
		Side:       s.NearestSide(inView.Side),
		Signs:      map[string][]forms.Stroke{},
	}
	for _, side := range s.Sides() {
		board.Sides = append(board.Sides, side[0].SideName())
	}
	// The summary is cut short of the budget, which does not matter in play.
	board.Summary, _, _ = strings.Cut(roster.SideSummary(s.Now(board.Side)), " of ")
	records := s.recordsOf(board.Side)
	board.Index = indexOf(records)

	const manyCards = 24
	list := forms.List[Card]{
		Count:      len(records),
		WindowSize: manyCards,
		Words:      func(i int) string { return records[i].title() },
		Row:        func(i int) Card { return s.undrawnCard(board.Side, i, records[i]) },
	}
	if inView.One {
		list.WindowSize = 1
	}
	board.Cards = list.In(window)

	drawer.Cache.keepOnly(s.Battle)
	printer, err := packs.NewCards(s.Battle, drawer.Fonts)
	if err != nil {
		return nil, err
	}
	for i := range board.Cards.Rows {
		card := &board.Cards.Rows[i]
		of := records[card.Index]
		member := s.Member(board.Side, of.fleet)
		if err := drawer.draw(card, printer, member, of.record, inView); err != nil {
			return nil, err
		}
		for j := range card.Units {
			unit := &card.Units[j]
			unit.Fields, err = s.fieldsOf(play.Place{Side: board.Side, Fleet: of.fleet, Unit: unit.Number - 1}, printer)
			if err != nil {
				return nil, err
			}
		}
		board.addSigns(card.Units)
	}
	return board, nil
}

func (s *Session) recordsOf(side int) (records []sideRecord) {
	for fleet, force := range s.Now(side) {
		for _, record := range force.Records() {
			records = append(records, sideRecord{fleet: fleet, force: force, record: record})
		}
	}
	return records
}

func indexOf(records []sideRecord) []forms.Option {
	const mostIndexed = 1000
	index := []forms.Option{}
	for i, of := range records[:min(len(records), mostIndexed)] {
		isActive := of.force.Units[of.record.Unit].Status == rules.Active
		index = append(index, forms.Option{Value: strconv.Itoa(i), Words: of.title(), On: isActive})
	}
	return index
}

// title names a card by the units on it.
func (r sideRecord) title() string {
	if r.record.Code != "" {
		return r.record.Code + " " + r.record.Name
	}
	var names []string
	for _, unit := range unitsOn(r.record) {
		names = append(names, r.force.Units[unit].Code+" "+r.force.Units[unit].Name)
	}
	return diag.Some(names)
}

// unitsOn returns the indexes of the units that a record has boxes for.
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

func (s *Session) undrawnCard(side, index int, of sideRecord) Card {
	card := Card{Page: preview.Page{Index: index}, Name: of.record.Name}
	for _, unit := range unitsOn(of.record) {
		card.Units = append(card.Units, s.stateOf(play.Place{Side: side, Fleet: of.fleet, Unit: unit}))
	}
	return card
}

// addSigns adds the art of every marker that some units can have.
func (b *Board) addSigns(units []UnitState) {
	for _, unit := range units {
		for _, token := range unit.Tokens {
			if b.Signs[token.Icon] == nil {
				b.Signs[token.Icon] = forms.StrokesOf(token.Icon)
			}
		}
	}
}
