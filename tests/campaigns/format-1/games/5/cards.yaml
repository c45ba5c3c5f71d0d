cards:
- key: E163w
  name: Move Along
  scene:
    title: Move Along
    icon: direction-signs
    text: Twilla Tiddlemop, a dismissed cook, has the key to a mansion. Merethin Rowanel, a rat catcher, wants to know why the rats left. One constable is arresting everything in sight, and wants help.
    notes:
    - - Reaction
      - Glad to talk. 70 feet off. The party sees them first.
    ignored: He adds the party.
    brief: Twilla Tiddlemop, a dismissed cook, has the key to a mansion.
  kind: Two groups
  system: watches
  die: 2d6
  roll: 8
- key: E164w
  name: Place Your Bets
  scene:
    title: Place Your Bets
    icon: direction-signs
    text: Five dogs are holding up a butcher’s cart. A thief is stalking a cat that wears a key. Idlers are goading them at each other, and betting.
    notes:
    - [Reaction, Wary. 10 feet off.]
    ignored: Someone gets hurt.
    brief: Five dogs are holding up a butcher’s cart.
    foes:
    - who: 5 dogs
      count: 5
      stats:
        level: 1
        hit-die: 8
        hp: [5, 5, 6, 4]
        ac: 7
        attack: 1
        weapon: bite
        damage: d4
        save: 15
        move: 50
        morale: 7
        xp: 10
    - who: the cat
      count: 1
      stats:
        level: 0
        hit-die: 4
        hp: [1]
        ac: 7
        attack: 0
        weapon: claws
        damage: '1'
        save: 16
        move: 40
        morale: 5
        xp: 5
  kind: Two groups
  system: watches
  die: 2d6
  roll: 8
- key: E165w
  name: Absent from Roll Call
  scene:
    title: Absent from Roll Call
    icon: scroll-unfurled
    text: Daelin Eldavar, a mercenary, is scraping mud off one heel, badge torn off. He deserted rather than burn a hospital, and is worth 30 gp.
    notes:
    - - Reaction
      - Glad to talk. A young elf, 140 feet off.
    ignored: The provost hangs him tomorrow.
    brief: Daelin Eldavar, a deserter, has a price on his head.
    foes:
    - who: Daelin Eldavar
      count: 1
      stats:
        level: 1
        hit-die: 8
        hp: [2]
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
        coins: [11 cp, 18 sp, 5 ep]
      calling: mercenary
    pocket: a skeleton key, snapped and soldered
  kind: Mercenaries
  system: watches
  die: 2d6
  roll: 4
- key: E166w
  name: Come Home, Brother
  tags: [minor]
  scene:
    title: Come Home, Brother
    icon: drum
    text: The farm youth hanging back in a doorway is Serevin Mistrael, whose brother has enlisted. Without him the harvest will rot. The recruiter, at [[P5]], wants 15 gp to release him, but cannot resist a bet.
    notes:
    - - Reaction
      - Glad to talk. An elf teenager, 40 feet off.
    ignored: The company marches at dawn, with both of them.
    brief: Serevin Mistrael, a farm youth, wants his brother out of the army.
    tags: [minor]
  kind: Peasants
  system: watches
  die: 2d6
  roll: 7
- key: E167w
  name: The Sleeping Partner
  tags: [gore]
  scene:
    title: The Sleeping Partner
    icon: wax-seal
    text: The grain merchant biting a doubtful coin is Iavel Firrowen, who once sold a devil a tenth of “everything I have.” It collects tonight, and is bringing a saw. Firrowen offers 100 gp for a loophole.
    notes:
    - - Reaction
      - Glad to talk. A half-elf adult, 20 feet off. The party sees them first.
    ignored: He is next seen short of one arm.
    brief: Iavel Firrowen, a merchant, owes a devil a tenth of himself.
    tags: [gore]
  kind: Merchants
  system: watches
  die: 2d6
  roll: 10
- key: E168w
  name: No Way Past
  tags: [minor]
  scene:
    title: No Way Past
    icon: direction-signs
    text: An overturned cart pens two troubles together. Ilona Matejka, a peasant, is coming for a stolen sow. Sohrab Marashi, a young pilgrim, carries an urn that talks.
    notes:
    - - Reaction
      - Indifferent. 20 feet off. The party sees them first.
    ignored: Tempers go, and the guard comes.
    brief: Ilona Matejka, a peasant, is coming for a stolen sow.
    foes:
    - who: Ilona Matejka
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [11]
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
        coins: [11 cp, 2 sp, 1 ep]
      calling: farmer
    pocket: a permit to visit one prisoner, unused
    tags: [minor]
  kind: Two groups
  system: watches
  die: 2d6
  roll: 8
