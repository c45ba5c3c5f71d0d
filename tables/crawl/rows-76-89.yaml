crawl-wild-dogs:
  title: Wild dogs
  rule: The party meets $dogs, mangy and starving. Food may buy them off. There is a $led chance that a dire wolf leads the pack.
  each:
    icon: hound
    dogs: ${3d6 dog}
    led: ${3-in-6}
    foes:
      - {who: $dogs, as: dog}
      - {when: led, who: the dire wolf, as: dire wolf}
  rows:
    - when: not led
      title: Up the Lamppost
      text: $dogs, all ribs and mange, ring a lamppost. At the top clings $someone with a ham, slipping an inch at a time.
      notes:
        The ham: It would buy them off, but a deed is hidden in it.
      ignored: The dogs get the ham and part of a leg.
      brief: $dogs have chased someone with a ham up a lamppost.
    - when: not led
      title: The Late Lord’s Hounds
      text: $dogs in tarnished silver collars fan out across the street. They were turned loose when their master died, and still hunt in formation.
      notes:
        If fed: They obey whoever blows a horn. Each collar is worth 5 gp.
      ignored: They pull down the rearmost character at the next corner.
      brief: $dogs, a dead lord’s starving hunting pack, are closing in.
    - when: led
      title: A Very Large Stray
      text: $dogs are emptying a butcher’s cart for a dire wolf in a broken circus collar. The butcher is underneath.
      notes:
        If fed: The wolf still knows “sit.”
      ignored: They finish the meat and start on him.
      brief: $dogs and a dire wolf are sacking a butcher’s cart.
    - when: led
      title: Toll of Meat
      text: $dogs lie across the street, a dire wolf in the middle. Locals each drop a scrap and are let through.
      notes:
        The toll: One ration a head.
      ignored: Whoever passes without paying is hunted home.
      brief: $dogs and a dire wolf let through only those who feed them.

crawl-werebeast:
  title: Werebeast
  rule: A shapeshifter attacks, of whatever kind suits the ward, most often a wolf or a rat. There is a $nip chance that it bites once and runs.
  each:
    icon: werewolf
    nip: ${2-in-6}
  rows:
    - title: Lock Me In
      text: ${stranger as x} is hammering on a cellar door with hands that are growing hair. “I’ve lost the key. Please.” There is about a minute.
      notes:
        Once changed: ${nip? It bites the nearest person once, and bolts over the roofs. | It fights until it is killed, bound or shut in.}
      ignored: Three neighbors are mauled, and two of them live to change.
      brief: A werewolf, about to change, is locked out of its own cellar.
      foes:
        - {who: the werewolf, as: werewolf}
    - title: Kiss the Hand
      text: A courtly little man with wet cuffs greets the strongest character and bends to kiss a hand. His whiskers twitch, and his coat hides a tail.
      notes:
        The wererat: ${nip? He bites once and dives down a drain. He will call on his recruit next month. | He keeps biting until someone goes down, then drags them below.}
      ignored: He recruits a captain of the watch instead.
      brief: A courtly wererat is offering to kiss hands, with a view to biting one.
      foes:
        - {who: the wererat, as: wererat}
    - title: In Her Nightcap
      text: A wolf in a torn nightgown bursts through a shutter. A man runs after it with a blanket, crying, “Don’t hurt her, she’s my mother!”
      notes:
        The wolf: ${nip? She bites once and runs for $landmark. | She stands and fights.} Her son offers 40 gp to have her back alive.
      ignored: The watch fetches its silver bolts.
      brief: A werewolf in a nightgown is loose, with her son running behind.
      foes:
        - {who: the werewolf, as: werewolf}

