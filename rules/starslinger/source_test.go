package starslinger_test

import (
	"fmt"
	"math"
	"testing"

	"quickdraw/internal/trying"
)

// a always leads and b is harmless. a's opening shot does his initiative in damage, so
// whether it kills shows what he rolled.
const opening = `{rules: starslinger, options: {max_rounds: 1, house_rule: Quick or Dead},
  a: {save: 100, damage: 0, dex_mod: 0}, b: {save: 100, damage: 0, attack_bonus: -100}}`

// wantDice checks that a rolls so many d6: he kills at their most only by rolling all
// sixes, which with three or more dice always beats b's one.
func wantDice(t *testing.T, count int, saves float64, sets ...string) {
	t.Helper()
	sets = append(sets, "b.dex_mod=-5")
	trying.Want(t, opening, "b_dead", saves*math.Pow(6, -float64(count)), append(sets, fmt.Sprint("b.hp=", 6*count))...)
	trying.Want(t, opening, "b_dead", 0, append(sets, fmt.Sprint("b.hp=", 6*count+1))...)
}

func TestInitiativeDice(t *testing.T) {
	wantDice(t, 1, 1)
	wantDice(t, 1+1, 1, "a.call_out_mod=100")
	wantDice(t, 1+1, 0.25, "a.save=21", "a.wis_mod=5", "tables.steps.staredown.dice=0")
	wantDice(t, 1+1, 0.25, "a.save=21", "a.cha_mod=3", "a.crowd_mod=+2", "tables.steps.staredown.dice=0")
	wantDice(t, 1+1, 0.05, "a.save=21", "a.cha_mod=3", "a.crowd_mod=-2", "tables.steps.staredown.dice=0")
	wantDice(t, 1+2, 0.35, "a.save=21", "a.level=7")
	wantDice(t, 5, 1, "a.save=1")
}

func TestDexterityAddsToInitiative(t *testing.T) {
	trying.Want(t, opening, "a_first", 26.0/36, "a.dex_mod=2")
}

func TestTheCrowdGivesTwoAtMost(t *testing.T) {
	for _, set := range []string{"a.crowd_mod=3", "a.crowd_mod=-3"} {
		if _, err := trying.Parse(opening, set); err == nil {
			t.Errorf("%s was accepted", set)
		}
	}
}

func TestTheOpeningShotIsAgainstArmorClassTen(t *testing.T) {
	trying.Want(t, opening, "b_dead", 11.0/20, "options.house_rule=none", "a.save=1", "b.dex_mod=-5", "b.hp=1", "b.ac=30")
}

func TestHotLeadDoublesWeaponAndInitiativeOnATwenty(t *testing.T) {
	hotLead := []string{"options.house_rule=Hot Lead, Burning Laser", "a.damage=4", "b.dex_mod=-5"}
	trying.Want(t, opening, "b_dead", 1.0/20/6, append(hotLead, "b.hp=20")...)
	trying.Want(t, opening, "b_dead", 0, append(hotLead, "b.hp=21")...)
}

func TestOnATieBothAddTheirInitiative(t *testing.T) {
	trying.Want(t, opening, "both_down", 3.0/36, "a.hp=4", "b.hp=4")
}

func TestReturnFireHasNoBonus(t *testing.T) {
	sure := []string{"a.save=1", "b.dex_mod=-5", "b.hp=100", "b.attack_bonus=100", "b.damage=3"}
	trying.Want(t, opening, "a_dead", 1, append(sure, "a.hp=3")...)
	trying.Want(t, opening, "a_dead", 0, append(sure, "a.hp=4")...)
}

func TestDamageBelowZeroNeverHeals(t *testing.T) {
	// Only a 6 does anything, 1 point, and two of them kill: 1 - P(0 or 1 six in ten shots).
	text := "{rules: starslinger, options: {max_rounds: 2, standing_ac: 1000}, a: {save: 1, damage: 1d6-5, rate_of_fire: 10, attack_bonus: 100}, b: {save: 100, dex_mod: -5, hp: 2, damage: 0}}"
	trying.Want(t, text, "b_dead", 1-math.Pow(5.0/6, 10)-10.0/6*math.Pow(5.0/6, 9))
}
