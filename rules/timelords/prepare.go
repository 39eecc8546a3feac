package timelords

import (
	"cmp"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/duel"
	"quickdraw/rules/fields"
)

// numbers are all that a fight depends on. Rigs that come to the same numbers are run once.
type numbers struct {
	guns          [2]gun
	percent       bool
	initiativeDie dice.Expr
	hipPenalty    int
	hipShots      int
	ignoreFailure bool
	woundPenalty  int
	maxRounds     int
}

// A gun is one fighter's numbers.
type gun struct {
	ready, rollsDraw bool
	drawSkill        int // FSDR
	drawModifier     int // M
	weaponSkill      int
	shotModifier     int // W, the called shot and the range
	damage           dice.Expr
	marks            []mark // where his hits can land
}

// A mark is a part of the victim's body, with the damage that gets through to stop or kill him.
type mark struct{ weight, armor, stopsAt, killsAt int }

// A cast is what the story knows of a fighter besides his numbers.
type cast struct {
	name       string
	draw, shot rules.Terms
	parts      []string // by mark
}

func prepare(sheet fields.Sheet) (rules.Case, error) {
	c := fields.Config[config](sheet)
	if !slices.ContainsFunc(c.Tables.Body, func(p part) bool { return p.Weight > 0 }) {
		return rules.Case{}, &fields.Conflict{
			Paths:   []string{"tables.body"},
			Message: "tables.body: every weight is 0, so an uncalled hit can land nowhere; give some part a weight",
		}
	}
	g := &game{numbers: numbers{
		percent:       c.Options.Modifiers == "percent",
		initiativeDie: c.Options.InitiativeDie,
		hipPenalty:    c.Options.HipPenalty,
		hipShots:      min(c.Options.HipShots, c.Options.MaxRounds),
		ignoreFailure: c.Options.FailedDraw == "ignored",
		woundPenalty:  c.Options.WoundPenalty,
		maxRounds:     c.Options.MaxRounds,
	}}
	g.guns[duel.A], g.cast[duel.A] = c.arm(&c.A, &c.B, "A")
	g.guns[duel.B], g.cast[duel.B] = c.arm(&c.B, &c.A, "B")
	return rules.NewCase(&g.numbers, g.start), nil
}

// arm works out one fighter's numbers.
func (c *config) arm(f, opponent *fighter, unnamed string) (gun, cast) {
	story := cast{name: cmp.Or(f.Name, unnamed)}
	story.draw, story.shot = c.modifiers(f, opponent)
	aim := f.aim()
	story.shot = append(story.shot, c.calledShot(f, aim), rules.Term{Reason: "range", Value: c.Options.RangeModifier})

	g := gun{
		ready:        f.Ready,
		rollsDraw:    !f.Ready && f.FastDraw.Word != "none",
		drawSkill:    f.WeaponSkill,
		drawModifier: story.draw.Sum(),
		weaponSkill:  f.WeaponSkill,
		shotModifier: story.shot.Sum(),
		damage:       f.Damage,
	}
	if g.rollsDraw {
		if g.drawSkill = f.FastDraw.Number; f.FastDraw.Word == "specialized" {
			g.drawSkill = f.WeaponSkill + c.Options.SpecializationBonus
		}
	}
	g.marks, story.parts = c.marks(opponent, aim)
	return g, story
}

// modifiers returns M and W: what his holster, its location and his situation add
// to the draw and to every shot. A ready fighter has neither.
func (c *config) modifiers(f, opponent *fighter) (draw, weapon rules.Terms) {
	if f.Ready {
		return nil, nil
	}
	draw, weapon = make(rules.Terms, 0, 4), make(rules.Terms, 0, 4)
	add := func(applies bool, table []modifier, name string) {
		if applies {
			row := fields.Lookup(table, name)
			draw = append(draw, rules.Term{Reason: row.Label, Value: row.Draw})
			weapon = append(weapon, rules.Term{Reason: row.Label, Value: row.Weapon})
		}
	}
	add(true, c.Tables.Holsters, f.Holster)
	add(f.LetsOpponentDraw, c.Tables.Situations, "lets-opponent-draw")
	add(opponent.Ready, c.Tables.Situations, "against-ready")
	add(f.Posture == "prone", c.Tables.Situations, "prone")
	add(f.Greased, c.Tables.Situations, "greased")
	add(f.Unfamiliar, c.Tables.Situations, "unfamiliar")

	place := fields.Lookup(c.Tables.Locations, f.Location)
	worn := rules.Term{Reason: place.Label, Value: place.Standing}
	if f.Posture == "sitting" {
		worn.Value = place.Sitting
	}
	return append(draw, worn), weapon
}

func (f *fighter) aim() string {
	if f.AutomaticCalledShot == "none" {
		return fields.Or(f.AimAt, "anywhere")
	}
	return fields.Or(f.AimAt, f.AutomaticCalledShot)
}

// calledShot returns what his aim costs. Automatic Called Shot makes one part free,
// if he can see it, and every other shot a called one, at up to twice the penalty.
func (c *config) calledShot(f *fighter, aim string) rules.Term {
	penalty := 0
	if aim != "anywhere" {
		penalty = fields.Lookup(c.Tables.Body, aim).Penalty
	}
	switch {
	case f.AutomaticCalledShot == "none":
		return rules.Term{Reason: "called shot", Value: penalty}
	case aim == f.AutomaticCalledShot && f.SeesTarget:
		return rules.Term{}
	case aim == f.AutomaticCalledShot:
		return rules.Term{Reason: "automatic part unseen", Value: penalty}
	case aim == "anywhere":
		penalty = c.Options.ACSOrdinaryPenalty
	}
	return rules.Term{Reason: "not his automatic shot", Value: rules.Floor(penalty, c.Options.ACSPenaltyFactor)}
}

// marks returns where a hit can land: on the part aimed at, or anywhere by weight.
func (c *config) marks(victim *fighter, aim string) (marks []mark, labels []string) {
	marks, labels = make([]mark, 0, len(c.Tables.Body)), make([]string, 0, len(c.Tables.Body))
	share := func(percent int) int { return int((int64(percent)*int64(victim.BodyPoints) + 99) / 100) }
	for i := range c.Tables.Body {
		p := &c.Tables.Body[i]
		weight := p.Weight
		if aim != "anywhere" {
			weight = int(rules.Count(p.Name == aim))
		}
		if weight == 0 {
			continue
		}
		armor, own := victim.Armor[p.Name]
		if p.Name == "heart" && !own {
			armor = victim.Armor["chest"]
		}
		marks, labels = append(marks, mark{weight, armor, share(p.StopAt), share(p.KillAt)}), append(labels, p.Label)
	}
	return marks, labels
}
