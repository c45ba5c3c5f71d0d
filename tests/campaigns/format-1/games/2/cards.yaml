cards:
- key: E55c
  name: Under the Shutter
  scene:
    title: Under the Shutter
    icon: conversation
    text: Nizar Ghanem the lawyer, crouched under a window, beckons. Inside, three voices are settling who will poison him.
    notes:
    - - Truth
      - All four put into a fund that pays 500 gp to the last survivor. They dine tomorrow at [[P4]].
    ignored: Ghanem switches the cups, and kills the waiter.
    brief: Nizar Ghanem the lawyer is listening to three friends plan his murder.
    foes:
    - who: Ghanem
      count: 1
      stats:
        level: 3
        hit-die: 3
        hp: [5]
        ac: 9
        attack: 0
        weapon: cane
        damage: d3
        save: 14
        move: 40
        morale: 6
        xp: 35
      treasure:
        grade: C5
        coins: [26 sp, 15 ep, 14 gp, 7 pp]
        gems:
        - an aquamarine reading lens, 75 gp
        - an onyx with pawnbroker’s label, 25 gp
        - a quartz that starts fires, 10 gp
  kind: A plot overheard
  system: classic
  die: d100
  roll: 84
- key: E02c
  name: Hold the Stakes
  scene:
    title: Hold the Stakes
    icon: two-coins
    text: Nabila Issawi the swindler asks a character to hold the stakes, 30 gp a side. She has bet a roofer that she can cross the street by the clothesline.
    notes:
    - - Truth
      - The roofer has half cut the line. The knife is in his belt, with fibers on it.
    ignored: Issawi falls, for 2d6 damage.
    brief: Nabila Issawi the swindler has bet on crossing the street by a clothesline.
    foes:
    - who: Issawi
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [2]
        ac: 9
        attack: 0
        weapon: dagger
        damage: d4
        save: 14
        move: 40
        morale: 5
        xp: 20
      treasure:
        grade: C4
        coins: [25 sp, 4 ep, 1 gp, 2 pp]
  kind: A wager
  system: classic
  die: d100
  roll: 75
- key: E03c
  name: Grandfather’s Outing
  scene:
    title: Grandfather’s Outing
    icon: three-friends
    text: Hala Vaziri the moneylender is helping an old man along, and asks for a hand. The old man is dead.
    notes:
    - - Truth
      - If he is seen at his window tomorrow, his pension pays another year, 100 gp. His blind wife has nothing else.
    ignored: Vaziri drops him in front of the pension clerk.
    brief: Hala Vaziri the moneylender is walking a dead man home.
    foes:
    - who: Vaziri
      count: 1
      stats:
        level: 7
        hit-die: 4
        hp: [20]
        ac: 9
        attack: 2
        weapon: dagger
        damage: d4
        save: 11
        move: 40
        morale: 7
        xp: 450
      treasure:
        grade: C6
        coins: [21 ep, 16 gp, 12 pp]
        gems:
        - a moonstone sewn into flannel, 30 gp
        - a tiger’s-eye, warm from handling, 10 gp
  kind: A body
  system: classic
  die: d100
  roll: 85
- key: E04c
  name: The Rightful Heir
  scene:
    title: The Rightful Heir
    icon: crown
    text: Four foreigners are kneeling to Saule Kozel the magnate and calling her Majesty.
    notes:
    - - Truth
      - They have the wrong birthmark. The real heir is [[N9]]. They carry 400 gp for the journey home, and a rival’s assassin is a day behind them.
    ignored: Kozel gives in, and is stabbed on the road.
    brief: Four foreigners have taken Saule Kozel the magnate for their lost monarch.
    foes:
    - who: Kozel
      count: 1
      stats:
        level: 6
        hit-die: 4
        hp: [20]
        ac: 9
        attack: 1
        weapon: cane
        damage: d4
        save: 12
        move: 40
        morale: 7
        xp: 275
      treasure:
        grade: C8
        coins: ['1,411 ep', 497 gp, 316 pp]
        gems:
        - a diamond with a pedigree, 500 gp
        - a jade cicada, grave-soiled, 50 gp
        - a citrine passed as topaz, 25 gp
        - a jasper scarab, one-winged, 25 gp
        - a twig of red coral, 15 gp
        - a jet bead, tooth-marked, 10 gp
        - a jet bead, tooth-marked, 10 gp
        jewelry:
        - a pretender’s folding coronet, 1,500 gp
        - a belt of gold plaques, 700 gp
        - a sapphire betrothal ring, returned, 350 gp
        - an eyepatch sewn with opals, 250 gp
        - a jade bangle, riveted together, 220 gp
        - a cameo of the ruler, 200 gp
        - a string of amber beads, 80 gp
  kind: Mistaken identity
  system: classic
  die: d100
  roll: 99
