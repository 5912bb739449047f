package printtest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/templates"
)

// choices is one value for each of the things that can differ between packs.
type choices map[string]string

// dimension is one of those things, with its values.
type dimension struct {
	name   string
	values []string
}

// greek stands for a language of the player's own. See inGreek.
const greek = "greek"

func dimensions(t *testing.T) []dimension {
	var forms []string // a form belongs to its game, so the two are one choice
	for _, id := range []string{"rcr", "megacarrier", "full-thrust", ownGame} {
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

// pair is two values of different dimensions, each led by its dimension's name.
type pair [4]string

func (c choices) pairs(all []dimension) (pairs []pair) {
	for i, first := range all {
		for _, second := range all[i+1:] {
			if c[first.name] != "" && c[second.name] != "" {
				pairs = append(pairs, pair{first.name, c[first.name], second.name, c[second.name]})
			}
		}
	}
	return pairs
}

func allPairs(all []dimension) (pairs []pair) {
	for i, first := range all {
		for _, second := range all[i+1:] {
			for _, a := range first.values {
				for _, b := range second.values {
					pairs = append(pairs, pair{first.name, a, second.name, b})
				}
			}
		}
	}
	return pairs
}

// everyPair returns few packs among which any two values meet. Each starts from a pair that has not met yet, and
// takes for every other dimension the value that meets most others for the first time.
func everyPair(all []dimension, random *rand.Rand) (packs []choices) {
	met := map[pair]bool{}
	for _, start := range allPairs(all) {
		if met[start] {
			continue
		}
		pack := choices{start[0]: start[1], start[2]: start[3]}
		for _, d := range all {
			if pack[d.name] != "" {
				continue
			}
			best, mostNew := "", -1
			for _, i := range random.Perm(len(d.values)) {
				pack[d.name] = d.values[i]
				if fresh := len(slices.DeleteFunc(pack.pairs(all), func(p pair) bool { return met[p] })); fresh > mostNew {
					best, mostNew = d.values[i], fresh
				}
			}
			pack[d.name] = best
		}
		for _, p := range pack.pairs(all) {
			met[p] = true
		}
		packs = append(packs, pack)
	}
	return packs
}

func TestEveryPairOfChoicesMeets(t *testing.T) {
	all := dimensions(t)
	packs := everyPair(all, rand.New(rand.NewPCG(0, 0)))
	for _, p := range allPairs(all) {
		if !slices.ContainsFunc(packs, func(pack choices) bool { return pack[p[0]] == p[1] && pack[p[2]] == p[3] }) {
			t.Errorf("%v never meet", p)
		}
	}
}
