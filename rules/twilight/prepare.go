package twilight

import (
	"cmp"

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
