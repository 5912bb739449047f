//go:build js && latefonts

// Command wasm is the designer's core for a browser. It runs in the worker that web/workers/core.js sets up.
package main

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"syscall/js"
	"time"

	"fleetsheet/designer"
	"fleetsheet/fonts"
	"fleetsheet/games"
)

// A collection stops the only thread, so the heap may grow far before one interrupts a call. But WebAssembly never
// gives back memory that it has taken, so one is run much sooner if there is a pause between calls.
const (
	mostGrowthPercent  = 400
	pauseGrowthPercent = 75
	shortestPause      = 30 * time.Millisecond
)

// collectIfGrown runs a collection if the heap has grown by pauseGrowthPercent since the last.
func collectIfGrown() {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	afterTheLast := memory.NextGC * 100 / (100 + mostGrowthPercent)
	if memory.HeapAlloc > afterTheLast*(100+pauseGrowthPercent)/100 {
		runtime.GC()
	}
}

func main() {
	debug.SetGCPercent(mostGrowthPercent)

	host := js.Global().Get("fleetsheetHost")
	fonts.Large = func(file string) []byte { return fetchFont(host, file) }

	var running core
	for {
		collection := time.AfterFunc(shortestPause, collectIfGrown)
		// The host's promise of a call is never rejected.
		next, _ := await(host.Call("nextCall"))
		collection.Stop()
		reply, err := running.call(next.Get("method").String(), next.Get("request"))
		if err != nil {
			next.Call("refuse", err.Error())
			continue
		}
		next.Call("answer", arrayOf(reply))
	}
}

// core holds the designer that answers the page, from the first call until a call panics.
type core struct {
	designer *designer.Designer
}

// call answers one call. A panic becomes an error, and the next call gets a new designer, since what the old one
// kept may be half made.
func (c *core) call(method string, request js.Value) (reply []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.designer = nil
			err = fmt.Errorf("%v", cause)
		}
	}()
	if method == "reducePicture" {
		return reducePicture(request)
	}
	if c.designer == nil {
		c.designer = &designer.Designer{Games: games.All()}
	}
	return c.designer.Call(method, bytesOf(request))
}

// fetchFont asks the page for a large font. It panics if the page cannot fetch it, because it is called from deep in
// layout, which has no other way to fail for this.
func fetchFont(host js.Value, file string) []byte {
	array, err := await(host.Call("fetchFont", file))
	if err != nil {
		panic(err)
	}
	return bytesOf(array)
}

// await blocks until a JavaScript promise is settled.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
