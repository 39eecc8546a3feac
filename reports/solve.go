package reports

import (
	"math"
	"slices"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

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
