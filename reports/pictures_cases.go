package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// cases draws the cases by the shape of the sweep. After a question's charts, it adds
// only what shows the whole sweep in another way.
func (g *gallery) cases() {
	if len(g.Cases) == 1 {
		g.outcomes()
		return
	}
	axes := slices.DeleteFunc(slices.Clone(g.Axes), func(axis *balance.Axis) bool { return len(g.GroupBy(axis).Keys) == 1 })
	slices.SortStableFunc(axes, func(a, b *balance.Axis) int { return len(b.Values) - len(a.Values) })
	numeric := slices.IndexFunc(axes, (*balance.Axis).Numeric)
	measure, asked := g.Rules.Headline, len(g.pictures) > 0
	if len(g.Questions) > 0 {
		measure = g.Questions[0].Measures()[0]
	}
	title := g.Overview(measure)[0]

	switch {
	case asked && (len(axes) == 1 || len(g.GroupBy(axes[2:]...).Keys) > mostPanels || g.excludes()):
	case len(axes) == 1 && numeric < 0:
		g.sortedCases(title, measure, axes[0])
	case len(axes) == 1:
		g.lines("lines", title, measure, axes[0])
	default:
		if len(axes) == 2 && numeric >= 0 && len(axes[1-numeric].Values) <= mostSeries {
			g.lines("lines", title, measure, axes[numeric])
		}
		g.heatMaps(title, measure, axes)
	}
}

var tones = map[rules.Tone]charts.Colour{
	rules.Best: charts.Navy, rules.Good: charts.Blue, rules.Fair: charts.Sky,
	rules.Neutral: charts.Grey, rules.Mixed: charts.Purple, rules.Bad: charts.Orange,
}

// outcomes draws how a lone case ends, and the distribution of each amount that varies.
func (g *gallery) outcomes() {
	result := g.Results.Results[0]
	stack := charts.Stack{Scale: charts.Scale{Label: "Share of all trials", Percent: true}}
	for i, share := range g.Shares(result) {
		slice := g.Rules.Slices[i]
		stack.Parts = append(stack.Parts, charts.Part{
			Key:  charts.Key{Colour: tones[slice.Tone], Label: slice.Label + " " + balance.Show(rate, share)},
			Text: balance.Brief(rate, share), Share: share.Value,
		})
	}
	g.add("outcomes", g.Overview(g.Rules.Headline)[0], stack, "How it ends.")

	first := true
	for i, m := range g.Rules.Measures {
		if d := result.Distributions[i]; !m.Kind.Proportion() && (first || len(d) > 1) {
			bars, note := distributionBars(m, d)
			g.add(m.Name, g.Spread(result, i), bars, note)
			first = false
		}
	}
}

// distributionBars leaves off a long thin tail, and joins values if there are many.
func distributionBars(m rules.Measure, d sim.Distribution) (bars charts.Bars, note string) {
	const mostBars = 60
	bars.X = charts.Scale{Label: balance.Capital(m.Label), Whole: true}
	bars.Y = charts.Scale{Label: "Share of all trials", Percent: true, Zero: true}
	last := d.Quantile(0.999)
	if last < d[len(d)-1].Value {
		note = fmt.Sprintf("Those over %g, at most 0.1%% of all, are not drawn.", last)
	}
	// A miss does no damage, and its one tall bar would flatten the rest.
	if len(d) > 5 && d[0].Value == 0 && d[0].Share > 0.3 && last > 0 {
		note = fmt.Sprintf("It is 0 in %s of trials, which are not drawn. %s", balance.ShowShare(d[0].Share), note)
		d = d[1:]
	}
	width := math.Ceil((last - d[0].Value + 1) / mostBars)
	for _, bin := range d {
		if bin.Value > last {
			break
		}
		first := d[0].Value + width*math.Floor((bin.Value-d[0].Value)/width)
		if len(bars.Bars) == 0 || bars.Bars[len(bars.Bars)-1].First != first {
			bars.Bars = append(bars.Bars, charts.Bar{First: first, Last: first + width - 1})
		}
		bars.Bars[len(bars.Bars)-1].Share += bin.Share
	}
	return bars, note
}

func (g *gallery) estimate(index, measure int) sim.Estimate {
	return g.Results.Results[index].Estimates[measure]
}

