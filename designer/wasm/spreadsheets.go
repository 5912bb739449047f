//go:build js && latefonts

package main

import "fleetsheet/designer/spreadsheets"

func init() { sheetLibrary = spreadsheets.Library{} }
