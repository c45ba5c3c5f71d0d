# Everyone in the city has one of these callings. A level over the `cap` is rolled again.
classic-who:
  title: Who
  die: d100-1
  note: This table is ours.
  each:
    text: "$name. Cap $cap, hit die d${hit-die}, armor $armor, $weapon $damage, fights $fights, morale $morale."
  rows:
    00-07: {name: beggar, frequency: C, cap: 7, hit-die: 4, treasure: C1, alignment: N, charisma: -2, armor: none, weapon: crutch, damage: d4, morale: 5, fights: poor}
    08-12: {name: tradesman, frequency: C, cap: 4, hit-die: 3, treasure: C3, alignment: LN, charisma: 0, armor: none, weapon: mallet, damage: d4, morale: 7, fights: poor}
    13-14: {name: laborer, frequency: C, cap: 3, hit-die: 6, treasure: C1, alignment: N, charisma: -1, armor: none, weapon: shovel, damage: d6, morale: 7, fights: fair}
    15-19: {name: ruffian, frequency: C, cap: 3, hit-die: 4, treasure: C2, alignment: NE, charisma: -2, armor: leather, weapon: club, damage: d6, morale: 6, fights: fair}
    20-23: {name: thief, frequency: C, cap: 10, hit-die: 4, treasure: C4, alignment: NE, charisma: -1, armor: leather, weapon: knife, damage: d4, morale: 6, fights: fair}
    24-27: {name: merchant, frequency: C, cap: 10, hit-die: 6, treasure: C5, alignment: LN, charisma: +1, armor: none, weapon: cane, damage: d4, morale: 6, fights: poor}
    28-29: {name: magic-user, frequency: U, cap: 11, hit-die: 4, treasure: C5, alignment: N, charisma: +1, armor: none, weapon: staff, damage: d4, morale: 7, fights: poor, magic: arcane}
    30-32: {name: cleric, frequency: U, cap: 9, hit-die: 6, treasure: C4, alignment: L, charisma: +2, armor: mail, weapon: mace, damage: d6, morale: 9, fights: fair, magic: divine}
    33-35: {name: fighter, frequency: C, cap: 9, hit-die: 8, treasure: C4, alignment: N, charisma: +1, armor: mail, weapon: sword, damage: d8, morale: 9, fights: well}
    36-39: {name: commoner, frequency: C, cap: 1, hit-die: 4, treasure: C1, alignment: N, charisma: 0, armor: none, weapon: stick, damage: d4, morale: 6, fights: poor}
    40-42: {name: guard, frequency: C, cap: 5, hit-die: 8, treasure: C3, alignment: LN, charisma: 0, armor: mail, weapon: halberd, damage: d8, morale: 8, fights: well}
    43-44: {name: noble, frequency: U, cap: 12, hit-die: 6, treasure: C7, alignment: LN, charisma: +3, armor: none, weapon: rapier, damage: d6, morale: 8, fights: fair}
    45-47: {name: streetwalker, frequency: C, cap: 4, hit-die: 3, treasure: C2, alignment: CN, charisma: -1, armor: none, weapon: hatpin, damage: d3, morale: 6, fights: poor, tags: sex, instead: {name: laundress, frequency: C, cap: 4, hit-die: 3, treasure: C2, alignment: CN, charisma: -1, armor: none, weapon: paddle, damage: d3, morale: 6, fights: poor}}
    48-50: {name: servant, frequency: C, cap: 3, hit-die: 4, treasure: C2, alignment: LN, charisma: 0, armor: none, weapon: poker, damage: d4, morale: 6, fights: poor}
    51-53: {name: peddler, frequency: C, cap: 4, hit-die: 4, treasure: C2, alignment: N, charisma: -1, armor: none, weapon: staff, damage: d4, morale: 6, fights: poor}
    54-55: {name: innkeeper, frequency: U, cap: 6, hit-die: 6, treasure: C4, alignment: N, charisma: +1, armor: none, weapon: cudgel, damage: d6, morale: 8, fights: fair}
    56-57: {name: clerk, frequency: U, cap: 5, hit-die: 3, treasure: C3, alignment: LN, charisma: 0, armor: none, weapon: penknife, damage: d3, morale: 5, fights: poor}
    58-59: {name: carter, frequency: U, cap: 4, hit-die: 6, treasure: C2, alignment: N, charisma: -1, armor: none, weapon: whip, damage: d4, morale: 7, fights: fair}
    60-61: {name: boatman, frequency: U, cap: 5, hit-die: 6, treasure: C2, alignment: CN, charisma: -1, armor: none, weapon: boathook, damage: d6, morale: 7, fights: fair}
    62-63: {name: entertainer, frequency: U, cap: 7, hit-die: 4, treasure: C2, alignment: CN, charisma: +1, armor: none, weapon: knife, damage: d4, morale: 6, fights: poor}
    64-65: {name: student, frequency: U, cap: 3, hit-die: 4, treasure: C2, alignment: CN, charisma: 0, armor: none, weapon: knife, damage: d4, morale: 6, fights: poor}
    66-67: {name: pilgrim, frequency: U, cap: 4, hit-die: 4, treasure: C2, alignment: L, charisma: 0, armor: none, weapon: staff, damage: d4, morale: 8, fights: poor}
    68-69: {name: mercenary, frequency: U, cap: 7, hit-die: 8, treasure: C3, alignment: N, charisma: 0, armor: mail, weapon: spear, damage: d6, morale: 8, fights: well}
    70-71: {name: farmer, frequency: U, cap: 3, hit-die: 6, treasure: C2, alignment: N, charisma: -1, armor: none, weapon: flail, damage: d6, morale: 7, fights: poor}
    72-73: {name: gambler, frequency: U, cap: 7, hit-die: 4, treasure: C4, alignment: CN, charisma: 0, armor: none, weapon: dagger, damage: d4, morale: 6, fights: fair}
    74-75: {name: swindler, frequency: U, cap: 8, hit-die: 4, treasure: C4, alignment: NE, charisma: +1, armor: none, weapon: dagger, damage: d4, morale: 5, fights: poor}
    76-77: {name: official, frequency: U, cap: 8, hit-die: 4, treasure: C5, alignment: LN, charisma: +1, armor: none, weapon: rod, damage: d4, morale: 7, fights: poor}
    78-79: {name: artisan, frequency: U, cap: 7, hit-die: 4, treasure: C4, alignment: LN, charisma: +1, armor: none, weapon: hammer, damage: d4, morale: 7, fights: poor}
    80-81: {name: smuggler, frequency: U, cap: 7, hit-die: 6, treasure: C5, alignment: CN, charisma: -1, armor: leather, weapon: cutlass, damage: d6, morale: 7, fights: fair}
    82: {name: scholar, frequency: R, cap: 9, hit-die: 3, treasure: C3, alignment: N, charisma: +1, armor: none, weapon: cane, damage: d3, morale: 5, fights: poor}
    83: {name: physician, frequency: R, cap: 8, hit-die: 4, treasure: C5, alignment: LN, charisma: +2, armor: none, weapon: lancet, damage: d3, morale: 6, fights: poor}
    84: {name: lawyer, frequency: R, cap: 9, hit-die: 3, treasure: C5, alignment: LN, charisma: 0, armor: none, weapon: cane, damage: d3, morale: 6, fights: poor}
    85: {name: moneylender, frequency: R, cap: 9, hit-die: 4, treasure: C6, alignment: NE, charisma: -1, armor: none, weapon: dagger, damage: d4, morale: 7, fights: poor}
    86: {name: fence, frequency: R, cap: 8, hit-die: 4, treasure: C6, alignment: NE, charisma: -1, armor: none, weapon: cosh, damage: d4, morale: 6, fights: poor}
    87: {name: gravedigger, frequency: R, cap: 4, hit-die: 6, treasure: C2, alignment: N, charisma: -2, armor: none, weapon: spade, damage: d6, morale: 9, fights: fair}
    88: {name: hunter, frequency: R, cap: 6, hit-die: 8, treasure: C3, alignment: N, charisma: 0, armor: leather, weapon: bow, damage: d6, morale: 8, fights: well}
    89: {name: duelist, frequency: R, cap: 8, hit-die: 8, treasure: C5, alignment: CN, charisma: +2, armor: leather, weapon: rapier, damage: d6+1, morale: 9, fights: well}
    90: {name: barbarian, frequency: R, cap: 7, hit-die: 10, treasure: C3, alignment: CN, charisma: -1, armor: leather, weapon: axe, damage: d8, morale: 10, fights: well}
    91: {name: cultist, frequency: R, cap: 6, hit-die: 4, treasure: C3, alignment: CE, charisma: -2, armor: none, weapon: sickle, damage: d4, morale: 10, fights: fair}
    92: {name: witch, frequency: R, cap: 7, hit-die: 4, treasure: C3, alignment: CN, charisma: -1, armor: none, weapon: knife, damage: d4, morale: 7, fights: poor, magic: arcane}
    93: {name: alchemist, frequency: R, cap: 8, hit-die: 4, treasure: C5, alignment: N, charisma: 0, armor: none, weapon: acid, damage: d6, morale: 6, fights: poor}
    94: {name: spy, frequency: V, cap: 9, hit-die: 4, treasure: C5, alignment: N, charisma: 0, armor: none, weapon: dagger, damage: d4, morale: 8, fights: fair}
    95: {name: knight, frequency: V, cap: 10, hit-die: 10, treasure: C6, alignment: L, charisma: +2, armor: plate, weapon: sword, damage: d8, morale: 10, fights: well}
    96: {name: assassin, frequency: V, cap: 10, hit-die: 6, treasure: C6, alignment: NE, charisma: -2, armor: leather, weapon: stiletto, damage: d6, morale: 9, fights: well}
    97: {name: executioner, frequency: V, cap: 6, hit-die: 8, treasure: C4, alignment: LN, charisma: -3, armor: leather, weapon: axe, damage: d8, morale: 9, fights: well}
    98: {name: prelate, frequency: V, cap: 12, hit-die: 6, treasure: C7, alignment: L, charisma: +3, armor: none, weapon: crozier, damage: d6, morale: 9, fights: fair, magic: divine}
    99: {name: magnate, frequency: V, cap: 12, hit-die: 4, treasure: C8, alignment: LN, charisma: +2, armor: none, weapon: cane, damage: d4, morale: 7, fights: poor}

