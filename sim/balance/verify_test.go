package balance_test

import (
	"sync/atomic"
	"testing"

	"quickdraw/internal/trying"
	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/fields"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// A toss is a game of one roll, which succeeds on the die's second band.
type toss struct{ die *dice.Split }

type tossed struct{ done, success bool }

func (toss) Start() tossed                    { return tossed{} }
func (g toss) Step(r *dice.Roller, s *tossed) { *s = tossed{true, g.die.Roll(r) == 1} }
func (toss) Over(s *tossed) bool              { return s.done }
func (toss) Takes(*tossed) int                { return 0 }
func (toss) Clock() rules.Clock               { return rules.Clock{} }
func (toss) Outcome(s *tossed) rules.Outcome  { return rules.Outcome{rules.Count(s.success)} }
func (toss) Ending(*tossed) string            { return "" }

// verifyDice gives the solver, which goes first, one die and the simulator another.
func verifyDice(t *testing.T, solved, simulated *dice.Split) *balance.Verification {
	t.Helper()
	var started atomic.Bool
	study := balance.Study{
		Base: fields.NewForm(struct{}{}).Defaults, Cases: []balance.Selection{nil}, Plan: sim.Plan{Trials: 1_000_000},
		Rules: &rules.Set{
			Measures: []rules.Measure{{Name: "success"}},
			Prepare: func(fields.Sheet) (rules.Case, error) {
				return rules.NewCase(&struct{}{}, func() rules.Game[tossed] {
					if started.Swap(true) {
						return toss{simulated}
					}
					return toss{solved}
				}), nil
			},
		},
	}
	verification, err := study.Verify(t.Context(), balance.FalseAlarm)
	if err != nil {
		t.Fatal(err)
	}
	return verification
}

func TestVerifyCatchesABiasedDie(t *testing.T) {
	fair := dice.NewSplit(5, 1)
	if v := verifyDice(t, fair, fair); v.Passed != 1 || v.Disagreements != nil {
		t.Errorf("a fair die: %+v", v)
	}
	if v := verifyDice(t, fair, dice.NewSplit(83, 17)); v.Passed != 0 || len(v.Disagreements) != 1 {
		t.Errorf("a die that shows six 17%% of the time: %+v", v)
	}
}

func TestVerifyFailsOnOneImpossibleEvent(t *testing.T) {
	v := verifyDice(t, dice.NewSplit(1, 0), dice.NewSplit(400_000, 1))
	if len(v.Disagreements) != 1 || !v.Disagreements[0].Impossible || v.Disagreements[0].Simulated > 1e-5 {
		t.Errorf("%+v", v)
	}
}

func TestVerifyPassesALargeSweepOfFewTrials(t *testing.T) {
	study := trying.Load(t, "{rules: twilight, trials: 20, vary: {shooter.skill: 0..19, shooter.call: all, shooter.aimed: all, shooter.range: all}}")
	if v, err := study.Verify(t.Context(), balance.FalseAlarm); err != nil || v.Passed != len(study.Cases) {
		t.Errorf("%+v, %v", v, err)
	}
}

func TestVerifySkipsWhatItCannotSolve(t *testing.T) {
	study := trying.Load(t, "{rules: twilight, trials: 100, shooter: {difficulty: easy}, target: {kind: pc}, vary: {shooter.shots: [1, 4]}}")
	if v, err := study.Verify(t.Context(), balance.FalseAlarm); err != nil || v.Passed != 1 || len(v.Skipped) != 1 || v.Skipped[0] != 1 {
		t.Errorf("%+v, %v", v, err)
	}
}
