# Every TimeLords rig against a plain one: 9 holsters in 13 locations, standing
# and sitting. `sim rules timelords` lists every field that you can set or vary.
name: Which holster rig is best?
about: Every holster in every location, against an equal gunman with a Slim Jim high on his belt.
rules: timelords

a: {weapon_skill: 14}
b: {weapon_skill: 14, holster: Slim Jim, location: high-near}

# To change a holster, or add one of your own, remove the # from these lines.
# tables:
#   holsters:
#     wristspring: {draw: 2}
#     buscadero: {draw: 3, weapon: -1}

vary:                 # every combination is a case
  a.holster: all
  a.location: all
  a.posture: [standing, sitting]

ask:
  - rank: [a.holster, a.location]   # once for each posture
    worth: a.weapon_skill           # each rig's edge, in levels of skill
