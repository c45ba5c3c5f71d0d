news:
  game: 3
  day: 11
  anarchy: 20
  friends: ['[[N5]]']
  enemies: [the harbor master]
  lines:
  - - Time
    - After 3 days, the Anarchy Index has gone from 21 to 20.
  - [Dead, Munira Niknam.]
  - - Unrest
    - '*Citizens in arms,* for 25 more days. Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.'
  - - Unrest
    - '*Shutters down,* for 1 more day. Every shop and service is closed by order for four days, with a wax seal on the door. It takes a friend or a trick to get in. The seal on [[M2]] lifts off in one piece.'
  fresh: [N7, N14, R16, R18]
picks:
  pubs: [P1, P5, P3, P4]
  shops: [M1, M2, M3, M4]
  situations: [S1, S2, S3]
  people: [N1, N2, N4, N5, N6, N7, N11, N14]
  rumors: [R11, R2, R3, R4, R5, R6, R7, R8, R16, R18, R13, R12]
over: [N3]
progress:
  F1: 1
  F3: 1
  F4: 1
disruptions:
- face: 6
  name: Citizens in arms
  text: Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.
  days: 28
  days-run: 3
- face: 11
  name: Shutters down
  text: Every shop and service is closed by order for four days, with a wax seal on the door. It takes a friend or a trick to get in. The seal on [[M2]] lifts off in one piece.
  days: 4
  days-run: 3
