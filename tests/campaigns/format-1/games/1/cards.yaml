cards:
- key: E01
  name: The Third Glove
  scene:
    title: The Third Glove
    icon: rose
    text: The party keeps passing the same two admirers, and each time a glove is dropped. This is the third. It belongs to Galina Filipek, a turnkey, who is running out of gloves.
    notes:
    - - If returned
      - Galina needs a striking partner for one dance at the hall of [[F2]], and expects nothing more.
    ignored: Filipek picks it up, and will tell the prisoners that the party are informers.
    brief: Two admirers keep dropping gloves in the party’s path.
  kind: Flirts
  system: crawl
  die: d100
  roll: 23
- key: E02
  name: Old Colors
  scene:
    title: Old Colors
    icon: receive-money
    text: Four beggars have spread an old regiment’s flag on the ground to catch coins. [[N13]] is offering 8 sp for it, and hunger is winning.
    notes:
    - - For 1 gp
      - The flag stays, and the party gets a salute and some news. “Sleep a night at [[L8]] and any curse comes off.” False. Sleepers there get robbed.
    ignored: The flag ends up as a tablecloth, and old soldiers come to take it back.
    brief: A collector is trying to buy a regiment’s flag from four beggars.
  kind: Beggars
  system: crawl
  die: d100
  roll: 35
- key: E03
  name: Run on the Bank
  scene:
    title: Run on the Bank
    icon: three-friends
    text: Depositors are besieging a banker’s shutters. [[N11]] is stuck at the back, and will give a tenth of a 300 gp note to whoever gets it to the counter.
    notes:
    - - The crush
      - Unless they rope together, the characters lose each other. Roll d6 apiece; a 1 means another encounter.
    ignored: The bank pays for twenty minutes more, and [[N11|last]] is not among the lucky.
    brief: A crowd of depositors is besieging a failing bank.
  kind: Dense crowd
  system: crawl
  die: d100
  roll: 18
- key: E04
  name: Everything That Shines
  scene:
    title: Everything That Shines
    icon: rat
    text: Hundreds of jackdaws are mobbing the street, tearing off earrings, buttons and spectacles. They have just noticed the party’s buckles.
    notes:
    - - If followed
      - They carry it all to an attic, where their trainer has 180 gp in trinkets.
    ignored: Each character loses one small, bright thing.
    brief: A swarm of jackdaws is stripping the street of everything shiny.
    foes:
    - who: the jackdaws
      count: 1
      stats:
        level: 2
        hit-die: 8
        hp: [5]
        ac: 6
        attack: 2
        weapon: beaks
        damage: d3
        save: 14
        move: 60
        morale: 6
        xp: 20
        special: only fire and nets do full harm
  kind: Vermin
  system: crawl
  die: d100
  roll: 78
- key: E05
  name: Come Down, It’s Lovely
  situations: ['[[S1]]']
  scene:
    title: Come Down, It’s Lovely
    icon: hole
    text: A dry well is hung with garlands. From it, someone whom one of the party has buried calls them by a pet name. The voice is perfect, but never pauses for breath.
    notes:
    - - Truth
      - Pale, many-legged mimics have taken over [[N1]]’s fake oracle.
    - - A dropped torch
      - Shows a ledge, a speaking trumpet and one shoe.
    ignored: An old man climbs over the rim. Soon his voice joins in.
    brief: The voice of a dead friend calls from a garlanded well.
  kind: The God Is Much Improved
  system: crawl
  die: d100
  roll: 4
- key: E06
  name: The Audition
  scene:
    title: The Audition
    icon: swords-emblem
    text: Six mercenaries attack without malice, while their captain points out their merits to a merchant on a balcony.
    notes:
    - - If spared
      - The losers ask the party for work.
    ignored: They claim a victory, and get hired.
    brief: Six mercenaries are attacking the party to impress an employer.
    foes:
    - who: 6 mercenaries
      count: 6
      stats:
        level: 1
        hit-die: 8
        hp: [3, 4, 4, 2]
        ac: 5
        attack: 1
        weapon: spear
        damage: d6
        save: 15
        move: 20
        morale: 8
        xp: 10
      treasure:
        grade: C3
        coins: [81 cp, 59 sp, 26 ep, 7 gp]
      calling: mercenary
    - who: the captain
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [14]
        ac: 5
        attack: 2
        weapon: spear
        damage: d6
        save: 14
        move: 20
        morale: 8
        xp: 35
      treasure:
        grade: C3
        coins: [10 cp, 3 sp, 2 ep, 2 gp]
      calling: mercenary
  kind: Mercenaries
  system: crawl
  die: d100
  roll: 79
- key: E07
  name: The Bearers Strike
  scene:
    title: The Bearers Strike
    icon: gem-necklace
    text: Five wealthy citizens sit in sedan chairs in the middle of the road, with 600 gp of jewels apiece. Their bearers have sat down too. One passenger has drawn a sword. They offer 30 gp to be got to a wedding on time.
    notes:
    - - Truth
      - The bearers are owed 12 gp, and know which passenger means to object at the altar.
    ignored: The bearers tip them out and sell the chairs.
    brief: Five wealthy citizens are stranded in sedan chairs, late for a wedding, their bearers on strike.
  kind: Gentry
  system: crawl
  die: d100
  roll: 60
