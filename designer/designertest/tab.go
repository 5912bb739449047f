// Package designertest stands in for the page, so that tests can use the designer as a player does.
// The product does not use it.
package designertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"strings"

	"fleetsheet/designer"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/library"
	"fleetsheet/designer/playing"
	"fleetsheet/designer/view"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// Tab does as the page does in a browser's tab. It holds a text, its numbers and a library, and sends them with each
// call. Its View is the last that it was sent.
type Tab struct {
	view.View
	Designer *designer.Designer
	// Library holds the stored files by their names.
	Library map[string]workspace.File
	Show    view.Show
	IsPlay  bool

	t testkit.T
}

// New returns a tab that has no file open, and would show a file's first page.
func New(t testkit.T) *Tab {
	tab := &Tab{t: t, Designer: &designer.Designer{Games: gametest.Games}, Library: map[string]workspace.File{}}
	tab.Show.Pages = []int{0}
	return tab
}

// Open returns a tab that shows a text.
func Open(t testkit.T, text string) *Tab {
	t.Helper()
	tab := New(t)
	tab.Retype(text)
	return tab
}

// OpenExample returns a tab that shows a built-in fleet.
func OpenExample(t testkit.T, name string) *Tab { return Open(t, gametest.ExampleText(t, name)) }

// Try makes a call, and sends the library's files as they are asked for.
func Try[Reply any](tab *Tab, name string, request workspace.Request) (reply Reply, err error) {
	tab.t.Helper()
	envelope := workspace.Envelope{Library: map[string]string{}}
	for fileName, file := range tab.Library {
		envelope.Library[fileName] = fmt.Sprint(crc32.ChecksumIEEE(file.Bytes()))
	}
	for {
		data, err := tab.Designer.Call(name, tab.joined(request, envelope))
		if err != nil {
			return reply, err
		}
		if !bytes.HasPrefix(data, []byte(`{"need":`)) {
			testkit.Must(tab.t, json.Unmarshal(data, &reply))
			checkNulls(tab.t, reflect.ValueOf(reply), name)
			return reply, nil
		}
		var asked struct{ Need []string }
		testkit.Must(tab.t, json.Unmarshal(data, &asked))
		for _, fileName := range asked.Need {
			envelope.Needed = append(envelope.Needed, tab.Library[fileName])
		}
	}
}

// Ask makes a call that must succeed.
func Ask[Reply any](tab *Tab, name string, request workspace.Request) Reply {
	tab.t.Helper()
	reply, err := Try[Reply](tab, name, request)
	testkit.Must(tab.t, err)
	return reply
}

// joined returns one JSON object with the keys of several. A later one's win.
func (tab *Tab) joined(objects ...any) json.RawMessage {
	keys := map[string]json.RawMessage{}
	for _, object := range objects {
		data, err := json.Marshal(object)
		testkit.Must(tab.t, err)
		testkit.Must(tab.t, json.Unmarshal(data, &keys))
	}
	data, err := json.Marshal(keys)
	testkit.Must(tab.t, err)
	return data
}

// Subject returns the open file, as a request names it.
func (tab *Tab) Subject() workspace.Subject { return workspace.Subject{Name: "f.yaml", Text: tab.Text} }

// Retype changes the text other than by an edit.
func (tab *Tab) Retype(text string) {
	tab.t.Helper()
	tab.Text = text
	tab.Refresh()
}

// Refresh asks for the view again, as after scrolling.
func (tab *Tab) Refresh() {
	tab.t.Helper()
	tab.askForView(nil)
}

func (tab *Tab) askForView(edit *json.RawMessage) {
	tab.t.Helper()
	tab.View = Ask[view.View](tab, "view", view.Request{
		Subject:    tab.Subject(),
		IsPlay:     tab.IsPlay,
		Identities: tab.Identities,
		Edit:       edit,
		Show:       tab.Show,
	})
}

// Send sends an edit or a move that is written as JSON, and returns why it was refused, or "".
func (tab *Tab) Send(edit json.RawMessage) (refused string) {
	tab.t.Helper()
	tab.askForView(&edit)
	return tab.Refused
}

// Attempt makes an edit to the element with a number, and returns why it was refused, or "".
func (tab *Tab) Attempt(of int, action editing.Action) (refused string) {
	tab.t.Helper()
	return tab.Send(tab.joined(editing.Heading{Op: opOf(action, editing.Kinds()), Of: of}, action))
}

// Do makes an edit that must not be refused, and returns the text.
func (tab *Tab) Do(of int, action editing.Action) string {
	tab.t.Helper()
	tab.Attempt(of, action)
	return tab.textUnlessRefused(action)
}

// Type is Do for typing, which is kept even if it makes an error.
func (tab *Tab) Type(of int, action editing.Action) string {
	tab.t.Helper()
	tab.Send(tab.joined(editing.Heading{Op: opOf(action, editing.Kinds()), Of: of, Typed: true}, action))
	return tab.textUnlessRefused(action)
}

// Move makes a move that must not be refused, and returns the text.
func (tab *Tab) Move(move playing.Move) string {
	tab.t.Helper()
	tab.Send(tab.joined(editing.Heading{Op: opOf(move, playing.Moves())}, move))
	return tab.textUnlessRefused(move)
}

func (tab *Tab) textUnlessRefused(change any) string {
	tab.t.Helper()
	if tab.Refused != "" {
		tab.t.Fatalf("%#v was refused: %s", change, tab.Refused)
	}
	return tab.Text
}

func opOf(change any, kinds map[string]reflect.Type) string {
	for op, kind := range kinds {
		if kind == reflect.TypeOf(change) {
			return op
		}
	}
	return ""
}

// Set returns the edit that types a value at a path, which is written with dots between its keys.
func Set(path, value string) editing.Set {
	return editing.Set{Path: strings.Split(path, "."), Value: value}
}

// AddTo returns the edit that adds something to type over to the list under a key.
func AddTo(key string) editing.Add { return editing.Add{Path: []string{key}} }

// StartPlay turns the tab from a fleet or a battle to playing it.
func (tab *Tab) StartPlay() {
	tab.t.Helper()
	started := Ask[workspace.TextFile](tab, "startPlay", playing.StartPlayRequest{Subject: tab.Subject()})
	tab.IsPlay = true
	tab.Retype(started.Text)
}

// Store adds a receipt's files to the library, and returns their names.
func (tab *Tab) Store(receipt library.Receipt) string {
	tab.t.Helper()
	var names []string
	for _, file := range receipt.Add {
		if _, isTaken := tab.Library[file.Name]; isTaken {
			tab.t.Errorf("%s would be replaced", file.Name)
		}
		tab.Library[file.Name] = file
		names = append(names, file.Name)
	}
	return strings.Join(names, " ")
}

// Drop drops files on the page, and returns the names of those that were added.
func (tab *Tab) Drop(files ...workspace.File) string {
	tab.t.Helper()
	return tab.Store(Ask[library.Receipt](tab, "receive", library.ReceiveRequest{Files: files}))
}

// About describes one of the library's files.
func (tab *Tab) About(name string) library.About {
	tab.t.Helper()
	file := workspace.Subject{Name: name, Text: tab.Library[name].Text}
	return Ask[library.About](tab, "describe", library.DescribeRequest{Subject: file})
}

// AddExampleGame puts one of the example games in the library, as ID.zip.
func (tab *Tab) AddExampleGame(id string) {
	tab.t.Helper()
	tab.Store(Ask[library.Receipt](tab, "addExampleGame", library.AddExampleGameRequest{Start: id}))
}
