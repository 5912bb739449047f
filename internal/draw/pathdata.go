package draw

import (
	"math"
	"strconv"
)

// Append writes the length to the nearest thousandth, with no trailing zeros.
func (l Length) Append(text []byte) []byte { return appendThousandths(text, nearest(l*1000)) }

// AppendHundredths is Append to the nearest hundredth.
func (l Length) AppendHundredths(text []byte) []byte {
	return appendThousandths(text, 10*nearest(l*100))
}

// nearest rounds halves away from zero.
func nearest(l Length) int64 { return int64(float64(l) + math.Copysign(0.5, float64(l))) }

// appendThousandths writes 1500 as 1.5. Numbers are most of a file, and this is quicker than formatting a float.
func appendThousandths(text []byte, thousandths int64) []byte {
	if thousandths < 0 {
		text = append(text, '-')
		thousandths = -thousandths
	}
	whole := uint64(thousandths) / 1000
	fraction := uint64(thousandths) % 1000
	if whole >= 100 && whole < 1000 {
		// Most places on a page have three digits, which is past what strconv has a table for.
		text = append(text, byte('0'+whole/100), byte('0'+whole/10%10), byte('0'+whole%10))
	} else {
		text = strconv.AppendUint(text, whole, 10)
	}
	switch {
	case fraction == 0:
		return text
	case fraction%100 == 0:
		return append(text, '.', byte('0'+fraction/100))
	case fraction%10 == 0:
		return append(text, '.', byte('0'+fraction/100), byte('0'+fraction/10%10))
	}
	return append(text, '.', byte('0'+fraction/100), byte('0'+fraction/10%10), byte('0'+fraction%10))
}

// pathLetters are SVG's names for the kinds of segment.
var pathLetters = [...]byte{MoveTo: 'M', LineTo: 'L', CurveTo: 'C', Close: 'Z'}

// Data writes the outline as SVG path data.
func (o Outline) Data() string {
	data := make([]byte, 0, 24*len(o))
	for _, segment := range o {
		data = append(data, pathLetters[segment.Op])
		for i, p := range segment.Points() {
			if i > 0 {
				data = append(data, ' ')
			}
			data = p.X.Append(data)
			data = append(data, ' ')
			data = p.Y.Append(data)
		}
	}
	return string(data)
}
