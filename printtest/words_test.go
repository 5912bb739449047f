package printtest

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/rules"
)

func (a *audit) owesLoose(loose passage, what string, texts ...string) {
	for _, text := range texts {
		a.owed++
		if !loose.has(text) {
			a.faultf("the pack lacks %.80q, of %s", text, what)
		}
	}
}

func (a *audit) checkRosters(loose passage) {
	for _, force := range a.forces {
		a.owesLoose(loose, "a roster's head", force.Fleet.Name, force.Fleet.Navy, force.Fleet.Player, force.Fleet.Notes)
		if force.Priced {
			a.owesLoose(loose, "a roster's total", a.language.Number(force.Points))
		}
		for _, unit := range force.Listed() {
			damage, _ := unit.Values.Get("damage").(rules.Fields)
			a.owesLoose(loose, "the roster's "+unit.Title(), unit.Code, unit.Name, unit.Design.Name, unit.Group, unit.Notes, unit.Aboard.Name,
				a.language.Text(unit.ConditionWords()), a.language.Text(unit.Design.DamageWords(damage)))
		}
		for _, advice := range force.Advice {
			a.owesLoose(loose, "the advice", a.language.Text(advice.Words))
		}
	}
}

func (a *audit) checkTables(loose passage) {
	needed, _ := a.forces[0].Game.Reference(a.forces)
	for _, reference := range needed {
		table := a.form.Reference[reference.ID]
		if table.Title == "" {
			a.faultf("the table %s has no wording", reference.ID)
		}
		a.owesLoose(loose, "the table "+reference.ID, slices.Concat([]string{table.Title, table.Note}, table.Columns, slices.Concat(table.Rows...), slices.Concat(reference.Rows...))...)
	}
	for _, force := range a.forces {
		for _, table := range force.Fleet.Tables {
			a.owesLoose(loose, "a player's table", slices.Compact(slices.Sorted(slices.Values(slices.Concat([]string{table.Title}, table.Columns, slices.Concat(table.Rows...)))))...)
		}
	}
}

// checkSecrets wants the briefing, and the objectives of just those sides that the pack is for.
func (a *audit) checkSecrets(loose passage) {
	battle := a.forces[0].Fleet.Side.Battle
	a.owesLoose(loose, "the order of battle", battle.Name, battle.Briefing)
	for _, side := range battle.Sides {
		isTheirs := slices.ContainsFunc(a.forces, func(force *rules.Force) bool { return force.Fleet.Side == side })
		if a.all.has(side.Objective) != isTheirs {
			a.faultf("the objective of %s is printed: %t", side.Name, !isTheirs)
		}
	}
}

var (
	unfilled  = regexp.MustCompile(`\{[^{}]{0,40}\}|%!|<nil>`)
	keyName   = regexp.MustCompile(`\pL+_[\pL\d]+|\b(?i:part) \d+`)
	latinWord = regexp.MustCompile(`[\p{Latin}\p{Mn}]+`)
)

func vocabularyOf(texts ...string) map[string]bool {
	words := map[string]bool{}
	for _, word := range latinWord.FindAllString(strings.ToLower(strings.Join(texts, " ")), -1) {
		words[word] = true
	}
	return words
}

// untranslated are the same in every language: units of length, types' badges and arcs' letters.
const untranslated = "mm in SBB BB BC CV CA CL DD FF Cvt Ftr Stn F FP FS A AP AS"

// playersWords is all that the battle's files and its own game say.
func (a *audit) playersWords() string {
	texts := []string{untranslated, battleFile}
	for _, fleet := range a.everyone {
		texts = append(texts, fleet.Fleet.Format.Title, fleet.Fleet.Letter)
		for _, unit := range fleet.Units {
			texts = append(texts, unit.Code)
		}
		fleet.Fleet.EachText(func(text string, from *spec.Value) {
			if from.Key != "design" && from.Key != "aboard" && from.Key != "0" && !slices.Contains(fleet.Fleet.Format.BuiltIn, text) || fleet.Fleet.Format.Source != nil {
				texts = append(texts, text)
			}
		})
		for _, table := range fleet.Fleet.Tables {
			texts = slices.Concat(texts, table.Columns, slices.Concat(table.Rows...))
		}
	}
	return strings.ToLower(strings.Join(texts, " "))
}

// checkWording finds placeholders, keys' names, and English that should have been translated. A word is English if it is
// neither the player's nor the language's. The end of a line may cut one of theirs in two.
func (a *audit) checkWording(pages []draw.Page) {
	text := testkit.Words(pages...)
	for _, pattern := range []*regexp.Regexp{unfilled, keyName} {
		if found := pattern.FindString(text); found != "" {
			a.faultf("a page says %q", found)
		}
	}
	if len(a.language.Phrases) == 0 {
		return
	}
	allowed := a.playersWords() + " " + strings.ToLower(strings.Join(slices.Collect(maps.Values(a.language.Phrases)), " "))
	known, builtIn := vocabularyOf(allowed), vocabularyOf(languages.Phrases()...)
	for line := range strings.Lines(strings.ToLower(text)) {
		found := latinWord.FindAllString(line, -1)
		for i, word := range found {
			isAtEnd := i == 0 || i == len(found)-1
			isCut := (isAtEnd && (!builtIn[word] || len(word) < 4) || strings.Contains(line, word+"…")) && strings.Contains(allowed, word)
			if !known[word] && !isCut {
				a.faultf("%q is in English, in %q", word, strings.TrimSpace(line))
				known[word] = true // it is told once
			}
		}
	}
}
