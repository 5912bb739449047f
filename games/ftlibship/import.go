// Package ftlibship turns the JSON of ftLibShip, a ship or a fleet, into a Full Thrust fleet file. It refuses
// whatever the rules here lack, so that no part of a ship is lost in silence.
package ftlibship

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Imported holds the ships as a fleet file.
type Imported struct {
	YAML  []byte
	Force *rules.Force
	// Notices name the costs that differ from the file's, and give the game's advice.
	Notices []string
}

// Import reads a file. A system or an option that the game lacks is an error that names it and its ship.
func Import(path string, data []byte) (Imported, error) {
	inFile := diag.Place{Pos: diag.Pos{File: path}}
	name, ships, err := parse(data)
	if err != nil {
		return Imported{}, diag.Errorf(inFile.Pos, "%v", err)
	}

	var problems diag.List
	fleet := newFleetDraft()
	for i, ship := range ships {
		shipName := cmp.Or(textOf(ship["name"]), textOf(ship["class"]), "Ship "+strconv.Itoa(i+1))
		design, faults := readDesign(ship)
		for _, fault := range faults {
			problems.Errorf(inFile, "%s: %s", shipName, fault)
		}
		fleet.add(shipName, design, textOf(ship["points"]))
	}
	if err := problems.Err(); err != nil {
		return Imported{}, err
	}

	game := catalog.Games{games.FullThrust}
	format := games.FullThrust.Format()
	text := yamlfile.Write(format.FileField(game.Formats()), spec.Pairs{
		{Key: "game", Value: format.ID},
		{Key: "name", Value: cmp.Or(name, fleets.Stem(path))},
		{Key: "designs", Value: fleet.designs},
		{Key: "ships", Value: fleet.units},
	}, "Imported from ftLibShip's JSON by fleetsheet.")
	force, found := game.Load(nil, path, text)
	// The lines of these problems are those of a file that is not written, so each names its design instead.
	for _, problem := range found.Errors() {
		problems.Errorf(inFile, "%s", withDesignName(problem))
	}
	if err := problems.Err(); err != nil {
		return Imported{}, err
	}
	return Imported{YAML: text, Force: force, Notices: fleet.notices(force)}, nil
}

// withDesignName returns a problem's message, starting with the name of the design that it is in, if any.
func withDesignName(problem diag.Problem) string {
	isInDesign := len(problem.Path) > 1 && problem.Path[0] == "designs"
	if !isInDesign || strings.HasPrefix(problem.Message, problem.Path[1]+":") {
		return problem.Message
	}
	return problem.Path[1] + ": " + problem.Message
}

// fleetDraft holds the designs and units of the fleet file while ships are added to it.
type fleetDraft struct {
	designs spec.Pairs
	units   []spec.Pairs
	// statedPoints has what the other tool says that each design costs, by the design's name.
	statedPoints map[string]string
	// designByName has the designs so far, by folded name.
	designByName map[string]spec.Pairs
	// renamed counts, by a ship's folded name, the numbers that designs named after it have used up.
	renamed map[string]int
}

func newFleetDraft() *fleetDraft {
	return &fleetDraft{
		statedPoints: map[string]string{},
		designByName: map[string]spec.Pairs{},
		renamed:      map[string]int{},
	}
}

// add adds a unit, and its design unless the fleet has that already.
func (f *fleetDraft) add(shipName string, design spec.Pairs, points string) {
	name := f.nameFor(design, shipName)
	if f.designByName[spec.FoldName(name)] == nil {
		f.designByName[spec.FoldName(name)] = design
		f.designs = append(f.designs, spec.Pair{Key: name, Value: design})
		f.statedPoints[name] = points
	}
	f.units = append(f.units, spec.Pairs{{Key: "design", Value: name}, {Key: "name", Value: shipName}})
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

// notices takes the force that the fleet file gives.
func (f *fleetDraft) notices(force *rules.Force) []string {
	var notices []string
	for _, design := range force.Designs {
		if stated := f.statedPoints[design.Name]; stated != "" && stated != strconv.Itoa(design.Cost) {
			notices = append(notices, fmt.Sprintf(
				"%s costs %s in the file and %d by the rules here; to keep that, give its design cost: %s",
				design.Name, stated, design.Cost, stated))
		}
	}
	for _, advice := range force.Advice {
		notices = append(notices, "advice: "+advice.Message)
	}
	return notices
}
