package designer

import (
	"encoding/json"
	"slices"
	"strconv"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// desk does as the page does: it holds a text, its numbers and a library, and sends them with each call.
type desk struct {
	t     testkit.T
	core  *Designer
	files map[string]file
	show  show
	view
}

func newDesk(t testkit.T, text string) *desk {
	d := &desk{t: t, core: &Designer{Games: gametest.Games}, files: map[string]file{}, show: show{Pages: []int{0}}}
	d.retype(text)
	return d
}

func example(t testkit.T, name string) *desk { return newDesk(t, gametest.ExampleText(t, name)) }

func try[T any](d *desk, method string, r request) (reply T, err error) {
	d.t.Helper()
	r.Library = map[string]string{}
	for name, f := range d.files {
		r.Library[name] = name + strconv.Itoa(digest(string(f.bytes())))
	}
	for {
		body, err := json.Marshal(r)
		testkit.Must(d.t, err)
		data, err := d.core.Call(method, body)
		if err != nil {
			return reply, err
		}
		var asked struct{ Need []string }
		if json.Unmarshal(data, &asked) != nil || asked.Need == nil {
			return reply, json.Unmarshal(data, &reply)
		}
		for _, name := range asked.Need {
			r.Needed = append(r.Needed, d.files[name])
		}
	}
}

func ask[T any](d *desk, method string, r request) T {
	d.t.Helper()
	reply, err := try[T](d, method, r)
	testkit.Must(d.t, err)
	return reply
}

func (d *desk) request() request {
	return request{Name: "f.yaml", Text: d.Text, Identities: d.Identities, Show: d.show}
}

// retype changes the text other than by an edit.
func (d *desk) retype(text string) {
	d.t.Helper()
	d.Text = text
	d.view = ask[view](d, "view", d.request())
}

// attempt makes an edit, and returns why it was refused.
func (d *desk) attempt(e edit) string {
	d.t.Helper()
	r := d.request()
	r.Edit = &e
	d.view = ask[view](d, "view", r)
	return d.Refused
}

// do makes edits in turn, and returns the text.
func (d *desk) do(edits ...edit) string {
	d.t.Helper()
	for _, e := range edits {
		if refused := d.attempt(e); refused != "" {
			d.t.Fatalf("%+v was refused: %s", e, refused)
		}
	}
	return d.Text
}

func (d *desk) row(name string) unitRow {
	d.t.Helper()
	i := slices.Index(d.unitNames(), name)
	if i < 0 {
		d.t.Fatalf("there is no unit %s in %v", name, d.unitNames())
	}
	return d.Model.Units.Rows[i]
}

func (d *desk) unit(name string) int { return d.row(name).ID }

// design chooses a design, and returns its number.
func (d *desk) design(name string) int {
	d.t.Helper()
	for _, row := range d.Model.Designs.Rows {
		if row.Name == name {
			d.show.Design = row.ID
			d.retype(d.Text)
			return row.ID
		}
	}
	d.t.Fatalf("there is no design %s", name)
	return 0
}

func (d *desk) unitNames() []string {
	var names []string
	for _, row := range d.Model.Units.Rows {
		names = append(names, row.Name)
	}
	return names
}

func labelled(controls []control, label string) control {
	return append(controls, control{Label: label})[slices.IndexFunc(append(controls, control{Label: label}), func(c control) bool { return c.Label == label })]
}

func keys(path ...string) []string { return path }
