crawl-shakedown:
  title: Shakedown
  die: d4
  rule: The party is stopped and told to pay. Roll for who is asking, then on $fee for how much.
  note: Who asks and how much are separate rolls, and the sum is for the whole party.
  each:
    icon: pay-money
    fee: $crawl-shakedown-fee
  rows:
    1:
      rule: The watch.
      tellings:
        - title: An Inch Too Long
          text: Four watchmen are measuring weapons against a notched stick. Everything the party owns is too long. The fine is $fee.
          notes:
            The stick: Freshly sawn. The missing end is in the sergeant’s belt.
          ignored: Whistles blow. Every gate has the party’s description by tomorrow.
          brief: Four watchmen are fining people for long weapons, and want $fee.
          foes:
            - {who: four watchmen, as: guard}
    2:
      rule: Impostors dressed as the watch.
      tellings:
        - title: Borrowed Tabards
          text: Three men in damp watch tabards demand $fee for walking armed. One still has a clothespin on his shoulder.
          notes:
            Truth: They robbed the barracks laundry. The real watch pays 15 gp for them.
          ignored: They stop $someone next, who pays up and blames the party.
          brief: Three impostors in stolen watch tabards are demanding $fee.
          foes:
            - {who: three impostors, as: swindler}
    3:
      rule: A local gang.
      tellings:
        - title: Chalk on the Sleeve
          text: Five collectors for ${faction that is criminal} are chalking the sleeve of everyone who has paid to be left alone. The party’s price is $fee.
          notes:
            If paid: Thieves honor the mark until it wears off. It is easily copied.
          ignored: The party’s lodgings are burgled tonight.
          brief: Five collectors are selling protection from their own gang, at $fee.
          foes:
            - {who: five collectors, as: ruffian}
    4:
      rule: A temple, collecting overdue tithes.
      tellings:
        - title: Tithes in Arrears
          text: A proctor of ${faction that is temple as t} steps out with an abacus and asks when the party last gave. Whatever the answer, the beads come to $fee. Two acolytes are already writing the receipt.
          notes:
            She will accept: A night guarding the temple roof, which is losing its lead to thieves.
          ignored: The party is named from the pulpit, and healing there costs them double.
          brief: A temple proctor with an abacus says the party owes $fee in tithes.

crawl-shakedown-fee:
  title: Sum demanded
  die: d4
  rows:
    1: 1 gp
    2: 10 gp
    3: 100 gp
    4: 1,000 gp

