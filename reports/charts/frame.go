// Package charts draws PNG charts in one style. It knows nothing of studies: it is
// given labels and numbers, and sees that they fit.
package charts

import (
	"image/png"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// A chart is 640 points wide and has 2.5 pixels to the point, so it stays sharp in print.
const (
	pageWidth vg.Length = 640
	margin    vg.Length = 18
	bodyWidth           = pageWidth - 2*margin
	dpi                 = 180
)

// A Chart is a figure with the words that let it travel alone.
type Chart struct {
	Title    string // the finding
	Subtitle string // what is drawn, and what is left out
	Footer   string // how it was made
	Figure   Figure
}

// A Figure is the body of a chart.
type Figure interface {
	height() vg.Length
	draw(c draw.Canvas)
}

// WritePNG draws the chart. Charts may be drawn concurrently.
func (chart Chart) WritePNG(w io.Writer) error {
	const gap = 10
	title, subtitle, footer := titleStyle.wrap(chart.Title, bodyWidth, 4), noteStyle.wrap(chart.Subtitle, bodyWidth, 4), footerStyle.wrap(chart.Footer, bodyWidth, 3)
	above, below := margin+title.height()+subtitle.height()+1.5*gap, margin+footer.height()+gap

	image := vgimg.NewWith(vgimg.UseWH(pageWidth, above+chart.Figure.height()+below), vgimg.UseDPI(dpi))
	c := draw.New(image)
	title.draw(c, margin, c.Max.Y-margin)
	subtitle.draw(c, margin, c.Max.Y-margin-title.height()-gap/2)
	chart.Figure.draw(draw.Crop(c, margin, -margin, below, -above))
	footer.draw(c, margin, margin+footer.height())
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, image.Image())
}

// Panels are figures one above the other, under one legend.
type Panels struct {
	Legend Legend
	Panels []Panel
}

// A Panel is one of [Panels].
type Panel struct {
	Heading string
	Figure  Figure
}

func (p Panel) headingHeight() vg.Length {
	if p.Heading == "" {
		return 0
	}
	return 20
}

func (p Panels) height() vg.Length {
	height := p.Legend.height()
	for _, panel := range p.Panels {
		height += panel.headingHeight() + panel.Figure.height()
	}
	return height
}

func (p Panels) draw(c draw.Canvas) {
	c = p.Legend.drawAbove(c)
	for _, panel := range p.Panels {
		boldStyle.put(c, boldStyle.fit(panel.Heading, bodyWidth), c.Min.X, c.Max.Y-0.7*panel.headingHeight(), draw.XLeft)
		c.Max.Y -= panel.headingHeight()
		body := c
		body.Min.Y = c.Max.Y - panel.Figure.height()
		panel.Figure.draw(body)
		c.Max.Y = body.Min.Y
	}
}