- key: E169w
  name: Knows the Way
  scene:
    title: Knows the Way
    icon: old-wagon
    text: An unled mule stops at certain back doors, where a hand takes a packet and drops in a coin. It carries 45 gp and some untaxed saffron for [[F1]].
    notes:
    - - Reaction
      - Indifferent. 30 feet off.
    ignored: It follows the party, and so does a customs officer.
    brief: A mule is delivering contraband by itself.
    foes:
    - who: the mule
      count: 1
      stats:
        level: 2
        hit-die: 8
        hp: [11]
        ac: 7
        attack: 2
        weapon: kick
        damage: d4
        save: 14
        move: 40
        morale: 8
        xp: 20
  kind: Animals
  system: watches
  die: 2d6
  roll: 9
- key: E170w
  name: Serve It Yourself
  scene:
    title: Serve It Yourself
    icon: scroll-unfurled
    text: A warrant sticks out of the belt of Zubin Vaziri, a guard, who is quarreling with a street sweeper. It is for his own mother, a fence on Litany Lane. He hopes that somebody will get there first.
    notes:
    - - Reaction
      - Glad to talk. A local adult, 5 feet off.
    ignored: She is taken, and names all her customers.
    brief: Zubin Vaziri, a guard, is slowly going to arrest his mother.
  kind: Guards
  system: watches
  die: 2d6
  roll: 5
- key: E171w
  name: Two Households
  scene:
    title: Two Households
    icon: ring
    text: A carter named Danuta Zelenka is nursing a nosebleed, with two identical bouquets under one arm. She has two spouses, and both expect her at [[P1]] tonight. Any diversion is worth 10 gp.
    notes:
    - - Reaction
      - Wary. A young local, 50 feet off.
    ignored: The spouses meet, get along, and hire an assassin.
    brief: Danuta Zelenka, a carter, has two spouses who are about to meet.
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E172w
  name: Lost the Message
  tags: [minor]
  scene:
    title: Lost the Message
    icon: sprint
    text: The messenger kicking back a stray ball is Djibril Amoah, who dropped a sealed letter down a drain. Luckily he had read it. It warns [[N9]] to sleep elsewhere tonight, and he dares not deliver it by mouth.
    notes:
    - - Reaction
      - Wary. A foreign teenager, 30 feet off.
    ignored: The house is broken into at midnight.
    brief: Djibril Amoah, a young messenger, has lost an urgent warning.
    tags: [minor]
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E173w
  name: One Rope
  scene:
    title: One Rope
    icon: direction-signs
    text: Marisol Furtado, a knight, must fight anyone wearing green. An unwanted camel is eating an awning. A fallen washing line has snarled them together.
    notes:
    - [Reaction, Hostile. 20 feet off.]
    ignored: They pull down a balcony.
    brief: Marisol Furtado, a knight, must fight anyone wearing green.
    foes:
    - who: Marisol Furtado
      count: 1
      stats:
        level: 3
        hit-die: 10
        hp: [18]
        ac: 3
        attack: 2
        weapon: sword
        damage: d8
        save: 14
        move: 20
        morale: 10
        xp: 35
      treasure:
        grade: C6
        coins: [19 ep, 17 gp, 13 pp]
        gems:
        - a sardonyx cut with lions, 50 gp
      calling: knight
    - who: the camel
      count: 1
      stats:
        level: 2
        hit-die: 8
        hp: [7]
        ac: 7
        attack: 2
        weapon: bite
        damage: d4
        save: 14
        move: 50
        morale: 7
        xp: 20
        special: spits
  kind: Two groups
  system: watches
  die: 2d6
  roll: 8
- key: E174w
  name: In the Wash
  scene:
    title: In the Wash
    icon: clothesline
    text: Slavka Vesely, who takes in washing, is asking a lamplighter for directions. On top of her basket lies a judge’s shirt with somebody else’s blood down it. She cannot decide between cold water and asking for 50 gp.
    notes:
    - - Reaction
      - Glad to talk. A local adult, 10 feet off.
    ignored: She asks, and the laundry burns down.
    brief: Slavka Vesely, a launderer, has a judge’s bloodstained shirt.
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E175w
  name: Rust on the Move
  scene:
    title: Rust on the Move
    icon: spill
    text: A gray ooze is working along the street, eating railings and boot scrapers. It will follow a trail of nails anywhere. A woman is laying one toward the window bars of the jail.
    notes:
    - - Reaction
      - Glad to talk. 110 feet off.
    ignored: Nine prisoners are out by morning.
    brief: An ooze is being lured along with nails.
    foes:
    - who: the ooze
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [16]
        ac: 8
        attack: 2
        weapon: touch
        damage: 2d6
        save: 14
        move: 10
        morale: 12
        xp: 35
        special: eats metal
  kind: Oddities
  system: watches
  die: 2d6
  roll: 12
