news:
  game: 4
  day: 18
  anarchy: 17
  friends: ['[[N5]]']
  enemies: [the harbor master]
  lines:
  - - Time
    - After 7 days, the Anarchy Index has gone from 20 to 17.
  - - Settled
    - The God Is Much Improved.
  - - Factions
    - '[[F1]] gains ground. A grain cart is stripped on Errata Court in under a minute.'
  - - Factions
    - '[[F2]] gains ground. Hats in [[W5]] sprout green ribbons, for the duke’s exiled sister.'
  - - Unrest
    - '*Citizens in arms,* for 18 more days. Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.'
  - - Unrest
    - '*Gates shut,* for 4 more days. The gates are barred for eight days, to all but funerals. An undertaker in [[W3]] charges 30 gp for a coffin with air holes.'
  fresh: [S4, N17, N18, N26, R21, R25]
picks:
  pubs: [P1, P5, P3, P4]
  shops: [M1, M2, M3, M4]
  situations: [S4, S2, S3]
  people: [N4, N5, N6, N11, N14, N17, N18, N26]
  rumors: [R11, R2, R3, R4, R5, R21, R7, R8, R16, R18, R13, R25]
over: [N3, S1]
progress:
  F1: 2
  F2: 1
  F3: 1
  F4: 1
disruptions:
- face: 6
  name: Citizens in arms
  text: Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.
  days: 28
  days-run: 10
- face: 16
  name: Gates shut
  text: The gates are barred for eight days, to all but funerals. An undertaker in [[W3]] charges 30 gp for a coffin with air holes.
  days: 8
  each-day: -1
  days-run: 4
