package fleets

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// A unit's code is its fleet's letter and a number. The number comes from its name, not its place, so that
// it stays as others are added, moved or lost. Where two names give one number, the earlier unit has it.

// giveCodes gives the fleet its letter, and each ship its Tag.
func (a *assembly) giveCodes() {
	a.fleet.Letter = freeLetter(a.fleet.Name, nil)
	a.fleet.HomeLetter = a.fleet.Letter
	a.numberShips(a.takeStatedCodes())
}

// takeStatedCodes returns the ships whose entries state a code, by that code.
func (a *assembly) takeStatedCodes() map[string]*Ship {
	holders := map[string]*Ship{}
	for _, ship := range a.fleet.Ships {
		stated := ship.Entry.Get("code")
		if !stated.OK() {
			continue
		}
		ship.Tag = strings.ToUpper(stated.Text)
		code := a.fleet.Code(ship)
		other := holders[code]
		switch {
		case other == nil:
		case other.Entry == ship.Entry:
			a.problems.Typof(stated.Place(),
				"code: this entry is several units, and a code is for one; give that one an entry of its own")
		default:
			a.problems.Errorf(stated.Place(), "code: %s has the code %s too; change one", other.Name, code)
		}
		holders[code] = ship
	}
	return holders
}

// numberShips gives each ship that has no Tag the first of its name's numbers that is free.
func (a *assembly) numberShips(stated map[string]*Ship) {
	// Units of one name carry on from each other's tries, so that many of them take no longer than many names.
	tries := make(map[string]int, len(a.fleet.Ships))
	isTaken := make(map[int]bool, len(a.fleet.Ships))
	for _, ship := range a.fleet.Ships {
		name := spec.FoldName(ship.Name)
		try := tries[name]
		for ; ship.Tag == ""; try++ {
			number := numberFor(name, try)
			if isTaken[number] {
				continue
			}
			isTaken[number] = true
			if tag := strconv.Itoa(number); stated[a.fleet.Letter+tag] == nil {
				ship.Tag = tag
			}
		}
		tries[name] = try
	}
}

// numberFor is one of a name's numbers. It has three digits, and more for a name that has been unlucky many times.
// Codes are on players' printed counters, so this must never change.
func numberFor(name string, try int) int {
	hashed := strconv.AppendInt(make([]byte, 0, 64), int64(try), 10)
	hashed = append(hashed, ' ')
	hashed = append(hashed, name...)
	hashed = append(hashed, ' ')
	hash := fnv.New64a()
	// Writing to a hash cannot fail.
	_, _ = hash.Write(hashed)

	least := uint64(100)
	for _, unlucky := range [...]int{24, 48} {
		if try >= unlucky {
			least *= 10
		}
	}
	return int(least + (hash.Sum64()>>8)%(9*least))
}

// Code is a unit's short name, which no other in the battle has.
func (f *Fleet) Code(ship *Ship) string { return ship.codeWith(f.Letter) }

// HomeCode is the code that a unit has when its fleet is read alone.
func (f *Fleet) HomeCode(ship *Ship) string { return ship.codeWith(f.HomeLetter) }

func (s *Ship) codeWith(letter string) string {
	if strings.Trim(s.Tag, "0123456789") == "" {
		return letter + s.Tag
	}
	return s.Tag
}

// alphabet lacks I and O, which would be read as digits.
const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ"

// freeLetter returns the first of a name's initials that is not taken, or else the first such letter or pair of them.
func freeLetter(name string, taken []string) string {
	for word := range strings.FieldsSeq(norm.NFD.String(strings.ToUpper(name))) {
		if initial := word[:1]; strings.Contains(alphabet, initial) && !slices.Contains(taken, initial) {
			return initial
		}
	}
	for n := 0; ; n++ {
		if letter := nthLetter(n); !slices.Contains(taken, letter) {
			return letter
		}
	}
}

// nthLetter counts from A to Z, and then from BA on.
func nthLetter(n int) string {
	if n < len(alphabet) {
		return alphabet[n : n+1]
	}
	return nthLetter(n/len(alphabet)%len(alphabet)) + nthLetter(n%len(alphabet))
}

// Letters gives the fleets of one battle a letter each. A fleet keeps its own unless an earlier one has it.
func Letters(battle []*Fleet) []string {
	letters := make([]string, len(battle))
	for i, fleet := range battle {
		if !slices.Contains(letters, fleet.Letter) {
			letters[i] = fleet.Letter
		}
	}
	for i, fleet := range battle {
		if letters[i] == "" {
			letters[i] = freeLetter(fleet.Name, letters)
		}
	}
	return letters
}

// CheckCodes reports the stated codes that a unit of another fleet has too.
func CheckCodes(battle []*Fleet) (problems diag.List) {
	type holder struct {
		fleet *Fleet
		ship  *Ship
	}
	holders := map[string]holder{}
	for _, fleet := range battle {
		for _, ship := range fleet.Ships {
			code := fleet.Code(ship)
			this := holder{fleet, ship}
			other, isTaken := holders[code]
			holders[code] = this
			if !isTaken || other.fleet == fleet {
				continue
			}
			// The error goes at the one whose code is stated.
			if ship.Entry.Get("code") == nil {
				this, other = other, this
			}
			problems.Errorf(this.ship.Entry.At("code"),
				"code: %s of %s has the code %s too; change one, or write only digits so that it takes its fleet's letter",
				other.ship.Name, other.fleet.Name, code)
		}
	}
	return problems
}