- key: E08
  name: Grandfather’s Skull
  scene:
    title: Grandfather’s Skull
    icon: barbarian
    text: Twelve barbarians found their grandfather in a curio dealer’s window, priced. They are wrecking each shop in turn.
    notes:
    - - If stopped
      - Their victim, Afsun Boulos, a bail broker, becomes a friend. The clan ambushes them later.
    ignored: '[[N14]] is next.'
    brief: Twelve barbarians are wrecking shops after finding their grandfather’s skull for sale.
    foes:
    - who: 12 barbarians
      count: 12
      stats:
        level: 1
        hit-die: 10
        hp: [8, 6, 9, 3]
        ac: 7
        attack: 1
        weapon: axe
        damage: d8
        save: 15
        move: 30
        morale: 10
        xp: 10
      treasure:
        grade: C3
        coins: [170 cp, 119 sp, 30 ep, 8 gp]
      calling: barbarian
    - who: the chief
      count: 1
      stats:
        level: 2
        hit-die: 10
        hp: [6]
        ac: 7
        attack: 2
        weapon: axe
        damage: d8
        save: 14
        move: 30
        morale: 10
        xp: 20
      treasure:
        grade: C3
        coins: [15 cp, 7 sp, 6 ep, 1 gp]
      calling: barbarian
  kind: Barbarians
  system: crawl
  die: d100
  roll: 92
- key: E09
  name: Making Up the Numbers
  scene:
    title: Making Up the Numbers
    icon: fist
    text: Seventeen ruffians and seventeen rivals are brawling by appointment. One boss shouts an offer of 5 gp a head for help. The other shouts 6.
    notes:
    - - The watch
      - 1-in-6 each round. It drafts bystanders.
    ignored: Each side attacks them as the other’s reserves.
    brief: Seventeen ruffians and seventeen rivals are fighting by appointment, and bidding for help.
    foes:
    - who: 17 ruffians
      count: 17
      stats:
        level: 1
        hit-die: 4
        hp: [2, 3, 2, 4]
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
        coins: [116 cp, 50 sp, 14 ep]
      calling: ruffian
    - who: 17 rivals
      count: 17
      stats:
        level: 1
        hit-die: 4
        hp: [1, 3, 2, 1]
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
        coins: [119 cp, 43 sp, 12 ep]
      calling: ruffian
  kind: Gang war
  system: crawl
  die: d100
  roll: 96
- key: E10
  name: Two Bells
  scene:
    title: Two Bells
    icon: ringing-bell
    text: One crier bawls, “The hangman can be paid to tie it wrong.” Another, across the street, bawls that it is a lie. Each sells a pamphlet at 1 cp, and each offers the party 2 gp to steal the other’s bell.
    notes:
    - - The news
      - True. It costs 100 gp, and usually works.
    - - Truth
      - The criers are married, and the quarrel has doubled their sales.
    ignored: The crowd takes sides, and [[N7]] is hit with a bell.
    brief: Two criers are shouting opposite news, and each wants the other’s bell stolen.
  kind: Town crier
  system: crawl
  die: d100
  roll: 85
- key: E11
  name: The Hunt Comes Home
  scene:
    title: The Hunt Comes Home
    icon: crown
    text: A viscount rides in with eight hangers-on and one rabbit. Anyone slow to move gets an elbow from his six fighters, and after that a blade.
    notes:
    - - In the way
      - A farmer, demanding 20 gp for her trampled barley.
    ignored: She is ridden down, and her village stops sending grain.
    brief: A farmer is defying a viscount and six fighters in the middle of the road.
    foes:
    - who: 6 fighters
      count: 6
      stats:
        level: 3
        hit-die: 8
        hp: [14, 11, 7, 12]
        ac: 5
        attack: 2
        weapon: sword
        damage: d8
        save: 14
        move: 20
        morale: 9
        xp: 35
      treasure:
        grade: C4
        coins: [91 sp, 39 ep, 26 gp, 13 pp]
      calling: fighter
    pocket: a curse on lead, not yet addressed
  kind: A noble passes
  system: crawl
  die: d100
  roll: 44
- key: E12
  name: The Empty Barrow
  scene:
    title: The Empty Barrow
    icon: hood
    text: An idler has been pushing an empty, squeaking wheelbarrow behind the party for three streets.
    notes:
    - - The plan
      - Adventurers leave things lying about after fights, and the barrow is for those. To hurry matters along, word has gone to any recent enemy.
    ignored: The next fight costs the party whatever it drops.
    brief: An idler is following the party with an empty wheelbarrow.
    foes:
    - who: 1 idler
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [2]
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
        coins: [11 cp, 2 sp]
      calling: ruffian
    pocket: a snuffbox stolen from [[N8]]
  kind: Followed
  system: crawl
  die: d100
  roll: 38
- key: E13
  name: Full Partners
  scene:
    title: Full Partners
    icon: profit
    text: Kazik Krall imports pepper, and likes the party so much that any sum at all will make them full partners. Their names will go over the door. There is a short paper to sign, folded so that only the bottom shows.
    notes:
    - - In a month
      - Krall and the money are gone. The partners owe 800 gp to [[F1]], which sends collectors.
    ignored: '[[N12]] signs, and comes to the party for protection.'
    brief: A pepper importer offers the party a full partnership for any sum at all.
  kind: Investment
  system: crawl
  die: d100
  roll: 91
