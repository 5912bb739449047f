// Package designer is everything that the designer's page asks of Go, behind one method. It uses neither
// HTTP nor the file system: the page holds the fleet's text and sends it with each call.
package designer

import (
	"encoding/json"
	"errors"
	"fmt"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Caller answers the page. Requests and replies are JSON; web/types.js describes them.
type Caller interface {
	Call(method string, request []byte) (reply []byte, err error)
}

// Designer is the Caller.
type Designer struct {
	Games rules.Games
	Path  string       // what the fleet is called in messages, and where its includes are relative to
	Files fleets.Files // the includes that it may read
}

// request holds the arguments of every method.
type request struct {
	Text string `json:"text"`

	Example string `json:"example"` // start
	Game    string `json:"game"`

	Name  string `json:"name"` // open
	Data  []byte `json:"data"`
	Sheet string `json:"sheet"`
	Fleet string `json:"fleet"`

	Edits   []edit       `json:"edits"` // view
	Preview printRequest `json:"preview"`

	Design string   `json:"design"` // fit
	Cost   string   `json:"cost"`
	Locks  []string `json:"locks"`

	Download string `json:"download"`
}

// Call implements Caller.
func (s Designer) Call(method string, body []byte) ([]byte, error) {
	handle := map[string]func(request) (any, error){
		"setup": s.setup, "start": s.start, "open": s.open, "view": s.view, "fit": s.fit, "download": s.download,
	}[method]
	if handle == nil {
		return nil, fmt.Errorf("there is no method %q", method)
	}
	var r request
	if err := json.Unmarshal(body, &r); err != nil {
		return nil, fmt.Errorf("the request is not valid: %w", err)
	}
	reply, err := handle(r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

func (s Designer) fit(r request) (any, error) {
	fleet, problems := s.load(r.Text, nil)
	if fleet == nil {
		return nil, problems
	}
	_, cost, err := (&spec.Field{Kind: spec.Whole, Unit: "points", Min: 1, Max: fleets.MaxPoints}).Parse(r.Cost)
	if err != nil {
		return nil, errors.New("type the cost to fit to, in whole points")
	}
	fitting, err := fleetsheet.Fit(fleet, fleetsheet.FitOptions{Design: r.Design, Cost: cost, Locks: r.Locks})
	if err != nil {
		return nil, err
	}
	type offer struct {
		rules.FitOption
		Words string `json:"words"`
		Exact bool   `json:"exact"`
	}
	offers := make([]offer, len(fitting.Offers))
	for i, option := range fitting.Offers {
		offers[i] = offer{option, option.String(), option.Cost == cost}
	}
	return offers, nil
}
