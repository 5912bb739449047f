package library

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"path"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules/play"
)

// A backup is a zip that the command can use as it stands. At its top are the files that fleets can name. Battles in
// play, unsaved work and deleted files each have a folder. An index says what the files alone do not.
const (
	indexName     = "fleetsheet-backup.json"
	indexVersion  = 1
	playFolder    = "in-play"
	draftFolder   = "unsaved"
	deletedFolder = "deleted"
)

// Details is what the library knows of a record besides its contents. The page's type Stored explains each.
type Details struct {
	ID string `json:"id"`
	// HasName is set for a file that others can name.
	HasName      bool        `json:"hasName,omitempty"`
	Deleted      bool        `json:"deleted,omitempty"`
	FollowsTitle bool        `json:"followsTitle,omitempty"`
	WasUsed      bool        `json:"wasUsed,omitempty"`
	Uses         []string    `json:"uses,omitempty"`
	Note         string      `json:"note,omitempty"`
	Undo         []UndoStep  `json:"undo,omitempty"`
	Play         *PlayOrigin `json:"play,omitempty"`
	Served       string      `json:"served,omitempty"`
	BaseText     *string     `json:"baseText,omitempty"`
}

// UndoStep is one step of a file's history. Its texts stay as JSON, since the page may cut one inside a character.
type UndoStep struct {
	At  int             `json:"at"`
	Was json.RawMessage `json:"was" page:"type=string"`
	Now json.RawMessage `json:"now" page:"type=string"`
}

// PlayOrigin says what a battle in play was started from.
type PlayOrigin struct {
	Source string `json:"source"`
	Served string `json:"served"`
	Within string `json:"within"`
	// WasOnPaper means that it only records a battle that was fought on paper.
	WasOnPaper bool `json:"wasOnPaper,omitempty"`
	// Written is nil until it has been ended.
	Written *play.Written `json:"written,omitempty"`
}

// WholeRecord is one record of the library, whole.
type WholeRecord struct {
	File    workspace.File `json:"file"`
	Details Details        `json:"details"`
}

// index is the part of a backup that only the app reads. Later releases must read it too.
type index struct {
	Version int          `json:"version"`
	Entries []indexEntry `json:"entries"`
}

// indexEntry is what the index says of one record.
type indexEntry struct {
	// Path is where its contents are, beside the index.
	Path    string `json:"path"`
	Name    string `json:"name"`
	Updated int64  `json:"updated"`
	// Typed is its text in the library, if the paths in that had to be changed for the command to follow them.
	Typed string `json:"typed,omitempty"`
	// Checksum tells whether the file has been edited since the backup was made.
	Checksum uint32 `json:"checksum"`
	Details
}

// BackupRequest brings all the library's records.
type BackupRequest struct {
	workspace.Envelope
	// Name is the name for the zip.
	Name    string        `json:"name"`
	Records []WholeRecord `json:"records"`
}

// Backup makes no zip that could not be restored.
func Backup(w *workspace.Workspace, request BackupRequest) (workspace.BinaryFile, error) {
	writer := newBackupWriter(w, request.Records)
	for _, record := range request.Records {
		writer.add(record)
	}
	listed, err := json.Marshal(index{Version: indexVersion, Entries: writer.entries})
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	writer.files = append(writer.files, bundles.File{Name: indexName, Data: listed})
	if err := bundles.CheckLimits(writer.files); err != nil {
		const cannot = "the library cannot be backed up whole: %w; delete what you do not need, and clear it for good"
		return workspace.BinaryFile{}, fmt.Errorf(cannot, err)
	}
	data, err := bundles.Zip(writer.files)
	return workspace.BinaryFile{Name: request.Name, Data: data}, err
}

// backupWriter lays out one backup.
type backupWriter struct {
	workspace *workspace.Workspace
	// named holds the files that others can name.
	named   filesAtHand
	files   []bundles.File
	entries []indexEntry
	// isTaken holds the folded paths that have been given out.
	isTaken map[string]bool
}

func newBackupWriter(w *workspace.Workspace, records []WholeRecord) *backupWriter {
	writer := &backupWriter{workspace: w, isTaken: map[string]bool{}}
	for _, record := range records {
		if record.Details.HasName {
			writer.named.files = append(writer.named.files, record.File)
		}
	}
	return writer
}

// claim returns a free path in a folder.
func (b *backupWriter) claim(folder, name string) string {
	free := bundles.FreeName(path.Join(folder, name), func(path string) bool { return b.isTaken[spec.FoldName(path)] })
	b.isTaken[spec.FoldName(free)] = true
	return free
}

func (b *backupWriter) add(record WholeRecord) {
	files := b.filesOf(record)
	b.files = append(b.files, files...)
	own := files[0]
	entry := indexEntry{
		Path:     own.Name,
		Name:     record.File.Name,
		Updated:  record.File.Updated,
		Checksum: crc32.ChecksumIEEE(own.Data),
		Details:  record.Details,
	}
	if record.File.Data == nil && string(own.Data) != record.File.Text {
		entry.Typed = record.File.Text
	}
	b.entries = append(b.entries, entry)
}

// filesOf returns a record's own file, and then any that go with it.
func (b *backupWriter) filesOf(record WholeRecord) []bundles.File {
	file := record.File
	var place string
	switch details := record.Details; {
	case details.HasName:
		file.Text = b.withPlainPaths(file)
		place = b.claim("", bundles.BaseName(file.Name))
	case details.Play != nil && details.Deleted:
		place = b.claim(deletedFolder, workspace.StemFor(file.Name)+".json")
	case details.Play != nil:
		place = b.claim(playFolder, workspace.StemFor(file.Name)+".json")
	case details.Deleted:
		place = b.claim(deletedFolder, bundles.SafeName(file.Name))
	default:
		return b.filesOfDraft(record)
	}
	return []bundles.File{forZip(place, file)}
}

// withPlainPaths points a file at the others as they are named in the zip. The library finds "../navies/Home.yaml" as
// home.yaml, but the command would not. A text that cannot be changed is kept as it is.
func (b *backupWriter) withPlainPaths(file workspace.File) string {
	text := bundles.ReadMentions(b.workspace.Games, b.named, file.Name, file.Text)
	for _, mention := range text.Mentions {
		if name := b.workspace.Library.Find(mention.FileName()); name != "" {
			text.Point(mention, name)
		}
	}
	plain, err := text.Text()
	if err != nil {
		return file.Text
	}
	return plain
}

// filesOfDraft puts unsaved work in a folder of its own. If its file is being served, the files that it uses go too.
func (b *backupWriter) filesOfDraft(record WholeRecord) []bundles.File {
	name := bundles.SafeName(record.File.Name)
	folder := b.claim(draftFolder, workspace.StemFor(fleets.Stem(name)))
	alone := []bundles.File{forZip(path.Join(folder, name), record.File)}
	source, err := b.workspace.Open(workspace.Subject{Served: record.Details.Served, Text: record.File.Text})
	if err != nil {
		return alone
	}
	files, err := gather(source, nil)
	if err != nil {
		return alone
	}
	for i := range files {
		files[i].Name = path.Join(folder, files[i].Name)
	}
	return files
}
