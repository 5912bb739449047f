package main

import (
	"os"
	"runtime/debug"
	"strings"
)

// setCollector chooses how often Go collects rubbish, by the size of the files that a command is given. Most runs are
// over before collecting would pay. A very large fleet needs it often, to stay within the memory of a small computer.
// The user's own settings win.
func setCollector(paths []string) {
	const (
		mebibyte      = 1 << 20
		seldom, often = 250, 50
	)
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// An input of one mebibyte gets Go's usual 100 percent, and one of twice that gets half.
	percent := 100 * mebibyte / max(1, totalSize(paths))
	debug.SetGCPercent(int(min(seldom, max(often, percent))))
	debug.SetMemoryLimit(360 * mebibyte)
}

// totalSize estimates how much text some files hold. It passes over any path that is not a file's.
func totalSize(paths []string) (bytes int64) {
	const workbookCompression = 8
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case strings.EqualFold(endingOf(path), "xlsx"):
			bytes += workbookCompression * info.Size()
		default:
			bytes += info.Size()
		}
	}
	return bytes
}