func (g *gallery) sortedCases(title string, measure int, axis *balance.Axis) {
	order := indexes(0, len(g.Cases))
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(g.estimate(j, measure).Value, g.estimate(i, measure).Value) })
	order, note := ends(order, "cases")
	d := dots{charts.Rows{Scale: g.scale(measure)}}
	for _, i := range order {
		e := g.estimate(i, measure)
		d.add(g.Cases[i].On(axis).Label, e, g.Verdict(measure, e), balance.Show(g.measure(measure), e), "")
	}
	g.add("options", title, d.Rows, "By "+axis.Title+".", note)
}

// lines draws a measure along a numeric axis, with a line for each setting of the others.
func (g *gallery) lines(name, title string, measure int, along *balance.Axis) {
	const mostPoints = 400
	series, steps := g.GroupBy(g.Others(along)...), g.GroupBy(along)
	at := func(step int) float64 { x, _ := steps.Keys[step][0].Number(); return x }
	order := indexes(0, len(steps.Keys))
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(at(i), at(j)) })
	drawn, seriesNote := sample(len(series.Keys), mostSeries, "lines")
	points, pointsNote := sample(len(order), mostPoints, "values")

	whole := !slices.ContainsFunc(order, func(step int) bool { return at(step) != math.Trunc(at(step)) })
	figure := charts.Lines{X: charts.Scale{Label: balance.Capital(along.Title), Whole: whole}, Y: g.scale(measure)}
	grid := balance.Cross(series, steps)
	for _, s := range drawn {
		line, gap := charts.Series{Label: series.Keys[s].Phrase()}, false
		for _, p := range points {
			index := grid[s][order[p]]
			if index >= 0 {
				line.Points = append(line.Points, charts.Point{X: at(order[p]), Y: charts.Span(g.estimate(index, measure)), Gap: gap})
			}
			gap = index < 0
		}
		figure.Series = append(figure.Series, line)
	}
	g.add(name, title, figure, seriesNote, pointsNote)
}

// heatMaps draws the two longest axes as a grid, in a panel for each setting of the others.
func (g *gallery) heatMaps(title string, measure int, axes []*balance.Axis) {
	m, heat := g.measure(measure), newHeat(g.measure(measure))
	rows, columns, panels := g.GroupBy(axes[0]), g.GroupBy(axes[1]), g.GroupBy(axes[2:]...)
	drawnPanels, panelNote := sample(len(panels.Keys), mostPanels, "panels")
	drawnRows, rowNote := sample(len(rows.Keys), max(mostRowsOf/len(drawnPanels), 14), "rows")
	drawnColumns, columnNote := sample(len(columns.Keys), mostColumns, "columns")
	cases := map[[3]int]int{}
	for i := range g.Cases {
		if slices.Contains(drawnPanels, panels.Of[i]) && slices.Contains(drawnColumns, columns.Of[i]) && slices.Contains(drawnRows, rows.Of[i]) {
			cases[[3]int{panels.Of[i], rows.Of[i], columns.Of[i]}] = i
			heat.cover(g.estimate(i, measure).Value)
		}
	}

	var figure charts.Panels
	for _, p := range drawnPanels {
		grid := charts.Grid{RowTitle: balance.Capital(axes[0].Title), ColumnTitle: balance.Capital(axes[1].Title)}
		grid.Fill(pick(drawnRows, rows.Keys, balance.Selection.Short), pick(drawnColumns, columns.Keys, balance.Selection.Short), func(row, column int) charts.Cell {
			if i, ok := cases[[3]int{p, drawnRows[row], drawnColumns[column]}]; ok {
				return heat.cell(m, g.estimate(i, measure))
			}
			return charts.Cell{}
		})
		figure.Panels = append(figure.Panels, charts.Panel{Heading: balance.Capital(panels.Keys[p].Phrase()), Figure: grid})
	}
	figure.Legend = heat.measureLegend(m)
	excluded := rules.Say(len(cases) < len(drawnPanels)*len(drawnRows)*len(drawnColumns), "A dash is an excluded case.", "")
	g.add("heat-map", title, figure, "Each cell is the "+m.Label+".", panelNote, rowNote, columnNote, excluded)
}

// pick names some of a list of things.
func pick[T any](indexes []int, items []T, name func(T) string) []string {
	names := make([]string, len(indexes))
	for i, index := range indexes {
		names[i] = name(items[index])
	}
	return names
}

// excludes reports whether some combinations of the axes are not cases.
func (g *gallery) excludes() bool {
	combinations := 1
	for _, axis := range g.Axes {
		combinations *= len(axis.Values)
	}
	return len(g.Cases) < combinations
}
