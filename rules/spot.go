package rules

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
)

// Spot is one thing on a record that takes hits by itself. Battles in play store spots, so their spelling is fixed:
//
//	hull         a track that is crossed off in order
//	part_4#3     the icon of a part's third copy, or the third box of a track that is crossed off in any order
//	part_4#3x    the boxes beside that icon, such as its ammunition
type Spot string

const (
	copySign  = "#"
	boxesSign = "x"
)

// CopySpot is the spot of one copy of a part, or of one box of a track that is crossed off in any order.
func CopySpot(key string, number int) Spot { return Spot(key + copySign + strconv.Itoa(number)) }

// Key is the damage key that the spot is under.
func (s Spot) Key() string {
	key, _, _ := strings.Cut(string(s), copySign)
	return key
}

// Copy is the number of the spot's copy or box, from 1. It is 0 for a whole track.
func (s Spot) Copy() int {
	_, rest, _ := strings.Cut(string(s), copySign)
	number, _ := strconv.Atoi(strings.TrimSuffix(rest, boxesSign))
	return number
}

// IsRun reports whether the spot is boxes in a row. Any other is one box or icon, which may go by stages.
func (s Spot) IsRun() bool { return s.Copy() == 0 || strings.HasSuffix(string(s), boxesSign) }

// Beside is the spot of the boxes beside a copy's icon.
func (s Spot) Beside() Spot { return s + boxesSign }

// Under is the same spot under another damage key.
func (s Spot) Under(key string) Spot { return Spot(key) + s[len(s.Key()):] }

// Damage gives the hits on each spot: the boxes crossed off a run, or the stages that an icon has gone through.
type Damage map[Spot]int

// Equal reports whether two have the same hits, whichever spots they list as having none.
func (d Damage) Equal(other Damage) bool { return len(d.Differences(other)) == 0 }

// Differences lists the spots at which two differ, in a fixed order.
func (d Damage) Differences(other Damage) []Spot {
	spots := slices.AppendSeq(slices.Collect(maps.Keys(d)), maps.Keys(other))
	spots = slices.DeleteFunc(spots, func(spot Spot) bool { return d[spot] == other[spot] })
	slices.SortFunc(spots, func(a, b Spot) int {
		return cmp.Or(strings.Compare(a.Key(), b.Key()), a.Copy()-b.Copy(), cmp.Compare(a, b))
	})
	return slices.Compact(spots)
}

// Singles describes a damage key whose copies or boxes are each hit by themselves.
type Singles struct {
	// Count is how many copies or boxes there are.
	Count int
	// Boxes is how many stand beside each copy's icon.
	Boxes int
	// Stages names those that a copy goes through before it is gone.
	Stages []string

	// Labels has what is written in each box of a track. It is nil for a part.
	Labels []string
	// Before is how many parts of the same name come before these on the record, and Alike is how many there are in
	// all.
	Before, Alike int
}

// Gone is how many hits take a copy away.
func (s Singles) Gone() int { return len(s.Stages) + 1 }

// IsGone reports whether a copy is knocked out, or has had all the boxes beside it crossed off.
func (s Singles) IsGone(damage Damage, icon Spot) bool {
	return damage[icon] >= s.Gone() || s.Boxes > 0 && damage[icon.Beside()] >= s.Boxes
}

// AddLoss adds what a file says under a key to some damage. A count runs from the left, through the boxes beside the
// copies if they have any, and otherwise through whole copies.
func (s Singles) AddLoss(damage Damage, key string, loss spec.Loss) {
	for number, left := 1, loss.Count; left > 0; number++ {
		if s.Boxes > 0 {
			damage[CopySpot(key, number).Beside()] = min(left, s.Boxes)
		} else {
			damage[CopySpot(key, number)] = s.Gone()
		}
		left -= max(1, s.Boxes)
	}
	for _, single := range loss.Singles {
		icon := CopySpot(key, single.Number)
		switch {
		case single.Boxes > 0:
			damage[icon.Beside()] = single.Boxes
		case single.Stage != "":
			damage[icon] = s.hitsAt(single.Stage)
		default:
			damage[icon] = s.Gone()
		}
	}
}

