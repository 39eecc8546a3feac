package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// numbered returns name for the first of several charts, and name-b, name-c for the next.
func numbered(name string, index int) string {
	return name + rules.Say(index == 0, "", "-"+string(rune('a'+index)))
}

// joinSame makes one row of each run of identical options, if there are too many to draw.
func joinSame[T any](items []T, class func(T) int) (runs [][]T) {
	for i, item := range items {
		if len(items) > mostDots && i > 0 && class(items[i-1]) == class(item) {
			runs[len(runs)-1] = append(runs[len(runs)-1], item)
		} else {
			runs = append(runs, []T{item})
		}
	}
	return runs
}

func andSame(label string, run int) string {
	return label + rules.Say(run == 1, "", fmt.Sprintf(" (+%d)", run-1))
}

func sameNote(runs, items int) string {
	return rules.Say(runs == items, "", "(+2) means two more options with identical odds.")
}

func (g *gallery) ranking(name string, r *balance.Ranking) {
	const fewContexts = 3
	for m, boards := range slices.Collect(slices.Chunk(r.Boards, len(r.Boards)/len(r.By))) {
		name := name + rules.Say(m == 0, "", "-"+g.measure(r.By[m]).Name)
		if len(boards) > fewContexts {
			g.bestOptions(name+"-best", r, boards)
		}
		switch {
		case len(r.Axes) == 1 && r.Axes[0].Numeric() && len(r.Options) > 2:
			g.lines(name, r.Headline(boards[r.Lead]), r.By[m], r.Axes[0])
		case len(boards) > fewContexts:
			g.board(name, r, boards[r.Lead])
		default:
			for i := range boards {
				g.board(numbered(name, i), r, boards[(r.Lead+i)%len(boards)])
			}
		}
	}
}

func (g *gallery) board(name string, r *balance.Ranking, board balance.Board) {
	all := joinSame(board.Entries, func(e balance.Entry) int { return e.Class })
	runs, cut := ends(all, "rows")
	d := dots{charts.Rows{Scale: g.scale(board.Measure)}}
	for _, run := range runs {
		e := run[0]
		note := balance.Show(g.measure(board.Measure), e.Estimate) + rules.Say(e.Tie == balance.NotSeparable, "*", "")
		d.add(andSame(r.Options[e.Option].Label(), len(run)), e.Estimate, e.Verdict, note, rules.Say(r.Worth == nil, "", e.Worth.Brief()+" levels"))
	}
	unsure := slices.ContainsFunc(board.Entries, func(e balance.Entry) bool { return e.Tie == balance.NotSeparable })
	g.add(name, r.Headline(board), d.Rows, sameNote(len(all), len(board.Entries)), rules.Say(unsure, "* is too close to a neighbour to order.", ""), cut)
}

// A choiceMap colours the choices of a grid, in the order in which they first appear.
type choiceMap struct{ legend charts.Legend }

func (c *choiceMap) cell(choice, value string) charts.Cell {
	i := slices.IndexFunc(c.legend, func(key charts.Key) bool { return key.Label == choice })
	if i < 0 && len(c.legend) < len(charts.Palette) {
		i, c.legend = len(c.legend), append(c.legend, charts.Key{Colour: charts.Tint(charts.Palette[len(c.legend)]), Label: choice})
	}
	if i < 0 {
		return charts.Cell{Colour: charts.Grey, Texts: []string{choice + ": " + value, choice, value}}
	}
	return charts.Cell{Colour: c.legend[i].Colour, Texts: []string{choice + ": " + value, value}}
}

// bestOptions draws which option leads in each context, with the last axis across.
func (g *gallery) bestOptions(name string, r *balance.Ranking, boards []balance.Board) {
	axes := g.Others(r.Axes...)
	down := axes[:max(len(axes)-1, 1)]
	rows, columns, contexts := g.GroupBy(down...), g.GroupBy(axes[len(down):]...), g.GroupBy(axes...)
	drawnRows, rowNote := sample(len(rows.Keys), mostRowsOf, "rows")
	drawnColumns, columnNote := sample(len(columns.Keys), mostColumns/2, "columns")
	cases, m := balance.Cross(rows, columns), g.measure(boards[0].Measure)

	var choices choiceMap
	tied := false
	grid := charts.Grid{RowTitle: balance.Capital(titles(down)), ColumnTitle: balance.Capital(titles(axes[len(down):]))}
	grid.Fill(pick(drawnRows, rows.Keys, balance.Selection.Short), pick(drawnColumns, columns.Keys, balance.Selection.Short), func(row, column int) charts.Cell {
		index := cases[drawnRows[row]][drawnColumns[column]]
		if index < 0 {
			return charts.Cell{}
		}
		board := boards[contexts.Of[index]]
		leaders, value := board.Leaders(), balance.Brief(m, board.Entries[0].Estimate)
		if len(leaders) == len(board.Entries) && len(leaders) > 1 {
			return charts.Cell{Colour: charts.Heat(0), Texts: []string{"all tie: " + value, value}}
		}
		tied = tied || len(leaders) > 1
		first := slices.MinFunc(leaders, func(a, b balance.Entry) int { return a.Option - b.Option })
		return choices.cell(r.Options[first.Option].Label(), balance.Brief(m, first.Estimate)+rules.Say(len(leaders) > 1, " *", ""))
	})
	grid.Legend = choices.legend
	g.add(name, r.Overall(boards), grid, "The best option, and its "+m.Label+".", rules.Say(tied, "* shares the lead.", ""), rowNote, columnNote)
}

