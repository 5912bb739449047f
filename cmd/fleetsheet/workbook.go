package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/roster/spreadsheet"
)

func (a *app) workbookCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "workbook [FLEET]",
		Short: "Write a spreadsheet to design ships in, with live costs",
		Long:  "Write an XLSX workbook with cells to fill in and formulas that work out the costs. Every command takes it as its fleet.",
		Example: "  fleetsheet workbook -o navy.xlsx\n" +
			"  fleetsheet workbook fleet.yaml -o navy.xlsx\n" +
			"  fleetsheet pack navy.xlsx",
	}
	fleetArgs(command, 0, 1)
	output := command.Flags().StringP("output", "o", "", "write to `FILE`, which ends in .xlsx; - is standard output")
	gameName, force := gameFlag(command, "the game of an empty workbook"), forceFlag(command)
	command.RunE = a.does(func(paths []string) error {
		path := cmp.Or(*output, defaultStem(paths, "workbook")+".xlsx")
		if path != standardOutput && !strings.EqualFold(filepath.Ext(path), ".xlsx") {
			return usagef("this writes a workbook; end its name in .xlsx")
		} else if len(paths) > 0 && *gameName != "" {
			return usagef("--game is for an empty workbook; leave it out, or the fleet")
		}
		data, err := a.designWorkbook(paths, *gameName, path)
		if err != nil {
			return err
		}
		return a.create(path, data, *force, "fill it in, then run: fleetsheet pack "+path)
	})
	return command
}

func (a *app) designWorkbook(paths []string, gameName, output string) ([]byte, error) {
	if len(paths) == 0 {
		game, err := a.game(gameName)
		if err != nil {
			return nil, err
		}
		return spreadsheet.BlankDesignWorkbook(game, pathFrom(output, gameName))
	}
	battle, err := a.loadFleets(paths, nil)
	if err != nil {
		return nil, err
	} else if battle[0].Battle() != nil {
		return nil, usagef("a workbook holds one fleet; name one of the battle's, such as %s", battle[0].Fleet.File)
	}
	return spreadsheet.DesignWorkbook(battle[0].Force, func(path string) string { return pathFrom(output, path) })
}
