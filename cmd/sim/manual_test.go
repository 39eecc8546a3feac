package main

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"quickdraw/internal/trying"
	"quickdraw/reports"
	"quickdraw/rules/all"
)

var update = flag.Bool("update", false, "rewrite the generated references in docs")

const referenceMark = "<!-- The rest is generated: go test ./cmd/sim -run Reference -update -->\n"

func TestReferencesAreCurrent(t *testing.T) {
	for _, set := range all.Sets {
		path := "../../docs/" + set.Name + ".md"
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		prose, _, _ := strings.Cut(string(page), referenceMark)
		current := bytes.NewBufferString(prose + referenceMark)
		if err := reports.WriteReference(current, set); err != nil {
			t.Fatal(err)
		}
		if *update {
			if err := os.WriteFile(path, current.Bytes(), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if current.String() != string(page) {
			t.Errorf("%s is stale; run go test ./cmd/sim -run Reference -update", path)
		}
	}
}

var (
	block    = regexp.MustCompile("(?ms)^```(yaml|console)\n(.*?)^```$")
	fileName = regexp.MustCompile(`\A# (\S+\.yaml)\n`)
	link     = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
)

// Every yaml block of the manual must load, and is saved if its first line names a file.
// Every command of a console block is run, and must print the lines shown, in order.
func TestManual(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, path := range append(pages, "../../README.md") {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllStringSubmatch(string(page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
				t.Errorf("%s links to nothing: %v", path, err)
			}
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("COLUMNS", "100")
			for _, match := range block.FindAllStringSubmatch(string(page), -1) {
				if match[1] == "console" {
					runTranscript(t, match[2])
				} else if name := fileName.FindStringSubmatch(match[2]); name == nil {
					trying.Load(t, match[2])
				} else if err := os.WriteFile(name[1], []byte(match[2]), 0o666); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func runTranscript(t *testing.T, transcript string) {
	t.Helper()
	for _, exchange := range strings.Split("\n"+transcript, "\n$ sim ")[1:] {
		line, shown, _ := strings.Cut(exchange, "\n")
		command, comment, _ := strings.Cut(line, "#")
		wantCode, _ := strconv.Atoi(strings.TrimPrefix(comment, " exit "))
		var output strings.Builder
		if code := execute(t.Context(), &output, &output, strings.Fields(command)); code != wantCode {
			t.Errorf("sim %s: exit %d:\n%s", command, code, &output)
		}
		rest := output.String()
		for want := range strings.Lines(shown) {
			if want = strings.TrimSpace(want); want == "" || want == "..." {
				continue
			}
			var found bool
			if _, rest, found = strings.Cut(rest, want+"\n"); !found {
				t.Errorf("sim %s does not print %q:\n%s", command, want, &output)
				break
			}
		}
	}
}
