package main

import "testing"

func TestOnlyTextGoesToATerminalAndOnlyImagesHaveAFileForEachPage(t *testing.T) {
	for format, want := range map[string]struct{ isBinary, hasFileForEachPage bool }{
		"pdf":  {true, false},
		"png":  {true, true},
		"svg":  {false, true},
		"xlsx": {true, false},
		"csv":  {false, false},
	} {
		to := destination{format: format}
		if to.isBinary() != want.isBinary || to.hasFileForEachPage() != want.hasFileForEachPage {
			t.Errorf("%s is binary: %v; has a file for each page: %v", format, to.isBinary(), to.hasFileForEachPage())
		}
	}
}
