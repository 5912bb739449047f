package server

import (
	"fmt"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/yamlfile"
)

// rewrite is new contents for a fleet of the served battle.
type rewrite struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Was  string `json:"was"`
}

type rewriteRequest struct {
	ID    string    `json:"id"`
	Files []rewrite `json:"files"`
}

// rewriteFleets writes all the files or none. Each must be a fleet that the battle on disk lists, and still as it was read.
func (s *served) rewriteFleets(request rewriteRequest) (bool, error) {
	if _, err := s.Path(request.ID); err != nil {
		return false, err
	}
	battle, _ := battles.Reader{Files: s, Games: s.games, AnyText: true}.Read(s.path)
	var files []disk.File
	for _, f := range request.Files {
		if battle == nil || battle.File == nil || !slices.ContainsFunc(battle.Members, func(fleet *battles.Member) bool { return fleet.Fleet.File == f.Name }) {
			return false, fmt.Errorf("%s is not a fleet of the battle on disk; save the battle first", f.Name)
		}
		old, _, err := s.Read(f.Name)
		if err != nil {
			return false, err
		} else if text, _ := yamlfile.Text(f.Name, old); text != f.Was {
			return false, errChangedOnDisk
		}
		data, err := yamlfile.EncodeLike(old, f.Text)
		if err != nil {
			return false, err
		}
		files = append(files, disk.File{Path: f.Name, Data: data, Precious: true})
	}
	return true, disk.Write(files...)
}
