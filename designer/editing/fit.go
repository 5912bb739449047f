package editing

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

// FitRequest asks for the ways to bring a design, or the whole fleet, to a cost.
type FitRequest struct {
	workspace.Subject
	Identities numbering.Identities `json:"identities"`
	// Design is the design's number, or 0 for the whole fleet.
	Design int `json:"design"`
	// Cost is the points as the player typed them.
	Cost string `json:"cost"`
	// Locks names those of a design's values that are to be left alone.
	Locks []string `json:"locks,omitempty"`
}

// Offers lists the ways to reach a cost, with the best first.
type Offers []Offer

// Offer is one way to reach a cost, or to come near it. An edit chooses it by its words.
type Offer struct {
	Words string `json:"words"`
	Cost  int    `json:"cost"`
	Exact bool   `json:"exact"`
	// Same is set if it changes nothing.
	Same bool `json:"same"`
}

// Fit lists the offers that [ApplyFit] can take.
func Fit(w *workspace.Workspace, request FitRequest) (Offers, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return nil, err
	}
	cost, err := parseCost(request.Cost)
	if err != nil {
		return nil, err
	}
	version := numbering.Match(source.Read(), request.Identities)
	t := task{source: source, from: version, target: version.Element(request.Design)}
	var offers Offers
	if request.Design == numbering.WholeFile {
		offers, err = t.fleetOffers(cost)
	} else {
		offers, err = t.designOffers(cost, request.Locks)
	}
	return offers, version.Speaker().Error(err)
}

func parseCost(typed string) (int, error) {
	field := &spec.Field{Kind: spec.Whole, Unit: "points", Min: 1, Max: fleets.MaxPoints}
	_, cost, err := field.Parse(typed)
	if err != nil {
		return 0, errors.New("type the cost to fit to, in whole points")
	}
	return cost, nil
}

func (t task) fitFleet(cost int) (*battles.FleetFit, error) {
	if err := t.from.CheckSound(); err != nil {
		return nil, err
	}
	if t.from.Fleet == nil {
		return nil, errors.New("open a fleet to fit it")
	}
	reading := t.source.AmongAllies(t.from.Reading)
	return reading.Battle.FitFleet(reading.Fleet, cost)
}

func (t task) fitDesign(cost int, locks []string) (*battles.DesignFit, error) {
	if t.target.Design == nil {
		return nil, errors.New("that design is no longer in the fleet")
	}
	options := battles.FitOptions{Design: t.target.Design.Name, Cost: cost, Locks: locks}
	return t.from.Battle.FitDesign(t.from.Fleet, options)
}

func (t task) fleetOffers(cost int) (Offers, error) {
	fit, err := t.fitFleet(cost)
	if err != nil {
		return nil, err
	}
	offers := make(Offers, len(fit.Offers))
	for i, offer := range fit.Offers {
		offers[i] = Offer{Words: offerWords(offer), Cost: offer.Cost, Exact: offer.Cost == cost, Same: offer.IsSame()}
	}
	return offers, nil
}

func (t task) designOffers(cost int, locks []string) (Offers, error) {
	fit, err := t.fitDesign(cost, locks)
	if err != nil {
		return nil, err
	}
	offers := make(Offers, len(fit.Offers))
	for i, offer := range fit.Offers {
		offers[i] = Offer{Words: offer.String(), Cost: offer.Cost, Exact: offer.Cost == cost, Same: len(offer.Changes) == 0}
	}
	return offers, nil
}

// ApplyFit takes one of the offers that [Fit] made. It works them out afresh, so one made for other values is refused.
type ApplyFit struct {
	Cost  string   `json:"value"`
	Locks []string `json:"locks,omitempty"`
	// Offer is the words of the offer.
	Offer string `json:"offer"`
}

func (a ApplyFit) apply(t task) (Outcome, error) {
	cost, err := parseCost(a.Cost)
	if err != nil {
		return Outcome{}, err
	}
	if t.targetSort() == onFleet {
		return a.applyToFleet(t, cost)
	}
	return a.applyToDesign(t, cost)
}

func (a ApplyFit) applyToDesign(t task, cost int) (Outcome, error) {
	fit, err := t.fitDesign(cost, a.Locks)
	if err != nil {
		return Outcome{}, err
	}
	chosen := slices.IndexFunc(fit.Offers, func(offer rules.FitOption) bool { return offer.String() == a.Offer })
	if chosen < 0 {
		return Outcome{}, errors.New("the design has changed since that was offered; press Fit again")
	}
	text, err := fit.Apply(fit.Offers[chosen])
	if err != nil {
		return Outcome{}, err
	}
	return t.readResult(text, t.from.Identities)
}

func (a ApplyFit) applyToFleet(t task, cost int) (Outcome, error) {
	fit, err := t.fitFleet(cost)
	if err != nil {
		return Outcome{}, err
	}
	chosen := slices.IndexFunc(fit.Offers, func(offer battles.Offer) bool { return offerWords(offer) == a.Offer })
	if chosen < 0 {
		return Outcome{}, errors.New("the fleet has changed since that was offered; press Fit again")
	}
	sources, err := fit.Sources(fit.Offers[chosen])
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := t.readResult(sources[t.source.Path], t.from.Identities)
	if err != nil {
		return Outcome{}, err
	}
	outcome.Said = "Done: " + offerWords(fit.Offers[chosen]) + "."
	if strings.Contains(a.Offer, "leave out") {
		outcome.Said += " What was left out is in reserve."
	}
	if len(sources) > 1 {
		outcome.Said += " An ally's craft were changed too; Undo in that fleet puts them back."
	}
	for _, path := range slices.Sorted(maps.Keys(sources)) {
		if path == t.source.Path {
			continue
		}
		// Neither of these can fail, since the file has just been read and edited.
		_, name, _ := t.source.Files.Read(path)
		text, _ := yamlfile.Text(path, sources[path])
		outcome.Others = append(outcome.Others, workspace.TextFile{Name: name, Text: text})
	}
	return outcome, nil
}

// offerWords sums up an offer for the forms. The error that it would bring may start with a key, which is left off.
func offerWords(offer battles.Offer) string {
	for _, key := range []string{"aboard", "damage", "code"} {
		offer.Advice = strings.TrimPrefix(offer.Advice, key+": ")
	}
	return offer.String()
}