crawl-chase:
  title: Hue and cry
  die: d6
  rule: The watch is running someone down, and calls for help. Those who give it earn a reward of up to 50 gp and the watch’s goodwill. Those who refuse may be taken for accomplices. Roll for the quarry.
  each:
    icon: sprint
  rows:
    1:
      rule: Someone holding a bloody knife.
      tellings:
        - title: Knife in Hand
          text: ${stranger as x} runs at the party with a bloody knife. The watch, well behind, shouts an offer of 20 gp.
          notes:
            Truth: $x.He only pulled it out of the victim. The killer’s initials are on the handle.
          ignored: The knife lands at the party’s feet just as the watch arrives.
          brief: $x is running from the watch with a bloody knife.
          foes:
            - {who: $x, as: servant, weapon: knife}
    2:
      rule: A child who has stolen bread.
      tags: minor, child-peril
      tellings:
        - title: A Heavy Loaf
          text: A girl of nine dives under a cart with a stolen loaf. Six watchmen are after her, and their sergeant offers 10 gp, which is a great deal for bread.
          notes:
            Truth: The sergeant’s monthly bribe, a 100 gp pearl, is baked inside. She is only hungry.
          ignored: She is caught and whipped. The sergeant asks why the party stood so still.
          brief: Six watchmen are chasing a girl over one loaf, and offering 10 gp for her.
      instead:
        rule: A pauper who has stolen bread.
        title: Dear Bread
        text: An old soldier hops past on a crutch with a stolen loaf. Six watchmen are fighting through the crowd after him, and their sergeant offers 10 gp, a great deal for bread.
        notes:
          Truth: The sergeant’s monthly bribe, a 100 gp pearl, is baked inside.
        ignored: He gets away, and the sergeant asks why the party stood so still.
        brief: Six watchmen are chasing an old soldier over one loaf, and offering 10 gp.
    3:
      rule: A masked avenger in a cape, who keeps to the rooftops.
      tellings:
        - title: Caught by the Cape
          text: A masked woman misjudges a leap between roofs and hangs by her cape, just overhead. Distant watchmen yell that she is worth 50 gp.
          notes:
            She offers: A list of officers in the pay of ${faction that is criminal}.
          ignored: She wriggles free. The watch books the party as her lookouts.
          brief: A masked avenger, wanted by the watch, is dangling from a gutter by her cape.
          foes:
            - {who: the avenger, as: thief, level: 4}
    4:
      rule: A mutant, a monstrous humanoid, or a dwarf, elf or the like.
      tellings:
        - title: Still in the Stocks
          text: An ogre trots by wearing the public stocks, posts and all. Winded watchmen offer 30 gp to anyone who can stop him.
          notes:
            Truth: His sentence ended yesterday. They have lost the key, and he has work.
          ignored: He wedges in an archway. The watch says the party waved him through.
          brief: An ogre is running from the watch with the stocks still on him.
          foes:
            - {who: the ogre, as: ogre}
    5:
      rule: A masked crew, finely dressed and well armed, with sacks of loot.
      tellings:
        - title: Thieves in Silk
          text: Five masked robbers in evening dress sprint past with the takings of $shop. The watch bawls an offer of 10 gp a head.
          notes:
            Truth: They are judges’ sons and daughters, doing it for a bet.
          ignored: The last one tosses the party a sack and calls, “Your share!”
          brief: Five masked robbers in evening dress are outrunning the watch with sacks of loot.
          foes:
            - {who: five robbers, as: duelist, level: 2}
    6:
      rule: A bystander who has done nothing.
      tellings:
        - title: The Wrong Green Hat
          text: “Five gold for the one in the green hat!” roars the watch. ${someone as x} pelts round the corner in a green hat and begs to stand behind the party.
          notes:
            Truth: A stranger swapped hats with $x.him a minute ago. That man is now buying plums across the street, in no hurry.
          ignored: $x.last escapes over a wall, and the watch searches the party instead.
          brief: The watch is chasing $x, who is wearing a thief’s hat by mistake.

crawl-easy-money:
  title: Easy money
  die: d4
  rule: A foreman’s crew has walked off the job. He offers the party ten times the usual wage to finish it, and is plainly frightened. Roll for the work.
  note: A laborer earns 7 sp a day, so the offer is 7 gp each.
  each:
    icon: spade
  rows:
    1:
      rule: Escorting a wagon across the city.
      tellings:
        - title: Mind the Cobbles
          text: A sweating foreman offers 7 gp each, ten days’ pay, to walk beside a wagon as far as $landmark. His carters have quit. The mule’s hooves are wrapped in felt, and he winces whenever a door slams.
          notes:
            The load: Twelve jars of alchemist’s fire, one cracked. A hard jolt does 3d6 damage within twenty feet.
          ignored: He drives it himself. The bang comes ten minutes later.
          brief: A sweating foreman offers 7 gp each to escort a wagon, very gently.
    2:
      rule: Digging a hole.
      tellings:
        - title: Three Feet to Go
          text: Four shovels stand in a half-dug pit. The foreman offers 7 gp each, ten times the rate, for three more feet. He talks loudly and without a pause, to cover the knocking from below.
          notes:
            Down there: His partner, trapped since yesterday in the tunnel they were digging toward the cashbox of ${someone who is merchant}.
          ignored: The knocking stops tomorrow. The foreman leaves town, and the tunnel stays.
          brief: A frightened foreman offers 7 gp each to deepen a pit that is knocking.
    3:
      rule: Shifting boxes.
      tellings:
        - title: Six Long Boxes
          text: The porters have run off, and their foreman will pay 7 gp each, tenfold wages, to have six long boxes carried down to a cellar. He keeps a scarf wound high on his neck. Soil trickles from the seams.
          notes:
            Inside: Five hold earth. The sixth holds his employer, a vampire, who wakes in an hour and tips well.
          ignored: $someone, next door, begins to look pale.
          brief: A pale foreman offers 7 gp each to get six long boxes into a cellar.
    4:
      rule: Pulling down a condemned building.
      tellings:
        - title: Down by Tomorrow
          text: A foreman holds out sledgehammers and 7 gp a head, ten times what his last crew got. The condemned house behind him must be flat by tomorrow. He stands in front of the nameplate.
          notes:
            Truth: The mother of the head of ${faction that is criminal} lives there. She is out visiting, and her savings are in the chimney.
          ignored: He sets fire to it, and loses the houses on both sides.
          brief: A nervous foreman offers 7 gp each to flatten a house before its owner returns.

