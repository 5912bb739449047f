package fleetsheet_test

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/templates"
)

func TestEveryExamplesPackMeetsTheStandard(t *testing.T) {
	for i, name := range fleets.ExampleNames() {
		fleet, paper := example(t, name), papers[i%len(papers)]
		testkit.CheckPages(t, set, laidOut(t, options{Paper: paper}, fleet, fleet).Pages, paper)
	}
}

func TestGeneratedPacksMeetTheStandard(t *testing.T) {
	wide, err := fleetsheet.LoadFonts(gomono.TTF)
	testkit.Must(t, err)
	files := artFiles()
	pictures := rapid.SampledFrom([]string{`""`, `""`, "flag.svg", "art/a.png", "art/b.JPG", "art/thin.png"})
	testkit.Seed(t, "12")
	rapid.Check(t, func(t *rapid.T) {
		game, paper := rapid.SampledFrom(gametest.Games).Draw(t, "game"), rapid.SampledFrom(papers).Draw(t, "paper")
		o := options{Paper: paper, Form: rapid.SampledFrom(templates.Names(game)).Draw(t, "form"), Tables: new(rapid.Bool().Draw(t, "tables"))}
		o.Fonts = rapid.SampledFrom([]*fleetsheet.Fonts{fleetsheet.NewFonts(), wide}).Draw(t, "fonts")
		o.Language, err = languages.BuiltIn(rapid.SampledFrom(languages.Options()).Draw(t, "language").Value)
		testkit.Must(t, err)
		o.Markers.Counters, o.Markers.Shape = rapid.Bool().Draw(t, "counters"), rapid.SampledFrom([]markers.Shape{markers.Square, markers.Round, markers.Hex}).Draw(t, "shape")
		battle := make([]*fleetsheet.Fleet, rapid.IntRange(1, 2).Draw(t, "fleets"))
		for i := range battle {
			text := regexp.MustCompile(`\{type: `).ReplaceAllStringFunc(gametest.Fleet(t, game.Format().ID), func(string) string {
				return "{picture: " + pictures.Draw(t, "picture") + ", type: "
			})
			text = strings.NewReplacer(`picture: "", `, "", `emblem: ""`, "").Replace(text + "emblem: " + pictures.Draw(t, "emblem"))
			fleet, problems := fleetsheet.Read("f.yaml", []byte(text), files, fleetsheet.LoadOptions{})
			testkit.Must(t, problems.Err())
			battle[i] = fleet
		}
		testkit.CheckPages(t, o.Fonts.Set, laidOut(t, o, battle...).Pages, paper)
	})
}

func TestMonoHasNoColour(t *testing.T) {
	for _, name := range []string{"starter", "megacarrier"} {
		fleet := example(t, name)
		for _, page := range laidOut(t, options{Mono: new(true)}, fleet, fleet).Pages {
			for _, mark := range testkit.Marks(set, page.Shapes) {
				box, _ := mark.Shape.(draw.Box)
				path, _ := mark.Shape.(draw.Path)
				text, _ := mark.Shape.(draw.Text)
				for _, color := range []draw.Color{box.Fill, box.Stroke, path.Fill, path.Stroke, text.Color} {
					if r, g, b := color.Channels(); r != g || g != b {
						t.Fatalf("%s: %v is %v", name, mark, color)
					}
				}
			}
		}
	}
}

func TestUnprintableTextIsRefusedAtItsLine(t *testing.T) {
	for name, want := range map[string]string{"🚀": "U+1F680", "שלום": "the fonts lack it", "हिन्द": "--font", "Ⴀ": "the fonts lack it"} {
		_, problems := fleetsheet.Read("f.yaml", []byte("game: megacarrier\nships:\n  - {design: escort, name: "+name+"}"), testkit.Files{}, fleetsheet.LoadOptions{})
		testkit.Contains(t, problems.Error(), "f.yaml:3:28: ", want)
	}
	_, problems := fleetsheet.Read("f.yaml", []byte("designs: {🚀: {type: DD, crew: 9, propulsion: 1, targeting: 1, movement: 1}}"), testkit.Files{}, fleetsheet.LoadOptions{})
	testkit.Contains(t, problems.Errors().Error(), "U+1F680")
}

