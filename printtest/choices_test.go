package printtest

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/templates"
)

// choices has, by a dimension's name, one value for each of the things that can differ between packs.
type choices map[string]string

// dimension is one of those things, with its values.
type dimension struct {
	name   string
	values []string
}

// greek stands for a language of the player's own. See inGreek.
const greek = "greek"

func dimensions(t *testing.T) []dimension {
	// A form belongs to its game, so the two are one choice.
	var forms []string
	for _, id := range []string{"rcr", "megacarrier", "full-thrust", ownGame, listGame, diagramGame} {
		for _, form := range templates.Names(gameNamed(t, id)) {
			forms = append(forms, id+" "+form)
		}
	}
	return []dimension{
		{"form", forms},
		{"language", append(spec.ValuesOf(languages.Options()), greek)},
		{"selection", []string{"all", "side", "player", "group", "unit", "sorted"}},
		{"paper", []string{"letter", "a4", "legal"}},
		{"shape", []string{"square", "round", "hex"}},
		{"sides", []string{"single", "fold", "duplex"}},
		{"size", []string{"15", "10", "25"}},
		{"mono", []string{"no", "yes"}},
		{"pictures", []string{"no", "yes"}},
		{"handouts", []string{"no", "yes"}},
	}
}

func (c choices) gameAndForm() (game, form string) {
	game, form, _ = strings.Cut(c["form"], " ")
	return game, form
}

func (c choices) isOn(name string) bool { return c[name] == "yes" }

// choice is one value of one dimension.
type choice struct{ name, value string }

// pair is two choices, in the order of their dimensions.
type pair struct{ first, second choice }

func (c choices) has(p pair) bool {
	return c[p.first.name] == p.first.value && c[p.second.name] == p.second.value
}

// pairs lists the pairs among those of the choices that have been made.
func (c choices) pairs(all []dimension) []pair {
	var made []dimension
	for _, d := range all {
		if value, ok := c[d.name]; ok {
			made = append(made, dimension{name: d.name, values: []string{value}})
		}
	}
	return allPairs(made)
}

func allPairs(all []dimension) []pair {
	var pairs []pair
	for i, first := range all {
		for _, second := range all[i+1:] {
			for _, a := range first.values {
				for _, b := range second.values {
					pairs = append(pairs, pair{choice{first.name, a}, choice{second.name, b}})
				}
			}
		}
	}
	return pairs
}

// packsWithEveryPair returns few packs among which any two values meet. Each starts from a pair that has not met yet,
// and takes for every other dimension the value that meets most others for the first time. Each round breaks the
// ties in another way.
func packsWithEveryPair(all []dimension, round int) []choices {
	planner := packPlanner{all: all, met: map[pair]bool{}, random: rand.New(rand.NewPCG(uint64(round), 0))}
	var packs []choices
	for _, start := range allPairs(all) {
		if !planner.met[start] {
			packs = append(packs, planner.packFrom(start))
		}
	}
	return packs
}

// packPlanner knows which pairs have met in the packs so far.
type packPlanner struct {
	all    []dimension
	met    map[pair]bool
	random *rand.Rand
}

func (p packPlanner) packFrom(start pair) choices {
	pack := choices{start.first.name: start.first.value, start.second.name: start.second.value}
	for _, d := range p.all {
		if _, isChosen := pack[d.name]; !isChosen {
			pack[d.name] = p.bestValue(pack, d)
		}
	}
	for _, met := range pack.pairs(p.all) {
		p.met[met] = true
	}
	return pack
}

// bestValue returns the value of a dimension that would give a pack the most pairs that have not met.
func (p packPlanner) bestValue(pack choices, d dimension) string {
	trial := maps.Clone(pack)
	best, mostNew := "", -1
	for _, i := range p.random.Perm(len(d.values)) {
		trial[d.name] = d.values[i]
		unmet := slices.DeleteFunc(trial.pairs(p.all), func(candidate pair) bool { return p.met[candidate] })
		if len(unmet) > mostNew {
			best, mostNew = d.values[i], len(unmet)
		}
	}
	return best
}

func TestEveryPairOfChoicesMeets(t *testing.T) {
	all := dimensions(t)
	packs := packsWithEveryPair(all, 0)
	for _, p := range allPairs(all) {
		if !slices.ContainsFunc(packs, func(pack choices) bool { return pack.has(p) }) {
			t.Errorf("%v never meet", p)
		}
	}
}
