package fleetsheet_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// The program is the one in the manual.
func TestAnotherModulePrintsAPackInFifteenLines(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(path)
		testkit.Must(t, err)
		return string(data)
	}
	program := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(read("docs/library.md"))[1]
	if lines := strings.Count(program, "\n"); lines > 15 {
		t.Errorf("the program has %d lines", lines)
	}
	here, err := os.Getwd()
	testkit.Must(t, err)
	folder := t.TempDir()
	for name, text := range map[string]string{
		"go.mod": strings.Replace(read("go.mod"), "module fleetsheet", "module club", 1) + "require fleetsheet v0.0.0\nreplace fleetsheet => " + strconv.Quote(here),
		"go.sum": read("go.sum"), "main.go": program, "fleet.yaml": gametest.ExampleText(t, "starter"),
	} {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	goTool := func(args ...string) []byte {
		var stderr bytes.Buffer
		command := exec.Command("go", args...)
		command.Dir, command.Stderr = folder, &stderr
		out, err := command.Output()
		if err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, &stderr)
		}
		return out
	}
	if !bytes.Equal(goTool("run", "."), encoded(t, laidOut(t, options{}, example(t, "starter")), "pdf")) {
		t.Error("its pack differs from ours")
	}
	if linked := string(goTool("list", "-deps", ".")); strings.Contains(linked, "excelize") || !strings.Contains(linked, "fpdf") {
		t.Errorf("it links:\n%s", linked)
	}
}

func TestACallersGamePrintsEveryPage(t *testing.T) {
	loading := fleetsheet.LoadOptions{Games: append(fleetsheet.Games(), gametest.Regatta{})}
	fleet, problems := fleetsheet.Read("f.yaml", []byte(gametest.RegattaFleet), testkit.Files{}, loading)
	testkit.Must(t, problems.Err())
	pack := laidOut(t, options{}, fleet, fleet)
	testkit.Contains(t, testkit.Words(pack.Pages...), "damage: Sail ×2; Pennant Blue", "Puffin\n", "Sail\n", "Buoy\n", "Racing rules", "Starboard tack first.", "Boats\n")
	blank, err := fleetsheet.LayOutBlank(1, options{Game: fleet.Game})
	testkit.Must(t, err)
	supply, err := fleetsheet.LayOutSupply(options{Game: fleet.Game})
	testkit.Must(t, err)
	for _, document := range []*fleetsheet.Document{pack, blank, supply} {
		testkit.CheckPages(t, set, document.Pages, "letter")
	}
	for _, format := range fleetsheet.RosterFormats() {
		testkit.Contains(t, listed(t, fleet, format), "Puffin")
	}
}
