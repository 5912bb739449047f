package games_test

import (
	"io/fs"
	"testing"

	"fleetsheet/games"
	"fleetsheet/internal/art"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/folder"
)

func TestTheBuiltInFoldersPassTheirOwnChecks(t *testing.T) {
	for _, game := range []rules.Game{games.MegaCarrier, games.FullThrust} {
		figures, problems := game.(*folder.Game).Check()
		if figures == 0 || len(problems) > 0 {
			t.Errorf("%s has %d worked figures: %v", game.Format().Title, figures, problems)
		}
	}
}

// Loading a built-in game does not decode its pictures, so only this test would notice a fault in one.
func TestTheBuiltInPicturesCanBeRead(t *testing.T) {
	files := games.Folder("full-thrust")
	icons, err := fs.Glob(files, "icons/*")
	testkit.Must(t, err)
	if len(icons) == 0 {
		t.Fatal("no icons were found")
	}
	for _, name := range icons {
		data, err := fs.ReadFile(files, name)
		testkit.Must(t, err)
		_, err = art.Read(data)
		testkit.Must(t, err)
	}
}
