package downloads_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func download(t *testing.T, text, id string) workspace.BinaryFile {
	request := downloads.Request{Subject: workspace.Subject{Text: text}, Download: id}
	return designertest.Ask[workspace.BinaryFile](designertest.New(t), "download", request)
}

func TestAFileIsNamedForItsFleetUnlessItSuitsAny(t *testing.T) {
	text := gametest.ExampleText(t, "starter")
	for id, want := range map[string]string{
		"pack.pdf":            "first-patrol-pack.pdf",
		"markers.svg":         "first-patrol-markers.svg",
		"pack.svg":            "first-patrol-pack.zip",
		"tokens.png":          "first-patrol-tokens.zip",
		"roster.txt":          "first-patrol-roster.txt",
		"map.pdf":             "map.pdf",
		"general-markers.svg": "general-markers.svg",
	} {
		if got := download(t, text, id).Name; got != want {
			t.Errorf("%s is named %s, not %s", id, got, want)
		}
	}
}

func TestADownloadThatIsNotListedIsRefused(t *testing.T) {
	for _, id := range []string{"", "pack", "pack.xlsx", "tokens.pdf", "packs.pdf", "workbook.pdf"} {
		request := downloads.Request{Subject: workspace.Subject{Text: gametest.ExampleText(t, "starter")}, Download: id}
		_, err := designertest.Try[workspace.BinaryFile](designertest.New(t), "download", request)
		testkit.Contains(t, fmt.Sprint(err), "there is no download")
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

func TestARefusalUsesTheWordsOfTheForms(t *testing.T) {
	text := strings.Replace(designertest.Commented, "to_hit: 4", "to_hit: 99", 1)
	request := downloads.Request{Subject: workspace.Subject{Name: "f.yaml", Text: text}, Download: "pack.pdf"}
	_, err := designertest.Try[workspace.BinaryFile](designertest.New(t), "download", request)
	testkit.Contains(t, fmt.Sprint(err), "mend this error first: A, Beam 1, To-hit: 99")
}
