package folder

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// design is all that follows from a design's values.
type design struct {
	*scope
	summary  *rules.Design
	icon     string
	isCraft  bool
	takesAny bool
	takes    []string
	reloads  []string
	needs    []string // reference tables

	partNames []rules.Text // of each entry of its parts
}

func (d *design) carries() bool { return d.takesAny || len(d.takes) > 0 }

func (d *design) canTake(craftType string) bool {
	return d.takesAny || slices.Contains(d.takes, craftType)
}

// price is a design's stated cost, or else its terms' sum, rounded.
func (s *scope) price() formula.Number {
	if stated := s.stated.Get("cost"); stated != nil {
		return formula.Whole(stated.Int)
	}
	return s.sumOfTerms()
}

func (s *scope) sumOfTerms() formula.Number {
	total := formula.Whole(0)
	for i, term := range s.cost {
		total = formula.Take(term.value, s, func(v formula.Value) formula.Number {
			sum := total.Plus(formula.AsNumber(v))
			if i == len(s.cost)-1 && s.stated.Get("cost") == nil {
				formula.AsCount(sum.Round(), fleets.MaxPoints)
			}
			return sum
		})
	}
	return total.Round()
}

// readDesign returns nil if the design's values cannot be worked out. One that only breaks the game's rules is still summed up.
func (s *scope) readDesign(source *fleets.Design, isPriced bool, problems *diag.List) *design {
	d := &design{scope: s.child(designLevel, source.Values)}
	d.kind = cmp.Or(s.format.BaseType(source), source.Values.Str(typeKey))
	if !source.Values.Sound() || s.inherits && d.kind == "" {
		return nil
	}
	sound := d.checkKeys(problems)
	for _, f := range d.fitted() {
		sound = f.checkKeys(problems) && sound
	}
	if !sound || !s.try("the design "+source.Name, problems, func() {
		d.work(source, isPriced)
		if source.Origin != fleets.BuiltIn {
			d.run(s.checks, fleetLevel, designLevel, source.Name, problems)
			for _, f := range d.fitted() {
				f.run(f.checks, fleetLevel, partLevel, source.Name, problems)
			}
		}
	}) {
		return nil
	}
	return d
}

func (d *design) work(source *fleets.Design, isPriced bool) {
	s := d.scope
	d.isCraft, d.icon = d.Game.isCraft.Holds(s, false), d.types[d.kind].Str("icon")
	if d.icon == "" && d.silhouette != nil {
		d.icon = formula.Take(d.silhouette, s, func(v formula.Value) string {
			if name := formula.Print(v); !icons.Has(name) {
				formula.Fail("there is no built-in icon %s; %s", diag.Quote(name), diag.Suggest(name, icons.Names()))
			}
			return formula.Print(v)
		})
	}
	formula.Items(d.Game.takes, s, func(v formula.Value) bool {
		if takesAny, isTest := v.(bool); isTest {
			d.takesAny = d.takesAny || takesAny
		} else if name, isWord := v.(string); isWord && s.isType(name) {
			d.takes = append(d.takes, name)
		} else {
			formula.Fail("%s is no type; give a test such as bays > 0, or a list of types (%s)", diag.Quote(formula.Print(v)), diag.Suggest(formula.Print(v), s.format.TypeField().OptionValues()))
		}
		return true
	})
	d.reloads = formula.Items(d.Game.reloads, s, formula.Print)
	for _, table := range d.tables {
		if table.value.Holds(s, false) {
			d.needs = append(d.needs, table.label)
		}
	}

	sum := &rules.Design{Name: source.Name, Type: d.kind, Carried: d.isCraft, Notes: source.Values.Str("notes"), Stats: s.stats(d.rosterStats), Readouts: s.stats(d.readouts)}
	sum.Rules = d
	if d.sharesRecord() {
		sum.SharedRecord = craftRecord
	}
	if d.summary = sum; len(d.types) > 0 || d.kind != "" {
		sum.Values = rules.Fields{{Key: typeKey, Value: d.kind}}
	}
	for _, k := range d.keys[designLevel] {
		if k.IsFor(d.kind) {
			sum.Values = append(sum.Values, rules.Field{Key: k.Key, Value: exported(s.Get(k.id))})
		}
	}
	if len(d.parts) > 0 {
		sum.Values = append(sum.Values, rules.Field{Key: partsKey, Value: append([]rules.Fields{}, d.describeParts()...)})
	}
	for _, term := range d.cost {
		if points := term.value.Number(s); points != formula.Whole(0) {
			sum.Breakdown = append(sum.Breakdown, rules.Stat{Label: term.label, Text: points.String()})
		}
	}
	if sum.Cost, _ = strconv.Atoi(s.price().String()); isPriced { // it is whole
		sum.Values = append(sum.Values, rules.Field{Key: "cost", Value: sum.Cost})
	}
	if source.Values.Get("cost") != nil && d.cost != nil {
		sum.Breakdown = append(sum.Breakdown, rules.StatedCost(int(s.sumOfTerms().Float()), sum.Cost)...)
	}
}

func (s *scope) stats(texts []labelled[*formula.Text]) []rules.Stat {
	stats := make([]rules.Stat, len(texts))
	for i, t := range texts {
		stats[i] = rules.Stat{Label: t.label, Text: t.value.Print(s)}
	}
	return stats
}

// TrackName gives a damage key the words that the design's record has for it.
func (d *design) TrackName(key string) rules.Text {
	for i, name := range d.partNames {
		if key == partDamageKey(i) {
			return name
		}
	}
	name := spec.Capital(key)
	for _, t := range slices.Backward(d.tracks) { // a track that has the key's own name wins, and otherwise the first
		if t.damage == key && t.labelWords != "" {
			name = t.labelWords
			if t.id == key {
				break
			}
		}
	}
	return rules.Words(name)
}
