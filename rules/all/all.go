// Package all lists the rule sets that Quickdraw ships.
package all

import (
	"quickdraw/rules"
	"quickdraw/rules/starslinger"
	"quickdraw/rules/timelords"
	"quickdraw/rules/twilight"
)

// Sets are the rule sets. A new one is one more line here.
var Sets = rules.Catalog{
	timelords.Set,
	starslinger.Set,
	twilight.Set,
}
