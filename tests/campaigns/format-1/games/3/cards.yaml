cards:
- key: E55i
  name: Not Down There
  scene:
    title: Not Down There
    icon: torch
    text: An old woman with a lantern bars the way with her stick. Robbers are waiting round the next corner, she says, and the party had better come through her kitchen.
    notes:
    - - Truth
      - There are five robbers, and she knows all their mothers. She also happens to have drawn the only true map of the sewers.
    ignored: The robbers are just where she said, and have a net.
    brief: An old woman is warning people of an ambush, and offering her kitchen as a way round.
  kind: Kind old woman
  system: improv
  die: d20
  roll: 3
- key: E56i
  name: Which Floor Is This?
  scene:
    title: Which Floor Is This?
    icon: imp
    text: A goblin is creeping along the wall, mapping. He asks how the ceiling got so high, and where the stairs down are.
    notes:
    - - Truth
      - He came up through the cellar of [[M3]]. His map shows two levels beneath it, with the traps marked.
    ignored: His tribe comes looking for him.
    brief: A goblin is mapping the street, in the belief that he is still underground.
    foes:
    - who: the goblin
      count: 1
      stats:
        level: 1
        hit-die: 8
        hp: [5]
        ac: 6
        attack: 1
        weapon: knife
        damage: d6
        save: 15
        move: 20
        morale: 7
        xp: 10
  kind: A confused goblin
  system: improv
  die: d20
  roll: 8
- key: E57i
  name: Tug of War
  scene:
    title: Tug of War
    icon: pig
    text: Seven goblins have one end of a live pig, and the neighbors have the other. Knives and saucepans are out.
    notes:
    - - If they join
      - The neighbors offer a ham and a hiding place. The goblins offer a tunnel under the city wall.
    ignored: The goblins get the pig, and come back for the sow.
    brief: Seven goblins are fighting the neighbors for a pig.
    foes:
    - who: 7 goblins
      count: 7
      stats:
        level: 1
        hit-die: 8
        hp: [3, 2, 4, 1]
        ac: 6
        attack: 1
        weapon: knife
        damage: d6
        save: 15
        move: 20
        morale: 7
        xp: 10
  kind: A goblin raid
  system: improv
  die: d20
  roll: 18
- key: E58i
  name: The Same Card
  scene:
    title: The Same Card
    icon: third-eye
    text: A big woman in a shawl is gathering her cards off the cobbles with shaking hands. Every customer from Headstone Yard has drawn the Falling House today, nine in a row.
    notes:
    - - Truth
      - Her deck is honest. Someone is tunneling under that street toward [[M2]], and using too few props. She will give free readings for life to anyone who looks into it.
    ignored: Three houses drop into the tunnel in two days’ time.
    brief: A stout fortune teller has dealt the same dire card to nine neighbors running.
  kind: A fortune teller
  system: improv
  die: d20
  roll: 4
- key: E59i
  name: Say You Know Me
  tags: [child-peril, minor]
  scene:
    title: Say You Know Me
    icon: sprint
    text: A girl grabs a character’s hand and says, “Please be my family.” Close behind is a servant towed by an odd dog.
    notes:
    - - Truth
      - She ran from a dye works that pays 5 gp for runaways. Eight more children are locked in there.
    ignored: She is back at the vats tomorrow.
    brief: A girl wants the party to pose as her family, to fool a servant towed by an odd dog.
    foes:
    - who: the pursuer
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
      calling: servant
    pocket: a pair of thumb cuffs, no key
    tags: [child-peril, minor]
  kind: A frightened child
  system: improv
  die: d20
  roll: 14
- key: E60i
  name: Testing the Tithe
  tags: [alcohol]
  scene:
    title: Testing the Tithe
    icon: old-wagon
    text: A donkey cart of tithe wine is wandering down the street. The priest in charge lies among the casks, singing. She has checked every one for poison.
    notes:
    - - Her offer
      - She will lend a relic that repels the undead, but only if one character converts, shaved head and all. The casks also need topping up.
    ignored: The donkey stops at [[P5]], and the tithe is never seen again.
    brief: A drunken priest is adrift in a cart of temple wine.
    tags: [alcohol]
  kind: A drunken priest
  system: improv
  die: d20
  roll: 7
- key: E61i
  name: Put It Back
  scene:
    title: Put It Back
    icon: hooded-figure
    text: A woman in soft shoes shows the party a small jade idol. She stole it from [[F4]], and every door that she has touched since has screamed.
    notes:
    - - She offers
      - 80 gp to break in and put it back before it is missed. She has the guards’ hours and a plan of the roof. The curse passes to whoever carries it.
    ignored: She slips it into a character’s pack.
    brief: A thief wants to hire the party to return a cursed idol.
  kind: A thief’s proposal
  system: improv
  die: d20
  roll: 11
