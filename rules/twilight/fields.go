// Package twilight is swaghauler's called shots for Twilight: 2000 v2.2. A shooter
// fires at a target who does not fire back.
package twilight

import (
	"quickdraw/rules"
	"quickdraw/rules/fields"
)

// Set is the rule set.
var Set = &rules.Set{
	Name:     "twilight",
	Title:    "Called shots for Twilight: 2000 v2.2",
	Credit:   "swaghauler",
	Measures: measures,
	Headline: killed,
	Slices:   endings,
	Player:   "shooter",
	Opponent: "target",
	Assumptions: []string{
		"The target does not fire back, and the shooter stops as soon as he is down or disarmed.",
		"Each damage die that armor stops does 1 point.",
		"An NPC's head wounds count double.",
		"A player character dies at over twice a head, chest or abdomen's capacity, and is down at over twice a limb's or over the head's.",
		"A snap shot costs one action and an aimed shot two.",
	},
	NewForm: func() *fields.Form { return fields.NewForm(config{Tables: defaultTables}) },
	Prepare: prepare,
}

type config struct {
	Shooter shooter `key:"shooter" label:"" origin:"assumed" help:"who fires"`
	Target  target  `key:"target" label:"target's" origin:"assumed" help:"who is fired at"`
	Options options `key:"options" label:""`
	Tables  tables  `key:"tables" label:""`
}

type shooter struct {
	Name        string     `key:"name" help:"what replay calls him"`
	Skill       int        `key:"skill" default:"5" range:"0..1000" help:"his raw skill"`
	Attribute   int        `key:"attribute" default:"6" range:"0..1000" help:"added to skill, it makes his asset"`
	Weapon      string     `key:"weapon" default:"7.62n" rows:"weapons" help:"gives damage and penetration"`
	Damage      *plainDice `key:"damage" unset:"by weapon" help:"plain dice, such as 4d10"`
	Range       string     `key:"range" default:"short" choices:"short;medium;long;extreme" help:"the range band"`
	Difficulty  *string    `key:"difficulty" unset:"by range" rows:"difficulties" origin:"base" help:"that of the same shot uncalled and unaimed"`
	Aimed       bool       `key:"aimed" default:"false" help:"false is a snap shot"`
	Call        string     `key:"call" default:"none" choices:"none=no call;upper-body;lower-body" rows:"locations;spots" help:"what he calls"`
	BypassArmor bool       `key:"bypass_armor" default:"false" help:"makes a called location or spot a sub-location, clear of armor"`
	SizeInches  *float64   `key:"size_inches" label:"size in inches" unset:"by the call" range:"0..100000" origin:"source" help:"the size of a called location or spot, which then sets the call's levels"`
	Shots       int        `key:"shots" default:"1" range:"1..1000" help:"trigger pulls"`
	Burst       int        `key:"burst" default:"1" range:"1..100" help:"bullets for each pull"`
}

type target struct {
	Name      string         `key:"name" help:"what replay calls him"`
	Kind      string         `key:"kind" default:"npc" choices:"npc=NPC;pc=player character|player" help:"a pc has hit locations and a save against Quick Kill"`
	Str       int            `key:"str" label:"Strength" default:"6" range:"1..1000" help:"a pc's Strength"`
	Agl       int            `key:"agl" label:"Agility" default:"6" range:"1..1000" help:"a pc's Agility"`
	Con       int            `key:"con" label:"Constitution" default:"6" range:"1..1000" help:"a pc's Constitution"`
	HitPoints int            `key:"hit_points" default:"40" range:"1..100000" try:"30;50" origin:"base" help:"the damage that kills an npc"`
	Armor     map[string]int `key:"armor" rows:"locations" range:"0..1000" help:"armor values, by location"`
}

type options struct {
	QuickKill        string `key:"quick_kill" label:"Quick Kill" default:"or-less" choices:"or-less;under;off=off|false|no" origin:"source" help:"the kill roll succeeds at its number or less, or only under it: the text has both. off is for comparison"`
	AimedDamage      bool   `key:"aimed_damage" default:"true" origin:"source" help:"an aimed single shot adds its margin to damage"`
	BeyondImpossible string `key:"beyond_impossible" default:"no-shot" choices:"no-shot;clamp" origin:"assumed" help:"a shot harder than impossible cannot hit, or counts as impossible"`
	AlwaysMissFrom   int    `key:"always_miss_from" default:"17" range:"2..21" try:"18;21" origin:"assumed" help:"a d20 of this or more misses; one transcription has 18, and 21 turns it off"`
	BurstDifficulty  string `key:"burst_difficulty" default:"impossible" rows:"difficulties" origin:"base" help:"a burst starts no easier than this"`
}