- key: E176w
  name: In Lieu of Wages
  scene:
    title: In Lieu of Wages
    icon: log
    text: Rana Ardalan is resting on a doorstep while three sappers unload a battering ram. Their paymaster has locked himself in with their wages.
    notes:
    - - Reaction
      - Indifferent. A local adult, 120 feet off.
    ignored: They try the wrong house first.
    brief: Three sappers, unpaid, are bringing a ram to their paymaster.
    foes:
    - who: 3 sappers
      count: 3
      stats:
        level: 1
        hit-die: 8
        hp: [7, 8, 5]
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
        coins: [38 cp, 34 sp, 9 ep, 1 gp]
      calling: mercenary
    pocket: a strongbox combination, less the last number
  kind: Mercenaries
  system: watches
  die: 2d6
  roll: 4
- key: E177w
  name: By Proxy
  scene:
    title: By Proxy
    icon: footsteps
    text: The pilgrim puzzling over a posted notice is Setareh Pirzad, who walks off rich people’s sins for a fee. She carries them in writing, under seal. A blackmailer has offered 200 gp for the satchel, and will not ask twice.
    notes:
    - - Reaction
      - Indifferent. A young local, 30 feet off.
    ignored: It is stolen, and three families start paying.
    brief: Setareh Pirzad, a pilgrim for hire, carries rich people’s written confessions.
  kind: Pilgrims
  system: watches
  die: 2d6
  roll: 11
- key: E178w
  name: The Quiet Alley
  scene:
    title: The Quiet Alley
    icon: locked-chest
    text: Hala Khalaf, a gem dealer, is lighting a votive candle. Her two bodyguards have just agreed between themselves on a quiet alley.
    notes:
    - - Reaction
      - Indifferent. A young local, 70 feet off.
    ignored: They rob her there of 500 gp in opals.
    brief: A gem dealer’s two bodyguards are planning to rob her.
    foes:
    - who: 2 bodyguards
      count: 2
      stats:
        level: 2
        hit-die: 8
        hp: [10, 11]
        ac: 5
        attack: 2
        weapon: spear
        damage: d6
        save: 14
        move: 20
        morale: 8
        xp: 20
      treasure:
        grade: C3
        coins: [24 cp, 22 sp, 8 ep, 2 gp]
      calling: mercenary
    pocket: a list of five names, two struck out
  kind: Merchants
  system: watches
  die: 2d6
  roll: 10
- key: E179w
  name: Peace Knots
  scene:
    title: Peace Knots
    icon: swords-emblem
    text: Sergeant Jelena Jankus is pacing about at the corner while three guards wire all swords into their scabbards. The wire costs 1 gp.
    notes:
    - - Reaction
      - Glad to talk. A young local, 120 feet off.
    ignored: Unwired blades are seized tomorrow.
    brief: Three guards are wiring every sword into its scabbard.
    foes:
    - who: 3 guards
      count: 3
      stats:
        level: 1
        hit-die: 8
        hp: [4, 5, 1]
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
        coins: [40 cp, 29 sp, 10 ep, 2 gp]
      calling: guard
    pocket: the true accounts of [[M1]]
  kind: Guards
  system: watches
  die: 2d6
  roll: 5
- key: E180w
  name: Ink Still Wet
  tags: [minor]
  scene:
    title: Ink Still Wet
    icon: quill-ink
    text: Inky to the elbows, Aivars Halasz, a printer’s apprentice, is knotting a broken lace. He has just set tomorrow’s wanted bills, and one describes a member of the party. For 2 gp he could get the nose wrong.
    notes:
    - - Reaction
      - Wary. A local teenager, 80 feet off.
    ignored: The bill goes up, offering 50 gp.
    brief: Aivars Halasz, a printer’s apprentice, has seen the party’s wanted bill.
    tags: [minor]
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E181w
  name: Removals
  scene:
    title: Removals
    icon: rat
    text: Three giant rats are hauling a mail sack toward a drain, for the sake of a cheese inside. It also holds a reprieve, needed by dawn. The carrier is standing on a barrel.
    notes:
    - - Reaction
      - Indifferent. 110 feet off.
    ignored: The hanging goes ahead.
    brief: Three giant rats are dragging a mail sack down a drain.
    foes:
    - who: 3 giant rats
      count: 3
      stats:
        level: 0
        hit-die: 4
        hp: [4, 3, 2]
        ac: 7
        attack: 0
        weapon: bite
        damage: d3
        save: 16
        move: 40
        morale: 8
        xp: 5
  kind: Animals
  system: watches
  die: 2d6
  roll: 9
