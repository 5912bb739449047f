package packs_test

import (
	"regexp"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/packs"
	"fleetsheet/templates"
)

// These tests hold whole packs to the print standard of internal/testkit.

func TestEveryExamplesPackMeetsTheStandard(t *testing.T) {
	for i, name := range fleets.ExampleNames() {
		paper := papers[i%len(papers)]
		document := laidOut(t, againstItself(battletest.Example(t, name)), packs.Options{Paper: paper})
		testkit.CheckPages(t, builtInFonts, document.Pages, paper)
	}
	siege := battletest.Siege(t)
	for _, paper := range papers {
		testkit.CheckPages(t, builtInFonts, laidOut(t, siege, packs.Options{Paper: paper}).Pages, paper)
	}
}

// withAnyPictures gives some of a generated fleet's designs a picture from battletest.Art, and perhaps it an emblem.
func withAnyPictures(t *rapid.T, fleet string) string {
	paths := rapid.SampledFrom([]string{"", "", "flag.svg", "art/a.png", "art/b.JPG", "art/thin.png"})
	fleet = regexp.MustCompile(`\{type: `).ReplaceAllStringFunc(fleet, func(start string) string {
		if path := paths.Draw(t, "picture"); path != "" {
			return "{picture: " + path + ", type: "
		}
		return start
	})
	if path := paths.Draw(t, "emblem"); path != "" {
		fleet += "emblem: " + path
	}
	return fleet
}

func TestGeneratedPacksMeetTheStandard(t *testing.T) {
	wide, err := fonts.ChooseOwn(gomono.TTF)
	testkit.Must(t, err)
	art := battletest.Art(t)
	testkit.Seed(t, "12")
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(gametest.Games).Draw(t, "game")
		options := packs.Options{
			Paper:    rapid.SampledFrom(papers).Draw(t, "paper"),
			Form:     rapid.SampledFrom(templates.Names(game)).Draw(t, "form"),
			Tables:   new(rapid.Bool().Draw(t, "tables")),
			Fonts:    rapid.SampledFrom([]*fonts.Choice{fonts.ChooseBuiltIn(), wide}).Draw(t, "fonts"),
			Language: language(t, rapid.SampledFrom(languages.Options()).Draw(t, "language").Value),
		}
		options.Markers.Counters = rapid.Bool().Draw(t, "counters")
		options.Markers.Shape = rapid.SampledFrom(shapes).Draw(t, "shape")
		var sides []*battles.Battle
		for range rapid.IntRange(1, 2).Draw(t, "fleets") {
			sides = append(sides, battletest.FleetWith(t, withAnyPictures(t, gametest.Fleet(t, game.Format().ID)), art))
		}
		testkit.CheckPages(t, options.Fonts.Set, laidOut(t, battles.Join(sides...), options).Pages, options.Paper)
	})
}
