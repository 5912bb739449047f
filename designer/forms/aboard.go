package forms

import (
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// hostList holds all that a fleet's craft can be aboard.
type hostList struct {
	hosts []rules.Host
	// isKnown is false while an error keeps the rules from saying who takes whom.
	isKnown bool
	// rooms holds each host's room for a kind of craft, since a wing has many that are alike.
	rooms map[unitKind][]rules.Room
}

// unitKind is all that decides where a craft fits, or what an empty carrier has room for.
type unitKind struct {
	likeness rules.Likeness
	status   rules.Status
}

// withHosts makes a unit's Aboard a choice among those that would take it, with the room that each has.
func (m *modelMaker) withHosts(control Control, index int) Control {
	if m.hosts == nil {
		m.hosts = &hostList{rooms: map[unitKind][]rules.Room{}}
		m.hosts.hosts, m.hosts.isKnown = m.force.Hosts()
	}
	if !m.hosts.isKnown || len(m.hosts.hosts) > mostOptions {
		return asChoice(control, m.force.Places)
	}
	craft := &m.force.Units[index]
	control.Kind = spec.Choice
	isTaken := false
	for i, room := range m.hosts.roomsFor(m.force, craft) {
		host := m.hosts.hosts[i]
		isTaken = isTaken || room.Takes
		isLost := host.Unit != nil && host.Unit.Status == rules.Lost
		if host.Holds(craft) {
			control.Value = host.Key()
		} else if !room.Fits || isLost {
			continue
		}
		control.Options = append(control.Options, Option{Value: host.Key(), Words: hostWords(host, room)})
	}
	if control.Options == nil {
		control.Options = []Option{{}}
		control.Blank = "nothing here can carry it"
		if isTaken {
			control.Blank = "no carrier has room"
		}
	}
	return control
}

func (l *hostList) roomsFor(force *rules.Force, craft *rules.Unit) []rules.Room {
	kind := unitKind{likeness: rules.LikenessOf(force.Fleet, craft.Ship), status: craft.Ship.Stated()}
	if l.rooms[kind] != nil {
		return l.rooms[kind]
	}
	// Empty carriers that are alike have the same room, and counting that may take many formulas.
	ofEmpty := map[unitKind]rules.Room{}
	for _, host := range l.hosts {
		if host.Unit == nil || len(host.Unit.Cargo) > 0 {
			l.rooms[kind] = append(l.rooms[kind], host.RoomFor(craft))
			continue
		}
		hostKind := unitKind{likeness: rules.LikenessOf(force.Fleet, host.Unit.Ship), status: host.Unit.Status}
		if _, isKnown := ofEmpty[hostKind]; !isKnown {
			ofEmpty[hostKind] = host.RoomFor(craft)
		}
		l.rooms[kind] = append(l.rooms[kind], ofEmpty[hostKind])
	}
	return l.rooms[kind]
}

// hostWords names a host with its room, or with its status if it takes no part.
func hostWords(host rules.Host, room rules.Room) string {
	note := room.Words
	if host.Unit != nil && host.Unit.Status != rules.Active {
		note = string(host.Unit.Status)
	}
	if note == "" {
		return host.Words()
	}
	return host.Words() + " (" + note + ")"
}
