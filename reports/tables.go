package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

func (r *Report) casesTable() *table {
	t := newTable("results", "Every case", len(r.Cases))
	t.store("case", func(row int) cell { return numberCell(row + 1) })
	t.showNumber("case", func(row int) string { return strconv.Itoa(row + 1) })
	t.axes(r.Axes, func(row int) balance.Selection { return r.Cases[row] })
	t.store("trials", func(row int) cell { return numberCell(r.Results.Results[row].Trials) })
	estimate := func(row, measure int) sim.Estimate { return r.Results.Results[row].Estimates[measure] }
	show := func(measure int) *viewColumn {
		return t.showNumber(r.measure(measure).Name, func(row int) string { return balance.Show(r.measure(measure), estimate(row, measure)) })
	}

	show(r.Rules.Headline).heading = r.measure(r.Rules.Headline).Name
	t.show("verdict", func(row int) string { return string(r.Verdict(r.Rules.Headline, estimate(row, r.Rules.Headline))) })
	if r.Plan.Precision > 0 {
		t.showNumber("trials", func(row int) string {
			return balance.Count(r.Results.Results[row].Trials) + rules.Say(r.Results.Results[row].Capped, " (cap)", "")
		})
	}
	for i, m := range r.Rules.Measures {
		t.storeEstimate(m.Name, func(row int) sim.Estimate { return estimate(row, i) })
		if i != r.Rules.Headline {
			column := show(i)
			column.heading, column.spare = m.Name, true
		}
	}
	return t
}

// measuresTable shows a lone case on its side.
func (r *Report) measuresTable() *table {
	t := newTable("results", "Every measure", len(r.Rules.Measures))
	t.show("measure", func(row int) string { return r.measure(row).Name })
	t.showNumber("value", func(row int) string { return balance.Show(r.measure(row), r.Results.Results[0].Estimates[row]) })
	t.show("meaning", func(row int) string { return r.measure(row).Help })
	return t
}

func (r *Report) casesView() *table {
	if len(r.Cases) == 1 {
		return r.measuresTable()
	}
	return r.casesTable()
}

// questionNames returns each question's kind, numbered from its second use: rank, rank-2.
func questionNames(questions []balance.Question) []string {
	names, uses := make([]string, len(questions)), map[string]int{}
	for i, question := range questions {
		kind := question.Kind()
		if uses[kind]++; uses[kind] > 1 {
			kind = fmt.Sprintf("%s-%d", kind, uses[kind])
		}
		names[i] = kind
	}
	return names
}

// answerTables returns a table for each answer.
func (r *Report) answerTables() (tables []*table) {
	for i, name := range questionNames(r.Questions) {
		var t *table
		switch answer := r.Answers[i].(type) {
		case *balance.Ranking:
			t = r.rankTable(answer)
		case *balance.Tourney:
			t = r.tournamentTable(answer)
		case *balance.Pricing:
			t = r.priceTable(answer)
		case *balance.Solving:
			t = r.solveTable(answer)
		case *balance.Robustness:
			t = sensitivityTable(answer)
		}
		t.name, tables = name, append(tables, t)
	}
	return tables
}

func titles(axes []*balance.Axis) string {
	names := make([]string, len(axes))
	for i, axis := range axes {
		names[i] = axis.Title
	}
	return balance.List(names)
}

// flatten lists the items of each block as rows, and returns a table that leads with one block.
func flatten[B, I any](title string, blocks []B, lead int, items func(*B) []I) (*table, func(row int) (*B, *I)) {
	type place struct{ block, item int32 }
	var places []place
	t := newTable("", title, 0)
	for b := range blocks {
		from := len(places)
		for i := range items(&blocks[b]) {
			places = append(places, place{int32(b), int32(i)})
		}
		if b == lead {
			t.lead.from, t.lead.to = from, len(places)
		}
	}
	t.rows = len(places)
	return t, func(row int) (*B, *I) {
		block := &blocks[places[row].block]
		return block, &items(block)[places[row].item]
	}
}

