// Package testkit holds what the tests of several packages share. The product does not use it.
package testkit

import (
	"bytes"
	"embed"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// T is the part of a test that rapid's and testing's have in common.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Files is a folder in memory.
type Files map[string]string

// Read returns a file, and its path as its identity.
func (f Files) Read(path string) ([]byte, string, error) {
	text, ok := f[filepath.ToSlash(path)]
	if !ok {
		return nil, "", errors.New("cannot read " + path)
	}
	return []byte(text), path, nil
}

//go:embed testdata
var cases embed.FS

// Case returns one of the small inputs in testdata, each of which is easy to misread.
func Case(t T, name string) string {
	t.Helper()
	data, err := cases.ReadFile("testdata/" + name)
	Must(t, err)
	return string(data)
}

// Must stops a test at an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Contains checks that text holds each part.
func Contains(t T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.3000s", part, text)
		}
	}
}

// Tool finds the first of some programs. Without one the test is skipped, or fails if FLEETSHEET_NEED_TOOLS is set.
func Tool(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Lacking(t, names[0])
	return ""
}

// Run feeds a program that Tool finds, and returns what it writes.
func Run(t *testing.T, input []byte, tool string, args ...string) []byte {
	t.Helper()
	command := exec.Command(Tool(t, tool), args...)
	command.Stdin = bytes.NewReader(input)
	out, err := command.Output()
	Must(t, err)
	return out
}

// Lacking skips a test for want of a tool, or fails it if FLEETSHEET_NEED_TOOLS is set.
func Lacking(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("FLEETSHEET_NEED_TOOLS") != "" {
		t.Fatalf("%s is not installed", tool)
	}
	t.Skipf("%s is not installed", tool)
}

// Updating reports whether golden files are to be written, not checked.
func Updating() bool { return os.Getenv("FLEETSHEET_UPDATE") != "" }

// Seed makes a property test repeatable and quick, unless rapid's flags say otherwise.
func Seed(t testing.TB, checks string) {
	t.Helper()
	given := map[string]bool{}
	for _, arg := range os.Args {
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		given[name] = true
	}
	defaults := map[string]string{"rapid.seed": "1701", "rapid.checks": checks, "rapid.nofailfile": "true"}
	for name, value := range defaults {
		if !given[name] {
			Must(t, flag.Set(name, value))
		}
	}
}
