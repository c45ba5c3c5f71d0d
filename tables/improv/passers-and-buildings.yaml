# "Roll again" rows cannot come up inside themselves, nor can one ancestry inside another.
improv-passers-by:
  title: Passers-by
  die: d100
  about: stranger
  note: When rolling again, take one ancestry at most, and each other modifier once.
  rows:
    1: an acrobat
    2: an apothecary
    3: an architect
    4: an armorer
    5: an artist
    6: an astrologer
    7: a baker
    8: a barrister
    9: a bowyer
    10: a brewer
    11: a bricklayer
    12: a candlemaker
    13: a carpenter
    14: a cartographer
    15: a clothier
    16: a cook
    17: a diplomat
    18: a dyer
    19: an engineer
    20: an engraver
    21: a farmer
    22: a fisher
    23: a forester
    24: a fortune teller
    25: a furrier
    26: a gardener
    27: a glassblower
    28: a grain merchant
    29: a gravedigger
    30: a herbalist
    31: a hunter
    32: an innkeeper
    33: an interpreter
    34: a jester
    35: a jeweler
    36: a leatherworker
    37: a locksmith
    38: a messenger
    39: a miner
    40: a minstrel
    41: a moneylender
    42: a navigator
    43: a painter
    44: a peddler
    45: a physician
    46: a playwright
    47: a rat catcher
    48: a sailor
    49: a scribe
    50: a servant
    51: a shipwright
    52: a shoemaker
    53: a spy
    54: a stonecarver
    55: a storyteller
    56: a weaver
    57: a bookbinder
    58: a mercenary
    59: a beggar
    60: a juggler
    61: {rule: a dwarf (roll again), is: ancestry, text: $improv-passers-by (a dwarf)}
    62: {rule: an elf (roll again), is: ancestry, text: $improv-passers-by (an elf)}
    63: {rule: a half-orc (roll again), is: ancestry, text: $improv-passers-by (a half-orc)}
    64: {rule: devil-blooded (roll again), is: ancestry, text: $improv-passers-by (devil-blooded)}
    65: {rule: a half-elf (roll again), is: ancestry, text: $improv-passers-by (a half-elf)}
    66: {rule: roll on $improv-encounters, text: $improv-encounters.who}
    67: {text: a child, tags: minor}
    68: {text: a child with a face like a gargoyle, tags: minor}
    69: a long-lost relation (dull, kind and useful)
    70: a dog catcher
    71: a thief on a day off
    72: a wizard
    73: a soldier
    74: a fish seller
    75: a householder
    76: a pot carrier from a pub
    77: a strong young idler
    78: {text: someone whose wits have gone, tags: madness, instead: a sleepwalker}
    79: an alchemist
    80: an executioner
    81: a foreigner who is lost
    82: {rule: two goblins in one long coat, text: a tall figure (two goblins in one long coat)}
    83: a noble
    84: {text: a noble the worse for wine, tags: alcohol, instead: a noble who has been up all night}
    85: {rule: unsettling (roll again), text: $improv-passers-by who stands too close}
    86: {rule: one-legged (roll again), text: $improv-passers-by with one leg}
    87: a pirate
    88: a bard (about to drop dead; the watch will shrug)
    89: a pub keeper
    90: {text: an errand runner of ten, tags: minor}
    91: a knight
    92: {rule: conjoined twins (roll twice), text: $improv-passers-by joined at the hip to $improv-passers-by (twins)}
    93:
      rule: "a charming rascal, really a wererat (d6: 1–3 red-haired, 4–6 with a stolen pie)"
      text: a charming rascal with ${red hair | a stolen pie} (a wererat)
      tags: minor
    94: an oddity who dodges every question
    95: a sideshow marvel
    96: a sideshow marvel (a fake)
    97: {rule: Whoever the players say., text: an old acquaintance (the players say from where)}
    98: a cleric
    99: {rule: a harmless shapeshifter (roll again for the shape), text: a harmless shapeshifter in the form of $improv-passers-by}
    100: the ruler of $city in disguise

improv-buildings:
  title: Buildings
  die: d100
  rows:
    1-2: watchtower
    3-4: {text: brothel, tags: sex, instead: bathhouse}
    5-6:
      rule: "alchemist’s (d6: 1–3 an apothecary shop, 4–6 a private house)"
      text: alchemist’s ${shop | house}
    7-8: curio dealer’s
    9-10: home of a noted eccentric
    11-12: thieves’ den
    13-14:
      rule: armorer’s or blacksmith’s
      text: ${armorer’s | blacksmith’s}
    15-16: horse dealer’s
    17-20: {rule: tavern or inn, text: tavern}
    21-22: bakery
    23-24: barber’s
    25: granary
    26-27: scholar’s house
    28-29: candlemaker’s
    30: jeweler’s
    31-33: butcher’s
    34-35: cheesemaker’s
    36-37: leatherworker’s
    38-39: mason’s yard
    40-41: mill
    42-43: brewery
    44: physician’s
    45-46: hatter’s
    47-48: veterinarian’s
    49-50: weaver’s
    51-53: gaming house
    54-55: tailor’s
    56: winemaker’s
    57-58: outfitter’s
    59-60: bookbinder’s
    61-62: bowyer’s
    63-65: fortune teller’s
    66: furrier’s
    67-68: glassblower’s
    69-70: locksmith’s
    71: moneylender’s
    72-73: shoemaker’s
    74-75: stonecarver’s
    76-77: {rule: printer’s or engraver’s, text: printer’s}
    78-100: private house