crawl-vermin:
  title: Vermin
  die: d4
  rule: A swarm covers the block, and attacks whoever comes near. Roll for what kind.
  each:
    icon: rat
  rows:
    1:
      rule: Rats.
      tellings:
        - title: The Piper’s Invoice
          text: Rats carpet the street and are climbing the legs of a screaming alderman. A piper sits on a wall with her pipe in her lap.
          notes:
            She wants: The 50 gp he promised. Anyone who plays the pipe can lead them.
          ignored: The rats move on to the public granary.
          brief: A swarm of rats fills the street while an unpaid piper looks on.
          foes:
            - {who: the rats, as: rat swarm}
    2:
      rule: Snakes.
      tellings:
        - title: This Side Up
          text: A dropped crate has filled the street with vipers. The porter stands among them on one leg, holding the only case of antidote over his head.
          notes:
            The owner: ${faction that is temple} pays 1 gp for each one returned alive.
          ignored: He topples. Snakes turn up in beds all month.
          brief: A swarm of vipers has spilled from a crate and surrounded the porter.
          foes:
            - {who: the vipers, as: snake swarm}
    3:
      rule: Bats or birds.
      tellings:
        - title: Everything That Shines
          text: Hundreds of jackdaws are mobbing the street, tearing off earrings, buttons and spectacles. They have just noticed the party’s buckles.
          notes:
            If followed: They carry it all to an attic, where their trainer has 180 gp in trinkets.
          ignored: Each character loses one small, bright thing.
          brief: A swarm of jackdaws is stripping the street of everything shiny.
          foes:
            - {who: the jackdaws, as: bird swarm}
    4:
      rule: Insects.
      tellings:
        - title: Long Live the Queen
          text: A wagon of hives has overturned, and bees are stinging everything that moves. $someone stands very still, with the queen on one ear.
          notes:
            The swarm: It follows whoever carries her. The beekeeper offers 12 gp.
          ignored: They settle in the public privy, and a carthorse bolts.
          brief: A swarm of bees from an overturned wagon is stinging everything that moves.
          foes:
            - {who: the bees, as: insect swarm}

crawl-mercenaries:
  title: Mercenaries
  rule: $band, fighters of level 1, and their captain, of level $rank, are spoiling for a fight. If beaten and then spared, they can be hired.
  each:
    icon: swords-emblem
    band: ${2d6 mercenary/mercenaries}
    rank: $1d4
    foes:
      - {who: $band, as: mercenary, level: 1}
      - {who: the captain, as: mercenary, level: $rank}
  rows:
    - title: Peace Broke Out
      text: $band marched a month to a war that ended yesterday. Their captain asks which of the party is laughing.
      notes:
        If beaten and spared: They will serve for their board.
      ignored: They besiege $pub, for practice.
      brief: $band who missed their war are looking for a fight.
    - title: The Audition
      text: $band attack without malice, while their captain points out their merits to a merchant on a balcony.
      notes:
        If beaten and spared: The losers ask the party for work.
      ignored: They claim a victory, and get hired.
      brief: $band are attacking the party to impress an employer.
    - title: That Is Our Color
      text: $band draw swords. One character is wearing their company’s brown, and so is a deserter. The captain offers a flogging or a fight.
      notes:
        If beaten and spared: They take the winner for their captain.
      ignored: They put the character on the roll, and run up debts in that name.
      brief: $band claim that the party is wearing their colors, and want a fight.

crawl-spill:
  title: Alchemical spill
  rule: An alchemist’s mishap has left the street full of fumes and puddles. Whoever goes through saves or gains one of the $change.
  each:
    icon: spill
    change: $crawl-mutations
  rows:
    - title: Perfectly Harmless
      text: A cask has burst, and violet syrup is smoking in the ruts. The carter says it is harmless. His horse says so too. He offers 25 gp to anyone who will wade in for the delivery book.
      notes:
        Waders: Save or gain $change.
        The book: It shows nine more casks sent to $pub.
      ignored: Detour. It drains into a well, where $someone drinks first.
      brief: A burst cask has flooded the street with something that has made a horse talk.
    - title: The Top Floor Is Gone
      text: Green fog is rolling downstairs from what was an alchemist’s attic. She is leaning out of the ruin, shouting that a second pot must come off the fire in five minutes, and she no longer has hands.
      notes:
        In the fog: Save or gain $change. She pays with two healing potions.
      ignored: The second pot goes, and the fog covers six streets.
      brief: Green fog is pouring from an alchemist’s house, and a second pot is about to blow.
    - title: Liquid Gold
      text: A broken vat has left puddles of what looks like gold, and people are running up with spoons and hats. The first to arrive have begun to change shape. ${someone as x} is rolling up $x.his sleeves.
      notes:
        If touched: Save or gain $change. A jarful passes for 100 gp until tomorrow.
      ignored: It is spent as gold, and the ward’s shopkeepers start growing horns.
      brief: People are scooping up a golden spill that is changing their shapes.

