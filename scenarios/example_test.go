package scenarios_test

import (
	"context"
	"fmt"
	"log"

	"quickdraw/rules/all"
	"quickdraw/scenarios"
	"quickdraw/sim"
)

// This runs a study from Go, and reads its findings and its numbers.
func ExampleLoad() {
	file := scenarios.File{Name: "rigs", Path: "rigs.yaml", Data: []byte(`
rules: timelords
vary: {a.holster: [Slim Jim, Wristspring]}
ask: [{rank: a.holster}]
`)}
	study, err := scenarios.Load(context.Background(), file, all.Sets)
	if err != nil {
		log.Fatal(err)
	}
	study.Plan.Method = sim.Exact
	results, err := study.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println(results.Findings[0])
	for i, c := range study.Cases {
		fmt.Printf("%s: %.4f\n", c.Label(), results.Results[i].Estimates[study.Rules.Headline].Value)
	}
	// Output:
	// Wristspring is best of 2: score 60.49%, too strong.
	// Slim Jim: 0.5000
	// Wristspring: 0.6049
}
