package balance

import (
	"cmp"
	"context"
	"slices"

	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// Rank asks for the order of the options on some axes, in each context.
type Rank struct {
	Axes  []*Axis
	By    []int
	Worth *fields.Field // optional
}

// A Ranking answers a [Rank].
type Ranking struct {
	*Rank
	Options []Selection
	Boards  []Board // by measure, then by context
	Lead    int     // the board of the plainest context
	// DominatedBy has, by option, the undominated options that are surely as good on
	// every board, and better on one.
	DominatedBy [][]int

	study *Study
	cases []*sim.Result
}

// A Board is the options in order, in one context and by one measure.
type Board struct {
	Context Selection
	Measure int
	Entries []Entry
}

// An Entry is one option on a board.
type Entry struct {
	Place
	Option   int
	Estimate sim.Estimate
	Gap      sim.Estimate // to the first on the board, paired
	Verdict  Verdict
	Worth    Worth // over the unvaried fighter

	result *sim.Result
}

// Effort counts the ladders for worth.
func (q *Rank) Effort(s *Study) int { return s.ladderEffort(q.Worth, q.Axes) }

// Kind returns "rank".
func (q *Rank) Kind() string { return "rank" }

// Measures returns By.
func (q *Rank) Measures() []int { return q.By }

func (q *Rank) answer(ctx context.Context, l *lab, cases []*sim.Result) (Answer, error) {
	options, contexts := l.GroupBy(q.Axes...), l.GroupBy(l.Others(q.Axes...)...)
	r := &Ranking{Rank: q, Options: options.Keys, Lead: l.Plainest(contexts.Keys), study: l.Study, cases: cases}
	grid := Cross(contexts, options)
	var ladders []*ladder
	for _, measure := range q.By {
		for c, row := range grid {
			board := r.board(contexts.Keys[c], measure, row)
			ld := &ladder{tactics: []Selection{board.Context}, measure: measure}
			for i := range board.Entries {
				ld.add(board.Entries[i].result, &board.Entries[i].Worth)
			}
			r.Boards, ladders = append(r.Boards, board), append(ladders, ld)
		}
	}
	r.findDominated(grid)
	return r, l.appraise(ctx, q.Worth, ladders)
}

// board orders one context, given its cases by option.
func (r *Ranking) board(context Selection, measure int, cases []int) Board {
	var entries []Entry
	var values []float64
	for option, i := range cases {
		if i >= 0 {
			e := r.cases[i].Estimates[measure]
			entries = append(entries, Entry{Option: option, Estimate: e, Verdict: r.study.Verdict(measure, e), result: r.cases[i]})
			values = append(values, e.Value)
		}
	}
	difference := func(i, j int) sim.Estimate { return sim.Difference(measure, entries[i].result, entries[j].result) }
	order, places := standings(values, difference)
	board := Board{Context: context, Measure: measure, Entries: make([]Entry, len(order))}
	for n, i := range order {
		board.Entries[n] = entries[i]
		board.Entries[n].Place, board.Entries[n].Gap = places[i], difference(i, order[0])
	}
	return board
}

// findDominated goes from the best options down, since only those can dominate.
func (r *Ranking) findDominated(grid [][]int) {
	// Among thousands of options that the trials cannot separate, trying each against
	// all would take hours. Whatever is dominated is nearly always so by one of the best.
	const mostRivals = 200
	totals, order := make([]float64, len(r.Options)), make([]int, len(r.Options))
	for option := range order {
		order[option] = option
	}
	for _, board := range r.Boards {
		for _, entry := range board.Entries {
			totals[entry.Option] += entry.Estimate.Value
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(totals[j], totals[i]) })

	r.DominatedBy = make([][]int, len(r.Options))
	var rivals []int
	for _, option := range order {
		for _, rival := range rivals {
			if len(r.DominatedBy[option]) < mostDominators && r.dominates(grid, rival, option) {
				r.DominatedBy[option] = append(r.DominatedBy[option], rival)
			}
		}
		if r.DominatedBy[option] == nil && len(rivals) < mostRivals {
			rivals = append(rivals, option)
		}
	}
}

// mostDominators is the most that are named for one option.
const mostDominators = 10

func (r *Ranking) dominates(grid [][]int, rival, option int) bool {
	better := false
	for _, row := range grid {
		if row[option] < 0 {
			continue
		}
		if row[rival] < 0 {
			return false
		}
		for _, measure := range r.By {
			lead := sim.Difference(measure, r.cases[row[rival]], r.cases[row[option]])
			if lead.Lo < -sim.Tolerance {
				return false
			}
			better = better || lead.Above(0)
		}
	}
	return better
}

// Leaders returns the entries that no other is surely ahead of.
func (b Board) Leaders() []Entry {
	end := slices.IndexFunc(b.Entries, func(e Entry) bool { return e.Rank > 1 })
	if end < 0 {
		return b.Entries
	}
	return b.Entries[:end]
}
