package yamlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fleetsheet/internal/diag"
)

// slip is a common way to break YAML. The pattern's first group is the fault.
type slip struct {
	pattern *regexp.Regexp
	message string
}

func slips() []slip {
	const unquoted = `(?:[^"'#]|\d")*` // an inch mark opens no quotation
	return []slip{
		{regexp.MustCompile(`^ *(\t)`), "a tab indents this line, and YAML allows only spaces; replace it with spaces"},
		{regexp.MustCompile("^(```)"), "this Markdown fence is no part of the file; remove it, and the one at the other end"},
		{regexp.MustCompile(`:(\x{a0})`), "this is a no-break space; type a plain one in its place"},
		{regexp.MustCompile(`^\s*([–—•]) `), "an item of a list starts with a plain hyphen; type - in place of this"},
		{regexp.MustCompile(`^[^'"#]*: +'[^']*(')\pL`), "this ' closes the quotation; put the whole value in double quotes"},
		{regexp.MustCompile(`^[\s-]*[\w ]+: +(\[)[^\[\]]*\] *[^\s#,}\]]`), "a value that starts with [ is a list; if it is text, put it in quotes"},
		{regexp.MustCompile(`^\s*(-)[^\s-]`), "a dash needs a space after it"},
		{regexp.MustCompile(`(?:[{\[,]|: ) *([“„‘«])[^”’»]*(?:: | #|[?\[\]{}])[^”’»]*[”“’»]`), "YAML takes curly quotes for letters; type straight ones, \", in their place"},
		{regexp.MustCompile(`(?:[{\[,]) *(?:[\w -]+: +)?(?:[^\s"',:{}\[\]#][^,:{}\[\]#?]*)?(\?)`), "inside brackets or braces YAML gives ? a meaning; put the whole name in quotes"},
		{regexp.MustCompile(`(?:[\[,]|[:-] ) *(')[^',]*(?:,[^']*|[^\s']'\w[^']*|, *'[^']*'[^']*)?$`), "a value that starts with ' opens a quotation; put the whole value in double quotes"},
		{regexp.MustCompile(`\{[^"']*: [^,{}"':]*( )[\w-]+: `), "a comma is missing between these keys; or, if this is a name, put it in quotes"},
		{regexp.MustCompile(`(?i)\{.*colou?r *: +(#)`), colorFix},
		{regexp.MustCompile(`^` + unquoted + `[{\[]` + unquoted + ` (#)\S.*[}\]]`), "# starts a comment, which cuts this line short; put the name in quotes"},
		{regexp.MustCompile(`^[^:"'#]*[^\s#] (#)\S*:`), "# starts a comment, which cuts this name short; put the name in quotes"},
		{regexp.MustCompile(`^[\s-]*[\w ]+: +[^\s"'{\[&][^"'#{]*(:)( |$)`), "a colon inside a value starts a new key; put the value in quotes"},
		{regexp.MustCompile("(?:: |[\\[,] *|- )([@`%*])"), "YAML gives this character a meaning at the start of a value; put the value in quotes, or set the &anchor first"},
		{regexp.MustCompile(`^[\s-]*[\w-]+(:)[^\s]`), "a colon needs a space after it"},
		{regexp.MustCompile(`^[\s-]*[\w-]+ *(=)`), "a key is followed by a colon, not ="},
		{regexp.MustCompile(`^[^{}#]*(\{)[^}]*$`), "this { is never closed; add }"},
		{regexp.MustCompile(`^[^\[\]#]*(\[)[^\]]*$`), "this [ is never closed; add ]"},
		{regexp.MustCompile(`: +(")[^"]*$`), "this quotation is never closed; add the closing quote"},
		{regexp.MustCompile(`: +"[^"]*" *([^\s,}\]#])`), `text follows the closing quote; put the whole value in single quotes`},
		{regexp.MustCompile(`^\s*(?:- )?([^\s#:{}\[\]-])[^:]*$`), "this line is no `key: value`; add the colon, or start the line with # to make it a comment"},
	}
}

const colorFix = `# starts a comment, so the colour is lost; put it in quotes, as color: "#1f5fa8"`

// explainSyntax finds the broken lines. The parser stops at the first fault and often blames the
// start of the block instead, so each culprit is found by bisection, reported, and left out.
func (d *Document) explainSyntax(err error) {
	const mostBisectedLines, mostReported = 5_000, 10
	lines, known := slices.Clone(d.lines), slips()
	for range mostReported {
		line, reason := blamedLine(err, len(lines))
		if len(lines) <= mostBisectedLines {
			line = firstBrokenLine(lines)
		}
		line, column, message := findSlip(known, lines, line)
		at := diag.Place{Pos: diag.Pos{File: d.name, Line: line, Column: column}}
		if message == "" {
			if len(d.problems) == 0 { // later ones may only be the effect of leaving a line out
				d.problems.Errorf(at, "this is not valid YAML (%s); check that the line is indented like its neighbours and that every item of a list starts with a dash, "+
					"and put text with punctuation in quotes", reason)
			}
			return
		}
		d.problems.Errorf(at, "%s", message)
		lines[line-1] = ""
		if _, err = parseAll(lines); err == nil || len(lines) > mostBisectedLines {
			return
		}
	}
}

// findSlip looks at a broken line, and then at the two above it, since some slips only break the next line.
func findSlip(known []slip, lines []string, broken int) (line, column int, message string) {
	for line := broken; line >= max(1, broken-2); line-- {
		for _, s := range known {
			if match := s.pattern.FindStringSubmatchIndex(lines[line-1]); match != nil {
				return line, 1 + utf8.RuneCountInString(lines[line-1][:match[2]]), s.message
			}
		}
	}
	return broken, 1 + len(lines[broken-1]) - len(strings.TrimLeft(lines[broken-1], " ")), ""
}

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
	// A start that ends inside a value of several lines fails too, so look a few lines further.
	const longestValue = 6
	parses := func(count int) bool {
		_, err := parseAll(lines[:count])
		return err == nil
	}
	good, bad := 0, len(lines)
	for bad-good > 1 {
		middle := (good + bad) / 2
		end := middle
		for end < min(bad, middle+longestValue) && !parses(end) {
			end++
		}
		if end < min(bad, middle+longestValue) {
			good = end
		} else {
			bad = middle
		}
	}
	return good + 1
}
