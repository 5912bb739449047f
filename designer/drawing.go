package designer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/scene"
	"fleetsheet/packs"
)

type page struct {
	Index   int             `json:"index"`
	Key     string          `json:"key"`               // changes with the drawing
	Drawing json.RawMessage `json:"drawing,omitempty"` // left out if the page has it
}

// drawing is a page's pieces, with the scene of those that the page lacks.
type drawing struct {
	*scene.Scene
	Pieces []drawnPiece `json:"pieces"`
}

// drawnPiece has only its key if the page holds it.
type drawnPiece struct {
	Key    string `json:"key"`
	Group  *int   `json:"group,omitempty"`
	Bounds []int  `json:"bounds,omitempty"`
	Boxes  []box  `json:"boxes,omitempty"`
}

// box is a check box that records damage when clicked.
type box struct {
	Rect  []int  `json:"rect"`
	Unit  int    `json:"unit"` // its number
	Track string `json:"track"`
	Index int    `json:"index"`
}

// hundredths of a millimetre are what the page is told places in.
func hundredths(r draw.Rect) []int {
	return []int{int(100 * r.X), int(100 * r.Y), int(100 * r.W), int(100 * r.H)}
}

// drawingOf draws a page, but for what has a key in held. numbers are the units', in the fleet's order; one that has none has no boxes.
func (c *call) drawingOf(document *packs.Document, index int, numbers []int, held []string) (page, error) {
	c.scenes = c.scenes.For(document.Fonts().Set)
	pieces, drawn := c.scenes.Pieces(document.Pages[index], fmt.Sprint(numbers)), drawing{Scene: c.scenes.NewScene()}
	var keys strings.Builder
	for _, piece := range pieces {
		keys.WriteString(piece.Key)
		sent := drawnPiece{Key: piece.Key}
		if !slices.Contains(held, piece.Key) {
			sent.Group, sent.Bounds = new(drawn.Add(piece.Shapes)), hundredths(piece.Bounds)
			draw.Flatten(piece.Shapes, func(shape draw.Shape, tag draw.Tag) {
				if b, ok := shape.(draw.Box); ok && b.Role == draw.CheckBox && tag.Track != "" && tag.Owner > 0 && tag.Owner <= len(numbers) {
					sent.Boxes = append(sent.Boxes, box{hundredths(b.Rect), numbers[tag.Owner-1], tag.Track, tag.FirstBox})
				}
			})
		}
		drawn.Pieces = append(drawn.Pieces, sent)
	}
	data, err := json.Marshal(drawn)
	return page{index, c.scenes.KeyOf(keys.String()), data}, err
}

func (c *call) unlessHeld(p page) page {
	if slices.Contains(c.Show.Have, p.Key) {
		p.Drawing = nil
	}
	return p
}
