package formula_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/testkit"
)

// ship is both the names that a formula may use and their values: a hull of 7, and unlimited fuel.
type ship struct{ meter formula.Meter }

var (
	shipNames  = []string{"hull", "fuel"}
	shipValues = []formula.Value{formula.Whole(7), "unlimited"}
)

func newShip() *ship { return &ship{formula.Meter{Steps: 1e9}} }

func (*ship) All() []string            { return shipNames }
func (*ship) Get(id int) formula.Value { return shipValues[id] }
func (s *ship) Meter() *formula.Meter  { return &s.meter }

func (*ship) Find(name string) (int, bool) {
	id := slices.Index(shipNames, name)
	return id, id >= 0
}

// result returns what a formula prints, or why it was refused, or why it failed.
func result(source string) string {
	s := newShip()
	compiled, err := formula.CompileText("{"+source+"}", diag.Place{}, s)
	if err != nil {
		return "refused: " + err.Error()
	}
	var text string
	fault := s.meter.Try(func() { text = compiled.Print(s) })
	if fault != nil {
		return "failed: " + fault.Why
	}
	return text
}

// listResult is result for a plain list with | between its items. It also returns the list's doubts.
func listResult(items string) (text string, doubts []string) {
	s := newShip()
	list, err := formula.CompileList(strings.Split(items, "|"), []string{"fuel"}, diag.Place{}, s)
	if err != nil {
		return "refused: " + err.Error(), nil
	}
	fault := s.meter.Try(func() { text = formula.Print(list.Value(s)) })
	if fault != nil {
		return "failed: " + fault.Why, nil
	}
	return text, list.Doubts
}

func TestArithmeticIsExact(t *testing.T) {
	for source, want := range map[string]string{
		"0.1 + 0.2 == 0.3": "yes",
		"1 / 3 * 3":        "1",
		"hull / 2":         "3.5",
		"root(27, 3) == 3 and sqrt(1 / 4) == 0.5":    "yes",
		"root(1000 / 27, 3) * 3 == 10":               "yes",
		"round(1000 * root(2, 3))":                   "1260",
		"round(hull / 2)":                            "4",
		"round(-hull / 2)":                           "-3",
		"round(1.005 * 100)":                         "101",
		"floor(-1 / 3)":                              "-1",
		"ceil(38 / 4)":                               "10",
		"-7 % 3":                                     "2",
		"2 ^ 10 + 2 ** 2":                            "1028",
		"fraction(hull / 4) + fraction(1 / 2)":       "1¾½",
		"abs(1 - hull)":                              "6",
		"1 < hull < 7":                               "no",
		`fuel == 0 or fuel in ["unlimited"]`:         "yes",
		"IF(hull < 3, 1, hull < 9, 2, 1 / 0)":        "2",
		"hull > 1 ? 5 : 6":                           "5",
		"max(1..hull) - MIN(4, 2)":                   "5",
		"map(filter(1..hull, it % 2 == 1), it * it)": "1 9 25 49",
		"sum(1..0)":                                  "0",
		"count(1..hull, any(1..3, it == 2))":         "7",
		`join(concat([1], ["a"]), "-")`:              "1-a",
		"[4, 5][1]":                                  "5",
	} {
		if got := result(source); got != want {
			t.Errorf("%s gives %s, want %s", source, got, want)
		}
	}
}

func TestFormulasMeanWhatAPlayerExpects(t *testing.T) {
	for source, want := range map[string]string{
		"hull // 2":                       "3",
		"-hull // 2":                      "-4",
		"1 + hull // 2 * 10":              "31",
		"(hull // 2) + max(hull // 7, 0)": "4",
		"hull // 2 // 3":                  "1",
		`"é" + hull // 2`:                 "é3",
		"hull * 2 // two for each box":    "14",
		"hull // 2 // round down":         "3",
		"hull // doubled":                 "7",
		"hull // 2 per box":               "7",
		`"a//b"`:                          "a//b",
		"hull // it's the hull\n + 1":     "8",

		"round(10 * 1.05 ^ 14)": "20",
		"(hull * 28) ^ 0.5":     "14",
		"27 ^ (2 / 3) == 9":     "yes",
		"sqrt(1 / 9) * 3 == 1":  "yes",
		"sqrt(2)":               "1.414",
		"2 ^ -2":                "0.25",
		"(-2) ^ 3":              "-8",
		"1.01 ^ 100":            "2.705",
		"0.5 ^ 200":             "0",
		"0 ^ 0":                 "1",
		"sum(1..2000, 1 / it)":  "8.178",

		"floor(sqrt(2) ^ 2)":                       "2",
		"ceil(sqrt(5) * sqrt(5))":                  "5",
		"(2 ^ (1 / 3)) ^ 3 == 2":                   "yes",
		"count(1..500, sqrt(it) * sqrt(it) == it)": "500",

		"hull * 10% + 2": "refused: write 10% as 10 / 100",
		"10% - 2":        "refused: write 10% as 10 / 100",
		"10%-3":          "-2",
		"=hull*2":        "refused: leave out the = at its start",
		"Full, Half":     "refused: write a list inside [ ]",
		"hull²":          "refused: write a power with ^, as hull ^ 2",

		"not hull == 3":            "yes",
		"not hull + 1 > 7":         "no",
		"not hull in [7] or false": "no",
		"true and not hull < 3":    "yes",
		"not not hull == 7":        "yes",
		"(not true) == false":      "yes",
		"not true and false":       "no",
		"not hull not in [7]":      "yes",
	} {
		if got := result(source); got != want {
			t.Errorf("%s gives %s, want %s", source, got, want)
		}
	}
}

