package battles

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// RecordOptions say what a game on paper did.
type RecordOptions struct {
	// Units holds the names or codes of those that take the Hits, the Conditions and the Status.
	Units      []string
	Hits       []Hits
	Conditions []string
	// Status is empty if it is not to change.
	Status string

	// With a Battle, each fleet gains a line of history, which has the losses since its last.
	Battle, Date, Result string
}

// Hits is damage to add to one track.
type Hits struct {
	// Track is a key of damage, or the record's words for a track, a part or one copy of a part.
	Track string
	// Loss is a number of hits, or a list of single boxes or copies as a fleet file has it.
	Loss string
}

// Record is the inverse of Repair. It adds damage, conditions and a status to units, and a line to the history.
// The Settlement has no Questions.
func (b *Battle) Record(options RecordOptions) (Settlement, error) {
	if b.err != nil {
		return Settlement{}, b.err
	}
	members := make([]*Member, len(b.Members))
	for i, member := range b.Members {
		members[i] = b.Entire(member)
	}
	if err := options.check(members); err != nil {
		return Settlement{}, err
	}
	units, err := findNamed(members, options.Units)
	if err != nil {
		return Settlement{}, err
	}
	r := newRevision(b.Whole())
	for _, member := range members {
		for _, unit := range units[member] {
			if err := options.addTo(r.of(unit), member, unit); err != nil {
				return Settlement{}, err
			}
		}
	}
	r.followThrough(func(craft *rules.Unit) bool {
		isNamed := r.units[craft] != nil
		return isNamed && options.Status != ""
	})
	return options.write(r, members)
}

func (o RecordOptions) check(members []*Member) error {
	changesUnits := len(o.Hits) > 0 || len(o.Conditions) > 0 || o.Status != ""
	isOnOtherSide := func(member *Member) bool { return member != members[0] && !member.IsOnSideOf(members[0].Force) }
	switch {
	case changesUnits && len(o.Units) == 0:
		return errors.New("name the unit that this happened to, with --unit")
	case len(o.Units) > 0 && !changesUnits:
		return errors.New("say what happened to it, with --damage, --condition or --status")
	case o.Battle == "" && (o.Result != "" || o.Date != ""):
		return errors.New("a result or a date is for a line of history, so name its battle, with --battle")
	case o.Battle == "" && !changesUnits:
		return errors.New("say what to record: a --unit and what happened to it, or a --battle")
	case o.Result != "" && members[0].Fleet.Side != nil && slices.ContainsFunc(members, isOnOtherSide):
		return errors.New("each side has its own result, so choose one, with --side")
	}
	return nil
}

// findNamed returns each member's units that have one of some names or codes. A name that several have is refused.
func findNamed(members []*Member, names []string) (map[*Member][]*rules.Unit, error) {
	if err := newCriterion("unit", names, unitNames).checkNames(members); err != nil {
		return nil, err
	}
	found := map[*Member][]*rules.Unit{}
	for _, name := range names {
		named := newCriterion("unit", []string{name}, unitNames)
		var titles []string
		for _, member := range members {
			for i := range member.Units {
				if unit := &member.Units[i]; named.isMetBy(member, unit) {
					titles = append(titles, unit.Title())
					found[member] = append(slices.DeleteFunc(found[member], func(u *rules.Unit) bool { return u == unit }), unit)
				}
			}
		}
		if len(titles) > 1 {
			return nil, fmt.Errorf("%s could be %s; give its code", diag.Quote(name), diag.Join(titles, "or"))
		}
	}
	return found, nil
}

