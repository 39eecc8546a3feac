package starslinger

import (
	"cmp"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/fields"
)

// The steps that earn initiative dice on a save.
const (
	callOut = iota
	crowd
	staredown
	steps
)

// numbers are all that a duel depends on.
type numbers struct {
	guns        [2]gun
	baseDice    int
	stepDice    [steps]int
	noCrowd     bool
	sharedCall  bool // call_out: both
	quickOrDead bool
	hotLead     bool
	tiesHit     bool
	fullReturn  bool
	reroll      bool
	standingAC  int
	maxRounds   int
}

// A gun is one fighter's numbers.
type gun struct {
	saveNeeds  [steps]int // on the d20
	dex        int
	attack     int // with Dexterity
	hp, ac     int
	damage     dice.Expr
	rateOfFire int
}

// A cast is what the story knows of a fighter besides his numbers.
type cast struct {
	name      string
	save      int
	saveTerms [steps]rules.Terms
	attack    rules.Terms
}

func prepare(sheet fields.Sheet) (rules.Case, error) {
	c := fields.Config[config](sheet)
	diceOf := func(name string) int { return fields.Lookup(c.Tables.Steps, name).Dice }
	g := &game{numbers: numbers{
		baseDice:    diceOf("base"),
		stepDice:    [steps]int{diceOf("call-out"), diceOf("crowd"), diceOf("staredown")},
		noCrowd:     !c.Options.Crowd,
		sharedCall:  c.Options.CallOut == "both",
		quickOrDead: c.Options.HouseRule == "quick-or-dead",
		hotLead:     c.Options.HouseRule == "hot-lead",
		tiesHit:     c.Options.Tie == "auto-hit",
		fullReturn:  c.Options.ReturnFire == "full",
		reroll:      c.Options.LaterInitiative == "reroll",
		standingAC:  c.Options.StandingAC,
		maxRounds:   c.Options.MaxRounds,
	}}
	g.guns[0], g.cast[0] = c.arm(&c.A, "A")
	g.guns[1], g.cast[1] = c.arm(&c.B, "B")
	return rules.NewCase(&g.numbers, g.start), nil
}

// arm works out one fighter's numbers. His class and weapon give those he does not set.
func (c *config) arm(f *fighter, unnamed string) (gun, cast) {
	class, weapon := fields.Lookup(c.Tables.Classes, f.Class), fields.Lookup(c.Tables.Weapons, f.Weapon)
	hitDice := class.HitDice[f.Level-1]
	story := cast{
		name: cmp.Or(f.Name, unnamed),
		save: fields.Or(f.Save, class.Save[f.Level-1]),
		saveTerms: [steps]rules.Terms{
			callOut:   {{Reason: "Wisdom", Value: f.WisMod}, {Reason: "referee", Value: f.CallOutMod}},
			crowd:     {{Reason: "Charisma", Value: f.ChaMod}, {Reason: "referee", Value: f.CrowdMod}},
			staredown: {{Reason: "level", Value: f.Level}},
		},
		attack: rules.Terms{
			{Reason: "attack bonus", Value: fields.Or(f.AttackBonus, class.AttackBonus[f.Level-1])},
			{Reason: "Dexterity", Value: f.DexMod},
		},
	}
	g := gun{
		dex:        f.DexMod,
		attack:     story.attack.Sum(),
		hp:         fields.Or(f.HP, max(1, hitDice.count*7/2+hitDice.plus+f.ConMod*hitDice.count)),
		ac:         f.AC,
		damage:     fields.Or(f.Damage, weapon.Damage),
		rateOfFire: fields.Or(f.RateOfFire, weapon.RateOfFire),
	}
	for step, terms := range story.saveTerms {
		g.saveNeeds[step] = story.save - terms.Sum()
	}
	return g, story
}
