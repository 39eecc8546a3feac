package timelords

import (
	"fmt"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
)

// working shows how a target was made.
func (g *game) working(skill string, level int, modifiers rules.Terms) string {
	if g.percent && modifiers.Sum() != 0 {
		return fmt.Sprintf("%s %d × %d/20 for %s", skill, level, 20+modifiers.Sum(), modifiers)
	}
	return fmt.Sprintf("%s %d, %s", skill, level, modifiers)
}

func (g *game) tellInitiative(r *dice.Roller, side duel.Side, total int) {
	if !r.Telling() {
		return
	}
	gun, who := g.guns[side], g.cast[side]
	skill := rules.Say(gun.rollsDraw, "Fast Draw", rules.Say(gun.ready, "gun ready: weapon skill", "weapon skill"))
	r.Tell("%s's initiative is %d: %s %d, %s, and %s rolls %s.", who.name, total, skill, gun.drawSkill, who.draw, g.initiativeDie, r.Last())
}

func (g *game) tellFastDraw(r *dice.Roller, side duel.Side, need, margin, hip int) {
	switch gun, who := &g.guns[side], &g.cast[side]; {
	case !r.Telling():
	case gun.rollsDraw:
		r.Tell("%s's fast draw needs %d or less (%s) and rolls %s: margin %+d, so the hip penalty of %d becomes %d for %d %s.",
			who.name, need, g.working("Fast Draw", gun.drawSkill, who.draw), r.Last(), margin,
			g.hipPenalty, hip, g.hipShots, rules.Say(g.hipShots == 1, "round", "rounds"))
	default:
		r.Tell("%s has no Fast Draw, and takes the whole hip penalty of %d.", who.name, hip)
	}
}

func (g *game) tellShot(r *dice.Roller, s shot, need int, hit bool) {
	if !r.Telling() {
		return
	}
	who := g.cast[s.side]
	modifiers := slices.Concat(rules.Terms{{Reason: "from the hip", Value: int(s.hip)}}, who.shot)
	if s.wounded {
		modifiers = append(modifiers, rules.Term{Reason: "wounded", Value: g.woundPenalty})
	}
	aim := rules.Say(len(who.parts) == 1, " at the "+who.parts[0], "")
	r.Tell("%s fires%s. He needs %d or less (%s) and rolls %s: %s.", who.name, aim, need,
		g.working("weapon skill", g.guns[s.side].weaponSkill, modifiers), r.Last(), rules.Say(hit, "a hit", "a miss"))
}

func (g *game) tellMark(r *dice.Roller, shooter duel.Side, landed int) {
	if marks := g.guns[shooter].marks; r.Telling() && len(marks) > 1 {
		sides := 0
		for _, mark := range marks {
			sides += mark.weight
		}
		r.Tell("The location d%d rolls %s: the %s.", sides, r.Last(), g.cast[shooter].parts[landed])
	}
}

func (g *game) tellWound(r *dice.Roller, shooter duel.Side, at mark, damage int, result effect) {
	if !r.Telling() {
		return
	}
	armor := rules.Say(at.armor > 0, fmt.Sprintf(", less %d for armor, leaving %d", at.armor, max(damage, 0)), "")
	fate := [...]string{unhurt: "unhurt", wounds: "wounded", stops: "out of the fight", kills: "killed"}[result]
	r.Tell("Damage %s rolls %s%s. There %d stops him and %d kills: %s is %s.",
		g.damageRoll[shooter], r.Last(), armor, max(at.stopsAt, 1), max(at.killsAt, 1), g.cast[shooter.Other()].name, fate)
}
