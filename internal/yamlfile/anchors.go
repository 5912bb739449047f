package yamlfile

import (
	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// anchorTable holds what each anchor stands for so far in the file being written. An alias may stay only while
// its anchor is still above it and still means the same.
type anchorTable struct {
	// defined holds the anchors that have been written, by name.
	defined map[string]anchor

	// used holds the anchored nodes to which an alias has been written.
	used map[*yaml.Node]bool

	// orphans holds the texts whose anchors are to go, since the reader takes an unused anchor for a lost word.
	orphans map[*yaml.Node]bool
}

// anchor is a node that was written with its anchor.
type anchor struct {
	node *yaml.Node

	// changedTo is the node's new meaning. It is nil if the node means what it did.
	changedTo *meaning
}

func newAnchorTable(orphans map[*yaml.Node]bool) anchorTable {
	return anchorTable{defined: map[string]anchor{}, used: map[*yaml.Node]bool{}, orphans: orphans}
}

// define notes the anchor, if there is one, of a node that has been written to mean m.
func (a anchorTable) define(node *yaml.Node, m *meaning) {
	if node.Anchor == "" {
		return
	}
	defined := anchor{node: node}
	if m.changed {
		defined.changedTo = m
	}
	a.defined[node.Anchor] = defined
}

// isIntact reports whether a node's text would still mean what it did.
func (a anchorTable) isIntact(node *yaml.Node) bool {
	intact := true
	// This holds the anchors that the node itself sets. Most nodes set none, so it is made only when needed.
	var inside map[string]*yaml.Node
	walk(node, func(n *yaml.Node) {
		switch {
		case a.orphans[n]:
			intact = false
		case n.Kind == yaml.AliasNode:
			if inside[n.Value] != n.Alias && !a.isUnchanged(n) {
				intact = false
			}
		case n.Anchor != "":
			if inside == nil {
				inside = map[string]*yaml.Node{}
			}
			inside[n.Anchor] = n
		}
	})
	return intact
}

// isUnchanged reports whether an alias's anchor has been written, on the same node and with the same meaning.
func (a anchorTable) isUnchanged(alias *yaml.Node) bool {
	defined := a.defined[alias.Value]
	return defined.node == alias.Alias && defined.changedTo == nil
}

// record notes the anchors and aliases of a node that is written as typed.
func (a anchorTable) record(node *yaml.Node) {
	walk(node, func(n *yaml.Node) {
		if n.Kind == yaml.AliasNode {
			a.used[n.Alias] = true
		} else if n.Anchor != "" {
			a.defined[n.Anchor] = anchor{node: n}
		}
	})
}

// recordIfIntact accepts a node into the file as it was typed, and reports false if it cannot.
func (a anchorTable) recordIfIntact(node *yaml.Node) bool {
	if !a.isIntact(node) {
		return false
	}
	a.record(node)
	return true
}

// meaningHere returns what a node's text would mean at this point, or nil if that cannot be relied on.
func (a anchorTable) meaningHere(node *yaml.Node, field *spec.Field) *meaning {
	if a.isIntact(node) {
		return meaningOf(node, field)
	}
	defined := a.defined[node.Value]
	if defined.node == node.Alias && defined.changedTo != nil && defined.changedTo.field == field {
		return defined.changedTo
	}
	return nil
}

// newOrphans returns the unquoted texts that had an alias in the old file, and have none in what has been written.
func (a anchorTable) newOrphans(aliased map[*yaml.Node]bool) map[*yaml.Node]bool {
	orphans := map[*yaml.Node]bool{}
	for node := range aliased {
		if isPlainScalar(node) && !a.used[node] {
			orphans[node] = true
		}
	}
	return orphans
}
