package charts

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Legend says what the colours mean, in as many lines as it needs.
type Legend []Key

// A Key is one colour of a [Legend]. Without a colour it is a heading.
type Key struct {
	Colour Colour
	Label  string
}

const legendLine, swatch vg.Length = 17, 10

func (k Key) indent() vg.Length {
	if k.Colour.A == 0 {
		return 0
	}
	return 1.5 * swatch
}

// layout calls place with each key's offset from the top left, and returns the height.
func (l Legend) layout(place func(key Key, label string, x, y vg.Length)) vg.Length {
	if len(l) == 0 {
		return 0
	}
	var x, y vg.Length
	for _, key := range l {
		label := labelStyle.fit(key.Label, bodyWidth-2*swatch)
		width := key.indent() + labelStyle.Width(label)
		if x > 0 && x+width > bodyWidth {
			x, y = 0, y+legendLine
		}
		place(key, label, x, y+legendLine/2)
		x += width + 1.6*swatch
	}
	return y + legendLine + swatch/2
}

func (l Legend) height() vg.Length { return l.layout(func(Key, string, vg.Length, vg.Length) {}) }

// drawAbove draws the legend at the top of a canvas, and returns the rest.
func (l Legend) drawAbove(c draw.Canvas) draw.Canvas {
	c.Max.Y -= l.layout(func(key Key, label string, x, y vg.Length) {
		x, y = c.Min.X+x, c.Max.Y-y
		fillBox(c, key.Colour, x, y-swatch/2, x+swatch, y+swatch/2)
		labelStyle.put(c, label, x+key.indent(), y, draw.XLeft)
	})
	return c
}
