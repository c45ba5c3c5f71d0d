news:
  game: 2
  day: 8
  anarchy: 21
  friends: ['[[N5]]']
  enemies: [the harbor master]
  lines:
  - - Time
    - After 7 days, the Anarchy Index has gone from 0 to 21.
  - [The party, Burned the mill.]
  - - Factions
    - '[[F1]] gains ground. The addresses of hoarders are chalked up at [[L10]].'
  - - Factions
    - '[[F3]] gains ground. Buyers meet the farm carts five miles out and take everything.'
  - - Factions
    - '[[F4]] gains ground. A ballad about the duke’s lost son is sung on every corner.'
  - - Unrest
    - '*Citizens in arms,* for 28 more days. Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.'
  - - Unrest
    - '*Shutters down,* for 4 more days. Every shop and service is closed by order for four days, with a wax seal on the door. It takes a friend or a trick to get in. The seal on [[M2]] lifts off in one piece.'
  fresh: [P5, N16, R11, R13]
picks:
  pubs: [P1, P5, P3, P4]
  shops: [M1, M2, M3, M4]
  situations: [S1, S2, S3]
  people: [N1, N2, N3, N4, N5, N6, N11, N16]
  rumors: [R11, R2, R3, R4, R5, R6, R7, R8, R9, R10, R13, R12]
progress:
  F1: 1
  F3: 1
  F4: 1
disruptions:
- face: 6
  name: Citizens in arms
  text: Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.
  days: 28
- face: 11
  name: Shutters down
  text: Every shop and service is closed by order for four days, with a wax seal on the door. It takes a friend or a trick to get in. The seal on [[M2]] lifts off in one piece.
  days: 4
