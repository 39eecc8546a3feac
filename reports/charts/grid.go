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
	room := max(0.3*bodyWidth, min(0.5*bodyWidth, bodyWidth-vg.Length(len(g.Columns))*80))
	l.labelWidth = min(max(labelStyle.widest(g.Rows), boldStyle.width(g.RowTitle)), room) + gridGap
	l.cellWidth = min((bodyWidth-l.labelWidth)/vg.Length(len(g.Columns)), widestCell)
	l.cellHeight = min(max(420/vg.Length(len(g.Rows)), 15), 24)
	for _, column := range g.Columns {
		head := labelStyle.wrap(column, l.cellWidth-3, 3)
		if l.cellWidth < 60 && strings.Contains(strings.Join(head.lines, ""), "…") {
			l.heads, l.headHeight = nil, min(labelStyle.widest(g.Columns), longestHead)
			break
		}
		l.heads, l.headHeight = append(l.heads, head), max(l.headHeight, head.height())
	}
	l.headHeight += titleLine + gridGap
	return l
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
		upright.put(c, upright.fit(column, l.headHeight-titleLine-gridGap+0.1), x, top+gridGap/3, draw.XLeft)
	}

	style, variant := g.lettering(l.cellWidth - 2)
	for i, row := range g.Cells {
		y := top - (vg.Length(i)+0.5)*l.cellHeight
		labelStyle.put(c, labelStyle.fit(g.Rows[i], l.labelWidth-gridGap+0.1), left-gridGap, y, draw.XRight)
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
		if widest*smallStyle.Font.Size/labelStyle.Font.Size <= width {
			return smallStyle, variant
		}
	}
	return smallStyle, -1
}