crawl-fire:
  title: Fire
  rule: A building is burning with $trapped inside. Getting them out earns a friend from $pal.
  each:
    icon: fire
    trapped: ${2d6 person/people}
    pal: $crawl-friends
  rows:
    - title: Terms First
      text: A tenement is alight, with $trapped at the top windows. A private fire company stands by its ladders, waiting for the landlord to agree to 50 gp. The roof has ten rounds left.
      notes:
        If saved: One of them, $pal, becomes a friend and will $pal.favor.
      ignored: The landlord haggles too long, and the fire spreads to $shop.
      brief: $trapped are caught in a burning tenement while the firemen haggle.
    - title: The Locked Workroom
      text: Smoke pours from a weaving loft where $trapped are locked in until the shift ends. The overseer is running away with the key. Next door’s roof is a six-foot jump from the skylight.
      notes:
        If saved: One worker’s cousin, $pal, becomes a friend and will $pal.favor.
      ignored: All die, and the owner is paid in full by his insurers.
      brief: $trapped are locked in a burning loft, and the overseer is fleeing with the key.
    - title: Under the Bathhouse
      text: A bathhouse is burning from the boiler up, and a beam has jammed the door on $trapped in the cold plunge. They are shouting through a grating at the party’s feet.
      notes:
        If saved: One bather, $pal, becomes a friend and will $pal.favor.
      ignored: The floor falls in after ten minutes, and the fire takes the street. Detour.
      brief: $trapped are shut in the plunge pool of a burning bathhouse.

crawl-doomsayers:
  title: Doomsayers
  rule: Hooded zealots hail the party as heralds of the world’s end, who must die to prevent it, or to bring it on. A cleric of level 5 leads $flock, a mix of fighters, clerics and thieves of level $rank.
  each:
    icon: hood
    flock: ${2d6 zealot}
    rank: $1d4
  rows:
    - title: A Good Likeness
      text: A prophet and $flock hold a painting of doomsday up beside the party. It matches, down to the boots. They attack, apologizing.
      notes:
        A way out: Spoil the likeness. Trading hats would do.
      ignored: Copies go up everywhere.
      brief: $flock have recognized the party from a painting of doomsday, and must kill them.
      foes:
        - {who: $flock, as: fighter, level: $rank}
        - {who: the prophet, as: cleric, level: 5}
    - title: Everything Is Sold
      text: $flock sold everything, yet the world has not ended. Their prophet says the party must die first.
      notes:
        Truth: The prophet kept the money.
      ignored: They attack nightly.
      brief: $flock believe the world cannot end until the party is dead, and are impatient.
      foes:
        - {who: $flock, as: thief, level: $rank}
        - {who: the prophet, as: cleric, level: 5}
    - title: The Seventh Sign
      text: A character sneezes. “The seventh sign!” cries an abbess, and $flock attack to save the world.
      notes:
        Truth: It is only the sixth. Ask her to list them, and the attack falters.
      ignored: They burn the party’s lodgings.
      brief: $flock take a sneeze for the seventh sign of doom, and attack.
      foes:
        - {who: $flock, as: cleric, level: $rank}
        - {who: the abbess, as: cleric, level: 5}

