package site

import (
	"encoding/json"
	"fmt"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
)

// appFiles returns what a browser needs to install the site as an app.
func appFiles() (files map[string][]byte, err error) {
	const side = 25.4 * draw.MM // an inch, so that its resolution is its width
	navy, gold := draw.RGB(0x14263a), draw.RGB(0xffc857)
	at := func(x, y draw.Length) draw.Point { return draw.XY(x*side, y*side) }
	// The ship stays in the middle, since a launcher may cut the icon to a circle.
	ship := draw.Outline{}.Move(at(0.5, 0.2)).Line(at(0.71, 0.74)).Line(at(0.5, 0.62)).Line(at(0.29, 0.74)).Close()
	icon := draw.Page{Size: draw.Size{W: side, H: side}, Shapes: []draw.Shape{draw.Path{Outline: ship, Style: draw.Filled(gold)}}}

	files = map[string][]byte{}
	var icons []map[string]string
	for _, width := range []int{192, 512} {
		name := fmt.Sprintf("icon-%d.png", width)
		if files[name], err = raster.New(fonts.New(nil), width).Prepare(icon, navy).PNG(); err != nil {
			return nil, err
		}
		icons = append(icons, map[string]string{"src": name, "sizes": fmt.Sprintf("%dx%[1]d", width), "type": "image/png", "purpose": "any maskable"})
	}
	files["app.webmanifest"], err = json.MarshalIndent(map[string]any{
		"name": "fleetsheet", "short_name": "fleetsheet", "description": "Design starship fleets, and print their record sheets, markers and rosters.",
		"start_url": "./", "scope": "./", "display": "standalone", "theme_color": navy.String(), "background_color": navy.String(), "icons": icons,
	}, "", "  ")
	return files, err
}
