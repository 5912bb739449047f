package site

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func runGo(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	var complaint strings.Builder
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w; run this in fleetsheet's source folder\n%s", arguments[0], err, complaint.String())
	}
	return strings.TrimSpace(string(out)), nil
}

const coreProgram = "fleetsheet/designer/wasm"

func compile(tags string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "fleetsheet-site-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	path := filepath.Join(folder, "core.wasm")
	if _, err := runGo("build", "-tags", tags, "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-o", path, coreProgram); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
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
	modules, err := runGo("list", "-tags", "latefonts", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", coreProgram)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules+"\nGo "+root, "\n"))) {
		name, folder, found := strings.Cut(line, " ")
		for _, pattern := range []string{"LICEN[CS]E*", "NOTICE*", "fonts/LICENSE*"} {
			paths, _ := fs.Glob(os.DirFS(folder), pattern) // the pattern is valid
			for _, path := range paths {
				if terms, err := os.ReadFile(filepath.Join(folder, path)); found && err == nil {
					fmt.Fprintf(&text, "===== %s: %s\n\n%s\n\n", name, path, terms)
				}
			}
		}
	}
	return text.String(), nil
}
