crawl-crowd:
  title: Dense crowd
  rule: The street is packed, and separates a party that takes no care to stay together. Roll d6 for each separated character. On a 1, roll another encounter for that character.
  each:
    icon: three-friends
  rows:
    - title: Free Bread
      text: $faction is giving out loaves, and half the ward has come. $someone, helping on the wagon, has counted what is left, and offers 10 gp to be got away before it runs out.
      notes:
        The crush: Characters who do not link arms are parted. Each rolls d6, and on a 1 meets another encounter alone.
      ignored: The bread runs out, and the wagon goes over.
      brief: A hungry crowd is pressing around a bread wagon that is nearly empty.
    - title: Someone on the Roof
      text: Hundreds have stopped to stare up at a woman in a nightgown, sleepwalking along a ridgepole. Her neighbor, $someone, is begging them to keep quiet, and offering 20 gp for a climber.
      notes:
        The crush: Anyone not holding on to a friend drifts off. Each rolls d6, and a 1 means an encounter alone.
      ignored: Somebody sneezes. She wakes, and breaks both legs.
      brief: A huge, hushed crowd is watching a sleepwalker on a rooftop.
    - title: The Face in the Damp
      text: A stain on a wall has taken the shape of a saint, and the sick are being passed toward it over people’s heads. The owner, $someone, offers 15 gp to have the leak mended in secret.
      notes:
        The crush: It splits up any who let it. Each stray rolls d6, with a fresh encounter on a 1.
      ignored: By next week ${faction that is temple} owns the house.
      brief: Pilgrims have jammed the street to see a holy stain on a wall.
    - title: Run on the Bank
      text: Depositors are besieging a banker’s shutters. ${someone who is merchant as x} is stuck at the back, and will give a tenth of a 300 gp note to whoever gets it to the counter.
      notes:
        The crush: Unless they rope together, the characters lose each other. Roll d6 apiece; a 1 means another encounter.
      ignored: The bank pays for twenty minutes more, and $x.last is not among the lucky.
      brief: A crowd of depositors is besieging a failing bank.
    - title: Moving Day
      text: Every lease in the street ends today, and every household is in the road with its furniture. $someone has lost a wardrobe with an old lodger asleep inside, and offers 5 gp.
      notes:
        The crush: Those who do not keep close go different ways round. Each rolls d6, and a 1 brings an encounter.
      ignored: The wardrobe is delivered to $pub and stood with its door to the wall.
      brief: A whole street is moving house at once, and a wardrobe has gone astray.
    - title: Reprieve
      text: The street is solid with people going to a hanging. Behind them a small, hoarse clerk is waving a pardon and making no headway. $someone, a friend of the prisoner, has raised 50 gp to see it arrive.
      notes:
        The crush: Characters who do not form a wedge are scattered. Each rolls d6, and a 1 means another encounter.
      ignored: The pardon gets there four minutes late.
      brief: A clerk with a pardon cannot get through the crowd bound for the hanging.
    - title: Gold in the Gutter
      text: Word has gone round that a jeweler’s sack burst here, and three hundred people are on their hands and knees.
      notes:
        Truth: Burglars spread the tale to empty the houses, and can be seen at an upstairs window.
        The crush: Whoever lets go of the others is swept off and rolls d6. A 1 means an encounter alone.
      ignored: Six homes are robbed, and $someone loses a year’s savings.
      brief: Hundreds of people are searching the gutter for gold while their houses are robbed.
    - title: Neither Will Back Up
      text: A wedding and a funeral have met head on, and both think it bad luck to give way. $someone, expected at both, will pay 10 gp for any ruling that sounds official.
      notes:
        The crush: Pushing through singly splits the party. Each rolls d6, and on a 1 comes out into a new encounter.
      ignored: An hour later, the bride’s uncle is felled with a wreath.
      brief: A wedding and a funeral have met head on and filled the street.
    - title: The Lists Are Up
      text: The names for the militia levy have been nailed to a door, and everyone is shoving to see. One name is a character’s. $someone knows a clerk who erases them for 10 gp.
      notes:
        The crush: Those who do not hang on to each other are parted. Roll d6 for each, with another encounter on a 1.
      ignored: A sergeant calls in three days, with a pike and a hat.
      brief: A crowd is fighting to read the militia lists, which name one of the party.

