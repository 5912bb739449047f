package rcr

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// DefaultForm implements rules.Game.
func (Game) DefaultForm() string { return "e" }

// Tracks implements rules.Game.
func (Game) Tracks() []string {
	return []string{
		"crew", "propulsion", "targeting", "movement", "shields", "cag", "beam", "torpedoes",
		"flight_deck", "craft", "extra", "deck_hits", "hangar",
	}
}

// Record implements rules.UnitRules.
func (u *unit) Record() rules.Record {
	return rules.Record{Lines: u.cargoLine(), Needs: u.needs(), PartOf: u.monster, Role: rules.Say(u.role())}
}

func (u *unit) cargoLine() []rules.Line {
	var names []string
	for _, carried := range u.listed.Cargo {
		names = append(names, carried.Name+"\u00a0("+halves(unitOf(carried).halfSpaces())+")")
	}
	if names == nil {
		return nil
	}
	label := rules.Say("carries", halves(u.load), strconv.Itoa(u.capacity()))
	return []rules.Line{{Label: label, Text: strings.Join(names, ", ")}}
}

// Body implements rules.UnitRules.
func (u *unit) Body() *rules.Body {
	body := &rules.Body{
		Badge:  u.badge(),
		Design: u.Name,
		Points: rules.Say("points", diag.Thousands(u.Cost)),
		Icon:   u.Type.info().silhouette,
		Steers: u.Movement > 0,
	}
	if u.Type.IsCraft() {
		body.Tracks = u.craftTracks()
	} else {
		body.Tracks = u.shipTracks()
	}
	return body
}

func (u *unit) track(key string) rules.Track {
	return rules.Track{ID: key, Damage: key, Boxes: rules.SharedCountdown(u.boxes(key)), Lost: u.ship.Lost(key)}
}

// labelled returns a label for each box of a track, by the hits before it.
func labelled(track rules.Track, value func(hits int) int) []string {
	labels := make([]string, len(track.Boxes))
	for hits := range labels {
		labels[hits] = strconv.Itoa(value(hits))
	}
	return labels
}

func (u *unit) shipTracks() []rules.Track {
	propulsion := u.track("propulsion")
	speeds := u.speeds()
	// Each propulsion box shows a speed. With no speed to show, the boxes count down.
	if u.Movement == 0 {
		propulsion.Detail = rules.Say("left")
	} else {
		propulsion.Boxes = labelled(propulsion, func(hits int) int { return speeds[hits] })
	}
	movement := u.track("movement")
	movement.Lost = u.Movement - speeds[propulsion.Lost]
	// The tracks are gathered on the stack and copied at the end, so that a record keeps no spare room.
	const usualMost = 16
	tracks := append(make([]rules.Track, 0, usualMost),
		u.track("crew"), propulsion, u.track("targeting"), movement, u.track("shields"), u.track("cag"))
	tracks = u.addWeapons(tracks)
	if u.Hangar > 0 {
		deck := u.track("flight_deck")
		deck.Boxes = labelled(deck, func(hits int) int { return u.Hangar - hits*deckHitLoss })
		tracks = append(tracks, deck)
	}
	return slices.Concat(tracks, u.deckPlaces())
}

// deckPlaces has a place for each turn of the reload, and one for the markers of flight-deck hits.
func (u *unit) deckPlaces() []rules.Track {
	if !u.hasDeck() {
		return nil
	}
	hits := rules.Place{Label: rules.Say("deck_hits"), Holds: u.deckBoxes()}
	tracks := []rules.Track{{ID: "deck_hits", Optional: true, Places: []rules.Place{hits}}}
	if u.Type != Carrier && !u.basesFighters {
		return tracks
	}
	const usualSquadron = 4
	squadrons := max(1, u.Hangar/usualSquadron)
	return append(tracks, rules.Track{ID: "hangar", Optional: true, Places: []rules.Place{
		{Label: rules.Say("landed"), Holds: min(squadrons, squadronsATurn)},
		{Label: rules.Say("rearming"), Holds: min(squadrons, squadronsATurn)},
		{Label: rules.Say("ready"), Holds: squadrons},
	}})
}

func (u *unit) addWeapons(tracks []rules.Track) []rules.Track {
	for i, battery := range u.Batteries() {
		track := u.track(u.batteryKey(i))
		if i < len(u.Beams) {
			track.ID = "beam"
			if len(u.Beams) > 1 {
				track.Detail = rules.Literal(strconv.Itoa(i + 1))
			}
		}
		track.FiringArc = u.evaluation.firingArcs.of(battery)
		tracks = append(tracks, track)
	}
	return tracks
}

// firingArcs gives the batteries of a fleet that differ only in their dice one description, which saves memory and
// lets layout draw it once.
type firingArcs map[Battery]*rules.FiringArc

func (f firingArcs) of(battery Battery) *rules.FiringArc {
	battery.Dice = 0
	if f[battery] == nil {
		f[battery] = battery.firingArc()
	}
	return f[battery]
}

func (b Battery) firingArc() *rules.FiringArc {
	arc := arcs[b.Bearing]
	return &rules.FiringArc{Start: arc.start, Sweep: arc.sweep, Facts: []rules.Phrase{
		rules.Say("bearing_" + b.Bearing),
		rules.Say("inches", b.Range.String()),
		rules.Say("to_hit", strconv.Itoa(b.ToHit)),
	}}
}

// craftTracks gives each craft a row with its share of the weapons, so that one stroke removes them all.
func (u *unit) craftTracks() []rules.Track {
	tracks := []rules.Track{
		u.track("targeting"),
		{ID: "movement", Value: []rules.Phrase{rules.Say("inches", strconv.Itoa(u.Movement))}},
	}
	key := u.Type.craftKey()
	shared := []rules.Track{{ID: key, Damage: key, Boxes: rules.Countdown(u.boxes(key))}}
	switch u.Type {
	case Missile:
		shared = append(shared, rules.Track{ID: "warheads", Boxes: rules.Countdown(u.Craft * u.Warheads)})
	case Boarding:
		tracks = append(tracks, u.track("shields"))
		boarders := u.track("cag")
		boarders.ID = "boarders"
		boarders.Lost = max(boarders.Lost, u.ship.Lost("crew"))
		shared = append(shared, boarders)
	default:
		tracks = append(tracks, u.track("shields"), u.track("cag"))
		shared = u.addWeapons(shared)
	}
	return append(tracks, rules.Track{ID: "craft", Craft: u.shareOut(shared)})
}

// shareOut cuts each track into equal parts, one for each craft. The rows of the craft that are gone are crossed off.
func (u *unit) shareOut(tracks []rules.Track) *rules.Craft {
	craft := &rules.Craft{Rows: make([]rules.CraftRow, u.Craft)}
	gone := u.Craft - u.craftLeft()
	for _, track := range tracks {
		craft.Columns = append(craft.Columns, rules.Track{ID: track.ID, Detail: track.Detail, FiringArc: track.FiringArc})
		for row := range craft.Rows {
			from := row * len(track.Boxes) / u.Craft
			to := (row + 1) * len(track.Boxes) / u.Craft
			cell := rules.Track{ID: track.ID, Damage: track.Damage, FirstBox: from, Boxes: track.Boxes[from:to]}
			cell.Lost = min(max(track.Lost-from, 0), to-from)
			if row < gone {
				cell.Lost = to - from
			}
			craft.Rows[row].Unit = -1
			craft.Rows[row].Cells = append(craft.Rows[row].Cells, cell)
		}
	}
	return craft
}
