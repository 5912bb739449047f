package main

import (
	"bytes"
	"os"
	"testing"

	"fleetsheet/internal/testkit"
)

func TestTheAppHasTheGuideAsItIsWritten(t *testing.T) {
	want, err := convert(os.DirFS(".."))
	testkit.Must(t, err)
	got, err := os.ReadFile("../pages.json")
	testkit.Must(t, err)
	if !bytes.Equal(got, want) {
		t.Error("the guide has changed; run: go generate ./docs/guide")
	}
	testkit.Contains(t, string(got), "<strong>Get the pack</strong>", `"title": "A campaign"`)
}
