package main

import (
	"bytes"
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/internal/testkit"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"fleetsheet": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			return errors.Join(
				os.CopyFS(env.WorkDir, os.DirFS("../../fleets/examples")),
				os.CopyFS(filepath.Join(env.WorkDir, "stored"), os.DirFS("testdata/stored")),
				os.WriteFile(filepath.Join(env.WorkDir, "go.ttf"), goregular.TTF, 0o644),
				os.WriteFile(filepath.Join(env.WorkDir, "cut.ttf"), goregular.TTF[:len(goregular.TTF)/2], 0o644))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// The command "exits CODE ARGS..." runs fleetsheet and checks its exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				if failure := new(exec.ExitError); errors.As(ts.Exec("fleetsheet", args[1:]...), &failure) {
					code = failure.ExitCode()
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit code %d, want %s", code, args[0])
				}
			},
		},
	})
}

func TestProgressShowsTheStepAndClearsItself(t *testing.T) {
	var p progress
	var out bytes.Buffer
	ticks := make(chan time.Time)
	p.start(&out, ticks)
	p.set("Drawing")
	ticks <- time.Time{}
	// The second tick is taken only once the first has been shown.
	ticks <- time.Time{}
	p.stop()
	testkit.Contains(t, out.String(), "Drawing.")
	if !strings.HasSuffix(out.String(), " \r") {
		t.Errorf("the line was not cleared: %q", out.String())
	}
}

func TestTheDesignerListensOnLoopbackUntilStopped(t *testing.T) {
	listener, err := listen(&fieldFlag{text: "0"})
	testkit.Must(t, err)
	address := listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("listening on %v", address)
	}
	_, err = listen(&fieldFlag{text: "taken", number: address.Port})
	if err == nil || !strings.Contains(err.Error(), "--port") {
		t.Errorf("a port in use gave %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	testkit.Must(t, serveUntil(stopped, listener, http.NotFoundHandler()))
}
