// Package web holds the designer's page. views/app.js says how the page is drawn, and where a new button goes.
//
// The scripts' tests stand beside them, and node --test runs them in this folder. Their names start with an
// underscore, as in work/_history.test.js, because that keeps a file out of an embedded folder.
package web

import "embed"

// Files are the page's scripts, styles and pictures.
//
//go:embed [^_]*.js *.html *.svg engine workers library work ui views styles
var Files embed.FS
