package folder

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

type counter struct {
	source               *spec.Value
	figures, backFigures *formula.Text
	spare                *formula.Formula
}

// counterFace is what a unit's values put on its counter.
type counterFace struct {
	figures, backFigures string
	spare                int
}

func (c counter) faceOf(s *scope) counterFace {
	face := counterFace{c.figures.Print(s), c.backFigures.Print(s), 4}
	if c.spare != nil {
		face.spare = c.spare.Count(s, fleets.MaxBoxes)
	}
	return face
}

type marker struct {
	face                 rules.Face
	perUnit              *formula.Formula
	isNamed, isCondition bool
}

// needOf is how much of the marker one unit calls for.
func (m marker) needOf(s *scope) rules.Share {
	return formula.Take(m.perUnit, s, func(v formula.Value) rules.Share {
		markers := formula.AsNumber(v)
		formula.AsCount(markers.Ceil(), fleets.MaxBoxes)
		return rules.Share(markers.Times(formula.Whole(int(rules.OneMarker))).Ceil().Float())
	})
}

func (l *loader) readMarkers() {
	v, names := l.values.Get("counter"), &l.names
	l.counter = counter{v, l.text(v.Get("figures"), names, stateLevel), l.text(v.Get("back_figures"), names, stateLevel), l.formula(v.Get("spare"), names, designLevel)}
	for _, v := range l.values.Get("markers").All() {
		m := marker{perUnit: l.formula(v.Get("per_unit"), names, stateLevel), isNamed: v.Num("named") == 1, isCondition: v.Num("condition") == 1,
			face: rules.Face{Name: spec.FoldName(v.Key), Icon: l.icon(v.Get("icon")), Label: cmp.Or(v.Str("label"), spec.Capital(v.Key)), Color: v.Str("color")}}
		conditionWords := m.face.Label
		if label := v.Get("label"); label != nil && m.face.Icon != "" { // with no icon it needs some words
			m.face.Label = label.Text
		}
		if m.face.Sign = true; slices.Contains([]string{rules.ShipCounters, "all", "custom"}, m.face.Name) {
			l.refuse(v, "fleetsheet has a kind of marker with this name; choose another")
		}
		if l.markers = append(l.markers, m); m.isCondition {
			l.format.Conditions = append(l.format.Conditions, spec.Option{Value: m.face.Name, Name: conditionWords, Also: []string{conditionWords}})
		}
	}
}

// MarkerKinds implements rules.Game.
func (g *Game) MarkerKinds() []rules.MarkerKind {
	kinds := []rules.MarkerKind{{Name: rules.ShipCounters, Default: g.ready().counter.source.Num("always") == 1 || len(g.markers) == 0}}
	for _, m := range g.markers {
		kinds = append(kinds, rules.MarkerKind{Name: m.face.Name, Default: true})
	}
	return kinds
}

// Markers implements rules.Game.
func (g *Game) Markers(force *rules.Force) []rules.Marker {
	if force == nil {
		return g.ready().generalSupply()
	}
	markers := force.Counters()
	for _, m := range g.markers {
		if count := force.MarkersNeeded(m.face.Name); count > 0 && !m.isNamed {
			markers = append(markers, rules.Marker{Kind: m.face.Name, Count: count, Face: g.faceOf(m)})
		}
	}
	for listed := range rules.UnitsThatFight(force) {
		markers = append(markers, g.namedMarkers(listed)...)
	}
	return markers
}

// namedMarkers returns the markers that bear one unit's name, each with a number.
func (g *Game) namedMarkers(listed *rules.Unit) (markers []rules.Marker) {
	for _, m := range g.markers {
		if !m.isNamed {
			continue
		}
		for n := range listed.Rules.MarkerShare(m.face.Name).Markers() {
			face := g.faceOf(m)
			face.Label = listed.Name + "\u00a0" + strconv.Itoa(n+1)
			face.Figures = listed.Code
			face.Sign = false
			face.Name += " " + face.Label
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
func (g *Game) generalSupply() (markers []rules.Marker) {
	const whenNoneCallsForIt = 12
	shares := make([]rules.Share, len(g.markers))
	for listed := range rules.UnitsThatFight(g.oneOfEachType()) {
		u := unitOf(listed)
		counter := u.Counter(rules.Face{Name: listed.Name, WriteIn: true})
		counter.Kind = rules.ShipCounters
		counter.Count = u.face.spare
		markers = append(markers, counter)
		for i, share := range u.state.markers {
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
	at := slices.IndexFunc(u.Game.markers, func(m marker) bool { return m.face.Name == kind })
	return u.state.markers[at]
}

func (g *Game) faceOf(m marker) rules.Face {
	m.face.Picture = g.pictureOf(m.face.Icon)
	return m.face
}

// Counter implements rules.UnitRules.
func (u *unit) Counter(face rules.Face) rules.Marker {
	stated := u.counter.source
	face.Icon = u.design.icon
	face.Picture = u.pictureOf(u.design.icon)
	face.Figures = u.face.figures
	face.Sectors = stated.Num("arcs")
	face.Arcs = face.Sectors > 0
	counter := rules.Marker{Face: face, Legend: stated.Str("legend")}
	if u.face.backFigures != "" {
		back := face
		back.Name += " " + cmp.Or(stated.Str("back"), "back")
		back.Figures = u.face.backFigures
		back.Spent = true
		counter.Back = &back
	}
	return counter
}

// oneOfEachType returns a force with a unit of every type that makes a sound design just as the game's file has it.
// Check reports the errors of the others.
func (g *Game) oneOfEachType() *rules.Force {
	force := g.oneOfEach(g.format.TypeField().OptionValues())
	if force.Units != nil {
		return force
	}
	var sound []string
	for _, design := range force.Designs {
		sound = append(sound, design.Name)
	}
	return g.oneOfEach(sound)
}

func (g *Game) oneOfEach(types []string) *rules.Force {
	fleet := &fleets.Fleet{Format: g.format, Values: &spec.Value{}}
	for _, name := range types {
		design := &fleets.Design{Name: name, Origin: fleets.BuiltIn, Values: g.asDesign(g.types[name], name)}
		ship := &fleets.Ship{Name: name, Design: design, Entry: &spec.Value{Field: g.format.ShipField()}}
		fleet.Designs = append(fleet.Designs, design)
		fleet.Ships = append(fleet.Ships, ship)
	}
	force, _ := g.Evaluate(fleet)
	return force
}

// asDesign makes a design's values of those that the game's own file states.
func (g *Game) asDesign(stated *spec.Value, designType string) *spec.Value {
	values := &spec.Value{Field: g.format.DesignField(), Key: cmp.Or(designType, "This design"), Pos: stated.Pos, Items: slices.Clone(stated.Items)}
	if designType != "" {
		values.Add(&spec.Value{Field: g.format.TypeField(), Key: typeKey, Text: designType, Pos: stated.Pos})
	}
	return values
}
