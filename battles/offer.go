package battles

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Offer is units of a fleet's designs to add or leave out. Units that are left out go into reserve, the last of a
// design first, and those in reserve come back before new ones are added. No other unit goes or comes with them: craft
// aboard a carrier that goes are unloaded, and those aboard one that comes stay in reserve unless they are wanted.
type Offer struct {
	Cost int
	// Advice is the first rule that the side would then break, and does not now.
	Advice string

	// isUnusable means that the fleet would not print: it would break a firm limit of its army list, or be empty.
	isUnusable bool

	*fitting
	// changes gives, for each design, how many more units it is to have, which may be less than 0.
	changes []int
	// newUnits gives, for each design, how many of those the fleet does not have in reserve.
	newUnits []int

	// These are units of the fleet that go into reserve, come out of it, and come out aboard a carrier that does.
	benched, recalled, carriedBack []*rules.Unit
	// These are craft of any of the side's fleets. They are unloaded from a carrier that is benched, or held in reserve
	// though their carrier is recalled.
	unloaded, held map[*Member][]*rules.Unit
}

func (f *fitting) newOffer(changes []int, cost int) Offer {
	offer := Offer{Cost: cost, fitting: f, changes: changes}
	// Each design's figure here moves towards 0 as units are found to bench or recall.
	wanted := map[*rules.Design]int{}
	for i, design := range f.designs {
		wanted[design] = changes[i]
	}
	offer.chooseUnits(wanted)
	offer.settleCraft(wanted)
	for _, design := range f.designs {
		offer.newUnits = append(offer.newUnits, wanted[design])
	}
	return offer
}

// chooseUnits finds the units to bench and to recall. Those with nothing aboard go first.
func (o *Offer) chooseUnits(wanted map[*rules.Design]int) {
	hasCraft := map[string]bool{}
	for _, ally := range o.side {
		for _, unit := range ally.Units {
			hasCraft[unit.Aboard.Code] = true
		}
	}
	for _, withCraft := range []bool{false, true} {
		for i := range slices.Backward(o.member.Units) {
			unit := &o.member.Units[i]
			if hasCraft[unit.Code] != withCraft {
				continue
			}
			isInReserve := unit.Status == rules.Reserve && unit.Ship.Stated() == rules.Reserve
			switch {
			case wanted[unit.Design] < 0 && unit.Status == rules.Active:
				o.benched = append(o.benched, unit)
				wanted[unit.Design]++
			case wanted[unit.Design] > 0 && isInReserve:
				o.recalled = append(o.recalled, unit)
				wanted[unit.Design]--
			}
		}
	}
	inFileOrder := func(a, b *rules.Unit) int { return a.Index - b.Index }
	slices.SortFunc(o.benched, inFileOrder)
	slices.SortFunc(o.recalled, inFileOrder)
}

// settleCraft decides what becomes of the craft aboard the chosen units, since they would share their carrier's status.
func (o *Offer) settleCraft(wanted map[*rules.Design]int) {
	isBenched := codesOf(o.benched)
	isRecalled := codesOf(o.recalled)
	o.unloaded = map[*Member][]*rules.Unit{}
	o.held = map[*Member][]*rules.Unit{}
	for _, ally := range o.side {
		for i := range ally.Units {
			craft := &ally.Units[i]
			wouldGo := isBenched[craft.Aboard.Code] && craft.Status == rules.Active && !isBenched[craft.Code]
			wouldReturn := isRecalled[craft.Aboard.Code] && craft.Status == rules.Reserve &&
				craft.Ship.Stated() == rules.Active
			switch {
			case wouldGo:
				o.unloaded[ally] = append(o.unloaded[ally], craft)
			case wouldReturn && wanted[craft.Design] > 0:
				o.carriedBack = append(o.carriedBack, craft)
				wanted[craft.Design]--
			case wouldReturn:
				o.held[ally] = append(o.held[ally], craft)
			}
		}
	}
}

func codesOf(units []*rules.Unit) map[string]bool {
	codes := map[string]bool{}
	for _, unit := range units {
		codes[unit.Code] = true
	}
	return codes
}

func (o Offer) unitsChanged() (count int) {
	for _, change := range o.changes {
		count += max(change, -change)
	}
	return count
}

