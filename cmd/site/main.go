// Command site writes the designer as a static site, and as one file that needs no network.
//
//	go run ./cmd/site -o FOLDER
package main

import (
	"flag"
	"fmt"
	"os"

	"fleetsheet/designer/site"
)

func main() {
	folder := flag.String("o", "site", "the `FOLDER` to write to")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	built, err := site.Build()
	if err == nil {
		err = built.Write(*folder)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
	const megabyte = 1e6
	fmt.Printf("Wrote the site to %s. It fetches %.1f MB before its first page.\nIts %s (%.1f MB) works by itself, with no network.\n",
		*folder, float64(built.FirstBytes)/megabyte, site.SingleFile, float64(len(built.Files[site.SingleFile]))/megabyte)
}
