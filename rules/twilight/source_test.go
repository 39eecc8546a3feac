package twilight_test

import (
	"testing"

	"quickdraw/internal/trying"
)

// An asset of 8 needs 16 at average, 8 at difficult, 4 at formidable and 2 at impossible.
const average = "{rules: twilight, shooter: {skill: 4, attribute: 4, difficulty: average}}"

func TestCallsAddTheirLevels(t *testing.T) {
	for _, c := range []struct {
		need float64
		sets []string
	}{
		{16, nil},
		{8, []string{"shooter.call=upper body"}},
		{8, []string{"shooter.call=lower body"}},
		{4, []string{"shooter.call=left leg"}},
		{4, []string{"shooter.call=heart"}},
		{2, []string{"shooter.call=chest", "shooter.bypass_armor=yes"}},
		{2, []string{"shooter.call=eye"}},
		{2, []string{"shooter.call=weapon hand"}},
		{8, []string{"shooter.call=head", "shooter.aimed=yes"}},
	} {
		trying.Want(t, average, "hit", c.need/20, c.sets...)
	}
}

func TestTheSizingGuide(t *testing.T) {
	for inches, need := range map[string]float64{"36.5": 16, "36": 8, "30": 8, "20": 8, "18": 8, "12": 8, "11.9": 4, "8": 4, "4.1": 4, "4": 2} {
		trying.Want(t, average, "hit", need/20, "shooter.call=chest", "shooter.size_inches="+inches)
	}
}

// Every hit kills, except where armor leaves 1 point, so the kills show where hits land.
func TestHalfBodyCallsRoll1D6And1D6Plus4(t *testing.T) {
	const sure = "{rules: twilight, options: {always_miss_from: 21}, shooter: {skill: 100, weapon: 9mm, damage: 2d1}, target: {hit_points: 3}}"
	trying.Want(t, sure, "killed", 1.0/6, "shooter.call=upper-body") // only the head's 1, doubled
	trying.Want(t, sure, "killed", 0, "shooter.call=lower-body")
	trying.Want(t, sure, "killed", 1.0/6, "shooter.call=lower-body", "tables.locations.head.faces=10", "tables.locations.left-leg.faces=[1, 9]")
	trying.Want(t, sure, "killed", 0, "shooter.call=lower-body", "tables.locations.head.faces=4", "tables.locations.chest.faces=1")
	trying.Want(t, sure, "killed", 0, "shooter.call=upper-body", "tables.locations.head.faces=7", "tables.locations.right-leg.faces=[1, 8]")
}

// He always hits, with the text's 7.62mmN and its 4D10.
const sniper = "{rules: twilight, options: {always_miss_from: 21}, shooter: {skill: 7, attribute: 100, weapon: 7.62mmN, aimed: true, call: chest}, target: {agl: 7, con: 4}}"

func TestQuickKill(t *testing.T) {
	trying.Want(t, sniper, "quick_kill", (4+3)/20.0)
	trying.Want(t, sniper, "quick_kill", (2*4+7)/20.0, "shooter.call=head")
	trying.Want(t, sniper, "quick_kill", (4+3-1)/20.0, "options.quick_kill=under")
	trying.Want(t, sniper, "quick_kill", 7/20.0*(1-10/20.0), "target.kind=pc")
	for _, set := range []string{"shooter.aimed=no", "shooter.call=none", "shooter.call=abdomen", "target.armor.chest=1"} {
		trying.Want(t, sniper, "quick_kill", 0, set)
	}
}

func TestASaveTakesTheMostDamageInstead(t *testing.T) {
	trying.Want(t, sniper, "damage", 40, "target.kind=pc", "target.agl=30", "shooter.skill=40", "options.aimed_damage=no")
}

func TestAimedDamage(t *testing.T) {
	legs := []string{"shooter.call=left-leg", "shooter.skill=8"}
	// Eight points take 32 or more to 40, and 495 of the 10,000 rolls of 4d10 are that high.
	trying.Want(t, sniper, "killed", 0.0495, legs...)
	trying.Want(t, sniper, "killed", 0, append(legs, "target.hit_points=41")...)
	trying.Want(t, sniper, "damage", 2*22, append(legs, "shooter.burst=2", "shooter.difficulty=easy", "target.hit_points=1000")...)
}
