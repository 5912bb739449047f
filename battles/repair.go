package battles

import (
	"errors"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// RepairOptions say what to mend. The zero value mends all damage and conditions, on every unit that is not lost.
type RepairOptions struct {
	// Units holds names or codes. A lost unit is mended only if it is named.
	Units []string
	// Tracks holds keys of damage or the record's words for them, conditions, or "conditions" for all of those.
	Tracks []string
	// Boxes is how many to mend on each track, or 0 for all. With it, conditions are mended only if they are named.
	Boxes int
}

// Repairs is what mending one fleet comes to.
type Repairs struct {
	// Mended has a line for each unit.
	Mended []string
	// Revived lists the units that are lost now and will not be, whichever fleet's repairs do that.
	Revived []string
	// StillLost lists the units that are mended, and whose status keeps them lost.
	StillLost []string
	// Wrecks lists the lost units that were passed over.
	Wrecks []string
	// Source is the fleet's file with the repairs made.
	Source []byte
	// IsRepeat is set where an earlier fleet is the same file, as on both sides of a battle. The earlier one's
	// lines tell of the repairs to both, and the two have one Source.
	IsRepeat bool

	// mendings is keyed by each unit's index.
	mendings map[int]mending
}

// Repair takes damage and conditions away, and returns what that does to each member. It costs no points.
func (b *Battle) Repair(options RepairOptions) ([]Repairs, error) {
	if b.err != nil {
		return nil, b.err
	}
	if options.Boxes < 0 {
		return nil, errors.New("the boxes to mend cannot be fewer than none")
	}
	members := make([]*Member, len(b.Members))
	for i, member := range b.Members {
		members[i] = b.Entire(member)
	}
	named := newCriterion("unit", options.Units, unitNames)
	if err := named.checkNames(members); err != nil {
		return nil, err
	}
	if err := checkTracks(members, options.Tracks); err != nil {
		return nil, err
	}
	all := make([]Repairs, len(members))
	for i, member := range members {
		if first := slices.IndexFunc(members[:i], member.isSameFile); first >= 0 {
			all[i] = Repairs{Source: all[first].Source, IsRepeat: true, mendings: all[first].mendings}
			continue
		}
		isOtherFile := func(other *Member) bool { return other != member && !other.isSameFile(member) }
		all[i] = options.plan(slices.DeleteFunc(slices.Clone(members), isOtherFile), named)
		source, err := member.edit(all[i].changeUnits)
		if err != nil {
			return nil, err
		}
		all[i].Source = source
	}
	return all, b.noteRevivals(members, all)
}

// plan works out the repairs to one file. It is given each member that was read from that file, since a unit has
// another code in each.
func (o RepairOptions) plan(copies []*Member, named criterion) Repairs {
	member := copies[0]
	repairs := Repairs{mendings: map[int]mending{}}
	for i := range member.Units {
		unit := &member.Units[i]
		mended := o.mend(member.Fleet, unit)
		if mended.keys == nil {
			continue
		}
		isNamed := false
		var codes []string
		for _, copied := range copies {
			codes = append(codes, copied.Units[i].Code)
			isNamed = isNamed || named.isMetBy(copied, &copied.Units[i])
		}
		if len(o.Units) > 0 && !isNamed {
			continue
		}
		title := strings.Join(slices.Compact(codes), "/") + " " + unit.Name
		if unit.Status == rules.Lost && !isNamed {
			repairs.Wrecks = append(repairs.Wrecks, title)
			continue
		}
		line := title + ": " + mended.words
		if unit.Ship.Stated() == rules.Lost {
			line += " (its status is still lost)"
			repairs.StillLost = append(repairs.StillLost, title)
		}
		repairs.mendings[i] = mended
		repairs.Mended = append(repairs.Mended, line)
	}
	return repairs
}

func (r Repairs) changeUnits(editor *fleets.Editor) {
	changes := make(map[int]spec.Pairs, len(r.mendings))
	for unit, mended := range r.mendings {
		changes[unit] = mended.keys
	}
	editor.ChangeUnits(changes)
}

// noteRevivals finds the units that the repairs bring back: a wreck that is mended, and whatever is aboard it.
func (b *Battle) noteRevivals(members []*Member, all []Repairs) error {
	mendingsOf := map[*Member]map[int]mending{}
	mendsAWreck := false
	for i, member := range members {
		mendingsOf[member] = all[i].mendings
		for unit := range all[i].mendings {
			mendsAWreck = mendsAWreck || member.Units[unit].Status == rules.Lost
		}
	}
	if !mendsAWreck {
		return nil
	}
	afterRepair := map[int]*Member{}
	for i, member := range members {
		if afterRepair[member.Place] == nil {
			side, err := mendedSide(b.SideOf(member), mendingsOf)
			if err != nil {
				return err
			}
			for _, ally := range side {
				afterRepair[ally.Place] = ally
			}
		}
		for j, unit := range afterRepair[member.Place].Units {
			if member.Units[j].Status == rules.Lost && unit.Status != rules.Lost {
				all[i].Revived = append(all[i].Revived, unit.Title())
			}
		}
	}
	return nil
}

// mendedSide applies the rules to a side with the damage that the repairs leave.
func mendedSide(side []*Member, mendingsOf map[*Member]map[int]mending) ([]*Member, error) {
	copies := rules.CopyFleets(forcesOf(side))
	for i, ally := range side {
		for unit, mended := range mendingsOf[ally] {
			copies[i].Ships[unit].SetDamage(ally.Units[unit].Losses(mended.damageLeft))
		}
	}
	return revise(side, copies)
}
