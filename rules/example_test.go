package rules_test

import (
	"context"
	"fmt"
	"log"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/fields"
	"quickdraw/scenarios"
	"quickdraw/sim"
)

// The fields, each declared once.
type gallery struct {
	Shooter struct {
		Need    int `key:"need" default:"11" range:"1..20" help:"the d20 roll that breaks the bottle"`
		Bullets int `key:"bullets" default:"3" range:"1..100" help:"how many he has"`
	} `key:"shooter" label:"" origin:"assumed"`
}

// The game: he fires until the bottle breaks. Its state is whether it has.
func (g *gallery) Start() bool                        { return false }
func (g *gallery) Over(broken *bool) bool             { return *broken }
func (g *gallery) Takes(*bool) int                    { return 1 }
func (g *gallery) Clock() rules.Clock                 { return rules.Clock{Limit: g.Shooter.Bullets, Period: "Bullet"} }
func (g *gallery) Ending(broken *bool) string         { return rules.Say(*broken, "It breaks.", "It stands.") }
func (g *gallery) Outcome(broken *bool) rules.Outcome { return rules.Outcome{rules.Count(*broken)} }

func (g *gallery) Step(r *dice.Roller, broken *bool) {
	if *broken = dice.D20.AtLeast(r, g.Shooter.Need); r.Telling() {
		r.Tell("He needs %d and rolls %s.", g.Shooter.Need, r.Last())
	}
}

var bottles = &rules.Set{
	Name:     "bottles",
	Measures: []rules.Measure{{Name: "broken", Label: "break rate"}, {Name: "bullets", Label: "bullets", Kind: rules.Time}},
	NewForm:  func() *fields.Form { return fields.NewForm(gallery{}) },
	Prepare: func(sheet fields.Sheet) (rules.Case, error) {
		g := fields.Config[gallery](sheet)
		return rules.NewCase(g, func() rules.Game[bool] { return g }), nil
	},
}

// This defines a small rule set, and gets scenarios, both engines and replay for it
// without changing any other package.
func Example_newRuleSet() {
	ctx := context.Background()
	file := scenarios.File{Data: []byte("{rules: bottles, shooter: {need: 16}, trials: 100000}")}
	study, err := scenarios.Load(ctx, file, rules.Catalog{bottles})
	if err != nil {
		log.Fatal(err)
	}
	for _, study.Plan.Method = range []sim.Method{sim.Exact, sim.Simulate} {
		results, err := study.Run(ctx)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(results.Findings[0])
	}
	for _, passage := range sim.Replay(bottles.Measures, study.Source(0), study.Plan.Seed, 1).Story {
		fmt.Println(passage.Heading+":", passage.Lines[0])
	}
	// Output:
	// The break rate is 57.81%.
	// The break rate is 57.6% ±0.4.
	// Bullet 1: He needs 16 and rolls 11.
	// Bullet 2: He needs 16 and rolls 3.
	// Bullet 3: He needs 16 and rolls 19.
	// Result: It breaks.
}
