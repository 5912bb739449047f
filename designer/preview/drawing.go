package preview

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/scene"
	"fleetsheet/packs"
)

// Page is one page, or one card in play.
type Page struct {
	Index int `json:"index"`
	// Key changes with the drawing.
	Key string `json:"key"`
	// Drawing is left out if the browser holds the one with that key.
	Drawing *Drawing `json:"drawing,omitempty"`
}

// UnlessHeld returns the page without its drawing if its key is among those that the browser holds.
func (p Page) UnlessHeld(held []string) Page {
	if slices.Contains(held, p.Key) {
		p.Drawing = nil
	}
	return p
}

// Drawing is a page's pieces, with the scene of those that the browser lacks.
type Drawing struct {
	*scene.Scene
	Pieces []Piece `json:"pieces"`
}

// Piece is a part of a page, such as one record. It has only its key if the browser holds it.
type Piece struct {
	Key string `json:"key"`
	// Group is an index into the scene's groups.
	Group *int `json:"group,omitempty"`
	// Bounds is the left, top, width and height of its ink, in hundredths of a millimetre.
	Bounds []int `json:"bounds,omitempty"`
	Boxes  []Box `json:"boxes,omitempty"`
}

// Box is a check box that records damage when it is clicked.
type Box struct {
	// Rect is its left, top, width and height, in hundredths of a millimetre.
	Rect []int `json:"rect"`
	// Unit is the number of the unit whose box it is.
	Unit  int    `json:"unit"`
	Track string `json:"track"`
	Index int    `json:"index"`
	// Icon means that it is the icon which stands before the box with that index.
	Icon bool `json:"icon,omitempty"`
}

// Draw draws one of a document's pages, but for the pieces whose keys are held. The units' numbers are in the fleet's
// order, and a unit that has none has no boxes to click.
func (p *Painter) Draw(document *packs.Document, index int, unitNumbers []int, held []string) Page {
	p.scenes = p.scenes.For(document.Fonts().Set)
	drawing := &Drawing{Scene: p.scenes.NewScene()}
	var keys strings.Builder
	// The boxes carry the units' numbers, so the keys must change with those too.
	for _, piece := range p.scenes.Pieces(document.Pages[index], fmt.Sprint(unitNumbers)) {
		keys.WriteString(piece.Key)
		sent := Piece{Key: piece.Key}
		if !slices.Contains(held, piece.Key) {
			sent.Group = new(drawing.Add(piece.Shapes))
			sent.Bounds = inHundredths(piece.Bounds)
			sent.Boxes = boxesIn(piece.Shapes, unitNumbers)
		}
		drawing.Pieces = append(drawing.Pieces, sent)
	}
	return Page{Index: index, Key: p.scenes.KeyOf(keys.String()), Drawing: drawing}
}

func boxesIn(shapes []draw.Shape, unitNumbers []int) (boxes []Box) {
	draw.Flatten(shapes, func(shape draw.Shape, tag draw.Tag) {
		box, isBox := shape.(draw.Box)
		isOnAUnitsTrack := tag.Track != "" && tag.Owner > 0 && tag.Owner <= len(unitNumbers)
		if isBox && isOnAUnitsTrack && (box.Role == draw.CheckBox || box.Role == draw.Tile) {
			boxes = append(boxes, Box{
				Rect:  inHundredths(box.Rect),
				Unit:  unitNumbers[tag.Owner-1],
				Track: tag.Track,
				Index: tag.FirstBox,
				Icon:  box.Role == draw.Tile,
			})
		}
	})
	return boxes
}

func inHundredths(r draw.Rect) []int {
	return []int{int(100 * r.X), int(100 * r.Y), int(100 * r.W), int(100 * r.H)}
}
