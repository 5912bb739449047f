package site

import (
	"encoding/json"
	"fmt"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
)

var (
	navy = draw.RGB(0x14263a)
	gold = draw.RGB(0xffc857)
)

// appFiles returns what a browser needs to install the site as an app.
func appFiles() (map[string][]byte, error) {
	files := map[string][]byte{}
	var icons []map[string]string
	for _, width := range []int{192, 512} {
		picture, err := appIcon(width)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("icon-%d.png", width)
		files[name] = picture
		icons = append(icons, map[string]string{
			"src":     name,
			"sizes":   fmt.Sprintf("%dx%d", width, width),
			"type":    "image/png",
			"purpose": "any maskable",
		})
	}
	manifest, err := json.MarshalIndent(map[string]any{
		"name":             "fleetsheet",
		"short_name":       "fleetsheet",
		"description":      "Design starship fleets, and print their record sheets, markers and rosters.",
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"theme_color":      navy.String(),
		"background_color": navy.String(),
		"icons":            icons,
	}, "", "  ")
	if err != nil {
		return nil, err
	}
	files["app.webmanifest"] = manifest
	return files, nil
}

// appIcon returns a square PNG of a gold ship on navy.
func appIcon(pixels int) ([]byte, error) {
	// The page is an inch wide, so that its resolution is its width in pixels.
	const side = 25.4 * draw.MM
	at := func(x, y draw.Length) draw.Point { return draw.XY(x*side, y*side) }
	// The ship stays in the middle, since a launcher may cut the icon to a circle.
	ship := draw.Outline{}.Move(at(0.5, 0.2)).Line(at(0.71, 0.74)).Line(at(0.5, 0.62)).Line(at(0.29, 0.74)).Close()
	icon := draw.Page{
		Size:   draw.Size{W: side, H: side},
		Shapes: []draw.Shape{draw.Path{Outline: ship, Style: draw.Filled(gold)}},
	}
	return raster.New(fonts.New(nil), pixels).Prepare(icon, navy).PNG()
}
