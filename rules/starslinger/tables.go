package starslinger

import (
	"fmt"
	"strings"

	"quickdraw/rules/dice"
	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
)

type tables struct {
	Classes []class  `key:"classes" flags:"open" origin:"base" help:"character classes, levels 1 to 10"`
	Weapons []weapon `key:"weapons" flags:"open" origin:"base" help:"guns"`
	Steps   []step   `key:"steps" origin:"source" help:"the initiative dice of each step of the duel"`
}

type class struct {
	fields.Row
	Save        [10]int     `key:"save" items:"1;2;3;4;5;6;7;8;9;10" range:"-1000..1000" flags:"required" help:"the saving throw, by level"`
	AttackBonus [10]int     `key:"attack_bonus" items:"1;2;3;4;5;6;7;8;9;10" range:"-1000..1000" flags:"required" help:"the attack bonus, by level"`
	HitDice     [10]hitDice `key:"hit_dice" items:"1;2;3;4;5;6;7;8;9;10" flags:"required" help:"d6 hit dice, by level: 3+1 is 3d6+1"`
}

type weapon struct {
	fields.Row
	Damage     dice.Expr `key:"damage" flags:"required" help:"the damage of one hit"`
	RateOfFire int       `key:"rate_of_fire" range:"1..100" flags:"required" help:"shots a round"`
}

type step struct {
	fields.Row
	Dice int `key:"dice" range:"0..25" hint:"a number of d6" help:"the d6 that it adds to initiative"`
}

// hitDice is so many d6 plus a number.
type hitDice struct{ count, plus int }

// UnmarshalText reads 3+1 or 3d6+1.
func (h *hitDice) UnmarshalText(text []byte) error {
	notation := strings.ToLower(typed.Plain(string(text)))
	if !strings.Contains(notation, "d") {
		plus := strings.TrimLeft(notation, "0123456789")
		notation = strings.TrimSuffix(notation, plus) + "d6" + plus
	}
	expr, err := dice.Parse(notation)
	if err != nil || len(expr.Terms) != 1 || expr.Terms[0].Sides != 6 || expr.Terms[0].Count < 1 || strings.HasPrefix(notation, "d6+") {
		return fmt.Errorf("%q is not hit dice; write 1 to %d d6 and any bonus, such as 3 or 3+1", typed.Clip(string(text)), dice.MaxDice)
	}
	*h = hitDice{expr.Terms[0].Count, expr.Bonus}
	return nil
}

func (h hitDice) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%d%+d", h.count, h.plus), "+0")
}

var named = fields.Named

var defaultTables = tables{
	Classes: []class{
		{
			named("mercenary", "Mercenary"),
			[10]int{14, 13, 12, 11, 10, 9, 8, 7, 6, 6},
			[10]int{0, 1, 2, 2, 3, 4, 4, 5, 6, 6},
			[10]hitDice{{1, 1}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0}, {9, 0}, {10, 0}},
		}, {
			named("pilot", "Pilot"),
			[10]int{15, 14, 13, 12, 11, 10, 9, 8, 7, 6},
			[10]int{0, 0, 1, 1, 2, 3, 3, 4, 4, 5},
			[10]hitDice{{1, 0}, {2, 0}, {3, 0}, {3, 1}, {4, 0}, {5, 0}, {6, 0}, {6, 1}, {7, 0}, {8, 0}},
		}, {
			named("aristocrat", "Aristocrat"),
			[10]int{14, 13, 12, 11, 10, 9, 8, 7, 6, 6},
			[10]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4},
			[10]hitDice{{1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {4, 0}, {4, 1}, {5, 0}, {5, 1}},
		}, {
			named("star-knight", "Star Knight"),
			[10]int{15, 14, 13, 12, 11, 10, 9, 8, 7, 6},
			[10]int{0, 0, 1, 1, 2, 3, 3, 4, 5, 5},
			[10]hitDice{{1, 0}, {2, 0}, {3, 0}, {3, 1}, {4, 0}, {5, 0}, {6, 0}, {6, 1}, {7, 0}, {8, 0}},
		},
	},
	Weapons: []weapon{
		{named("laser-pistol"), dice.Of(1, 6).Plus(2), 2},
		{named("laser-rifle"), dice.Of(2, 6), 2},
		{named("pistol"), dice.Of(1, 6), 2},
		{named("rifle"), dice.Of(1, 6).Plus(1), 1},
	},
	Steps: []step{
		{named("base", "base", "Draw"), 1},
		{named("call-out", "Call Out", "The Call Out"), 1},
		{named("crowd", "Crowd", "The Crowd"), 1},
		{named("staredown", "Staredown"), 2},
	},
}
