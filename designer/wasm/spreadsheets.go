//go:build js && latefonts && !slim

package main

import "fleetsheet/designer/spreadsheets"

func init() { sheetLibrary = spreadsheets.Library{} }