crawl-planted-goods:
  title: Planted goods
  die: d4
  rule: Somebody slips something into a character’s pocket or pack. Roll for what.
  each:
    icon: robber-hand
  rows:
    1:
      rule: Stolen valuables.
      tellings:
        - title: Mind It for Me
          text: A woman stumbles against one character and begs pardon. Ten paces on, the watch stops and searches her, and finds nothing. The character’s pocket is heavier by an emerald bracelet.
          notes:
            The bracelet: Worth 250 gp, stolen from $someone, who offers 40 gp for it. The thief means to steal it back within the hour.
          ignored: If she fails, she visits the party’s room tonight with two brothers.
          brief: A thief about to be searched has slipped an emerald bracelet into a character’s pocket.
    2:
      rule: A dagger, wet with blood.
      tellings:
        - title: Something Is Dripping
          text: A helpful footman brushes down a character’s cloak and hurries on. Now the hood is dripping red. There is a dagger in it, and round the corner someone has started to scream.
          notes:
            Truth: He has killed his master. His livery is still in sight, and his right cuff is soaked.
          ignored: He returns with the watch in five minutes, and points. The dead man’s heirs post 100 gp.
          brief: A footman has dropped a bloody dagger into a character’s hood, and the body is nearby.
    3:
      rule: A bomb with its fuse burning.
      tellings:
        - title: A Smell of Burning
          text: A man in a scarf squeezes past, then runs. One character’s pack is hissing. To the left is a crowded pie stall, to the right a well, and just ahead the coach of a magistrate.
          notes:
            The bomb: It goes off in three rounds, for 3d6 within twenty feet; save for half. It was meant for the coach.
          ignored: It bursts beside the coach, and any survivors are arrested.
          brief: A running man has left a lit bomb in a character’s pack.
    4:
      rule: Occult or forbidden writings.
      tellings:
        - title: Light Reading
          text: Proctors of ${faction that is temple} are searching bags ahead. A student bumps one character and leaves the line. That character now owns a small gray book, which is warm, and has their name on the flyleaf.
          notes:
            The book: It lists the true names of nine imps. Owning it means a year in prison. A collector at $pub pays 150 gp.
          ignored: The proctors reach the party in two minutes.
          brief: A student has planted a banned book on a character, just short of a search.

crawl-crier:
  title: Town crier
  rule: A crier is shouting a rumor from $news, and sells the details in a pamphlet at 1 cp.
  each:
    icon: ringing-bell
    news: $crawl-gossip
  rows:
    - title: The Rest Is in Print
      text: “$news” The crier stops there. The rest costs 1 cp, and $someone is trying to buy every pamphlet she has.
      notes:
        The news: $news.truth
        Page two: It mocks the buyer, who will pay 10 gp for any stray copy.
      ignored: Every copy is burned. She prints more, and doubles the price.
      brief: A crier’s pamphlets are all being bought up by one person before anyone can read them.
    - title: Lost His Voice
      text: The crier can only croak. He offers 1 gp to anyone who will take the bell and shout, “$news” Pamphlets are 1 cp.
      notes:
        The news: $news.truth
        If they do: The shouter is taken for the source, and $someone wants to know more.
      ignored: He loses the post to his nephew, who makes things up.
      brief: A crier with no voice wants someone to shout the news for him.
    - title: Two Bells
      text: One crier bawls, “$news” Another, across the street, bawls that it is a lie. Each sells a pamphlet at 1 cp, and each offers the party 2 gp to steal the other’s bell.
      notes:
        The news: $news.truth
        Truth: The criers are married, and the quarrel has doubled their sales.
      ignored: The crowd takes sides, and $someone is hit with a bell.
      brief: Two criers are shouting opposite news, and each wants the other’s bell stolen.
    - title: Space Available
      text: “$news Details, one copper!” Between cries, the crier mentions that for 3 gp he will shout anything at all on twelve corners.
      notes:
        The news: $news.truth
        Next on his list: An item about the party’s debts, paid for by a stranger. Dropping it costs 4 gp.
      ignored: It is cried. ${someone who is merchant} hears, and wants cash in advance.
      brief: A crier is selling pamphlets, and has a paid item about the party coming up.
    - title: Who Told You That
      text: “$news” At that, ${someone as x} takes the crier by the collar and demands her source. Her pamphlets, 1 cp each, scatter.
      notes:
        The news: $news.truth
        If rescued: She brings the party each day’s news an hour early.
      ignored: She names the party, as the first people she sees.
      brief: $x has a crier by the collar, and wants the source of her news.
    - title: Tomorrow’s Edition
      text: An old crier calls, “$news” His pamphlets, 1 cp, are dated tomorrow, and report a cart crash at this corner.
      notes:
        The news: $news.truth
        The crash: The printer arranges accidents to boost sales, and has pulled the wheel pin from a parked wagon.
      ignored: The wagon hits $someone tomorrow, and the pamphlet goes up to 1 sp.
      brief: A crier is selling pamphlets that report an accident before it has happened.

