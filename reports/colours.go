package reports

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"quickdraw/reports/charts"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

var verdictPaint = map[balance.Verdict]charts.Colour{
	"":                charts.Blue,
	balance.TooStrong: charts.Blue, balance.Balanced: charts.Green, balance.TooWeak: charts.Red,
	balance.Underpriced: charts.Blue, balance.Fair: charts.Green, balance.Overpriced: charts.Red,
	balance.Inconclusive: charts.Grey,
}

// A heatScale colours values by their distance from a centre.
type heatScale struct {
	centre, reach float64
	above, below  bool // some value lies there
}

// newHeat centres a measure that has a band on 50%, and any other on zero.
func newHeat(m rules.Measure) *heatScale {
	if m.Banded {
		return &heatScale{centre: 0.5, reach: 0.1}
	}
	return &heatScale{}
}

func (h *heatScale) cover(value float64) {
	h.reach = max(h.reach, math.Abs(value-h.centre))
	h.above, h.below = h.above || value > h.centre+h.reach/50, h.below || value < h.centre-h.reach/50
}

func (h *heatScale) colour(value float64) charts.Colour {
	return charts.Heat((value - h.centre) / max(h.reach, sim.Tolerance))
}

func (h *heatScale) legend(label string, show func(float64) string) charts.Legend {
	steps := slices.DeleteFunc([]float64{-1, -0.5, 0, 0.5, 1}, func(step float64) bool { return step < 0 && !h.below || step > 0 && !h.above })
	legend := charts.Legend{{Label: balance.Capital(label) + ":"}}
	for _, step := range steps {
		legend = append(legend, charts.Key{Colour: charts.Heat(step), Label: show(h.centre + step*h.reach)})
	}
	return legend
}

func (h *heatScale) measureLegend(m rules.Measure) charts.Legend {
	return h.legend(m.Label, func(value float64) string { return roughly(m, value) })
}

// cell shows a measure as fully as there is room for.
func (h *heatScale) cell(m rules.Measure, e sim.Estimate) charts.Cell {
	texts := []string{balance.Show(m, e), balance.Brief(m, e)}
	if m.Kind.Proportion() {
		share := e.Value
		if e.Lo < e.Hi { // never seen is not impossible
			share = min(max(share, sim.Tolerance), 1-sim.Tolerance)
		}
		texts = append(texts, strings.TrimSuffix(balance.ShowShare(share), "%"))
	}
	return charts.Cell{Colour: h.colour(e.Value), Texts: texts}
}

// roughly shows a value to two digits, for a legend.
func roughly(m rules.Measure, value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 2, 64), 64)
	return balance.ShowPlain(m, rounded)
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
