# Quick Kill applies to a called, aimed shot on a bare head or chest. A player
# character gets a save against it; an NPC does not.
name: How deadly is Quick Kill?
about: One aimed 7.62mm shot at short range, with and without the rule.
rules: twilight

shooter: {weapon: 7.62n, aimed: true}

vary:
  options.quick_kill: [off, or-less]   # the first is the baseline
  target.kind: [npc, pc]
  shooter.call: [chest, head]
  shooter.skill: [2, 5, 8]

ask:
  - price: options.quick_kill   # what the rule adds to the kill rate
  - price: target.kind          # a player character against an NPC
