package folder_test

import (
	"archive/zip"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/folder"
)

func zipOf(t *testing.T, files map[string]string) string {
	t.Helper()
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for name, text := range files {
		file, err := archive.Create(name)
		testkit.Must(t, err)
		_, err = file.Write([]byte(text))
		testkit.Must(t, err)
	}
	testkit.Must(t, archive.Close())
	return packed.String()
}

func mustOpenAt(t *testing.T, files fleets.Files, path string) *folder.Game {
	t.Helper()
	game, problems := folder.Open(files, path)
	testkit.Must(t, problems.Err())
	return game
}

func wantRefusal(t *testing.T, files fleets.Files, path, want string) {
	t.Helper()
	game, problems := folder.Open(files, path)
	if game != nil {
		t.Fatalf("%s opened, want %q", path, want)
	}
	testkit.Contains(t, filepath.ToSlash(problems.Error()), want)
}

func TestOpenFindsAFolderItsFileOrAZip(t *testing.T) {
	game := plainGame + "types: {skiff: {icon: square.svg}}"
	files := gameFolder(game)
	files["z.zip"] = zipOf(t, map[string]string{
		"top/game.yaml": game, "top/square.svg": squarePicture, "top/old/game.yaml": "title: Old",
	})
	for path, want := range map[string]string{"g": "g", "g/game.yaml": "g", "z": "z.zip", "z.zip": "z.zip"} {
		format := mustOpenAt(t, files, path).Format()
		wantEqual(t, format.Folder, want)
		wantEqual(t, string(format.Files["square.svg"]), squarePicture)
	}
}

func TestOpenSaysWhatIsWrongWithAPath(t *testing.T) {
	files := testkit.Files{
		"torn.zip":  "PK",
		"empty.zip": zipOf(t, map[string]string{"fleet.yaml": ""}),
		"bare.zip":  zipOf(t, map[string]string{"game.yaml": plainGame + "forms: [wide]"}),
	}
	wantRefusal(t, nil, "g", "this fleet was given no other files")
	wantRefusal(t, files, "gone", "cannot read gone/game.yaml")
	wantRefusal(t, files, "gone.zip", "cannot read gone.zip")
	wantRefusal(t, files, "torn", "torn.zip: this is not a whole zip file")
	wantRefusal(t, files, "empty.zip", "empty.zip: it has no game.yaml")
	wantRefusal(t, files, "bare.zip", "bare.zip has no form-wide.yaml")
}

func TestAGamesFilesAreHeldToALimitTogether(t *testing.T) {
	files := gameFolder(plainGame + "forms: [wide]")
	files["g/form-wide.yaml"] = strings.Repeat(" ", limits.GameBytes)
	wantRefusal(t, files, "g", "the game's files are over the limit")
}

// linkedFiles is a folder g in memory, in which one file is a symbolic link to somewhere else.
type linkedFiles struct {
	files testkit.Files
	link  string
}

func (f linkedFiles) Read(path string) ([]byte, string, error) {
	switch filepath.ToSlash(path) {
	case "g":
		return nil, path, errors.New("it is a folder")
	case f.link:
		return []byte(plainGame), "elsewhere", nil
	}
	return f.files.Read(path)
}

func TestOpenRefusesALinkOutOfTheFolderEvenForAGameThatItHasOpened(t *testing.T) {
	files := gameFolder(plainGame)
	for _, link := range []string{"g/game.yaml", "g/example.yaml"} {
		mustOpenAt(t, linkedFiles{files: files}, "g")
		wantRefusal(t, linkedFiles{files: files, link: link}, "g", link+" is a link to somewhere else")
	}
}

func TestOpenLoadsAGameAgainOnlyIfAFileHasChanged(t *testing.T) {
	files := gameFolder(plainGame + "forms: [wide]")
	files["g/form-wide.yaml"] = ""
	first := mustOpenAt(t, files, "g")
	wantEqual(t, mustOpenAt(t, files, "g") == first, true)

	files["g/example.yaml"] = oneBoat
	wantEqual(t, string(mustOpenAt(t, files, "g").Format().Example), oneBoat)

	files["g/game.yaml"] = strings.Replace(files["g/game.yaml"], "Boats", "Rafts", 1)
	wantEqual(t, mustOpenAt(t, files, "g").Format().Title, "Rafts")

	// A file that is missing has the same bytes as one that is empty.
	delete(files, "g/form-wide.yaml")
	wantRefusal(t, files, "g", "cannot read g/form-wide.yaml")
}

func TestCopiesOfAGameEachReportFaultsAtTheirOwnPath(t *testing.T) {
	game := plainGame + "worked: [{design: {hull: 1}, gives: {hull: 2}}]"
	files := testkit.Files{"a/game.yaml": game, "b/game.yaml": game}
	for _, path := range []string{"a", "b", "a"} {
		_, problems := mustOpenAt(t, files, path).Check()
		wantEqual(t, problems[0].File, filepath.Join(path, "game.yaml"))
	}
}
