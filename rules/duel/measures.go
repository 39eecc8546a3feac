package duel

import (
	"slices"

	"quickdraw/rules"
)

const (
	aWins = iota
	bWins
	bothDown
	unresolved
	aScore
	aFirst
	bFirst
	aDead
	bDead
	aCaptures
	bCaptures
	firstShotEnds
	rounds
)

var measures = []rules.Measure{
	aWins:         {Name: "a_wins", Label: "win rate", Help: "a is in the fight and b is out"},
	bWins:         {Name: "b_wins", Label: "opponent's win rate", Help: "b is in the fight and a is out"},
	bothDown:      {Name: "both_down", Label: "both-down rate", Help: "both are out"},
	unresolved:    {Name: "unresolved", Label: "unresolved rate", Help: "both are in after max_rounds"},
	aScore:        {Name: "a_score", Label: "score", Help: "a's wins plus half the fights that nobody wins; 50% is an even match", Kind: rules.Score, Banded: true},
	aFirst:        {Name: "a_first", Label: "first-shot rate", Help: "a has the strictly higher opening initiative"},
	bFirst:        {Name: "b_first", Label: "opponent's first-shot rate", Help: "b has the strictly higher opening initiative"},
	aDead:         {Name: "a_dead", Label: "death rate", Help: "a is killed"},
	bDead:         {Name: "b_dead", Label: "opponent's death rate", Help: "b is killed"},
	aCaptures:     {Name: "a_captures", Label: "capture rate", Help: "a wins and b lives"},
	bCaptures:     {Name: "b_captures", Label: "opponent's capture rate", Help: "b wins and a lives"},
	firstShotEnds: {Name: "first_shot_ends", Label: "first-shot finish rate", Help: "the leader's first shot (on a tie, either first shot) puts someone out"},
	rounds:        {Name: "rounds", Label: "rounds", Help: "the mean number of rounds begun; the draw is round 1", Kind: rules.Time},
}

// Describe fills in what every duel's rule set shares. Without captures, being out
// means being dead, and the two capture measures are left off.
func Describe(set rules.Set, captures bool) *rules.Set {
	set.Measures = measures
	if !captures {
		set.Measures = slices.Concat(measures[:aCaptures], measures[bCaptures+1:])
	}
	set.Headline = aScore
	set.Player, set.Opponent, set.Duel = "a", "b", true
	set.Slices = []rules.Slice{
		{Label: "a wins", Plus: []int{aWins}, Tone: rules.Good},
		{Label: "both down", Plus: []int{bothDown}, Tone: rules.Mixed},
		{Label: "unresolved", Plus: []int{unresolved}, Tone: rules.Neutral},
		{Label: "b wins", Plus: []int{bWins}, Tone: rules.Bad},
	}
	return &set
}

// Outcome measures the duel.
func (d *Duel[F]) Outcome(s *State[F]) rules.Outcome {
	a, b, count := s.conditions[A], s.conditions[B], rules.Count
	outcome := rules.Outcome{
		aWins:         count(a == In && b != In),
		bWins:         count(b == In && a != In),
		bothDown:      count(a != In && b != In),
		unresolved:    count(a == In && b == In),
		aScore:        count(a == In) + count(b != In),
		aFirst:        count(s.opening == ALeads),
		bFirst:        count(s.opening == BLeads),
		aDead:         count(a == Dead),
		bDead:         count(b == Dead),
		aCaptures:     count(a == In && b == Out),
		bCaptures:     count(b == In && a == Out),
		firstShotEnds: count(s.firstShotEnds),
	}
	if !d.Captures {
		copy(outcome[aCaptures:], outcome[bCaptures+1:])
	}
	return outcome
}
