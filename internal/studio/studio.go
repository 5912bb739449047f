// Package studio is everything that the designer's page asks of Go, behind one method. It keeps no state
// and uses neither HTTP nor the file system: the page holds the fleet's text and sends it with each call.
package studio

import (
	"encoding/json"
	"errors"
	"fmt"

	"fleetsheet/fleets"
	"fleetsheet/internal/press"
	"fleetsheet/rules"
)

// Caller answers the page. Requests and replies are JSON; web/types.js describes them.
type Caller interface {
	Call(method string, request []byte) (reply []byte, err error)
}

// Studio is the Caller.
type Studio struct {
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
func (s Studio) Call(method string, body []byte) ([]byte, error) {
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

func (s Studio) fit(r request) (any, error) {
	force, problems := s.load(r.Text)
	if force == nil {
		return nil, problems
	}
	_, cost, err := press.CostField.Parse(r.Cost)
	if err != nil {
		return nil, errors.New("type the cost to fit to, in whole points")
	}
	_, options, err := press.Fit(force, r.Design, cost, r.Locks)
	if err != nil {
		return nil, err
	}
	type offer struct {
		rules.FitOption
		Words string `json:"words"`
		Exact bool   `json:"exact"`
	}
	offers := make([]offer, len(options))
	for i, option := range options {
		offers[i] = offer{option, option.String(), option.Cost == cost}
	}
	return offers, nil
}
