package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/roster"
	"fleetsheet/rules"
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
		set, err := a.loadFonts(*font)
		if err != nil {
			return err
		}
		if err := set.Usual()[0].Unembeddable; err != nil {
			return err
		}
		forces, err := a.loadFleets(paths, set)
		if err != nil {
			return err
		}
		var report []byte
		advised := 0
		for _, force := range forces {
			_, advice := force.Game.Reference([]*rules.Force{force})
			a.advise(advice)
			verdict := "OK"
			if count := len(advice) + len(force.Advice); count > 0 {
				advised += count
				verdict = "no errors, " + diag.Count(count, "piece") + " of advice"
			}
			report = fmt.Appendf(report, "%s: %s (%s)\n", force.Fleet.File, verdict, roster.Summary(force))
		}
		if err := a.print(report); err != nil || !*strict || advised == 0 {
			return err
		}
		return fmt.Errorf("--strict fails on %s of advice", diag.Count(advised, "piece"))
	})
	return command
}
