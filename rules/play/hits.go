package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetsheet/rules"
)

// Tap crosses off a box, by its index among those under a damage key, or clears it. A track that goes in order is
// crossed off up to the box, or cleared from there on. A part that has stages goes through them, a tap at a time.
func (t *Table) Tap(code, track string, box int) error {
	return t.Touch(code, rules.Touch{Track: track, Box: box})
}

// Touch is Tap for any box or icon of a drawn record.
func (t *Table) Touch(code string, touch rules.Touch) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	spot, box := at.in(t.Now(at.Side)).SpotAt(touch)
	applied := at.extentIn(t.Now(at.Side), spot)
	if box < 0 || box >= applied.Boxes {
		return errNoSuchBox
	}
	shown := at.extentIn(t.Next(at.Side), spot)
	wanted := shown.AfterTap(box)
	switch {
	case spot.IsRun() && box < applied.Crossed:
		return t.mendSlip(at, applied, wanted)
	case !spot.IsRun() && wanted < applied.Crossed && shown.Crossed > applied.Crossed:
		// An icon loses this turn's hits first, and an earlier turn's at the next time round.
		return t.show(at, shown, applied.Crossed)
	case wanted < applied.Crossed:
		return t.mendSlip(at, applied, wanted)
	}
	return t.show(at, shown, wanted)
}

var errNoSuchBox = errors.New("there is no such box")

// Step gives a spot one more hit, or with a step of -1 one fewer. It does nothing at either end.
func (t *Table) Step(code string, spot rules.Spot, step int) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	applied := at.extentIn(t.Now(at.Side), spot)
	shown := at.extentIn(t.Next(at.Side), spot)
	wanted := shown.Crossed + step
	switch {
	case applied.Boxes == 0:
		return errNoSuchBox
	case wanted < 0 || wanted > applied.Boxes:
		return nil
	case wanted < applied.Crossed:
		return t.mendSlip(at, applied, wanted)
	}
	return t.show(at, shown, wanted)
}

// show changes this turn's hits on a spot, so that it shows as many as are wanted in all.
func (t *Table) show(at Place, shown rules.Extent, wanted int) error {
	hits, err := t.hitsToShow(at, view{side: at.Side, withPending: true}, shown, wanted)
	if err != nil {
		return err
	}
	countsAtOnce := t.HitsCountAtOnce(at)
	u := t.change(at)
	delete(u.Pending, shown.Spot)
	if countsAtOnce {
		u.Damage[shown.Spot] = hits
	} else if hits > u.Damage[shown.Spot] {
		u.Pending[shown.Spot] = hits
	}
	t.updatePrompt(at, shown, wanted)
	return nil
}

// mendSlip clears hits that have been applied already. That takes effect at once, and any of this turn's stay to come.
func (t *Table) mendSlip(at Place, applied rules.Extent, wanted int) error {
	hits, err := t.hitsToShow(at, view{side: at.Side}, applied, wanted)
	if err != nil {
		return err
	}
	spot := applied.Spot
	u := t.change(at)
	if _, isHit := u.Pending[spot]; isHit {
		u.Pending[spot] -= u.Damage[spot] - hits
	}
	u.Damage[spot] = hits
	t.updatePrompt(at, applied, wanted)
	return nil
}

func (t *Table) hitsToShow(at Place, v view, extent rules.Extent, wanted int) (int, error) {
	began := t.began(at)
	hits, ok := extent.HitsToShow(wanted, func(hits int) int {
		damage := maps.Clone(t.Unit(at).Damage)
		if v.withPending {
			damage = t.Unit(at).WithPending()
		}
		damage[extent.Spot] = hits
		copies := t.fleetsAsTheyStand(v)
		at.shipIn(copies).SetDamage(began.Losses(damage))
		return at.extentIn(t.evaluate(at.Side, copies, rules.Tracking), extent.Spot).Crossed
	})
	if !ok {
		return 0, fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", began.Name)
	}
	return hits, nil
}

// HitsCountAtOnce reports whether a unit's hits take effect without waiting for the end of the turn.
func (t *Table) HitsCountAtOnce(at Place) bool {
	return t.WasOnPaper || at.standingIn(t.sides[at.Side]).HitsCountAtOnce
}

// updatePrompt notes what the game asks for now that a spot has gone from one extent to so many hits. Taking those hits
// back takes the prompt away again.
func (t *Table) updatePrompt(at Place, was rules.Extent, now int) {
	prompt := at.standingIn(t.Next(at.Side)).Prompt
	if prompt == nil || t.WasOnPaper {
		return
	}
	u := t.Unit(at)
	from := was.Crossed
	// Boxes that are tapped one by one count as one blow, until the players have done what it asks.
	if earlier := slices.IndexFunc(u.Prompts, func(p Prompt) bool { return p.Spot == was.Spot }); earlier >= 0 {
		from = min(from, u.Prompts[earlier].From)
		u.Prompts = slices.Delete(u.Prompts, earlier, earlier+1)
	}
	if now <= from {
		return
	}
	if text, failsOn := prompt(was.Spot, from, now); text != "" {
		u.Prompts = append(u.Prompts, Prompt{Text: text, FailsOn: failsOn, Spot: was.Spot, From: from})
	}
}

// Prompt is something that the game asks the players to do, such as to roll for a unit's systems.
type Prompt struct {
	Text string `json:"text"`
	// FailsOn is the roll that loses one of the unit's systems, or nil if it does not ask for those.
	FailsOn *int `json:"failsOn,omitempty"`
	// It is for the hits that a Spot has taken since it had as many as From.
	Spot rules.Spot `json:"spot"`
	From int        `json:"from"`
}

// Asked returns all that the game has asked the players to do for the unit.
func (u *Unit) Asked() string {
	texts := make([]string, len(u.Prompts))
	for i, prompt := range u.Prompts {
		texts[i] = prompt.Text
	}
	return strings.Join(texts, "\n")
}

// RollToLose returns the least die that loses one of a unit's systems in the check that is being asked for. It is 0 if
// there is none, or if the spot does not roll or cannot fail.
func (t *Table) RollToLose(at Place, standing rules.Standing, spot rules.Spot) int {
	const highestFace = 6
	modifier, rolls := standing.RollModifiers[spot.Key()]
	if !rolls || spot.IsRun() {
		return 0
	}
	for _, prompt := range t.Unit(at).Prompts {
		if prompt.FailsOn != nil && *prompt.FailsOn-modifier <= highestFace {
			return max(1, *prompt.FailsOn-modifier)
		}
	}
	return 0
}

// Dismiss takes a unit's prompts away, once the players have done what they ask.
func (t *Table) Dismiss(code string) error {
	at, err := t.find(code)
	if err == nil {
		t.change(at).Prompts = nil
	}
	return err
}

// PutOut marks a unit lost whatever its boxes say, as when it has blown up or struck its colours, or takes that back.
func (t *Table) PutOut(code string, isLost bool) error {
	at, err := t.find(code)
	if err == nil {
		t.change(at).IsLost = isLost
	}
	return err
}

// HasPending reports whether any hit waits for the end of the turn.
func (t *Table) HasPending() bool {
	for _, u := range t.Units {
		if len(u.Pending) > 0 {
			return true
		}
	}
	return false
}
