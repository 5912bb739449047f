package fleets

import (
	"slices"
	"strconv"

	"fleetsheet/internal/spec"
)

// KeyLabel names a key of a design, or a track that has the same key, as the designer's forms do.
func (g *GameFormat) KeyLabel(key string) string {
	for _, field := range g.DesignKeys {
		if field.Key == key {
			return field.Title()
		}
	}
	return spec.Capital(key)
}

// TrackLabel names a key of damage as the forms do. The track of a part has the part's own name. The design may be nil.
func (g *GameFormat) TrackLabel(design *Design, key string) string {
	if design == nil {
		return g.KeyLabel(key)
	}
	for listKey, tracks := range g.WeaponTracks {
		index := slices.Index(tracks, key)
		if index < 0 {
			continue
		}
		if list := design.Values.Get(listKey); index < len(list.All()) && list.Field.IsCatalogue {
			part := list.Items[index]
			return "Part " + strconv.Itoa(index+1) + ": " + part.Str(part.Field.Fields[0].Key)
		}
	}
	return g.KeyLabel(key)
}
