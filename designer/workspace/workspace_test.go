package workspace_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer/workspace"
	"fleetsheet/games"
	"fleetsheet/internal/testkit"
)

const (
	raid = "include: ../navies/Home.yaml\nships: [{design: Cutter}]"
	navy = "designs: {Cutter: {type: FF, crew: 2, propulsion: 2, targeting: 4, movement: 12, cost: 100}}"
)

// page stands in for a browser whose library holds one navy.
type page struct {
	t      *testing.T
	memory workspace.Memory
}

// open starts a call in which the navy has a stamp. The navy's text is sent too, unless it is empty.
func (p *page) open(stamp, sentText string) workspace.Source {
	subject := workspace.Subject{Name: "raid.yaml", Text: raid}
	subject.Library = map[string]string{"home.yaml": stamp}
	if sentText != "" {
		subject.Needed = []workspace.File{{Name: "home.yaml", Text: sentText}}
	}
	source, err := workspace.New(games.All(), nil, &p.memory, subject).Open(subject)
	testkit.Must(p.t, err)
	return source
}

func (p *page) wantPoints(source workspace.Source, points int) *workspace.Reading {
	p.t.Helper()
	reading := source.Read()
	testkit.Must(p.t, reading.CheckPrintable())
	if reading.Fleet.Points != points {
		p.t.Errorf("the fleet costs %d, want %d", reading.Fleet.Points, points)
	}
	return reading
}

func (p *page) wantNavyAskedFor(source workspace.Source) {
	p.t.Helper()
	source.Read()
	if needed := source.Workspace.Library.Needed(); !slices.Equal(needed, []string{"home.yaml"}) {
		p.t.Errorf("the call needs %v", needed)
	}
}

func TestAFileIsAskedForOnceUntilItChanges(t *testing.T) {
	p := &page{t: t}
	p.wantNavyAskedFor(p.open("1", ""))
	first := p.wantPoints(p.open("1", navy), 100)
	if again := p.wantPoints(p.open("1", ""), 100); again != first {
		t.Error("the same text was read again")
	}
	p.wantNavyAskedFor(p.open("2", ""))
	p.wantPoints(p.open("2", strings.Replace(navy, "100", "120", 1)), 120)
}

func TestAnotherTextIsReadAfresh(t *testing.T) {
	p := &page{t: t}
	source := p.open("1", navy)
	p.wantPoints(source, 100)
	p.wantPoints(source.WithText(strings.Replace(raid, "Cutter}", "Cutter, count: 3}", 1)), 300)
}

func TestANewFileGetsANameThatNoOtherHas(t *testing.T) {
	library := (&page{t: t}).open("1", "").Workspace.Library
	library.Reserve("Home-2.yaml")
	if got := library.FreeName("HOME.yaml"); got != "HOME-3.yaml" {
		t.Errorf("the name is %s", got)
	}
}
