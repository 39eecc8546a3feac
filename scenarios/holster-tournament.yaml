# Every rig against every other: 13,689 matches, though only 529 differ.
name: Which rig wins when everyone chooses?
about: All 117 rigs meet each other, standing, at equal skill.
rules: timelords

vary:
  a.holster: all
  a.location: all

trials: 200_000       # for each match

ask:
  - tournament: [a.holster, a.location]   # b takes every rig too
