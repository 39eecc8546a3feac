# The hero of a western never draws first. How good must he be to get away with it?
name: How good must the hero be to draw second?
about: The weapon skill that gives an even fight against a villain of skill 14.
rules: timelords

a: {name: The hero}
b: {name: The villain, weapon_skill: 14}

vary:
  opening:              # named variants can set several paths at once
    he lets the villain draw: {a.lets_opponent_draw: true}
    the villain's gun is ready: {b.ready: true}

ask:
  - solve: a.weapon_skill
    within: 10..28
    reach: 50%
