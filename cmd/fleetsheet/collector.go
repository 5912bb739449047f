package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector collects seldom while the heap is small, since most runs are over before it would pay, and often
// once it is large, since what is kept then lies among less rubbish. The user's own settings win.
func tuneCollector() {
	const seldom, often, usualRoom, softLimit = 250, 25, 64 << 20, 360 << 20
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(seldom)
	debug.SetMemoryLimit(softLimit)
	afterEachCollection(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(int(min(seldom, max(often, 100*usualRoom/max(1, live[0].Value.Uint64())))))
	})
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}