- key: E62i
  name: Pick Your Partner
  scene:
    title: Pick Your Partner
    icon: fist
    text: Thugs, one for each character, block the way and argue over who has to take the big one.
    notes:
    - - They want
      - 5 gp a head. They fight strictly in pairs, and each quits on being wounded. Beaten fairly, they can be hired.
    ignored: They follow, still arguing, and jump the hindmost.
    brief: Thugs, one for each character, are deciding who will fight whom.
    foes:
    - who: 4 thugs
      count: 4
      stats:
        level: 1
        hit-die: 8
        hp: [2, 3, 6, 6]
        ac: 7
        attack: 1
        weapon: club
        damage: d6
        save: 15
        move: 30
        morale: 9
        xp: 10
      treasure:
        grade: C4
        coins: [67 sp, 29 ep, 9 gp, 8 pp]
      calling: fighter
    pocket: a will, unwitnessed, leaving everything to a cook
  kind: Street thugs
  system: improv
  die: d20
  roll: 2
- key: E63i
  name: A Load of Firewood
  scene:
    title: A Load of Firewood
    icon: log
    text: An old man is bent double under a bundle of firewood, and asks who will carry it up five flights.
    notes:
    - - If helped
      - His garret is far too well furnished. Over tea he admits that he is really an assassin, one job short of retiring, who needs a lookout.
    ignored: He straightens up, makes a note, and strolls off with the bundle under one arm.
    brief: An old man is testing passers-by with a load of firewood.
  kind: An old man
  system: improv
  die: d20
  roll: 15
- key: E64i
  name: And Stay Out
  scene:
    title: And Stay Out
    icon: locked-chest
    text: Shirts, a lute and finally a locked chest come out of an upstairs window. A woman shouts that anyone may have them, and slams the shutters.
    notes:
    - - Inside
      - The chest holds ten years of love letters from [[N7]], all unsent. Her husband, who has the key, is at [[P4]].
    ignored: A ragman takes it, and the husband is soon asking who was in the street.
    brief: A locked chest has been thrown from a window, along with a husband’s shirts.
  kind: A locked chest
  system: improv
  die: d20
  roll: 20
- key: E65i
  name: An Insolent Pump
  tags: [alcohol]
  scene:
    title: An Insolent Pump
    icon: fencer
    text: A lady in a ball gown, bottle in one hand and rapier in the other, has challenged a pump. She needs a second.
    notes:
    - - Truth
      - She can knight people, quite legally, and is in the mood. She trusts her second completely.
    ignored: She wins, and challenges the party next.
    brief: A drunken lady is fighting a duel with a street pump.
    foes:
    - who: the lady
      count: 1
      stats:
        level: 2
        hit-die: 6
        hp: [3]
        ac: 9
        attack: 1
        weapon: rapier
        damage: d6
        save: 14
        move: 40
        morale: 8
        xp: 20
      treasure:
        grade: C7
        coins: [122 ep, 100 gp, 18 pp]
        gems:
        - a zircon that fools amateurs, 50 gp
        - a tourmaline, pink and green, 50 gp
        - a moonstone sewn into flannel, 30 gp
        - a moonstone sewn into flannel, 30 gp
        - an onyx with pawnbroker’s label, 25 gp
        - an onyx with pawnbroker’s label, 25 gp
        - a bloodstone wrapped in bandage, 15 gp
        - a quartz that starts fires, 10 gp
        jewelry:
        - a live beetle, jeweled, leashed, 450 gp
        - a prelate’s amethyst ring, 400 gp
        - a gold key, worn openly, 300 gp
        - a lapdog’s turquoise collar, 150 gp
        - an archer’s gold thumb ring, 140 gp
        - a wedding ring, cut through, 50 gp
      calling: noble
    pocket: a temple chit good for one healing
    tags: [alcohol]
  kind: A drunken noble
  system: improv
  die: d20
  roll: 6
- key: E66i
  name: They Are with Me
  scene:
    title: They Are with Me
    icon: direction-signs
    text: A watchman stops the party and starts inventing a fine. Samira Tahan steps in, greets them as cousins, and asks after the watchman’s mother until he gives up.
    notes:
    - - Afterward
      - Tahan offers to show them which other patrols can be talked round. She needs respectable company to get past the next watch post.
    ignored: If they deny being cousins, the fine is 2 gp each, and Tahan is fined too.
    brief: A stranger is talking a watchman out of fining the party.
  kind: A helpful stranger
  system: improv
  die: d20
  roll: 17
