package site

import (
	"testing"

	"fleetsheet/internal/testkit"
)

const (
	wasmHeader   = "\x00asm\x01\x00\x00\x00"
	otherSection = "\x05\x03\x01\x00\x01"
	// twoSegments puts "c" at address 6, and "ab" at 2.
	twoSegments = "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
)

func TestSegmentsAreJoinedWithZerosBetweenThem(t *testing.T) {
	got, err := withOneDataSegment([]byte(wasmHeader + otherSection + twoSegments + otherSection))
	testkit.Must(t, err)
	const oneSegment = "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07" + "\x00\x00ab\x00\x00c"
	if want := wasmHeader + otherSection + oneSegment + otherSection; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAProgramThatIsLaidOutOtherwiseIsRefused(t *testing.T) {
	for name, sections := range map[string]string{
		"cut short":         twoSegments[:10],
		"a passive segment": "\x0b\x04\x01" + "\x01\x01a",
	} {
		if _, err := withOneDataSegment([]byte(wasmHeader + sections)); err == nil {
			t.Errorf("%s: it was accepted", name)
		}
	}
}