- key: E182w
  name: A Fair Price
  tags: [minor]
  scene:
    title: A Fair Price
    icon: key
    text: Sent to sell the family cow, Shahin Halabi swapped her for a key that opens any lock once. He is gossiping with a water carrier, afraid to go home. The key works, and he would take 12 gp for it.
    notes:
    - - Reaction
      - Glad to talk. A local teenager, 40 feet off. The party is surprised.
    ignored: He tries it on the mint.
    brief: Shahin Halabi, a farm youth, has swapped a cow for a magic key.
    tags: [minor]
  kind: Peasants
  system: watches
  die: 2d6
  roll: 7
- key: E183w
  name: Mostly Stone
  scene:
    title: Mostly Stone
    icon: stone-bust
    text: Folake Olaniyi, an adventurer, is picking up someone’s spilled apples. The statue on her handcart is her partner. The cure costs 300 gp, and a collector has offered 350 for the statue. She wants help stealing it back afterward.
    notes:
    - - Reaction
      - Glad to talk. A young foreigner, 40 feet off.
    ignored: The collector has it drilled for a fountain.
    brief: Folake Olaniyi, an adventurer, is wheeling a petrified partner about.
  kind: Adventurers
  system: watches
  die: 2d6
  roll: 2
- key: E184w
  name: Business as Usual
  tags: [minor]
  scene:
    title: Business as Usual
    icon: scales
    text: Havel Nesterov, a chandler’s apprentice, is ducking under a line of washing. His master went into the cellar a month ago and did not come up. Nesterov has run the shop ever since, rather well, but the guild inspector calls tomorrow.
    notes:
    - - Reaction
      - Indifferent. A local teenager, 10 feet off.
    ignored: The inspector goes into the cellar too.
    brief: Havel Nesterov, an apprentice, is hiding his master’s disappearance.
    tags: [minor]
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E185w
  name: The Masterwork
  tags: [minor]
  scene:
    title: The Masterwork
    icon: anvil
    text: An apprentice cutler, Kaveh Zamani, is getting a blessing from a friar. The master has stolen his test piece, and put it on sale at [[M4]]. The guild examines him tomorrow, with it or without.
    notes:
    - - Reaction
      - Wary. A local teenager, 100 feet off.
    ignored: He fails, and is bound for seven more years.
    brief: Kaveh Zamani, an apprentice, wants his stolen test piece back.
    tags: [minor]
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E186w
  name: Pardon Expires
  tags: [alcohol]
  scene:
    title: Pardon Expires
    icon: wax-seal
    text: The pirate leaning against a pump is Enzo Dauvin, pardoned if he reaches the courthouse today. Until then he is worth 80 gp.
    notes:
    - - Reaction
      - Indifferent. A foreign adult, 80 feet off.
    ignored: Bounty hunters take him on the steps.
    brief: Enzo Dauvin, a wanted pirate, is racing to sign a pardon.
    foes:
    - who: Enzo Dauvin
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [5]
        ac: 7
        attack: 1
        weapon: cutlass
        damage: d6
        save: 14
        move: 30
        morale: 7
        xp: 20
      treasure:
        grade: C5
        coins: [22 sp, 19 ep, 3 gp, 7 pp]
        gems:
        - a well-known star sapphire, 400 gp
      calling: smuggler
    pocket: a flask of brandy strong enough to burn
    tags: [alcohol]
  kind: Pirates
  system: watches
  die: 2d6
  roll: 4
- key: E187w
  name: The Short Straw
  scene:
    title: The Short Straw
    icon: torch
    text: Wystan Knapp, a timid tailor in a borrowed helmet, is eavesdropping on two servants. He must patrol [[W7]] tonight. The last two who went were bitten. A substitute gets a new coat.
    notes:
    - - Reaction
      - Glad to talk. A young foreigner, 20 feet off.
    ignored: He is bitten too, and stops going out by day.
    brief: Wystan Knapp, a tailor, wants a substitute for the night round.
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E188w
  name: Cover Story
  scene:
    title: Cover Story
    icon: direction-signs
    text: Ailwin Tolhurst, a merchant, knows that salt is about to be scarce. Egle Holub, a merchant, needs an alibi for a fire. A thief steered them together, as a distraction.
    notes:
    - [Reaction, Wary. 110 feet off.]
    ignored: The party’s lightest valuable goes missing.
    brief: Ailwin Tolhurst, a merchant, knows that salt is about to be scarce.
  kind: Two groups
  system: watches
  die: 2d6
  roll: 8
