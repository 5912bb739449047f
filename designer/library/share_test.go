package library_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

func share(tab *designertest.Tab, name, text string) library.Shared {
	request := library.ShareRequest{Subject: workspace.Subject{Name: name, Text: text}, Address: "https://club.example/"}
	return designertest.Ask[library.Shared](tab, "share", request)
}

func unshare(tab *designertest.Tab, link string) (library.Receipt, error) {
	return designertest.Try[library.Receipt](tab, "unshare", library.UnshareRequest{Link: link})
}

func linkTo(t testing.TB, files ...workspace.File) string {
	fragment, err := library.PackLink(files)
	testkit.Must(t, err)
	return library.LinkMark + fragment
}

// linkOfJSON packs any text as a link, and more quickly than Share does.
func linkOfJSON(t *testing.T, text string) string {
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	testkit.Must(t, err)
	_, err = packer.Write([]byte(text))
	testkit.Must(t, err)
	testkit.Must(t, packer.Close())
	return library.LinkMark + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestALinkCarriesAFleetWithItsIncludes(t *testing.T) {
	sender := designertest.New(t)
	sender.Drop(
		workspace.File{Name: "navy.yaml", Text: navy},
		workspace.File{Name: "secret.yaml", Text: "name: Secret\n"},
		workspace.File{Name: "Go.ttf", Data: goregular.TTF},
	)
	shared := share(sender, "patrol.yaml", patrol+"print: {font: Go.ttf}\n")
	files, err := library.UnpackLink(shared.Link)
	testkit.Must(t, err)
	sent := fmt.Sprint(files)
	if shared.Code == "" || len(files) != 2 || strings.Contains(sent, "navies") || strings.Contains(sent, "Go.ttf") {
		t.Fatalf("the link holds %s", sent)
	}

	reader := designertest.New(t)
	reader.Drop(workspace.File{Name: "navy.yaml", Text: "name: Another navy\n"})
	brokenOverLines := shared.Link[:60] + "\n" + shared.Link[60:]
	for _, want := range []string{"Navy-2.yaml patrol.yaml", "patrol-2.yaml"} {
		receipt, err := unshare(reader, brokenOverLines)
		testkit.Must(t, err)
		added := reader.Store(receipt)
		if added != want || reader.About(receipt.Tops[0]).Summary != "1 unit, 22 points" {
			t.Errorf("added %q, want %q", added, want)
		}
	}
}

func TestALinkOpensAsPeoplePasteIt(t *testing.T) {
	for length := range 4 {
		link := share(designertest.New(t), "f.yaml", navy+"# "+"abcd"[:length]).Link
		quoted := "> " + link[:50] + "\r\n> " + link[50:]
		escaped := strings.NewReplacer("#", "%23", "=", "%3D").Replace(link)
		ways := []string{link + ".", "(" + link + ")", "<" + link + ">, see you", link + "…", quoted, escaped}
		for _, pasted := range ways {
			receipt, err := unshare(designertest.New(t), pasted)
			testkit.Must(t, err)
			testkit.Contains(t, receipt.Add[0].Text, navy)
		}
	}
}

func TestALongLinkHasNoQRCode(t *testing.T) {
	text := gametest.ExampleText(t, "starter") + fmt.Sprintf("# %x", goregular.TTF[:9000])
	if share(designertest.New(t), "f.yaml", text).Code != "" {
		t.Error("a link too long for a QR code has one")
	}
}

func TestALinkIsNotTrusted(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "mine.yaml", Text: navy})
	whole := linkTo(t, workspace.File{Name: "a.yaml", Text: gametest.ExampleText(t, "starter")})
	linkOfSize := func(size int) string {
		return linkOfJSON(t, `[{"name": "a.yaml", "text": "`+strings.Repeat("#", size)+`"}]`)
	}
	for _, test := range []struct{ link, want string }{
		{"https://club.example/", "not a link to a fleet"},
		{whole[:len(whole)-3], "cut short"},
		{linkTo(t), "cut short"},
		{library.LinkMark + strings.Repeat("A", limits.LinkBytes+1), "over the limit of 1 MiB"},
		{linkOfSize(40 << 20), "the link's fleet is over the limit of 4 MiB"},
		{linkOfSize(limits.FileBytes + 1), "a.yaml: it is over the limit of 4 MiB"},
		{linkTo(t, slices.Repeat([]workspace.File{{Name: "a.yaml"}}, 300)...), "over the limit of 256"},
		{linkTo(t, workspace.File{Name: "a.yaml", Text: "include: mine.yaml"}), "does not carry"},
		{linkTo(t, workspace.File{Name: "a.html", Text: "<script>"}), "the library holds fleets"},
	} {
		_, err := unshare(tab, test.link)
		testkit.Contains(t, fmt.Sprint(err), test.want)
	}

	receipt, err := unshare(tab, linkTo(t, workspace.File{Name: `../..\<mine>.yaml`, Text: navy}))
	testkit.Must(t, err)
	if added := tab.Store(receipt); added != "-mine-.yaml" {
		t.Errorf("added %q", added)
	}
}

func TestALinkOfEndlessFilesIsRefused(t *testing.T) {
	link := linkOfJSON(t, "["+strings.Repeat("{} ,", 1_000_000)+"{}]")
	var err error
	allocations := testing.AllocsPerRun(1, func() { _, err = library.UnpackLink(link) })
	testkit.Contains(t, fmt.Sprint(err), "over the limit of 256 files")
	if allocations > 1000 {
		t.Errorf("%v allocations", allocations)
	}
}

// A link adds files under free, plain names, or is refused.
func FuzzLink(f *testing.F) {
	f.Add("patrol.yaml", patrol, "Navy.yaml", navy)
	f.Add("a.yaml", "include: b.yaml", "b.yaml", "include: [a.yaml, b.yaml]")
	f.Fuzz(func(t *testing.T, name, text, otherName, otherText string) {
		tab := designertest.New(t)
		tab.Drop(workspace.File{Name: "navy.yaml", Text: "name: Mine\n"})
		link := linkTo(t, workspace.File{Name: name, Text: text}, workspace.File{Name: otherName, Text: otherText})
		receipt, err := unshare(tab, link)
		if err == nil && strings.ContainsAny(tab.Store(receipt), `/\`) {
			t.Errorf("added %+v", receipt.Add)
		}
	})
}

// FuzzLink's links are all well packed, and these are not.
func FuzzDamagedLink(f *testing.F) {
	f.Add(linkTo(f, workspace.File{Name: "patrol.yaml", Text: patrol}, workspace.File{Name: "navy.yaml", Text: navy}))
	f.Fuzz(func(t *testing.T, link string) {
		if files, err := library.UnpackLink(link); err == nil && len(files) == 0 {
			t.Error("a link of no files was taken")
		}
	})
}
