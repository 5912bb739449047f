package rules

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/words"
)

// InLanguage returns forces with the words that are the program's, and not the player's, in a language: the names of
// built-in designs and of the units called after them, and the notes of a battle in play. The rules are applied again
// to a copy of each side that has any, so that every record, counter and table agrees.
func InLanguage(forces []*Force, language *words.Language) []*Force {
	if language == nil || len(language.Phrases) == 0 {
		return forces
	}
	worded := map[*Force]*Force{}
	result := make([]*Force, len(forces))
	for i, force := range forces {
		if worded[force] == nil {
			for ally, translated := range sideInLanguage(force.side, language) {
				worded[force.side[ally]] = translated
			}
		}
		result[i] = cmp.Or(worded[force], force)
	}
	return result
}

func sideInLanguage(side []*Force, language *words.Language) []*Force {
	if !slices.ContainsFunc(side, func(force *Force) bool { return force.Fleet.HasWordsToTranslate() }) {
		return side
	}
	copies := make([]*fleets.Fleet, len(side))
	for i, force := range side {
		copies[i] = force.Fleet.In(language)
		for j, unit := range force.Units {
			// The carrier may have another name in this language, but has the same code.
			if unit.Aboard.Code != "" {
				copies[i].Ships[j].PutAboard(unit.Aboard.Code)
			}
		}
	}
	translated, problems := Reevaluate(side, copies, side[0].occasion)
	for i, force := range translated {
		force.Budget = side[i].Budget
		force.Advice = reworded(side[i].Advice, problems[i].Advice())
	}
	return translated
}

// reworded returns advice with that of each place taken from a second list, where that has any.
func reworded(advice, again diag.List) (result diag.List) {
	byPlace := map[diag.Pos]diag.List{}
	for _, piece := range again {
		byPlace[piece.Pos] = append(byPlace[piece.Pos], piece)
	}
	for _, piece := range advice {
		others := byPlace[piece.Pos]
		if len(others) > 0 && others[0].Words.English == piece.Words.English {
			byPlace[piece.Pos] = others[1:]
			piece = others[0]
		}
		result = append(result, piece)
	}
	return result
}
