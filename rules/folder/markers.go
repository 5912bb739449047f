package folder

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// marker is one of a game's kinds of marker.
type marker struct {
	// The face has no picture yet, and its Name is the name of the kind.
	face    rules.Face
	perUnit *formula.Formula
	// isNamed means that each marker bears its unit's name and a number.
	isNamed bool
	// Those are the numbers of the working copies of this part, if it is not nil.
	part *part
	// isCondition means that the marker goes on a record, as a lasting state.
	isCondition bool
}

// reservedMarkerKinds mean something of their own where a player chooses which markers to print.
var reservedMarkerKinds = []string{rules.ShipCounters, "all", "custom"}

const courseGaugeKind = "course-gauge"

func (l *loader) readMarkers() {
	for _, stated := range l.section("markers").All() {
		l.game.markers = append(l.game.markers, l.readMarker(stated))
	}
}

func (l *loader) readMarker(stated *spec.Value) marker {
	kind := spec.FoldName(stated.Key)
	label := cmp.Or(stated.Str("label"), spec.Capital(stated.Key))
	m := marker{
		perUnit:     l.compile(stated.Get("per_unit"), l.game.names, stateLevel),
		isNamed:     isSet(stated, "named"),
		isCondition: isSet(stated, "condition"),
	}
	if named := stated.Get(partKey); named != nil {
		m.part = l.game.parts[named.Text]
		if m.part == nil {
			l.refuse(named, "there is no part %s; %s", diag.Quote(named.Text), diag.Suggest(named.Text, l.choicesOf(partKey)))
		}
	}
	m.face = rules.Face{
		Name:  kind,
		Icon:  l.readIcon(stated.Get("icon")),
		Label: label,
		Color: stated.Str("color"),
		Sign:  true,
	}
	// A label of "" takes the words off a marker, but only if it has an icon to say what it is.
	if statedLabel := stated.Get("label"); statedLabel != nil && m.face.Icon != "" {
		m.face.Label = statedLabel.Text
	}
	if slices.Contains(reservedMarkerKinds, kind) {
		l.refuse(stated, "fleetsheet has a kind of marker with this name; choose another")
	}
	if m.isCondition {
		condition := spec.Option{Value: kind, Name: label, Also: []string{label}}
		l.game.format.Conditions = append(l.game.format.Conditions, condition)
	}
	return m
}

// shareFor returns how much of the marker one unit calls for, rounded up to the next Share.
func (m marker) shareFor(state *scope) rules.Share {
	return formula.Take(m.perUnit, state, func(value formula.Value) rules.Share {
		markers := formula.AsNumber(value)
		// This fails the formula if it gives less than none, or too many.
		formula.AsCount(markers.Ceil(), fleets.MaxBoxes)
		shares := markers.Times(formula.Whole(int(rules.OneMarker))).Ceil()
		return rules.Share(shares.Float())
	})
}

// faceOf returns a marker's face with its picture.
func (g *Game) faceOf(m marker) rules.Face {
	face := m.face
	face.Picture = g.pictures.get(face.Icon)
	return face
}

// MarkerKinds implements rules.Game.
func (g *Game) MarkerKinds() []rules.MarkerKind {
	g.ensureLoaded()
	kinds := []rules.MarkerKind{{Name: rules.ShipCounters, Default: g.counter.isAlwaysPrinted || len(g.markers) == 0}}
	for _, m := range g.markers {
		kinds = append(kinds, rules.MarkerKind{Name: m.face.Name, Default: true})
	}
	if g.counter.courses > 0 {
		kinds = append(kinds, rules.MarkerKind{Name: courseGaugeKind, Default: true})
	}
	return kinds
}

