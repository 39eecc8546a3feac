package twilight

import (
	"fmt"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
)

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