crawl-assassination:
  title: Assassination
  rule: The party walks in on an attempt to murder someone from $mark. If they save the target, they gain a friend, and the assassin comes for them at the worst possible time. If they stand by, a target who lives is their enemy, and one who dies leaves them under suspicion.
  each:
    icon: hooded-assassin
    mark: $crawl-friends
  rows:
    - title: A Close Shave
      text: $mark, is being strangled in a street barber’s chair. The real barber lies under it.
      notes:
        If saved: $mark.last becomes a friend. The assassin ambushes the party later.
      ignored: $mark.last dies. Witnesses blame the party.
      brief: An assassin dressed as a barber is strangling a customer in the chair.
      foes:
        - {who: the assassin, as: assassin}
    - title: Time to Reload
      text: A crossbow bolt pins $mark, to a door by the collar. A woman on a balcony is reloading.
      notes:
        If saved: $mark.last becomes a friend. The assassin ambushes the party later.
      ignored: $mark.last tears loose, and never forgives the party.
      brief: An assassin on a balcony has pinned her target to a door, and is reloading.
      foes:
        - {who: the assassin, as: assassin, weapon: crossbow, damage: d6}
    - title: Only a Fit
      text: “Stand back, I’m a doctor.” A man is forcing a black draft on $mark, who is kicking hard.
      notes:
        If saved: $mark.last becomes a friend. The assassin poisons the party’s supper.
      ignored: $mark.last dies, and the doctor blames the party.
      brief: An assassin posing as a doctor is forcing poison on someone in the gutter.
      foes:
        - {who: the assassin, as: assassin}

crawl-hunters:
  title: Hunters
  die: d6
  rule: A band of hunters has tracked its quarry to somewhere close by, and asks the party to join in. Roll for the quarry.
  each:
    icon: hunting-horn
  rows:
    1:
      rule: A band of dwarves, elves or the like.
      tellings:
        - title: Repossession
          text: Bounty hunters have traced four dwarves and a magistrate’s stolen staircase to this cellar. They offer 40 gp for help.
          notes:
            Truth: The dwarves built it and were never paid. They offer 50 gp to change sides.
          ignored: The dwarves knock out a prop, and the street sags. Detour.
          brief: Bounty hunters want help taking four dwarves who have stolen a staircase.
          foes:
            - {who: four dwarves, as: artisan}
    2:
      rule: A monster that has been preying on the neighborhood.
      tellings:
        - title: Count the Gargoyles
          text: Roofers with nets are staring up at five gargoyles. The plans show four. They offer 60 gp to whoever goes along the ledge with a hammer.
          notes:
            The tell: Pigeons avoid the second from the left.
          ignored: It takes another roofer tonight, the third this month.
          brief: Roofers want help finding which gargoyle on a ledge has been eating their mates.
          foes:
            - {who: the gargoyle, as: gargoyle}
    3:
      rule: A criminal gang.
      tellings:
        - title: The Back Door
          text: Two thief-takers are about to rush a den of six coiners. They offer a third of the 90 gp bounty for holding the back door.
          notes:
            Truth: The front is bricked up. Everyone will come out the back.
          ignored: The coiners scatter, and $someone is knocked down in the rush.
          brief: Thief-takers want the back door held while they rush six coiners.
          foes:
            - {who: six coiners, as: thief, level: 1}
    4:
      rule: A renegade wizard.
      tellings:
        - title: Flour on the Cobbles
          text: College porters are flouring the street to find an invisible wizard, expelled for theft. They offer 50 gp for extra hands.
          notes:
            Where: Right behind the party, stepping in their footprints.
          ignored: She follows them home and lives there, unseen, on their rations.
          brief: College porters are throwing flour about to find an invisible wizard.
          foes:
            - {who: the wizard, as: magic-user, level: 4}
    5:
      rule: Spirits that will not rest.
      tellings:
        - title: Bell and Bottle
          text: Three sextons have driven two ghosts out of $pub and into a blind alley. They need someone to hold the bottle, for 25 gp.
          notes:
            The ghosts: Sisters. They go quietly if promised a shared grave.
          ignored: Both move in with $someone.
          brief: Sextons have cornered two ghosts in an alley, and need someone to hold the bottle.
          foes:
            - {who: two ghosts, as: ghost}
    6:
      rule: A cult.
      tellings:
        - title: Up from the Country
          text: Farmers with flails have followed seven cultists here from their village, and ask for help storming the loft. They can pay in hams.
          notes:
            Upstairs: Their miller has volunteered to be sacrificed for the harvest.
          ignored: The farmers lose. It rains seed corn all night.
          brief: Farmers want help storming a loft where seven cultists have their miller.
          foes:
            - {who: seven cultists, as: cultist, level: 1}

