package designer

import (
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/evening"
	"fleetsheet/designer/library"
	"fleetsheet/designer/playing"
	"fleetsheet/designer/preview"
)

//go:generate go run ./pagetypes web/calls.d.ts

// calls lists every call that the page can make. To add one, write a function from a request type to a reply type in
// the package whose job it is, list it here, and run "go generate ./designer", which gives the page its types.
func (d *Designer) calls() map[string]call {
	return map[string]call{
		"ready": callOf(ready),
		"setup": callOf(setup),

		"view":        callOf(d.viewer.View),
		"fit":         callOf(editing.Fit),
		"afterTyping": callOf(editing.AfterTyping),
		"evenSides":   callOf(evening.Even),
		"fitSide":     callOf(evening.FitSide),
		"finishDraft": callOf(editing.FinishDraft),

		"start":         callOf(library.Start),
		"startBattle":   callOf(library.StartBattle),
		"startTemplate": callOf(library.StartTemplate),
		"startLanguage": callOf(library.StartLanguage),
		"describe":      callOf(library.Describe),
		"retitle":       callOf(library.Retitle),
		"repoint":       callOf(library.Repoint),
		"makeWay":       callOf(library.MakeWay),
		"bundle":        callOf(library.Bundle),
		"candidates":    callOf(library.ListCandidates),
		"receive":       callOf(library.Receive),
		"reducePicture": callOf(reducePicture),
		"import":        callOf(library.Import),
		"keepCopy":      callOf(library.KeepCopy),
		"backup":        callOf(library.Backup),
		"share":         callOf(library.Share),
		"unshare":       callOf(library.Unshare),

		"startGame":      callOf(library.StartGame),
		"addExampleGame": callOf(library.AddExampleGame),
		"addToGame":      callOf(library.AddToGame),
		"tryGame":        callOf(library.TryGame),
		"gameDownload":   callOf(library.GameDownload),

		"download":  callOf(downloads.Make),
		"proof":     callOf(downloads.Prove),
		"parts":     callOf(downloads.Parts),
		"thumbnail": callOf(preview.MakeThumbnail),

		"startPlay": callOf(playing.Start),
		"tally":     callOf(playing.Tally),
		"settle":    callOf(playing.Settle),
	}
}