- key: E67i
  name: Oh, Save Me
  scene:
    title: Oh, Save Me
    icon: footsteps
    text: A lady in a torn gown swoons against the strongest character. Up pants a kindly old soul, shouting.
    notes:
    - - Truth
      - She has just stolen the pursuer’s life savings, 70 gp, and is now hiding them in her rescuer’s pack.
    ignored: She comes for the money tonight, with friends.
    brief: A swooning lady begs to be saved from a kindly old soul, whom she has robbed.
    foes:
    - who: the pursuer
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [3]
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
        coins: [3 cp, 1 sp]
      calling: commoner
    pocket: a recipe, stolen from [[P3]]
  kind: A fleeing woman
  system: improv
  die: d20
  roll: 16
- key: E68i
  name: Past His Best
  scene:
    title: Past His Best
    icon: robber-hand
    text: A gray-haired pickpocket has his cuff caught in a character’s belt buckle. He asks them to walk on naturally.
    notes:
    - - Truth
      - '[[F1]] is watching, and retires bunglers. For the loan of a purse, he will teach them its signals.'
    ignored: He is begging by next week.
    brief: An aging pickpocket is caught by the cuff in a character’s belt.
    foes:
    - who: the pickpocket
      count: 1
      stats:
        level: 2
        hit-die: 4
        hp: [6]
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
        coins: [15 sp, 8 ep, 6 gp, 1 pp]
      calling: thief
    pocket: a banker’s advice to sell everything by noon
  kind: A pickpocket
  system: improv
  die: d20
  roll: 1
- key: E69i
  name: Tell Me How It Felt
  scene:
    title: Tell Me How It Felt
    icon: duality-mask
    text: A soft-voiced baron asks which of the party came nearest to dying, and what it was like. He stands very close. He pays 40 gp for each such memory.
    notes:
    - - Truth
      - He draws it off into a bottle, and the seller forgets that whole day. His cellar holds three hundred, including a palace guard’s and one from [[N16]].
    ignored: He arranges an accident, and asks again.
    brief: A soft-voiced baron wants to buy the party’s memories of nearly dying.
  kind: A noble’s proposal
  system: improv
  die: d20
  roll: 12
- key: E70i
  name: The Stolen Word
  tags: [madness]
  scene:
    title: The Stolen Word
    icon: quill-ink
    text: A poet is stopping people and looking in their mouths. A word has been stolen from her, the best that she ever had, and she wants it back.
    notes:
    - - If humored
      - The fifth word that the party offers is the one. In her joy she will foretell, in couplets, the next wound that each character takes.
    ignored: She tries a watch sergeant’s mouth, and her brother comes seeking 10 gp for the fine.
    brief: A mad poet is searching people’s mouths for a stolen word.
    tags: [madness]
  kind: A mad poet
  system: improv
  die: d20
  roll: 5
- key: E71i
  name: Dressed the Same
  scene:
    title: Dressed the Same
    icon: tombstone
    text: A body lies face down in an alley, with a crossbow bolt in its back. It has the same build, hair and clothes as one of the party.
    notes:
    - - Truth
      - This was a swindler who had been running up debts in that character’s name. The killer is collecting a fee at [[P1]], and believes that the job is done.
    ignored: The character is declared dead, and the landlord sells their things.
    brief: A corpse in an alley is dressed exactly like one of the party.
  kind: A dead body
  system: improv
  die: d20
  roll: 19
- key: E72i
  name: Buy or Move Along
  tags: [sex]
  scene:
    title: Buy or Move Along
    icon: lips
    text: A tall woman informs the party that they are standing on her corner and scaring off trade with all that ironmongery. They can hire her, or pay 5 sp for the lost custom.
    notes:
    - - Truth
      - She is a temple servant, whose kiss counts as a blessing. She has seen everyone who passed here since yesterday.
    ignored: She whistles, and every window in the street empties something on them.
    brief: A streetwalker demands that the party hire her or pay for blocking her corner.
    tags: [sex]
  kind: A pushy streetwalker
  system: improv
  die: d20
  roll: 10
- key: E73i
  name: The Catcher’s Cart
  scene:
    title: The Catcher’s Cart
    icon: sitting-dog
    text: A dog catcher is dragging a spotted hound toward his cart. It looks straight at the party. He would let it go for 5 sp.
    notes:
    - - Truth
      - It is like any other hound, except that it died last winter, and cannot be killed again. A man in gray has offered him 30 gp for it, but the catcher thinks that was a joke.
    ignored: The man in gray collects it for [[F3]].
    brief: A dog catcher has hold of a hound that is stranger than he knows.
  kind: An unusual dog
  system: improv
  die: d20
  roll: 13
