package ftlibship

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// fleetDraft is the fleet file of those ships that have no faults.
type fleetDraft struct {
	text     []byte
	pictures []Picture
	ships    []*readShip

	designs spec.Pairs
	units   []spec.Pairs
	// These have each design and its ships, by its folded name.
	designByName map[string]spec.Pairs
	shipsOf      map[string][]*readShip
	// renamed counts, by a ship's folded name, the numbers that designs named after it have used up.
	renamed map[string]int
}

func draftOf(name string, ships []*readShip) *fleetDraft {
	f := &fleetDraft{designByName: map[string]spec.Pairs{}, shipsOf: map[string][]*readShip{}, renamed: map[string]int{}}
	for _, ship := range ships {
		if len(ship.faults) == 0 {
			f.add(ship)
		}
	}
	format := games.FullThrust.Format()
	f.text = yamlfile.Write(format.FileField(catalog.Games{games.FullThrust}.Formats()), spec.Pairs{
		{Key: "game", Value: format.ID},
		{Key: "name", Value: name},
		{Key: "designs", Value: f.designs},
		{Key: "ships", Value: f.units},
	}, "Imported from ftLibShip's JSON by fleetsheet.")
	return f
}

// add adds a unit, and its design unless the fleet has that already.
func (f *fleetDraft) add(ship *readShip) {
	design := stating(slices.Clip(ship.design), "picture", f.addPicture(ship))
	name := f.nameFor(design, ship.name)
	folded := spec.FoldName(name)
	if f.designByName[folded] == nil {
		f.designByName[folded] = design
		f.designs = append(f.designs, spec.Pair{Key: name, Value: design})
	}
	f.shipsOf[folded] = append(f.shipsOf[folded], ship)
	f.ships = append(f.ships, ship)
	f.units = append(f.units, spec.Pairs{{Key: "design", Value: name}, {Key: "name", Value: ship.name}})
}

// addPicture returns the name of a ship's picture, or "" if it is to have none.
func (f *fleetDraft) addPicture(ship *readShip) string {
	isIt := func(known Picture) bool { return known.Name == ship.picture.Name }
	switch {
	case ship.picture.Name == "" || slices.ContainsFunc(f.pictures, isIt):
	case len(f.pictures) == limits.Pictures:
		ship.leftBehind = append(ship.leftBehind, fmt.Sprintf("silhouette (a fleet can have %d)", limits.Pictures))
		return ""
	default:
		f.pictures = append(f.pictures, ship.picture)
	}
	return ship.picture.Name
}

// nameFor names a design after its ship. If another design has that name, this one is numbered: Wren 2, Wren 3.
func (f *fleetDraft) nameFor(design spec.Pairs, shipName string) string {
	name := shipName
	for {
		held := f.designByName[spec.FoldName(name)]
		if held == nil || reflect.DeepEqual(held, design) {
			return name
		}
		f.renamed[spec.FoldName(shipName)]++
		name = shipName + " " + strconv.Itoa(1+f.renamed[spec.FoldName(shipName)])
	}
}

// blame makes each problem in a design a fault of that design's ships. It reports whether there were any.
func (f *fleetDraft) blame(problems diag.List) (isAnyBlamed bool) {
	for _, problem := range problems {
		if len(problem.Path) < 2 || problem.Path[0] != "designs" {
			continue
		}
		design := problem.Path[1]
		for _, ship := range f.shipsOf[spec.FoldName(design)] {
			ship.faults = append(ship.faults, strings.TrimPrefix(problem.Message, design+": "))
			isAnyBlamed = true
		}
	}
	return isAnyBlamed
}

// notices takes the force that the fleet file gives.
func (f *fleetDraft) notices(force *rules.Force) []string {
	notices := f.whatIsLeftBehind()
	for _, design := range force.Designs {
		ship := f.shipsOf[spec.FoldName(design.Name)][0]
		for _, change := range slices.Compact(ship.changes) {
			notices = append(notices, design.Name+": "+change)
		}
		points, cpv := textOf(ship.source["points"]), textOf(ship.source["cpv"])
		ourCPV := fmt.Sprint(design.Computed.Get("cpv"))
		if points != "" && points != strconv.Itoa(design.Cost) {
			notices = append(notices, fmt.Sprintf(
				"%s costs %s in the file and %d by the rules here; to keep that, give its design cost: %s",
				design.Name, points, design.Cost, points))
		} else if cpv != "" && cpv != ourCPV {
			notices = append(notices,
				fmt.Sprintf("%s has a CPV of %s in the file and %s by the rules here", design.Name, cpv, ourCPV))
		}
	}
	for _, advice := range force.Advice {
		notices = append(notices, "advice: "+advice.Message)
	}
	return notices
}

// whatIsLeftBehind has a notice for each such thing, with the ships that had it.
func (f *fleetDraft) whatIsLeftBehind() (notices []string) {
	var things []string
	owners := map[string][]string{}
	for _, ship := range f.ships {
		for _, thing := range slices.Compact(slices.Sorted(slices.Values(ship.leftBehind))) {
			if owners[thing] == nil {
				things = append(things, thing)
			}
			owners[thing] = append(owners[thing], ship.name)
		}
	}
	for _, thing := range things {
		notices = append(notices, "left behind, from "+someOf(owners[thing], 3)+": "+thing)
	}
	return notices
}
