package yamlfile

import (
	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// anchors is what each anchor stands for so far in the file being written. An alias may stay only while
// its anchor is still above it and still means the same.
type anchors struct {
	defined map[string]anchor
	used    map[*yaml.Node]bool
	orphans map[*yaml.Node]bool // text whose anchor is to go, as the reader takes an unused one for a lost word
}

type anchor struct {
	node    *yaml.Node
	changed *meaning // nil if it means what it did
}

func newAnchors(orphans map[*yaml.Node]bool) anchors {
	return anchors{defined: map[string]anchor{}, used: map[*yaml.Node]bool{}, orphans: orphans}
}

func (a anchors) define(node *yaml.Node, m *meaning) {
	if node.Anchor != "" && m.changed {
		a.defined[node.Anchor] = anchor{node, m}
	} else if node.Anchor != "" {
		a.defined[node.Anchor] = anchor{node: node}
	}
}

// isIntact reports whether a node's text would still mean what it did.
func (a anchors) isIntact(node *yaml.Node) bool {
	intact := true
	var inside map[string]*yaml.Node
	walk(node, func(n *yaml.Node) {
		switch {
		case a.orphans[n]:
			intact = false
		case n.Kind == yaml.AliasNode:
			intact = intact && (inside[n.Value] == n.Alias || a.defined[n.Value] == anchor{node: n.Alias})
		case n.Anchor != "" && inside == nil:
			inside = map[string]*yaml.Node{n.Anchor: n}
		case n.Anchor != "":
			inside[n.Anchor] = n
		}
	})
	return intact
}

// use notes the anchors and aliases of a node that is written as typed.
func (a anchors) use(node *yaml.Node) {
	walk(node, func(n *yaml.Node) {
		if n.Kind == yaml.AliasNode {
			a.used[n.Alias] = true
		} else if n.Anchor != "" {
			a.defined[n.Anchor] = anchor{node: n}
		}
	})
}

// standsAsTyped accepts a node into the file as it is, if it is intact.
func (a anchors) standsAsTyped(node *yaml.Node) bool {
	intact := a.isIntact(node)
	if intact {
		a.use(node)
	}
	return intact
}

// meaningNow returns what a node's text would mean at this point, or nil if that cannot be relied on.
func (a anchors) meaningNow(node *yaml.Node, field *spec.Field) *meaning {
	if a.isIntact(node) {
		return meaningOf(node, field)
	}
	if now := a.defined[node.Value]; now.node == node.Alias && now.changed != nil && now.changed.field == field {
		return now.changed
	}
	return nil
}

// orphanUnused marks the plain text that has lost its last alias, and reports whether there is any.
func (a anchors) orphanUnused(aliased map[*yaml.Node]bool) bool {
	for node := range aliased {
		if node.Kind == yaml.ScalarNode && isPlain(node) && !a.used[node] {
			a.orphans[node] = true
		}
	}
	return len(a.orphans) > 0
}
