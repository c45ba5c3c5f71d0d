news:
  game: 5
  day: 25
  anarchy: 18
  friends: ['[[N5]]']
  enemies: [the harbor master]
  lines:
  - - Time
    - After 7 days, the Anarchy Index has gone from 17 to 18.
  - - Factions
    - '[[F1]] gains ground. Crowds stand outside the granaries all night, beating empty pots.'
  - - Factions
    - '[[F2]] gains ground. Exiles slip home by twos and ask who has their houses.'
  - - Unrest
    - '*Citizens in arms,* for 11 more days. Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.'
  fresh: [P9]
picks:
  pubs: [P9, P5, P3, P4]
  shops: [M1, M2, M3, M4]
  situations: [S4, S2, S3]
  people: [N4, N5, N6, N11, N14, N17, N18, N26]
  rumors: [R11, R2, R3, R4, R5, R21, R7, R8, R16, R18, R13, R25]
over: [N3, S1]
progress:
  F1: 3
  F2: 2
  F3: 1
  F4: 1
disruptions:
- face: 6
  name: Citizens in arms
  text: Old swords are coming down from over the mantel. For twenty-eight days, any civilian has a 3-in-6 chance of being armed, and may join a fight on whichever side looks respectable. They still count as civilians if killed.
  days: 28
  days-run: 17