// IsSame reports whether the offer changes nothing.
func (o Offer) IsSame() bool { return o.unitsChanged() == 0 }

func (o Offer) breaksARule() bool { return o.Advice != "" }

// keyChanges gives the keys to set on the units of one of the side's fleets, by their indexes.
func (o Offer) keyChanges(ally *Member) map[int]spec.Pairs {
	toReserve := spec.Pair{Key: "status", Value: string(rules.Reserve)}
	toActive := spec.Pair{Key: "status", Value: ""}
	ashore := spec.Pair{Key: "aboard", Value: ""}

	changes := map[int]spec.Pairs{}
	set := func(units []*rules.Unit, keys ...spec.Pair) {
		for _, unit := range units {
			changes[unit.Index] = keys
		}
	}
	set(o.unloaded[ally], ashore)
	set(o.held[ally], toReserve)
	if ally == o.member {
		set(o.benched, toReserve)
		set(o.recalled, toActive, ashore)
	}
	return changes
}

func (o Offer) checkSize() error {
	units := len(o.member.Units)
	for _, count := range o.newUnits {
		units += count
	}
	if units > fleets.MaxUnits {
		return fmt.Errorf("the fleet would be over the limit of %s units", diag.Thousands(fleets.MaxUnits))
	}
	return nil
}

// tryOut applies the rules to the side as the offer would leave it. It corrects the offer's cost, and returns the
// errors and then the advice. They leave out the fleet's own budget, since the player has just asked for another.
func (o *Offer) tryOut() diag.List {
	forces := forcesOf(o.side)
	copies := rules.CopyFleets(forces)
	for i, ally := range o.side {
		for unit, keys := range o.keyChanges(ally) {
			for _, key := range keys {
				copies[i].Ships[unit].Set(key.Key, key.Value.(string))
			}
		}
		if ally == o.member {
			o.addNewUnits(copies[i])
		}
	}
	changed, problems := rules.Reevaluate(forces, copies, rules.BeforeBattle)
	if force := changed[slices.Index(o.side, o.member)]; force.Units != nil {
		o.Cost = force.Points
	}
	all := slices.Concat(problems...)
	return slices.DeleteFunc(append(all.Errors(), all.Advice()...), func(problem diag.Problem) bool {
		return slices.Equal(problem.Path, []string{o.member.Fleet.Format.BudgetKey})
	})
}

func (o Offer) addNewUnits(copied *fleets.Fleet) {
	entry := &spec.Value{Field: copied.Format.ShipField(), Pos: copied.Values.At("ships").Pos}
	for i, count := range o.newUnits {
		if count > 0 {
			name := o.designs[i].Name
			ship := &fleets.Ship{Name: name, Design: copied.Design(name), Entry: entry}
			ship.Set("group", copied.GroupToJoin(ship.Design))
			copied.Ships = append(copied.Ships, slices.Repeat([]*fleets.Ship{ship}, count)...)
		}
	}
}

// Sources returns each file that an offer changes: the fleet's, and that of any ally whose craft it touches.
func (*FleetFit) Sources(offer Offer) (Sources, error) {
	if err := offer.checkSize(); err != nil {
		return nil, err
	}
	sources := Sources{}
	for _, ally := range offer.side {
		changes := offer.keyChanges(ally)
		if ally != offer.member && len(changes) == 0 {
			continue
		}
		data, err := ally.rewrite(func(editor *fleets.Editor) {
			for i, count := range offer.newUnits {
				if count > 0 && ally == offer.member {
					editor.AddUnits(offer.designs[i].Name, count)
				}
			}
			editor.ChangeUnits(changes)
		})
		if err != nil {
			return nil, err
		}
		sources[ally.Fleet.File] = data
	}
	if err := offer.member.checkEdit(sources); err != nil {
		return nil, err
	}
	return sources, nil
}

// Apply is Sources for an offer that changes only the fleet's own file. It refuses any other, which half done would
// change the status of an ally's craft.
func (f *FleetFit) Apply(offer Offer) ([]byte, error) {
	sources, err := f.Sources(offer)
	if len(sources) > 1 {
		return nil, errors.New("this offer changes an ally's craft too; use Sources, which gives every file to write")
	}
	return sources[offer.member.Fleet.File], err
}