func (o RecordOptions) addTo(revised *revisedUnit, member *Member, unit *rules.Unit) error {
	extents := member.Extents(unit.Index)
	for _, hits := range o.Hits {
		if err := addHits(revised.damage, member.Fleet, unit, extents, hits); err != nil {
			return fmt.Errorf("%s: %w", unit.Title(), err)
		}
	}
	leaveOutPassingDamage(revised, member, unit)
	known := &spec.Field{Kind: spec.Choice, Options: member.Fleet.Conditions()}
	for _, typed := range o.Conditions {
		if known.Options == nil {
			return fmt.Errorf("%s has no conditions; add a marker with the label %s", member.Name(), diag.Quote(typed))
		}
		condition, _, err := known.Parse(typed)
		if err != nil {
			return fmt.Errorf("the condition %w", err)
		}
		revised.conditions = append(without(revised.conditions, replacedBy(member, unit, condition)), condition)
	}
	if o.Status == "" {
		return nil
	}
	status, _, err := unit.Ship.Entry.Field.Find("status").Parse(o.Status)
	if err != nil {
		return fmt.Errorf("the status %w", err)
	}
	revised.status = rules.Status(status)
	return nil
}

// leaveOutPassingDamage takes back what has been added to tracks that do not last beyond a battle, such as fuel.
func leaveOutPassingDamage(revised *revisedUnit, member *Member, unit *rules.Unit) {
	passing := member.Standing(unit.Index).NotLasting
	before := unit.Damage()
	for _, spot := range unit.Changed(before, revised.damage) {
		if slices.Contains(passing, spot.Key()) {
			revised.damage[spot] = before[spot]
			revised.remarks = append(revised.remarks, unit.SpotName(spot).String()+" does not last beyond a battle")
		}
	}
}

// replacedBy lists the conditions that a unit loses when it gains one: itself, and those of its kind.
func replacedBy(member *Member, unit *rules.Unit, condition string) []string {
	replaced := []string{condition}
	tokens := member.Tokens(unit.Index)
	at := slices.IndexFunc(tokens, func(token rules.Token) bool { return token.Name == condition })
	for _, token := range tokens {
		if at >= 0 && token.Kind != "" && token.Kind == tokens[at].Kind {
			replaced = append(replaced, token.Name)
		}
	}
	return replaced
}

// addHits adds a number of hits to the first spots of a track that have room, or else a list of single ones.
func addHits(damage rules.Damage, fleet *fleets.Fleet, unit *rules.Unit, extents []rules.Extent, hits Hits) error {
	isOfAnotherTrack := func(e rules.Extent) bool { return !isSpot(fleet, unit, e.Spot, hits.Track) }
	named := slices.DeleteFunc(slices.Clone(extents), isOfAnotherTrack)
	if len(named) == 0 {
		var known []string
		for _, extent := range extents {
			known = append(known, unit.Design.TrackName(extent.Spot.Key()).String())
		}
		return fmt.Errorf("it has no track %s; %s", diag.Quote(hits.Track), diag.Suggest(hits.Track, slices.Compact(known)))
	}
	loss, err := (&spec.Field{Max: fleets.MaxBoxes}).ParseLoss(hits.Loss)
	if err != nil {
		// A box that has words may be named by them, as in criticals=Fire.
		at := slices.IndexFunc(named, func(e rules.Extent) bool { return isSpot(fleet, unit, e.Spot, hits.Loss) })
		if at < 0 || named[at].Spot.Copy() == 0 {
			return err
		}
		named, loss = named[at:at+1], spec.Loss{Count: 1}
	}
	if loss.Singles != nil {
		return addSingles(damage, unit, named, loss.Singles)
	}
	// A number counts the boxes beside parts if they have any, as it does in a file.
	if slices.ContainsFunc(named, func(extent rules.Extent) bool { return extent.Spot.IsRun() }) {
		named = slices.DeleteFunc(named, func(extent rules.Extent) bool { return !extent.Spot.IsRun() })
	}
	left := loss.Count
	for _, extent := range named {
		added := min(left, extent.Boxes-max(damage[extent.Spot], extent.Crossed))
		damage[extent.Spot] += added
		left -= added
	}
	if left > 0 {
		return fmt.Errorf("%s can take only %s more", hits.Track, diag.Count(loss.Count-left, "hit"))
	}
	return nil
}

