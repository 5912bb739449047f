package disk

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// File is a file to write.
type File struct {
	Path string
	Data []byte

	// Precious marks the player's own work, which must outlast a power cut. Other output can be made again.
	Precious bool
}

// ErrInterrupted reports that Ctrl-C stopped a write.
var ErrInterrupted = errors.New("interrupted; nothing was written")

// Write writes all the files or none. Each is staged beside its place and renamed once all are whole,
// so a full disk or Ctrl-C leaves earlier files as they were and nothing stray.
func Write(files ...File) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return write(ctx, files, os.Rename)
}

// renameFunc is os.Rename, or in a test one that fails.
type renameFunc func(from, to string) error

func write(ctx context.Context, files []File, rename renameFunc) error {
	var pending []staged
	defer func() {
		for _, s := range pending {
			_ = os.Remove(s.temporary) // One that was renamed is gone already.
		}
	}()
	swept := map[string]bool{}
	for _, file := range files {
		s, err := stage(file)
		if s.temporary != "" {
			pending = append(pending, s)
			if folder := filepath.Dir(s.temporary); !swept[folder] {
				swept[folder] = true
				sweep(folder)
			}
		}
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return ErrInterrupted
		}
	}
	if err := putInPlace(pending, rename); err != nil {
		return err
	}
	pending = nil
	return nil
}
