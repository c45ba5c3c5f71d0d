watches-event:
  title: The event die
  die: d6
  note: Those asleep somewhere safe treat every face but 3 and 4 as free.
  rows:
    1: {text: encounter, rule: "Encounter. Roll on $watches-encounters, then for reaction, activity, distance and surprise."}
    2: {text: mission, rule: "Mission. Someone brings one from $watches-missions, or the one in hand takes a turn."}
    3: {text: depletion, rule: "Depletion. Roll d6 for each perishable thing carried. On a 1 it is spoiled."}
    4: {text: shift, rule: "Shift. Toss a coin, and roll on $watches-weather or $watches-city-events."}
    5: {text: sign, rule: "Sign. They overhear something from $watches-rumors, for nothing."}
    6: {text: free, rule: Free. The watch passes quietly.}

watches-encounters:
  title: Settlement encounters
  die: 2d6
  note: On 4, toss a coin. On 8, roll any further 8 again.
  rows:
    2: {rule: An adventurer, text: $watches-adventurers}
    3: {rule: A knight, text: $watches-knights}
    4: {rule: A mercenary or a pirate, text: "${$watches-mercenaries | $watches-pirates}"}
    5: {rule: A guard, text: $watches-guards}
    6: {rule: Townsfolk, text: $watches-townsfolk}
    7: {rule: A peasant, text: $watches-peasants}
    8: {rule: Roll twice, text: $watches-two-groups}
    9: {rule: One of the $watches-animals, text: $watches-animals}
    10: {rule: A merchant, text: $watches-merchants}
    11: {rule: A pilgrim, text: $watches-pilgrims}
    12: {rule: One of the $watches-oddities, text: $watches-oddities}

watches-oddities:
  title: Oddities
  die: d6
  note: Roll again if it makes no sense here. If the same comes up twice, use it anyway.
  rows:
    1: {rule: A barbarian, text: $watches-barbarians}
    2: {rule: A cultist, text: $watches-cultists}
    3: {rule: One of the $watches-monsters, text: $watches-monsters}
    4: {rule: Anything from $beasts, text: $watches-strays}
    5: {rule: A visionary, text: $watches-visionaries}
    6: {rule: A wizard, text: $watches-wizards}

watches-person-type:
  title: Person type
  die: d6
  rows:
    1-4: {text: local, rule: A local human}
    5: {text: foreign, rule: A foreign human}
    6: {text: $watches-non-humans, rule: One of the $watches-non-humans}

watches-non-humans:
  title: Non-humans
  die: d4
  rows:
    1: dwarf
    2: elf
    3: gnome
    4: {text: $watches-other-folk, rule: One of the $watches-other-folk}

watches-other-folk:
  title: Other folk
  die: d6
  rows:
    1-3: {text: "half-${dwarf | elf | gnome}", rule: "Half human, and half (d3: 1 dwarf, 2 elf, 3 gnome)"}
    4-6: {text: "${watches-animal-heads}-headed", rule: Part animal; see $watches-animal-heads}

watches-animal-heads:
  title: Animal folk
  note: This table is ours.
  rows: [dog, cat, hawk, goat, boar, horse, ox, rat, bear, wolf, lizard, crow]

watches-ages:
  title: Age
  die: 2d6
  note: Roll again if the age makes no sense for the calling.
  rows:
    2: {text: child, is: child, tags: minor}
    3-5: {text: teenager, is: teenager, tags: minor}
    6-8: {text: young adult, is: young}
    9-11: {text: adult, is: grown}
    12: {text: elder, is: old}
