package downloads

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/playing"
	"fleetsheet/designer/wording"
	"fleetsheet/designer/workspace"
)

// job is what a download is made of.
type job struct {
	workspace *workspace.Workspace
	// battle is nil for a general download that has no fleet to match.
	battle *battles.Battle
	// isFleetFile is set for a fleet file, and isPart if some of its units were chosen, or another order.
	isFleetFile, isPart bool
	// title holds the words for the file's name. It is empty for a general download.
	title string
	// speaker words whatever goes wrong as the forms would.
	speaker wording.Speaker
}

func newJob(w *workspace.Workspace, download Download, request Request) (job, error) {
	if download.IsGeneral && request.Text == "" {
		return job{workspace: w}, nil
	}
	source, err := w.Open(request.Subject)
	switch {
	case err != nil:
		return job{}, err
	case request.IsPlay:
		return jobOfSide(source, request.Side)
	case download.IsGeneral:
		return generalJob(source)
	}
	return jobOfPart(source, request.Part)
}

func jobOfSide(source workspace.Source, side int) (job, error) {
	session, err := playing.Resume(source.Workspace, source.Text)
	if err != nil {
		return job{}, err
	}
	battle := session.Printable(session.NearestSide(side))
	title := fmt.Sprint(battle.Members[0].SideName(), " turn ", session.Turn())
	return job{workspace: source.Workspace, battle: battle, title: title}, nil
}

// generalJob takes only the look of a file's pages. A battle that has no fleets yet has none to give.
func generalJob(source workspace.Source) (job, error) {
	reading := source.Read()
	if reading.IsBattleFile() && !reading.HasErrors() && len(reading.Battle.Members) == 0 {
		return job{workspace: source.Workspace}, nil
	}
	return job{workspace: source.Workspace, battle: reading.Battle, speaker: reading.Speaker()}, reading.CheckPrintable()
}

func jobOfPart(source workspace.Source, part battles.Selection) (job, error) {
	reading := source.Read()
	if err := reading.CheckPrintable(); err != nil {
		return job{}, err
	}
	battle, err := reading.Battle.Select(part)
	if err != nil {
		return job{}, err
	}
	names := slices.Concat([]string{reading.Title()}, part.Sides, part.Players, part.Groups, part.Units)
	return job{
		workspace:   source.Workspace,
		battle:      battle,
		isFleetFile: reading.Fleet != nil,
		isPart:      battle != reading.Battle,
		title:       strings.Join(names, " "),
		speaker:     reading.Speaker(),
	}, nil
}

// fileName puts the job's title before a download's ID.
func (j job) fileName(id string) string {
	if j.title == "" {
		return id
	}
	return workspace.StemFor(j.title) + "-" + id
}
