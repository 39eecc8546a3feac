# swaghauler's called shots for Twilight: 2000. `sim rules twilight` lists every
# field that you can set or vary.
name: Which shot should a rifleman call?
about: Two actions with a 7.62mm rifle against an NPC, by skill, range and armor.
rules: twilight

shooter: {weapon: 7.62n, attribute: 6}

vary:
  shooter.call: [none, upper-body, chest, head, eye]
  fire:                 # both take two actions
    two snap shots: {shooter.shots: 2}
    one aimed shot: {shooter.aimed: true}
  armor:
    no armor: {}
    vest and helmet: {target.armor: {head: 1, chest: 1, abdomen: 1}}
  shooter.range: [short, medium, long]
  shooter.skill: [2, 5, 8]

ask:
  - rank: [shooter.call, fire]    # the best call, in each setting
  - price: fire                   # one aimed shot against two snap shots,
    choose: shooter.call          # each with its best call
