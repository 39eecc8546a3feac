package main

import (
	"errors"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sim": main}) }

// The scripts in testdata run the command as a user does.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits}})
}

// exits CODE PROGRAM ARGUMENTS... runs a program that must end with the code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	failure, failed := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
	if !failed || strconv.Itoa(failure.ExitCode()) != args[0] {
		ts.Fatalf("want exit %s, got %v", args[0], failure)
	}
}
