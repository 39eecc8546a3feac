package dice_test

import (
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"quickdraw/rules/dice"
)

// wantUniform fails if the counts are too uneven, or too even, to be chance.
func wantUniform(t *testing.T, name string, counts []float64) {
	t.Helper()
	var total, statistic float64
	for _, count := range counts {
		total += count
	}
	expected := total / float64(len(counts))
	for _, count := range counts {
		statistic += (count - expected) * (count - expected) / expected
	}
	if p := (distuv.ChiSquared{K: float64(len(counts) - 1)}).CDF(statistic); p < 1e-4 || p > 1-1e-4 {
		t.Errorf("%s: chi-squared is %.1f over %d cells (p = %.6f)", name, statistic, len(counts), p)
	}
}

func face(seed dice.Seed, trial int64, draw int) int {
	var r dice.Roller
	r.Play(seed.Trials().Stream(trial))
	for range draw {
		dice.D20.Roll(&r)
	}
	return dice.D20.Roll(&r) - 1
}

// A pair of d20 that is uniform over its 400 cells has uniform, independent faces.
func TestDiceAreUniformAndIndependent(t *testing.T) {
	for name, pair := range map[string]func(i int64) (int, int){
		"draws of one trial":    func(i int64) (int, int) { return face(1, i, 0), face(1, i, 1) },
		"distant draws":         func(i int64) (int, int) { return face(1, i, 1), face(1, i, 8) },
		"neighbouring trials":   func(i int64) (int, int) { return face(1, 2*i, 0), face(1, 2*i+1, 0) },
		"a draw later":          func(i int64) (int, int) { return face(1, 2*i, 1), face(1, 2*i+1, 0) },
		"trials of one group":   func(i int64) (int, int) { return face(1, 128*i, 0), face(1, 128*i+64, 0) },
		"seeds 0 and 1":         func(i int64) (int, int) { return face(0, i, 0), face(1, i, 0) },
		"seed against trial":    func(i int64) (int, int) { return face(1, i+1, 0), face(2, i, 0) },
		"neighbouring seeds":    func(i int64) (int, int) { return face(dice.Seed(2*i), 0, 0), face(dice.Seed(2*i+1), 0, 0) },
		"trials in the far end": func(i int64) (int, int) { return face(1, 1e12-2*i, 0), face(1, 1e12-2*i-1, 0) },
	} {
		counts := make([]float64, 400)
		for i := range int64(400_000) {
			first, second := pair(i)
			counts[20*first+second]++
		}
		wantUniform(t, name, counts)
	}
}

// SplitMix64's first output for the seed 0 is published as e220a8397b1dcdaf. The words
// after it are frozen, so that a seed keeps giving the trials that it gave.
func TestStreamsAreFrozen(t *testing.T) {
	if got := dice.Seed(0).Trials(); got != 0xe220a8397b1dcdaf {
		t.Errorf("seed 0 hashes to %x", got)
	}
	if got := dice.Seed(1).Trials().Stream(5).Word(dice.At(3)); got != 0x372de7ef2c47b9fc {
		t.Errorf("word 3 of trial 5 of seed 1 is %#x", got)
	}
}

// Replay shows a face for a draw that was only a pass or a failure, within a table.
func TestToldFacesAgreeWithTheDrawAndAreFair(t *testing.T) {
	var shown string
	table := dice.Tabulate(func(r *dice.Roller, need int) bool {
		passed := dice.D20.AtMost(r, need)
		if r.Telling() {
			shown = r.Last()
		}
		return passed
	})
	counts := make([]float64, 20)
	for i := range int64(40_000) {
		var told, silent dice.Roller
		told.Replay(dice.Seed(1).Trials().Stream(i))
		silent.Play(dice.Seed(1).Trials().Stream(i))
		passed := table.Roll(&told, 7)
		number, err := strconv.Atoi(shown)
		if err != nil || passed != (number <= 7) || passed != table.Roll(&silent, 7) {
			t.Fatalf("trial %d: told a %q for passed = %v", i, shown, passed)
		}
		counts[number-1]++
	}
	wantUniform(t, "told faces", counts)
}
