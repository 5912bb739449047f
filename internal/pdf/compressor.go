package pdf

import (
	"bytes"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// compressor compresses streams on other goroutines while the next are drawn.
type compressor struct {
	waiting chan job
	// spare holds buffers that can be used again.
	spare   chan []byte
	workers sync.WaitGroup
	// finish waits until every stream has its data. It may be called more than once.
	finish func()
}

// job is data that waits to be compressed, and the stream that it is for.
type job struct {
	stream *stream
	data   []byte
}

func newCompressor() *compressor {
	// The one goroutine that draws cannot keep more workers than this busy.
	const mostWorkers = 3
	const mostWaiting = 8
	c := &compressor{waiting: make(chan job, mostWaiting), spare: make(chan []byte, 2*mostWaiting)}
	for range min(max(1, runtime.GOMAXPROCS(0)-1), mostWorkers) {
		c.workers.Go(c.work)
	}
	c.finish = sync.OnceFunc(func() {
		close(c.waiting)
		c.workers.Wait()
	})
	return c
}

// buffer returns room for a stream's data, which store or compress takes back.
func (c *compressor) buffer() []byte {
	select {
	case spare := <-c.spare:
		return spare[:0]
	default:
		return make([]byte, 0, 4096)
	}
}

// store gives a stream its data, compressed if that is worth while.
func (c *compressor) store(s *stream, data []byte) {
	const shortestWorthCompressing = 400
	if len(data) >= shortestWorthCompressing {
		c.compress(s, data)
		return
	}
	s.data = bytes.Clone(data)
	c.recycle(data)
}

// compress gives a stream its data, compressed however short it is.
func (c *compressor) compress(s *stream, data []byte) { c.waiting <- job{stream: s, data: data} }

func (c *compressor) recycle(buffer []byte) {
	select {
	case c.spare <- buffer:
	default:
	}
}

// work ignores errors, since the level is valid and writing to a buffer cannot fail.
func (c *compressor) work() {
	var out bytes.Buffer
	deflater, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	for job := range c.waiting {
		out.Reset()
		deflater.Reset(&out)
		_, _ = deflater.Write(job.data)
		_ = deflater.Close()
		job.stream.data = bytes.Clone(out.Bytes())
		job.stream.isCompressed = true
		c.recycle(job.data)
	}
}
