// Archives builds sim for Linux, macOS and Windows, on amd64 and arm64, and packs each
// with the manual in dist/. Run it from the root of the repository.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			if err := pack(system, processor); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func pack(system, processor string) error {
	staging, err := os.MkdirTemp("", "quickdraw-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(staging) }()
	folder := filepath.Join(staging, "quickdraw")

	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", folder+string(filepath.Separator), "./cmd/sim")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("building for %s/%s: %w", system, processor, err)
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	err = errors.Join(os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666), os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")), os.MkdirAll("dist", 0o777))
	if err != nil {
		return err
	}

	extension, write := ".tar.gz", writeTar
	if system == "windows" {
		extension, write = ".zip", writeZip
	}
	archive, err := os.Create(filepath.Join("dist", "quickdraw-"+system+"-"+processor+extension))
	if err != nil {
		return err
	}
	fmt.Println(archive.Name())
	return errors.Join(write(archive, os.DirFS(staging)), archive.Close())
}

func writeTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