crawl-clergy:
  title: Clergy
  die: d4
  rule: The party meets $priests, all clerics of level 1. Roll for their errand.
  each:
    icon: prayer
    priests: ${2d6 priest}
  rows:
    1:
      rule: Charity, such as tending the sick or feeding the hungry.
      tellings:
        - title: The Bottom of the Pot
          text: $priests of ${faction that is temple} are ladling soup to a line of sixty. $someone, who is helping, has seen the bottom of the pot, and quietly asks the party to find more food, fast.
          notes:
            If helped: Five gold pieces feed the line. The priests will dress the party’s wounds free for a month.
          ignored: The soup runs out at the twentieth bowl, and an old man is trampled.
          brief: $priests are feeding a long line of the poor, and the soup is running out.
    2:
      rule: Gathering tithes from all who come within reach.
      tellings:
        - title: One in Ten
          text: $priests have strung a ribbon across the street and are taking a tenth of whatever passes, be it coins, onions or arrows. ${someone as x} has ten cats in a handcart and will not choose.
          notes:
            A way through: They cannot tithe fewer than ten of anything. Split among the party, the cats go free, and $x.last is grateful.
          ignored: A priest follows the party for a mile, ringing a handbell.
          brief: $priests are taking a tenth of everything that passes, cats included.
    3:
      rule: Enjoying their time off.
      tellings:
        - title: One Day a Year
          text: $priests are on their yearly holiday from a vow of silence, all talking at once. They have 80 gp and three hours left, and want guides to the best food, dancing and dice in $city.
          notes:
            If guided: They pay for everything, and let slip what $someone confessed about a hidden strongbox.
          ignored: A cardsharp gets the 80 gp, which was meant for the roof.
          brief: $priests on holiday from a vow of silence want to be shown the town.
    4:
      rule: Fired up for holy war, and after someone to fight.
      tellings:
        - title: Fresh from the Sermon
          text: $priests with brand-new maces have sworn to smite evil before supper. They start by searching the party.
          notes:
            Evil includes: Spellbooks, dice and foreign coins. They will storm any address they are given.
          ignored: They put ${someone who is merchant} on trial.
          brief: $priests with new maces are searching the street for something to smite.
          foes:
            - {who: $priests, as: cleric, level: 1}

crawl-gentry:
  title: Gentry
  rule: The party meets $gentry, who may be far from their own part of town. Each wears or carries $worth in coin, jewels and clothes, and each has a $armed chance of being armed. If they have strayed, they offer to pay for an escort.
  each:
    icon: gem-necklace
    gentry: ${2d4 wealthy citizen}
    worth: ${1d6x100} gp
    armed: ${3-in-6}
  rows:
    - title: The Guide Has Gone
      text: $gentry paid to be shown how the poor live, and their guide has slipped off. Each has $worth in finery, and ${armed? a rapier | nothing sharper than a brooch}. They offer 20 gp for an escort to $landmark.
      notes:
        Truth: The guide went to fetch his friends, who are waiting two corners on.
      ignored: They walk home in their underclothes, and blame the party.
      brief: $gentry, lost and covered in jewels, want an escort to $landmark.
    - title: The Bearers Strike
      text: $gentry sit in sedan chairs in the middle of the road, with $worth of jewels apiece. Their bearers have sat down too. ${armed? One passenger has drawn a sword. | One passenger is in tears.} They offer 30 gp to be got to a wedding on time.
      notes:
        Truth: The bearers are owed 12 gp, and know which passenger means to object at the altar.
      ignored: The bearers tip them out and sell the chairs.
      brief: $gentry are stranded in sedan chairs, late for a wedding, their bearers on strike.
    - title: A Wager of Forfeits
      text: $gentry, quite at home and ${armed? wearing swords | unarmed}, are on a scavenger hunt. They still need a used lockpick, a monster’s tooth and a real adventurer. Each has $worth in finery, and bids against the others.
      notes:
        If sold: Objects fetch 15 gp. The adventurer gets 25 gp and an evening among people who leave their keys about.
      ignored: $someone poses as the adventurer, and is asked to kill something.
      brief: $gentry on a scavenger hunt are bidding for a real adventurer.

