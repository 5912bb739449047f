package strips

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
)

const (
	signature   = "\x89PNG\r\n\x1a\n"
	pixelsChunk = "IDAT"
)

// chunkReader walks a PNG's chunks. Each is four bytes of length, a name of four letters, its contents and a checksum.
// The checksums are not compared, since the pixels have one of their own.
type chunkReader struct {
	source *bufio.Reader
	// name is the present chunk's, or "" before the first.
	name string
	// unread counts the rest of its contents.
	unread int64
}

func (r *chunkReader) nextChunk() error {
	const checksumBytes = 4
	if r.name != "" {
		if _, err := io.CopyN(io.Discard, r.source, r.unread+checksumBytes); err != nil {
			return err
		}
	}
	var head [8]byte
	if _, err := io.ReadFull(r.source, head[:]); err != nil {
		return err
	}
	r.unread = int64(binary.BigEndian.Uint32(head[:]))
	r.name = string(head[4:])
	return nil
}

// smallContents reads a chunk that is no longer than a palette.
func (r *chunkReader) smallContents() ([]byte, error) {
	const longestPalette = 3 * 256
	if r.unread > longestPalette {
		return nil, errDamaged
	}
	contents := make([]byte, r.unread)
	r.unread = 0
	_, err := io.ReadFull(r.source, contents)
	return contents, err
}

// Read gives the packed pixels, which may be spread over many chunks.
func (r *chunkReader) Read(into []byte) (int, error) {
	for r.unread == 0 {
		if err := r.nextChunk(); err != nil || r.name != pixelsChunk {
			return 0, errDamaged
		}
	}
	count, err := r.source.Read(into[:min(int64(len(into)), r.unread)])
	r.unread -= int64(count)
	return count, err
}

func writeChunk(out *bytes.Buffer, name string, contents []byte) {
	out.Write(binary.BigEndian.AppendUint32(nil, uint32(len(contents))))
	out.WriteString(name)
	out.Write(contents)
	checksum := crc32.Update(crc32.ChecksumIEEE([]byte(name)), crc32.IEEETable, contents)
	out.Write(binary.BigEndian.AppendUint32(nil, checksum))
}
