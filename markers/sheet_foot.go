package markers

import (
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// A few markers need no page of their own. They stand at the foot of the page before, under a line to cut them off by.

// HeightAtFoot is the room that some fleets' markers need there, with the gauges that cannot be cut short. It is 0 if
// they need pages of their own.
func (s *Sheet) HeightAtFoot(lots ...Lot) draw.Length {
	var all []rules.Marker
	for _, lot := range lots {
		all = append(all, lot.Markers...)
	}
	if s.Sides == Duplex || !s.fitsOnePage(all) {
		return 0
	}
	trial := *s
	trial.section = s.section.Blank()
	trial.key = nameKey{}
	free, err := trial.addLots(lots)
	if err != nil || free.page != 0 || len(trial.key.labels) > 0 {
		return 0
	}
	aroundTheArea := s.section.Body.H - s.area.H
	return gaugesOf(lots).leastBottom(free) - s.area.Y + aroundTheArea
}

// takeFootIfAllFit moves the sheet's area to the foot of the page before, if that is high enough.
func (s *Sheet) takeFootIfAllFit(lots []Lot) {
	foot := s.section.Foot()
	if foot.H == 0 {
		return
	}
	if needed := s.HeightAtFoot(lots...); needed > 0 && needed <= foot.H {
		lowered := foot.Y - s.section.Body.Y
		s.area.Y += lowered
		s.area.H -= lowered
		s.isAtFoot = true
	}
}

func (s *Sheet) startPage() error {
	if !s.isAtFoot {
		return s.section.AddPage()
	}
	line := s.section.LineOverFoot()
	if _, err := s.section.Start(0); err != nil {
		return err
	}
	const dash = 2 * draw.MM
	dashes := draw.Outline{}.Dashes(draw.XY(s.section.Body.X, line), draw.XY(s.section.Body.Right(), line), dash)
	s.section.Add(draw.Path{Outline: dashes, Style: cutStyle})
	return nil
}