- key: E05c
  name: Feed the Cat
  scene:
    title: Feed the Cat
    icon: cat
    text: Branka Cermak the assassin, being loaded into a prison cart, throws a character a key. “Feed my cat! The blue jar!”
    notes:
    - - Truth
      - There is no cat. The jar, in a room in Wreath Row, holds letters that clear Cermak and ruin a magistrate. Searchers arrive in an hour.
    ignored: Cermak is banished.
    brief: Branka Cermak the assassin, under arrest, throws the party a key.
    foes:
    - who: Cermak
      count: 1
      stats:
        level: 4
        hit-die: 6
        hp: [9]
        ac: 7
        attack: 3
        weapon: stiletto
        damage: d6
        save: 13
        move: 30
        morale: 9
        xp: 75
      treasure:
        grade: C6
        coins: [21 ep, 9 gp, 8 pp]
        gems:
        - a carnelian seal, initials reversed, 25 gp
  kind: An arrest
  system: classic
  die: d100
  roll: 96
- key: E06c
  name: The Slipping Beard
  scene:
    title: The Slipping Beard
    icon: drama-masks
    text: Yegor Rezek the thief is selling chestnuts in a false beard, and has sold none. He is watching a door across the street.
    notes:
    - - Truth
      - His mother takes money there daily, to a medium who speaks as her dead husband. The voice comes from a cupboard.
    ignored: The mother signs over her house.
    brief: Yegor Rezek the thief is watching a door from behind a false beard.
    foes:
    - who: Rezek
      count: 1
      stats:
        level: 7
        hit-die: 4
        hp: [10]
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
        coins: [16 sp, 8 ep, 1 gp, 1 pp]
  kind: A disguise
  system: classic
  die: d100
  roll: 23
- key: E07c
  name: Check Your Belt
  scene:
    title: Check Your Belt
    icon: robber-hand
    text: Asad Izadi the ruffian catches the party’s eye, and nods toward a departing bun seller.
    notes:
    - - Truth
      - A character’s purse is under the buns. Izadi expects a tenth.
    ignored: It is spent at [[P5]] by tomorrow.
    brief: Asad Izadi the ruffian has seen a bun seller pick a character’s pocket.
    foes:
    - who: Izadi
      count: 1
      stats:
        level: 3
        hit-die: 4
        hp: [6]
        ac: 7
        attack: 1
        weapon: club
        damage: d6
        save: 14
        move: 30
        morale: 6
        xp: 35
      treasure:
        grade: C2
        coins: [9 cp, 3 sp]
    - who: the bun seller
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
        coins: [12 sp, 6 ep, 4 gp, 1 pp]
      calling: thief
  kind: A pocket picked
  system: classic
  die: d100
  roll: 16
- key: E08c
  name: A Change of Career
  scene:
    title: A Change of Career
    icon: torch
    text: Jolanta Malek the gravedigger has had enough of life as a gravedigger, and asks to join the party for half a share.
    notes:
    - - Truth
      - Malek is loyal and useful. She also owes [[F1]] 150 gp, and collectors follow within the week.
    ignored: She goes underground alone, and needs rescuing.
    brief: Jolanta Malek the gravedigger wants to give it all up and join the party.
    foes:
    - who: Malek
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [7]
        ac: 9
        attack: 1
        weapon: spade
        damage: d6
        save: 14
        move: 40
        morale: 9
        xp: 20
      treasure:
        grade: C2
        coins: [12 cp, 2 sp]
  kind: An offer of work
  system: classic
  die: d100
  roll: 87
- key: E09c
  name: Out at Last
  scene:
    title: Out at Last
    icon: dove
    text: Arezu Talebi the peddler, cleared after five years in prison, is shaking hands with the whole street and asking what has changed.
    notes:
    - - Truth
      - A cellmate told her where 350 gp is buried. [[P1]] has since been built on the spot, and she needs partners.
    ignored: Talebi is caught digging alone.
    brief: Arezu Talebi the peddler is just out of prison, and knows of buried money.
    foes:
    - who: Talebi
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [2]
        ac: 9
        attack: 0
        weapon: staff
        damage: d4
        save: 14
        move: 40
        morale: 6
        xp: 20
      treasure:
        grade: C2
        coins: [5 cp, 4 sp]
  kind: A celebration
  system: classic
  die: d100
  roll: 53
