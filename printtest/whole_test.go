package printtest

import (
	"bytes"
	"flag"
	"fmt"
	"os"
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
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

var rounds = flag.Int("whole.rounds", 1, "how many times every pair of choices meets, each time with other fleets")

func TestEveryPackIsWhole(t *testing.T) {
	all := dimensions(t)
	var packs []choices
	for round := range *rounds {
		packs = append(packs, packsWithEveryPair(all, round)...)
	}
	for seed, c := range packs {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			t.Log(c)
			checkChoices(t, c, seed)
		})
	}
}

// trial is one battle, and how it is printed.
type trial struct {
	t       *testing.T
	battle  []*fleetsheet.Fleet
	options fleetsheet.PrintOptions
}

func checkChoices(t *testing.T, c choices, seed int) {
	tr := trial{t: t, battle: battleFor(t, c, seed), options: optionsFor(t, c)}
	tr.options.StaysTogether = c.isOn("handouts")
	selection := selectionFor(c, tr.battle)
	// One pack in so many is also drawn by another program.
	const inkSample = 5
	documents := tr.checkPack(tr.selected(selection), seed%inkSample == 0 && canCheckInk())
	if c.isOn("handouts") {
		tr.checkHandouts(selection, documents)
	}
}

func (tr trial) selected(selection fleetsheet.Selection) []*fleetsheet.Fleet {
	part, err := fleetsheet.Select(tr.battle, selection)
	testkit.Must(tr.t, err)
	return part
}

// printings returns the options for each document of a pack. Markers with backs are printed by themselves.
func (tr trial) printings() []fleetsheet.PrintOptions {
	if tr.options.Markers.Sides != markers.Duplex {
		return []fleetsheet.PrintOptions{tr.options}
	}
	isMarkers := func(part fleetsheet.Part) bool { return part == fleetsheet.PartMarkers }
	rest := tr.options
	rest.Parts = slices.DeleteFunc(packs.Parts(), isMarkers)
	alone := tr.options
	alone.Parts = []fleetsheet.Part{fleetsheet.PartMarkers}
	return []fleetsheet.PrintOptions{rest, alone}
}

// checkPack lays out the pack for a part of the battle, and holds it to both halves of the standard. It returns a
// document for each printing.
func (tr trial) checkPack(part []*fleetsheet.Fleet, withInk bool) []*fleetsheet.Document {
	t := tr.t
	var documents []*fleetsheet.Document
	var pages []draw.Page
	for _, printing := range tr.printings() {
		document, err := fleetsheet.LayOut(part, printing)
		testkit.Must(t, err)
		documents = append(documents, document)
		pages = append(pages, document.Pages...)
	}
	testkit.CheckPages(t, tr.options.Fonts.Set, pages, tr.options.Paper)

	a := tr.newAudit(part, pages)
	a.checkRecords()
	a.checkMarkers()
	a.checkRosters()
	a.checkTables()
	a.checkSecrets()
	a.checkWording()
	if withInk {
		for _, document := range documents {
			a.checkInk(t, document)
		}
	}

	const leastLookedFor = 40
	if a.lookedFor < leastLookedFor {
		t.Errorf("only %d things were looked for", a.lookedFor)
	}
	if len(a.faults) > 0 {
		const mostTold = 6
		t.Errorf("%d faults:\n%s", len(a.faults), strings.Join(a.faults[:min(len(a.faults), mostTold)], "\n"))
		saveForLookingAt(t, documents[0])
	}
	return documents
}

// checkHandouts checks the pack of each player. It then checks that the handouts are those very files, after the
// host's, which has been checked already.
func (tr trial) checkHandouts(selection fleetsheet.Selection, hosts []*fleetsheet.Document) {
	t := tr.t
	part := tr.selected(selection)
	byPerson := [][]*fleetsheet.Document{hosts}
	for _, fleet := range part {
		selection.Players = []string{fleet.Fleet.Player}
		byPerson = append(byPerson, tr.checkPack(tr.selected(selection), false))
	}
	for i, printing := range tr.printings() {
		handouts, err := fleetsheet.PrintSplit(part, printing, fleetsheet.EncodeOptions{})
		testkit.Must(t, err)
		if len(handouts) != len(byPerson) {
			t.Fatalf("there are %d handouts for %d people", len(handouts), len(byPerson))
		}
		for person, handout := range handouts {
			checked := byPerson[person][i]
			checked.Keywords = "fleetsheet handout"
			if !bytes.Equal(pdfOf(t, checked), handout.PDF) {
				t.Errorf("%s is not the pack that was checked", handout.Name)
			}
		}
	}
}

func pdfOf(t *testing.T, document *fleetsheet.Document) []byte {
	files, err := document.Encode(fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	return files[0]
}

// saveForLookingAt writes a pack that has faults to a file that outlives the test.
func saveForLookingAt(t *testing.T, document *fleetsheet.Document) {
	path := filepath.Join(os.TempDir(), strings.ReplaceAll(t.Name(), "/", "-")+".pdf")
	testkit.Must(t, os.WriteFile(path, pdfOf(t, document), 0o600))
	t.Log("see", path)
}

// audit holds one pack to what its fleets are owed.
type audit struct {
	pack *printedPack
	// forces holds those that the pack is for, and battle holds every fleet.
	forces []*rules.Force
	battle []*fleetsheet.Fleet

	markers  markers.Options
	language *languages.Language
	form     *templates.Template

	// lookedFor counts the things that were looked for, so that an audit of nothing cannot pass.
	lookedFor int
	faults    []string
}

func (tr trial) newAudit(part []*fleetsheet.Fleet, pages []draw.Page) *audit {
	forces, err := fleetsheet.Forces(part)
	testkit.Must(tr.t, err)
	english, err := templates.BuiltIn(forces[0].Game, tr.options.Form)
	testkit.Must(tr.t, err)
	language := tr.options.Language
	form := english.In(language)
	return &audit{
		pack:     readPack(tr.options.Fonts.Set, pages, form.Labels["continued"]),
		forces:   rules.InLanguage(forces, language),
		battle:   tr.battle,
		markers:  tr.options.Markers.Options,
		language: language,
		form:     form,
	}
}

func (a *audit) faultf(format string, args ...any) {
	a.faults = append(a.faults, fmt.Sprintf(format, args...))
}

// wantIn looks for some texts in a passage. who says whose passage it is, and what says what the texts are.
func (a *audit) wantIn(in passage, who, what string, texts ...string) {
	for _, text := range texts {
		a.lookedFor++
		if !in.has(text) {
			a.faultf("%s lacks %.80q, of %s", who, text, what)
		}
	}
}
