package limits_test

import (
	"encoding/base64"
	"testing"

	"fleetsheet/internal/limits"
)

func TestAFileIsLimitedByItsExtension(t *testing.T) {
	for path, want := range map[string]int64{
		"fonts/Noto.TTF":  limits.FontBytes,
		"ship.JPeG":       limits.PictureBytes,
		"flag.svg":        limits.PictureBytes,
		"game.zip":        limits.GameBytes,
		"roster.xlsx":     limits.SheetBytes,
		"fleet.yaml":      limits.FileBytes,
		"fleet.png.yaml":  limits.FileBytes,
		"ships.zip/fleet": limits.FileBytes,
	} {
		if got := limits.MostBytes(path); got != want {
			t.Errorf("%s may have %d bytes, want %d", path, got, want)
		}
	}
}

func TestARequestHoldsTheLargestUpload(t *testing.T) {
	largest := max(limits.SheetBytes, limits.BackupBytes, limits.FontBytes, limits.PictureBytes)
	if encoded := base64.StdEncoding.EncodedLen(largest); encoded >= limits.RequestBytes {
		t.Errorf("an upload takes %d bytes, and a request may have %d", encoded, limits.RequestBytes)
	}
}
