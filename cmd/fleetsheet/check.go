package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/diag"
)

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "check FLEET...",
		Short:   "Report a fleet's or a battle's errors and ground-rule advice",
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
		advised := len(a.problems.Advice())
		verdict := func(path string, count int, about string) {
			words := "OK"
			if count > 0 {
				words = "no errors, " + diag.Count(count, "piece") + " of advice"
			}
			report = fmt.Appendf(report, "%s: %s (%s)\n", path, words, about)
		}
		whole := battle[0].Battle()
		for i, fleet := range battle {
			var advice diag.List
			if whole == nil || i == 0 { // a battle file's fleets are one battle, and any others each their own
				advice = fleetsheet.BattleAdvice(fleet)
			}
			a.advise(advice)
			if advised += len(advice); whole != nil {
				advice = nil
			}
			verdict(fleet.Fleet.File, len(advice)+len(fleet.Advice), fleet.Summary())
		}
		if whole != nil {
			verdict(whole.File, advised, strings.Join(whole.Summaries(), "; "))
		}
		if err := a.print(report); err != nil || !*strict || advised == 0 {
			return err
		}
		return fmt.Errorf("--strict fails on %s of advice", diag.Count(advised, "piece"))
	})
	return command
}
