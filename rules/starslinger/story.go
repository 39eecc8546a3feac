package starslinger

import (
	"fmt"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
)

func (g *game) tellSave(r *dice.Roller, side duel.Side, step int, saved bool) {
	if !r.Telling() {
		return
	}
	who := g.cast[side]
	r.Tell("%s: %s needs %d or more (save %d, %s) and rolls %s: %s.",
		[steps]string{callOut: "Call Out", crowd: "Crowd", staredown: "Staredown"}[step],
		who.name, g.guns[side].saveNeeds[step], who.save, who.saveTerms[step], r.Last(),
		rules.Say(saved, fmt.Sprintf("made, for +%dd6", g.stepDice[step]), "failed"))
}

func (g *game) tellSharedCall(r *dice.Roller) {
	if r.Telling() {
		r.Tell("Only one made the Call Out, so neither earns its die.")
	}
}

func (g *game) tellInitiative(r *dice.Roller, side duel.Side, count, total int) {
	if r.Telling() {
		dex := rules.Terms{{Reason: "Dexterity", Value: g.guns[side].dex}}
		r.Tell("%s's initiative is %d: %dd6 rolls %s, %s.", g.cast[side].name, total, count, r.Last(), dex)
	}
}

func (g *game) tellOpeningShot(r *dice.Roller, o opener, hit bool) {
	if r.Telling() && o.unrolled {
		r.Tell("%s fires the opening shot, which hits without a roll (%s).", g.cast[o.side].name, rules.Say(g.quickOrDead, "Quick or Dead", "a tie"))
		return
	}
	g.tellAttack(r, o.side, "fires the opening shot", g.standingAC, hit)
}

func (g *game) tellAttack(r *dice.Roller, side duel.Side, fires string, ac int, hit bool) {
	if r.Telling() {
		who := g.cast[side]
		r.Tell("%s %s. He needs %d or more (armor class %d, %s) and rolls %s: %s.",
			who.name, fires, ac-g.guns[side].attack, ac, who.attack, r.Last(), rules.Say(hit, "a hit", "a miss"))
	}
}

func (g *game) tellOpeningDamage(r *dice.Roller, shot blow, initiative, damage int32) {
	if r.Telling() && shot.times > 0 {
		r.Tell("His initiative of %d is added%s: %d in all.", initiative, rules.Say(shot.times > 1, ", and Hot Lead doubles the sum", ""), damage)
	}
}

func (g *game) tellDamage(r *dice.Roller, victim duel.Side, hp, damage int32) {
	if r.Telling() && damage > 0 {
		r.Tell("%s goes from %d hit points to %d%s.", g.cast[victim].name, hp, hp-damage, rules.Say(damage >= hp, " and is dead", ""))
	}
}
