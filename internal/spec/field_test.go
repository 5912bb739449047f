package spec_test

import (
	"reflect"
	"testing"

	"fleetsheet/internal/spec"
)

var (
	beam = &spec.Field{Kind: spec.Object, Fields: []*spec.Field{bearing, reach, toHit}}
	ship = &spec.Field{Kind: spec.Object, Fields: []*spec.Field{
		name, cost, size, mono, color,
		{Key: "beams", Kind: spec.List, Max: 2, Item: beam},
		{Key: "crew", Kind: spec.Dict, Max: 9, Item: notes},
	}}
)

func TestAKeyIsFoundInAnySpelling(t *testing.T) {
	for typed, want := range map[string]*spec.Field{
		"to_hit": toHit, "To-Hit": toHit, "to hit": toHit, "to–hit": toHit, "ｔｏｈｉｔ": toHit, "RNG": reach, "hit": nil,
	} {
		if got := beam.Find(typed); got != want {
			t.Errorf("%q finds %+v, want %+v", typed, got, want)
		}
	}
}

func TestNamesAreFolded(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{spec.FoldName(" Old  BESS "), "old bess"},
		{spec.FoldName("Ｍｋ\u00a02"), "mk 2"},
		{spec.FoldName("Άρης"), spec.FoldName("ΆΡΗΣ")},
		{spec.FoldName("A-1"), "a-1"},
		{spec.FoldID("Club to-hit"), "club_to_hit"},
		{spec.Capital("écran_avant"), "Écran avant"},
		{spec.Capital(""), ""},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func TestASamplePartHasWhatItNeedsAndNoMore(t *testing.T) {
	arc := &spec.Field{Kind: spec.Choice, Options: spec.Options("fore", "aft", spec.WholeRing)}
	catalogue := &spec.Field{Kind: spec.List, IsCatalogue: true, Item: &spec.Field{Fields: []*spec.Field{
		{Key: "part", Kind: spec.Choice, Options: spec.Options("gun", "hold")},
		{Key: "class", Kind: spec.Whole, Min: 2, Max: 4, IsNeeded: true},
		{Key: "arcs", Kind: spec.List, IsRing: true, Item: arc, IsNeeded: true, For: []string{"gun"}},
		{Key: "mass", Kind: spec.Whole, Max: 9, IsNeeded: true, For: []string{"hold"}},
		{Key: "count", Kind: spec.Whole, Max: 9},
	}}}
	want := spec.Pairs{{Key: "part", Value: "gun"}, {Key: "class", Value: 2}, {Key: "arcs", Value: []string{"fore"}}}
	if got := catalogue.SamplePart("gun"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
