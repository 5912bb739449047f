package ftlibship

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Suits reports whether a game's ships can be written for ftLibShip.
func Suits(game *fleets.GameFormat) bool { return game.ID == games.FullThrustID }

// Export writes a fleet, or a list of several. It has each unit that is not lost, undamaged.
func Export(forces []*rules.Force) ([]byte, error) {
	var all []rules.Fields
	for _, force := range forces {
		if !Suits(force.Fleet.Format) {
			return nil, fmt.Errorf("%s is not a Full Thrust fleet, so ftLibShip could not read it", force.Fleet.Name)
		}
		ships, err := shipsOf(force)
		if err != nil {
			return nil, err
		}
		all = append(all, rules.Fields{{Key: "name", Value: force.Fleet.Name}, {Key: "ships", Value: ships}})
	}
	var root any = all
	if len(all) == 1 {
		root = all[0]
	}
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}

// IsExport reports whether a file is one that Export wrote. ftLibShip's own files do not give the mass used.
func IsExport(data []byte) bool { return bytes.Contains(data, []byte(`"massUsed": `)) }

// shipsOf gives a ship for each design, if the fleet has no units yet.
func shipsOf(force *rules.Force) ([]rules.Fields, error) {
	units := force.Units
	if len(units) == 0 {
		for _, design := range force.Designs {
			units = append(units, rules.Unit{Name: design.Name, Design: design})
		}
	}
	ships := []rules.Fields{}
	written := map[*rules.Design]rules.Fields{}
	for i, unit := range units {
		if unit.Omitted || unit.Status == rules.Lost {
			continue
		}
		if written[unit.Design] == nil {
			design, err := writeDesign(unit.Design, force.Fleet.Values.Str("scoring") == "CPV")
			if err != nil {
				return nil, fmt.Errorf("%s: %w", unit.Design.Name, err)
			}
			written[unit.Design] = design
		}
		ship := slices.Concat(rules.Fields{{Key: "name", Value: unit.Name}}, written[unit.Design])
		ship = writing(ship, "notes", strings.TrimSpace(unit.Design.Notes+"\n\n"+unit.Notes))
		if unit.Ship != nil {
			ship = writing(ship, "silhouette", silhouetteOf(force.PictureOf(i)))
		}
		ships = append(ships, ship)
	}
	return ships, nil
}

// writing adds a key to an object, unless its value is empty text.
func writing(values rules.Fields, key string, value any) rules.Fields {
	if value == "" {
		return values
	}
	return append(values, rules.Field{Key: key, Value: value})
}

// writingOptions adds each option that is at other than its usual value.
func writingOptions(theirs, ours rules.Fields, options []option) rules.Fields {
	for _, o := range options {
		value := ours.Get(o.ours)
		if value == nil || fmt.Sprint(value) == o.usual {
			continue
		}
		if word, isWord := value.(string); isWord {
			value = o.theirWord(word)
		}
		theirs = writing(theirs, o.theirs, value)
	}
	return theirs
}

func writeDesign(design *rules.Design, isInCPV bool) (rules.Fields, error) {
	values := design.Values
	ship := writing(nil, "class", cmp.Or(design.TypeAsTyped, design.Type))
	ship = writing(ship, "mass", values.Get("mass"))
	ship = writing(ship, "hull", rules.Fields{
		{Key: "points", Value: values.Get("hull")},
		{Key: "rows", Value: values.Get("rows")},
		{Key: "stealth", Value: fmt.Sprint(values.Get("stealth"))},
		{Key: "streamlining", Value: values.Get("streamlining")},
	})
	ship = writing(ship, "armour", armourOf(values))
	ship = writingOptions(ship, values, shipOptions)

	w := shipWriter{isBeta: values.Get("orientation") == "beta"}
	if err := w.writeParts(values); err != nil {
		return nil, err
	}
	for _, list := range systemLists {
		// ftLibShip gives turrets no mass unless a ship has a list of ordnance, so an empty one is written too.
		if listed := w.listed(list); len(listed) > 0 || list != inFighters && list != inSquadrons {
			ship = writing(ship, list, listed)
		}
	}
	points, cpv := any(design.Cost), design.Computed.Get("cpv")
	if isInCPV {
		points, cpv = design.Computed.Get("plain_points"), design.Cost
	}
	ship = writing(ship, "massUsed", design.Computed.Get("mass_used"))
	return writing(writing(ship, "points", points), "cpv", cpv), nil
}

// armourOf gives a pair of plain and regenerating boxes for each layer.
func armourOf(design rules.Fields) [][2]int {
	inner, _ := design.Get("armour").(int)
	outer, _ := design.Get("layers").(spec.Series)
	regenerating, _ := design.Get("regenerating").(spec.Series)
	layers := make([][2]int, max(1+len(outer.Numbers), len(regenerating.Numbers)))
	for i, boxes := range append([]int{inner}, outer.Numbers...) {
		layers[i][0] = boxes
	}
	for i, boxes := range regenerating.Numbers {
		layers[i][1] = boxes
	}
	if len(layers) == 1 && layers[0] == [2]int{} {
		return layers[:0]
	}
	return layers
}

// writtenSystem is one copy of a part, and what has been written of it so far.
type writtenSystem struct {
	*system
	ours, theirs rules.Fields
	id           string
}