- key: E74i
  name: A Life in Gutters
  tags: [alcohol]
  scene:
    title: A Life in Gutters
    icon: beer-stein
    text: A drunken roofer takes a character by the sleeve and begins on the correct slope for a lead gutter. He needs half an hour, and starts again if interrupted.
    notes:
    - - If heard out
      - Near the end, he mentions a skylight at [[M4]] that has no latch, and the easy climb that leads to it.
    ignored: He walks alongside, still talking, and ruins any attempt at stealth.
    brief: A drunken roofer has a great deal to say about gutters.
    tags: [alcohol]
  kind: A common drunk
  system: improv
  die: d20
  roll: 9
- key: E75i
  name: Nearly Out
  scene:
    title: Nearly Out
    icon: shouting
    text: A huge stevedore runs past with a towel round his neck and pincers hanging from his mouth. A small barber, far behind, offers 1 gp to anyone who will sit on him.
    notes:
    - - Truth
      - The bad tooth is hollow, and holds a 120 gp diamond that he is carrying for [[F1]]. He would give a lot for a more discreet surgeon.
    ignored: He swallows it, and his employers fetch a knife.
    brief: A patient is fleeing a barber, with the pincers still on his tooth.
  kind: A barber’s patient
  system: improv
  die: d20
  roll: 3
- key: E76i
  name: A Few Questions
  scene:
    title: A Few Questions
    icon: open-book
    text: A census taker with an inkhorn on her belt needs each character’s name, trade, lodging and weapons. She writes down whatever she is told, and it becomes official.
    notes:
    - - For 5 gp
      - She will look up who lives at any address. She would do it free for company at one house on Triumph Road, where the last two census takers went in.
    ignored: The party is listed as vagrants, whom the watch may expel.
    brief: A census taker wants the party’s particulars, and will record anything that they say.
  kind: A census taker
  system: improv
  die: d20
  roll: 8
- key: E77i
  name: Seven Years Away
  scene:
    title: Seven Years Away
    icon: wooden-door
    text: A soldier with a kit bag has been standing across from one door for hours. She was reported dead seven years ago, and there is a strange coat on the line.
    notes:
    - - She asks
      - Would someone knock, and find out how things stand?
    - - Truth
      - The coat is a lodger’s. Her husband has waited, but has been drawing her death pension, and owes the army 140 gp if she is alive.
    ignored: She enlists again.
    brief: A soldier who was reported dead is afraid to knock at her own door.
  kind: A returned soldier
  system: improv
  die: d20
  roll: 18
- key: E78i
  name: Kindly Run Me Through
  scene:
    title: Kindly Run Me Through
    icon: fencer
    text: A duelist offers 25 gp to be beaten in public. She wants to retire, and challengers keep coming.
    notes:
    - - If they do
      - She falls beautifully. The winner inherits her reputation, and a challenger a week, starting tomorrow.
    ignored: She picks a quarrel with them anyway, and forgets to lose.
    brief: A famous duelist will pay to be beaten in public.
    foes:
    - who: the duelist
      count: 1
      stats:
        level: 5
        hit-die: 8
        hp: [16]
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
        coins: [20 sp, 16 ep, 10 gp, 3 pp]
        gems:
        - a sapphire disguised as glass, 200 gp
      calling: duelist
    pocket: three lockpicks in a spectacle case
  kind: A weary duelist
  system: improv
  die: d20
  roll: 4
- key: E79i
  name: Grounds for Appeal
  scene:
    title: Grounds for Appeal
    icon: conversation
    text: A skull in the gutter says, “Excuse me.” It blew off a spike on the gate, where it has spent nine years for treason, and it would like to be taken to a lawyer.
    notes:
    - - It offers
      - The face of everyone who has used that gate, and the cellar where its 300 gp is buried. It was guilty, and will recruit if left alone with servants.
    ignored: A dog carries it off, protesting.
    brief: A traitor’s skull has fallen from the gate, and is asking for a lawyer.
  kind: A talking skull
  system: improv
  die: d20
  roll: 14
- key: E80i
  name: Do Not Sneeze
  scene:
    title: Do Not Sneeze
    icon: shouting
    text: A magistrate is standing perfectly still, wearing a beard of live bees. Their keeper is circling him with a basket, and needs someone steady to pick out the queen.
    notes:
    - - If tried
      - It takes a Dexterity check, and failure means 1d4 stings of 1 damage for everyone. The magistrate will agree, by blinking, to almost anything, and keeps his word.
    ignored: He sneezes. Bees are banned, and the price of candles doubles.
    brief: A swarm of bees has settled on a magistrate’s face.
  kind: A beekeeper
  system: improv
  die: d20
  roll: 7
