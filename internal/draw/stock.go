package draw

// Stock keeps drawings that recur, so that each is made, held and stored in a file once. The zero value is ready.
type Stock[Key comparable] struct{ groups map[Key]*Group }

// Place uses a key's drawing, which is made the first time.
func (s *Stock[Key]) Place(key Key, at Point, drawing func() []Shape) Use {
	group := s.groups[key]
	if group == nil {
		if group = (&Group{drawing()}); s.groups == nil {
			s.groups = map[Key]*Group{}
		}
		s.groups[key] = group
	}
	return Use{Group: group, At: at}
}
