package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

// progress shows on a terminal what slow work is doing. Quick work shows nothing.
type progress struct {
	mutex  sync.Mutex
	out    io.Writer
	status string
	// shown is how many characters are on the line.
	shown   int
	stopped chan struct{}
}

const progressAfter = 500 * time.Millisecond

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// step names the work now under way.
func (a *app) step(format string, args ...any) {
	if a.progress.out == nil && isTerminal(a.stderr) {
		a.progress.start(a.stderr, time.Tick(progressAfter))
	}
	a.progress.set(fmt.Sprintf(format, args...))
}

func (p *progress) start(out io.Writer, ticks <-chan time.Time) {
	stopped := make(chan struct{})
	p.out = out
	p.stopped = stopped
	go func() {
		for dots := 0; ; dots = (dots + 1) % 3 {
			select {
			case <-stopped:
				return
			case <-ticks:
				p.pause(func() {
					if p.stopped != nil {
						p.shown, _ = io.WriteString(out, p.status+strings.Repeat(".", dots+1))
					}
				})
			}
		}
	}()
}

func (p *progress) set(status string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.status = status
}

// pause clears the line for other output.
func (p *progress) pause(write func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown > 0 {
		_, _ = io.WriteString(p.out, "\r"+strings.Repeat(" ", p.shown)+"\r")
		p.shown = 0
	}
	write()
}

func (p *progress) stop() {
	p.pause(func() {
		if p.stopped != nil {
			close(p.stopped)
			p.stopped = nil
		}
	})
}
