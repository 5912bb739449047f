package diag

import (
	"fmt"
	"slices"
)

// This file lets one message serve both someone who types a file and someone who fills in forms, and sees no keys.

// Wording is a message, or a part of one, that differs for those two. It prints as for a file, and may be an error.
type Wording struct{ InFile, InForms string }

func (w Wording) Error() string { return w.InFile }

// Either returns the words for a file and those for the forms.
func Either(inFile, inForms string) Wording { return Wording{InFile: inFile, InForms: inForms} }

// InFile returns words that the forms leave out.
func InFile(words string) Wording { return Wording{InFile: words} }

// Wordf formats a message both ways. Any of the arguments may be a Wording.
func Wordf(format string, args ...any) Wording {
	inFile := fmt.Sprintf(format, args...)
	var forForms []any
	for i, arg := range args {
		if wording, ok := arg.(Wording); ok {
			if forForms == nil {
				forForms = slices.Clone(args)
			}
			forForms[i] = wording.InForms
		}
	}
	if forForms == nil {
		return Either(inFile, inFile)
	}
	return Either(inFile, fmt.Sprintf(format, forForms...))
}

// MarkTypo says that the problem which was added last is in the way that the file is typed.
func (l List) MarkTypo() { l[len(l)-1].IsTypo = true }

// Typof adds an error in the way that a file is typed, which no form can make or mend.
func (l *List) Typof(at Place, format string, args ...any) {
	l.Errorf(at, format, args...)
	l.MarkTypo()
}
