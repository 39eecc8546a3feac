package reports

import (
	"cmp"
	"math"
	"slices"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

func (r *Report) priceTable(pricing *balance.Pricing) *table {
	title := "Gains over the baseline, " + pricing.Options[0].Phrase()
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
	if len(pricing.Choose) == 0 || pricing.Against {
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

func (g *gallery) pricing(name string, p *balance.Pricing) {
	if len(p.Offers) == 0 {
		return
	}
	// The offers by context, and then by option with the baseline's place left empty.
	var contexts []balance.Selection
	var offers [][]*balance.Offer
	for i, offer := range p.Offers {
		if i == 0 || !slices.Equal(offer.Context, p.Offers[i-1].Context) {
			contexts, offers = append(contexts, offer.Context), append(offers, make([]*balance.Offer, len(p.Options)))
		}
		offers[len(offers)-1][offer.Option] = &p.Offers[i]
	}
	for by, measure := range p.By {
		name := name + rules.Say(by == 0, "", "-"+g.measure(measure).Name)
		if len(contexts) == 1 || len(p.Options) == 2 {
			g.gainDots(name, p, by, len(contexts) == 1)
		} else {
			g.gainGrid(name, p, by, contexts, offers)
		}
		if len(p.Choose) > 0 {
			g.bestTactics(name+"-best", p, by, contexts, offers)
		}
	}
}

func gainLabel(m rules.Measure) string {
	return "gain in " + m.Label + rules.Say(m.Kind.Proportion(), ", in percentage points", "")
}

func (g *gallery) gainDots(name string, p *balance.Pricing, by int, byOption bool) {
	m := g.measure(p.By[by])
	order := indexes(0, len(p.Offers))
	if byOption {
		slices.SortStableFunc(order, func(i, j int) int {
			return cmp.Compare(p.Offers[j].Gains[by].Gain.Value, p.Offers[i].Gains[by].Gain.Value)
		})
	}
	drawn, cut := sample(len(order), mostDots, "rows")
	d := dots{charts.Rows{Scale: charts.Scale{Label: balance.Capital(gainLabel(m)), Zero: true}}}
	for _, i := range drawn {
		offer := p.Offers[order[i]]
		gain := offer.Gains[by]
		points := balance.Points(m, gain.Gain)
		d.add(rules.Say(byOption, p.Options[offer.Option].Label(), offer.Context.Phrase()), points, gain.Verdict,
			balance.Signed(points), rules.Say(p.Worth == nil, "", gain.Worth.Brief()+" levels"))
	}
	g.add(name, p.Headline(p.Offers[p.Lead], by), d.Rows, "Against "+p.Options[0].Subject()+".", cut)
}

func (g *gallery) gainGrid(name string, p *balance.Pricing, by int, contexts []balance.Selection, offers [][]*balance.Offer) {
	m, heat := g.measure(p.By[by]), &heatScale{}
	rows, rowNote := sample(len(contexts), mostRowsOf, "contexts")
	columns, columnNote := sample(len(p.Options)-1, mostColumns/2, "options")
	for _, offer := range p.Offers {
		heat.cover(balance.Points(m, offer.Gains[by].Gain).Value)
	}
	grid := charts.Grid{ColumnTitle: balance.Capital(titles(p.Axes))}
	grid.Legend = heat.legend(gainLabel(m), func(value float64) string { return roughly(rules.Measure{Kind: rules.Mean}, value) })
	grid.Fill(pick(rows, contexts, balance.Selection.Phrase), pick(columns, p.Options[1:], balance.Selection.Short), func(row, column int) charts.Cell {
		offer := offers[rows[row]][columns[column]+1]
		if offer == nil {
			return charts.Cell{}
		}
		gain := offer.Gains[by]
		points := balance.Points(m, gain.Gain)
		full := rules.Say(p.Worth == nil, balance.Signed(points), balance.SignedBrief(points)+" ("+gain.Worth.Brief()+" levels)")
		return charts.Cell{Colour: heat.colour(points.Value), Texts: []string{full, balance.SignedBrief(points)}}
	})
	g.add(name, p.Headline(p.Offers[p.Lead], by), grid, "Each cell is the gain over "+p.Options[0].Subject()+".", rowNote, columnNote)
}

func (g *gallery) bestTactics(name string, p *balance.Pricing, by int, contexts []balance.Selection, offers [][]*balance.Offer) {
	m := g.measure(p.By[by])
	rows, rowNote := sample(len(contexts), mostRowsOf, "contexts")
	columns, columnNote := sample(len(p.Options), mostColumns/2, "options")
	var choices choiceMap
	grid := charts.Grid{ColumnTitle: balance.Capital(titles(p.Axes))}
	grid.Fill(pick(rows, contexts, balance.Selection.Phrase), pick(columns, p.Options, balance.Selection.Short), func(row, column int) charts.Cell {
		inContext := offers[rows[row]]
		tactic := cmp.Or(inContext...).Gains[by].Without
		if offer := inContext[columns[column]]; offer != nil {
			tactic = offer.Gains[by].With
		} else if column > 0 {
			return charts.Cell{}
		}
		return choices.cell(tactic.Choice.Label(), balance.Brief(m, tactic.Estimate))
	})
	grid.Legend = choices.legend
	g.add(name, p.BestTactic(by), grid, "The best "+titles(p.Choose)+", and its "+m.Label+".", rowNote, columnNote)
}