crawl-students:
  title: Students
  rule: $students are loitering here, with a $rowdy chance that they are befuddled or rowdy. The neighbors want rid of them. Whoever moves them on gains a friend from $pal.
  each:
    icon: open-book
    students: ${2d12 student}
    rowdy: ${3-in-6}
    pal: $crawl-friends
  rows:
    - when: rowdy
      title: Verse Ninety
      tags: alcohol
      text: $students and a keg have reached the ninetieth verse of their college song. From the window above, $pal, begs the party to make it stop.
      notes:
        The trick: By custom they must follow anyone who seizes their mascot, a stuffed badger.
        If they go: $pal.last, now a friend, will $pal.favor.
      ignored: Someone empties a kettle on them, and the windows start breaking.
      brief: $students with a keg are singing under a window, and the neighbors want them gone.
    - when: rowdy
      title: Funeral for a Textbook
      text: $students are burying their logic primer, with drums, in the vegetable bed of $pal, who wants them out.
      notes:
        The trick: They scatter at the sight of any tutor’s gown. One hangs on a line nearby.
        If they go: $pal.last, now a friend, will $pal.favor.
      ignored: The drumming lasts until dawn, and the cremation spreads to a shed.
      brief: $students are holding a loud funeral for a textbook in someone’s garden.
    - when: not rowdy
      title: Notes on the Natives
      text: $students are silently following $pal, writing down everything $pal.he does. It is the third day. $pal.He appeals to the party.
      notes:
        The trick: They would switch to a more interesting subject, such as anyone with a scar.
        If they go: $pal.last, now a friend, will $pal.favor.
      ignored: The study is published, with the party in it as “idlers, probably criminal.”
      brief: $students are trailing a local and taking notes, and will not be shooed.
    - when: not rowdy
      title: Waiting for the Master
      text: $students have sat on one doorstep since yesterday, waiting for a lecture. The householder, $pal, cannot get the door open.
      notes:
        Truth: Their master took their fees and gave a false address. He is at $pub.
        If they go: $pal.last, now a friend, will $pal.favor.
      ignored: They send for bedding, and the landlord doubles the rent.
      brief: $students are blocking a doorstep, waiting for a lecturer who does not live there.

crawl-madness:
  title: Catching madness
  die: d4
  tags: madness
  rule: A madness is passing from one person to the next on this block. Everyone who enters saves or catches it. Roll for its kind.
  note: A night’s sleep ends it.
  each:
    icon: brain
  rows:
    1:
      rule: Despair.
      tellings:
        - title: What Is the Use
          text: Everyone on the block has sat down where they stood. A carter weeps on his reins. Through an open door a pan of fat is smoking, and the cook only watches it.
          notes:
            On entering: Save or lose all heart, and act last in everything until a night’s sleep.
            Source: The letter that they are passing from hand to hand.
          ignored: The pan catches, and four houses burn with their owners looking on.
          brief: A catching despair has left a whole block sitting down while a kitchen smolders.
    2:
      rule: Mania.
      tellings:
        - title: Plans for a Tower
          text: The whole block is building a stair to the moon out of its furniture. They have not slept for three days. ${someone as x} grabs the nearest sleeve and explains, very fast.
          notes:
            On entering: Save or give the project everything you carry, until a night’s sleep.
            Source: Mold in the corner bakery’s rye.
          ignored: It falls at sixty feet, and the bakery starts delivering to $ward.
          brief: A catching mania has a whole block piling its furniture toward the moon.
    3:
      rule: Rage.
      tellings:
        - title: Who Left That There
          text: Eight neighbors are trying to kill each other over a misplaced bucket. Each one who comes to calm them joins in.
          notes:
            On entering: Save or attack whoever next contradicts you. Sleep cures it.
            Source: A berserker’s skull, down the well.
          ignored: Two die. The watch arrives and catches it.
          brief: Eight neighbors are brawling over a bucket, and their rage is catching.
          foes:
            - {who: eight neighbors, as: commoner, level: 0}
    4:
      rule: Visions.
      tellings:
        - title: The Other Street
          text: People here step around fountains that do not exist and bow to empty air. They all see the same golden city. A woman is climbing out of a high window onto its balcony.
          notes:
            On entering: Save or see it too, until a night’s sleep. It is $city a thousand years ago, and the way into its treasury is plain.
          ignored: She falls. Her husband is next in line at the window.
          brief: A whole block shares one catching vision, and a woman is stepping onto an imaginary balcony.

