package forms

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Game is what the page needs to know of a game.
type Game struct {
	ID    string       `json:"id"`
	Title string       `json:"title"`
	Types []DesignType `json:"types"`
	// MakesUp is set if a player may name a type of their own.
	MakesUp bool `json:"makesUp"`
	// TypeIsFree is set if a design's type may be any words, so that the game's types are only values to start from.
	TypeIsFree  bool `json:"typeIsFree"`
	HasCounters bool `json:"hasCounters"`
}

// DesignType is a type that a design can be, with its silhouette.
type DesignType struct {
	Option
	Outline []Stroke `json:"outline"`
}

// Stroke is one path of an icon, on a square from -50 to 50.
type Stroke struct {
	Path string `json:"path"`
	// Width is 0 for a path that is filled.
	Width draw.Length `json:"width"`
	// Tone is "ink", "alert" or "paper".
	Tone string `json:"tone"`
}

// DescribeGame returns what the page needs to know of a game.
func DescribeGame(game rules.Game) Game {
	format := game.Format()
	described := Game{
		ID:          format.ID,
		Title:       format.Title,
		Types:       []DesignType{},
		MakesUp:     format.LikeKey != "",
		TypeIsFree:  TypeIsFree(format),
		HasCounters: slices.Contains(game.MarkerKinds(), rules.MarkerKind{Name: rules.ShipCounters}),
	}
	for _, known := range format.TypeField().Options {
		described.Types = append(described.Types, DesignType{
			Option:  Option{Value: known.Value, Words: spec.Capital(known.Words())},
			Outline: StrokesOf(FactsOf(game, known.Value).Icon),
		})
	}
	return described
}

// TypeIsFree reports whether a game that has types lets a design's be any words, with no type that it is like.
func TypeIsFree(format *fleets.GameFormat) bool {
	return format.LikeKey == "" && format.TypeField().Kind == spec.Text
}

// FactsOf returns what a game says of one of its types, which may be nothing.
func FactsOf(game rules.Game, designType string) rules.TypeFacts {
	if describer, ok := game.(rules.Describer); ok {
		return describer.Describe(designType)
	}
	return rules.TypeFacts{}
}

// StrokesOf draws an icon for the page, which gives each tone a colour of its own.
func StrokesOf(icon string) []Stroke {
	palette := icons.Palette{Ink: draw.Black, Alert: draw.Slate}
	tones := map[draw.Color]string{palette.Ink: "ink", palette.Alert: "alert", draw.White: "paper"}
	strokes := []Stroke{}
	for _, shape := range icons.Draw(icon, draw.Point{}, 100, palette) {
		if path, ok := shape.(draw.Path); ok {
			// A path is filled or stroked, and its other colour is zero.
			color := max(path.Fill, path.Stroke)
			strokes = append(strokes, Stroke{Path: path.Data(), Width: path.Width, Tone: tones[color]})
		}
	}
	return strokes
}
