package designer

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// offer is one way to fit a design. An edit chooses it by its words.
type offer struct {
	Words string `json:"words"`
	Cost  int    `json:"cost"`
	Exact bool   `json:"exact"`
	Same  bool   `json:"same"` // it changes nothing
}

func costOf(change edit) (int, error) {
	_, cost, err := (&spec.Field{Kind: spec.Whole, Unit: "points", Min: 1, Max: fleets.MaxPoints}).Parse(change.Value)
	if err != nil {
		return 0, errors.New("type the cost to fit to, in whole points")
	}
	return cost, nil
}

// lineups brings the whole fleet to the cost in the edit's Value.
func (c *call) lineups(v version, change edit) (*battles.FleetFit, int, error) {
	cost, err := costOf(change)
	if _, unsound := v.sound(); err != nil || unsound != nil || v.fleet == nil {
		return nil, 0, cmp.Or(err, unsound, errors.New("open a fleet to fit it"))
	}
	among := c.amongAllies(v.reading)
	found, err := among.shown.FitFleet(among.fleet, cost)
	return found, cost, err
}

func (c *call) applyLineup(from version, change edit) (version, string, error) {
	found, _, err := c.lineups(from, change)
	if err != nil {
		return from, "", err
	}
	i := slices.IndexFunc(found.Offers, func(offer battles.Offer) bool { return offer.String() == change.Offer })
	if i < 0 {
		return from, "", errors.New("the fleet has changed since that was offered; press Fit again")
	}
	sources, err := found.Sources(found.Offers[i])
	if err != nil {
		return from, "", err
	}
	after, err := c.follow(string(sources[c.path]), from.identities)
	if err != nil {
		return from, "", err
	}
	for _, path := range slices.Sorted(maps.Keys(sources)) {
		if path != c.path {
			_, name, _ := c.files.Read(path)              // it has just been read
			text, _ := yamlfile.Text(path, sources[path]) // and edited
			c.alsoChanged = append(c.alsoChanged, file{Name: name, Text: text})
		}
	}
	if c.alsoChanged != nil {
		return after, "An ally's craft were changed too; Undo in that fleet puts them back.", nil
	}
	return after, "", nil
}

// amongAllies returns a fleet as its battle has it, where an ally's craft may be aboard its carriers.
func (c *call) amongAllies(alone *reading) *reading {
	if alone.within.Battle == "" || alone.shown.File != nil {
		return alone
	}
	inBattle := *alone
	inBattle.readWithin(c.reader(c.files))
	if inBattle.problems.Err() != nil { // a battle that cannot be read should not stop this fleet's work
		return alone
	}
	return &inBattle
}

// fitting brings the edit's design to the cost in its Value.
func fitting(v version, change edit) (*battles.DesignFit, int, error) {
	cost, err := costOf(change)
	if err != nil {
		return nil, 0, err
	} else if v.fleet == nil || v.things[change.Of].design == nil {
		return nil, 0, errors.New("that design is no longer in the fleet")
	}
	fitted, err := v.shown.FitDesign(v.fleet, battles.FitOptions{Design: v.things[change.Of].design.Name, Cost: cost, Locks: change.Locks})
	return fitted, cost, err
}

func (c *call) fit() (any, error) {
	if c.Edit == nil {
		return nil, errors.New("no design was named")
	}
	v := c.versionOf(c.Text, c.Identities, false)
	if c.Edit.Of == 0 {
		found, cost, err := c.lineups(v, *c.Edit)
		var offers []offer
		for i := 0; err == nil && i < len(found.Offers); i++ {
			offers = append(offers, offer{found.Offers[i].String(), found.Offers[i].Cost, found.Offers[i].Cost == cost, found.Offers[i].IsSame()})
		}
		return offers, err
	}
	fitted, cost, err := fitting(v, *c.Edit)
	if err != nil {
		return nil, err
	}
	offers := make([]offer, len(fitted.Offers))
	for i, option := range fitted.Offers {
		offers[i] = offer{option.String(), option.Cost, option.Cost == cost, len(option.Changes) == 0}
	}
	return offers, nil
}

// applyFit works the offers out afresh, so that one made for other values is not taken.
func (c *call) applyFit(from version, change edit) (version, string, error) {
	fitted, _, err := fitting(from, change)
	if err != nil {
		return from, "", err
	}
	for _, option := range fitted.Offers {
		if option.String() == change.Offer {
			data, err := fitted.Apply(option)
			if err != nil {
				return from, "", err
			}
			after, err := c.follow(string(data), from.identities)
			return after, "", err
		}
	}
	return from, "", errors.New("the design has changed since that was offered; press Fit again")
}
