package folder

import (
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// This file gives a unit's damage to formulas, and tells package rules how each part takes hits.

// MaxStages is the limit for one part.
const MaxStages = 4

// singles describes how the copies of one entry take hits.
func (f fittedPart) singles() rules.Singles {
	stages := 0
	return rules.Singles{
		Count: f.copies,
		Boxes: f.boxesEach(),
		Stages: formula.Items(f.part.stages, f.scope, func(item formula.Value) string {
			stages++
			if stages > MaxStages {
				formula.Fail("a part is over the limit of %d stages", MaxStages)
			}
			return stageName(item)
		}),
	}
}

// stageName fails for a name that could not be read back from a fleet file.
func stageName(value formula.Value) string {
	name := formula.Print(value)
	loss, err := (&spec.Field{Max: 1}).ParseLoss("[1 " + name + "]")
	if err != nil || len(loss.Singles) != 1 || loss.Singles[0].Stage == "" {
		formula.Fail("%s cannot be the name of a stage; use a word, such as half", diag.Quote(name))
	}
	return name
}

// addSingles describes each of the design's parts. Those of one name are numbered in one series, as on a record.
func (d *design) addSingles() {
	d.singles = make(map[string]rules.Singles, len(d.scope.parts))
	names := make([]string, len(d.scope.parts))
	alike := map[string]int{}
	for i, fitted := range d.scope.parts {
		names[i] = d.partNames[i].String()
		alike[names[i]] += fitted.copies
	}
	before := map[string]int{}
	for i, fitted := range d.scope.parts {
		singles := fitted.singles()
		singles.Alike = alike[names[i]]
		singles.Before = before[names[i]]
		before[names[i]] += fitted.copies
		d.singles[partDamageKey(i)] = singles
	}
}

// damageOf returns what a state has lost of one entry of its parts.
func damageOf(state *scope, key string, singles rules.Singles) rules.Damage {
	stated := state.ship.Entry.Get("damage").Get(key)
	if stated == nil {
		return nil
	}
	damage := rules.Damage{}
	singles.AddLoss(damage, key, stated.Loss())
	return damage
}

// workingParts lists each copy of a state's parts that is not gone. With a stage, it lists only those that are at it.
func workingParts(state *scope, stage string) formula.List {
	parts := state.parent.parts
	if stage == "" && !state.ship.IsDamaged() {
		return allParts(parts)
	}
	var working formula.List
	for i, fitted := range parts {
		key := partDamageKey(i)
		singles := fitted.singles()
		damage := damageOf(state, key, singles)
		for number := 1; number <= fitted.copies; number++ {
			icon := rules.CopySpot(key, number)
			if singles.IsGone(damage, icon) {
				continue
			}
			hits := damage[icon]
			if stage == "" || hits > 0 && spec.FoldID(singles.Stages[hits-1]) == stage {
				working = append(working, fitted.scope)
			}
		}
	}
	return working
}

// byDamageKey is a formula.Object that has a member for each damage key, as lost has in lost.hull.
type byDamageKey struct {
	state *scope
	value func(state *scope, key string) formula.Value
}

// Member implements formula.Object.
func (b *byDamageKey) Member(key string) (formula.Value, bool) {
	exists := slices.ContainsFunc(b.state.game.format.DamageKeys, func(f *spec.Field) bool { return f.Key == key })
	return b.value(b.state, key), exists
}

// Members implements formula.Object.
func (b *byDamageKey) Members() []string { return keysOf(b.state.game.format.DamageKeys) }

// boxesLost counts the boxes that are crossed off under a key. A part that is knocked out has lost all that it had.
func boxesLost(state *scope, key string) formula.Value {
	if strings.HasPrefix(key, partDamagePrefix) {
		return formula.Whole(len(boxesCrossed(state, key).(formula.List)))
	}
	return formula.Whole(state.ship.Lost(key))
}

// boxesCrossed lists the numbers of the boxes that are crossed off under a key, from 1.
func boxesCrossed(state *scope, key string) formula.Value {
	singles := rules.Singles{Count: formula.MaxItems}
	for i, fitted := range state.parent.parts {
		if key == partDamageKey(i) {
			singles = fitted.singles()
		}
	}
	damage := damageOf(state, key, singles)
	boxesEach := max(1, singles.Boxes)
	numbers := formula.List{}
	last := 0
	for spot := range damage {
		last = max(last, spot.Copy())
	}
	for number := 1; number <= last; number++ {
		icon := rules.CopySpot(key, number)
		crossed := damage[icon.Beside()]
		if singles.IsGone(damage, icon) {
			crossed = boxesEach
		}
		for box := range crossed {
			numbers = append(numbers, formula.Whole((number-1)*boxesEach+box+1))
		}
	}
	return numbers
}

// byStage is the formula.Object whose members are read in at_stage.half. Any word is one, since stages are worked out.
type byStage struct{ state *scope }

// Member implements formula.Object.
func (b byStage) Member(stage string) (formula.Value, bool) {
	return workingParts(b.state, stage), true
}

// Members implements formula.Object.
func (byStage) Members() []string { return nil }
