//go:build linux

package main

import "path/filepath"

func (b *bench) againstTypst() {
	standard, err := filepath.Abs("fleets/examples/standard.yaml")
	b.note(err)
	generated := func(ships, designs int) string {
		return filepath.Join(b.write(fleetFile(makeFleet(ships, designs))), "f.yaml")
	}
	b.report("| Job | fleetsheet | Typst | Faster | Less memory |\n| --- | --- | --- | --- | --- |")
	for _, job := range []struct{ name, fleet, format string }{
		{"standard, 30 units, to PDF", standard, "pdf"},
		{"1,000 units, 50 designs", generated(1000, 50), "pdf"},
		{"1,000 units, 1,000 designs", generated(1000, 1000), "pdf"},
		{"30 units to PNG at 300 dpi", standard, "png"},
		{"30 units to SVG", standard, "svg"},
	} {
		ours := []string{b.program, "sheets", job.fleet, "--no-tables", "-o", filepath.Join(b.folder, "ours."+job.format)}
		b.compare(job.name, *runs, ours, b.typstCommand(job.fleet, job.format))
	}
}

func (b *bench) typstCommand(fleet, format string) []string {
	// Typst writes each page's number in place of {p}.
	output := "typst-{p}." + format
	if format == "pdf" {
		output = "typst.pdf"
	}
	return []string{
		*typst, "compile", "--root", "/", "--no-pdf-tags", "--ppi", "300",
		"--ignore-system-fonts", "--font-path", *fontPath,
		"--input", "fleet=" + fleet, "cmd/bench/form-e.typ", filepath.Join(b.folder, output),
	}
}
