package yamlfile_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
)

func randomFile(t *rapid.T) *typist {
	values := spec.Pairs{{Key: "name", Value: "Fleet"}}
	for _, key := range []string{"designs", "ships"} {
		values = append(values, spec.Pair{Key: key, Value: randomValue(t, fleetFormat.Find(key))})
	}
	return typeOut(t, values, rapid.Bool().Draw(t, "anchors"))
}

func TestRandomEditsOfFilesInRandomStyles(t *testing.T) {
	testkit.Seed(t, "1500")
	rapid.Check(t, func(t *rapid.T) {
		file := randomFile(t)
		t.Logf("before:\n%s", file.text)
		want := readByLibrary(t, file.text)
		editCount := pick(t, 1, 1, 2, 5)
		random := randomEditor{t: t}
		after := edited(t, file.text, func(editor *yamlfile.Editor) error {
			random.editor = editor
			for range editCount {
				want = random.editInside(want, fleetFormat, nil)
				t.Log(random.lastPath)
			}
			return nil
		})
		t.Logf("after:\n%s", after)

		if got := readByLibrary(t, after); !reflect.DeepEqual(got, want) {
			t.Fatalf("the file means\n%v, want\n%v", got, want)
		}
		checkComments(t, file, after, random.removedItem)
		if editCount == 1 && !file.usesAnchors {
			checkOtherBytes(t, file, random.lastPath, after)
		}
	})
}

// checkComments wants each comment to be there once. Only one at the end of a line may go, with a removed item.
func checkComments(t *rapid.T, file *typist, after string, removedItem bool) {
	for _, comment := range file.comments {
		before, _, _ := strings.Cut(file.text, comment)
		hasOwnLine := strings.HasSuffix(strings.TrimRight(before, " "), "\n")
		mayGo := removedItem && !hasOwnLine
		if count := strings.Count(after, comment); count > 1 || count == 0 && !mayGo {
			t.Fatalf("%s is there %d times", comment, count)
		}
	}
}

// checkOtherBytes allows a change only on the lines of the edited entry, and the commas and spaces beside it.
func checkOtherBytes(t *rapid.T, file *typist, path []string, after string) {
	extentOf := func(path []string) (extent, bool) {
		found, wasTyped := file.extents["/"+strings.Join(path, "/")]
		return found, wasTyped
	}
	emptiedItsOwner := strings.Contains(after, "[]") || strings.Contains(after, "{}")
	if emptiedItsOwner {
		path = path[:len(path)-1]
	}
	changed, wasTyped := extentOf(path)
	if !wasTyped {
		// A new entry takes nothing away, and may change only its owner.
		checkNothingRemoved(t, file.text, after)
		changed, wasTyped = extentOf(path[:len(path)-1])
	}
	if !wasTyped {
		return
	}
	linesAbove := file.text[:strings.LastIndex(file.text[:changed.start], "\n")+1]
	linesBelow := afterLine(file.text[changed.end:])
	for linesBelow != "" && startsWithIdleLine(linesBelow) {
		linesBelow = afterLine(linesBelow)
	}
	linesBelow = afterLine(linesBelow) // The next entry may gain or lose a dash or a comma.
	if !strings.HasPrefix(after, linesAbove) || !strings.HasSuffix(after, linesBelow) {
		t.Fatalf("bytes outside %q changed", file.text[changed.start:changed.end])
	}
}

// checkNothingRemoved wants every character but white space to be there still, and in the same order.
func checkNothingRemoved(t *rapid.T, before, after string) {
	withoutSpace := strings.NewReplacer(" ", "", "\r", "", "\n", "")
	rest := withoutSpace.Replace(after)
	for _, r := range withoutSpace.Replace(before) {
		var found bool
		_, rest, found = strings.Cut(rest, string(r))
		if !found {
			t.Fatalf("something was removed")
		}
	}
}

func afterLine(text string) string {
	_, rest, _ := strings.Cut(text, "\n")
	return rest
}

// startsWithIdleLine reports whether the first line of a text is empty or only a comment.
func startsWithIdleLine(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	line = strings.TrimSpace(line)
	return line == "" || strings.HasPrefix(line, "#")
}