// Markers implements rules.Game.
func (g *Game) Markers(force *rules.Force) []rules.Marker {
	g.ensureLoaded()
	if force == nil {
		return append(g.generalSupply(), g.gauges()...)
	}
	markers := force.Counters()
	for _, m := range g.markers {
		if m.isNamed {
			continue
		}
		if count := force.MarkersNeeded(m.face.Name); count > 0 {
			markers = append(markers, rules.Marker{Kind: m.face.Name, Count: count, Face: g.faceOf(m)})
		}
	}
	for listed := range rules.UnitsThatFight(force) {
		markers = append(markers, g.namedMarkers(listed)...)
	}
	return append(markers, g.gauges()...)
}

func (g *Game) gauges() []rules.Marker {
	if g.counter.courses == 0 {
		return nil
	}
	return []rules.Marker{{Kind: courseGaugeKind, Count: 1, Gauge: &rules.Gauge{Courses: g.counter.courses}}}
}

// numberOn returns the number on one of a unit's named markers, given its index among them.
func (m marker) numberOn(state *unitState, index int) int {
	parts := state.design.scope.parts
	for i, fitted := range parts {
		if fitted.part != m.part {
			continue
		}
		key := partDamageKey(i)
		damage := damageOf(state.scope, key, state.singles[key])
		for n := range fitted.copies {
			if state.singles[key].IsGone(damage, rules.CopySpot(key, n+1)) {
				continue
			}
			if index == 0 {
				return copiesBefore(parts, i) + n + 1
			}
			index--
		}
	}
	return index + 1
}

// namedMarkers returns the markers that bear one unit's name, each with a number.
func (g *Game) namedMarkers(listed *rules.Unit) []rules.Marker {
	var markers []rules.Marker
	for _, m := range g.markers {
		if !m.isNamed {
			continue
		}
		for n := range listed.Rules.MarkerShare(m.face.Name).Markers() {
			face := g.faceOf(m)
			number := strconv.Itoa(m.numberOn(unitOf(listed).state, n))
			face.Label = listed.Name
			// The number is with the code, since a long name may be cut short.
			face.Figures = listed.Code + noBreakSpace + "#" + number
			face.Sign = false
			face.Name += " " + listed.Name + noBreakSpace + number
			// Without an icon, nothing else would say what the marker is.
			if face.Icon == "" {
				face.Label = m.face.Label + ": " + face.Label
			}
			markers = append(markers, rules.Marker{Kind: m.face.Name, Count: 1, Face: face})
		}
	}
	return markers
}

// generalSupply has some counters of each type, with a line to write a name on, and the markers that those call for.
func (g *Game) generalSupply() []rules.Marker {
	const whenNoneCallsForIt = 12
	var markers []rules.Marker
	shares := make([]rules.Share, len(g.markers))
	for listed := range rules.UnitsThatFight(g.oneOfEachType()) {
		u := unitOf(listed)
		counter := u.Counter(rules.Face{Name: listed.Name, WriteIn: true})
		counter.Kind = rules.ShipCounters
		counter.Count = u.state.counter.spare
		markers = append(markers, counter)
		for i, share := range u.state.markerShares {
			shares[i] += rules.Share(counter.Count) * share
		}
	}
	for i, m := range g.markers {
		count := cmp.Or(shares[i].Markers(), whenNoneCallsForIt)
		markers = append(markers, rules.Marker{Kind: m.face.Name, Count: count, Face: g.faceOf(m)})
	}
	return markers
}

// MarkerShare implements rules.UnitRules.
func (u *unit) MarkerShare(kind string) rules.Share {
	index := slices.IndexFunc(u.game.markers, func(m marker) bool { return m.face.Name == kind })
	return u.state.markerShares[index]
}

// Tokens implements rules.UnitRules.
func (u *unit) Tokens() []rules.Token {
	var tokens []rules.Token
	for _, m := range u.game.markers {
		if m.isCondition {
			token := rules.Token{Face: m.face}
			token.Label = cmp.Or(token.Label, spec.Capital(token.Name))
			tokens = append(tokens, token)
		}
	}
	return tokens
}
