package twilight

import (
	"fmt"

	"quickdraw/rules"
	"quickdraw/rules/fields"
)

// checkLocations makes sure that each face of the d10 is one location.
func (c *config) checkLocations() error {
	fault := func(format string, args ...any) error {
		return &fields.Conflict{Paths: []string{"tables.locations"}, Message: "tables.locations: " + fmt.Sprintf(format, args...)}
	}
	if len(c.Tables.Locations) > maxLocations {
		return fault("more than the limit of %d locations", maxLocations)
	}
	var taken faces
	for _, l := range c.Tables.Locations {
		if twice := taken & l.Faces; twice != 0 {
			return fault("%s shares face %s with another location; give each face of the d10 to one", l.Name, twice)
		}
		taken |= l.Faces
	}
	if left := facesFrom(1, 10) &^ taken; left != 0 {
		return fault("no location has face %s; give each face of the d10 to one", left)
	}
	return nil
}

// setZones finds where a hit can land: by d10 uncalled, by 1d6 or 1d6+4 for half
// the body, or else on the location called.
func (c *config) setZones(g *game, aim spot) {
	first, last := 1, 10
	switch c.Shooter.Call {
	case "upper-body":
		last = 6
	case "lower-body":
		first = 5
	}
	if aim.Location == "" {
		g.faces, g.firstFace = make([]int, last-first+1), first
	}
	for _, l := range c.Tables.Locations {
		if aim.Location != l.Name && (aim.Location != "" || l.Faces&facesFrom(first, last) == 0) {
			continue
		}
		for i := range g.faces {
			if l.Faces.has(first + i) {
				g.faces[i] = len(g.zones)
			}
		}
		armor := c.Target.Armor[l.Name]
		if aim.BypassesArmor {
			armor = 0
		}
		z, story := c.wounds(l.Name, len(g.zones)), zoneStory{l.Label, armor, c.quickKill(l.Name, g.damage.Count, armor)}
		z.stopped, z.quickKill = c.stoppedDice(g.damage.Count, armor), story.quickKill.Sum()
		g.zones, g.cast.zones = append(g.zones, z), append(g.cast.zones, story)
	}
}

// stoppedDice is armor × penetration, or all of them if penetration is nil.
func (c *config) stoppedDice(count, armor int) int {
	penetration := fields.Lookup(c.Tables.Weapons, c.Shooter.Weapon).Penetration[c.rangeBand()]
	if armor > 0 && penetration == stopped {
		return count
	}
	return min(count, armor*penetration.Number)
}

// quickKill makes up the number to roll for a called, aimed shot on a bare head or chest.
func (c *config) quickKill(location string, count, armor int) rules.Terms {
	s := &c.Shooter
	if c.Options.QuickKill == "off" || s.Call == "none" || !s.Aimed || armor > 0 {
		return nil
	}
	under := rules.Term{Reason: "strictly under", Value: -int(rules.Count(c.Options.QuickKill == "under"))}
	switch location {
	case "chest":
		return rules.Terms{{Reason: "damage dice", Value: count}, {Reason: "half skill", Value: s.Skill / 2}, under}
	case "head":
		return rules.Terms{{Reason: "twice the damage dice", Value: 2 * count}, {Reason: "skill", Value: s.Skill}, under}
	}
	return nil
}

// wounds returns a zone with what the target can take there.
func (c *config) wounds(location string, index int) zone {
	t := &c.Target
	if t.Kind == "npc" {
		return zone{doubled: location == "head", fallsAt: t.HitPoints, diesAt: t.HitPoints}
	}
	capacity := 2 * (t.Str + t.Con)
	switch location {
	case "head":
		capacity = 2 * t.Con
		return zone{track: uint8(index), fallsAt: capacity + 1, diesAt: 2*capacity + 1}
	case "chest":
		capacity = 3 * (t.Str + t.Con)
		fallthrough
	case "abdomen":
		return zone{track: uint8(index), fallsAt: 2*capacity + 1, diesAt: 2*capacity + 1}
	}
	return zone{track: uint8(index), fallsAt: 2*capacity + 1}
}
