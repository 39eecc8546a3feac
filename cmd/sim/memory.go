package main

import (
	"runtime/debug"

	"quickdraw/sim"
)

// ballast is never touched, so it takes no memory itself.
var ballast []byte

// tuneCollector suits Go's garbage collector to the work. Simulating one case allocates
// only at its start, so collecting early costs nothing and keeps it small. Anything else
// keeps little and discards much, and would be collected hundreds of times a second.
func tuneCollector(jobs []job) {
	if len(jobs) == 1 && len(jobs[0].study.Cases) == 1 && jobs[0].study.Questions == nil && jobs[0].study.Plan.Method == sim.Simulate {
		debug.SetGCPercent(30)
		return
	}
	if debug.SetGCPercent(100); ballast == nil {
		ballast = make([]byte, 32<<20)
	}
}
