package reports

import (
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

// The most that one chart holds and still reads at a glance.
const (
	mostDots    = 48
	mostRowsOf  = 40 // a grid
	mostColumns = 24
	mostPanels  = 6
	mostSeries  = 6
)

// A gallery gathers the charts of a report.
type gallery struct {
	*Report
	pictures []*picture
}

// pictures chooses the charts: those of each answer, and then of the cases by their shape.
func (r *Report) pictures() []*picture {
	g := &gallery{Report: r}
	for i, name := range questionNames(r.Questions) {
		switch answer := r.Answers[i].(type) {
		case *balance.Ranking:
			g.ranking(name, answer)
		case *balance.Tourney:
			g.tourney(name, answer)
		case *balance.Pricing:
			g.pricing(name, answer)
		case *balance.Solving:
			g.solving(name, answer)
		case *balance.Robustness:
			g.robustness(name, answer)
		}
	}
	g.cases()
	return g.pictures
}

// add takes a chart. Names are made only of the program's own words, never a user's.
func (g *gallery) add(name, title string, figure charts.Figure, notes ...string) {
	footer := fmt.Sprintf("%s Rules: %s, with Quickdraw's assumed values.", method(g.Study), credit(g.Rules))
	subtitle := strings.Join(append([]string{provenance(g.Name)}, notes...), " ")
	g.pictures = append(g.pictures, &picture{name: name, Chart: charts.Chart{Title: title, Subtitle: subtitle, Footer: footer, Figure: figure}})
}

// provenance names the scenario in a sentence.
func provenance(text string) string {
	return rules.Say(strings.LastIndexAny(text, ".?!") == len(text)-1, text, "From “"+text+"”.")
}

// scale returns the axis for a measure.
func (g *gallery) scale(measure int) charts.Scale {
	m := g.measure(measure)
	s := charts.Scale{Label: balance.Capital(m.Label) + rules.Say(m.Kind.Proportion(), " ("+m.Name+")", ", on average"), Percent: m.Kind.Proportion(), Zero: !m.Banded}
	if m.Banded {
		s.Band, s.BandLabel = charts.Span{Lo: g.Band.Lo, Hi: g.Band.Hi}, "balance band, "+balance.ShowBand(m, g.Band)
	}
	return s
}

var verdictPaint = map[balance.Verdict]charts.Colour{
	"":                charts.Blue,
	balance.TooStrong: charts.Blue, balance.Balanced: charts.Green, balance.TooWeak: charts.Red,
	balance.Underpriced: charts.Blue, balance.Fair: charts.Green, balance.Overpriced: charts.Red,
	balance.Inconclusive: charts.Grey,
}

// dots gathers rows that are coloured by their verdicts.
type dots struct{ charts.Rows }

func (d *dots) add(label string, e sim.Estimate, verdict balance.Verdict, note, aside string) {
	d.Rows.Rows = append(d.Rows.Rows, charts.Row{Label: label, Notes: [2]string{note, aside}, Span: charts.Span(e), Colour: verdictPaint[verdict]})
	if key := (charts.Key{Colour: verdictPaint[verdict], Label: string(verdict)}); verdict != "" && !slices.Contains(d.Legend, key) {
		d.Legend = append(d.Legend, key)
	}
}

// ends returns the two ends of a sorted list that is too long, and what that leaves out.
func ends[T any](items []T, noun string) ([]T, string) {
	if len(items) <= mostDots {
		return items, ""
	}
	return slices.Concat(items[:mostDots/2], items[len(items)-mostDots/2:]),
		fmt.Sprintf("Only the top and bottom %d of %s %s are drawn; the CSV has all.", mostDots/2, balance.Count(len(items)), noun)
}

// sample returns the indexes of at most most of n things, evenly spread, and what that leaves out.
func sample(n, most int, noun string) ([]int, string) {
	if n <= most {
		return indexes(0, n), ""
	}
	picked := make([]int, most)
	for i := range picked {
		picked[i] = i * (n - 1) / (most - 1)
	}
	return picked, fmt.Sprintf("Only %d of %s %s are drawn, evenly spread; the CSV has all.", most, balance.Count(n), noun)
}

// A heatScale colours values by their distance from a centre.
type heatScale struct {
	centre, reach float64
	signed        bool // values lie on both sides of the centre
}

// newHeat centres a measure that has a band on 50%, and any other on zero.
func newHeat(m rules.Measure) *heatScale {
	if m.Banded {
		return &heatScale{centre: 0.5, reach: 0.1, signed: true}
	}
	return &heatScale{}
}

func (h *heatScale) cover(value float64) { h.reach = max(h.reach, math.Abs(value-h.centre)) }

func (h *heatScale) colour(value float64) charts.Colour {
	return charts.Heat((value - h.centre) / max(h.reach, sim.Tolerance))
}

func (h *heatScale) legend(label string, show func(float64) string) charts.Legend {
	steps := []float64{0, 0.5, 1}
	if h.reach < sim.Tolerance {
		steps = steps[:1]
	} else if h.signed {
		steps = []float64{-1, -0.5, 0, 0.5, 1}
	}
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
