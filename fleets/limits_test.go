package fleets_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

// aliasBomb is a short file that stands for billions of values, since each line has nine of the line before.
func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 9 {
		before := fmt.Sprintf("*a%d, ", i)
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(before, 9))
	}
	return text
}

func TestIncludedDesignsCountTowardsTheLimit(t *testing.T) {
	var navy strings.Builder
	navy.WriteString("designs:\n")
	for i := range fleets.MaxDesigns {
		fmt.Fprintf(&navy, "  D%d: {crew: 1}\n", i)
	}
	_, problems := readAmong(testkit.Files{"navy.yaml": navy.String()}, "include: navy.yaml\n"+clean)
	equal(t, "the errors", problems.Errors().Error(), "f.yaml:1:1: the fleet is over the limit of 10,000 designs")
}

func TestLimitsAreNamed(t *testing.T) {
	chain := testkit.Files{"large.yaml": strings.Repeat("#", limits.FileBytes)}
	for i := range 70 {
		chain[fmt.Sprint(i, ".yaml")] = fmt.Sprint("include: ", i+1, ".yaml")
	}
	longNotes := strings.Repeat("a", 500)
	for _, test := range []faulty{
		{aliasBomb(), "aliases expanded, the file is over the limit of 800,000"},
		{"designs: &d {A: *d}", "stands inside the value it names"},
		{"notes: " + strings.Repeat("[", 30) + strings.Repeat("]", 30), "limit of 24 levels"},
		{"notes: [" + strings.Repeat("a,", limits.Values) + "]", "limit of 800,000 keys and values"},
		{strings.Repeat("#", limits.FileBytes+1), "limit of 4 MiB"},
		{changed("crew: 10", "crew: 1000"), "limit of 999"},
		{changed("crew: 10", "crew: 1e99"), "limit of 999"},
		{changed("Skiff", strings.Repeat("é", 201)), "201 characters is over the limit of 200"},
		{clean + "  - {design: Oar, count: 20000}\n", "limit of 20,000 units"},
		{changed("crew: 10", "crew: 999") + "  - {design: Oar, count: 9000}\n", "limit of 3,000,000 boxes"},
		{clean + "  - {design: Oar, count: 9000, notes: " + longNotes + "}\n", "limit of 4,000,000 characters"},
		{"include: 0.yaml", "limit of 64 included files"},
		{"include: large.yaml", "together the files are over the limit of 4 MiB"},
	} {
		_, problems := readAmong(chain, test.text)
		testkit.Contains(t, problems.Errors().Error(), test.want)
	}
}
