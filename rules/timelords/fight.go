package timelords

import (
	"math"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
)

// A fight is what changes between the draw and the end.
type fight struct {
	hip        [2]int16 // each one's hip modifier
	hipRounds  int16    // rounds fired from the hip so far
	wounded    [2]bool
	justWinged [2]bool // wounded while both fire at once, which tells only from the next round
}

// A shot is all that one shot's chances depend on.
type shot struct {
	hip     int16
	side    duel.Side
	wounded bool
}

// An effect is what a shot does.
type effect uint8

const (
	unhurt effect = iota
	wounds
	stops
	kills
)

type game struct {
	numbers
	cast [2]cast

	initiativeRoll *dice.Pool
	damageRoll     [2]*dice.Pool
	markRoll       [2]*dice.Split
	orders         *dice.Table[struct{}, duel.Order]
	hips           *dice.Table[duel.Side, int16]
	shots          *dice.Table[shot, effect]
	hits           *dice.Table[duel.Side, effect]
}

// start gives a copy of the game its dice.
func (g game) start() rules.Game[duel.State[fight]] {
	g.initiativeRoll = dice.NewPool(g.initiativeDie)
	for side, gun := range g.guns {
		weights := make([]int, len(gun.marks))
		for i, mark := range gun.marks {
			weights[i] = mark.weight
		}
		g.damageRoll[side], g.markRoll[side] = dice.NewPool(gun.damage), dice.NewSplit(weights...)
	}
	g.orders, g.hips = dice.Tabulate(g.initiative), dice.Tabulate(g.fastDraw)
	g.shots, g.hits = dice.Tabulate(g.shoot), dice.Tabulate(g.wound)
	return &duel.Duel[fight]{Rules: &g, Names: [2]string{g.cast[0].name, g.cast[1].name}, MaxRounds: g.maxRounds, Captures: true}
}

// target returns the number to roll at or under.
func (g *game) target(skill, modifier int) int {
	if g.percent {
		return rules.Floor(skill*(20+modifier)+10, 1.0/20)
	}
	return skill + modifier
}

func (g *game) Draw(r *dice.Roller) (fight, duel.Order) {
	order := g.orders.Roll(r, struct{}{})
	if g.hipShots == 0 {
		return fight{}, order
	}
	return fight{hip: [2]int16{g.hips.Roll(r, duel.A), g.hips.Roll(r, duel.B)}}, order
}

// initiative is FSDR + M + the die, always by plain addition.
func (g *game) initiative(r *dice.Roller, _ struct{}) duel.Order {
	var totals [2]int
	for side := range totals {
		gun := &g.guns[side]
		totals[side] = gun.drawSkill + gun.drawModifier + g.initiativeRoll.Roll(r)
		g.tellInitiative(r, duel.Side(side), totals[side])
	}
	return duel.OrderOf(totals)
}

// fastDraw returns his hip modifier: the hip penalty plus the margin of his roll, at most 0.
func (g *game) fastDraw(r *dice.Roller, side duel.Side) int16 {
	gun := &g.guns[side]
	if gun.ready {
		return 0
	}
	need, margin := g.target(gun.drawSkill, gun.drawModifier), 0
	if gun.rollsDraw {
		margin = need - dice.D20.Roll(r)
	}
	if g.ignoreFailure {
		margin = max(margin, 0)
	}
	hip := min(0, g.hipPenalty+margin)
	g.tellFastDraw(r, side, need, margin, hip)
	return int16(max(hip, math.MinInt16)) // far past any chance to hit
}

func (g *game) Shots(duel.Turn) int { return 1 }

func (g *game) Shoot(r *dice.Roller, f *fight, turn duel.Turn) duel.Condition {
	victim := turn.Side.Other()
	switch g.shots.Roll(r, shot{f.hip[turn.Side], turn.Side, f.wounded[turn.Side]}) {
	case kills:
		return duel.Dead
	case stops:
		return duel.Out
	case wounds:
		if turn.AtOnce {
			f.justWinged[victim] = true
		} else {
			f.wounded[victim] = true
		}
	case unhurt:
	}
	return duel.In
}

func (g *game) shoot(r *dice.Roller, s shot) effect {
	gun := &g.guns[s.side]
	modifier := int(s.hip) + gun.shotModifier
	if s.wounded {
		modifier += g.woundPenalty
	}
	need := g.target(gun.weaponSkill, modifier)
	hit := dice.D20.AtMost(r, need)
	g.tellShot(r, s, need, hit)
	if !hit {
		return unhurt
	}
	return g.hits.Roll(r, s.side)
}

// wound compares one hit's damage, less armor, with the thresholds of the part it lands on.
func (g *game) wound(r *dice.Roller, shooter duel.Side) effect {
	landed := g.markRoll[shooter].Roll(r)
	g.tellMark(r, shooter, landed)
	mark := g.guns[shooter].marks[landed]
	damage := g.damageRoll[shooter].Roll(r) - mark.armor
	result := wounds
	switch {
	case damage <= 0:
		result = unhurt
	case damage >= mark.killsAt:
		result = kills
	case damage >= mark.stopsAt:
		result = stops
	}
	g.tellWound(r, shooter, mark, damage, result)
	return result
}

func (g *game) NextRound(f *fight) {
	for side, winged := range f.justWinged {
		f.wounded[side], f.justWinged[side] = f.wounded[side] || winged, false
	}
	// Rounds are counted only while the count matters, since it multiplies the states.
	if f.hip != [2]int16{} && g.hipShots < g.maxRounds {
		if f.hipRounds++; int(f.hipRounds) == g.hipShots {
			f.hip, f.hipRounds = [2]int16{}, 0
		}
	}
}
