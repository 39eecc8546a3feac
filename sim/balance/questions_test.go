package balance_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"quickdraw/internal/trying"
	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// onBothEngines checks the first answer of a scenario, exact and simulated.
func onBothEngines[A balance.Answer](t *testing.T, text string, check func(t *testing.T, answer A)) {
	t.Helper()
	for _, method := range []sim.Method{sim.Exact, sim.Simulate} {
		t.Run(string(method), func(t *testing.T) {
			t.Parallel()
			answer, ok := trying.Run(t, trying.Load(t, text, "trials=200000"), method).Answers[0].(A)
			if !ok {
				t.Fatal("the answer is of another kind")
			}
			check(t, answer)
		})
	}
}

// near allows for the rounding of the expected value, and four standard errors.
func near(t *testing.T, what string, got sim.Estimate, want, rounding float64) {
	t.Helper()
	if !(math.Abs(got.Value-want) <= rounding+2*got.HalfWidth()) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestRankHolsters(t *testing.T) {
	const text = "{rules: timelords, vary: {a.holster: all, a.posture: [standing, sitting]}, ask: [{rank: a.holster, worth: a.weapon_skill}]}"
	onBothEngines(t, text, func(t *testing.T, r *balance.Ranking) {
		entries := map[string]balance.Entry{}
		for _, entry := range r.Boards[0].Entries {
			entries[r.Options[entry.Option].Names()] = entry
		}
		for holster, want := range map[string]float64{"wristspring": 0.6049, "split": 0.5532, "hollywood": 0.5532, "swivel": 0.5287, "pocket": 0.3981} {
			near(t, holster, entries[holster].Estimate, want, 0.00005)
		}
		if split := entries["split"].Place; split != entries["hollywood"].Place || split.Rank != 2 || split.Tie != balance.Identical {
			t.Errorf("Split is %+v and Hollywood %+v", split, entries["hollywood"].Place)
		}
		for holster, want := range map[string]balance.Verdict{"wristspring": balance.TooStrong, "swivel": balance.Balanced, "pocket": balance.TooWeak} {
			if entries[holster].Verdict != want {
				t.Errorf("%s is %s", holster, entries[holster].Verdict)
			}
		}
		if best := entries["wristspring"].Option; r.DominatedBy[best] != nil || !slices.Equal(r.DominatedBy[entries["pocket"].Option], []int{best}) {
			t.Errorf("dominated by: %v", r.DominatedBy)
		}
		if entries["slim-jim"].Worth != (balance.Worth{}) || entries["pocket"].Worth.Hi >= 0 {
			t.Errorf("Slim Jim is worth %v and Pocket %v", entries["slim-jim"].Worth, entries["pocket"].Worth)
		}
	})
}

func TestALevelIsWorthALevel(t *testing.T) {
	const text = "{rules: timelords, vary: {a.weapon_skill: [11, 16]}, ask: [{rank: a.weapon_skill, worth: a.weapon_skill}]}"
	onBothEngines(t, text, func(t *testing.T, r *balance.Ranking) {
		if e := r.Boards[0].Entries; e[0].Worth.Value != 2 || e[1].Worth.Value != -3 {
			t.Errorf("worths are %v and %v", e[0].Worth, e[1].Worth)
		}
	})
}

func TestWorthInAFieldThatTheRulesDerive(t *testing.T) {
	// A level 3 mercenary has 10 hit points.
	const text = "{rules: starslinger, a: {level: 3}, b: {level: 3}, vary: {a.con_mod: [0, 2]}, ask: [{price: a.con_mod, worth: a.hp}]}"
	onBothEngines(t, text, func(t *testing.T, p *balance.Pricing) {
		near(t, "worth", sim.Estimate(p.Offers[0].Gains[0].Worth), 6, 1e-9)
	})
}

func TestLuckDoesNotOrderWhatTheTrialsCannotSeparate(t *testing.T) {
	// Armor on a part that one hit in twenty strikes is worth far less than 300 trials can show.
	const text = "{rules: timelords, trials: 300, vary: {a.armor.gun-hand: [0, 1], a.weapon_skill: [14, 24]}, ask: [{rank: [a.armor.gun-hand, a.weapon_skill]}]}"
	ranking, _ := trying.Simulate(t, text).Answers[0].(*balance.Ranking)
	for i, entry := range ranking.Boards[0].Entries {
		if entry.Rank != []int{1, 1, 3, 3}[i] || entry.Tie != balance.NotSeparable {
			t.Errorf("entry %d is %+v", i, entry.Place)
		}
	}
}

func TestWhatWinsSomewhereIsNotDominated(t *testing.T) {
	const text = "{rules: timelords, vary: {a.location: [low-near, sleeve, low-off], a.posture: [standing, sitting]}, ask: [{rank: a.location}]}"
	onBothEngines(t, text, func(t *testing.T, r *balance.Ranking) {
		if r.DominatedBy[0] != nil || r.DominatedBy[1] != nil || len(r.DominatedBy[2]) != 2 {
			t.Errorf("dominated by: %v", r.DominatedBy)
		}
	})
}

func TestPriceAutomaticCalledShot(t *testing.T) {
	const text = `{rules: timelords, vary: {a.automatic_called_shot: [none, heart], a.aim_at: all, options.acs_penalty_factor: [1, 2]},
	  ask: [{price: a.automatic_called_shot, choose: a.aim_at, by: [a_score, a_captures], worth: a.weapon_skill, costs: 2}]}`
	onBothEngines(t, text, func(t *testing.T, p *balance.Pricing) {
		score, captures, harsh := p.Offers[0].Gains[0], p.Offers[0].Gains[1], p.Offers[1].Gains[1]
		near(t, "score", score.With.Estimate, 0.6508, 0.00005)
		near(t, "worth", sim.Estimate(score.Worth), 2.54, 0.005)
		near(t, "captures without", captures.Without.Estimate, 0.3775, 0.00005)
		near(t, "captures with", captures.With.Estimate, 0.3775, 0.00005)
		near(t, "captures at factor 2", harsh.With.Estimate, 0.3123, 0.00005)
		near(t, "captures always at the heart", captures.Habit.Estimate, 0.0588, 0.00005)
		if score.Verdict != balance.Underpriced || score.With.Choice.Names() != "heart" || score.Drawback.Choice.Names() != "anywhere" {
			t.Errorf("by score: %+v", score)
		}
		// 15.08 points of score against 6.52 of captures.
		if !math.IsNaN(captures.BreakEven) || math.Abs(harsh.BreakEven-15.08/(15.08+6.52)) > 0.01 {
			t.Errorf("breaks even at %v and %v", captures.BreakEven, harsh.BreakEven)
		}
	})
}

func TestPriceVerdicts(t *testing.T) {
	for costs, want := range map[string]balance.Verdict{"2": balance.Underpriced, "2.5": balance.Fair, "4": balance.Overpriced} {
		text := "{rules: timelords, vary: {a.automatic_called_shot: [none, heart]}, ask: [{price: a.automatic_called_shot, worth: a.weapon_skill, costs: " + costs + "}]}"
		verdict := func(r *balance.Results) balance.Verdict {
			p, _ := r.Answers[0].(*balance.Pricing)
			return p.Offers[0].Gains[0].Verdict
		}
		if got := verdict(trying.Solve(t, text)); got != want {
			t.Errorf("at %s levels it is %s", costs, got)
		}
		if got := verdict(trying.Simulate(t, text, "trials=100")); costs == "2.5" && got != balance.Inconclusive {
			t.Errorf("after 100 trials it is %s", got)
		}
	}
}

func TestSolve(t *testing.T) {
	for question, want := range map[string]string{
		"a: {lets_opponent_draw: true}, ask: [{solve: a.weapon_skill, within: 14..20, reach: 50%}]": "17",
		"b: {ready: true}, ask: [{solve: a.weapon_skill, within: 20..25}]":                          "23",
		"ask: [{solve: a.weapon_skill, within: 12..16}]":                                            "14",
		"ask: [{solve: b.weapon_skill, within: 12..16}]":                                            "14",
		"b: {ready: true}, ask: [{solve: a.weapon_skill, within: 10..12}]":                          "not reachable",
		// +1 scores 52.7% and +2 scores 55.3%.
		"a: {holster: wristspring}, ask: [{solve: tables.holsters.wristspring.draw, within: -2..5, reach: band}]": "1",
	} {
		onBothEngines(t, "{rules: timelords, "+question+"}", func(t *testing.T, s *balance.Solving) {
			if got := s.Solutions[0].Answer(); got != want {
				t.Errorf("%s: %s, want %s", question, got, want)
			}
		})
	}
}

func TestEquilibrium(t *testing.T) {
	for name, c := range map[string]struct {
		payoffs [][]float64
		want    []float64
	}{
		"rock, paper, scissors": {[][]float64{{0.5, 0, 1}, {1, 0.5, 0}, {0, 1, 0.5}}, []float64{1.0 / 3, 1.0 / 3, 1.0 / 3}},
		// A skew-symmetric game of three is played in proportion to the opposite stakes.
		"uneven stakes":  {[][]float64{{0, -1, 2}, {1, 0, -3}, {-2, 3, 0}}, []float64{3.0 / 6, 2.0 / 6, 1.0 / 6}},
		"with a well":    {[][]float64{{0, -1, 1, -1}, {1, 0, -1, 1}, {-1, 1, 0, -1}, {1, -1, 1, 0}}, []float64{0, 1.0 / 3, 1.0 / 3, 1.0 / 3}},
		"odds and evens": {[][]float64{{-2, 3}, {3, -4}}, []float64{7.0 / 12, 5.0 / 12}},
	} {
		got, err := balance.Equilibrium(c.payoffs)
		if err != nil || !slices.EqualFunc(got, c.want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
			t.Errorf("%s: %v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestTournamentOfRockPaperScissors(t *testing.T) {
	// Each shoots at one of three like parts, and is armored on the next. Two are the same.
	const text = `
rules: timelords
tables: {body: {x: &part {weight: 0, penalty: 0, stop_at: 1, kill_at: 1}, y: *part, z: *part}}
options: {hip_shots: 0}
vary:
  style:
    rock: {a.aim_at: x, a.armor.y: 99}
    paper: {a.aim_at: y, a.armor.z: 99}
    scissors: &scissors {a.aim_at: z, a.armor.x: 99}
    shears: *scissors
ask: [{tournament: style}]`
	onBothEngines(t, text, func(t *testing.T, tourney *balance.Tourney) {
		for _, player := range tourney.Leagues[0].Players {
			want := map[string]float64{"rock": 1.0 / 3, "paper": 1.0 / 3, "scissors": 1.0 / 6, "shears": 1.0 / 6}[player.Option.Names()]
			if math.Abs(player.Share-want) > 0.003 {
				t.Errorf("%s has a share of %v, want %v", player.Option.Names(), player.Share, want)
			}
			// Rock's shot is stopped by both scissors, and it stops paper's.
			if player.Option.Names() == "rock" {
				near(t, "rock's score", player.Score, (0.5+1+0+0)/4, 1e-9)
			}
		}
	})
}

func TestSensitivity(t *testing.T) {
	const text = `{rules: timelords, vary: {a.holster: [wristspring, swivel]},
	  ask: [{sensitivity: [options.initiative_die, options.failed_draw]}, {rank: a.holster}]}`
	results := trying.Solve(t, text)
	robustness, _ := results.Answers[1].(*balance.Robustness)
	if len(robustness.Readings) != 3 || robustness.Reading(1) != "initiative die: 1d6" {
		t.Fatalf("readings: %v", robustness.Readings)
	}
	best, swivel := robustness.Tests[0], robustness.Tests[2]
	if best.Claim() != "Wristspring" || len(best.Readings(balance.Holds)) != 3 {
		t.Errorf("the best: %+v", best)
	}
	// A reading must give just what setting the option gives.
	direct := trying.Estimate(t, trying.Solve(t, text, "a.holster=swivel", "options.initiative_die=1d6"), "a_score")
	if got := swivel.Under[1]; got.Value != direct || direct.Value < 0.55 || got.Standing != balance.Flips {
		t.Errorf("Swivel under 1d6 is %+v, and when set %v", got, direct)
	}
	if findings := strings.Join(robustness.Findings(), " "); !strings.Contains(findings, "“the verdict on Swivel Rig is balanced”, which flips under") {
		t.Error(findings)
	}
}

func TestNumbersShowOnlyTheDigitsTheyHave(t *testing.T) {
	for want, e := range map[string]sim.Estimate{
		"60.49%": sim.Exactly(0.604912), "60.5% ±0.1": sim.Around(0.604912, 0.00096), "60% ±3": sim.Around(0.604912, 0.029),
		"0%": sim.Exactly(0), "<0.01%": sim.Exactly(1e-90), ">99.99%": sim.Exactly(1 - 1e-15), "100%": sim.Exactly(1),
		"<0.0004%": sim.Wilson(0, 1e6), ">99.6%": sim.Wilson(1000, 1000), "0.0001% ±0.0003": sim.Wilson(1, 1e6),
	} {
		if got := balance.Show(rules.Measure{Kind: rules.Rate}, e); got != want {
			t.Errorf("%v shows as %s, want %s", e, got, want)
		}
	}
}

func TestAssumedListsOnlyWhatTheResultRestsOn(t *testing.T) {
	var assumed []string
	for _, a := range trying.Load(t, "{rules: twilight, shooter: {weapon: 9mm}}").Assumed() {
		assumed = append(assumed, a.Path+": "+a.Values)
	}
	text := strings.Join(assumed, "\n")
	for part, want := range map[string]bool{"tables.weapons.9mm: damage 1d10": true, "skill 5": true, "options.always_miss_from: 17": true, "50-bmg": false, "weapon 9mm": false, "hit_points": false} {
		if strings.Contains(text, part) != want {
			t.Errorf("has %q = %v in:\n%s", part, !want, text)
		}
	}
}

func TestWorthIntervalsCoverTheExactWorth(t *testing.T) {
	const seeds = 300
	study := trying.Load(t, "{rules: starslinger, a: {level: 4}, b: {level: 4}, vary: {a.wis_mod: [0, 5]}, ask: [{price: a.wis_mod, worth: a.attack_bonus}]}")
	worth := func(method sim.Method) balance.Worth {
		p, _ := trying.Run(t, study, method).Answers[0].(*balance.Pricing)
		return p.Offers[0].Gains[0].Worth
	}
	exact := worth(sim.Exact).Value
	for _, study.Plan.Trials = range []int64{100, 2000} {
		covered := 0
		for study.Plan.Seed = range seeds {
			w := worth(sim.Simulate)
			covered += int(rules.Count(w.Lo <= exact && exact <= w.Hi))
		}
		if t.Logf("%d trials: %d of %d", study.Plan.Trials, covered, seeds); covered < 0.91*seeds {
			t.Errorf("with %d trials, the worth of %v was covered %d times in %d", study.Plan.Trials, exact, covered, seeds)
		}
	}
}

func TestTheOpponentChoosesAgainstTheOption(t *testing.T) {
	const text = "{rules: timelords, vary: {a.armor.chest: [0, 20], b.aim_at: [chest, anywhere]}, ask: [{price: a.armor.chest, choose: b.aim_at}]}"
	onBothEngines(t, text, func(t *testing.T, p *balance.Pricing) {
		gain := p.Offers[0].Gains[0]
		if near(t, "without", gain.Without.Estimate, 0.5, 1e-9); gain.With.Choice.Names() != "anywhere" {
			t.Errorf("he aims at the %s, which no shot can hurt", gain.With.Choice.Names())
		}
	})
}

func TestUnequalSidesMayChooseDifferently(t *testing.T) {
	// Only the head is left bare on b, and only the legs on a.
	const text = "{rules: timelords, a: {armor: {head: 99}}, b: {armor: {legs: 99}}, vary: {a.aim_at: [head, legs]}, ask: [{tournament: a.aim_at}]}"
	if findings := trying.Solve(t, text).Findings; !strings.Contains(findings[1], "the player takes head, and his opponent takes legs") {
		t.Error(findings)
	}
}

func TestReadingsThatCannotApplyAreNotCounted(t *testing.T) {
	const text = "{rules: twilight, ask: [{sensitivity: [options.burst_difficulty, target.hit_points]}]}"
	if r, _ := trying.Solve(t, text).Answers[0].(*balance.Robustness); len(r.Readings) != 6 || !slices.Equal(r.Tried(), []int{4, 5}) {
		t.Errorf("of %d readings, %v apply", len(r.Readings), r.Tried())
	}
}

func TestTheOpponentTakesWhatAVariantLeavesAlone(t *testing.T) {
	const text = "{rules: timelords, a: {holster: wristspring}, vary: {kit: {plain: {}, slow: {a.holster: pocket}}}, ask: [{tournament: kit}]}"
	onBothEngines(t, text, func(t *testing.T, tourney *balance.Tourney) {
		near(t, "plain against plain", tourney.Leagues[0].Matrix[0][0], 0.5, 1e-9)
	})
}

func TestFewTrialsProveNothing(t *testing.T) {
	results := trying.Simulate(t, "{rules: timelords, trials: 2, vary: {a.holster: [flap, split]}, ask: [{tournament: a.holster, by: both_down}, {sensitivity: options.modifiers}]}")
	tourney, _ := results.Answers[0].(*balance.Tourney)
	if p := tourney.Leagues[0].Players[0]; p.Tie != balance.NotSeparable || p.Score.Lo < 0 || p.Score.Hi > 1 {
		t.Errorf("%+v", p)
	}
	if r, _ := results.Answers[1].(*balance.Robustness); r.Tests[0].Under[0].Standing != balance.Unclear {
		t.Errorf("%+v", r.Tests[0])
	}
}

func TestSolveLooksNearAValueThatTheRulesDerive(t *testing.T) {
	const text = "{rules: starslinger, a: {level: 8}, b: {level: 8}, options: {max_rounds: 6}, ask: [{solve: a.hp}]}"
	if s, _ := trying.Solve(t, text).Answers[0].(*balance.Solving); s.Solutions[0].Answer() != "28" {
		t.Error(s.Findings())
	}
}
