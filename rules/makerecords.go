package rules

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// recordSet holds a force's records. They are most of a large force, and much work needs none, such as a check, a
// roster or a repair. So those of a game with Arithmetic are not made until they are asked for.
type recordSet struct {
	// fill is nil if the game has added the records itself. Otherwise it adds them, the first time that it is called.
	fill          func()
	printed, idle []Record
}

func (s *recordSet) filled() recordSet {
	if s == nil {
		return recordSet{}
	}
	if s.fill != nil {
		s.fill()
	}
	return *s
}

// Records returns those of the units that fight.
func (f *Force) Records() []Record { return f.records.filled().printed }

// IdleRecords returns those of the other units, which are not printed.
func (f *Force) IdleRecords() []Record { return f.records.filled().idle }

// Likeness is the same for units of one design that have the same damage and the same values under the game's own
// keys. All that follows from those need be worked out, and laid out, only once.
type Likeness struct {
	design *fleets.Design
	damage *spec.Value
	// ownKeys is each of the game's keys that the unit states, with its value in quotes.
	ownKeys string
}

// LikenessOf returns the likeness of one of a fleet's units.
func LikenessOf(fleet *fleets.Fleet, ship *fleets.Ship) Likeness {
	likeness := Likeness{design: ship.Design, damage: ship.Entry.Get("damage")}
	for _, field := range fleet.Format.ShipKeys {
		if stated := ship.Entry.Get(field.Key); stated != nil {
			likeness.ownKeys += field.Key + strconv.Quote(stated.Text+strings.Join(stated.Strings(), " "))
		}
	}
	return likeness
}

// recordGroup is the units of a design that go on one shared record. Those that print are kept from those that do not.
type recordGroup struct {
	design    *Design
	group     string
	isPrinted bool
}

func recordGroupOf(unit *Unit) recordGroup {
	if unit.Design.SharedRecord == nil {
		return recordGroup{}
	}
	return recordGroup{design: unit.Design, group: spec.FoldName(unit.Group), isPrinted: unit.HasRecord}
}

// addRecords gives every unit a record, or a place on a shared one, which stands where its first unit does.
func (f *Force) addRecords() {
	groups := map[recordGroup][]*Unit{}
	for i := range f.Units {
		unit := &f.Units[i]
		if unit.Design.SharedRecord != nil {
			group := recordGroupOf(unit)
			groups[group] = append(groups[group], unit)
		}
	}
	if len(groups) == 0 {
		f.records.printed = make([]Record, 0, len(f.Units))
	}
	bodies := map[Likeness]*Body{}
	for i := range f.Units {
		unit := &f.Units[i]
		sharers := groups[recordGroupOf(unit)]
		if sharers == nil {
			f.AddRecord(f.ownRecord(unit, bodies))
		} else if sharers[0] == unit {
			f.AddRecord(unit.Design.SharedRecord(sharers))
		}
	}
}

func (f *Force) ownRecord(unit *Unit, bodies map[Likeness]*Body) Record {
	likeness := LikenessOf(f.Fleet, unit.Ship)
	if bodies[likeness] == nil {
		bodies[likeness] = unit.Rules.Body()
	}
	record := unit.Rules.Record()
	record.Name = unit.Name
	record.Code = unit.Code
	record.Unit = unit.Index
	record.Body = withSigns(bodies[likeness], unit)

	described := *unit
	if record.PartOf != nil {
		// The heading of the whole names the group.
		described.Group = ""
	}
	record.Lines = append(record.Lines, UnitLines(described)...)
	return record
}

// withSigns returns a body that has the markers of a unit's conditions in its steering space, if it has both.
func withSigns(body *Body, unit *Unit) *Body {
	if !body.Steers || len(unit.Conditions) == 0 {
		return body
	}
	signed := *body
	for _, token := range unit.Rules.Tokens() {
		if slices.Contains(spec.ValuesOf(unit.Conditions), token.Name) {
			signed.Signs = append(signed.Signs, token.Icon)
		}
	}
	return &signed
}

// AddRecord files a record among those that print or those that do not, by its unit.
func (f *Force) AddRecord(record Record) {
	if f.records == nil {
		f.records = &recordSet{}
	}
	if f.Units[record.Unit].Ship != nil {
		record = f.withPencil(record)
	}
	if f.Units[record.Unit].HasRecord {
		f.records.printed = append(f.records.printed, record)
	} else {
		f.records.idle = append(f.records.idle, record)
	}
}

// UnitLines returns the lines that every game prints for a unit.
func UnitLines(unit Unit) []Line {
	var lines []Line
	if len(unit.Conditions) > 0 {
		lines = append(lines, Line{Label: Say("conditions"), Words: unit.ConditionWords()})
	}
	if unit.Aboard.Name != "" {
		lines = append(lines, Line{Label: Say("starts_aboard"), Text: unit.Aboard.Words()})
	}
	if unit.Group != "" {
		lines = append(lines, Line{Label: Say("group"), Text: unit.Group})
	}
	if notes := strings.TrimSpace(unit.Notes + "\n" + unit.Design.Notes); notes != "" {
		lines = append(lines, Line{Label: Say("notes"), Text: notes})
	}
	return lines
}
