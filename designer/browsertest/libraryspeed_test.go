//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// BenchmarkALargeLibrary times what a player does to a whole library, of 300 fleets that share a navy.
func BenchmarkALargeLibrary(b *testing.B) {
	files := []string{"navy.yaml", navy}
	for n := range 300 {
		files = append(files, fmt.Sprintf("raid-%d.yaml", n), strings.Replace(raid, "Raid", fmt.Sprint("Raid ", n), 1))
	}
	for b.Loop() {
		p := open(b, hosts["site"](b))
		p.click("#example-starter", "#home")
		timed := func(what string, work func()) {
			start := time.Now()
			work()
			b.ReportMetric(float64(time.Since(start).Milliseconds()), what+"-ms")
		}
		timed("open", func() { p.drop(files...) })
		timed("delete", func() { p.click(named("Delete Raid 7")) })
		timed("reload", p.reload)
		var backup string
		timed("back-up", func() { backup, _ = p.backUp() })
		clean := p.elsewhere(hosts["site"](b))
		clean.click("#example-starter", "#home")
		timed("restore", func() { clean.drop("backup.zip", backup) })
	}
}