- key: E14
  name: A Good Likeness
  scene:
    title: A Good Likeness
    icon: hood
    text: A prophet and five zealots hold a painting of doomsday up beside the party. It matches, down to the boots. They attack, apologizing.
    notes:
    - - A way out
      - Spoil the likeness. Trading hats would do.
    ignored: Copies go up everywhere.
    brief: Five zealots have recognized the party from a painting of doomsday, and must kill them.
    foes:
    - who: 5 zealots
      count: 5
      stats:
        level: 4
        hit-die: 8
        hp: [19, 22, 22, 17]
        ac: 5
        attack: 3
        weapon: sword
        damage: d8
        save: 13
        move: 20
        morale: 9
        xp: 75
      treasure:
        grade: C4
        coins: [102 sp, 30 ep, 25 gp, 10 pp]
      calling: fighter
    - who: the prophet
      count: 1
      stats:
        level: 5
        hit-die: 6
        hp: [18]
        ac: 5
        attack: 2
        weapon: mace
        damage: d6
        save: 12
        move: 20
        morale: 9
        xp: 175
        spells:
        - name: Grace
          level: 1
          effect: makes one table’s food and drink safe
        - name: Great Bell
          level: 2
          effect: a peal stuns 1d6 foes one round
        - name: Rebuke
          level: 3
          effect: 3d6 to one foe, doubled for undead
      treasure:
        grade: C4
        coins: [12 sp, 3 ep, 4 gp, 2 pp]
      calling: cleric
  kind: Doomsayers
  system: crawl
  die: d100
  roll: 82
- key: E15
  name: Plans for a Tower
  tags: [madness]
  scene:
    title: Plans for a Tower
    icon: brain
    text: The whole block is building a stair to the moon out of its furniture. They have not slept for three days. [[N10]] grabs the nearest sleeve and explains, very fast.
    notes:
    - - On entering
      - Save or give the project everything you carry, until a night’s sleep.
    - - Source
      - Mold in the corner bakery’s rye.
    ignored: It falls at sixty feet, and the bakery starts delivering to [[W5]].
    brief: A catching mania has a whole block piling its furniture toward the moon.
    tags: [madness]
  kind: Catching madness
  system: crawl
  die: d100
  roll: 62
- key: E16
  name: Hello, Sparrow
  scene:
    title: Hello, Sparrow
    icon: duality-mask
    text: Three toughs from [[F1]] greet a character as Sparrow, who informed on them and is worth 150 gp. They have brought a sack.
    notes:
    - - Truth
      - The real Sparrow lacks a toe, and washes dishes at [[P3]]. They will check feet if asked firmly.
    ignored: They try again tonight, with six.
    brief: Three toughs take one of the party for an informer with a bounty.
    foes:
    - who: 3 toughs
      count: 3
      stats:
        level: 2
        hit-die: 4
        hp: [3, 3, 4]
        ac: 7
        attack: 1
        weapon: club
        damage: d6
        save: 14
        move: 30
        morale: 6
        xp: 20
      treasure:
        grade: C2
        coins: [20 cp, 6 sp, 4 ep]
      calling: ruffian
    pocket: a stone ear, whose gargoyle wants it back
  kind: Mistaken identity
  system: crawl
  die: d100
  roll: 53
- key: E17
  name: Ninety Years Young
  scene:
    title: Ninety Years Young
    icon: knight-banner
    text: Bands and flower carts block the street for the birthday of the oldest member of [[F3]], who is borne along in a chair. She drops a note at the party’s feet.
    notes:
    - - The note
      - “Get me out of this. 25 gp.” She wants one hour at [[P1]] with an old flame. Her heirs will call it kidnapping.
    ignored: She sits through nine speeches, and disinherits everybody.
    brief: A birthday parade blocks the street, and its guest of honor wants rescuing.
  kind: Procession
  system: crawl
  die: d100
  roll: 51
- key: E18
  name: All Comers
  scene:
    title: All Comers
    icon: muscle-up
    text: Devika Puri lifts an anvil, then offers 20 gp to anyone who can throw her. A try costs 1 gp.
    notes:
    - - Truth
      - Her manager says she owes him money. Her contract, which she cannot read, says otherwise. Whoever tells her gains a bodyguard.
    ignored: She ruins her back within the year.
    brief: Devika Puri, a strongwoman, offers 20 gp to anyone who can throw her.
    foes:
    - who: Devika Puri
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [10]
        ac: 9
        attack: 2
        weapon: fists
        damage: d4
        save: 14
        move: 40
        morale: 9
        xp: 35
      treasure:
        grade: C4
        coins: [19 sp, 7 ep, 1 gp, 2 pp]
      calling: fighter
    pocket: a safe-conduct that expires at dawn
  kind: Street performers
  system: crawl
  die: d100
  roll: 46
