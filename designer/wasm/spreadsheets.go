//go:build js && latefonts && spreadsheets

package main

import "fleetsheet/designer/spreadsheets"

func init() { sheetLibrary = spreadsheets.Library{} }