crawl-work-gang:
  title: Work gang
  die: d6
  rule: A foreman and $workers, paid or unpaid, are at work in the street. There is a $blocked chance that they block it, so that the party must detour. Roll for what they are doing.
  each:
    icon: spade
    workers: ${4d6 laborer}
    blocked: ${3-in-6}
    stirred: ${2-in-6}
  rows:
    1-2:
      rule: They are clearing the sewers, with a $stirred chance of stirring up something from $crawl-sewers.
      tellings:
        - title: A Man Down There
          text: $workers have come up from the sewer, one short. $someone, his cousin, offers 15 gp to anyone who will go down. ${blocked? Their spoil heap shuts the street; detour.}
          notes:
            Below: The missing man is stuck in a side pipe, sixty feet in. ${stirred? $crawl-sewers | He has hold of a silver dish and will not let go.}
          ignored: The foreman corrects his list and puts the lid back.
          brief: $workers have come out of the sewer one man short.
        - title: The Sieve
          text: $workers are hauling muck from a drain while $someone hovers with a sieve, offering 12 gp for a dropped seal ring. ${blocked? Buckets fill the street; detour.}
          notes:
            Truth: The foreman found it an hour ago, and has hidden it in his cheek.
            Below: ${stirred? $crawl-sewers | There is only muck, knee deep.}
          ignored: The ring is sold to a forger, who gets straight to work.
          brief: $workers are dredging a drain for a ring that their foreman has already found.
    3-4:
      rule: They are repairing a building. Roll on $crawl-damage for what happened to it.
      tellings:
        - title: Hold This
          text: $workers are shoring up a house wrecked by $crawl-damage. A prop snaps, and the foreman screams for more hands on the rope. ${blocked? Scaffolding closes the street; detour.}
          notes:
            If they haul: Two Strength checks save the wall. The gang will repay it by opening any wall in the city, once, and closing it up afterward.
          ignored: The front falls off, and $someone is dug out with a broken arm.
          brief: $workers are losing their fight to hold up a damaged wall.
        - title: An Extra Room
          text: In a house wrecked by $crawl-damage, $workers have uncovered a door that is on no plan. The foreman offers 10 gp to whoever opens it. ${blocked? Rubble blocks the way; detour.}
          notes:
            Inside: A dead miser sits at a desk with $gems. His will leaves his finder a house, where $someone now lives.
          ignored: It is plastered over by evening.
          brief: $workers repairing a house have found a hidden door and downed tools.
    5:
      rule: They are standing idle, to the disgust of passing taxpayers.
      tellings:
        - title: Awaiting Instructions
          text: $workers lean on their shovels around a small hole, for the ninth day running. $someone asks loudly what each of them costs the taxpayer. ${blocked? Their trestles close the street; detour.}
          notes:
            Truth: The official who ordered the hole has died. The foreman cannot read, and will dig wherever he is told by anyone holding a paper with a seal.
          ignored: They are still here next month, and have built a hut.
          brief: $workers are standing around a hole, waiting for orders from anyone.
    6:
      rule: They are shouting insults and catcalls at all who pass, the party included.
      tellings:
        - title: Marks Out of Ten
          text: $workers on a scaffold are scoring everyone who passes for face, walk and prospects. The party averages three. ${blocked? Their ladders bar the street; detour.}
          notes:
            If answered well: They cheer, and pass down some gossip. “${crawl-gossip as news}” $news.truth
          ignored: They start on $someone, who goes for the ladder with a saw.
          brief: $workers on a scaffold are shouting insults at everyone below.

