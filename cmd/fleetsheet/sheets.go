package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/internal/limits"
	"fleetsheet/packs"
)

// sheetPrinter is the sheets command.
type sheetPrinter struct {
	*app
	flags *printFlags
	blank bool
	pages *fieldFlag
}

func (a *app) sheetsCommand() *cobra.Command {
	c := &sheetPrinter{app: a}
	command := &cobra.Command{
		Use:   "sheets FLEET...",
		Short: "Print record sheets, filled or blank",
		Example: "  fleetsheet sheets fleet.yaml\n" +
			"  fleetsheet sheets fleet.yaml --form d --no-tables --paper a4 --mono\n" +
			"  fleetsheet sheets battle.yaml --unit Terrier\n" +
			"  fleetsheet sheets --blank --form c --pages 3",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 0, anyNumber)
	c.flags = addPrintFlags(command, packs.PageFormats()...)
	c.flags.addFormFlags(command)
	c.flags.selection = addSelectionFlags(command)
	command.Flags().BoolVar(&c.blank, "blank", false, "print empty forms to fill in by pencil")
	c.pages = wholeFlag(command, "pages", "how many blank pages (default 1)", 1, limits.BlankPages)
	gameFlag(command, &c.flags.game, "the game of blank forms")
	return command
}

func (c *sheetPrinter) run(paths []string) error {
	switch {
	case c.blank && len(paths) > 0:
		return usagef("--blank takes no fleet file")
	case c.blank:
		return c.printBlank()
	case len(paths) == 0:
		return usagef("name a fleet file, or ask for empty forms with --blank")
	case c.pages.text != "":
		return usagef("--pages goes with --blank")
	}
	job, err := c.startJob(c.flags, paths, "sheets")
	if err != nil {
		return err
	}
	return job.printParts(packs.PartSheets)
}

func (c *sheetPrinter) printBlank() error {
	job, err := c.startJob(c.flags, nil, "blank-sheets")
	if err != nil {
		return err
	}
	return job.finish(packs.LayOutBlank(max(1, c.pages.number), job.options))
}
