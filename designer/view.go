package designer

import (
	"cmp"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/languages"
	"fleetsheet/packs"
	"fleetsheet/templates"
)

// show is what the page has in view.
type show struct {
	Design  int    `json:"design"` // the number of the one that is chosen
	Designs window `json:"designs"`
	Units   window `json:"units"`
	Open    []int  `json:"open"`   // the units and tables whose details are shown
	Reveal  int    `json:"reveal"` // a unit or design to bring into view

	Part  packs.Part `json:"part"`
	Pages []int      `json:"pages"` // by index
	Have  []string   `json:"have"`  // the keys of drawings, and of their pieces, that need not be sent again

	Side  int     `json:"side"`  // in play
	One   bool    `json:"one"`   // record at a time
	Width float64 `json:"width"` // of a record, in millimetres
}

// view is all that the page shows of a file.
type view struct {
	Text       string     `json:"text"`
	Identities identities `json:"identities"`
	Refused    string     `json:"refused"` // why the edit was not made
	Said       string     `json:"said"`    // what followed from it
	Added      int        `json:"added"`   // the number of what it added
	Others     []file     `json:"others"`  // the other files that it changed

	IsTemplate bool         `json:"isTemplate"` // or a language
	Title      string       `json:"title"`
	Problems   []problem    `json:"problems"`
	Model      *model       `json:"model"`  // nil for a template, or a text that cannot be read at all
	Battle     *battleModel `json:"battle"` // in place of Model
	Play       *board       `json:"play"`
	Within     string       `json:"within"`     // the name of the battle that the fleet is shown in
	BattleName string       `json:"battleName"` // in play, unless a fleet plays by itself
	Preview    *preview     `json:"preview"`    // nil while there are errors
}

// view makes the edit, if there is one, and describes the result.
func (c *call) view() (any, error) {
	v := view{Text: c.Text, Identities: c.Identities}
	if c.IsPlay {
		return c.viewPlay(v)
	}
	now := c.versionOf(c.Text, c.Identities, false)
	if now.problems.Err() != nil && templates.IsTemplate(c.path, []byte(c.Text)) {
		return c.viewOwn(v, c.withTemplate), nil
	} else if now.problems.Err() != nil && languages.IsLanguage(c.path, []byte(c.Text)) {
		return c.viewOwn(v, c.withLanguage), nil
	}
	if c.Edit != nil {
		after, said, err := c.apply(now, *c.Edit)
		if err != nil {
			v.Refused = err.Error()
		} else if after.Last > now.Last && slices.Contains(adding, c.Edit.Op) {
			v.Added = now.Last + 1
		}
		if err == nil {
			v.Others = c.alsoChanged
		}
		now, v.Text, v.Said, c.last = after, after.text, said, after.reading
	}
	problems := now.problems
	if problems.Err() == nil {
		var err error
		if v.Preview, err = c.preview(now); err != nil {
			problems = append(slices.Clip(problems), locate(err, diag.Pos{File: c.path})...)
		}
		problems = append(slices.Clip(problems), now.shown.Advice()...)
	}
	sorted := sortProblems(now, problems)
	switch v.Problems, v.Title = sorted.listed, now.title(); {
	case now.battle != nil:
		v.Identities, v.Battle = now.identities, battleModelOf(now, sorted)
	case now.fleet != nil:
		if v.Identities, v.Model = now.identities, modelOf(now, c.Show, cmp.Or(v.Added, c.Show.Reveal), sorted); now.shown.File != nil {
			v.Within = now.shown.File.Name
		}
	}
	return v, nil
}

var adding = []string{"add", "addDesign", "addUnit", "addRow", "addColumn", "copy"}
