package editing

import (
	"encoding/json"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// SetAll gives values to several designs and units as one step. It is the edit of every remedy.
type SetAll struct {
	Settings []Setting `json:"settings"`
}

// Setting is a value for one key of a design or a unit. An empty one clears the key.
type Setting struct {
	Of    int    `json:"of"`
	Key   string `json:"key"`
	Value string `json:"value"`
}

func (s SetAll) apply(t task) (Outcome, error) { return t.rewrite(s.setEach) }

// setEach passes over whatever has gone since the remedy was offered.
func (s SetAll) setEach(c *change) {
	ofUnits := map[int]spec.Pairs{}
	for _, setting := range s.Settings {
		element := c.from.Element(setting.Of)
		if element.IsUnit() {
			ofUnits[element.Index] = append(ofUnits[element.Index], spec.Pair{Key: setting.Key, Value: setting.Value})
		} else if element.Design != nil && element.Design.Origin == fleets.Own {
			c.Set(append(element.Value.Place().Path, setting.Key), setting.Value)
		}
	}
	c.ChangeUnits(ofUnits)
}

// remedyFor returns a remedy that makes some settings in a version. It tries them first, and returns nil if they would
// change nothing or bring an error.
func (t task) remedyFor(version numbering.Version, label string, settings []Setting) *Remedy {
	action := SetAll{Settings: settings}
	tried, err := action.apply(t.then(version))
	if err != nil || tried.Version.Text == version.Text || newError(version, tried.Version) != nil {
		return nil
	}
	sent := struct {
		Heading
		SetAll
	}{Heading{Op: "setAll"}, action}
	// Numbers and strings can always be written as JSON.
	edit, _ := json.Marshal(sent)
	return &Remedy{Label: label, Edit: edit}
}
