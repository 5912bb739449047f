package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/roster/spreadsheet"
)

// workbookWriter is the workbook command.
type workbookWriter struct {
	*app
	output, game string
	force        bool
}

func (a *app) workbookCommand() *cobra.Command {
	c := &workbookWriter{app: a}
	command := &cobra.Command{
		Use:   "workbook [FLEET]",
		Short: "Write a spreadsheet to design ships in, with live costs",
		Long: "Write an XLSX workbook with cells to fill in and formulas that work out the costs. " +
			"Every command takes it as its fleet.",
		Example: "  fleetsheet workbook -o navy.xlsx\n" +
			"  fleetsheet workbook fleet.yaml -o navy.xlsx\n" +
			"  fleetsheet pack navy.xlsx",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 0, 1)
	command.Flags().StringVarP(&c.output, "output", "o", "", "write to `FILE`, which ends in .xlsx; - is standard output")
	gameFlag(command, &c.game, "the game of an empty workbook")
	forceFlag(command, &c.force)
	return command
}

func (c *workbookWriter) run(paths []string) (err error) {
	path := cmp.Or(c.output, defaultStem(paths, "workbook")+".xlsx")
	if !suitsWorkbook(path) {
		return usagef("this writes a workbook; end its name in .xlsx")
	}
	var data []byte
	switch {
	case len(paths) == 0:
		data, err = c.emptyWorkbook(path)
	case c.game == "":
		data, err = c.filledWorkbook(paths, path)
	default:
		err = usagef("--game is for an empty workbook; leave it out, or the fleet")
	}
	if err != nil {
		return err
	}
	return c.create(path, data, c.force, "fill it in, then run: fleetsheet pack "+path)
}

func suitsWorkbook(path string) bool {
	return path == standardOutput || strings.EqualFold(endingOf(path), "xlsx")
}

func (c *workbookWriter) emptyWorkbook(output string) ([]byte, error) {
	game, err := c.readGame(c.game)
	if err != nil {
		return nil, err
	}
	return spreadsheet.BlankDesignWorkbook(game, pathFrom(output, c.game))
}

func (c *workbookWriter) filledWorkbook(paths []string, output string) ([]byte, error) {
	battle, err := c.readAndAdvise(paths, nil)
	if err != nil {
		return nil, err
	}
	first := battle.Members[0]
	if battle.File != nil {
		return nil, usagef("a workbook holds one fleet; name one of the battle's, such as %s", first.Fleet.File)
	}
	var refusal error
	data, err := spreadsheet.DesignWorkbook(first.Force, func(path string) string {
		refusal = cmp.Or(refusal, refuseBundle(path, "a workbook cannot name the files of"))
		return pathFrom(output, path)
	})
	return data, cmp.Or(refusal, err)
}
