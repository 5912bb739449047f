package battles

import (
	"errors"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// readPictures reads a fleet's emblem, and the pictures and diagrams of its own designs and of the included ones that
// it uses.
func (r Reader) readPictures(force *rules.Force, problems *diag.List) rules.Pictures {
	keys := pictureKeys(force.Fleet)
	files, isWithinLimits := r.fetchPictures(keys, problems)
	if !isWithinLimits {
		return rules.Pictures{}
	}
	pictures := rules.Pictures{OfDesigns: map[*spec.Value]*draw.Art{}, Diagrams: map[*spec.Value]*rules.Diagram{}}
	for _, key := range keys {
		file := files[pathOf(key)]
		if file == nil {
			continue
		}
		if key.Key == fleets.DiagramKey {
			pictures.Diagrams[key.Parent] = r.readDiagram(key, file.data, force.Game, problems)
			continue
		}
		if file.picture == nil && file.err == nil {
			file.picture, file.err = r.Cache.pictures.Read(file.data)
		}
		switch {
		case file.err != nil:
			problems.Errorf(key.Place(), "%s: cannot use %s: %v", key.Key, key.Text, file.err)
		case key.Key == "emblem":
			pictures.Emblem = file.picture
		default:
			pictures.OfDesigns[key.Parent] = file.picture
		}
	}
	return pictures
}

func (r Reader) readDiagram(key *spec.Value, data []byte, game rules.Game, problems *diag.List) *rules.Diagram {
	diagram, err := r.Cache.pictures.ReadDiagram(data, game.Tracks())
	if err != nil {
		problems.Errorf(key.Place(), "%s: cannot use %s: %v", key.Key, key.Text, err)
		return nil
	}
	for _, slip := range diagram.Slips(key.Text, game.Tracks()) {
		problems.AdviseEditorf(key.Place(), "%s: %s", key.Key, slip)
	}
	return &rules.Diagram{File: key.Text, Diagram: diagram}
}

// pictureKeys lists the keys that name the pictures which a fleet needs.
func pictureKeys(fleet *fleets.Fleet) (keys []*spec.Value) {
	if key := fleet.Values.Get("emblem"); namesAFile(key) {
		keys = append(keys, key)
	}
	isUsed := map[*fleets.Design]bool{}
	for _, ship := range fleet.Ships {
		isUsed[ship.Design] = true
	}
	for _, design := range fleet.Designs {
		isNeeded := isUsed[design] || design.Origin == fleets.Own
		if key := design.Values.Get("picture"); isNeeded && namesAFile(key) {
			keys = append(keys, key)
		}
		if key := design.Values.Get(fleets.DiagramKey); isNeeded && fleet.Format.HasDiagram && namesAFile(key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// pictureFile is one file's contents, and then the result of decoding them.
type pictureFile struct {
	data    []byte
	picture *draw.Art
	err     error
}

// fetchPictures returns the files by their paths. All are counted and weighed before any is decoded, so that a fleet
// with too many is refused quickly.
func (r Reader) fetchPictures(keys []*spec.Value, problems *diag.List) (_ map[string]*pictureFile, ok bool) {
	files := map[string]*pictureFile{}
	size := 0
	for _, key := range keys {
		path := pathOf(key)
		if files[path] != nil {
			continue
		}
		if !limits.IsPicture(path) {
			report(key, errors.New("name a file that ends in .png, .jpg or .svg"), problems)
			continue
		}
		data, err := r.fetch(key)
		if err != nil {
			report(key, err, problems)
			continue
		}
		files[path] = &pictureFile{data: data}
		size += len(data)
		if len(files) > limits.Pictures || size > limits.PicturesBytes {
			problems.Errorf(key.Place(), "%s: with this one the fleet is over the limit of %d pictures, or %d MiB of them",
				key.Key, limits.Pictures, limits.PicturesBytes>>20)
			return nil, false
		}
	}
	return files, true
}
