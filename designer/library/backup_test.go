package library_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/battles"
	"fleetsheet/bundles"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/testkit"
)

func named(id, name, text string) library.WholeRecord {
	return library.WholeRecord{
		File:    workspace.File{Name: name, Text: text, Updated: 1e12 + 1},
		Details: library.Details{ID: id, HasName: true},
	}
}

// everyKindOfRecord has a fleet whose include has folders, and a text that could not be opened as a file.
func everyKindOfRecord() []library.WholeRecord {
	font := named("f", "font.ttf", "")
	font.File.Data = goregular.TTF
	fleet := named("p", "patrol.yaml", patrol)
	fleet.Details.Uses = []string{"n"}
	fleet.Details.Undo = []library.UndoStep{{At: 3, Was: json.RawMessage(`"\ud83d"`), Now: json.RawMessage(`""`)}}
	play := named("g", "Patrol", `{"version":1}`)
	play.Details = library.Details{ID: "g", Play: &library.PlayOrigin{Source: "p", Within: "navy.yaml"}}
	draft := named("draft-1", "patrol.yaml", "name: Unsaved\n")
	draft.Details = library.Details{ID: "draft-1", Served: "1", BaseText: new("")}
	deleted := named("d", "patrol.yaml", "include: navy.yaml\n")
	deleted.Details = library.Details{ID: "d", Deleted: true}
	shared := named("n", "navy.yaml", "\uFEFF"+strings.ReplaceAll(navy, "\n", "\r\n"))
	return []library.WholeRecord{font, shared, fleet, named("b", "game.yaml", "a: \"\x01"), play, draft, deleted}
}

func backUp(t *testing.T, records []library.WholeRecord) workspace.File {
	tab := designertest.New(t)
	for _, record := range records {
		if record.Details.HasName {
			tab.Library[record.File.Name] = record.File
		}
	}
	return designertest.Ask[workspace.File](tab, "backup", library.BackupRequest{Name: "all.zip", Records: records})
}

func TestABackupRestoresWhole(t *testing.T) {
	records := everyKindOfRecord()
	backup := backUp(t, records)
	tab := designertest.New(t)
	receipt := receive(tab, backup)
	tab.Store(receipt)
	if len(receipt.Restored) != len(records) || len(receipt.Refused) > 0 {
		t.Fatalf("%d records came back, and %q", len(receipt.Restored), receipt.Refused)
	}
	for i, got := range receipt.Restored {
		if got.Details.HasName {
			got.File = tab.Library[got.File.Name]
		}
		if !reflect.DeepEqual(library.WholeRecord(got), records[i]) {
			t.Errorf("got %.300v, want %.300v", got, records[i])
		}
	}
	if again := tab.Drop(backup); again != "" {
		t.Errorf("restoring it again added %s", again)
	}
}

func TestTheCommandCanUseABackup(t *testing.T) {
	unzipped, err := bundles.Open("all.zip", backUp(t, everyKindOfRecord()).Data)
	testkit.Must(t, err)
	battle, problems := battles.Reader{Files: unzipped}.Read("all.zip/patrol.yaml")
	testkit.Must(t, problems.Err())
	testkit.Contains(t, battle.Members[0].Summary(), "1 unit, 22 points")
}

func TestRestoredFilesKeepToEachOtherAmongNamesakes(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "navy.yaml", Text: "name: Another\n"})
	receipt := receive(tab, backUp(t, everyKindOfRecord()))
	tab.Store(receipt)
	testkit.Contains(t, tab.About("patrol.yaml").Summary, "1 unit, 22 points")
	fleet, play, deleted := receipt.Restored[2], receipt.Restored[4], receipt.Restored[6]
	testkit.Contains(t, deleted.File.Text, "navy-2.yaml")
	testkit.Contains(t, play.Details.Play.Within, "navy-2.yaml")
	if fleet.Details.Undo != nil {
		t.Error("a text that was changed keeps a history that does not lead to it")
	}
}

func TestAFileThatWasEditedInABackupComesBackAsEdited(t *testing.T) {
	entries, err := bundles.Unzip(backUp(t, everyKindOfRecord()).Data)
	testkit.Must(t, err)
	var folder []workspace.File
	for _, entry := range entries {
		if entry.Name == "patrol.yaml" {
			entry.Data = append(entry.Data, "player: Later\n"...)
		}
		folder = append(folder, workspace.File{Name: "unzipped/" + entry.Name, Data: entry.Data})
	}
	tab := designertest.New(t)
	tab.Drop(append(folder, workspace.File{Name: "unzipped/added.yaml", Text: navy})...)
	testkit.Contains(t, tab.Library["patrol.yaml"].Text, "player: Later")
	testkit.Contains(t, tab.Library["added.yaml"].Text, navy)
}

func TestABackupThatCouldNotBeRestoredIsNotMade(t *testing.T) {
	request := library.BackupRequest{Records: slices.Repeat([]library.WholeRecord{named("a", "a.png", "")}, 5000)}
	for i := range request.Records {
		request.Records[i].File.Name = fmt.Sprint(i, ".png")
	}
	_, err := designertest.Try[workspace.File](designertest.New(t), "backup", request)
	testkit.Contains(t, fmt.Sprint(err), "over the limit of 5,000 files")
}