crawl-damage:
  title: Damage to a building
  die: d6
  rows:
    1: {rule: A duel or an experiment among wizards., text: a wizard’s experiment}
    2: {rule: A fire., text: a fire}
    3: {rule: A natural disaster., text: an earth tremor}
    4: {rule: Age and neglect., text: dry rot}
    5: {rule: A raid by the watch., text: a watch raid}
    6: {rule: A monster., text: an angry troll}

crawl-jeering:
  title: Jeering locals
  rule: Unless the party is well known in the city, $locals mock it. There is a $tough chance that they are fighters or thieves of level 1; otherwise they are commoners of level 0. Characters who do not stand up to them may be thought weak or without honor.
  each:
    icon: shouting
    locals: ${2d6 local}
    tough: ${2-in-6}
  rows:
    - title: The Walk
      text: $locals have fallen in behind the party, copying each character’s walk. One has a saucepan for a helmet.
      notes:
        If faced: Their leader offers to settle it by wrestling. They would not mock anyone famous.
      ignored: ${someone who is keeper} books the act, and the party becomes a joke.
      brief: $locals are marching behind the party and copying how they walk.
      foes:
        - {who: $locals, as: fighter, level: 1, armor: none, weapon: cudgel, damage: d6, when: tough}
        - {who: $locals, as: commoner, level: 0, when: not tough}
    - title: Our Pump
      text: $locals at a pump announce that outsiders go by on the gutter side, hats off. Only the famous are excused.
      notes:
        Truth: $someone is watching, with a job for people who cannot be pushed around.
      ignored: The job goes elsewhere, and tomorrow the rule is hands and knees.
      brief: $locals are ordering strangers to walk in the gutter.
      foes:
        - {who: $locals, as: thief, level: 1, when: tough}
        - {who: $locals, as: commoner, level: 0, when: not tough}
    - title: Killed Any Rats?
      text: $locals ask which dragons the party has slain, and toss over a dead mouse to start them off.
      notes:
        If impressed: A trophy or a known name shuts them up. $someone then asks, privately, about a noise in the cellar.
      ignored: Hirelings hear of it, and want double pay for a week.
      brief: $locals are throwing dead mice and asking about the party’s great deeds.
      foes:
        - {who: $locals, as: fighter, level: 1, armor: none, weapon: cudgel, damage: d6, when: tough}
        - {who: $locals, as: commoner, level: 0, when: not tough}
    - title: Odds on the Strangers
      text: $locals are chalking up odds on which character will die first, and explaining their reasons loudly.
      notes:
        If faced: They offer five to one, on 10 gp, against that character lasting a month. Then they start arranging accidents.
      ignored: ${someone who is merchant} hears, and refuses the party credit.
      brief: $locals are loudly laying odds on which of the party dies first.
      foes:
        - {who: $locals, as: thief, level: 1, when: tough}
        - {who: $locals, as: commoner, level: 0, when: not tough}
    - title: Say It Again
      text: $locals have overheard a character’s accent, and are taking turns imitating it. They block the path until they hear “thirty-three thistles.” They would leave anyone famous alone.
      notes:
        Truth: Their leader is from the same province, as $someone could tell them.
      ignored: The party pays foreigners’ prices in this ward, a quarter extra.
      brief: $locals are blocking the path and mocking a character’s accent.
      foes:
        - {who: $locals, as: fighter, level: 1, armor: none, weapon: cudgel, damage: d6, when: tough}
        - {who: $locals, as: commoner, level: 0, when: not tough}
    - title: Paid by the Insult
      text: $locals are calling the party grave robbers and sheep stealers, from a written list. They skip anyone well known in town.
      notes:
        Truth: $faction paid 2 gp to learn whether these newcomers have tempers. Its agent is across the street.
      ignored: The agent reports that they can safely be cheated.
      brief: $locals are reading out insults at the party from a list.
      foes:
        - {who: $locals, as: thief, level: 1, when: tough}
        - {who: $locals, as: commoner, level: 0, when: not tough}

