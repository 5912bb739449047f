//go:build browser

package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"fleetsheet/internal/testkit"
)

// object is a JSON object.
type object = map[string]any

// webDriver is a session of WebKitWebDriver, whose browser has an X display to itself.
type webDriver struct {
	address string
	display display
	// process is the driver's, from which the browser's all descend.
	process int
	// window is the one that commands go to.
	window string
}

// miniBrowser finds the browser that comes with WebKitGTK.
func miniBrowser(t testing.TB) string {
	for _, pattern := range []string{"/usr/lib/*/webkit2gtk-4.*/MiniBrowser", "/usr/lib*/webkit2gtk-4.*/MiniBrowser"} {
		if paths, _ := filepath.Glob(pattern); len(paths) > 0 {
			return paths[len(paths)-1]
		}
	}
	testkit.Lacking(t, "WebKitGTK's MiniBrowser")
	return ""
}

// startUntilTheEnd starts a program, and stops it when the test ends.
func startUntilTheEnd(t testing.TB, command *exec.Cmd) {
	testkit.Must(t, command.Start())
	t.Cleanup(func() {
		// Xvfb removes its socket only if it is asked to stop, and not killed.
		_ = command.Process.Signal(os.Interrupt)
		force := time.AfterFunc(10*time.Second, func() { _ = command.Process.Kill() })
		defer force.Stop()
		_ = command.Wait()
	})
}

func freePort(t testing.TB) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	testkit.Must(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

// startWebKit starts a browser with nothing stored.
func startWebKit(t testing.TB) *webDriver {
	skipUnderTheRaceDetector(t)
	program := testkit.Tool(t, "WebKitWebDriver")
	browser := miniBrowser(t)
	// The browser's processes may still write here as they end, so the folder outlasts the test.
	home, err := os.MkdirTemp(scratch, "webkit-")
	testkit.Must(t, err)
	display := startDisplay(t)
	port := strconv.Itoa(freePort(t))
	command := exec.Command(program, "--port="+port)
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "DISPLAY=" + display.name, "LANG=C.UTF-8",
		// With this shared, only the first browser spends time listing the media plug-ins.
		"GST_REGISTRY=" + filepath.Join(scratch, "gstreamer-registry"),
		// There is no desktop to talk to, and no graphics card.
		"NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "DBUS_SESSION_BUS_ADDRESS=disabled:",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_DISABLE_DMABUF_RENDERER=1",
	}
	startUntilTheEnd(t, command)

	d := &webDriver{address: "http://127.0.0.1:" + port, display: display, process: command.Process.Pid}
	deadline := time.Now().Add(time.Minute)
	for d.send(http.MethodGet, "/status", nil, nil) != nil && time.Now().Before(deadline) {
		time.Sleep(20 * time.Millisecond)
	}
	var session struct{ SessionID string }
	testkit.Must(t, d.post("/session", object{"capabilities": object{"alwaysMatch": object{
		"webkitgtk:browserOptions": object{"binary": browser, "args": []string{"--automation"}},
		"timeouts":                 object{"script": 120_000},
	}}}, &session))
	d.address += "/session/" + session.SessionID
	// If this fails, the browser ends with its display.
	t.Cleanup(func() { _ = d.send(http.MethodDelete, "", nil, nil) })
	testkit.Must(t, d.send(http.MethodGet, "/window", nil, &d.window))
	return d
}

var webDriverClient = &http.Client{Timeout: 150 * time.Second}

func (d *webDriver) post(path string, parameters object, result any) error {
	body, err := json.Marshal(parameters)
	if err != nil {
		return err
	}
	return d.send(http.MethodPost, path, body, result)
}

// send gives a command of the WebDriver protocol, and decodes its value into result unless that is nil.
func (d *webDriver) send(method, path string, body []byte, result any) error {
	request, err := http.NewRequest(method, d.address+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := webDriverClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("WebKit refused %s: %s", path, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

// descendants returns the processes with a name that descend from one. Linux keeps 15 letters of a name.
func descendants(ancestor int, name string) []int {
	type process struct {
		name   string
		parent int
	}
	processes := map[int]process{}
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		// A process may have ended since it was listed. It then has no fields.
		stat, _ := os.ReadFile(path)
		var id, parent int
		var bracketed, state string
		if _, err := fmt.Sscan(string(stat), &id, &bracketed, &state, &parent); err == nil {
			processes[id] = process{strings.Trim(bracketed, "()"), parent}
		}
	}
	var found []int
	for id, candidate := range processes {
		above := candidate.parent
		for above != 0 && above != ancestor {
			above = processes[above].parent
		}
		if above == ancestor && candidate.name == name[:min(len(name), 15)] {
			found = append(found, id)
		}
	}
	return found
}
