package folder

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// notRules are the keys of game.yaml that change nothing in how a fleet is worked out or played.
var notRules = []string{"title", "forms", "worked", "about", "icon", "color", "shape", "blank", "diagram", "include"}

// listRules gives each statement of a game that a copy must share to be the same game.
func listRules(game *spec.Value, formulasIn map[statement][]*formula.Formula) []fleets.Rule {
	lister := ruleLister{formulasIn: formulasIn}
	lister.add(game, nil)
	return lister.rules
}

// ruleLister collects the rules of a game as it walks game.yaml.
type ruleLister struct {
	formulasIn map[statement][]*formula.Formula
	rules      []fleets.Rule
}

// add lists a value and all that is under it. The path is the keys that lead to it.
func (r *ruleLister) add(value *spec.Value, path []string) {
	isDict := value.Field.Kind == spec.Dict
	text := value.Text
	// The order of markers and measures is itself a rule, since the sides' figures are matched by their places.
	if isDict && (value.Key == "markers" || path[0] == "compare") {
		text = strings.Join(keysUnder(value), ", ")
	}
	// An entry that the author named is a rule just by being there, even if all that it says is how it looks.
	isNamedByAuthor := value.Parent != nil && value.Parent.Field.Kind == spec.Dict
	if text != "" || len(value.Items) == 0 || isNamedByAuthor {
		rule := fleets.Rule{Name: strings.Join(path, ": "), Text: text, Gist: r.gistOf(text, value), At: value.Pos}
		r.rules = append(r.rules, rule)
	}

	isList := value.Field.Kind == spec.List || value.Field.OrList
	for i, child := range value.Items {
		switch {
		case isList:
			r.add(child, append(slices.Clip(path), "item "+strconv.Itoa(i+1)))
		case isDict || !slices.Contains(notRules, child.Key):
			r.add(child, append(slices.Clip(path), child.Key))
		}
	}
}

// gistOf writes each formula in a value's text with no comments and with even spacing.
func (r *ruleLister) gistOf(text string, value *spec.Value) string {
	isItemOfPlainList := value.Parent != nil && value.Parent.Field.OrList
	if isItemOfPlainList {
		return evenlySpaced(text)
	}
	for _, f := range r.formulasIn[statementOf(value)] {
		bare := f.Source
		for _, comment := range f.Comments {
			bare = strings.Replace(bare, comment, "", 1)
		}
		text = strings.Replace(text, f.Source, evenlySpaced(bare), 1)
	}
	return text
}

func keysUnder(value *spec.Value) []string {
	var keys []string
	for _, child := range value.Items {
		keys = append(keys, child.Key)
	}
	return keys
}

// formulaPieces matches a quoted text, a name or a number, or any other sign.
var formulaPieces = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|'[^']*'|[\pL\d_.]+|[=!<>]=|//|\S`)
})

// evenlySpaced makes 3*hull and 3 * hull alike.
func evenlySpaced(text string) string {
	spaced := strings.Join(formulaPieces().FindAllString(text, -1), " ")
	return strings.NewReplacer(" ( ", "(", "( ", "(", " )", ")", " ,", ",", "[ ", "[", " ]", "]").Replace(spaced)
}
