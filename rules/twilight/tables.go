package twilight

import (
	"fmt"
	"strconv"
	"strings"

	"quickdraw/rules/dice"
	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
)

type tables struct {
	Difficulties []difficulty `key:"difficulties" origin:"base" help:"the difficulty levels, easiest first"`
	Locations    []location   `key:"locations" flags:"open" origin:"assumed" help:"hit locations; one that you add is wounded like a limb"`
	Spots        []spot       `key:"spots" flags:"open" origin:"assumed" help:"small targets that can be called"`
	Weapons      []weapon     `key:"weapons" flags:"open" origin:"assumed" help:"cartridges"`
}

type difficulty struct {
	fields.Row
	Factor float64 `key:"factor" range:"0..1000" help:"multiplies the asset"`
}

type location struct {
	fields.Row
	Faces faces `key:"faces" flags:"required;lists" help:"its faces of the location d10, such as 5-6, or none"`
}

type spot struct {
	fields.Row
	Location      string `key:"location" rows:"locations" flags:"required" help:"where it is"`
	Levels        int    `key:"levels" range:"0..100" origin:"source" flags:"required" help:"the difficulty levels that calling it adds"`
	BypassesArmor bool   `key:"bypasses_armor" help:"armor does not cover it"`
	Disarms       bool   `key:"disarms" help:"a hit there disarms"`
}

type weapon struct {
	fields.Row
	Damage      plainDice        `key:"damage" flags:"required" help:"plain dice, such as 4d10"`
	Penetration [4]fields.WordOr `key:"penetration" items:"short;medium;long;extreme" range:"0..100" choices:"nil" flags:"required" help:"dice stopped for each point of armor, by range; with nil, any armor stops them all"`
}

// plainDice have no bonus and one kind of die, since armor and Quick Kill count them.
type plainDice dice.Term

func (p *plainDice) UnmarshalText(text []byte) error {
	expr, err := dice.Parse(string(text))
	if err != nil {
		return err
	}
	if len(expr.Terms) != 1 || expr.Terms[0].Count < 1 || expr.Bonus != 0 {
		return fmt.Errorf("%s is not plain dice; armor and Quick Kill count the dice, so write one kind with nothing added, such as 4d10", expr)
	}
	*p = plainDice(expr.Terms[0])
	return nil
}

func (p plainDice) String() string { return dice.Of(p.Count, p.Sides).String() }

// faces is a set of faces of a d10: bit n is face n.
type faces uint16

func facesFrom(first, last int) faces { return 1<<(last+1) - 1<<first }

func (f faces) has(face int) bool { return f&(1<<face) != 0 }

// UnmarshalText reads 4, 5-6, 5..6, a list of those, or none.
func (f *faces) UnmarshalText(text []byte) error {
	if typed.Same(string(text), "none") {
		return nil
	}
	for run := range strings.SplitSeq(strings.ReplaceAll(typed.Plain(string(text)), "..", "-"), ",") {
		from, to, ranged := strings.Cut(run, "-")
		if !ranged {
			to = from
		}
		first, err := typed.Whole(from, 1, 10)
		if err != nil {
			return err
		}
		last, err := typed.Whole(to, first, 10)
		if err != nil {
			return err
		}
		*f |= facesFrom(first, last)
	}
	return nil
}

func (f faces) String() string {
	var listed []string
	for face := 1; face <= 10; face++ {
		if f.has(face) {
			listed = append(listed, strconv.Itoa(face))
		}
	}
	if listed == nil {
		return "none"
	}
	return strings.Join(listed, ", ")
}

var (
	named         = fields.Named
	stopped       = fields.WordOr{Word: "nil"}
	one           = fields.WordOr{Number: 1}
	two           = fields.WordOr{Number: 2}
	three         = fields.WordOr{Number: 3}
	defaultTables = tables{
		Difficulties: []difficulty{
			{named("easy"), 4},
			{named("average"), 2},
			{named("difficult"), 1},
			{named("formidable"), 0.5},
			{named("impossible"), 0.25},
		},
		Locations: []location{
			{named("head"), facesFrom(1, 1)},
			{named("right-arm"), facesFrom(2, 2)},
			{named("left-arm"), facesFrom(3, 3)},
			{named("chest"), facesFrom(4, 4)},
			{named("abdomen"), facesFrom(5, 6)},
			{named("right-leg"), facesFrom(7, 8)},
			{named("left-leg"), facesFrom(9, 10)},
		},
		Spots: []spot{
			{named("heart", "heart", "heartshot"), "chest", 2, false, false},
			{named("eye", "eye", "eyebox"), "head", 3, true, false},
			{named("weapon-hand"), "right-arm", 3, true, true},
		},
		Weapons: []weapon{
			{named("9mm"), plainDice{Count: 1, Sides: 10}, [4]fields.WordOr{stopped, stopped, stopped, stopped}},
			{named("45-acp", ".45 ACP"), plainDice{Count: 2, Sides: 10}, [4]fields.WordOr{stopped, stopped, stopped, stopped}},
			{named("357-magnum", ".357 Magnum"), plainDice{Count: 2, Sides: 10}, [4]fields.WordOr{one, one, stopped, stopped}},
			{named("5.56n", "5.56mmN"), plainDice{Count: 3, Sides: 10}, [4]fields.WordOr{one, one, stopped, stopped}},
			{named("7.62n", "7.62mmN").From(fields.Source, "damage"), plainDice{Count: 4, Sides: 10}, [4]fields.WordOr{two, two, three, stopped}},
			{named("50-bmg", ".50 BMG"), plainDice{Count: 8, Sides: 10}, [4]fields.WordOr{two, two, two, three}},
		},
	}
)
