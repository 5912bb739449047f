package fleets_test

import (
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

var library = testkit.Files{
	"navy/navy.yaml":   changed("ships:", "include: ../club/tables.yaml\nships:"),
	"twin.yaml":        clean,
	"club/tables.yaml": "tables: [{title: Hits, rows: [[1, Crew]]}]",
	"a.yaml":           "include: b.yaml",
	"b.yaml":           "include: a.yaml",
	"bad.yaml":         "designs: {X: {type: DD, crw: 1}}",
	"broken.yaml":      "designs: {X: ",
	"other.yaml":       "game: megacarrier",
}

func TestAnIncludeBringsOnlyDesignsAndTablesAndOnlyOnce(t *testing.T) {
	const text = "include: [navy\\navy.yaml, club/tables.yaml]\nships: [{design: Oar, name: Mine}]"
	fleet, problems := readAmong(library, text)
	testkit.Must(t, problems.Err())
	equal(t, "ships", shipNames(fleet), "Mine")
	equal(t, "tables", len(fleet.Tables), 1)
	equal(t, "budget", fleet.Values.Num("budget"), 0)
	equal(t, "the design's origin", fleet.Design("oar").Origin, fleets.Included)
	testkit.Contains(t, problems.Advice().Error(), "an included file's budget do not apply")
}

func TestAFleetsOwnDesignReplacesAnIncludedOne(t *testing.T) {
	fleet, problems := readAmong(library, "include: twin.yaml\ndesigns: {OAR: {crew: 3}}")
	equal(t, "designs", fleet.DesignNames(), []string{"OAR"})
	testkit.Contains(t, problems.Advice().Error(), "OAR replaces an included design")
}

func TestFaultsInIncludes(t *testing.T) {
	for include, want := range map[string]string{
		"a.yaml":                    "b.yaml:1:10: include: a.yaml includes itself",
		"missing.yaml":              "f.yaml:1:11: include: cannot read missing.yaml",
		"bad.yaml":                  `bad.yaml:1:25: unknown key "crw"`,
		"other.yaml":                "is for MegaCarrier",
		"navy/navy.yaml, twin.yaml": "is also at navy/navy.yaml:4:3",
	} {
		_, problems := readAmong(library, "include: ["+include+"]")
		testkit.Contains(t, said(problems), want)
	}
	_, problems := readAmong(nil, "include: a.yaml")
	testkit.Contains(t, problems.Error(), "this fleet was given no other files")
}

func TestAFailedIncludeExcusesUnknownDesigns(t *testing.T) {
	for _, include := range []string{"missing.yaml", "broken.yaml"} {
		_, problems := readAmong(library, "include: "+include+"\nships: [{design: X}]")
		equal(t, "the errors with "+include, len(problems.Errors()), 1)
	}
}
