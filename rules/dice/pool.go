package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// A Pool is an expression ready to roll, as one draw however many dice it has.
// Goroutines may share one.
type Pool struct {
	expr  Expr
	least int
	odds  *Odds
}

// NewPool works out the distribution of an expression.
func NewPool(expr Expr) *Pool {
	least, chances := expr.Bonus, []float64{1}
	for _, term := range expr.Terms {
		least += min(term.Count, term.Count*term.Sides)
		for range abs(term.Count) {
			chances = addDie(chances, term.Sides)
		}
	}
	return &Pool{expr: expr, least: least, odds: newOdds(chances)}
}

// addDie convolves the distribution of a sum with one more die, by a sliding
// window. A sum of fair dice is symmetric, so only the rising half is computed:
// there the window never subtracts its way down to rounding noise.
func addDie(chances []float64, sides int) []float64 {
	sum := make([]float64, len(chances)+sides-1)
	window := 0.0
	for i := range (len(sum) + 1) / 2 {
		if i < len(chances) {
			window += chances[i]
		}
		if i >= sides {
			window -= chances[i-sides]
		}
		sum[i] = window / float64(sides)
		sum[len(sum)-1-i] = sum[i]
	}
	return sum
}

// Most returns the highest total that the pool can show.
func (p *Pool) Most() int { return p.least + len(p.odds.chances) - 1 }

// String returns the pool's expression.
func (p *Pool) String() string { return p.expr.String() }

// Roll returns the total.
func (p *Pool) Roll(r *Roller) int {
	total := p.least + r.Draw(p.odds)
	if r.Telling() {
		r.teller.last = p.show(r.teller, total)
	}
	return total
}

// show rolls the separate dice until they come to total, and writes them out.
func (p *Pool) show(t *teller, total int) string {
	var faces []int
	for sum := total + 1; sum != total; {
		sum, faces = p.expr.Bonus, faces[:0]
		for _, term := range p.expr.Terms {
			for range abs(term.Count) {
				face := t.face(term.Sides) * term.Count / abs(term.Count)
				sum, faces = sum+face, append(faces, face)
			}
		}
	}
	if len(faces) == 0 || len(faces) == 1 && p.expr.Bonus == 0 {
		return strconv.Itoa(total)
	}
	shown := strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ", ")
	if p.expr.Bonus != 0 {
		return fmt.Sprintf("%d (dice %s, then %+d)", total, shown, p.expr.Bonus)
	}
	return fmt.Sprintf("%d (dice %s)", total, shown)
}
