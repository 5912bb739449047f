package fleetsheet_test

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"strings"
	"testing/fstest"

	"fleetsheet"
)

func Example() {
	fleet, err := fleetsheet.Load(os.DirFS("fleets/examples"), "starter.yaml", fleetsheet.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	var pack bytes.Buffer
	if err := fleetsheet.Print(&pack, []*fleetsheet.Fleet{fleet}, fleetsheet.PrintOptions{Paper: "a4"}); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %s, as a %.4s file\n", fleet.Name(), fleet.Summary(), pack.Bytes())
	// Output: First Patrol: 6 units, 3,715 points of 5,000, as a %PDF file
}

func ExampleCheck() {
	files := fstest.MapFS{"raid.yaml": {Data: []byte("game: megacarrier\nships: [{design: escrot}]")}}
	fmt.Println(fleetsheet.Check(files, "raid.yaml", fleetsheet.LoadOptions{}))
	// Output: raid.yaml:2:18: there is no design "escrot"; did you mean "escort"?
}

func load(name string) *fleetsheet.Fleet {
	fleet, err := fleetsheet.Load(os.DirFS("fleets/examples"), name, fleetsheet.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	return fleet
}

func ExampleLayOut() {
	options := fleetsheet.PrintOptions{Parts: []fleetsheet.Part{fleetsheet.PartSheets}, Form: "d"}
	document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{load("starter.yaml")}, options)
	if err != nil {
		log.Fatal(err)
	}
	files, err := document.Encode(fleetsheet.EncodeOptions{Format: "svg"})
	fmt.Println(fleetsheet.PageNames("patrol.svg", len(files)), err)
	// Output: [patrol-1.svg patrol-2.svg] <nil>
}

func ExampleRoster() {
	var roster bytes.Buffer
	battle := []*fleetsheet.Fleet{load("starter.yaml")}
	if err := fleetsheet.Roster(&roster, battle, fleetsheet.RosterOptions{Format: "md"}); err != nil {
		log.Fatal(err)
	}
	heading, _, _ := strings.Cut(roster.String(), "\n")
	fmt.Println(heading)
	// Output: # First Patrol
}

func ExampleFit() {
	fitting, err := fleetsheet.Fit(load("standard.yaml"), fleetsheet.FitOptions{Design: "Lancer", Cost: 1000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fitting.Design.Cost, "points; try", fitting.Offers[0])
	// Output: 1006 points; try beam 1 range 36 → 35.5
}

func ExampleCompare() {
	comparison, err := fleetsheet.Compare([]*fleetsheet.Fleet{load("lantern.yaml"), load("ember.yaml")})
	if err != nil {
		log.Fatal(err)
	}
	hulls := comparison.Groups[0].Measures[2]
	fmt.Println(hulls.Label, hulls.Values)
	// Output: Hulls (no squadrons or volleys) [7 6]
}
