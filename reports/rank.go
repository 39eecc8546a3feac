package reports

import (
	"slices"
	"strings"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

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
