package main

import (
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer/web"
	"fleetsheet/internal/testkit"
)

func TestThePagesTypesAreUpToDate(t *testing.T) {
	stored, err := os.ReadFile("../web/calls.d.ts")
	testkit.Must(t, err)
	// Git may have changed the ends of the lines.
	if strings.ReplaceAll(string(stored), "\r\n", "\n") != generate() {
		t.Error("designer/web/calls.d.ts is stale; run: go generate ./designer")
	}
}

func TestThePagesTypesAreNotServed(t *testing.T) {
	if _, err := fs.Stat(web.Files, "calls.d.ts"); err == nil {
		t.Error("calls.d.ts is among the page's files")
	}
}

func TestKeysFollowJSONAndTheirTags(t *testing.T) {
	type embedded struct {
		Inner []byte `json:"inner"`
	}
	type sample struct {
		embedded
		Pointer *int            `json:"pointer"`
		Omitted *int            `json:"omitted,omitempty"`
		List    []string        `json:"list" page:"optional,nullable"`
		Map     map[int][]bool  `json:"map"`
		Stated  string          `json:"stated" page:"type='a' | 'b'"`
		Hidden  string          `json:"hidden" page:"-"`
		Rows    struct{ N int } `json:"rows" page:"partial"`
	}
	want := []string{
		"inner: string",
		"pointer: number | null",
		"omitted?: number",
		"list?: string[] | null",
		"map: Record<number, boolean[]>",
		`stated: "a" | "b"`,
		"rows: Partial<{ N: number }>",
	}
	if got := (declarations{}).keysOf(reflect.TypeFor[sample]()); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
