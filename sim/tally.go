package sim

import (
	"slices"

	"quickdraw/rules"
)

// groups is how many fixed groups the trials fall into: trial i is in group i % groups.
// The groups are independent, and two cases share their luck within each, so the
// spread of the groups gives an interval for any difference between cases.
const groups = 64

// A histogram is how much weight each value has, from 0 up.
type histogram[W int64 | float64] []W

func (h *histogram[W]) add(value int, weight W) {
	if value >= len(*h) {
		*h = append(*h, make([]W, value+1-len(*h))...)
	}
	(*h)[value] += weight
}

// A tally counts trials in integers, so the order in which they come does not matter.
type tally struct {
	counts []histogram[int64] // by measure
	time   int                // the measure of the clock, or -1
	paired []int
	sums   [][groups]int64 // by paired measure
	group  int             // of the trials being added
}

func newTally(measures []rules.Measure, paired []int) *tally {
	t := &tally{
		counts: make([]histogram[int64], len(measures)),
		time:   slices.IndexFunc(measures, func(m rules.Measure) bool { return m.Kind == rules.Time }),
		paired: paired,
		sums:   make([][groups]int64, len(paired)),
	}
	const room = 4 // for a rate or a score
	shared := make([]int64, room*len(measures))
	for m := range t.counts {
		t.counts[m] = shared[m*room : (m+1)*room : (m+1)*room]
	}
	return t
}

// add counts trials that had one outcome and took one time.
func (t *tally) add(outcome *rules.Outcome, time int, trials int64) {
	if t.time >= 0 {
		outcome[t.time] = int32(time)
	}
	for m := range t.counts {
		t.counts[m].add(int(outcome[m]), trials)
	}
	for i, m := range t.paired {
		t.sums[i][t.group] += int64(outcome[m]) * trials
	}
}

func (t *tally) merge(other *tally) {
	for m, counts := range other.counts {
		for value, count := range slices.Backward(counts) {
			t.counts[m].add(value, count)
		}
	}
	for i := range other.sums {
		for g, sum := range &other.sums[i] {
			t.sums[i][g] += sum
		}
	}
}

// inGroup returns how many of the first n trials are in a group.
func inGroup(n int64, group int) int64 { return (n + groups - 1 - int64(group)) / groups }