func (r *Report) rankTable(ranking *balance.Ranking) *table {
	t, at := flatten("Ranking by "+titles(ranking.Axes), ranking.Boards, ranking.Lead, func(b *balance.Board) []balance.Entry { return b.Entries })
	entry := func(row int) *balance.Entry { _, e := at(row); return e }
	measure := func(row int) rules.Measure { b, _ := at(row); return r.measure(b.Measure) }
	dominators := func(row int, name func(balance.Selection) string) (names []string) {
		for _, option := range ranking.DominatedBy[entry(row).Option] {
			names = append(names, name(ranking.Options[option]))
		}
		return names
	}

	t.axes(r.Others(ranking.Axes...), func(row int) balance.Selection { b, _ := at(row); return b.Context })
	heading := t.by(r.Rules.Measures, ranking.By, measure)
	t.rank(func(row int) balance.Place { return entry(row).Place })
	t.axes(ranking.Axes, func(row int) balance.Selection { return ranking.Options[entry(row).Option] })
	t.storeEstimate("value", func(row int) sim.Estimate { return entry(row).Estimate })
	t.showNumber(heading, func(row int) string { return balance.Show(measure(row), entry(row).Estimate) })
	t.word("verdict", func(row int) string { return string(entry(row).Verdict) })
	t.worth(ranking.Worth != nil, func(row int) balance.Worth { return entry(row).Worth })
	t.word("tie", func(row int) string { return string(entry(row).Tie) }).spare = true
	t.storeEstimate("gap", func(row int) sim.Estimate { return entry(row).Gap })
	t.showNumber("gap to best", func(row int) string { return balance.Signed(balance.Points(measure(row), entry(row).Gap)) }).spare = true
	t.storeText("dominated_by", func(row int) string { return strings.Join(dominators(row, balance.Selection.Names), "; ") })
	t.show("dominated by", func(row int) string { return strings.Join(dominators(row, balance.Selection.Label), "; ") }).spare = true
	return t
}

// leagueRows returns a table with a row for each player of each league, and its first columns.
func (r *Report) leagueRows(tourney *balance.Tourney) (t *table, heading string, at func(row int) (*balance.League, *balance.Player)) {
	t, at = flatten("Tournament of "+titles(tourney.Axes), tourney.Leagues, tourney.Lead, func(l *balance.League) []balance.Player { return l.Players })
	t.axes(r.Others(tourney.Axes...), func(row int) balance.Selection { l, _ := at(row); return l.Context })
	heading = t.by(r.Rules.Measures, tourney.By, func(row int) rules.Measure { l, _ := at(row); return r.measure(l.Measure) })
	t.rank(func(row int) balance.Place { _, p := at(row); return p.Place })
	t.axes(tourney.Axes, func(row int) balance.Selection { _, p := at(row); return p.Option })
	return t, heading, at
}

func (r *Report) tournamentTable(tourney *balance.Tourney) *table {
	t, heading, at := r.leagueRows(tourney)
	player := func(row int) *balance.Player { _, p := at(row); return p }
	t.storeEstimate("score", func(row int) sim.Estimate { return player(row).Score })
	t.showNumber(heading+" against all", func(row int) string { l, p := at(row); return balance.Show(r.measure(l.Measure), p.Score) })
	t.store("share", func(row int) cell { return numberCell(player(row).Share) })
	t.showNumber("equilibrium", func(row int) string { return balance.ShowShare(player(row).Share) })
	t.word("tie", func(row int) string { return string(player(row).Tie) }).spare = true
	return t
}

// matrixTable has a column for each opponent.
func (r *Report) matrixTable(tourney *balance.Tourney) *table {
	t, _, at := r.leagueRows(tourney)
	styles := map[*balance.League]map[string]int{}
	for i := range tourney.Leagues {
		league := &tourney.Leagues[i]
		styles[league] = map[string]int{}
		for _, player := range league.Players {
			styles[league][player.Option.Names()] = player.Style
		}
	}
	for _, opponent := range r.GroupBy(tourney.Axes...).Keys {
		name := opponent.Names()
		t.store("against "+name, func(row int) cell {
			league, player := at(row)
			if style, entered := styles[league][name]; entered {
				return numberCell(league.Matrix[player.Style][style].Value)
			}
			return cell{}
		})
	}
	return t
}

