package editing

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// This file tells of hangars that an edit has resized, and of the craft that it has left with no place aboard.

// displaced is some craft that have lost their place aboard one carrier.
type displaced struct {
	// place is the carrier as the craft's Aboard named it.
	place string
	units []int
}

func (r *report) tellOfHangars() {
	keeping, isResized := r.tellOfResizing()
	unloaded := r.unloaded()
	for _, craft := range unloaded {
		r.tellOfUnloading(craft)
	}
	if keeping != nil {
		for _, craft := range unloaded {
			keeping = append(keeping, r.boarding(craft.units, craft.place)...)
		}
		r.offer("Keep the hangar's size", keeping)
	}
	if len(unloaded) == 1 {
		r.offerAnotherHost(unloaded[0])
	}
	r.tellOfStranded()
	if r.source.Within.Battle != "" && (isResized || r.hasTouchedAHost()) {
		r.tellOfAllies()
	}
}

// tellOfResizing explains each hangar that the rules have changed, and returns the settings that would keep them.
func (r *report) tellOfResizing() (keeping []Setting, isResized bool) {
	format := r.after.FleetFile().Format
	for _, design := range r.after.Fleet.Designs {
		now := hangarOf(design)
		if design.Count == 0 || now.Why == "" {
			continue
		}
		source := r.after.FleetFile().Design(design.Name)
		number := r.after.NumberOf(source.Values)
		old := r.from.Element(number).Design
		if old == nil || format.BaseType(old) != format.BaseType(source) {
			continue
		}
		was := hangarOf(soundDesign(r.from, old.Name))
		if was.Noun == "" || was.Holds == now.Holds {
			continue
		}
		isResized = true
		r.add("%s's hangar now holds %s, not %s, because %s.",
			design.Name, diag.Count(now.Holds, now.Noun), diag.Thousands(was.Holds), now.Why)
		if source.Origin == fleets.Own {
			keeping = append(keeping, Setting{Of: number, Key: was.Key, Value: was.Value})
		}
	}
	return keeping, isResized
}

// hangarOf returns the zero value for a nil design, or one whose game works out no hangars.
func hangarOf(design *rules.Design) rules.DerivedHangar {
	if design == nil {
		return rules.DerivedHangar{}
	}
	if deriver, ok := design.Rules.(rules.HangarDeriver); ok {
		return deriver.DerivedHangar()
	}
	return rules.DerivedHangar{}
}

// hasTouchedAHost reports whether the edit has removed, renamed or changed something that can carry craft.
func (r *report) hasTouchedAHost() bool {
	places := r.from.Fleet.Places
	if !slices.Equal(places, r.after.Fleet.Places) {
		return true
	}
	for i, ship := range r.from.FleetFile().Ships {
		isTarget := ship.Design == r.target.Design || r.target.IsUnit() && r.target.Index == i
		if isTarget && slices.Contains(places, ship.Name) {
			return true
		}
	}
	return false
}

// unloaded lists the craft that were taken off their carriers to mend the edit. Mending adds and moves no unit.
func (r *report) unloaded() (all []displaced) {
	for i, ship := range r.edited.FleetFile().Ships {
		place := ship.Entry.Str("aboard")
		if place == "" || r.after.FleetFile().Ships[i].Entry.Str("aboard") != "" {
			continue
		}
		isSamePlace := func(craft displaced) bool { return spec.FoldName(craft.place) == spec.FoldName(place) }
		at := slices.IndexFunc(all, isSamePlace)
		if at < 0 {
			at = len(all)
			all = append(all, displaced{place: place})
		}
		all[at].units = append(all[at].units, i)
	}
	return all
}

func (r *report) tellOfUnloading(craft displaced) {
	why := r.whyUnloaded(craft)
	if indexBefore(r.from, r.after, craft.units[0]) < 0 {
		r.add("%s starts ashore, since %s.", r.names(craft.units), why)
	} else {
		r.add("Unloaded %s, since %s.", r.names(craft.units), why)
	}
}

func (r *report) whyUnloaded(craft displaced) string {
	them := oneOrMany(craft.units, "it", "them")
	if len(r.edited.Fleet.Units) == 0 {
		return craft.place + " cannot carry " + them
	}
	first := &r.edited.Fleet.Units[craft.units[0]]
	if first.Aboard.Name == "" {
		return craft.place + " has gone"
	}
	hosts, _ := r.edited.Fleet.Hosts()
	for _, host := range hosts {
		if host.Holds(first) && host.RoomFor(first).Takes {
			return host.Words() + " has no room for " + them
		}
	}
	return first.Aboard.Words() + " cannot carry " + them
}

// offerAnotherHost offers a carrier or a place that has room for all of some craft.
func (r *report) offerAnotherHost(craft displaced) {
	// Each trial reads the whole fleet again.
	const mostTrials = 3
	hosts, _ := r.after.Fleet.Hosts()
	hosts = slices.DeleteFunc(hosts, func(host rules.Host) bool {
		isIdle := host.Unit != nil && host.Unit.Status != rules.Active
		return isIdle || !host.RoomFor(&r.after.Fleet.Units[craft.units[0]]).Fits
	})
	for _, host := range hosts[:min(len(hosts), mostTrials)] {
		label := "Put " + oneOrMany(craft.units, "it", "them") + " aboard " + host.Words()
		r.offer(label, r.boarding(craft.units, host.Key()))
	}
}

// tellOfStranded names the craft that typing has left aboard something that cannot hold them. Typing unloads nothing
// by itself, so the remedy does.
func (r *report) tellOfStranded() {
	if len(r.from.StrandedEntries()) > 0 || len(r.after.StrandedEntries()) == 0 {
		return
	}
	mended, err := r.unloadStranded(r.after)
	if err != nil {
		return
	}
	trial := &report{task: r.task, edited: r.after, after: mended.Version}
	var ashore []Setting
	var units []int
	for _, craft := range trial.unloaded() {
		r.add("%s cannot stay aboard, since %s.", r.names(craft.units), trial.whyUnloaded(craft))
		ashore = append(ashore, r.boarding(craft.units, "")...)
		units = append(units, craft.units...)
	}
	r.offer("Unload "+oneOrMany(units, "it", "them"), ashore)
}