- key: E10c
  name: The Unwanted Gifts
  scene:
    title: The Unwanted Gifts
    icon: present
    text: Fleur Damico the farmer is throwing hams and candlesticks out of a doorway as fast as porters bring them in.
    notes:
    - - Truth
      - She was drawn by lot to judge between [[F2]] and [[N14]]. The court allows 50 gp for outsiders to find the facts.
    ignored: The gifts give way to threats.
    brief: Fleur Damico the farmer, picked to judge a lawsuit, is throwing out bribes.
    foes:
    - who: Damico
      count: 1
      stats:
        level: 3
        hit-die: 6
        hp: [10]
        ac: 9
        attack: 0
        weapon: flail
        damage: d6
        save: 14
        move: 40
        morale: 7
        xp: 35
      treasure:
        grade: C2
        coins: [5 cp, 1 sp]
  kind: A bribe
  system: classic
  die: d100
  roll: 71
- key: E11c
  name: Behind the Cart
  scene:
    title: Behind the Cart
    icon: conversation
    text: Behind a cart, a woman makes Stanko Jankus the clerk repeat instructions. “Second bell. Back door of [[M2]]. Leave it unbarred.”
    notes:
    - - Truth
      - The woman is blackmailing him, and plans a 300 gp robbery. Jankus would change sides to be free of her.
    ignored: Jankus is caught, and takes the blame.
    brief: Stanko Jankus the clerk is overheard taking orders for a robbery.
    foes:
    - who: Jankus
      count: 1
      stats:
        level: 3
        hit-die: 3
        hp: [6]
        ac: 9
        attack: 0
        weapon: penknife
        damage: d3
        save: 14
        move: 40
        morale: 5
        xp: 35
      treasure:
        grade: C3
        coins: [13 cp, 16 sp, 5 ep]
  kind: A plot overheard
  system: classic
  die: d100
  roll: 56
- key: E12c
  name: Stop That Coat
  scene:
    title: Stop That Coat
    icon: sprint
    text: Marwan Karami the gambler is pelting after a rag cart, too winded to shout. Its driver is deaf.
    notes:
    - - Truth
      - His old coat was given away by mistake. Sewn in the lining is a pardon for his sister, who hangs tomorrow.
    ignored: The coat is sold in [[W6]] within the hour.
    brief: Marwan Karami the gambler is chasing a rag cart that has his coat on it.
    foes:
    - who: Karami
      count: 1
      stats:
        level: 3
        hit-die: 4
        hp: [9]
        ac: 9
        attack: 1
        weapon: dagger
        damage: d4
        save: 14
        move: 40
        morale: 6
        xp: 35
      treasure:
        grade: C4
        coins: [18 sp, 7 ep, 2 gp, 2 pp]
  kind: A chase
  system: classic
  die: d100
  roll: 73
- key: E13c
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
- key: E14c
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
- key: E15c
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
- key: E16c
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
- key: E17c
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
- key: E18c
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
- key: E19c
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
- key: E20c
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
- key: E21c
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
- key: E22c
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
- key: E23c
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
- key: E24c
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
- key: E25c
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
- key: E26c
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
- key: E27c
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
- key: E28c
  name: Before It Strikes
  scene:
    title: Before It Strikes
    icon: stone-bust
    text: Fariba Khalaf the carter is trying the back door of [[M3]], with a silver clock under one arm.
    notes:
    - - Truth
      - Her father stole it, and Khalaf wants it back before stocktaking. The clock, worth 120 gp, strikes in five minutes. There is a dog inside.
    ignored: Khalaf is caught holding it.
    brief: Fariba Khalaf the carter is breaking into [[M1]] to return a stolen clock.
    foes:
    - who: Khalaf
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [3]
        ac: 9
        attack: 1
        weapon: whip
        damage: d4
        save: 14
        move: 40
        morale: 7
        xp: 20
      treasure:
        grade: C2
        coins: [6 cp, 3 sp, 1 ep]
  kind: A break-in
  system: classic
  die: d100
  roll: 58
- key: E29c
  name: Not a Drop
  scene:
    title: Not a Drop
    icon: cooking-pot
    text: Ulyana Urbanek the swindler is carrying a brimming bowl of milk to [[L10]], for an 80 gp bet. She offers a quarter for an escort.
    notes:
    - - On the way
      - The other side has arranged a dog, a brass band, and a man with a long plank.
    ignored: Urbanek loses, and is ruined.
    brief: Ulyana Urbanek the swindler is carrying a brimming bowl across town for a bet.
    foes:
    - who: Urbanek
      count: 1
      stats:
        level: 4
        hit-die: 4
        hp: [9]
        ac: 9
        attack: 1
        weapon: dagger
        damage: d4
        save: 13
        move: 40
        morale: 5
        xp: 75
      treasure:
        grade: C4
        coins: [18 sp, 10 ep, 8 gp, 1 pp]
  kind: A wager
  system: classic
  die: d100
  roll: 74
