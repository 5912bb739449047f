// Package games lists the built-in games. It holds those that are written as folders, just as a player's own is.
package games

import (
	"embed"
	"io/fs"

	"fleetsheet/games/rcr"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/rules/folder"
)

//go:embed megacarrier full-thrust examples
var files embed.FS

// FullThrustID lets a caller tell that game's fleets from others without having it read.
const FullThrustID = "full-thrust"

// The games. Each is read when it is first used.
var (
	MegaCarrier = builtIn("megacarrier", "MegaCarrier")
	FullThrust  = builtIn(FullThrustID, "Full Thrust")
)

// All returns the built-in games. The first is the default.
func All() catalog.Games { return catalog.Games{rcr.Game{}, MegaCarrier, FullThrust} }

func builtIn(id, title string) rules.Game { return folder.BuiltIn(id, title, Folder(id)) }

// Folder returns the files of one of the games that are folders.
func Folder(id string) fs.FS {
	// Sub fails only for a name that is not valid.
	own, _ := fs.Sub(files, id)
	return own
}
