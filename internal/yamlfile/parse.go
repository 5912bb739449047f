// Package yamlfile reads YAML against a spec.Field, locating every fault, and edits it in place.
package yamlfile

import (
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// Document is one parsed YAML file.
type Document struct {
	name     string
	lines    []string
	document *yaml.Node
	aliased  map[*yaml.Node]bool // anchors that an alias uses
	problems diag.List
}

// Decode turns a file's bytes into text: UTF-8, or UTF-16 where a byte-order mark says so.
func Decode(data []byte) (string, error) {
	text, _, err := transform.Bytes(xunicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

// Text returns a file's text with plain line ends, or an error if some of it would be lost.
func Text(name string, data []byte) (string, error) {
	text, err := Decode(data)
	if d := (&Document{name: name, lines: splitLines(text)}); err == nil && !d.checkCharacters() {
		return "", d.problems
	}
	return strings.ReplaceAll(text, "\r\n", "\n"), err
}

// Parse parses a file. The document is nil if the file is too broken to read on.
func Parse(name string, data []byte) (*Document, diag.List) {
	start := diag.Pos{File: name, Line: 1, Column: 1}
	if len(data) > limits.FileBytes {
		return nil, diag.Errorf(start, "the file is over the limit of %d MiB", limits.FileBytes>>20)
	}
	text, err := Decode(data)
	if err != nil {
		return nil, diag.Errorf(start, "%v; save the file as UTF-8", err)
	}
	d := &Document{name: name, lines: splitLines(text), aliased: map[*yaml.Node]bool{}}
	if !d.checkCharacters() || !d.checkDensity(text) {
		return nil, d.problems
	}
	if !d.parse() || !d.checkExpansion() {
		return nil, d.problems
	}
	return d, nil
}

func splitLines(text string) []string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text), "\n")
	for i, line := range lines {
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
			column++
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

func (d *Document) pos(node *yaml.Node) diag.Pos {
	return diag.Pos{File: d.name, Line: node.Line, Column: node.Column}
}

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && isPlain(node) && (node.Value == "" || node.Value == "~")
}

func isPlain(node *yaml.Node) bool { return node.Style&^yaml.TaggedStyle == 0 }

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}
