package sim

import (
	"math"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// A track is a graph packed for the simulator's inner loop, where a draw is two lookups:
// the top bits of the word give a slot, and the slot gives the next position.
//
// Each node has a block of cells: its number, the escape, and a slot for each outcome.
// A draw escapes to the slow path if the top bits do not settle it, or its slot is not
// yet filled. So the track never changes what a trial does.
type track struct {
	graph
	cells   []position
	guides  []uint16           // guideSize for each of the odds met; slot 0, and all of the first guide, is the escape
	guideOf map[*dice.Odds]int // where each one's begin
	entries []position         // by node; 0 until it has a block
}

// A position is where a trial stands. From the top it holds the time, the index of its
// node's escape cell, and the index of its guide. A cell holds the position that it leads
// to, with the time that this takes, so that adding the trial's time makes the move.
type position uint64

const (
	guideBits = 10
	guideSize = 1 << guideBits
	cellShift = 24
	timeShift = 47

	guideMask position = 1<<cellShift - guideSize
	cellMask  position = 1<<(timeShift-cellShift) - 1
	timeMask  position = 1<<64 - 1<<timeShift
	escaped   position = 1 << 62 // a time past every limit

	// longestClock leaves the sum of two times under the escape's.
	longestClock = 1<<14 - 2
)

func (p position) cell() int { return int(p >> cellShift & cellMask) }
func (p position) time() int { return int(p &^ escaped >> timeShift) }

func (t *track) reset(machine rules.Machine, budget int) {
	t.graph.reset(machine, budget)
	t.cells, t.entries, t.guideOf = t.cells[:0], t.entries[:0], map[*dice.Odds]int{}
	t.guides = append(t.guides[:0], make([]uint16, guideSize)...)
}

func (t *track) full() bool {
	const cellBytes, guideBytes = 12, 3 // with their slices' slack
	return t.size()+len(t.cells)*cellBytes+len(t.guides)*guideBytes > t.budget
}

// node returns the node at a position.
func (t *track) node(p position) int32 { return int32(t.cells[p.cell()-1]) }

// entry returns the position of a node with the time that it takes, opening it if need be.
func (t *track) entry(n int32) position {
	if t.nodes[n].odds == nil {
		t.open(n)
		odds := t.nodes[n].odds
		t.place(n, 1+len(odds.Chances()), position(t.guide(odds)))
	}
	return t.entries[n]
}

// fill makes a slot lead to a node, for a trial at some time. If the trial stops there,
// as most will, the node is not worth its slots and gets a block that only escapes.
func (t *track) fill(slot int, n int32, time int) {
	if time+int(t.nodes[n].takes) <= t.machine.Limit() {
		t.entry(n)
	} else if int(n) >= len(t.entries) || t.entries[n] == 0 {
		t.place(n, 1, 0)
	}
	t.cells[slot] = t.entries[n]
}

// place gives a node a new block, with all its cells escaping.
func (t *track) place(n int32, cells int, guide position) {
	t.cells = append(roomy(t.cells, 1+cells), position(n))
	at := position(len(t.cells))<<cellShift | guide
	for range cells {
		t.cells = append(t.cells, at|escaped)
	}
	missing := len(t.nodes) - len(t.entries)
	t.entries = append(roomy(t.entries, missing), make([]position, missing)...)
	t.entries[n] = at | position(t.nodes[n].takes)<<timeShift
}

func (t *track) guide(odds *dice.Odds) int {
	first, known := t.guideOf[odds]
	if known {
		return first
	}
	first = len(t.guides)
	t.guideOf[odds], t.guides = first, append(t.guides, make([]uint16, guideSize)...)
	const rest = 1<<(64-guideBits) - 1
	guide := t.guides[first:]
	for top := 0; top < guideSize; {
		// The tops from here on whose every word picks the same outcome.
		outcome := odds.Pick(uint64(top) << (64 - guideBits))
		last := odds.LastWord(outcome)
		end := int(last>>(64-guideBits)) + int(rules.Count(last&rest == rest))
		for i := top; i < end && outcome < math.MaxUint16; i++ {
			guide[i] = uint16(1 + outcome)
		}
		top = max(end, top+1)
	}
	return first
}

// A lane is a trial under way.
type lane struct {
	stream dice.Stream
	at     position
}

// advance makes one draw for up to 64 lanes. It returns a bit for each, the last lane's
// lowest, that is set if its position is now past the limit: it has stopped or escaped.
// This is the inner loop, so it never branches on a die. Inlined, it runs short of registers.
//
//go:noinline
func (t *track) advance(block []lane, draw dice.Index, limit position) (halted uint64) {
	cells, guides := t.cells, t.guides
	for i := range block {
		l := &block[i]
		slot := guides[l.stream.Word(draw)>>(64-guideBits)|uint64(l.at&guideMask)]
		l.at = cells[l.at.cell()+int(slot)] + l.at&timeMask
		halted = halted<<1 | uint64(limit-l.at)>>63
	}
	return halted
}
