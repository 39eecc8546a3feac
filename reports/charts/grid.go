package charts

import (
	"math"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Grid is a table of coloured cells: a heat map, or a map of choices.
type Grid struct {
	RowTitle, ColumnTitle string
	Rows, Columns         []string
	Cells                 [][]Cell // by row
	Legend                Legend
}

// A Cell is one of a [Grid]. The zero Cell is an excluded case.
type Cell struct {
	Colour Colour
	Texts  []string // from the fullest to the shortest; the first that fits every cell is used
}

// Fill gives the grid its labels, and a cell for each row and column.
func (g *Grid) Fill(rows, columns []string, cell func(row, column int) Cell) {
	g.Rows, g.Columns, g.Cells = rows, columns, make([][]Cell, len(rows))
	for row := range rows {
		for column := range columns {
			g.Cells[row] = append(g.Cells[row], cell(row, column))
		}
	}
}

// gridLayout is where a grid's parts go.
type gridLayout struct {
	labelWidth, cellWidth, cellHeight, headHeight vg.Length
	heads                                         []paragraph // nil if they stand on end
}

const gridGap, titleLine vg.Length = 6, 16

func (g Grid) layout() gridLayout {
	const widestCell, longestHead = 190, 130
	var l gridLayout
	room := max(0.36*bodyWidth, min(0.5*bodyWidth, bodyWidth-vg.Length(len(g.Columns))*80))
	l.labelWidth = min(max(labelStyle.widest(g.Rows), boldStyle.width(g.RowTitle)), room) + gridGap
	l.cellWidth = min((bodyWidth-l.labelWidth)/vg.Length(len(g.Columns)), widestCell)
	l.cellHeight = min(max(420/vg.Length(len(g.Rows)), 15), 24)
	var whole bool
	if l.heads, whole = g.heads(labelStyle, l.cellWidth); !whole {
		l.heads, whole = g.heads(smallStyle, l.cellWidth)
	}
	if !whole && l.cellWidth < 60 {
		l.heads, l.headHeight = nil, min(labelStyle.widest(g.Columns), longestHead)
	}
	for _, head := range l.heads {
		l.headHeight = max(l.headHeight, head.height())
	}
	l.headHeight += titleLine + gridGap
	return l
}

// heads wraps the columns' labels, and reports whether none had to be cut.
func (g Grid) heads(s style, width vg.Length) (heads []paragraph, whole bool) {
	whole = true
	for _, column := range g.Columns {
		head := s.wrap(column, width-1.5, 3)
		heads, whole = append(heads, head), whole && !strings.Contains(strings.Join(head.lines, ""), "…")
	}
	return heads, whole
}

func (g Grid) height() vg.Length {
	l := g.layout()
	return g.Legend.height() + l.headHeight + vg.Length(len(g.Rows))*l.cellHeight + gridGap
}

func (g Grid) draw(c draw.Canvas) {
	c = g.Legend.drawAbove(c)
	l := g.layout()
	left, top := c.Min.X+l.labelWidth, c.Max.Y-l.headHeight
	width := l.cellWidth * vg.Length(len(g.Columns))
	boldStyle.put(c, boldStyle.fit(g.ColumnTitle, width), left+width/2, c.Max.Y-titleLine/2, draw.XCenter)
	boldStyle.put(c, boldStyle.fit(g.RowTitle, l.labelWidth), left-gridGap, top+titleLine/2+1, draw.XRight)
	for j, column := range g.Columns {
		x := left + (vg.Length(j)+0.5)*l.cellWidth
		if l.heads != nil {
			l.heads[j].align(c, x, top+gridGap/2+l.heads[j].height(), draw.XCenter)
			continue
		}
		upright := labelStyle
		upright.Rotation = math.Pi / 2
		upright.put(c, upright.fit(column, l.headHeight-titleLine-gridGap), x, top+gridGap/3, draw.XLeft)
	}

	style, variant := g.lettering(l.cellWidth - 2)
	for i, row := range g.Cells {
		y := top - (vg.Length(i)+0.5)*l.cellHeight
		labelStyle.put(c, labelStyle.fit(g.Rows[i], l.labelWidth-gridGap), left-gridGap, y, draw.XRight)
		for j, cell := range row {
			const seam = 0.4
			x := left + (vg.Length(j)+0.5)*l.cellWidth
			if cell.Texts == nil {
				style.in(dim).put(c, "–", x, y, draw.XCenter)
				continue
			}
			fillBox(c, cell.Colour, x-l.cellWidth/2+seam, y-l.cellHeight/2+seam, x+l.cellWidth/2-seam, y+l.cellHeight/2-seam)
			if variant >= 0 {
				style.in(inkOn(cell.Colour)).put(c, string(style.legible(cell.text(variant))), x, y, draw.XCenter)
			}
		}
	}
}

func (cell Cell) text(variant int) string { return cell.Texts[min(variant, len(cell.Texts)-1)] }

// lettering returns the fullest variant of the cells' texts that fits them all, or -1.
// In narrow cells, a shorter text reads better than the fullest in small type.
func (g Grid) lettering(width vg.Length) (style, int) {
	const variants = 3
	for variant := range variants {
		var widest vg.Length
		for _, row := range g.Cells {
			for _, cell := range row {
				if cell.Texts != nil {
					widest = max(widest, labelStyle.width(cell.text(variant)))
				}
			}
		}
		if widest <= width-2 {
			return labelStyle, variant
		}
		if widest*smallStyle.Font.Size/labelStyle.Font.Size <= width && (variant > 0 || width > 80) {
			return smallStyle, variant
		}
	}
	return smallStyle, -1
}
