package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

func sensitivityTable(robustness *balance.Robustness) *table {
	t, at := flatten("Conclusions under other readings", robustness.Tests, 0, func(test *balance.Test) []balance.Retrial { return test.Under })
	test := func(row int) *balance.Test { test, _ := at(row); return test }
	retrial := func(row int) *balance.Retrial { _, retrial := at(row); return retrial }
	reading := func(row int) int { return row % len(robustness.Readings) }
	t.word("conclusion", func(row int) string { return test(row).About() })
	t.storeText("original", func(row int) string { return test(row).Claim() })
	t.show("as read", func(row int) string { return test(row).Claim() })
	t.word("reading", func(row int) string { return robustness.Reading(reading(row)) })
	t.storeText("path", func(row int) string { return robustness.Readings[reading(row)].Path() })
	t.word("becomes", func(row int) string { return retrial(row).Claim() })
	t.word("status", func(row int) string { return string(retrial(row).Standing) })
	t.word("note", func(row int) string { return rules.Say(robustness.Applies[reading(row)], "", "does not apply") }).spare = true
	t.storeEstimate("original_value", func(row int) sim.Estimate { return test(row).Value })
	t.storeEstimate("value", func(row int) sim.Estimate { return retrial(row).Value })
	t.showNumber("value", func(row int) string { return retrial(row).Show() })
	return t
}

// robustness draws a tornado: how far each assumption moves the number behind the main conclusion.
func (g *gallery) robustness(name string, r *balance.Robustness) {
	if len(r.Tests) == 0 || len(r.Tried()) == 0 || r.Tests[0].Show() == "" {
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
		Whole:   lead.Measure.Name == "",
		Percent: lead.Measure.Kind.Proportion() && !lead.Change,
	}}
	paints := map[balance.Standing]charts.Colour{balance.Holds: charts.Blue, balance.Unclear: charts.Grey, balance.Flips: charts.Red}
	for _, i := range r.Tried() {
		retrial := lead.Under[i]
		value := shown(retrial.Value)
		notes := [2]string{strings.TrimSuffix(retrial.Show(), " points"), rules.Say(retrial.Standing == balance.Holds || retrial.Claim() == retrial.Show(), "", retrial.Claim())}
		tornado.Rows = append(tornado.Rows, charts.Row{Label: r.Reading(i), Notes: notes, Span: charts.Span{Lo: value, Hi: value}, Colour: paints[retrial.Standing]})
		if key := (charts.Key{Colour: paints[retrial.Standing], Label: "conclusion " + string(retrial.Standing)}); lead.Claims != nil && !slices.Contains(tornado.Legend, key) {
			tornado.Legend = append(tornado.Legend, key)
		}
	}
	slices.SortStableFunc(tornado.Rows, func(a, b charts.Row) int {
		return cmp.Compare(-math.Abs(a.Span.Lo-pivot), -math.Abs(b.Span.Lo-pivot)) // NaN, for no value at all, comes first
	})
	cut := rules.Say(len(tornado.Rows) <= mostDots, "", fmt.Sprintf("Only the %d readings that move it most are drawn.", mostDots))
	tornado.Rows = tornado.Rows[:min(len(tornado.Rows), mostDots)]
	g.add(name, r.Headline(), tornado, "Each bar runs from "+lead.Show()+", as the rules are read, to its value under another reading.", cut)
}
