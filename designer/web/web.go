// Package web holds the designer's page.
package web

import "embed"

// Files are the page's scripts, styles and pictures.
//
//go:embed *.js *.css *.html *.svg
var Files embed.FS
