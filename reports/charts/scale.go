package charts

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Span is a value with its interval.
type Span struct{ Value, Lo, Hi float64 }

// A Scale is a numeric axis.
type Scale struct {
	Label   string
	Percent bool // the values are fractions from 0 to 1, shown as percentages
	Whole   bool // ticks only at whole numbers
	// Band, if it has a label, is shaded from Lo to Hi, or drawn as a line if those are equal.
	Band      Span
	BandLabel string
	Zero      bool // the axis includes zero, and marks it

	least, most float64
	covers      bool
}

func (s *Scale) cover(values ...float64) {
	for _, v := range values {
		if !s.covers {
			s.least, s.most, s.covers = v, v, true
		}
		s.least, s.most = min(s.least, v), max(s.most, v)
	}
}

// apply sets up a plot's axis to hold all that the scale covers, with room to spare.
func (s *Scale) apply(axis *plot.Axis, room vg.Length) {
	if s.BandLabel != "" {
		s.cover(s.Band.Lo, s.Band.Hi)
	}
	if s.Zero || !s.covers {
		s.cover(0)
	}
	if s.Percent {
		s.most = min(s.most, 1)
	}
	pad := 0.05 * (s.most - s.least)
	if pad < 1e-7 { // flat data gets a modest range around it
		if pad = 1; s.Percent {
			pad = 0.05
		}
	}
	axis.Min, axis.Max = s.least-pad, s.most+pad
	if s.Percent || s.Zero && s.least == 0 {
		axis.Min = max(axis.Min, -pad/4)
	}
	if s.Percent {
		axis.Max = min(axis.Max, 1+pad/4)
	}
	axis.Label.Text = labelStyle.fit(s.Label, room)
	axis.Label.TextStyle.Font, axis.Tick.Label.Font = labelStyle.Font, labelStyle.Font
	axis.Label.TextStyle.Color, axis.Tick.Label.Color = ink, dim
	axis.Label.Padding, axis.Padding = 5, 0
	axis.LineStyle, axis.Tick.LineStyle, axis.Tick.Length = stroke(Grey, 0.6), stroke(Grey, 0.6), 3
	axis.Tick.Marker = plot.ConstantTicks(s.ticks(axis.Min, axis.Max))
}

// ticks are about six, at 1, 2 or 5 times a power of ten.
func (s *Scale) ticks(from, to float64) (ticks []plot.Tick) {
	const most = 8
	step := math.Pow(10, math.Floor(math.Log10((to-from)/most)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (to-from)/step > most {
			step *= factor
		}
	}
	if s.Whole {
		step = max(step, 1)
	}
	unit, suffix := 1.0, ""
	if s.Percent {
		unit, suffix = 100, "%"
	}
	decimals := max(0, -int(math.Floor(math.Log10(step*unit)+1e-9)))
	for n := int(math.Ceil(from / step)); float64(n)*step <= to; n++ {
		value := float64(n) * step
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value*unit, 'f', decimals, 64) + suffix})
	}
	return ticks
}

// key returns the legend's entry for the band, if there is one.
func (s *Scale) key() Legend {
	switch {
	case s.BandLabel == "":
		return nil
	case s.Band.Lo == s.Band.Hi:
		return Legend{{dim, s.BandLabel}}
	}
	return Legend{{mix(paper, Green, 0.2), s.BandLabel}}
}

// backdrop draws the band, the grid and zero. across fills the plot between two values.
func (s *Scale) backdrop(axis *plot.Axis, at func(float64) vg.Length, across func(colour Colour, from, to vg.Length)) {
	line := func(colour Colour, value float64, width vg.Length) {
		across(colour, at(value)-width/2, at(value)+width/2)
	}
	if s.BandLabel != "" {
		across(shade, at(s.Band.Lo), at(s.Band.Hi))
	}
	for _, tick := range axis.Tick.Marker.Ticks(axis.Min, axis.Max) {
		line(faint, tick.Value, 0.6)
	}
	if s.BandLabel != "" && s.Band.Lo == s.Band.Hi {
		line(dim, s.Band.Lo, 1)
	}
	if s.Zero {
		line(Grey, 0, 0.8)
	}
}

// A layer draws on a plot, given where the values of each axis fall.
type layer func(c draw.Canvas, x, y func(float64) vg.Length)

func (l layer) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	l(c, x, y)
}

func newPlot() *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	return p
}

// drawXY draws a plot with two numeric axes.
func drawXY(c draw.Canvas, xs, ys Scale, data layer) {
	p := newPlot()
	xs.apply(&p.X, bodyWidth*0.8)
	ys.apply(&p.Y, c.Size().Y*0.85)
	p.Add(layer(func(c draw.Canvas, _, y func(float64) vg.Length) {
		ys.backdrop(&p.Y, y, func(colour Colour, from, to vg.Length) { fillBox(c, colour, c.Min.X, from, c.Max.X, to) })
	}), data)
	p.Draw(c)
}
