package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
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

func (a *app) serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "serve [FLEET]",
		Short:   "Build a fleet in the browser, with a live preview",
		Long:    "Open the designer in a browser. It runs on this computer only, and saves to FLEET, which need not exist yet.",
		Example: "  fleetsheet serve\n  fleetsheet serve fleet.yaml --port 8080 --no-open",
	}
	fleetArgs(command, 0, 1)
	port := wholeFlag(command, "port", "the port to listen on; 0 is any free one (default "+strconv.Itoa(usualPort)+", or the next that is free)", 0, 65535)
	noOpen := command.Flags().Bool("no-open", false, "print the address without opening a browser")

	command.RunE = a.does(func(paths []string) error {
		served, err := a.fleetToServe(cmp.Or(paths...))
		if err != nil {
			return err
		}
		listener, err := listen(port)
		if err != nil {
			return err
		}
		defer func() { _ = listener.Close() }() // closed already if the server ran
		options := server.Options{Games: games, Fleet: served, Port: listener.Addr().(*net.TCPAddr).Port, Secret: rand.Text()}
		if settings, err := os.UserConfigDir(); err == nil {
			options.Shelf = filepath.Join(settings, "fleetsheet", "library")
		}
		handler, err := server.Handler(options)
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		if err := a.print([]byte("The designer is at " + options.Address() + "\nPress Ctrl-C to stop it.\n")); err != nil {
			return err
		}
		if !*noOpen {
			defer a.openBrowser(options.Address())()
		}
		return serveUntil(ctx, listener, handler)
	})
	return command
}

// fleetToServe turns a spreadsheet into a fleet file beside it, since the designer saves as YAML.
func (a *app) fleetToServe(path string) (string, error) {
	if !limits.IsSpreadsheet(path) {
		return path, nil
	}
	files, fleet := &imports.Files{Files: &a.inputs, Games: games}, strings.TrimSuffix(path, filepath.Ext(path))+".yaml"
	data, _, err := files.Read(path)
	if err != nil {
		return "", err
	} else if held, err := os.ReadFile(fleet); err == nil && bytes.Equal(held, data) {
		return fleet, nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the designer would save %s as %s, which exists; serve that, or replace it with: fleetsheet import %[1]s -o %[2]s --force", path, fleet)
	}
	for _, notice := range files.Notices {
		a.say("%s", notice)
	}
	return fleet, a.create(fleet, data, false, "the designer saves there, and leaves the spreadsheet as it is")
}

// openBrowser goes by way of a private page that sends the browser on, since other accounts on a Unix system
// can read a program's arguments, and the address holds the secret. It returns what removes that page.
func (a *app) openBrowser(address string) (tidy func()) {
	tidy = func() {}
	open := func() error { return browser.OpenURL(address) }
	if runtime.GOOS != "windows" {
		folder, err := os.MkdirTemp("", "fleetsheet-")
		page := filepath.Join(folder, "open.html")
		if err == nil {
			tidy = func() { _ = os.RemoveAll(folder) } // the secret is no use once the server stops
			err = os.WriteFile(page, []byte(`<!doctype html><title>fleetsheet</title><meta http-equiv="refresh" content="0; url=`+address+`">`), 0o600)
		}
		open = func() error {
			if err != nil {
				return err
			}
			return browser.OpenFile(page)
		}
	}
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	go func() {
		if open() != nil {
			a.say("Could not open a browser; open that address yourself.")
		}
	}()
	return tidy
}

func listen(port *fieldFlag) (listener net.Listener, err error) {
	first, tries := usualPort, 20
	if port.text != "" {
		first, tries = port.number, 1
	}
	for offset := range tries {
		if listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(first+offset))); err == nil {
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
		_ = web.Shutdown(grace) // a browser's idle connection may outstay it
		return nil
	}
}
