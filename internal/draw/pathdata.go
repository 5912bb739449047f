package draw

import (
	"bytes"
	"math"
	"strconv"
)

// Append writes the length to the nearest thousandth, with no trailing zeros.
func (l Length) Append(text []byte) []byte {
	thousandths := int64(math.Round(float64(l) * 1000))
	if thousandths < 0 {
		text, thousandths = append(text, '-'), -thousandths
	}
	text = strconv.AppendInt(text, thousandths/1000, 10)
	if fraction := thousandths % 1000; fraction > 0 {
		text = bytes.TrimRight(append(text, '.', byte('0'+fraction/100), byte('0'+fraction/10%10), byte('0'+fraction%10)), "0")
	}
	return text
}

// Data writes the outline as SVG path data.
func (o Outline) Data() string {
	data := make([]byte, 0, 24*len(o))
	for _, segment := range o {
		data = append(data, "MLCZ"[segment.Op])
		for i, p := range segment.Points() {
			if i > 0 {
				data = append(data, ' ')
			}
			data = p.Y.Append(append(p.X.Append(data), ' '))
		}
	}
	return string(data)
}
