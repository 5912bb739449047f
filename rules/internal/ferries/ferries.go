// Package ferries is a tiny game for the tests of package rules and those under it. It has only arithmetic.
//
// A boat has a hull, and is out when that is gone. One with berths carries that many small boats, of which one may
// launch in a turn. A small boat has fuel, which two turns aboard will refill.
package ferries

import (
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// Game implements rules.Game and rules.Arithmetic.
type Game struct{}

var format = &fleets.GameFormat{
	ID:    "ferries",
	Title: "Ferries",
	FleetKeys: []*fleets.Field{
		fleets.BudgetField(),
		{Key: "ports", Kind: fleets.List, Max: 9, Item: fleets.NameField("", "", "")},
	},
	DesignKeys: []*fleets.Field{
		fleets.BoxesField("hull", "", ""),
		fleets.BoxesField("berths", "", ""),
		fleets.BoxesField("fuel", "", ""),
	},
	ShipKeys:   []*fleets.Field{fleets.NameField("flag", "", "")},
	DamageKeys: []*fleets.Field{fleets.BoxesField("hull", "", ""), fleets.BoxesField("fuel", "", "")},
	Conditions: []fleets.Option{{Value: "leaking", Name: "Leaking"}, {Value: "listing", Name: "Listing"}},
	BudgetKey:  "budget",
	PlacesKey:  "ports",
}

// Designs is the start of a fleet file. A Ferry costs 30 points, and a Launch 10.
const Designs = "designs: {Ferry: {hull: 3, berths: 2}, Launch: {hull: 1, fuel: 2}}\n"

// Side reads fleet files that fight together, and returns their forces with all their problems.
func Side(t testkit.T, texts ...string) ([]*rules.Force, fleets.Problems) {
	t.Helper()
	reader := fleets.Reader{Formats: []*fleets.GameFormat{format}}
	side := &fleets.Side{Name: "Harbour"}
	for i, text := range texts {
		fleet, problems := reader.Read(fmt.Sprintf("%c.yaml", 'a'+i), []byte(text))
		testkit.Must(t, problems.Err())
		fleet.Side = side
		side.Fleets = append(side.Fleets, fleet)
	}
	forces, problems := rules.EvaluateSide(Game{}, side.Fleets)
	return forces, slices.Concat(problems...)
}

// Force reads a fleet of the usual Designs, which must have no errors.
func Force(t testkit.T, text string) *rules.Force {
	t.Helper()
	forces, problems := Side(t, Designs+text)
	testkit.Must(t, problems.Err())
	return forces[0]
}

// ReadFleets implements rules.Arithmetic. A design with no hull is an error.
func (Game) ReadFleets(side *rules.Evaluation) {
	for _, force := range side.Forces {
		force.Priced = true
		designs := map[*fleets.Design]*rules.Design{}
		for _, source := range force.Fleet.Designs {
			hull := source.Values.Num("hull")
			if hull == 0 {
				side.Problems(force).Errorf(source.Values.Place(), "%s has no hull", source.Name)
				continue
			}
			designs[source] = &rules.Design{Name: source.Name, Cost: 10 * hull, Carried: source.Values.Num("fuel") > 0}
			force.Designs = append(force.Designs, designs[source])
		}
		for i := range force.Units {
			unit := &force.Units[i]
			if design := designs[unit.Ship.Design]; design != nil {
				unit.Design = design
				unit.Rules = boat{unit}
			}
		}
	}
}

// FinishSide implements rules.Arithmetic.
func (Game) FinishSide(side *rules.Evaluation) {
	for _, unit := range side.Units {
		for i, craft := range unit.Cargo {
			craft.Stranded = i >= boat{unit}.value("berths")
		}
	}
}

// boat implements rules.UnitRules.
type boat struct{ *rules.Unit }

func (b boat) value(key string) int { return b.Ship.Design.Values.Num(key) }

func (b boat) IsOut() bool { return b.Ship.Lost("hull") >= b.value("hull") }

func (b boat) CanCarry() bool { return b.value("berths") > 0 }

func (b boat) WhyNotCarried() string {
	if b.Design.Carried {
		return ""
	}
	return b.Name + " is too large"
}

func (b boat) WhyNotCarry(*rules.Unit) string {
	if b.CanCarry() {
		return ""
	}
	return b.Name + " has no berths"
}

func (b boat) Body() *rules.Body {
	hull := rules.Counted(b.Ship, "hull", b.value("hull"))
	return &rules.Body{Tracks: []rules.Track{hull, rules.Counted(b.Ship, "fuel", b.value("fuel"))}}
}

func (boat) Record() rules.Record { return rules.Record{Needs: []string{"tides"}} }

func (boat) Counter(face rules.Face) rules.Marker { return rules.Marker{Face: face} }

// MarkerShare calls for one of any marker for every three boats.
func (boat) MarkerShare(string) rules.Share { return rules.OneMarker / 3 }

func (b boat) Standing() rules.Standing {
	if !b.CanCarry() {
		return rules.Standing{Counted: true, Reloads: []string{"fuel"}, ReloadTurns: 2}
	}
	standing := rules.Standing{
		Takes:   func(craft *rules.Design) bool { return craft.Carried },
		Load:    fmt.Sprintf("%d of %d", len(b.Cargo), b.value("berths")),
		PerTurn: 1,
	}
	if len(b.Cargo) > b.value("berths") {
		standing.Overload = "It is awash."
	}
	return standing
}

func (boat) Tokens() []rules.Token {
	return []rules.Token{
		{Face: rules.Face{Name: "fog", Label: "Fog"}, Turns: 1},
		{Face: rules.Face{Name: "leaking"}, Kind: "hull"},
		{Face: rules.Face{Name: "listing"}, Kind: "hull"},
	}
}

// Format implements rules.Game.
func (Game) Format() *fleets.GameFormat { return format }

// Evaluate implements rules.Game.
func (g Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, fleets.Problems) {
	return rules.Evaluate(g, fleet)
}

// Compare implements rules.Game.
func (Game) Compare(sides [][]*rules.Force) rules.Comparison {
	c := rules.NewComparison(sides)
	c.Groups = []rules.MeasureGroup{{Title: "Strength", Measures: []rules.Measure{c.Points(), c.Units()}}}
	return c
}

// DefaultForm implements rules.Game. The game is never printed, so this and the methods below give nothing.
func (Game) DefaultForm() string { return "" }

// Tracks implements rules.Game.
func (Game) Tracks() []string { return nil }

// Blank implements rules.Game.
func (Game) Blank(int, func(string) int) []rules.Record { return nil }

// Reference implements rules.Game.
func (Game) Reference([]*rules.Force) ([]rules.Reference, fleets.Problems) { return nil, nil }

// Markers implements rules.Game.
func (Game) Markers(*rules.Force) []rules.Marker { return nil }

// MarkerKinds implements rules.Game.
func (Game) MarkerKinds() []rules.MarkerKind { return nil }

// Typical implements rules.Game.
func (Game) Typical(string) rules.Fields { return nil }
