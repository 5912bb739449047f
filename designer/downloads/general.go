package downloads

// This file has the pages that are for no fleet. Their game and their look are the open file's, or with none they are
// among the choices.

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/designer/forms"
	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

func printMap(j job, f *form) printout {
	const toFit = "to fit a page"
	var hexes markers.Map
	hexes.Columns, _ = f.whole(PrintChoice{Key: "columns", Label: "Hexes across", Blank: toFit}, 1, markers.MaxMapSide)
	hexes.Rows, _ = f.whole(PrintChoice{Key: "rows", Label: "Hexes down", Blank: toFit}, 1, markers.MaxMapSide)
	forCounters := markers.HexFor(readCounterSize(j, f))
	hexes.Hex = f.length(PrintChoice{Key: "hex", Label: "Hex size"}, forCounters, markers.SmallestHex, markers.LargestHex)
	hexes.Landscape = f.flag(PrintChoice{Key: "landscape", Label: "Paper on its side"}, false)
	return generalPages(j, f, j.options(), func(options packs.Options) (*packs.Document, error) {
		return packs.LayOutMap(hexes, options)
	})
}

// readCounterSize reads the size of the counters that a hex must hold, which for a file is that of its own.
func readCounterSize(j job, f *form) draw.Length {
	if j.battle == nil {
		return readSize(f, "Counter size")
	}
	f.fileKeys = append(f.fileKeys, "marker_size")
	// Laying the map out reports any error.
	like, _ := packs.OptionsLike(j.battle, j.options())
	return cmp.Or(like.Markers.Size, markers.DefaultSize)
}

func printBlankForms(j job, f *form) printout {
	options := j.options()
	options.Game = readGame(j, f)
	readForm(j, f, &options)
	count, _ := f.whole(PrintChoice{Key: "pages", Label: "Pages", Blank: "1"}, 1, limits.BlankPages)
	return generalPages(j, f, options, func(options packs.Options) (*packs.Document, error) {
		return packs.LayOutBlank(max(1, count), options)
	})
}

func printSupply(j job, f *form) printout {
	options := j.options()
	options.Game = readGame(j, f)
	kinds := kindsIn(options.Game)
	if kinds == nil {
		return pages(func() (*packs.Document, error) {
			return nil, fmt.Errorf("%s has no markers that suit every fleet", options.Game.Format().Title)
		})
	}
	options.Markers = readMarkers(j, f, kinds, true)
	return generalPages(j, f, options, packs.LayOutSupply)
}

// generalPages gives some options a paper, a language and a colour, and lays pages out with them.
func generalPages(j job, f *form, options packs.Options, layOut func(packs.Options) (*packs.Document, error)) pages {
	options, err := readLook(j, f, options)
	return func() (*packs.Document, error) {
		if err != nil {
			return nil, err
		}
		return layOut(options)
	}
}

func readGame(j job, f *form) rules.Game {
	if j.battle != nil {
		return j.battle.Members[0].Game
	}
	games, paths := j.workspace.AllGames()
	var options []forms.Option
	for _, game := range games {
		format := game.Format()
		option := forms.Option{Value: format.ID, Words: format.Title}
		// A player's copy of a game may have the title of the original.
		if path, isOwn := paths[format]; isOwn {
			option = forms.Option{Value: path, Words: format.Title + " (" + fleets.Stem(path) + ")"}
		}
		options = append(options, option)
	}
	chosen := f.one(PrintChoice{Key: "game", Label: "Game"}, options...)
	return games[slices.IndexFunc(options, func(option forms.Option) bool { return option.Value == chosen })]
}

func readLook(j job, f *form, options packs.Options) (packs.Options, error) {
	if j.battle != nil {
		f.fileKeys = append(f.fileKeys, lookKeys...)
		return packs.OptionsLike(j.battle, options)
	}
	var papers, builtIn []forms.Option
	for _, paper := range fleets.Papers {
		papers = append(papers, forms.Option{Value: paper.Value, Words: spec.Capital(paper.Value)})
	}
	for _, language := range languages.Options() {
		builtIn = append(builtIn, forms.Option{Value: language.Value, Words: language.Name})
	}
	options.Paper = f.one(PrintChoice{Key: "paper", Label: "Paper"}, papers...)
	code := f.one(PrintChoice{Key: "lang", Label: "Language"}, builtIn...)
	options.Mono = new(f.flag(PrintChoice{Key: "mono", Label: "Black and white"}, false))
	var err error
	options.Language, err = languages.BuiltIn(code)
	return options, err
}

// readForm reads which form is left blank, and whether it has tables.
func readForm(j job, f *form, options *packs.Options) {
	if j.battle != nil {
		f.fileKeys = append(f.fileKeys, "form", "tables")
		return
	}
	usual := options.Game.DefaultForm()
	offered := []forms.Option{{Value: usual, Words: spec.Capital(usual)}}
	for _, name := range templates.Names(options.Game) {
		if name != usual {
			offered = append(offered, forms.Option{Value: name, Words: spec.Capital(name)})
		}
	}
	options.Form = f.one(PrintChoice{Key: "form", Label: "Form"}, offered...)
	options.Tables = new(f.flag(PrintChoice{Key: "tables", Label: "Tables"}, true))
}
