package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"fleetsheet/internal/art"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/region"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A diagram is drawn at the least of some sizes at which every shape holds its track. The sizes go up in steps, so that
// designs which have a track alike can share the work of filling its shape.
const (
	// smallestDiagram is the longer side at step 0. Each step is larger by diagramGrowth, up to about a metre.
	smallestDiagram = 42 * draw.MM
	diagramGrowth   = 1.03
	diagramSteps    = 108
)

// diagramPlan is a diagram at one size, with a place for each box.
type diagramPlan struct {
	size draw.Size
	box  draw.Length
	// fillings has one for each of the tracks that it holds.
	fillings []*shapeFilling
	// picture is nil until the plan is used.
	picture *draw.Group
}

// shapeFilling is one track in its shape.
type shapeFilling struct {
	region.Filling
	labelLines []string
	labelSize  draw.Size
	// ground is the label and the white under the boxes. It is nil until the filling is used.
	ground *draw.Group
}

// fillingKey describes a shapeFilling.
type fillingKey struct {
	shape *art.Shape
	label string
	box   draw.Size
	boxes int
	step  int
}

// diagramKey describes a diagramPlan. The contents name each held track, with its label and its boxes.
type diagramKey struct {
	diagram  *art.Diagram
	box      draw.Length
	contents string
}

// planDiagram finds the largest boxes, down to some smallest, at which a diagram fits some room. It returns nil if
// there are none.
func (s scale) planDiagram(track *rules.Track, room draw.Size, smallest draw.Length) *diagramPlan {
	const shrinkage = 0.25 * draw.MM
	for tried := s; ; tried.box = max(smallest, tried.box-shrinkage) {
		plan := tried.leastPlan(track)
		if plan != nil && plan.size.W <= room.W+draw.Slack && plan.size.H <= room.H+draw.Slack {
			if plan.picture == nil {
				plan.picture = tried.drawPicture(track, plan)
			}
			return plan
		}
		if tried.box <= smallest {
			return nil
		}
	}
}

// leastWidthOf is the width that a diagram needs for boxes of this size, or 0 if none will do.
func (s scale) leastWidthOf(track *rules.Track) draw.Length {
	if plan := s.leastPlan(track); plan != nil {
		return plan.size.W
	}
	return 0
}

// leastPlan returns the smallest diagram that holds its tracks with boxes of this size, or nil.
func (s scale) leastPlan(track *rules.Track) *diagramPlan {
	needs := make([]fillingKey, len(track.Held))
	var contents strings.Builder
	for i := range track.Held {
		needs[i] = s.needsOf(track, &track.Held[i])
		fmt.Fprintln(&contents, track.Held[i].ID, needs[i].label, needs[i].box.W, needs[i].boxes)
	}
	key := diagramKey{diagram: track.Diagram.Diagram, box: s.box, contents: contents.String()}
	plan, isKnown := s.drawn.diagrams[key]
	if !isKnown {
		plan = s.growDiagram(key.diagram, needs)
		s.drawn.diagrams[key] = plan
	}
	return plan
}

func (s scale) needsOf(diagram, held *rules.Track) fillingKey {
	return fillingKey{
		shape: diagram.Diagram.Shape(held.ID),
		label: joinWithSpace(s.label(held), strings.Join(s.sayAll(held.Value), " ")),
		box:   draw.Size{W: s.boxesOf(held).width, H: s.box},
		boxes: len(held.Boxes),
	}
}

// growDiagram goes up a step whenever any shape is too small. Rounding can make a shape hold less at a larger size, so
// it then tries them all again.
func (s scale) growDiagram(diagram *art.Diagram, needs []fillingKey) *diagramPlan {
	plan := &diagramPlan{box: s.box, fillings: make([]*shapeFilling, len(needs))}
	step, filled := 0, 0
	for next := 0; filled < len(needs); {
		plan.fillings[next] = s.fill(diagram, needs[next], step)
		if plan.fillings[next] != nil {
			filled++
			next = (next + 1) % len(needs)
			continue
		}
		filled = 0
		step++
		if step == diagramSteps {
			return nil
		}
	}
	unit := unitAt(diagram, step)
	plan.size = draw.Size{W: unit * diagram.Art.Size.W, H: unit * diagram.Art.Size.H}
	return plan
}

// unitAt is the millimetres that one of a diagram's units takes at a step.
func unitAt(diagram *art.Diagram, step int) draw.Length {
	longerSide := max(diagram.Art.Size.W, diagram.Art.Size.H)
	return smallestDiagram * draw.Length(math.Pow(diagramGrowth, float64(step))) / longerSide
}

func (s scale) shapeLabelFont() draw.Font { return typeset.Colored(s.headingFont(), draw.Black) }

// fill sets one track in its shape, with its label on one line if that fits, or else wrapped between its words. It
// returns nil if there is no room.
func (s scale) fill(diagram *art.Diagram, need fillingKey, step int) *shapeFilling {
	unit := unitAt(diagram, step)
	contents := region.Contents{Box: need.box, Boxes: need.boxes}
	if contents.Area() > need.shape.Room.Area()*unit*unit {
		return nil
	}
	need.step = step
	filling, isKnown := s.drawn.fillings[need]
	if isKnown {
		return filling
	}
	font := s.shapeLabelFont()
	whole := s.Width(font, need.label)
	word := s.WidestWord(font, need.label)
	for _, width := range []draw.Length{whole, max(word, 0.6*whole), word} {
		lines := s.Wrap(font, need.label, width+draw.Slack)
		size := draw.Size{W: width, H: linesHeight(font, len(lines))}
		contents.Label = draw.Size{W: width, H: size.H + 0.3}
		placed, fits := need.shape.Room.Fill(contents, unit)
		if fits {
			filling = &shapeFilling{Filling: placed, labelLines: lines, labelSize: size}
		}
		if fits || width == word {
			break
		}
	}
	s.drawn.fillings[need] = filling
	return filling
}

// mostCrowded returns the held track that by itself needs the largest diagram.
func (s scale) mostCrowded(track *rules.Track) (crowded rules.Track) {
	var most draw.Length
	for i := range track.Held {
		alone := *track
		alone.Held = track.Held[i : i+1]
		if width := cmp.Or(s.leastWidthOf(&alone), endless); width > most {
			most, crowded = width, track.Held[i]
		}
	}
	return crowded
}

func diagramTooSmall(unit, file string, crowded rules.Track) error {
	return errors.New("the diagram " + file + " is too small for " + unit + ", even across a page with 3 mm boxes: " +
		"its shape " + crowded.ID + " must hold a label and " + diag.Count(len(crowded.Boxes), "box") +
		"; draw that shape larger, or rename it so that the track prints in rows")
}
