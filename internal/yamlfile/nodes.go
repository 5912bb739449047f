package yamlfile

import "gopkg.in/yaml.v3"

// isPlain reports whether a node has no quotes, no brackets, and no | or > before it.
func isPlain(node *yaml.Node) bool { return node.Style&^yaml.TaggedStyle == 0 }

func isPlainScalar(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && isPlain(node) }

// isFlow reports whether a list or a mapping stands in brackets or braces.
func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

func isQuoted(node *yaml.Node) bool {
	return node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

// isBlockText reports whether a scalar stands on the lines below a | or a >.
func isBlockText(node *yaml.Node) bool { return node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// isEmpty reports whether a value is nothing, or only a ~.
func isEmpty(node *yaml.Node) bool {
	return isPlainScalar(node) && (node.Value == "" || node.Value == "~")
}

// isUnwritten reports whether a value has no character of its own, as after "key:".
func isUnwritten(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style == 0 && node.Value == "" && node.Anchor == ""
}

// isListOfOne reports whether a node is a list with a single item. Where one mapping is wanted, such a list is taken
// for that mapping with a needless dash before it.
func isListOfOne(node *yaml.Node) bool {
	return node.Kind == yaml.SequenceNode && len(node.Content) == 1
}

// resolve returns the node that an alias names. Any other node is returned as it is.
func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// walk visits a node and all that is typed inside it, in file order. It does not follow aliases.
func walk(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		walk(child, visit)
	}
}
