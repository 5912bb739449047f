package folder

import (
	"sync"

	"fleetsheet/internal/art"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// pictures holds the pictures in a game's folder, by the names that its icons give them. Each function decodes its
// picture once, when it is first called, which saves that work in a job that draws none, such as a roster.
type pictures map[string]func() *draw.Art

// get returns the picture that an icon names, or nil if the icon is a built-in one.
func (p pictures) get(icon string) *draw.Art {
	if decode := p[icon]; decode != nil {
		return decode()
	}
	return nil
}

// readIcon checks that a value names a built-in icon or a picture, and returns the name, or "" if it is left out.
func (l *loader) readIcon(stated *spec.Value) string {
	if stated == nil {
		return ""
	}
	name := stated.Text
	if limits.IsPicture(name) {
		l.readPicture(stated)
	} else if !icons.Has(name) {
		l.refuse(stated, "there is no built-in icon %s; name a .svg, .png or .jpg in the folder, or %s",
			diag.Quote(name), diag.Suggest(name, icons.Names()))
	}
	return name
}

func (l *loader) readPicture(stated *spec.Value) {
	name := stated.Text
	if l.game.pictures[name] != nil {
		return
	}
	data, err := l.readFile(name)
	decode := sync.OnceValues(func() (*draw.Art, error) { return art.Read(data) })
	// A player's picture is decoded at once, so that a fault in it is reported. Tests decode a built-in game's.
	if err == nil && !l.game.isBuiltIn() {
		_, err = decode()
	}
	if err != nil {
		l.refuse(stated, "cannot use %s: %v", name, err)
	}
	l.game.pictures[name] = func() *draw.Art {
		picture, _ := decode()
		return picture
	}
}
