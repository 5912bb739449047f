package library

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"path"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
)

// Restored is a record of a backup, as it is to be in this library. One that has a name brings only that, since it is
// among the receipt's files to add, or is there already.
type Restored WholeRecord

// openedBackup is the records of any backups among some files. Each record's file has its path for a name.
type openedBackup struct {
	named, others []backedUp
	refused       []string
}

// backedUp is a record as it was when its backup was made.
type backedUp struct {
	file  workspace.File
	entry indexEntry
}

// openBackups takes out of some files each index and all that it accounts for. A backup that has no index is only its
// files, and so is whatever has been added to a backup since.
func openBackups(files []workspace.File) (backup openedBackup, rest []workspace.File) {
	byPath := map[string]workspace.File{}
	for _, file := range files {
		byPath[path.Clean(file.Name)] = file
	}
	isTaken := map[string]bool{}
	var draftFolders []string
	for _, file := range files {
		if path.Base(file.Name) != indexName {
			continue
		}
		isTaken[path.Clean(file.Name)] = true
		folder := path.Dir(file.Name)
		for _, entry := range backup.readIndex(file) {
			listed, isThere := byPath[path.Join(folder, entry.Path)]
			if isThere {
				isTaken[path.Clean(listed.Name)] = true
				backup.add(listed, entry)
			}
			if isThere && entry.Served != "" {
				draftFolders = append(draftFolders, path.Join(folder, draftFolder)+"/")
			}
		}
	}
	return backup, slices.DeleteFunc(files, func(file workspace.File) bool {
		// The files beside unsaved work are copies of those on disk, for the command.
		isBesideDraft := slices.ContainsFunc(draftFolders, func(in string) bool { return strings.HasPrefix(file.Name, in) })
		return isTaken[path.Clean(file.Name)] || isBesideDraft
	})
}

func (b *openedBackup) readIndex(file workspace.File) []indexEntry {
	var listed index
	if err := json.Unmarshal(file.Bytes(), &listed); err != nil || listed.Version != indexVersion {
		const reason = "the backup's index is damaged, or from a later fleetsheet, so only its plain files are restored"
		b.refused = append(b.refused, reason)
		return nil
	}
	return listed.Entries
}

// add trusts a text that is as the library had it, so that even one with errors comes back.
func (b *openedBackup) add(file workspace.File, entry indexEntry) {
	isUnchanged := crc32.ChecksumIEEE(file.Bytes()) == entry.Checksum
	isText := entry.Play != nil || entry.Served != "" || bundles.IsYAML(file.Name)
	var err error
	if isText && isUnchanged {
		file = workspace.File{Name: file.Name, Text: cmp.Or(entry.Typed, string(file.Bytes()))}
	} else {
		entry.Undo = nil
		file, err = admit(file)
	}
	if err != nil {
		b.refused = append(b.refused, err.Error())
		return
	}
	file.Updated = entry.Updated
	if entry.HasName && entry.Play == nil && entry.Served == "" {
		b.named = append(b.named, backedUp{file: file, entry: entry})
		return
	}
	entry.HasName = false
	b.others = append(b.others, backedUp{file: file, entry: entry})
}

// namedFiles returns the files to place, which must be the first of their arrival.
func (b *openedBackup) namedFiles() (files []workspace.File) {
	for _, record := range b.named {
		files = append(files, record.file)
	}
	return files
}

func (b *openedBackup) paths() map[string]bool {
	isListed := map[string]bool{}
	for _, record := range slices.Concat(b.named, b.others) {
		isListed[record.file.Name] = true
	}
	return isListed
}

// restoredBy lists the records once an arrival has placed those that have names.
func (b *openedBackup) restoredBy(a *arrival) []Restored {
	restored := []Restored{}
	newNames := map[string]string{}
	for i, record := range b.named {
		placed := a.placed[i]
		newNames[record.entry.Name] = placed.Name
		restored = append(restored, Restored{File: workspace.File{Name: placed.Name}, Details: record.detailsFor(placed)})
	}
	for _, record := range b.others {
		file := record.file
		if play := record.entry.Play; play != nil {
			play.Within = cmp.Or(newNames[play.Within], play.Within)
		}
		if record.entry.Play == nil && record.entry.Served == "" {
			// A deleted file follows the others too, or it would use the wrong ones once it was brought back.
			file, _ = a.follow(file, false).named(file.Name)
			record.entry.Name = bundles.SafeName(record.entry.Name)
			record.entry.Deleted = true
		}
		file.Name = record.entry.Name
		restored = append(restored, Restored{File: file, Details: record.detailsFor(file)})
	}
	return restored
}

// detailsFor drops the history of a text that has been changed, which no longer leads to it.
func (b backedUp) detailsFor(now workspace.File) Details {
	details := b.entry.Details
	if now.Text != b.file.Text {
		details.Undo = nil
	}
	return details
}
