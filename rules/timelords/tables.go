package timelords

import "quickdraw/rules/fields"

type tables struct {
	Holsters   []modifier `key:"holsters" flags:"open" origin:"source" help:"types of holster"`
	Locations  []location `key:"locations" flags:"open" origin:"source" help:"where a holster is worn; any holster may go anywhere"`
	Situations []modifier `key:"situations" origin:"source" help:"circumstances of the draw; all that apply add up"`
	Body       []part     `key:"body" flags:"open" origin:"assumed" help:"the stand-in wound model"`
}

type modifier struct {
	fields.Row
	Draw   int `key:"draw" range:"-1000..1000" help:"added to initiative and to the fast-draw roll"`
	Weapon int `key:"weapon" range:"-1000..1000" help:"added to every shot"`
}

type location struct {
	fields.Row
	Standing int `key:"standing" range:"-1000..1000" flags:"required" help:"added to the draw when standing or prone"`
	Sitting  int `key:"sitting" range:"-1000..1000" flags:"required" help:"added to the draw when sitting"`
}

type part struct {
	fields.Row
	Weight  int `key:"weight" range:"0..10000" flags:"required" help:"its share of uncalled hits"`
	Penalty int `key:"penalty" label:"called-shot penalty" range:"-1000..0" try:"x0.5;x1.5" flags:"required" hint:"a penalty has a minus sign" help:"for calling it"`
	StopAt  int `key:"stop_at" label:"stop threshold" range:"0..100000" try:"x0.75;x1.25" flags:"required" hint:"a percentage of Body Points, without the % sign" help:"the percentage of Body Points at which one hit puts him out"`
	KillAt  int `key:"kill_at" label:"kill threshold" range:"0..100000" try:"x0.75;x1.25" flags:"required" hint:"a percentage of Body Points, without the % sign" help:"the percentage at which one hit kills"`
}

var named = fields.Named

var defaultTables = tables{
	Holsters: []modifier{
		{named("pocket", "Pocket", "Drawing from a Pocket"), -4, 0},
		{named("waistband", "Waistband", "belt", "waistband/belt", "Drawing from waistband/belt"), -1, 0},
		{named("flap", "Flap", "Flap holster"), -2, 0},
		{named("loop", "Loop Rig", "Mexican or Kansas Loop Rig", "Mexican Loop", "Kansas Loop", "Mexican Loop Rig", "Kansas Loop Rig"), +1, 0},
		{named("slim-jim", "Slim Jim"), 0, 0},
		{named("swivel", "Swivel Rig"), +4, -2},
		{named("split", "Split", "Split holster"), +2, 0},
		{named("wristspring", "Wristspring", "wrist spring"), +4, 0},
		{named("hollywood", "Hollywood", "Hollywood Fast Draw Rig", "Hollywood Fast Draw", "Hollywood Rig"), +2, 0},
	},
	Locations: []location{
		{named("high-off", "Texas Cross Draw", "High on Belt, Off Side"), +2, +1},
		{named("high-near", "High on Belt, Near Side"), 0, 0},
		{named("high-near-reversed", "High Cavalry Twist", "High on Belt, Near Side, Reversed"), +1, 0},
		{named("low-off", "Low on Hip, Off Side"), -2, -4},
		{named("low-near", "Low on Hip, Near Side"), +1, -2},
		{named("boot", "Boot", "Boot, Either Side"), -5, -2},
		{named("shoulder-holster-off", "Shoulder Holster, Off Side"), +1, +1},
		{named("shoulder-holster-near", "Shoulder Holster, Near Side"), -1, -1},
		{named("shoulder-clip-off", "Shoulder Clip, Off Side"), +3, +2},
		{named("shoulder-clip-near", "Shoulder Clip, Near Side"), +1, +1},
		{named("sleeve", "Sleeve", "Sleeve, Either Side"), 0, 0},
		{named("collar", "Collar", "Back of Neck", "Collar or Back of Neck"), -1, -1},
		{named("trousers", "Trousers", "Small of Back", "Trousers or Small of Back"), -2, -3},
	},
	Situations: []modifier{
		{named("lets-opponent-draw", "letting the opponent draw", "Allowing the opponent to draw first"), -6, 0},
		{named("against-ready", "against a ready gun", "Drawing against a ready weapon"), -10, 0},
		{named("prone", "prone", "Drawing While Prone"), -4, 0},
		{named("greased", "greased holster", "Using a Greased Holster"), +1, -1},
		{named("unfamiliar", "unfamiliar location", "Drawing from an unfamiliar location"), -2, 0},
	},
	Body: []part{
		{named("head"), 2, -6, 20, 40},
		{named("heart"), 1, -8, 10, 20},
		{named("chest"), 4, -2, 35, 55},
		{named("abdomen"), 3, -3, 40, 60},
		{named("gun-arm"), 2, -5, 40, 150},
		{named("gun-hand", "gun hand", "weapon hand"), 1, -8, 10, 200},
		{named("off-arm"), 2, -5, 60, 150},
		{named("legs"), 5, -3, 50, 100},
	},
}