- key: E81i
  name: Two More Buckets
  scene:
    title: Two More Buckets
    icon: golem-head
    text: A clay man carries two buckets from the pump to a ruined house, empties them, and goes back.
    notes:
    - - Truth
      - It obeys whoever wears its dead master’s ring, now in the flooded cellar. It strikes anyone who touches the buckets.
    ignored: The water brings down the house next door.
    brief: A clay man is endlessly carrying water into a ruined house.
    foes:
    - who: the clay man
      count: 1
      stats:
        level: 5
        hit-die: 8
        hp: [31]
        ac: 5
        attack: 4
        weapon: fists
        damage: d10
        save: 12
        move: 20
        morale: 12
        xp: 175
        special: blades do half
  kind: A clay servant
  system: improv
  die: d20
  roll: 11
- key: E82i
  name: Digging in His Sleep
  scene:
    title: Digging in His Sleep
    icon: spade
    text: A man in a nightcap walks by with his eyes shut and a spade on his shoulder. His wife follows with a blanket, and begs the party not to wake him.
    notes:
    - - Truth
      - He sleeps in a dead miser’s bed, bought cheap. Each time he gets a little nearer to [[L9]], where 250 gp is buried. She will share it with an escort.
    ignored: A neighbor follows him, and takes the lot.
    brief: A sleepwalker with a spade is heading for a dead miser’s hoard.
  kind: A sleepwalker
  system: improv
  die: d20
  roll: 2
- key: E83i
  name: The Countersign
  scene:
    title: The Countersign
    icon: hood
    text: A woman selling leeks asks whether it looks like rain. Whatever the party answers, she nods, presses a leek on them, and shuts her stall.
    notes:
    - - In the leek
      - A draft for 75 gp, and the hours at which one city gate is unguarded. The real contact, who looks a little like one character, arrives a minute later.
    ignored: Both spies and the watch come looking for the leek.
    brief: A spy selling leeks has mistaken the party for her contact.
  kind: A spy’s mistake
  system: improv
  die: d20
  roll: 15
- key: E84i
  name: The Endless Joint
  scene:
    title: The Endless Joint
    icon: cooking-pot
    text: A cook is selling skewers at 1 cp, all cut from one joint that never shrinks. The joint has just grown a thumb.
    notes:
    - - Truth
      - It is troll, and will be whole in ten minutes. Fire stops it, but she will fight for her living.
    ignored: It gets up, and it is hungry.
    brief: A street cook’s endless joint of meat is growing back into a troll.
    foes:
    - who: the troll
      count: 1
      stats:
        level: 6
        hit-die: 8
        hp: [27]
        ac: 4
        attack: 5
        weapon: claws
        damage: 2d6
        save: 12
        move: 40
        morale: 10
        xp: 275
        special: heals 3 a round unless burned
  kind: A street cook
  system: improv
  die: d20
  roll: 20
- key: E85i
  name: Second Thoughts
  scene:
    title: Second Thoughts
    icon: hood
    text: A big man is sitting on a step with a black hood in his lap. He is to hang a housemaid at dawn for theft, and he has just seen the missing brooch on her mistress.
    notes:
    - - He offers
      - His savings, 45 gp, to anyone who brings the brooch to the judge. Failing that, he can tie a harmless knot, if someone will claim the body.
    ignored: He does his job, and then resigns.
    brief: An executioner has found out that the woman he must hang is innocent.
  kind: A nervous executioner
  system: improv
  die: d20
  roll: 6
- key: E86i
  name: A Person of Means
  scene:
    title: A Person of Means
    icon: receive-money
    text: A beggar asks to borrow the party. He has told his daughter that he is rich, and her coach is nearly due. He needs a coat and some servants.
    notes:
    - - He offers
      - Twenty years of watching who goes in and out of [[L7]].
    - - Truth
      - She has been writing the same lies, and is coming to ask for money.
    ignored: He hides, and she sleeps in the next doorway.
    brief: A beggar wants the party to pose as his servants while his daughter visits.
  kind: A proud beggar
  system: improv
  die: d20
  roll: 17
- key: E87i
  name: A Clean Sweep
  scene:
    title: A Clean Sweep
    icon: magic-swirl
    text: A broom is coming down the street by itself, driving a heap as high as a cart. In the heap are hats, stools, a signboard and a small, angry notary.
    notes:
    - - To stop it
      - Say “thank you,” which its owner in [[W7]] has not thought to try. It then obeys the speaker. The heap holds 7 gp in lost coin.
    ignored: It reaches the market at the busiest hour.
    brief: An enchanted broom is sweeping up the street and everyone in it.
  kind: A runaway broom
  system: improv
  die: d20
  roll: 16