func (r *Report) priceTable(pricing *balance.Pricing) *table {
	title := "Gains over " + pricing.Options[0].Subject()
	t, at := flatten(title, pricing.Offers, pricing.Lead, func(o *balance.Offer) []balance.Gain { return o.Gains })
	gain := func(row int) *balance.Gain { _, g := at(row); return g }
	measure := func(row int) rules.Measure { return r.measure(gain(row).Measure) }
	// Lead with every option in the lead's context.
	sameContext := func(row int) bool {
		o, _ := at(row)
		return slices.Equal(o.Context, pricing.Offers[pricing.Lead].Context)
	}
	for t.lead.from > 0 && sameContext(t.lead.from-1) {
		t.lead.from--
	}
	for t.lead.to < t.rows && sameContext(t.lead.to) {
		t.lead.to++
	}

	t.axes(r.Others(slices.Concat(pricing.Axes, pricing.Choose)...), func(row int) balance.Selection { o, _ := at(row); return o.Context })
	t.axes(pricing.Axes, func(row int) balance.Selection { o, _ := at(row); return pricing.Options[o.Option] })
	t.by(r.Rules.Measures, pricing.By, measure)
	tactic := func(name, choice string, of func(*balance.Gain) balance.Tactic) {
		t.storeText(choice, func(row int) string { return of(gain(row)).Choice.Names() })
		t.storeEstimate(name, func(row int) sim.Estimate {
			if of(gain(row)).Choice == nil {
				return sim.Exactly(math.NaN())
			}
			return of(gain(row)).Estimate
		})
	}
	tactic("value", "choice", func(g *balance.Gain) balance.Tactic { return g.With })
	tactic("baseline", "baseline_choice", func(g *balance.Gain) balance.Tactic { return g.Without })
	t.storeEstimate("gain", func(row int) sim.Estimate { return gain(row).Gain })
	t.showNumber("without", func(row int) string { return balance.Brief(measure(row), gain(row).Without.Estimate) })
	t.showNumber("with", func(row int) string { return balance.Brief(measure(row), gain(row).With.Estimate) })
	t.showNumber("gain", func(row int) string { return balance.Signed(balance.Points(measure(row), gain(row).Gain)) })
	t.worth(pricing.Worth != nil, func(row int) balance.Worth { return gain(row).Worth })
	t.word("verdict", func(row int) string { return string(gain(row).Verdict) })
	t.show("best "+titles(pricing.Choose), func(row int) string { return gain(row).With.Choice.Label() }).spare = true
	t.store("break_even", func(row int) cell { return numberCell(gain(row).BreakEven) })
	if len(pricing.Choose) == 0 {
		return t
	}
	for _, side := range []struct {
		name string
		of   func(*balance.Gain) balance.Tactic
	}{
		{"benefit", func(g *balance.Gain) balance.Tactic { return g.Benefit }},
		{"drawback", func(g *balance.Gain) balance.Tactic { return g.Drawback }},
	} {
		tactic(side.name, side.name+"_choice", side.of)
		t.show(side.name, func(row int) string {
			s := side.of(gain(row))
			return rules.Say(s.Choice == nil, "", balance.Signed(balance.Points(measure(row), s.Estimate))+" at "+s.Choice.Label())
		}).spare = true
	}
	tactic("always", "always_choice", func(g *balance.Gain) balance.Tactic { return g.Habit })
	t.show("always taking the benefit", func(row int) string {
		return rules.Say(gain(row).Habit.Choice == nil, "", balance.Show(measure(row), gain(row).Habit.Estimate))
	}).spare = true
	return t
}

func (r *Report) solveTable(solving *balance.Solving) *table {
	t := newTable("", "Solving for "+solving.Title(), len(solving.Solutions))
	measure := func(row int) rules.Measure { return r.measure(solving.Solutions[row].Measure) }
	point := func(row int) (balance.Point, bool) {
		if s := solving.Solutions[row]; s.At >= 0 {
			return s.Curve[s.At], true
		}
		return balance.Point{Estimate: sim.Exactly(math.NaN())}, false
	}
	t.axes(solving.Contexts(r.Study), func(row int) balance.Selection { return solving.Solutions[row].Context })
	heading := t.by(r.Rules.Measures, solving.By, measure)
	t.store("value", func(row int) cell {
		if p, reached := point(row); reached {
			return numberCell(p.Value)
		}
		return textCell(solving.Solutions[row].Answer())
	})
	t.showNumber(solving.Title(), func(row int) string { return solving.Solutions[row].Answer() })
	t.storeEstimate("reached", func(row int) sim.Estimate { p, _ := point(row); return p.Estimate })
	t.showNumber(heading+" there", func(row int) string {
		if p, reached := point(row); reached {
			return balance.Show(measure(row), p.Estimate)
		}
		return ""
	})
	t.word("note", func(row int) string { return solving.Note(solving.Solutions[row]) })
	return t
}

func sensitivityTable(robustness *balance.Robustness) *table {
	t, at := flatten("Conclusions under other readings", robustness.Tests, 0, func(test *balance.Test) []balance.Retrial { return test.Under })
	test := func(row int) *balance.Test { test, _ := at(row); return test }
	retrial := func(row int) *balance.Retrial { _, retrial := at(row); return retrial }
	reading := func(row int) int { return row % len(robustness.Readings) }
	t.word("conclusion", func(row int) string { return test(row).Subject })
	t.storeText("original", func(row int) string { return test(row).Claim() })
	t.show("as read", func(row int) string { return test(row).Claim() })
	t.word("reading", func(row int) string { return robustness.Reading(reading(row)) })
	t.storeText("path", func(row int) string { return robustness.Readings[reading(row)].Path() })
	t.word("becomes", func(row int) string { return retrial(row).Claim() })
	t.word("status", func(row int) string { return string(retrial(row).Standing) })
	t.storeEstimate("original_value", func(row int) sim.Estimate { return test(row).Value })
	t.storeEstimate("value", func(row int) sim.Estimate { return retrial(row).Value })
	t.showNumber("value", func(row int) string { return retrial(row).Show() })
	return t
}
