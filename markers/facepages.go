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
	// Name is the rules' name for the face. FileNames makes it fit for a file.
	Name string
	Page draw.Page
}

// Faces returns each different face and back once.
func Faces(setter *typeset.Setter, options Options, livery Livery, markers []rules.Marker) []FacePage {
	p := newPainter(setter, options, livery, &nameKey{}, markers)
	size := p.shape.Extent(p.size)
	center := draw.XY(size.W/2, size.H/2)
	var pages []FacePage
	seen := map[rules.Face]bool{}
	for _, marker := range markers {
		if marker.Gauge != nil {
			continue
		}
		for _, face := range []*rules.Face{&marker.Face, marker.Back} {
			if face == nil || seen[*face] {
				continue
			}
			seen[*face] = true
			page := draw.Page{Size: size, Shapes: []draw.Shape{p.place(*face, center)}}
			pages = append(pages, FacePage{Name: face.Name, Page: page})
		}
	}
	return pages
}

// FileNames turns names into parts of file names that are safe and differ on every file system. A name that would
// repeat is numbered, from 2.
func FileNames(names []string) []string {
	safe := make([]string, len(names))
	taken := map[string]bool{}
	repeats := map[string]int{}
	for i, name := range names {
		stem := fileStem(name)
		free := stem
		for taken[free] {
			repeats[stem]++
			free = stem + "-" + strconv.Itoa(repeats[stem]+1)
		}
		taken[free] = true
		safe[i] = free
	}
	return safe
}

// fileStem joins a name's words with hyphens, in lower case.
func fileStem(name string) string {
	// File systems allow 255 bytes, which must also hold the rest of the file's name and its ending.
	const mostBytes = 160
	// Going through upper case makes one letter of any that a file system takes for the same, such as σ and ς.
	lower := strings.ToLower(strings.ToUpper(name))
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	stem := strings.Join(strings.FieldsFunc(lower, isSeparator), "-")
	// The cut may fall inside a letter, which is then dropped.
	stem = strings.ToValidUTF8(stem[:min(len(stem), mostBytes)], "")
	return cmp.Or(stem, "face")
}
