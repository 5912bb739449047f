package battletest

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// Emblem is a small SVG with a hole in it, and a circle that overflows its view.
const Emblem = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 40 40">` +
	`<circle cx="30" cy="30" r="26" fill="#c00"/>
<path fill-rule="evenodd" fill="gold" d="M18 18h24v24H18zM25 25h10v10H25z"/></svg>`

// PNG is a picture with a black top left quarter, a clear top right quarter and a blue bottom half.
func PNG(t testkit.T, width, height int) string {
	var file bytes.Buffer
	testkit.Must(t, png.Encode(&file, quarters(width, height, color.Transparent)))
	return file.String()
}

// JPEG is the same picture as PNG, with white for what is clear.
func JPEG(t testkit.T, width, height int) string {
	var file bytes.Buffer
	testkit.Must(t, jpeg.Encode(&file, quarters(width, height, color.White), nil))
	return file.String()
}

func quarters(width, height int, topRight color.Color) image.Image {
	picture := image.NewNRGBA64(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			switch {
			case y >= height/2:
				picture.Set(x, y, color.NRGBA{G: 60, B: 200, A: 255})
			case x < width/2:
				picture.Set(x, y, color.Black)
			default:
				picture.Set(x, y, topRight)
			}
		}
	}
	return picture
}

// Art is a folder with a picture of each kind. Two of them have the same bytes.
func Art(t testkit.T) testkit.Files {
	wide := PNG(t, 300, 200)
	return testkit.Files{
		"flag.svg":     Emblem,
		"art/a.png":    wide,
		"art/same.png": wide,
		"art/b.JPG":    JPEG(t, 300, 400),
		"art/thin.png": PNG(t, 2, 900),
	}
}

// Illustrated reads the starter fleet with an emblem, and a picture from the [Art] on each of its designs.
func Illustrated(t testkit.T, art testkit.Files) *battles.Battle {
	t.Helper()
	withPictures := strings.NewReplacer(
		"type: CA ", "picture: art/a.png\n    type: CA ",
		"type: CV", "picture: art\\b.JPG\n    type: CV",
		"type: destroyer", "picture: art/same.png\n    type: destroyer",
		"type: Ftr", "picture: flag.svg\n    type: Ftr",
	)
	return FleetWith(t, "emblem: flag.svg\n"+withPictures.Replace(gametest.ExampleText(t, "starter")), art)
}
