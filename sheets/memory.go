package sheets

import (
	"encoding/json"
	"fmt"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// Memory keeps records as they were drawn, so that after an edit only those that changed are drawn again.
// The zero value is ready, and serves one call at a time.
type Memory struct {
	form   *form
	area   draw.Rect
	bodies map[string]*rules.Body // by their contents
	panels map[drawnRecord][]panel

	seen map[*rules.Body]*rules.Body // this call's bodies, and the kept ones that they equal
}

type drawnRecord struct {
	name, code, lines string
	body              *rules.Body
}

// formFor returns the kept form if it draws alike and holds little that has gone out of use. A nil Memory keeps nothing.
func (m *Memory) formFor(setter *typeset.Setter, template *templates.Template, look livery, area draw.Rect, records int) *form {
	const spare = 200
	if m == nil {
		return newForm(setter, template, look)
	}
	if f := m.form; f == nil || *f.Setter != *setter || f.Template != template || f.livery != look || m.area != area || len(m.panels) > 2*records+spare {
		*m = Memory{form: newForm(setter, template, look), area: area, bodies: map[string]*rules.Body{}, panels: map[drawnRecord][]panel{}}
	}
	m.seen = map[*rules.Body]*rules.Body{}
	return m.form
}

func (m *Memory) panelsFor(f *form, record rules.Record, layOut func(rules.Record) ([]panel, error)) ([]panel, error) {
	if m == nil {
		return layOut(record)
	}
	if m.seen[record.Body] == nil {
		contents, err := json.Marshal(record.Body)
		if contents = fmt.Appendf(contents, "%p", record.Body.Picture); err != nil {
			return nil, err
		} else if m.bodies[string(contents)] == nil {
			m.bodies[string(contents)] = record.Body
		}
		m.seen[record.Body] = m.bodies[string(contents)]
	}
	record.Body = m.seen[record.Body]
	var lines strings.Builder
	for _, line := range record.Lines {
		lines.WriteString(f.Say(line.Label) + "\x00" + line.Text + line.Words.String() + "\x00")
	}
	key := drawnRecord{record.Name, record.Code, lines.String(), record.Body}
	if m.panels[key] != nil {
		return m.panels[key], nil
	}
	panels, err := layOut(record)
	m.panels[key] = panels
	return panels, err
}
