# StarSlinger's Quick Draw Duel between equal mercenaries. `sim rules starslinger`
# lists every field that you can set or vary.
name: What decides a StarSlinger quick draw?
about: What each step and house rule is worth, and when the first shot stops killing.
rules: starslinger

vary:
  level:                # named variants: both fighters rise together
    1: {a.level: 1, b.level: 1}
    2: {a.level: 2, b.level: 2}
    3: {a.level: 3, b.level: 3}
    4: {a.level: 4, b.level: 4}
    5: {a.level: 5, b.level: 5}
    6: {a.level: 6, b.level: 6}
    7: {a.level: 7, b.level: 7}
    8: {a.level: 8, b.level: 8}
    9: {a.level: 9, b.level: 9}
    10: {a.level: 10, b.level: 10}
  options.house_rule: all

ask:
  - price: options.house_rule
    by: first_shot_ends
