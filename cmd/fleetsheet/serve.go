package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"fleetsheet/designer/server"
	"fleetsheet/imports"
	"fleetsheet/internal/limits"
)

// usualPort is fixed so that a page left open finds the server again.
const usualPort = 7354

// designerHost is the serve command.
type designerHost struct {
	*app
	port   *fieldFlag
	noOpen bool
}

func (a *app) serveCommand() *cobra.Command {
	c := &designerHost{app: a}
	command := &cobra.Command{
		Use:   "serve [FLEET]",
		Short: "Build a fleet in the browser, with a live preview",
		Long: "Open the designer in a browser. " +
			"It runs on this computer only, and saves to FLEET, which need not exist yet.",
		Example: "  fleetsheet serve\n  fleetsheet serve fleet.yaml --port 8080 --no-open",
		RunE:    a.does(c.run),
	}
	fleetArgs(command, 0, 1)
	usage := fmt.Sprintf("the port to listen on; 0 is any free one (default %d, or the next that is free)", usualPort)
	c.port = wholeFlag(command, "port", usage, 0, math.MaxUint16)
	command.Flags().BoolVar(&c.noOpen, "no-open", false, "print the address without opening a browser")
	return command
}

func (c *designerHost) run(paths []string) error {
	served, err := c.fleetToServe(onlyArgument(paths))
	if err != nil {
		return err
	}
	listener, err := listen(c.port)
	if err != nil {
		return err
	}
	// If the server ran, it has closed the listener already.
	defer func() { _ = listener.Close() }()
	port := listener.Addr().(*net.TCPAddr).Port
	options := server.Options{Games: builtInGames, Fleet: served, Port: port, Secret: rand.Text()}
	if settings, err := os.UserConfigDir(); err == nil {
		options.LibraryFolder = filepath.Join(settings, "fleetsheet", "library")
	}
	handler, err := server.Handler(options)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := c.print([]byte("The designer is at " + options.Address() + "\nPress Ctrl-C to stop it.\n")); err != nil {
		return err
	}
	if !c.noOpen {
		tidy := c.openBrowser(options.Address())
		defer tidy()
	}
	return serveUntil(ctx, listener, handler)
}

// fleetToServe turns a spreadsheet into a fleet file beside it, since the designer saves as YAML.
func (a *app) fleetToServe(path string) (string, error) {
	if err := refuseBundle(path, "the designer cannot save"); err != nil {
		return "", fmt.Errorf("%w, or run fleetsheet serve alone and drop it on the page", err)
	}
	if !limits.IsSpreadsheet(path) {
		return path, nil
	}
	files := &imports.Files{Files: &a.inputs, Games: builtInGames}
	data, _, err := files.Read(path)
	if err != nil {
		return "", err
	}
	fleet := strings.TrimSuffix(path, filepath.Ext(path)) + ".yaml"
	held, err := os.ReadFile(fleet)
	if err == nil && bytes.Equal(held, data) {
		return fleet, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the designer would save %s as %s, which exists; "+
			"serve that, or replace it with: fleetsheet import %[1]s -o %[2]s --force", path, fleet)
	}
	for _, notice := range files.Notices {
		a.say("%s", notice)
	}
	return fleet, a.create(fleet, data, false, "the designer saves there, and leaves the spreadsheet as it is")
}

// openBrowser does not wait for the browser. It returns a function that removes any file which it has written.
//
// The address holds the secret, and other accounts on a Unix system can read a program's arguments. So there the
// browser is given a private page, which sends it on.
func (a *app) openBrowser(address string) (tidy func()) {
	browser.Stdout = io.Discard
	browser.Stderr = io.Discard
	report := func(err error) {
		if err != nil {
			a.say("Could not open a browser; open that address yourself.")
		}
	}
	if runtime.GOOS == "windows" {
		go func() { report(browser.OpenURL(address)) }()
		return func() {}
	}
	folder, err := os.MkdirTemp("", "fleetsheet-")
	if err != nil {
		report(err)
		return func() {}
	}
	go func() { report(openByWayOfPage(filepath.Join(folder, "open.html"), address)) }()
	// A page that cannot be removed does no harm, since the secret is no use once the server stops.
	return func() { _ = os.RemoveAll(folder) }
}

func openByWayOfPage(path, address string) error {
	page := `<!doctype html><title>fleetsheet</title><meta http-equiv="refresh" content="0; url=` + address + `">`
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		return err
	}
	return browser.OpenFile(path)
}

// listen takes the port that was given, or else the usual one or the next that is free.
func listen(port *fieldFlag) (listener net.Listener, err error) {
	first, tries := usualPort, 20
	if port.text != "" {
		first, tries = port.number, 1
	}
	for offset := range tries {
		listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(first+offset)))
		if err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("%w; choose another port with --port", err)
}

// serveUntil lets a save that is under way finish before it returns.
func serveUntil(ctx context.Context, listener net.Listener, handler http.Handler) error {
	web := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		// A browser's idle connection may outstay the grace, which is no fault.
		_ = web.Shutdown(grace)
		return nil
	}
}
