package sim

import (
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// A graph remembers what a machine's steps do. A node is a point where a trial
// makes a draw, and each outcome of the draw has an edge to the next such point.
// Edges are found by running the step, the first time that they are needed.
//
// It is only a cache: a trial that walks it uses the same words for the same draws
// as one that runs the steps. The solver spreads probability along the same edges.
type graph struct {
	machine rules.Machine
	nodes   []node
	edges   []int32 // the node that each leads to, or none
	roots   []int32 // by state, the node of its step's first draw
	budget  int     // bytes
	roller  dice.Roller
	path    []int
}

type node struct {
	odds  *dice.Odds // nil until the node is opened
	edges int32      // the index of its first
	takes int32
	place
}

// A place is how a node is reached: by a state's step, after some draws.
type place struct{ state, parent, outcome int32 }

const (
	start = 0
	none  = -1
)

// reset starts the graph of a case. A worker keeps one graph for all its cases, since
// allocating each anew would cost as much as finding it.
func (g *graph) reset(machine rules.Machine, budget int) {
	*g = graph{machine: machine, budget: budget, nodes: g.nodes[:0], edges: g.edges[:0], roots: g.roots[:0]}
	g.root(0)
}

// size returns about how many bytes the graph takes, with the machine's states and the slices' slack.
func (g *graph) size() int {
	const nodeBytes, edgeBytes = 160, 6
	return len(g.nodes)*nodeBytes + len(g.edges)*edgeBytes
}

// roomy returns the slice with room for more, doubling it if need be. Append alone grows
// a long slice by a quarter, and so would copy a graph five times over.
func roomy[T any](slice []T, more int) []T {
	if cap(slice)-len(slice) >= more {
		return slice
	}
	return slices.Grow(slice, max(len(slice), more, 64))
}

func (g *graph) add(at place, takes int) int32 {
	g.nodes = append(roomy(g.nodes, 1), node{takes: int32(takes), place: at})
	return int32(len(g.nodes) - 1)
}

func (g *graph) root(state int) int32 {
	if state == len(g.roots) {
		g.roots = append(roomy(g.roots, 1), g.add(place{state: int32(state), parent: none}, g.machine.Takes(state)))
	}
	return g.roots[state]
}

// step runs a state's step along the draws that lead to a place.
func (g *graph) step(at place) (next int, beyond *dice.Odds) {
	g.path = g.path[:0]
	for p := &at; p.parent != none; p = &g.nodes[p.parent].place {
		g.path = append(g.path, int(p.outcome))
	}
	slices.Reverse(g.path)
	g.roller.Follow(g.path)
	next = g.machine.Step(&g.roller, int(at.state))
	return next, g.roller.Beyond()
}

// open finds the odds of a node's draw, and makes room for its edges.
func (g *graph) open(n int32) {
	_, odds := g.step(g.nodes[n].place)
	g.nodes[n].odds, g.nodes[n].edges = odds, int32(len(g.edges))
	g.edges = roomy(g.edges, len(odds.Chances()))
	for range odds.Chances() {
		g.edges = append(g.edges, none)
	}
}

// edge returns where one outcome of an open node leads, finding it if need be.
func (g *graph) edge(n int32, outcome int) int32 {
	to := &g.edges[int(g.nodes[n].edges)+outcome]
	if *to == none {
		at := place{g.nodes[n].state, n, int32(outcome)}
		if next, beyond := g.step(at); beyond != nil {
			*to = g.add(at, 0)
		} else {
			*to = g.root(next)
		}
	}
	return *to
}

// outcome returns the measures of a trial that stops at a node.
func (g *graph) outcome(n int32) rules.Outcome { return g.machine.Outcome(int(g.nodes[n].state)) }