- key: E88i
  name: Strand by Strand
  scene:
    title: Strand by Strand
    icon: tightrope
    text: A rope dancer is halfway between two roofs, blindfolded, and the whole street is looking at her. At one end of the rope, a man in an attic window is busy with a knife.
    notes:
    - - Truth
      - He needs four rounds. On yesterday’s crossing she saw him burying something in a courtyard, and she does not yet know that it mattered.
    ignored: She lives, with two broken legs, and he tries again.
    brief: A man in an attic is cutting the rope under a blindfolded rope dancer.
  kind: A rope dancer
  system: improv
  die: d20
  roll: 1
- key: E89i
  name: Nine Feet Over
  scene:
    title: Nine Feet Over
    icon: treasure-map
    text: A surveyor asks someone to hold the end of her chain. She has measured this block four times, and it is nine feet longer at the back than at the front.
    notes:
    - - Truth
      - A lane was walled up at both ends in a plague year, with its goldsmith’s shop and four zombies. The way in is behind a water butt.
    ignored: She finds it alone. Her chain is left lying in the street.
    brief: A surveyor has found nine feet of city that are not on the map.
  kind: A puzzled surveyor
  system: improv
  die: d20
  roll: 12
- key: E90i
  name: No Time to Go Round
  scene:
    title: No Time to Go Round
    icon: round-bottom-flask
    text: A midwife with a black bag orders the party to walk in front of her and look dangerous. A gang has closed the next street, and her patient is at the far end.
    notes:
    - - If they do
      - The gang wants 2 gp a head, until someone mentions that the patient is their chief’s sister. The midwife is welcome at every back door in the ward.
    ignored: She arrives late, and the chief wants names.
    brief: A midwife demands an escort through a street that a gang has closed.
  kind: A hurrying midwife
  system: improv
  die: d20
  roll: 5
- key: E91i
  name: One Wish, Part Used
  scene:
    title: One Wish, Part Used
    icon: imp
    text: An imp on a bollard offers the last three days of a dead client’s luck, for 10 gp.
    notes:
    - - Truth
      - It works, giving one reroll a day. The client’s creditors are hunting the luck by smell, and they are much bigger imps.
    ignored: Someone who dislikes the party buys it.
    brief: An imp is selling what is left of a dead client’s luck.
    foes:
    - who: the imp
      count: 1
      stats:
        level: 1
        hit-die: 8
        hp: [1]
        ac: 4
        attack: 1
        weapon: sting
        damage: d4
        save: 15
        move: 60
        morale: 7
        xp: 10
        special: flies
  kind: An imp’s errand
  system: improv
  die: d20
  roll: 19
- key: E92i
  name: One of These
  scene:
    title: One of These
    icon: pointy-hat
    text: A witch is kneeling among a dozen escaping toads. One is a tax assessor, whom she had meant to change back.
    notes:
    - - If helped
      - He is the one trying to count the others. She gives a potion that makes a toad of the drinker for an hour. He gives a year’s exemption from tolls.
    ignored: She restores the wrong one, and it does the job quite well.
    brief: A witch has spilled a sack of toads, one of which is a tax assessor.
  kind: A hedge witch
  system: improv
  die: d20
  roll: 10
- key: E93i
  name: No Reasonable Offer
  scene:
    title: No Reasonable Offer
    icon: horse-head
    text: A groom offers a splendid black stallion for 15 gp, saddle included. The horse’s blaze is coming off on his sleeve.
    notes:
    - - Truth
      - It is tomorrow’s favorite in the city races. [[F4]] paid him to kill it, and he could not. The owner offers 150 gp for its return, and will ask who had it.
    ignored: He turns it loose, and a brewer puts it to a dray.
    brief: A frightened groom is selling a disguised racehorse for almost nothing.
  kind: A cheap horse
  system: improv
  die: d20
  roll: 13
- key: E94i
  name: Wail Louder
  scene:
    title: Wail Louder
    icon: coffin
    text: A funeral is passing at a trot. One of the hired mourners drops back to tell the party that she heard knocking, and that the family then paid her double to wail louder.
    notes:
    - - Truth
      - The deceased was only in a fit, and the heirs know. The graveyard is ten minutes off. Let out, he rewrites his will on the spot, with 100 gp for each rescuer.
    ignored: The grave is filled in briskly.
    brief: A hired mourner has heard knocking from inside the coffin.
  kind: A hired mourner
  system: improv
  die: d20
  roll: 9
