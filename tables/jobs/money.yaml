# The job pages of situations/money.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: Two Left in the Tontine
      sort: hoax
      site: the roofer’s lodgings
      kind: tenement
      where: survivor
      friend: ${stranger who is female, old}
      doctor: ${stranger who is male, grown}
      gist: Whichever of two friends lives longer gets 3,000 gp, so $survivor will fake death with a sleeping draft, and share. $trustee, the trustee, has lent out the fund, and pays nurses to keep both alive.
      ways:
        A: {name: Street door, to: 1, by: door, talk: 'Bolted; knock. Visitors get ten minutes in [4], watched. News of a fever in the street sends all but one nurse for tonic, for an hour.'}
        B: {name: Coal hatch, to: 3, by: hatch, text: 'Unlocked.'}
        C: {name: Skylight, to: 5, by: roof, text: '30 ft up. Nailed shut: ten minutes, or one crash.'}
      areas:
        1:
          name: Nurses’ post
          room: hall
          furniture: bench
          exits: 2, 3, 4 stairs
          seen: Gruel and a handbell.
          hidden: Unpaid for a month, the nurses would all take a night’s work at 5 gp each.
        2:
          name: Parlor
          room: lodging
          furniture: bed
          seen: $friend, the other friend, knits in bed.
          hidden: She will fake a fit on cue, for an hour.
        3:
          name: Coal hole
          room: storeroom
          furniture: heap, blocks
          seen: New bricks, and a man-sized niche.
          hidden: It is for hiding a death. A sleeper has air for three hours.
        4:
          name: Sickroom
          room: sickroom
          floor: 1
          furniture: bed
          exits: 5 locked, 6
          seen: $survivor, swaddled.
          hidden: The deed, under the pillow, requires a physician’s oath and two others, sworn over the body.
        5:
          name: Linen room
          room: closet
          floor: 1
          furniture: shelves
          seen: Confiscated pork. Every nurse has a key.
          hidden: The draft is here too. It lasts a day.
        6:
          name: Lodger’s room
          room: lodging
          floor: 1
          furniture: desk
          seen: Doctor $doctor, retained by $trustee.
          hidden: His hot spoon makes the sleeper flinch (tick twice). Paid 20 gp, or with the spoon swapped, he swears.
      day: One nurse sits in [4], the rest in [1]. $trustee calls at noon.
      night: A nurse checks both pulses hourly. $doctor.last is out drinking until two.
      tick: a cough, a crash or a bad lie
      trouble:
        - A nurse moves a chair to the bedside, and stays.
        - Visitors are banned. $trustee is sent for.
        - $trustee has $survivor, dead or not, bricked into [3]. Unless dug out in three hours, Failure.
      wants: Two pulses, or no body.
      losing: $trustee confesses, and offers 50 gp to wait for winter. Refused, $trustee.he flees.
      shortcuts:
        - 'tell the law: an audit takes until winter, and $trustee hears. Tick twice.'
        - 'seize or blackmail $trustee: alone at noon, $trustee.he dismisses the nurses, but has only 50 gp.'
        - 'smuggle $survivor out, or bring another doctor: any physician swears for 30 gp.'
      figures:
        - {who: $friend, trade: pensioner, as: commoner, level: 0}
        - {who: $doctor, trade: doctor, as: physician, level: 1}
      twist: A death sworn now calls in the loans, and ruins forty households. By winter they can pay, but $friend.last will really be dead.
      success: Either way, the fund pays out, and nobody is walled up. $survivor shows the party a roof road across any ward.
      failure: $survivor is walled up. $trustee accuses the party of kidnapping.

    - name: Better Than the Mint
      sort: manhunt
      site: the trail of starred coins
      kind: route
      headings: Approaches, Leads
      seller: ${stranger who is female, grown}
      smith: ${stranger who is male, grown}
      gist: $warden, the mint’s warden, cut the silver with tin to pay the garrison. $coiner, dismissed for objecting, forges pure coins with a starred rim, and wants a trial.
      ways:
        A: {name: Follow the coins, to: '1, 2, 4, 5', text: 'A day’s legwork, with mint guards trailing.'}
        B: {name: Follow the silver, to: '3, 4, 5', text: 'Quicker, but tick.'}
        C: {name: Promise a trial, to: '1, 4, 6', talk: 'Announce it in [1], and a note invites the party to [4].'}
      areas:
        1:
          name: $pub
          where: pub
          exits: 2
          seen: Guards buy starred coins.
          hidden: The coins are greasy. They came from [2].
        2:
          name: Pie stall
          where: market or central
          exits: 4
          seen: $seller denies everything.
          hidden: For 5 gp, she admits to leaving a pie at [4] every noon.
        3:
          name: $shop
          where: shop
          exits: 4
          seen: A test shows that the mint’s coin is one-third tin.
          hidden: An order for silver gives the address of [4].
        4:
          name: Smithy
          where: forges or poor
          exits: 5, 6
          seen: $smith hammers cold iron, to cover a noise.
          hidden: $coiner works below, under the coal bin. At three quick blows, $coiner.he flees by the alley to [6].
        5:
          name: Mint
          where: counting or rich
          seen: $warden lives here, and pays at the door.
          hidden: Four sentries, as the foes, jail intruders. The study holds 400 gp of bad coin.
        6:
          name: Court
          where: citadel or central
          seen: Officers of $office assay both coins at once.
          hidden: Before a crowd (2 gp), they free $coiner. Otherwise $coiner.he goes to [5].
      hoard: {whose: $warden, area: 5, text: 'In an iron cabinet, keyed to the warden’s ring.'}
      day: Half the guards search purses at [1]. The rest follow the party.
      night: The court is shut. $coiner sleeps at [4], unguarded.
      tick: a scene, or half a day lost
      trouble:
        - The guards drag $seller.last to [5].
        - They block the street to [6].
        - They raid [4] in an hour. Unless held, $coiner is taken to [5].
      wants: The forger, gagged.
      losing: $warden confesses, and offers double pay for $coiner. Refused, $warden.he pledges good coin.
      shortcuts:
        - 'tell the garrison or the public: it ends as at [6].'
        - 'seize or blackmail $warden: $warden.he pledges good coin. Killed, nobody pays the garrison. Failure.'
        - 'fake $coiner’s death: the tools from [4] convince $warden, who pays. The deadline stands.'
      figures:
        - {who: $seller, trade: pie seller, as: peddler, level: 0}
        - {who: $smith, trade: smith, as: artisan, level: 2}
      twist: At [5], $coiner dies, and the tin stays secret. At [6], $warden hangs, nobody pays, and the garrison riots for three days. Given a pledge of good coin, $coiner leaves town. Each is Success.
      success: $warden grants a money changer’s license, or $coiner copies any seal.
      failure: The garrison mutinies and shuts the gates. $warden names the party as forgers.

    - name: The Hired Queue
      sort: escort
      site: the coin wagon’s road
      kind: route
      where: banker
      driver: ${stranger who is female, grown}
      son: ${stranger who is male, young}
      gist: $teller, a clerk branded for what $banker’s son stole, pays idlers to start a bank run. The wagon is five days off by ox. Riders reach it in one.
      ways:
        A: {name: Fresh horses, to: '1, 2, 3, 5', text: 'Teams cost 40 gp. The wagon arrives on the third evening.'}
        B: {name: Saddlebags, to: '1, 2, 4, 5', text: 'Each rider brings 500 gp by the second night. 1,000 gp holds the bank until the wagon comes.'}
        C: {name: Terms, to: '4, 5', talk: '$teller calls it all off for a public confession, from the son. Success.'}
      areas:
        1:
          name: Wagon
          where: outside
          seen: $driver and two guards, with 5,000 gp. She obeys only $banker’s letter, given on request.
          hidden: The axle is cracked. An hour mends it now; otherwise it snaps at [3] (tick).
        2:
          name: Toll bar
          where: gate
          seen: A queue of empty handcarts, two hours long.
          hidden: All are hired. 1 sp each clears them.
        3:
          name: Market hill
          where: central
          seen: Steep and crowded.
          hidden: A queuer cries “Free money!” and cuts the ropes. Each round of scramble loses 100 gp.
        4:
          name: $pub
          where: pub
          seen: $teller drills the idlers. $banker’s son, $son.first, dices in the back room.
          hidden: The son’s pockets hold the stolen coins’ wrappers. Caught, he confesses.
        5:
          name: Bank
          seen: $banker sleeps here. Eighty people block the door.
          hidden: 1,000 gp on show calms them. Gold-topped kegs of nails work for a day.
      hoard: {whose: $banker, area: 5, text: The banker wears the vault key.}
      day: One queuer watches [2], and calls the rest to [3].
      night: The gate shuts, but opens for 10 gp. The queuers drink at [4].
      tick: a brawl, a spill or two hours lost
      trouble:
        - Word spreads that the wagon is full of sand.
        - The queuers overturn a dray at [3]. Wheels lose three hours.
        - Unless calmed, the crowd storms [5] in an hour. Failure.
      wants: Delay, at 3 cp an hour.
      losing: They change sides for 1 gp each, and name $teller.
      shortcuts:
        - 'seize or report $teller: the idlers are paid through the third day. Tick.'
        - 'expose the hired queue: one idler’s public confession buys a day.'
        - 'accuse the son: with the wrappers, $teller calls it off. Without, $banker halves the pay.'
        - 'steal the gold: the guards fight. Failure.'
      figures:
        - {who: $driver, trade: driver, as: carter, level: 1}
        - {who: two wagon guards, as: guard}
        - {who: $son.first, trade: son, as: gambler, level: 1}
      twist: If the coin ends the run, $teller hangs for starting it. A confession clears $teller and brands the son, and $banker pays only half.
      success: The bank stands. The party gets a letter of credit, good in three cities.
      failure: The bank falls, with $merchant’s savings. The crowd believes that the party took the gold.

    - name: Paid in Full
      sort: break-in
      site: the treadwheel mill
      kind: mill
      where: lender
      priest: ${stranger who is female, old}
      gist: $lender’s dead debtors tread a mill wheel. Their leader, Old Tam, $daughter’s father, borrowed 200 gp and has worked off 290. The rest walk only behind him.
      ways:
        A: {name: Loan counter, to: 1, by: door, talk: 'Locked at night. Pledge your corpse for 20 gp, and $lender brings the book down to sign.'}
        B: {name: Sack hoist, to: 5, by: hatch, text: '20 ft up a rope. It is hauled up at dusk.'}
        C: {name: Shed door, to: 2, by: gate, text: 'Barred inside. Tam opens it at midnight, to stand outside $pub.'}
      areas:
        1:
          name: Counter
          room: shop
          furniture: counter
          exits: 2, 3 locked
          seen: Mother $priest of $temple stamps bonds here, mornings.
          hidden: She is honest. Shown the book, here or at $temple, she discharges Tam.
        2:
          name: Wheel shed
          room: machine-room
          furniture: gears
          exits: 4 open
          seen: The dead climb in step, behind Tam. Touch one, and all fight.
          hidden: Floured, slow walkers pass for dead. A coin in Tam’s palm halts them all for ten minutes.
        3:
          name: Office
          room: office
          furniture: desk, bed
          exits: 6 ladder
          seen: $lender sleeps here, wearing the keys and a handbell.
          hidden: The dead turn or attack for whoever rings it, but only Tam makes them tread.
        4:
          name: Millstones
          room: mill-room
          furniture: millstone
          exits: 5 ladder
          seen: Roaring gears drown all noise.
          hidden: Jammed, they wake $lender.
        5:
          name: Flour loft
          room: storeroom
          floor: 1
          furniture: sacks
          exits: 6 secret
          seen: A bare flame explodes the dust (3d6).
          hidden: Sacks cover a hatch to [6].
        6:
          name: Bond loft
          room: attic
          floor: 1
          furniture: lectern
          seen: The book, chained to a lectern. Filing the chain takes ten minutes.
          hidden: Only the whole book is proof.
      hoard: {whose: $lender, area: 6, text: In a locked meal bin.}
      day: $lender is in [1], but oils the axle in [2] at noon.
      night: From midnight to two Tam is out, and the rest stand idle in [2].
      tick: a noise, a touch or a stopped wheel
      trouble:
        - $lender makes a round, with the bell.
        - The dead are rung to stand at both doors.
        - $lender scrapes the page in [6]. In five minutes, Failure.
      wants: To follow the father, or the bell.
      losing: $lender offers 60 gp for silence. Taken, Failure. Refused, $lender.he yields the book.
      shortcuts:
        - 'tell $priest.last or the watch: without the book, they just ask $lender. Tick twice.'
        - 'seize or kill $lender: the keys and bell are theirs. A killing brings Failure.'
        - 'lead off or destroy Tam: the rest roam (Failure) unless rung to a halt.'
      figures:
        - {who: $priest, trade: priest, as: cleric, level: 2}
      twist: Bury Tam, and all the dead lie down, doubling the price of bread. Asked, he would stay for wages, but $daughter would never forgive it or pay.
      success: $temple discharges Tam. $daughter gets 90 gp, and can open six great houses’ laundry doors.
      failure: The dead roam the ward. $temple burns them all, and $lender sues the party.

    - name: Overdue
      sort: search
      site: the ship behind the point
      kind: ship
      where: outside
      captain: ${stranger who is female, old}
      mate: ${stranger who is male, grown}
      gist: $owner hides the ship a day from $gate, and buys the crew’s shares from their grieving families. The ship’s cook, $cook, feverish upstairs at $pub, knows where. Otherwise, follow the washed-up orange peel for two days.
      ways:
        A: {name: Hail the deck, to: 1, by: water, talk: 'The bullies cry “Quarantine!” and admit only physicians, or anyone claiming to bring $owner’s orders.'}
        B: {name: Anchor cable, to: 3, by: hatch, text: 'A 100 ft swim, then a slimy climb. No armor.'}
        C: {name: Stern window, to: 2, by: window, text: 'A fisherman lends a boat for 5 gp. By day it is seen.'}
      areas:
        1:
          name: Deck
          room: deck
          furniture: mast, boat
          exits: 2 locked, 3, 4 ladder
          seen: A yellow plague flag.
          hidden: The longboat reaches town in eight hours. Its oars are in [2].
        2:
          name: Cabin
          room: cabin
          furniture: desk, bed
          seen: Captain $captain has all the keys.
          hidden: Her log and $owner’s written order to hide are proof. She yields them for a promise of no charges.
        3:
          name: Forecastle
          room: forecastle
          furniture: hammock
          seen: Twelve bored sailors, who believe that the port has plague.
          hidden: Told of the swindle, one will come ashore. Led by the mate, all rise.
        4:
          name: Hold
          room: hold
          floor: -1
          furniture: crates
          exits: 5 locked, 6
          seen: Oranges and pepper.
          hidden: Behind the crates are the sails, and twelve cutlasses. Rigging takes two hours.
        5:
          name: Cable tier
          room: cable-tier
          floor: -1
          furniture: rope
          seen: The mate, $mate, is shut in as a fever case.
          hidden: He is well. He read the order, and objected.
        6:
          name: Pump well
          room: hold
          floor: -1
          furniture: pump
          seen: A mallet lies beside a plug.
          hidden: Knocked out, the plug sinks the ship in an hour.
      day: The bullies fish from [1]. One takes food to [5] at noon.
      night: One bully walks [1]. The rest sleep in [4].
      tick: a splash, a shout or a bad lie
      trouble:
        - The bullies hang lanterns over the side.
        - They bolt the sailors into [3].
        - One goes to pull the plug in [6], to sink the evidence. The locked-in drown. With no log or survivor, Failure.
      wants: That nobody gets ashore.
      losing: They surrender the ship.
      shortcuts:
        - 'spread the news unproved: the families wait one more day. Tick.'
        - 'seize or blackmail $owner: found on the quay with one bully, $owner.he names the anchorage, and offers 100 gp for silence.'
        - 'just report the sighting: the families believe it. Success, but earlier sales stand.'
      figures:
        - {who: $captain, trade: captain, as: boatman, level: +2}
        - {who: $mate, trade: mate, as: boatman, level: 2}
        - {who: twelve sailors, as: boatman, level: 0}
      twist: In court, the order voids every sale but bankrupts $owner, and the crew lose their ship. Kept back, it leaves them their berths, and only nine unsold shares.
      success: The selling stops. The crew will smuggle the party anywhere.
      failure: The families are evicted. $owner has the party barred from every ship.

    - name: One Chest, Two Dowries
      sort: mock robbery
      site: the dowry’s road
      kind: route
      where: mother
      bride: ${stranger who is female, young}
      groom: ${stranger who is male, young}
      gist: $father and $mother are both secretly ruined, and hire the same 900 gp chest of silver by turns. Their children are in love. Tomorrow at noon $father carts it to [5], as dowry.
      ways:
        A: {name: Market holdup, to: '1, 2, 3, 5', text: 'Fifty witnesses. The chest weighs 120 lb.'}
        B: {name: Alley holdup, to: '1, 2, 4, 5', text: 'Easy, if something blocks [3]. The party must bring two honest witnesses.'}
        C: {name: The truth, to: '1, 5', talk: 'Shown both crests privately, the parents sign. Success. In public, Failure.'}
      areas:
        1:
          name: $shop
          where: shop
          seen: $merchant glues $father’s beehive crest on the lid.
          hidden: $mother’s stag is under it. Told the plan, $merchant lends an empty twin.
        2:
          name: Warehouse
          where: father
          seen: $father lends masks and a cart. His daughter, $bride.first, will ride along.
          hidden: She is not in on it, and has a crossbow.
        3:
          name: Market
          where: central
          seen: Geese, and two watchmen who chase for five rounds unless paid 5 gp.
          hidden: $father cries “Thieves!” a round too soon. Loosed geese delay pursuit three rounds.
        4:
          name: Glue alley
          where: poor
          seen: One cart wide, between blind walls.
          hidden: A cousin of $mother’s waits with a sack, to rob it in earnest.
        5:
          name: The old house
          seen: $mother and her son, $groom.first, wait in the one furnished room.
          hidden: The rest are bare. Told that the robbery was staged, she pays 20 gp to be robbed too, and signs.
      day: One cousin lurks at [4]; the rest guard the cart in earnest.
      night: The chest is back at [1], under $merchant’s bed.
      tick: a wound, a slipped mask or bad acting
      trouble:
        - The groom arrives to be a hero.
        - The crowd chases, and blocks the way to [1].
        - $father names the party in an hour. Unless the chest is in [1], Failure.
      wants: The chest, for their own side.
      losing: They drop it and run. The crest comes off, as in [C].
      shortcuts:
        - 'tell the couple: they marry anyway, and help with [C].'
        - 'steal it at night, or swap in the twin: $merchant plays along if told. Unless a crowd sees a robbery, $mother still wants her dowry.'
        - 'keep the silver: $merchant names them. Failure.'
      figures:
        - {who: $bride.first, trade: bride, as: commoner, level: 1, weapon: crossbow, damage: d6}
        - {who: $groom.first, trade: groom, as: duelist, level: 1}
      twist: The bride begs the robbers for the silver, to elope. Give it, and $merchant is ruined, but blames nobody. Return it to [1], and they marry penniless. Either is Success.
      success: The dowries are excused. $mother can introduce the party to anyone with a title.
      failure: The match is off. The party is wanted for 900 gp of plate.

    - name: The Chalk Line
      sort: trick
      site: the debtor’s sanctuary
      kind: pub
      where: pub
      maid: ${stranger who is female, grown}
      gist: $debtor owes $joiner 180 gp, and hides an inheritance until the debt lapses in four days. No arrest is lawful inside $keeper’s chalk line, but it is drawn too wide.
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'Barred at night. Abuse $debtor’s new play, and $debtor.he follows you as far as [3], arguing.'}
        B: {name: Yard wall, to: 2, by: wall, text: '8 ft high, topped with glass.'}
        C: {name: Bedroom window, to: 5, by: window, text: '15 ft up. Lifting or drugging $debtor counts as dragging.'}
      areas:
        1:
          name: Taproom
          room: taproom
          furniture: bar
          exits: 2, 4 stairs, 6 trapdoor
          seen: Six other debtors mob any attacker.
          hidden: The charter, behind the bar, sets the bound at “the old stone.”
        2:
          name: Yard
          room: yard
          furniture: trough
          exits: 3
          seen: The chalk encloses [3].
          hidden: The stone is under the trough, so [3] is outside sanctuary.
        3:
          name: Privy
          room: privy
          furniture: privy
          seen: The door bolts inside.
          hidden: A bailiff will make the arrest here, once shown both charter and stone.
        4:
          name: Landing
          room: landing
          floor: 1
          furniture: cot
          exits: 5 locked
          seen: The maid, $maid, has the key to [5].
          hidden: For 2 gp she lends it, or mislays the chamber pot.
        5:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: bed, desk
          seen: A new play.
          hidden: The mattress holds 500 gp. $debtor would chase it into the street.
        6:
          name: Cellar
          room: cellar
          floor: -1
          furniture: barrels
          seen: Brandy and straw.
          hidden: $joiner’s smoke pots are here. Lit, they set the house ablaze in five minutes.
      day: $debtor sits in [1], using [3] only if potless. The bailiffs wait outside [A].
      night: $debtor sleeps in [5]. $keeper chalks [2] before dawn.
      tick: a failed trick, or being caught prying
      trouble:
        - A debtor tails them.
        - $keeper bars the party from [1].
        - In an hour $joiner lights the pots in [6]. Unless they are doused, Failure.
      wants: One lawful arrest.
      losing: They drag $debtor out. The arrest is void. Failure.
      shortcuts:
        - 'pay $joiner from the mattress: the debt is settled. Keeping the rest makes them wanted.'
        - 'redraw the chalk: the arrest is void. Only the stone counts.'
        - 'cry fire, or forge an invitation: $debtor sends the maid to look. If she is bribed, $debtor.he walks out.'
      figures:
        - {who: $maid, trade: maid, as: servant, level: 0}
        - {who: six debtors, as: commoner, level: 0}
      twist: Prove the true bound, and the other debtors are seized one by one. An arrest in the street spares them. $keeper offers 30 gp to drop the job (Failure).
      success: Arrested, $debtor pays. $joiner will build the party any trapdoor or false wall.
      failure: $joiner loses the workshop. $debtor’s next play has the party in it, by name.

    - name: The Homing Crown
      sort: chase
      site: the night’s takings
      kind: route
      where: spender
      landlord: ${stranger who is male, old}
      gist: $spender’s bent gold coin rolls home when spent, leading other coins, and has taken 70 gp so. Only glass holds it. It sets off at midnight, at a walk.
      ways:
        A: {name: Follow it, to: '1, 2, 3, 4', text: 'An hour, by lantern. The cutpurses follow the light.'}
        B: {name: Bottle it, to: '1, 2, 4, 5', text: 'In a jar it points the way, and every purse within 10 ft tugs after it.'}
        C: {name: Ask the owner, to: '4, 5', talk: 'Told that $cashier will lose a hand, $spender lends the coin for one night, but will not confess.'}
      areas:
        1:
          name: $shop
          where: shop
          seen: Marked takings, and one bent coin. Nobody sleeps here.
          hidden: The strongbox has a hole, worn from inside.
        2:
          name: $pub
          where: pub
          seen: The line of coins rolls through the taproom. Twenty drinkers dive for it.
          hidden: Whoever pockets the bent coin loses a purseful within the hour.
        3:
          name: Culvert
          where: waterside or poor
          seen: The coins enter a pipe, 2 ft wide and 60 ft long. Going around takes five rounds.
          hidden: A cutpurse waits at the far end with a sack, which will not hold it.
        4:
          name: Rag loft
          seen: $spender sleeps. The coins climb into a boot.
          hidden: The boot also holds a receipt for 70 gp, paid at [5].
        5:
          name: Rent office
          where: middling
          seen: $landlord sleeps here. He is selling $spender the loft, and refunds nothing.
          hidden: The 70 marked coins are in his till. Spend the bent one here, and they follow it home to [4].
      day: The coin lies still. $spender spends it at [1] at dusk.
      night: One cutpurse waits at [3]. The rest watch [1] for $gang.
      tick: a shout, a brawl or losing the trail
      trouble:
        - The party’s own coins join the line.
        - The cutpurses see it turn toward [4], and run ahead.
        - In ten minutes they carry $spender and the coin to a hideout. Unrescued by the sentencing, Failure.
      wants: The coin, and its owner.
      losing: They offer 100 gp for the coin (Failure), then run.
      shortcuts:
        - 'seize or report $spender: $spender.he is in [4] except at dusk, and admits all, as in the twist.'
        - 'rob [5], or repay 70 gp themselves: $merchant drops the charge. $landlord.last, if robbed, sends the watch.'
        - 'keep or sell the coin: out of glass, it rolls to [4]. The cutpurses then take $spender.'
      figures:
        - {who: $landlord, trade: landlord, as: tradesman, level: 2}
      twist: Tell the court or $merchant, and $spender loses the coin and a hand instead. Just return the marked money, and $merchant drops the charge, but $spender loses the loft.
      success: $cashier is freed, and will test any coin for the party.
      failure: $cashier loses a hand. $gang starts spending the coin all over town.

    - name: Six Halves of a Mine
      sort: defense
      site: the silver mine
      kind: quarry
      where: outside
      boss: ${stranger who is female, grown}
      gist: $promoter sold six halves of this mine, a day from $gate. Then $foreman, the foreman, struck silver. To hide the fraud, wreckers will flood it, thinking it empty.
      ways:
        A: {name: Camp track, to: 1, by: gate, talk: 'The wreckers’ boss, $boss, hires hands at 5 gp. All quit for 100 gp, or on seeing the miners.'}
        B: {name: Mine mouth, to: 3, by: hatch, text: 'Hidden by scrub, and barricaded inside. It opens for food, or news of wages.'}
        C: {name: Air shaft, to: 5, by: hatch, text: '50 ft down.'}
      areas:
        1:
          name: Camp
          room: yard
          furniture: tent, campfire
          exits: 2 open
          seen: $promoter waits here. The wreckers pose as guards.
          hidden: In the tent are 60 gp, and $promoter’s signed order to break the dam.
        2:
          name: Dam
          room: sluice
          furniture: winch, pool
          exits: 3 open
          seen: Props hold back a lake. Cutting them takes thirty minutes.
          hidden: The rusted sluice needs four people. It drains the lake harmlessly in six hours.
        3:
          name: Shaft head
          room: tunnel
          furniture: winch, cart
          exits: 4 ladder
          seen: One ladder, which passes two people a minute.
          hidden: The ore cart, tipped into the shaft, doubles the time that a flood takes.
        4:
          name: Gallery
          room: cavern
          floor: -1
          furniture: pallet
          exits: 5 open, 6 secret
          seen: Twenty unpaid miners live here. A flood fills it in five minutes.
          hidden: Loose rubble hides [6].
        5:
          name: Silver face
          room: cavern
          floor: -1
          furniture: rubble
          seen: A rich vein.
          hidden: One ledge, at [C], stays above any flood. It holds eight.
        6:
          name: Cache
          room: tunnel
          floor: -1
          furniture: sacks
          seen: Ten sacks of the best ore, 25 gp each.
          hidden: They are the miners’ wages. No miner leaves until they are hauled out (twenty minutes), or the water comes.
      day: The miners dig in [5], unheard above. The wreckers measure [2].
      night: $foreman sleeps in [4] with the miners. One wrecker guards [2]; the rest sleep in [1].
      tick: a fight, or talk of the dam
      trouble:
        - $boss.last orders the party off the land.
        - The wreckers roll a boulder across [B].
        - They cut the props. Any drowning is Failure.
      wants: A flood, and their pay.
      losing: $boss.last asks safe passage. Refused, she starts on the props.
      shortcuts:
        - 'warn the miners: they send ten picks to hold [2], if promised their wages.'
        - 'seize $promoter, or tell of the miners: $promoter.he calls off the flood, and bargains for silence.'
        - 'just report back: given the order, the law stops the flood. Without, Failure.'
        - 'empty the mine, then flood it: $promoter pays 60 gp. Every share is worthless.'
      figures:
        - {who: $boss, trade: boss, as: mercenary, level: +2}
        - {who: twenty miners, as: laborer, level: 0, weapon: pick, damage: d6}
      twist: Expose the fraud, and $keeper’s half becomes a sixth, too little to redeem the mortgaged pub. For silence, $promoter makes that half good and flees, ruining five others.
      success: Nobody drowns. The miners will dig the party one tunnel, anywhere.
      failure: Twenty drown. $promoter swears that the party broke the dam.

    - name: The Street That Isn’t
      sort: break-in
      site: the tax office
      kind: hall
      where: counting or citadel or central
      registrar: ${stranger who is female, grown}
      porter: ${stranger who is male, old}
      gist: $copyist scraped a starving lane off the tax roll twenty years ago. Now $office has sold it to $builder as waste ground. The lane’s sixty people owe 2,000 gp in back tax, if found.
      ways:
        A: {name: Public door, to: 1, by: door, talk: 'Locked at night. For 2 gp, Registrar $registrar shows any deed in [2], her thumb on it.'}
        B: {name: Scaffold, to: 5, by: window, text: '$builder’s wreckers are mending the roof. Anyone with a hod can climb up.'}
        C: {name: Waste chute, to: 3, by: hatch, text: 'Unlocked.'}
      areas:
        1:
          name: Waiting room
          room: hall
          furniture: benches
          exits: 2, 4 stairs
          seen: The porter, $porter, has every key.
          hidden: His sister lives in the lane. Told its danger, he drops them.
        2:
          name: Copy room
          room: office
          furniture: desk
          exits: 3
          seen: $copyist scrapes old parchment clean.
          hidden: Asked kindly, $copyist.he names the deed’s drawer, or alters any paper in an hour.
        3:
          name: Waste room
          room: storeroom
          furniture: sacks
          seen: Sacks of old paper, carted off unsearched at dawn.
          hidden: Fire here destroys deed, roll and strongbox.
        4:
          name: Landing
          room: landing
          floor: 1
          furniture: pallet
          exits: 5 locked, 6 locked
          seen: The wreckers’ bedding.
          hidden: The wreckers guard the deed unpaid. Their savings bought the land.
        5:
          name: Deed room
          room: library
          floor: 1
          furniture: shelves
          seen: Searching the drawers takes an hour.
          hidden: The deed is under W, for waste. Without it there was no sale.
        6:
          name: Registrar’s room
          room: study
          floor: 1
          furniture: desk, strongbox
          seen: The tax roll, the seal and a strongbox.
          hidden: The box holds $builder’s 300 gp. Forge and seal an entry that the lane is new, and its arrears vanish.
      day: $registrar.last is in [2], and lunches in [6]. The wreckers are on the scaffold.
      night: $porter.last sits in [1]. One wrecker stays awake in [4].
      tick: a noise, or naming the lane
      trouble:
        - $registrar.last is fetched, and counts the keys.
        - The wreckers pull down the scaffold, and hold the stairs.
        - $builder comes in ten minutes to take the deed home, to a great house’s study.
      wants: The deed, or their savings.
      losing: They beg for their savings, and stand aside.
      shortcuts:
        - 'snatch the deed in [2]: the porter gives chase. Tick twice. A copy by $copyist fools everyone.'
        - 'tell $builder of the lane: found pacing it alone, $builder.he gives up the deed for 300 gp. Violence brings Failure.'
        - 'go to law: the sale is void, but the arrears jail everyone, unless forged away.'
      figures:
        - {who: $registrar, trade: registrar, as: official, level: 3}
        - {who: $porter, trade: porter, as: guard, level: 1}
      twist: With no deed there is no refund, and the wreckers lose everything. Take the 300 gp for them, and the audit that follows drives $copyist into exile.
      success: With the deed gone, the lane stands, untaxed. It hides the party at an address that no writ can name.
      failure: Twelve houses fall. Their people are jailed for the arrears.

    - name: The Warm Ball
      sort: bodyguard
      site: the lottery hall
      kind: temple
      where: temples or central
      proctor: ${stranger who is female, grown}
      widow: ${stranger who is female, old}
      headings: Approaches, Ground
      gist: $drawer finds a warmed ball by touch, so that the needy win. $reckoner knows, and demands that number 44 win, to repay 300 gp to $gang.
      ways:
        A: {name: Temple steps, to: 1, by: door, talk: 'Barred at night. $reckoner comes alone each noon with the threat, and drops it if the debt is settled.'}
        B: {name: Kitchen door, to: 3, by: door, text: 'Unlocked. The enforcers come as coal carriers on the last morning, to warm ball 44. If they do, it wins.'}
        C: {name: Cell window, to: 4, by: window, text: 'The enforcers come on the first night, to maim $drawer. Unless stopped, Failure.'}
      areas:
        1:
          name: Porch
          room: porch
          furniture: stall
          exits: 2
          seen: All eighty tickets are sold. $reckoner holds 44. The widow $widow holds number 9.
          hidden: She is to be evicted, so $drawer favors her.
        2:
          name: Nave
          room: nave
          furniture: pew, urns
          exits: 3, 5 locked
          seen: An urn, on a stage. Proctor $proctor presides, and wears the key to [5].
          hidden: Shown the demands or the book, she learns the trick, and draws honestly herself.
        3:
          name: Kitchen
          room: kitchen
          furniture: stove
          exits: 4
          seen: A scratched pan.
          hidden: $drawer warms the ball here, and palms it into the urn. It cools in ten minutes.
        4:
          name: Cell
          room: bedroom
          furniture: cot
          exits: 5 secret
          seen: $drawer, in one mitten, denies any threat.
          hidden: Under the cot are $reckoner’s signed demands, and a loose panel for fetching a ball from [5].
        5:
          name: Treasury
          room: strongroom
          furniture: strongbox, shelves
          seen: The balls, and the 1,000 gp.
          hidden: The winners’ book shows that only the needy win. Without it, $reckoner can prove nothing.
      day: $drawer sits in [1], hearing of hard cases. An enforcer watches.
      night: $drawer is alone in [4]. $proctor.last prays in [2] until midnight.
      tick: a brawl, or a threat defied
      trouble:
        - A fingerless mitten arrives.
        - The enforcers seize $widow.last, and hold her in a hideout.
        - In ten minutes they all rob [5]. Failure.
      wants: Number 44.
      losing: They quit for good, and take $reckoner unless paid 300 gp.
      shortcuts:
        - 'seize, kill or report $reckoner: $gang knows the trick, and still wants 44. Tick.'
        - 'hide or replace $drawer: the draw is honest, and a stranger wins. Tick twice.'
        - 'warm another ball: it wins. Tick twice.'
      figures:
        - {who: $proctor, trade: proctor, as: cleric, level: 2}
        - {who: $widow, trade: widow, as: commoner, level: 0}
      twist: If 9 wins, $gang drowns $reckoner, unless the widow gives 300 gp, as she will if told everything. If 44 wins, she is evicted, and $gang wants every draw. If it is exposed, past winners must repay, and $gang gives up. Each is Success if $drawer is unhurt.
      success: $drawer owes the party one winning number.
      failure: $drawer is maimed, and $temple shuts its doors to the party.

    - name: The Ransom Box
      sort: rescue
      site: the ransom road
      kind: route
      where: steward
      groom: ${stranger who is male, grown}
      chief: ${stranger who is female, grown}
      gist: Brigands freed $captive, an heir, to fetch 800 gp, keeping $keeper’s cousin, a groom. $steward, the steward, has locked the heir in an attic, and saves the ransom collections for the mortgage.
      ways:
        A: {name: Ransom, to: '1, 2, 3, 4', text: 'Take the gold and the heir, who alone knows the road.'}
        B: {name: Raid, to: '1, 3, 5', text: 'Free the heir, and reach the fort from behind.'}
        C: {name: Exchange, to: '2, 3, 4', talk: 'Threatened with exposure, $steward gives up the heir to trade, but no gold.'}
      areas:
        1:
          name: $pub
          where: pub
          seen: Horses, on loan.
          hidden: A carter drove the heir home to [3], weeks ago.
        2:
          name: Market
          where: central
          seen: $steward shakes the ransom box.
          hidden: The keys to attic and strongbox are in an outer pocket.
        3:
          name: Family house
          seen: $captive waves from a barred attic window, up 40 ft of ivy. One stair leads there from the kitchen.
          hidden: The kitchen strongbox holds 800 gp. The bars take ten minutes to file.
        4:
          name: Fort gate
          where: outside
          seen: One tower, three days out, with two of its eight brigands on watch. The chief, $chief, trades the groom for the gold or the heir.
          hidden: She duels for the groom. A beaten champion owes 100 gp, or stays hostage.
        5:
          name: Fort cellar
          where: outside
          seen: The groom, $groom, is roped under a grate in the back wall.
          hidden: Prying it up brings the brigands, unless after midnight.
      day: At [3], one guard holds the stair, and the rest the front door.
      night: $steward sleeps in the kitchen. Half the guards walk the garden.
      tick: a noise, or an idle day
      trouble:
        - A guard moves into the attic.
        - The guards ride to hold $gate against the party.
        - $steward spends the gold in an hour. Ransom is then impossible.
      wants: To keep their places.
      losing: They stand aside.
      shortcuts:
        - 'tell the watch or the donors: a day later the heir is freed, but the gold is impounded.'
        - 'seize $steward: $steward.he goes to [2] alone each morning, and yields both keys.'
        - 'pay in false coin: $chief.last counts it, and takes the heir as well.'
        - 'ride without the heir: finding the fort costs two days. She takes 800 gp or a duel.'
      figures:
        - {who: $groom, trade: groom, as: servant, level: 0}
        - {who: $chief, trade: chief, as: mercenary, level: +2}
        - {who: eight brigands, as: ruffian}
      twist: Pay the gold, and thirty servants lose their home. Otherwise $captive, who swore an oath, surrenders to the brigands, even after a raid, unless $chief.last is beaten.
      success: The groom comes home. $captive, if free, is the party’s sworn sword.
      failure: The groom hangs. The brigands know the party’s faces.

    - name: The Leftover Fractions
      sort: stake-out
      site: the guild’s counting room
      kind: hall
      where: bookkeeper
      porter: ${stranger who is male, grown}
      gist: $bookkeeper is blind, and pays an imp, Remainder, the fractions left from each sum. It has saved 600 gp, hired its kin, and buys members’ debts to get their souls.
      ways:
        A: {name: Guild door, to: 1, by: door, text: 'Locked; $auditor lends every key. The imps smell anyone who carries coin, and hide in [4].'}
        B: {name: Chimney, to: 4, by: roof, text: 'The imps’ own road. Narrow, warm and 20 ft deep.'}
        C: {name: Letter hatch, to: 3, by: hatch, talk: 'Knock and ask for a loan. Remainder never lies, and gives up one of its eight notes for each riddle that stumps the GM. With none left, the imps go.'}
      areas:
        1:
          name: Hall
          room: hall
          furniture: bench
          exits: 2 bars, 3 locked
          seen: $guild’s rules, on a board.
          hidden: Rule nine voids any bargain made with guild money. Read out with the contract from [5], it banishes the imps.
        2:
          name: Lockup
          room: cell
          furniture: cot
          seen: The porter, $porter, wrongly accused of the theft.
          hidden: He has heard coins drop behind the stove in [3].
        3:
          name: Counting room
          room: office
          furniture: desk, stove
          exits: 4 secret, 5
          seen: Warm books, and no candles.
          hidden: The stove swings out on [4]. One altered figure keeps every imp recounting for ten minutes.
        4:
          name: Imps’ office
          room: closet
          furniture: coins, shelves
          seen: 200 gp in clipped slivers, and the notes for 400 gp of debts.
          hidden: Clause eight takes the soul on default. The notes do not burn, but they pulp in water.
        5:
          name: Bookkeeper’s room
          room: lodging
          furniture: bed
          seen: $bookkeeper pretends to read.
          hidden: Remainder’s contract is in the pillow. Accused, $bookkeeper yields it. Told of clause eight, $bookkeeper.he dismisses the imps.
      day: $auditor and $bookkeeper work in [3]. The imps sleep in [4].
      night: The imps write in [3], in the dark. At three Remainder leaves by [B] with letters.
      tick: a light, a clink or a threat
      trouble:
        - A tiny warm letter offers each 20 gp to leave, with a clause eight.
        - The imps jam the lock of [3], and spill burning ink (1d4).
        - They fly the notes up the chimney in five rounds. Failure.
      wants: Signatures.
      losing: Remainder offers every note for one soul. Taken or refused, the imps leave.
      shortcuts:
        - 'just report the imps: $auditor pays, frees the porter, and asks them banished. Otherwise, Failure.'
        - 'warn the members, or fetch a priest: nobody signs, but the imps stay. Tick.'
        - 'keep the slivers, or sign: the porter is flogged. A signer owes Remainder 50 gp in a month, or a soul.'
      figures:
        - {who: $porter, trade: porter, as: laborer, level: 0}
      twist: Show the contract, and the porter is cleared, but $bookkeeper loses the pension. Return the slivers and notes quietly, and the porter escapes flogging but stays dismissed.
      success: The imps are gone. $auditor gives the party a warrant to open one guild strongbox.
      failure: Within a year Remainder owns $guild, and the party’s bar bills.

    - name: A House for Life
      sort: stake-out
      site: the old woman’s house
      kind: town-house
      where: tenant
      sister: ${stranger who is female, old}
      gossip: ${stranger who is female, grown}
      gist: $buyer pays 10 gp a month, and gets the house when $tenant dies. In fact she died nine years ago. Her sister $sister.first, seventy-eight, has passed as $tenant ever since, and the neighbors shield her.
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'Bolted at night. $sister.first lets the spare room, [5], at 2 sp a night, to anyone who likes scandal.'}
        B: {name: Garden wall, to: 3, by: wall, text: '7 ft high. Neighbors watch it until dark.'}
        C: {name: Upper window, to: 4, by: window, text: '$buyer takes out the pane without a mark, and lends a ladder.'}
      areas:
        1:
          name: Parlor
          room: parlor
          furniture: chair, hearth
          exits: 2, 4 stairs
          seen: A lively old woman, and a portrait of two sisters.
          hidden: The portrait is labeled. $tenant has a crooked arm in it, and the living woman has none. Called “$sister.first,” she turns at once.
        2:
          name: Kitchen
          room: kitchen
          furniture: table, shelves
          exits: 3
          seen: $gossip, a laundress, drops in hourly.
          hidden: She leads the neighbors, and tastes every gift of food. She has seen $buyer at a poisoner’s door, and tells lodgers.
        3:
          name: Garden
          room: garden
          furniture: tree, well
          seen: A well, and fresh flowers under a pear tree.
          hidden: Two hours’ digging finds bones with a crooked arm, unwounded. A court would accept them.
        4:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: bed, wardrobe
          exits: 5
          seen: Shoes in two sizes, the small ones dusty.
          hidden: In one is the dying sister’s letter, proposing the swap. It disproves murder.
        5:
          name: Spare room
          room: bedroom
          floor: 1
          furniture: bed, chest
          seen: Room for a family.
          hidden: The chest holds 90 gp, and a list of the neighbors whose rent $sister.first pays.
      day: $sister.first sits in [1], and carries coal at ten. One neighbor watches $buyer, who watches [A].
      night: $sister.first chats to the pear tree at dusk, calling it “sister,” then sleeps in [4]. The neighbors come at a shout.
      tick: a nosy question, or a spade
      trouble:
        - Neighbors bring cake, and do not leave.
        - They sit up in [3] with pans, ready to rouse the street.
        - They remove bones, portrait and letter in an hour. With no proof, Failure.
      wants: That $sister.first keeps the house.
      losing: $gossip.last offers the street’s savings, 40 gp, for a dull report, and stands aside.
      shortcuts:
        - 'confront $sister.first: she admits it, shows the letter, and offers 90 gp for silence.'
        - 'warn her, or swap the jam: nobody dies. $buyer, caught out, agrees to share.'
        - 'report or seize $buyer: on $gossip.last’s word, $buyer.he is banished. The sister keeps the house, and nobody pays.'
        - 'kill the old woman: $buyer inherits, and the street names them to the watch.'
      figures:
        - {who: $gossip, trade: laundress, as: laundress, level: 1}
      twist: Report the truth (Success), and $sister.first is jailed, or without the letter, hanged. Hide it, and the poisoned jam comes (Failure). If each learns the other’s crime, they share the house (Success).
      success: $buyer moves in, and will take out any window for the party.
      failure: The jam kills $gossip.last. $buyer hangs, naming the party as spies.

    - name: The Surety
      sort: abduction
      site: the landholder’s house
      kind: mansion
      where: creditor
      butler: ${stranger who is male, old}
      gist: $merchant’s shop is bail for $guest’s debt. $creditor wants the shop, so hides $guest in luxury, and promises to forgive the debt. A footman at $pub grumbles about a humming guest.
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'The butler answers. Anyone selling property is shown to [2].'}
        B: {name: Kitchen door, to: 3, by: door, text: 'Bolted at night. Delicacies arrive all day. Carry one in, and you are sent up with it.'}
        C: {name: Balcony, to: 5, by: window, text: '15 ft up, and unlatched. Follow the humming.'}
      areas:
        1:
          name: Hall
          room: hall
          furniture: statue
          exits: 2, 3, 4 stairs
          seen: The butler, $butler, denies any guest.
          hidden: The tune has worn him down. Promised an end to it, he calls off the footmen for five minutes.
        2:
          name: Study
          room: study
          furniture: map-table, desk
          seen: A model arcade, standing where $shop does.
          hidden: Under it is a writ to jail $guest the day after court.
        3:
          name: Kitchen
          room: kitchen
          furniture: oven, table
          exits: 6 stairs
          seen: Roast goose, and a man-sized hamper.
          hidden: $guest would follow roast goose as far as the street.
        4:
          name: Landing
          room: landing
          floor: 1
          furniture: chair
          exits: 5
          seen: A footman, humming.
          hidden: He has wool in his ears.
        5:
          name: Best bedroom
          room: bedroom
          floor: 1
          furniture: four-poster
          exits: 6
          seen: Unlocked. $guest lies in a robe, and clings to the bedpost.
          hidden: Shown the writ, $guest.he comes willingly.
        6:
          name: Bathroom
          room: bathroom
          floor: 1
          furniture: tub, wardrobe
          seen: Steam, and the back stairs.
          hidden: $guest bathes at four, and takes anyone for a servant.
      hoard: {whose: $creditor, area: 2, text: In a locked window seat.}
      day: $creditor is in [2]. One footman sits in [4], the rest in [1].
      night: $creditor dines in [5] at eight, then sleeps in [2]. One footman patrols.
      tick: a noise, or a pause in the humming
      trouble:
        - A footman looks into [5].
        - The street doors are bolted.
        - In twenty minutes a coach takes $guest away. Unless stopped, Failure.
      wants: A guest who stays.
      losing: They bar [A], and yield if cut. Once outside, $guest reaches court safely, willing or tied.
      shortcuts:
        - 'tell the judge: with the writ, a bailiff fetches $guest. Without, tick twice.'
        - 'seize or kill $creditor: the footmen yield, but the suit stands.'
        - 'stop the coach: it loads at [A], with all the footmen.'
      figures:
        - {who: $butler, trade: butler, as: servant, level: 1}
      twist: If $guest appears, the shop is saved, but $guest.he gets five years. If asked, $creditor will sign away the debt, but only for the shop; then $merchant does not pay. Either is Success.
      success: $merchant offers anything in stock, or a freed $guest names every bad risk in town.
      failure: The shop falls, $guest is jailed anyway, and thirty houses are closed to the party.

    - name: Muster Day
      sort: heist
      site: the pledge rooms
      kind: shop
      where: shop
      spy: ${stranger who is male, young}
      gist: $sergeant pawned the company’s mail to $merchant for 900 gp to feed it, and the troops wear painted wool. $paymaster, the paymaster, brings a magnet to muster. If the wool is found out, five months’ pay is forfeit.
      ways:
        A: {name: Shop door, to: 1, by: door, talk: 'Barred at night. $merchant lends the mail against 200 gp and a hostage, or when threatened with the book in [3].'}
        B: {name: Cart gate, to: 2, by: gate, text: 'Chained. It is the only way out for a wagon.'}
        C: {name: Old drain, to: 5, by: drain, text: 'A crawl of 80 ft. Each trip takes two shirts and ten minutes.'}
      areas:
        1:
          name: Shop
          room: shop
          furniture: counter
          exits: 2, 3, 4 trapdoor
          seen: $merchant sits over the trapdoor.
          hidden: $paymaster calls daily, unguarded, and can be lured alone into [5].
        2:
          name: Yard
          room: yard
          furniture: cart
          seen: A wagon, and a “beggar” with clean nails.
          hidden: He is $spy, the paymaster’s clerk, also unpaid. For 10 gp he makes $paymaster miss the muster.
        3:
          name: Back room
          room: lodging
          furniture: bed
          seen: $merchant sleeps here, with the keys and a loud goose.
          hidden: The pledge book shows ten shirts sold, a hanging crime.
        4:
          name: Cellar
          room: cellar
          floor: -1
          furniture: barrels
          exits: 5 bars
          seen: Fifty shirts with the city’s mark, 25 lb each. Six people load them in half an hour.
          hidden: Fifty will do. The back rank is never tested.
        5:
          name: Vault
          room: strongroom
          floor: -1
          furniture: shelves
          seen: Pledges worth 100 gp, behind bars that take an hour to file.
          hidden: The drain, now open, bolts from outside. Nobody shut in here can be heard.
      day: $foes loiter in the street, scouting for the raid. They help if asked.
      night: $spy.last watches [2] until two. The soldiers drink nearby.
      tick: a clink, a honk or a day’s delay
      trouble:
        - $spy.last warns $paymaster, who will come only for a riot.
        - $merchant nails down the trapdoor, and sits up armed.
        - The soldiers break in unordered. $paymaster arrives in ten minutes. Unless all are gone, Failure.
      wants: Their mail, for good.
      losing: They run to $sergeant, who orders them to obey the party.
      shortcuts:
        - 'seize or kill $paymaster: held past noon, the muster passes. A killing is blamed on $sergeant. Failure.'
        - 'threaten or tie up $merchant: $merchant.he dares not call the watch, and yields the keys.'
        - 'swap the magnet: Success. Accused of embezzling the wages, $paymaster also gives in.'
      figures:
        - {who: $spy, trade: clerk, as: clerk, level: 1}
      twist: After muster the soldiers refuse to give the mail back. Let them keep it, and $merchant is ruined. $sergeant can make them return it; the pledge then eats their back pay.
      success: With real mail, or no $paymaster by noon, the muster passes. The company will look away, once.
      failure: $sergeant hangs, and the company turns brigand.

    - name: The Ogre’s Deposit
      sort: hunt
      site: the old lime pit
      kind: quarry
      where: outside
      hunter: ${stranger who is female, grown}
      gist: The ogre, Old Gudge, banked its loot sixty years ago, and is owed 6,000 gp. Paying would break $heir’s bank and its small savers. $advocate acts for Gudge, and keeps it calm with sheep, an hour from $gate.
      ways:
        A: {name: Cart track, to: 1, by: gate, talk: '$advocate, on watch, admits anyone bringing a sheep, or claiming to be from the bank.'}
        B: {name: Pit rim, to: 3, by: wall, text: 'A 30 ft climb. $hunter and three rival hunters camp at the top. They join for half the pay, or leave for 40 gp.'}
        C: {name: Kiln flue, to: 5, by: drain, text: 'A tight crawl. Lime dust makes anyone unmasked sneeze.'}
      areas:
        1:
          name: Lawyer’s tent
          room: yard
          furniture: tent, desk
          exits: 2, 3 open
          seen: $advocate, with a stack of writs.
          hidden: One paper lists the heirs of the travelers whom Gudge ate. The deposit is legally theirs.
        2:
          name: Sheep pen
          room: pen
          furniture: trough
          seen: The last five sheep.
          hidden: Loosed, they draw every ogre off for ten minutes.
        3:
          name: Pit floor
          room: quarry
          furniture: campfire, boulder
          exits: 4 open, 5
          seen: Gudge sits in a clean shirt, wearing the brass tag. The bank pays its bearer.
          hidden: Gudge wants mutton for life, and would trade the tag for a flock and pasture (600 gp). $heir pays that, if told of the list in [1].
        4:
          name: Slaking pool
          room: yard
          furniture: pool
          exits: 5 open
          seen: A white crust over hot lime.
          hidden: It bears a human. An ogre falls through, for 2d6 a round.
        5:
          name: Kiln
          room: cavern
          furniture: hay, washing
          seen: Straw beds.
          hidden: The tag hangs on a peg here at night. Robbed, Gudge wrecks the bank.
      day: Gudge practices saying “withdrawal” in [3]. Any other ogres, its family, doze in [5].
      night: All ogres sleep in [5]. The hunters attack by [B] on the second dawn, and lose.
      tick: a drawn blade, a lost sheep or the word “no”
      trouble:
        - Gudge asks $advocate whether this one may be eaten.
        - The hunters shoot early, and Gudge blocks [A] with a boulder.
        - Gudge sets off for the bank, and wrecks it in an hour.
      wants: What is owed, politely if possible.
      losing: Gudge swallows the tag, and begs. Spared, it leaves for good, and nobody pays.
      shortcuts:
        - 'poison a sheep: Gudge sleeps six hours, and wakes angry. Tick twice.'
        - 'kill $advocate: no heirs come, but Gudge sets off at once.'
        - 'cash the tag, or back Gudge: $heir, at the bank with two clerks, pays 600 gp and shuts it forever. Failure.'
        - 'fake the kill: $heir pays for the tag. Then Gudge calls. Failure.'
      figures:
        - {who: $hunter, trade: rival, as: hunter, level: 2}
        - {who: three hunters, as: hunter}
      twist: Kill Gudge, and $heir pays in full, but $advocate brings in the victims’ heirs, who break the bank unless the list is gone. Buy the tag, and $advocate burns the list, but $heir pays no fee. Either is Success.
      success: The party gains $heir’s reference, or an ogre’s goodwill.
      failure: Gudge wrecks the bank. The savers learn who provoked them.

    - name: The Burial Club
      sort: seizure
      site: the burial club’s chapel
      kind: graveyard
      where: graves or temples or edge
      corpse: ${stranger who is male, young}
      dun: ${stranger who is female, grown}
      gist: $secretary fakes funerals, so that debtors can flee with the payout. Nine have emptied the fund. The tenth is tomorrow at noon.
      ways:
        A: {name: Lych gate, to: 1, by: gate, talk: 'Never locked. Asked in private, $secretary admits everything, and begs one more day. Granted it, the corpse flees with the 40 gp.'}
        B: {name: Vestry window, to: 3, by: window, text: '$mourner knows the loose catch. A stack of urns stands under it.'}
        C: {name: Hearse door, to: 5, by: gate, text: 'Barred inside, until the getaway cart is loaded at midnight.'}
      areas:
        1:
          name: Graveyard
          room: graveyard
          furniture: grave
          exits: 2, 5
          seen: New graves, one open. $dun, a moneylender’s clerk, waits with a long pin.
          hidden: The graves hold bricks. She pays 30 gp for proof, then pins the corpse.
        2:
          name: Chapel
          room: chapel
          furniture: coffin, pew
          exits: 3 locked, 4 stairs
          seen: $corpse lies in state, with crumbs on his collar.
          hidden: He is alive, and lying on the club’s last 40 gp.
        3:
          name: Vestry
          room: vestry
          furniture: chest, desk
          seen: The club chest, 100 lb. $secretary has the keys.
          hidden: It holds only nine letters of thanks, with addresses.
        4:
          name: Crypt
          room: crypt
          floor: -1
          furniture: tomb
          seen: Packed bags, and bricks for the next grave.
          hidden: $merchant, the undertaker, billed for nine coffins. Only one was built. Challenged at the funeral, $merchant.he refunds 24 gp.
        5:
          name: Hearse shed
          room: coach-house
          furniture: cart, horse
          seen: A horse, and the club’s black plumes.
          hidden: The horse would sell for 16 gp.
      day: $secretary is in [3]. One bearer guards the coffin; the rest dig. Twenty members, fit witnesses, come at noon.
      night: $secretary goes home. The corpse sups in [4]. One bearer dozes in [2].
      tick: a noise, or a question about the dead
      trouble:
        - The coffin sneezes. $dun.last comes to listen.
        - The bearers lock [2], and start the funeral early.
        - They bury the chest in [1], in ten minutes. Digging takes an hour.
      wants: One more escape.
      losing: They yield the chest, and the corpse pleads.
      shortcuts:
        - 'tell $dun.last or the watch: she takes the 40 gp. All ten are jailed. Failure.'
        - 'raise 40 gp elsewhere: the refund and the horse do it. The corpse walks. Success.'
        - 'write to the nine: they send 90 gp, in a week.'
      figures:
        - {who: $corpse, trade: corpse, as: artisan, level: 0}
        - {who: $dun, trade: clerk, as: clerk, level: 1}
      twist: A public count jails $secretary and all ten debtors, and wins the 40 gp (Success). $mourner would settle for a 40 gp funeral, but without that money $corpse.last cannot run, and is jailed.
      success: $mourner’s sister gets her funeral. $secretary, if free, owes the party a false funeral each.
      failure: $mourner tells the creditors. $guild blames the party for the empty chest.

    - name: One Burnt Sauce
      sort: inquiry
      site: the trail of unpaid bills
      kind: route
      where: buyer
      headings: Approaches, Leads
      lender: ${stranger who is male, old}
      gist: $gallant dismissed a cook, $buyer, over one sauce. She now owns every debt, bought through $keeper. She would settle for a dinner, cooked and served by $gallant in public.
      ways:
        A: {name: Follow the money, to: '1, 2, 3, 4', text: 'Half a day, with collectors following.'}
        B: {name: Follow the apron, to: '1, 5, 4', text: 'Collectors strip $gallant at noon, and leave a cook’s apron. They report to [5], then [4].'}
        C: {name: Sell a bill, to: '1, 3, 4', talk: 'Offer $keeper a huge bill, and $keeper.he consults $buyer, who later walks home to [4].'}
      areas:
        1:
          name: Fencing school
          where: gallant
          exits: 2
          seen: $gallant lists the bills sold. The latest was [2]’s.
          hidden: $gallant.he sleeps here, and remembers the sauce.
        2:
          name: $shop
          where: shop
          exits: 3
          seen: A bill was bought here, in floury coins.
          hidden: The receipt has a beer ring, and the mark of [3].
        3:
          name: $pub
          where: pub
          exits: 4
          seen: $keeper buys bills and names nobody.
          hidden: The till shows a tenth skimmed, 200 gp in all. Caught, $keeper gives up [4], or the money.
        4:
          name: Rented room
          exits: 5
          seen: The notes lie in a flour crock.
          hidden: She owes 300 gp at [5]. Burning the notes saves the estate, but jails her. She then does the party no favors.
        5:
          name: Loan office
          where: counting or middling
          seen: $lender employs the collectors, and wants the estate.
          hidden: He must take 300 gp if it is offered. Gentry would pay 100 gp in all to watch the dinner.
      day: $buyer sits in [3]. The collectors dog $gallant.
      night: $buyer sleeps at [4], with one collector on the stairs.
      tick: a threat, or three hours lost
      trouble:
        - The collectors take something of the party’s, against $gallant’s bills.
        - They move the crock to [5].
        - $lender.last forces $buyer to foreclose in three hours. Failure.
      wants: No dinner, and no settlement.
      losing: They offer 50 gp for a wrong name, then run.
      shortcuts:
        - 'threaten $keeper: $keeper.he stalls and warns $buyer. Tick. Hurt, $keeper.he gives up [4].'
        - 'kill $buyer: the notes pass to $lender.last, who forecloses. Failure.'
        - 'rob or seize $lender.last: he lives at [5] with one collector. Burning the bond in his hat frees $buyer.'
        - 'give a false name: $gallant pays, and wounds a stranger. Failure.'
      figures:
        - {who: $lender, trade: lender, as: moneylender, level: 2}
      twist: Just name $buyer, and $gallant pays and spares $keeper, but the cook forecloses, evicting twelve families. Warned of that, $gallant serves the dinner (Success), but never pays. The cook is then ruined unless [5] gets 300 gp.
      success: The estate is saved. $buyer sells the party any noble’s debts, at cost.
      failure: $gallant runs $keeper through. The tenants are turned out.
