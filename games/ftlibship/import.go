// Package ftlibship reads and writes the JSON of ftLibShip, in which Full Thrust's players keep their ships. It names
// whatever the rules here lack, so that no part of a ship is lost in silence.
//
//	vocabulary.go  its words beside the fleet file's; arcs.go has the arcs that a weapon may cover
//	import.go      reading a file; json.go finds its fleets, ship.go reads a ship, and parts.go its systems
//	draft.go       the fleet file, as ships are added to it
//	export.go      writing a file
//	silhouette.go  a ship's own picture, both ways
package ftlibship

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Options settle what a file leaves open.
type Options struct {
	// Fleet names the one to read, if the file lists several.
	Fleet string
	// Skips leaves out the ships that cannot be read, if any can.
	Skips bool
	// LeavesPictures is for a fleet file that can have no others beside it.
	LeavesPictures bool
}

// Imported holds the ships as a fleet file.
type Imported struct {
	YAML     []byte
	Pictures []Picture
	Force    *rules.Force
	// LeftOut says why each ship that was skipped could not be read.
	LeftOut []string
	// Notices name what was left behind or changed, and costs that differ from the file's, and give the game's advice.
	Notices []string
	// Fleets names those that there are to choose from. It is set even with an error.
	Fleets []string
}

// ErrSeveralFleets asks for Options.Fleet.
var ErrSeveralFleets = errors.New("the file holds several fleets")

// Import reads a file. A system or an option that the game lacks is an error that names it and its ship.
func Import(path string, data []byte, options Options) (Imported, error) {
	inFile := diag.Place{Pos: diag.Pos{File: path}}
	listed, err := parse(data)
	if err != nil {
		return Imported{}, diag.Errorf(inFile.Pos, "%v", err)
	}
	imported := Imported{Fleets: namesOf(listed)}
	chosen, err := choose(listed, imported.Fleets, options.Fleet)
	if err != nil {
		return imported, fmt.Errorf("%s: %w", path, err)
	}
	ships := readShips(chosen.ships, options)
	name := cmp.Or(withoutEmoji(chosen.name), fleets.Stem(path))

	// The game finds more faults once the ships are in a fleet file, which is then made again without those ships.
	fleet := draftOf(name, ships)
	force, problems := catalog.Games{games.FullThrust}.Load(nil, path, fleet.text)
	if fleet.blame(problems.Errors()) {
		fleet = draftOf(name, ships)
		force, problems = catalog.Games{games.FullThrust}.Load(nil, path, fleet.text)
	}
	// The lines of these problems are those of a file that is not written, so they are left off.
	var errs diag.List
	for _, problem := range problems.Errors() {
		errs.Errorf(inFile, "%s", problem.Message)
	}
	faults := faultsOf(ships)
	if len(errs) > 0 && len(fleet.ships) > 0 {
		return imported, errs
	}
	if len(faults) > 0 && (!options.Skips || len(fleet.ships) == 0) {
		return imported, refusal(inFile, faults, len(fleet.ships))
	}

	imported.YAML, imported.Pictures, imported.Force, imported.LeftOut = fleet.text, fleet.pictures, force, faults
	if len(chosen.otherKeys) > 0 {
		imported.Notices = append(imported.Notices, "left behind the fleet's "+diag.Join(chosen.otherKeys, "and"))
	}
	imported.Notices = append(imported.Notices, fleet.notices(force)...)
	return imported, nil
}

// namesOf gives each fleet a name that no other has.
func namesOf(listed []listedFleet) []string {
	names := make([]string, len(listed))
	isTaken := map[string]bool{}
	for i, fleet := range listed {
		names[i] = fleet.name
		if fleet.name == "" || isTaken[spec.FoldName(fleet.name)] {
			names[i] = cmp.Or(fleet.name, "Fleet") + " " + strconv.Itoa(i+1)
		}
		isTaken[spec.FoldName(names[i])] = true
	}
	return names
}

