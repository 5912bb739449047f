package svg

import (
	"strconv"

	"fleetsheet/internal/draw"
)

// attribute does not escape its value, so that must never be a player's text.
func attribute(name, value string) string { return name + `="` + value + `"` }

func number(length draw.Length) string { return string(length.Append(nil)) }

func translate(to draw.Point) string { return "translate(" + number(to.X) + " " + number(to.Y) + ")" }

// placement is the attribute that moves and scales text or a picture.
func placement(at draw.Point, scale draw.Length) string {
	return attribute("transform", translate(at)+" scale("+strconv.FormatFloat(float64(scale), 'f', 6, 64)+")")
}

// paint writes a style as attributes.
func paint(style draw.Style) string {
	attributes := attribute("fill", style.Fill.String())
	if style.EvenOdd {
		attributes += " " + attribute("fill-rule", "evenodd")
	}
	if style.Stroke != 0 {
		attributes += strokeAttributes(style.Stroke, style.Width)
	}
	return attributes
}

// strokeAttributes start with a space, so that they can follow others.
func strokeAttributes(color draw.Color, width draw.Length) string {
	return " " + attribute("stroke", color.String()) + " " + attribute("stroke-width", number(width))
}