- key: E19
  name: Same Room
  scene:
    title: Same Room
    icon: sword-clash
    text: Salma Khalaf, a bailiff, and Jarmila Gurin, a bonesetter, both rented one room, and are fighting.
    notes:
    - - Taking sides
      - Makes one friend, one enemy.
    - [The watch, 1-in-6 each round.]
    ignored: The landlord rents it again.
    brief: Salma Khalaf and Jarmila Gurin are fighting over a room that both have rented.
    foes:
    - who: Salma Khalaf
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [4]
        ac: 9
        attack: 0
        weapon: rod
        damage: d4
        save: 14
        move: 40
        morale: 7
        xp: 20
      treasure:
        grade: C5
        coins: [18 sp, 16 ep, 9 gp, 4 pp]
        gems:
        - an opal, reputedly unlucky, 100 gp
        - a wasp in amber, 30 gp
        - a rose quartz heart, halved, 15 gp
      calling: official
    - who: Jarmila Gurin
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [6]
        ac: 9
        attack: 0
        weapon: lancet
        damage: d3
        save: 14
        move: 40
        morale: 6
        xp: 20
      treasure:
        grade: C5
        coins: [23 sp, 10 ep, 13 gp, 4 pp]
        gems:
        - a flawed emerald, freshly oiled, 120 gp
        - an uncut diamond, like gravel, 100 gp
        - an onyx with pawnbroker’s label, 25 gp
      calling: physician
  kind: Fight
  system: crawl
  die: d100
  roll: 99
- key: E20
  name: The Chained Pump
  scene:
    title: The Chained Pump
    icon: plague-doctor-profile
    text: The sick lie in rows, calling for water, and the ward has padlocked the pump against them. Awa Sidibe, a hedge wizard, is attacking the chain with a spoon.
    notes:
    - - Helpers
      - Save or catch the gray sweat (half Strength for four days). Sidibe becomes their friend.
    ignored: It spreads. This trip, add a d6 to each encounter check; its 1 is plague.
    brief: Plague victims lie in the street, begging for water from a padlocked pump.
  kind: Plague
  system: crawl
  die: d100
  roll: 66
- key: E21
  name: The Bottom Button
  scene:
    title: The Bottom Button
    icon: conversation
    text: Eleven pedants have stopped a character to use as evidence. Is that cloak hopelessly old, or so old as to be new?
    notes:
    - - The verdict
      - The side that the wearer favors lends the party court clothes. The other has them laughed out of their next grand occasion.
    ignored: '[[N9]] is wearing a copy by next week.'
    brief: Eleven pedants are quarreling over whether a character’s cloak is in fashion.
  kind: Pedants
  system: crawl
  die: d100
  roll: 24
- key: E22
  name: No Collection Plate
  scene:
    title: No Collection Plate
    icon: public-speaker
    text: Turaj Namdar, a plowhand, preaches a temple where everything is free. The audience is four wardens of [[F4]], rolling up their sleeves.
    notes:
    - - If defended
      - He heals a character 1d6 by touch, and is astonished.
    ignored: They break his jaw as a lesson.
    brief: Four temple wardens are about to silence a peasant who preaches a rival faith.
    foes:
    - who: 4 wardens
      count: 4
      stats:
        level: 1
        hit-die: 6
        hp: [2, 1, 6, 6]
        ac: 5
        attack: 0
        weapon: mace
        damage: d6
        save: 15
        move: 20
        morale: 9
        xp: 10
        spells:
        - name: Shame
          level: 1
          effect: target drops whatever they stole; save negates
      treasure:
        grade: C4
        coins: [69 sp, 29 ep, 22 gp, 9 pp]
      calling: cleric
    pocket: a phrase book of goblin haggling
  kind: Street preacher
  system: crawl
  die: d100
  roll: 68
- key: E23
  name: Try It On
  scene:
    title: Try It On
    icon: barricade
    text: A burglar left a shoe in the treasury, and the watch is trying it on everyone who passes. It fits [[N12]] and two others, who are waiting on the curb to be questioned.
    notes:
    - - Their turn
      - It fits one of them perfectly. A cobbler could clear all four in a minute.
    ignored: Detour. All three are fined, and the burglar goes free.
    brief: The watch has blocked the street to try a burglar’s shoe on everyone.
  kind: Watch barricade
  system: crawl
  die: d100
  roll: 88
- key: E24
  name: Mine, That Is
  situations: ['[[S2]]']
  scene:
    title: Mine, That Is
    icon: manacles
    text: A red-haired convict, led past by four guards, sees the button at [[N3]]’s throat and shouts that half of it is his. [[N4]] hurries her into a coach.
    notes:
    - - Truth
      - The convict is her lost son. [[N4]] bought his token.
    ignored: The guards gag him.
    brief: A convict shouts that a magistrate is wearing his button.
    foes:
    - who: 4 guards
      count: 4
      stats:
        level: 1
        hit-die: 8
        hp: [7, 2, 3, 7]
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
        coins: [57 cp, 37 sp, 19 ep, 1 gp]
      calling: guard
    pocket: a ransom note, spelling corrected
  kind: Half a Button
  system: crawl
  die: d100
  roll: 7
- key: E25
  name: Terms First
  scene:
    title: Terms First
    icon: fire
    text: A tenement is alight, with twelve people at the top windows. A private fire company stands by its ladders, waiting for the landlord to agree to 50 gp. The roof has ten rounds left.
    notes:
    - - If saved
      - One of them, Slavko Repin, a wholesaler, becomes a friend and will supply ordinary gear at half price.
    ignored: The landlord haggles too long, and the fire spreads to [[M4]].
    brief: Twelve people are caught in a burning tenement while the firemen haggle.
  kind: Fire
  system: crawl
  die: d100
  roll: 81
