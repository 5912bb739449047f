package server

import (
	"fmt"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/designer/playing"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
)

// saveRequest brings new contents for the served file.
type saveRequest struct {
	// ID is that of the file which the text is for.
	ID   string `json:"id"`
	Text string `json:"text"`
	// Version is the one that the text replaces.
	Version string `json:"version"`
}

func (s *servedFile) save(request saveRequest) (FileState, error) {
	if err := s.write(request); err != nil {
		return FileState{}, err
	}
	return s.state()
}

// write keeps the file's encoding.
func (s *servedFile) write(request saveRequest) error {
	if _, err := s.Path(request.ID); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	old, version, err := s.contents()
	if err != nil {
		return err
	}
	if version != "" && version != request.Version {
		return errChangedOnDisk
	}
	data, err := yamlfile.EncodeLike(old, request.Text)
	if err != nil {
		return err
	}
	// A file that could not be opened again is not written.
	if len(data) > limits.FileBytes {
		return fmt.Errorf("the file would be over the limit of %d MiB", limits.FileBytes>>20)
	}
	if _, err := yamlfile.Text(s.path, data); err != nil {
		return err
	}
	s.isSavedByPage[digest(data)] = true
	return disk.Write(disk.File{Path: s.path, Data: data, Precious: true})
}

// rewriteRequest brings new contents for fleets of the served battle, once it has been played.
type rewriteRequest struct {
	ID    string              `json:"id"`
	Files []playing.Rewritten `json:"files"`
}

// rewriteFleets writes all the files or none. Each must be a fleet of the battle on disk, and be as it was read.
func (s *servedFile) rewriteFleets(request rewriteRequest) (isWritten bool, err error) {
	if _, err := s.Path(request.ID); err != nil {
		return false, err
	}
	listed := s.listedFleets()
	var files []disk.File
	for _, file := range request.Files {
		if !slices.Contains(listed, file.Name) {
			return false, fmt.Errorf("%s is not a fleet of the battle on disk; save the battle first", file.Name)
		}
		old, _, err := s.Read(file.Name)
		if err != nil {
			return false, err
		}
		if text, _ := yamlfile.Text(file.Name, old); text != file.Was {
			return false, errChangedOnDisk
		}
		data, err := yamlfile.EncodeLike(old, file.Text)
		if err != nil {
			return false, err
		}
		files = append(files, disk.File{Path: file.Name, Data: data, Precious: true})
	}
	return true, disk.Write(files...)
}

// listedFleets returns the paths of the fleets that the file on disk lists, if it is a battle.
func (s *servedFile) listedFleets() (paths []string) {
	battle, _ := battles.Reader{Files: s, Games: s.games, AnyText: true}.Read(s.path)
	if battle == nil || battle.File == nil {
		return nil
	}
	for _, member := range battle.Members {
		paths = append(paths, member.Fleet.File)
	}
	return paths
}
