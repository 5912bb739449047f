package yamlfile

import (
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// reportUnknown names the likeliest cause of a key that the format lacks.
func (r *reader) reportUnknown(owner *spec.Value, e entry) {
	key := e.key
	at := diag.Place{Pos: r.pos(key), Path: owner.Place().Path}
	name, _, glued := strings.Cut(key.Value, ":")
	meant := owner.Field.Find(name)
	switch {
	case glued && meant != nil:
		r.problems.Errorf(at, "a colon needs a space after it; write %s", strings.Replace(key.Value, ":", ": ", 1))
	case r.foreign != nil && r.foreign(at.Path, key.Value) != "":
		r.problems.Errorf(at, "%s", r.foreign(at.Path, key.Value))
	default:
		keys := owner.Field.Keys()
		r.problems.Errorf(at, "unknown key %s; %s", diag.Quote(key.Value), diag.Suggest(key.Value, keys))
		meant = owner.Field.Find(diag.Nearest(key.Value, keys))
	}
	// One slip is one error: the key that was meant is not also reported as missing.
	if meant != nil && owner.Get(meant.Key) == nil {
		owner.Add(&spec.Value{Field: meant, Key: meant.Key, Pos: at.Pos, Bad: true})
	}
}
