package draw

// Stock keeps drawings that recur, so that each is made once, held once in memory, and stored once in a file.
// A key must hold everything that its drawing depends on. The zero value is ready to use.
type Stock[Key comparable] struct{ groups map[Key]*Group }

// Place uses a key's drawing at a point. It calls drawing only the first time that it sees the key.
func (s *Stock[Key]) Place(key Key, at Point, drawing func() []Shape) Use {
	group := s.groups[key]
	if group == nil {
		group = &Group{Shapes: drawing()}
		if s.groups == nil {
			s.groups = map[Key]*Group{}
		}
		s.groups[key] = group
	}
	return Use{Group: group, At: at}
}
