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

// needOf keeps to sixtieths, so that any number of units' needs add up exactly.
func (m marker) needOf(s *scope) formula.Number {
	return formula.Take(m.perUnit, s, func(v formula.Value) formula.Number {
		formula.AsCount(formula.AsNumber(v).Ceil(), fleets.MaxBoxes)
		return formula.AsNumber(v).Times(formula.Whole(sixtieths)).Ceil()
	})
}

const sixtieths = 60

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

// Markers implements rules.Game. The general sheet is for some of each type.
func (g *Game) Markers(force *rules.Force) (markers []rules.Marker) {
	needs, isGeneral := make([]int, len(g.ready().markers)), force == nil
	if isGeneral {
		force = g.oneOfEachType()
	}
	var named []rules.Marker
	for _, u := range fighting(force) {
		if u.state == nil {
			continue
		}
		counter := u.counterOf(force.Fleet.Code(u.ship), isGeneral)
		markers = append(markers, counter)
		for i, m := range g.markers {
			need := int(u.state.markers[i].Float())
			if needs[i] += counter.Count * need; !m.isNamed || isGeneral {
				continue
			}
			for n := 1; (n-1)*sixtieths < need; n++ {
				face := g.faceOf(m)
				face.Label, face.Figures, face.Sign = u.ship.Name+"\u00a0"+strconv.Itoa(n), counter.Face.Code, false
				face.Name += " " + face.Label
				if face.Icon == "" { // nothing else would say what it is
					face.Label = m.face.Label + ": " + face.Label
				}
				named = append(named, rules.Marker{Kind: m.face.Name, Count: 1, Face: face})
			}
		}
	}
	for i, m := range g.markers {
		count := (needs[i] + sixtieths - 1) / sixtieths
		if isGeneral && count == 0 {
			count = 12
		}
		if count > 0 && (!m.isNamed || isGeneral) {
			markers = append(markers, rules.Marker{Kind: m.face.Name, Count: count, Face: g.faceOf(m)})
		}
	}
	return append(markers, named...)
}

func (g *Game) faceOf(m marker) rules.Face {
	m.face.Picture = g.pictureOf(m.face.Icon)
	return m.face
}

// counterOf leaves a line to write on if it is for the general sheet.
func (u *unit) counterOf(code string, isGeneral bool) rules.Marker {
	v := u.counter.source
	face := rules.Face{Name: u.ship.Name, Code: code, Label: u.ship.Name, Icon: u.design.icon, Picture: u.pictureOf(u.design.icon), Figures: u.face.figures,
		Arcs: v.Num("arcs") > 0, Sectors: v.Num("arcs")}
	marker := rules.Marker{Kind: rules.ShipCounters, Count: 1, Legend: v.Str("legend")}
	if isGeneral {
		face.Code, face.Label, face.WriteIn, marker.Count = "", "", true, u.face.spare
	}
	if marker.Face = face; u.face.backFigures != "" {
		face.Name, face.Figures, face.Spent = face.Name+" "+cmp.Or(v.Str("back"), "back"), u.face.backFigures, true
		marker.Back = &face
	}
	return marker
}

func (g *Game) oneOfEachType() *rules.Force {
	fleet := &fleets.Fleet{Format: g.format, Values: &spec.Value{}}
	for _, name := range g.format.TypeField().OptionValues() {
		design := &fleets.Design{Name: name, Origin: fleets.BuiltIn, Values: g.asDesign(g.types[name], name)}
		fleet.Designs, fleet.Ships = append(fleet.Designs, design), append(fleet.Ships, &fleets.Ship{Name: name, Design: design, Entry: &spec.Value{Field: g.format.ShipField()}})
	}
	force, _ := g.Evaluate(fleet) // Check reports a type that has errors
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
