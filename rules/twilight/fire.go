package twilight

import (
	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// state is the target between two bullets.
type state struct {
	wounds   [maxLocations]int32 // by track
	damage   int32
	fired    uint8 // of this burst
	fate     fate
	hit      bool
	disarmed bool
}

type fate uint8

const (
	standing fate = iota
	fallen
	dead
	quickKilled
)

// A bullet is what one bullet does.
type bullet struct {
	damage     int32
	zone       uint8
	hit        bool
	quickKills bool
}

// An impact is a hit about to be rolled for.
type impact struct{ zone, bonus int }

type game struct {
	numbers
	cast cast

	locationRoll *dice.Pool
	damageRoll   []*dice.Pool // by zone: the dice that get through
	bullets      *dice.Table[struct{}, bullet]
	impacts      *dice.Table[impact, bullet]
}

// start gives a copy of the game its dice.
func (g game) start() rules.Game[state] {
	if g.faces != nil {
		g.locationRoll = dice.NewPool(dice.Of(1, len(g.faces)).Plus(g.firstFace - 1))
	}
	pools := map[int]*dice.Pool{}
	for _, z := range g.zones {
		if pools[z.stopped] == nil {
			pools[z.stopped] = dice.NewPool(dice.Of(g.damage.Count-z.stopped, g.damage.Sides))
		}
		g.damageRoll = append(g.damageRoll, pools[z.stopped])
	}
	g.bullets, g.impacts = dice.Tabulate(g.fire), dice.Tabulate(g.strike)
	return &g
}

func (g *game) Start() state       { return state{} }
func (g *game) Over(s *state) bool { return s.fate != standing || s.disarmed }

// The clock counts actions, and runs out with the last shot.
func (g *game) Clock() rules.Clock { return rules.Clock{Limit: g.shots * g.actions, Period: "Shot"} }
func (g *game) Takes(s *state) int { return g.actions * int(rules.Count(s.fired == 0)) }

// Step fires one bullet.
func (g *game) Step(r *dice.Roller, s *state) {
	s.fired = (s.fired + 1) % uint8(g.burst)
	b := g.bullets.Roll(r, struct{}{})
	if !b.hit {
		return
	}
	z := g.zones[b.zone]
	s.hit, s.disarmed = true, g.disarms
	s.damage += b.damage
	s.wounds[z.track] += b.damage * (1 + rules.Count(z.doubled))
	switch total := int(s.wounds[z.track]); {
	case b.quickKills:
		s.fate = quickKilled
	case z.diesAt > 0 && total >= z.diesAt:
		s.fate = dead
	case total >= z.fallsAt:
		s.fate = fallen
	}
	g.tellWounds(r, z, s)
	if g.Over(s) {
		// Keep only what the measures need, so that endings merge.
		s.wounds, s.fired = [maxLocations]int32{}, 0
	}
}

// fire rolls to hit, and for the location. A 1 always hits a shot that can be made at all.
func (g *game) fire(r *dice.Roller, _ struct{}) bullet {
	if !g.canHit {
		g.tellNoShot(r)
		return bullet{}
	}
	face := dice.D20.Roll(r)
	hits := face == 1 || face <= g.need && face < g.missFrom
	g.tellToHit(r, face, hits)
	if !hits {
		return bullet{}
	}
	at := impact{bonus: min(max(0, g.need-face), g.mostBonus)}
	if g.faces != nil {
		at.zone = g.faces[g.locationRoll.Roll(r)-g.firstFace]
		g.tellLocation(r, at.zone)
	}
	return g.impacts.Roll(r, at)
}

// strike rolls the dice that armor lets through, with the aimed bonus up to the most
// they can show, and adds a point for each die stopped. Then comes the Quick Kill.
func (g *game) strike(r *dice.Roller, at impact) bullet {
	z, pool := g.zones[at.zone], g.damageRoll[at.zone]
	damage := min(pool.Roll(r)+at.bonus, pool.Most()) + z.stopped
	g.tellDamage(r, at, damage)
	b := bullet{hit: true, zone: uint8(at.zone), damage: int32(damage)}
	if z.quickKill == 0 {
		return b
	}
	b.quickKills = dice.D20.AtMost(r, z.quickKill)
	g.tellQuickKill(r, at.zone, b.quickKills)
	if b.quickKills && g.pc {
		saved := dice.D20.AtMost(r, g.saveUnder-1)
		if saved {
			b.quickKills, b.damage = false, int32(pool.Most())
		}
		g.tellSave(r, saved, b.damage)
	}
	return b
}
