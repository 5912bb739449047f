package server

import (
	"crypto/subtle"
	"net"
	"net/http"
	"slices"
	"strconv"
)

// requireSecret refuses the computer's other accounts, which can reach the port too.
func requireSecret(next http.Handler, secret string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		offered := []byte(r.Header.Get("Authorization"))
		if secret == "" || subtle.ConstantTimeCompare(offered, []byte("Bearer "+secret)) != 1 {
			http.Error(w, "Open the address that fleetsheet printed when it started.", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

const contentSecurityPolicy = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// refuseOtherSites goes by Host against DNS rebinding, and by Origin and Sec-Fetch-Site against scripts and forms.
func refuseOtherSites(next http.Handler, port int) http.Handler {
	hosts := loopbackHosts(port)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !slices.Contains(hosts, r.Host) || isFromAnotherSite(r) {
			const refusal = "The designer answers only its own page. Type the address that fleetsheet printed."
			http.Error(w, refusal, http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// loopbackHosts lists the values of Host that name this computer at a port. A browser leaves out port 80.
func loopbackHosts(port int) (hosts []string) {
	for _, name := range []string{"127.0.0.1", "localhost"} {
		hosts = append(hosts, net.JoinHostPort(name, strconv.Itoa(port)))
		if port == 80 {
			hosts = append(hosts, name)
		}
	}
	return hosts
}

func isFromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	// A link may lead here from anywhere.
	if r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document" {
		return false
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "" && site != "same-origin" && site != "none"
}