crawl-bigots:
  title: Bigots
  die: d4
  tags: prejudice
  rule: $mob, fighters of level 1, hate the party on sight. A character who is one of their own kind is called a traitor for keeping such company. Roll for what they object to.
  each:
    icon: angry-eyes
    mob: ${2d6 bigot}
    foes:
      - {who: $mob, as: fighter, level: 1, armor: leather, weapon: cudgel, damage: d6}
  rows:
    1:
      rule: The party’s class.
      tellings:
        - title: Walk in the Gutter
          text: $mob from a fencing club order the lowborn off the pavement and into the drain. They call any gentry in the party traitors.
          notes:
            Weak spot: Their leader’s mother sells tripe at the next corner, and is waving.
          ignored: They cane $someone for being slow.
          brief: $mob are ordering everyone of low birth into the gutter.
    2:
      rule: The party’s ancestry.
      tellings:
        - title: Born on This Street
          text: $mob are asking everyone where their grandparents came from, and dislike the party’s answer. They call any local in the party a traitor.
          notes:
            Behind them: A landlord pays them to scare out foreign tenants. One carries his list.
          ignored: A family on the list is burned out tonight.
          brief: $mob are stopping anyone whose ancestry they dislike.
    3:
      rule: The party’s religion.
      tellings:
        - title: Say the Words
          text: $mob hold out an idol for everyone to kiss, and have marked the party as unbelievers. Any believer in the party is called a traitor.
          notes:
            The idol: Stolen from ${faction that is temple}, which disowns them and offers 30 gp.
          ignored: The party’s door is daubed, and their landlord takes fright.
          brief: $mob are forcing passers-by to kiss an idol, and take the party for unbelievers.
    4:
      rule: The party’s politics.
      tellings:
        - title: Seen Going In
          text: $mob in armbands call the party spies for $faction. Whoever claims to agree is called a turncoat.
          notes:
            Their source: An informer, paid by the name, is watching.
          ignored: ${someone who is keeper} is beaten for serving them.
          brief: $mob in armbands have listed the party as political enemies.

crawl-partisans:
  title: Partisans
  die: d4
  rule: $mob, fighters of level 1, take the party for the other side in a local quarrel. A character who claims to be on theirs is called a traitor for keeping such company. Roll for the quarrel.
  each:
    icon: flying-flag
    mob: ${2d6 partisan}
    foes:
      - {who: $mob, as: fighter, level: 1, armor: leather, weapon: cudgel, damage: d6}
  rows:
    1:
      rule: A dispute between trades.
      tellings:
        - title: Porters’ Work
          text: $mob, porters on strike, see the party carrying their own packs. That is porters’ work. They call any guild member a traitor.
          notes:
            They will take: 2 sp a bag, or help stopping the real strikebreakers’ wagon.
          ignored: Everything sent to the party this month goes astray.
          brief: $mob, striking porters, object to the party carrying their own bags.
    2:
      rule: A feud between wards.
      tellings:
        - title: The Wrong Mud
          text: $mob can tell from the mud on the party that they have been in $ward, which stole this street’s maypole. They call any local a traitor.
          notes:
            They want: The pole back. It is thirty feet long and holding up a porch.
          ignored: The party is pelted whenever it comes this way.
          brief: $mob take the party for people from a ward they are feuding with.
    3:
      rule: A sporting rivalry.
      tellings:
        - title: Blues and Yellows
          text: The Yellows lost the race, and $mob in yellow have spotted something blue on the party. Cheering for Yellow now only makes one a traitor.
          notes:
            Truth: Their own driver was paid to lose, and is celebrating at $pub.
          ignored: They overturn a cart of blue cloth, with the draper in it.
          brief: $mob, whose team has just lost, have seen the party wearing the winners’ color.
    4:
      rule: An election.
      tellings:
        - title: Vote Early
          text: $mob are sure the party has been brought in to vote for the wrong beadle. Whoever claims to be on their side is called a traitor.
          notes:
            The vote: It is tied, and closes in an hour. Either side would pay 5 gp a vote.
          ignored: The loser blames the party, and sues.
          brief: $mob mean to keep the party from voting in an election for beadle.

