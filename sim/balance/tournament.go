package balance

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// Tournament asks how the options on some axes fare when the opponent takes each of
// them too. The axes set only the player's fields.
type Tournament struct {
	Axes []*Axis
	By   []int
}

// A Tourney answers a [Tournament].
type Tourney struct {
	*Tournament
	Leagues []League // by context, then by measure
	Lead    int

	study *Study
}

// A League is every option against every other, in one context and by one measure.
type League struct {
	Context Selection
	Measure int
	Players []Player // from the best score down
	// Matrix is the measure by the player's Style and then the opponent's.
	Matrix [][]sim.Estimate
}

// A Player is one option in a league.
type Player struct {
	Place
	Option Selection
	Style  int          // the same for options that fare alike in every match, counted from the best
	Score  sim.Estimate // its mean over all opponents, itself included
	Share  float64      // of the equilibrium mix
	// Reply is its share of the opponent's mix, which differs if the sides do.
	Reply float64
}

// Effort counts the matches.
func (q *Tournament) Effort(s *Study) int {
	return len(s.Cases) * len(s.GroupBy(q.Axes...).Keys)
}

// Kind returns "tournament".
func (q *Tournament) Kind() string { return "tournament" }

// Measures returns By.
func (q *Tournament) Measures() []int { return q.By }

// Twin returns the opponent's field for one of the player's, or nil if it is not one.
func (s *Study) Twin(field *fields.Field) *fields.Field {
	rest, ok := strings.CutPrefix(field.Path, s.Rules.Player+".")
	if !ok {
		return nil
	}
	twin, _ := s.Form.Root.Child(s.Rules.Opponent).Find(rest)
	return twin
}

func (q *Tournament) answer(ctx context.Context, l *lab, _ []*sim.Result) (Answer, error) {
	options, contexts := l.GroupBy(q.Axes...), l.GroupBy(l.Others(q.Axes...)...)
	// An option is the player's value of every field at stake, even one that it leaves alone.
	mirrored := make([][]fields.Setting, len(options.Keys))
	for _, leaf := range l.Form.Root.Child(l.Rules.Player).Leaves() {
		if twin := l.Twin(leaf); slices.ContainsFunc(q.Axes, func(axis *Axis) bool { return axis.Sets(leaf) }) {
			for i, option := range options.Keys {
				mirrored[i] = append(mirrored[i], l.Sheet(option).Get(leaf).At(twin))
			}
		}
	}

	t := &Tourney{Tournament: q, Lead: l.Plainest(contexts.Keys) * len(q.By), study: l.Study}
	for c, row := range Cross(contexts, options) {
		var present []int
		var entered []Selection
		for option, i := range row {
			if i >= 0 {
				present, entered = append(present, option), append(entered, options.Keys[option])
			}
		}
		n := len(present)
		matches, err := l.run(ctx, n*n, func(i int) experiment { return experiment{l.Cases[row[present[i/n]]], mirrored[present[i%n]]} })
		if err != nil {
			return nil, err
		}
		if i := slices.Index(matches, nil); i >= 0 {
			return nil, fmt.Errorf("tournament: the rules do not allow %s against %s", entered[i/n].Label(), entered[i%n].Label())
		}
		for _, measure := range q.By {
			league, err := l.newLeague(entered, slices.Collect(slices.Chunk(matches, n)), measure)
			if err != nil {
				return nil, err
			}
			league.Context = contexts.Keys[c]
			t.Leagues = append(t.Leagues, league)
		}
	}
	return t, nil
}

func (s *Study) newLeague(options []Selection, matches [][]*sim.Result, measure int) (League, error) {
	styles := stylesOf(matches, measure)
	against := func(style []int, sign float64) []sim.Term {
		terms := make([]sim.Term, len(styles))
		for i, opponents := range styles {
			terms[i] = sim.Term{Result: matches[style[0]][opponents[0]], Weight: sign * float64(len(opponents)) / float64(len(options))}
		}
		return terms
	}
	scores, values := make([]sim.Estimate, len(styles)), make([]float64, len(styles))
	for i, style := range styles {
		scores[i] = sim.Sum(measure, against(style, 1)...)
		if scores[i].Lo = max(scores[i].Lo, 0); s.Rules.Measures[measure].Kind.Proportion() {
			scores[i].Hi = min(scores[i].Hi, 1)
		}
		values[i] = scores[i].Value
	}
	order, places := standings(values, func(i, j int) sim.Estimate {
		return sim.Sum(measure, append(against(styles[i], 1), against(styles[j], -1)...)...)
	})

	league, payoffs := League{Measure: measure}, make([][]float64, len(order))
	for row, i := range order {
		league.Matrix = append(league.Matrix, nil)
		for _, j := range order {
			e := matches[styles[i][0]][styles[j][0]].Estimates[measure]
			league.Matrix[row], payoffs[row] = append(league.Matrix[row], e), append(payoffs[row], e.Value)
		}
	}
	losses := make([][]float64, len(payoffs)) // the game as the opponent sees it
	for _, row := range payoffs {
		for column, payoff := range row {
			losses[column] = append(losses[column], -payoff)
		}
	}
	mix, err := Equilibrium(payoffs)
	reply, replyErr := Equilibrium(losses)
	if err := errors.Join(err, replyErr); err != nil {
		return League{}, err
	}
	before := []int{0} // by row, the players of all better styles
	for row, i := range order {
		place := places[i]
		if place.Rank = before[place.Rank-1] + 1; len(styles[i]) > 1 && place.Tie == "" {
			place.Tie = Identical
		}
		for _, option := range styles[i] {
			sharers := float64(len(styles[i]))
			league.Players = append(league.Players, Player{place, options[option], row, scores[i], mix[row] / sharers, reply[row] / sharers})
		}
		before = append(before, len(league.Players))
	}
	return league, nil
}

// stylesOf groups the options that fare alike, both as player and as opponent. Simulated
// results can agree by luck, so they count as alike only if they are one case.
func stylesOf(matches [][]*sim.Result, measure int) [][]int {
	same := func(a, b *sim.Result) bool {
		return a == b || a.Trials == 0 && math.Abs(a.Estimates[measure].Value-b.Estimates[measure].Value) < sim.Tolerance
	}
	var styles [][]int
	for option := range matches {
		found := slices.IndexFunc(styles, func(style []int) bool {
			for other := range matches {
				if !same(matches[option][other], matches[style[0]][other]) || !same(matches[other][option], matches[other][style[0]]) {
					return false
				}
			}
			return true
		})
		if found < 0 {
			found, styles = len(styles), append(styles, nil)
		}
		styles[found] = append(styles[found], option)
	}
	return styles
}
