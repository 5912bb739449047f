package downloads

import (
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
)

// These keys under a file's print key say how its markers look, and how they are cut.
var (
	faceKeys = []string{"marker_size", "marker_shape"}
	cutKeys  = []string{"marker_bleed", "marker_sides"}
)

// readMarkers reads which of some kinds of marker to print, and how they are cut. Only pages that hold nothing else can
// be printed on both sides.
func readMarkers(j job, f *form, kinds []string, areAlone bool) packs.MarkerOptions {
	var options packs.MarkerOptions
	usual := forms.Option{Value: "", Words: "The usual ones"}
	options.Kinds = readKinds(f, "kind", kinds, usual, everyKind)
	options.Options = readFace(j, f)
	readCut(j, f, &options.Options)
	if areAlone && f.flag(PrintChoice{Key: "duplex", Label: "Print on both sides"}, false) {
		options.Sides = markers.Duplex
		f.hint("If the backs come out shifted, move them the other way.")
		readDuplex(f, &options.Options)
	}
	if options.Kinds != nil && options.Kinds[0] != markers.All {
		kinds = options.Kinds
	}
	options.Counts = readCounts(f, kinds)
	return options
}

var everyKind = forms.Option{Value: markers.All, Words: "Every kind"}

// readKinds reads one of some options, or else a single kind. It returns nil for the game's usual kinds.
func readKinds(f *form, key string, kinds []string, options ...forms.Option) []string {
	for _, kind := range kinds {
		options = append(options, forms.Option{Value: kind, Words: "Only: " + kindWords(kind)})
	}
	chosen := f.one(PrintChoice{Key: key, Label: "Which markers"}, options...)
	if chosen == "" {
		return nil
	}
	return []string{chosen}
}

func kindWords(kind string) string {
	switch kind {
	case rules.ShipCounters:
		return "Ship counters"
	case markers.Custom:
		return "Your own"
	}
	return spec.Capital(strings.NewReplacer("-", " ", "_", " ").Replace(kind))
}

// readCut reads the bleed, and whether markers have backs to fold. A file keeps those itself.
func readCut(j job, f *form, options *markers.Options) {
	if j.battle != nil {
		f.fileKeys = append(f.fileKeys, cutKeys...)
		return
	}
	options.Bleed = f.length(PrintChoice{Key: "bleed", Label: "Bleed"}, 0, 0, markers.MostBleed)
	if options.Bleed > 0 {
		f.hint("The colour spreads that far past each cut, so a slip leaves no white edge.")
	}
	options.Sides = markers.Sides(f.one(PrintChoice{Key: "sides", Label: "Sides"},
		forms.Option{Value: string(markers.Single), Words: "One side"},
		forms.Option{Value: string(markers.Fold), Words: "Two, folded"}))
}

// readFace reads a marker's size and shape. A file keeps those itself, so that its every pack has them.
func readFace(j job, f *form) markers.Options {
	if j.battle != nil {
		f.fileKeys = append(f.fileKeys, faceKeys...)
		return markers.Options{}
	}
	size := readSize(f, "Marker size")
	shape := f.one(PrintChoice{Key: "shape", Label: "Shape"},
		forms.Option{Value: string(markers.Square), Words: "Square"},
		forms.Option{Value: string(markers.Round), Words: "Round"},
		forms.Option{Value: string(markers.Hex), Words: "Hex"})
	return markers.Options{Size: size, Shape: markers.Shape(shape)}
}

func readSize(f *form, label string) draw.Length {
	choice := PrintChoice{Key: "size", Label: label}
	return f.length(choice, markers.DefaultSize, markers.SmallestSize, markers.LargestSize)
}

// readDuplex reads how the player's printer lays the back of a page behind its front.
func readDuplex(f *form, options *markers.Options) {
	options.Offset.X = f.shift(PrintChoice{Key: "offset-right", Label: "Backs right"}, markers.FarthestOffset)
	options.Offset.Y = f.shift(PrintChoice{Key: "offset-down", Label: "Backs down"}, markers.FarthestOffset)
	edge := f.one(PrintChoice{Key: "flip", Label: "Printer turns on"},
		forms.Option{Value: "long", Words: "The long edge"},
		forms.Option{Value: "short", Words: "The short edge"})
	options.ShortEdge = edge == "short"
}

// readCounts reads how many to print of each face, for all kinds under "", and for each kind under its name.
func readCounts(f *form, kinds []string) map[string]int {
	counts := map[string]int{}
	read := func(kind, key, label string) {
		choice := PrintChoice{Key: key, Label: label, Blank: "as usual", Fold: "How many of each marker"}
		if count, isTyped := f.whole(choice, 0, fleets.MaxBoxes); isTyped {
			counts[kind] = count
		}
	}
	if len(kinds) > 1 {
		read("", "count", everyKind.Words)
	}
	for _, kind := range kinds {
		read(kind, "count-"+kind, kindWords(kind))
	}
	return counts
}

// kindsIn lists the kinds of marker that a game has for some forces, or with none in its general supply.
func kindsIn(game rules.Game, forces ...*rules.Force) (kinds []string) {
	if forces == nil {
		forces = []*rules.Force{nil}
	}
	isThere := map[string]bool{}
	// A count brings in a kind that a force would otherwise have none of.
	everything := markers.Selection{Kinds: []string{markers.All}, Counts: map[string]int{"": 1}}
	for _, force := range forces {
		for _, marker := range everything.Supply(game, force) {
			isThere[marker.Kind] = true
		}
	}
	for _, kind := range markers.Kinds(game) {
		if isThere[kind] {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
