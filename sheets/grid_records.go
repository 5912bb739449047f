package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// panelsOf draws an entry as one or more panels, each of which fills a span of slots.
func (l *gridLayout) panelsOf(e entry) ([]panel, error) {
	if e.isShared() {
		return l.sharedPanels(e)
	}
	return l.memory.panelsOf(e[0], l.recordPanels)
}

// recordPanels draws a record in the smallest span that holds it, or in parts if no span does.
func (l *gridLayout) recordPanels(record rules.Record) ([]panel, error) {
	for _, span := range l.grid.spans {
		if group := l.form.drawRecord(record, l.grid.sizeOf(span), l.form.scales); group != nil {
			return []panel{{span: span, group: group, bookmark: record.Name}}, nil
		}
	}
	split, err := l.form.splitLongRecord(record, l.grid.sizeOf(l.grid.largestSpan()))
	if err != nil {
		return nil, err
	}
	return l.inParts(split)
}

// sharedPanels is recordPanels for an entry of several units.
func (l *gridLayout) sharedPanels(e entry) ([]panel, error) {
	largest := l.grid.largestSpan()
	for _, span := range l.grid.spans {
		// Rows of units that outgrow one slot need width before they need height.
		if span.rows > 1 && span.columns < largest.columns {
			continue
		}
		if whole, ok := l.sharedPanelIn(span, e); ok {
			return []panel{whole}, nil
		}
	}
	size := l.grid.sizeOf(largest)
	record, _ := l.form.smallestScale().sharedRecord(e, size.W, size.H/2)
	return l.inParts(record)
}

// sharedPanelIn draws an entry with a row for each unit, with the largest boxes at which it all fits a span.
func (l *gridLayout) sharedPanelIn(span span, e entry) (panel, bool) {
	size := l.grid.sizeOf(span)
	for _, s := range l.form.scales {
		record, inRows := s.sharedRecord(e, size.W, size.H)
		height := record.height()
		if inRows && height <= size.H {
			part, _ := record.take(size.H + draw.Slack)
			whole := record.draw(part, size.H)
			whole.span = span
			return whole, true
		}
		// Smaller boxes would not make up for so much.
		if height > 2*size.H {
			break
		}
	}
	return panel{}, false
}

// inParts cuts a record, which is as wide as the largest span, into panels of whole slots.
func (l *gridLayout) inParts(record *splitRecord) ([]panel, error) {
	largest := l.grid.largestSpan()
	var panels []panel
	for !record.done() {
		part, ok := record.take(l.grid.sizeOf(largest).H)
		if !ok {
			return nil, record.errRowTooTall()
		}
		needed := span{columns: largest.columns, rows: 1}
		for l.grid.sizeOf(needed).H+draw.Slack < part.height {
			needed.rows++
		}
		drawn := record.draw(part, l.grid.sizeOf(needed).H)
		drawn.span = needed
		panels = append(panels, drawn)
	}
	return panels, nil
}
