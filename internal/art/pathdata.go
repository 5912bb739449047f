package art

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// pathPatterns are compiled at first use, so that a run with no SVG does not wait for them.
var pathPatterns = sync.OnceValue(func() (p struct{ arcs, arc, goesOn, number, call *regexp.Regexp }) {
	p.arcs, p.goesOn = regexp.MustCompile(`[Aa][^A-Za-df-z]*`), regexp.MustCompile(`([Zz]) *([^ MmZz])`)
	p.arc = regexp.MustCompile(strings.NewReplacer("N", `([-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?)[ ,]*`, "F", `([01])[ ,]*`).Replace("NNNFFNN"))
	p.number, p.call = regexp.MustCompile(`[-+]?(?:\d*\.\d+|\d+\.?)(?:[eE][-+]?\d+)?`), regexp.MustCompile(`(\w+)\s*\(([^)]*)\)[\s,]*`)
	return p
})

// spelledOut rewrites the short forms of path data that the library misreads: arcs that share a letter, run
// their flags together or have no radius, and a figure that goes on after it is closed.
func spelledOut(data string) string {
	p := pathPatterns()
	data = p.goesOn.ReplaceAllString(strings.ReplaceAll(data, "E", "e"), "$1 m0 0 $2")
	return p.arcs.ReplaceAllStringFunc(data, func(arcs string) string {
		return p.arc.ReplaceAllStringFunc(arcs[1:], func(arc string) string {
			values := p.arc.FindStringSubmatch(arc)[1:]
			number := func(i int) float64 {
				value, _ := strconv.ParseFloat(values[i], 64) // the pattern has matched it
				return value
			}
			if isPoint := arcs[0] == 'a' && number(5) == 0 && number(6) == 0; isPoint || number(0)*number(1) == 0 {
				return strings.NewReplacer("A", "L", "a", "l").Replace(arcs[:1]) + values[5] + " " + values[6] + " "
			}
			return arcs[:1] + strings.Join(values, " ") + " "
		})
	})
}

// numbersIn splits a list of numbers, however it is punctuated.
func numbersIn(list string) []string { return pathPatterns().number.FindAllString(list, -1) }

// plainTransform rewrites a list of transforms in the one way that the library reads: with spaces, and no commas.
// One with units is left for the library to refuse.
func plainTransform(list string) string {
	p := pathPatterns()
	return p.call.ReplaceAllStringFunc(list, func(call string) string {
		parts := p.call.FindStringSubmatch(call)
		if strings.Trim(p.number.ReplaceAllString(parts[2], ""), " ,\t\r\n") != "" {
			return call
		}
		return parts[1] + "(" + strings.Join(numbersIn(parts[2]), " ") + ") "
	})
}

// pathThrough writes a polyline's or a polygon's points as path data, since the library drops one that has only two.
func pathThrough(points string, isClosed bool) string {
	numbers := numbersIn(points)
	if len(numbers) < 4 {
		return ""
	}
	data := "M" + strings.Join(numbers[:2], " ") + " L" + strings.Join(numbers[2:len(numbers)/2*2], " ")
	if isClosed {
		data += " Z"
	}
	return data
}
