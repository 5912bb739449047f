package web

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

func TestEveryScriptIsEmbeddedButTheTests(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".js") {
			return err
		}
		isForTests := strings.HasSuffix(name, ".test.js") || strings.HasPrefix(name, "_testing/")
		_, notEmbedded := fs.Stat(Files, name)
		if isForTests && notEmbedded == nil {
			t.Errorf("%s is embedded; start its name with an underscore", name)
		}
		if !isForTests && notEmbedded != nil {
			t.Errorf("%s is not embedded", name)
		}
		return nil
	})
	testkit.Must(t, err)
}
