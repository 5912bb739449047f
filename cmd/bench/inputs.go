//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"strconv"
	"strings"
)

// makeFleet returns a seeded fleet of named battleships, shared evenly among random designs.
func makeFleet(ships, designs int) string {
	random := rand.New(rand.NewPCG(1, 1))
	roll := func(least, most int) int { return least + random.IntN(most-least+1) }
	text := []byte("game: rcr\nname: Benchmark Fleet\ndesigns:\n")
	for design := range designs {
		text = fmt.Appendf(text, "  Mark %d:\n    type: BB\n    crew: %d\n    propulsion: %d\n    targeting: %d\n    shields: %d\n    movement: 6\n    cag: %d\n    beams:\n",
			design+1, roll(8, 16), roll(6, 12), roll(4, 8), roll(3, 7), roll(4, 8))
		for _, bearing := range []string{"front", "rear"} {
			text = fmt.Appendf(text, "      - {bearing: %s, range: %d, to_hit: 4, dice: %d}\n", bearing, roll(24, 42), roll(2, 8))
		}
		text = fmt.Appendf(text, "    torpedoes: {bearing: front, range: 12, to_hit: 4, count: %d}\n", roll(2, 8))
	}
	text = append(text, "ships:\n"...)
	for ship := range ships {
		text = fmt.Appendf(text, "  - {design: Mark %d, name: Hull %d}\n", ship%designs+1, ship+1)
	}
	return string(text)
}

// files are inputs by name.
type files map[string]string

// each repeats a pattern, with # for a number that counts from 1.
func each(count int, pattern string) string {
	var text strings.Builder
	for n := range count {
		text.WriteString(strings.ReplaceAll(pattern, "#", strconv.Itoa(n+1)))
	}
	return text.String()
}

// distinctFleet has no two records alike: each design has a whole unit and a damaged one.
func distinctFleet(units int) string {
	return strings.ReplaceAll(makeFleet(0, units/2), "Mark ", "M") +
		each(units/2, "  - {design: M#, name: A#}\n  - {design: M#, name: B#, damage: {crew: 1}}\n")
}

const (
	plainDesign = "type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12"
	oneDesign   = "designs: {D: {" + plainDesign + "}}\n"
	smallFleet  = oneDesign + "ships: [{design: D, name: S, count: 100}]\n"
	sheetHead   = "Name,Type,Crew,Propulsion,Targeting,Movement\n"
)

// battle has a fleet in each of so many files, shared among sides.
func battle(fleets, sides int) files {
	inputs := files{"f.yaml": "battle: B\nsides:\n"}
	for fleet := range fleets {
		if fleet%(fleets/sides) == 0 {
			inputs["f.yaml"] += fmt.Sprintf("  - name: Side %d\n    fleets:\n", fleet)
		}
		inputs["f.yaml"] += fmt.Sprintf("      - %d.yaml\n", fleet)
		inputs[fmt.Sprintf("%d.yaml", fleet)] = smallFleet
	}
	return inputs
}

// ideographs are names of two characters, no two alike.
func ideographs(count int) string {
	var text strings.Builder
	for n := range rune(count) {
		fmt.Fprintf(&text, "  - {design: D, name: %c%c}\n", 0x4E00+n, 0x4E01+n)
	}
	return oneDesign + "ships:\n" + text.String()
}

// noise is a PNG that does not compress.
func noise(seed uint64, side int) string {
	random, picture := rand.New(rand.NewPCG(seed, 1)), image.NewGray(image.Rect(0, 0, side, side))
	for i := range picture.Pix {
		picture.Pix[i] = byte(random.Uint32())
	}
	return encodePNG(picture)
}

func encodePNG(picture image.Image) string {
	var out bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, picture) // to a buffer
	return out.String()
}

// illustrated has a design for each of so many pictures.
func illustrated(count int, picture func(n int) string) files {
	inputs := files{"f.yaml": "designs:\n" + each(count, "  D#: {"+plainDesign+", picture: #.png}\n") + "ships:\n" + each(count, "  - design: D#\n")}
	for n := range count {
		inputs[fmt.Sprintf("%d.png", n+1)] = picture(n)
	}
	return inputs
}

// ownGame is a game with more of its file, and a fleet of it.
func ownGame(more, fleet string) files {
	return files{"game.yaml": "title: G\nkeys: {design: {hull: {least: 1, most: 30}}}\ntracks: [{track: hull, boxes: hull}]\n" + more, "f.yaml": "game: .\n" + fleet}
}

func hulls(count int) string {
	return "designs:\n" + each(count, "  D#: {hull: 9}\n") + "ships:\n" + each(count, "  - design: D#\n")
}

// workbook is an XLSX file of one sheet, from the sheet's XML.
func workbook(sheet string) string {
	const schemas = "http://schemas.openxmlformats.org/"
	link := func(kind, target string) string {
		return `<Relationships xmlns="` + schemas + `package/2006/relationships"><Relationship Id="r" Type="` + schemas + `officeDocument/2006/relationships/` + kind + `" Target="` + target + `"/></Relationships>`
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range (files{
		"[Content_Types].xml": `<Types xmlns="` + schemas + `package/2006/content-types"/>`,
		"_rels/.rels":         link("officeDocument", "xl/workbook.xml"), "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml":          `<workbook xmlns="` + schemas + `spreadsheetml/2006/main" xmlns:r="` + schemas + `officeDocument/2006/relationships"><sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml": `<worksheet xmlns="` + schemas + `spreadsheetml/2006/main">` + sheet + `</worksheet>`,
	}) {
		part, _ := archive.Create(name) // all to a buffer
		_, _ = part.Write([]byte(text))
	}
	_ = archive.Close()
	return out.String()
}

func rowXML(line string) string {
	return `<row><c t="str"><v>` + strings.ReplaceAll(strings.TrimSpace(line), ",", `</v></c><c t="str"><v>`) + `</v></c></row>`
}

// mergedWorkbook has pairs of rows that share all their cells but the name.
func mergedWorkbook(merges int) string {
	const shared = "BCDEF"
	var list strings.Builder
	for n := range merges {
		row := 2 + 2*(n/len(shared))
		fmt.Fprintf(&list, `<mergeCell ref="%c%d:%[1]c%[3]d"/>`, shared[n%len(shared)], row, row+1)
	}
	return workbook("<sheetData>" + rowXML(sheetHead) + each(merges/len(shared), rowXML("A#,DD,4,2,4,12")+rowXML("B#")) + "</sheetData><mergeCells>" + list.String() + "</mergeCells>")
}
