# What to write in when a row of improv-encounters is crossed off.
improv-replacements:
  title: Replacements
  note: This table is ours.
  rows:
    - name: Traveling players
      rule: Roll a d6. On 1–3 they are good, and on 4–6 a nuisance.
      icon: drama-masks
      good: ${3-in-6}
      title: Boards on Barrels
      text: Traveling players have set up a stage from wall to wall. ${good? They are so good that the pickpockets have stopped to watch. | They are dreadful, and haul anyone who tries to pass into the play.}
      notes:
        They want: Armed company as far as the next town, where they owe money. They can pay in costumes, including four passable watch uniforms.
      ignored: ${good? A rival theater sends men to break up the stage. | They follow the party with a drum, passing the hat.}
      brief: Traveling players have blocked the street with ${good? a fine | a dreadful} play.
    - name: A chase
      rule: Roll twice on $improv-encounters. The first is being chased by the second.
      icon: sprint
      quarry: $improv-encounters
      chaser: $improv-encounters
      title: Coming Through
      text: Down the street at a run comes $quarry.who, and ten yards behind comes $chaser.who. Each shouts to the party to stop the other.
      notes:
        Truth: They went halves on a lottery ticket, and it has won 120 gp. The one in front has the ticket. Either will give a quarter for help.
      ignored: The ticket is torn in two, and half blows back this way.
      brief: $quarry.who is being chased by $chaser.who.
    - name: A lamplighter
      rule: Burglars are putting out her lamps behind her.
      icon: old-lantern
      title: Out Again
      text: A lamplighter is glaring back along her street. Three nights running, the same four lamps have been put out behind her, and she is docked a day’s pay for each.
      notes:
        Truth: Burglars need that stretch dark while they saw through a grating at $shop. They will finish tonight. She can offer a ladder, and what she sees through upstairs windows.
      ignored: She is arrested as their accomplice.
      brief: A lamplighter wants to know who keeps putting out the same four lamps.
    - name: A sleepwalker
      rule: He carries a spade to the same spot every time.
      icon: spade
      title: Digging in His Sleep
      text: A man in a nightcap walks by with his eyes shut and a spade on his shoulder. His wife follows with a blanket, and begs the party not to wake him.
      notes:
        Truth: He sleeps in a dead miser’s bed, bought cheap. Each time he gets a little nearer to $landmark, where 250 gp is buried. She will share it with an escort.
      ignored: A neighbor follows him, and takes the lot.
      brief: A sleepwalker with a spade is heading for a dead miser’s hoard.
    - name: A census taker
      rule: She asks far too much, and can be bribed to show the answers.
      icon: open-book
      title: A Few Questions
      text: A census taker with an inkhorn on her belt needs each character’s name, trade, lodging and weapons. She writes down whatever she is told, and it becomes official.
      notes:
        For 5 gp: She will look up who lives at any address. She would do it free for company at one house on $street, where the last two census takers went in.
      ignored: The party is listed as vagrants, whom the watch may expel.
      brief: A census taker wants the party’s particulars, and will record anything that they say.
    - name: A stuck ogre
      rule: He is wedged in an alley with a delivery.
      icon: muscle-up
      title: A Tight Fit
      text: An ogre with a harpsichord on his back is wedged in the alley, and beginning to lose his temper.
      notes:
        If freed: It takes grease, or two Strength checks. In return he will lift or break any one thing.
      ignored: He gets out by removing the side of a house.
      brief: An ogre carrying a harpsichord is wedged in an alley.
      foes:
        - {who: the ogre, as: ogre}
    - name: A false watchman
      rule: The uniform is a swindler’s, and so are the fines.
      icon: manacles
      title: Fined on the Spot
      text: A watchman in a helmet too big for him fines the party 1 gp each for walking abreast.
      notes:
        Truth: He stole the uniform from a bathhouse. Its owner, a sergeant, is still in there, and would do much to have it back discreetly.
      ignored: He blows the whistle, then remembers and runs.
      brief: A false watchman is collecting fines for invented offenses.
      foes:
        - {who: the impostor, as: swindler}
    - name: A hurrying midwife
      rule: She needs an escort through a gang’s street at once.
      icon: round-bottom-flask
      title: No Time to Go Round
      text: A midwife with a black bag orders the party to walk in front of her and look dangerous. A gang has closed the next street, and her patient is at the far end.
      notes:
        If they do: The gang wants 2 gp a head, until someone mentions that the patient is their chief’s sister. The midwife is welcome at every back door in the ward.
      ignored: She arrives late, and the chief wants names.
      brief: A midwife demands an escort through a street that a gang has closed.
    - name: A loose gargoyle
      rule: Its building has been pulled down, and it wants another.
      icon: golem-head
      title: Seeks a Ledge
      text: A gargoyle is trudging along with a length of gutter under its arm. Its tower has been demolished.
      notes:
        It wants: A high ledge facing east. Found one, it will report all that it sees from there. It takes “ugly” as praise.
      ignored: It settles on $pub, and the roof gives way.
      brief: A homeless gargoyle is walking the streets in search of a ledge.
      foes:
        - {who: the gargoyle, as: gargoyle}
    - name: A rope dancer
      rule: Someone is cutting the rope, high overhead.
      icon: tightrope
      title: Strand by Strand
      text: A rope dancer is halfway between two roofs, blindfolded, and the whole street is looking at her. At one end of the rope, a man in an attic window is busy with a knife.
      notes:
        Truth: He needs four rounds. On yesterday’s crossing she saw him burying something in a courtyard, and she does not yet know that it mattered.
      ignored: She lives, with two broken legs, and he tries again.
      brief: A man in an attic is cutting the rope under a blindfolded rope dancer.
    - name: A late pilgrim
      rule: The shrine that she seeks is now a shop.
      icon: prayer
      title: It Was Here
      text: A pilgrim has walked for two years with a guidebook a century old. She asks the way to a holy spring, and the address that she shows is that of $shop.
      notes:
        Truth: The spring is under the cellar floor, and a cup of it heals 1d6 hit points, once a day. The owner has been paying to have the damp treated.
      ignored: She starts home. The spring is filled with rubble next week.
      brief: A pilgrim is looking for a holy spring that now lies under a shop.
    - name: A bounty hunter
      rule: Captor and prisoner are chained together, and each claims to be the captor.
      icon: manacles
      title: Which Is Which
      text: Two bruised women are manacled together. Each says that she is the bounty hunter, and offers half of 80 gp for help.
      notes:
        Truth: The polite one is the prisoner. Old shackle scars on her ankles show it.
      ignored: The wrong one is jailed, and remembers the party.
      brief: Two women in one pair of manacles both claim to be the bounty hunter.
      foes:
        - {who: two women, as: fighter, level: 2, armor: leather}
    - name: A runaway broom
      rule: It is a wizard’s, and sweeps up everything in its path.
      icon: magic-swirl
      title: A Clean Sweep
      text: A broom is coming down the street by itself, driving a heap as high as a cart. In the heap are hats, stools, a signboard and a small, angry notary.
      notes:
        To stop it: Say “thank you,” which its owner in $ward has not thought to try. It then obeys the speaker. The heap holds ${3d6} gp in lost coin.
      ignored: It reaches the market at the busiest hour.
      brief: An enchanted broom is sweeping up the street and everyone in it.
    - name: A nervous executioner
      rule: He believes that tomorrow’s prisoner is innocent.
      icon: hood
      title: Second Thoughts
      text: A big man is sitting on a step with a black hood in his lap. He is to hang a housemaid at dawn for theft, and he has just seen the missing brooch on her mistress.
      notes:
        He offers: His savings, 45 gp, to anyone who brings the brooch to the judge. Failing that, he can tie a harmless knot, if someone will claim the body.
      ignored: He does his job, and then resigns.
      brief: An executioner has found out that the woman he must hang is innocent.
    - name: A wererat landlord
      rule: The rooms on offer are very cheap.
      icon: rat
      title: Cozy Lower Ground
      text: A twitchy woman with long front teeth offers rooms at 1 cp a night, with private access to the sewers.
      notes:
        Truth: She is a wererat, and quite honest. She wants armed lodgers because rat catchers with silver knives are coming tomorrow.
      ignored: Her family scatters into the cellars of $street.
      brief: A wererat is offering suspiciously cheap rooms to armed lodgers.
      foes:
        - {who: the landlady, as: wererat}
    - name: A puzzled surveyor
      rule: She has found a lane that was walled up and forgotten.
      icon: treasure-map
      title: Nine Feet Over
      text: A surveyor asks someone to hold the end of her chain. She has measured this block four times, and it is nine feet longer at the back than at the front.
      notes:
        Truth: A lane was walled up at both ends in a plague year, with its goldsmith’s shop and ${1d4+2 zombie}. The way in is behind a water butt.
      ignored: She finds it alone. Her chain is left lying in the street.
      brief: A surveyor has found nine feet of city that are not on the map.
    - name: A stubborn debtor
      rule: Bailiffs are carting off his bed with him still in it.
      icon: old-wagon
      title: Bed and All
      text: Bailiffs are carrying a four-poster down the street with its owner still in it. By law they cannot sell an occupied bed.
      notes:
        She wants: Someone to take her place for an hour, while she fetches 35 gp that $someone owes her. One bedpost is full of pearls, and she will pay with one.
      ignored: She gets up at last, and the bed sells for 6 gp.
      brief: Bailiffs are carrying off a bed whose owner refuses to leave it.
    - name: A lost ghost
      rule: The streets have been changed, and it cannot find the way home.
      icon: hooded-figure
      title: All Changed
      text: A man in his grandfather’s fashions asks the way to a lane that burned down sixty years ago. The wall behind him shows through his coat.
      notes:
        If guided: Any old resident knows that $pub stands on the spot. He thanks the party, points out the hearthstone that hides his 90 gp, and goes in for good.
      ignored: He tags along, and no animal will come near the party.
      brief: A ghost is asking the way to a lane that burned down long ago.
    - name: An eloping couple
      rule: The ladder is too short, and the household is waking.
      icon: ladder
      title: Six Feet Short
      text: A man stands on the top rung of a ladder, and a woman hangs from the sill above him. There is a gap of six feet. Someone inside is trying keys in her door.
      notes:
        If helped: They need two witnesses within the hour. She has a fortune from the moment that she marries, and gives 50 gp. Her guardian, who was spending it, becomes an enemy.
      ignored: She is sent to the country tomorrow.
      brief: An eloping couple have found that their ladder is too short.
    - name: A knight’s vow
      rule: Everyone who passes this corner must be fought.
      icon: knight-banner
      title: None Shall Turn Left
      text: A knight has vowed to hold this corner against all comers for a month. Shopkeepers beg the party to beat her.
      notes:
        Terms: Single combat, to the first wound. The winner gets her horse, and 20 gp from the shops. Losers carry her banner for a day.
      ignored: Two shops close.
      brief: A knight is ruining trade by challenging everyone who passes her corner.
      foes:
        - {who: the knight, as: knight, level: 3}
    - name: A beekeeper
      rule: Her swarm has settled on someone important.
      icon: shouting
      title: Do Not Sneeze
      text: A magistrate is standing perfectly still, wearing a beard of live bees. Their keeper is circling him with a basket, and needs someone steady to pick out the queen.
      notes:
        If tried: It takes a Dexterity check, and failure means 1d4 stings of 1 damage for everyone. The magistrate will agree, by blinking, to almost anything, and keeps his word.
      ignored: He sneezes. Bees are banned, and the price of candles doubles.
      brief: A swarm of bees has settled on a magistrate’s face.
    - name: A returned soldier
      rule: He was long thought dead, and dares not knock at home.
      icon: wooden-door
      title: Seven Years Away
      text: A soldier with a kit bag has been standing across from one door for hours. She was reported dead seven years ago, and there is a strange coat on the line.
      notes:
        She asks: Would someone knock, and find out how things stand?
        Truth: The coat is a lodger’s. Her husband has waited, but has been drawing her death pension, and owes the army 140 gp if she is alive.
      ignored: She enlists again.
      brief: A soldier who was reported dead is afraid to knock at her own door.
    - name: A coffin delivery
      rule: Someone has ordered it for one of the characters.
      icon: coffin
      title: Made to Measure
      text: A carpenter with a coffin on a handcart asks for one of the party by name, and is embarrassed to be answered. It is paid for. He was told that it would be needed by today.
      notes:
        Truth: The customer is an assassin who prides herself on service, and is running late with a cold. The receipt gives her room at $pub.
      ignored: She is better in two days.
      brief: A carpenter is delivering a coffin ordered in a character’s name.
    - name: A dancing bear
      rule: It has a collecting cup, and no keeper.
      icon: bear-head
      title: Own Account
      text: A bear in a ruff dances a few steps, then holds out a tin cup and blocks the way.
      notes:
        Truth: Its keeper is ill in a shed nearby, and it takes the coins to him. Whoever brings a physician may borrow the bear.
      ignored: It shakes the next passer-by, and the watch brings crossbows.
      brief: A dancing bear with no keeper is demanding coins.
      foes:
        - {who: the bear, as: bear}
    - name: A foreign envoy
      rule: With no interpreter, she takes the party for the official welcome.
      icon: flying-flag
      title: The Official Welcome
      text: An envoy in a tall fur hat bows to the party, makes a speech in an unknown tongue, and hands over a jeweled saber. She then waits to be taken somewhere.
      notes:
        Truth: The real welcome is at the wrong gate. The saber, worth 300 gp, is for the city’s ruler. The chamberlain pays 40 gp for both, delivered in a good mood.
      ignored: She goes home insulted, and her country’s merchants follow.
      brief: A foreign envoy has mistaken the party for her official welcome.
    - name: A hired mourner
      rule: He has heard knocking from the coffin.
      icon: coffin
      title: Wail Louder
      text: A funeral is passing at a trot. One of the hired mourners drops back to tell the party that she heard knocking, and that the family then paid her double to wail louder.
      notes:
        Truth: The deceased was only in a fit, and the heirs know. The graveyard is ten minutes off. Let out, he rewrites his will on the spot, with 100 gp for each rescuer.
      ignored: The grave is filled in briskly.
      brief: A hired mourner has heard knocking from inside the coffin.
    - name: A fleeing sweep
      rule: She overheard a plot from inside a chimney, and was seen.
      icon: footsteps
      title: Black Footprints
      text: A sweep drops off a wall and asks for the loan of a cloak. He is leaving sooty footprints, and a door has just banged open behind him.
      notes:
        Truth: From inside a flue he heard two officers of $faction agree to ruin $someone with forged letters. Three footmen are following the prints. He needs a wash and a witness.
      ignored: He is jailed as a burglar, and the letters are sent.
      brief: A sweep who overheard a plot is fleeing, and leaving black footprints.
    - name: An imp’s errand
      rule: It is hawking the unused end of someone else’s bargain.
      icon: imp
      title: One Wish, Part Used
      text: An imp on a bollard offers the last three days of a dead client’s luck, for 10 gp.
      notes:
        Truth: It works, giving one reroll a day. The client’s creditors are hunting the luck by smell, and they are much bigger imps.
      ignored: Someone who dislikes the party buys it.
      brief: An imp is selling what is left of a dead client’s luck.
      foes:
        - {who: the imp, as: imp}
    - name: A barber’s patient
      rule: He is running away with the pincers still attached.
      icon: shouting
      title: Nearly Out
      text: A huge stevedore runs past with a towel round his neck and pincers hanging from his mouth. A small barber, far behind, offers 1 gp to anyone who will sit on him.
      notes:
        Truth: The bad tooth is hollow, and holds a 120 gp diamond that he is carrying for ${faction that is criminal}. He would give a lot for a more discreet surgeon.
      ignored: He swallows it, and his employers fetch a knife.
      brief: A patient is fleeing a barber, with the pincers still on his tooth.
    - name: A clay servant
      rule: It is still obeying an order given long ago.
      icon: golem-head
      title: Two More Buckets
      text: A clay man carries two buckets from the pump to a ruined house, empties them, and goes back.
      notes:
        Truth: It obeys whoever wears its dead master’s ring, now in the flooded cellar. It strikes anyone who touches the buckets.
      ignored: The water brings down the house next door.
      brief: A clay man is endlessly carrying water into a ruined house.
      foes:
        - {who: the clay man, as: clay man}
    - name: A spy’s mistake
      rule: A character’s chance remark is taken for the password.
      icon: hood
      title: The Countersign
      text: A woman selling leeks asks whether it looks like rain. Whatever the party answers, she nods, presses a leek on them, and shuts her stall.
      notes:
        In the leek: A draft for 75 gp, and the hours at which one city gate is unguarded. The real contact, who looks a little like one character, arrives a minute later.
      ignored: Both spies and the watch come looking for the leek.
      brief: A spy selling leeks has mistaken the party for her contact.
    - name: A hedge witch
      rule: She has a sack of toads, and a muddle to put right.
      icon: pointy-hat
      title: One of These
      text: A witch is kneeling among a dozen escaping toads. One is a tax assessor, whom she had meant to change back.
      notes:
        If helped: He is the one trying to count the others. She gives a potion that makes a toad of the drinker for an hour. He gives a year’s exemption from tolls.
      ignored: She restores the wrong one, and it does the job quite well.
      brief: A witch has spilled a sack of toads, one of which is a tax assessor.
    - name: A proud beggar
      rule: He needs to seem rich for one afternoon.
      icon: receive-money
      title: A Person of Means
      text: A beggar asks to borrow the party. He has told his daughter that he is rich, and her coach is nearly due. He needs a coat and some servants.
      notes:
        He offers: Twenty years of watching who goes in and out of $landmark.
        Truth: She has been writing the same lies, and is coming to ask for money.
      ignored: He hides, and she sleeps in the next doorway.
      brief: A beggar wants the party to pose as his servants while his daughter visits.
    - name: A rolling bell
      rule: Cast for a temple, it is off its cart and coming downhill.
      icon: ringing-bell
      title: Heard Before Seen
      text: A clanging grows louder up the hill. A new two-ton bell has left its cart, and is rolling toward a crowded soup stall with its founder running behind.
      notes:
        To turn it: Anything solid in its path will do, placed within two rounds. Whoever places it must save or take 2d6 damage. ${faction that is temple} gives 60 gp if it is uncracked.
      ignored: It goes through the stall and into $shop.
      brief: A two-ton bell is rolling downhill toward a soup stall.
    - name: A former hireling
      rule: This torchbearer alone survived another party, and has their map.
      icon: torch
      title: Light Duties
      text: A man gray with dust is holding a burned-out torch over his head. He asks if the party is hiring. His last employers went through a door under $ward, and told him to wait.
      notes:
        Truth: That was four days ago. Two are still alive, in a pit, with 400 gp. He can find the door again, and wants his back wages of 2 gp first.
      ignored: The two last until tomorrow night.
      brief: A dusty torchbearer has lost his employers underground, and is looking for work.
    - name: A weary duelist
      rule: She needs to lose convincingly.
      icon: fencer
      title: Kindly Run Me Through
      text: A duelist offers 25 gp to be beaten in public. She wants to retire, and challengers keep coming.
      notes:
        If they do: She falls beautifully. The winner inherits her reputation, and a challenger a week, starting tomorrow.
      ignored: She picks a quarrel with them anyway, and forgets to lose.
      brief: A famous duelist will pay to be beaten in public.
      foes:
        - {who: the duelist, as: duelist, level: 5}
    - name: A dung carter
      rule: He has found something valuable and dangerous in the load.
      icon: wheelbarrow
      title: Found in the Load
      text: A dung carter beckons the party downwind and unwraps a chain of office, found in the privy at $pub. Its owner is said to be away in the country.
      notes:
        Truth: The owner, a councillor, is a prisoner in the attic there, and will give 200 gp for rescue. The carter wants 10 gp for the chain.
      ignored: The carter pawns it, and is charged with murder.
      brief: A dung carter has found a missing councillor’s chain of office.
    - name: A talking skull
      rule: It has fallen from a traitor’s spike, and wants an appeal.
      icon: conversation
      title: Grounds for Appeal
      text: A skull in the gutter says, “Excuse me.” It blew off a spike on the gate, where it has spent nine years for treason, and it would like to be taken to a lawyer.
      notes:
        It offers: The face of everyone who has used that gate, and the cellar where its 300 gp is buried. It was guilty, and will recruit if left alone with servants.
      ignored: A dog carries it off, protesting.
      brief: A traitor’s skull has fallen from the gate, and is asking for a lawyer.
    - name: A cheap horse
      rule: It is a splendid animal, and the groom is asking far too little.
      icon: horse-head
      title: No Reasonable Offer
      text: A groom offers a splendid black stallion for 15 gp, saddle included. The horse’s blaze is coming off on his sleeve.
      notes:
        Truth: It is tomorrow’s favorite in the city races. $faction paid him to kill it, and he could not. The owner offers 150 gp for its return, and will ask who had it.
      ignored: He turns it loose, and a brewer puts it to a dray.
      brief: A frightened groom is selling a disguised racehorse for almost nothing.
    - name: A street cook
      rule: Her new ingredient is growing back.
      icon: cooking-pot
      title: The Endless Joint
      text: A cook is selling skewers at 1 cp, all cut from one joint that never shrinks. The joint has just grown a thumb.
      notes:
        Truth: It is troll, and will be whole in ten minutes. Fire stops it, but she will fight for her living.
      ignored: It gets up, and it is hungry.
      brief: A street cook’s endless joint of meat is growing back into a troll.
      foes:
        - {who: the troll, as: troll}
