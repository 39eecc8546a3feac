package twilight

import (
	"fmt"
	"strings"

	"quickdraw/rules"
	"quickdraw/rules/dice"
)

// shot says what kind of shot it is and how its level comes about.
func (g *game) shot() string {
	kind := rules.Say(g.actions > 1, "an aimed", "a snap") + rules.Say(g.burst > 1, " shot in a burst", " shot")
	call := rules.Say(g.cast.call != "", " at the "+g.cast.call, "")
	return fmt.Sprintf("%s fires %s%s. Its difficulty level is %s, with %s", g.cast.shooter, kind, call, g.cast.start, g.cast.shifts)
}

func (g *game) tellNoShot(r *dice.Roller) {
	if r.Telling() {
		r.Tell("%s. That is harder than impossible, so it cannot hit.", g.shot())
	}
}

func (g *game) tellToHit(r *dice.Roller, face int, hits bool) {
	if !r.Telling() {
		return
	}
	result := rules.Say(hits, "a hit", "a miss")
	if hits != (face <= g.need) {
		result += rules.Say(hits, ", as a 1 always is", fmt.Sprintf(", as %d or more always is", g.missFrom))
	}
	r.Tell("%s. That makes it %s: he needs %d or less (asset %d × %g) and rolls %d: %s.",
		g.shot(), g.cast.level.Label, g.need, g.cast.asset, g.cast.level.Factor, face, result)
}

func (g *game) tellLocation(r *dice.Roller, zone int) {
	if r.Telling() {
		r.Tell("The location %s rolls %s: the %s.", g.locationRoll, r.Last(), g.cast.zones[zone].label)
	}
}

func (g *game) tellDamage(r *dice.Roller, at impact, damage int) {
	if !r.Telling() {
		return
	}
	z, pool := g.zones[at.zone], g.damageRoll[at.zone]
	if z.stopped > 0 {
		r.Tell("Armor %d stops %d of the %d dice, and each of those does 1 point.", g.cast.zones[at.zone].armor, z.stopped, g.damage.Count)
	}
	if z.stopped < g.damage.Count {
		bonus := rules.Say(at.bonus > 0, fmt.Sprintf("; aiming adds %d, up to the dice's maximum of %d", at.bonus, pool.Most()), "")
		r.Tell("Damage %s rolls %s%s.", pool, r.Last(), bonus)
	}
	r.Tell("That is %d damage to the %s.", damage, g.cast.zones[at.zone].label)
}

func (g *game) tellQuickKill(r *dice.Roller, zone int, made bool) {
	if r.Telling() {
		r.Tell("The Quick Kill needs %d or less (%s) and rolls %s: %s.", g.zones[zone].quickKill, g.cast.zones[zone].quickKill, r.Last(), rules.Say(made, "made", "failed"))
	}
}

func (g *game) tellSave(r *dice.Roller, saved bool, damage int32) {
	if r.Telling() {
		r.Tell("%s's save needs under %d (Agility + Constitution) and rolls %s: %s.", g.cast.target, g.saveUnder, r.Last(),
			rules.Say(saved, fmt.Sprintf("made, so he takes the dice's maximum, %d, instead", damage), "failed"))
	}
}

func (g *game) tellWounds(r *dice.Roller, z zone, s *state) {
	if !r.Telling() || s.fate == quickKilled {
		return
	}
	var limits []string
	if z.fallsAt != z.diesAt {
		limits = append(limits, fmt.Sprintf("%d puts him down", z.fallsAt))
	}
	if z.diesAt > 0 {
		limits = append(limits, fmt.Sprintf("%d kills", z.diesAt))
	}
	r.Tell("%s has now taken %d%s; %s.", g.cast.target, s.wounds[z.track],
		rules.Say(g.pc, " there", rules.Say(z.doubled, ", with the head counted double", "")), strings.Join(limits, " and "))
}

func (g *game) Ending(s *state) string {
	fate := [...]string{
		standing: rules.Say(s.hit, "is hit but still standing", "is never hit"),
		fallen:   "is down but alive", dead: "is killed by his wounds", quickKilled: "is killed by a Quick Kill",
	}[s.fate]
	return fmt.Sprintf("%s %s%s. Total damage: %d.", g.cast.target, fate, rules.Say(s.disarmed, ", and is disarmed", ""), s.damage)
}
