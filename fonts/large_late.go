//go:build latefonts

package fonts

// Large returns one of LargeFiles. The program sets it, to fetch the file when a page first needs it.
var Large func(file string) []byte
