package charts

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Bars is a distribution over whole numbers.
type Bars struct {
	X, Y Scale
	Bars []Bar
}

// A Bar is the share of the values from First to Last.
type Bar struct{ First, Last, Share float64 }

func (b Bars) height() vg.Length { return 0.8 * plotHeight }

func (b Bars) draw(c draw.Canvas) {
	const half = 0.42
	for _, bar := range b.Bars {
		b.X.cover(bar.First-half, bar.Last+half)
		b.Y.cover(bar.Share)
	}
	if b.X.most-b.X.least < 2 { // a lone bar should not fill the page
		b.X.cover(b.X.most+2, max(b.X.least-2, -half))
	}
	drawXY(c, b.X, b.Y, func(c draw.Canvas, x, y func(float64) vg.Length) {
		for _, bar := range b.Bars {
			fillBox(c, Blue, x(bar.First-half), y(0), x(bar.Last+half), y(bar.Share))
		}
	})
}

// A Stack is one bar divided into shares that sum to 1.
type Stack struct {
	Scale Scale
	Parts []Part
}

// A Part is one share of a [Stack]. Its Key goes in the legend, and its Text on the bar if it fits.
type Part struct {
	Key
	Text  string
	Share float64
}

func (s Stack) legend() (legend Legend) {
	for _, part := range s.Parts {
		legend = append(legend, part.Key)
	}
	return legend
}

func (s Stack) height() vg.Length { return s.legend().height() + 4*rowHeight + axisHeight }

func (s Stack) draw(c draw.Canvas) {
	p := newPlot()
	p.HideY()
	p.Y.Min, p.Y.Max = -0.1, 1
	s.Scale.cover(0, 1)
	s.Scale.apply(&p.X, bodyWidth)
	p.Add(layer(func(c draw.Canvas, x, y func(float64) vg.Length) {
		from := 0.0
		for _, part := range s.Parts {
			left, right := x(from), x(from+part.Share)
			fillBox(c, part.Colour, left, y(0), right, y(1))
			if boldStyle.width(part.Text)+4 < right-left {
				boldStyle.in(inkOn(part.Colour)).put(c, part.Text, (left+right)/2, y(0.5), draw.XCenter)
			}
			from += part.Share
		}
	}))
	p.Draw(s.legend().drawAbove(c))
}