- key: E189w
  name: Warm Water
  scene:
    title: Warm Water
    icon: flood
    text: A crocodile in a jeweled collar lies in the horse trough. It outgrew a lady’s bath. The collar is worth 200 gp, and is now so tight that the beast snaps at everything.
    notes:
    - - Reaction
      - Indifferent. 10 feet off.
    ignored: It takes a dray horse by the nose.
    brief: A crocodile in a jeweled collar fills a horse trough.
    foes:
    - who: the crocodile
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [17]
        ac: 5
        attack: 2
        weapon: bite
        damage: d8
        save: 14
        move: 30
        morale: 7
        xp: 35
        special: swims
  kind: Oddities
  system: watches
  die: 2d6
  roll: 12
- key: E190w
  name: Not Paying
  scene:
    title: Not Paying
    icon: meat-cleaver
    text: Cleaver in belt, Jarek Zabel the butcher is shooing away pigeons. He has stopped paying [[F1]], and expects armed strangers today.
    notes:
    - - Reaction
      - Wary. A local adult, 150 feet off.
    ignored: The real collectors break his arm.
    brief: Jarek Zabel, a butcher, is braced for a gang’s collectors.
    foes:
    - who: Jarek Zabel
      count: 1
      stats:
        level: 1
        hit-die: 3
        hp: [2]
        ac: 9
        attack: 0
        weapon: cleaver
        damage: d6
        save: 15
        move: 40
        morale: 7
        xp: 10
      treasure:
        grade: C3
        coins: [12 cp, 8 sp, 1 ep, 2 gp]
      calling: tradesman
    pocket: a protection receipt from [[F1]]
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E191w
  name: In Tow
  scene:
    title: In Tow
    icon: direction-signs
    text: Sabah Shahidi, a guard, has lost her horn to burglars. Close behind, and following every turn, comes more. Safiya Nahas, a guard, has been two days at her post.
    notes:
    - - Reaction
      - Friendly. 20 feet off. The party is surprised.
    ignored: They meet at the party’s lodging.
    brief: Sabah Shahidi, a guard, has lost her horn to burglars.
  kind: Two groups
  system: watches
  die: 2d6
  roll: 8
- key: E192w
  name: The Milk Charge
  scene:
    title: The Milk Charge
    icon: hunting-horn
    text: A retired warhorse is pulling a milk cart, and a street musician has just played the charge. It is lining up on a wedding party. The milkman would sell it for 15 gp.
    notes:
    - - Reaction
      - Indifferent. 30 feet off.
    ignored: It breaks their center, and is sent for glue.
    brief: An old warhorse is charging with a milk cart.
    foes:
    - who: the warhorse
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [10]
        ac: 7
        attack: 2
        weapon: hooves
        damage: d6
        save: 14
        move: 80
        morale: 6
        xp: 35
  kind: Animals
  system: watches
  die: 2d6
  roll: 9
- key: E193w
  name: Exhibit One
  scene:
    title: Exhibit One
    icon: stone-block
    text: Nabila Jalali has hauled her farm’s boundary stone to town as evidence, and is now trading insults with a porter. Moving one is a hanging matter. It must be back in its hole, five miles out, before tomorrow’s survey.
    notes:
    - - Reaction
      - Glad to talk. A young local, 40 feet off.
    ignored: She shows it proudly to the magistrate.
    brief: Nabila Jalali, a peasant, has unlawfully brought a boundary stone to court.
  kind: Peasants
  system: watches
  die: 2d6
  roll: 7
- key: E194w
  name: Behind on Arrests
  scene:
    title: Behind on Arrests
    icon: gavel
    text: Janis Krasny of the watch is fighting with a stuck buckle, two arrests short for the month. Carrying rope after noon is technically an offense.
    notes:
    - - Reaction
      - Hostile. A young local, 10 feet off. The party is surprised.
    ignored: He takes in two bell ringers.
    brief: Janis Krasny, a guard, needs two more arrests today.
    foes:
    - who: Janis Krasny
      count: 1
      stats:
        level: 1
        hit-die: 8
        hp: [8]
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
        coins: [13 cp, 11 sp, 6 ep, 2 gp]
      calling: guard
    pocket: a ferry token, good after curfew
  kind: Guards
  system: watches
  die: 2d6
  roll: 5
