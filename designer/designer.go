// Package designer is everything that the designer's page asks of Go, behind one method. It uses neither HTTP nor the
// file system: the page holds the file's text and sends it with each call. So a call means the same whenever it
// arrives, and what a Designer keeps only saves time.
//
// This package is only the table of calls, in calls.go. The work is in the packages under it, each of which imports
// only those that are listed after it:
//
//   - view answers the call that follows every key and click.
//   - downloads makes the files that the player saves.
//   - playing runs a battle on the screen.
//   - evening brings a battle's sides to the same points.
//   - library brings files into the browser's library, and takes them out.
//   - editing makes one change to a file.
//   - preview draws pages for the screen.
//   - forms describes the controls that the page shows.
//   - numbering gives units, designs and list items numbers that outlast edits.
//   - workspace holds the files that a call can see, and reads them.
//   - wording says problems with the labels of the forms.
package designer

import (
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"fleetsheet/designer/view"
	"fleetsheet/designer/workspace"
	"fleetsheet/rules/catalog"
)

// Designer answers the page, one call at a time.
type Designer struct {
	Games catalog.Games
	// Disk is nil in a browser.
	Disk workspace.Disk

	mutex  sync.Mutex
	memory workspace.Memory
	viewer view.Viewer
}

// Call answers the call with a name. The request and the reply are JSON, which web/calls.d.ts describes. If the call
// needs files of the library that the page has not sent, the reply only lists them, and the page calls again.
func (d *Designer) Call(name string, request []byte) ([]byte, error) {
	call, isKnown := d.calls()[name]
	if !isKnown {
		return nil, fmt.Errorf("there is no method %q", name)
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return call.answer(d, request)
}

// Signature is the types of a call's request and reply.
type Signature struct{ Request, Reply reflect.Type }

// Signatures returns the signature of every call, by its name.
func Signatures() map[string]Signature {
	signatures := map[string]Signature{}
	for name, call := range new(Designer).calls() {
		signatures[name] = call.signature
	}
	return signatures
}

// call is one line of the table of calls.
type call struct {
	signature Signature
	answer    func(d *Designer, request []byte) (reply []byte, err error)
}

// neededFiles takes the place of any call's reply when the page must first send some of the library's files.
type neededFiles struct {
	Need []string `json:"need"`
}

// callOf makes a call of a function, by giving it a workspace and turning its request and reply from and into JSON.
func callOf[Request workspace.Request, Reply any](work func(*workspace.Workspace, Request) (Reply, error)) call {
	answer := func(d *Designer, body []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, fmt.Errorf("the request is not valid: %w", err)
		}
		w := workspace.New(d.Games, d.Disk, &d.memory, request)
		reply, err := work(w, request)
		// A missing file comes first, since it may be the cause of the error.
		if needed := w.Library.Needed(); len(needed) > 0 {
			return json.Marshal(neededFiles{Need: needed})
		}
		if err != nil {
			return nil, err
		}
		return json.Marshal(reply)
	}
	signature := Signature{Request: reflect.TypeFor[Request](), Reply: reflect.TypeFor[Reply]()}
	return call{signature: signature, answer: answer}
}
