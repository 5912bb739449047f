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

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	return string(data)
}

// otherModule writes a module that requires this one, with a program and the starter fleet, and returns its folder.
func otherModule(t *testing.T, program string) string {
	here, err := os.Getwd()
	testkit.Must(t, err)
	// It has our requirements, so that nothing is fetched, and the packages that were built for this test serve again.
	goMod := strings.Replace(readFile(t, "go.mod"), "module fleetsheet", "module club", 1) +
		"require fleetsheet v0.0.0\nreplace fleetsheet => " + strconv.Quote(here)
	folder := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":     goMod,
		"go.sum":     readFile(t, "go.sum"),
		"main.go":    program,
		"fleet.yaml": gametest.ExampleText(t, "starter"),
	} {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	return folder
}

func runGo(t *testing.T, folder string, args ...string) string {
	var stderr bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir = folder
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, &stderr)
	}
	return string(output)
}

// The program is the one in the manual.
func TestAnotherModulePrintsAPackInFifteenLines(t *testing.T) {
	program := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(readFile(t, "docs/library.md"))[1]
	if lines := strings.Count(program, "\n"); lines > 15 {
		t.Errorf("the program has %d lines", lines)
	}
	folder := otherModule(t, program)
	if runGo(t, folder, "run", ".") != printed(t, examples(t, "starter"), fleetsheet.PrintOptions{}) {
		t.Error("its pack differs from ours")
	}
	linked := runGo(t, folder, "list", "-deps", ".")
	if strings.Contains(linked, "excelize") || !strings.Contains(linked, "fpdf") {
		t.Errorf("it links:\n%s", linked)
	}
}
