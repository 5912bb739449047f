package region_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/region"
	"fleetsheet/internal/testkit"
)

var box = draw.Size{W: 4, H: 4}

func rectangle(x, y, width, height draw.Length) region.Polygon {
	return region.Polygon{{draw.XY(x, y), draw.XY(x+width, y), draw.XY(x+width, y+height), draw.XY(x, y+height)}}
}

// star generates a shape with bays and spikes, round the point (50, 50).
func star(t *rapid.T) region.Polygon {
	radii := rapid.SliceOfN(rapid.Float64Range(12, 50), 3, 14).Draw(t, "radii")
	var figure []draw.Point
	for i, radius := range radii {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(radii)))
		figure = append(figure, draw.XY(draw.Length(50+radius*cos), draw.Length(50+radius*sin)))
	}
	return region.Polygon{figure}
}

func boxesOf(filling region.Filling) (boxes []draw.Rect) {
	for _, run := range filling.Runs {
		for i := range run.Boxes {
			boxes = append(boxes, draw.XYWH(run.At.X+draw.Length(i)*box.W, run.At.Y, box.W, box.H))
		}
	}
	return boxes
}

func corners(r draw.Rect) []draw.Point {
	return []draw.Point{r.Min(), draw.XY(r.Right(), r.Y), draw.XY(r.X, r.Bottom()), draw.XY(r.Right(), r.Bottom())}
}

func TestEveryBoxIsInsideItsShapeAndInReadingOrder(t *testing.T) {
	testkit.Seed(t, "200")
	filled := 0
	rapid.Check(t, func(t *rapid.T) {
		shape := star(t)
		avoided := rectangle(45, 45, 10, 10)
		contents := region.Contents{Label: draw.Size{W: 9, H: 3}, Box: box, Boxes: rapid.IntRange(1, 60).Draw(t, "boxes")}
		filling, fits := region.New(shape, avoided).Fill(contents, 1)
		if !fits {
			return
		}
		filled++
		boxes := boxesOf(filling)
		if len(boxes) != contents.Boxes {
			t.Fatalf("there are %d boxes", len(boxes))
		}
		for i, placed := range boxes {
			for _, corner := range corners(placed) {
				if !shape.Contains(corner) || avoided.Contains(corner) {
					t.Fatalf("box %d is out of its room, at %v", i+1, placed)
				}
			}
			if placed.Y < filling.Label.Y+contents.Label.H-draw.Slack {
				t.Fatalf("box %d is not under the label", i+1)
			}
			if i == 0 {
				continue
			}
			last := boxes[i-1]
			isAfter := placed.Y == last.Y && placed.X >= last.Right()-draw.Slack
			if !isAfter && placed.Y < last.Bottom()-draw.Slack {
				t.Fatalf("box %d does not follow the one before", i+1)
			}
		}
	})
	if filled < 50 {
		t.Errorf("only %d shapes held their boxes", filled)
	}
}

func TestASquareIsFilledEvenlyOrRefused(t *testing.T) {
	square := region.New(rectangle(0, 0, 24, 24))
	contents := region.Contents{Label: draw.Size{W: 9, H: 3}, Box: box, Boxes: 12}
	filling, _ := square.Fill(contents, 1)
	if len(filling.Runs) != 3 || filling.Runs[2].Boxes != 4 || filling.Runs[0].At.X != 4 {
		t.Errorf("twelve boxes stand as %v", filling.Runs)
	}
	contents.Boxes = 21
	if _, fits := square.Fill(contents, 1); fits {
		t.Error("21 boxes fit where there is room for 20")
	}
	if _, fits := square.Fill(contents, 1.2); !fits {
		t.Error("a larger square holds no more")
	}
}