ready:
  system: daily
  weather: Downpour. Rain strips the notices. Advertising −2; harsh weather for anyone working or sleeping out.
  watch:
    who: 4 guards
    count: 4
    stats:
      level: 1
      hit-die: 8
      hp: [8, 1, 5, 7]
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
      coins: [51 cp, 35 sp, 14 ep, 6 gp]
    calling: guard
  gear: [rope 1 gp, six torches 1 gp, lantern 10 gp, oil 2 gp, a week’s rations 5 gp, crowbar 2 gp, club 1 gp, dagger 3 gp, spear 4 gp, sword 10 gp, bow 25 gp, twenty arrows 5 gp, shield 10 gp, leather 20 gp, mail 40 gp, plate 60 gp, mule 30 gp]
  names:
  - first: Hanan
    last: Soltani
    female: true
    ancestry: human
    tradition: zarvani
  - first: Harini
    last: Devadiga
    female: true
    ancestry: human
    tradition: kaveshi
  - first: Iveta
    last: Babich
    female: true
    ancestry: human
    tradition: drevish
  - first: Bozena
    last: Cermak
    female: true
    ancestry: human
    tradition: drevish
  - first: Nevena
    last: Hruby
    female: true
    ancestry: human
    tradition: drevish
  - first: Afsaneh
    last: Talebi
    female: true
    ancestry: human
    tradition: zarvani
  - first: Zarin
    last: Bagheri
    female: true
    ancestry: human
    tradition: zarvani
  - first: Ianthe
    last: Glenvael
    female: true
    ancestry: elf
    tradition: elf
  - first: Mirren
    last: Zeeman
    female: true
    ancestry: human
    tradition: harlish
  - first: Oksana
    last: Zubov
    female: true
    ancestry: human
    tradition: drevish
  - first: Kostya
    last: Mirsky
    female: false
    ancestry: human
    tradition: drevish
  - first: Wahid
    last: Halabi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Firuz
    last: Shahidi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Akram
    last: Kashani
    female: false
    ancestry: human
    tradition: zarvani
  - first: Adnan
    last: Sepehri
    female: false
    ancestry: human
    tradition: zarvani
  - first: Ehsan
    last: Bustani
    female: false
    ancestry: human
    tradition: zarvani
  - first: Aldous
    last: Fairlie
    female: false
    ancestry: human
    tradition: harlish
  - first: Ignat
    last: Marinov
    female: false
    ancestry: human
    tradition: drevish
  - first: Fedor
    last: Topol
    female: false
    ancestry: human
    tradition: drevish
  - first: Shahin
    last: Maalouf
    female: false
    ancestry: human
    tradition: zarvani
  passers:
  - name: Yakov Sikora
    text: a weaver, carrying a goblin in a birdcage to the magistrate
  - name: Petko Horak
    text: a sideshow marvel, counting the street’s back doors for [[F1]]
  - name: Nikita Kazlas
    text: an architect, arguing with a raven, which is quoting a contract
  - name: Babak Tahan
    text: a stonecarver (an elf), seeking a high roof from which to scatter some ashes
  - name: Reem Fayad
    text: a sailor, towing a reluctant witness toward the court
  - name: Hadi Rahbar
    text: someone of the players’ choosing, following [[N10]], badly
  - name: Jaromir Kaminski
    text: an innkeeper, manacled to a strongbox, and asking for a file
  - name: Gintas Lapin
    text: a shipwright, selling a map of [[W2]] with the guard dogs marked
  buildings:
  - name: brothel
    text: the ceiling sags under something very heavy upstairs
  - name: shoemaker’s
    text: loose slates slide off at a touch and smash in the street
  - name: private house
    text: candles burn low and blue in the back passage, from bad air
  - name: veterinarian’s
    text: ivy as thick as a wrist climbs to the eaves
  - name: alchemist’s house
    text: the old tenant’s mail still comes, and piles up within reach
  - name: home of a noted eccentric
    text: scaffolding covers one side, and the builders have not come for weeks
  - name: furrier’s
    text: the guard dog is toothless, but the parrot shouts for the watch
  - name: private house
    text: built against an older wall, with a bricked arch behind the plaster
  play:
    type: daily-play
    days:
    - weather: Downpour
      sky: Rain strips the notices. Advertising −2; harsh weather for anyone working or sleeping out.
      checks:
      - - roll: 11
          score: 9
        - ''
      - - roll: 11
          score: 9
        - ''
      - - roll: 10
          score: 9
        - ''
      - - roll: 7
          score: 9
        - E110d
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 9
          score: 17
        bitten: false
      hunger: 2
      skill: Merchant
      skilled: Mind the counter for the owner of [[M1]], where a regular demands “the usual parcel.”
      unskilled: Dig graves for a sexton in [[W5]], who has ordered one more than he needs.
      find: a dented lantern with an hour’s oil
    - weather: Drizzle
      sky: A thin rain, and long lunches everywhere. Gathering rumors is at +1.
      checks:
      - - roll: 13
          score: 9
        - ''
      - - roll: 8
          score: 9
        - E109d
      - - roll: 7
          score: 9
        - E111d
      - - roll: 9
          score: 9
        - E112d
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 14
          score: 17
        bitten: false
      hunger: 2
      skill: Carpentry
      skilled: Fit a false floor at [[M4]] for an owner who asks you to forget where.
      unskilled: Unload sacks at [[M2]] for a foreman who carries the marked ones himself.
      find: a pound of temple candle ends
    - weather: Overcast
      sky: It looks like rain all day, and none falls. No effect.
      checks:
      - - roll: 10
          score: 9
        - ''
      - - roll: 10
          score: 9
        - ''
      - - roll: 14
          score: 9
        - ''
      - - roll: 9
          score: 9
        - E113d
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 10
          score: 17
        bitten: false
      - cutpurse:
          roll: 9
          score: 17
        bitten: false
      hunger: 2
      skill: Leatherworking
      skilled: A groom in [[W4]] needs a saddle altered to leave room for wings.
      unskilled: Scrub pots for the cook at [[P1]], within earshot of the private room.
      find: a clothes prop, nine feet long and sound
    - weather: Downpour
      sky: Rain drowns out the criers. Advertising −2; harsh weather for those without a roof.
      checks:
      - - roll: 11
          score: 9
        - ''
      - - roll: 12
          score: 9
        - ''
      - - roll: 11
          score: 9
        - ''
      - - roll: 9
          score: 9
        - E115d
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 12
          score: 17
        bitten: false
      hunger: 3
      skill: Teamster
      skilled: Drive a glazier’s wagon to [[W6]], past the firecrackers that his rival has ordered.
      unskilled: A dowager needs her chair carried around [[W2]], thirty paces behind her husband.
      find: a healing potion’s dregs, good for 1d3 points
    - weather: Downpour
      sky: Gutters overflow all day. Advertising −2; outdoor workers and sleepers face harsh weather.
      checks:
      - - roll: 11
          score: 9
        - ''
      - - roll: 6
          score: 9
        - E114d
      - - roll: 3
          score: 9
        - E116d
      - - roll: 17
          score: 9
        - ''
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 8
          score: 17
        bitten: false
      hunger: 3
      skill: Farming
      skilled: Prune a judge’s pear trees in [[W10]], outside the window where she discusses cases.
      unskilled: A candidate wants cheering at [[L5]], where his opponent’s crowd has brought sticks.
      find: a footman’s coat with the buttons cut off
    - weather: Storm
      sky: Slates are flying. Harsh weather; no outdoor work, and other tasks at −2.
      checks:
      - - roll: 9
          score: 9
        - E117d
      - - roll: 5
          score: 9
        - E118d
      - - roll: 11
          score: 9
        - ''
      - - roll: 7
          score: 9
        - E120d
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 11
          score: 17
        bitten: false
      - cutpurse:
          roll: 10
          score: 17
        bitten: false
      hunger: 1
      skill: Armorer
      skilled: A sergeant in [[W8]] needs thirty helmets undented before the captain asks how it happened.
      unskilled: Walk the treadwheel of a mason’s crane at [[L8]], beside a talkative former spy.
      find: a horse blanket, warm and strongly scented
    - weather: Drizzle
      sky: Drizzle keeps the benches full and the talk going. Rumors are at +1.
      checks:
      - - roll: 10
          score: 9
        - ''
      - - roll: 9
          score: 9
        - E119d
      - - roll: 12
          score: 9
        - ''
      - - roll: 12
          score: 9
        - ''
      nights:
      - cutpurse: null
        bitten: false
      - cutpurse: null
        bitten: false
      - cutpurse:
          roll: 8
          score: 17
        bitten: false
      - cutpurse:
          roll: 12
          score: 17
        bitten: false
      hunger: 3
      skill: Artist
      skilled: The watch in [[W3]] needs wanted posters drawn, from a description that fits a friend.
      unskilled: Stand still for a sculptor in [[W7]], who needs a model for a hated tyrant.
      find: a barrel lid, strapped as a shield
    fevers:
    - delay: 3
      cycles: [1, 0, 0, 0, 0, 1]
    - delay: 4
      cycles: [0, 0, 1, 0, 0, 0]
    - delay: 4
      cycles: [1, 1, 0, 0, 0, 0]
    - delay: 0
      cycles: [0, 0, 1, 0, 0, 0]
    layoffs:
      Status −1:
      - robbed: false
        health-lost: 0
      - robbed: true
        health-lost: 0
      - robbed: true
        health-lost: 0
      - robbed: true
        health-lost: 0
      Status −2:
      - robbed: true
        health-lost: 4
      - robbed: true
        health-lost: 0
      - robbed: true
        health-lost: 0
      - robbed: true
        health-lost: 0
