package fleets

import (
	"hash/fnv"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// A unit's code is its fleet's letter and a number. The number comes from its name, not its place, so that
// it stays as others are added, moved or lost. Where two names give one number, the earlier unit has it.

// numberShips gives each ship its Tag, and the fleet its letter.
func (a *assembly) numberShips() {
	taken := map[string]*Ship{}
	a.fleet.Letter = freeLetter(a.fleet.Name, nil)
	a.fleet.HomeLetter = a.fleet.Letter
	for _, ship := range a.fleet.Ships {
		stated := ship.Entry.Get("code")
		if !stated.OK() {
			continue
		}
		ship.Tag = strings.ToUpper(stated.Text)
		if other := taken[a.fleet.Code(ship)]; other != nil && other.Entry == ship.Entry {
			a.problems.Errorf(stated.Place(), "code: this entry is several units, and a code is for one; give that one an entry of its own")
		} else if other != nil {
			a.problems.Errorf(stated.Place(), "code: %s has the code %s too; change one", other.Name, a.fleet.Code(ship))
		}
		taken[a.fleet.Code(ship)] = ship
	}
	tries := make(map[string]int, len(a.fleet.Ships)) // units of one name carry on from each other
	var tried big.Int                                 // a bit for each number
	for _, ship := range a.fleet.Ships {
		name := spec.FoldName(ship.Name)
		try := tries[name]
		for ; ship.Tag == ""; try++ {
			if number := numberFor(name, try); tried.Bit(number) == 0 {
				if tried.SetBit(&tried, number, 1); taken[a.fleet.Letter+strconv.Itoa(number)] == nil {
					ship.Tag = strconv.Itoa(number)
				}
			}
		}
		tries[name] = try
	}
}

// numberFor has three digits, and more for a name that has been unlucky many times.
func numberFor(name string, try int) int {
	sum, text := fnv.New64a(), strconv.AppendInt(make([]byte, 0, 64), int64(try), 10)
	_, _ = sum.Write(append(append(append(text, ' '), name...), ' ')) // a hash cannot fail
	least := uint64(100)
	for _, unlucky := range [...]int{24, 48} {
		if try >= unlucky {
			least *= 10
		}
	}
	return int(least + sum.Sum64()>>8%(9*least))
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

// freeLetter prefers the initials of a name. I and O would be read as digits.
func freeLetter(name string, taken []string) string {
	const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ"
	var wanted []string
	for word := range strings.FieldsFuncSeq(norm.NFD.String(strings.ToUpper(name)), unicode.IsSpace) {
		wanted = append(wanted, word[:1])
	}
	for n := 0; ; n++ {
		var letter string
		if n < len(wanted) {
			letter = wanted[n]
		} else if at := n - len(wanted); at < len(alphabet) {
			letter = alphabet[at : at+1]
		} else {
			letter = string(alphabet[at/len(alphabet)%len(alphabet)]) + string(alphabet[at%len(alphabet)])
		}
		if strings.Contains(alphabet, letter[:1]) && !slices.Contains(taken, letter) {
			return letter
		}
	}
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
			this := holder{fleet, ship}
			other, taken := holders[fleet.Code(ship)]
			if holders[fleet.Code(ship)] = this; !taken || other.fleet == fleet {
				continue
			} else if ship.Entry.Get("code") == nil {
				this, other = other, this
			}
			problems.Errorf(this.ship.Entry.At("code"), "code: %s of %s has the code %s too; change one, or write only digits so that it takes its fleet's letter",
				other.ship.Name, other.fleet.Name, fleet.Code(ship))
		}
	}
	return problems
}
