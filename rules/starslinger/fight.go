package starslinger

import (
	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
)

// A fight is what changes between the draw and the end.
type fight struct {
	hp         [2]int32
	initiative int32 // the leader's total, until it has been added to the opening damage
}

// A draw is how the opening initiative came out.
type draw struct {
	order duel.Order
	total int32 // the higher one
}

// A hand is a fighter about to roll initiative.
type hand struct {
	side      duel.Side
	calledOut bool
}

// An opener is an opening shot about to be fired.
type opener struct {
	side     duel.Side
	unrolled bool
}

// A blow is an opening shot before initiative is added.
type blow struct {
	damage int32
	times  int32 // 0 for a miss, 2 for Hot Lead
}

type game struct {
	numbers
	cast [2]cast

	damageRoll   [2]*dice.Pool
	pools        map[int]*dice.Pool // by the number of d6
	draws        *dice.Table[struct{}, draw]
	initiatives  *dice.Table[hand, int]
	openingShots *dice.Table[opener, blow]
	shots        *dice.Table[duel.Side, int32]
}

// start gives a copy of the game its dice.
func (g game) start() rules.Game[duel.State[fight]] {
	g.damageRoll = [2]*dice.Pool{dice.NewPool(g.guns[0].damage), dice.NewPool(g.guns[1].damage)}
	g.pools = map[int]*dice.Pool{}
	g.draws, g.initiatives = dice.Tabulate(g.faceOff), dice.Tabulate(g.initiative)
	g.openingShots, g.shots = dice.Tabulate(g.openingShot), dice.Tabulate(g.ordinaryShot)
	d := &duel.Duel[fight]{Rules: &g, Names: [2]string{g.cast[0].name, g.cast[1].name}, MaxRounds: g.maxRounds}
	if g.reroll {
		orders := dice.Tabulate(g.laterInitiative)
		d.Reroll = func(r *dice.Roller) duel.Order { return orders.Roll(r, struct{}{}) }
	}
	return d
}

func (g *game) Draw(r *dice.Roller) (fight, duel.Order) {
	d := g.draws.Roll(r, struct{}{})
	return fight{hp: [2]int32{int32(g.guns[0].hp), int32(g.guns[1].hp)}, initiative: d.total}, d.order
}

// faceOff plays the Call Out, which may bind the two together, and then each one's initiative.
func (g *game) faceOff(r *dice.Roller, _ struct{}) draw {
	a, b := g.save(r, duel.A, callOut), g.save(r, duel.B, callOut)
	if g.sharedCall && a != b {
		a, b = false, false
		g.tellSharedCall(r)
	}
	totals := [2]int{g.initiatives.Roll(r, hand{duel.A, a}), g.initiatives.Roll(r, hand{duel.B, b})}
	return draw{duel.OrderOf(totals), int32(max(totals[0], totals[1]))}
}

func (g *game) save(r *dice.Roller, side duel.Side, step int) bool {
	saved := dice.D20.AtLeast(r, g.guns[side].saveNeeds[step])
	g.tellSave(r, side, step, saved)
	return saved
}

// initiative is the base die, the dice earned and Dexterity.
func (g *game) initiative(r *dice.Roller, h hand) int {
	count := g.baseDice
	if h.calledOut {
		count += g.stepDice[callOut]
	}
	if !g.noCrowd && g.save(r, h.side, crowd) {
		count += g.stepDice[crowd]
	}
	if g.save(r, h.side, staredown) {
		count += g.stepDice[staredown]
	}
	return g.rollInitiative(r, h.side, count)
}

func (g *game) laterInitiative(r *dice.Roller, _ struct{}) duel.Order {
	return duel.OrderOf([2]int{g.rollInitiative(r, duel.A, 1), g.rollInitiative(r, duel.B, 1)})
}

func (g *game) rollInitiative(r *dice.Roller, side duel.Side, count int) int {
	if g.pools[count] == nil {
		g.pools[count] = dice.NewPool(dice.Of(count, 6))
	}
	total := g.pools[count].Roll(r) + g.guns[side].dex
	g.tellInitiative(r, side, count, total)
	return total
}

func (g *game) Shots(turn duel.Turn) int {
	if !turn.Opening || turn.Replies && g.fullReturn {
		return g.guns[turn.Side].rateOfFire
	}
	return 1
}

func (g *game) Shoot(r *dice.Roller, f *fight, turn duel.Turn) duel.Condition {
	var damage int32
	if turn.Opening && !turn.Replies {
		shot := g.openingShots.Roll(r, opener{turn.Side, g.quickOrDead || turn.AtOnce && g.tiesHit})
		damage = shot.times * max(0, shot.damage+f.initiative)
		g.tellOpeningDamage(r, shot, f.initiative, damage)
		if !turn.AtOnce {
			f.initiative = 0
		}
	} else {
		damage = g.shots.Roll(r, turn.Side)
	}

	victim := turn.Side.Other()
	g.tellDamage(r, victim, f.hp[victim], damage)
	if f.hp[victim] -= damage; f.hp[victim] <= 0 {
		f.hp[victim] = 0
		return duel.Dead
	}
	return duel.In
}

// openingShot is fired at a man standing still. Hot Lead doubles it on a natural 20.
func (g *game) openingShot(r *dice.Roller, o opener) blow {
	hit, doubled := true, false
	if !o.unrolled {
		face := dice.D20.Roll(r)
		hit, doubled = face+g.guns[o.side].attack >= g.standingAC, g.hotLead && face == 20
	}
	g.tellOpeningShot(r, o, hit)
	if !hit {
		return blow{}
	}
	return blow{damage: g.rollDamage(r, o.side), times: 1 + rules.Count(doubled)}
}

func (g *game) ordinaryShot(r *dice.Roller, side duel.Side) int32 {
	ac := g.guns[side.Other()].ac
	hit := dice.D20.AtLeast(r, ac-g.guns[side].attack)
	g.tellAttack(r, side, "fires", ac, hit)
	if !hit {
		return 0
	}
	return max(0, g.rollDamage(r, side))
}

func (g *game) rollDamage(r *dice.Roller, side duel.Side) int32 {
	damage := g.damageRoll[side].Roll(r)
	if r.Telling() {
		r.Tell("Damage %s rolls %s.", g.damageRoll[side], r.Last())
	}
	return int32(damage)
}

func (g *game) NextRound(f *fight) { f.initiative = 0 }
