//go:build slim

package formula

import (
	"fleetsheet/internal/build"
	"fleetsheet/internal/diag"
)

// Compile is left out of a slim build, since merely importing expr keeps the linker from dropping any unused method.
func Compile(string, diag.Place, Names) (*Formula, error) { panic(build.ErrSlim) }

// CompileList is left out with Compile.
func CompileList([]string, []string, diag.Place, Names) (*Formula, error) { panic(build.ErrSlim) }

// SeemsToHoldOne is left out with Compile.
func SeemsToHoldOne(string, Names) bool { panic(build.ErrSlim) }