ready:
  system: improv
  weather: Warm and damp, with clouds of gnats. Sleep without a net (5 sp) heals nothing, and hidden sentries keep slapping themselves.
  watch:
    who: 4 guards
    count: 4
    stats:
      level: 1
      hit-die: 8
      hp: [4, 1, 3, 4]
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
      coins: [60 cp, 42 sp, 15 ep, 2 gp]
    calling: guard
  gear: [rope 1 gp, six torches 1 gp, lantern 10 gp, oil 2 gp, a week’s rations 5 gp, crowbar 2 gp, club 1 gp, dagger 3 gp, spear 4 gp, sword 10 gp, bow 25 gp, twenty arrows 5 gp, shield 10 gp, leather 20 gp, mail 40 gp, plate 60 gp, mule 30 gp]
  names:
  - first: Tala
    last: Baroudi
    female: true
    ancestry: human
    tradition: zarvani
  - first: Peony
    last: Combeacre
    female: true
    ancestry: halfling
    tradition: halfling
  - first: Vera
    last: Florek
    female: true
    ancestry: human
    tradition: drevish
  - first: Dalal
    last: Rastegar
    female: true
    ancestry: human
    tradition: zarvani
  - first: Karima
    last: Douri
    female: true
    ancestry: human
    tradition: zarvani
  - first: Anka
    last: Vesely
    female: true
    ancestry: human
    tradition: drevish
  - first: Saule
    last: Medved
    female: true
    ancestry: human
    tradition: drevish
  - first: Jarmila
    last: Olenin
    female: true
    ancestry: human
    tradition: drevish
  - first: Efua
    last: Antwi
    female: true
    ancestry: human
    tradition: oyande
  - first: Parvin
    last: Samaha
    female: true
    ancestry: human
    tradition: zarvani
  - first: Jamil
    last: Bayat
    female: false
    ancestry: human
    tradition: zarvani
  - first: Bennet
    last: Cudlip
    female: false
    ancestry: human
    tradition: harlish
  - first: Arman
    last: Antoun
    female: false
    ancestry: human
    tradition: zarvani
  - first: Brodd
    last: Brimdal
    female: false
    ancestry: dwarf
    tradition: dwarf
  - first: Feliks
    last: Lukash
    female: false
    ancestry: human
    tradition: drevish
  - first: Bahman
    last: Ghanem
    female: false
    ancestry: human
    tradition: zarvani
  - first: Valdis
    last: Borovik
    female: false
    ancestry: human
    tradition: drevish
  - first: Ardeshir
    last: Hatami
    female: false
    ancestry: human
    tradition: zarvani
  - first: Suhail
    last: Homsi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Luciano
    last: Leclerc
    female: false
    ancestry: human
    tradition: ovessan
  passers:
  - name: Gleb Kozel
    text: a diplomat, prying up one particular cobblestone
  - name: Tekla Zabel
    text: a sailor, dropping a glove with a coded note in it
  - name: Darya Liepa
    text: a jeweler, delivering a wreath to someone who is still alive
  - name: Ayman Ashkar
    text: an oddity who dodges every question, asking travelers for news of a village gone silent
  - name: Shirin Nabavi
    text: an errand runner of ten, running for a boat that has already cast off
  - name: Mahin Amini
    text: an interpreter, looking for last night’s lodgings, and her luggage
  - name: Baiba Karpov
    text: the ruler of Saltmere in disguise, waiting with a flower for someone two hours late
  - name: Kaveh Khatib
    text: a stonecarver, passing out invitations to a meeting of [[F2]]
  buildings:
  - name: private house
    text: the back room is let by the hour, and no names taken
  - name: veterinarian’s
    text: the old tenant’s mail still comes, and piles up within reach
  - name: butcher’s
    text: a ring of salt around the walls, renewed every evening
  - name: private house
    text: its bricks came from a wizard’s tower, and spells misfire indoors
  - name: alchemist’s house
    text: the door opens by itself for anyone who has been there before
  - name: weaver’s
    text: a plague mark on the door, in paint that is still wet
  - name: winemaker’s
    text: the roof is rotten, and drops anyone in armor through two floors
  - name: printer’s
    text: a lodger in the attic comes and goes by the drainpipe
  play:
    type: improv-play
    unique:
      arena: [W8]
      shipping house: [W4, W5]
      barracks: [W2]
      prison: [W9]
      great theater: [W9, W3, W9]
      orphanage: [W6]
      spymaster’s lair: [W7]
      mapmaker: [W6]
      rival cathedral: [W9, W3]
      menagerie: [W9]
      market: [W6, W8]
      free library: [W3]
      graveyard: [W1]
      palace: [W2]
      law court: [W1, W7, W9, W5]
    askings:
    - guide: Ondrej Gorski, a barber, between customers, stropping a razor
      outcome:
        text: “Follow that cart,” says Gorski. The carter is going home early today, to [[W1]].
        brief: “Follow that cart,” says Gorski. The carter is going home early today, to [[W1]].
    - guide: Tala Vaziri, a paver kneeling in the hole she has made
      outcome:
        text: Vaziri forgot to mention the steps. In the dark at the bottom, a thief helps someone up and tries their pouch.
        brief: Vaziri forgot to mention the steps. In the dark at the bottom, a thief helps someone up and tries their pouch.
        foes:
        - who: the thief
          count: 1
          stats:
            level: 1
            hit-die: 4
            hp: [3]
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
            coins: [14 sp, 9 ep, 5 gp, 2 pp]
          calling: thief
    - guide: Azadeh Shahidi, a glazier carrying a large pane very carefully
      outcome:
        text: The directions lead to an unlit court, where three thieves crowd round, all pointing different ways with one hand.
        brief: The directions lead to an unlit court, where three thieves crowd round, all pointing different ways with one hand.
        foes:
        - who: 3 thieves
          count: 3
          stats:
            level: 3
            hit-die: 4
            hp: [6, 8, 6]
            ac: 7
            attack: 1
            weapon: knife
            damage: d4
            save: 14
            move: 30
            morale: 6
            xp: 35
          treasure:
            grade: C4
            coins: [54 sp, 17 ep, 23 gp, 5 pp]
          calling: thief
    - guide: Babacar Amoah, a servant walking four small dogs
      outcome:
        text: “I told someone the way once,” says Amoah, “and had to give evidence.” He walks on.
        brief: “I told someone the way once,” says Amoah, “and had to give evidence.” He walks on.
    - guide: Godfrey Fenwick, a mourner on the way home, still hungry
      outcome:
        text: The party’s accent turns the address into a remark about mothers. Fenwick goes white, and will remember them.
        brief: The party’s accent turns the address into a remark about mothers. Fenwick goes white, and will remember them.
    - guide: Parvin Sabbagh, a tailor’s presser with someone else’s coat on
      outcome:
        text: That question is how Sabbagh was robbed last week. This time she has brought a cudgel, and strikes first.
        brief: That question is how Sabbagh was robbed last week. This time she has brought a cudgel, and strikes first.
        foes:
        - who: Parvin Sabbagh
          count: 1
          stats:
            level: 1
            hit-die: 4
            hp: [2]
            ac: 9
            attack: 0
            weapon: cudgel
            damage: d4
            save: 15
            move: 40
            morale: 6
            xp: 10
          treasure:
            grade: C1
            coins: [1 cp, 1 sp]
          calling: commoner
    sketches:
    - numeral: 9
      decoys:
      - - [143.9, 46.1]
        - [44.9, 31.7]
        - [-55.1, 34.0]
      - - [152.6, 50.5]
        - [54.3, 69.1]
        - [-45.3, 59.9]
      - - [65.5, 164.0]
        - [67.2, 64.1]
        - [61.2, -35.8]
      - - [31.4, 160.3]
        - [20.2, 61.0]
        - [26.9, -38.8]
      - - [106.1, 140.7]
        - [47.5, 59.6]
        - [-12.5, -20.3]
      streets: [Louse Lane, Litany Lane, Pallbearers’ Walk]
    - numeral: 3
      decoys:
      - - [152.7, 15.8]
        - [52.7, 15.4]
        - [-43.9, 41.1]
      - - [159.0, 67.3]
        - [59.0, 66.8]
        - [-38.7, 88.3]
      - - [61.4, 164.5]
        - [69.0, 64.8]
        - [75.0, -35.1]
      - - [26.1, 144.7]
        - [26.0, 44.7]
        - [45.1, -53.4]
      - - [144.3, -7.1]
        - [60.5, 47.5]
        - [11.0, 134.4]
      streets: [Netmenders’ Walk, Picket Alley, Procession Street]
    - numeral: 1
      decoys:
      - - [152.5, 13.1]
        - [54.0, 30.6]
        - [-45.8, 36.8]
      - - [149.7, 46.7]
        - [51.5, 65.9]
        - [-44.1, 36.7]
      - - [87.0, 144.7]
        - [71.1, 46.0]
        - [91.8, -51.8]
      - - [33.3, 166.1]
        - [23.1, 66.6]
        - [7.8, -32.2]
      - - [111.7, -37.6]
        - [55.9, 45.4]
        - [-23.8, 105.8]
      streets: [Spark Alley, Gruel Lane, Sealing Wax Court]
    - numeral: 5
      decoys:
      - - [138.0, 25.4]
        - [38.2, 18.4]
        - [-61.0, 31.0]
      - - [145.4, 60.5]
        - [47.6, 81.2]
        - [-49.6, 104.9]
      - - [77.1, 133.6]
        - [70.8, 33.8]
        - [60.2, -65.6]
      - - [35.4, 163.5]
        - [33.3, 63.6]
        - [28.5, -36.3]
      - - [107.9, 121.5]
        - [48.9, 40.8]
        - [-38.9, -7.0]
      streets: [Psalm Street, Mustard Court, Pig Iron Road]
    buildings:
    - kind: locksmith’s
      detail: a man across the street has been sketching it for days
      rooms: [pantry]
      floors: 11
    - kind: scholar’s house
      detail: the keyhole is a dummy, with a needle in it
      rooms: [lodger’s room, kitchen, sickroom, shrine, light well]
      floors: 10
    - kind: private house
      detail: bees live inside the wall, and pour out if it is struck
      rooms: [dining room, storeroom, locked room, privy]
      floors: 4
    - kind: tavern
      detail: acrobats lodge next door, and their practice rope ends on this roof
      rooms: [workroom, fuel store, empty room]
      floors: 10
    floors: 2d6
