//go:build js && latefonts

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"
	"syscall/js"

	"fleetsheet/designer"
)

// reducePicture answers the call of that name for a file that stays in the browser's hands.
func reducePicture(file js.Value) ([]byte, error) {
	// Decoding makes a great deal of rubbish, with no pause in which to collect it.
	const growthPercent = 50
	debug.SetGCPercent(growthPercent)
	defer debug.SetGCPercent(mostGrowthPercent)

	reader := &blobReader{blob: file}
	reply, err := designer.ReducePicture(io.NewSectionReader(reader, 0, int64(file.Get("size").Int())))
	if reader.failure != nil {
		return nil, fmt.Errorf("%s cannot be read", file.Get("name").String())
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

// blobReader reads a JavaScript Blob a part at a time, since WebAssembly never gives back memory that it has taken.
type blobReader struct {
	blob js.Value
	// part holds the blob's bytes from partOffset on.
	part       []byte
	partOffset int64
	failure    error
}

// ReadAt implements io.ReaderAt, for one goroutine.
func (r *blobReader) ReadAt(into []byte, offset int64) (int, error) {
	end := offset + int64(len(into))
	if offset < r.partOffset || end > r.partOffset+int64(len(r.part)) {
		const partBytes = 1 << 20
		if err := r.load(offset, max(end, offset+partBytes)); err != nil {
			return 0, err
		}
	}
	count := copy(into, r.part[offset-r.partOffset:])
	if count < len(into) {
		return count, io.EOF
	}
	return count, nil
}

func (r *blobReader) load(start, end int64) error {
	buffer, err := await(r.blob.Call("slice", start, end).Call("arrayBuffer"))
	if err != nil {
		r.failure = err
		return err
	}
	array := js.Global().Get("Uint8Array").New(buffer)
	r.part = append(r.part[:0], make([]byte, array.Length())...)
	js.CopyBytesToGo(r.part, array)
	r.partOffset = start
	// A buffer that is given away is freed at once. Any other would last until both Go and the browser had collected it.
	js.Global().Get("fleetsheetHost").Call("discard", buffer)
	return nil
}
