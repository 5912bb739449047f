// Package folder runs the games that are written as a folder of text files, which docs/games.md describes. It supplies
// only their arithmetic: package rules does what all games share.
//
// # From a folder to a Game
//
// [Open] finds the folder or zip, and [BuiltIn] is given one. A loader then reads game.yaml, declares every name that
// a formula may use, compiles each formula against those names, and looks for the mistakes that show without any fleet.
// The result is a [Game], which never changes afterwards.
//
// # From a fleet to its records
//
// Each name has a level, which is what its value can differ between: fleets, designs, states (a design with some damage
// and a unit's own keys), single units, or the parts of a design. A scope is one thing at one level, and the scopes of
// a fleet make a tree:
//
//	fleet ┬ design ┬ state ─ unit
//	      │        └ part
//	      └ list (a group, or all the fleet's units)
//
// A formula is worked out in a scope. When it reads a name, the scope at that name's level works the value out and
// keeps it. So a design's mass is added up once, however many units it has.
//
// # The files
//
// Loading:
//
//	game.go         the Game, and what it holds
//	open.go         finding a folder or a zip; opened.go keeps the games that were found
//	format.go       the keys of game.yaml
//	load.go         the loader, and the order of its steps; compile.go has its ways to compile a formula
//	keys.go         the keys that a game adds to a fleet file; fleetformat.go hands them to package fleets
//	types.go        the types of design
//	names.go        levels, and the names that formulas use
//	vetting.go      mistakes in formulas
//	labels.go       the words on a record; forms.go has the forms
//	pictures.go     the icons; diagrams.go has the pictures that hold boxes
//	identity.go     what two copies of a game must share
//
// Working a fleet out:
//
//	evaluate.go     one fleet, from its designs to its units
//	scope.go        the values of names; values.go converts them from a file and for a roster
//	design.go       what follows from a design; state.go and unit.go do the same for the levels below
//	refit.go        the parts that a design adds to a built-in one, and removes
//	damage.go       what a unit has lost, as formulas read it
//	records.go      a unit's record; blank.go has the empty ones
//	sharedrecord.go the record that craft share; crafttable.go lines up its rows
//	worked.go       trying a game against its own worked figures; sample.go makes up fleets for it
//
// Each of these loads one section of game.yaml and also works it out: army.go, checks.go, compare.go, cost.go,
// counters.go, craft.go, markers.go, play.go and show.go. Two sections have a file for each half: parts.go with
// fitted.go, and tracks.go with buildtracks.go.
package folder
