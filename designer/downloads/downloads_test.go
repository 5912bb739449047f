package downloads_test

import (
	"archive/zip"
	"bytes"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
)

func download(t *testing.T, text, id string) workspace.BinaryFile {
	request := downloads.Request{Subject: workspace.Subject{Text: text}, Download: id}
	return designertest.Ask[workspace.BinaryFile](designertest.New(t), "download", request)
}

func TestEveryDownloadIsWhatPacksWrites(t *testing.T) {
	for name, stem := range map[string]string{"starter": "first-patrol-", "megacarrier": "ceres-expedition-"} {
		text := gametest.ExampleText(t, name)
		battle, _ := battles.Reader{}.ReadText("f.yaml", []byte(text))
		pages := func(format string, parts ...packs.Part) []byte {
			document, err := packs.LayOut(battle, packs.Options{Parts: parts})
			testkit.Must(t, err)
			files, err := document.Encode(packs.EncodeOptions{Format: format})
			testkit.Must(t, err)
			return files[0]
		}
		list := func(format string) []byte {
			data, err := packs.Roster(battle, packs.RosterOptions{Format: format})
			testkit.Must(t, err)
			return data
		}
		want := map[string][]byte{
			"pack.pdf":    pages("pdf"),
			"sheets.pdf":  pages("pdf", packs.PartSheets),
			"roster.pdf":  pages("pdf", packs.PartRoster),
			"markers.pdf": pages("pdf", packs.PartMarkers),
			"markers.svg": pages("svg", packs.PartMarkers),
			"roster.txt":  list("text"),
			"roster.md":   list("md"),
			"roster.json": list("json"),
		}
		for _, offered := range downloads.All() {
			if offered.IsSpreadsheet || offered.ForBattles {
				continue
			}
			if want[offered.ID] == nil {
				t.Fatalf("this test has no entry in want for the download %s", offered.ID)
			}
			got := download(t, text, offered.ID)
			if got.Name != stem+offered.ID || !bytes.Equal(got.Data, want[offered.ID]) {
				t.Errorf("%s of %s is %s, starting %.20q", offered.ID, name, got.Name, got.Data)
			}
		}
	}
}

func TestShipCountersAreStoredAndManyPagesComeInAZip(t *testing.T) {
	tab := designertest.Open(t, designertest.StarterWith(t, 600))
	countPages := func() int {
		data := download(t, tab.Text, "markers.svg").Data
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		testkit.Must(t, err)
		return len(archive.File)
	}
	without := countPages()
	testkit.Contains(t, tab.Do(numbering.WholeFile, designertest.Set("print.counters", "true")), "counters: true")
	if with := countPages(); with <= without || with <= 10 {
		t.Errorf("%d pages with counters, and %d without", with, without)
	}
}