- key: E30c
  name: Not How It Looks
  scene:
    title: Not How It Looks
    icon: bowie-knife
    text: Kaveh Ghanem the physician stands over a dead tax collector, holding the knife. He says that he only pulled it out.
    notes:
    - - Truth
      - That is so. The killer stepped in the collector’s spilled ink, and the prints lead to [[P3]]. Rain is coming.
    ignored: Ghanem hangs in three days.
    brief: Kaveh Ghanem the physician is standing over a corpse, holding the knife.
    foes:
    - who: Ghanem
      count: 1
      stats:
        level: 3
        hit-die: 4
        hp: [8]
        ac: 9
        attack: 0
        weapon: lancet
        damage: d3
        save: 14
        move: 40
        morale: 6
        xp: 35
      treasure:
        grade: C5
        coins: [23 sp, 17 ep, 10 gp, 1 pp]
        gems:
        - a sapphire disguised as glass, 200 gp
        - an amethyst, stained with wine, 40 gp
        - a wasp in amber, 30 gp
  kind: A body
  system: classic
  die: d100
  roll: 83
- key: E31c
  name: You Must Be Them
  scene:
    title: You Must Be Them
    icon: duality-mask
    text: Lino Dauvin the fighter murmurs “The roof is mended” to a character, and hands over a bag with 50 gp and an address.
    notes:
    - - Truth
      - Dauvin is a go-between, and has taken the party for kidnappers. The money is half a ransom. The real ones are watching.
    ignored: The hostage’s price doubles.
    brief: Lino Dauvin the fighter hands the party a ransom meant for someone else.
    foes:
    - who: Dauvin
      count: 1
      stats:
        level: 4
        hit-die: 8
        hp: [18]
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
        coins: [14 sp, 4 ep, 5 gp, 2 pp]
  kind: Mistaken identity
  system: classic
  die: d100
  roll: 35
- key: E32c
  name: Now What?
  scene:
    title: Now What?
    icon: manacles
    text: Cyril Filipek the magic-user has caught a wanted poisoner and is sitting on her. He offers half the 100 gp reward for help.
    notes:
    - - Truth
      - The poisoner’s clients want her loose or dead, and two are in the crowd. She offers their names for her freedom.
    ignored: She pricks Filipek, and strolls off.
    brief: Cyril Filipek the magic-user is sitting on a wanted poisoner, and needs help.
    foes:
    - who: Filipek
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [3]
        ac: 9
        attack: 0
        weapon: staff
        damage: d4
        save: 15
        move: 40
        morale: 7
        xp: 10
        spells:
        - name: Doze
          level: 1
          effect: 2d4 levels of foes sleep until shaken
      treasure:
        grade: C5
        coins: [13 sp, 15 ep, 11 gp, 1 pp]
        gems:
        - a pearl in a pillbox, 75 gp
        - a spinel, claw marks showing, 60 gp
        - a moss agate, fern-patterned, 15 gp
  kind: An arrest
  system: classic
  die: d100
  roll: 29
- key: E33c
  name: The Back of the Horse
  scene:
    title: The Back of the Horse
    icon: horse-head
    text: The back half of a pageant horse asks the party to take over the front. It is Marek Ilich the thief.
    notes:
    - - Truth
      - Men from [[F1]] wait ahead, because Ilich saw their chief take a bribe. Any rival would pay 100 gp for that.
    ignored: Half a horse attracts attention.
    brief: Marek Ilich the thief is hiding in a pageant horse, and needs a front half.
    foes:
    - who: Ilich
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [8]
        ac: 7
        attack: 1
        weapon: knife
        damage: d4
        save: 14
        move: 30
        morale: 6
        xp: 20
      treasure:
        grade: C4
        coins: [20 sp, 9 ep, 7 gp, 3 pp]
  kind: A disguise
  system: classic
  die: d100
  roll: 22
- key: E34c
  name: Where Was I Yesterday?
  scene:
    title: Where Was I Yesterday?
    icon: footsteps
    text: Danica Burian the ruffian has lost a whole day, and asks if the party saw her. She has wet cuffs, a burn, and a key tagged “[[P4]].”
    notes:
    - - Truth
      - A sorcerer borrowed her body for a burglary. The room holds the loot, 250 gp.
    ignored: A witness identifies Burian.
    brief: Danica Burian the ruffian cannot remember yesterday, and has a strange key.
    foes:
    - who: Burian
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [3]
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
        coins: [10 cp, 1 sp, 2 ep]
  kind: Something lost
  system: classic
  die: d100
  roll: 15
