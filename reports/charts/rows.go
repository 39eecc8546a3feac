package charts

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Rows is a label, a mark on a shared scale and a note, for each of a list of things.
type Rows struct {
	Scale  Scale
	Rows   []Row
	Legend Legend
	// Pivot, if set, makes a tornado: each row is a bar from it to the row's Lo and Hi, or
	// right across if those are NaN. Otherwise each is a dot with its interval.
	Pivot *float64
}

// A Row is one of [Rows].
type Row struct {
	Label  string
	Notes  [2]string // in two columns at the right
	Span   Span
	Colour Colour
}

const rowHeight, axisHeight vg.Length = 17, 40

func (r Rows) legend() Legend { return append(r.Scale.key(), r.Legend...) }

func (r Rows) height() vg.Length {
	return r.legend().height() + vg.Length(len(r.Rows)+1)*rowHeight + axisHeight
}

func (r Rows) draw(c draw.Canvas) {
	const gap = 8
	c = r.legend().drawAbove(c)
	var labelWidth, firstNote, secondNote vg.Length
	for _, row := range r.Rows {
		labelWidth = max(labelWidth, labelStyle.width(row.Label))
		firstNote, secondNote = max(firstNote, labelStyle.width(row.Notes[0])+gap), max(secondNote, labelStyle.width(row.Notes[1]))
		if !math.IsNaN(row.Span.Lo) {
			r.Scale.cover(row.Span.Lo, row.Span.Hi)
		}
	}
	if r.Pivot != nil {
		r.Scale.cover(*r.Pivot)
	}
	noteWidth := min(firstNote+secondNote, 0.34*bodyWidth)
	labelWidth = min(labelWidth, 0.68*bodyWidth-noteWidth, 0.5*bodyWidth)
	left, right := c.Min.X+labelWidth, c.Max.X-noteWidth

	p := newPlot()
	p.HideY()
	p.Y.Min, p.Y.Max, p.Y.Padding = -float64(len(r.Rows))+0.2, 0.8, 0
	r.Scale.apply(&p.X, min(right-c.Min.X, c.Max.X-left))
	p.Add(layer(func(c draw.Canvas, x, y func(float64) vg.Length) {
		r.Scale.backdrop(&p.X, x, func(colour Colour, from, to vg.Length) { fillBox(c, colour, from, c.Min.Y, to, c.Max.Y) })
		for i, row := range r.Rows {
			at := y(-float64(i))
			c.StrokeLine2(stroke(faint, 0.5), c.Min.X, at, c.Max.X, at)
			labelStyle.put(c, labelStyle.fit(row.Label, labelWidth), left, at, draw.XRight)
			labelStyle.put(c, labelStyle.fit(row.Notes[0], noteWidth), right, at, draw.XLeft)
			labelStyle.put(c, labelStyle.fit(row.Notes[1], noteWidth-firstNote), right+firstNote, at, draw.XLeft)
			r.mark(c, row, x, at)
		}
		if r.Pivot != nil {
			c.StrokeLine2(stroke(ink, 1), x(*r.Pivot), c.Min.Y, x(*r.Pivot), c.Max.Y)
		}
	}))
	p.Draw(draw.Crop(c, labelWidth+gap, -noteWidth-gap, 0, 0))
}

func (r Rows) mark(c draw.Canvas, row Row, x func(float64) vg.Length, y vg.Length) {
	if r.Pivot != nil {
		const stub = 1.5 // so that a bar of no length shows its colour
		left, right := x(min(row.Span.Lo, *r.Pivot))-stub, x(max(row.Span.Hi, *r.Pivot))+stub
		if math.IsNaN(row.Span.Lo) {
			left, right = c.Min.X, c.Max.X
		}
		fillBox(c, row.Colour, left, y-0.32*rowHeight, right, y+0.32*rowHeight)
		return
	}
	c.StrokeLine2(stroke(row.Colour, 1.6), x(row.Span.Lo), y, x(row.Span.Hi), y)
	dot(c, row.Colour, 3.4, x(row.Span.Value), y)
}
