// Package numbering gives each unit, design, list item and table column of a file a number that outlasts edits.
//
// A file gives these no identity but their places, which edits change. So the page keeps their numbers beside the
// text, as [Identities], and an edit names its target by number. It then acts on what the player saw, even if other
// edits came in between.
package numbering

import (
	"hash/fnv"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// These name the groups that every fleet has. Each list has a group too, which [ListGroup] names.
const (
	Units   = "units"
	Designs = "designs"
)

// WholeFile is the number of the file itself.
const WholeFile = 0

// Identities are the numbers of one text's elements. The page stores them, with any edits that are waiting.
type Identities struct {
	// Last is the highest number so far. A number is never used again.
	Last int `json:"last"`
	// Groups holds each group's elements in the file's order.
	Groups map[string][]Identity `json:"groups" page:"optional,nullable"`
}

// Identity is an element's number, and then a digest by which to know the element in another text.
type Identity [2]int

// Number returns the element's number.
func (i Identity) Number() int { return i[0] }

func (i Identity) digest() int { return i[1] }

// Element is what a number stands for.
type Element struct {
	Number int
	Group  string
	// Index is its place in its group.
	Index int
	// Value is a unit's entry, a design, a list's item, a column's table or the whole file.
	Value *spec.Value
	// Design is nil unless it is a design.
	Design   *fleets.Design
	IsColumn bool
}

// IsUnit reports whether the element is one of a fleet's units.
func (e Element) IsUnit() bool { return e.Group == Units }

// ListGroup names the group of the list that an element has under a key.
func ListGroup(owner int, key string) string { return strconv.Itoa(owner) + key }

// Clone returns identities that an edit may change. An edit that removes, moves or copies an element must do the same
// to its identity.
func (ids Identities) Clone() Identities {
	groups := make(map[string][]Identity, len(ids.Groups))
	for group, members := range ids.Groups {
		groups[group] = slices.Clone(members)
	}
	return Identities{Last: ids.Last, Groups: groups}
}

// Remove forgets an element.
func (ids Identities) Remove(element Element) {
	ids.RemoveAll(element.Group, map[int]bool{element.Number: true})
}

// RemoveAll forgets those of a group's elements whose numbers are in a set.
func (ids Identities) RemoveAll(group string, isRemoved map[int]bool) {
	ids.Groups[group] = slices.DeleteFunc(ids.Groups[group], func(id Identity) bool { return isRemoved[id.Number()] })
}

// InsertCopy gives a number to a copy that follows its original, and may look just like its neighbours.
func (ids *Identities) InsertCopy(original Element) {
	ids.Last++
	ids.Groups[original.Group] = slices.Insert(ids.Groups[original.Group], original.Index+1, Identity{ids.Last})
}

// SwapUnits exchanges the unit at an index with the next.
func (ids Identities) SwapUnits(index int) { slices.Reverse(ids.Groups[Units][index : index+2]) }

// RenameDesign lets a design keep its number under a new name.
func (ids Identities) RenameDesign(design Element, name string) {
	ids.Groups[Designs][design.Index] = Identity{design.Number, designDigest(name)}
}

func designDigest(name string) int { return digest(spec.FoldName(name)) }

// digest has 52 bits, so that a script's numbers hold it exactly.
func digest(texts ...string) int {
	sum := fnv.New64a()
	for _, text := range texts {
		// Writing to a hash cannot fail.
		_, _ = sum.Write(append([]byte(text), 0))
	}
	return int(sum.Sum64() >> 12)
}
