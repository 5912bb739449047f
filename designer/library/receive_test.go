package library_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

const (
	navy   = designertest.Navy
	patrol = designertest.Patrol
)

func receive(tab *designertest.Tab, files ...workspace.File) library.Receipt {
	return designertest.Ask[library.Receipt](tab, "receive", library.ReceiveRequest{Files: files})
}

func TestNothingThatArrivesReplacesAFile(t *testing.T) {
	tab := designertest.New(t)
	both := []workspace.File{{Name: "patrol.yaml", Text: patrol}, {Name: "navy.yaml", Text: navy}}
	first := tab.Drop(both...)
	again := tab.Drop(both...)
	if first != "navy.yaml patrol.yaml" || again != "" {
		t.Fatalf("added %q and then %q", first, again)
	}

	both[1].Text = strings.Replace(navy, "crew: 4", "crew: 5", 1)
	if added := tab.Drop(both...); added != "navy-2.yaml patrol-2.yaml" {
		t.Fatalf("with another navy of that name, added %q", added)
	}
	testkit.Contains(t, tab.Library["patrol-2.yaml"].Text, "[navy-2.yaml] # shared")
	got := []string{tab.About("patrol.yaml").Summary, tab.About("patrol-2.yaml").Summary, tab.About("navy.yaml").Kind}
	if !slices.Equal(got, []string{"1 unit, 22 points", "1 unit, 25 points", "navy"}) {
		t.Errorf("got %q", got)
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	receipt := receive(designertest.New(t),
		workspace.File{Name: "a.ttf", Data: []byte("no")},
		workspace.File{Name: "b.zip", Data: []byte("no")},
		workspace.File{Name: "c.yaml", Data: []byte("\xff")},
	)
	if len(receipt.Add) != 0 || len(receipt.Refused) != 3 {
		t.Errorf("got %+v", receipt)
	}
}

// The zip only states its size, which is all that is looked at before it is refused.
func TestAZipThatWouldUnpackTooLargeIsRefused(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	header := &zip.FileHeader{Name: "a.yaml", Method: zip.Deflate, UncompressedSize64: limits.BackupBytes + 1}
	_, err := archive.CreateRaw(header)
	testkit.Must(t, err)
	testkit.Must(t, archive.Close())
	receipt := receive(designertest.New(t), workspace.File{Name: "large.zip", Data: data.Bytes()})
	testkit.Contains(t, receipt.Refused[0], "over the limit of 96 MiB")
}

func TestAFleetWithNoNamePrintsUnderItsOwnWhateverItsFileIsCalled(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "raid.yaml", Text: "name: Another\n"})
	nameless := workspace.File{Name: "raid.yaml", Text: navy + "ships: [{design: Pike}]\n"}
	first := tab.Drop(nameless)
	again := tab.Drop(nameless)
	if title := tab.About(first).Title; first != "raid-2.yaml" || again != "" || title != "raid" {
		t.Errorf("added %q and then %q, with the title %q", first, again, title)
	}
}

func TestATextThatCannotBeReadStillFollowsItsNavy(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "navy.yaml", Text: "name: Another\n"})
	halfTyped := workspace.File{Name: "raid.yaml", Text: "include: \"navy.yaml\n"}
	tab.Drop(halfTyped, workspace.File{Name: "navy.yaml", Text: navy})
	about := tab.About("raid.yaml")
	if text := tab.Library["raid.yaml"].Text; text != "include: \"navy-2.yaml\n" || about.IsWhole {
		t.Errorf("it reads %q", text)
	}
	if !slices.Equal(about.Uses, []string{"navy-2.yaml"}) {
		t.Errorf("it uses %q", about.Uses)
	}
}
