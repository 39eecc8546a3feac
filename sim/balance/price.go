package balance

import (
	"context"
	"math"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// fairMargin is how many levels a worth may lie from its cost and still be fair.
const fairMargin = 0.25

// Price asks what each value of some axes gains over the first.
type Price struct {
	Axes    []*Axis
	Choose  []*Axis // the tactics, of which each option takes its best
	Against bool    // the tactics are the opponent's, who takes the one that is worst for the option
	By      []int
	Worth   *fields.Field // optional
	Costs   *float64      // optional, in levels of Worth
}

// A Pricing answers a [Price].
type Pricing struct {
	*Price
	Options []Selection // the first is the baseline
	Offers  []Offer     // by context, then by option
	Lead    int         // the offer that gains most in the plainest context

	study *Study
}

// An Offer is one option against the baseline, in one context.
type Offer struct {
	Context Selection
	Option  int
	Gains   []Gain // by the question's measures
}

// A Gain is what an option is worth by one measure.
type Gain struct {
	Measure       int
	With, Without Tactic // the option and the baseline, each at its best
	Gain          sim.Estimate
	Worth         Worth
	Verdict       Verdict
	// Benefit and Drawback are the most that the option gains and loses when both take
	// one tactic; Choice is nil where it surely gains or loses at none.
	Benefit, Drawback Tactic
	// Habit is the measure of one who always takes the first measure's Benefit.
	Habit Tactic
	// BreakEven is the weight of this measure, against the one that pulls the other
	// way, at which the option neither gains nor loses. It is NaN unless two do.
	BreakEven float64
}

// A Tactic is a choice and what comes of it.
type Tactic struct {
	Choice   Selection
	Estimate sim.Estimate
}

// Effort counts the ladders for worth.
func (q *Price) Effort(s *Study) int { return s.ladderEffort(q.Worth, q.Axes) }

// Kind returns "price".
func (q *Price) Kind() string { return "price" }

// Measures returns By.
func (q *Price) Measures() []int { return q.By }

func (q *Price) answer(ctx context.Context, l *lab, cases []*sim.Result) (Answer, error) {
	options, tactics := l.GroupBy(q.Axes...), l.GroupBy(q.Choose...)
	contexts := l.GroupBy(l.Others(slices.Concat(q.Axes, q.Choose)...)...)
	// By context, option and tactic; nil where the case is excluded.
	results := make([]*sim.Result, len(contexts.Keys)*len(options.Keys)*len(tactics.Keys))
	byTactic := func(context, option int) []*sim.Result {
		return results[(context*len(options.Keys)+option)*len(tactics.Keys):][:len(tactics.Keys)]
	}
	for i, result := range cases {
		byTactic(contexts.Of[i], options.Of[i])[tactics.Of[i]] = result
	}

	p := &Pricing{Price: q, Options: options.Keys, study: l.Study}
	var ladders []*ladder
	for c, context := range contexts.Keys {
		baseline := byTactic(c, 0)
		var sheets []Selection
		for t, tactic := range tactics.Keys {
			if baseline[t] != nil {
				sheets = append(sheets, slices.Concat(context, options.Keys[0], tactic))
			}
		}
		if sheets == nil {
			continue
		}
		for _, measure := range q.By {
			ladders = append(ladders, &ladder{tactics: sheets, against: q.Against, measure: measure})
		}
		for option := 1; option < len(options.Keys); option++ {
			if with := byTactic(c, option); best(0, with, false) >= 0 {
				offer := Offer{context, option, q.gains(l.Rules.Measures, tactics.Keys, with, baseline)}
				for i, ld := range ladders[len(ladders)-len(q.By):] {
					ld.add(with[best(ld.measure, with, q.Against)], &offer.Gains[i].Worth)
				}
				p.Offers = append(p.Offers, offer)
			}
		}
	}
	if err := l.appraise(ctx, q.Worth, ladders); err != nil {
		return nil, err
	}
	p.judge()
	return p, nil
}

// gains compares an option with the baseline, given the results of each by tactic.
func (q *Price) gains(measures []rules.Measure, tactics []Selection, with, without []*sim.Result) []Gain {
	gains := make([]Gain, len(q.By))
	habit := -1
	for i, measure := range q.By {
		mine, theirs := best(measure, with, q.Against), best(measure, without, q.Against)
		g := Gain{
			Measure:   measure,
			With:      Tactic{tactics[mine], with[mine].Estimates[measure]},
			Without:   Tactic{tactics[theirs], without[theirs].Estimates[measure]},
			Gain:      sim.Difference(measure, with[mine], without[theirs]),
			BreakEven: math.NaN(),
		}
		for t, tactic := range tactics {
			if len(tactics) == 1 || q.Against || with[t] == nil || without[t] == nil {
				continue
			}
			switch change := sim.Difference(measure, with[t], without[t]); {
			case change.Above(0) && change.Value > g.Benefit.Estimate.Value:
				if g.Benefit = (Tactic{tactic, change}); i == 0 {
					habit = t
				}
			case change.Below(0) && change.Value < g.Drawback.Estimate.Value:
				g.Drawback = Tactic{tactic, change}
			}
		}
		if habit >= 0 {
			g.Habit = Tactic{tactics[habit], with[habit].Estimates[measure]}
		}
		gains[i] = g
	}

	// Only rates can be weighed against each other; rounds against wins would mean nothing.
	up := slices.IndexFunc(gains, func(g Gain) bool { return measures[g.Measure].Kind.Proportion() && g.Gain.Above(0) })
	down := slices.IndexFunc(gains, func(g Gain) bool { return measures[g.Measure].Kind.Proportion() && g.Gain.Below(0) })
	if up >= 0 && down >= 0 {
		gains[down].BreakEven = gains[up].Gain.Value / (gains[up].Gain.Value - gains[down].Gain.Value)
		gains[up].BreakEven = 1 - gains[down].BreakEven
	}
	return gains
}

func (q *Price) fairBand() Band { return Band{*q.Costs - fairMargin, *q.Costs + fairMargin} }

// judge gives the verdicts, and picks the offer to lead with.
func (p *Pricing) judge() {
	contexts := make([]Selection, len(p.Offers))
	for i, offer := range p.Offers {
		contexts[i] = offer.Context
		for m := range offer.Gains {
			if g := &offer.Gains[m]; p.Costs != nil {
				g.Verdict = priceScale.judge(sim.Estimate(g.Worth), p.fairBand())
			}
		}
	}
	p.Lead = p.study.Plainest(contexts)
	for i, offer := range p.Offers {
		if lead := p.Offers[p.Lead]; slices.Equal(offer.Context, lead.Context) && offer.Gains[0].Gain.Value > lead.Gains[0].Gain.Value+sim.Tolerance {
			p.Lead = i
		}
	}
}
