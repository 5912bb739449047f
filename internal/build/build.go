// Package build tells which libraries this program has. The site's first download is slim, so that a phone opens it soon.
package build

import "errors"

// ErrSlim is the panic of a slim build that is asked for what it leaves out. The page then calls the full one.
var ErrSlim = errors.New("this needs the full build")