- key: E195w
  name: The Wrong Dragon
  scene:
    title: The Wrong Dragon
    icon: fire-breath
    text: Singed and thoughtful, Blazej Vasko the knight is elbowing through the crowd. He has been paid and toasted for killing a dragon. Only he knows that it was a hatchling, and that the mother can follow a scent.
    notes:
    - - Reaction
      - Indifferent. A local adult, 10 feet off. The party sees them first.
    ignored: Farms burn, one night’s flight nearer each time.
    brief: Blazej Vasko, a knight, is being tracked by a dragon’s mother.
  kind: Knights
  system: watches
  die: 2d6
  roll: 3
- key: E196w
  name: Borrowed Pearls
  tags: [minor]
  scene:
    title: Borrowed Pearls
    icon: gem-necklace
    text: A young servant, Yves Boschi, is eating a hot pie. He wore the family’s pearls for a dare, and a jackdaw took them to the top of [[L8]]. The jewel box will be opened at supper.
    notes:
    - - Reaction
      - Hostile. A foreign teenager, 5 feet off.
    ignored: He runs away, and the footman is blamed.
    brief: Yves Boschi, a young servant, must get pearls back from a jackdaw.
    tags: [minor]
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E197w
  name: A Comrade’s Share
  scene:
    title: A Comrade’s Share
    icon: shiny-purse
    text: Back from a siege, Domingo Poulain is steadying a roofer’s ladder. The mercenary promised to bring a dead friend’s 70 gp to his family on Bursar’s Yard, and has spent half. He needs paying work by tonight.
    notes:
    - - Reaction
      - Wary. A foreign adult, 50 feet off.
    ignored: He makes it up by robbing [[M3]].
    brief: Domingo Poulain, a mercenary, has spent half of a dead friend’s pay.
  kind: Mercenaries
  system: watches
  die: 2d6
  roll: 4
- key: E198w
  name: Spare Key
  scene:
    title: Spare Key
    icon: padlock
    text: The locksmith’s hand haggling with a carter is Marek Golub. He copied a key for a polite customer, and has since learned that it opens [[M2]]. He wants the burglary stopped without his name coming up.
    notes:
    - - Reaction
      - Wary. A young local, 40 feet off. The party is surprised.
    ignored: The shop is emptied tonight, and Golub is arrested.
    brief: Marek Golub has innocently cut a key for a burglar.
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E199w
  name: I Know That Face
  scene:
    title: I Know That Face
    icon: scroll-unfurled
    text: From behind a hedge, Gunnvor Gabbrock saw the tax wagon robbed. She came to town to report it, and recognized the sergeant at the desk. Now she is pitching pebbles at a post, wondering whom to tell.
    notes:
    - - Reaction
      - Indifferent. A young dwarf, 30 feet off.
    ignored: The sergeant learns which village she comes from.
    brief: Gunnvor Gabbrock, a peasant, knows that a watch sergeant is a highwayman.
  kind: Peasants
  system: watches
  die: 2d6
  roll: 7
- key: E200w
  name: Taking Measurements
  scene:
    title: Taking Measurements
    icon: measure-tape
    text: A knotted cord trails from the pack of Khalil Behzadi, a mercenary engineer, who is hunting for a dropped coin. He has measured the city wall for a foreign prince, and found a weak spot. The notes cost 100 gp.
    notes:
    - - Reaction
      - Indifferent. A local adult, 20 feet off.
    ignored: The prince gets them, and comes in spring.
    brief: Khalil Behzadi, a mercenary, is selling the weak spot in the walls.
  kind: Mercenaries
  system: watches
  die: 2d6
  roll: 4
- key: E201w
  name: A Good Character
  scene:
    title: A Good Character
    icon: envelope
    text: Parisa Mahdavi, a peasant who cannot read, is rubbing a turned ankle. Stuck in her hat is an open letter from the squire, which she takes for a reference. It asks the jailer to hold the bearer indefinitely.
    notes:
    - - Reaction
      - Wary. A local adult, 30 feet off.
    ignored: She delivers it, and loses her orchard.
    brief: Parisa Mahdavi, a peasant, unknowingly carries the order for her own arrest.
  kind: Peasants
  system: watches
  die: 2d6
  roll: 7
- key: E202w
  name: Next of Kin
  scene:
    title: Next of Kin
    icon: three-friends
    text: Yasmin Kiani, an adventurer in new mail, is counting out coppers. She hires porters at triple pay, insures their lives, and has lost nine.
    notes:
    - - Reaction
      - Indifferent. A young local, 60 feet off.
    ignored: Three more sign up today.
    brief: Yasmin Kiani, an adventurer, insures her porters and loses them.
    foes:
    - who: Yasmin Kiani
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [10]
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
        coins: [22 sp, 4 ep, 1 gp, 3 pp]
      calling: fighter
    pocket: three lockpicks in a spectacle case
  kind: Adventurers
  system: watches
  die: 2d6
  roll: 2
