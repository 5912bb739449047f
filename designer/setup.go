package designer

import (
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/games"
	"fleetsheet/internal/limits"
)

// ReadyRequest asks whether the core has started.
type ReadyRequest struct{ workspace.Envelope }

// Ready is the answer that it has.
type Ready struct{}

func ready(*workspace.Workspace, ReadyRequest) (Ready, error) { return Ready{}, nil }

// SetupRequest is the page's first call under serve. A static build has the reply in its page.
type SetupRequest struct{ workspace.Envelope }

// Setup is what the page offers before any file is open.
type Setup struct {
	Games    []forms.Game      `json:"games"`
	Examples []library.Example `json:"examples"`
	// Starts are what a new game can start from.
	Starts    []games.Start        `json:"starts"`
	Downloads []downloads.Download `json:"downloads"`
	// MostBytes limits the size of the files that are opened at once.
	MostBytes int `json:"mostBytes"`
}

func setup(w *workspace.Workspace, _ SetupRequest) (Setup, error) {
	examples, err := library.Examples(w.Games)
	if err != nil {
		return Setup{}, err
	}
	reply := Setup{Examples: examples, Starts: games.Starts(), Downloads: downloads.All(), MostBytes: limits.SheetBytes}
	for _, game := range w.Games {
		reply.Games = append(reply.Games, forms.DescribeGame(game))
	}
	return reply, nil
}