- key: E35c
  name: Rob Me
  scene:
    title: Rob Me
    icon: pay-money
    text: Jaleh Behzadi the merchant asks the party to rob her, noisily, outside [[P5]]. They may keep the parcel.
    notes:
    - - Truth
      - It is a silver statuette, worth 70 gp, which she must take to a judge. The sender, [[F3]], will look hard for the robbers.
    ignored: The judge is bought.
    brief: Jaleh Behzadi the merchant wants to be robbed of a parcel in public.
    foes:
    - who: Behzadi
      count: 1
      stats:
        level: 7
        hit-die: 6
        hp: [20]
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
        coins: [26 sp, 11 ep, 10 gp, 2 pp]
        gems:
        - an amethyst, stained with wine, 40 gp
        - a rose quartz heart, halved, 15 gp
  kind: An offer of work
  system: classic
  die: d100
  roll: 27
- key: E36c
  name: Carried Shoulder High
  scene:
    title: Carried Shoulder High
    icon: party-flags
    text: The neighbors are carrying Olga Suvorin the peddler along in a chair, crowned with leeks. She is this year’s Street Champion.
    notes:
    - - Truth
      - The champion must go down the well and renew the lease with its troll. She may take companions, at 30 gp each.
    ignored: Suvorin goes alone, and the water turns foul.
    brief: Olga Suvorin the peddler is being chaired toward a well as Street Champion.
    foes:
    - who: Suvorin
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [6]
        ac: 9
        attack: 0
        weapon: staff
        damage: d4
        save: 14
        move: 40
        morale: 6
        xp: 20
      treasure:
        grade: C2
        coins: [6 cp, 1 sp, 2 ep]
  kind: A celebration
  system: classic
  die: d100
  roll: 52
- key: E37c
  name: How Is It Done?
  scene:
    title: How Is It Done?
    icon: coins
    text: Tala Nazari the farmer needs to bribe a jailer, and asks the party, as obvious criminals, to handle it. Friends have raised 40 gp.
    notes:
    - - Truth
      - Her jailed teacher needs medicine. The jailer would take 10 gp, but his deputy is honest.
    ignored: Nazari tries, and gets the next cell.
    brief: Tala Nazari the farmer wants the party to bribe a jailer for her.
    foes:
    - who: Nazari
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [6]
        ac: 9
        attack: 0
        weapon: flail
        damage: d6
        save: 14
        move: 40
        morale: 7
        xp: 20
      treasure:
        grade: C2
        coins: [3 cp, 3 sp]
  kind: A bribe
  system: classic
  die: d100
  roll: 70
- key: E38c
  name: Be My Family
  scene:
    title: Be My Family
    icon: prayer
    text: Hamid Dajani the pilgrim begs the party to pose as his household for one dinner at [[P3]].
    notes:
    - - Truth
      - A rich aunt has been getting letters full of invented relations. She asks sharp questions, and gives 20 gp to each one she likes.
    ignored: Dajani is cut out of the will.
    brief: Hamid Dajani the pilgrim needs people to pose as his household for one dinner.
    foes:
    - who: Dajani
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [4]
        ac: 9
        attack: 0
        weapon: staff
        damage: d4
        save: 15
        move: 40
        morale: 8
        xp: 10
      treasure:
        grade: C2
        coins: [7 cp, 1 sp]
  kind: A plea for help
  system: classic
  die: d100
  roll: 67
- key: E39c
  name: The Black Dog
  scene:
    title: The Black Dog
    icon: hound
    text: A black dog is pacing behind Dainis Jablonsky the gambler. It walks through a barrel. Only the party sees it.
    notes:
    - - Truth
      - It follows those who have a day to live, and leaves if the danger is removed. A rival has blocked the stovepipe where Jablonsky sleeps.
    ignored: Jablonsky is found dead in bed.
    brief: A black dog that only the party sees is following Dainis Jablonsky the gambler.
    foes:
    - who: Jablonsky
      count: 1
      stats:
        level: 4
        hit-die: 4
        hp: [9]
        ac: 9
        attack: 2
        weapon: dagger
        damage: d4
        save: 13
        move: 40
        morale: 6
        xp: 75
      treasure:
        grade: C4
        coins: [22 sp, 5 ep, 8 gp, 3 pp]
  kind: A tail
  system: classic
  die: d100
  roll: 72
