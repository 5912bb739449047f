package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// reportUnknown names the likeliest cause of a key that the format lacks.
func (r *reader) reportUnknown(owner *spec.Value, key *yaml.Node) {
	at := r.placeIn(owner, key)
	message, meant := r.explainUnknown(owner.Field, at.Path, key.Value)
	r.problems.Typof(at, "%s", message)
	// One slip is one error, so the key that was meant is not also reported as missing.
	if meant != nil && owner.Get(meant.Key) == nil {
		owner.Add(&spec.Value{Field: meant, Key: meant.Key, Pos: at.Pos, Bad: true})
	}
}

// explainUnknown returns the message for an unknown key, and the field that was probably meant, if there is one.
func (r *reader) explainUnknown(format *spec.Field, path []string, key string) (message string, meant *spec.Field) {
	beforeColon, _, hasColon := strings.Cut(key, ":")
	meant = format.Find(beforeColon)
	if hasColon && meant != nil {
		return "a colon needs a space after it; write " + strings.Replace(key, ":", ": ", 1), meant
	}
	if r.foreign != nil {
		if why := r.foreign(path, key); why != "" {
			return why, meant
		}
	}
	keys := format.Keys()
	return "unknown key " + diag.Quote(key) + "; " + diag.Suggest(key, keys), format.Find(diag.Nearest(key, keys))
}
