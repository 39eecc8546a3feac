package reports

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
)

// ledgerName is the file that lists what Quickdraw wrote in a folder. Nothing that is
// not listed there is ever replaced or removed.
const ledgerName = ".quickdraw.json"

// A ledger is the SHA-256 of each file written, by name.
type ledger map[string]string

// A folder is where one run's files go. They are written aside and then moved into
// place together, so that earlier files stay whole until the new ones are.
type folder struct {
	path  string
	owned ledger
	made  bool // by openFolder

	mu      sync.Mutex
	staging string
	staged  ledger
	order   []string
}

// openFolder makes sure that files of the given names can be written in a folder.
func openFolder(path string, names ...string) (*folder, error) {
	f := &folder{path: path, owned: ledger{}, staged: ledger{}}
	if data, err := os.ReadFile(filepath.Join(path, ledgerName)); err == nil {
		_ = json.Unmarshal(data, &f.owned) // a damaged ledger owns nothing, which is the safe reading
	}
	for _, name := range names {
		if f.foreign(name) {
			return nil, fmt.Errorf("%s is in the way, and Quickdraw did not write it; move it, or choose another folder with --out", filepath.Join(path, name))
		}
	}
	_, err := os.Lstat(path)
	f.made = errors.Is(err, fs.ErrNotExist)
	err = os.MkdirAll(path, 0o777)
	if err == nil {
		f.staging, err = os.MkdirTemp(path, ".writing-")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write in %s; choose another folder with --out: %w", path, err)
	}
	return f, nil
}

func (f *folder) foreign(name string) bool {
	info, err := os.Lstat(filepath.Join(f.path, name))
	_, owned := f.owned[name]
	return err == nil && (!owned || !info.Mode().IsRegular())
}

// close removes what was not moved into place, and a new folder if that leaves it empty.
func (f *folder) close() {
	_ = os.RemoveAll(f.staging)
	if f.made {
		_ = os.Remove(f.path)
	}
}

// stage writes a file aside. It may be called concurrently.
func (f *folder) stage(ctx context.Context, name string, write func(io.Writer) error) error {
	file, err := os.Create(filepath.Join(f.staging, name))
	if err != nil {
		return err
	}
	digest := sha256.New()
	buffer := bufio.NewWriterSize(interruptible{ctx.Err, io.MultiWriter(file, digest)}, 1<<16)
	if err := errors.Join(write(buffer), buffer.Flush(), file.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", filepath.Join(f.path, name), err)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.staged[name], f.order = hex.EncodeToString(digest.Sum(nil)), append(f.order, name)
	return nil
}

// interruptible fails a long write soon after a run is interrupted.
type interruptible struct {
	stopped func() error
	io.Writer
}

func (w interruptible) Write(bytes []byte) (int, error) {
	if err := w.stopped(); err != nil {
		return 0, err
	}
	return w.Writer.Write(bytes)
}

// commit moves the staged files into place in the order written, and drops the earlier
// run's other files, unless someone has changed them since.
func (f *folder) commit() error {
	both := maps.Clone(f.owned)
	maps.Copy(both, f.staged)
	if err := f.record(both); err != nil { // first, so that a crash leaves no file unowned
		return err
	}
	for _, name := range f.order {
		if err := os.Rename(filepath.Join(f.staging, name), filepath.Join(f.path, name)); err != nil {
			return err
		}
	}
	for name, written := range f.owned {
		if _, replaced := f.staged[name]; replaced || name != filepath.Base(name) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(f.path, name))
		if digest := sha256.Sum256(data); err == nil && hex.EncodeToString(digest[:]) == written {
			if err := os.Remove(filepath.Join(f.path, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return f.record(f.staged)
}

func (f *folder) record(files ledger) error {
	data, err := json.Marshal(files)
	if err != nil {
		return err
	}
	aside := filepath.Join(f.staging, ledgerName)
	if err := os.WriteFile(aside, data, 0o666); err != nil {
		return err
	}
	return os.Rename(aside, filepath.Join(f.path, ledgerName))
}
