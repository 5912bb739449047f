package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/internal/disk"
	"fleetsheet/packs"
)

// earlierFolder is where a whole set of handouts puts those of an earlier set that it does not replace.
const earlierFolder = "earlier"

// writeHandouts leaves nothing in the folder that could be handed out by mistake without saying so.
// A part of the battle adds to the handouts that are there; the whole battle takes their place.
func (j *job) writeHandouts(folder string, isPart bool) error {
	handouts, err := packs.Split(j.battle, j.options, j.encoding)
	if err != nil {
		return err
	}
	files := make([]disk.File, len(handouts))
	names := make([]string, len(handouts))
	for i, handout := range handouts {
		files[i] = disk.File{Path: filepath.Join(folder, handout.Name), Data: handout.PDF}
		names[i] = handout.Name
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if err := j.write(files, strings.Join(names, ", ")); err != nil {
		return err
	}
	var moved, left []string
	for _, path := range otherPDFs(folder, names) {
		if !isPart && moveToEarlier(path) {
			moved = append(moved, path)
		} else {
			left = append(left, path)
		}
	}
	if moved != nil {
		j.say("Not of this run, and moved to %s: %s", filepath.Join(folder, earlierFolder), strings.Join(moved, ", "))
	}
	if left != nil {
		j.say("Not of this run, and left in place: %s", strings.Join(left, ", "))
	}
	return nil
}

// otherPDFs lists those in a folder that this run has not written.
func otherPDFs(folder string, written []string) (paths []string) {
	// A folder that cannot be listed has nothing to report.
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		isWritten := slices.ContainsFunc(written, func(name string) bool { return strings.EqualFold(name, entry.Name()) })
		if !isWritten && strings.EqualFold(filepath.Ext(entry.Name()), ".pdf") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// moveToEarlier moves only a handout that fleetsheet made, and reports whether it has.
func moveToEarlier(path string) bool {
	const largestHandout = 256 << 20
	data, err := new(disk.Inputs).ReadUpTo(path, largestHandout)
	if err != nil || !packs.IsHandout(data) {
		return false
	}
	earlier := filepath.Join(filepath.Dir(path), earlierFolder)
	if err := os.MkdirAll(earlier, 0o777); err != nil {
		return false
	}
	return os.Rename(path, filepath.Join(earlier, filepath.Base(path))) == nil
}