// addSingles adds hits to copies or boxes by their numbers, counted among those that are named.
func addSingles(damage rules.Damage, unit *rules.Unit, named []rules.Extent, listed []spec.Single) error {
	icons := slices.DeleteFunc(slices.Clone(named), func(extent rules.Extent) bool { return extent.Spot.IsRun() })
	if len(icons) == 0 {
		return fmt.Errorf("%s is crossed off in order, so give a number", unit.SpotName(named[0].Spot))
	}
	for _, single := range listed {
		if single.Number > len(icons) {
			return fmt.Errorf("it has only %d of those, and no number %d", len(icons), single.Number)
		}
		icon := icons[single.Number-1].Spot
		singles := unit.Singles[icon.Key()]
		single.Number = icon.Copy()
		added := rules.Damage{}
		singles.AddLoss(added, icon.Key(), spec.Loss{Singles: []spec.Single{single}})
		if added[icon]+single.Boxes == 0 {
			return fmt.Errorf("%s has no stage %s", unit.SpotName(icon), diag.Quote(single.Stage))
		}
		if room := singles.Boxes - damage[icon.Beside()]; single.Boxes > room {
			return fmt.Errorf("%s has only %s left", unit.SpotName(icon), diag.Count(room, "box"))
		}
		damage[icon] = max(damage[icon], added[icon])
		damage[icon.Beside()] += single.Boxes
	}
	return nil
}

// write makes the changes in each file that has any. An ally's may, if its craft were aboard.
func (o RecordOptions) write(r *revision, chosen []*Member) (Settlement, error) {
	settled := Settlement{Sources: Sources{}}
	for _, member := range r.battle.Members {
		changes := r.changesOf(member)
		addLine := func(*fleets.Editor) {}
		if o.Battle != "" && slices.Contains(chosen, member) {
			line := historyLine{name: o.Battle, date: o.Date, result: o.Result, losses: r.newLosses(member)}
			changes.Lines = append(changes.Lines, "A new line of history: "+line.String())
			isNamesake := func(old *spec.Value) bool { return lineIn(old).name == line.name && lineIn(old).date == line.date }
			if slices.ContainsFunc(member.Fleet.History(), isNamesake) {
				changes.Lines = append(changes.Lines, "The history has a battle of that name and date already; this is another")
			}
			addLine = func(editor *fleets.Editor) { line.setAt(editor, len(member.Fleet.History())) }
		}
		if len(changes.Lines) == 0 {
			continue
		}
		if settled.Sources[member.Fleet.File] != nil {
			return Settlement{}, fmt.Errorf("%s is on two sides, so record one at a time, with --side", member.Name())
		}
		source, err := r.write(member, addLine)
		if err != nil {
			return Settlement{}, err
		}
		settled.Sources[member.Fleet.File] = source
		settled.Changes = append(settled.Changes, changes)
	}
	return settled, r.check(settled.Sources)
}

// newLosses names the units that will be lost, and that no line of the history has yet.
func (r *revision) newLosses(member *Member) (names []string) {
	told := member.Fleet.LossesInHistory()
	for i := range member.Units {
		unit := &member.Units[i]
		isLost := unit.Status == rules.Lost
		if revised := r.units[unit]; revised != nil {
			isLost = revised.isOut
		}
		name := spec.FoldName(unit.Name)
		if isLost && told[name] == 0 {
			names = append(names, unit.Name)
		} else if isLost {
			told[name]--
		}
	}
	return names
}

// ParseHits reads TRACK=N, or a track's name alone for one hit.
func ParseHits(typed string) Hits {
	track, loss, hasLoss := strings.Cut(typed, "=")
	if !hasLoss {
		loss = "1"
	}
	return Hits{Track: strings.TrimSpace(track), Loss: loss}
}
