package fleets

import (
	"fmt"
	"slices"

	"fleetsheet/internal/spec"
)

// Copy returns a fleet whose ships can be changed, or put in another order, without changing this one's.
// The changes are only in memory; an [Editor] changes the file.
func (f *Fleet) Copy() *Fleet {
	copied := *f
	copied.Ships = make([]*Ship, len(f.Ships))
	for i, ship := range f.Ships {
		copied.Ships[i] = new(*ship)
	}
	return &copied
}

// Set gives a unit of a copied fleet another text under a key. With "" it has none.
func (s *Ship) Set(key, text string) { s.Entry = With(s.Entry, key, text) }

// SetDamage gives a unit of a copied fleet other damage: an int or a [spec.Loss] under each of some damage keys.
func (s *Ship) SetDamage(losses spec.Pairs) {
	tracks := emptyChild(s.Entry, "damage")
	for _, loss := range losses {
		track := emptyChild(tracks, loss.Key)
		// The rules have made the loss, so it is sound.
		track.Text, track.Int, _ = track.Field.Parse(fmt.Sprint(loss.Value))
		tracks.Add(track)
	}
	s.Entry = withChild(s.Entry, tracks)
}

// PutAboard moves a unit of a copied fleet to a carrier, by its code in this battle, or to a place.
// With "" it is aboard nothing.
func (s *Ship) PutAboard(codeOrPlace string) {
	s.Set("aboard", codeOrPlace)
	s.AboardIsExact = true
}

// With returns a copy of an object that has another text under a key, or for "" has none.
func With(object *spec.Value, key, text string) *spec.Value {
	child := emptyChild(object, key)
	child.Text = text
	return withChild(object, child)
}

func emptyChild(object *spec.Value, key string) *spec.Value {
	return &spec.Value{Field: object.Field.Find(key), Key: key, Pos: object.Pos}
}

// withChild returns a copy of an object in which a value replaces the one under its key. An empty one is left out.
func withChild(object, child *spec.Value) *spec.Value {
	changed := *object
	isReplaced := func(item *spec.Value) bool { return item.Key == child.Key }
	changed.Items = slices.DeleteFunc(slices.Clone(object.Items), isReplaced)
	if child.Text != "" || child.Items != nil {
		changed.Add(child)
	}
	return &changed
}
