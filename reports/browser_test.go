package reports_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// probe loads the report in a frame as wide as a phone, and writes down what the browser made of it.
const probe = `<iframe src="report.html" style="width: 375px" onload="
  const page = this.contentDocument, root = page.documentElement;
  document.body.textContent = 'PROBE ' + [
    page.querySelector('#findings li').innerText,
    'images ' + [...page.images].filter(image => image.complete && image.naturalWidth > 0).length + ' of ' + page.images.length,
    root.scrollWidth > root.clientWidth ? 'too wide' : 'fits',
  ].join(' | ') + ' END'"></iframe>`

func TestAReportOpensInABrowser(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("there is no chromium on the PATH")
	}
	// Alone in a folder, so that it is shown to need no other file.
	folder := t.TempDir()
	page := read(t, save(t, "{rules: timelords, a: {ready: true}, vary: {a.weapon_skill: 10..14, b.holster: [flap, split]}}"), "report.html")
	for name, text := range map[string]string{"report.html": page, "probe.html": probe} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	profile, err := os.MkdirTemp("", "chromium-") //nolint:usetesting // its helpers may still be writing there when the test ends
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(profile) }()

	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom")
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	dom, err := exec.CommandContext(ctx, browser, append(args, "--user-data-dir="+profile, filepath.Join(folder, "probe.html"))...).Output()
	if err != nil || !regexp.MustCompile(`PROBE The score runs from [^|]+ \| images 2 of 2 \| fits END`).Match(dom) {
		t.Errorf("the browser shows %s, %v", dom, err)
	}
}
