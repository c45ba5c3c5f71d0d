omens:
  - no
  - Crows: three of them
  - '[[1d4]] comets'
names:
  elf: [Ael, Syl]
  dwarf: [Dur, Gim]
loot:
  - {roll: 1-3, result: Copper}
  - {roll: 4, result: Gold}