func TestDuplexFrontsFallOnOddPages(t *testing.T) {
	manyLongNames := checked(t, "game: megacarrier\nships: [{design: escort, name: An Uncommonly Long Name, count: 60}]")
	for _, battle := range [][]*fleetsheet.Fleet{{example(t, "standard"), example(t, "ember")}, {manyLongNames, manyLongNames}} {
		chosen := fleetsheet.MarkerOptions{Selection: markers.Selection{Kinds: []string{markers.All}}, Options: markers.Options{Sides: markers.Duplex, Size: 10}}
		document := laidOut(t, options{Parts: only(fleetsheet.PartMarkers), Markers: chosen}, battle...)
		testkit.CheckPages(t, set, document.Pages, "letter")
		testkit.Contains(t, testkit.Words(document.Pages...), "Key to shortened names")
		for sheet := range slices.Chunk(document.Pages, 2) {
			isFront := strings.Contains(testkit.Words(sheet[0]), "ruler")
			if len(sheet) < 2 || strings.Contains(testkit.Words(sheet[1]), "ruler") || isFront != (len(sheet[1].Cuts) > 0) {
				t.Fatalf("a sheet starts with:\n%.200s", testkit.Words(sheet[0]))
			}
		}
		testkit.Contains(t, string(encoded(t, document, "pdf")), "/PrintScaling /None /Duplex /DuplexFlipLongEdge")
	}
}

func TestAWrittenOutFormPrintsAsTheBuiltInOne(t *testing.T) {
	for _, game := range fleetsheet.Games() {
		fleet := example(t, game.Format().Starter)
		for _, form := range templates.Names(game) {
			source, err := templates.Source(game, form)
			testkit.Must(t, err)
			template, err := fleetsheet.ReadTemplate("t.yaml", source, fleetsheet.LoadOptions{})
			testkit.Must(t, err)
			if !bytes.Equal(encoded(t, laidOut(t, options{Template: template}, fleet), "pdf"), encoded(t, laidOut(t, options{Form: form}, fleet), "pdf")) {
				t.Errorf("form %s differs when written out", form)
			}
		}
	}
}

func TestWhatCannotBePrintedIsRefused(t *testing.T) {
	starter := example(t, "starter")
	broken, _ := fleetsheet.Read("f.yaml", []byte("ships: [{design: Gone}]"), testkit.Files{}, fleetsheet.LoadOptions{})
	duplex := fleetsheet.MarkerOptions{Options: markers.Options{Sides: markers.Duplex}}
	for want, err := range map[string]error{
		"there are no fleets": fleetsheet.Print(io.Discard, nil, options{}),
		`no design "Gone"`:    fleetsheet.Print(io.Discard, []*fleetsheet.Fleet{broken}, options{}),
		"is for MegaCarrier":  fleetsheet.Print(io.Discard, []*fleetsheet.Fleet{starter, example(t, "megacarrier")}, options{}),
		`the paper "a3"`:      fleetsheet.Print(io.Discard, []*fleetsheet.Fleet{starter}, options{Paper: "a3"}),
		`no part "index"`:     fleetsheet.Print(io.Discard, []*fleetsheet.Fleet{starter}, options{Parts: only("index")}),
		"by themselves":       fleetsheet.Print(io.Discard, []*fleetsheet.Fleet{starter}, options{Markers: duplex}),
		`no roster format`:    fleetsheet.Roster(io.Discard, []*fleetsheet.Fleet{starter}, fleetsheet.RosterOptions{Format: "doc"}),
	} {
		testkit.Contains(t, fmt.Sprint(err), want)
	}
	_, err := fleetsheet.ReadTemplate("t.yaml", []byte("record: [[{tracks: [crew]}]]\nlabels: {crew: 🚀}"), fleetsheet.LoadOptions{})
	testkit.Contains(t, fmt.Sprint(err), "t.yaml:2:16: ", "cannot print")
}

func TestATurningMarkerFitsTheSteeringSpace(t *testing.T) {
	for _, form := range []string{"d", "e", "card"} {
		spaces := testkit.WithRole(set, laidOut(t, options{Form: form, Parts: only(fleetsheet.PartSheets)}, example(t, "standard")).Pages[0], draw.Space)
		for _, shape := range []markers.Shape{markers.Square, markers.Round, markers.Hex} {
			if marker := shape.Extent(markers.DefaultSize); marker.W > spaces[0].W || marker.H > spaces[0].H {
				t.Errorf("a %s marker is %v, and form %s has %v", shape, marker, form, spaces[0])
			}
		}
	}
}
