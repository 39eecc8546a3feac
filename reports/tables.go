package reports

import (
	"fmt"
	"strconv"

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
