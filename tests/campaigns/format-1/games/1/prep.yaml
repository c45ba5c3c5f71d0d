picks:
  pubs: [P1, P2, P3, P4]
  shops: [M1, M2, M3, M4]
  situations: [S1, S2, S3]
  people: [N1, N2, N3, N4, N5, N6, N11, N14]
  rumors: [R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11, R12]
progress: {}
ready:
  system: crawl
  weather: Cold and clear, with a full moon tonight. No lantern is needed, and a figure on a roof shows for streets.
  watch:
    who: 4 guards
    count: 4
    stats:
      level: 1
      hit-die: 8
      hp: [7, 5, 6, 4]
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
      coins: [32 cp, 53 sp, 13 ep, 5 gp]
    calling: guard
  gear: [rope 1 gp, six torches 1 gp, lantern 10 gp, oil 2 gp, a week’s rations 5 gp, crowbar 2 gp, club 1 gp, dagger 3 gp, spear 4 gp, sword 10 gp, bow 25 gp, twenty arrows 5 gp, shield 10 gp, leather 20 gp, mail 40 gp, plate 60 gp, mule 30 gp]
  names:
  - first: Afsun
    last: Javadi
    female: true
    ancestry: human
    tradition: zarvani
  - first: Yalda
    last: Bitar
    female: true
    ancestry: human
    tradition: zarvani
  - first: Kitsi
    last: Addlepin
    female: true
    ancestry: gnome
    tradition: gnome
  - first: Neda
    last: Sayegh
    female: true
    ancestry: human
    tradition: zarvani
  - first: Pavla
    last: Voronin
    female: true
    ancestry: human
    tradition: drevish
  - first: Kiana
    last: Haddad
    female: true
    ancestry: human
    tradition: zarvani
  - first: Farida
    last: Dajani
    female: true
    ancestry: human
    tradition: zarvani
  - first: Milena
    last: Shubin
    female: true
    ancestry: human
    tradition: drevish
  - first: Svetla
    last: Petrak
    female: true
    ancestry: human
    tradition: drevish
  - first: Mirka
    last: Fiala
    female: true
    ancestry: human
    tradition: drevish
  - first: Saman
    last: Baroudi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Abbo
    last: Bellwidget
    female: false
    ancestry: gnome
    tradition: gnome
  - first: Zubin
    last: Arbab
    female: false
    ancestry: human
    tradition: zarvani
  - first: Zbynek
    last: Kopecky
    female: false
    ancestry: human
    tradition: drevish
  - first: Javad
    last: Arian
    female: false
    ancestry: human
    tradition: zarvani
  - first: Ostap
    last: Maslov
    female: false
    ancestry: human
    tradition: drevish
  - first: Hormoz
    last: Izadi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Kasra
    last: Ghanem
    female: false
    ancestry: human
    tradition: zarvani
  - first: Radovan
    last: Kasprak
    female: false
    ancestry: human
    tradition: drevish
  - first: Hiren
    last: Dhillon
    female: false
    ancestry: human
    tradition: kaveshi
  passers:
  - name: Branka Kovach
    text: someone whose wits have gone, shaking dice to decide which way to turn
  - name: Mazin Eskandar
    text: a glassblower, wearing all his clothes at once, and dodging a landlord
  - name: Dmitri Grabar
    text: a spy, towing a reluctant witness toward the court
  - name: Kamran Zamani
    text: a soldier, calling for a child last seen near [[L1]]
  - name: Miroslava Janda
    text: a wizard, hawking a dead brother’s adventuring gear
  - name: Karima Marashi
    text: a long-lost relation (dull, kind and useful), buying drinks for the street after a win at dice
  - name: Gorana Nemec
    text: an errand runner of ten, carrying oars, so that a guest cannot leave
  - name: Suha Kassab
    text: a scribe, dropping a glove with a coded note in it
  buildings:
  - name: private house
    text: a shrine in the wall swings outward, offerings and all
  - name: shoemaker’s
    text: a watchman rents the room opposite, and is bored and observant
  - name: horse dealer’s
    text: a hay cart is parked under the highest window every night
  - name: mason’s yard
    text: the spare key is in the mouth of a stone fish
  - name: tailor’s
    text: the lightning rod makes a good ladder in fair weather
  - name: private house
    text: one upper room has been lit day and night for a year
  - name: tavern
    text: two owners claim it, and each has put on a padlock
  - name: curio dealer’s
    text: wet footprints lead in each morning, and none lead out
  play:
    type: crawl-play
    journeys:
      4:
      - die: 4
        directions: false
        turns:
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 4
          encounter: true
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 4
        directions: false
        turns:
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 4
        directions: false
        turns:
        - die: 4
          roll: 1
          encounter: false
      - die: 4
        directions: false
        turns:
        - die: 4
          roll: 2
          encounter: false
      - die: 4
        directions: false
        turns:
        - die: 4
          roll: 2
          encounter: false
      - die: 4
        directions: false
        turns:
        - die: 4
          roll: 2
          encounter: false
      - die: 4
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 4
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 4
          roll: 1
          encounter: true
      6:
      - die: 6
        directions: false
        turns:
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 6
        directions: false
        turns:
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 6
        directions: false
        turns:
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 2
          encounter: true
      - die: 6
        directions: false
        turns:
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 3
          encounter: true
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 6
        directions: false
        turns:
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 5
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 4
          encounter: true
        - die: 4
          roll: 1
          encounter: false
      - die: 6
        directions: false
        turns:
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 3
          encounter: true
        - die: 4
          roll: 1
          encounter: false
      - die: 6
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 6
        directions: true
        turns:
        - die: null
          roll: null
          encounter: true
        - die: 6
          roll: 5
          encounter: false
        - die: 6
          roll: 5
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      8:
      - die: 8
        directions: false
        turns:
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 2
          encounter: true
        - die: 4
          roll: 2
          encounter: false
      - die: 8
        directions: false
        turns:
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 5
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 8
        directions: false
        turns:
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 8
        directions: false
        turns:
        - die: 8
          roll: 5
          encounter: false
        - die: 8
          roll: 3
          encounter: true
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 4
          encounter: true
        - die: 4
          roll: 2
          encounter: false
      - die: 8
        directions: false
        turns:
        - die: 8
          roll: 3
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 1
          encounter: true
      - die: 8
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 1
          encounter: true
        - die: 4
          roll: 1
          encounter: false
      - die: 8
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 8
          roll: 4
          encounter: true
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 3
          encounter: true
        - die: 8
          roll: 4
          encounter: false
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 8
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 3
          encounter: true
        - die: 4
          roll: 1
          encounter: false
      10:
      - die: 10
        directions: false
        turns:
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 8
          encounter: true
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 5
          encounter: true
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 5
          encounter: true
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 10
        directions: false
        turns:
        - die: 10
          roll: 10
          encounter: false
        - die: 10
          roll: 6
          encounter: false
        - die: 10
          roll: 9
          encounter: false
        - die: 10
          roll: 5
          encounter: true
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 3
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 3
          encounter: true
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 10
        directions: false
        turns:
        - die: 10
          roll: 9
          encounter: true
        - die: 10
          roll: 7
          encounter: false
        - die: 10
          roll: 6
          encounter: false
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 8
          encounter: false
        - die: 10
          roll: 3
          encounter: true
        - die: 10
          roll: 9
          encounter: false
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 9
          encounter: false
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 6
          encounter: false
        - die: 10
          roll: 5
          encounter: true
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 8
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 6
          encounter: true
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 1
          encounter: true
        - die: 4
          roll: 1
          encounter: false
      - die: 10
        directions: false
        turns:
        - die: 10
          roll: 9
          encounter: false
        - die: 10
          roll: 8
          encounter: true
        - die: 10
          roll: 1
          encounter: false
        - die: 8
          roll: 5
          encounter: false
        - die: 8
          roll: 8
          encounter: false
        - die: 8
          roll: 7
          encounter: false
        - die: 8
          roll: 8
          encounter: false
        - die: 8
          roll: 4
          encounter: false
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 1
          encounter: true
        - die: 6
          roll: 5
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 2
          encounter: true
      - die: 10
        directions: false
        turns:
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 5
          encounter: false
        - die: 8
          roll: 4
          encounter: false
        - die: 8
          roll: 7
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 6
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 5
          encounter: false
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 10
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 10
          roll: 8
          encounter: false
        - die: 10
          roll: 7
          encounter: false
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 4
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 5
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 10
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 8
          encounter: false
        - die: 10
          roll: 1
          encounter: true
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      12:
      - die: 12
        directions: false
        turns:
        - die: 12
          roll: 5
          encounter: false
        - die: 12
          roll: 10
          encounter: false
        - die: 12
          roll: 2
          encounter: false
        - die: 10
          roll: 8
          encounter: false
        - die: 10
          roll: 10
          encounter: true
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 6
          encounter: true
        - die: 10
          roll: 1
          encounter: false
        - die: 8
          roll: 6
          encounter: true
        - die: 8
          roll: 3
          encounter: false
        - die: 8
          roll: 8
          encounter: false
        - die: 8
          roll: 5
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 12
        directions: false
        turns:
        - die: 12
          roll: 2
          encounter: false
        - die: 10
          roll: 7
          encounter: false
        - die: 10
          roll: 7
          encounter: true
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 6
          encounter: false
        - die: 10
          roll: 9
          encounter: false
        - die: 10
          roll: 9
          encounter: true
        - die: 10
          roll: 10
          encounter: false
        - die: 10
          roll: 5
          encounter: true
        - die: 10
          roll: 5
          encounter: true
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 1
          encounter: false
        - die: 8
          roll: 4
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      - die: 12
        directions: false
        turns:
        - die: 12
          roll: 6
          encounter: false
        - die: 12
          roll: 3
          encounter: false
        - die: 12
          roll: 11
          encounter: false
        - die: 12
          roll: 6
          encounter: false
        - die: 12
          roll: 8
          encounter: false
        - die: 12
          roll: 11
          encounter: false
        - die: 12
          roll: 11
          encounter: false
        - die: 12
          roll: 2
          encounter: true
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 7
          encounter: true
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 8
          encounter: true
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 4
          encounter: true
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 6
          encounter: true
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 3
          encounter: false
        - die: 10
          roll: 1
          encounter: true
        - die: 8
          roll: 3
          encounter: false
        - die: 8
          roll: 7
          encounter: false
        - die: 8
          roll: 3
          encounter: false
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 2
          encounter: true
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 3
          encounter: false
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 1
          encounter: true
      - die: 12
        directions: false
        turns:
        - die: 12
          roll: 3
          encounter: false
        - die: 12
          roll: 3
          encounter: false
        - die: 12
          roll: 7
          encounter: false
        - die: 12
          roll: 4
          encounter: false
        - die: 12
          roll: 9
          encounter: false
        - die: 12
          roll: 9
          encounter: true
        - die: 12
          roll: 5
          encounter: false
        - die: 12
          roll: 5
          encounter: false
        - die: 12
          roll: 5
          encounter: false
        - die: 12
          roll: 6
          encounter: false
        - die: 12
          roll: 6
          encounter: false
        - die: 12
          roll: 1
          encounter: false
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 1
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 1
          encounter: false
      - die: 12
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 12
          roll: 12
          encounter: true
        - die: 12
          roll: 2
          encounter: false
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 3
          encounter: true
        - die: 10
          roll: 4
          encounter: false
        - die: 10
          roll: 6
          encounter: false
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 3
          encounter: false
        - die: 8
          roll: 2
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 2
          encounter: true
      - die: 12
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 12
          roll: 8
          encounter: false
        - die: 12
          roll: 2
          encounter: false
        - die: 10
          roll: 7
          encounter: false
        - die: 10
          roll: 9
          encounter: false
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 6
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 1
          encounter: false
        - die: 4
          roll: 2
          encounter: false
      20:
      - die: 20
        directions: false
        turns:
        - die: 20
          roll: 16
          encounter: false
        - die: 20
          roll: 10
          encounter: true
        - die: 20
          roll: 18
          encounter: false
        - die: 20
          roll: 9
          encounter: true
        - die: 20
          roll: 8
          encounter: false
        - die: 20
          roll: 17
          encounter: false
        - die: 20
          roll: 4
          encounter: false
        - die: 20
          roll: 2
          encounter: false
        - die: 12
          roll: 5
          encounter: false
        - die: 12
          roll: 10
          encounter: false
        - die: 12
          roll: 8
          encounter: false
        - die: 12
          roll: 10
          encounter: false
        - die: 12
          roll: 11
          encounter: false
        - die: 12
          roll: 1
          encounter: false
        - die: 10
          roll: 8
          encounter: false
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 2
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 2
          encounter: false
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 4
          encounter: false
        - die: 4
          roll: 2
          encounter: true
      - die: 20
        directions: true
        turns:
        - die: null
          roll: null
          encounter: false
        - die: 20
          roll: 2
          encounter: false
        - die: 12
          roll: 10
          encounter: false
        - die: 12
          roll: 8
          encounter: false
        - die: 12
          roll: 3
          encounter: false
        - die: 12
          roll: 8
          encounter: false
        - die: 12
          roll: 3
          encounter: true
        - die: 12
          roll: 1
          encounter: false
        - die: 10
          roll: 5
          encounter: true
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 5
          encounter: false
        - die: 10
          roll: 8
          encounter: false
        - die: 10
          roll: 1
          encounter: false
        - die: 8
          roll: 1
          encounter: false
        - die: 6
          roll: 4
          encounter: true
        - die: 6
          roll: 3
          encounter: false
        - die: 6
          roll: 4
          encounter: false
        - die: 6
          roll: 2
          encounter: true
        - die: 4
          roll: 1
          encounter: false
    scale:
      name: city
      step: 10
      collapse: 50
    drifts: [0, -1, -1, 0, -1, 2, 1, 0, 2, 0, 1, -1, 2, 1]
    idle: [0, 0, 0, 0, 0, 2, 3, 3, 5, 5, 6, 5, 7, 8]
    disruptions:
    - face: 1
      name: Double patrols
      text: Soldiers from the country double the patrols for two days. A 2 on the encounter die is a squad that wants names, business and directions back to barracks.
      days: 2
      each-day: -1
    - face: 11
      name: Shutters down
      text: Every shop and service is closed by order for three days, with a wax seal on the door. It takes a friend or a trick to get in. The seal on [[M4]] lifts off in one piece.
      days: 3
    - face: 14
      name: Monster at large
      text: Two werewolves have come to town among the refugees. In three days the killings start. From then until the pack is dead, everyone races home at dusk, and no door opens before dawn.
      days: 38
      each-week: [5, 3, 5, 3]
      at-end: -5
    - face: 8
      name: Sleepless nights
      text: Every rumor sets off the alarm bells, and every bell sets off the dogs. For three nights there is no sleep in Saltmere, and so no healing or spells from rest.
      days: 3
    - face: 15
      name: Public holiday
      text: A day of public rejoicing is ordered in two days, with the reason to be announced. All business will stop, oxen will be roasted in [[W4]], and carousing will earn double experience.
      days: 3
      at-end: -5
    - face: 4
      name: Scapegoats
      text: For one day the people blame [[F4]] for everything. A crowd is gathering at [[L4]] with a list of addresses, and will start on it at dusk.
      days: 1
      at-once: -3
    - face: 9
      name: Holy collections
      text: The temples are raising funds for three days. A 2 on the encounter die brings collectors, who ask 18 gp a character and 5 gp a hireling. The first band are honest, and offer donors a spell or half-price holy water.
      days: 3
      each-day: -1
    friends:
    - who: Tatya Grishin, a launderer
      favor: tell what turns up in any household’s washing
      grudge: take the party’s bloodstained shirts to the watch
      times: 2
      foes:
        who: Grishin
        count: 1
        stats:
          level: 2
          hit-die: 4
          hp: [3]
          ac: 9
          attack: 0
          weapon: poker
          damage: d4
          save: 14
          move: 40
          morale: 6
          xp: 20
        treasure:
          grade: C2
          coins: [8 cp, 4 sp, 1 ep]
        calling: servant
    - who: Stepan Rudzik, a court usher
      favor: move any case to the kindest judge in town
      grudge: have the party summoned as witnesses, daily, at dawn
      times: 3
      foes:
        who: Rudzik
        count: 1
        stats:
          level: 8
          hit-die: 4
          hp: [24]
          ac: 9
          attack: 2
          weapon: rod
          damage: d4
          save: 10
          move: 40
          morale: 7
          xp: 650
        treasure:
          grade: C5
          coins: [23 sp, 15 ep, 11 gp, 6 pp]
          gems:
          - a bloodstone wrapped in bandage, 15 gp
        calling: official
    - who: Egle Ivanek, a farrier
      favor: silver one weapon for the cost of the metal
      grudge: get every smith to refuse the party’s repairs
      times: 3
      foes:
        who: Ivanek
        count: 1
        stats:
          level: 3
          hit-die: 4
          hp: [9]
          ac: 9
          attack: 0
          weapon: hammer
          damage: d4
          save: 14
          move: 40
          morale: 7
          xp: 35
        treasure:
          grade: C4
          coins: [19 sp, 8 ep, 1 gp, 3 pp]
        calling: artisan
    - who: Katya Repin, a city councilor
      favor: get one permit or pardon signed by morning
      grudge: propose a tax on adventurers, and name the party
      times: 2
      foes:
        who: Repin
        count: 1
        stats:
          level: 10
          hit-die: 6
          hp: [35]
          ac: 9
          attack: 5
          weapon: rapier
          damage: d6
          save: 9
          move: 40
          morale: 8
          xp: 1000
        treasure:
          grade: C7
          coins: [550 ep, 199 gp, 26 pp]
          gems:
          - a ruby inside a walnut, 300 gp
          - a pea-sized black pearl, 250 gp
          - a spinel, claw marks showing, 60 gp
          - a sardonyx cut with lions, 50 gp
          - a smoky quartz, badly cut, 20 gp
          - a quartz that starts fires, 10 gp
          - a quartz that starts fires, 10 gp
          jewelry:
          - a live beetle, jeweled, leashed, 450 gp
          - a set of gold teeth, 200 gp
        calling: noble
    - who: Maysa Bayat, a roofer
      favor: show the party a way into any attic
      grudge: drop a slate on someone, for 1d6 damage
      times: 1
      foes:
        who: Bayat
        count: 1
        stats:
          level: 7
          hit-die: 4
          hp: [12]
          ac: 7
          attack: 3
          weapon: knife
          damage: d4
          save: 11
          move: 30
          morale: 6
          xp: 450
        treasure:
          grade: C4
          coins: [18 sp, 7 ep, 6 gp, 3 pp]
        calling: thief
    - who: Habiba Touma, a lodging-house keeper
      favor: lend a dry attic with a way over the roofs
      grudge: warn landlords about the party, doubling the price of beds
      times: 4
      foes:
        who: Touma
        count: 1
        stats:
          level: 2
          hit-die: 6
          hp: [9]
          ac: 9
          attack: 1
          weapon: cudgel
          damage: d6
          save: 14
          move: 40
          morale: 8
          xp: 20
        treasure:
          grade: C4
          coins: [18 sp, 8 ep, 3 gp, 2 pp]
        calling: innkeeper
    - who: Rasa Zukas, a watch sergeant
      favor: keep the patrol off one street for a night
      grudge: have the party stopped and searched every day
      times: 1
      foes:
        who: Zukas
        count: 1
        stats:
          level: 1
          hit-die: 8
          hp: [1]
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
          coins: [18 cp, 6 sp, 5 ep, 2 gp]
        calling: guard
    - who: Parvin Tavakol, a junk dealer
      favor: buy one stolen thing at its full worth
      grudge: hide stolen spoons in the party’s lodgings, then inform
      times: 2
      foes:
        who: Tavakol
        count: 1
        stats:
          level: 2
          hit-die: 4
          hp: [5]
          ac: 9
          attack: 0
          weapon: cosh
          damage: d4
          save: 14
          move: 40
          morale: 6
          xp: 20
        treasure:
          grade: C6
          coins: [23 ep, 10 gp, 14 pp]
          gems:
          - an aquamarine reading lens, 75 gp
          - a smoky quartz, badly cut, 20 gp
        calling: fence
