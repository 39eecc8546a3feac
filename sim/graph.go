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
	places  []place // by node
	edges   []edge
	roots   []int32 // by state, the node of its step's first draw
	budget  int     // bytes
	roller  dice.Roller
	path    []int
}

type node struct {
	odds  *dice.Odds
	edges int32 // index of the first; 0 until the node is opened
	takes int32
}

// A place is how a node is reached: by a state's step, after some draws.
type place struct{ state, parent, outcome int32 }

// An edge leads to a node, and repeats the time that it takes to save a lookup.
type edge struct{ node, takes int32 }

const (
	nowhere = 0 // the node of an edge not yet followed
	start   = 1

	// What a node costs with its state, its map entry and their slices' slack.
	nodeBytes = 200
	edgeBytes = 12
)

func newGraph(machine rules.Machine, budget int) *graph {
	g := &graph{
		machine: machine, budget: budget,
		nodes: make([]node, 1, 256), places: make([]place, 1, 256), edges: make([]edge, 1, 1024),
	}
	g.root(0)
	return g
}

func (g *graph) full() bool { return len(g.nodes)*nodeBytes+len(g.edges)*edgeBytes > g.budget }

// add makes a node that is not yet open: any word picks edge 0, which leads nowhere.
func (g *graph) add(at place, takes int) int32 {
	g.nodes = append(g.nodes, node{odds: dice.Certain, takes: int32(takes)})
	g.places = append(g.places, at)
	return int32(len(g.nodes) - 1)
}

func (g *graph) root(state int) int32 {
	if state == len(g.roots) {
		g.roots = append(g.roots, g.add(place{state: int32(state)}, g.machine.Takes(state)))
	}
	return g.roots[state]
}

// step runs a state's step along the draws that lead to a place.
func (g *graph) step(at place) (next int, beyond *dice.Odds) {
	g.path = g.path[:0]
	for p := at; p.parent != nowhere; p = g.places[p.parent] {
		g.path = append(g.path, int(p.outcome))
	}
	slices.Reverse(g.path)
	g.roller.Follow(g.path)
	next = g.machine.Step(&g.roller, int(at.state))
	return next, g.roller.Beyond()
}

// open finds the odds of a node's draw, and makes room for its edges.
func (g *graph) open(n int32) {
	_, odds := g.step(g.places[n])
	g.nodes[n].odds, g.nodes[n].edges = odds, int32(len(g.edges))
	g.edges = append(g.edges, make([]edge, len(odds.Chances()))...)
}

// follow finds where one outcome of an open node leads.
func (g *graph) follow(n int32, outcome int) edge {
	at := place{g.places[n].state, n, int32(outcome)}
	var to int32
	if next, beyond := g.step(at); beyond != nil {
		to = g.add(at, 0)
	} else {
		to = g.root(next)
	}
	e := edge{to, g.nodes[to].takes}
	g.edges[int(g.nodes[n].edges)+outcome] = e
	return e
}

// outcome returns the measures of a trial that stops at a node.
func (g *graph) outcome(n int32) rules.Outcome { return g.machine.Outcome(int(g.places[n].state)) }