ready:
  system: classic
  weather: A third day of downpour. The sewers are full to the roof, and their wildlife has moved up into the cellars.
  watch:
    who: 4 guards
    count: 4
    stats:
      level: 1
      hit-die: 8
      hp: [4, 4, 7, 2]
      ac: 5
      attack: 1
      weapon: halberd
      damage: d8
      save: 15
      move: 20
      morale: 8
      xp: 10
    treasure:
      grade: C3
      coins: [64 cp, 48 sp, 14 ep, 4 gp]
    calling: guard
  gear: [rope 1 gp, six torches 1 gp, lantern 10 gp, oil 2 gp, a week’s rations 5 gp, crowbar 2 gp, club 1 gp, dagger 3 gp, spear 4 gp, sword 10 gp, bow 25 gp, twenty arrows 5 gp, shield 10 gp, leather 20 gp, mail 40 gp, plate 60 gp, mule 30 gp]
  names:
  - first: Madhavi
    last: Nayak
    female: true
    ancestry: human
    tradition: kaveshi
  - first: Nastya
    last: Gajda
    female: true
    ancestry: human
    tradition: drevish
  - first: Dagmara
    last: Benesh
    female: true
    ancestry: human
    tradition: drevish
  - first: Taraneh
    last: Madani
    female: true
    ancestry: human
    tradition: zarvani
  - first: Milena
    last: Zorich
    female: true
    ancestry: human
    tradition: drevish
  - first: Branka
    last: Gavrin
    female: true
    ancestry: human
    tradition: drevish
  - first: Biruta
    last: Kaminski
    female: true
    ancestry: human
    tradition: drevish
  - first: Veena
    last: Hazarika
    female: true
    ancestry: human
    tradition: kaveshi
  - first: Roya
    last: Zaher
    female: true
    ancestry: human
    tradition: zarvani
  - first: Bahar
    last: Abbasi
    female: true
    ancestry: human
    tradition: zarvani
  - first: Javad
    last: Golzari
    female: false
    ancestry: human
    tradition: zarvani
  - first: Jayant
    last: Kothari
    female: false
    ancestry: human
    tradition: kaveshi
  - first: Arkady
    last: Lasko
    female: false
    ancestry: human
    tradition: drevish
  - first: Dainis
    last: Danek
    female: false
    ancestry: human
    tradition: drevish
  - first: Chivers
    last: Bramblecot
    female: false
    ancestry: halfling
    tradition: halfling
  - first: Toby
    last: Meadowes
    female: false
    ancestry: halfling
    tradition: halfling
  - first: Nima
    last: Sadeghi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Jabir
    last: Ardalan
    female: false
    ancestry: human
    tradition: zarvani
  - first: Hobnick
    last: Dimplecog
    female: false
    ancestry: gnome
    tradition: gnome
  - first: Nabil
    last: Hedayat
    female: false
    ancestry: human
    tradition: zarvani
  passers:
  - name: Abla Barakat
    text: a wizard, throwing pebbles at the wrong window
  - name: Payam Marashi
    text: a cook, returning a ladder before it is missed
  - name: Goran Chernik
    text: a brewer, testing a rope by tying it to someone’s balcony
  - name: Viktor Kozel
    text: a locksmith, selling a map of [[W9]] with the guard dogs marked
  - name: Tarek Dehghan
    text: a pirate, fetching a priest for a lodger who won’t stay dead
  - name: Rasa Golub
    text: a servant, hiding a fresh tattoo that marks her a thief
  - name: Sami Mualla
    text: a dog catcher, bringing [[N10]] a message from the jail
  - name: Rasha Badawi
    text: a navigator, holding a bloody nose and describing who did it
  buildings:
  - name: gaming house
    text: a crossbow bolt high in the door, with a note still attached
  - name: shoemaker’s
    text: a parade passes tomorrow, and window seats are for hire
  - name: leatherworker’s
    text: '[[N16]] slips in the side door after dark'
  - name: candlemaker’s
    text: the cellar door is barred on this side, and deeply dented
  - name: private house
    text: a water gate underneath, where a skiff is kept, oars aboard
  - name: fortune teller’s
    text: the lamp over the door is red when callers are unwelcome
  - name: horse dealer’s
    text: leased from [[F4]], so breaking in counts as sacrilege
  - name: private house
    text: an old right of way runs through it; anyone may demand passage
  play:
    type: classic-play
    times:
    - - name: day
        start: 6
        length: 12
        minutes: 60
      - - checks:
          - minute: 360
            roll: 2
            result: encounter
          encounter:
            key: E13c
            name: The Portrait
            scene:
              title: The Portrait
              icon: paint-bucket
              text: Jarmila Volkov the beggar refuses to pay a painter, who holds the portrait up for the street to judge. It shows a hooded figure standing behind the sitter.
              notes:
              - - Truth
                - The painter only paints what she sees. An invisible spy has followed Volkov for weeks, and is here now.
              ignored: The painter’s studio burns tonight.
              brief: Jarmila Volkov the beggar is refusing a portrait that has an extra figure in it.
              foes:
              - who: Volkov
                count: 1
                stats:
                  level: 5
                  hit-die: 4
                  hp: [13]
                  ac: 9
                  attack: 1
                  weapon: crutch
                  damage: d4
                  save: 12
                  move: 40
                  morale: 5
                  xp: 175
                treasure:
                  grade: C1
                  coins: [4 cp, 1 sp]
            kind: A quarrel
            system: classic
            die: d100
            roll: 6
        - checks:
          - minute: 420
            roll: 92
            result: nothing
          - minute: 480
            roll: 25
            result: encounter
          encounter:
            key: E14c
            name: The Coach Door
            scene:
              title: The Coach Door
              icon: old-wagon
              text: A coach slows, and gloved hands pull Urmila Kothari the tradesman inside. One shoe is left in the road.
              notes:
              - - Truth
                - A dying duchess once wronged a tradesman, and wants forgiveness. Her servants fetch any they find, and would pay 60 gp for the right one.
              ignored: Kothari is held a week.
              brief: Urmila Kothari the tradesman is snatched into a passing coach.
              foes:
              - who: Kothari
                count: 1
                stats:
                  level: 2
                  hit-die: 3
                  hp: [4]
                  ac: 9
                  attack: 0
                  weapon: mallet
                  damage: d4
                  save: 14
                  move: 40
                  morale: 7
                  xp: 20
                treasure:
                  grade: C3
                  coins: [17 cp, 9 sp, 6 ep]
            kind: An abduction
            system: classic
            die: d100
            roll: 12
        - checks:
          - minute: 540
            roll: 30
            result: encounter
          encounter:
            key: E15c
            name: Pulled Punches
            scene:
              title: Pulled Punches
              icon: fist
              text: Riyad Zand the boatman is trading blows with a huge drayman. The blood smells of beets.
              notes:
              - - Truth
                - Both were paid to draw eyes from the roof of [[M4]], where two burglars are lifting slates. Zand thinks it is a rehearsal.
              ignored: The shop loses 200 gp, and Zand is arrested.
              brief: Riyad Zand the boatman is faking a fight while burglars work overhead.
              foes:
              - who: Zand
                count: 1
                stats:
                  level: 3
                  hit-die: 6
                  hp: [9]
                  ac: 9
                  attack: 1
                  weapon: boathook
                  damage: d6
                  save: 14
                  move: 40
                  morale: 7
                  xp: 35
                treasure:
                  grade: C2
                  coins: [8 cp, 4 sp, 1 ep]
            kind: A fight
            system: classic
            die: d100
            roll: 60
        - checks:
          - minute: 600
            roll: 99
            result: nothing
          - minute: 660
            roll: 80
            result: nothing
          - minute: 720
            roll: 64
            result: nothing
          - minute: 780
            roll: 67
            result: nothing
          - minute: 840
            roll: 41
            result: watch
          - minute: 900
            roll: 72
            result: nothing
          - minute: 960
            roll: 88
            result: nothing
          - minute: 1020
            roll: 98
            result: nothing
          - minute: 360
            roll: 29
            result: encounter
          encounter:
            key: E16c
            name: A Dead Man’s Map
            scene:
              title: A Dead Man’s Map
              icon: treasure-map
              text: Shirin Bishara the merchant offers a dead brother’s pack for 15 gp, unopened.
              notes:
              - - Inside
                - Rope, a healing potion, and a map of the vaults under [[L5]]. The brother’s two partners left him down there, and want the map back.
              ignored: The partners call on Bishara, with a hammer.
              brief: Shirin Bishara the merchant is selling a dead adventurer’s pack, unopened.
              foes:
              - who: Bishara
                count: 1
                stats:
                  level: 7
                  hit-die: 6
                  hp: [25]
                  ac: 9
                  attack: 2
                  weapon: cane
                  damage: d4
                  save: 11
                  move: 40
                  morale: 6
                  xp: 450
                treasure:
                  grade: C5
                  coins: [25 sp, 14 ep, 8 gp, 2 pp]
                  gems:
                  - a banded agate, thumb-worn, 10 gp
            kind: Something for sale
            system: classic
            die: d100
            roll: 24
        - checks:
          - minute: 420
            roll: 9
            result: encounter
          encounter:
            key: E17c
            name: The Hired Serenade
            tags: [sex]
            scene:
              title: The Hired Serenade
              icon: violin
              text: Three fiddlers are following Jurgis Strelkov the streetwalker everywhere, playing love songs. They will not say who is paying.
              notes:
              - - Truth
                - There is no admirer. Burglars hired them, so as to hear where Strelkov is. They are digging under his lodging toward a goldsmith’s.
              ignored: Strelkov is blamed for the tunnel.
              brief: Three fiddlers have been serenading Jurgis Strelkov the streetwalker for four days.
              foes:
              - who: Strelkov
                count: 1
                stats:
                  level: 2
                  hit-die: 3
                  hp: [2]
                  ac: 9
                  attack: 0
                  weapon: hatpin
                  damage: d3
                  save: 14
                  move: 40
                  morale: 6
                  xp: 20
                treasure:
                  grade: C2
                  coins: [8 cp, 3 sp]
              tags: [sex]
            kind: A courtship
            system: classic
            die: d100
            roll: 47
    - - name: evening
        start: 18
        length: 6
        minutes: 30
      - - checks:
          - minute: 1080
            roll: 7
            result: encounter
          encounter:
            key: E18c
            name: The Short Measure
            scene:
              title: The Short Measure
              icon: scales
              text: Darko Mrazek the cleric stands on a cart, proving that the city’s pound weight is light. Men with cudgels are closing in.
              notes:
              - - Truth
                - Mrazek is right, and [[F3]] pockets the difference. The true weight, safely delivered to a judge, would prove it.
              ignored: The cart goes over, and the weights vanish.
              brief: Darko Mrazek the cleric is proving to a crowd that the city’s weights are false.
              foes:
              - who: Mrazek
                count: 1
                stats:
                  level: 6
                  hit-die: 6
                  hp: [28]
                  ac: 5
                  attack: 3
                  weapon: mace
                  damage: d6
                  save: 12
                  move: 20
                  morale: 9
                  xp: 275
                  spells:
                  - name: Kneel
                    level: 1
                    effect: one target kneels for 1d4 rounds; save negates
                  - name: Great Bell
                    level: 2
                    effect: a peal stuns 1d6 foes one round
                  - name: Rebuke
                    level: 3
                    effect: 3d6 to one foe, doubled for undead
                treasure:
                  grade: C4
                  coins: [23 sp, 8 ep, 5 gp, 3 pp]
            kind: A speech
            system: classic
            die: d100
            roll: 31
        - checks:
          - minute: 1110
            roll: 78
            result: nothing
          - minute: 1140
            roll: 17
            result: encounter
          encounter:
            key: E19c
            name: Ten Years Late
            scene:
              title: Ten Years Late
              icon: direction-signs
              text: Faruk Tavakol the prelate, holding a yellowed letter, asks where to find [[N13]].
              notes:
              - - The letter
                - It begs for help, and was delivered today, ten years late. Tavakol once swore to come if called. [[N13|last]] has spent those years hating him, so tact is needed.
              ignored: The two meet, and come to blows.
              brief: Faruk Tavakol the prelate is answering a plea from [[N15]], ten years late.
              foes:
              - who: Tavakol
                count: 1
                stats:
                  level: 1
                  hit-die: 6
                  hp: [4]
                  ac: 9
                  attack: 0
                  weapon: crozier
                  damage: d6
                  save: 15
                  move: 40
                  morale: 9
                  xp: 10
                  spells:
                  - name: Kneel
                    level: 1
                    effect: one target kneels for 1d4 rounds; save negates
                treasure:
                  grade: C7
                  coins: [307 ep, 11 gp, 22 pp]
                  gems:
                  - a diamond with a pedigree, 500 gp
                  - a sapphire disguised as glass, 200 gp
                  - an aquamarine reading lens, 75 gp
                  - a moonstone sewn into flannel, 30 gp
                  - an onyx with pawnbroker’s label, 25 gp
                  - a carnelian seal, initials reversed, 25 gp
                  - a lump of painter’s lapis, 20 gp
                  - a bloodstone wrapped in bandage, 15 gp
                  - a tiger’s-eye, warm from handling, 10 gp
                  - a malachite gaming piece, 10 gp
                  jewelry:
                  - a sapphire betrothal ring, returned, 350 gp
                  - a set of gold teeth, 200 gp
                  - a filigree pomander of cloves, 100 gp
                  - a signet, its crest filed, 100 gp
                  - a gilt medal for marksmanship, 75 gp
            kind: Asking the way
            system: classic
            die: d100
            roll: 98
        - checks:
          - minute: 1170
            roll: 64
            result: nothing
          - minute: 1200
            roll: 25
            result: encounter
          encounter:
            key: E20c
            name: To Be Opened Today
            scene:
              title: To Be Opened Today
              icon: envelope
              text: Zora Bartos the entertainer hands a character a letter, addressed by name. Her family has kept it eighty years, for this very day.
              notes:
              - - It reads
                - “Step left.” A chimney pot falls, for 1d6 damage. Overleaf it says, “You owe me. Dig me up,” and names a grave.
              ignored: The pot hits.
              brief: Zora Bartos the entertainer delivers a letter written to a character eighty years ago.
              foes:
              - who: Bartos
                count: 1
                stats:
                  level: 3
                  hit-die: 4
                  hp: [11]
                  ac: 9
                  attack: 0
                  weapon: knife
                  damage: d4
                  save: 14
                  move: 40
                  morale: 6
                  xp: 35
                treasure:
                  grade: C2
                  coins: [8 cp, 4 sp, 1 ep]
            kind: A message
            system: classic
            die: d100
            roll: 62
        - checks:
          - minute: 1230
            roll: 72
            result: nothing
          - minute: 1260
            roll: 14
            result: encounter
          encounter:
            key: E21c
            name: Sleep Somewhere Else
            scene:
              title: Sleep Somewhere Else
              icon: ringing-bell
              text: Neringa Dudek the beggar warns the party that a man at [[P4]] is buying facts about them.
              notes:
              - - Truth
                - The buyer is a thief-taker with a warrant for a similar party. Dudek sold him plenty, and feels bad about it.
              ignored: He comes at dawn, with eight men and a ram.
              brief: Neringa Dudek the beggar warns that a man is buying facts about the party.
              foes:
              - who: Dudek
                count: 1
                stats:
                  level: 3
                  hit-die: 4
                  hp: [11]
                  ac: 9
                  attack: 0
                  weapon: crutch
                  damage: d4
                  save: 14
                  move: 40
                  morale: 5
                  xp: 35
                treasure:
                  grade: C1
                  coins: [4 cp, 1 sp]
            kind: A warning
            system: classic
            die: d100
            roll: 2
        - checks:
          - minute: 1290
            roll: 9
            result: encounter
          encounter:
            key: E22c
            name: It Follows Me
            scene:
              title: It Follows Me
              icon: torch
              text: A flame the size of a cat is trotting after Egle Stasko the tradesman, lighting doormats. She fed it a candle, and it will not leave.
              notes:
              - - Truth
                - It strayed from a forge of [[F2]], which offers 70 gp. Charcoal in an iron pot lures it.
              ignored: It follows Stasko to bed.
              brief: A stray flame is following Egle Stasko the tradesman like a cat.
              foes:
              - who: Stasko
                count: 1
                stats:
                  level: 1
                  hit-die: 3
                  hp: [1]
                  ac: 9
                  attack: 0
                  weapon: mallet
                  damage: d4
                  save: 15
                  move: 40
                  morale: 7
                  xp: 10
                treasure:
                  grade: C3
                  coins: [17 cp, 11 sp, 5 ep, 2 gp]
            kind: A fire
            system: classic
            die: d100
            roll: 8
    - - name: night
        start: 0
        length: 6
        minutes: 20
      - - checks:
          - minute: 0
            roll: 38
            result: encounter
          encounter:
            key: E23c
            name: Seven Years to the Day
            scene:
              title: Seven Years to the Day
              icon: imp
              text: An imp is reading a contract to Ignat Kaminski the servant, who owes it his voice at the next bell.
              notes:
              - - Truth
                - It misspelled the name, and will bargain if that is noticed.
              ignored: Kaminski never speaks again.
              brief: An imp has come to collect the voice of Ignat Kaminski the servant.
              foes:
              - who: Kaminski
                count: 1
                stats:
                  level: 1
                  hit-die: 4
                  hp: [2]
                  ac: 9
                  attack: 0
                  weapon: poker
                  damage: d4
                  save: 15
                  move: 40
                  morale: 6
                  xp: 10
                treasure:
                  grade: C2
                  coins: [8 cp, 1 sp]
              - who: the collector
                count: 1
                stats:
                  level: 1
                  hit-die: 8
                  hp: [3]
                  ac: 4
                  attack: 1
                  weapon: sting
                  damage: d4
                  save: 15
                  move: 60
                  morale: 7
                  xp: 10
                  special: flies
            kind: A debt called in
            system: classic
            die: d100
            roll: 48
        - checks:
          - minute: 20
            roll: 49
            result: watch
          - minute: 40
            roll: 90
            result: nothing
          - minute: 60
            roll: 44
            result: watch
          - minute: 80
            roll: 86
            result: nothing
          - minute: 100
            roll: 56
            result: watch
          - minute: 120
            roll: 17
            result: encounter
          encounter:
            key: E24c
            name: Keep Pressing
            scene:
              title: Keep Pressing
              icon: round-bottom-flask
              text: Viktor Medved the mercenary is kneeling on a courier’s stab wound, and cannot let go. He shouts for someone to take the satchel.
              notes:
              - - Truth
                - It holds a 200 gp draft for [[F4]], which rewards delivery. The stabber is in the crowd, offering to help.
              ignored: The courier dies, and the satchel vanishes.
              brief: Viktor Medved the mercenary is keeping a stabbed courier from bleeding to death.
              foes:
              - who: Medved
                count: 1
                stats:
                  level: 6
                  hit-die: 8
                  hp: [25]
                  ac: 5
                  attack: 5
                  weapon: spear
                  damage: d6
                  save: 12
                  move: 20
                  morale: 8
                  xp: 275
                treasure:
                  grade: C3
                  coins: [21 cp, 12 sp, 3 ep, 1 gp]
            kind: Taken ill
            system: classic
            die: d100
            roll: 69
        - checks:
          - minute: 140
            roll: 35
            result: encounter
          encounter:
            key: E25c
            name: The Fraying Rope
            scene:
              title: The Fraying Rope
              icon: stone-block
              text: Tibor Pavlik the spy has stopped to read a letter under a millstone that is being hoisted. The rope is parting.
              notes:
              - - Truth
                - It was cut. The letter says to wait here for good news. A cousin wrote it, after insuring his life for 200 gp.
              ignored: The stone does 3d6 damage to Pavlik.
              brief: Tibor Pavlik the spy is reading a letter under a millstone on a fraying rope.
              foes:
              - who: Pavlik
                count: 1
                stats:
                  level: 8
                  hit-die: 4
                  hp: [21]
                  ac: 9
                  attack: 4
                  weapon: dagger
                  damage: d4
                  save: 10
                  move: 40
                  morale: 8
                  xp: 650
                treasure:
                  grade: C5
                  coins: [16 sp, 8 ep, 8 gp, 6 pp]
                  gems:
                  - an amethyst, stained with wine, 40 gp
                  - a tiger’s-eye, warm from handling, 10 gp
            kind: An accident
            system: classic
            die: d100
            roll: 94
        - checks:
          - minute: 160
            roll: 52
            result: watch
          - minute: 180
            roll: 1
            result: encounter
          encounter:
            key: E26c
            name: The Anchor
            scene:
              title: The Anchor
              icon: anchor
              text: An anchor on a rope comes down out of the clouds, drags along the street and hooks Bronya Radich the ruffian by the belt.
              notes:
              - - Aloft
                - A ship’s crew, who think the city a seabed. They trade pearls, 100 gp each, for any iron tool.
              ignored: Radich is hauled up, and returned next year.
              brief: An anchor let down from the clouds has hooked Bronya Radich the ruffian.
              foes:
              - who: Radich
                count: 1
                stats:
                  level: 1
                  hit-die: 4
                  hp: [1]
                  ac: 7
                  attack: 0
                  weapon: club
                  damage: d6
                  save: 15
                  move: 30
                  morale: 6
                  xp: 10
                treasure:
                  grade: C2
                  coins: [7 cp, 2 sp, 2 ep]
            kind: The GM’s choice
            system: classic
            die: d100
            roll: 19
        - checks:
          - minute: 200
            roll: 1
            result: encounter
          encounter:
            key: E27c
            name: Unwilling Bait
            scene:
              title: Unwilling Bait
              icon: hooded-assassin
              text: Devika Kapadia the commoner lies groaning in an alley, and jerks her eyes upward. A net hangs there.
              notes:
              - - Truth
                - Robbers on the roof have a crossbow on her. They carry 55 gp.
              ignored: The next kind passer-by is netted.
              brief: Devika Kapadia the commoner is being used as bait by robbers with a net.
              foes:
              - who: Kapadia
                count: 1
                stats:
                  level: 1
                  hit-die: 4
                  hp: [1]
                  ac: 9
                  attack: 0
                  weapon: stick
                  damage: d4
                  save: 15
                  move: 40
                  morale: 6
                  xp: 10
                treasure:
                  grade: C1
                  coins: [4 cp, 1 sp]
              - who: 3 robbers
                count: 3
                stats:
                  level: 1
                  hit-die: 4
                  hp: [2, 2, 4]
                  ac: 7
                  attack: 0
                  weapon: knife
                  damage: d4
                  save: 15
                  move: 30
                  morale: 6
                  xp: 10
                treasure:
                  grade: C4
                  coins: [47 sp, 18 ep, 18 gp, 6 pp]
                calling: thief
            kind: An ambush discovered
            system: classic
            die: d100
            roll: 36
    patrols:
    - key: E07p
      name: Over the Legal Length
      scene:
        title: Over the Legal Length
        icon: measure-tape
        text: Five watchmen measure the party’s weapons with a knotted string. All are too long. The fine is 3 gp apiece.
        notes:
        - - Truth
          - The sergeant shortens the string in his fist. Measured the same way, his halberd is a hanging matter, to his men’s delight.
        ignored: The weapons are seized, and sold tomorrow.
        brief: Five watchmen are fining people for overlong weapons.
        foes:
        - who: 5 watchmen
          count: 5
          stats:
            level: 1
            hit-die: 8
            hp: [6, 3, 8, 2]
            ac: 5
            attack: 1
            weapon: halberd
            damage: d8
            save: 15
            move: 20
            morale: 8
            xp: 10
          treasure:
            grade: C3
            coins: [60 cp, 63 sp, 22 ep, 4 gp]
          calling: guard
      kind: A shakedown
      system: classic
      die: d2
      roll: 2
    - key: E08p
      name: One Man Short
      scene:
        title: One Man Short
        icon: footsteps
        text: Thirteen watchmen are knocking on doors, carrying a spare helmet. Its owner stepped into an alley an hour ago.
        notes:
        - - Truth
          - He found a smugglers’ trapdoor, and is tied up beneath it. His chin strap is caught in the hinge. His friends have pooled 18 gp.
        ignored: He is shipped abroad in a crate.
        brief: Thirteen watchmen are searching for one of their own.
        foes:
        - who: 13 watchmen
          count: 13
          stats:
            level: 1
            hit-die: 8
            hp: [6, 6, 5, 5]
            ac: 5
            attack: 1
            weapon: halberd
            damage: d8
            save: 15
            move: 20
            morale: 8
            xp: 10
          treasure:
            grade: C3
            coins: [188 cp, 147 sp, 36 ep, 15 gp]
          calling: guard
      kind: An honest patrol
      system: classic
      die: d2
      roll: 1
    - key: E09p
      name: A Fair Likeness
      scene:
        title: A Fair Likeness
        icon: scroll-unfurled
        text: Nine watchmen are comparing faces with a woodcut so bad that it could be anyone. They linger over one character.
        notes:
        - - Truth
          - They want a coiner with a burned left thumb. Showing both hands settles it. She is worth 75 gp, and sells eggs nearby.
        ignored: Walking on counts as flight.
        brief: Nine watchmen are checking faces against a bad woodcut.
        foes:
        - who: 9 watchmen
          count: 9
          stats:
            level: 1
            hit-die: 8
            hp: [8, 5, 8, 5]
            ac: 5
            attack: 1
            weapon: halberd
            damage: d8
            save: 15
            move: 20
            morale: 8
            xp: 10
          treasure:
            grade: C3
            coins: [118 cp, 107 sp, 36 ep, 10 gp]
          calling: guard
      kind: An honest patrol
      system: classic
      die: d2
      roll: 1
    - key: E10p
      name: You Look Feverish
      scene:
        title: You Look Feverish
        icon: plague-doctor-profile
        text: Eight watchmen declare that a character looks feverish. It is a month in the pesthouse, or 8 gp for a certificate of health.
        notes:
        - - Truth
          - The corporal who signs them really has the fever, and is hiding the rash. Mentioning it scatters the patrol.
        ignored: They burn the character’s cloak and bedroll.
        brief: Eight watchmen are selling certificates of health, by force.
        foes:
        - who: 8 watchmen
          count: 8
          stats:
            level: 1
            hit-die: 8
            hp: [6, 5, 7, 7]
            ac: 5
            attack: 1
            weapon: halberd
            damage: d8
            save: 15
            move: 20
            morale: 8
            xp: 10
          treasure:
            grade: C3
            coins: [112 cp, 98 sp, 24 ep, 4 gp]
          calling: guard
      kind: A shakedown
      system: classic
      die: d2
      roll: 2
    - key: E11p
      name: Suspect Coin
      scene:
        title: Suspect Coin
        icon: two-coins
        text: Nine watchmen are biting the gold of passers-by, and confiscating one piece in five as false.
        notes:
        - - Truth
          - The sack holds 85 gp, all good. An officer of the mint is in the line, in plain clothes, and wants witnesses who can fight.
        ignored: They seize the whole purse for testing.
        brief: Nine watchmen are confiscating good coins as forgeries.
        foes:
        - who: 9 watchmen
          count: 9
          stats:
            level: 1
            hit-die: 8
            hp: [6, 4, 3, 2]
            ac: 5
            attack: 1
            weapon: halberd
            damage: d8
            save: 15
            move: 20
            morale: 8
            xp: 10
          treasure:
            grade: C3
            coins: [120 cp, 98 sp, 36 ep, 4 gp]
          calling: guard
      kind: A shakedown
      system: classic
      die: d2
      roll: 2
    - key: E12p
      name: Names for the Book
      scene:
        title: Names for the Book
        icon: open-book
        text: Sixteen watchmen halt the party. The sergeant wants names and lodgings, and writes very slowly.
        notes:
        - - If truthful
          - He warns them off Louse Lane, where three people have vanished this week. The reward is 90 gp.
        ignored: He notes them as suspicious, and every patrol stops them for a week.
        brief: Sixteen watchmen are taking the names of all strangers.
        foes:
        - who: 16 watchmen
          count: 16
          stats:
            level: 1
            hit-die: 8
            hp: [7, 4, 4, 6]
            ac: 5
            attack: 1
            weapon: halberd
            damage: d8
            save: 15
            move: 20
            morale: 8
            xp: 10
          treasure:
            grade: C3
            coins: [239 cp, 180 sp, 58 ep, 16 gp]
          calling: guard
      kind: An honest patrol
      system: classic
      die: d2
      roll: 1
