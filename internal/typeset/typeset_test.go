package typeset_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
)

var setter = &typeset.Setter{Fonts: fonts.New(nil), Paper: draw.Papers["a4"]}

func TestWrappingKeepsEveryLetterWithinTheWidth(t *testing.T) {
	testkit.Seed(t, "200")
	pieces := []string{"a ", "Battlecruiser", "大和", "\n", "well-known ", strings.Repeat("W", 40)}
	font := typeset.Regular(9)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "words"), "")
		width := draw.Length(rapid.IntRange(4, 80).Draw(t, "width"))
		lines := setter.Wrap(font, text, width)
		for _, line := range lines {
			if setter.Width(font, line) > width+draw.Slack {
				t.Fatalf("%q is wider than %v", line, width)
			}
		}
		if testkit.Squeezed(strings.Join(lines, "")) != testkit.Squeezed(text) {
			t.Fatalf("%q became %q", text, lines)
		}
	})
}

func TestTextShrinksBeforeItWraps(t *testing.T) {
	const text = "Long Patience"
	natural := setter.Width(typeset.Bold(12), text)
	for share, want := range map[draw.Length]string{1: "12.0pt, 1 line", 0.75: "9.0pt, 1 line", 0.4: "6.0pt, 2 lines"} {
		font, lines := setter.Fit(typeset.Bold(12), 6*draw.Pt, text, share*natural)
		if got := fmt.Sprintf("%.1fpt, %s", font.Size/draw.Pt, diag.Count(len(lines), "line")); got != want {
			t.Errorf("in %v of its width: %s, want %s", share, got, want)
		}
	}
}

func TestTheWidestColumnsGiveWayFirst(t *testing.T) {
	widths := typeset.Share([]draw.Length{10, 60, 90}, []draw.Length{5, 5, 50}, 100)
	if got := fmt.Sprintf("%.0f", widths); got != "[10 40 50]" {
		t.Errorf("got %s", got)
	}
}

func TestALongTableRepeatsItsHeadings(t *testing.T) {
	table := typeset.Table{
		Title:   "Hits",
		Columns: []string{"Roll", "Result"},
		Rows:    slices.Repeat([][]string{{"1", "Miss"}}, 150),
	}
	style := typeset.TableStyle{Size: 9 * draw.Pt, Continued: "again"}
	section := setter.NewSection(typeset.Head{Title: "Tables"}, false)
	testkit.Must(t, section.Flow([]typeset.Block{setter.Table(table, style, section.Body.W)}))
	pages := section.Pages()
	testkit.CheckPages(t, setter.Fonts, pages, "a4")
	testkit.Contains(t, testkit.Words(pages[2]), "Hits again\nRoll\nResult\n", "3 / 3")
	if rows := strings.Count(testkit.Words(pages...), "Miss"); rows != 150 {
		t.Errorf("%d rows", rows)
	}
}

func TestTheQuickWayToWordsAgreesWithUnicodes(t *testing.T) {
	testkit.Seed(t, "200")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("ab12   -,.(%é大\u0301")), 0, 40, -1).Draw(t, "text")
		var want []string
		state := -1
		for rest := text; rest != ""; {
			var word string
			word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			want = append(want, word)
		}
		if got := slices.Collect(typeset.Words(text)); !slices.Equal(got, want) {
			t.Errorf("%q, not %q", got, want)
		}
	})
}