- key: E40c
  name: The Proud Owner
  scene:
    title: The Proud Owner
    icon: fountain
    text: Pranas Benesh the beggar asks 1 cp a head for using this street. He bought it yesterday.
    notes:
    - - Truth
      - The seller, now at [[P1]], has sold it four times. By a slip he used a real blank charter, so the first deed registered is good.
    ignored: A harsher buyer registers first.
    brief: Pranas Benesh the beggar has been sold the street, and is charging a toll.
    foes:
    - who: Benesh
      count: 1
      stats:
        level: 6
        hit-die: 4
        hp: [10]
        ac: 9
        attack: 1
        weapon: crutch
        damage: d4
        save: 12
        move: 40
        morale: 5
        xp: 275
      treasure:
        grade: C1
        coins: [4 cp, 1 sp]
  kind: A swindle
  system: classic
  die: d100
  roll: 5
- key: E41c
  name: The Swarm Settles
  scene:
    title: The Swarm Settles
    icon: paw-print
    text: Faisal Badawi the tradesman stands very still, covered in bees. Without moving his lips, he asks for ideas.
    notes:
    - - Truth
      - The queen is in his collar. These are the holy bees of [[F4]], which pays 60 gp for them alive.
    ignored: A neighbor tries a broom, and clears the street.
    brief: A swarm of bees has settled on Faisal Badawi the tradesman.
    foes:
    - who: Badawi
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
        coins: [12 cp, 7 sp, 1 ep, 1 gp]
  kind: An animal
  system: classic
  die: d100
  roll: 11
- key: E42c
  name: The Sword Insists
  scene:
    title: The Sword Insists
    icon: crossed-swords
    text: Latifa Moradi the scholar is attacking a passer-by with a rusty sword, shouting apologies. She only picked it up.
    notes:
    - - Truth
      - The sword, a +1 blade, hates the victim’s family over an old killing. It rests if disarmed, or if the victim begs its pardon by name.
    ignored: Moradi is tried for murder.
    brief: A vengeful sword is making Latifa Moradi the scholar attack a passer-by.
    foes:
    - who: Moradi
      count: 1
      stats:
        level: 7
        hit-die: 3
        hp: [13]
        ac: 9
        attack: 2
        weapon: cane
        damage: d3
        save: 11
        move: 40
        morale: 5
        xp: 450
      treasure:
        grade: C3
        coins: [11 cp, 10 sp, 5 ep]
  kind: A fight
  system: classic
  die: d100
  roll: 82
- key: E43c
  name: Light on the Feet
  scene:
    title: Light on the Feet
    icon: magic-swirl
    text: Anka Sedlak the guard is upside down, gripping a railing with both hands. Her hat has already gone into the sky.
    notes:
    - - Truth
      - She trod on a chalk circle left by a wizard at [[P3]], who will undo it and pay 30 gp for silence.
    ignored: Her grip lasts ten minutes.
    brief: Anka Sedlak the guard is falling upward, and clinging to a railing.
    foes:
    - who: Sedlak
      count: 1
      stats:
        level: 4
        hit-die: 8
        hp: [13]
        ac: 5
        attack: 3
        weapon: halberd
        damage: d8
        save: 13
        move: 20
        morale: 8
        xp: 75
      treasure:
        grade: C3
        coins: [15 cp, 10 sp, 3 ep]
  kind: Magic astray
  system: classic
  die: d100
  roll: 42
- key: E44c
  name: A Poor Choice
  tags: [sex]
  scene:
    title: A Poor Choice
    icon: wood-club
    text: A trembling man is holding a knife on Polina Gajda the streetwalker, who is correcting his grip.
    notes:
    - - Truth
      - The man is a baker, and must pay [[F1]] 20 gp tonight.
    ignored: His next victim kills him.
    brief: A nervous baker is trying to rob Polina Gajda the streetwalker.
    foes:
    - who: Gajda
      count: 1
      stats:
        level: 3
        hit-die: 3
        hp: [9]
        ac: 9
        attack: 0
        weapon: hatpin
        damage: d3
        save: 14
        move: 40
        morale: 6
        xp: 35
      treasure:
        grade: C2
        coins: [7 cp, 2 sp, 2 ep]
    - who: the baker
      count: 1
      stats:
        level: 0
        hit-die: 4
        hp: [2]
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
        coins: [1 cp, 1 sp]
      calling: commoner
    tags: [sex]
  kind: A mugging
  system: classic
  die: d100
  roll: 46
