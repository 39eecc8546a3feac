package duel

import (
	"fmt"

	"quickdraw/rules/dice"
)

func (d *Duel[F]) tellOrder(r *dice.Roller, order Order) {
	switch {
	case !r.Telling():
	case order == Tie:
		r.Tell("Initiative is tied: they fire at once.")
	default:
		r.Tell("%s has the higher initiative and fires first.", d.Names[order.first()])
	}
}

// Ending says who won.
func (d *Duel[F]) Ending(s *State[F]) string {
	stands := func(side Side) string {
		return d.Names[side] + [...]string{Out: " is out of the fight but alive", Dead: " is dead"}[s.conditions[side]]
	}
	switch a, b := s.conditions[A] == In, s.conditions[B] == In; {
	case a && b:
		return fmt.Sprintf("Unresolved: both still stand after round %d.", d.MaxRounds)
	case a:
		return fmt.Sprintf("%s wins. %s.", d.Names[A], stands(B))
	case b:
		return fmt.Sprintf("%s wins. %s.", d.Names[B], stands(A))
	}
	return fmt.Sprintf("Both are down: %s, and %s.", stands(A), stands(B))
}
