// Package server serves the designer's page on loopback, and passes its calls to the designer.
package server

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net"
	"net/http"
	"path"
	"slices"
	"strconv"

	"fleetsheet/designer"
	"fleetsheet/designer/web"
	"fleetsheet/fonts"
	"fleetsheet/internal/limits"
	"fleetsheet/rules/catalog"
)

// contentTypes are set outright, since on Windows the registry can call a script plain text.
var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}

// Options say what a server serves, and to whom.
type Options struct {
	Games  catalog.Games
	Fleet  string // the path of the file to edit, or ""
	Port   int
	Secret string // that every call must bring
	Shelf  string // the folder that keeps a copy of the browser's library, or ""
}

// Address opens the page. A browser sends no one the part after #, and the page takes the secret from there.
func (o Options) Address() string {
	return "http://" + net.JoinHostPort("127.0.0.1", strconv.Itoa(o.Port)) + "/#key=" + o.Secret
}

// Handler serves the designer. It answers only requests for a loopback name at the port.
func Handler(options Options) (http.Handler, error) {
	file, err := openServed(options.Games, options.Fleet)
	if err != nil {
		return nil, err
	}
	core := &designer.Designer{Games: options.Games, Disk: file}
	copies := &shelf{folder: options.Shelf}

	calls := http.NewServeMux()
	calls.HandleFunc("/call/{method}", answer(func(r *http.Request, body []byte) ([]byte, error) { return core.Call(r.PathValue("method"), body) }))
	calls.HandleFunc("/file/read", answerWith(func(struct{}) (fileState, error) { return file.state() }))
	calls.HandleFunc("/file/save", answerWith(file.save))
	calls.HandleFunc("/file/rewrite", answerWith(file.rewriteFleets))
	calls.HandleFunc("/shelf/list", answerWith(func(struct{}) (map[string]string, error) { return copies.list() }))
	calls.HandleFunc("/shelf/get", answerWith(copies.get))
	calls.HandleFunc("/shelf/put", answerWith(copies.put))

	mux := http.NewServeMux()
	mux.Handle("POST /", withSecret(calls, options.Secret))
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if contentType := contentTypes[path.Ext(r.URL.Path)]; contentType != "" {
			w.Header().Set("Content-Type", contentType)
		}
		http.FileServerFS(web.Files).ServeHTTP(w, r)
	})
	mux.HandleFunc("GET /styles/heading.ttf", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(fonts.Heading()) })
	return guard(mux, options.Port), nil
}

// withSecret refuses the computer's other accounts, which can reach the port too.
func withSecret(next http.Handler, secret string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if secret == "" || subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+secret)) != 1 {
			http.Error(w, "Open the address that fleetsheet printed when it started.", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func answerWith[Request, Reply any](work func(Request) (Reply, error)) http.HandlerFunc {
	return answer(func(_ *http.Request, body []byte) ([]byte, error) {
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

// guard refuses other sites: by Host against DNS rebinding, and by Origin and Sec-Fetch-Site against their scripts and forms.
func guard(next http.Handler, port int) http.Handler {
	var hosts []string
	for _, name := range []string{"127.0.0.1", "localhost"} {
		if hosts = append(hosts, net.JoinHostPort(name, strconv.Itoa(port))); port == 80 {
			hosts = append(hosts, name)
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		isVisit := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document" // a link may lead here from anywhere
		if !slices.Contains(hosts, r.Host) || origin != "" && origin != "http://"+r.Host || site != "" && site != "same-origin" && site != "none" && !isVisit {
			http.Error(w, "The designer answers only its own page. Type the address that fleetsheet printed.", http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// answer sends a JSON reply, or an error as plain text.
func answer(work func(r *http.Request, body []byte) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limits.RequestBytes))
		if errors.As(err, new(*http.MaxBytesError)) {
			http.Error(w, "the request is over the limit of "+strconv.Itoa(limits.RequestBytes>>20)+" MiB", http.StatusRequestEntityTooLarge)
			return
		}
		if contentType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); contentType != "application/json" {
			http.Error(w, "the request must be JSON", http.StatusUnsupportedMediaType)
			return
		}
		var reply []byte
		if err == nil {
			reply, err = work(r, body)
		}
		switch {
		case errors.Is(err, errChangedOnDisk), errors.Is(err, errChangedOnShelf), errors.Is(err, errOtherFile):
			http.Error(w, err.Error(), http.StatusConflict)
		case err != nil:
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		default:
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(reply) // the page has gone if this fails
		}
	}
}