ready:
  system: watches
  weather: Snow. Everyone leaves tracks, and guards take twice as long.
  watch:
    who: 4 guards
    count: 4
    stats:
      level: 1
      hit-die: 8
      hp: [7, 7, 1, 6]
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
      coins: [44 cp, 41 sp, 11 ep, 2 gp]
    calling: guard
  gear: [rope 1 gp, six torches 1 gp, lantern 10 gp, oil 2 gp, a week’s rations 5 gp, crowbar 2 gp, club 1 gp, dagger 3 gp, spear 4 gp, sword 10 gp, bow 25 gp, twenty arrows 5 gp, shield 10 gp, leather 20 gp, mail 40 gp, plate 60 gp, mule 30 gp]
  names:
  - first: Calla
    last: Tarrowby
    female: true
    ancestry: halfling
    tradition: halfling
  - first: Peony
    last: Cherrydown
    female: true
    ancestry: halfling
    tradition: halfling
  - first: Rozalia
    last: Strelkov
    female: true
    ancestry: human
    tradition: drevish
  - first: Samira
    last: Kazemi
    female: true
    ancestry: human
    tradition: zarvani
  - first: Azadeh
    last: Kanaan
    female: true
    ancestry: human
    tradition: zarvani
  - first: Velta
    last: Kostka
    female: true
    ancestry: human
    tradition: drevish
  - first: Modda
    last: Grimsdal
    female: true
    ancestry: dwarf
    tradition: dwarf
  - first: Imrael
    last: Ulvaine
    female: true
    ancestry: elf
    tradition: elf
  - first: Fadia
    last: Vahedi
    female: true
    ancestry: human
    tradition: zarvani
  - first: Zuzana
    last: Krall
    female: true
    ancestry: human
    tradition: drevish
  - first: Kuzma
    last: Sorokin
    female: false
    ancestry: human
    tradition: drevish
  - first: Anwar
    last: Zayat
    female: false
    ancestry: human
    tradition: zarvani
  - first: Ayman
    last: Jarrar
    female: false
    ancestry: human
    tradition: zarvani
  - first: Yazan
    last: Qabbani
    female: false
    ancestry: human
    tradition: zarvani
  - first: Fedor
    last: Kaminski
    female: false
    ancestry: human
    tradition: drevish
  - first: Kamil
    last: Medved
    female: false
    ancestry: human
    tradition: drevish
  - first: Valdis
    last: Jablonsky
    female: false
    ancestry: human
    tradition: drevish
  - first: Nizar
    last: Talebi
    female: false
    ancestry: human
    tradition: zarvani
  - first: Stepan
    last: Filipek
    female: false
    ancestry: human
    tradition: drevish
  - first: Odo
    last: Cranmer
    female: false
    ancestry: human
    tradition: harlish
  passers:
  - name: Algis Galkin
    text: a bookbinder, hauling a chest up to a window, rope fraying
  - name: Lubna Soltani
    text: an astrologer, repeating a password so as not to forget it
  - name: Jabir Shirazi
    text: a fish seller, guarding a dropped load of bricks while the carter runs
  - name: Riyad Shammas
    text: a thief on a day off who stands too close, looking for a second for a duel at dawn
  - name: Fadi Dehghan
    text: a cook, sketching the upper windows of a rich house
  - name: Vikram Desai
    text: a wizard, rehearsing a false alibi, and wanting an opinion
  - name: Uma Mehta
    text: an armorer, trying to give away a very fine cat
  - name: Kayode Owusu
    text: a miner, looking for his blind uncle, who has the rent money
  buildings:
  - name: glassblower’s
    text: flour is dusted on the floor at closing, to show intruders
  - name: private house
    text: a tiny door at ankle height, with its own worn step
  - name: veterinarian’s
    text: a hoist beam over the loft door, with the rope left on
  - name: stonecarver’s
    text: crows crowd this roof and no other, and scream at climbers
  - name: tavern
    text: dogs cross the street rather than pass the cellar window
  - name: home of a noted eccentric
    text: a man across the street has been sketching it for days
  - name: private house
    text: the old tenant’s mail still comes, and piles up within reach
  - name: brewery
    text: thatch hangs low enough to reach, and is dry as tinder
  play:
    type: watches-play
    days:
    - - name: morning
        event: mission
        text: A merchant pays 50 gp to have a ransom carried to [[L3]] at midnight. Under the top layer, the coins are lead.
      - name: midday
        event: sign
        text: They branded [[N5]] for two hundred gold, and [[N5]] never so much as bought new shoes.
        key: R2
      - name: afternoon
        event: depletion
        text: ''
        spoiled: [2, 4, 7, 8]
      - name: evening
        event: sign
        text: The oracle at Ith Amar has started giving refunds.
        key: R3
      - name: midnight
        event: shift
        text: Steady rain. The taverns fill, and rumors cost half.
      - name: small hours
        event: shift
        text: The chief justice dies. Music and business stop, trials are put off, and [[F1]] wants the seat.
    - - name: morning
        event: mission
        text: '[[F1]] offers 120 gp to free its bookkeeper from jail. He got himself arrested on purpose, and will scream.'
      - name: midday
        event: shift
        text: A magistrate is stabbed, and curfew is called. Anyone out at night needs a pass, sold for 2 gp.
      - name: afternoon
        event: mission
        text: '[[N14]] will pay 25 gp to have two giant spiders cleared from a cellar. A neighbor breeds them for silk, and will defend them.'
      - name: evening
        event: sign
        text: Get your money out of [[N6]]’s bank. There’s not enough in the vault to pay one in five.
        key: R4
      - name: midnight
        event: sign
        text: Raisa Zorich is offering a hundred in gold just to walk a parcel across town.
        key: R5
      - name: small hours
        event: depletion
        text: ''
        spoiled: [3, 4, 8]
    - - name: morning
        event: mission
        text: An envoy pays 90 gp for someone to wear her robes in tomorrow’s procession. She mentions only one of the two assassins.
      - name: midday
        event: depletion
        text: ''
        spoiled: [5]
      - name: afternoon
        event: encounter
        text: Twilla Tiddlemop, a dismissed cook, has the key to a mansion.
        key: E163w
      - name: evening
        event: mission
        text: A jockey pays 35 gp to have her horse guarded until the race. The man sent to lame it is its owner.
      - name: midnight
        event: sign
        text: Some scholar’s hiring diggers to open her own family’s tomb, all perfectly legal.
        key: R7
      - name: small hours
        event: depletion
        text: ''
        spoiled: [7]
    - - name: morning
        event: depletion
        text: ''
        spoiled: [2]
      - name: midday
        event: shift
        text: A saint’s bones are carried around the walls. Shops shut, healing is half price, and houses stand empty.
      - name: afternoon
        event: free
        text: ''
      - name: evening
        event: encounter
        text: Five dogs are holding up a butcher’s cart.
        key: E164w
      - name: midnight
        event: sign
        text: The water in Lazar Caves, seven miles north, takes the flesh off your bones.
        key: R8
      - name: small hours
        event: free
        text: ''
    - - name: morning
        event: mission
        text: A sorry thief offers 40 gp to have a chalice put back in the vault of [[F4]]. The locks were changed today.
      - name: midday
        event: mission
        text: A foreign agent pays 110 gp to get a glassblower past the gates. [[F2]] watches her, and she insists on bringing her furnace.
      - name: afternoon
        event: sign
        text: Walk down the middle of Astrolabe Street, dear, something’s been taking people’s dogs from above.
        key: R11
      - name: evening
        event: sign
        text: They say [[N16]] has never paid for a drink.
        key: R13
      - name: midnight
        event: shift
        text: Gray and dry. Nothing helps or hinders.
      - name: small hours
        event: sign
        text: The jail’s short of hands to move one little old prisoner across town.
        key: R16
    - - name: morning
        event: encounter
        text: Daelin Eldavar, a deserter, has a price on his head.
        key: E165w
      - name: midday
        event: encounter
        text: Serevin Mistrael, a farm youth, wants his brother out of the army.
        key: E166w
      - name: afternoon
        event: encounter
        text: Iavel Firrowen, a merchant, owes a devil a tenth of himself.
        key: E167w
      - name: evening
        event: mission
        text: '[[N11]] offers 30 gp to get back a pawned ring. It has been sold to a judge, who never takes it off.'
      - name: midnight
        event: mission
        text: '[[N9]] pays 40 gp for an iron box from a burned house on Gruel Lane. The floors bear one person, and looters are already inside.'
      - name: small hours
        event: mission
        text: A wizard offers 65 gp for one page copied from a book held by [[F4]]. The book screams when opened.
    - - name: morning
        event: free
        text: ''
      - name: midday
        event: shift
        text: A storm. Lights blow out, and missiles are at −4.
      - name: afternoon
        event: shift
        text: Frost. Nothing spoils, and sleeping outdoors costs 1d4 hit points.
      - name: evening
        event: free
        text: ''
      - name: midnight
        event: sign
        text: The most wanted man in the country has a standing reservation with [[N23]].
        key: R18
      - name: small hours
        event: depletion
        text: ''
        spoiled: [1, 8]
    guards:
    - - 6
      - who: 17 guards
        count: 17
        stats:
          level: 1
          hit-die: 8
          hp: [4, 5, 4, 6]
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
          coins: [238 cp, 193 sp, 71 ep, 13 gp]
        calling: guard
    - - 5
      - who: 11 guards
        count: 11
        stats:
          level: 1
          hit-die: 8
          hp: [4, 3, 1, 1]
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
          coins: [138 cp, 115 sp, 34 ep, 12 gp]
        calling: guard
    - - 6
      - who: 14 guards
        count: 14
        stats:
          level: 1
          hit-die: 8
          hp: [8, 3, 3, 3]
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
          coins: [207 cp, 162 sp, 59 ep, 9 gp]
        calling: guard
    - - 1
      - who: 17 guards
        count: 17
        stats:
          level: 1
          hit-die: 8
          hp: [2, 7, 4, 3]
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
          coins: [229 cp, 165 sp, 61 ep, 12 gp]
        calling: guard
    - - 1
      - who: 8 guards
        count: 8
        stats:
          level: 1
          hit-die: 8
          hp: [8, 5, 4, 3]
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
          coins: [99 cp, 76 sp, 29 ep, 9 gp]
        calling: guard
    - - 2
      - who: 12 guards
        count: 12
        stats:
          level: 1
          hit-die: 8
          hp: [8, 7, 5, 3]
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
          coins: [165 cp, 121 sp, 42 ep, 10 gp]
        calling: guard
    pockets:
    - coins: 20 sp
      things:
      - a ferry token, good after curfew
    - coins: 2 sp
      things:
      - twenty yards of black fishing line
      - a pair of felt overshoes
    - coins: 2 sp
      things:
      - a set of brass knuckles, monogrammed
    - coins: 6 sp
      things:
      - a blank warrant, already sealed
      - a livery badge, picked off a coat
    - coins: 13 sp
      things:
      - a note, “[[P4]], midnight, bring rope”
      - a file baked into a bun
    - coins: 10 sp
      things:
      - a shopping list for quicklime, sacking and shovel
    - coins: 3 sp
      things:
      - a sling and three clay bullets
    - coins: 3 sp
      things:
      - a summons to give evidence tomorrow
      - a snuffbox stolen from [[N15]]
    - coins: 11 sp
      things:
      - a lottery ticket for tomorrow’s draw
      - a receipt from [[M2]], goods uncollected
    - coins: 16 sp
      things:
      - a price list of bribable gate guards
      - a temple chit good for one healing
    - coins: 11 sp
      things:
      - a wax doll resembling [[N13]]
      - a hollow coin with room for a message
    - coins: 7 sp
      things:
      - a safe-conduct that expires at dawn
      - a bottle of ink that fades overnight
    - coins: 16 sp
      things:
      - a will, unwitnessed, leaving everything to a cook
    - coins: 18 sp
      things:
      - an informer’s pay slip from [[F3]]
      - a libelous song about [[F1]]
    - coins: 15 sp
      things:
      - a tomb key on black ribbon
      - a stolen tulip bulb worth 30 gp
    - coins: 5 sp
      things:
      - a theater pass marked “backstage”
      - tonight’s watchword, inked on a cuff
    - coins: 16 sp
      things:
      - a map marking empty houses in [[W5]]
      - a candle marked in quarter hours
    - coins: 13 sp
      things:
      - a sealed letter addressed to [[F2]]
      - a scrap of bloodstained livery
    - coins: 10 sp
      things:
      - a ransom note, spelling corrected
    - coins: 19 sp
      things:
      - a deserter’s regimental buttons, tied in a rag
      - a lodestone on a string
    purchases:
    - price: 40 sp
      rumors: 1
      leaks: true
    - price: 50 sp
      rumors: 1
      leaks: true
    - price: 60 sp
      rumors: 1
      leaks: false
    - price: 40 sp
      rumors: 1
      leaks: false
    - price: 30 sp
      rumors: 1
      leaks: true
    - price: 40 sp
      rumors: 1
      leaks: true
    - price: 30 sp
      rumors: 1
      leaks: true
    - price: 60 sp
      rumors: 1
      leaks: true
    missions:
    - An officer of [[F4]] offers 80 gp to unmask a spy in its ranks. He is the spy, and has prepared a culprit.
    - A steward pays 50 gp to move his dead master from [[P9]] to his own bed, unseen. The master is only deeply entranced.
    - '[[N12]] offers 25 gp to recover an angry letter before breakfast. It lies on the desk of the head of [[F1]], among fifty others.'
    - '[[N26]] offers 20 gp to stop a ballad being sung at [[P3]]. The singer will trade silence for a better scandal.'
    - The mint offers 150 gp for the source of some false silver. It is a hospital in [[W3]], which has no other income.
    - A landlord in [[W10]] offers 40 gp to evict a ghost. It has a valid lease, and pays on time.
    - '[[N10]] offers 30 gp to keep the peace at a wedding at [[P5]]. Weapons are forbidden, and both families hid theirs there yesterday.'
    - '[[M3]] offers 40 gp to anyone who can get into its strongroom. To keep the test fair, the guards have not been told.'
    - '[[M1]] pays 30 gp for a night’s guard against pilfering. The thief is the owner, sleepwalking, and armed.'
    - A surveyor pays 70 gp for a map of the tunnels under [[L4]]. One ends in the treasury, and he is no surveyor.
    weather: Snow. Everyone leaves tracks, and guards take twice as long.
