package twilight

import "quickdraw/rules"

const (
	hit = iota
	quickKill
	killed
	down
	disarmed
	damage
	actions
)

var measures = []rules.Measure{
	hit:       {Name: "hit", Label: "hit rate", Help: "at least one bullet hits"},
	quickKill: {Name: "quick_kill", Label: "Quick Kill rate", Help: "the target is killed by a Quick Kill that was not saved"},
	killed:    {Name: "killed", Label: "kill rate", Help: "the target is killed in any way"},
	down:      {Name: "down", Label: "takedown rate", Help: "the target is killed or put down"},
	disarmed:  {Name: "disarmed", Label: "disarm rate", Help: "the target is disarmed"},
	damage:    {Name: "damage", Label: "damage", Help: "the mean total damage, before head doubling", Kind: rules.Mean},
	actions:   {Name: "actions", Label: "actions", Help: "the mean actions spent: 1 for each shot begun, 2 if aimed", Kind: rules.Time},
}

var endings = []rules.Slice{
	{Label: "Quick Kill", Plus: []int{quickKill}, Tone: rules.Best},
	{Label: "killed by wounds", Plus: []int{killed}, Minus: []int{quickKill}, Tone: rules.Good},
	{Label: "down but alive", Plus: []int{down}, Minus: []int{killed}, Tone: rules.Fair},
	{Label: "hit but standing", Plus: []int{hit}, Minus: []int{down}, Tone: rules.Bad},
	{Label: "never hit", Minus: []int{hit}, Tone: rules.Neutral},
}

func (g *game) Outcome(s *state) rules.Outcome {
	return rules.Outcome{
		hit:       rules.Count(s.hit),
		quickKill: rules.Count(s.fate == quickKilled),
		killed:    rules.Count(s.fate >= dead),
		down:      rules.Count(s.fate >= fallen),
		disarmed:  rules.Count(s.disarmed),
		damage:    s.damage,
	}
}