- key: E95i
  name: Own Account
  scene:
    title: Own Account
    icon: bear-head
    text: A bear in a ruff dances a few steps, then holds out a tin cup and blocks the way.
    notes:
    - - Truth
      - Its keeper is ill in a shed nearby, and it takes the coins to him. Whoever brings a physician may borrow the bear.
    ignored: It shakes the next passer-by, and the watch brings crossbows.
    brief: A dancing bear with no keeper is demanding coins.
    foes:
    - who: the bear
      count: 1
      stats:
        level: 5
        hit-die: 8
        hp: [22]
        ac: 6
        attack: 4
        weapon: maul
        damage: 2d6
        save: 12
        move: 40
        morale: 8
        xp: 175
  kind: A dancing bear
  system: improv
  die: d20
  roll: 3
- key: E96i
  name: Bed and All
  scene:
    title: Bed and All
    icon: old-wagon
    text: Bailiffs are carrying a four-poster down the street with its owner still in it. By law they cannot sell an occupied bed.
    notes:
    - - She wants
      - Someone to take her place for an hour, while she fetches 35 gp that [[N14]] owes her. One bedpost is full of pearls, and she will pay with one.
    ignored: She gets up at last, and the bed sells for 6 gp.
    brief: Bailiffs are carrying off a bed whose owner refuses to leave it.
  kind: A stubborn debtor
  system: improv
  die: d20
  roll: 8
- key: E97i
  name: A Tight Fit
  scene:
    title: A Tight Fit
    icon: muscle-up
    text: An ogre with a harpsichord on his back is wedged in the alley, and beginning to lose his temper.
    notes:
    - - If freed
      - It takes grease, or two Strength checks. In return he will lift or break any one thing.
    ignored: He gets out by removing the side of a house.
    brief: An ogre carrying a harpsichord is wedged in an alley.
    foes:
    - who: the ogre
      count: 1
      stats:
        level: 4
        hit-die: 8
        hp: [15]
        ac: 5
        attack: 3
        weapon: club
        damage: d10
        save: 13
        move: 30
        morale: 10
        xp: 75
  kind: A stuck ogre
  system: improv
  die: d20
  roll: 18
- key: E98i
  name: Six Feet Short
  scene:
    title: Six Feet Short
    icon: ladder
    text: A man stands on the top rung of a ladder, and a woman hangs from the sill above him. There is a gap of six feet. Someone inside is trying keys in her door.
    notes:
    - - If helped
      - They need two witnesses within the hour. She has a fortune from the moment that she marries, and gives 50 gp. Her guardian, who was spending it, becomes an enemy.
    ignored: She is sent to the country tomorrow.
    brief: An eloping couple have found that their ladder is too short.
  kind: An eloping couple
  system: improv
  die: d20
  roll: 4
- key: E99i
  name: Out Again
  scene:
    title: Out Again
    icon: old-lantern
    text: A lamplighter is glaring back along her street. Three nights running, the same four lamps have been put out behind her, and she is docked a day’s pay for each.
    notes:
    - - Truth
      - Burglars need that stretch dark while they saw through a grating at [[M1]]. They will finish tonight. She can offer a ladder, and what she sees through upstairs windows.
    ignored: She is arrested as their accomplice.
    brief: A lamplighter wants to know who keeps putting out the same four lamps.
  kind: A lamplighter
  system: improv
  die: d20
  roll: 14
- key: E100i
  name: Seeks a Ledge
  scene:
    title: Seeks a Ledge
    icon: golem-head
    text: A gargoyle is trudging along with a length of gutter under its arm. Its tower has been demolished.
    notes:
    - - It wants
      - A high ledge facing east. Found one, it will report all that it sees from there. It takes “ugly” as praise.
    ignored: It settles on [[P3]], and the roof gives way.
    brief: A homeless gargoyle is walking the streets in search of a ledge.
    foes:
    - who: the gargoyle
      count: 1
      stats:
        level: 4
        hit-die: 8
        hp: [15]
        ac: 5
        attack: 3
        weapon: claws
        damage: 2d4
        save: 13
        move: 50
        morale: 11
        xp: 75
        special: flies
  kind: A loose gargoyle
  system: improv
  die: d20
  roll: 7
- key: E101i
  name: It Was Here
  scene:
    title: It Was Here
    icon: prayer
    text: A pilgrim has walked for two years with a guidebook a century old. She asks the way to a holy spring, and the address that she shows is that of [[M3]].
    notes:
    - - Truth
      - The spring is under the cellar floor, and a cup of it heals 1d6 hit points, once a day. The owner has been paying to have the damp treated.
    ignored: She starts home. The spring is filled with rubble next week.
    brief: A pilgrim is looking for a holy spring that now lies under a shop.
  kind: A late pilgrim
  system: improv
  die: d20
  roll: 11
