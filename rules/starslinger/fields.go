// Package starslinger is James Spahn's "Quick Draw Rules for StarSlinger", on the
// base game White Star.
package starslinger

import (
	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
	"quickdraw/rules/fields"
)

// Set is the rule set.
var Set = duel.Describe(rules.Set{
	Name:   "starslinger",
	Title:  "Quick Draw Rules for StarSlinger",
	Credit: "James Spahn",
	Assumptions: []string{
		"No save or attack succeeds or fails by its natural roll alone.",
		"Unless hp is set, a fighter has the mean of his hit dice, rounded down. At 0 he is dead.",
		"Dexterity is part of the initiative total that adds to damage, and Hot Lead doubles it too.",
		"On a tie both get the house rule, and nobody returns fire.",
	},
	NewForm: func() *fields.Form { return fields.NewForm(config{Tables: defaultTables}) },
	Prepare: prepare,
}, false)

type config struct {
	A       fighter `key:"a" label:"" origin:"assumed" help:"the fighter whose results are reported"`
	B       fighter `key:"b" label:"opponent's" origin:"assumed" help:"his opponent"`
	Options options `key:"options" label:""`
	Tables  tables  `key:"tables" label:""`
}

type fighter struct {
	Name        string     `key:"name" help:"what replay calls him"`
	Class       string     `key:"class" default:"mercenary" rows:"classes" help:"with level, gives save, attack_bonus and hp"`
	Level       int        `key:"level" default:"1" range:"1..10" help:"also adds to the Staredown"`
	DexMod      int        `key:"dex_mod" label:"Dexterity modifier" default:"0" range:"-5..5" hint:"give the modifier, such as +1, not the score" help:"adds to initiative and attacks"`
	WisMod      int        `key:"wis_mod" label:"Wisdom modifier" default:"0" range:"-5..5" hint:"give the modifier, such as +1, not the score" help:"adds to the Call Out"`
	ChaMod      int        `key:"cha_mod" label:"Charisma modifier" default:"0" range:"-5..5" hint:"give the modifier, such as +1, not the score" help:"adds to the Crowd"`
	ConMod      int        `key:"con_mod" label:"Constitution modifier" default:"0" range:"-5..5" hint:"give the modifier, such as +1, not the score" help:"adds to each hit die"`
	Save        *int       `key:"save" unset:"by class" range:"-1000..1000" origin:"base" help:"a save succeeds at this or more"`
	AttackBonus *int       `key:"attack_bonus" unset:"by class" range:"-1000..1000" origin:"base" help:"without Dexterity"`
	HP          *int       `key:"hp" label:"hit points" unset:"by class" range:"1..100000" help:"by class: the mean of the hit dice rounded down, plus con_mod for each, at least 1"`
	AC          int        `key:"ac" label:"armor class" default:"10" range:"-1000..1000" help:"ascending armor class"`
	Weapon      string     `key:"weapon" default:"laser-pistol" rows:"weapons" help:"gives damage and rate_of_fire"`
	Damage      *dice.Expr `key:"damage" unset:"by weapon" origin:"base" help:"the damage of one hit"`
	RateOfFire  *int       `key:"rate_of_fire" unset:"by weapon" range:"1..100" origin:"base" help:"shots in each later round"`
	CallOutMod  int        `key:"call_out_mod" label:"Call Out modifier" default:"0" range:"-1000..1000" help:"the referee's modifier to the Call Out"`
	CrowdMod    int        `key:"crowd_mod" label:"Crowd modifier" default:"0" range:"-2..2" help:"the referee's modifier to the Crowd; its range is the source's"`
}

type options struct {
	HouseRule       string `key:"house_rule" default:"none" choices:"none;quick-or-dead=Quick or Dead;hot-lead=Hot Lead|Hot Lead, Burning Laser" origin:"source" hint:"choose one: the rules forbid both Quick or Dead and Hot Lead at once" help:"quick-or-dead: the opening shot always hits. hot-lead: a natural 20 doubles it"`
	Crowd           bool   `key:"crowd" default:"true" origin:"source" help:"false (assumed): a duel without witnesses skips the Crowd"`
	CallOut         string `key:"call_out" label:"Call Out" default:"each" choices:"each;both" origin:"assumed" help:"each earns his die on his own save, or both earn it only if both save"`
	Tie             string `key:"tie" default:"roll" choices:"roll;auto-hit" origin:"assumed" help:"whether tied opening shots need attack rolls"`
	ReturnFire      string `key:"return_fire" default:"single" choices:"single;full" origin:"assumed" help:"the loser of the draw answers with one shot, or with his rate_of_fire"`
	LaterInitiative string `key:"later_initiative" default:"keep" choices:"keep;reroll" origin:"base" help:"keep: the opening order holds, a tie too. reroll: 1d6 + dex_mod each later round"`
	StandingAC      int    `key:"standing_ac" label:"standing armor class" default:"10" range:"-1000..1000" origin:"source" help:"the ascending armor class against the opening shot"`
	MaxRounds       int    `key:"max_rounds" default:"100" range:"1..10000" origin:"assumed" help:"after this many rounds the fight is unresolved"`
}
