package markers_test

import (
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

var (
	fontSet = fonts.New(nil)
	papers  = []string{"letter", "a4", "a5", "legal"}
)

func setterFor(paper string) *typeset.Setter {
	return &typeset.Setter{Fonts: fontSet, Paper: draw.Papers[paper]}
}

// markerPages lays out a force's markers of some kinds, or else of the usual ones.
func markerPages(
	t testkit.T, setter *typeset.Setter, force *rules.Force, options markers.Options, kinds ...string,
) []draw.Page {
	t.Helper()
	sheet, err := markers.NewSheet(setter, typeset.Head{Title: force.Fleet.Name}, options)
	testkit.Must(t, err)
	pages, err := sheet.Pages(markers.Lot{Markers: markers.Selection{Kinds: kinds}.Supply(force.Game, force)})
	testkit.Must(t, err)
	return pages
}

// facesOn returns the faces on a page of markers, which follow its head.
func facesOn(page draw.Page) []draw.Use {
	var faces []draw.Use
	for _, shape := range page.Shapes[1:] {
		if use, ok := shape.(draw.Use); ok && isFace(use.Group) {
			faces = append(faces, use)
		}
	}
	return faces
}

// isFace knows a face by its blank, whose ground is drawn about its centre. A gauge's is not.
func isFace(group *draw.Group) bool {
	if len(group.Shapes) == 0 {
		return false
	}
	blank, ok := group.Shapes[0].(draw.Use)
	if !ok {
		return false
	}
	ground, ok := blank.Group.Shapes[0].(draw.Path)
	return ok && ground.Bounds().X < 0
}