- key: E26
  name: Mother’s Funeral
  tags: [drugs]
  scene:
    title: Mother’s Funeral
    icon: smoking-pipe
    text: Sniffing grave dust, four addicts beg 10 gp each to bury a mother. [[N11]] paid for the same funeral last week, and says so.
    notes:
    - - Truth
      - The dust makes the dead audible. One ghost keeps repeating an address on Awning Street.
    ignored: Grief becomes a grab for the purses.
    brief: Four addicts want 10 gp each for a mother’s funeral.
    foes:
    - who: 4 addicts
      count: 4
      stats:
        level: 0
        hit-die: 4
        hp: [3, 1, 3, 4]
        ac: 9
        attack: 0
        weapon: stick
        damage: d4
        save: 16
        move: 40
        morale: 6
        xp: 5
      treasure:
        grade: C1
        coins: [14 cp, 2 sp]
      calling: commoner
    pocket: a stolen tulip bulb worth 30 gp
    tags: [drugs]
  kind: Addicts
  system: crawl
  die: d100
  roll: 40
- key: E27
  name: Souvenirs
  scene:
    title: Souvenirs
    icon: basket
    text: A man hung all over with little tin models of [[L10]] walks backward before the party, asking 5 cp for anything on him. The watch interrupts on 1-in-6 a minute.
    notes:
    - - A closer look
      - The models are exact, and show a hidden hatch that the public does not know about.
    ignored: He follows for three streets, announcing that they are misers.
    brief: A hawker hung with tin souvenirs will not get out of the way.
  kind: Hawkers
  system: crawl
  die: d100
  roll: 42
- key: E28
  name: One for the Departed
  tags: [alcohol]
  scene:
    title: One for the Departed
    icon: beer-stein
    text: Eleven drunks have propped a coffin against a wall and are pouring plum brandy for all comers. The chief mourner is Nahid Nassar, a sewer warden.
    notes:
    - - Truth
      - They have been to five taverns, and left with the wrong coffin. [[N8]] has the right one, and wants it gone.
    ignored: Nassar calls it spitting on the dead, and will back the drains up into the party’s lodgings.
    brief: Eleven drunks with a coffin insist that everyone drink to the deceased.
    tags: [alcohol]
  kind: Drunks
  system: crawl
  die: d100
  roll: 15
- key: E29
  name: Price List
  scene:
    title: Price List
    icon: receive-money
    text: Two beggars have put up a board of rates. A blessing is 1 cp, a curse on a third party 1 sp, and information 1 gp. [[N10]] has just paid for ten curses.
    notes:
    - - For 1 gp
      - “[[N14]] has been buying poison.” False. It was antidote, and three doses of it.
    ignored: The curses are shouted under a neighbor’s window all night, and a feud begins.
    brief: Two beggars are selling blessings, curses and news at fixed rates.
  kind: Beggars
  system: crawl
  die: d100
  roll: 34
- key: E30
  name: Neither Will Back Up
  scene:
    title: Neither Will Back Up
    icon: three-friends
    text: A wedding and a funeral have met head on, and both think it bad luck to give way. [[N14]], expected at both, will pay 10 gp for any ruling that sounds official.
    notes:
    - - The crush
      - Pushing through singly splits the party. Each rolls d6, and on a 1 comes out into a new encounter.
    ignored: An hour later, the bride’s uncle is felled with a wreath.
    brief: A wedding and a funeral have met head on and filled the street.
  kind: Dense crowd
  system: crawl
  die: d100
  roll: 17
- key: E31
  name: Born on This Street
  tags: [prejudice]
  scene:
    title: Born on This Street
    icon: angry-eyes
    text: Seven bigots are asking everyone where their grandparents came from, and dislike the party’s answer. They call any local in the party a traitor.
    notes:
    - - Behind them
      - A landlord pays them to scare out foreign tenants. One carries his list.
    ignored: A family on the list is burned out tonight.
    brief: Seven bigots are stopping anyone whose ancestry they dislike.
    foes:
    - who: 7 bigots
      count: 7
      stats:
        level: 1
        hit-die: 8
        hp: [8, 4, 3, 7]
        ac: 7
        attack: 1
        weapon: cudgel
        damage: d6
        save: 15
        move: 30
        morale: 9
        xp: 10
      treasure:
        grade: C4
        coins: [107 sp, 59 ep, 40 gp, 15 pp]
      calling: fighter
    pocket: a plague warning, ready to nail up
    tags: [prejudice]
  kind: Bigots
  system: crawl
  die: d100
  roll: 86
- key: E32
  name: My Life’s Savings
  situations: ['[[S3]]']
  scene:
    title: My Life’s Savings
    icon: locked-chest
    text: A woman runs past wailing that [[N6]]’s bank is going under. At the corner she stops, drinks some water, turns her shawl inside out and runs back wailing it again.
    notes:
    - - Truth
      - '[[N5]], a wrongly branded teller, pays her 3 cp a lap.'
    - [If paid more, She will wail anything.]
    ignored: A listening cobbler goes home for his deposit slip.
    brief: A woman runs up and down, crying that a bank has failed.
  kind: The Hired Queue
  system: crawl
  die: d100
  roll: 3
- key: E33
  name: Fried While You Walk
  scene:
    title: Fried While You Walk
    icon: cooking-pot
    text: A fritter cart rolls along without stopping, and its customers jog behind. A paper of scraps costs 1 gp and gives three temporary hit points.
    notes:
    - - The wrapper
      - It is a page from the private accounts of [[F2]], bought as waste, and shows a bribe paid to a judge to rule against [[N10]]. The cook has sixty more pages under the lard.
    ignored: A clerk spends all night buying back greasy paper.
    brief: A moving fritter cart is wrapping its food in someone’s secret accounts.
  kind: Food wagon
  system: crawl
  die: d100
  roll: 13
