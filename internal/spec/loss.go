package spec

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fleetsheet/internal/diag"
)

// Loss is the value of a field that IsLoss: a count from the left, as in 3, or a list of single ones, as in [2, 6].
type Loss struct {
	Count int
	// Singles are in the order of their numbers.
	Singles []Single
}

// Single is one item of a list of losses. With neither a Stage nor Boxes, the box or the copy is gone.
type Single struct {
	// Number counts from 1.
	Number int
	// Stage is how far a copy has gone, as in "1 half".
	Stage string
	// Boxes is how many of those beside a copy are crossed off, as in "2 x3".
	Boxes int
}

// IsNone reports whether nothing is lost.
func (l Loss) IsNone() bool { return l.Count == 0 && len(l.Singles) == 0 }

// String gives the loss in its usual spelling.
func (l Loss) String() string {
	if len(l.Singles) == 0 {
		return strconv.Itoa(l.Count)
	}
	items := make([]string, len(l.Singles))
	for i, single := range l.Singles {
		items[i] = single.String()
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// String gives the item in its usual spelling.
func (s Single) String() string {
	if s.Boxes > 0 {
		return fmt.Sprintf("%d x%d", s.Number, s.Boxes)
	}
	return strings.TrimSpace(strconv.Itoa(s.Number) + " " + s.Stage)
}

// Plain gives the loss as a file holds it: an int, or a list of ints and strings.
func (l Loss) Plain() any {
	if len(l.Singles) == 0 {
		return l.Count
	}
	items := make([]any, len(l.Singles))
	for i, single := range l.Singles {
		items[i] = single.Number
		if single.Stage != "" || single.Boxes > 0 {
			items[i] = single.String()
		}
	}
	return items
}

// MarshalJSON writes the loss as a file holds it.
func (l Loss) MarshalJSON() ([]byte, error) { return json.Marshal(l.Plain()) }

// Loss returns the value of a field that IsLoss. It is nothing for a value that is left out or Bad.
func (v *Value) Loss() Loss {
	if !v.OK() {
		return Loss{}
	}
	if !isList(v.Text) {
		return Loss{Count: v.Int}
	}
	// The text has been read once already.
	loss, _ := v.Field.ParseLoss(v.Text)
	return loss
}

func isList(typed string) bool { return strings.HasPrefix(typed, "[") }

// singlePattern matches a number, and then perhaps some boxes or a stage.
const singlePattern = `(\d+)(?: *[xX×] *(\d+)| +([^\d\s,;\[\]][^,;\[\]]*))?`

var singleExpression = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + singlePattern + `$`) })

// ParseLoss reads a count, or a list in brackets.
func (f *Field) ParseLoss(typed string) (Loss, error) {
	typed = strings.TrimSpace(typed)
	if !isList(typed) {
		count, err := f.parseWhole(typed)
		return Loss{Count: count}, err
	}
	items, isClosed := strings.CutSuffix(typed[len("["):], "]")
	if !isClosed {
		return Loss{}, fmt.Errorf("%s has no end; close the list with ]", diag.Quote(typed))
	}
	var loss Loss
	for item := range strings.FieldsFuncSeq(items, func(r rune) bool { return r == ',' || r == ';' }) {
		if err := f.addSingle(&loss, strings.TrimSpace(item)); err != nil {
			return Loss{}, err
		}
	}
	slices.SortStableFunc(loss.Singles, func(a, b Single) int {
		return cmp.Or(a.Number-b.Number, a.Boxes-b.Boxes)
	})
	return loss, nil
}

func (f *Field) addSingle(loss *Loss, typed string) error {
	if typed == "" {
		return nil
	}
	found := singleExpression().FindStringSubmatch(typed)
	if found == nil {
		return fmt.Errorf("%s is not the number of a box or a part; write a list such as [2, 6]", diag.Quote(typed))
	}
	number, err := f.parseWhole(found[1])
	if err != nil {
		return err
	}
	boxes, err := f.parseWhole(cmp.Or(found[2], "0"))
	if err != nil {
		return err
	}
	// A copy may be listed once for its icon, and once for the boxes beside that.
	isRepeat := func(other Single) bool { return other.Number == number && (other.Boxes > 0) == (boxes > 0) }
	switch {
	case number == 0:
		return fmt.Errorf("the list has %s, but its numbers count from 1", diag.Quote(typed))
	case found[2] != "" && boxes == 0:
		return nil
	case slices.ContainsFunc(loss.Singles, isRepeat):
		return fmt.Errorf("%d is in the list twice; remove one", number)
	}
	loss.Singles = append(loss.Singles, Single{Number: number, Stage: FoldName(found[3]), Boxes: boxes})
	return nil
}

// parseLoss gives a loss as a Value holds it. The number of a list is its length.
func (f *Field) parseLoss(typed string) (text string, number int, err error) {
	loss, err := f.ParseLoss(typed)
	return loss.String(), loss.Count + len(loss.Singles), err
}

// lossListForm is the schema of a list of losses.
func (f *Field) lossListForm() Pairs {
	number := Pairs{ofType("integer"), {"minimum", 1}, {"maximum", f.Max}}
	return Pairs{ofType("array"), {"items", Pairs{{"anyOf", []Pairs{number, stringMatching(singlePattern)}}}}}
}
