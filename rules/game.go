// Package rules says what a rule set is: its fields, its measures, and a game of
// small steps that the engines can simulate, solve and replay. It does no I/O.
package rules

import (
	"fmt"

	"quickdraw/rules/dice"
)

// A Game is the rules of one case. Its state S holds all that the rest of a trial
// and the measures depend on, except the clock, and should be as small as it can:
// the engines merge equal states. One goroutine uses a game at a time.
type Game[S comparable] interface {
	Start() S
	// Step plays a little of the trial, such as one shot. What it does to the state
	// depends only on the state and on a bounded number of draws.
	Step(r *dice.Roller, state *S)
	// Over reports whether the trial has ended.
	Over(state *S) bool
	// Takes returns the time that passes as the next step begins: 1 at the start
	// of a round, say, and 0 within it.
	Takes(state *S) int
	Clock() Clock
	// Outcome gives the measures of a trial that stops in the state, by ending or
	// by running out of time.
	Outcome(state *S) Outcome
	// Ending says the same in a sentence.
	Ending(state *S) string
}

// A Clock counts a game's time. It lives outside the state so that the tenth round
// can share its states with the second.
type Clock struct {
	Limit  int    // a step that would pass it is not played
	Period string // what begins when time passes: "Round"
}

// A Machine is a [Game] of any state type. It numbers the states that it meets,
// from 0 for the start. It is not safe for concurrent use.
type Machine interface {
	// Limit returns the clock's limit.
	Limit() int
	// Play plays one whole trial, and returns its outcome and the time it took.
	Play(r *dice.Roller) (Outcome, int)
	// Step plays one step, and returns the number of the state it leads to. If r
	// went beyond its path, there is none and the result means nothing.
	Step(r *dice.Roller, state int) int
	// Takes is as in Game, but more than the limit if the trial is over.
	Takes(state int) int
	Outcome(state int) Outcome
}

type machine[S comparable] struct {
	game    Game[S]
	clock   Clock
	states  []S
	numbers map[S]int32
	current S // kept here, since a local would be allocated
}

// newMachine hides a game's state type.
func newMachine[S comparable](game Game[S]) Machine {
	start := game.Start()
	return &machine[S]{game: game, clock: game.Clock(), states: []S{start}, numbers: map[S]int32{start: 0}}
}

func (m *machine[S]) Limit() int                { return m.clock.Limit }
func (m *machine[S]) Takes(state int) int       { return m.takes(&m.states[state]) }
func (m *machine[S]) Outcome(state int) Outcome { return m.game.Outcome(&m.states[state]) }

func (m *machine[S]) takes(state *S) int {
	if m.game.Over(state) {
		return m.clock.Limit + 1
	}
	return m.game.Takes(state)
}

// step makes sure that every step draws, so the engines need only know of draws.
func (m *machine[S]) step(r *dice.Roller) {
	before := r.Draws()
	m.game.Step(r, &m.current)
	if r.Draws() == before {
		r.Draw(dice.Certain)
	}
}

func (m *machine[S]) Step(r *dice.Roller, state int) int {
	m.current = m.states[state]
	if m.step(r); r.Beyond() != nil {
		return 0
	}
	number, seen := m.numbers[m.current]
	if !seen {
		number = int32(len(m.states))
		m.numbers[m.current] = number
		m.states = append(m.states, m.current)
	}
	return int(number)
}

func (m *machine[S]) Play(r *dice.Roller) (Outcome, int) {
	m.current = m.states[0]
	state, time, periods := &m.current, 0, 0
	for takes := m.takes(state); time+takes <= m.clock.Limit; takes = m.takes(state) {
		if time += takes; takes > 0 && r.Telling() {
			periods++
			r.Begin(fmt.Sprintf("%s %d", m.clock.Period, periods))
		}
		m.step(r)
	}
	if r.Telling() {
		r.Begin("Result")
		r.Tell("%s", m.game.Ending(state))
	}
	return m.game.Outcome(state), time
}