- key: E34
  name: Both Ends at Once
  tags: [sex]
  scene:
    title: Both Ends at Once
    icon: direction-signs
    text: Look ahead. A stranger invites the party to an evening for broad-minded couples, with a buffet. Look behind. A necromancer with six zombies is shopping for bodies, occupied or not.
    ignored: The two meet in a minute, just where the party is standing.
    brief: A stranger invites the party to an evening for broad-minded couples, with a buffet.
    foes:
    - who: the necromancer
      count: 1
      stats:
        level: 3
        hit-die: 4
        hp: [11]
        ac: 9
        attack: 0
        weapon: staff
        damage: d4
        save: 14
        move: 40
        morale: 7
        xp: 35
        spells:
        - name: Black Ice
          level: 1
          effect: ices ten feet of street; save or fall
        - name: Unbutton
          level: 2
          effect: one target’s buckles open; armor drops; save negates
      treasure:
        grade: C5
        coins: [19 sp, 15 ep, 7 gp, 5 pp]
        gems:
        - a sapphire disguised as glass, 200 gp
        - a pearl in a pillbox, 75 gp
        - a tourmaline, pink and green, 50 gp
      calling: magic-user
    pocket: a confession, to be opened after death
    tags: [sex]
  kind: Two at once
  system: crawl
  die: d100
  roll: 100
- key: E35
  name: Tomorrow’s Edition
  scene:
    title: Tomorrow’s Edition
    icon: ringing-bell
    text: An old crier calls, “The newest graves are all empty.” His pamphlets, 1 cp, are dated tomorrow, and report a cart crash at this corner.
    notes:
    - - The news
      - True. An anatomist pays 15 gp a body.
    - - The crash
      - The printer arranges accidents to boost sales, and has pulled the wheel pin from a parked wagon.
    ignored: The wagon hits [[N8]] tomorrow, and the pamphlet goes up to 1 sp.
    brief: A crier is selling pamphlets that report an accident before it has happened.
  kind: Town crier
  system: crawl
  die: d100
  roll: 84
- key: E36
  name: The Ambassador
  tags: [minor]
  scene:
    title: The Ambassador
    icon: jester-hat
    text: Some students have robes, a trumpet and a made-up country. They lack only a grown adult to be its ambassador, at a dinner that [[F4]] is giving in an hour.
    notes:
    - - If helped
      - Another guest claims to be from there, and is a swindler who now wants a cut. The hosts find out by dessert.
    ignored: They use [[N12]], who signs a treaty.
    brief: Students need an adult to play the ambassador of a made-up country.
    tags: [minor]
  kind: Pranksters
  system: crawl
  die: d100
  roll: 43
- key: E37
  name: A Big Name
  scene:
    title: A Big Name
    icon: wood-club
    text: Five ruffians demand the party’s purses in the name of [[F1]], and get its sign slightly wrong.
    notes:
    - - Truth
      - They are frauds, and flee from steel or the watch. The real gang pays 25 gp for their address.
    ignored: They rob [[N11]], who complains to the gang.
    brief: Five ruffians are robbing people in the name of a gang they do not belong to.
    foes:
    - who: 5 ruffians
      count: 5
      stats:
        level: 1
        hit-die: 4
        hp: [2, 4, 2, 4]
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
        coins: [90 sp, 39 ep, 18 gp, 12 pp]
      calling: thief
    pocket: a laundry ticket for an officer’s uniform
  kind: Ruffians
  system: crawl
  die: d100
  roll: 37
- key: E38
  name: School Is Out
  tags: [minor]
  scene:
    title: School Is Out
    icon: slingshot
    text: Inkwells, slates and old crusts rain from the top floor of a charity school. Eight children want 10 gp to stop.
    notes:
    - - Truth
      - The master left a week ago with the food money, and they are afraid to tell anyone. He is at [[P4]], with 45 gp of it left.
    ignored: They take to the roofs and keep up with the party, street after street, throwing worse things.
    brief: Eight children are throwing inkwells from a school window and demanding 10 gp.
    tags: [minor]
  kind: Urchins
  system: crawl
  die: d100
  roll: 39
- key: E39
  name: Down by Tomorrow
  scene:
    title: Down by Tomorrow
    icon: spade
    text: A foreman holds out sledgehammers and 7 gp a head, ten times what his last crew got. The condemned house behind him must be flat by tomorrow. He stands in front of the nameplate.
    notes:
    - - Truth
      - The mother of the head of [[F1]] lives there. She is out visiting, and her savings are in the chimney.
    ignored: He sets fire to it, and loses the houses on both sides.
    brief: A nervous foreman offers 7 gp each to flatten a house before its owner returns.
  kind: Easy money
  system: crawl
  die: d100
  roll: 56
- key: E40
  name: Three Wishes
  scene:
    title: Three Wishes
    icon: cow
    text: Giant lizards are being herded to the skinner. The last one mutters that it has three wishes for whoever cuts its hobble. Asked why it has not wished itself free, it says that is a very good question.
    notes:
    - - Truth
      - It grants them by ordinary means, mostly burglary, and brings the goods to the party’s door. It costs 50 gp.
    ignored: '[[N9]] buys it, and is soon explaining things to the watch.'
    brief: A giant lizard bound for the skinner promises three wishes for its freedom.
  kind: Talking livestock
  system: crawl
  die: d100
  roll: 71
