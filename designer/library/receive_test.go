package library_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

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

func TestABackupRestoresWhole(t *testing.T) {
	tab := designertest.New(t)
	files := []workspace.File{
		{Name: "font.ttf", Data: goregular.TTF, Updated: 1e12},
		{Name: "navy.yaml", Text: "\uFEFF" + strings.ReplaceAll(navy, "\n", "\r\n"), Updated: 2e12},
	}
	backup := designertest.Ask[workspace.File](tab, "backup", library.BackupRequest{Name: "all.zip", Files: files})
	first := tab.Drop(backup)
	again := tab.Drop(backup)
	if first != "font.ttf navy.yaml" || again != "" {
		t.Fatalf("added %q and then %q", first, again)
	}
	for _, want := range files {
		if got := tab.Library[want.Name]; !bytes.Equal(got.Bytes(), want.Bytes()) || got.Updated != want.Updated {
			t.Errorf("%s came back otherwise", want.Name)
		}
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
