// Package games holds the built-in games that are written as folders, just as a player's own is.
package games

import (
	"embed"
	"io/fs"

	"fleetsheet/rules"
	"fleetsheet/rules/folder"
)

//go:embed megacarrier full-thrust
var files embed.FS

// The games. Each is read when it is first used.
var (
	MegaCarrier = builtIn("megacarrier", "MegaCarrier")
	FullThrust  = builtIn("full-thrust", "Full Thrust")
)

func builtIn(id, title string) rules.Game { return folder.BuiltIn(id, title, Folder(id)) }

// Folder returns one's files.
func Folder(id string) fs.FS {
	own, _ := fs.Sub(files, id) // an ID is a valid name
	return own
}
