package balance

import (
	"cmp"
	"fmt"
	"slices"

	"quickdraw/rules"
)

// Findings names the best and the worst, and says how far that holds across contexts.
func (r *Ranking) Findings() []string {
	contexts := len(r.Boards) / len(r.By)
	lead := r.Boards[r.Lead]
	findings := []string{r.Headline(lead)}
	for m := range r.By {
		if m > 0 {
			findings = append(findings, r.Headline(r.Boards[m*contexts+r.Lead]))
		}
		if contexts > 1 {
			findings = append(findings, r.Overall(r.Boards[m*contexts:][:contexts]))
		}
	}
	if last := lead.Entries[len(lead.Entries)-1]; last.Rank > 1 {
		worst := slices.DeleteFunc(slices.Clone(lead.Entries), func(e Entry) bool { return e.Rank != last.Rank })
		findings = append(findings, r.describe(lead, worst, "last"))
	}
	if r.study.Rules.Measures[lead.Measure].Banded && len(r.cases) > 1 {
		findings = append(findings, r.study.census(lead.Measure, r.cases))
	}
	return append(findings, r.dominance()...)
}

// Headline says which option leads a board.
func (r *Ranking) Headline(board Board) string {
	leaders, m := board.Leaders(), r.study.Rules.Measures[board.Measure]
	if len(leaders) > 1 && len(leaders) == len(board.Entries) {
		return fmt.Sprintf("All %s %s%s, with a %s of %s.", Plural(len(leaders), "option"),
			rules.Say(leaders[0].Tie == Identical, "tie", "are too close to separate"), board.Context.Aside(), m.Label, Show(m, leaders[0].Estimate))
	}
	if len(board.Entries) == 1 {
		return fmt.Sprintf("%s is the only option%s: %s.", Capital(r.label(leaders[0])), board.Context.Aside(), r.figures(board, leaders[0]))
	}
	return r.describe(board, leaders, "best")
}

func (r *Ranking) describe(board Board, entries []Entry, place string) string {
	first := entries[0]
	verb := "is"
	if len(entries) > 1 {
		verb = rules.Say(first.Class == entries[len(entries)-1].Class, "tie as", "are, too close to separate,")
	}
	return fmt.Sprintf("%s %s %s of %s%s: %s.", Capital(few(entries, r.label)), verb, place, Count(len(board.Entries)), board.Context.Aside(), r.figures(board, first))
}

func (r *Ranking) figures(board Board, e Entry) string {
	m := r.study.Rules.Measures[board.Measure]
	return m.Label + " " + Show(m, e.Estimate) + rules.Say(e.Verdict == "", "", ", "+string(e.Verdict)) + e.Worth.clause(r.Worth)
}

func (r *Ranking) label(e Entry) string { return r.Options[e.Option].Label() }

// Overall says who leads how many of the boards, which are of one measure.
func (r *Ranking) Overall(boards []Board) string {
	leads, contested := make([]int, len(r.Options)), 0
	for _, board := range boards {
		if leaders := board.Leaders(); len(leaders) < len(board.Entries) {
			contested++
			for _, leader := range leaders {
				leads[leader.Option]++
			}
		}
	}
	var winners []int
	for option, n := range leads {
		if n > 0 {
			winners = append(winners, option)
		}
	}
	slices.SortStableFunc(winners, func(i, j int) int { return cmp.Compare(leads[j], leads[i]) })
	by, all := r.study.Rules.Measures[boards[0].Measure].Label, Plural(len(boards), "context")
	even := rules.Say(contested == len(boards), "", fmt.Sprintf(" In %s nothing separates the options.", Count(len(boards)-contested)))
	switch {
	case contested == 0:
		return fmt.Sprintf("By %s, nothing separates the options in any context.", by)
	case leads[winners[0]] == contested:
		always := slices.DeleteFunc(winners, func(option int) bool { return leads[option] < contested })
		return fmt.Sprintf("By %s, nothing beats %s in %s.", by, few(always, func(option int) string { return r.Options[option].Label() }), rules.Say(len(boards) == 2, "either context", "any of the "+Plural(len(boards), "context")))
	}
	return fmt.Sprintf("The best by %s depends on the context. Of %s, the lead goes to %s.%s", by, all,
		few(winners, func(option int) string {
			return fmt.Sprintf("%s in %s", r.Options[option].Label(), Count(leads[option]))
		}), even)
}

func (r *Ranking) dominance() []string {
	var dominated []int
	for option, rivals := range r.DominatedBy {
		if rivals != nil {
			dominated = append(dominated, option)
		}
	}
	if len(r.Boards) == 1 || len(dominated) == 0 {
		return nil
	}
	who := few(dominated, func(option int) string { return r.Options[option].Label() })
	if len(dominated) > 3 {
		who = fmt.Sprintf("%s of the %s", Count(len(dominated)), Plural(len(r.Options), "option"))
	}
	return []string{fmt.Sprintf("On these numbers nobody would take %s: another option is always as good, and sometimes better.", who)}
}

func (r *Ranking) conclusions() []Conclusion {
	var best, verdicts []Conclusion
	for _, board := range leadFirst(r.Boards, r.Lead) {
		m := r.study.Rules.Measures[board.Measure]
		if len(board.Entries) > 1 {
			c := Conclusion{
				Subject: "the best by " + m.Label, Context: board.Context,
				Value: board.Entries[0].Estimate, Measure: m, Quantity: "the best option's " + m.Label,
			}
			for _, leader := range board.Leaders() {
				c.Unsure = leader.Class > 0
				c.Claims = append(c.Claims, r.label(leader))
			}
			best = append(best, c)
		}
		for _, entry := range board.Entries {
			c := Conclusion{Subject: cmp.Or(r.label(entry), "the case"), Context: board.Context, Value: entry.Estimate, Measure: m, Quantity: "the " + m.Label}
			if m.Banded {
				c.Subject, c.Claims = "the verdict on "+c.Subject, balanceScale.possible(entry.Estimate, r.study.Band)
				c.Unsure = len(c.Claims) > 1
			}
			if m.Banded || len(board.Entries) == 1 {
				verdicts = append(verdicts, c)
			}
		}
	}
	return append(best, verdicts...)
}

// leadFirst returns the items with one of them moved to the front.
func leadFirst[T any](items []T, lead int) []T {
	return slices.Concat(items[lead:lead+1], items[:lead], items[lead+1:])
}
