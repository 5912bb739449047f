//go:build slim

package build

// Slim leaves out spreadsheets, shaping and pictures.
const Slim = true