- key: E102i
  name: Boards on Barrels
  scene:
    title: Boards on Barrels
    icon: drama-masks
    text: Traveling players have set up a stage from wall to wall. They are so good that the pickpockets have stopped to watch.
    notes:
    - - They want
      - Armed company as far as the next town, where they owe money. They can pay in costumes, including four passable watch uniforms.
    ignored: A rival theater sends men to break up the stage.
    brief: Traveling players have blocked the street with a fine play.
  kind: Traveling players
  system: improv
  die: d20
  roll: 2
- key: E103i
  name: The Official Welcome
  scene:
    title: The Official Welcome
    icon: flying-flag
    text: An envoy in a tall fur hat bows to the party, makes a speech in an unknown tongue, and hands over a jeweled saber. She then waits to be taken somewhere.
    notes:
    - - Truth
      - The real welcome is at the wrong gate. The saber, worth 300 gp, is for the city’s ruler. The chamberlain pays 40 gp for both, delivered in a good mood.
    ignored: She goes home insulted, and her country’s merchants follow.
    brief: A foreign envoy has mistaken the party for her official welcome.
  kind: A foreign envoy
  system: improv
  die: d20
  roll: 15
- key: E104i
  name: Heard Before Seen
  scene:
    title: Heard Before Seen
    icon: ringing-bell
    text: A clanging grows louder up the hill. A new two-ton bell has left its cart, and is rolling toward a crowded soup stall with its founder running behind.
    notes:
    - - To turn it
      - Anything solid in its path will do, placed within two rounds. Whoever places it must save or take 2d6 damage. [[F4]] gives 60 gp if it is uncracked.
    ignored: It goes through the stall and into [[M1]].
    brief: A two-ton bell is rolling downhill toward a soup stall.
  kind: A rolling bell
  system: improv
  die: d20
  roll: 20
- key: E105i
  name: Which Is Which
  scene:
    title: Which Is Which
    icon: manacles
    text: Two bruised women are manacled together. Each says that she is the bounty hunter, and offers half of 80 gp for help.
    notes:
    - - Truth
      - The polite one is the prisoner. Old shackle scars on her ankles show it.
    ignored: The wrong one is jailed, and remembers the party.
    brief: Two women in one pair of manacles both claim to be the bounty hunter.
    foes:
    - who: 2 women
      count: 2
      stats:
        level: 2
        hit-die: 8
        hp: [8, 5]
        ac: 7
        attack: 2
        weapon: sword
        damage: d8
        save: 14
        move: 30
        morale: 9
        xp: 20
      treasure:
        grade: C4
        coins: [29 sp, 15 ep, 7 gp, 4 pp]
      calling: fighter
    pocket: a bottle of ink that fades overnight
  kind: A bounty hunter
  system: improv
  die: d20
  roll: 6
- key: E106i
  name: Fined on the Spot
  scene:
    title: Fined on the Spot
    icon: manacles
    text: A watchman in a helmet too big for him fines the party 1 gp each for walking abreast.
    notes:
    - - Truth
      - He stole the uniform from a bathhouse. Its owner, a sergeant, is still in there, and would do much to have it back discreetly.
    ignored: He blows the whistle, then remembers and runs.
    brief: A false watchman is collecting fines for invented offenses.
    foes:
    - who: the impostor
      count: 1
      stats:
        level: 1
        hit-die: 4
        hp: [2]
        ac: 9
        attack: 0
        weapon: dagger
        damage: d4
        save: 15
        move: 40
        morale: 5
        xp: 10
      treasure:
        grade: C4
        coins: [15 sp, 9 ep, 7 gp, 1 pp]
      calling: swindler
    pocket: the practiced signature of [[N13]]
  kind: A false watchman
  system: improv
  die: d20
  roll: 17
- key: E107i
  name: Coming Through
  scene:
    title: Coming Through
    icon: sprint
    text: Down the street at a run comes a helpful stranger, and ten yards behind comes an old pensioner with something to hide. Each shouts to the party to stop the other.
    notes:
    - - Truth
      - They went halves on a lottery ticket, and it has won 120 gp. The one in front has the ticket. Either will give a quarter for help.
    ignored: The ticket is torn in two, and half blows back this way.
    brief: A helpful stranger is being chased by an old pensioner with something to hide.
  kind: A chase
  system: improv
  die: d20
  roll: 16
- key: E108i
  name: Made to Measure
  scene:
    title: Made to Measure
    icon: coffin
    text: A carpenter with a coffin on a handcart asks for one of the party by name, and is embarrassed to be answered. It is paid for. He was told that it would be needed by today.
    notes:
    - - Truth
      - The customer is an assassin who prides herself on service, and is running late with a cold. The receipt gives her room at [[P1]].
    ignored: She is better in two days.
    brief: A carpenter is delivering a coffin ordered in a character’s name.
  kind: A coffin delivery
  system: improv
  die: d20
  roll: 1
