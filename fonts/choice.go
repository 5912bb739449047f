package fonts

import "sync"

// Choice is the fonts chosen for a job: the built-in ones, or a face of the player's own with those behind it.
// It keeps what it has measured, so pass the same one to every step of a job, but to only one step at a time.
type Choice struct {
	*Set
	// Turns is held by steps that callers may run at once, such as encoding a finished document.
	Turns sync.Mutex

	isOwn bool
	// named is the last face that StartingWith was given, and withNamed is what it returned.
	named     *Face
	withNamed *Choice
}

// ChooseBuiltIn returns the built-in fonts.
func ChooseBuiltIn() *Choice { return &Choice{Set: New(nil)} }

// ChooseOwn returns a TrueType font, with the built-in fonts to fill in what it lacks.
func ChooseOwn(ttf []byte) (*Choice, error) {
	face, err := Load(ttf)
	if err != nil {
		return nil, err
	}
	return &Choice{Set: New(face), isOwn: true}, nil
}

// OrBuiltIn returns the choice, or for nil the built-in fonts.
func (c *Choice) OrBuiltIn() *Choice {
	if c == nil {
		return ChooseBuiltIn()
	}
	return c
}

// IsOwn reports whether the choice starts with a face of the player's own.
func (c *Choice) IsOwn() bool { return c.isOwn }

// StartingWith returns the fonts for a fleet whose file names a face. That gives way to one that was chosen for the
// whole job. The face is copied, so that jobs which share a fleet do not share what they measure.
func (c *Choice) StartingWith(named *Face) *Choice {
	if named == nil || c.isOwn {
		return c
	}
	if c.named != named {
		c.named = named
		c.withNamed = &Choice{Set: New(named.Copy()), isOwn: true}
	}
	return c.withNamed
}

// CheckPDF says why the fonts cannot go in a PDF, or returns nil.
func (c *Choice) CheckPDF() error { return c.Usual()[0].Unembeddable }