crawl-flirts:
  title: Flirts
  rule: The party catches the eye of $flirts. Snubbing them makes an enemy from $crawl-friends. If they are encouraged, there is a $smitten chance that one falls hard, which may end in a wedding, a furious family, or a jealous pursuer.
  each:
    icon: rose
    flirts: ${1d6 admirer}
    smitten: ${2-in-6}
  rows:
    - title: From the Balcony
      text: A carnation hits a character on the ear. It came from a balcony, where ${crawl-friends as x}, ${flirts is 1? is leaning out with another ready | is the boldest of $flirts}.
      notes:
        If encouraged: ${smitten? $x.first is in earnest, and books a temple for next month. The family calls tomorrow to ask about income. | There is a pleasant supper at $pub, where $x.first points out everyone worth knowing and who hates them.}
      ignored: $x.last has been snubbed in public, and will $x.grudge.
      brief: ${flirts is 1? An admirer is | $flirts are} pelting the party with carnations from a balcony.
    - title: How Did You Get That?
      text: The party’s scars have attracted ${flirts is 1? an admirer | $flirts}. ${crawl-friends as x}, asks for the story of each one, and gasps in the right places.
      notes:
        If encouraged: ${smitten? $x.first starts turning up wherever that character goes, even underground, and threatens anyone else who gets a smile. | $x.first listens for an hour, pays for dinner, and tells the stories so well that the ward believes them.}
      ignored: $x.last flushes, and will $x.grudge.
      brief: ${flirts is 1? An admirer has | $flirts have} stopped the party to ask about its scars.
    - title: The Third Glove
      text: The party keeps passing the same ${flirts is 1? admirer | $flirts}, and each time a glove is dropped. This is the third. It belongs to ${crawl-friends as x}, who is running out of gloves.
      notes:
        If returned: ${smitten? $x.first breaks off a rich engagement that evening. Four angry relatives come looking for the cause, with a horsewhip. | $x.first needs a striking partner for one dance at the hall of $faction, and expects nothing more.}
      ignored: $x.last picks it up, and will $x.grudge.
      brief: ${flirts is 1? An admirer keeps | $flirts keep} dropping gloves in the party’s path.

