package charts

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lines is series along a numeric axis, each with a ribbon for its interval.
// There are at most as many as the [Palette] has colours.
type Lines struct {
	X, Y   Scale
	Series []Series
}

// A Series is one line, with its points in order.
type Series struct {
	Label  string
	Points []Point
}

// A Point is one value of a series.
type Point struct {
	X      float64
	Y      Span
	Ringed bool // singled out
	Gap    bool // not joined to the point before
}

const plotHeight vg.Length = 290

func (l Lines) legend() (legend Legend) {
	for i, series := range l.Series {
		if series.Label != "" {
			legend = append(legend, Key{Palette[i], series.Label})
		}
	}
	return append(legend, l.Y.key()...)
}

func (l Lines) height() vg.Length { return l.legend().height() + plotHeight }

func (l Lines) draw(c draw.Canvas) {
	allZero := true
	for _, series := range l.Series {
		for _, point := range series.Points {
			l.X.cover(point.X)
			l.Y.cover(point.Y.Lo, point.Y.Hi)
			allZero = allZero && point.Y.Value == 0
		}
	}
	if allZero { // or the ribbon would fill the plot
		l.Y.cover(20 * l.Y.most)
	}
	drawXY(l.legend().drawAbove(c), l.X, l.Y, func(c draw.Canvas, x, y func(float64) vg.Length) {
		for i, series := range l.Series {
			line := stroke(Palette[i], 1.7)
			// A line that repeats others is dashed, each more sparsely, so that they all show.
			for _, earlier := range l.Series[:i] {
				if slices.Equal(earlier.Points, series.Points) {
					line.Dashes = []vg.Length{4, vg.Length(2 + 2*i)}
				}
			}
			series.draw(c, Palette[i], line, x, y)
		}
	})
}

func (s Series) draw(c draw.Canvas, colour Colour, style draw.LineStyle, x, y func(float64) vg.Length) {
	const mostDots = 40
	for rest := s.Points; len(rest) > 0; {
		length := 1
		for length < len(rest) && !rest[length].Gap {
			length++
		}
		var line, upper, lower []vg.Point
		for _, p := range rest[:length] {
			line = append(line, vg.Point{X: x(p.X), Y: y(p.Y.Value)})
			upper, lower = append(upper, vg.Point{X: x(p.X), Y: y(p.Y.Hi)}), append(lower, vg.Point{X: x(p.X), Y: y(p.Y.Lo)})
		}
		slices.Reverse(lower)
		c.FillPolygon(color.NRGBA{R: colour.R, G: colour.G, B: colour.B, A: 0x48}, append(upper, lower...))
		c.StrokeLines(style, line)
		rest = rest[length:]
	}
	for _, p := range s.Points {
		if p.Ringed {
			dot(c, ink, 6.2, x(p.X), y(p.Y.Value))
			dot(c, paper, 5, x(p.X), y(p.Y.Value))
		}
		if p.Ringed || len(s.Points) <= mostDots {
			dot(c, colour, 2.4, x(p.X), y(p.Y.Value))
		}
	}
}
