// Sim is Quickdraw's command: it simulates tabletop gunfights and says what is balanced.
// Run "sim help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"quickdraw/reports"
	"quickdraw/scenarios"
	"quickdraw/sim/balance"
)

const version = "0.1.0"

// The exit codes.
const (
	exitFailedCheck = 1
	exitBadInput    = 2
	exitFailure     = 3
	exitInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second Ctrl-C kills at once
		// Not every loop over a million cases watches for it. No file is moved into place after it.
		time.Sleep(800 * time.Millisecond)
		os.Exit(exitInterrupted)
	})
	os.Exit(execute(ctx, os.Stdout, os.Stderr, os.Args[1:]))
}

// A failedCheck is an expectation or a verification that did not hold.
type failedCheck struct{ error }

// A badInput is a fault in a flag or an argument.
type badInput struct{ error }

func badInputf(format string, args ...any) error { return badInput{fmt.Errorf(format, args...)} }

// execute runs a command line and returns its exit code.
func execute(ctx context.Context, stdout, stderr io.Writer, args []string) int {
	root := newRoot()
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetArgs(args)
	parsed := false
	root.PersistentPreRun = func(*cobra.Command, []string) { parsed = true }

	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		_, _ = fmt.Fprintln(stderr, "sim: interrupted; finished scenarios and earlier reports are kept")
		return exitInterrupted
	case !parsed:
		err = badInputf("%w\nRun '%s --help' for usage.", err, command.CommandPath())
	}
	for line := range strings.Lines(err.Error()) {
		_, _ = fmt.Fprintln(stderr, strings.TrimRight(reports.Printable(line), " "))
	}
	switch {
	case is[badInput](err) || is[scenarios.Faults](err) || is[*balance.TooLargeError](err):
		return exitBadInput
	case is[failedCheck](err):
		return exitFailedCheck
	}
	return exitFailure
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "sim",
		Short: "Quickdraw simulates tabletop gunfights and says what is balanced",
		Long: `Quickdraw simulates tabletop gunfights and says what is balanced.

A scenario is a short YAML file: the rules, the fighters, what to vary and what to ask.`,
		Example: `  sim run                       compare every TimeLords holster rig
  sim list                      see the bundled scenarios
  sim init holsters             copy one to edit
  sim run holsters.yaml         run your copy`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("Quickdraw {{.Version}}\n")
	root.AddCommand(runCommand(), listCommand(), initCommand(), checkCommand(), rulesCommand(), replayCommand(), verifyCommand(), diffCommand())
	return root
}
