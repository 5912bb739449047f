package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/diag"
)

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "check FLEET...",
		Short:   "Report a fleet's errors and ground-rule advice",
		Example: "  fleetsheet check fleet.yaml\n  fleetsheet check --strict red.yaml blue.yaml",
	}
	fleetArgs(command, 1, -1)
	strict := command.Flags().Bool("strict", false, "fail on advice too")
	font := command.Flags().String("font", "", "check names against the TrueType font in `FILE` too")

	command.RunE = a.does(func(paths []string) error {
		fonts, err := a.loadFonts(*font)
		if err != nil {
			return err
		}
		if err := fonts.CheckPDF(); err != nil {
			return err
		}
		battle, err := a.loadFleets(paths, fonts)
		if err != nil {
			return err
		}
		var report []byte
		advised := 0
		for _, fleet := range battle {
			advice := fleetsheet.BattleAdvice(fleet)
			a.advise(advice)
			verdict := "OK"
			if count := len(advice) + len(fleet.Advice); count > 0 {
				advised += count
				verdict = "no errors, " + diag.Count(count, "piece") + " of advice"
			}
			report = fmt.Appendf(report, "%s: %s (%s)\n", fleet.Fleet.File, verdict, fleet.Summary())
		}
		if err := a.print(report); err != nil || !*strict || advised == 0 {
			return err
		}
		return fmt.Errorf("--strict fails on %s of advice", diag.Count(advised, "piece"))
	})
	return command
}