crawl-pedants:
  title: Pedants
  die: d6
  rule: $pedants are arguing, with a $blood chance that it comes to bloodshed. They may ask the party to judge, and the answer can make a friend or an enemy of either side, or both. Roll for the subject.
  each:
    icon: conversation
    pedants: ${2d6 pedant}
    blood: ${2-in-6}
  rows:
    1:
      rule: Religion.
      tellings:
        - title: Raised Twice
          text: $pedants are disputing whether a man raised from the dead must pay for a second funeral. They ask the party, who look as if they would know.
          notes:
            The verdict: “Yes” earns a free healing from ${faction that is temple}. “No” angers it, and wins the man’s devotion.
          ignored: ${blood? One is brained with a prayer book. | The man, a cousin of $someone, is billed twice.}
          brief: $pedants are arguing over the funeral fees of the resurrected.
          foes:
            - {who: $pedants, as: scholar, level: 0, when: blood}
    2:
      rule: Law.
      tellings:
        - title: Whose Pear?
          text: A pear has fallen from one garden, bounced off a second and landed in the street. $pedants stand over it, citing cases, and want a jury.
          notes:
            The verdict: The winning side will plead one case for the party free. The losing side will appear against them.
          ignored: ${blood? Penknives come out, and a clerk loses an ear. | $someone eats the pear, and is sued by both.}
          brief: $pedants are arguing the law over a fallen pear.
          foes:
            - {who: $pedants, as: lawyer, level: 0, when: blood}
    3:
      rule: Fashion.
      tellings:
        - title: The Bottom Button
          text: $pedants have stopped a character to use as evidence. Is that cloak hopelessly old, or so old as to be new?
          notes:
            The verdict: The side that the wearer favors lends the party court clothes. The other has them laughed out of their next grand occasion.
          ignored: ${blood? A hatpin goes through somebody’s hand. | $someone is wearing a copy by next week.}
          brief: $pedants are quarreling over whether a character’s cloak is in fashion.
          foes:
            - {who: $pedants, as: commoner, level: 0, when: blood}
    4:
      rule: Politics.
      tellings:
        - title: The Salt Tax
          text: $pedants agree that the salt tax must go, but are split over the petition’s wording. The party gets the casting vote.
          notes:
            The vote: “Humbly request” makes a friend in ${faction that is civic}. “Demand” makes an enemy there, and pleases every cook in town.
          ignored: ${blood? The secretary is stabbed with the pen. | $someone delivers it, and is fined for insolence.}
          brief: $pedants are fighting over one word in a petition.
          foes:
            - {who: $pedants, as: clerk, level: 0, when: blood}
    5:
      rule: Food.
      tellings:
        - title: No Carrots
          text: $pedants surround a pot, disputing whether the city’s own stew may contain carrots. The party is handed spoons.
          notes:
            The verdict: “Yes” wins a week’s dinners at ${pub as p}, where $p.keeper swears by carrots. “No” gets the party barred there.
          ignored: ${blood? The pot is thrown, then the cleaver. | The stew burns, and both sides blame carrots.}
          brief: $pedants are arguing around a stewpot about carrots.
          foes:
            - {who: $pedants, as: commoner, level: 0, when: blood}
    6:
      rule: Sport.
      tellings:
        - title: It Was a Foul
          text: $pedants are reenacting a wrestling final of twenty years ago, to settle whether a shoulder touched. They need a volunteer to be thrown, and to judge.
          notes:
            The verdict: The winners give the referee 6 gp, and the losers hold a grudge for life.
          ignored: ${blood? The demonstration breaks a jaw. | $someone volunteers, and limps for a week.}
          brief: $pedants are reenacting an old wrestling match to settle a bet.
          foes:
            - {who: $pedants, as: commoner, level: 0, when: blood}

crawl-duelist:
  title: Dandy duelist
  rule: A dandy stakes 50 gp on drawing first blood in single combat. The dandy is a fighter of level 5, with a rapier (d6+1) and a showy breastplate and buckler that count as mail and shield. A beaten dandy has a $rematch chance of demanding a rematch later, at the worst possible time.
  each:
    icon: fencer
    rematch: ${2-in-6}
  rows:
    - title: Ninety-Nine Ribbons
      text: ${stranger as x} wears a ribbon for each duel won, and needs one more for the hundred. $x.he stakes 50 gp on first blood.
      notes:
        If beaten: ${rematch? $x.he demands a rematch when the winner is next hiding from someone. | $x.he pays, and retires with obvious relief.}
      ignored: $x.he fights a baker, and maims him.
      brief: $x, a beribboned duelist, bets 50 gp on first blood.
      foes:
        - {who: $x, as: fighter, level: 5, weapon: rapier, damage: d6+1, armor: mail and shield}
    - title: Sitting for a Portrait
      text: ${stranger as x}, in a breastplate chased with peacocks, has brought a painter and lacks only an opponent. The stake is 50 gp on first blood.
      notes:
        If beaten: ${rematch? $x.he returns, with painter, during the party’s next delicate negotiation. | The painter sells the winner the sketch.}
      ignored: A character is painted in anyway, fleeing.
      brief: $x wants a duel for 50 gp, and has brought a painter.
      foes:
        - {who: $x, as: fighter, level: 5, weapon: rapier, damage: d6+1, armor: mail and shield}
    - title: The Tailor’s Bill
      text: ${stranger as x}, scented and gilded, bets 50 gp on drawing first blood from anyone. A tailor waits nearby, holding a bill for that amount.
      notes:
        If beaten: $x.he pays with the breastplate${rematch? , and demands a rematch when the winner is next wounded}.
      ignored: The tailor offers 10 gp to have the clothes repossessed.
      brief: $x is offering duels at 50 gp to pay a tailor.
      foes:
        - {who: $x, as: fighter, level: 5, weapon: rapier, damage: d6+1, armor: mail and shield}

