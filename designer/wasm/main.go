//go:build js && latefonts

// Command wasm is the designer's core for a browser. It runs in the worker that web/workers/core.js sets up.
package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"syscall/js"

	"fleetsheet"
	"fleetsheet/designer"
	"fleetsheet/fonts"
)

// sheetLibrary is set by the build that has spreadsheets.
var sheetLibrary designer.Spreadsheets

func main() {
	debug.SetGCPercent(400) // a collection stops the only thread, and the heap is small
	host := js.Global().Get("fleetsheetHost")
	fonts.Large = func(file string) []byte {
		data, err := awaitBytes(host.Call("fetchFont", file))
		if err != nil {
			panic(err) // from deep in layout, which has no other way to fail for this
		}
		return data
	}
	var core *designer.Designer
	call := func(method string, request []byte) (reply []byte, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				core, err = nil, fmt.Errorf("%v", cause) // what it kept may be half made
			}
		}()
		if core == nil {
			core = &designer.Designer{Games: fleetsheet.Games(), Spreadsheets: sheetLibrary}
		}
		return core.Call(method, request)
	}
	for {
		next, _ := await(host.Call("nextCall")) // it never fails
		if reply, err := call(next.Get("method").String(), bytesOf(next.Get("request"))); err != nil {
			next.Call("refuse", err.Error())
		} else {
			array := js.Global().Get("Uint8Array").New(len(reply))
			js.CopyBytesToJS(array, reply)
			next.Call("answer", array)
		}
	}
}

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

func awaitBytes(promise js.Value) ([]byte, error) {
	array, err := await(promise)
	if err != nil {
		return nil, err
	}
	return bytesOf(array), nil
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