crawl-enchantment:
  title: Stray enchantment
  die: d4
  rule: A spell has got loose on this block. Everyone who enters saves or falls under it until they have had a night’s sleep. Roll for its kind.
  each:
    icon: magic-swirl
  rows:
    1:
      rule: Drowsiness.
      tellings:
        - title: The Lullaby
          text: A music box is playing on a windowsill, and the street is yawning to a halt. A roofer has nodded off on his ladder. A man with wax in his ears strolls about collecting purses.
          notes:
            On entering: Save or be so drowsy that you act last until a night’s sleep.
            The box: Worth 200 gp. Closing the lid wakes everyone at once, roofer included.
          ignored: Tomorrow he plays it to $someone.
          brief: An enchanted music box is putting the street to sleep while its owner collects purses.
    2:
      rule: Ceaseless activity.
      tellings:
        - title: Spring Cleaning
          text: An apprentice bewitched a broom, and it has spread to the neighbors. They are scrubbing walls, horses and each other. ${someone as x}, polishing a cobble, begs to be stopped.
          notes:
            On entering: Save or clean things, hands never free, until a night’s sleep.
            The cure: Snap the broom. It is up on the roofs by now.
          ignored: They reach the record office and wash all the pages.
          brief: A runaway spell has a whole block scrubbing everything in reach.
    3:
      rule: Quarrelsomeness.
      tellings:
        - title: Satisfaction
          text: Six shoppers are dueling with leeks and ladles. A glove is flapping about at head height, slapping people.
          notes:
            On entering: Save or challenge whoever next speaks to you. Sleep ends it.
            The glove: A dead duelist’s. Netted, it sells for 100 gp.
          ignored: It finds the barracks, where they have swords.
          brief: Six shoppers are dueling, slapped into it by a flying glove.
          foes:
            - {who: six shoppers, as: commoner, level: 0, weapon: ladle, damage: d2}
    4:
      rule: Second sight.
      tellings:
        - title: A Minute Early
          text: A seer has dropped her crystal, and everyone who breathed the dust sees one minute ahead. They answer the party’s questions before they are asked. Now they all back away from the wall where the party is standing.
          notes:
            On entering: Save or see double, at -2 to hit but never surprised, until a night’s sleep.
          ignored: A chimney comes down on that spot, for 2d6 damage.
          brief: A whole block can see one minute ahead, and is backing away from the party.

crawl-rivals:
  title: Rival adventurers
  rule: Another party is bound for the place that the characters have just left, or the one they mean to visit next. It will buy, sell or swap maps, supplies and hirelings.
  each:
    icon: treasure-map
    chief: $stranger
  rows:
    - title: All the Rope in Town
      text: $chief and four companions are loading a mule for the very place the party means to go next. They have bought up every rope and torch in the ward, and will resell at double.
      notes:
        They want: A map, or anyone who can find traps. They would swap their torchbearer, not knowing that he has been there before.
      ignored: They get there a day ahead, and leave every monster awake.
      brief: Rival adventurers have bought all the rope, and are bound where the party is going.
    - title: Secondhand Dungeon
      text: Five adventurers in unscratched armor are asking the way to the place the party last explored. Their leader, $chief, offers 40 gp for a map and 5 gp for each warning.
      notes:
        They have: Spare rations, a bored porter, and a dead uncle’s letter describing a door that the party missed.
      ignored: Three of them come back, rich, and tell the story nightly at $pub.
      brief: Five green adventurers want to buy a map of the place the party last explored.
    - title: Better Terms
      text: $chief, bandaged to the elbows, is hiring from the top of a barrel for a second try at the party’s next destination. $chief.He offers the party’s own hirelings double pay, in front of them.
      notes:
        For sale: A scorched map of the way in, 25 gp, accurate as far as it goes. Also six dead men’s packs, 3 gp each.
      ignored: The least contented hireling leaves tonight, and takes the party’s plans along.
      brief: A battered rival is hiring for the party’s next destination, at double pay.
