# The TimeLords wound model is a stand-in, and some rules can be read two ways.
# This asks one question again under every other reading.
name: How far can the verdict on Automatic Called Shot be trusted?
about: The ability for the heart, priced under each other reading of the rules.
rules: timelords

vary:
  a.automatic_called_shot: [none, heart]

trials: 500_000

ask:
  - price: a.automatic_called_shot
    worth: a.weapon_skill
    costs: 2            # OUR ASSUMPTION: the levels that its price would buy instead
  - sensitivity: all    # or a list of paths, such as [options.modifiers, tables.body]
