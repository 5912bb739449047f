package designer

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

const (
	navy   = "designs: {Pike: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12}}\n"
	patrol = "name: Patrol\ninclude: ../navies/Navy.yaml # shared\nships: [{design: Pike}]\n"
)

// take does with a receipt as the page does, and returns the names that were added.
func (d *desk) take(r receipt) string {
	var names []string
	for _, f := range r.Add {
		if _, taken := d.files[f.Name]; taken {
			d.t.Errorf("%s would be replaced", f.Name)
		}
		d.files[f.Name], names = f, append(names, f.Name)
	}
	return strings.Join(names, " ")
}

func (d *desk) drop(files ...file) string {
	return d.take(ask[receipt](d, "receive", request{Files: files}))
}

func (d *desk) about(name string) about {
	return ask[about](d, "describe", request{Name: name, Text: d.files[name].Text})
}

func TestIncludesResolveInTheLibrary(t *testing.T) {
	d := newDesk(t, patrol)
	testkit.Contains(t, d.Problems[0].Message, "the library has no Navy.yaml")
	d.drop(file{Name: "navy.yaml", Text: navy})
	if d.retype(patrol); d.Model.Total.Points != 22 {
		t.Errorf("with its navy the fleet has %v", d.Problems)
	}
	d.files["navy.yaml"] = file{Name: "navy.yaml", Text: strings.Replace(navy, "crew: 4", "crew: 5", 1)}
	if d.retype(patrol); d.Model.Total.Points != 25 {
		t.Errorf("after the navy changed the fleet costs %d", d.Model.Total.Points)
	}
}

func TestNothingThatArrivesReplacesAFile(t *testing.T) {
	d := newDesk(t, "")
	both := []file{{Name: "patrol.yaml", Text: patrol}, {Name: "navy.yaml", Text: navy}}
	if first, again := d.drop(both...), d.drop(both...); first != "navy.yaml patrol.yaml" || again != "" {
		t.Fatalf("added %q and then %q", first, again)
	}
	both[1].Text = strings.Replace(navy, "crew: 4", "crew: 5", 1)
	if added := d.drop(both...); added != "navy-2.yaml patrol-2.yaml" {
		t.Fatalf("with another navy of that name, added %q", added)
	}
	testkit.Contains(t, d.files["patrol-2.yaml"].Text, "[navy-2.yaml] # shared")
	if got := d.about("patrol.yaml").Summary + "; " + d.about("patrol-2.yaml").Summary + "; " + d.about("navy.yaml").Kind; got != "1 unit, 22 points; 1 unit, 25 points; navy" {
		t.Error(got)
	}
	refused := ask[receipt](d, "receive", request{Files: []file{{Name: "a.ttf", Data: []byte("no")}, {Name: "b.zip", Data: []byte("no")}, {Name: "c.yaml", Data: []byte("\xff")}}})
	if len(refused.Add) != 0 || len(refused.Refused) != 3 {
		t.Errorf("got %+v", refused)
	}
}

func TestABackupRestoresWhole(t *testing.T) {
	d := newDesk(t, "")
	files := []file{{Name: "font.ttf", Data: goregular.TTF, Updated: 1e12}, {Name: "navy.yaml", Text: "\uFEFF" + strings.ReplaceAll(navy, "\n", "\r\n"), Updated: 2e12}}
	backup := ask[file](d, "backup", request{Name: "all.zip", Files: files})
	if added, again := d.drop(backup), d.drop(backup); added != "font.ttf navy.yaml" || again != "" {
		t.Fatalf("added %q and then %q", added, again)
	}
	for _, want := range files {
		if got := d.files[want.Name]; !bytes.Equal(got.bytes(), want.bytes()) || got.Updated != want.Updated {
			t.Errorf("%s came back otherwise", want.Name)
		}
	}
	bomb, err := zipped("bomb.zip", []file{{Name: "a.yaml", Data: make([]byte, limits.BackupBytes+1)}})
	testkit.Must(t, err)
	testkit.Contains(t, ask[receipt](d, "receive", request{Files: []file{bomb}}).Refused[0], "over the limit of 96 MiB")
}

func TestATemplateAndAFontOfOnesOwn(t *testing.T) {
	d := example(t, "starter")
	plain := string(withoutKeys(d.Preview.Pages[0].Drawing))
	form := ask[file](d, "startTemplate", request{Choice: "card"})
	d.drop(form, file{Name: "Go.ttf", Data: goregular.TTF})
	seen := []string{plain}
	for key, name := range map[string]string{"template": form.Name, "font": "Go.ttf"} {
		if d.do(edit{Op: "set", Path: keys("print", key), Value: name}); slices.Contains(seen, string(withoutKeys(d.Preview.Pages[0].Drawing))) {
			t.Errorf("the %s changed nothing", key)
		}
		seen = append(seen, string(withoutKeys(d.Preview.Pages[0].Drawing)))
	}
	if d.do(edit{Op: "set", Path: keys("print", "form"), Value: "e"}, edit{Op: "set", Path: keys("print", "font")}); string(withoutKeys(d.Preview.Pages[0].Drawing)) != plain {
		t.Errorf("going back to the built-in ones left:\n%s", d.Text)
	}
	if d.retype(form.Text); !d.IsTemplate || d.Preview.Count == 0 || d.about(form.Name).Kind != "template" {
		t.Errorf("the template has %v", d.Problems)
	}
}

