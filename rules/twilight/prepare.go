package twilight

import (
	"cmp"
	"fmt"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
)

// maxLocations bounds the locations table, since a pc's state has a wound total for each.
const maxLocations = 12

// numbers are all that a case depends on.
type numbers struct {
	shots, burst int
	actions      int // for each shot
	canHit       bool
	need         int
	missFrom     int
	damage       plainDice
	mostBonus    int // of an aimed shot's damage
	zones        []zone
	faces        []int // the zone for each face of the location die; nil if one is called
	firstFace    int
	disarms      bool
	pc           bool
	saveUnder    int
}

// A zone is a location that a hit can land on.
type zone struct {
	stopped   int // damage dice that armor stops
	quickKill int // the most that the kill roll may show; 0 if there is none
	// Wounds go to a track: one for each location of a pc, one in all for an npc.
	track           uint8
	doubled         bool
	fallsAt, diesAt int // the track's total; diesAt is 0 for a limb
}

// cast is what the story knows besides the numbers.
type cast struct {
	shooter, target string
	call            string
	asset           int
	start           string
	shifts          rules.Terms
	level           difficulty
	zones           []zoneStory
}

type zoneStory struct {
	label     string
	armor     int
	quickKill rules.Terms
}

func prepare(sheet fields.Sheet) (rules.Case, error) {
	c := fields.Config[config](sheet)
	s := &c.Shooter
	aim, err := c.aim()
	if err = cmp.Or(err, c.checkLocations()); err != nil {
		return rules.Case{}, err
	}
	g := &game{
		numbers: numbers{
			shots: s.Shots, burst: s.Burst, actions: 1 + int(rules.Count(s.Aimed)),
			missFrom: c.Options.AlwaysMissFrom,
			damage:   fields.Or(s.Damage, fields.Lookup(c.Tables.Weapons, s.Weapon).Damage),
			disarms:  aim.Disarms,
			pc:       c.Target.Kind == "pc",
		},
		cast: cast{
			shooter: cmp.Or(s.Name, "The shooter"), target: cmp.Or(c.Target.Name, "The target"),
			call: aim.Label, asset: s.Skill + s.Attribute,
		},
	}
	if g.pc {
		g.saveUnder = c.Target.Agl + c.Target.Con
	}
	if s.Aimed && s.Burst == 1 && c.Options.AimedDamage {
		g.mostBonus = s.Skill
	}
	c.setNeed(g, aim)
	c.setZones(g, aim)
	return rules.NewCase(&g.numbers, g.start), nil
}

// aim returns the call as a spot. Its location is empty unless one is called.
func (c *config) aim() (spot, error) {
	s := &c.Shooter
	var aim spot
	if i := fields.Index(c.Tables.Spots, s.Call); i >= 0 {
		aim = c.Tables.Spots[i]
	} else if i := fields.Index(c.Tables.Locations, s.Call); i >= 0 {
		aim = spot{Row: c.Tables.Locations[i].Row, Location: s.Call, Levels: 2}
	} else if s.Call != "none" {
		aim = spot{Row: named(s.Call), Levels: 1}
	}

	if aim.Location == "" && (s.BypassArmor || s.SizeInches != nil) {
		path := rules.Say(s.BypassArmor, "shooter.bypass_armor", "shooter.size_inches")
		return aim, &fields.Conflict{
			Paths:   []string{path, "shooter.call"},
			Message: fmt.Sprintf("%s needs a called location or spot, but shooter.call is %s; call one, such as chest, or leave it out", path, s.Call),
		}
	}
	if s.SizeInches != nil {
		aim.Levels = levelsForSize(*s.SizeInches)
	}
	if aim.BypassesArmor = aim.BypassesArmor || s.BypassArmor; aim.BypassesArmor {
		aim.Levels = max(aim.Levels, 3)
	}
	return aim, nil
}

func levelsForSize(inches float64) int {
	switch {
	case inches > 36:
		return 0
	case inches >= 12:
		return 1
	case inches > 4:
		return 2
	}
	return 3
}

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

// setNeed sums the difficulty levels, and only then holds them to the scale.
func (c *config) setNeed(g *game, aim spot) {
	s, levels := &c.Shooter, c.Tables.Difficulties
	level := fields.Index(levels, "difficult") + c.rangeBand()
	if s.Burst > 1 {
		level = max(level, fields.Index(levels, c.Options.BurstDifficulty))
	}
	if s.Difficulty != nil {
		level = fields.Index(levels, *s.Difficulty)
	}
	hardest := len(levels) - 1
	g.cast.start = rules.Say(level > hardest, "one past ", "") + levels[min(level, hardest)].Label
	g.cast.shifts = rules.Terms{
		{Reason: "the call", Value: aim.Levels},
		{Reason: "aiming", Value: -int(rules.Count(s.Aimed))},
		{Reason: "no skill", Value: int(rules.Count(s.Skill == 0))},
	}
	level += g.cast.shifts.Sum()

	g.cast.level = levels[min(max(level, 0), hardest)]
	if g.canHit = level <= hardest || c.Options.BeyondImpossible == "clamp"; g.canHit {
		g.need = rules.Floor(g.cast.asset, g.cast.level.Factor)
	}
}

func (c *config) rangeBand() int {
	return slices.Index([]string{"short", "medium", "long", "extreme"}, c.Shooter.Range)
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
