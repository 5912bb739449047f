// Package designer is everything that the designer's page asks of Go, behind one method. It uses neither
// HTTP nor the file system: the page holds the file's text and sends it with each call. So a call means the
// same whenever it arrives, and what a Designer keeps only saves time.
package designer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/scene"
	"fleetsheet/rules/catalog"
	"fleetsheet/sheets"
)

// Designer answers the page. Requests and replies are JSON; web/types.js describes them.
type Designer struct {
	Games catalog.Games
	Disk  Disk // nil in a browser

	mutex    sync.Mutex
	fonts    *fonts.Choice
	cache    battles.Cache
	memory   sheets.Memory
	scenes   *scene.Builder
	last     *reading
	cards    map[string]drawnCard // by all that they show
	contents map[string][]byte    // of the library's files, by their stamps
}

// Disk is a fleet file that is being served, and the files that it may use.
type Disk interface {
	fleets.Files
	// Path is where the file with an ID is, unless another is served now.
	Path(id string) (string, error)
	// Neighbours lists the YAML, font and picture files beside it, relative to it.
	Neighbours() []string
}

// request holds the arguments of every method.
type request struct {
	Name    string            `json:"name"`   // of the file in the library
	Served  string            `json:"served"` // or else the ID of the one on disk
	Text    string            `json:"text"`
	IsPlay  bool              `json:"isPlay"` // the text is a battle in play
	Within  within            `json:"within"`
	Library map[string]string `json:"library"` // each file's name, and a stamp that changes with it
	Needed  []file            `json:"needed"`  // the files of the library that the last reply asked for

	Identities identities `json:"identities"` // view, fit
	Edit       *edit      `json:"edit"`
	Show       show       `json:"show"`

	Choice  string            `json:"choice"` // an example, a form, a download, a link or a new name
	Game    string            `json:"game"`
	Paper   string            `json:"paper"`
	Files   []file            `json:"files"` // receive, import, backup
	Sheet   SheetChoice       `json:"sheet"`
	Pending []releasedEdit    `json:"pending"`
	Part    battles.Selection `json:"part"`   // download
	Ending  battles.Ending    `json:"ending"` // settle
}

// call is one request being answered.
type call struct {
	*Designer
	request
	path    string // what the file is called in messages, and what its includes are relative to
	files   fleets.Files
	library *library

	alsoChanged []file // the other files of the library that its edit has changed
}

var methods = map[string]func(*call) (any, error){
	"ready": func(*call) (any, error) { return struct{}{}, nil },
	"setup": (*call).setup, "start": (*call).start, "startTemplate": (*call).startTemplate, "startLanguage": (*call).startLanguage,
	"view": (*call).view, "fit": (*call).fit, "download": (*call).download,
	"describe": (*call).describe, "retitle": (*call).retitle, "candidates": (*call).candidates,
	"receive": (*call).receive, "import": (*call).importSheet, "backup": (*call).backup,
	"share": (*call).share, "unshare": (*call).unshare, "finishDraft": (*call).finishDraft, "keepCopy": (*call).keepCopy,
	"startBattle": (*call).startBattle, "parts": (*call).parts, "startPlay": (*call).startPlay, "tally": (*call).tally, "settle": (*call).settle,
}

// Call runs a method. If that needs files of the library, the reply lists them, and the page calls again.
func (d *Designer) Call(method string, body []byte) ([]byte, error) {
	handle := methods[method]
	if handle == nil {
		return nil, fmt.Errorf("there is no method %q", method)
	}
	var r request
	if err := json.Unmarshal(body, &r); err != nil {
		return nil, fmt.Errorf("the request is not valid: %w", err)
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	c, err := d.newCall(r)
	if err != nil {
		return nil, err
	}
	reply, err := handle(c)
	if len(c.library.needed) > 0 {
		reply = map[string][]string{"need": c.library.needed}
	} else if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

func (d *Designer) newCall(r request) (c *call, err error) {
	if d.fonts == nil {
		d.fonts, d.contents = fonts.ChooseBuiltIn(), map[string][]byte{}
	}
	c = &call{Designer: d, request: r, path: cmp.Or(r.Name, "fleet.yaml"), library: openLibrary(r.Library, r.Needed, d.contents)}
	switch c.files = c.library; {
	case r.Served == "":
	case d.Disk == nil:
		err = errors.New("no file is being served")
	default:
		c.files = d.Disk
		c.path, err = d.Disk.Path(r.Served)
	}
	return c, err
}
