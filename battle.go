package fleetsheet

import (
	"cmp"
	"io/fs"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// Battle is a battle file with its fleets. Every call that takes fleets takes Fleets, and sees their sides.
type Battle struct {
	*fleets.Battle
	Fleets []*Fleet // side by side, in the file's order

	language *languages.Language // if its print key names one
}

// IsBattle tells a battle file from a fleet file.
func IsBattle(path string, data []byte) bool { return fleets.IsBattle(path, data) }

// LoadBattle reads the battle file at a path, with its fleets. If any has errors, the error is [Problems].
func LoadBattle(files fs.FS, path string, options LoadOptions) (*Battle, error) {
	data, _, err := folder{files}.Read(path)
	if err != nil {
		return nil, err
	}
	battle, problems := ReadBattle(path, data, folder{files}, options)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return battle, nil
}

// ReadBattle is to [LoadBattle] as [Read] is to [Load].
func ReadBattle(path string, data []byte, files fleets.Files, options LoadOptions) (*Battle, Problems) {
	if err := fleets.Validate(options.Games.Formats()); err != nil {
		return nil, diag.Errorf(diag.Pos{File: "fleetsheet"}, "%v", err)
	}
	file, members, problems := options.games().Reader(files).ReadBattle(path, data)
	if file == nil {
		return nil, problems
	}
	battle := &Battle{Battle: file}
	options.Fonts = options.Fonts.orBuiltIn()
	reread := rereader(func(sources map[string][]byte) Problems {
		_, problems := ReadBattle(path, data, Replaced(files, sources), options)
		return problems
	})
	for _, side := range file.Sides {
		if len(side.Fleets) == 0 {
			continue
		}
		forces, more := rules.EvaluateSide(options.games().Of(side.Fleets[0]), side.Fleets)
		for i, force := range forces {
			member := members[force.Fleet]
			own := append(member.Problems, more[i]...)
			force.Advice = own.Advice()
			fleet := newFleet(force, member.Source, files, options, &own)
			fleet.battle, fleet.reread = battle, reread
			battle.Fleets, problems = append(battle.Fleets, fleet), append(problems, own...)
		}
		if _, points := rules.Total(forces); side.Budget > 0 && points > side.Budget {
			problems.Advisef(side.Values.At("budget"), "%s costs %s points, %s over its budget of %s", side.Name, diag.Thousands(points), diag.Thousands(points-side.Budget), diag.Thousands(side.Budget))
		}
	}
	battle.checkOwnValues(files, options, &problems)
	for _, fleet := range battle.Fleets {
		fleet.err = problems.Err()
	}
	return battle, problems
}

func (b *Battle) checkOwnValues(files fleets.Files, options LoadOptions, problems *Problems) {
	if len(b.Fleets) > 0 {
		checkForm(b.Fleets[0].Game, b.Values, problems)
	}
	if options.AnyText {
		b.language = namedFiles{files, problems}.language(b.Values.Get("print"), nil)
		return
	}
	fonts := FontsOf(b.Fleets, options.Fonts)
	b.language = namedFiles{files, problems}.language(b.Values.Get("print"), fonts)
	check := fonts.checker(problems)
	if b.Values.Str("battle") == "" {
		check(b.Name, b.Values)
	}
	b.Values.Walk(func(value *spec.Value) {
		if value.Field.IsText() && !value.Field.IsPath && value.Parent.Key != "fleets" {
			check(value.Text, value)
		}
	})
}

// Replaced returns files with other contents for some of them, by path.
func Replaced(files fleets.Files, contents map[string][]byte) fleets.Files {
	return replaced{files, contents}
}

type replaced struct {
	fleets.Files
	contents map[string][]byte
}

func (r replaced) Read(path string) ([]byte, string, error) {
	data, identity, err := r.Files.Read(path)
	if other, ok := r.contents[path]; ok {
		data = other
	}
	return data, identity, err
}

// Summaries gives a line on each side's size and cost.
func (b *Battle) Summaries() []string {
	var lines []string
	for _, side := range rules.Sides(forcesOf(b.Fleets)) {
		lines = append(lines, side[0].SideName()+": "+roster.SideSummary(side))
	}
	return lines
}

func forcesOf(battle []*Fleet) []*rules.Force {
	forces := make([]*rules.Force, len(battle))
	for i, fleet := range battle {
		forces[i] = fleet.Force
	}
	return forces
}

// allies returns the whole of a fleet's side, with all their units.
func (f *Fleet) allies() []*Fleet {
	if f.battle == nil {
		return []*Fleet{f.entire()}
	}
	return slices.DeleteFunc(slices.Clone(f.battle.Fleets), func(other *Fleet) bool { return other.Fleet.Side != f.Fleet.Side })
}

// everyone returns all the fleets of the battle that this one was read from or chosen from.
func (f *Fleet) everyone() []*Fleet {
	if f.battle != nil {
		return f.battle.Fleets
	}
	return f.among.all
}

// twin returns a fleet of another side that was read from the same file, or nil.
func (f *Fleet) twin() *Fleet {
	if f.battle == nil {
		return nil
	}
	for _, other := range f.battle.Fleets {
		if other != f.entire() && other.isSameFile(f) {
			return other
		}
	}
	return nil
}

func (f *Fleet) isSameFile(other *Fleet) bool {
	return f.Fleet.Identity != "" && f.Fleet.Identity == other.Fleet.Identity
}

// entire returns the fleet that this is a part of, or else itself.
func (f *Fleet) entire() *Fleet { return cmp.Or(f.whole, f) }

// revised applies the rules again to a side, after a change to a copy of each of its fleets.
func revised(side []*Fleet, change func(ally int, copied *fleets.Fleet)) []*Fleet {
	copies, changed := make([]*fleets.Fleet, len(side)), make([]*Fleet, len(side))
	for i, fleet := range side {
		copies[i] = fleet.Fleet.Copy()
		change(i, copies[i])
	}
	forces, problems := rules.EvaluateSide(side[0].Game, copies)
	for i, fleet := range side {
		changed[i] = new(*fleet)
		changed[i].Force, changed[i].err, forces[i].Advice = forces[i], cmp.Or(fleet.err, problems[i].Err()), fleet.Advice
	}
	return changed
}

// together gives fleets that were read one by one the letters that a battle file would.
func together(battle []*Fleet) ([]*Fleet, error) {
	files := make([]*fleets.Fleet, len(battle))
	for i, fleet := range battle {
		if files[i] = fleet.Fleet; fleet.err != nil {
			return nil, fleet.err
		}
	}
	battle = slices.Clone(battle)
	for i, letter := range fleets.Letters(files) {
		if fleet := battle[i]; letter != files[i].Letter && fleet.battle == nil {
			battle[i] = revised(battle[i:i+1], func(_ int, copied *fleets.Fleet) { copied.Letter = letter })[0]
		}
	}
	return battle, nil
}