crawl-barricade:
  title: Watch barricade
  rule: The watch has shut the street to search for something, and lets no one by without questions. There is a $theirs chance that the party has what they are after, or knows about it.
  each:
    icon: barricade
    theirs: ${2-in-6}
  rows:
    - title: Show Your Coins
      text: The watch has drawn a cart across the street, and a man from the mint, his jaw bandaged, is biting everyone’s money.
      notes:
        Their turn: ${theirs? Their last change held six false coins. He wants to know who gave it. | Their money is good, but $someone, next in line, offers 5 gp to have a purse carried through.}
      ignored: Detour. The coins keep spreading, and shops begin weighing every payment.
      brief: The watch has shut the street and is testing everyone’s money for forgeries.
    - title: Try It On
      text: A burglar left a shoe in the treasury, and the watch is trying it on everyone who passes. It fits $someone and two others, who are waiting on the curb to be questioned.
      notes:
        Their turn: ${theirs? It fits one of them perfectly. A cobbler could clear all four in a minute. | It fits none of them. A man ahead is quietly stuffing his sock with gravel.}
      ignored: Detour. All three are fined, and the burglar goes free.
      brief: The watch has blocked the street to try a burglar’s shoe on everyone.
    - title: The Talking Bird
      text: Halberds bar the way. An ambassador’s parrot has escaped with the terms of a secret treaty by heart, and watchmen are opening every basket. The reward is 75 gp.
      notes:
        The parrot: ${theirs? It is in one character’s pack, eating the rations, and starts reciting clause one. | It is on the gutter above the sergeant. A spy in the line has seen it too.}
      ignored: Detour. It settles with $someone, who is arrested as a spy.
      brief: The watch has closed the street to search for an ambassador’s parrot.
    - title: Have You Seen This Man
      text: At a barrier of barrels, a sergeant shows everyone a drawing of an escaped poisoner. It is very bad. So far she has arrested two bakers and a priestess, and may not go home until she has him.
      notes:
        Their turn: ${theirs? They know those ears. He served their last meal. The reward is 50 gp. | They cannot place him, but one baker’s wife offers 10 gp for an alibi.}
      ignored: Detour. ${someone who is keeper} hires him to cook.
      brief: The watch is stopping everyone to compare them with a bad drawing of a poisoner.
    - title: Tongues Out
      text: The watch has roped off the street, and a physician is looking at tongues. She wants everyone who has eaten a certain peddler’s mushrooms. $someone and four others wait in a pen, giving off a faint light.
      notes:
        Their turn: ${theirs? One of them ate some, in a pie. The cure takes three hours and a funnel. | They are clear. She offers 20 gp to have the peddler found before his next round.}
      ignored: Detour. Those she missed put down roots within the week.
      brief: The watch has roped off the street while a physician inspects everyone’s tongue.
    - title: Grave Goods
      text: Watchmen are laying out everyone’s belongings on a trestle while an old lady in mourning inspects them. Her family tomb was robbed. She has just claimed a spoon that plainly belongs to $someone.
      notes:
        Their turn: ${theirs? One piece of their loot is hers. They may keep it if they say where they got it. | They have nothing of hers, but she claims their best ring anyway.}
      ignored: Detour. She has the inns searched tomorrow.
      brief: The watch is turning out all bags for an old lady whose tomb was robbed.
    - title: The Lost Password
      text: No one may pass the chain without the password. The lieutenant who chose it went off six hours ago and has not returned, and his men are asking everyone where he is. $someone is waiting with a funeral.
      notes:
        Their turn: ${theirs? They saw him just now, climbing in at a lady’s window. He will pay 15 gp for silence. | They have not seen him. His men never knew the word, and will accept any said firmly.}
      ignored: Detour. The mourners charge the chain, coffin first.
      brief: The watch will not open its barricade until it finds the officer who knows the password.
    - title: When Did You Last See
      text: Behind a wall of benches, a clerk is asking everyone when they last saw ${someone as x}, and in what company. He will not say why. The watchmen with him keep their visors down.
      notes:
        Their turn: ${theirs? They were seen near $x.him this morning. The questions take an hour. | They know nothing, and are offered 10 gp to find out.}
        Truth: $x.He saw a captain take a bribe.
      ignored: Detour. They reach $x.last tonight, and frighten $x.him into silence.
      brief: The watch has shut the street to question everyone about $x.
    - title: One of You Is Not
      text: The watch has penned everyone between two wagons. A face-stealer ran in here, and each person must be vouched for by someone who has known them a year. ${someone as x}, out alone, begs the party to vouch.
      notes:
        The creature: ${theirs? It has just joined the party, as a copy of whoever walks last. | It is the corporal asking the questions. The real one is under a wagon.}
      ignored: Detour. $x.last is held all night, and the creature goes free.
      brief: The watch has penned the whole street while it hunts a face-stealer.
