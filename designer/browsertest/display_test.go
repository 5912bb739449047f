//go:build browser

package browsertest

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

// display is an X server with no monitor, since WebKitGTK cannot run headless.
type display struct {
	name string
	// folder holds the file in which the server keeps its screen.
	folder string
}

func startDisplay(t testing.TB) display {
	folder := t.TempDir()
	command := exec.Command(testkit.Tool(t, "Xvfb"),
		"-displayfd", "1", "-screen", "0", "1600x1400x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor")
	output, err := command.StdoutPipe()
	testkit.Must(t, err)
	startUntilTheEnd(t, command)
	number, err := bufio.NewReader(output).ReadString('\n')
	testkit.Must(t, err)
	return display{name: ":" + strings.TrimSpace(number), folder: folder}
}

// photograph returns a part of the screen as a PNG.
func (d display) photograph(part image.Rectangle) ([]byte, error) {
	dump, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	// The file is in XWD format: a header of numbers, a table of colours, and then rows of blue, green, red and a gap.
	header := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	headerBytes, width, height, rowBytes, colours := header(0), header(4), header(5), header(12), header(19)
	pixels := dump[headerBytes+12*colours:]
	part = part.Intersect(image.Rect(0, 0, width, height))
	picture := image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			pixel := pixels[y*rowBytes+4*x:]
			picture.SetRGBA(x, y, color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 255})
		}
	}
	var out bytes.Buffer
	err = png.Encode(&out, picture)
	return out.Bytes(), err
}
