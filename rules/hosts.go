package rules

// This file tells an editor where a craft could start, and why a hangar is the size that it is.

// Host is a unit or a place that craft can be aboard.
type Host struct {
	Berth
	// Unit is nil for a place, such as a planet.
	Unit *Unit
}

// Room is what a host has to offer one craft.
type Room struct {
	// Takes means that it carries craft of that kind, and Fits that this one would bring no error.
	Takes, Fits bool
	// Words says how much room it has left, or else what it has aboard. It is empty for a place.
	Words string
}

// RoomCounter is UnitRules that can tell whether one more craft would fit aboard.
type RoomCounter interface {
	RoomFor(craft *Unit) (words string, fits bool)
}

// Hosts lists all that the side's craft can be aboard. It is not ok while any of the side's units lacks its rules.
func (f *Force) Hosts() (hosts []Host, ok bool) {
	side := &Evaluation{Forces: f.side}
	for _, force := range f.side {
		if len(force.Units) != len(force.Fleet.Ships) || !force.HasAllRules() {
			return nil, false
		}
		for i := range force.Units {
			side.Units = append(side.Units, &force.Units[i])
		}
	}
	var carriers []candidate
	for _, c := range side.candidates() {
		if c.canCarry {
			carriers = append(carriers, c)
		}
	}
	index := newBerthIndex(carriers)
	isListed := map[Berth]bool{}
	for _, c := range carriers {
		host := Host{Berth: c.Berth}
		if c.Carrier != noCarrier {
			host.Unit = side.Units[c.Carrier]
			host.nameIsShared = index.exactly(c.Code)[0].nameIsShared
		}
		// Allies may each list the same planet.
		if !isListed[host.Berth] {
			isListed[host.Berth] = true
			hosts = append(hosts, host)
		}
	}
	return hosts, true
}

// Holds reports whether a craft starts aboard the host.
func (h Host) Holds(craft *Unit) bool {
	return craft.Aboard.Name == h.Name && craft.Aboard.Carrier == h.Carrier
}

// RoomFor says whether the host could take a craft, besides all that it has aboard.
func (h Host) RoomFor(craft *Unit) Room {
	if craft.Rules.WhyNotCarried() != "" {
		return Room{}
	}
	if h.Unit == nil {
		return Room{Takes: true, Fits: true}
	}
	if h.Unit.Rules.WhyNotCarry(craft) != "" {
		return Room{}
	}
	room := Room{Takes: true, Fits: true}
	if counter, ok := h.Unit.Rules.(RoomCounter); ok {
		room.Words, room.Fits = counter.RoomFor(craft)
	}
	// Only the craft that take part need room.
	if h.Unit.Status != Active || craft.Ship.Stated() != Active {
		room.Fits = true
	}
	return room
}

// DerivedHangar is a design's room for craft, where the game works that out from other things.
type DerivedHangar struct {
	// Holds counts what it has room for, and Noun names one of those.
	Holds int
	Noun  string
	// Why is empty if the design states what decides it.
	Why string
	// Key and Value are what the design must state to keep this hangar, whatever else changes.
	Key, Value string
}

// HangarDeriver is DesignRules of a game that works hangars out.
type HangarDeriver interface {
	DerivedHangar() DerivedHangar
}
