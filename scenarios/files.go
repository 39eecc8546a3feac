package scenarios

import (
	"embed"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quickdraw/rules/typed"
)

// A File is the text of a scenario.
type File struct {
	Name    string // its base name, without the extension
	Path    string // as messages give it; for a bundled scenario, its name
	Bundled bool
	Data    []byte
}

// Text returns the file decoded: as UTF-16 if it has that mark, and otherwise as UTF-8.
func (f File) Text() string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), f.Data) // what is invalid is replaced
	return strings.ToValidUTF8(string(text), "\uFFFD")
}

//go:embed *.yaml
var bundle embed.FS

var extensions = []string{".yaml", ".yml", ".json"}

// Bundled returns the scenarios that come with the program, in order of name.
func Bundled() []File {
	entries, _ := bundle.ReadDir(".") // embedded files cannot fail to read
	files := make([]File, len(entries))
	for i, entry := range entries {
		name := baseName(entry.Name())
		files[i] = File{Name: name, Path: name, Bundled: true}
		files[i].Data, _ = bundle.ReadFile(entry.Name())
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return files
}

// FindBundled returns the bundled scenario with a name.
func FindBundled(name string) (File, error) {
	var names []string
	for _, file := range Bundled() {
		if typed.Same(file.Name, name) {
			return file, nil
		}
		names = append(names, file.Name)
	}
	return File{}, typed.Unknown("scenario", name, names)
}

// Open returns the scenarios that an argument names: a file, with or without its
// extension, the files in a folder, or else a bundled scenario. So a copy that
// sim init made comes before its original. Its error is a [Faults].
func Open(argument string) ([]File, error) {
	var faults Faults
	paths := pathsOf(argument)
	if paths == nil {
		file, err := FindBundled(argument)
		if err != nil {
			faults.add(Position{File: argument}, "%s", whyMissing(argument))
			return nil, faults
		}
		return []File{file}, nil
	}
	files := make([]File, len(paths))
	for i, path := range paths {
		data, err := readLimited(path)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			faults.add(Position{File: path}, "cannot read it: %v", failure.Err)
		}
		files[i] = File{Name: baseName(path), Path: path, Data: data}
	}
	return files, faults.err()
}

func pathsOf(argument string) []string {
	for _, extension := range append([]string{""}, extensions...) {
		if info, err := os.Stat(argument + extension); err == nil && !info.IsDir() {
			return []string{argument + extension}
		}
	}
	return scenariosIn(argument)
}

// scenariosIn leaves out hidden files, editors' lock files and results.
func scenariosIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // what is not a folder has none
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) && strings.IndexAny(name, ".~") != 0 && name != "results.json" {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

func whyMissing(argument string) string {
	if info, err := os.Stat(argument); err == nil && info.IsDir() {
		return "this folder has no readable .yaml, .yml or .json file; name one that does"
	}
	known := scenariosIn(filepath.Dir(argument))
	for _, file := range Bundled() {
		known = append(known, file.Name)
	}
	return "no such file or folder, and " + typed.Unknown("scenario", argument, known).Error()
}

// readLimited reads just enough to tell that a file is too long.
func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, MaxBytes+1))
}

// baseName is never empty or all dots, since it names the folder of the results.
func baseName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if strings.Trim(name, ". ") == "" {
		return "scenario"
	}
	return name
}