crawl-escaped-creature:
  title: Escaped creature
  die: d4
  rule: Something has got loose, and is probably frightened and ready to fight. Roll for what it is.
  each:
    icon: paw-print
  rows:
    1:
      rule: A pet, such as a dog, a cat, a bird or some oddity.
      tellings:
        - title: Her Ladyship’s Ape
          text: An ape in a velvet jacket is on a shop sign, screaming and throwing slates. A bitten footman offers 25 gp for it unharmed.
          notes:
            Truth: It comes down for anyone who sings. In its jacket is a love letter that its mistress would pay far more for.
          ignored: $someone gets the letter, and tries blackmail.
          brief: An escaped ape in a velvet jacket is throwing slates.
          foes:
            - {who: the ape, as: ape}
    2:
      rule: A working beast, such as a horse, a mule, a giant lizard or some oddity.
      tellings:
        - title: Still in Harness
          text: A giant lizard has bolted up a wall, cart attached. The driver hangs from the reins, and crates addressed to $someone are sliding out.
          notes:
            If calmed: It goes limp if blindfolded. The driver owes the party a ride anywhere, walls included.
          ignored: The cart comes down, driver first.
          brief: A giant lizard has bolted up a wall, cart and all.
          foes:
            - {who: the lizard, as: giant lizard}
    3:
      rule: A wild animal, such as a lion, a tiger, a bear or some oddity.
      tellings:
        - title: Delivered Early
          text: A tiger has broken out of a crate addressed to $faction, and backed into a bakery doorway. The baker is behind it, holding very still.
          notes:
            Truth: It wants somewhere dark, and would go back into a mended crate. Alive, it brings a 100 gp reward.
          ignored: The baker sneezes, and is badly mauled.
          brief: A frightened tiger has trapped a baker in his doorway.
          foes:
            - {who: the tiger, as: tiger}
    4:
      rule: A horror, such as one of the undead, an ooze, a monster or something stranger.
      tellings:
        - title: Have You Seen a Jar?
          text: An ooze is flowing down the street, eating boot scrapers and hinges. Behind it runs an alchemist’s assistant with a much too small jar.
          notes:
            Truth: It follows iron and shrinks from salt. He offers 30 gp to have it lured home.
          ignored: It reaches the jail, and eats the bars.
          brief: An escaped ooze is eating all the ironwork in the street.
          foes:
            - {who: the ooze, as: ooze}