// hitsAt is how many hits bring a copy to a stage, or 0 if there is no such stage.
func (s Singles) hitsAt(stage string) int {
	return 1 + slices.IndexFunc(s.Stages, func(known string) bool { return spec.FoldName(known) == stage })
}

// lossIn is the inverse of AddLoss. It gives a count wherever one says as much.
func (s Singles) lossIn(damage Damage, key string) spec.Loss {
	var listed, counted spec.Loss
	own := Damage{}
	for number := 1; number <= s.Count; number++ {
		icon := CopySpot(key, number)
		hits := damage[icon]
		boxes := damage[icon.Beside()]
		own[icon] = hits
		own[icon.Beside()] = boxes
		if hits >= s.Gone() {
			listed.Singles = append(listed.Singles, spec.Single{Number: number})
			counted.Count++
		} else if hits > 0 {
			listed.Singles = append(listed.Singles, spec.Single{Number: number, Stage: spec.FoldName(s.Stages[hits-1])})
		}
		if boxes > 0 {
			listed.Singles = append(listed.Singles, spec.Single{Number: number, Boxes: boxes})
			counted.Count += boxes
		}
	}
	fromCount := Damage{}
	s.AddLoss(fromCount, key, counted)
	if fromCount.Equal(own) {
		return counted
	}
	return listed
}

// Damage returns the hits that the unit starts with.
func (u *Unit) Damage() Damage {
	damage := Damage{}
	for _, stated := range u.Ship.Entry.Get("damage").All() {
		u.AddLoss(damage, stated.Key, stated.Loss())
	}
	return damage
}

// AddLoss adds what a file might say under one of the unit's damage keys to some damage.
func (u *Unit) AddLoss(damage Damage, key string, loss spec.Loss) {
	if singles, isSingly := u.Singles[key]; isSingly {
		singles.AddLoss(damage, key, loss)
	} else if !loss.IsNone() {
		damage[Spot(key)] = loss.Count + len(loss.Singles)
	}
}

// Losses gives some damage as the unit's file would state it, in the order of the game's tracks.
func (u *Unit) Losses(damage Damage) (losses Fields) {
	for _, key := range u.keysOf(slices.Collect(maps.Keys(damage))) {
		loss := spec.Loss{Count: damage[Spot(key)]}
		if singles, isSingly := u.Singles[key]; isSingly {
			loss = singles.lossIn(damage, key)
		}
		if !loss.IsNone() {
			losses = append(losses, lossField(key, loss))
		}
	}
	return losses
}

// keysOf returns the damage keys of some spots, once each and in the order of the game's tracks.
func (u *Unit) keysOf(spots []Spot) []string {
	isWanted := map[string]bool{}
	for _, spot := range spots {
		isWanted[spot.Key()] = true
	}
	var keys []string
	for _, track := range u.Ship.Entry.Field.Find("damage").Fields {
		if isWanted[track.Key] {
			keys = append(keys, track.Key)
		}
	}
	return keys
}

// Changed lists the spots at which two states of the unit's damage differ, in the order of the game's tracks.
func (u *Unit) Changed(from, to Damage) []Spot {
	spots := from.Differences(to)
	keys := u.keysOf(spots)
	slices.SortStableFunc(spots, func(a, b Spot) int { return slices.Index(keys, a.Key()) - slices.Index(keys, b.Key()) })
	return spots
}

// lossField holds a count as an int, and a list as a spec.Loss.
func lossField(key string, loss spec.Loss) Field {
	if loss.Singles == nil {
		return Field{Key: key, Value: loss.Count}
	}
	return Field{Key: key, Value: loss}
}
