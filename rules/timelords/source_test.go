package timelords_test

import (
	"fmt"
	"strings"
	"testing"

	"quickdraw/internal/trying"
)

// With a die of 0, whoever has the higher FSDR + M fires first, so a tie pins M. a has
// FSDR 20, and b's is set to tie with him.
func wantDrawModifier(t *testing.T, modifier int, sets ...string) {
	t.Helper()
	text := fmt.Sprintf("{rules: timelords, options: {initiative_die: 0, max_rounds: 1}, a: {fast_draw: 20}, b: {fast_draw: %d, weapon_skill: %[1]d}}", 20+modifier)
	trying.Want(t, text, "a_first", 0, sets...)
	trying.Want(t, text, "b_first", 0, sets...)
}

// a fires one sure-kill shot at a harmless b, so he wins as often as he hits.
const oneShot = "{rules: timelords, options: {max_rounds: 1}, a: {weapon_skill: 12, fast_draw: 100, damage: 1000}, b: {damage: 0}}"

func wantNeed(t *testing.T, need float64, sets ...string) {
	t.Helper()
	trying.Want(t, oneShot, "a_wins", need/20, sets...)
}

func TestHolstersAsPrinted(t *testing.T) {
	for holster, modifiers := range map[string][2]int{
		"Drawing from a Pocket": {-4, 0}, "waistband/belt": {-1, 0}, "Flap holster": {-2, 0}, "Mexican or Kansas Loop Rig": {+1, 0},
		"Slim Jim": {0, 0}, "Swivel Rig": {+4, -2}, "Split holster": {+2, 0}, "Wristspring": {+4, 0}, `Hollywood "Fast Draw" Rig`: {+2, 0},
	} {
		wantDrawModifier(t, modifiers[0], "a.holster="+holster)
		wantNeed(t, float64(12+modifiers[1]), "a.holster="+holster)
	}
}

func TestLocationsAsPrinted(t *testing.T) {
	for location, modifiers := range map[string][2]int{
		"High on Belt, Off Side": {+2, +1}, "Texas Cross Draw": {+2, +1}, "High on Belt, Near Side": {0, 0},
		"High on Belt, Near Side, Reversed": {+1, 0}, "High Cavalry Twist": {+1, 0},
		"Low, On hip, Off Side": {-2, -4}, "Low, On Hip, Near Side": {+1, -2}, "Boot, Either Side": {-5, -2},
		"Shoulder Holster, Off Side": {+1, +1}, "Shoulder Holster, Near Side": {-1, -1},
		"Shoulder Clip, Off Side": {+3, +2}, "Shoulder Clip, Near Side": {+1, +1},
		"Sleeve, Either Side": {0, 0}, "Collar or Back of Neck": {-1, -1}, "Trousers or Small of Back": {-2, -3},
	} {
		wantDrawModifier(t, modifiers[0], "a.location="+location)
		wantDrawModifier(t, modifiers[1], "a.location="+location, "a.posture=sitting")
	}
}

func TestSituations(t *testing.T) {
	wantDrawModifier(t, -6, "a.lets_opponent_draw=yes")
	wantDrawModifier(t, -10, "b.ready=yes")
	wantDrawModifier(t, -4, "a.posture=prone")
	wantDrawModifier(t, +1, "a.greased=yes")
	wantNeed(t, 12-1, "a.greased=yes")
	wantDrawModifier(t, -2, "a.unfamiliar=yes")
	wantDrawModifier(t, +4+1-6-2, "a.holster=swivel", "a.greased=yes", "a.lets_opponent_draw=yes", "a.unfamiliar=yes")
}

func TestFastDrawIsThreeLevelsOverTheWeapon(t *testing.T) {
	wantDrawModifier(t, 0, "a.fast_draw=specialized", "a.weapon_skill=17")
}

func TestHipShots(t *testing.T) {
	wantNeed(t, 20-15, "a.weapon_skill=20", "a.fast_draw=none")
	wantNeed(t, 12) // a great margin gives no bonus
	// FSDR 20 has margins 0 to 19, so he needs 5 to 19 once each, and 20 five times.
	wantNeed(t, (180+100)/20.0, "a.weapon_skill=20", "a.fast_draw=20")
	// FSDR 10 has margins -10 to 9: a failed draw worsens the shot, to needs of 1 to 14.
	wantNeed(t, 105/20.0, "a.weapon_skill=20", "a.fast_draw=10")
}

func TestAutomaticCalledShot(t *testing.T) {
	const heart = "a.automatic_called_shot=heart"
	wantNeed(t, 12-8, "a.aim_at=heart")
	wantNeed(t, 12, heart)
	wantNeed(t, 12-8, heart, "a.sees_target=no")
	wantNeed(t, 12-2, heart, "a.aim_at=chest")
	wantNeed(t, 12-4, heart, "a.aim_at=chest", "options.acs_penalty_factor=2")
	wantNeed(t, 12-8, heart, "a.aim_at=anywhere", "options.acs_penalty_factor=2")
	wantNeed(t, 12-5, heart, "a.aim_at=legs", "options.acs_penalty_factor=1.5")
	wantNeed(t, 12-11, heart, "a.aim_at=legs", "tables.body.legs.penalty=-10", "options.acs_penalty_factor=1.1")
	if _, err := trying.Parse(oneShot, "options.acs_penalty_factor=2.5"); err == nil {
		t.Error("a factor over twice was accepted")
	}
}

// The ability's price has no rate to skill, so it is only stated, never netted.
func TestThePriceIsStated(t *testing.T) {
	if help := trying.Load(t, oneShot).Form.Root.Child("a").Child("automatic_called_shot").Help; !strings.Contains(help, "costs 25 AP and gives 5 SP") {
		t.Errorf("help = %q", help)
	}
}

// From forums.giantitp.com/archive/index.php/t-640927.html.
func TestOpposedD20(t *testing.T) {
	for edge, odds := range map[int][2]float64{0: {0.475, 0.05}, 2: {0.5725, 0.045}, 6: {0.7375, 0.035}, 10: {0.8625, 0.025}} {
		text := fmt.Sprintf("{rules: timelords, a: {fast_draw: %d}, b: {fast_draw: 10}}", 10+edge)
		trying.Want(t, text, "a_first", odds[0])
		trying.Want(t, text, "b_first", 1-odds[0]-odds[1])
	}
}

// The first shooter wins p1 / (p1 + p2 - p1 p2), as in John Burkardt's duel_simulation.
func TestAlternatingDuel(t *testing.T) {
	const p1, p2 = 0.3, 0.55
	trying.Want(t, "{rules: timelords, a: {weapon_skill: 6, fast_draw: 200, damage: 1000}, b: {weapon_skill: 11, fast_draw: 100, damage: 1000}}",
		"a_wins", p1/(p1+p2-p1*p2))
}
