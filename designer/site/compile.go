package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// runGo runs the go command for WebAssembly, and returns what it prints.
func runGo(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	var complaint strings.Builder
	command.Stderr = &complaint
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := command.Output()
	if err != nil {
		const advice = "run this in fleetsheet's source folder"
		return "", fmt.Errorf("go %s: %w; %s\n%s", arguments[0], err, advice, complaint.String())
	}
	return strings.TrimSpace(string(out)), nil
}

const (
	coreProgram = "fleetsheet/designer/wasm"
	// coreTags leaves the large fonts out of the core, so that they can be fetched later.
	coreTags = "latefonts"
)

// seldomRun lists the packages that take little or no part in an edit or a tap. They are compiled without inlining,
// which makes the core a good deal smaller.
var seldomRun = []string{
	"fleetsheet/battles", "fleetsheet/bundles", "fleetsheet/designer/downloads", "fleetsheet/designer/editing",
	"fleetsheet/designer/library", "fleetsheet/games/ftlibship", "fleetsheet/roster/...",
	"github.com/expr-lang/...", "github.com/go-text/...", "github.com/richardlehane/...", "github.com/srwiley/...",
	"github.com/tiendc/...", "github.com/xuri/...", "golang.org/x/net/...",
	"archive/...", "encoding/gob", "encoding/xml", "regexp/...", "time",
}

func compileCore() ([]byte, error) {
	folder, err := os.MkdirTemp("", "fleetsheet-site-")
	if err != nil {
		return nil, err
	}
	// If this fails, the system clears what is left.
	defer func() { _ = os.RemoveAll(folder) }()
	overlay, err := overlayWithoutNetworking()
	if err != nil {
		return nil, err
	}
	overlayPath := filepath.Join(folder, "overlay.json")
	if err := os.WriteFile(overlayPath, overlay, 0o600); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "core.wasm")
	flags := []string{"-tags", coreTags, "-overlay", overlayPath, "-trimpath", "-buildvcs=false", "-ldflags", "-s -w"}
	for _, pattern := range seldomRun {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	_, err = runGo(slices.Concat([]string{"build"}, flags, []string{"-o", path, coreProgram})...)
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return withOneDataSegment(program)
}

// overlayWithoutNetworking returns an overlay for the go command that hides all of net/http but DetectContentType.
//
// The core never uses the network. But the spreadsheet library imports net/http for that one function, and the linker
// then keeps TLS and all else that the package initialises, which is a twentieth of the core. Code that needs any more
// of net/http will fail to compile.
func overlayWithoutNetworking() ([]byte, error) {
	listed, err := runGo("list", "-json=Dir,GoFiles", "net/http")
	if err != nil {
		return nil, err
	}
	var http struct {
		Dir     string
		GoFiles []string
	}
	if err := json.Unmarshal([]byte(listed), &http); err != nil {
		return nil, err
	}
	cache, err := runGo("env", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	hidden := map[string]string{}
	for _, name := range http.GoFiles {
		if name != "sniff.go" {
			hidden[filepath.Join(http.Dir, name)] = ""
		}
	}
	// A toolchain that the go command fetched by itself is in the module cache, where an overlay is not allowed.
	if strings.HasPrefix(http.Dir, cache+string(filepath.Separator)) {
		clear(hidden)
	}
	return json.Marshal(map[string]any{"Replace": hidden})
}

// goRuntime returns the script that runs this version of Go's WebAssembly.
func goRuntime() (string, error) {
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return "", err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return string(script), err
}

// licences returns the terms of all that is in the core, since the page is passed on by itself.
func licences() (string, error) {
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return "", err
	}
	const nameAndFolder = "{{with .Module}}{{.Path}} {{.Dir}}{{end}}"
	listed, err := runGo("list", "-tags", coreTags, "-deps", "-f", nameAndFolder, coreProgram)
	if err != nil {
		return "", err
	}
	// There is a line for each package, which is empty for a package of the standard library.
	modules := append(strings.Split(listed, "\n"), "Go "+root)
	slices.Sort(modules)
	var text strings.Builder
	for _, module := range slices.Compact(modules) {
		if name, folder, found := strings.Cut(module, " "); found {
			text.WriteString(termsOf(name, folder))
		}
	}
	return text.String(), nil
}

// termsOf returns the licences and notices in a module's folder, each under a heading.
func termsOf(module, folder string) string {
	var text strings.Builder
	for _, pattern := range []string{"LICEN[CS]E*", "NOTICE*", "fonts/LICENSE*"} {
		// Glob fails only for a malformed pattern.
		paths, _ := fs.Glob(os.DirFS(folder), pattern)
		for _, path := range paths {
			if terms, err := os.ReadFile(filepath.Join(folder, path)); err == nil {
				fmt.Fprintf(&text, "===== %s: %s\n\n%s\n\n", module, path, terms)
			}
		}
	}
	return text.String()
}