- key: E45c
  name: Choice of Weapons
  scene:
    title: Choice of Weapons
    icon: fencer
    text: A duelist has slapped Ksenia Hajek the cleric, who may choose the weapons and asks the party’s advice.
    notes:
    - - Truth
      - The duelist is hired, and must accept anything. She cannot swim or spell.
    ignored: Hajek picks swords, and is run through.
    brief: Ksenia Hajek the cleric has been challenged by a duelist, and must choose weapons.
    foes:
    - who: Hajek
      count: 1
      stats:
        level: 1
        hit-die: 6
        hp: [2]
        ac: 5
        attack: 0
        weapon: mace
        damage: d6
        save: 15
        move: 20
        morale: 9
        xp: 10
        spells:
        - name: Safe Conduct
          level: 1
          effect: foes must save to strike one unarmed person
      treasure:
        grade: C4
        coins: [19 sp, 8 ep, 1 gp, 1 pp]
    - who: the duelist
      count: 1
      stats:
        level: 5
        hit-die: 8
        hp: [31]
        ac: 7
        attack: 4
        weapon: rapier
        damage: d6+1
        save: 12
        move: 30
        morale: 9
        xp: 175
      treasure:
        grade: C5
        coins: [21 sp, 19 ep, 9 gp, 7 pp]
        gems:
        - a fire opal, kept wet, 150 gp
        - a turquoise drilled for stringing, 10 gp
      calling: duelist
  kind: A challenge
  system: classic
  die: d100
  roll: 30
- key: E46c
  name: The Thirteenth Door
  scene:
    title: The Thirteenth Door
    icon: direction-signs
    text: Ziba Kassab the commoner asks the way to the thirteenth house in Pig Iron Road. There are twelve. She has inherited it.
    notes:
    - - Truth
      - Its door was bricked over in a plague year. Kassab will split the contents, 240 gp, with whoever goes in first.
    ignored: A neighbor tunnels in, and falls ill.
    brief: Ziba Kassab the commoner has inherited a house that cannot be found.
    foes:
    - who: Kassab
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
        coins: [1 cp, 1 sp]
  kind: Asking the way
  system: classic
  die: d100
  roll: 39
- key: E47c
  name: Get It Back
  scene:
    title: Get It Back
    icon: envelope
    text: Nastya Karpov the laborer has sent [[N10]] a furious letter, by mistake. The courier is still in sight.
    notes:
    - - Truth
      - The courier is sworn, fast and proud of it. Her bag also holds a letter about the party.
    ignored: '[[N10|last]] reads it, and starts a feud that splits the ward.'
    brief: Nastya Karpov the laborer wants an angry letter caught before it is delivered.
    foes:
    - who: Karpov
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [3]
        ac: 9
        attack: 1
        weapon: shovel
        damage: d6
        save: 14
        move: 40
        morale: 7
        xp: 20
      treasure:
        grade: C1
        coins: [2 cp]
  kind: A message
  system: classic
  die: d100
  roll: 14
- key: E48c
  name: The Crack Is Wider
  scene:
    title: The Crack Is Wider
    icon: brick-wall
    text: Jelena Nemec the beggar is begging people to leave a tenement. She wedged a coin in a crack yesterday, and today her fist fits.
    notes:
    - - Truth
      - It falls in half an hour. The thirty tenants think this is their landlord’s trick.
    ignored: It comes down, with Nemec on the stairs.
    brief: Jelena Nemec the beggar cannot convince tenants that their building is falling.
    foes:
    - who: Nemec
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [8]
        ac: 9
        attack: 0
        weapon: crutch
        damage: d4
        save: 14
        move: 40
        morale: 5
        xp: 20
      treasure:
        grade: C1
        coins: [1 cp, 1 sp]
  kind: A warning
  system: classic
  die: d100
  roll: 1
- key: E49c
  name: Going Back In
  scene:
    title: Going Back In
    icon: fire
    text: Vasil Maslov the artisan is soaking a blanket, to go back into a burning lodging house.
    notes:
    - - Inside
      - Three rounds of smoke, each a save or 1d6 damage. A bedridden lodger will not leave without her trunk, which holds 90 gp and a spellbook.
    ignored: Maslov gets her out, and is badly burned.
    brief: Vasil Maslov the artisan is about to go back into a burning house.
    foes:
    - who: Maslov
      count: 1
      stats:
        level: 6
        hit-die: 4
        hp: [19]
        ac: 9
        attack: 1
        weapon: hammer
        damage: d4
        save: 12
        move: 40
        morale: 7
        xp: 275
      treasure:
        grade: C4
        coins: [14 sp, 6 ep, 1 gp, 3 pp]
  kind: A fire
  system: classic
  die: d100
  roll: 79
