// Package timelords is I. Marc Carlson's "Fast-Draw in TimeLords" (1993), on a
// stand-in for the base game's wounds.
package timelords

import (
	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
	"quickdraw/rules/fields"
)

// Set is the rule set.
var Set = duel.Describe(rules.Set{
	Name:   "timelords",
	Title:  "Fast-Draw in TimeLords",
	Credit: "I. Marc Carlson",
	Assumptions: []string{
		"The wound model is a stand-in: one hit wounds, stops or kills by its share of Body Points, with the thresholds of the body table.",
		"A shot hits on a d20 at or under its target; no roll hits or misses by itself.",
		"Each fighter fires one shot a round, and the opening order holds for the whole fight.",
		"The fast-draw roll is separate from initiative, and is made once.",
		"A ready fighter ignores his rig and has no hip penalty; a prone one uses his location's standing modifier.",
	},
	NewForm: func() *fields.Form { return fields.NewForm(config{Tables: defaultTables}) },
	Prepare: prepare,
}, true)

type config struct {
	A       fighter `key:"a" label:"" origin:"assumed" help:"the fighter whose results are reported"`
	B       fighter `key:"b" label:"opponent's" origin:"assumed" help:"his opponent"`
	Options options `key:"options" label:""`
	Tables  tables  `key:"tables" label:""`
}

type fighter struct {
	Name                string         `key:"name" help:"what replay calls him"`
	WeaponSkill         int            `key:"weapon_skill" default:"14" range:"0..1000" help:"his level with this gun, any specialization in it included"`
	FastDraw            fields.WordOr  `key:"fast_draw" default:"specialized" range:"0..1000" choices:"specialized=specialized|specialised;none" flags:"unsigned" hint:"write the level itself, such as 17, or specialized for weapon_skill plus the bonus" help:"FSDR: a level; specialized for weapon_skill + specialization_bonus; none if not bought for this holster"`
	Holster             string         `key:"holster" default:"slim-jim" rows:"holsters" help:"the type of holster"`
	Location            string         `key:"location" default:"high-near" rows:"locations" help:"where he wears it"`
	Posture             string         `key:"posture" default:"standing" choices:"standing;sitting;prone" help:"picks the location's column; prone uses standing"`
	Greased             bool           `key:"greased" default:"false" help:"the holster is greased"`
	Unfamiliar          bool           `key:"unfamiliar" default:"false" help:"he draws from a location he has not trained with"`
	LetsOpponentDraw    bool           `key:"lets_opponent_draw" default:"false" help:"he waits for the other to move first"`
	Ready               bool           `key:"ready" default:"false" help:"his gun is already in his hand"`
	AutomaticCalledShot string         `key:"automatic_called_shot" label:"Automatic Called Shot" default:"none" choices:"none" rows:"body" help:"the part for which he has the ability, which costs 25 AP and gives 5 SP"`
	AimAt               *string        `key:"aim_at" label:"aim" unset:"his automatic part, else anywhere" choices:"anywhere" rows:"body" help:"the part that he shoots at"`
	SeesTarget          bool           `key:"sees_target" default:"true" help:"false when he cannot see his automatic part"`
	Damage              dice.Expr      `key:"damage" default:"2d10" try:"2d6;3d10" help:"the damage of one hit"`
	BodyPoints          int            `key:"body_points" default:"30" range:"1..100000" try:"24;36" help:"what a hit's damage is compared with; never used up"`
	Armor               map[string]int `key:"armor" rows:"body" range:"0..100000" help:"points of damage stopped, by part; the chest's covers the heart unless the heart has its own"`
}

type options struct {
	Modifiers           string    `key:"modifiers" default:"points" choices:"points;percent" origin:"assumed" help:"points: target = skill + m. percent: target = skill × (20 + m) / 20, halves rounded up"`
	InitiativeDie       dice.Expr `key:"initiative_die" default:"1d20" try:"1d10;1d6" origin:"assumed" help:"the initiative roll"`
	SpecializationBonus int       `key:"specialization_bonus" default:"3" range:"-1000..1000" try:"0" origin:"assumed" help:"levels of FSDR over weapon_skill; the text's (+3) may instead be a purchase cost"`
	HipPenalty          int       `key:"hip_penalty" default:"-15" range:"-1000..0" origin:"source" hint:"a penalty has a minus sign" help:"for shooting from the hip, before the draw's margin"`
	HipShots            int       `key:"hip_shots" default:"3" range:"0..10000" try:"1;5" origin:"assumed" help:"rounds fired from the hip, all at one penalty, before the gun is up"`
	FailedDraw          string    `key:"failed_draw" default:"worsens" choices:"worsens;ignored" origin:"source" help:"worsens: a failed draw adds to the hip penalty. ignored (assumed): a negative margin counts as 0"`
	RangeModifier       int       `key:"range_modifier" default:"0" range:"-1000..1000" origin:"assumed" help:"added to every shot; the scenario's own to set"`
	WoundPenalty        int       `key:"wound_penalty" default:"-4" range:"-1000..0" try:"-2;-6" origin:"assumed" hint:"a penalty has a minus sign" help:"on a wounded fighter's shots; does not stack"`
	ACSPenaltyFactor    float64   `key:"acs_penalty_factor" label:"penalty factor" default:"1" range:"1..2" origin:"source" help:"multiplies the penalties of an Automatic Called Shot's owner when he shoots elsewhere"`
	ACSOrdinaryPenalty  int       `key:"acs_ordinary_penalty" label:"uncalled-shot penalty" default:"-4" range:"-1000..0" try:"-2;-6" origin:"assumed" hint:"a penalty has a minus sign" help:"what an uncalled shot costs an Automatic Called Shot's owner"`
	MaxRounds           int       `key:"max_rounds" default:"100" range:"1..10000" origin:"assumed" help:"after this many rounds the fight is unresolved"`
}
