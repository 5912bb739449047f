package fleetsheet

import (
	"io"

	"fleetsheet/battles"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/packs"
)

type (
	// PrintOptions choose what is printed, and how.
	PrintOptions = packs.Options
	// MarkerOptions are which markers to print, and how.
	MarkerOptions = packs.MarkerOptions
	// Part is a kind of page in a pack.
	Part = packs.Part
	// Document is pages that are laid out. Its Encode method turns them into files.
	Document = packs.Document
	// EncodeOptions say how a Document becomes files.
	EncodeOptions = packs.EncodeOptions
	// Handout is the pack for one person.
	Handout = packs.Handout
	// RosterOptions choose a roster's format.
	RosterOptions = packs.RosterOptions
	// Comparison sets the sides of a battle against each other.
	Comparison = battles.Comparison
)

// These are the parts of a pack, in the order that they print.
const (
	PartOrder     = packs.PartOrder
	PartRoster    = packs.PartRoster
	PartSheets    = packs.PartSheets
	PartReference = packs.PartReference
	PartCompare   = packs.PartCompare
	PartMarkers   = packs.PartMarkers
)

// ErrNoOpponent refuses a comparison of one side.
var ErrNoOpponent = battles.ErrNoOpponent

// Print writes the pages for a battle of one or more fleets as a PDF.
func Print(w io.Writer, battle []*Fleet, options PrintOptions) error {
	document, err := LayOut(battle, options)
	if err != nil {
		return err
	}
	files, err := document.Encode(EncodeOptions{})
	if err != nil {
		return err
	}
	_, err = w.Write(files[0])
	return err
}

// PrintSplit returns a pack for the host, and then one for each player that tells nothing of the other sides.
func PrintSplit(battle []*Fleet, options PrintOptions, encoding EncodeOptions) ([]Handout, error) {
	return packs.Split(battleOf(battle), options, encoding)
}

// LayOut makes the pages that Print writes: each fleet's in turn, then those for the whole battle, then the markers.
func LayOut(battle []*Fleet, options PrintOptions) (*Document, error) {
	return packs.LayOut(battleOf(battle), options)
}

// LayOutBlank makes pages of empty forms.
func LayOutBlank(pages int, options PrintOptions) (*Document, error) {
	return packs.LayOutBlank(pages, options)
}

// LayOutSupply makes markers for any fleet of a game. Unless counts are given, they fill one page.
func LayOutSupply(options PrintOptions) (*Document, error) { return packs.LayOutSupply(options) }

// LayOutFaces makes a document of each different marker face that fleets need, titled with the face's name.
// With no fleets they are the faces of the general supply.
func LayOutFaces(battle []*Fleet, options PrintOptions) ([]*Document, error) {
	return packs.LayOutFaces(battleOf(battle), options)
}

// LayOutMap makes a hex map.
func LayOutMap(hexes markers.Map, options PrintOptions) (*Document, error) {
	return packs.LayOutMap(hexes, options)
}

// PageNames names the files that Encode returns. Given map.svg, that is the name for one, and several are
// map-1.svg and so on.
func PageNames(name string, count int) []string { return packs.PageNames(name, count) }

// Roster lists every unit of some fleets, with its values and cost.
func Roster(w io.Writer, battle []*Fleet, options RosterOptions) error {
	data, err := packs.Roster(battleOf(battle), options)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// Compare shows how even a battle of two or more sides is.
func Compare(battle []*Fleet) (Comparison, error) { return CompareIn(battle, nil) }

// CompareIn is Compare in a language.
func CompareIn(battle []*Fleet, language *languages.Language) (Comparison, error) {
	return battleOf(battle).Compare(language)
}
