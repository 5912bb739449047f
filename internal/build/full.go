//go:build !slim

package build

// Slim leaves out spreadsheets, shaping, pictures and formulas.
const Slim = false