- key: E203w
  name: The New Owner
  scene:
    title: The New Owner
    icon: wax-seal
    text: This morning Bahman Kanaan, a peasant, bought [[L3]] for 45 gp. He is frowning at a wanted bill, and means to start charging admission shortly. The seller is at [[P5]], inking another deed.
    notes:
    - - Reaction
      - Wary. A young local, 80 feet off. The party sees them first.
    ignored: Kanaan is arrested at the first toll.
    brief: Bahman Kanaan, a peasant, believes that he has bought [[L2]].
  kind: Peasants
  system: watches
  die: 2d6
  roll: 7
- key: E204w
  name: Five Packs
  scene:
    title: Five Packs
    icon: torch
    text: Amariel Irisande, an adventurer with five packs, is keeping behind a wagon. The other four owners are behind a fallen portcullis, a day’s ride north, with water for three days. She ran, and would rather leave that part out.
    notes:
    - - Reaction
      - Indifferent. A young elf, 110 feet off.
    ignored: She sells the packs. One owner survives.
    brief: Amariel Irisande, an adventurer, has left four friends trapped underground.
  kind: Adventurers
  system: watches
  die: 2d6
  roll: 2
- key: E205w
  name: The Shopping List
  scene:
    title: The Shopping List
    icon: hood
    text: A robe shows under the coat of Fidda Copperpin, who is swapping news with a knife grinder. Her list reads “candles, chalk, stranger,” with two crossed off.
    notes:
    - - Reaction
      - Indifferent. A half-gnome elder, 60 feet off.
    ignored: A peddler goes missing tonight.
    brief: Fidda Copperpin, a cultist, is shopping for a sacrifice.
    foes:
    - who: Fidda Copperpin
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [4]
        ac: 9
        attack: 0
        weapon: sickle
        damage: d4
        save: 15
        move: 40
        morale: 10
        xp: 10
      treasure:
        grade: C3
        coins: [19 cp, 7 sp, 3 ep]
      calling: cultist
    pocket: notes from tailing [[N14]]
  kind: Oddities
  system: watches
  die: 2d6
  roll: 12
- key: E206w
  name: Sealed Orders
  scene:
    title: Sealed Orders
    icon: envelope
    text: A knight of the crown, Simin Rahbar, is pinning up a torn sleeve. She must burn a village for unpaid taxes, unless the written order is stolen. She has let it hang out of her belt all day.
    notes:
    - - Reaction
      - Indifferent. A local adult, 70 feet off.
    ignored: She rides at dawn, with torches.
    brief: Simin Rahbar, a knight, is hoping to have her orders stolen.
  kind: Knights
  system: watches
  die: 2d6
  roll: 3
- key: E207w
  name: Going Straight
  scene:
    title: Going Straight
    icon: bread
    text: Floury sleeves hide the tattoos of Baiba Mirsky, once a pirate and now a baker, who is waiting to cross the street. Three old shipmates want her for one more job, or they will tell the watch. She knows where they sleep.
    notes:
    - - Reaction
      - Glad to talk. A young local, 5 feet off.
    ignored: She helps them rob a convoy.
    brief: Baiba Mirsky, a retired pirate, is being blackmailed by old shipmates.
  kind: Pirates
  system: watches
  die: 2d6
  roll: 4
- key: E208w
  name: The Door Slammed
  scene:
    title: The Door Slammed
    icon: pointy-hat
    text: In nightshirt and slippers, Teresa Orozco the wizard is standing in line for bread. Her door has shut behind her, and the defenses are excellent. She can describe all three traps, and offers a scroll for getting in.
    notes:
    - - Reaction
      - Indifferent. A young foreigner, 5 feet off.
    ignored: The potion on the stove boils over at dusk.
    brief: Teresa Orozco, a wizard, is locked out of her own trapped house.
  kind: Oddities
  system: watches
  die: 2d6
  roll: 12
- key: E209w
  name: The Quiet Lodger
  scene:
    title: The Quiet Lodger
    icon: wooden-door
    text: Kormak Quarndon lets rooms on Bursar’s Yard, and is washing at a trough to put off going home. The attic lodger has stopped coming down, and the ceiling is growing fur. Whoever goes up lodges free.
    notes:
    - - Reaction
      - Wary. A dwarf adult, 30 feet off.
    ignored: It reaches the stairs, and the house next door.
    brief: Kormak Quarndon, who lets rooms, is afraid of his attic lodger.
  kind: Townsfolk
  system: watches
  die: 2d6
  roll: 6