classic-level:
  title: Level
  die: d100-1
  note: This table is ours.
  rows:
    00-14: 1
    15-29: 2
    30-41: 3
    42-51: 4
    52-58: 5
    59-65: 6
    66-72: 7
    73-78: 8
    79-84: 9
    85-90: 10
    91-95: 11
    96-99: 12

classic-treasure:
  title: Treasure classes
  each: {text: $name}
  rows:
    - {name: C1, cp: 1d4, sp: 50% 1}
    - {name: C2, cp: 2d6, sp: 1d4, ep: 60% 1d2}
    - {name: C3, cp: 4d6, sp: 3d6, ep: 1d6, gp: 50% 1d2}
    - {name: C4, sp: 5d6, ep: 2d6, gp: 1d10, pp: 1d3}
    - {name: C5, sp: 6d6, ep: 4d6, gp: 3d6, pp: 1d8, gems: 1d3}
    - {name: C6, ep: 6d6, gp: 5d6, pp: 3d6, gems: 1d3, magic: 10% 1}
    - {name: C7, ep: 1d600, gp: 1d400, pp: 6d6, gems: 2d6, jewelry: 1d6, magic: 20% 1}
    - {name: C8, ep: 3d600, gp: 2d600, pp: 1d800, gems: 3d6, jewelry: 2d6, magic: 40% 1}
