# StarSlinger's Quick Draw Duel between equal mercenaries. `sim rules starslinger`
# lists every field that you can set or vary.
name: What decides a StarSlinger quick draw?
about: What each step and house rule is worth at level 3, and when the first shot stops killing.
rules: starslinger

a: {level: 3}
b: {level: 3}

vary:
  step:    # a makes every save and b none, with only the one step earning dice
    saves rolled as usual: {}
    winning the Call Out: {a.save: 0, b.save: 99, tables.steps: {crowd.dice: 0, staredown.dice: 0}}
    winning the Crowd: {a.save: 0, b.save: 99, tables.steps: {call-out.dice: 0, staredown.dice: 0}}
    winning the Staredown: {a.save: 0, b.save: 99, tables.steps: {call-out.dice: 0, crowd.dice: 0}}
  options.house_rule: all

exclude:   # one change at a time
  - step: [winning the Call Out, winning the Crowd, winning the Staredown]
    options.house_rule: [Quick or Dead, Hot Lead]

ask:
  - price: step
    worth: a.dex_mod
  - price: options.house_rule
    by: first_shot_ends
  - solve: [a.level, b.level]   # both rise together
    by: first_shot_ends
    reach: 50%
