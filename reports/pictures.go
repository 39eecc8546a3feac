package reports

import (
	"fmt"
	"slices"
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
