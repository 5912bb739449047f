package ftlibship

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
)

// ftLibShip keeps a ship's silhouette as the text of an SVG symbol. A fleet file names an SVG file.

// Picture is a file that goes beside the fleet file.
type Picture struct {
	Name string
	Data []byte
}

// outermost finds the attributes and the content of a drawing's outermost element.
var outermost = regexp.MustCompile(`(?s)<(?:symbol|svg)(\s[^>]*)?>(.*)</(?:symbol|svg)\s*>`)

// pictureOf makes a file of a silhouette. Its name follows from what it shows, so it never takes another's place.
func pictureOf(silhouette string) (Picture, error) {
	text := silhouette
	if found := outermost.FindStringSubmatch(silhouette); found != nil {
		attributes := found[1]
		if !strings.Contains(attributes, "xmlns=") {
			attributes = ` xmlns="http://www.w3.org/2000/svg"` + attributes
		}
		text = "<svg" + attributes + ">" + found[2] + "</svg>"
	}
	data := []byte(text + "\n")
	if _, err := art.Read(data); err != nil {
		return Picture{}, err
	}
	sum := sha256.Sum256(data)
	return Picture{Name: fmt.Sprintf("silhouette-%x.svg", sum[:5]), Data: data}, nil
}

// silhouetteOf is empty for a picture that is nil, or is not an SVG.
func silhouetteOf(picture *draw.Art) string {
	if picture == nil {
		return ""
	}
	found := outermost.FindStringSubmatch(string(picture.SVG))
	if found == nil {
		return ""
	}
	attributes := found[1]
	if !strings.Contains(attributes, "viewBox") {
		attributes += fmt.Sprintf(` viewBox="0 0 %g %g"`, picture.Size.W, picture.Size.H)
	}
	return "<symbol" + attributes + ">" + found[2] + "</symbol>"
}
