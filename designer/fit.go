package designer

import (
	"errors"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// offer is one way to fit a design. An edit chooses it by its words.
type offer struct {
	Words string `json:"words"`
	Cost  int    `json:"cost"`
	Exact bool   `json:"exact"`
	Same  bool   `json:"same"` // it changes nothing
}

// fitting brings the edit's design to the cost in its Value.
func fitting(v version, change edit) (*fleetsheet.Fitting, int, error) {
	_, cost, err := (&spec.Field{Kind: spec.Whole, Unit: "points", Min: 1, Max: fleets.MaxPoints}).Parse(change.Value)
	if err != nil {
		return nil, 0, errors.New("type the cost to fit to, in whole points")
	} else if v.fleet == nil || v.things[change.Of].design == nil {
		return nil, 0, errors.New("that design is no longer in the fleet")
	}
	fitted, err := fleetsheet.Fit(v.fleet, fleetsheet.FitOptions{Design: v.things[change.Of].design.Name, Cost: cost, Locks: change.Locks})
	return fitted, cost, err
}

func (c *call) fit() (any, error) {
	if c.Edit == nil {
		return nil, errors.New("no design was named")
	}
	fitted, cost, err := fitting(c.versionOf(c.Text, c.Identities, false), *c.Edit)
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
