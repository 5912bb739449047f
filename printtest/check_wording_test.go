package printtest

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fleetsheet/internal/spec"
	"fleetsheet/languages"
)

var (
	// unfilled matches a placeholder that was given no value, and what fmt prints for a wrong one.
	unfilled = regexp.MustCompile(`\{[^{}]{0,40}\}|%!|<nil>`)
	// keyName matches a key of a file, such as to_hit, or a part that is known only by its number.
	keyName   = regexp.MustCompile(`\pL+_[\pL\d]+|\b(?i:part) \d+`)
	latinWord = regexp.MustCompile(`[\p{Latin}\p{Mn}]+`)
)

// checkWording finds placeholders, keys' names, and English that should have been translated.
func (a *audit) checkWording() {
	// Most lines are printed many times, and need be read only once.
	lines := slices.Compact(slices.Sorted(strings.SplitSeq(a.pack.text, "\n")))
	text := strings.Join(lines, "\n")
	if found := keyName.FindString(text); found != "" {
		a.faultf("a page says %q", found)
	}
	// A placeholder may be broken over two lines, so this reads them in their order.
	if found := unfilled.FindString(a.pack.text); found != "" {
		a.faultf("a page says %q", found)
	}
	if isEnglish := len(a.language.Phrases) == 0; !isEnglish {
		a.checkNoEnglish(lines)
	}
}

// checkNoEnglish takes a word for English if it is neither the player's nor the language's.
func (a *audit) checkNoEnglish(lines []string) {
	allowed := append(a.playersTexts(), slices.Collect(maps.Values(a.language.Phrases))...)
	allowedText := strings.ToLower(strings.Join(allowed, " "))
	known := vocabularyOf(allowedText)
	for _, line := range lines {
		line = strings.ToLower(line)
		found := latinWord.FindAllString(line, -1)
		for i, word := range found {
			if known[word] {
				continue
			}
			isAtEnd := i == 0 || i == len(found)-1
			if mayBeCut(word, line, isAtEnd) && strings.Contains(allowedText, word) {
				continue
			}
			a.faultf("%q is in English, in %q", word, strings.TrimSpace(line))
			// Each word is reported once.
			known[word] = true
		}
	}
}

// mayBeCut reports whether a word could be a piece of a longer one, which an ellipsis or the end of a line has cut.
// A piece at the end of a line is not believed if it is a whole word, of some length, from the English phrases.
func mayBeCut(word, line string, isAtEnd bool) bool {
	if strings.Contains(line, word+"…") {
		return true
	}
	return isAtEnd && (len(word) < 4 || !englishVocabulary()[word])
}

// englishVocabulary returns the words of all the phrases that a language translates.
var englishVocabulary = sync.OnceValue(func() map[string]bool {
	return vocabularyOf(strings.ToLower(strings.Join(languages.Phrases(), " ")))
})

func vocabularyOf(text string) map[string]bool {
	vocabulary := map[string]bool{}
	for _, word := range latinWord.FindAllString(text, -1) {
		vocabulary[word] = true
	}
	return vocabulary
}

// untranslated holds what is the same in every language: units of length, types' badges and arcs' letters.
const untranslated = "mm in SBB BB BC CV CA CL DD FF Cvt Ftr Stn F FP FS A AP AS"

// playersTexts returns all that the battle's files and its own game say.
func (a *audit) playersTexts() []string {
	texts := []string{untranslated, battleFile}
	for _, fleet := range a.battle {
		format := fleet.Fleet.Format
		texts = append(texts, format.Title, fleet.Fleet.Letter)
		for _, unit := range fleet.Units {
			texts = append(texts, unit.Code)
		}
		isOwnGame := format.Source != nil
		fleet.Fleet.EachText(func(text string, from *spec.Value) {
			// A built-in design's name must be translated, so nothing that may be one counts as the player's.
			mayNameBuiltIn := from.Key == "design" || from.Key == "aboard" || from.Key == "0" ||
				slices.Contains(format.BuiltIn, text)
			if isOwnGame || !mayNameBuiltIn {
				texts = append(texts, text)
			}
		})
		for _, table := range fleet.Fleet.Tables {
			texts = append(texts, table.Columns...)
			texts = append(texts, slices.Concat(table.Rows...)...)
		}
	}
	return texts
}
