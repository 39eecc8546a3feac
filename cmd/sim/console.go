package main

import (
	"io"
	"os"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/mattn/go-runewidth"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"quickdraw/reports"
)

// terminalWidth returns the width of a writer's window, or false if it is not a terminal.
func terminalWidth(w io.Writer) (int, bool) {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, false
	}
	width, _, _ := term.GetSize(int(file.Fd()))
	return width, true
}

func newTerminal(w io.Writer) *reports.Terminal {
	const usual, narrowest, widest = 100, 20, 140
	width, isTerminal := terminalWidth(w)
	if width == 0 {
		width, _ = strconv.Atoi(os.Getenv("COLUMNS"))
	}
	if width <= 0 {
		width = usual
	}
	colour := isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && showsColour()
	return &reports.Terminal{Out: w, Width: min(max(width, narrowest), widest), Colour: colour}
}

// showsColour is false for the old Windows console, which would print the codes.
func showsColour() bool { return runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "" }

// A progress is one bar for all of a command's scenarios, each with an equal part.
// It draws only on a terminal.
type progress struct {
	mu       sync.Mutex
	bar      *progressbar.ProgressBar // nil if there is none
	finished int
	share    float64 // of the current scenario
}

const stepsPerScenario = 1000

func newProgress(w io.Writer, scenarios int, quiet bool) *progress {
	if _, isTerminal := terminalWidth(w); quiet || !isTerminal {
		return &progress{}
	}
	// One step more than the work, so that the bar never finishes and prints by itself.
	return &progress{bar: progressbar.NewOptions(scenarios*stepsPerScenario+1,
		progressbar.OptionSetWriter(w), progressbar.OptionFullWidth(), progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true))}
}

// begin starts a scenario, and returns the function that its plan reports to.
func (p *progress) begin(name string) func(share float64) {
	if p.bar == nil {
		return nil
	}
	p.share = 0
	p.bar.Describe(runewidth.Truncate(reports.Printable(name), 24, "…"))
	return func(share float64) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.share = min(p.share+share, 1) // a study's effort is only an estimate
		_ = p.bar.Set(int((float64(p.finished) + p.share) * stepsPerScenario))
	}
}

// end finishes a scenario, and clears the bar's line for other text.
func (p *progress) end() {
	if p.finished++; p.bar != nil {
		_ = p.bar.Clear()
	}
}
