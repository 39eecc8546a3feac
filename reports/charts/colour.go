package charts

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Colour is opaque.
type Colour = color.RGBA

// The colours are Masataka Okabe and Kei Ito's, which stay distinct to the colour-blind.
var (
	Blue   = rgb(0x0072b2)
	Sky    = rgb(0x56b4e9)
	Green  = rgb(0x009e73)
	Orange = rgb(0xe69f00)
	Red    = rgb(0xd55e00)
	Purple = rgb(0xcc79a7)
	yellow = rgb(0xf0e442)
	Navy   = rgb(0x003a5c)
	Grey   = rgb(0xb4b4b4)

	ink   = rgb(0x1c1c1c)
	dim   = rgb(0x585858)
	faint = rgb(0xe6e6e6)
	paper = rgb(0xffffff)
	shade = mix(paper, Green, 0.12)
)

// Palette tells series and choices apart.
var Palette = []Colour{Blue, Orange, Green, Purple, Red, Sky, Navy, yellow}

func rgb(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func mix(from, to Colour, share float64) Colour {
	blend := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return Colour{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: 0xff}
}

// strongest is the most colour that a cell has, so that black text reads on it.
const strongest = 0.68

// Tint returns a colour light enough for a cell.
func Tint(colour Colour) Colour { return mix(paper, colour, strongest) }

// Heat returns the colour of a strength from -1 (red) through 0 (nearly white) to 1 (blue).
func Heat(strength float64) Colour {
	neutral := rgb(0xf5f5f5)
	if strength < 0 {
		return mix(neutral, Red, strongest*min(-strength, 1))
	}
	return mix(neutral, Blue, strongest*min(strength, 1))
}

// inkOn returns the colour for text on a background.
func inkOn(background Colour) Colour {
	const dark = 125
	if grey, _ := color.GrayModel.Convert(background).(color.Gray); grey.Y < dark {
		return paper
	}
	return ink
}

func fillBox(c draw.Canvas, colour color.Color, left, bottom, right, top vg.Length) {
	c.FillPolygon(colour, []vg.Point{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}})
}

func stroke(colour color.Color, width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: colour, Width: width}
}

func dot(c draw.Canvas, colour color.Color, radius, x, y vg.Length) {
	c.DrawGlyphNoClip(draw.GlyphStyle{Color: colour, Radius: radius, Shape: draw.CircleGlyph{}}, vg.Point{X: x, Y: y})
}
