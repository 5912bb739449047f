package rules

// Arithmetic is all that a game must work out for itself. [EvaluateSide] does the rest, between and after its methods.
type Arithmetic interface {
	// ReadFleets works out the designs and units of each force. It fills in the force's Designs and Priced, and each
	// unit's Design and Rules. A unit whose design has an error is left without them.
	ReadFleets(side *Evaluation)
	// FinishSide is called once every unit has its Status and Cargo. It checks what depends on those, such as whether
	// a hangar holds too much.
	FinishSide(side *Evaluation)
}

// UnitRules is a game's arithmetic for one unit: its design, with its damage and its own keys.
type UnitRules interface {
	// IsOut reports whether the unit's damage has put it out of the battle.
	IsOut() bool

	// CanCarry reports whether any craft could be aboard the unit.
	CanCarry() bool
	// WhyNotCarried tells the player why the unit cannot be aboard anything. It is empty for a craft.
	WhyNotCarried() string
	// WhyNotCarry tells the player why a craft cannot be aboard the unit. It is empty if the craft can be.
	WhyNotCarry(craft *Unit) string

	// Body returns the tracks of the unit's record. It is asked of only one of the units that have the same [Likeness].
	Body() *Body
	// Record returns the parts of the unit's record that are the game's own: any Lines, Needs, PartOf and Role.
	Record() Record

	// Counter returns the counter that can stand in for the unit's miniature, given a face with its name and code.
	Counter(face Face) Marker
	// MarkerShare says how many of each face of one kind of marker the unit calls for.
	MarkerShare(kind string) Share

	// Standing says what the unit can do in a battle, with the damage that it has.
	Standing() Standing
	// Tokens lists the markers that can go on the unit's record in a battle.
	Tokens() []Token
}

// DesignRules is a game's arithmetic for one design.
type DesignRules interface {
	// TrackName says a damage key as the design's record does: "Beam 2" for beam_2.
	TrackName(damageKey string) Text
}
