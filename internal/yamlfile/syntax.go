package yamlfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fleetsheet/internal/diag"
)

const (
	// mostBisectedLines bounds the time spent in parsing a file again and again. In a longer file the parser's own
	// line is trusted, and only one fault is reported.
	mostBisectedLines = 5_000

	mostSyntaxErrors = 10
)

// explainSyntax finds the broken lines of a file that the parser has refused with err. The parser stops at the first
// fault and often blames the start of the block instead, so each culprit is found by bisection, reported, and left out.
func explainSyntax(name string, lines []string, err error) diag.List {
	lines = slices.Clone(lines)
	slips := commonSlips()
	canBisect := len(lines) <= mostBisectedLines
	var problems diag.List
	for range mostSyntaxErrors {
		broken, reason := blamedLine(err, len(lines))
		if canBisect {
			broken = firstBrokenLine(lines)
		}
		line, column, message := findSlip(slips, lines, broken)
		at := diag.Place{Pos: diag.Pos{File: name, Line: line, Column: column}}
		if message == "" {
			// After the first, a fault with no known cause may only be the effect of leaving a line out.
			if len(problems) == 0 {
				problems.Errorf(at, "this is not valid YAML (%s); check that the line is indented like its neighbours "+
					"and that every item of a list starts with a dash, and put text with punctuation in quotes", reason)
			}
			break
		}
		problems.Errorf(at, "%s", message)
		if !canBisect {
			break
		}
		lines[line-1] = ""
		_, err = parseLines(lines)
		if err == nil {
			break
		}
	}
	return problems
}

// findSlip looks at a broken line, and then at the two above it, since some slips only break the next line.
// If it finds none, it returns the start of the broken line and no message.
func findSlip(slips []slip, lines []string, broken int) (line, column int, message string) {
	for line := broken; line >= max(1, broken-2); line-- {
		text := lines[line-1]
		for _, s := range slips {
			if match := s.pattern.FindStringSubmatchIndex(text); match != nil {
				beforeFault := text[:match[2]]
				return line, 1 + utf8.RuneCountInString(beforeFault), s.message
			}
		}
	}
	text := lines[broken-1]
	indent := len(text) - len(strings.TrimLeft(text, " "))
	return broken, 1 + indent, ""
}

// blamedLine takes apart an error such as "yaml: line 3: did not find expected key".
func blamedLine(err error, lineCount int) (line int, reason string) {
	reason = strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, ok := strings.CutPrefix(reason, "line "); ok {
		number, after, _ := strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
		reason = after
	}
	return min(max(line, 1), lineCount), reason
}

// firstBrokenLine returns the line after the longest start of the file that parses.
func firstBrokenLine(lines []string) int {
	// A start that ends inside a value of several lines fails too, so each try looks a few lines further.
	const longestValue = 6
	parses := func(count int) bool {
		_, err := parseLines(lines[:count])
		return err == nil
	}
	good := 0
	bad := len(lines)
	for bad-good > 1 {
		middle := (good + bad) / 2
		furthest := min(bad, middle+longestValue)
		end := middle
		for end < furthest && !parses(end) {
			end++
		}
		if end < furthest {
			good = end
		} else {
			bad = middle
		}
	}
	return good + 1
}
