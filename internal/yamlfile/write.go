package yamlfile

import (
	"bytes"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// Comments that stand for what the YAML encoder cannot write.
const (
	blankLine     = "#\uE000"
	endsLineAbove = "#\uE001" // before a comment
)

// Write returns values as tidy YAML, under a comment.
func Write(format *spec.Field, values spec.Pairs, comment string) ([]byte, error) {
	root := build(format, values, 0)
	root.HeadComment = comment
	for i := 2; i < len(root.Content); i += 2 {
		if value := root.Content[i+1]; value.Kind != yaml.ScalarNode && value.Style != yaml.FlowStyle {
			root.Content[i].HeadComment = blankLine
		}
	}
	lines, err := encode(root, 2)
	return []byte(strings.Join(lines, "\n")), err
}

// build makes the node for a field at a depth of the file. The value is Pairs, a slice, or a scalar as typed.
func build(field *spec.Field, value any, depth int) *yaml.Node {
	const deepestBlock = 2 // a design is a block; its batteries take a line each
	if pairs, ok := value.(spec.Pairs); ok {
		node := &yaml.Node{Kind: yaml.MappingNode}
		for _, pair := range pairs {
			node.Content = append(node.Content, textNode(pair.Key), build(childField(field, pair.Key), pair.Value, depth+1))
		}
		if depth > deepestBlock {
			node.Style = yaml.FlowStyle
		}
		return node
	}
	if items := reflect.ValueOf(value); items.Kind() == reflect.Slice {
		node := &yaml.Node{Kind: yaml.SequenceNode}
		for i := range items.Len() {
			node.Content = append(node.Content, build(field.Item, items.Index(i).Interface(), deepestBlock+1))
		}
		if field.Item.IsScalar() {
			node.Style = yaml.FlowStyle
		}
		return node
	}
	typed := fmt.Sprint(value)
	if text, _, err := field.Parse(typed); err == nil && !field.IsText() && field.Kind != spec.Color {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	}
	return textNode(typed)
}

func childField(field *spec.Field, key string) *spec.Field {
	if field.Kind == spec.Object {
		return field.Find(key)
	}
	return field.Item
}

// textNode quotes any text that YAML, or a reader of older YAML, could take for something else.
func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if _, _, err := (&spec.Field{Kind: spec.Flag}).Parse(text); err == nil && text != "off" || text == "<<" || strings.ContainsAny(text, "#,;\n") {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

var blankLineMarks = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)(^\n)*^ *` + blankLine + `\n+`) })

func encode(node *yaml.Node, indent int) ([]string, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(indent)
	if err := encoder.Encode(node); err != nil {
		return nil, err
	}
	err := encoder.Close()
	var lines []string
	for line := range strings.SplitSeq(blankLineMarks().ReplaceAllString(out.String(), "\n"), "\n") {
		if comment, trailing := strings.CutPrefix(strings.TrimSpace(line), endsLineAbove); trailing && lines != nil {
			lines[len(lines)-1] += " " + comment
		} else {
			lines = append(lines, line)
		}
	}
	return lines, err
}

func walk(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		walk(child, visit)
	}
}
