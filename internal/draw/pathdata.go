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

func nearest(l Length) int64 { return int64(float64(l) + math.Copysign(0.5, float64(l))) }

func appendThousandths(text []byte, thousandths int64) []byte {
	if thousandths < 0 {
		text, thousandths = append(text, '-'), -thousandths
	}
	whole, fraction := uint64(thousandths)/1000, uint64(thousandths)%1000
	if whole >= 100 && whole < 1000 { // most of a page, and past what strconv has a table for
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
