package yamlfile

import (
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
)

// Document is one parsed YAML file.
type Document struct {
	name string

	// text is the file as it was typed.
	text string

	root *yaml.Node

	// aliased holds the nodes whose anchors an alias uses.
	aliased map[*yaml.Node]bool

	// problems holds the faults that did not stop the file from being parsed.
	problems diag.List

	// indexed is made by the method source, when it is first needed.
	indexed *source
}

// Parse parses a file. The document is nil if the file is too broken to read on.
func Parse(name string, data []byte) (*Document, diag.List) {
	if problems := checkSize(name, data); problems != nil {
		return nil, problems
	}
	text, err := Decode(data)
	if err != nil {
		return nil, diag.Errorf(startOfFile(name), "%v; save the file as UTF-8", err)
	}
	lines := splitLines(text)
	if problems := checkCharacters(name, lines); problems != nil {
		return nil, problems
	}
	if problems := checkDensity(name, text); problems != nil {
		return nil, problems
	}
	documents, err := parseLines(lines)
	if err != nil {
		return nil, explainSyntax(name, lines, err)
	}
	if len(documents) == 0 {
		return nil, diag.Errorf(startOfFile(name), "the file is empty")
	}

	d := &Document{name: name, text: text, root: documents[0].Content[0], aliased: map[*yaml.Node]bool{}}
	if len(documents) > 1 {
		d.problems.Typof(d.place(documents[1]),
			"a second YAML document starts here; delete the --- line, or move what follows to a file of its own")
	}
	if !d.checkExpansion() {
		return nil, d.problems
	}
	return d, nil
}

func startOfFile(name string) diag.Pos { return diag.Pos{File: name, Line: 1, Column: 1} }

// splitLines cuts text into the lines that the parser is given. Every node keeps the line and column that it has
// in the text.
func splitLines(text string) []string {
	for _, lineEnd := range []string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = tidyLine(line)
	}
	return lines
}

// tidyLine mends what is harmless, but what the parser would refuse.
func tidyLine(line string) string {
	// The parser refuses "%YAML 1.2", though nothing here differs between versions.
	if strings.HasPrefix(line, "%YAML ") {
		return ""
	}
	// Editors leave tabs on empty lines.
	if strings.TrimSpace(line) == "" {
		return ""
	}
	// Text pasted from a web page is indented with no-break spaces.
	content := strings.TrimLeft(line, " \u00a0")
	indent := line[:len(line)-len(content)]
	if strings.Contains(indent, "\u00a0") {
		return spaces(utf8.RuneCountInString(indent)) + content
	}
	return line
}

// checkCharacters locates the first character that the parser would refuse without saying where.
func checkCharacters(name string, lines []string) diag.List {
	for i, line := range lines {
		column := 0
		for offset, r := range line {
			column++
			if isPrintableASCII(r) {
				continue
			}
			at := diag.Pos{File: name, Line: i + 1, Column: column}
			isBadByte := r == utf8.RuneError && !strings.HasPrefix(line[offset:], "\uFFFD")
			switch {
			case isBadByte, r == 0:
				return diag.Errorf(at, "this is not UTF-8 text; save the file with the encoding UTF-8")
			case unicode.IsControl(r) && r != '\t', r == '\uFFFE', r == '\uFFFF':
				return diag.Errorf(at, "the file holds the control character %U; delete it", r)
			}
		}
	}
	return nil
}

func isPrintableASCII(r rune) bool { return r >= ' ' && r <= '~' }

// parseLines returns the first two YAML documents that are not empty.
func parseLines(lines []string) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n")))
	var documents []*yaml.Node
	for len(documents) < 2 {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isEmpty(document.Content[0]) {
			documents = append(documents, &document)
		}
	}
	return documents, nil
}

// source returns the text, ready for finding the bytes that a node covers.
func (d *Document) source() *source {
	if d.indexed == nil {
		d.indexed = newSource(d.text)
	}
	return d.indexed
}

func (d *Document) pos(node *yaml.Node) diag.Pos {
	return diag.Pos{File: d.name, Line: node.Line, Column: node.Column}
}

// place locates a problem that belongs to no value.
func (d *Document) place(node *yaml.Node) diag.Place { return diag.Place{Pos: d.pos(node)} }
