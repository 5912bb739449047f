package sheets

import (
	"reflect"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// Memory keeps records as they were drawn, so that after an edit only those that changed are drawn again. That saves
// most of the layout of a large fleet.
//
// The zero value is ready, and serves one call at a time. A Memory holds on to the records that it is given, which
// must not be changed afterwards.
type Memory struct {
	// madeFor is what everything here was drawn with. It is all dropped if that changes.
	madeFor memoryScope
	form    *form
	records map[recordKey]keptRecord

	// bodies holds one of each different body that has been met. A fleet that is read again has new bodies, but
	// the form knows its drawings by the old ones, so a new body is exchanged for the kept one that it is like.
	bodies map[digest][]*rules.Body
	// exchanged holds the exchanges of the present call, so that the units of a design need only one search.
	exchanged map[*rules.Body]*rules.Body
}

// memoryScope is all that a record's panels depend on, apart from the record.
type memoryScope struct {
	setter   typeset.Setter
	template *templates.Template
	livery   livery
	area     draw.Rect
}

// recordKey finds the kept record that a new one may be the same as.
type recordKey struct {
	name string
	code string
	body *rules.Body
}

// keptRecord is a record, and what came of drawing it.
type keptRecord struct {
	record rules.Record
	panels []panel
	err    error
}

// formFor returns the form with which to draw so many records in an area of the page. That is the one in the job's
// Memory, if it draws alike and holds little that has gone out of use.
func (j Job) formFor(head typeset.Head, area draw.Rect, records int) *form {
	m := j.Memory
	if m == nil {
		return newForm(j.Setter, j.Template, liveryOf(head))
	}
	const spare = 200
	scope := memoryScope{setter: *j.Setter, template: j.Template, livery: liveryOf(head), area: area}
	if m.madeFor != scope || len(m.records) > 2*records+spare {
		// The form has a copy of the setter, since it outlives the caller's.
		setter := *j.Setter
		*m = Memory{
			madeFor: scope,
			form:    newForm(&setter, j.Template, scope.livery),
			records: map[recordKey]keptRecord{},
			bodies:  map[digest][]*rules.Body{},
		}
	}
	m.exchanged = map[*rules.Body]*rules.Body{}
	return m.form
}

// panelsOf returns a record's panels, which layOut draws unless they are kept. A nil Memory keeps nothing.
func (m *Memory) panelsOf(record rules.Record, layOut func(rules.Record) ([]panel, error)) ([]panel, error) {
	if m == nil {
		return layOut(record)
	}
	record.Body = m.keptBody(record.Body)
	// A panel is given its owner when it is placed, so a unit that moves in the fleet's list keeps its panels.
	record.Unit = 0

	// The whole record is compared, so that no field of it can be overlooked.
	key := recordKey{name: record.Name, code: record.Code, body: record.Body}
	if kept, ok := m.records[key]; ok && reflect.DeepEqual(kept.record, record) {
		return kept.panels, kept.err
	}
	panels, err := layOut(record)
	m.records[key] = keptRecord{record: record, panels: panels, err: err}
	return panels, err
}

// keptBody returns the first body that was met of all that are like this one.
func (m *Memory) keptBody(body *rules.Body) *rules.Body {
	if kept, ok := m.exchanged[body]; ok {
		return kept
	}
	key := digestOfBody(body)
	for _, kept := range m.bodies[key] {
		if sameBody(kept, body) {
			m.exchanged[body] = kept
			return kept
		}
	}
	m.bodies[key] = append(m.bodies[key], body)
	m.exchanged[body] = body
	return body
}