func (s *writtenSystem) number(key string) int {
	number, _ := s.ours.Get(key).(int)
	return number
}

// shipWriter holds one design's systems while they are linked.
type shipWriter struct {
	isBeta  bool
	systems []*writtenSystem
}

func (w *shipWriter) writeParts(design rules.Fields) error {
	parts, _ := design.Get("parts").([]rules.Fields)
	for _, part := range parts {
		at := slices.IndexFunc(systems, func(s system) bool { return s.part == part.Get("part") })
		if at < 0 {
			return fmt.Errorf("ftLibShip has no %v", part.Get("part"))
		}
		theirs, err := w.writeSystem(&systems[at], part)
		if err != nil {
			return err
		}
		count, _ := part.Get("count").(int)
		for range max(1, count) {
			id := "s" + strconv.Itoa(len(w.systems)+1)
			written := &writtenSystem{system: &systems[at], ours: part, theirs: slices.Clip(theirs), id: id}
			w.systems = append(w.systems, written)
		}
	}
	w.linkLaunchersAndTurrets()
	return w.linkCraft()
}

// writeSystem writes all of a system but its links to others.
func (w *shipWriter) writeSystem(s *system, part rules.Fields) (theirs rules.Fields, _ error) {
	if s.name != s.list {
		theirs = writing(theirs, "name", s.name)
	}
	if s.variant != "" {
		theirs = writing(theirs, s.variant, true)
	}
	theirs = writingOptions(theirs, part, s.options)
	var mods []string
	for _, mod := range writingOptions(nil, part, modsOf[s.part]) {
		mods = append(mods, mod.Key)
	}
	if mods != nil {
		theirs = writing(theirs, "mods", mods)
	}
	if role, isGroup := part.Get("role").(string); isGroup && fmt.Sprint(part.Get("fighters")) != usualFighters(role) {
		theirs = writing(theirs, "number", part.Get("fighters"))
	}
	if s.arcs == nil {
		return theirs, nil
	}
	arcs, _ := part.Get("arcs").([]string)
	has, isSideBySide := sweepOf(arcs)
	if !isSideBySide {
		return nil, fmt.Errorf("its %s covers %s, but in ftLibShip a weapon's arcs lie side by side; change them",
			s.part, diag.Join(arcs, "and"))
	}
	if s.part == "mkp" {
		return writing(theirs, "arc", ring[has.first]), nil
	}
	class, _ := part.Get("class").(int)
	covered := s.arcs.ofClass(class).asWritten(has, w.isBeta)
	return writing(writing(theirs, "leftArc", ring[covered.first]), "numArcs", covered.count), nil
}

// ofParts returns the ship's systems of some kinds, kind by kind.
func (w *shipWriter) ofParts(parts ...string) (found []*writtenSystem) {
	for _, part := range parts {
		for _, s := range w.systems {
			if s.part == part {
				found = append(found, s)
			}
		}
	}
	return found
}

func (w *shipWriter) linkLaunchersAndTurrets() {
	for _, s := range w.systems {
		for _, magazine := range w.ofParts(magazineOf[s.part]) {
			if s.number("magazine") == 0 || s.number("magazine") == magazine.number("magazine") {
				s.theirs = writing(s.theirs, "magazine", magazine.id)
				break
			}
		}
	}
	for _, turret := range w.ofParts("turret") {
		housed := []string{}
		for _, s := range w.systems {
			if s.part != "turret" && s.number("turret") > 0 && s.number("turret") == turret.number("turret") {
				housed = append(housed, s.id)
			}
		}
		turret.theirs = writing(turret.theirs, inWeapons, housed)
	}
}

func (w *shipWriter) linkCraft() error {
	hangars := w.ofParts("hangar", "fighter rack")
	for i, group := range w.ofParts("fighters") {
		if i < len(hangars) {
			group.theirs = writing(group.theirs, "hangar", hangars[i].id)
		}
	}
	racks := w.ofParts("gunboat rack")
	squadrons := w.ofParts("gunboat squadron")
	boats := make([][]rules.Fields, len(squadrons))
	for _, boat := range w.ofParts("gunboat") {
		number := boat.number("squadron")
		if number > len(squadrons) {
			return fmt.Errorf("it has a gunboat in squadron %d, but no such squadron; add one", number)
		}
		boats[number-1] = append(boats[number-1], boat.theirs)
	}
	for i, squadron := range squadrons {
		if squadron.ours.Get("ftl") != true && len(racks) > 0 {
			squadron.theirs = writing(squadron.theirs, "rack", racks[0].id)
			racks = racks[1:]
		}
		squadron.theirs = writing(squadron.theirs, inBoats, append([]rules.Fields{}, boats[i]...))
	}
	return nil
}

// linkedByID are the parts that others name, or that ftLibShip needs an ID for.
var linkedByID = []string{
	"magazine", "boarding magazine", "hangar", "fighter rack", "gunboat rack", "gunboat squadron", "hold",
}

// listed returns the systems that go under one key of the ship.
func (w *shipWriter) listed(list string) []rules.Fields {
	listed := []rules.Fields{}
	for _, s := range w.systems {
		if s.list != list {
			continue
		}
		if slices.Contains(linkedByID, s.part) || s.list != inSystems && s.number("turret") > 0 {
			s.theirs = writing(s.theirs, "id", s.id)
		}
		listed = append(listed, s.theirs)
	}
	return listed
}
