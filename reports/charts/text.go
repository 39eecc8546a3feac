package charts

import (
	"image/color"
	"sort"
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

type style struct{ text.Style }

var (
	titleStyle  = newStyle(14, xfont.WeightBold, ink)
	boldStyle   = newStyle(10.5, xfont.WeightBold, ink)
	labelStyle  = newStyle(10, xfont.WeightNormal, ink)
	noteStyle   = newStyle(10.5, xfont.WeightNormal, dim)
	smallStyle  = newStyle(8, xfont.WeightNormal, ink)
	footerStyle = newStyle(8, xfont.WeightNormal, dim)
)

func newStyle(size vg.Length, weight xfont.Weight, colour color.Color) style {
	face := font.Font{Typeface: "Liberation", Variant: "Sans", Weight: weight, Size: size}
	return style{text.Style{Color: colour, Font: face, Handler: plot.DefaultTextHandler}}
}

func (s style) in(colour color.Color) style {
	s.Color = colour
	return s
}

// legible puts text on one line, with a box for each character that the font lacks and
// would leave blank. No chart has room for more than a few hundred.
func (s style) legible(raw string) []rune {
	const most = 600
	face := s.Handler.Cache().Lookup(s.Font, s.Font.Size).Face
	runes := []rune(norm.NFC.String(strings.Join(strings.Fields(raw), " ")))
	runes = runes[:min(len(runes), most)]
	for i, r := range runes {
		if r >= ' ' && r <= '~' {
			continue
		}
		if glyph, err := face.GlyphIndex(nil, r); err != nil || glyph == 0 || !unicode.IsGraphic(r) {
			runes[i] = '□'
		}
	}
	return runes
}

// fit shortens text to a width. It cuts the middle, since labels often differ at the end.
func (s style) fit(raw string, width vg.Length) string {
	runes := s.legible(raw)
	if s.Width(string(runes)) <= width+0.01 { // a width that was measured, less rounding
		return string(runes)
	}
	cut := func(kept int) string { return string(runes[:(kept+1)/2]) + "…" + string(runes[len(runes)-kept/2:]) }
	return cut(max(0, sort.Search(len(runes), func(kept int) bool { return s.Width(cut(kept)) > width })-1))
}

func (s style) width(raw string) vg.Length { return s.Width(string(s.legible(raw))) }

// widest returns the width of the widest text.
func (s style) widest(texts []string) (width vg.Length) {
	for _, text := range texts {
		width = max(width, s.width(text))
	}
	return width
}

// put writes fitted text, centred on a height.
func (s style) put(c draw.Canvas, text string, x, y vg.Length, align text.XAlignment) {
	s.XAlign, s.YAlign = align, draw.YCenter
	c.FillText(s.Style, vg.Point{X: x, Y: y + s.Font.Size/8}, text)
}

// A paragraph is text broken into lines.
type paragraph struct {
	style style
	lines []string
}

func (s style) wrap(raw string, width vg.Length, mostLines int) paragraph {
	var lines []string
	for word := range strings.SplitSeq(strings.ReplaceAll(string(s.legible(raw)), " ±", "\t±"), " ") {
		word = strings.ReplaceAll(word, "\t", " ") // a margin stays with its number
		if last := len(lines) - 1; last >= 0 && (len(lines) == mostLines || s.Width(lines[last]+" "+word) <= width) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = s.fit(line, width)
	}
	return paragraph{s, lines}
}

func (p paragraph) leading() vg.Length { return 1.25 * p.style.Font.Size }
func (p paragraph) height() vg.Length  { return vg.Length(len(p.lines)) * p.leading() }

func (p paragraph) draw(c draw.Canvas, left, top vg.Length) { p.align(c, left, top, draw.XLeft) }

func (p paragraph) align(c draw.Canvas, x, top vg.Length, align text.XAlignment) {
	for i, line := range p.lines {
		p.style.put(c, line, x, top-(vg.Length(i)+0.5)*p.leading(), align)
	}
}