func (g *gallery) tourney(name string, t *balance.Tourney) {
	for i, league := range t.Leagues[t.Lead:][:len(t.By)] {
		m := g.measure(league.Measure)
		others := rules.Say(len(t.Leagues) == len(t.By), "", "The CSV has the other contexts.")
		all := joinSame(league.Players, func(p balance.Player) int { return p.Style })
		label := func(run []balance.Player) string { return andSame(run[0].Option.Label(), len(run)) }
		same := sameNote(len(all), len(league.Players))

		runs, cut := ends(all, "rows")
		d := dots{charts.Rows{Scale: g.scale(league.Measure)}}
		d.Scale.Label = balance.Capital(m.Label) + " against the whole field"
		for _, run := range runs {
			p := run[0]
			share := rules.Say(p.Share == 0, "", "mix "+balance.ShowShare(min(p.Share*float64(len(run)), 1)))
			d.add(label(run), p.Score, g.Verdict(league.Measure, p.Score), balance.Show(m, p.Score), share)
		}
		g.add(numbered(name, i), t.Headline(league), d.Rows, "Mix is its share of the equilibrium.", same, cut, others)

		drawn, cut := sample(len(all), mostColumns, "rows and columns")
		match := func(row, column int) sim.Estimate {
			return league.Matrix[all[drawn[row]][0].Style][all[drawn[column]][0].Style]
		}
		rows, columns, heat := pick(drawn, all, label), pick(drawn, all, label), newHeat(m)
		for row := range drawn {
			if len(drawn) > mostSeries { // numbers, since there is no room for names
				columns[row] = strconv.Itoa(row + 1)
				rows[row] += " · " + columns[row]
			}
			for column := range drawn {
				heat.cover(match(row, column).Value)
			}
		}
		grid := charts.Grid{RowTitle: "Player", ColumnTitle: "Opponent", Legend: heat.measureLegend(m)}
		grid.Fill(rows, columns, func(row, column int) charts.Cell { return heat.cell(m, match(row, column)) })
		g.add(numbered(name+"-matrix", i), league.DescribeMix(), grid, "Each cell is the player's "+m.Label+league.Context.Aside()+".", same, cut, others)
	}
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
		gain := balance.Points(m, offer.Gains[by].Gain)
		heat.cover(gain.Value)
		heat.signed = heat.signed || gain.Below(0)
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

func (g *gallery) solving(name string, s *balance.Solving) {
	for i, solutions := range slices.Collect(slices.Chunk(s.Solutions, len(s.Solutions)/len(s.By))) {
		lead := solutions[s.Lead]
		figure := charts.Lines{X: charts.Scale{Label: balance.Capital(s.Title()), Whole: true}, Y: g.scale(lead.Measure)}
		figure.Y.Band, figure.Y.BandLabel = charts.Span{Lo: s.Reach.Lo, Hi: s.Reach.Hi}, "to reach: "+s.Mark(g.measure(lead.Measure))
		drawn, cut := sample(len(solutions), mostSeries, "contexts")
		if !slices.Contains(drawn, s.Lead) {
			drawn[0] = s.Lead
		}
		for _, index := range drawn {
			solution := solutions[index]
			line := charts.Series{Label: rules.Say(len(solutions) == 1, "", solution.Context.Phrase()+" → "+solution.Answer())}
			for n, point := range solution.Curve {
				line.Points = append(line.Points, charts.Point{X: float64(point.Value), Y: charts.Span(point.Estimate), Ringed: n == solution.At})
			}
			figure.Series = append(figure.Series, line)
		}
		g.add(numbered(name, i), s.Headline(lead), figure, "A ring marks the answer.", cut)
	}
}

// robustness draws a tornado: how far each assumption moves the number behind the main conclusion.
func (g *gallery) robustness(name string, r *balance.Robustness) {
	if len(r.Tests) == 0 || len(r.Readings) == 0 || r.Tests[0].Show() == "" {
		return
	}
	lead := r.Tests[0]
	shown := func(e sim.Estimate) float64 {
		if lead.Change {
			return balance.Points(lead.Measure, e).Value
		}
		return e.Value
	}
	pivot := shown(lead.Value)
	tornado := charts.Rows{Pivot: &pivot, Scale: charts.Scale{
		Label:   balance.Capital(lead.Quantity) + rules.Say(lead.Change && lead.Measure.Kind.Proportion(), ", in percentage points", ""),
		Percent: lead.Measure.Kind.Proportion() && !lead.Change,
	}}
	paints := map[balance.Standing]charts.Colour{balance.Holds: charts.Blue, balance.Unclear: charts.Grey, balance.Flips: charts.Red}
	for i, retrial := range lead.Under {
		value := shown(retrial.Value)
		if math.IsNaN(value) {
			value = pivot
		}
		notes := [2]string{strings.TrimSuffix(retrial.Show(), " points"), rules.Say(retrial.Standing == balance.Holds, "", retrial.Claim())}
		tornado.Rows = append(tornado.Rows, charts.Row{Label: r.Reading(i), Notes: notes, Span: charts.Span{Lo: value, Hi: value}, Colour: paints[retrial.Standing]})
		if key := (charts.Key{Colour: paints[retrial.Standing], Label: "conclusion " + string(retrial.Standing)}); lead.Claims != nil && !slices.Contains(tornado.Legend, key) {
			tornado.Legend = append(tornado.Legend, key)
		}
	}
	slices.SortStableFunc(tornado.Rows, func(a, b charts.Row) int { return cmp.Compare(math.Abs(b.Span.Lo-pivot), math.Abs(a.Span.Lo-pivot)) })
	cut := rules.Say(len(tornado.Rows) <= mostDots, "", fmt.Sprintf("Only the %d readings that move it most are drawn.", mostDots))
	tornado.Rows = tornado.Rows[:min(len(tornado.Rows), mostDots)]
	g.add(name, r.Headline(), tornado, "Each bar runs from "+lead.Show()+", as the rules are read, to its value under another reading.", cut)
}