crawl-pickpockets:
  title: Pickpockets
  rule: The street is being worked by $thieves. For each character, there is a 2-in-6 chance of an attempt on their purse. Members of the city’s thieves’ guild are left alone.
  each:
    icon: robber-hand
    thieves: ${1d6 pickpocket}
  rows:
    - title: Beware of Thieves
      text: A sign warns of thieves. Everyone who reads it pats their purse, while ${thieves is 1? a pickpocket notes | $thieves note} where.
      notes:
        Purses: Each is tried on 2-in-6. Guild thieves are spared. A box behind the sign holds ${3d6 x 2} gp.
      ignored: $someone loses the rent money next.
      brief: People pat their purses at a warning sign, while ${thieves is 1? a pickpocket watches | $thieves watch}.
      foes:
        - {who: $thieves, as: thief, level: $1d3}
    - title: Let Me Get That
      text: Whitewash splashes the party from above. ${thieves is 1? A pickpocket hurries | $thieves hurry} over with cloths and apologies.
      notes:
        Purses: Each is tried on 2-in-6. Guild thieves are spared.
        If caught: The thief offers a pass stolen from $faction.
      ignored: $someone is splashed and robbed next.
      brief: The party is splashed with whitewash, then brushed down by ${thieves is 1? a pickpocket | $thieves}.
      foes:
        - {who: $thieves, as: thief, level: $1d3}
    - title: Examination Day
      text: An old woman with a slate is grading ${thieves is 1? a student pickpocket | a class of $thieves}, and the party is the final test.
      notes:
        Purses: Each is tried on 2-in-6. Guild thieves are spared. She offers anyone who notices 10 gp to come again tomorrow.
      ignored: ${faction that is criminal} puts the takings on show, labeled.
      brief: An old woman is grading ${thieves is 1? a student pickpocket | $thieves}, using the party as the test.
      foes:
        - {who: $thieves, as: thief, level: $1d3}
    - title: The Fainting Man
      text: A stout man swoons into the party’s arms. While their hands are full, ${thieves is 1? a pickpocket moves | $thieves move} in.
      notes:
        Purses: Each is tried on 2-in-6. Guild thieves are spared. If held, the man names their fence.
      ignored: He does it next to $someone, who loses a month’s takings.
      brief: A man faints on the party to make an opening for ${thieves is 1? a pickpocket | $thieves}.
      foes:
        - {who: $thieves, as: thief, level: $1d3}
    - title: One at a Time
      text: A stalled cart forces everyone past a curtained window. Behind it, with shears, ${thieves is 1? waits a pickpocket | wait $thieves}.
      notes:
        Purses: Each is tried on 2-in-6. Guild thieves are spared. Inside are ${2d6+2 cut purse}, one belonging to $someone.
      ignored: The cart stalls on $street tomorrow.
      brief: A stalled cart forces everyone past a window that hides ${thieves is 1? a pickpocket | $thieves}.
      foes:
        - {who: $thieves, as: thief, level: $1d3}
    - title: Long-Lost Cousins
      text: Weeping with joy, ${thieves is 1? a pickpocket in country clothes embraces | $thieves in country clothes embrace} the party as family.
      notes:
        Purses: Each is tried on 2-in-6. Guild thieves are spared.
        Truth: This is unlicensed work, and ${faction that is criminal} pays 20 gp for names.
      ignored: $someone is hugged next.
      brief: ${thieves is 1? A pickpocket is | $thieves are} hugging the party and claiming to be family.
      foes:
        - {who: $thieves, as: thief, level: $1d3}

crawl-day-laborers:
  title: Day laborers
  rule: A crowd is looking for work, and up to $hands can be hired, each for $wage or a good meal. They stay until the next sundown, and run at the first hint of a fight. Roll on $crawl-trades for each. After a good day they may stay on, for terms to be agreed.
  each:
    icon: three-friends
    hands: ${2d6 laborer}
    wage: ${1d6 cp}
  rows:
    - title: Chalk on Their Soles
      text: Men and women doze along a wall with their price chalked on their shoes. $hands will come for $wage each, or dinner. One was once a $crawl-trades.
      notes:
        Terms: They work until sundown and run from any fight. Treated well, they stay on, and mention a hidden hatch that $someone paid them to fit.
      ignored: A quarry takes them, and not all come back.
      brief: $hands are waiting for work with their prices chalked on their shoes.
    - title: Locked Out
      text: A workshop has shut without paying, and its people are offering themselves to passers-by. $hands will serve until sundown for $wage apiece or a hot meal. Their spokeswoman was once a $crawl-trades.
      notes:
        Terms: They will carry anything, and drop it if blades come out. Treated well, they stay on. They know where their master hid 150 gp, and he owes them 50.
      ignored: They burn the workshop tonight, and $someone lives over it.
      brief: $hands, cheated of their wages, are begging passers-by for a day’s work.
    - title: A Whole Village
      text: A flooded-out village stands in the road, tallest first. The headman, a $crawl-trades, offers $hands at $wage a head, or food.
      notes:
        Terms: They stay to sundown, scatter at violence, and will settle for good with a kind employer. The flood opened a burial mound, and any of them can draw a map to it.
      ignored: They sign on with $faction for seven years, unable to read the terms.
      brief: A flooded-out village is offering $hands for hire.
