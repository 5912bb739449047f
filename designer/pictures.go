package designer

import (
	"bytes"
	"io"

	"fleetsheet/designer/workspace"
	"fleetsheet/internal/art"
)

// ReducePictureRequest brings a PNG or a JPEG that the player has opened. Only serve is sent one, since the core in a
// browser reads the file where it is.
type ReducePictureRequest struct {
	workspace.Envelope
	Data []byte `json:"data"`
}

// ReducedPicture is what to offer the library in a picture's place.
type ReducedPicture struct {
	// Data is left out if the picture will do as it is.
	Data []byte `json:"data,omitempty"`
}

func reducePicture(_ *workspace.Workspace, request ReducePictureRequest) (ReducedPicture, error) {
	return ReducePicture(io.NewSectionReader(bytes.NewReader(request.Data), 0, int64(len(request.Data))))
}

// ReducePicture makes a camera's photo as small as print allows. The library keeps its pictures in memory, and decodes
// them at each visit, so it should not hold one that is a hundred times as large as it need be.
func ReducePicture(file *io.SectionReader) (ReducedPicture, error) {
	reduced, refusal := art.Reduce(file)
	if refusal == nil {
		return ReducedPicture{Data: reduced}, nil
	}
	// The library says why it leaves out each file. It will find the same fault in the start of this one, which spares
	// carrying all of it there.
	const startBytes = 1 << 20
	start, err := io.ReadAll(io.NewSectionReader(file, 0, startBytes))
	return ReducedPicture{Data: start}, err
}
