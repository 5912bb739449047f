package gametest

import (
	"io/fs"
	"testing/fstest"

	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// Regatta is a tiny game that shares no key with the real ones, and has no types, costs or carriers.
// Whatever fails for it has a real game's words in it. It uses only what another module could.
type Regatta struct{}

// RegattaFleet is a fleet file for it.
const RegattaFleet = `game: regatta
name: Lake Cup
wind: 4
designs:
  Dinghy: {canvas: 5, masts: [{height: 7}]}
ships:
  - {design: Dinghy, name: Puffin, pennant: Blue, damage: {rips: 2}}
`

var regattaFormat = &fleets.GameFormat{
	ID:        "regatta",
	Title:     "Regatta",
	FleetKeys: []*fleets.Field{{Key: "wind", Label: "Wind", Kind: fleets.Whole, Max: 12}},
	DesignKeys: []*fleets.Field{
		fleets.BoxesField("canvas", "Canvas", "Boxes of sail."),
		{Key: "masts", Label: "Masts", Kind: fleets.List, Max: 2, Item: mastField},
	},
	ShipKeys:   []*fleets.Field{fleets.NameField("pennant", "Pennant", "")},
	DamageKeys: []*fleets.Field{fleets.BoxesField("rips", "", "")},
}

var mastField = &fleets.Field{
	Kind:   fleets.Object,
	Label:  "Mast",
	Fields: []*fleets.Field{fleets.BoxesField("height", "Height", "")},
}

const regattaForm = `game: regatta
name: Log
record: [[{tracks: [rips]}]]
tracks: {rips: {blank: 8}}
`

const regattaWording = `labels: {rips: Sail, quick_reference: Racing rules}
reference: {way: {title: Right of way, rows: [[Starboard tack first.]]}}
`

// Format implements rules.Game.
func (Regatta) Format() *fleets.GameFormat { return regattaFormat }

// Forms implements templates.GameWithForms.
func (Regatta) Forms() fs.FS {
	return fstest.MapFS{
		"form-log.yaml": {Data: []byte(regattaForm)},
		"wording.yaml":  {Data: []byte(regattaWording)},
	}
}

// Evaluate implements rules.Game.
func (g Regatta) Evaluate(fleet *fleets.Fleet) (*rules.Force, fleets.Problems) {
	force := &rules.Force{Game: g, Fleet: fleet}
	designs := map[*fleets.Design]*rules.Design{}
	for _, source := range fleet.Designs {
		designs[source] = boatDesign(source)
		force.Designs = append(force.Designs, designs[source])
	}
	for i, ship := range fleet.Ships {
		// The reader has already reported a ship that names no known design.
		if ship.Design == nil {
			break
		}
		unit := force.NewUnit(ship, designs[ship.Design], ship.Stated())
		unit.Values = append(unit.Values, rules.Field{Key: "pennant", Value: ship.Entry.Str("pennant")})
		force.Units = append(force.Units, unit)

		rips := rules.Counted(ship, "rips", ship.Design.Values.Num("canvas"))
		body := &rules.Body{Design: ship.Design.Name, Tracks: []rules.Track{rips}}
		force.AddRecord(rules.Record{Name: ship.Name, Code: unit.Code, Unit: i, Body: body})
	}
	return force, nil
}

// boatDesign lists a design's values under the keys of the fleet file.
func boatDesign(source *fleets.Design) *rules.Design {
	var masts []rules.Fields
	for _, mast := range source.Values.Get("masts").All() {
		masts = append(masts, rules.Fields{{Key: "height", Value: mast.Num("height")}})
	}
	values := rules.Fields{
		{Key: "canvas", Value: source.Values.Num("canvas")},
		{Key: "masts", Value: masts},
	}
	return &rules.Design{Name: source.Name, Values: values}
}

// DefaultForm implements rules.Game.
func (Regatta) DefaultForm() string { return "log" }

// Tracks implements rules.Game.
func (Regatta) Tracks() []string { return []string{"rips"} }

// Blank implements rules.Game.
func (Regatta) Blank(count int, boxes func(string) int) []rules.Record {
	records := make([]rules.Record, count)
	for i := range records {
		rips := rules.Track{ID: "rips", Boxes: rules.Countdown(boxes("rips"))}
		records[i].Body = &rules.Body{Tracks: []rules.Track{rips}}
	}
	return records
}

// Reference implements rules.Game.
func (Regatta) Reference([]*rules.Force) ([]rules.Reference, fleets.Problems) {
	return []rules.Reference{{ID: "way"}}, nil
}

// Markers implements rules.Game.
func (Regatta) Markers(*rules.Force) []rules.Marker {
	return []rules.Marker{{Kind: "buoy", Count: 3, Face: rules.Face{Name: "buoy", Label: "Buoy"}}}
}

// MarkerKinds implements rules.Game.
func (Regatta) MarkerKinds() []rules.MarkerKind {
	return []rules.MarkerKind{{Name: "buoy", Default: true}}
}

// Compare implements rules.Game.
func (Regatta) Compare(battle [][]*rules.Force) rules.Comparison {
	c := rules.NewComparison(battle)
	boats := rules.Measured("Boats", "", len(battle), func(side int) float64 {
		units, _ := rules.Total(battle[side])
		return float64(units)
	})
	c.Groups = []rules.MeasureGroup{{Title: "Entries", Measures: []rules.Measure{boats}}}
	return c
}

// Typical implements rules.Game.
func (Regatta) Typical(string) rules.Fields {
	mast := rules.Fields{{Key: "height", Value: 6}}
	return rules.Fields{{Key: "canvas", Value: 4}, {Key: "masts", Value: []rules.Fields{mast}}}
}
