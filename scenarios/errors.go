package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Position is where something was written. A flag has no line.
type Position struct {
	File         string
	Line, Column int
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Fault is one thing wrong with a scenario.
type Fault struct {
	Position
	Message string
}

// Faults are all that is wrong with a scenario, in the order of its lines.
type Faults []Fault

const mostFaults = 100

// enough reports whether there are more faults than are shown. Finding the nearest
// match for each of a further hundred thousand would take a minute.
func (f Faults) enough() bool { return len(f) > mostFaults }

func (f Faults) Error() string {
	var lines []string
	for _, fault := range f[:min(len(f), mostFaults)] {
		lines = append(lines, fmt.Sprintf("%s: %s", fault.Position, fault.Message))
	}
	if f.enough() {
		lines = append(lines, f[mostFaults].File+": and more; mend these first")
	}
	return strings.Join(lines, "\n")
}

func (f *Faults) add(at Position, format string, args ...any) {
	*f = append(*f, Fault{at, fmt.Sprintf(format, args...)})
}

// ok notes the error, if there is one, and reports whether there was none.
func (f *Faults) ok(at Position, err error) bool {
	if err != nil {
		f.add(at, "%v", err)
	}
	return err == nil
}

// err returns the faults, or nil. An anchor that is used twice has its faults only once.
func (f Faults) err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b Fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return slices.Compact(f)
}
