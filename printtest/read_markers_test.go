package printtest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
)

// look is what tells one marker from another.
type look struct {
	// words has no spaces or hyphens, so that it is the same however it is broken into lines.
	words    string
	icon     string
	pictures int
}

func (l look) String() string {
	return fmt.Sprintf("%.60q with the icon %q and %d pictures", l.words, l.icon, l.pictures)
}

// bare returns a text with no spaces or hyphens.
func bare(text string) string { return strings.ReplaceAll(squeezed(text), "-", "") }

// keyNumber matches the number that a face shows in place of words that are too long for it.
var keyNumber = regexp.MustCompile(`\[\d+\]`)

// readKey returns the words that each such number stands for. It knows the key's rows by their size and colour.
func (p *printedPack) readKey() map[string]string {
	const keySize = 8 * draw.Pt
	key := map[string]string{}
	number := ""
	for _, mark := range p.looseTexts {
		text := mark.Shape.(draw.Text)
		if text.Size != keySize || text.Color != draw.Black {
			continue
		}
		if text.Bold && keyNumber.FindString(text.Text) == text.Text {
			number = text.Text
		} else if number != "" {
			key[number] += bare(text.Text)
		}
	}
	return key
}

// readFace reads a face from the top down. If that has a number in place of its words, it takes them from the key.
func readFace(face *draw.Group, key map[string]string) look {
	var l look
	var texts []draw.Text
	code := ""
	// The first shape is the ground.
	for i := 1; i < len(face.Shapes); i++ {
		switch shape := face.Shapes[i].(type) {
		case draw.Text:
			texts = append(texts, shape)
			if _, isOnTag := face.Shapes[i-1].(draw.Box); isOnTag {
				code = shape.Text
			}
		case draw.Picture:
			l.pictures++
		case draw.Use:
			l.icon = iconNamed(shape.Group.Shapes)
		}
	}
	slices.SortFunc(texts, func(a, b draw.Text) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for _, text := range texts {
		l.words += bare(text.Text)
	}
	if number := keyNumber.FindString(l.words); number != "" {
		l.words = code + cmp.Or(key[number], "nothing in the key")
	}
	return l
}

// iconPoints returns, by name, the points of each built-in icon.
var iconPoints = sync.OnceValue(func() map[string][]draw.Point {
	points := map[string][]draw.Point{}
	for _, name := range icons.Names() {
		points[name] = pointsOf(icons.Draw(name, draw.Point{}, 1, icons.Palette{}))
	}
	return points
})

// iconNamed knows an icon by its outlines, at any size. For shapes that are no icon, or for none, it returns a name
// that no face asks for.
func iconNamed(shapes []draw.Shape) string {
	drawn := pointsOf(shapes)
	isNear := func(a, b draw.Point) bool { return distance(a, b) < 0.001 }
	for _, name := range icons.Names() {
		if slices.EqualFunc(drawn, iconPoints()[name], isNear) {
			return name
		}
	}
	return "no known icon"
}

// pointsOf scales the points of some paths so that the farthest, across or down, is 1 from the origin.
func pointsOf(shapes []draw.Shape) []draw.Point {
	var points []draw.Point
	for _, shape := range shapes {
		points = append(points, slices.Concat(shape.(draw.Path).Polylines(1)...)...)
	}
	var reach draw.Length
	for _, point := range points {
		reach = max(reach, point.X, -point.X, point.Y, -point.Y)
	}
	for i := range points {
		points[i] = points[i].Scale(1 / reach)
	}
	return points
}
