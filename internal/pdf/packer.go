package pdf

import (
	"bytes"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// packer compresses streams while the next are drawn.
type packer struct {
	waiting chan unpacked
	spare   chan []byte
	workers sync.WaitGroup
	finish  func() // waits until every stream is packed
}

type unpacked struct {
	*stream
	operators []byte
}

func newPacker() *packer {
	const mostWorkers, mostWaiting = 3, 8 // one drawer keeps no more busy
	p := &packer{waiting: make(chan unpacked, mostWaiting), spare: make(chan []byte, 2*mostWaiting)}
	for range min(max(1, runtime.GOMAXPROCS(0)-1), mostWorkers) {
		p.workers.Go(p.work)
	}
	p.finish = sync.OnceFunc(func() {
		close(p.waiting)
		p.workers.Wait()
	})
	return p
}

// buffer returns room for operators, which pack takes back.
func (p *packer) buffer() []byte {
	select {
	case spare := <-p.spare:
		return spare[:0]
	default:
		return make([]byte, 0, 4096)
	}
}

func (p *packer) pack(s *stream, operators []byte) {
	const shortestWorthPacking = 400
	if len(operators) >= shortestWorthPacking {
		p.compress(s, operators)
		return
	}
	s.data = bytes.Clone(operators)
	p.keep(operators)
}

// compress packs a stream however short it is.
func (p *packer) compress(s *stream, operators []byte) { p.waiting <- unpacked{s, operators} }

func (p *packer) keep(buffer []byte) {
	select {
	case p.spare <- buffer:
	default:
	}
}

func (p *packer) work() {
	var packed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed) // a valid level, and writes to a buffer, cannot fail
	for job := range p.waiting {
		packed.Reset()
		compressor.Reset(&packed)
		_, _ = compressor.Write(job.operators)
		_ = compressor.Close()
		job.data, job.isPacked = bytes.Clone(packed.Bytes()), true
		p.keep(job.operators)
	}
}
