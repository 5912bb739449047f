package rules

// Standing is what a unit can do in a battle, with the damage that it has.
type Standing struct {
	// Readings are the values that follow from its damage, such as its speed.
	Readings []Stat

	// HitsCountAtOnce means that a hit does not wait for the end of the turn.
	HitsCountAtOnce bool
	// NotLasting lists the tracks that are cleared when the battle ends.
	NotLasting []string
	// Prompt says what the players must do now that a spot has gone from some hits to more, or "". It may be nil.
	// If they must roll for the unit's systems, failsOn is the roll that loses one.
	Prompt func(spot Spot, from, to int) (text string, failsOn *int)
	// RollModifiers has what each of those systems adds to its die, by its damage key.
	RollModifiers map[string]int
	// NextTurn works out the next turn's cells of a track's Log from this turn's and the last, with any advice on this
	// turn's. It returns no cells if the game does not, and may be nil.
	NextTurn func(trackID string, now, last []string) (next []string, advice string)
	// IsCarried reports whether a row of a track's Log keeps its value from turn to turn. It may be nil.
	IsCarried func(trackID string, row int) bool

	// Takes reports whether a craft may land on it. It is nil for a unit that carries nothing.
	Takes func(craft *Design) bool
	// Load says what it has aboard, against its room, and Overload says what follows if that is too much.
	Load, Overload string
	// PerTurn is how many craft may launch from it in a turn, and how many may land. It is 0 for any number.
	PerTurn int

	// Counted means that, as a craft, it counts against its carrier's PerTurn.
	Counted bool
	// Reloads lists the tracks that time aboard a carrier clears.
	Reloads []string
	// ReloadTurns counts from the turn that it lands in to the first that it can launch in with those tracks clear.
	ReloadTurns int
}

// Token is a marker that goes on a record in a battle. One that lasts is among the game's conditions.
type Token struct {
	Face
	// A unit has only one token of a Kind at a time.
	Kind string
	// Turns is how many whole turns it stays for, after the one that it comes in. It is 0 for one that lasts.
	Turns int
}

// Standing says what a unit can do in a battle, with the damage that it has.
func (f *Force) Standing(unit int) Standing {
	if referee, ok := f.Game.(Referee); ok {
		return referee.Standing(f, unit)
	}
	if own := f.Units[unit].Rules; own != nil {
		return own.Standing()
	}
	return Standing{}
}

// Tokens lists the game's markers that can go on a unit's record in a battle.
func (f *Force) Tokens(unit int) []Token {
	if referee, ok := f.Game.(Referee); ok {
		return referee.Tokens(f, unit)
	}
	if own := f.Units[unit].Rules; own != nil {
		return own.Tokens()
	}
	return nil
}