func TestALinkCarriesAFleetWithItsIncludes(t *testing.T) {
	sender, reader := newDesk(t, ""), newDesk(t, "")
	sender.drop(file{Name: "navy.yaml", Text: navy}, file{Name: "secret.yaml", Text: "name: Secret\n"}, file{Name: "Go.ttf", Data: goregular.TTF})
	link := ask[shared](sender, "share", request{Name: "patrol.yaml", Text: patrol + "print: {font: Go.ttf}\n", Choice: "https://club.example/"})
	files, err := unpack(link.Link)
	testkit.Must(t, err)
	if sent := fmt.Sprint(files); link.Code == "" || len(files) != 2 || strings.Contains(sent, "navies") || strings.Contains(sent, "Go.ttf") {
		t.Fatalf("the link holds %s", sent)
	}
	reader.drop(file{Name: "navy.yaml", Text: "name: Another navy\n"})
	for _, want := range []string{"Navy-2.yaml patrol.yaml", "patrol-2.yaml"} {
		r := ask[receipt](reader, "unshare", request{Choice: link.Link[:60] + "\n" + link.Link[60:]})
		if added := reader.take(r); added != want || reader.about(r.Tops[0]).Summary != "1 unit, 22 points" {
			t.Errorf("added %q, want %q", added, want)
		}
	}
	if big := ask[shared](sender, "share", request{Text: gametest.ExampleText(t, "starter") + "# " + fmt.Sprintf("%x", goregular.TTF[:9000])}); big.Code != "" {
		t.Error("a link too long for a QR code has one")
	}
}

func TestALinkIsNotTrusted(t *testing.T) {
	d := newDesk(t, "")
	d.drop(file{Name: "mine.yaml", Text: navy})
	linkTo := func(files ...file) string {
		fragment, err := pack(files)
		testkit.Must(t, err)
		return linkMark + fragment
	}
	whole := linkTo(file{Name: "a.yaml", Text: gametest.ExampleText(t, "starter")})
	for link, want := range map[string]string{
		"https://club.example/": "not a link to a fleet", whole[:len(whole)-3]: "cut short", linkTo(): "cut short",
		linkMark + strings.Repeat("A", limits.LinkBytes+1):                          "over the limit of 1 MiB",
		linkTo(file{Name: "a.yaml", Text: strings.Repeat("#", 40<<20)}):             "over the limit of 4 MiB",
		linkTo(file{Name: "a.yaml", Text: strings.Repeat("#", limits.FileBytes+1)}): "over the limit of 4 MiB",
		linkTo(slices.Repeat([]file{{Name: "a.yaml"}}, 300)...):                     "over the limit of 256",
		linkTo(file{Name: "a.yaml", Text: "include: mine.yaml"}):                    "does not carry",
		linkTo(file{Name: "a.html", Text: "<script>"}):                              "the library holds fleets",
	} {
		_, err := try[receipt](d, "unshare", request{Choice: link})
		testkit.Contains(t, fmt.Sprint(err), want)
	}
	if added := d.take(ask[receipt](d, "unshare", request{Choice: linkTo(file{Name: `../..\<mine>.yaml`, Text: navy})})); added != "-mine-.yaml" {
		t.Errorf("added %q", added)
	}
}

// A link adds files under free, plain names, or is refused.
func FuzzLink(f *testing.F) {
	f.Add("patrol.yaml", patrol, "Navy.yaml", navy)
	f.Add("a.yaml", "include: b.yaml", "b.yaml", "include: [a.yaml, b.yaml]")
	f.Fuzz(func(t *testing.T, name, text, otherName, otherText string) {
		d := newDesk(t, "")
		d.drop(file{Name: "navy.yaml", Text: "name: Mine\n"})
		fragment, err := pack([]file{{Name: name, Text: text}, {Name: otherName, Text: otherText}})
		testkit.Must(t, err)
		if r, err := try[receipt](d, "unshare", request{Choice: linkMark + fragment}); err == nil && strings.ContainsAny(d.take(r), `/\`) {
			t.Errorf("added %+v", r.Add)
		}
	})
}

func TestALinkOfEndlessFilesIsRefused(t *testing.T) {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, err := packer.Write([]byte("[" + strings.Repeat("{} ,", 1_000_000) + "{}]"))
	testkit.Must(t, errors.Join(err, packer.Close()))
	allocations := testing.AllocsPerRun(1, func() { _, err = unpack(linkMark + base64.RawURLEncoding.EncodeToString(packed.Bytes())) })
	if testkit.Contains(t, fmt.Sprint(err), "over the limit of 256 files"); allocations > 1000 {
		t.Errorf("%v allocations", allocations)
	}
}

// FuzzLink's links are all well packed; these are not.
func FuzzDamagedLink(f *testing.F) {
	fragment, err := pack([]file{{Name: "patrol.yaml", Text: patrol}, {Name: "navy.yaml", Text: navy}})
	testkit.Must(f, err)
	f.Add(linkMark + fragment)
	f.Fuzz(func(t *testing.T, link string) {
		if files, err := unpack(link); err == nil && len(files) == 0 {
			t.Error("a link of no files was taken")
		}
	})
}

func TestAFleetMovesToANewerNavy(t *testing.T) {
	d := newDesk(t, "")
	d.drop(file{Name: "navy.yaml", Text: navy}, file{Name: "newer.yaml", Text: navy + "# newer\n"}, file{Name: "renamed.yaml", Text: strings.Replace(navy, "Pike", "Halberd", 1)})
	d.retype("include: [navy.yaml]\nships: [{design: Pike, count: 2}, {design: Pike, name: Last}]\n")
	testkit.Contains(t, d.do(edit{Op: "add", Path: keys("include"), Value: "newer.yaml"}), "include: [newer.yaml]")
	d.retype(strings.Replace(d.Text, "newer", "renamed", 1))
	if d.do(edit{Op: "set", Of: d.unit("Last"), Path: keys("design"), Value: "Halberd"}); d.Model.Total == nil {
		t.Errorf("choosing the new design for one unit left %v", d.Problems)
	}
}
