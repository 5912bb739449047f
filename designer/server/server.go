// Package server serves the designer's page on loopback, and passes its calls to the designer. It also lets the page
// save the one file that is being served, and keeps a copy of the browser's library.
package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"path"
	"strconv"

	"fleetsheet/designer"
	"fleetsheet/designer/web"
	"fleetsheet/docs/guide"
	"fleetsheet/fonts"
	"fleetsheet/internal/limits"
	"fleetsheet/rules/catalog"
)

// Options say what a server serves, and to whom.
type Options struct {
	Games catalog.Games
	// Fleet is the path of the file to edit, or "".
	Fleet string
	Port  int
	// Secret is what every call must bring.
	Secret string
	// LibraryFolder is the folder that keeps a copy of the browser's library, or "".
	LibraryFolder string
}

// Address opens the page. A browser sends no one the part after #, and the page takes the secret from there.
func (o Options) Address() string {
	return "http://" + net.JoinHostPort("127.0.0.1", strconv.Itoa(o.Port)) + "/#key=" + o.Secret
}

// Handler serves the designer. It answers only requests for a loopback name at the port.
func Handler(options Options) (http.Handler, error) {
	file, err := openServedFile(options.Games, options.Fleet)
	if err != nil {
		return nil, err
	}
	core := &designer.Designer{Games: options.Games, Disk: file}
	copies := &libraryCopy{folder: options.LibraryFolder}

	calls := http.NewServeMux()
	calls.HandleFunc("/call/{name}", answerBytes(func(r *http.Request, body []byte) ([]byte, error) {
		return core.Call(r.PathValue("name"), body)
	}))
	calls.HandleFunc("/file/read", answer(func(struct{}) (FileState, error) { return file.state() }))
	calls.HandleFunc("/file/save", answer(file.save))
	calls.HandleFunc("/file/rewrite", answer(file.rewriteFleets))
	calls.HandleFunc("/copy/list", answer(func(struct{}) (map[string]string, error) { return copies.list() }))
	calls.HandleFunc("/copy/get", answer(copies.get))
	calls.HandleFunc("/copy/put", answer(copies.put))

	mux := http.NewServeMux()
	mux.Handle("POST /", requireSecret(calls, options.Secret))
	mux.HandleFunc("GET /", servePageFile)
	mux.HandleFunc("GET /styles/heading.ttf", serveHeadingFont)
	mux.HandleFunc("GET /guide.json", serveGuide)
	return refuseOtherSites(mux, options.Port), nil
}

// contentTypes are set outright, since on Windows the registry can call a script plain text.
var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}

func servePageFile(w http.ResponseWriter, r *http.Request) {
	if contentType := contentTypes[path.Ext(r.URL.Path)]; contentType != "" {
		w.Header().Set("Content-Type", contentType)
	}
	http.FileServerFS(web.Files).ServeHTTP(w, r)
}

func serveHeadingFont(w http.ResponseWriter, _ *http.Request) { send(w, fonts.Heading()) }

func serveGuide(w http.ResponseWriter, _ *http.Request) {
	contents, err := guide.JSON()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	send(w, contents)
}

// send ignores a failure, which means that the page has gone.
func send(w http.ResponseWriter, data []byte) { _, _ = w.Write(data) }

// answer makes a handler of a function, by turning its request and reply from and into JSON.
func answer[Request, Reply any](work func(Request) (Reply, error)) http.HandlerFunc {
	return answerBytes(func(_ *http.Request, body []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, err
		}
		reply, err := work(request)
		if err != nil {
			return nil, err
		}
		return json.Marshal(reply)
	})
}

// answerBytes sends a JSON reply, or an error as plain text.
func answerBytes(work func(r *http.Request, body []byte) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limits.RequestBytes))
		if err != nil {
			sendError(w, err)
			return
		}
		if contentType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); contentType != "application/json" {
			http.Error(w, "the request must be JSON", http.StatusUnsupportedMediaType)
			return
		}
		reply, err := work(r, body)
		if err != nil {
			sendError(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		send(w, reply)
	}
}

func sendError(w http.ResponseWriter, err error) {
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		message := fmt.Sprintf("the request is over the limit of %d MiB", limits.RequestBytes>>20)
		http.Error(w, message, http.StatusRequestEntityTooLarge)
	case errors.Is(err, errChangedOnDisk), errors.Is(err, errRecordChanged), errors.Is(err, errOtherFile):
		http.Error(w, err.Error(), http.StatusConflict)
	default:
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
	}
}
