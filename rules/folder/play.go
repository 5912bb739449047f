package folder

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// playRules holds what a game says of how a battle goes.
type playRules struct {
	hitsCountAtOnce bool
	// This gives the damage keys that are cleared when a battle ends.
	notLasting *formula.Formula
}

const hitsAtOnce = "at once"

func (l *loader) readPlay() {
	stated := l.section("play")
	l.game.play = playRules{
		hitsCountAtOnce: stated.Str("hits") == hitsAtOnce,
		notLasting:      l.compileTrackNames(stated.Get("not_lasting"), stateLevel),
	}
}

// readPrompts compiles a track's prompts. Each can read the number of the last box or row to go, and how many went.
func (l *loader) readPrompts(t *track, names *vocabulary) {
	if stated := t.stated.Get("box_prompt"); stated != nil {
		t.boxPrompt = l.compileText(stated, names.withGiven("box", "boxes"), stateLevel)
	}
	if stated := t.stated.Get("row_prompt"); stated != nil {
		t.rowPrompt = l.compileText(stated, names.withGiven("row", "rows"), stateLevel)
	}
	if stated := t.stated.Get("fails_on"); stated != nil {
		t.failsOn = l.compile(stated, names.withGiven("row", "rows"), stateLevel)
	}
}

// checkCarried refuses a carried row that the track does not have.
func (l *loader) checkCarried(track *spec.Value) {
	rows := track.Get("write_in").Strings()
	for _, carried := range track.Get("carried").All() {
		if !slices.Contains(rows, carried.Text) {
			l.refuse(carried, "the track has no row %s under write_in; %s",
				diag.Quote(carried.Text), diag.Suggest(carried.Text, rows))
		}
	}
}

// addPlay adds to a unit's standing what the game says of how a battle goes.
func (u *unit) addPlay(standing *rules.Standing) {
	standing.HitsCountAtOnce = u.game.play.hitsCountAtOnce
	standing.NotLasting = u.state.notLasting
	standing.Prompt = u.state.prompt
	standing.RollModifiers = u.state.rollModifiers
	standing.NextTurn = u.state.nextTurn
	standing.IsCarried = u.game.record.isCarried
}

// isCarried reports whether a row of the tracks with an ID keeps its value from turn to turn.
func (r *recordRules) isCarried(id string, row int) bool {
	return slices.ContainsFunc(r.tracks, func(t track) bool {
		rows := t.stated.Get("write_in").Strings()
		return t.id == id && row < len(rows) && slices.Contains(t.stated.Get("carried").Strings(), rows[row])
	})
}

// prompt says what the game asks for when a spot has gone from some hits to more, which the state has.
func (st *unitState) prompt(spot rules.Spot, from, to int) (text string, failsOn *int) {
	if isOneBox := !spot.IsRun(); isOneBox {
		from = spot.Copy() - 1
		to = spot.Copy()
	}
	var said []string
	var problems diag.List
	s := st.scope
	// A prompt may be asked for again and again, so its steps do not add up to the fleet's limit.
	*s.evaluation.meter = formula.Meter{Steps: FleetSteps}
	s.try(s.ship.Name, &problems, func() {
		first := 0
		for i := range s.game.record.tracks {
			t := &s.game.record.tracks[i]
			if t.damageKey != spot.Key() || !t.when.Holds(s, true) {
				continue
			}
			built := t.undamaged(s)
			boxes := len(built.Boxes)
			texts, roll := t.prompts(s, built.Grid, min(max(from-first, 0), boxes), min(max(to-first, 0), boxes))
			said = append(said, texts...)
			failsOn = cmp.Or(roll, failsOn)
			first += boxes
		}
	})
	for _, problem := range problems {
		said = append(said, "The game's prompt has a mistake: "+problem.Message+".")
	}
	return strings.Join(strings.Fields(strings.Join(said, " ")), " "), failsOn
}

// prompts works out those of one track, which has gone from some boxes crossed off to more. The grid may be nil.
func (t *track) prompts(s *scope, grid *rules.Grid, from, to int) (said []string, failsOn *int) {
	add := func(prompt *formula.Text, before, after int) {
		if prompt != nil && after > before {
			s.evaluation.given = [mostGiven]formula.Value{formula.Whole(after), formula.Whole(after - before)}
			said = append(said, prompt.Print(s))
		}
	}
	add(t.boxPrompt, from, to)
	if grid == nil {
		return said, nil
	}
	before, after := rowsGone(grid, from), rowsGone(grid, to)
	add(t.rowPrompt, before, after)
	if t.rowPrompt != nil && t.failsOn != nil && after > before {
		failsOn = new(formula.Take(t.failsOn, s, asRoll))
	}
	return said, failsOn
}

// asRoll takes a roll or a modifier to one. Either may be under 0.
func asRoll(value formula.Value) int {
	const most = 999
	return formula.AsWhole(value, -most, most)
}

// rowsGone counts the rows that so many crossed boxes fill.
func rowsGone(grid *rules.Grid, crossed int) (rows int) {
	for _, boxes := range grid.Rows {
		crossed -= boxes
		if boxes > 0 && crossed >= 0 {
			rows++
		}
	}
	return rows
}
