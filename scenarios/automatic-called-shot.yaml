# Automatic Called Shot makes one called shot free, and every other shot dearer.
# It costs 25 AP and gives 5 SP, but the rules give no rate from either to skill.
name: Is Automatic Called Shot worth its price?
about: The ability for the heart, head or gun hand, against an equal gunman without it.
rules: timelords

vary:
  a.automatic_called_shot: [none, heart, head, gun-hand]   # the first is the baseline
  a.aim_at: [anywhere, heart, head, chest, gun-hand]           # the other parts are never best here
  skill:
    novice: {a.weapon_skill: 10, b.weapon_skill: 10}
    veteran: {a.weapon_skill: 14, b.weapon_skill: 14}
    master: {a.weapon_skill: 18, b.weapon_skill: 18}
  options.acs_penalty_factor: [1, 2]
  target:
    in plain sight: {}
    spot unseen: {a.sees_target: false}
    heart armored: {b.armor.heart: 10}
    head armored: {b.armor.head: 10}
    hand armored: {b.armor.gun-hand: 10}

trials: 250_000

ask:
  - price: a.automatic_called_shot
    choose: a.aim_at              # with or without it, he aims as well as he can
    by: [a_score, a_captures]     # winning the fight, and taking a prisoner
    worth: a.weapon_skill
    costs: 2                      # OUR ASSUMPTION: the levels that its price would buy instead