func TestAPlainListHoldsFormulasAndTexts(t *testing.T) {
	for items, want := range map[string]string{
		"1-2|3-4|1/2|+1|0.50|1/0|4+|-":             "1-2 3-4 1/2 +1 0.50 1/0 4+ -",
		"8|hull|hull - 1|2 * 3|min(hull|2)|'hull'": "8 7 6 6 2 hull",
		"Full|Half|4*|Jammed (left)|n/a":           "Full Half 4* Jammed (left) n/a",
		"full|half":                                "full half",
		"{hull}+|{d6}":                             "7+ {d6}",
		"fuel|hull":                                "fuel 7",
	} {
		if got, doubts := listResult(items); got != want || doubts != nil {
			t.Errorf("%s gives %s and the doubts %q, want %s and none", items, got, doubts, want)
		}
	}
}

func TestATextThatIsAllButAFormulaIsDoubted(t *testing.T) {
	for _, test := range []struct{ items, want, doubt string }{
		{"8|hul", "8 hul", `"hul" prints as it is typed`},
		{"Full|hul - 1", "Full hul - 1", `"hul - 1" prints as it is typed`},
	} {
		got, doubts := listResult(test.items)
		if got != test.want || len(doubts) != 1 || !strings.HasPrefix(doubts[0], test.doubt) {
			t.Errorf("%s gives %s and the doubts %q", test.items, got, doubts)
		}
	}
}

func TestABrokenFormulaInAListIsRefused(t *testing.T) {
	for items, want := range map[string]string{
		"2 * hul":  "refused: nothing here",
		"min(hull": "refused: the formula goes wrong",
	} {
		got, _ := listResult(items)
		testkit.Contains(t, got, want)
	}
}

func TestASlipIsToldWithItsFix(t *testing.T) {
	for source, want := range map[string]string{
		"hul":                `refused: nothing here is called "hul"; did you mean "hull"?`,
		"hull = 3":           "write ==",
		"if(hull > 1, 2, 3)": "in capitals",
		"2 × hull":           "write *",
		"10% * hull":         "10 / 100",
		"(hull + 1":          "check its brackets",
		"rond(hull)":         `did you mean "round"`,
		"IF(hull, 1)":        "write it as IF(",
		"1 / (hull - 7)":     "failed: it divides by 0",
		"fuel * 2":           `the text "unlimited" where a number is needed`,
		"IF(hull, 1, 2)":     "where true or false",
		"[1][hull]":          "has no item number 7",
		"1..hull / 2":        "use round",
	} {
		testkit.Contains(t, result(source), want)
	}
}

func TestAFormulaReachesNothingElseAndEnds(t *testing.T) {
	deepAndUnclosed := strings.Repeat("(", 400) + "1" + strings.Repeat(")", 399)
	for source, want := range map[string]string{
		"now()":           "refused",
		"$env":            "refused",
		`hull.String()`:   "refused",
		`"a" matches "a"`: "refused",
		"let x = 1; x":    "refused",
		`repeat("a", 9)`:  "refused",
		"nil":             "refused",
		"1..1000000":      "over the limit of 2,000 items",
		"9 ^ 64":          "too large",
		"1e300":           "too many digits",
		"(-8) ^ 0.5":      "less than 0",
		"0 ^ -1":          "divides by 0",
		"2 ^ 999999999":   "too large",
		"sum(1..2000, sum(1..2000, sum(1..2000)))": "limit of 500,000 steps",
		`join(1..2000, "ab")`:                      "limit of 2,000 characters",
		"map(1..9, 1..9)":                          "list of lists",
		deepAndUnclosed:                            "refused",
	} {
		testkit.Contains(t, result(source), want)
	}
}

func TestListsAreJoinedAndReachTheOuterItem(t *testing.T) {
	for source, want := range map[string]string{
		"concat([1], [], [2, 3], [hull])":                                                 "1 2 3 7",
		`[after("S1 + 12", "s"), after("S1 + 12", "+"), after("S", "S"), after("", "-")]`: "1 12 0 0",
		"flatten([1, [2, [3, []]], map(1..2, [it, it])])":                                 "1 2 3 1 1 2 2",
		"map(1..3, sum(1..2, outer * 10 + it))":                                           "23 43 63",
		"map(1..2, sum(3..3, sum(5..5, outer * 10 + it)) + it)":                           "36 37",
		"map(1..3, outer)": "refused: outer is for a list inside another",
		"root(8, 0)":       "failed: it divides by 0",
	} {
		if got := result(source); !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %q, want %q", source, got, want)
		}
	}
}
