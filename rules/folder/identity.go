package folder

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// notRules are the keys of game.yaml that change nothing in how a fleet is worked out or played.
var notRules = []string{"title", "forms", "worked", "about", "icon", "color", "shape"}

// listRules gives each statement of the game that a copy must share to be the same game.
func (l *loader) listRules() (list []fleets.Rule) {
	var add func(v *spec.Value, path []string)
	add = func(v *spec.Value, path []string) {
		isNamed := v.Field.Kind == spec.Dict
		text := v.Text
		if isNamed && (v.Key == "markers" || path[0] == "compare") { // the sides' figures are matched by their places
			text = strings.Join(namesUnder(v), ", ")
		}
		if text != "" || len(v.Items) == 0 || v.Parent != nil && v.Parent.Field.Kind == spec.Dict {
			list = append(list, fleets.Rule{Name: strings.Join(path, ": "), Text: text, Gist: l.gistOf(text, v), At: v.Pos})
		}
		for i, child := range v.Items {
			switch {
			case v.Field.Kind == spec.List || v.Field.OrList:
				add(child, append(slices.Clip(path), "item "+strconv.Itoa(i+1)))
			case isNamed || !slices.Contains(notRules, child.Key):
				add(child, append(slices.Clip(path), child.Key))
			}
		}
	}
	add(l.values, nil)
	return list
}

// gistOf writes each formula of a value's text in one way.
func (l *loader) gistOf(text string, v *spec.Value) string {
	if v.Parent != nil && v.Parent.Field.OrList { // an item of a plain list
		return evenlySpaced(text)
	}
	for _, f := range l.formulasIn[v] {
		bare := f.Source
		for _, comment := range f.Comments {
			bare = strings.Replace(bare, comment, "", 1)
		}
		text = strings.Replace(text, f.Source, evenlySpaced(bare), 1)
	}
	return text
}

func namesUnder(v *spec.Value) (names []string) {
	for _, child := range v.Items {
		names = append(names, child.Key)
	}
	return names
}

// formulaPieces matches a quoted text, a name or a number, or any other sign.
var formulaPieces = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|'[^']*'|[\pL\d_.]+|[=!<>]=|//|\S`) })

// evenlySpaced makes 3*hull and 3 * hull alike.
func evenlySpaced(formula string) string {
	spaced := strings.Join(formulaPieces().FindAllString(formula, -1), " ")
	return strings.NewReplacer(" ( ", "(", "( ", "(", " )", ")", " ,", ",", "[ ", "[", " ]", "]").Replace(spaced)
}
