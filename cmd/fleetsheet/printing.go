package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/pdf"
	"fleetsheet/internal/press"
	"fleetsheet/rules/games"
	"fleetsheet/templates"
)

// printFlags are what every printing command takes, and the form flags of those that print records.
type printFlags struct {
	*outputFlags
	paper, dpi *fieldFlag
	mono       func() *bool
	font       string

	game             *fieldFlag
	form, template   string
	tables, noTables func() *bool
}

func addPrintFlags(command *cobra.Command, formats ...string) *printFlags {
	unset := func() *bool { return nil }
	f := &printFlags{outputFlags: addOutputFlags(command, formats...), game: &fieldFlag{}, dpi: &fieldFlag{}, tables: unset, noTables: unset}
	f.paper = choiceFlag(command, "paper", "the paper size (default letter)", fleets.Papers)
	f.mono = switchFlag(command, "mono", "print in black and white")
	command.Flags().StringVar(&f.font, "font", "", "print with the TrueType font in `FILE`; the built-in fonts fill in what it lacks")
	if slices.Contains(formats, "png") {
		f.dpi = wholeFlag(command, "dpi", "the resolution of PNG files (default 300)", 30, 600)
	}
	return f
}

func (f *printFlags) addFormFlags(command *cobra.Command) {
	command.Flags().StringVar(&f.form, "form", "", "the built-in form by `NAME`: c, d, e or card (default e)")
	complete(command, "form", templates.Names(games.All[0]))
	command.Flags().StringVar(&f.template, "template", "", "print with your own form in `FILE`; see the template command")
	f.noTables = switchFlag(command, "no-tables", "leave the reference tables off the record sheets")
	f.tables = switchFlag(command, "tables", "print the tables even if the fleet file says not to")
	command.MarkFlagsMutuallyExclusive("form", "template")
	command.MarkFlagsMutuallyExclusive("tables", "no-tables")
}

// job is a printing command with its input read.
type job struct {
	*app
	*press.Press
	to       destination
	encoding press.Encoding
}

// newJob reads a printing command's fonts, fleets and template.
func (a *app) newJob(f *printFlags, paths []string, to destination) (*job, error) {
	date, err := sourceDate()
	if err != nil {
		return nil, err
	}
	set, err := a.loadFonts(f.font)
	if err != nil {
		return nil, err
	}
	encoding := press.Encoding{Format: to.format, Date: date, DPI: f.dpi.number, Progress: func(done, total int) { a.step("Drawing page %d of %d", done, total) }}
	if to.format == "pdf" {
		encoding.PDF = pdf.NewEncoder(set)
	}
	battle, err := a.loadFleets(paths, set)
	if err != nil {
		return nil, err
	}
	options := press.Options{Paper: f.paper.text, Mono: f.mono(), Form: f.form, Tables: f.tables()}
	if off := f.noTables(); off != nil {
		options.Tables = new(!*off)
	}
	gameName := f.game.text
	if f.template != "" {
		data, _, err := a.inputs.Read(f.template)
		if err != nil {
			return nil, err
		}
		if options.Template, err = press.LoadTemplate(f.template, data, set); err != nil {
			return nil, err
		}
		gameName = cmp.Or(gameName, options.Template.Game.Dialect().ID)
	}
	game, err := games.Named(gameName)
	if err != nil {
		return nil, err
	}
	p, err := press.New(game, battle, set, options)
	if err != nil {
		return nil, err
	}
	if f.game.text != "" && p.Game != game {
		return nil, usagef("--game %s disagrees with %s, which is for %s; leave out --game", f.game.text, paths[0], p.Game.Dialect().Title)
	}
	if _, err := templates.Resolve(p.Game, f.form); err != nil {
		return nil, usagef("--form: %w", err)
	}
	a.advise(p.Advice)
	a.step("Laying out the pages")
	return &job{a, p, to, encoding}, nil
}

// startJob is newJob for a command whose file is named after its fleets.
func (a *app) startJob(f *printFlags, paths []string, command string) (*job, error) {
	to, err := f.resolve(defaultStem(paths, command))
	if err != nil {
		return nil, err
	}
	return a.newJob(f, paths, to)
}

// finish takes the result of laying a document out, and writes it.
func (j *job) finish(document draw.Document, err error) error {
	if err != nil {
		return err
	}
	contents, err := j.Encode(document, j.encoding)
	if err != nil {
		return err
	}
	return j.deliver(j.to, contents, diag.Count(len(document.Pages), "page"))
}

// sourceDate is the only date that reaches a file.
func sourceDate() (time.Time, error) {
	typed := os.Getenv("SOURCE_DATE_EPOCH")
	if typed == "" {
		return time.Time{}, nil
	}
	seconds, err := strconv.ParseUint(typed, 10, 37)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH is %q; set it to a number of seconds since 1970, or unset it", typed)
	}
	return time.Unix(int64(seconds), 0).UTC(), nil
}
