package balance

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

// Equilibrium returns the mix of rows that guarantees the most against any column,
// where payoffs[row][column] is what the row player gets.
//
// With losses L = top − payoffs, all above zero, it is the linear program
// "maximize Σx subject to Lᵀx ≤ 1, x ≥ 0", scaled to sum to 1.
func Equilibrium(payoffs [][]float64) ([]float64, error) {
	rows, columns := undominated(payoffs)
	all := slices.Concat(payoffs...)
	top, spread := floats.Max(all), floats.Max(all)-floats.Min(all)
	if spread == 0 {
		spread = 1
	}

	// Standard form: a slack for each column, which is also a first feasible basis.
	costs := make([]float64, len(rows)+len(columns))
	constraints := mat.NewDense(len(columns), len(costs), nil)
	slacks := make([]int, len(columns))
	for j, column := range columns {
		for i, row := range rows {
			costs[i] = -1
			constraints.Set(j, i, 1+(top-payoffs[row][column])/spread)
		}
		slacks[j] = len(rows) + j
		constraints.Set(j, slacks[j], 1)
	}
	const tolerance = 1e-12
	_, x, err := lp.Simplex(costs, constraints, slices.Repeat([]float64{1}, len(columns)), tolerance, slacks)
	if err != nil {
		return nil, fmt.Errorf("finding the tournament's equilibrium: %w", err)
	}

	mix := make([]float64, len(payoffs))
	for i, row := range rows {
		if x[i] > 1e3*tolerance {
			mix[row] = x[i]
		}
	}
	total := floats.Sum(mix)
	for row := range mix {
		mix[row] /= total
	}
	return mix, nil
}

// undominated drops, again and again, each row or column that another is never worse
// than. That keeps the game's value, and usually leaves the simplex almost nothing to do.
func undominated(payoffs [][]float64) (rows, columns []int) {
	for i := range payoffs {
		rows = append(rows, i)
	}
	for j := range payoffs[0] {
		columns = append(columns, j)
	}
	prune := func(own, others []int, payoff func(own, other int) float64) []int {
		for i, candidate := range slices.Backward(own) {
			if slices.ContainsFunc(own, func(rival int) bool {
				return rival != candidate && !slices.ContainsFunc(others, func(o int) bool { return payoff(rival, o) < payoff(candidate, o) })
			}) {
				own = slices.Delete(own, i, i+1)
			}
		}
		return own
	}
	for before := 0; before != len(rows)+len(columns); {
		before = len(rows) + len(columns)
		rows = prune(rows, columns, func(row, column int) float64 { return payoffs[row][column] })
		columns = prune(columns, rows, func(column, row int) float64 { return -payoffs[row][column] })
	}
	return rows, columns
}
