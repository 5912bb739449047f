package art

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// patterns match the parts of path data and of transforms.
type patterns struct {
	number *regexp.Regexp
	// arcCommand matches an A or an a, with the numbers of all the arcs that share it.
	arcCommand *regexp.Regexp
	// arc matches the seven numbers of one arc.
	arc *regexp.Regexp
	// afterClose matches a Z, and a command after it that does not start a new figure.
	afterClose *regexp.Regexp
	// call matches one transform, such as scale(2), with its name and its arguments.
	call *regexp.Regexp
}

// pathPatterns compiles them at first use, so that a run with no SVG does not wait for that.
var pathPatterns = sync.OnceValue(func() patterns {
	const (
		number    = `[-+]?(?:\d*\.\d+|\d+\.?)(?:[eE][-+]?\d+)?`
		arcNumber = `(` + number + `)[ ,]*`
		arcFlag   = `([01])[ ,]*`
	)
	return patterns{
		number:     regexp.MustCompile(number),
		arcCommand: regexp.MustCompile(`[Aa][^A-Za-df-z]*`),
		arc:        regexp.MustCompile(arcNumber + arcNumber + arcNumber + arcFlag + arcFlag + arcNumber + arcNumber),
		afterClose: regexp.MustCompile(`([Zz]) *([^ MmZz])`),
		call:       regexp.MustCompile(`(\w+)\s*\(([^)]*)\)[\s,]*`),
	}
})

// spelledOut rewrites the short forms of path data that the library misreads: arcs that share a letter, run
// their flags together or have no radius, and a figure that goes on after it is closed.
// For example, "a5 5 0 0130 0" becomes "a5 5 0 0 1 30 0 ", and "zL1 2" becomes "z m0 0 L1 2".
func spelledOut(data string) string {
	p := pathPatterns()
	data = strings.ReplaceAll(data, "E", "e")
	data = p.afterClose.ReplaceAllString(data, "$1 m0 0 $2")
	return p.arcCommand.ReplaceAllStringFunc(data, func(command string) string {
		return p.arc.ReplaceAllStringFunc(command[1:], func(arc string) string {
			return spelledOutArc(command[:1], p.arc.FindStringSubmatch(arc)[1:])
		})
	})
}

// spelledOutArc writes one arc with its letter. One that has no radius, or that goes nowhere, is written as a line.
func spelledOutArc(letter string, values []string) string {
	const radiusX, radiusY, endX, endY = 0, 1, 5, 6
	number := func(i int) float64 {
		// The pattern has matched it as a number.
		value, _ := strconv.ParseFloat(values[i], 64)
		return value
	}
	isRelative := letter == "a"
	goesNowhere := isRelative && number(endX) == 0 && number(endY) == 0
	if !goesNowhere && number(radiusX)*number(radiusY) != 0 {
		return letter + strings.Join(values, " ") + " "
	}
	line := "L"
	if isRelative {
		line = "l"
	}
	return line + values[endX] + " " + values[endY] + " "
}

// numbersIn splits a list of numbers, however it is punctuated.
func numbersIn(list string) []string { return pathPatterns().number.FindAllString(list, -1) }

// plainTransform rewrites a list of transforms in the one way that the library reads: with spaces, and no commas.
// One with units is left for the library to refuse.
func plainTransform(list string) string {
	p := pathPatterns()
	return p.call.ReplaceAllStringFunc(list, func(call string) string {
		parts := p.call.FindStringSubmatch(call)
		name := parts[1]
		arguments := parts[2]
		besidesNumbers := p.number.ReplaceAllString(arguments, "")
		if strings.Trim(besidesNumbers, " ,\t\r\n") != "" {
			return call
		}
		return name + "(" + strings.Join(numbersIn(arguments), " ") + ") "
	})
}

// pathThrough writes a polyline's or a polygon's points as path data, since the library drops one that has only two.
func pathThrough(points string, isClosed bool) string {
	numbers := numbersIn(points)
	if len(numbers) < 4 {
		return ""
	}
	// A last x that has no y is left out.
	numbers = numbers[:len(numbers)/2*2]
	data := "M" + strings.Join(numbers[:2], " ") + " L" + strings.Join(numbers[2:], " ")
	if isClosed {
		data += " Z"
	}
	return data
}
