package battles

import (
	"bytes"
	"fmt"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Sources holds new contents for some fleets' files, by their paths.
type Sources = map[string][]byte

// origin is the file that was read to get a member, which is its own or its battle's. It is kept so that an edit can be
// tried before it is written.
type origin struct {
	reader   Reader
	path     string
	data     []byte
	wasSound bool
}

// errorsWith reads everything again as if some files had other contents.
func (o *origin) errorsWith(sources Sources) diag.List {
	reader := o.reader
	// A battle's losses must be written even if they leave a squadron too small.
	reader.AllowsBreaches = true
	reader.Fonts.Turns.Lock()
	defer reader.Fonts.Turns.Unlock()
	if reader.Files != nil {
		reader.Files = fleets.Replaced(reader.Files, sources)
	}
	data, isChanged := sources[o.path]
	if !isChanged {
		data = o.data
	}
	_, problems := reader.ReadText(o.path, data)
	return problems.Errors()
}

// checkEdit refuses new contents for the fleet's file, or for others of its battle, that would give it an error.
// A fleet that has errors already may be edited freely.
func (m *Member) checkEdit(sources Sources) error {
	if !m.origin.wasSound {
		return nil
	}
	if found := m.origin.errorsWith(sources); len(found) > 0 {
		return fmt.Errorf("nothing was changed, because the fleet would then have an error: %s", found[0].Message)
	}
	return nil
}

// rewrite returns the fleet's file with some changes, and all else as it was typed.
func (m *Member) rewrite(change func(*fleets.Editor)) ([]byte, error) {
	editor, err := fleets.Edit(m.Fleet.File, m.source, m.Fleet.Values.Field, m.Fleet)
	if err != nil {
		return nil, err
	}
	change(editor)
	return editor.Bytes()
}

// edit is rewrite followed by checkEdit, for a change to one file.
func (m *Member) edit(change func(*fleets.Editor)) ([]byte, error) {
	data, err := m.rewrite(change)
	if err != nil || bytes.Equal(data, m.source) {
		return data, err
	}
	if err := m.checkEdit(Sources{m.Fleet.File: data}); err != nil {
		return nil, err
	}
	return data, nil
}
