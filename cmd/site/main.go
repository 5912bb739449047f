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
	if err := writeSite(*folder); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func writeSite(folder string) error {
	built, err := site.Build()
	if err != nil {
		return err
	}
	if err := built.Write(folder); err != nil {
		return err
	}
	hosted := megabytes(built.HostedBytes())
	single := megabytes(len(built.Files[site.SingleFile]))
	fmt.Printf("Wrote the site to %s. A first visit fetches %.1f MB.\n", folder, hosted)
	fmt.Printf("Its %s (%.1f MB) works by itself, with no network.\n", site.SingleFile, single)
	return nil
}

func megabytes(bytes int) float64 { return float64(bytes) / 1e6 }
