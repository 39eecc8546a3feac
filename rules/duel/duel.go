// Package duel is the gunfight that two rule sets share: who acts when, when the
// fight ends, and what is measured. A game supplies the draw and the shots.
package duel

import (
	"cmp"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// A Side is one of the two fighters.
type Side uint8

// The fighters.
const (
	A Side = iota
	B
)

// Other returns the side's opponent.
func (s Side) Other() Side { return 1 - s }

// An Order says who leads a round.
type Order int8

// The orders, as cmp.Compare gives them for a's initiative and b's.
const (
	BLeads Order = iota - 1
	Tie
	ALeads
)

// OrderOf returns the order that two initiatives give.
func OrderOf(initiative [2]int) Order { return Order(cmp.Compare(initiative[A], initiative[B])) }

// first returns who is played first: the leader or, on a tie, a.
func (o Order) first() Side {
	if o == BLeads {
		return B
	}
	return A
}

// A Condition is how a fighter stands.
type Condition uint8

// The conditions, from best to worst.
const (
	In  Condition = iota
	Out           // of the fight, but alive
	Dead
)

// A Turn is one fighter's part of a round.
type Turn struct {
	Side    Side
	Opening bool // the round of the draw
	Replies bool // the other fighter led
	AtOnce  bool // a tie: each must fire as he stood when the round began
}

// Rules are one game's part of a duel. F is what it tracks during the fight.
type Rules[F comparable] interface {
	// Draw opens the fight.
	Draw(r *dice.Roller) (F, Order)
	// Shots returns how many shots a turn has, at least one.
	Shots(turn Turn) int
	// Shoot fires one shot, and returns how its victim then stands.
	Shoot(r *dice.Roller, fight *F, turn Turn) Condition
	// NextRound makes the fight as the next round finds it.
	NextRound(fight *F)
}

// A Duel is a [rules.Game].
type Duel[F comparable] struct {
	Rules     Rules[F]
	Names     [2]string
	MaxRounds int
	Captures  bool // as given to Describe
	// Reroll gives the order of each later round. If it is nil the opening order holds.
	Reroll func(r *dice.Roller) Order
}

// State is a duel between two steps. Its fields fill it without padding, which
// lets Go hash it in one go.
type State[F comparable] struct {
	fight         F
	conditions    [2]Condition
	opening       Order
	order         Order
	phase         phase
	later         bool  // past the opening round
	fired         uint8 // in this turn
	firstShotEnds bool
}

type phase uint8

const (
	drawing phase = iota
	newRound
	firstTurn
	secondTurn
	over
)

// Start returns the duel before the draw.
func (d *Duel[F]) Start() State[F] { return State[F]{} }

// Over reports whether a round has left someone out.
func (d *Duel[F]) Over(s *State[F]) bool { return s.phase == over }

// Takes counts rounds; the draw begins the first.
func (d *Duel[F]) Takes(s *State[F]) int { return int(rules.Count(s.phase <= newRound)) }

// Clock stops the fight after MaxRounds.
func (d *Duel[F]) Clock() rules.Clock { return rules.Clock{Limit: d.MaxRounds, Period: "Round"} }

// Step plays the draw, a later round's initiative, or one shot.
func (d *Duel[F]) Step(r *dice.Roller, s *State[F]) {
	switch {
	case s.phase == drawing:
		s.fight, s.opening = d.Rules.Draw(r)
		s.order = s.opening
	case s.phase == newRound && d.Reroll != nil:
		s.order = d.Reroll(r)
	default:
		s.phase = max(s.phase, firstTurn)
		d.shoot(r, s)
		return
	}
	d.tellOrder(r, s.order)
	s.phase = firstTurn
}

func (d *Duel[F]) shoot(r *dice.Roller, s *State[F]) {
	turn := Turn{Side: s.order.first(), Opening: !s.later, AtOnce: s.order == Tie}
	if s.phase == secondTurn {
		turn.Side, turn.Replies = turn.Side.Other(), !turn.AtOnce
	}
	victim := turn.Side.Other()
	s.conditions[victim] = d.Rules.Shoot(r, &s.fight, turn)
	s.fired++
	down := s.conditions[victim] != In
	if down && turn.Opening && !turn.Replies && s.fired == 1 {
		s.firstShotEnds = true
	}

	switch {
	case !down && int(s.fired) < d.Rules.Shots(turn):
	case s.phase == firstTurn && (!down || turn.AtOnce):
		s.phase, s.fired = secondTurn, 0
	case s.conditions != [2]Condition{In, In}:
		// Keep only what the measures need, so that endings merge.
		*s = State[F]{phase: over, conditions: s.conditions, opening: s.opening, firstShotEnds: s.firstShotEnds}
	default:
		d.Rules.NextRound(&s.fight)
		s.phase, s.fired, s.later, s.order = newRound, 0, true, s.opening
	}
}
