package preview

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
)

// ThumbnailRequest brings a picture, or names one that is on disk. Its subject is the fleet in view, if there is one.
type ThumbnailRequest struct {
	workspace.Subject
	// Picture is the path by which that fleet names it, or would.
	Picture string `json:"picture"`
	// Data is the file, if it is in the library. It comes with the request so that Go need not keep it.
	Data []byte `json:"data,omitempty"`
	// Held is the digest of the thumbnail that the page has for a picture on disk.
	Held string `json:"held,omitempty"`
}

// Thumbnail is a small copy of a picture.
type Thumbnail struct {
	// Digest changes with the picture's file.
	Digest string `json:"digest"`
	// PNG is left out if the page holds it, or if the file is no picture that can be printed.
	PNG []byte `json:"png,omitempty"`
}

// ThumbnailSide is the pixels along a thumbnail's longer side, which is enough for a screen of three to the point.
const ThumbnailSide = 144

// MakeThumbnail paints a picture as it would print. So the browser never opens the player's file, which may be a photo
// that fills its memory, or an SVG that has scripts and links.
func MakeThumbnail(w *workspace.Workspace, request ThumbnailRequest) (Thumbnail, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return Thumbnail{}, err
	}
	data := request.Data
	if data == nil {
		// A file that cannot be read is among the problems of a fleet that names it.
		data, _, _ = source.Files.Read(fleets.Beside(source.Path, request.Picture))
	}
	sum := sha256.Sum256(data)
	thumbnail := Thumbnail{Digest: hex.EncodeToString(sum[:])}
	if thumbnail.Digest == request.Held {
		return thumbnail, nil
	}
	picture := decodedFor(source, request.Picture, data)
	if picture == nil {
		// A picture that is refused has no thumbnail. The reason is given when a fleet uses it.
		picture, _ = art.Read(data)
	}
	if picture != nil {
		thumbnail.PNG, err = paintSmall(w, picture)
	}
	return thumbnail, err
}

// decodedFor returns a picture that a fleet names itself, which spares decoding a large photo twice. It is nil for any
// other.
func decodedFor(source workspace.Source, path string, data []byte) *draw.Art {
	if source.Text == "" {
		return nil
	}
	reading := source.Read()
	isThatFile := func(used workspace.UsedFile) bool {
		return used.Path == fleets.Beside(source.Path, path) && bytes.Equal(used.Data, data)
	}
	member := reading.Fleet
	if member == nil || !slices.ContainsFunc(reading.Used, isThatFile) {
		return nil
	}
	if member.Fleet.Values.Str("emblem") == path {
		return member.Pictures.Emblem
	}
	for _, design := range member.Fleet.Designs {
		if design.Origin == fleets.Own && design.Values.Str("picture") == path {
			return member.Pictures.OfDesigns[design.Values]
		}
	}
	return nil
}

func paintSmall(w *workspace.Workspace, picture *draw.Art) ([]byte, error) {
	// The page is an inch long, so it has as many pixels as its resolution.
	placed := picture.In(draw.XYWH(0, 0, draw.Inch, draw.Inch))
	placed.X, placed.Y = 0, 0
	page := draw.Page{Size: draw.Size{W: placed.W, H: placed.H}, Shapes: []draw.Shape{placed}}
	const noGround = 0
	return raster.New(w.Fonts().Set, ThumbnailSide).Prepare(page, noGround).PNG()
}
