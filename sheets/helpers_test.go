package sheets_test

import (
	"cmp"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

var (
	set    = fonts.New(nil)
	papers = []string{"letter", "a4", "legal"}
)

// setup is what a test prints a force with.
type setup struct {
	Form, Paper    string
	NoTables, Mono bool
	Template       *templates.Template
}

func (s setup) job(t testkit.T, game rules.Game, battle ...*rules.Force) sheets.Job {
	t.Helper()
	job := sheets.Job{Setter: &typeset.Setter{Fonts: set, Paper: draw.Papers[cmp.Or(s.Paper, "letter")], Mono: s.Mono}, Template: s.Template, Tables: !s.NoTables}
	job.Reference, _ = game.Reference(battle)
	for _, force := range battle {
		for _, own := range force.Fleet.Tables {
			job.Own = append(job.Own, typeset.Table{Title: own.Title, Columns: own.Columns, Rows: own.Rows})
		}
	}
	if job.Template == nil {
		var err error
		job.Template, err = templates.BuiltIn(game, s.Form)
		testkit.Must(t, err)
	}
	return job
}

func (s setup) records(t testkit.T, force *rules.Force) ([]draw.Page, error) {
	return s.job(t, force.Game, force).Records(typeset.Head{Title: force.Fleet.Name, Subtitle: force.Fleet.Navy}, force.Records, force.Fleet.Notes)
}

func (s setup) printed(t testkit.T, force *rules.Force) []draw.Page {
	t.Helper()
	pages, err := s.records(t, force)
	testkit.Must(t, err)
	return pages
}

func (s setup) blank(t testkit.T, game rules.Game, pages int) ([]draw.Page, error) {
	job := s.job(t, game)
	return job.Blank(func(count int) []rules.Record {
		return game.Blank(count, func(track string) int { return job.Template.Tracks[track].Blank })
	}, pages)
}

func withRole(page draw.Page, role draw.Role) []testkit.Mark {
	return testkit.WithRole(set, page, role)
}
