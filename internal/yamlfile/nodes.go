package yamlfile

import "gopkg.in/yaml.v3"

func isPlain(node *yaml.Node) bool { return node.Style&^yaml.TaggedStyle == 0 }
func isFlow(node *yaml.Node) bool  { return node.Style&yaml.FlowStyle != 0 }

func isQuoted(node *yaml.Node) bool {
	return node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

// isBlockText reports whether a scalar stands on the lines below a | or a >.
func isBlockText(node *yaml.Node) bool { return node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && isPlain(node) && (node.Value == "" || node.Value == "~")
}

// isUnwritten reports whether a value has no character of its own, as after "key:".
func isUnwritten(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style == 0 && node.Value == "" && node.Anchor == ""
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func walk(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		walk(child, visit)
	}
}
