package reports

import (
	"strconv"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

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
	t.word("verdict", func(row int) string { l, p := at(row); return string(r.Verdict(l.Measure, p.Score)) })
	t.store("share", func(row int) cell { return numberCell(player(row).Share) })
	t.store("opponent_share", func(row int) cell { return numberCell(player(row).Reply) })
	t.showNumber("share", func(row int) string { return balance.ShowShare(player(row).Share) })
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
			share := rules.Say(p.Share == 0, "", "share "+balance.ShowShare(min(p.Share*float64(len(run)), 1)))
			d.add(label(run), p.Score, g.Verdict(league.Measure, p.Score), balance.Show(m, p.Score), share)
		}
		g.add(numbered(name, i), t.Headline(league), d.Rows, "A share is an option's part of the equilibrium mix.", same, cut, others)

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