- key: E41
  name: Sold Out
  scene:
    title: Sold Out
    icon: bread
    text: A baker is holding her shutter down against six customers, who have waited six hours. She offers 5 gp to anyone who can calm them.
    notes:
    - - Why
      - Two harvests have failed. She truly has no flour, but knows who does.
    ignored: They wreck the oven, and the street has no bakery.
    brief: A hungry bread line is breaking into a bakery that has no flour left.
    foes:
    - who: 6 customers
      count: 6
      stats:
        level: 0
        hit-die: 4
        hp: [4, 3, 1, 2]
        ac: 9
        attack: 0
        weapon: stick
        damage: d4
        save: 16
        move: 40
        morale: 6
        xp: 5
      treasure:
        grade: C1
        coins: [13 cp, 4 sp]
      calling: commoner
    pocket: a wooden call that screams like an owl
  kind: Dear Bread
  system: crawl
  die: d100
  roll: 10
- key: E42
  name: Our Pump
  scene:
    title: Our Pump
    icon: shouting
    text: Six locals at a pump announce that outsiders go by on the gutter side, hats off. Only the famous are excused.
    notes:
    - - Truth
      - '[[N13]] is watching, with a job for people who cannot be pushed around.'
    ignored: The job goes elsewhere, and tomorrow the rule is hands and knees.
    brief: Six locals are ordering strangers to walk in the gutter.
    foes:
    - who: 6 locals
      count: 6
      stats:
        level: 0
        hit-die: 4
        hp: [2, 3, 2, 3]
        ac: 9
        attack: 0
        weapon: stick
        damage: d4
        save: 16
        move: 40
        morale: 6
        xp: 5
      treasure:
        grade: C1
        coins: [12 cp, 5 sp]
      calling: commoner
    pocket: a dozen caltrops in a sock
  kind: Jeering locals
  system: crawl
  die: d100
  roll: 22
- key: E43
  name: Only Thing That Works
  tags: [minor]
  scene:
    title: Only Thing That Works
    icon: shiny-purse
    text: A duke’s baby, who has screamed for nine days, sees a character’s helmet or hat and stops. The duke has not slept either. He asks the price in a very level voice.
    notes:
    - - The offer
      - 100 gp from his pocket, or the lease of the house next to [[M1]], worth 1,000 gp. Copies do not work.
    ignored: The screaming starts again. By nightfall he has engaged assassins, and overpaid them.
    brief: A sleepless duke must have the one hat that quiets his baby.
    tags: [minor]
  kind: Spoiled child
  system: crawl
  die: d100
  roll: 52
- key: E44
  name: Liquid Gold
  scene:
    title: Liquid Gold
    icon: spill
    text: A broken vat has left puddles of what looks like gold, and people are running up with spoons and hats. The first to arrive have begun to change shape. [[N7]] is rolling up [[N7|his]] sleeves.
    notes:
    - - If touched
      - Save or gain glowing skin (lights five feet, and cannot hide). A jarful passes for 100 gp until tomorrow.
    ignored: It is spent as gold, and the ward’s shopkeepers start growing horns.
    brief: People are scooping up a golden spill that is changing their shapes.
  kind: Alchemical spill
  system: crawl
  die: d100
  roll: 80
- key: E45
  name: Somebody’s Ceiling
  scene:
    title: Somebody’s Ceiling
    icon: hole
    text: The road drops twenty feet into a den lined with dog collars. A troll is asleep under the rubble. A flower seller has landed beside it, and is keeping very quiet.
    notes:
    - - The troll
      - It lies on 140 gp, and wakes at any shout.
    ignored: It eats her, then climbs out tonight.
    brief: The street has fallen into a sleeping troll’s den, and a flower seller with it.
    foes:
    - who: the troll
      count: 1
      stats:
        level: 6
        hit-die: 8
        hp: [16]
        ac: 4
        attack: 5
        weapon: claws
        damage: 2d6
        save: 12
        move: 40
        morale: 10
        xp: 275
        special: heals 3 a round unless burned
  kind: Street collapse
  system: crawl
  die: d100
  roll: 94
- key: E46
  name: Washing Day
  tags: [slavery]
  scene:
    title: Washing Day
    icon: manacles
    text: The sheets strung overhead are nets. Four slavers wait in the doorways with padded clubs, and one is already calling out prices.
    notes:
    - - If caught
      - The party wakes in a cellar under Spade Alley with nine others, two days before the sale.
    ignored: The nets drop on a family of pilgrims instead.
    brief: Four slavers have hung nets over the street, disguised as washing.
    foes:
    - who: 4 slavers
      count: 4
      stats:
        level: 4
        hit-die: 8
        hp: [9, 20, 15, 29]
        ac: 5
        attack: 3
        weapon: net and club
        damage: d4
        save: 13
        move: 20
        morale: 9
        xp: 75
      treasure:
        grade: C4
        coins: [72 sp, 24 ep, 19 gp, 9 pp]
      calling: fighter
    pocket: a deck with the high cards nicked
    tags: [slavery]
  kind: Slavers
  system: crawl
  die: d100
  roll: 73
