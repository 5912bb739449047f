package rules

import (
	"slices"

	"fleetsheet/internal/spec"
)

// berthIndex finds what an aboard key may mean. Its keys are folded.
type berthIndex struct{ byName, byCode, byHomeCode map[string][]berthing }

func newBerthIndex(all []berthing) berthIndex {
	index := berthIndex{map[string][]berthing{}, map[string][]berthing{}, map[string][]berthing{}}
	carriers := map[string]int{}
	for _, b := range all {
		if b.canCarry {
			carriers[spec.FoldName(b.Name)]++
		}
	}
	for _, b := range all {
		name := spec.FoldName(b.Name)
		if b.Carrier < 0 {
			isRepeated := slices.ContainsFunc(index.byName[name], func(other berthing) bool { return other.owner == b.owner })
			if !isRepeated {
				index.byName[name] = append(index.byName[name], b)
			}
			continue
		}
		b.nameIsShared = carriers[name] > 1
		code, homeCode := spec.FoldName(b.Code), spec.FoldName(b.homeCode)
		index.byName[name] = append(index.byName[name], b)
		index.byCode[code] = append(index.byCode[code], b)
		index.byHomeCode[homeCode] = append(index.byHomeCode[homeCode], b)
	}
	return index
}

// meantBy reads a word of a fleet's file. A code means a unit only where it is nothing's name. A battle may give
// a fleet another letter, so the codes that the fleet has by itself come first: it means the same in any battle.
func (x berthIndex) meantBy(typed string, owner int) []berthing {
	word := spec.FoldName(typed)
	if named := x.byName[word]; named != nil {
		return named
	}
	atHome := x.byHomeCode[word]
	if own := slices.IndexFunc(atHome, func(b berthing) bool { return b.owner == owner }); own >= 0 {
		return atHome[own : own+1]
	}
	if inBattle := x.byCode[word]; inBattle != nil {
		return inBattle
	}
	return atHome
}

// exactly reads a unit's code in this battle, or a place's name.
func (x berthIndex) exactly(key string) []berthing {
	if unit := x.byCode[spec.FoldName(key)]; unit != nil {
		return unit
	}
	return x.byName[spec.FoldName(key)]
}
