package markers

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// FacePage is one face on a page of its own size.
type FacePage struct {
	Name string // as the rules name it; see FileNames
	Page draw.Page
}

// Faces returns each different face and back once.
func Faces(setter *typeset.Setter, options Options, livery Livery, markers []rules.Marker) []FacePage {
	p := newPainter(setter, options, livery, &key{})
	p.matchSigns(markers)
	size := p.Shape.Extent(p.Size)
	var pages []FacePage
	seen := map[rules.Face]bool{}
	for _, marker := range markers {
		for _, face := range []*rules.Face{&marker.Face, marker.Back} {
			if face != nil && marker.Gauge == nil && !seen[*face] {
				seen[*face] = true
				pages = append(pages, FacePage{face.Name, draw.Page{Size: size, Shapes: []draw.Shape{draw.Use{Group: p.face(*face), At: draw.XY(size.W/2, size.H/2)}}}})
			}
		}
	}
	return pages
}

// FileNames turns names into parts of file names that are safe and differ on every file system.
func FileNames(names []string) []string {
	const mostBytes = 160 // file systems allow 255, with the stem and the ending
	safe, taken, repeats := make([]string, len(names)), map[string]bool{}, map[string]int{}
	for i, name := range names {
		words := strings.FieldsFunc(strings.ToLower(strings.ToUpper(name)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		joined := strings.Join(words, "-")
		stem := cmp.Or(strings.ToValidUTF8(joined[:min(len(joined), mostBytes)], ""), "face")
		for safe[i] = stem; taken[safe[i]]; safe[i] = stem + "-" + strconv.Itoa(repeats[stem]+1) {
			repeats[stem]++
		}
		taken[safe[i]] = true
	}
	return safe
}
