package downloads

import (
	"errors"
	"slices"

	"fleetsheet/designer/forms"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
)

// printer reads the choices of one download that is pages. It lays nothing out yet, since some may be wrong.
type printer func(job, *form) printout

// lookKeys are those under a file's print key that bear on every page.
var lookKeys = []string{"paper", "lang", "mono"}

// checkUnits refuses a lone fleet that has none, in words that suit the page.
func (j job) checkUnits() error {
	if members := j.battle.Members; len(members) == 1 && len(members[0].Units) == 0 {
		return errors.New("the fleet has no units yet; add a design, which comes with one")
	}
	return nil
}

// layOut lays out some parts of the job's pack.
func (j job) layOut(options packs.Options) (*packs.Document, error) {
	if err := j.checkUnits(); err != nil {
		return nil, err
	}
	return packs.LayOut(j.battle, options)
}

// options returns those that print some parts as the file says.
func (j job) options(parts ...packs.Part) packs.Options {
	return packs.Options{Parts: parts, Fonts: j.workspace.Fonts()}
}

func (j job) pagesOf(options packs.Options) printout {
	return pages(func() (*packs.Document, error) { return j.layOut(options) })
}

func (j job) markerKinds() []string { return kindsIn(j.battle.Members[0].Game, j.battle.Forces()...) }

func printPack(j job, f *form) printout { return j.pagesOf(readPack(j, f)) }

func printHandouts(j job, f *form) printout { return handouts{job: j, options: readPack(j, f)} }

func readPack(j job, f *form) packs.Options {
	f.fileKeys = slices.Clone(lookKeys)
	offered := packParts(j)
	chosen := f.some(PrintChoice{Key: "parts", Label: "In the pack"}, offered...)
	isChosen := func(part packs.Part) bool { return slices.Contains(chosen, string(part)) }
	if j.battle.File != nil && isChosen(packs.PartRoster) && !isChosen(packs.PartOrder) {
		f.hint("A battle's roster always starts with the order of battle.")
	}
	options := j.options()
	// A pack that has every part is not named as one that has only some.
	if len(chosen) < len(offered) {
		for _, part := range chosen {
			options.Parts = append(options.Parts, packs.Part(part))
		}
	}
	if isChosen(packs.PartSheets) {
		f.fileKeys = append(f.fileKeys, "form", "tables")
	}
	if isChosen(packs.PartMarkers) {
		f.fileKeys = append(f.fileKeys, "counters")
		options.Markers = readMarkers(j, f, j.markerKinds(), false)
	}
	return options
}

// packParts lists the parts that a job's pack can have.
func packParts(j job) (options []forms.Option) {
	for _, part := range packs.Parts() {
		lacksOrder := part == packs.PartOrder && j.battle.File == nil
		lacksOpponent := part == packs.PartCompare && len(rules.Sides(j.battle.Forces())) < 2
		if !lacksOrder && !lacksOpponent {
			options = append(options, forms.Option{Value: string(part), Words: part.Title()})
		}
	}
	return options
}

func printSheets(j job, f *form) printout {
	f.fileKeys = append([]string{"form", "tables"}, lookKeys...)
	return j.pagesOf(j.options(packs.PartSheets))
}

func printRoster(j job, f *form) printout {
	f.fileKeys = slices.Clone(lookKeys)
	return j.pagesOf(j.options(packs.PartRoster))
}

func printMarkers(j job, f *form) printout {
	f.fileKeys = append([]string{"counters"}, lookKeys...)
	options := j.options(packs.PartMarkers)
	options.Markers = readMarkers(j, f, j.markerKinds(), true)
	return j.pagesOf(options)
}

func printTokens(j job, f *form) printout {
	f.fileKeys = []string{"lang", "mono"}
	options := j.options()
	kinds := slices.DeleteFunc(j.markerKinds(), func(kind string) bool { return isGauge(j, kind) })
	// A virtual tabletop has no miniatures, so ship counters are among the tokens from the start.
	options.Markers.Kinds = readKinds(f, "token-kind", kinds, everyKind)
	options.Markers.Options = readFace(j, f)
	return tokens{job: j, options: options}
}

// isGauge reports whether a kind of marker is a tool to measure with, which has no face to make a token of.
func isGauge(j job, kind string) bool {
	first := j.battle.Members[0]
	supply := markers.Selection{Kinds: []string{kind}}.Supply(first.Game, first.Force)
	return len(supply) > 0 && supply[0].Gauge != nil
}
