package printtest

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

var rounds = flag.Int("whole.rounds", 1, "how many times every pair of choices meets, each time with other fleets")

// audit holds one pack to what its fleets are owed.
type audit struct {
	*pack
	everyone []*fleetsheet.Fleet
	forces   []*rules.Force // that the pack is for
	options  fleetsheet.PrintOptions
	language *languages.Language
	form     *templates.Template

	owed   int // how many things were looked for
	faults []string
}

func (a *audit) faultf(format string, args ...any) {
	a.faults = append(a.faults, fmt.Sprintf(format, args...))
}

// printings returns the options for each document of a pack. Markers with backs are printed by themselves.
func printings(options fleetsheet.PrintOptions) []fleetsheet.PrintOptions {
	if options.Markers.Sides != markers.Duplex {
		return []fleetsheet.PrintOptions{options}
	}
	rest, alone := options, options
	rest.Parts = slices.DeleteFunc(fleetsheet.Parts(), func(part fleetsheet.Part) bool { return part == fleetsheet.PartMarkers })
	alone.Parts = []fleetsheet.Part{fleetsheet.PartMarkers}
	return []fleetsheet.PrintOptions{rest, alone}
}

// checkPack lays out the pack for a part of a battle, holds it to both halves of the standard, and returns its documents.
func checkPack(t *testing.T, everyone, part []*fleetsheet.Fleet, options fleetsheet.PrintOptions, withInk bool) (documents []*fleetsheet.Document) {
	forces, err := fleetsheet.Forces(part)
	testkit.Must(t, err)
	form, err := templates.BuiltIn(forces[0].Game, options.Form)
	testkit.Must(t, err)
	a := &audit{everyone: everyone, forces: rules.InLanguage(forces, options.Language), options: options, language: options.Language, form: form.In(options.Language)}
	var pages []draw.Page
	for _, printing := range printings(options) {
		document, err := fleetsheet.LayOut(part, printing)
		testkit.Must(t, err)
		documents, pages = append(documents, document), append(pages, document.Pages...)
		if withInk && a.checkInk(t, document) == 0 {
			t.Error("no place was looked at for ink")
		}
	}
	testkit.CheckPages(t, options.Fonts.Set, pages, options.Paper)
	a.pack = readPack(options.Fonts.Set, pages, a.form.Labels["continued"])
	loose := newPassage(textsOf(a.loose))
	a.checkRecords()
	a.checkMarkers()
	a.checkRosters(loose)
	a.checkTables(loose)
	a.checkSecrets(loose)
	a.checkWording(pages)
	const leastOwed, mostTold = 40, 6
	if a.owed < leastOwed {
		t.Errorf("only %d things were looked for", a.owed)
	}
	if len(a.faults) > 0 {
		t.Errorf("%d faults:\n%s", len(a.faults), strings.Join(a.faults[:min(len(a.faults), mostTold)], "\n"))
		keep(t, documents[0])
	}
	return documents
}

// keep saves a pack that has faults, so that it can be looked at.
func keep(t *testing.T, document *fleetsheet.Document) {
	files, err := document.Encode(fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	path := filepath.Join(os.TempDir(), strings.ReplaceAll(t.Name(), "/", "-")+".pdf")
	testkit.Must(t, os.WriteFile(path, files[0], 0o600))
	t.Log("see", path)
}

// checkHandouts checks the pack of each player, and of the host, and then that the handouts are those very files.
func checkHandouts(t *testing.T, battle []*fleetsheet.Fleet, selection fleetsheet.Selection, options fleetsheet.PrintOptions, withInk bool) {
	part, err := fleetsheet.Select(battle, selection)
	testkit.Must(t, err)
	packs := [][]*fleetsheet.Document{checkPack(t, battle, part, options, withInk)}
	for _, fleet := range part {
		selection.Players = []string{fleet.Fleet.Player}
		theirs, err := fleetsheet.Select(battle, selection)
		testkit.Must(t, err)
		packs = append(packs, checkPack(t, battle, theirs, options, false))
	}
	for i, printing := range printings(options) {
		handouts, err := fleetsheet.PrintSplit(part, printing, fleetsheet.EncodeOptions{})
		testkit.Must(t, err)
		if len(handouts) != len(packs) {
			t.Fatalf("there are %d handouts for %d people", len(handouts), len(packs))
		}
		for person, handout := range handouts {
			packs[person][i].Keywords = "fleetsheet handout"
			files, err := packs[person][i].Encode(fleetsheet.EncodeOptions{})
			if testkit.Must(t, err); !bytes.Equal(files[0], handout.PDF) {
				t.Errorf("%s is not the pack that was checked", handout.Name)
			}
		}
	}
}

func checkChoices(t *testing.T, c choices, seed int) {
	const inkSample = 5 // one pack in so many is also drawn by another program, where that is installed
	_, lacksPoppler := exec.LookPath("pdftoppm")
	withInk := seed%inkSample == 0 && (lacksPoppler == nil || os.Getenv("FLEETSHEET_NEED_TOOLS") != "")
	battle, options := battleFor(t, c, seed), optionsFor(t, c)
	if c["handouts"] == "yes" {
		checkHandouts(t, battle, selectionFor(c, battle), options, withInk)
		return
	}
	part, err := fleetsheet.Select(battle, selectionFor(c, battle))
	testkit.Must(t, err)
	checkPack(t, battle, part, options, withInk)
}

func TestEveryPackIsWhole(t *testing.T) {
	var packs []choices
	for round := range *rounds {
		packs = append(packs, everyPair(dimensions(t), rand.New(rand.NewPCG(uint64(round), 0)))...)
	}
	for seed, c := range packs {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			t.Log(c)
			checkChoices(t, c, seed)
		})
	}
}
