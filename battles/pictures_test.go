package battles_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

// pictureOf returns the picture of a unit's design.
func pictureOf(t *testing.T, battle *battles.Battle, unit string) *draw.Art {
	t.Helper()
	return battle.Members[0].Pictures.OfDesigns[battletest.Unit(t, battle, unit).Ship.Design.Values]
}

func TestAPictureIsFoundAsAnIncludeIs(t *testing.T) {
	const fleet = "game: megacarrier\ninclude: [art/navy.yaml]\nships: [{design: Used}]\n"
	files := testkit.Files{
		"art/a.png":    battletest.PNG(t, 6, 4),
		"art/text.png": "not a picture",
		"art/navy.yaml": "game: megacarrier\n" +
			"designs: {Used: {type: escort, picture: a.png}, Unused: {type: escort, picture: gone.png}}",
	}
	if pictureOf(t, battletest.FleetWith(t, fleet, files), "Used") == nil {
		t.Error("the included design has no picture")
	}
	for key, want := range map[string]string{
		"emblem: a.png":         "f.yaml:4:9: emblem: ",
		"emblem: art/navy.yaml": "ends in .png, .jpg or .svg",
		"emblem: art/text.png":  "cannot use art/text.png: it is not a PNG, JPEG or SVG",
		// A design of the fleet's own is checked even if no unit has it.
		"designs: {Own: {type: escort, picture: gone.png}}": "picture: cannot read gone.png",
	} {
		_, problems := battletest.Try(fleet+key, files)
		checkError(t, problems.Err(), want)
	}
}

func TestFilesWithTheSameBytesAreOnePicture(t *testing.T) {
	battle := battletest.Illustrated(t, battletest.Art(t))
	cruiser := pictureOf(t, battle, "Early Start")
	if cruiser == nil || cruiser != pictureOf(t, battle, "Whippet 1") || cruiser == pictureOf(t, battle, "Spare Room") {
		t.Error("the pictures are not shared as their bytes are")
	}
	if emblem := battle.Members[0].Pictures.Emblem; emblem == nil || emblem != pictureOf(t, battle, "Red") {
		t.Error("one file is two pictures")
	}
}

func TestPicturesAreKeptWhenTheRulesAreAppliedAgain(t *testing.T) {
	battle := battletest.Illustrated(t, battletest.Art(t))
	twice := battles.Join(battle, battle)
	for how, again := range map[string]*battles.Battle{
		"selected":   battletest.Select(t, battle, battles.Selection{Units: []string{"Spare Room"}, Sort: "name"}),
		"relettered": twice.Only(twice.Members[1]),
		"in play":    begin(t, battle).Printable(0),
	} {
		hasEmblem := again.Members[0].Pictures.Emblem == battle.Members[0].Pictures.Emblem
		if !hasEmblem || pictureOf(t, again, "Spare Room") != pictureOf(t, battle, "Spare Room") {
			t.Errorf("a fleet that is %s loses a picture", how)
		}
	}
}

func TestPicturesAreCountedBeforeAnyIsDecoded(t *testing.T) {
	text := "game: megacarrier\ndesigns:"
	files := testkit.Files{}
	for n := range limits.Pictures + 1 {
		text += fmt.Sprintf("\n  D%d: {type: escort, picture: %[1]d.png}", n)
		files[fmt.Sprint(n, ".png")] = "damaged"
	}
	_, problems := battletest.Try(text, files)
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "limit of 200 pictures") {
		t.Errorf("%.300v", problems)
	}
}
