package library

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules/catalog"
)

// arrival places files in a library. Nothing is replaced: a file whose name is taken by another gets a new one, and the
// files that came with it are changed to follow. A file that the library has already is not added again.
type arrival struct {
	games    catalog.Games
	library  *workspace.Library
	incoming []workspace.File
	// copiesFirst has the first file added even if the library has the same.
	copiesFirst bool
	// isRestored marks, by path, the files that come from a library. Their paths need no tidying to suit one.
	isRestored map[string]bool

	// placed gives each incoming file as the library has it, by its index. It has no name while the files that it uses
	// are being placed, so files that use each other are not followed for ever.
	placed map[int]workspace.File
	// isUsed marks, by index, the files that another uses.
	isUsed map[int]bool
	// lacking lists the paths that the files use and did not bring.
	lacking []string
	receipt Receipt
}

func newArrival(w *workspace.Workspace, incoming []workspace.File) *arrival {
	return &arrival{
		games:    w.Games,
		library:  w.Library,
		incoming: incoming,
		placed:   map[int]workspace.File{},
		isUsed:   map[int]bool{},
		receipt:  emptyReceipt(),
	}
}

// placeAsCopy places the first of some files even if the library has the same, with those that it uses.
func placeAsCopy(w *workspace.Workspace, files []workspace.File) *arrival {
	a := newArrival(w, files)
	a.copiesFirst = true
	a.receipt.Tops = []string{a.place(0)}
	return a
}

func (a *arrival) placeAll() {
	for i := range a.incoming {
		a.place(i)
	}
	for i := range a.incoming {
		if !a.isUsed[i] {
			a.receipt.Tops = append(a.receipt.Tops, a.placed[i].Name)
		}
	}
}

// place places an incoming file after those that it uses, and returns its name in the library.
func (a *arrival) place(index int) string {
	if placed, isSeen := a.placed[index]; isSeen {
		return placed.Name
	}
	a.placed[index] = workspace.File{}
	file := a.follow(a.incoming[index], index == 0)
	a.placed[index] = a.add(file, a.copiesFirst && index == 0)
	return a.placed[index].Name
}

// newcomer is an incoming file that has been pointed at those that came with it.
type newcomer struct {
	came    workspace.File
	pointed *bundles.Mentioner
	// meansTheSame is set if its text as it came would find the same files in the library.
	meansTheSame bool
}

// follow places the files that an incoming one names.
func (a *arrival) follow(file workspace.File, isFirst bool) newcomer {
	gameFiles := filesAtHand{files: a.incoming, otherwise: a.library}
	n := newcomer{came: file, pointed: bundles.ReadMentions(a.games, gameFiles, file.Name, file.Text), meansTheSame: true}
	if !n.pointed.IsReadable() {
		text := a.followByEye(file)
		n.pointed = bundles.ReadMentions(a.games, gameFiles, file.Name, text)
		n.meansTheSame = text == file.Text
		return n
	}
	for _, mention := range n.pointed.Mentions {
		other := a.indexMeant(file, mention)
		if other < 0 {
			if isFirst || !mention.IsUnderPrint {
				a.lacking = append(a.lacking, mention.Typed)
			}
			continue
		}
		name := a.place(other)
		if name == "" {
			continue
		}
		a.isUsed[other] = true
		isFoundAlready := isSameName(mention.FileName(), name)
		n.meansTheSame = n.meansTheSame && isFoundAlready
		if !isFoundAlready || !a.isRestored[file.Name] {
			n.pointed.Point(mention, name)
		}
	}
	return n
}

// followByEye returns a text that cannot be read, with the new name of each incoming file in place of the old. So it
// uses the right files once it is mended.
func (a *arrival) followByEye(file workspace.File) string {
	var oldAndNew []string
	for i, other := range a.incoming {
		old := workspace.Spelling(bundles.BaseName(other.Name))
		if other.Name == file.Name || !strings.Contains(file.Text, old) {
			continue
		}
		if name := a.place(i); name != "" {
			oldAndNew = append(oldAndNew, old, workspace.Spelling(name))
		}
	}
	return strings.NewReplacer(oldAndNew...).Replace(file.Text)
}

func isSameName(a, b string) bool { return spec.FoldName(a) == spec.FoldName(b) }

// indexMeant returns the index of the incoming file that a mention in another means, or -1. Files that are dropped have
// lost their folders, so one with the same base name will do.
func (a *arrival) indexMeant(from workspace.File, mention bundles.Mention) int {
	whole := fleets.Beside(from.Name, mention.Typed)
	hasWholePath := func(file workspace.File) bool {
		path := filepath.Clean(file.Name)
		return path == whole || mention.IsGame && path == whole+".zip"
	}
	if i := slices.IndexFunc(a.incoming, hasWholePath); i >= 0 {
		return i
	}
	base := spec.FoldName(mention.FileName())
	return slices.IndexFunc(a.incoming, func(file workspace.File) bool {
		return spec.FoldName(bundles.BaseName(file.Name)) == base
	})
}

// add returns the file as the library has it.
func (a *arrival) add(n newcomer, evenIfThere bool) workspace.File {
	wanted := bundles.SafeName(n.came.Name)
	if hasNoName(n.came) {
		wanted = bundles.SafeName(a.nameOfGame(n.came))
	}
	name := bundles.FreeName(wanted, func(name string) bool {
		holder := a.library.Find(name)
		if holder != "" {
			return evenIfThere || !a.isHeldAs(n, holder)
		}
		// Only a file that the player has opened, under its own name, can be one that a fleet here is waiting for.
		mayBeAwaited := name == wanted && !a.copiesFirst
		return !mayBeAwaited && a.library.IsSpoken(name)
	})
	file, err := n.named(name)
	if err != nil {
		reason := n.came.Name + " could not be pointed at the files that came with it; check its includes"
		a.receipt.Refused = append(a.receipt.Refused, reason)
	}
	if holder := a.library.Find(name); holder != "" {
		file.Name = holder
	} else {
		a.library.Reserve(name)
		a.receipt.Add = append(a.receipt.Add, file)
	}
	if namesake := a.library.Find(wanted); name != wanted && namesake != "" {
		a.receipt.Namesakes[file.Name] = namesake
	}
	return file
}

// nameOfGame names the zip of a game whose files came in no folder. The game has been checked.
func (a *arrival) nameOfGame(zip workspace.File) string {
	game, _ := catalog.Open(filesAtHand{files: a.incoming}, zip.Name)
	return game.Format().ID + ".zip"
}

// named returns the file as it would be under a name. With an error it has the text that it came with.
func (n newcomer) named(name string) (workspace.File, error) {
	file := n.came
	file.Name = name
	n.pointed.RenameTo(name)
	text, err := n.pointed.Text()
	if err == nil {
		file.Text = text
	}
	return file, err
}

// isHeldAs reports whether a file that the library has, or is about to, is the same as a newcomer.
func (a *arrival) isHeldAs(n newcomer, holder string) bool {
	held := a.contentsOf(holder)
	// An error is reported when the file is added.
	file, _ := n.named(holder)
	return bytes.Equal(held, file.Bytes()) || n.meansTheSame && bytes.Equal(held, n.came.Bytes())
}

func (a *arrival) contentsOf(name string) []byte {
	for _, added := range a.receipt.Add {
		if added.Name == name {
			return added.Bytes()
		}
	}
	// If the page has yet to send the file, it calls again.
	data, _, _ := a.library.Read(name)
	return data
}
