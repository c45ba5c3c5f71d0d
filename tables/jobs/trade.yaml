# The job pages of situations/trade.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: The Fifth Masterpiece
      sort: break-in
      site: the cutlers’ hall
      kind: hall
      where: examiner
      warden: ${stranger who is female, old}
      owner: ${stranger who is male, grown}
      gist: The knives are gone. $examiner, who has the palsy, fails $candidate yearly and sells the work as $examiner.his own. $candidate’s mark is under each grip.
      ways:
        A: {name: Street door, to: 1, talk: "Barred at night. $warden, the guild’s warden, hears complaints in [2]. Told of fraud, she searches [4]."}
        B: {name: Scrap chute, to: 4, by: hatch, text: "Unlocked. A 15 ft slide onto broken blades: 1d6 without a shield to ride."}
        C: {name: Forge louver, to: 3, by: roof, text: "A 20 ft climb. Soot leaves tracks."}
      areas:
        1:
          name: Lobby
          room: hall
          furniture: display-case
          exits: 2, 3
          seen: $owner’s knife is on loan in a glass case, labeled as $examiner’s work.
          hidden: A hard twist frees the grip, and shows the mark.
        2:
          name: Court room
          room: council-room
          furniture: long-table
          exits: 5 locked
          seen: $warden.last works here, by a brimming cup.
          hidden: She suspects nothing. $examiner cannot hold the cup, proving the palsy.
        3:
          name: Test forge
          room: forge
          furniture: anvil, grindstone
          exits: 4 stairs
          seen: A forge and grindstone.
          hidden: Grinding covers any noise.
        4:
          name: Scrap vault
          room: cellar
          floor: -1
          furniture: shelves, heap
          seen: Failed work, boxed by name. $candidate’s five boxes rattle.
          hidden: Each holds a spoon, and a slip signed by $examiner, “Taken for melting.”
        5:
          name: Examiner’s room
          room: office
          furniture: desk
          seen: A desk, and a wrist splint. $examiner has the key.
          hidden: A drawer holds 30 gp, and five shop receipts, each for a knife sold just after a test.
      day: $examiner sits in [5], and $candidate waits at $pub. One beadle guards the stairs in [3]; the rest, [1]. $owner.last shows off his knife at noon.
      night: Only the beadles stay. They sup in [3], and look at [1] hourly.
      tick: a clatter, or a question about knives
      trouble:
        - A beadle searches [4], and fetches $examiner.
        - The chute is bolted, and $owner.last takes his knife home.
        - $examiner gathers the slips and receipts, and burns them in [3] in ten minutes. The mark remains.
      wants: To fine trespassers 5 gp.
      losing: They call the watch, unless paid 5 gp.
      shortcuts:
        - 'bring $candidate the spoons or news: half pay. $candidate.he grabs the knife next noon (Failure), unless led to the warden.'
        - 'confront or seize $examiner: shown proof, $examiner.he offers a pass for silence. Otherwise, tick twice.'
        - 'steal the knife: its case breaks loudly (tick). It is proof.'
      figures:
        - {who: $warden, trade: warden, as: artisan, level: 2}
        - {who: $owner, trade: knife’s owner, as: noble, level: 2}
      twist: Exposure ruins $examiner’s nine workers, and $candidate is fined 40 gp for the secret mark. For silence, $examiner passes $candidate (Success), but keeps the fame.
      success: Proof (mark, papers or palsy) shown to $warden.last makes $candidate a master. The party gets a blade that cuts a dropped hair.
      failure: $candidate is jailed, and the party is barred from every cutler’s shop.

    - name: The Convenient Strike
      sort: smuggling
      site: the wool road
      kind: route
      where: clothier
      inspector: ${stranger who is female, grown}
      carter: ${stranger who is male, old}
      gist: Bandits took $clothier’s wool. The army forgives delay only for a strike, so $clothier pays $leader for one. The pickets think it real. New wool comes on the third night.
      ways:
        A: {name: High street, to: "1, 2, 4, 5", text: "One hour for all three wagons, under the inspector’s window."}
        B: {name: By hand, to: "1, 3, 4, 5", text: "Four hours through alleys, or one with $leader’s eighty weavers."}
        C: {name: Strike relief, to: "3, 1, 4, 5", talk: "Asked, $leader walks the wool in as bedding for strikers. That fools the inspector, but not the pickets."}
      areas:
        1:
          name: $gate
          where: outside
          seen: $carter waits with three wagons of wool.
          hidden: The toll book must say turnips (10 gp), or tick.
        2:
          name: Army lodging
          where: central
          seen: $inspector, the inspector, sits up at her window, and stops wagons.
          hidden: Unbribable, she pays 50 gp for the truth (Failure). Cry fire, and she leaves for an hour.
        3:
          name: $pub
          where: pub
          seen: $leader pays out strike money to eighty weavers.
          hidden: The bag bears $clothier’s mark. If they see it, they all join the pickets.
        4:
          name: Picket line
          seen: The pickets hold the only cart gate. They take wool to mean strikebreakers.
          hidden: A raise, which $clothier signs if pressed, disperses them.
        5:
          name: Weaving sheds
          seen: $clothier waits among straw bales. Unloading takes an hour.
          hidden: Lit, the straw takes the sheds in ten minutes.
      hoard: {whose: $clothier, area: 5, text: Locked in a loom bench.}
      day: The inspector watches [4]. Any wool she sees is Failure.
      night: She stays at [2] until her dawn visit to [5].
      tick: a shout, a spilled bale or two hours
      trouble:
        - A picket finds a tuft of wool, and follows the trail.
        - The pickets block [4] with a cart. Shifting it takes half an hour.
        - They fire the sheds. $inspector.last comes in ten minutes. Unless fire and wool are gone, Failure.
      wants: No work until wages rise.
      losing: They torch one wagon, and run. Two suffice.
      shortcuts:
        - 'tell the pickets everything: the inspector hears. Failure.'
        - 'seize or kill the inspector: nobody watches tonight, but the army hunts the party.'
        - 'forge the raise: it clears [4]. The weavers never forgive it.'
      figures:
        - {who: $inspector, trade: inspector, as: official, level: 3}
        - {who: $carter, trade: carter, as: carter}
      twist: $clothier means to drop the promised raise. $leader begs the party to hold the wool until it is signed. That wins eighty friends, and half pay. Refused, the weavers shun the party.
      success: Unloaded unseen, the wool saves the contract. $clothier lends a cart that nobody stops.
      failure: The army ruins $clothier. Eighty idle weavers blame the party.

    - name: The Heavy Pound
      sort: borrowing
      site: the weigh house
      kind: hall
      where: market or counting or central
      assayer: ${stranger who is female, grown}
      gist: $sealer lost the true pound down a drain, and had a copy cast an ounce heavy. So honest loaves seem light.
      ways:
        A: {name: Public door, to: 1, talk: "Barred at night; knock. Asked kindly about the drain, $sealer confesses, and lends the keys for a promise of silence. Otherwise, tick."}
        B: {name: Goods hatch, to: 3, by: hatch, text: "Bolted inside. Seized goods go in unopened at dusk. A flour bin holds two people."}
        C: {name: Street grating, to: 5, by: drain, text: "It takes two to lift, and drops 20 ft."}
      areas:
        1:
          name: Weighing floor
          room: trading-floor
          furniture: scales, bench
          exits: 2, 3, 4 locked
          seen: A wagon scale blocks the middle.
          hidden: Its beam clangs under anyone’s weight. The constables hug the wall.
        2:
          name: Assay room
          room: office
          furniture: scales, cot
          seen: $assayer, the assayer, lives here, and tests anything for 1 gp.
          hidden: Her sixteen sealed ounces prove the copy heavy.
        3:
          name: Forfeit store
          room: storeroom
          furniture: sacks, shelves
          exits: 5 trapdoor
          seen: Seized loaves and a crate of false weights.
          hidden: One would pass for the pound by lamplight. Sacks cover a trapdoor.
        4:
          name: Standards room
          room: strongroom
          furniture: display-case
          seen: A brass pound under glass. $sealer wears the only key to the door.
          hidden: This is the copy. It has no city stamp.
        5:
          name: Drain
          room: sewer
          floor: -1
          exits: 6 open
          seen: Knee-deep water, and a dozen snagged fishhooks.
          hidden: Drag marks lead to [6].
        6:
          name: Nest
          room: lair
          floor: -1
          furniture: heap
          seen: Four giant rats on a heap of bright things.
          hidden: Bread lures them off. The heap holds 25 gp and the true pound.
      day: $sealer takes the copy on the rounds with half the constables. The rest work [1].
      night: The constables sit in [1], and peer into [4] hourly. $sealer, easily robbed, fishes at [C] from midnight to two, then goes home.
      tick: a clang, a light or a floury footprint
      trouble:
        - A constable prods the sacks in [3].
        - The constables chain [B], and send for $sealer.
        - $sealer panics. The copy, if here, is melted in an hour. Earlier tests, or [6], remain proof.
      wants: The pound in its case at dawn.
      losing: They whistle for the watch. Each naps for 10 gp.
      shortcuts:
        - 'file an ounce off the copy: Success, but the convictions stand.'
        - 'tell the bakers or $office: with the assayer’s test or the true pound, they go public. Success. Without, tick twice.'
        - 'keep the copy past dawn: tick thrice, unless a weight fills the case.'
      figures:
        - {who: $assayer, trade: assayer, as: clerk}
        - {who: four giant rats, as: giant rat}
      twist: Quietly restoring the true pound saves $sealer, who gives a seal that passes any gate, but the convictions stand. Going public refunds the bakers’ fines, jails $sealer, and corrects the pound.
      success: The loaves weigh true. $baker keeps the oven, and feeds the party for life.
      failure: The oven comes down. Bread trebles in price, and the constables want the party.

    - name: The Full Granary
      sort: defense
      site: the city granary
      kind: warehouse
      where: factor
      headings: Approaches, Ground
      tally: ${stranger who is male, old}
      gist: The granary holds sand. $factor sold the reserve, and has spent a fortune on a grain convoy, five days off. It unloads only for $factor.
      ways:
        A: {name: Gate, to: 1, by: gate, talk: "$agitator brings five hundred; only the rioters fight. Five sacks of wheat (see [3]), or $factor as hostage (unharmed), buy a day."}
        B: {name: Side door, to: 3, text: "Locked. $agitator wears a copied key on a string. A new lock costs 5 gp."}
        C: {name: Hoist, to: 5, by: hatch, text: "Rioters can climb its 25 ft rope, one a round."}
      areas:
        1:
          name: Yard
          room: yard
          furniture: cart, pump
          exits: 2, 4 locked
          seen: A pump, wagons, no sparrows.
          hidden: Wagons hold the gate an hour. The pump’s hose routs rioters unhurt.
        2:
          name: Office
          room: office
          furniture: desk, cot
          exits: 3
          seen: $factor lives here on turnips, with all the keys.
          hidden: The desk holds the convoy’s bill, and proof that $merchant took a tenth of the sale.
        3:
          name: Tally room
          room: storeroom
          furniture: scales, sacks
          exits: 4, 5 ladder
          seen: $tally, the tallyman, sweeps constantly.
          hidden: He sweeps sand. He knows that $merchant’s shop has ten sacks of wheat, for 100 gp or the proof in [2].
        4:
          name: Great store
          room: warehouse
          furniture: sacks, stacks
          seen: Sacks, too heavy to lift.
          hidden: One real sack, opened in front, fools any visitor, and gains a day. Otherwise, tick twice.
        5:
          name: Loft
          room: attic
          floor: 1
          furniture: winch
          seen: The hoist, and a lever.
          hidden: The lever dumps ten tons against [B], sealing it. Sand shows; tick.
      hoard: {whose: $factor, area: 2, text: "Under the cot, owed to the convoy."}
      day: The crowd stands at [A]. On the third day $agitator tries [B], while the rioters rush the gate.
      night: The crowd goes home. The rioters try [C]. On the fourth night they fire [5]; unless hosed, Failure.
      tick: blood, spilled sand, or a day with no wheat given
      trouble:
        - Cobbles fly. Anyone in [1] takes 1d4 an hour.
        - The crowd grabs $tally.last at [A]. Unless freed in an hour, he talks; tick.
        - A ram breaks the gate in ten minutes. Unless hosed back or given wheat, the crowd reaches [4]. Failure.
      wants: One sack each.
      losing: They hide behind their grandmothers until tomorrow.
      shortcuts:
        - 'tell the crowd or $office: the gate is rushed at once. Failure, unless $agitator has seen the bill.'
        - 'seize or kill $agitator, who sleeps at $pub: tick twice, and nobody can hold the crowd.'
        - 'hurry the convoy: a rider gains a day.'
      figures:
        - {who: $tally, trade: tallyman, as: clerk, level: 0}
      twist: Shown the sand and the bill privately, $agitator holds the crowd until the convoy comes, but has $factor tried, and the party goes unpaid. Kept out, $agitator is an enemy.
      success: Five days pass, and the convoy comes. $factor lends wagons and a border pass, or $agitator a crowd.
      failure: $factor hangs, the convoy turns back unpaid, and three wards burn.

    - name: A Member in Good Standing
      sort: dispute
      site: the haulage yard
      kind: warehouse
      where: owner
      mother: ${stranger who is female, old}
      gist: A clay man obeys the writing in its mouth. $porter put in the guild’s rulebook, so it is on strike. Any other clay men copy it.
      ways:
        A: {name: Yard gate, to: 1, by: gate, talk: "Always picketed. Dues of 1 gp make you a member. Eleven votes, of twenty in [3], amend any rule, even ending the strike (Success)."}
        B: {name: Office door, to: 4, text: "Locked, but $owner lets you in. Being seen entering is a tick."}
        C: {name: Warehouse roof, to: 5, by: roof, text: "A 20 ft climb, unseen, to the crane’s controls."}
      areas:
        1:
          name: Picket
          room: yard
          furniture: brazier, cart
          exits: 2 open, 3, 4
          seen: The clay man stands nine feet tall, $porter between its feet.
          hidden: It hits only those who move a load, or touch its jaw.
        2:
          name: Loading bay
          room: loading-bay
          furniture: crane, crates
          exits: 5
          seen: A crane and net.
          hidden: Netted and hoisted, it is helpless for five rounds. Two crowbars open its jaw in three.
        3:
          name: Porters’ shed
          room: mess
          furniture: benches
          seen: The twenty porters it replaced.
          hidden: By their rules, it cannot fight during a break. Eight would sell a vote for 5 gp.
        4:
          name: Office
          room: office
          furniture: desk
          exits: 5
          seen: $owner has the new orders, “Obey the owner and never stop.”
          hidden: The accounts show money to rehire ten porters.
        5:
          name: Warehouse
          room: warehouse
          furniture: pillar, bales
          seen: $mother cuts sandwiches here. She thinks the clay man is her dead son.
          hidden: It opens its mouth for her. She would feed it any paper said to give him rest.
      hoard: {whose: $owner, area: 4, text: "In a locked box, owed to the clay man’s maker."}
      day: The clay man pickets [1], and breaks for half an hour at noon, when a widow, $mother.last, brings lunch.
      night: The porters meet in [3] at eight, and it attends. Then it stands alone in [2]. $porter sleeps in [3], and $owner in [4].
      tick: a moved load, a threat or a bribe refused
      trouble:
        - It chalks the party’s names on the gate.
        - It blocks [B] with a wagon, and breaks the crane.
        - The porters vote to demolish now. Unless stopped, it fells [5] in ten minutes. Failure.
      wants: Twenty jobs, or twenty pensions.
      losing: It sits down, and can be pried open. The porters only jeer.
      shortcuts:
        - 'empty its mouth, or smash it: it stops. Success, unpaid until it works.'
        - 'write their own orders: it obeys. $owner sets the watch on them for theft.'
        - 'join the strike, or show the accounts in [3]: all twenty vote for ten jobs. Success, at half pay.'
      figures:
        - {who: $mother, trade: widow, as: commoner, level: 0}
        - {who: twenty porters, as: laborer, level: 0}
      twist: With $owner’s orders in, Success, but the porters starve. If the party adds “beside ten porters,” both sides accept, but $owner pays half.
      success: The yard opens. The party may borrow the clay man for a day.
      failure: The yard is rubble. The clay man hunts the party.

    - name: The Lost Scarlet
      sort: search
      site: the dyers’ lane
      kind: workshop
      where: rival
      layer: ${stranger who is male, grown}
      buyer: ${stranger who is female, grown}
      gist: There is no recipe. $master’s scarlet came from alum in the well. A mended drain now sends the alum to $rival’s well, next door. Neither knows.
      ways:
        A: {name: Shed door, to: 2, talk: "Barred at night. $rival allows a search if promised back the 100 gp that $master charged for a useless recipe. $master repays upon Success."}
        B: {name: Yard fence, to: 1, by: wall, text: "Six feet high. Wet cloth beyond stains intruders red for a week."}
        C: {name: New drain, to: 4, by: drain, text: "$layer, who mended it, drinks at $pub, and shows it to any good listener."}
      areas:
        1:
          name: Drying yard
          room: yard
          furniture: well, washing
          exits: 2, 3, 5 ladder
          seen: Scarlet cloth, a well, and a cartload of rubble over the fence.
          hidden: The water puckers the mouth, as $master’s used to.
        2:
          name: Dye shed
          room: vat-room
          furniture: tub, barrels
          exits: 3
          seen: One tub, and plain madder.
          hidden: A test takes an hour. Rainwater gives brown, and well water scarlet.
        3:
          name: Lean-to
          room: lodging
          furniture: cot, chest
          seen: $rival’s cot, and three recipes, all different.
          hidden: The chest holds 60 gp from $buyer.last, who bought a fourth. It dyed brown.
        4:
          name: Drain
          room: sewer
          floor: -1
          furniture: rubble
          exits: 5 open
          seen: A new brick patch, crusted with white alum.
          hidden: Ten minutes with a pick sends the seep back to $master. Knocking out half the patch feeds both wells.
        5:
          name: Well shaft
          room: cistern
          floor: -1
          furniture: pool
          seen: Waist-deep water, 20 ft down. A white streak leads to [4].
          hidden: Rubble tipped down the well does 2d6 here.
      day: $rival works in [2]. At noon $buyer, a foreigner, comes for her 60 gp in [3], and fights if refused.
      night: $rival sleeps in [3]. $master’s vat hands drink by the rubble, and follow anyone who goes in.
      tick: a noise, or two hours with nothing to show
      trouble:
        - $master comes to the fence, and demands a report.
        - The vat hands duck $rival in the tub, and tear up [3].
        - They start filling the well. Unless stopped in ten minutes, Failure.
      wants: The red back, and their jobs safe.
      losing: They run, and return tomorrow night. A test in [2] wins them over.
      shortcuts:
        - 'bring $master a recipe, from [3] or by threats: it dyes brown. No pay yet; tick.'
        - 'tell both dyers: after a test in [2], they share (Success). Otherwise, tick.'
        - 'carry water to $master: it dyes scarlet, and $master.he has the patch broken. Success.'
      figures:
        - {who: $layer, trade: drain layer, as: laborer}
        - {who: $buyer, trade: foreign buyer, as: duelist, level: 2}
      twist: Given all the water, $master adds a 150 gp cloak, and $rival is ruined. Shared, it earns the bare pay and $rival’s disguising dyes. $buyer.last offers 100 gp for the word “alum.” Told, she ruins both dyers next year.
      success: $master dyes scarlet again, and recommends the party to any judge.
      failure: The color is lost. Both dyers say that the party stole it.

    - name: Seven Years’ Smoke
      sort: siege
      site: the squatted mansion
      kind: mansion
      where: squatter
      headings: Approaches, Ground
      gist: Seven years of unbroken fire win a house. $squatter needs five more days. The owner, $soldier, has promised it to $temple. The fire needs three loads of wood, or two and the stair.
      ways:
        A: {name: Front gate, to: 1, by: gate, talk: "The bailiffs seize firewood, but pass furniture, coffins and guests of $soldier, who sits opposite."}
        B: {name: Coal hole, to: 4, by: hatch, text: "Unlocked. One load takes ten noisy minutes. $keeper gives a load of stools; others cost 15 gp."}
        C: {name: Roofs, to: 5, by: roof, text: "A plank from next door, 30 ft up. Half a load a trip."}
      areas:
        1:
          name: Forecourt
          room: garden
          furniture: tree, bush
          exits: 2
          seen: A dead elm, and a well-tended rosebush.
          hidden: The elm is one load, and an hour’s chopping. Harm the rose, and $soldier joins the bailiffs.
        2:
          name: Stair hall
          room: hall
          exits: 3, 4 trapdoor, 5 stairs
          seen: Twelve squatters, and the last stair.
          hidden: Once it is burned, only a rope reaches [5].
        3:
          name: Hearth room
          room: great-hall
          furniture: hearth, cauldron
          seen: The fire. Three buckets kill it, or an hour unfed.
          hidden: Embers carried off in the pot still count in law.
        4:
          name: Cellar
          room: cellar
          floor: -1
          furniture: pump
          seen: The only pump.
          hidden: A bricked arch hides a load of old casks. $soldier remembers it.
        5:
          name: Nursery
          room: attic
          floor: 1
          furniture: bed
          seen: A skylight opens beside the chimney. $soldier’s name is cut in the bed.
          hidden: A slab on the chimney stops water. Offered this room, $soldier dismisses the bailiffs. Success.
      day: The bailiffs search all comers at [A]. $squatter feeds the fire, and naps at noon.
      night: One bailiff circles the house hourly. On the third night all come by [C]; on the fifth, by [A].
      tick: a load seen, or a bailiff hurt
      trouble:
        - The bailiffs nail up [B].
        - They summon $keeper, who saw the fire out once, to swear so next noon (see Twist).
        - They break in with axes and buckets, and reach [3] in five rounds. A dead fire is Failure.
      wants: A cold hearth, and no corpses.
      losing: They withdraw until tomorrow, offering 60 gp to kill the fire (Failure).
      shortcuts:
        - 'relight a dead fire: it counts if no bailiff saw the chimney cold. They look hourly.'
        - 'bribe the bailiffs: 20 gp passes one load. If one is killed, six more come next dawn.'
        - 'ask $keeper, at $pub, to stay away: $keeper.he agrees.'
      figures:
        - {who: twelve squatters, as: commoner, level: 0}
      twist: The fire did go out, three winters ago. Unless $keeper testifies to that, $squatter wins, and $soldier is homeless, unless given [5]. Testimony is Failure; $temple pays 60 gp for it.
      success: The party has beds for life, and a sweep’s way into any house.
      failure: $temple takes the house. Thirteen people follow the party, asking where to sleep.

    - name: The Long Afternoon
      sort: stake-out
      site: the clock tower
      kind: tower
      where: winder
      boss: ${stranger who is male, grown}
      gist: The workshop masters pay $winder to slow the clock each afternoon, for an hour’s free work. $forewoman’s brother hanged for murder when the false time broke his alibi. $winder kept silent.
      ways:
        A: {name: Tower door, to: 1, talk: "Locked at night. $winder shows visitors around until eleven, and never counts them out. Promised a safe home, $winder.he tells all."}
        B: {name: Ropeworks roof, to: 3, by: window, text: "A 20 ft rope to the dial hatch, in view of the street by day."}
        C: {name: Coal hatch, to: 2, by: hatch, text: "Unlocked and unwatched, but it opens beside $winder’s bed."}
      areas:
        1:
          name: Weight pit
          room: hall
          furniture: rope, bench
          exits: 2, 3 stairs
          seen: Stone weights hang over the overseers’ bench.
          hidden: Their ropes run to [3]. Cut, one does 3d6 and blocks [A].
        2:
          name: Winder’s room
          room: lodging
          furniture: bed, stove
          seen: A bed and a stove.
          hidden: Under the mattress are 20 gp, and a log of true times that clears the brother.
        3:
          name: Clock room
          room: machine-room
          floor: 1
          furniture: gears
          exits: 4, 5 ladder
          seen: Man-high wheels, and one polished hook.
          hidden: At noon $winder hangs a lead weight on it, stamped with the ropeworks’ mark. The clock groans.
        4:
          name: Oil closet
          room: closet
          floor: 1
          furniture: barrels
          seen: Room for two, with a knothole on [3].
          hidden: $winder comes for oil at three. An empty cask hides one person.
        5:
          name: Belfry
          room: belfry
          floor: 2
          furniture: bell
          seen: The bell, and room for all. The ladder hole shows [3].
          hidden: Each hour deafens unplugged ears. Six strokes bring two hundred workers into the street.
      day: One overseer searches [3] at noon; all then sit in [1]. At five $boss, the ropeworks’ master, pays $winder in [3]. $forewoman waits outside, and comes at a signal.
      night: The overseers leave at dusk. At midnight $winder takes off the lead, and runs the clock fast.
      tick: a cough, a footprint or a startled pigeon
      trouble:
        - An overseer looks into [4], then [5].
        - They bolt [A] and [B], and fetch $boss.last.
        - $boss.last has the clock smashed. In ten minutes the bell falls through [3] and [1], for 4d6. Unless the lead is saved, Failure.
      wants: No witness, and the lead back.
      losing: They flee. $boss.last offers 50 gp for silence (Failure).
      shortcuts:
        - 'only watch and report: paid. $forewoman then needs the lead; taking it ticks twice.'
        - 'tell $forewoman about her brother: she comes to [2] at dusk and kills $winder, unless stopped or given the log.'
        - 'call the watch or the workers: shown the lead on its hook, they are witnesses. Success. Otherwise, tick twice.'
      figures:
        - {who: $boss, trade: rope master, as: merchant, level: 2}
      twist: The log clears the brother, and hangs $winder for keeping silent. Without it, $winder testifies and goes free, but the brother stays a murderer.
      success: The lead and any witness, even the party, win two years’ back pay. The spinners will haul anything for the party.
      failure: $forewoman is dismissed. The masters’ overseers know the party’s faces.

    - name: Silver in the Bell
      sort: recovery
      site: the keepsakes’ trail
      kind: route
      where: founder
      headings: Approaches, Leads
      hand: ${stranger who is male, young}
      seller: ${stranger who is female, grown}
      collector: ${stranger who is male, old}
      gist: Mourners gave silver for $temple’s bell. It would ruin the tone, so $founder hid it. A stoker stole forty pieces, one a ring that $donor gave.
      ways:
        A: {name: Follow the thief, to: "1, 2, 3, 4", text: "Trail the stoker overnight. It costs a day."}
        B: {name: Buy, to: "2, 3, 4, 5", text: "You have 60 gp to spend. Eagerness doubles prices."}
        C: {name: Confess, to: "5, 2, 4", talk: "Told why, $donor comes along. Shamed sellers halve their prices."}
      areas:
        1:
          name: Foundry
          exits: 2
          seen: The other silver lies under the furnace.
          hidden: $hand, the stoker, has five pieces in his boot. Threatened, he names [2].
        2:
          name: Trinket stall
          where: market or central
          exits: 3, 4, 5
          seen: $seller has fourteen, at 1 gp each.
          hidden: For 1 gp she points to [3], [4] and [5].
        3:
          name: $pub
          where: pub
          seen: $keeper has eight as dice prizes, at 1 gp a throw. A six wins.
          hidden: The die is loaded; accused, $keeper.he gives them up.
        4:
          name: Collector’s house
          where: rich
          seen: $collector asks 48 gp for twelve lockets.
          hidden: He naps at two, window open. He would swap for a bust, which the client casts.
        5:
          name: Bell tower
          where: temples or central
          seen: $donor has bought the ring back, and wears it.
          hidden: $donor.he keeps quiet if it is hung inside the bell. Otherwise, even robbed, $donor.he talks (Failure).
      day: Half the porters guard [5]. The rest tour the stalls.
      night: One porter guards [5]; the rest drink at [3]. Everyone sleeps beside their silver; $donor, at home. The stoker robs [1] at midnight.
      tick: a scene, a theft noticed or a day gone
      trouble:
        - A widow knows a buckle at [2], and tells the porters.
        - The porters seize whatever is left at [2], and guard it in [5].
        - They march on [1], and search in an hour. Silver found is Failure.
      wants: The silver, and no scandal.
      losing: They flee. Tick.
      shortcuts:
        - 'tell $temple: shown the hidden silver first, it seals it in the beam. Otherwise, tick twice.'
        - 'rob a seller: none fights, but each notices by dusk.'
        - 'pass off copies: five fool everyone. More are noticed. Tick twice.'
      figures:
        - {who: $hand, trade: stoker, as: laborer}
        - {who: $seller, trade: stallholder, as: peddler}
        - {who: $collector, trade: collector, as: scholar}
      twist: $founder wants all the silver returned to its owners, which makes $temple the party’s enemy. Sealed in the beam, it offends nobody, but $founder pays half.
      success: Thirty-five pieces and $donor’s silence end the talk. $founder will cast or melt anything for the party.
      failure: $founder hangs, and the party is sought as receivers.

    - name: The Haunted Arch
      sort: ghost hunt
      site: the new arch
      kind: workshop
      where: central
      foreman: ${stranger who is female, grown}
      gist: The arch’s mortar has not set, and needs another month. $architect would not listen, so $mason plays a ghost to keep the props in.
      ways:
        A: {name: Site gate, to: 1, by: gate, talk: "$architect admits the party, and agrees to delay or brace only on seeing a prop eased in [4]."}
        B: {name: Loose board, to: 2, by: secret, text: "White bootprints lead to it. $mason enters at ten, in plain clothes."}
        C: {name: Rooftop rope, to: 5, by: roof, text: "The ghost’s escape, 40 ft up."}
      areas:
        1:
          name: Stone yard
          room: yard
          furniture: blocks, brazier
          exits: 2, 3, 4 open
          seen: $foreman, the foreman, idles here.
          hidden: Shown soft mortar, she will swear to it. For 150 gp she can brace the arch in two days, so that it opens safely.
        2:
          name: Lime shed
          room: shed
          furniture: sacks, tub
          seen: Sacks of lime, labeled “Slow. Not for arches.”
          hidden: A sheet and whitewash lie behind them. $mason changes here.
        3:
          name: Drawing hut
          room: office
          furniture: desk
          seen: Plans, and 90 gp of wages.
          hidden: The contract takes $architect’s parents’ house for lateness, unless the lime was bad. A receipt here proves that, and bears $mason’s mark.
        4:
          name: Under the arch
          room: passage
          furniture: pillar
          exits: 5 ladder
          seen: Creaking props.
          hidden: Lose three, to mallet or fire, and the arch falls in one round, for 6d6.
        5:
          name: Scaffold
          room: roof
          floor: 1
          furniture: winch, rope
          seen: The ghost swings here, moaning about lime.
          hidden: The mortar takes a thumbprint. A cut rope drops $mason 40 ft (4d6).
      day: $mason mixes mortar in [2]. The guards hold [A], which never locks. $architect lives in [3].
      night: The guards huddle in [1]. The ghost walks from eleven to one, hunted by $architect with a lantern.
      tick: a fight, a night lost or a doubt spoken aloud
      trouble:
        - $architect offers the guards 20 gp for the ghost, dead or not.
        - The guards find [B], and fray [C], which breaks when used.
        - $architect has the party thrown out, and starts on the props. Unless stopped in half an hour, Failure.
      wants: The ghost caught, and their wages.
      losing: They back into [4], and threaten the props, but dare not break one.
      shortcuts:
        - 'be rid of the ghost: paid. Unless convinced (see [A]), $architect pulls the props. Failure.'
        - 'warn $office or the public: given the foreman’s oath, the opening is delayed (see Twist). Otherwise, tick.'
        - 'fell the arch while it is empty: Success, unpaid; $architect is ruined.'
      figures:
        - {who: $foreman, trade: foreman, as: artisan, level: 2}
      twist: Shown the receipt, $office grants a month, and jails $mason, who signed it unable to read. Without the receipt, delay ruins $architect, who cannot pay. Bracing spares both, out of the party’s pay. Each is Success.
      success: Nobody dies. $architect lends plans of any public building, or $mason finds any wall’s weak spot.
      failure: The arch falls on $architect and forty onlookers. The inquest summons the party.

    - name: The Corpse Road
      sort: procession
      site: the judge’s garden
      kind: garden
      where: recluse
      gaffer: ${stranger who is male, old}
      gist: The path stays public only if a corpse travels it yearly, between [1] and [5]. Any species will do. $recluse’s spouse is unlawfully buried under it.
      ways:
        A: {name: Market gate, to: 1, by: gate, talk: "$recluse must unlock for a lawful corpse, and admits, if asked directly, that a goose (1 gp) counts."}
        B: {name: By hearse, to: 5, by: gate, text: "For 10 gp, $merchant, the undertaker, brings tomorrow’s funeral, with six bearers."}
        C: {name: Over the wall, to: 4, by: wall, text: "Ten feet high. The gates unbolt from inside."}
      areas:
        1:
          name: Gate walk
          room: yard
          furniture: bench
          exits: 2 open
          seen: $gaffer, the ward’s oldest man, waits to witness. He offers to play dead.
          hidden: That fails, for $recluse tests corpses with a pin.
        2:
          name: Bee lawn
          room: garden
          furniture: beehive, pond
          exits: 3 open, 4
          seen: The path runs between hives and a pond.
          hidden: Its footbridge is sawn, and drops anyone who does not jump it. A corpse that touches ground or water must start again.
        3:
          name: Mound
          room: garden
          furniture: grave, flower-bed
          exits: 5 open
          seen: Fresh flowers lie on a rise in the path.
          hidden: It is the grave. $recluse, if here, must be lifted off, or promised a detour.
        4:
          name: Summerhouse
          room: glasshouse
          furniture: desk, couch
          exits: 5
          seen: Two chairs, one cup.
          hidden: The spouse’s last letter, unopened, says, “Let them through. I like company.” Read aloud, it ends all resistance.
        5:
          name: Town gate
          room: yard
          furniture: cart
          seen: A bolted gate, with a dung cart against it.
          hidden: Shifting it takes two people five rounds.
      hoard: {whose: $recluse, area: 4, text: In a locked deed box.}
      day: $recluse sits at [3]. The client waits at [A]. One gardener works in [2]; the rest, [5].
      night: $recluse sleeps in [4]. A gardener patrols with a lantern. A night crossing counts, if $gaffer.last sees it.
      tick: a noise, a trampled bed or a dropped corpse
      trouble:
        - A gardener rings a handbell, and $recluse takes post at [3].
        - The hives are kicked over. Crossing [2] costs 1d4 in stings.
        - A gardener reports a body snatching. In ten minutes four watchmen seize the corpse. Try another tomorrow; after three days, Failure.
      wants: The corpse on the ground.
      losing: They stand aside, begging the party to mind the grave.
      shortcuts:
        - 'throw the corpse, or cut through [4]: it does not count. Start again, and tick.'
        - 'seize $recluse: the gardeners stand aside, but a fine takes the pay.'
        - 'threaten to report the grave: $recluse opens both gates, and hates the party. Success.'
      figures:
        - {who: $gaffer, trade: witness, as: commoner, level: 0}
      twist: Barrows will roll over the grave; reported, it is dug up. $recluse would deed a path around it, too narrow for carts. Accepted, Success, a judge’s friendship and half pay. Refused, $recluse is an enemy.
      success: A witnessed crossing keeps the path. $drover lends a donkey and barrow for good.
      failure: The path closes, and $drover is jailed. No stallholder serves the party.

    - name: The Night Shift
      sort: parley
      site: the cobbler’s shop
      kind: shop
      where: cobbler
      gent: ${stranger who is male, grown}
      gist: Goblins made all $cobbler’s shoes, for milk. $maid taught them sums, and they want 3,000 gp in back pay. Nine only sew; the foes fight. Their shoes march wearers here.
      ways:
        A: {name: Shop door, to: 1, talk: "Locked at night; knock. $maid arranges a parley in [3]. The goblins’ chief, Old Welt, believes any sum worked on a slate."}
        B: {name: Street hatch, to: 4, by: hatch, text: "It opens only for goblin-made shoes. Borrow a pair, and be marched in."}
        C: {name: Tunnel, to: 5, by: drain, text: "A 100 ft crawl from the gutter, strewn with tacks (1 damage)."}
      areas:
        1:
          name: Showroom
          room: shop
          furniture: counter, shelves
          exits: 2, 3 stairs
          seen: Shoes strain on their shelves.
          hidden: At Welt’s whistle they kick, for 1d4 a round. Cut laces stop them.
        2:
          name: Parlor
          room: parlor
          furniture: desk
          seen: $cobbler hides here, with an order for sixty pairs.
          hidden: The books show 100 gp in hand, and 400 gp a year coming in.
        3:
          name: Workroom
          room: workshop
          floor: -1
          furniture: workbench
          exits: 4, 5
          seen: Tiny benches, and $maid’s slate.
          hidden: It sets aside a tenth for $maid. Shown that, the goblins drop $maid, and accept 100 gp (Success).
        4:
          name: Leather store
          room: storeroom
          floor: -1
          furniture: bales
          exits: 5
          seen: $gent, a stout customer, marches on the spot.
          hidden: The goblins free him for 5 gp.
        5:
          name: Den
          room: den
          floor: -1
          furniture: hammock, shelves
          seen: Hammocks, and a drum that Welt beats to call the shoes.
          hidden: If it is slit, every shoe stops. The goblins dread cats; any alley has one.
      day: The goblins sleep in [5], with one on watch in [3]. $maid sits on the stairs.
      night: They do sums in [3] until midnight. Then Welt drums, and another customer arrives.
      tick: a threat, a wrong sum or an offer of milk
      trouble:
        - The claim rises by 100 gp. Someone’s laces are knotted together.
        - They glue [B] shut, and whistle up the shoes in [1].
        - Welt drums every pair home. Forty hostages arrive in an hour, and all leave by [C] (Failure), unless the drum is slit.
      wants: Wages, or half the shop.
      losing: They offer to sew for half the shop. Refused, they flee (Failure).
      shortcuts:
        - 'kill or seize Welt: held, he promises a year’s sewing (Success). If he dies, all flee. Failure.'
        - 'cheat on the slate: Success, if $maid gets 20 gp for silence. Otherwise, tick.'
        - 'call the watch, or smoke them out: they flee by [C] with the customer. Failure.'
      figures:
        - {who: Old Welt, as: goblin, level: 2}
        - {who: $gent, trade: customer, as: merchant, level: 1}
      twist: Frightened by a cat, or losing the drum, they sew for milk, and $cobbler adds a pair of silent boots. Given half the shop, they guide the party underground, and $cobbler pays half.
      success: The sixty pairs are ready. $gent.last goes home, and owes the party a favor.
      failure: The goblins take their hostages deep, at 75 gp a head. The families blame the party.

    - name: The Early Pigeon
      sort: inquiry
      site: the pigeons’ way home
      kind: route
      where: trader
      headings: Approaches, Leads
      gist: $falconer catches $trader’s pigeons with a hawk, reads the prices and lets them go. $keeper’s whole street trades on the news. $trader’s trap is a false tip, to make them buy pepper.
      ways:
        A: {name: Follow the birds, to: "1, 2, 4", text: "A morning on wet roofs, from dawn."}
        B: {name: Follow the money, to: "3, 4", text: "An evening, and 5 gp in drinks."}
        C: {name: Ask the master, to: "1, 5, 3", talk: "$trader searches you, allows an hour, and boasts of the trap."}
      areas:
        1:
          name: Pigeon loft
          exits: 2, 5
          seen: Birds land an hour late, with ruffled backs.
          hidden: The messages are retied, with an odd knot. The loft buys its seed at [2].
        2:
          name: $shop
          where: shop
          exits: 4
          seen: The shopkeeper knows a falconer’s knot, and sells hawk’s meat.
          hidden: One ragged customer has it sent to [4].
        3:
          name: $pub
          where: pub
          exits: 4
          seen: Laundresses discuss pepper with $keeper.
          hidden: Feathery notes in the till are signed by $falconer, and ask for payment at [4].
        4:
          name: Ruined turret
          where: edge or gate
          seen: $falconer camps 50 ft up, and hauls the ladder after.
          hidden: A tin holds 80 gp, and copies of nine messages, which clear the clerks. $falconer surrenders to save the hawk.
        5:
          name: Exchange
          where: counting or central
          exits: 3
          seen: The books show $keeper, of [3], always dealing an hour early.
          hidden: $trader sells pepper here daily. The false tip will say, “Fleet sunk. Buy.”
      hoard: {whose: $trader, area: 1, text: "In an iron chest below the loft, watched by a fowler."}
      day: The hawk flies at dawn, and the note reaches [3] by seven. $trader’s fowlers trail the party.
      night: $falconer sleeps at [4], and $keeper by the till at [3]. One clerk each minds [1], [2] and [5].
      tick: a public question, or half a day gone
      trouble:
        - The fowlers stop the party, and search them for feathers.
        - $keeper sends a warning. $falconer will move, with hawk and tin, to [3] by dusk.
        - The fowlers find $falconer. They shoot the hawk in an hour, and hand $falconer.him over, burning the tin. Only the notes at [3] are then proof.
      wants: $trader’s 50 gp for the spy.
      losing: They give away the trap, and go.
      shortcuts:
        - 'hand over $falconer: $trader pays 50 gp, jails $falconer.him, and clears the clerks.'
        - 'kill the hawk, or stop the false tip: as warning the street.'
        - 'climb [4]: it takes ten minutes, and a fall does 5d6. By day, $falconer shoots until the hawk is threatened.'
      twist: Copies or notes clear the clerks. $trader rehires them, and the trap ruins the street. Warning the street saves it, but leaves them jobless. Either is Success.
      success: The clerks share foreign news early. $falconer, if let go, lends the hawk.
      failure: Two days pass without proof. The ruined street blames the party.

    - name: Rats to Let
      sort: escort
      site: the main sewer
      kind: sewer
      where: poisoner
      porter: ${stranger who is male, grown}
      gist: $catcher, a wererat, spent the city’s fees feeding the rats to stay below. $poisoner has now won that contract. The poison, tipped at [4], will reach three wells.
      ways:
        A: {name: Sewer stairs, to: 1, by: gate, text: "$poisoner has the key. A handcart takes four barrels. A trip takes half an hour."}
        B: {name: Outfall, to: 3, by: water, text: "A punt takes all twelve, and is easily tipped."}
        C: {name: Catcher’s cellar, to: 5, by: hatch, talk: "Unlocked. Brought a cheese, $catcher explains all, and shows the crack in [3]."}
      areas:
        1:
          name: Landing
          room: landing
          furniture: barrels, cart
          exits: 2
          seen: $porter, a bitten porter, minds the barrels, and craves cheese.
          hidden: He turns wererat in a week. $catcher gives the cure.
        2:
          name: Plank walk
          room: sewer
          exits: 3 open, 5 secret
          seen: A rat swarm watches the planks.
          hidden: One breaks under a barrel, spilling it. Crumbs mark a loose slab to [5].
        3:
          name: Sluice
          room: sluice
          furniture: winch
          exits: 4 open
          seen: A sluice wheel. The wall is cracked.
          hidden: The crack feeds the wells; dye proves it in an hour. Each spilled barrel kills five; the shut sluice holds three.
        4:
          name: Great junction
          room: cistern
          furniture: pool
          exits: 5
          seen: Here $poisoner needs ten minutes to open the barrels.
          hidden: The fumes do 1d6 a round. $poisoner has one mask.
        5:
          name: Larder
          room: lair
          furniture: sacks, heap
          seen: Four thousand rats await the last cheese.
          hidden: Accounts show that feeding stops rat fever, which killed $poisoner’s brother. Six silver forks hurt wererats (d3).
      day: $poisoner measures the flow in [4]. The wererats sleep in [5], and $catcher goes the rounds.
      night: $catcher serves supper in [5]. The wererats lurk in [2].
      tick: a dead rat, a splash or a trip made
      trouble:
        - $catcher asks the party to stop.
        - The planks in [2] are removed. Barrels must float.
        - The wererats drag $poisoner to [5], and bite in ten minutes. Bitten, $poisoner.he quits, and $catcher is rehired. Success, unpaid.
      wants: The barrels gone, unspilled.
      losing: They loose the rats on the streets. Failure.
      shortcuts:
        - 'plug the crack, then tip: a day’s masonry. Success, paid, but rat fever kills ten.'
        - 'kill $catcher: Failure, unless the party feeds the rats (10 gp weekly).'
        - 'tell $office: shown the dye test, it rehires $catcher. Success, unpaid.'
      figures:
        - {who: $porter, trade: porter, as: laborer}
        - {who: rat swarm, as: rat swarm}
      twist: Tipping is paid, but kills sixty (Failure). Shown the crack, $poisoner stops, paying nothing, and the hungry rats rise (Failure). Shown the accounts too, $poisoner.he returns the contract (Success).
      success: The wells are safe. $catcher, if rehired, will empty any building of rats, or fill it.
      failure: Wells are poisoned or streets overrun. The party is blamed.

    - name: The Ship’s Cat
      sort: escort
      site: the way to the salvage court
      kind: route
      where: waterside
      mate: ${stranger who is male, young}
      gist: If anything aboard survived, $skipper’s barge is no wreck, and thirty families must return 900 gp of cargo. Their leader, $salvor, hid the cat with $keeper.
      ways:
        A: {name: By the streets, to: "1, 2, 3, 5", text: "An hour’s walk."}
        B: {name: By boat, to: "1, 2, 5", text: "It costs 2 gp. The foes capsize it; Bosun swims to [1]."}
        C: {name: By agreement, to: "4, 1, 2, 5", talk: "Once a third is forgiven (see [4]), $salvor fetches the cat and calls off the foes."}
      areas:
        1:
          name: Stranded barge
          seen: $salvor, freshly scratched, says that the cat drowned.
          hidden: Children saw a sack go to [2]. The cat rides quietly only in its basket, still aboard.
        2:
          name: $pub
          where: pub
          seen: An all-black cat leaves black pawprints. $keeper wants 30 gp, or another mouser.
          hidden: Its paws wash white. It answers to Bosun, and sleeps in the unlocked scullery.
        3:
          name: Fish market
          where: market or central
          seen: Out of its basket, the cat bolts here for ten minutes.
          hidden: The foes wait with a second black cat, to jostle and swap.
        4:
          name: Hospital
          where: temples or poor
          seen: $mate, the mate, was swept off earlier, so does not count.
          hidden: $skipper slept at the tiller, and abandoned him. Faced with that, $skipper forgives a third of the debt.
        5:
          name: Salvage court
          where: counting or citadel or central
          seen: Judge Amory rules that the cat must know its owner.
          hidden: It goes to $skipper, unless a foe’s hidden herring lures it (Failure).
      day: $skipper searches the waterfront, trailed by one beachcomber. The rest dig at [1].
      night: The beachcombers drink at [2] until midnight.
      tick: a yowl, or a question about cats
      trouble:
        - A beachcomber follows the party, shooing cats.
        - The families loose twenty black cats at the next stop.
        - The foes snatch Bosun. Unless rescued at [1] in half an hour, Failure.
      wants: One drowned cat.
      losing: They give up.
      shortcuts:
        - 'paint another cat: it wins only if $skipper has the only fish. Otherwise, Failure.'
        - 'steal the cat early, or threaten $salvor: either works. All the foes attack that night; beaten, they stop.'
        - 'go to court early: with Bosun, it hears them next morning.'
      figures:
        - {who: $mate, trade: mate, as: boatman}
        - {who: Bosun, as: cat}
      twist: The families have spent a third, and are jailed unless $skipper forgives it. Forgiveness wins $salvor as a guide; otherwise $skipper adds free carriage.
      success: $skipper keeps the barge, and Bosun adopts the party.
      failure: The barge is broken up. $skipper warns every boatman off the party.

    - name: A Good Character
      sort: imposture
      site: a borrowed town house
      kind: town-house
      where: rich
      headings: Approaches, Rooms
      maid: ${stranger who is female, young}
      thief: ${stranger who is male, grown}
      gist: $writer invented Countess Orlay to give sixty servants references. One went to a thief, who took $employer’s letters. The servants have described her house. $employer calls at four tomorrow.
      ways:
        A: {name: In state, to: 1, talk: "In [2], $employer asks about the dog, the stairs and the thief. Lasting the hour ends all inquiry. Success."}
        B: {name: From a sickbed, to: 4, by: window, text: "Behind curtains anyone passes, but the questions are the same. The window drops 15 ft."}
        C: {name: Servants’ door, to: 3, text: "Unlocked. The thief, $thief, comes at half past four, wanting 30 gp not to expose the fraud."}
      areas:
        1:
          name: Hall
          room: hall
          exits: 2, 3, 4 stairs
          seen: The stairs are red. The servants have all sworn to green.
          hidden: Green carpet lies in [5]. Laying it takes an hour.
        2:
          name: Drawing room
          room: parlor
          furniture: couch, screen
          exits: 3
          seen: $writer prompts from behind a screen. The servants have sworn to a pug.
          hidden: $employer would drop everything for the letters.
        3:
          name: Kitchen
          room: kitchen
          furniture: hearth, table
          seen: $maid, the housemaid, lent her absent employers’ house. She can borrow a pug.
          hidden: She knows that $thief.last keeps the letters in his boot.
        4:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: four-poster, wardrobe
          exits: 5
          seen: Gowns, wigs and four liveries.
          hidden: All bear the real owners’ initials, inside.
        5:
          name: Box room
          room: attic
          floor: 1
          furniture: chest
          seen: Carpets, and the owners’ portraits.
          hidden: It locks, and is soundproof.
      day: The party has from noon to prepare. $employer stays an hour. One agent slips off to see [3], then [4].
      night: The house is empty but for $maid.last. An agent watches [A].
      tick: a wrong answer, or anything odd that an agent finds
      trouble:
        - $employer asks for a line in the countess’s hand. Unless $writer writes it, tick.
        - An agent corners $maid.last, who confesses in ten minutes; tick.
        - $employer sends for the watch, and bars [A]. Only the letters now prevent Failure.
      wants: One provable lie, for a 20 gp bonus.
      losing: Each takes 15 gp for silence, or tick.
      shortcuts:
        - 'pay the thief: he leaves. Unpaid and loose, he talks; tick twice.'
        - 'search the thief: they get the letters.'
        - 'confess, or blackmail $employer: with the letters in hand, Success. Without, Failure.'
      figures:
        - {who: $maid, trade: housemaid, as: servant, level: 0}
        - {who: $thief, trade: false footman, as: thief, level: 2}
      twist: The letters prove that $employer robbed an orphans’ fund. Returned, Success. Published, Success; the fund is restored, and $employer’s five servants lose their places.
      success: The countess may die in peace. $writer’s references will get the party into any household.
      failure: Sixty servants lose their places. The false countess is wanted for fraud.

    - name: A Rent of One Pear
      sort: guard duty
      site: the pear yard
      kind: pub
      where: pub
      headings: Approaches, Ground
      notary: ${stranger who is female, old}
      gist: The lease costs one pear a year, from the yard’s tree. $landlord had it stripped. $picker, the unpaid picker, kept one. Rent is due at noon on the third day.
      ways:
        A: {name: Street door, to: 1, talk: "Barred at midnight. $picker auctions the pear here tonight. $landlord, penniless, bids 50 gp. Sixty in coin, or garden work, wins; $keeper provides either. Unbeaten, $landlord cannot pay; it reopens tomorrow."}
        B: {name: Yard wall, to: 2, by: wall, text: "Eight feet high. $picker and the thieves both come this way."}
        C: {name: Barrel chute, to: 4, by: hatch, text: "It bolts inside. One thief will arrive in a delivered cask."}
      areas:
        1:
          name: Taproom
          room: taproom
          furniture: bar, table
          exits: 2, 3, 4 stairs
          seen: $notary, the notary, lodges here to witness the rent.
          hidden: She knows a fake pear, and refuses a rotten one. A candied one counts.
        2:
          name: Yard
          room: garden
          furniture: tree
          exits: 5
          seen: $keeper has tied market pears to the tree.
          hidden: Painted with stripes, they fool any thief.
        3:
          name: Kitchen
          room: kitchen
          furniture: oven
          exits: 2
          seen: Honey.
          hidden: Candying takes four hours of stirring, and draws the thieves.
        4:
          name: Cellar
          room: cellar
          floor: -1
          furniture: barrels
          seen: Casks, mice and a box of ice.
          hidden: Ice keeps the pear until rent day. Unguarded, mice eat it.
        5:
          name: Stable
          room: stable
          furniture: hay, horse
          seen: A horse stares at hay.
          hidden: $picker hides there, with the pear in a hat. Any fall or blow squashes the pear.
      day: $landlord peers over [B]. On rent day $landlord.he hides in [4]; unfound by noon, Failure.
      night: The thieves rush the auction. On the second night they use [C]; on the third, [B].
      tick: the pear shown, a brawl or a night gone
      trouble:
        - A thief takes a room, and watches who goes where.
        - They let a pig into [1]. Unless stopped, it eats the pear in five rounds.
        - They fire the hay in [5], and wait at [B].
      wants: The pear squashed, for a promised 40 gp.
      losing: They flee until tomorrow. Told that $landlord is penniless, they change sides.
      shortcuts:
        - 'rob $picker: $picker.he threatens to sit on the pear, but trades it for 10 gp if cornered.'
        - 'pay early, or seize $landlord: only rent day counts. Held until then, $landlord.he must take it.'
        - 'fake it, or sell it: the notary takes no bribes, and $landlord’s money never comes. Failure.'
      figures:
        - {who: $notary, trade: notary, as: lawyer, level: 1}
      twist: $keeper clears 600 gp a year, and refused $landlord a loan for a parent’s funeral. Deliver the pear, and board free for life. Threaten to withhold it, and $keeper adds 50 gp of rent; $landlord lends a tower instead.
      success: The pear touches $landlord’s hand by noon. The lease stands, and the thieves go after $landlord.
      failure: The pear is lost or late. $keeper is evicted. The party is barred.

    - name: The Wrong Apprentice
      sort: diversion
      site: the apprentice’s day out
      kind: route
      where: shop
      mother: ${stranger who is female, old}
      father: ${stranger who is male, old}
      gist: $double, a farmhand, served seven years under $idler’s name. $idler, untrained, wants the license. If $idler’s parents reach [5] unaware, they point out their son, who gets it.
      ways:
        A: {name: The sights, to: "1, 2, 3", text: "Keep them busy from eight until six. Each walk takes an hour."}
        B: {name: A sick call, to: "1, 3, 4", text: "Say that their son is with a patient, at the next stop. It works twice."}
        C: {name: The truth, to: "1, 4, 5", talk: "Told all, they back $double, who eases the father’s gout. Success, with the fine."}
      areas:
        1:
          name: $gate
          where: outside
          seen: The parents, $mother.first and $father.first, arrive at eight.
          hidden: She quizzes guides about her son, whom both know by sight. The father hides his gout.
        2:
          name: Playhouse
          where: playhouses or central
          seen: A four-hour tragedy, 1 gp a seat.
          hidden: A playbill lists $idler as an actor; seen, tick.
        3:
          name: Baths
          where: rich or middling
          seen: Three hours’ soak, 2 gp.
          hidden: For 1 gp, their clothes go missing for two hours more.
        4:
          name: $shop
          where: shop
          seen: $merchant has always known, and will stall them two hours.
          hidden: $idler has the cellar key, and prescribes hemlock for gout.
        5:
          name: Apothecaries’ hall
          where: counting or central
          seen: The ceremony runs from three to six. Without the parents, $double is licensed.
          hidden: Challenged to name three jars, $idler fails, and the truth comes out (Success).
      day: $double works at [4] until two. At noon the bravos lock $double.him in its cellar, if unguarded. Then they hunt the parents.
      night: All sites close at six.
      tick: a bored hour, or a lie caught
      trouble:
        - $mother.first asks a passer-by the way to [5].
        - A bravo bows, calls the party kidnappers, and duels. If he wins, tick.
        - The parents hail a cab, and reach [5] in twenty minutes. Unless stopped or told, Failure.
      wants: The parents at [5], for $idler’s 20 gp.
      losing: They change sides for 5 gp.
      shortcuts:
        - 'seize or buy off $idler, who lounges at [4]: 50 gp or a locked door works. The bravos still hunt.'
        - 'tell the guild: it tests both at [5], licenses $double, and levies its fine.'
        - 'free $double: it takes ten minutes. If $double.he misses the ceremony, Failure.'
      figures:
        - {who: $mother.first, trade: mother, as: commoner, level: 0}
        - {who: $father.first, trade: father, as: commoner, level: 0}
      twist: If the ruse holds, $idler blackmails $double for life. The truth ends that, but the guild’s fine eats the party’s pay.
      success: $double is a master, and sells the party medicines at cost.
      failure: $idler starts prescribing. Three patients die.

    - name: The Richest Pit in Town
      sort: stake-out
      site: the back premises
      kind: shop
      where: shop
      gist: Eighty years of gold filings lie in $merchant’s cesspit, which $contractor is paid to empty. $raker, dismissed by $contractor without a pension, is mining it, and has undercut the strongroom.
      ways:
        A: {name: Shop door, to: 1, talk: "Locked at night. $merchant lends the keys to anyone explaining the cracked walls."}
        B: {name: Back lane, to: 3, by: gate, text: "Unlocked. $contractor lends an empty cart to hide in."}
        C: {name: Old culvert, to: 5, by: drain, text: "$raker’s way in, 60 ft on hands and knees. The mud glitters."}
      areas:
        1:
          name: Shop
          room: shop
          furniture: counter, workbench
          exits: 2 locked, 3
          seen: No door closes true. Filings are rinsed down a sink.
          hidden: The daybook charges customers for that gold, so by law the customers own it.
        2:
          name: Strongroom
          room: strongroom
          furniture: strongbox
          seen: The floor slopes toward a half-ton safe. $merchant has the keys to door and safe.
          hidden: The safe holds 100 gp. Three people here break the floor, and drop into [5].
        3:
          name: Yard
          room: yard
          furniture: privy, woodpile
          exits: 4 trapdoor
          seen: A privy, a greased trapdoor, stout beams.
          hidden: Four beams make [5] safe, in two hours’ work.
        4:
          name: Pit
          room: cistern
          floor: -1
          furniture: pool
          exits: 5 open
          seen: Waist-deep muck, a sieve and a shuttered lamp.
          hidden: A bucket yields 15 gp, and twenty remain. A bare flame explodes, for 2d6.
        5:
          name: Diggings
          room: tunnel
          floor: -1
          furniture: pillar
          seen: One prop holds up flagstones. $raker has no idea what is above them.
          hidden: A boot holds 300 gp in dust. If the unshored prop goes, [2] falls in one round, for 4d6.
      day: $merchant lives in [1]. $raker sleeps at $pub, and the pit is empty.
      night: $raker digs from eleven to four, then hauls two buckets out by [B]. $contractor and the carters pass at three.
      tick: a shout, a blow struck below, or gold shown
      trouble:
        - The prop groans. $merchant goes to [2] with a candle.
        - The carters see glitter, block [C] and climb into [4].
        - They rush $raker, who backs against the prop. Unless stopped or shored, Failure in five rounds.
      wants: A bucket each. $contractor wants half.
      losing: They flee, shouting “Gold!” Twenty neighbors bring spoons. Tick.
      shortcuts:
        - 'seize or warn $raker: $raker.he stops digging, and offers five buckets for silence (see Twist).'
        - 'tell $merchant or the watch: $merchant shores up [5] and claims the pit (Success, unpaid), or, shown the daybook, shares.'
        - 'mine it, or take the boot: tick for the boot, or for each bucket (half an hour).'
      twist: Told the truth, $contractor pays, shores up [5] and takes everything. Told “rats,” $contractor pays nothing, and $raker props [5] and gives five buckets. Shown the daybook, all three share. Each is Success.
      success: The shop stands. The party gains $contractor’s unsearched cart, or $raker’s way under any house.
      failure: The safe buries $raker. $merchant charges the party with tunneling.