- key: E210w
  name: Just Browsing
  scene:
    title: Just Browsing
    icon: pig
    text: Two pigs have got out of [[M1]], festooned with stock, and are going back for more. A rival paid the swineherd to leave them there. Clearing them earns 8 gp.
    notes:
    - [Reaction, Wary. 30 feet off.]
    ignored: The shop is shut for a week.
    brief: Two pigs are wrecking the stock of [[M3]].
    foes:
    - who: 2 pigs
      count: 2
      stats:
        level: 1
        hit-die: 8
        hp: [8, 1]
        ac: 8
        attack: 1
        weapon: bite
        damage: d4
        save: 15
        move: 40
        morale: 6
        xp: 10
  kind: Animals
  system: watches
  die: 2d6
  roll: 9
- key: E211w
  name: Keeping Up
  scene:
    title: Keeping Up
    icon: shiny-purse
    text: In his last good coat, Leszek Babich the silk merchant is wringing out a wet hat. He is penniless, and meets an investor at [[P4]] tonight. He promises 40 gp, afterward, for an impressive retinue.
    notes:
    - - Reaction
      - Indifferent. A local adult, 5 feet off.
    ignored: The investor, who is also penniless, takes the coat.
    brief: Leszek Babich, a ruined merchant, needs a retinue for one evening.
  kind: Merchants
  system: watches
  die: 2d6
  roll: 10
- key: E212w
  name: Personal Effects
  scene:
    title: Personal Effects
    icon: gem-necklace
    text: The merchant losing at knucklebones is Audra Kazlas, who deals in jeweled daggers. Stock pays duty at the gate, but personal weapons go free. She has eighteen outside the walls, at 2 gp each to wear in.
    notes:
    - - Reaction
      - Wary. A young local, 110 feet off.
    ignored: She tries wearing them all, and is arrested.
    brief: Audra Kazlas, a merchant, wants eighteen daggers worn past the customs.
  kind: Merchants
  system: watches
  die: 2d6
  roll: 10
- key: E213w
  name: The Hero
  scene:
    title: The Hero
    icon: crown
    text: Stana Lisowski wears a medal for killing a troll that really died of bad meat. The guard is getting change from a peddler. Now she has been ordered to kill another, under Bursar’s Yard. Helpers get her savings, 40 gp.
    notes:
    - - Reaction
      - Wary. A young local, 100 feet off.
    ignored: She deserts, and the troll stays.
    brief: Stana Lisowski, a guard with an unearned medal, must fight a troll.
  kind: Guards
  system: watches
  die: 2d6
  roll: 5
- key: E214w
  name: Held for Stabling
  scene:
    title: Held for Stabling
    icon: horse-head
    text: Faisal Namdar, a knight in spurs and no armor, is binding a cut thumb. [[P1]] holds his harness against a 35 gp bill. A backer would get half of tomorrow’s tourney prize, 300 gp.
    notes:
    - - Reaction
      - Indifferent. A young local, 40 feet off. The party sees them first.
    ignored: He turns to highway robbery, on foot.
    brief: Faisal Namdar, a knight, cannot pay to get his armor back.
  kind: Knights
  system: watches
  die: 2d6
  roll: 3
- key: E215w
  name: Paid by Both
  scene:
    title: Paid by Both
    icon: two-coins
    text: The mercenary peeling a boiled egg is Ilaria Bettini. Under two names, she has been hired both to guard [[N26]] and to rob [[N26|him]] tonight. She needs someone to lose a convincing fight, for 15 gp.
    notes:
    - - Reaction
      - Glad to talk. A young foreigner, 140 feet off.
    ignored: She plays both parts, and upsets a lamp.
    brief: Ilaria Bettini, a mercenary, has been hired by both sides.
  kind: Mercenaries
  system: watches
  die: 2d6
  roll: 4
- key: E216w
  name: Sacred Birds
  scene:
    title: Sacred Birds
    icon: church
    text: Five geese with gilded feet hold the only way through. They belong to [[F4]], and striking one costs 10 gp. A midwife is stuck on the wrong side.
    notes:
    - - Reaction
      - Indifferent. 60 feet off.
    ignored: Everyone goes the long way, and she is late.
    brief: Five geese, all sacred, are blocking the way.
    foes:
    - who: 5 geese
      count: 5
      stats:
        level: 0
        hit-die: 4
        hp: [2, 4, 1, 1]
        ac: 8
        attack: 0
        weapon: beak
        damage: d2
        save: 16
        move: 30
        morale: 11
        xp: 5
  kind: Animals
  system: watches
  die: 2d6
  roll: 9