- key: E50c
  name: Camped on the Step
  scene:
    title: Camped on the Step
    icon: wooden-door
    text: Pavla Lukash the official has moved onto a councillor’s doorstep with a blanket and a handbell, until an old loan of 120 gp is repaid.
    notes:
    - - Offers
      - Lukash will give a third to whoever collects. The councillor offers 20 gp to have her removed.
    ignored: The footmen empty a hot kettle over her.
    brief: Pavla Lukash the official is besieging a councillor’s door over an unpaid loan.
    foes:
    - who: Lukash
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [3]
        ac: 9
        attack: 0
        weapon: rod
        damage: d4
        save: 15
        move: 40
        morale: 7
        xp: 10
      treasure:
        grade: C5
        coins: [19 sp, 16 ep, 8 gp, 6 pp]
        gems:
        - a flawed emerald, freshly oiled, 120 gp
        - a tourmaline, pink and green, 50 gp
        - a moonstone sewn into flannel, 30 gp
  kind: A debt called in
  system: classic
  die: d100
  roll: 77
- key: E51c
  name: The Wrong Pie
  scene:
    title: The Wrong Pie
    icon: round-bottom-flask
    text: Turaj Abbasi the mercenary sits down in the road, blue at the lips, holding half a pie.
    notes:
    - - Truth
      - It was poisoned, and meant for [[N11]], who gave it away. Salt water or charcoal within ten minutes saves Abbasi, who saw the poisoner.
    ignored: Abbasi dies, and a second pie is baked.
    brief: Turaj Abbasi the mercenary has collapsed after eating someone else’s pie.
    foes:
    - who: Abbasi
      count: 1
      stats:
        level: 1
        hit-die: 8
        hp: [1]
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
        coins: [7 cp, 8 sp, 5 ep]
  kind: Taken ill
  system: classic
  die: d100
  roll: 68
- key: E52c
  name: Through the Pavement
  scene:
    title: Through the Pavement
    icon: hole
    text: A cellar flap gives way, and Yewande Jatta the cultist drops out of sight. She calls up that there are people here, in masks.
    notes:
    - - Below
      - Six members of [[F3]], meeting to oust their chief. They offer 50 gp for silence.
    ignored: Jatta is made to take their oath.
    brief: Yewande Jatta the cultist has fallen through a cellar flap into a private meeting.
    foes:
    - who: Jatta
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [4]
        ac: 9
        attack: 1
        weapon: sickle
        damage: d4
        save: 14
        move: 40
        morale: 10
        xp: 20
      treasure:
        grade: C3
        coins: [18 cp, 11 sp, 3 ep]
  kind: An accident
  system: classic
  die: d100
  roll: 91
- key: E53c
  name: Light Fingers
  scene:
    title: Light Fingers
    icon: robber-hand
    text: A woman brushes plaster off Marisol Delorme the ruffian, and walks away with a key from her pocket.
    notes:
    - - Truth
      - It opens a strongbox that Delorme is minding for [[F2]].
    ignored: The box is emptied, and Delorme is blamed.
    brief: A pickpocket has just lifted a key from Marisol Delorme the ruffian.
    foes:
    - who: Delorme
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [2]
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
        coins: [6 cp, 4 sp, 1 ep]
    - who: the pickpocket
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [4]
        ac: 7
        attack: 1
        weapon: knife
        damage: d4
        save: 14
        move: 30
        morale: 6
        xp: 20
      treasure:
        grade: C4
        coins: [15 sp, 8 ep, 4 gp, 2 pp]
      calling: thief
  kind: A pocket picked
  system: classic
  die: d100
  roll: 18
- key: E54c
  name: Elbows in the Arch
  scene:
    title: Elbows in the Arch
    icon: hooded-assassin
    text: Men with sacks are hiding behind an arch. Slavko Sokol the student is strolling toward the other side.
    notes:
    - - Truth
      - They want [[N12]], who has the same hat.
    ignored: Sokol is beaten, and the error noticed later.
    brief: Slavko Sokol the student is strolling toward an ambush that the party can see.
    foes:
    - who: Sokol
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [6]
        ac: 9
        attack: 0
        weapon: knife
        damage: d4
        save: 14
        move: 40
        morale: 6
        xp: 20
      treasure:
        grade: C2
        coins: [7 cp, 2 sp, 1 ep]
    - who: 4 lurkers
      count: 4
      stats:
        level: 1
        hit-die: 4
        hp: [1, 4, 3, 4]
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
        coins: [28 cp, 11 sp, 4 ep]
      calling: ruffian
  kind: An ambush discovered
  system: classic
  die: d100
  roll: 65
