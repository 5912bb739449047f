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
	fontSet = fonts.New(nil)
	papers  = []string{"letter", "a4", "legal"}
)

// setup is what a test prints a force with. The zero value is the game's usual form, with tables, on letter paper.
type setup struct {
	form string
	// template takes the place of form.
	template *templates.Template
	paper    string
	noTables bool
	mono     bool
	memory   *sheets.Memory
}

func (s setup) job(t testkit.T, game rules.Game, battle ...*rules.Force) sheets.Job {
	t.Helper()
	job := sheets.Job{
		Setter:   &typeset.Setter{Fonts: fontSet, Paper: draw.Papers[cmp.Or(s.paper, "letter")], Mono: s.mono},
		Template: s.template,
		Tables:   !s.noTables,
		Memory:   s.memory,
	}
	job.Reference, _ = game.Reference(battle)
	for _, force := range battle {
		for _, own := range force.Fleet.Tables {
			job.Own = append(job.Own, typeset.Table{Title: own.Title, Columns: own.Columns, Rows: own.Rows})
		}
	}
	if job.Template == nil {
		builtIn, err := templates.BuiltIn(game, s.form)
		testkit.Must(t, err)
		job.Template = builtIn
	}
	return job
}

// records lays out a force's record sheets.
func (s setup) records(t testkit.T, force *rules.Force) ([]draw.Page, error) {
	head := typeset.Head{Title: force.Fleet.Name, Subtitle: force.Fleet.Navy}
	return s.job(t, force.Game, force).Records(head, force.Records(), force.Fleet.Notes)
}

// printed is records for a force that must not be refused.
func (s setup) printed(t testkit.T, force *rules.Force) []draw.Page {
	t.Helper()
	pages, err := s.records(t, force)
	testkit.Must(t, err)
	return pages
}

// blank lays out so many pages of a game's blank forms.
func (s setup) blank(t testkit.T, game rules.Game, pages int) ([]draw.Page, error) {
	job := s.job(t, game)
	boxesOn := func(track string) int { return job.Template.Tracks[track].Blank }
	return job.Blank(func(count int) []rules.Record { return game.Blank(count, boxesOn) }, pages)
}

func withRole(page draw.Page, role draw.Role) []testkit.Mark {
	return testkit.WithRole(fontSet, page, role)
}
