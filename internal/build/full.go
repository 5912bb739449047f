//go:build !slim

package build

// Slim leaves out spreadsheets, shaping, pictures, PNG pages and games that are folders.
const Slim = false
