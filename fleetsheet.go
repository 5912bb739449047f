// Package fleetsheet prints record sheets, markers and rosters for tabletop starship games from YAML fleet
// files. It is the one way in: the command and the designer both call it.
//
// [Load] or [Check] a fleet, then [Print] it, list it with [Roster], set it against another with [Compare],
// or bring a design to a cost with [Fit]. The zero value of every option gives the usual result.
//
// Nothing here touches the disk or the network. Spreadsheets are in fleetsheet/roster/spreadsheet, so that
// only programs that use them link their library.
package fleetsheet

import (
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
	"fleetsheet/rules/rcr"
)

type (
	// Problem is an error, or advice that does not stop printing, at its place in a file.
	Problem = diag.Problem
	// Problems is a list of them. As an error it prints one to a line.
	Problems = diag.List
)

// Games returns the built-in games. To add one, append a [rules.Game] that is also a
// [fleetsheet/templates.GameWithForms], and pass the result in [LoadOptions].
func Games() rules.Games { return rules.Games{rcr.Game{}, games.MegaCarrier, games.FullThrust} }
