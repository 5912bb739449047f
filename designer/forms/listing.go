package forms

import (
	"strings"

	"fleetsheet/internal/spec"
)

// ListWindow picks part of a long list, which keeps the page quick however large the fleet.
type ListWindow struct {
	// From is the index, among the matches, of a row that is to be in view.
	From   int    `json:"from"`
	Search string `json:"search"`
}

// Listing is the rows of a list that are in a window.
type Listing[Row any] struct {
	ListWindow
	Rows []Row `json:"rows"`
	// Matches counts the rows that the search finds, and Count all of them.
	Matches int `json:"matches"`
	Count   int `json:"count"`
	// Size is the most rows that a window has.
	Size int `json:"size"`
}

// List is a long list whose rows are made only if they are in view.
type List[Row any] struct {
	Count      int
	WindowSize int
	// Words returns the text that a search looks in.
	Words func(index int) string
	Row   func(index int) Row
}

// In returns the rows in a window. That is first moved to start at a multiple of its size, within the matches.
func (l List[Row]) In(window ListWindow) Listing[Row] {
	var matches []int
	search := spec.FoldName(window.Search)
	for i := range l.Count {
		if window.Search == "" || strings.Contains(spec.FoldName(l.Words(i)), search) {
			matches = append(matches, i)
		}
	}
	window.From = max(0, min(window.From, len(matches)-1))
	window.From -= window.From % l.WindowSize
	listing := Listing[Row]{ListWindow: window, Rows: []Row{}, Matches: len(matches), Count: l.Count, Size: l.WindowSize}
	for _, i := range matches[window.From:min(len(matches), window.From+l.WindowSize)] {
		listing.Rows = append(listing.Rows, l.Row(i))
	}
	return listing
}
