// Package yamlfile reads YAML against a spec.Field, locating every fault, and edits it in place.
package yamlfile

import (
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// Document is one parsed YAML file.
type Document struct {
	name     string
	text     string   // as typed
	lines    []string // as the parser is given them
	located  *source
	document *yaml.Node
	aliased  map[*yaml.Node]bool // anchors that an alias uses
	problems diag.List
}

// Parse parses a file. The document is nil if the file is too broken to read on.
func Parse(name string, data []byte) (*Document, diag.List) {
	if problems := checkSize(name, data); problems != nil {
		return nil, problems
	}
	text, err := Decode(data)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: name, Line: 1, Column: 1}, "%v; save the file as UTF-8", err)
	}
	d := &Document{name: name, text: text, lines: splitLines(text), aliased: map[*yaml.Node]bool{}}
	if !d.checkCharacters() || !d.checkDensity(text) {
		return nil, d.problems
	}
	if !d.parse() || !d.checkExpansion() {
		return nil, d.problems
	}
	return d, nil
}

func checkSize(name string, data []byte) diag.List {
	if len(data) > limits.FileBytes {
		return diag.Errorf(diag.Pos{File: name, Line: 1, Column: 1}, "the file is over the limit of %d MiB", limits.FileBytes>>20)
	}
	return nil
}

func splitLines(text string) []string {
	for _, lineEnd := range []string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "%YAML ") { // the parser refuses 1.2, though nothing here differs between versions
			lines[i] = ""
			continue
		}
		// Text pasted from a web page is indented with no-break spaces, and editors leave tabs on empty lines.
		content := strings.TrimLeft(line, " \u00a0")
		if indent := line[:len(line)-len(content)]; strings.TrimSpace(content) == "" {
			lines[i] = ""
		} else if strings.Contains(indent, "\u00a0") {
			lines[i] = strings.Repeat(" ", utf8.RuneCountInString(indent)) + content
		}
	}
	return lines
}

// checkCharacters locates what the YAML parser refuses without saying where.
func (d *Document) checkCharacters() bool {
	for i, line := range d.lines {
		column := 0
		for offset, r := range line {
			if column++; r >= ' ' && r <= '~' {
				continue
			}
			at := diag.Place{Pos: diag.Pos{File: d.name, Line: i + 1, Column: column}}
			switch {
			case r == utf8.RuneError && !strings.HasPrefix(line[offset:], "\uFFFD"), r == 0:
				d.problems.Errorf(at, "this is not UTF-8 text; save the file with the encoding UTF-8")
				return false
			case unicode.IsControl(r) && r != '\t', r == '\uFFFE', r == '\uFFFF':
				d.problems.Errorf(at, "the file holds the control character %U; delete it", r)
				return false
			}
		}
	}
	return true
}

func (d *Document) parse() bool {
	documents, err := parseAll(d.lines)
	if err != nil {
		d.explainSyntax(err)
		return false
	}
	if len(documents) == 0 {
		d.problems.Errorf(diag.Place{Pos: diag.Pos{File: d.name, Line: 1, Column: 1}}, "the file is empty")
		return false
	}
	d.document = documents[0]
	if len(documents) > 1 {
		d.problems.Errorf(diag.Place{Pos: d.pos(documents[1])},
			"a second YAML document starts here; delete the --- line, or move what follows to a file of its own")
	}
	return true
}

// parseAll returns the first two documents that are not empty.
func parseAll(lines []string) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n")))
	var documents []*yaml.Node
	for len(documents) < 2 {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isEmpty(document.Content[0]) {
			documents = append(documents, &document)
		}
	}
	return documents, nil
}

func (d *Document) root() *yaml.Node { return d.document.Content[0] }

func (d *Document) source() *source {
	if d.located == nil {
		d.located = newSource(d.text)
	}
	return d.located
}

func (d *Document) pos(node *yaml.Node) diag.Pos {
	return diag.Pos{File: d.name, Line: node.Line, Column: node.Column}
}
