package downloads

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
)

// PrintChoice is one thing that the player can choose about some pages.
type PrintChoice struct {
	// Key is the name of the command's flag that does the same, where there is one.
	Key   string `json:"key"`
	Label string `json:"label"`
	// Kind is a choice from a list, a list of any of the options, a flag, a whole number or a length.
	Kind    spec.Kind      `json:"kind"`
	Options []forms.Option `json:"options,omitempty"`
	// Value is what holds. For a number it is what was typed, and Blank says what holds while that is nothing.
	Value string `json:"value"`
	Blank string `json:"blank,omitempty"`
	// MayBeNegative tells a phone that its keypad of digits will not do.
	MayBeNegative bool `json:"mayBeNegative,omitempty"`
	// Hint says what the player must do with the pages, given the value.
	Hint string `json:"hint,omitempty"`
	// Fold is the heading that it is put away under, if few players need it.
	Fold    string `json:"fold,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// form reads the player's choices, and lists each as it does. So the page offers just those that have an effect.
type form struct {
	typed   map[string]string
	choices []PrintChoice
	// fileKeys lists those under the file's print key that bear on the pages. The page edits them in the file.
	fileKeys []string
}

// one reads a choice from a list. The first option holds unless another is chosen.
func (f *form) one(choice PrintChoice, options ...forms.Option) string {
	choice.Kind = spec.Choice
	choice.Options = options
	choice.Value = options[0].Value
	typed := f.typed[choice.Key]
	// A value that is not listed was chosen for other pages, or for another game.
	if slices.ContainsFunc(options, func(option forms.Option) bool { return option.Value == typed }) {
		choice.Value = typed
	}
	if len(options) > 1 {
		f.choices = append(f.choices, choice)
	}
	return choice.Value
}

// some reads a choice of one or more options, which is typed with commas between them. At first all are chosen.
func (f *form) some(choice PrintChoice, options ...forms.Option) (chosen []string) {
	typed, isTyped := f.typed[choice.Key]
	for i, option := range options {
		if !isTyped || slices.Contains(strings.Split(typed, ","), option.Value) {
			options[i].On = true
			chosen = append(chosen, option.Value)
		}
	}
	choice.Kind = spec.List
	choice.Options = options
	choice.Value = strings.Join(chosen, ",")
	if chosen == nil {
		choice.Problem = "tick at least one"
	}
	f.choices = append(f.choices, choice)
	return chosen
}

// flag reads a yes or a no.
func (f *form) flag(choice PrintChoice, usual bool) bool {
	isOn, err := strconv.ParseBool(f.typed[choice.Key])
	if err != nil {
		isOn = usual
	}
	choice.Kind = spec.Flag
	choice.Value = strconv.FormatBool(isOn)
	f.choices = append(f.choices, choice)
	return isOn
}

// whole reads a whole number, and reports whether a good one was typed.
func (f *form) whole(choice PrintChoice, least, most int) (number int, isTyped bool) {
	text, number := f.parse(choice, &spec.Field{Kind: spec.Whole, Min: least, Max: most}, f.typed[choice.Key])
	return number, text != ""
}

// length reads a length.
func (f *form) length(choice PrintChoice, usual, least, most draw.Length) draw.Length {
	return f.parseLength(choice, f.typed[choice.Key], usual, least, most)
}

// shift reads a distance that may be either way, and is usually none.
func (f *form) shift(choice PrintChoice, farthest draw.Length) draw.Length {
	choice.MayBeNegative = true
	typed, isNegative := strings.CutPrefix(strings.TrimSpace(f.typed[choice.Key]), "-")
	distance := f.parseLength(choice, typed, 0, 0, farthest)
	if isNegative {
		return -distance
	}
	return distance
}

// parseLength takes millimetres, unless a unit was typed.
func (f *form) parseLength(choice PrintChoice, typed string, usual, least, most draw.Length) draw.Length {
	choice.Label += " (mm)"
	choice.Blank = fmt.Sprint(usual)
	text, _ := f.parse(choice, &spec.Field{Kind: spec.Length, Unit: "mm", Min: int(least), Max: int(most)}, typed)
	millimetres, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return usual
	}
	return draw.Length(millimetres)
}

// parse reads a number as the command reads a flag. It returns no text unless a good one was typed.
func (f *form) parse(choice PrintChoice, field *spec.Field, typed string) (text string, number int) {
	choice.Kind = field.Kind
	choice.Value = f.typed[choice.Key]
	var err error
	if strings.TrimSpace(typed) != "" {
		text, number, err = field.Parse(typed)
	}
	if err != nil {
		choice.Problem = err.Error()
		text, number = "", 0
	}
	f.choices = append(f.choices, choice)
	return text, number
}

// hint adds some words to the choice that was read last.
func (f *form) hint(words string) { f.choices[len(f.choices)-1].Hint = words }

// firstProblem returns the first thing that is wrong with what was typed, or nil.
func (f *form) firstProblem() error {
	for _, choice := range f.choices {
		if choice.Problem != "" {
			return fmt.Errorf("%s: %s", choice.Label, choice.Problem)
		}
	}
	return nil
}
