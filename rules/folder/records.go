package folder

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/rules"
)

const craftTrack = "craft"

// Tracks implements rules.Game.
func (g *Game) Tracks() (ids []string) {
	for _, t := range slices.Concat(g.ready().tracks, g.blankShip, g.blankCraft) {
		if !slices.Contains(ids, t.id) {
			ids = append(ids, t.id)
		}
	}
	if g.sharesRecords || g.blankCraft != nil {
		ids = append(ids, craftTrack)
	}
	return ids
}

func (d *design) sharesRecord() bool { return d.isCraft && d.sharesRecords }

// Record implements rules.UnitRules.
func (u *unit) Record() rules.Record {
	return rules.Record{Needs: u.design.needs, Lines: u.cargoLine()}
}

// Body implements rules.UnitRules. It names the design, unless the badge says the same.
func (u *unit) Body() *rules.Body {
	body := u.newBody()
	if name := u.listed.Design.Name; name != u.kind && u.listed.Ship.Design.Origin != fleets.BuiltIn {
		body.Design = name
	}
	return body
}

func (u *unit) newBody() *rules.Body {
	body := &rules.Body{Badge: u.design.summary.TypeWords(), Icon: u.design.icon, Picture: u.pictureOf(u.design.icon), Tracks: u.tracks}
	if u.isPriced {
		body.Points = rules.Say("points", diag.Thousands(u.design.summary.Cost))
	}
	return body
}

func (u *unit) cargoLine() []rules.Line {
	if u.listed.Cargo == nil {
		return nil
	}
	var names []string
	counts := map[string]int{}
	for _, carried := range u.listed.Cargo {
		if name := carried.Design.Name; counts[name] == 0 {
			names = append(names, name)
		}
		counts[carried.Design.Name]++
	}
	for i, name := range names {
		names[i] = strconv.Itoa(counts[name]) + "\u00a0×\u00a0" + name
	}
	return []rules.Line{{Label: rules.Say("carries"), Text: strings.Join(names, ", ")}}
}

func fact(id, text string) rules.Track {
	return rules.Track{ID: id, Value: []rules.Phrase{rules.Literal(text)}}
}

// Blank implements rules.Game. If the game has blank craft, two records in five are for those.
func (g *Game) Blank(count int, boxes func(track string) int) []rules.Record {
	var problems diag.List
	blanks := g.ready().blanks(count, boxes, &problems)
	if len(problems) > 0 { // only at a number of boxes that loading did not try
		return slices.Repeat([]rules.Record{{Body: &rules.Body{}, Lines: []rules.Line{{Label: rules.Say("notes"), Text: problems.Error()}}}}, count)
	}
	return blanks
}

func (l *loader) tryBlanks() {
	for _, count := range []int{0, 1, 100} {
		if l.format.Fill == nil && l.problems.Err() == nil {
			l.blanks(1, func(string) int { return count }, &l.problems)
		}
	}
}

func (g *Game) blanks(count int, boxes func(string) int, problems *diag.List) (blanks []rules.Record) {
	s := g.scopeWithoutFleet(&g.names)
	ship, craft, table := rules.Record{Body: &rules.Body{}}, &rules.Body{}, &rules.Craft{}
	var cells []rules.Track
	s.try("a blank form", problems, func() {
		if ship.Body.Tracks = s.blankTracks(g.blankShip, boxes, nil); g.blankShip == nil {
			ship.Body.Tracks = s.usualBlank(boxes)
		}
		craft.Tracks = s.blankTracks(g.blankCraft, boxes, &cells)
	})
	if g.takes != nil {
		ship.Lines = []rules.Line{{Label: rules.Say("carries"), Text: strings.Repeat(rules.WriteIn, 20)}}
	}
	if g.cost != nil {
		ship.Body.Points = rules.Say("points", rules.WriteIn+rules.WriteIn)
	}
	blanks = slices.Repeat([]rules.Record{ship}, count)
	if table.Rows = slices.Repeat([]rules.CraftRow{{Name: strings.Repeat(rules.WriteIn, 5), Unit: -1, Cells: cells}}, boxes(craftTrack)); cells != nil && len(table.Rows) > 0 {
		align(table)
		craft.Tracks = append(craft.Tracks, rules.Track{ID: craftTrack, Craft: table})
		for i := count - 2*count/5; i < count; i++ {
			blanks[i] = rules.Record{Body: craft}
		}
	}
	return blanks
}

func (s *scope) blankTracks(tracks []track, boxes func(string) int, cells *[]rules.Track) (built []rules.Track) {
	for _, t := range tracks {
		count := boxes(t.id)
		if t.damage != "" {
			count = boxes(t.damage)
		}
		s.given = formula.Whole(count)
		switch {
		case !t.when.Holds(s, true):
		case t.source.Get(partsKey) != nil:
			built = append(built, emptySymbols(t.id, count, s.Game)...)
		case cells != nil && t.isInRow():
			*cells = append(*cells, asCells(t.build(s))...)
		default:
			built = append(built, t.build(s))
		}
	}
	return built
}

func emptySymbols(id string, count int, g *Game) []rules.Track {
	if count == 0 {
		return nil
	}
	symbol := &rules.Symbol{}
	for _, k := range g.keys[partLevel] {
		if k.IsRing {
			symbol.Arcs = make([]bool, len(k.Ring()))
		}
	}
	return []rules.Track{{ID: id, Symbols: slices.Repeat([]rules.Track{{ID: partKey, Symbol: symbol, Boxes: []string{""}}}, count)}}
}

// usualBlank has each of a game's tracks once, empty.
func (s *scope) usualBlank(boxes func(string) int) (built []rules.Track) {
	for _, t := range s.tracks {
		switch count := min(boxes(t.id), fleets.MaxBoxes); {
		case slices.ContainsFunc(built, func(b rules.Track) bool { return b.ID == t.id }) || count == 0:
		case t.hasFixedLabels():
			built = append(built, rules.Track{ID: t.id, Label: t.label, Boxes: t.boxLabels(s)})
		case t.damage != "":
			built = append(built, rules.Track{ID: t.id, Label: t.label, Boxes: rules.SharedCountdown(count)})
		case t.shows.Text != nil:
			line := fact(t.id, rules.WriteIn+rules.WriteIn)
			line.Label = t.label
			built = append(built, line)
		case t.writeIn == nil:
			built = append(built, emptySymbols(t.id, count, s.Game)...)
		default:
			log := rules.Track{ID: t.id, Label: t.label}
			for _, row := range t.writeIn {
				if log.Log = append(log.Log, rules.Phrase{}); len(row.Parts) == 0 {
					log.Log[len(log.Log)-1] = row.one(s)
				}
			}
			built = append(built, log)
		}
	}
	return built
}
