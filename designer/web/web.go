// Package web holds the designer's page.
package web

import "embed"

// Files are the page's scripts, styles and pictures.
//
//go:embed *.js *.html *.svg engine workers library work ui views styles
var Files embed.FS