- key: E47
  name: Kiss the Hand
  scene:
    title: Kiss the Hand
    icon: werewolf
    text: A courtly little man with wet cuffs greets the strongest character and bends to kiss a hand. His whiskers twitch, and his coat hides a tail.
    notes:
    - - The wererat
      - He bites once and dives down a drain. He will call on his recruit next month.
    ignored: He recruits a captain of the watch instead.
    brief: A courtly wererat is offering to kiss hands, with a view to biting one.
    foes:
    - who: the wererat
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [15]
        ac: 7
        attack: 2
        weapon: bite
        damage: d4
        save: 14
        move: 40
        morale: 8
        xp: 35
        special: only silver and magic harm it
  kind: Werebeast
  system: crawl
  die: d100
  roll: 77
- key: E48
  name: Show Your Coins
  scene:
    title: Show Your Coins
    icon: barricade
    text: The watch has drawn a cart across the street, and a man from the mint, his jaw bandaged, is biting everyone’s money.
    notes:
    - - Their turn
      - Their money is good, but [[N11]], next in line, offers 5 gp to have a purse carried through.
    ignored: Detour. The coins keep spreading, and shops begin weighing every payment.
    brief: The watch has shut the street and is testing everyone’s money for forgeries.
  kind: Watch barricade
  system: crawl
  die: d100
  roll: 87
- key: E49
  name: The Duke’s Seal
  scene:
    title: The Duke’s Seal
    icon: wax-seal
    text: A chimney sweep pushes a sooty ring on the party and runs. Four bravos turn the corner, searching everyone.
    notes:
    - - Truth
      - It is the signet of the duke, who died without an heir. Any claimant would pay 500 gp.
    ignored: The bravos find it, and sell forged death warrants.
    brief: A fleeing sweep drops the dead duke’s signet on the party, with four bravos close behind.
    foes:
    - who: 4 bravos
      count: 4
      stats:
        level: 2
        hit-die: 4
        hp: [5, 5, 5, 3]
        ac: 7
        attack: 1
        weapon: club
        damage: d6
        save: 14
        move: 30
        morale: 6
        xp: 20
      treasure:
        grade: C2
        coins: [27 cp, 10 sp, 4 ep]
      calling: ruffian
    pocket: a price list of bribable gate guards
  kind: The Empty Chair
  system: crawl
  die: d100
  roll: 6
- key: E50
  name: Left on the Pillow
  tags: [sex]
  scene:
    title: Left on the Pillow
    icon: lips
    text: While waiting for the next customer, three streetwalkers offer 5 sp to anyone who can read out a paper that a client left behind.
    notes:
    - - It says
      - When the guard changes at [[M3]], and which window is unbarred.
    ignored: The client comes back for it tonight, with a knife.
    brief: Between customers, three streetwalkers would like a client’s lost note read aloud.
    tags: [sex]
  kind: Streetwalkers
  system: crawl
  die: d100
  roll: 69
- key: E51
  name: The Moving Island
  scene:
    title: The Moving Island
    icon: flood
    text: The street is awash with sewage. A lamplighter has taken refuge on a heap of rubbish, which has just opened an eye.
    notes:
    - - Waders
      - Save or catch cellar ear (deaf for seven days).
    ignored: It eats him and settles in a cellar.
    brief: A midden beast has risen with the sewers, and a lamplighter is standing on it.
    foes:
    - who: the midden beast
      count: 1
      stats:
        level: 6
        hit-die: 8
        hp: [29]
        ac: 4
        attack: 5
        weapon: tentacles
        damage: 2d6
        save: 12
        move: 20
        morale: 9
        xp: 275
        special: bite carries disease
  kind: Sewer flood
  system: crawl
  die: d100
  roll: 67
- key: E52
  name: Genuine Dwarven
  scene:
    title: Genuine Dwarven
    icon: basket
    text: A pair of hawkers unroll a blanket of swords at 7 gp 5 sp, a quarter off, stamped with a famous smith’s name, misspelled. Each minute there is a 1-in-6 chance of the watch.
    notes:
    - - Truth
      - The blades are as good as the real ones. The real smith offers 30 gp for the forge’s address.
    ignored: '[[N12]] buys a dozen to resell, and is fined for fraud.'
    brief: Two hawkers are selling swords with a famous smith’s name misspelled.
  kind: Hawkers
  system: crawl
  die: d100
  roll: 41
- key: E53
  name: The Long Dance
  tags: [alcohol]
  scene:
    title: The Long Dance
    icon: beer-stein
    text: Two drunks come down the street in a chain, kicking in time behind a fiddler who has begged twice to be let go. They grab at any free hand.
    notes:
    - - If they join
      - The dance goes in at the kitchen door of [[F3]], past its guards, and through rooms that outsiders do not see. It leaves by the front.
    ignored: The fiddler drops, and [[N8]], dragged along since noon, is trampled.
    brief: Two drunks are dancing down the street in a chain and grabbing at hands.
    tags: [alcohol]
  kind: Drunks
  system: crawl
  die: d100
  roll: 14
- key: E54
  name: Formerly of This House
  scene:
    title: Formerly of This House
    icon: receive-money
    text: On the steps of a fine house sit two beggars, its ruined owners. The new people have sent for the watch, and [[N9]], an old friend, is trying to stall it.
    notes:
    - - For 1 gp
      - The thanks come with some news. “The army’s taking every horse in town next week.” False. The dealer who says so is buying cheap.
    ignored: The watch is rough. Next week the house burns.
    brief: The watch is coming to clear two beggars from the steps of a lost home.
  kind: Beggars
  system: crawl
  die: d100
  roll: 33
