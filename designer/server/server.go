// Package server serves the designer's page on loopback, and passes its calls to the designer.
package server

import (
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
	"fleetsheet/rules"
)

// contentTypes are set outright, since on Windows the registry can call a script plain text.
var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}

// Handler serves the designer for a fleet file, or for none if the path is empty. It answers only
// requests for a loopback name at the port.
func Handler(games rules.Games, fleetPath string, port int) (http.Handler, error) {
	file, err := openServed(games, fleetPath)
	if err != nil {
		return nil, err
	}
	var caller designer.Caller = designer.Designer{Games: games, Path: file.name(), Files: file}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if contentType := contentTypes[path.Ext(r.URL.Path)]; contentType != "" {
			w.Header().Set("Content-Type", contentType)
		}
		http.FileServerFS(web.Files).ServeHTTP(w, r)
	})
	mux.HandleFunc("GET /heading.ttf", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(fonts.Heading()) })
	mux.HandleFunc("POST /call/{method}", answer(func(r *http.Request, body []byte) ([]byte, error) { return caller.Call(r.PathValue("method"), body) }))
	mux.HandleFunc("POST /file/read", answer(func(*http.Request, []byte) ([]byte, error) { return marshal(file.state()) }))
	mux.HandleFunc("POST /file/save", answer(func(_ *http.Request, body []byte) ([]byte, error) {
		var request saveRequest
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, err
		}
		return marshal(file.save(request))
	}))
	return guard(mux, port), nil
}

func marshal(state fileState, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(state)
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
		if !slices.Contains(hosts, r.Host) || origin != "" && origin != "http://"+r.Host || site != "" && site != "same-origin" && site != "none" {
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
		case errors.Is(err, errChangedOnDisk):
			http.Error(w, err.Error(), http.StatusConflict)
		case err != nil:
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		default:
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(reply) // the page has gone if this fails
		}
	}
}