func choose(listed []listedFleet, names []string, wanted string) (listedFleet, error) {
	at := slices.IndexFunc(names, func(name string) bool { return spec.FoldName(name) == spec.FoldName(wanted) })
	switch {
	case wanted == "" && len(listed) > 1:
		return listedFleet{}, fmt.Errorf("%w: %s; choose one with --fleet", ErrSeveralFleets, someOf(quoted(names), 30))
	case wanted == "":
		return listed[0], nil
	case at < 0:
		return listedFleet{}, fmt.Errorf("it has no fleet %s; %s", diag.Quote(wanted), diag.Suggest(wanted, names))
	case len(listed[at].ships) == 0:
		return listedFleet{}, fmt.Errorf("the fleet %s lists no ships", diag.Quote(wanted))
	}
	return listed[at], nil
}

func quoted(names []string) (all []string) {
	for _, name := range names {
		all = append(all, diag.Quote(name))
	}
	return all
}

// someOf lists the first few of some names, and counts the rest.
func someOf(names []string, most int) string {
	if len(names) <= most+1 {
		return diag.Join(names, "and")
	}
	return strings.Join(names[:most], ", ") + " and " + diag.Count(len(names)-most, "other")
}

// readShip is one of a file's ships, with all that was found in it.
type readShip struct {
	shipReader
	name    string
	source  object
	design  spec.Pairs
	picture Picture
}

func readShips(items []any, options Options) []*readShip {
	ships := make([]*readShip, len(items))
	for i, item := range items {
		source, _ := item.(object)
		ship := &readShip{source: source}
		ship.dropEmoji()
		ship.name = cmp.Or(textOf(source["name"]), textOf(source["class"]), "Ship "+strconv.Itoa(i+1))
		ship.design = ship.readDesign(source)
		ship.readSilhouette(options)
		ships[i] = ship
	}
	return ships
}

// dropEmoji takes them out of the ship's texts, since a fleet that has any does not print.
func (s *readShip) dropEmoji() {
	for _, key := range []string{"name", "class", "notes"} {
		text := textOf(s.source[key])
		if plain := withoutEmoji(text); plain != text {
			s.source[key] = plain
			s.leftBehind = append(s.leftBehind, "the emoji in its "+key)
		}
	}
}

// withoutEmoji leaves out each letter that is too high in Unicode to print, or that asks to be shown as an emoji.
func withoutEmoji(text string) string {
	const highestPrinted, showAsEmoji = 0xFFFF, 0xFE0F
	var plain strings.Builder
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		if !strings.ContainsFunc(letters.Str(), func(r rune) bool { return r > highestPrinted || r == showAsEmoji }) {
			plain.WriteString(letters.Str())
		}
	}
	return strings.TrimSpace(plain.String())
}

func (s *readShip) readSilhouette(options Options) {
	silhouette := textOf(s.source["silhouette"])
	if silhouette == "" {
		return
	}
	picture, err := pictureOf(silhouette)
	switch {
	case options.LeavesPictures:
		s.leftBehind = append(s.leftBehind, "silhouette")
	case err != nil:
		s.leftBehind = append(s.leftBehind, fmt.Sprintf("silhouette (%v)", err))
	default:
		s.picture = picture
	}
}

func faultsOf(ships []*readShip) (faults []string) {
	for _, ship := range ships {
		for _, fault := range slices.Compact(ship.faults) {
			faults = append(faults, ship.name+": "+fault)
		}
	}
	return faults
}

// refusal lists the faults, and says how to take the ships that have none.
func refusal(inFile diag.Place, faults []string, sound int) diag.List {
	var problems diag.List
	if sound > 0 {
		problems.Errorf(inFile, "not every ship can be read; to take the %s that can, add --skip",
			diag.Count(sound, "ship"))
	}
	for _, fault := range faults {
		problems.Errorf(inFile, "%s", fault)
	}
	return problems
}
