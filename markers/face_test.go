package markers_test

import (
	"fmt"
	"slices"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
)

func TestNoTwoIconsLookAlikeInMono(t *testing.T) {
	black := icons.Palette{Ink: draw.Black, Alert: draw.Black}
	nameOf := map[string]string{}
	for _, name := range icons.Names() {
		drawing := fmt.Sprint(icons.Draw(name, draw.Point{}, 10, black))
		if other, seen := nameOf[drawing]; seen {
			t.Errorf("%s and %s look alike", name, other)
		}
		nameOf[drawing] = name
	}
}

func TestEveryFaceHasAnIcon(t *testing.T) {
	for _, example := range []string{"standard", "outpost", "megacarrier"} {
		force := gametest.Example(t, example)
		for _, marker := range force.Game.Markers(force) {
			if marker.Gauge == nil && !slices.Contains(icons.Names(), marker.Face.Icon) {
				t.Errorf("there is no icon %q", marker.Face.Icon)
			}
		}
	}
}

const oneCounter = "game: megacarrier\nships: [{design: destroid}]"

func TestEveryFleetsCountersDifferInMono(t *testing.T) {
	const sides, allies = 8, 2
	force := gametest.Force(t, oneCounter)
	mono := setterFor("letter")
	mono.Mono = true
	drawings := map[string]bool{}
	for side := range sides {
		for ally := range allies {
			livery := markers.LiveryOf(0, side, ally, sides)
			for _, face := range markers.Faces(mono, markers.Options{}, livery, force.Game.Markers(force)) {
				var drawing []draw.Shape
				draw.Flatten(face.Page.Shapes, func(shape draw.Shape, _ draw.Tag) { drawing = append(drawing, shape) })
				drawings[fmt.Sprint(drawing)] = true
			}
		}
	}
	if fleets := sides * allies; len(drawings) != 2*fleets {
		t.Errorf("%d fleets have %d different fronts and backs", fleets, len(drawings))
	}
}

func TestACountersFiguresAreExplained(t *testing.T) {
	pages := markerPages(t, setterFor("letter"), gametest.Force(t, oneCounter), markers.Options{})
	testkit.Contains(t, testkit.Squeezed(testkit.Words(pages...)), "figuresareDEF-OFF-Move")
}

func TestFaceFileNamesAreSafeAndDistinct(t *testing.T) {
	got := markers.FileNames([]string{"../../etc", "A|B", "a b", "a-b-2", "???", "大和", "=1+1"})
	want := []string{"etc", "a-b", "a-b-2", "a-b-2-2", "face", "大和", "1-1"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
