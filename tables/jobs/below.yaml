# The job pages of situations/below.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: A Healthy Year
      sort: parley
      site: the paupers’ pit
      kind: cave
      where: graves or poor
      gist: By treaty, Aunt Marrow’s ghouls stay below and eat dead paupers. $doctor capped a foul well, and nobody dies. Twelve bodies behind, $sexton has promised them the doctor.
      ways:
        A:
          name: Pit
          to: 1
          by: hatch
          talk: $sexton’s token buys safe passage to [3], and one hearing. Drawn steel voids it.
        B:
          name: Foul well
          to: 2
          by: water
          text: Pry off the lid, and climb down 30 ft. Swallowed water means a week’s fever.
        C:
          name: Clinic
          to: 4
          by: hatch
          text: Dig an hour through the floor. $doctor lives here, with a ghoul, Nib (as the foes), chained in the back room. Told of the promise, $doctor.he hands Nib over.
      areas:
        1:
          name: Chute
          room: cavern
          furniture: bones, heap
          exits: 2 open, 3 open
          seen: Pigs in waistcoats, uneaten. Ghouls cannot digest them.
          hidden: A shroud hides a 10 ft pit (1d6).
        2:
          name: Well bottom
          room: cistern
          furniture: pool
          exits: 5 open
          seen: Gray water laps a clay dam.
          hidden: Ten minutes’ digging floods [3] and [5], driving every ghoul into [4].
        3:
          name: Hall
          room: ossuary
          furniture: long-table, throne
          exits: 4 open, 5 open
          seen: Aunt Marrow, the ghouls’ chief, presides over clean plates.
          hidden: Nib is her son. For him she grants a month’s truce; then the deadline returns.
        4:
          name: New tunnel
          room: tunnel
          furniture: rubble
          seen: Coffin lids prop the roof. Patients cough overhead.
          hidden: Roped and pulled, the props bury all here, sparing the clinic.
        5:
          name: Boundary
          room: crypt
          furniture: slab
          seen: The treaty, cut on a slab, forbids digging beyond it.
          hidden: Behind lie noble vaults, with no gold but fifty years’ food. A sexton may strike out the clause.
      day: All sleep in [3], but for one listening in [1].
      night: Marrow sits in [3]. All others dig in [4].
      tick: an insult, fresh blood or a fight
      trouble:
        - Marrow asks $sexton, loudly, where the promised doctor is.
        - The ghouls cave in [A].
        - They break into the clinic’s back room in ten minutes (Failure).
      wants: Twelve bodies now, and three a week.
      losing: Marrow seizes $sexton, and trades $sexton.him for Nib. The ghouls then leave town (Success).
      shortcuts:
        - 'hand over $doctor: the ghouls dine, wait a month, and then ask for $sexton.'
        - 'tell the watch, or empty the clinic: the patients live. Nobody goes down, and the ghouls hunt the streets.'
        - 'bring other bodies: the hangman has three, at 10 gp each. Each buys one night.'
        - 'kill Marrow or Nib: all talk ends. The rest rush to [4]; take the last tick.'
      figures:
        - {who: Aunt Marrow, as: ghoul, level: 3}
      twist: Marrow signs a new treaty for the vaults in [5], or for the well reopened. The vaults’ owners will have the party fined 50 gp each for sacrilege. The well kills three paupers a week. Either is Success, as is killing every ghoul.
      success: The digging stops. $doctor treats the party free, and any living ghouls lend their tunnels.
      failure: The ghouls eat $doctor and twenty patients, then hunt the streets nightly.

    - name: The Last People Alive
      sort: rescue
      site: the lace warehouse
      kind: warehouse
      where: dealer
      aunt: ${stranger who is female, old}
      gist: $dealer tells fifty lace makers, bricked up thirty years ago, that plague killed everyone else. One, $runaway, has escaped, and will guide the party.
      ways:
        A:
          name: Front door
          to: 1
          by: door
          talk: Barred; knock. $dealer hires anyone claiming a lead on $runaway, and issues masks. Masks pass anywhere.
        B:
          name: Storm drain
          to: 5
          by: drain
          text: $runaway’s way out. A 60 ft crawl, unarmored; ten of the fifty cannot manage it.
        C:
          name: Bricked arch
          to: 4
          by: wall
          text: From a cellar that $keeper knows. An hour with picks, heard in [3].
      areas:
        1:
          name: Lace floor
          room: warehouse
          furniture: bales, hooks
          exits: 2 locked
          seen: Lace, stale bread and spare plague masks. Every overseer has a key to [2].
          hidden: Fire here smokes [3] out in ten minutes.
        2:
          name: Winch room
          room: loading-bay
          furniture: winch
          exits: 3 trapdoor
          seen: A basket lifts five people 30 ft in two minutes.
          hidden: One rope cut drops it (3d6).
        3:
          name: Buried street
          room: alley
          floor: -1
          furniture: bench, washing
          exits: 4, 5 bars
          seen: Lace makers, who flee bare faces and ring a plague bell.
          hidden: A fresh apple or a live bird wins ten. The rest follow only their elder.
        4:
          name: Chapel
          room: chapel
          floor: -1
          furniture: altar, candles
          seen: The elder, $aunt, prays for the dead world.
          hidden: She is $keeper’s aunt. Any news of $keeper.him convinces her to go up.
        5:
          name: Sluice
          room: sluice
          floor: -1
          furniture: gears, grating
          seen: A greased wheel. One bar to [3] lifts out.
          hidden: Opened, it drowns [3] and [4] in twenty minutes. A crowbar jams it.
      hoard:
        whose: $dealer
        area: 1
        text: In a locked chest under the bales.
      day: $dealer is in [1] with one overseer. The rest hunt $runaway.
      night: All sleep in [1]. At midnight $dealer takes bread down, masked. $runaway hides at $pub.
      tick: a bell, a fight or a bare face
      trouble:
        - An overseer counts heads in [3].
        - The basket is hauled up and guarded.
        - $dealer descends to [5], and opens the sluice. The wheel takes five rounds. Anyone below twenty minutes later drowns.
      wants: No witnesses above ground.
      losing: They shout “Plague!” and the lace makers bar themselves in [4], until the elder is convinced. The overseers flee.
      shortcuts:
        - 'tell the watch: it asks $dealer; tick twice. Shown a second escaper, it arrests every overseer.'
        - 'seize or blackmail $dealer: $dealer.he gives up the keys. The overseers run for [5].'
        - 'give orders, masked: the fifty obey any but “Go up.”'
        - 'sell $runaway: $dealer pays 50 gp. The fifty stay buried alive, and the client pays nothing.'
      twist: $aunt.last asks who laid the bricks. It was $keeper’s father, for $dealer. Told so, she tells the court everything, and neighbors wreck $pub. Lied to or put off, she finds out, and nobody testifies.
      success: Fifty people come up, and give the party lace worth 200 gp. If they testify, $dealer hangs; otherwise $dealer.he flees.
      failure: The street drowns. $dealer posts the party as plague carriers.

    - name: The God Is Much Improved
      sort: descent
      site: the holy well
      kind: cave
      where: believer
      partner: ${stranger who is male, grown}
      pilgrim: ${stranger who is male, old}
      gist: $prophet’s partner, $partner, played a god in the well until crawlers killed him. They mimic each listener’s dead, never pausing for breath. $believer is making a ladder, for the faithful to join their dead.
      ways:
        A:
          name: Windlass
          to: 1
          by: hatch
          talk: The faithful lower any mourner 40 ft, but no weapon bigger than a knife. No warning moves them without proof.
        B:
          name: Dinner basket
          to: 2
          by: hatch
          text: At midnight $prophet lowers it 80 ft, one rider at a time. The crawlers know the hour.
        C:
          name: Old conduit
          to: 4
          by: drain
          text: $prophet knows its mouth. Two hours’ digging, then a crawl.
      areas:
        1:
          name: Ledge
          room: grotto
          furniture: cot
          exits: 2 ladder
          seen: A speaking trumpet and one shoe. Rungs lead down.
          hidden: Under the cot is $partner.last’s script. The faithful obey the trumpet, if the voice coughs as he did.
        2:
          name: Well bottom
          room: cavern
          floor: -1
          furniture: coins, bones
          exits: 3 open, 5 open
          seen: Garlands, and 60 gp in offerings. $partner.last calls for help from [3].
          hidden: Threads among the coins alert every crawler.
        3:
          name: Choir
          room: lair
          floor: -1
          furniture: stalagmites, nets
          exits: 4 open
          seen: The party’s dead call from the dark. Save, or walk closer.
          hidden: Crawlers drop from the roof. Plugged ears foil them; a trumpet blast fells them (1d6).
        4:
          name: Larder
          room: cavern
          floor: -1
          furniture: hooks, bones
          exits: 5 open
          seen: Two silk bundles. A single shoe sticks out of one.
          hidden: That is $partner.last, long dead. The other, the pilgrim $pilgrim, lives, and must be carried.
        5:
          name: Nursery
          room: grotto
          floor: -1
          furniture: nets, heap
          seen: Forty eggs, babbling. They hatch in a month.
          hidden: Fire here spreads through [3] and [4] in five rounds (2d6).
      day: $prophet and eighty faithful crowd the rim, where the ladder lies. The crawlers sing in [3].
      night: $believer listens alone at the rim. One crawler climbs to [1]; the rest wait in [2].
      tick: a shout, a touched thread or answering a voice
      trouble:
        - The crawlers learn the party’s voices.
        - They call “Haul away!” The rope goes up.
        - $believer starts down, and dies in [2] in five minutes. Unless stopped, the rest follow (Failure).
      wants: Eighty meals.
      losing: They scream as $believer’s dead son. The faithful drop stones into [2] (1d6), and the crawlers hide in [5].
      shortcuts:
        - 'wreck the ladder, cap the well or seize $believer: the faithful undo it in a day, and then guard the rim all night.'
        - 'make $prophet confess, or call the watch: without proof, the faithful call it a test. Tick.'
        - 'drop fire or poison: the crawlers wait it out in [5]. Smoke kills $pilgrim.last.'
        - 'bait the basket: one crawler rides up and fights at the rim. Its body is proof.'
      twist: Shown a crawler, the corpse or the script, the faithful hang $prophet, and nobody pays. If the trumpet bids them stay up, or the crawlers die unseen, the party is paid and the swindle goes on.
      success: The ladder is burned. Any living crawlers starve. $prophet, if alive, hands over eighty useful confessions.
      failure: Eighty climb down. Soon every well in $ward talks.

    - name: The Grave Bell
      sort: rescue
      site: the family tomb
      kind: graveyard
      where: graves or temples or edge
      big: ${stranger who is male, grown}
      small: ${stranger who is female, young}
      gist: $lookout’s two fellow robbers, trapped by a cave-in, are ringing the coffin bell. $heir buried an uncle alive here three years ago, and fears what diggers would find.
      ways:
        A:
          name: Gate
          to: 1
          by: gate
          talk: Watched. $heir offers a farm to exorcists, and allows them an hour alone in [3], without spades.
        B:
          name: Railings
          to: 2
          by: wall
          text: Ten feet, spiked (1d4). $merchant, who fitted the bell, leaves spades and props here at dusk.
        C:
          name: Robbers’ tunnel
          to: 4
          by: drain
          text: From a ditch outside. Three hours to clear; unpropped, it falls again (2d6).
      areas:
        1:
          name: Guards’ camp
          room: yard
          furniture: brazier, cauldron
          exits: 2 open, 3 locked
          seen: Confiscated spades, a pot and pigs of lead. $heir has the key to [3].
          hidden: The guards hate this work. For 15 gp each they stay by the fire.
        2:
          name: Graves
          room: graveyard
          furniture: grave, bell
          seen: The bell, and an air pipe that carries speech to [5].
          hidden: Ringing drowns all digging. The robbers can keep it up for two hours.
        3:
          name: Tomb house
          room: tomb
          furniture: slab, statue
          exits: 5 trapdoor
          seen: A mortared slab covers [5]. It takes chisels and forty loud minutes.
          hidden: Toppling the uncle’s statue breaks it at once, and 1 in 6 hits someone below (1d6).
        4:
          name: Fallen tunnel
          room: tunnel
          floor: -1
          furniture: rubble
          exits: 5 open
          seen: $big lies with a leg under a beam.
          hidden: Unless propped first, the roof follows the beam in three rounds (2d6).
        5:
          name: Vault
          room: crypt
          floor: -1
          furniture: coffin
          seen: $small pulls the cord, wearing 90 gp of the uncle’s rings.
          hidden: Scratched inside the coffin lid is “I rang. $heir.first $heir.last heard me.”
      day: All the guards keep neighbors out of [2]. $heir paces there.
      night: One guard walks [2] and the ditch hourly; the rest sit in [1]. $heir dozes there, ears plugged.
      tick: a light, or a noise while the bell is still
      trouble:
        - A guard sits down by the pipe.
        - The guards find [C], and watch it.
        - $heir pours the lead. Unless opened, [5] has an hour’s air, then Failure.
      wants: The tomb shut, and their wages.
      losing: They flee with $heir. The watch comes in an hour, and brands any robber found.
      shortcuts:
        - 'tell the watch or the neighbors: they dig next morning. The robbers are branded, and $heir hangs.'
        - 'seize or blackmail $heir: $heir.he gives up the key and dismisses the guards, in return for the lid.'
        - 'silence the bell, and claim the farm: take the last tick. The farm is a bog.'
      figures:
        - {who: $big, trade: robber, as: laborer, level: 1}
        - {who: $small, trade: robber, as: thief, level: 1}
      twist: The lid hangs $heir only if the robbers swear where they found it, and are branded. Sold to $heir, it brings 100 gp. Sold or left, $heir and the robbers go free.
      success: $lookout shares a third of the rings. The robbers will dig the party one tunnel.
      failure: The bell stops. $lookout names the party to the watch as the robbers.

    - name: The Secondhand Door
      sort: defense
      site: the oak door
      kind: route
      where: tenant
      maid: ${stranger who is female, young}
      gist: $seller locked lodgers out to freeze, then gave $tenant the door. Their ghosts follow it, knocking, and at the hundredth midnight kill whoever is shut behind it. Burned, it grows back.
      headings: Choices, Stops
      ways:
        A:
          name: Stand
          to: 1, 2
          text: Fetch fuel from [2], and fight at [1]. Beating them is Success.
        B:
          name: Carry it
          to: 1, 3, 4, 5
          text: Two bearers, one hour. It frosts bare hands (1d4). Hanging it takes ten noisy minutes.
        C:
          name: Ask them
          to: 1, 4, 5
          talk: At [4] the ghosts talk. They will go if $seller opens the door and asks them in.
      areas:
        1:
          name: Hovel
          seen: One room, $tenant’s family of five, and a weighted net. The hinges take five minutes.
          hidden: $seller’s nameplate is under the paint. Unhung, the door dooms whoever last touched it.
        2:
          name: $pub
          where: pub
          seen: A handcart and a brazier, to borrow.
          hidden: Within 10 ft of a good fire, ghosts thaw, and any weapon hurts them.
        3:
          name: Toll bar
          where: central
          seen: Four watchmen hold suspect goods overnight.
          hidden: The nameplate or 5 gp gets the door through.
        4:
          name: Paupers’ ground
          where: graves or temples or poor
          seen: The lodgers’ grave, white with frost. One ghost, Barefoot Jenet, does the talking.
          hidden: Given blankets, they grant one more night, once.
        5:
          name: Agent’s house
          where: seller
          seen: $seller’s home, with a curtain for a door. The maid, $maid, sleeps just inside.
          hidden: Warned, she hides the crowbar and leaves. Otherwise she dies too.
      day: The ghosts lie at [4]. $seller shows houses until dusk, leaving $maid.last alone at [5].
      night: The ghosts knock from midnight until dawn. $seller sits up at [5], with a crowbar, and fights anyone heard hanging the door.
      tick: a dropped door, a public scene or an hour lost
      trouble:
        - Ice coats the street. Runners save or fall.
        - $seller has the watch look for a stolen door.
        - The ghosts come early, in ten minutes, wherever the door is, and attack whoever is nearest.
      wants: To be let in.
      losing: They put out every flame, and go for the weakest, until beaten or dawn. Lasting until dawn is Success.
      shortcuts:
        - 'move the family out, or leave the door open: it dooms them anywhere, until unhung.'
        - 'dump it, or hang it elsewhere: whoever did so faces the ghosts. The family is safe.'
        - 'seize $seller: shut behind it, $seller.he dies on the hundredth midnight.'
        - 'tell the watch: gifts are legal. It warns $seller; tick.'
      twist: Rehung and shut, the door kills $seller. $seller.he will ask the ghosts in only beside $tenant, who also refused them shelter. $tenant agrees if asked. Then both live, less a hand each. Both are Success.
      success: The knocking ends. The party has a place at $tenant’s fire for life, and the net.
      failure: The family is found frozen. Next morning the door hangs at the party’s lodging.

    - name: The Hundred-Year Post
      sort: search
      site: the great tower
      kind: tower
      where: central
      daughter: ${stranger who is female, grown}
      gist: A walled-up beggar’s ghost holds up the tower. $guild grudges 2,000 gp for repairs, so $mason will wall up $guest next.
      ways:
        A:
          name: Porch
          to: 1
          by: door
          talk: Guarded. Only a kinless victim works, so bring $guest’s daughter, $daughter. $mason confesses, frees $guest, and walls up another beggar, unless Wat stays.
        B:
          name: Crypt door
          to: 3
          by: door
          text: Locked; the keeper of $pub lends the key. It shrieks unless levered.
        C:
          name: Street grating
          to: 5
          by: drain
          text: The ghost chats through it. Ten minutes with a file; no armor fits.
      areas:
        1:
          name: Tower foot
          room: hall
          furniture: blocks, bell
          exits: 2, 3 stairs
          seen: Cracks an arm wide. A rope runs up to the alarm bell.
          hidden: Ringing it clears the forty houses below in ten minutes.
        2:
          name: Lodge
          room: office
          furniture: desk
          exits: 4 ladder
          seen: $mason’s desk and cot.
          hidden: The desk holds the repair estimate, marked by $guild “Refused. Use a beggar.”
        3:
          name: Crypt
          room: crypt
          floor: -1
          furniture: pillar, table
          exits: 4, 5 open
          seen: Timber props.
          hidden: Any missed blow hits a prop, 1 in 6. Stones fall on everyone (1d6).
        4:
          name: New niche
          room: cell
          floor: -1
          furniture: blocks, candles
          seen: Bricks and a silk cushion.
          hidden: $guest’s measurements are chalked inside.
        5:
          name: Old niche
          room: tomb
          floor: -1
          furniture: pillar, bones
          seen: Tired Wat, the ghost, explains everything from behind his bricks.
          hidden: For daily company he would stay another year. Unbricked, he drops the tower in ten minutes.
      day: $mason is in [2]. Half the masons guard [1]; the rest mix mortar in [3].
      night: One mason walks [3] and [4]; the rest sleep in [1]. $guest feasts at $pub.
      tick: a noise, a light or a falling stone
      trouble:
        - The masons search the crypt.
        - They wedge [B] shut, and fetch $guest.
        - $mason starts bricking $guest in. In twenty minutes, Failure.
      wants: A body in the wall. A burglar would fit.
      losing: They put hammers to the props, but only bluff, and yield if defied.
      shortcuts:
        - 'warn or hide $guest: $guest.he leaves gladly. The masons take another beggar to [4] that night.'
        - 'tell the watch: the estimate from [2] stops the bricking. Without it, tick twice.'
        - 'seize or kill $mason: the masons carry on. Tick.'
        - 'wall up someone else: any kinless person serves, but no beast or corpse. $guild pays 100 gp for silence.'
      figures:
        - {who: Tired Wat, as: ghost, level: 2}
      twist: Freed, or unreplaced at the deadline, Wat flattens forty homes. Promised company, he holds a year; publishing the estimate then forces repairs, but jails $mason. Unpublished, another beggar follows.
      success: Told the plan, the daughter takes $guest home. $mason, if free, shows the party a hidden door into any public building.
      failure: $guest’s voice comes from the grating, asking for the party. $guild hunts them.

    - name: Horn Practice
      sort: escort
      site: the buried barracks
      kind: barracks
      where: learner
      partner: ${stranger who is male, grown}
      gist: The tunes on $learner’s old horn are orders to an army buried, unpaid, for mutiny.
      ways:
        A:
          name: Main gate
          to: 1
          by: gate
          talk: Guarded. Salute and claim to bring dispatches, and a sentry marches you to [4], disarmed.
        B:
          name: Latrine
          to: 3
          by: drain
          text: $digger’s way. A 50 ft crawl; nothing longer than a sword fits.
        C:
          name: Air shaft
          to: 2
          by: roof
          text: Under $learner’s home. A 40 ft rope, ending just above the ranks.
      areas:
        1:
          name: Guardroom
          room: guardroom
          furniture: weapon-rack, bell
          exits: 2 open, 3
          seen: A gong, and racks of green bronze helmets.
          hidden: Anyone helmeted and in step passes for a soldier, except in [5].
        2:
          name: Drill hall
          room: drill-yard
          furniture: pillar
          exits: 4
          seen: Skeletons in ranks, and hundreds more stacked in the walls. Only sentries act without the horn.
          hidden: $digger’s partner, $partner, stands in the ninth rank, drafted and barely alive.
        3:
          name: Pay office
          room: office
          furniture: desk, chest
          exits: 5 secret
          seen: The muster roll, and a rusted pay chest with 240 gp.
          hidden: Signing the roll enlists you. Behind the chest, a crawl leads to [5].
        4:
          name: Orderly room
          room: council-room
          furniture: map-table
          exits: 5 locked
          seen: The Adjutant, a skeleton wearing the key to [5], asks for news of the pay.
          hidden: He is tired of war. Told that they come to dismiss him, he unlocks it. Otherwise he drafts them.
        5:
          name: General’s tomb
          room: tomb
          furniture: tomb, statue
          seen: Two calls are carved here, their titles crusted over. Copying one takes ten minutes.
          hidden: Scraped, noisily, the short one is “Dismiss” and the long one “Charge,” which starts the sack. Given both unlabeled, $learner tries the long one first.
      day: $learner practices from two until four, and every sentry drills in [2]. Otherwise as by night.
      night: One sentry guards [5], and one walks [2] and [3]. The rest hold [1].
      tick: a fight, a noise or a missed salute
      trouble:
        - The Adjutant inspects every room.
        - The gong sounds. [A] and [B] are guarded.
        - Sentries fetch $learner and the horn. In an hour the Adjutant blows “Charge” (Failure).
      wants: Recruits. Captives are made to sign.
      losing: They fall back to [5], and chisel off the calls in ten rounds. Then only the Adjutant can teach “Dismiss,” for the pay chest.
      shortcuts:
        - 'warn $learner, or take or break the horn: practice stops. After a day’s silence, take the last tick.'
        - 'blow the horn below: its first eleven tunes halt, turn or march the ranks, but not the sentries.'
        - 'offer the Adjutant the pay: he unlocks [5], and discharges anyone.'
      figures:
        - {who: the Adjutant, as: skeleton, level: +2}
      twist: “Dismiss” turns everyone on the roll to dust, $partner.last included. Only the Adjutant can discharge $partner.last, and the price is the whole pay chest.
      success: $learner, delighted, learns the call in an hour. The army crumbles, and the party keeps the barracks.
      failure: The skeletons take $ward street by street. They still obey whoever has the horn.

    - name: Dug to Measure
      sort: search
      site: the assembly hall
      kind: hall
      where: owner
      porter: ${stranger who is male, old}
      gist: $digger digs graves while asleep, and each fits someone about to die. The latest thirty are for $guild’s ball, where grubs have eaten the floor posts.
      ways:
        A:
          name: Front door
          to: 1
          by: door
          talk: Locked at night. $owner shows hirers around [1] and [2], keeping to the walls. Accused, $owner.he offers 20 gp for silence (Failure).
        B:
          name: Coal chute
          to: 4
          by: hatch
          text: Padlocked, in a busy lane. Climbing back needs a rope.
        C:
          name: Old drain
          to: 5
          by: drain
          text: $digger can open it in two hours. The digging draws every grub.
      areas:
        1:
          name: Ballroom
          room: ballroom
          furniture: rug, stage
          exits: 2, 3
          seen: New carpet. A dropped coin rolls to the middle.
          hidden: Three people together there fall into the cellar (2d6). The hole ends the ball.
        2:
          name: Office
          room: office
          furniture: desk, cot
          seen: A mortgage, and $owner’s cot.
          hidden: In the desk is a carpenter’s warning, a month old. Shown it, $guild cancels.
        3:
          name: Supper room
          room: dining-room
          furniture: long-table, barrels
          exits: 4 trapdoor
          seen: $porter, the porter, stacks chairs on a nailed trapdoor.
          hidden: The cellar ate his cat. Asked kindly, he draws the nails. The ham barrels hold brine, which burns grubs (1d6).
        4:
          name: Cellar
          room: cellar
          floor: -1
          furniture: pillar, woodpile
          exits: 5 open
          seen: Floor posts, chewed to waists. Sawdust lies knee deep.
          hidden: Stamping draws the grubs anywhere. Fire here takes the hall in ten minutes.
        5:
          name: Pit
          room: cavern
          floor: -1
          furniture: pit, heap
          seen: A ledge around a shaft, 40 ft deep (4d6).
          hidden: Eggs line the bottom. Unless brined or buried, they hatch in a month.
      hoard:
        whose: $owner
        area: 2
        text: In a locked tin, all owed.
      day: $owner lays carpet in [1]. The band rehearses at three, and the grubs chew in time.
      night: $owner sleeps in [2], $porter.last in [3]. One grub feeds in [4]; the rest lie in [5].
      tick: a fight below, or a heavy fall
      trouble:
        - A post snaps. Everyone upstairs hears.
        - $owner nails the trapdoor shut, and guards [B].
        - The floor falls in five rounds (3d6 to all below), ending the ball.
      wants: Oak, then whatever moves. Holding on, they bite without rolling.
      losing: They bore into the posts, where every miss costs a tick.
      shortcuts:
        - 'warn $guild or the watch: graves prove nothing. The carpenter’s warning or a dead grub cancels the ball.'
        - 'seize or blackmail $owner: $owner.he confesses, opens [4], and begs for new posts.'
        - 'burn the hall, or move the ball: the thirty live, as if it were canceled.'
      twist: Ruined by a canceled ball, $owner burns the hall, and $digger dies fighting the fire, unless held back. With the grubs dead, the floor still falls, unless new posts are bought with the party’s whole pay. That saves everyone.
      success: The graves of the saved fall in. $digger, if alive, gives warning before any of the party dies.
      failure: Thirty die. $owner tells $guild that the party cut the posts.

    - name: The Turning Prayer
      sort: defense
      site: the holy wheel
      kind: sewer
      where: waterside or poor
      gist: The cult’s holy wheel is the pump that keeps the low wards dry. $judge has jailed all its turners but $elder, and will not admit the mistake.
      ways:
        A:
          name: Sealed stair
          to: 1
          by: door
          talk: Locked. Offer $judge a survey of the idol. $judge.he comes too, with ushers and key.
        B:
          name: Drains
          to: 2
          by: drain
          text: An hour’s wade, following $elder’s litany. Without it, three hours.
        C:
          name: Outfall
          to: 5
          by: water
          text: A 30 ft swim up a pipe, without armor or flame.
      areas:
        1:
          name: Vestry
          room: vestry
          furniture: sacks, hooks
          exits: 2 open, 3
          seen: Holy salt and grease.
          hidden: Leeches will not cross salt. It rings [3] for four hours.
        2:
          name: Nave
          room: cistern
          furniture: pew, pool
          exits: 3 open, 4 open
          seen: Pews in waist-deep water.
          hidden: The leeches lie under them. Fresh meat draws them off for ten minutes.
        3:
          name: Wheel
          room: machine-room
          furniture: capstan, gears
          exits: 5
          seen: Eight people drain the wards in six hours; four need twelve.
          hidden: Greased, it needs half the people. Under the paint is a plate, “Municipal Pump No. 1.”
        4:
          name: Intake
          room: sluice
          furniture: grating
          seen: A grating, choked with an offering chest. Cleared, it saves two hours.
          hidden: The chest holds 70 gp. Unless the wheel stops, suction pins the clearer (1d6 a round).
        5:
          name: Outfall gate
          room: sluice
          furniture: winch
          seen: A flap over the pipe, winched open.
          hidden: New leeches enter here. Lowering it stops them, but closes [C] and adds an hour.
      day: $elder pushes alone in [3]. The leeches rest in [2]. Flooded neighbors will push for 1 gp each.
      night: One leech hunts in [4]; the rest attack [3] whenever the wheel turns. Another arrives every three hours.
      tick: two hours’ pumping, or a jam
      trouble:
        - A wave washes away any salt.
        - The falling water strands every leech in [3].
        - $judge comes by [A], with ushers and hammers. Unless shown the plate in [3], $judge.he smashes the wheel in ten minutes (Failure).
      wants: Warm legs. Holding on, they bite without rolling.
      losing: They slide into the gears, and jam them until cut out.
      shortcuts:
        - 'seize or kill $judge: in the temple’s study, with both ushers. The wheel is spared, but the party is outlawed.'
        - 'free the turners: 40 gp bribes their jailer, and eight come to [3]. Tick twice.'
        - 'rouse the neighbors: twenty come, and block the ushers, but flee from leeches.'
      figures:
        - {who: two ushers, as: guard, level: 1, weapon: hammer, damage: d6}
      twist: Shown the plate in private, $judge spares the wheel, and chains the cult to it. Shown it publicly, $temple frees them, but they lose their faith, and quit. A tax hires turners. Never shown it, $judge.he smashes the wheel, however dry the wards.
      success: The cellars drain. $elder teaches the party the litany, which maps every drain.
      failure: The low wards flood to the eaves. $judge blames the party’s sorcery.

    - name: Mushrooms on Toast
      sort: race
      site: the catacombs
      kind: cave
      where: graves or temples or poor
      clerk: ${stranger who is female, grown}
      gist: $killer, a magistrate, strangled the clerk $clerk. Mushrooms grown on her gave seven diners her memories, so $killer has hired stranglers from $gang to kill them.
      ways:
        A:
          name: Farm door
          to: 1
          by: door
          talk: Unlocked. Promised secrecy, $grower shows you the shelf in [2]. By day a strangler follows.
        B:
          name: Bone chute
          to: 3
          by: hatch
          text: A loud 20 ft slide from the graveyard (1d4), one way.
        C:
          name: Court drain
          to: 5
          by: secret
          text: Eat $keeper’s mushrooms, and remember being dragged this way. In any fight, save or choke for a round.
      areas:
        1:
          name: Potting room
          room: shed
          furniture: cart, sacks
          exits: 2
          seen: $grower’s barrow and baskets.
          hidden: Under the baskets, a body could be wheeled past anyone.
        2:
          name: Beds
          room: crypt
          furniture: mushrooms, coffin
          exits: 3 open, 4 secret
          seen: Furred coffins, labeled by flavor.
          hidden: A shelf pivots into [4]. Searching takes an hour; eating from the coffin marked “Mason” reveals it at once.
        3:
          name: Skull gallery
          room: ossuary
          furniture: bones, mushrooms
          exits: 5 open
          seen: Stacked skulls, and puffballs as big as dogs.
          hidden: A burst one makes all within 10 ft save, or stand lost in a dead stranger’s memories for five rounds.
        4:
          name: Best bed
          room: tomb
          furniture: mushrooms, slab
          exits: 5 bars
          seen: The clerk, in her coat, rooted to the floor. Cutting her free takes ten minutes.
          hidden: A list of bribes is sewn into the coat. Her fist holds $killer’s earlobe.
        5:
          name: Court stair
          room: passage
          furniture: bones
          seen: Drag marks end at a fallen grille, heaped with bones.
          hidden: Two people can lift it, opening [4].
      day: One strangler watches [A]. The rest search [3] with lamp oil. $grower picks in [2].
      night: One strangler hunts diners. The rest camp in [3]. $grower sleeps in [1].
      tick: a noise, or half an hour below
      trouble:
        - The stranglers string cords across [2] and [5].
        - They seize $grower, and hold [A].
        - They reach [4], and burn her in five rounds (Failure).
      wants: The body burned, for 60 gp. Outbid, they go home.
      losing: They flee, leaving the way to [4] clear.
      shortcuts:
        - 'accuse $killer: with list or body, Success. Without, tick twice.'
        - 'seize or blackmail $killer: at court, with one strangler. Selling $killer.him the coat brings 100 gp, and Failure.'
        - 'hide the diners: they live, but are found once the body burns.'
        - 'fake the body’s burning: the stranglers leave, but still hunt diners.'
      twist: The list alone only unseats $killer. The body proves murder, but the court then clears the catacombs, ruining $grower, and shuts $pub for a month.
      success: Either proof stops the stranglers. The diners owe the party their lives, and remember every bribe taker’s name.
      failure: The last diner drowns. $killer issues warrants for the party, for robbing graves.

    - name: The End of the Shift
      sort: delve
      site: the old quarry
      kind: quarry
      where: pub
      father: ${stranger who is male, grown}
      gist: The trespassers are twelve quarriers whom $overseer walled in twenty years ago. Dead, they are digging up to $pub, and will kill all between them and $overseer.him.
      ways:
        A:
          name: Walled gate
          to: 1
          by: gate
          text: $overseer’s laborers open a gap, and wall it up behind the party. Breaking out takes an hour.
        B:
          name: Pub floor
          to: 5
          by: hatch
          talk: $orphan, the foreman’s child, is digging down to them. Four hours’ digging wins a hearing, and the dead state their terms (see Twist).
        C:
          name: Air hole
          to: 3
          by: roof
          text: Lift cobbles, in public, and rope down 40 ft.
      areas:
        1:
          name: Tally room
          room: office
          furniture: hooks, bell
          exits: 2 open
          seen: Empty tag hooks, and a shift bell. Each quarrier wears a tag.
          hidden: Rung, the bell stops all work for ten minutes. With every tag hung up, it ends the shift, and the dead lie down.
        2:
          name: The fall
          room: quarry
          furniture: rubble, crane
          exits: 3 open, 4 open
          seen: A 6 ft rockfall, since dug through.
          hidden: A rescuer’s chalk reads “Tapping heard. Stopped by order of $overseer.last.”
        3:
          name: Refuge
          room: cavern
          furniture: bones, campfire
          exits: 5 open
          seen: Twenty-six days scratched on a wall.
          hidden: A dinner pail holds their letters home. Promised delivery, the dead spare the party.
        4:
          name: Prop store
          room: storeroom
          furniture: woodpile, barrels
          exits: 5 open
          seen: Any of the twelve who are not foes lie here, worn out.
          hidden: A keg of lamp oil.
        5:
          name: The face
          room: tunnel
          furniture: pillar, rubble
          seen: The foes dig behind their foreman, $father. He asks for water.
          hidden: Burning the props destroys them all, and drops half of $pub.
      day: All dig in [5]. At noon they sit in [3] for an hour, over empty pails.
      night: One drags spoil to [2]; the rest dig. $orphan taps to them at midnight.
      tick: a blow struck, or a word in $overseer’s favor
      trouble:
        - The picks stop. $father.last asks who sent the party.
        - They pull down the roof of [2]. Clearing it takes an hour.
        - They dig double time, and break through in an hour (Failure).
      wants: $overseer, brought down here.
      losing: They tap for help, and $orphan comes down [C] to shield them, yielding if hurt.
      shortcuts:
        - 'seize $overseer: $overseer.he waits outside [A] with four laborers, who do not fight.'
        - 'blackmail $overseer with the chalk: the pay doubles, if the dead are destroyed.'
        - 'empty $pub, or tell the watch: the drinkers live. The dead march on $overseer, through three streets.'
        - 'tell $orphan the truth: $orphan.he goes to [5], and $father.last stops work for a day.'
      figures:
        - {who: $father, trade: foreman, as: zombie, level: 3, weapon: pick}
      twist: They give up their tags if $overseer is handed over, or the chalk is shown to a magistrate; that is Success, unpaid, and $overseer dies. Destroy them, and the party is paid, and $orphan swears revenge.
      success: The picks stop. $overseer’s laborers, or else twelve families, owe the party.
      failure: The dead cut through $pub and three streets. $overseer, fleeing, blames the party.

    - name: Bone Buttons
      sort: theft
      site: the militia barracks
      kind: barracks
      where: citadel or gate
      sergeant: ${stranger who is male, old}
      gist: $turner cut six hundred buttons from dead knights, who lie under the drill yard. For each one missing, they cut as much living bone.
      ways:
        A:
          name: Gate
          to: 1
          by: gate
          talk: Watched from [1]. Tailors offering alterations get three hours in [2]. $colonel then inspects, and jails them if the coats lack fastenings. String passes.
        B:
          name: Wash line
          to: 3
          by: window
          text: A 15 ft wall, then a window over a sleeping soldier.
        C:
          name: Catacombs
          to: 5
          by: secret
          text: Unlocked. The knights attack anyone who brings no buttons.
      areas:
        1:
          name: Drill yard
          room: drill-yard
          furniture: target, grating
          exits: 2 locked, 3, 4, 5 trapdoor
          seen: Two sentries in new coats, and a heavy grating over [5].
          hidden: Both gladly swap coats.
        2:
          name: Coat store
          room: storeroom
          furniture: clothes-rack
          seen: The coats strain at their pegs. Snipping takes one person three hours.
          hidden: Unhooked at midnight, they crawl to [5] by themselves.
        3:
          name: Bunks
          room: dormitory
          furniture: bunk, card-table
          seen: Sergeant $sergeant (as the watch), with the key to [2], dices for buttons.
          hidden: He has won twenty off the coats. Told what they are, he gives up buttons and key.
        4:
          name: Colonel’s room
          room: office
          furniture: desk, wardrobe
          seen: $colonel’s own coat, ten buttons like the rest.
          hidden: The wardrobe hides the boot of a sentry whom the knights cut up.
        5:
          name: Crypt
          room: crypt
          floor: -1
          furniture: tomb, bones
          seen: The knights’ leader, Dame Orrery, whistling through her holes, counts buttons onto a shield.
          hidden: She takes no ox bone. Given an oath, she waits one night; broken, take the last tick.
      day: The soldiers drill in [1], in old coats, under $colonel. The knights lie in [5].
      night: $colonel sleeps in [4], twenty soldiers (level 0, halberds d8) in [3]. At midnight the knights climb out and hunt anyone wearing the buttons.
      tick: a noise, a bad lie or an hour’s snipping
      trouble:
        - $sergeant.last counts the coats.
        - $colonel shuts the gate, and posts soldiers in [2].
        - The knights storm [3] with saws, and maim one soldier a round, until given the buttons. Twenty is Failure.
      wants: All six hundred.
      losing: They grab the nearest coat wearer, and retreat to [5]. Destroying them all also earns the pay.
      shortcuts:
        - 'tell $colonel: $colonel.he yields the coats only if shown the boot, or one crawling.'
        - 'steal or burn whole coats: they weigh 5 lb each. The buttons survive fire. Tick twice.'
        - 'block the grating, or stop the parade: the knights leave by [C], and storm [3] next midnight.'
        - 'hand over $turner: the knights take six hundred buttons’ worth, and lie down. Nobody pays.'
      figures:
        - {who: Dame Orrery, as: skeleton, level: +2}
      twist: Two buttons are lost for good. The knights accept $turner’s bone dice, which roll sixes and are promised to the party, or two of $turner.his fingers. Refused both, they take the fingers.
      success: The knights lie down, and will rise once at the party’s call. The militia parades in string.
      failure: The parade is butchered. $colonel posts the party as necromancers.

    - name: Ask Grandfather
      sort: slaying
      site: the spice importer’s house
      kind: mansion
      where: head
      gist: Grandfather, a vampire, trades business advice for blood. He has advised enlarging his cellar.
      ways:
        A:
          name: Kitchen door
          to: 1
          by: door
          text: Locked. $servant has every key, and opens it at noon.
        B:
          name: Front door
          to: 2
          by: door
          talk: $head takes any warning, and its bearers, to Grandfather in [4], who denies it. Shown the filed chains, $head.he stops the digging.
        C:
          name: Builders’ trench
          to: 3
          by: hatch
          text: The builders lend aprons for 2 gp.
      areas:
        1:
          name: Kitchen
          room: kitchen
          furniture: hearth, table
          exits: 2, 3 stairs
          seen: Five bandaged servants bleed into Grandfather’s noon cup.
          hidden: Garlic in it stuns Grandfather for three rounds.
        2:
          name: Study
          room: study
          furniture: desk, mirror
          seen: $head, and a tall mirror.
          hidden: Carried to [4], it throws sun into [5].
        3:
          name: Diggings
          room: cellar
          floor: -1
          furniture: rubble, sacks
          exits: 4 locked
          seen: Picks, stakes and a tarpaulin overhead.
          hidden: Cut, it lets in sun until three, which burns the undead (2d6 a round).
        4:
          name: Family vault
          room: crypt
          floor: -1
          furniture: coffin, chair
          exits: 5 bars
          seen: Bitten ancestors in chained coffins. A client’s chair faces a slot in the wall.
          hidden: The chains are filed through. $servant has loosened six bricks by the slot.
        5:
          name: Cell
          room: cell
          floor: -1
          furniture: coffin, bookcase
          seen: Grandfather, courteous, behind brick and silver bars worth 150 gp. Picks open it in ten minutes.
          hidden: He cannot touch the bars. Unless staked or sunned, he rises again at dusk.
      day: Four builders dig in [3], and lunch at noon. The ancestors doze.
      night: The ancestors roam [4]. $head consults there at nine.
      tick: a noise below, or spilled blood
      trouble:
        - Grandfather offers 200 gp for release (Failure).
        - The ancestors burst their coffins.
        - $servant, promised immortality, starts pulling the bars. In five rounds he is loose. Unless destroyed, Failure.
      wants: The bars out, and a drink.
      losing: They hide in their coffins, and can be staked.
      shortcuts:
        - 'stop the builders, or tell the watch: work halts for a week. Take the last tick tonight.'
        - 'seize $head: the household obeys the party, but $servant warns Grandfather. Tick.'
        - 'burn the house: the cellar survives, and cracks. Failure at dusk.'
      figures:
        - {who: Grandfather, as: ghoul, level: +4, weapon: bite}
      twist: Spared, with brood dead and digging stopped, Grandfather answers the party one question a month, but the servants keep bleeding. Killed, he takes the firm and their wages with him.
      success: Nothing gets out. $servant gives the party every key in the house.
      failure: Grandfather resumes the chair of the firm, and buys up the party’s debts.

    - name: Laid Down
      sort: theft
      site: the general’s house
      kind: town-house
      where: host
      butler: ${stranger who is male, old}
      gist: $layer bottles murderers’ ghosts, and $merchant sold two dozen as wine. $host drank one, and after dark is possessed by Widow Henbane, a poisoner who wants bodies for the rest.
      ways:
        A:
          name: Delivery
          to: 1
          by: door
          talk: Locked; knock, and claim a bad batch. By day $host swaps it for real wine costing 100 gp. By night Henbane offers a glass; refusing is a tick.
        B:
          name: Cellar window
          to: 4
          by: window
          text: It does not latch. An 8 ft drop onto the rack; unroped, you break a bottle.
        C:
          name: Garden
          to: 3
          by: door
          text: Over an 8 ft wall, through nightshade. The door is unlocked.
      areas:
        1:
          name: Pantry
          room: pantry
          furniture: shelves, crates
          exits: 2, 3, 4 stairs
          seen: $butler, the butler, counts silver knives, which cut ghosts.
          hidden: Told the truth, he lends padded crates.
        2:
          name: Dining room
          room: dining-room
          furniture: long-table, weapon-rack
          seen: Twenty places laid, and one empty bottle.
          hidden: It is Henbane’s. Held open to $host’s lips at dawn, it takes her back.
        3:
          name: Stillroom
          room: laboratory
          furniture: still, plant
          seen: A new book of poison recipes.
          hidden: A cordial, labeled for the butler, is poison (2d6).
        4:
          name: Cellar
          room: wine-cellar
          floor: -1
          furniture: wine-rack
          exits: 5
          seen: The haunted twenty are frosty, and mutter.
          hidden: They weigh 60 lb. Any fall, or blow to the bearer, breaks one and adds a foe.
        5:
          name: Bottle store
          room: storeroom
          floor: -1
          furniture: crates, heap
          seen: Empties, corks and broken glass. The foes escaped from breakages here.
          hidden: An open bottle, held out, traps a ghost that fails a save.
      hoard:
        whose: $host
        area: 2
        text: In a locked campaign chest.
      day: $host plans the seating in [2]. Loose ghosts keep to [5].
      night: Henbane picks herbs at [C] from ten until midnight, then brews in [3]. Loose ghosts drift through [4].
      tick: a clink, a light or a breakage
      trouble:
        - The bottles start shouting for help.
        - $host comes to lock [B], sword drawn.
        - A ghost rocks the rack. It falls in three rounds, freeing all (Failure).
      wants: Bodies. Anyone who drinks is taken.
      losing: They hide in the good wine, possessing its next drinker, unless it is poured away.
      shortcuts:
        - 'tell $host by day: shown the recipes in [3], $host.he gives up the bottles, and asks to be tied until dawn.'
        - 'warn the officers or the watch: the dinner is canceled. Henbane sends the bottles out as gifts next night (Failure).'
        - 'swap in plain wine: Henbane misses the frost at dusk, and hunts the party alone, with $host’s figures.'
        - 'kill $host, or burn the house: killing adds Henbane to the foes. Fire frees all twenty; Failure.'
      twist: Allowed to keep $host, Henbane hands over every bottle, and poisons someone monthly. Refused, she runs to smash them, and must be held until dawn, and bottled. If they are simply stolen, she keeps $host, and the party is paid.
      success: $layer will bottle any one ghost for the party. $host, if freed, opens any commander’s door.
      failure: Twenty armed murderers go looking for their judges, and for the party.

    - name: The Fireless Oven
      sort: heist
      site: the oven cellars
      kind: cave
      where: shop
      gist: $merchant’s oven steals heat from devils, who charge a day’s labor for each loaf eaten. Without their account book, nothing is owed.
      ways:
        A:
          name: Oven shaft
          to: 1
          by: hatch
          text: Sixty feet of hot rungs (1d6). $finder lends one fireproof apron.
        B:
          name: Collector’s stair
          to: 2
          by: door
          talk: Locked. Eat a loaf and dispute the bill, and $buyer, the devils’ collector, must take you down.
        C:
          name: Ash drain
          to: 5
          by: drain
          text: An hour’s crawl leaves you gray enough to pass for a stoker.
      areas:
        1:
          name: Flue
          room: forge
          furniture: forge, gears
          exits: 2, 5 open
          seen: A roaring pipe, and a damper.
          hidden: Shut, the damper cools [A] and fills every room with smoke for ten minutes.
        2:
          name: Appeals
          room: office
          furniture: counter, bench
          exits: 3 locked
          seen: Mr. Sundry, the chief devil, wears the key to both doors of [3]. He cannot lie.
          hidden: Asked directly, he would settle for 300 gp. $buyer, paid by the head, has hidden this.
        3:
          name: Counting room
          room: library
          furniture: desk, lectern
          exits: 4
          seen: The iron book, 40 lb and red hot (1d6), lies on a lectern.
          hidden: It screams when lifted (tick). Water from [5], or the open air, cracks it (Success).
        4:
          name: Fuel store
          room: storeroom
          furniture: heap, chains
          exits: 5 open
          seen: New shovels, labeled with customers’ names.
          hidden: Imps must stop and count anything spilled. Toppled, these take ten minutes.
        5:
          name: Stokehole
          room: cavern
          furniture: brazier, trough
          seen: Stokers, screaming from habit, and a quenching trough.
          hidden: For a drink of beer, old Cinder Meg carts anyone into [3] unseen.
      day: One imp rides in $buyer’s bread basket. The rest write in [3].
      night: From two until five, all the imps count loaves in [1]. Sundry never leaves [2].
      tick: a noise, a fight or giving a true name
      trouble:
        - An imp asks everyone to sign in.
        - Sundry locks [B], and stokes [A] (3d6).
        - The imps start a copy of the book. After ten minutes, the party needs both.
      wants: The books to balance.
      losing: They fly the book to [2], where Sundry offers his price, and fights if refused.
      shortcuts:
        - 'brick up the oven, or warn the customers: the debt stands. Imps come by [B], and take them.'
        - 'seize or kill $buyer, found at $shop: Sundry offers the party the collector’s job, and names his price.'
        - 'alter the book: scratching out each name takes a minute.'
        - 'kill Sundry: the imps flee, leaving the key.'
      figures:
        - {who: Mr. Sundry, as: imp, level: +3, weapon: ruler}
      twist: Without the book, the devils cut off the heat, so a hungry street pays double for bread. Paying 300 gp clears the debt and buys ten years’ heat. Either is Success. $finder can raise half.
      success: The bills go cold. $finder gives the party the apron, and $buyer is dismissed.
      failure: Two hundred go down the oven. The party is billed for the damage, in years.

    - name: The Understudy
      sort: break-in
      site: the shuttered house
      kind: town-house
      where: patron
      sweetheart: ${stranger who is young}
      gist: $actor dines nightly in the death mask of Old Vesk, a burned sorcerer, who possesses $actor.him longer each time. $patron means Vesk to stay.
      ways:
        A:
          name: Front door
          to: 1
          by: door
          talk: Locked. Knock and praise Vesk, and $patron seats you in [4], unarmed.
        B:
          name: Kitchen
          to: 3
          by: door
          text: Bolted until the sweetheart, $sweetheart, delivers the dinner at eight. Two can pass as waiters.
        C:
          name: Party wall
          to: 5
          by: wall
          text: Two hours’ digging from a neighboring cellar, audible in [4].
      areas:
        1:
          name: Hall
          room: hall
          furniture: hooks, mirror
          exits: 2 locked, 3, 4 stairs
          seen: Gray dinner robes with hoods, and scorched portraits of the jurors who burned Vesk.
          hidden: Shown the hall mirror, Vesk loses hold of $actor for a minute.
        2:
          name: Library
          room: library
          furniture: bookcase, desk
          seen: Forbidden books. $patron keeps the key.
          hidden: The desk holds a receipt for 100 gp, paid to $patron for betraying Vesk.
        3:
          name: Kitchen
          room: kitchen
          furniture: hearth, table
          exits: 5 ladder
          seen: Vesk’s last meal, eels, and a service hatch with a ladder.
          hidden: The dinner must be exact. Any wrong dish wastes that night, and gains a day.
        4:
          name: Crypt
          room: crypt
          floor: -1
          furniture: long-table, candles
          exits: 5
          seen: Candles, and the sweating mask, which is locked in an iron urn between meals. $patron has the key.
          hidden: Masked, $actor is Vesk, and throws fire (2d6) while any candle burns.
        5:
          name: Servery
          room: tomb
          floor: -1
          furniture: coffin, table
          seen: Dishes wait on a new coffin.
          hidden: Inside lies the last actor, dead. His notes warn that breaking the mask kills its wearer (no pay), unless every candle is out.
      day: $patron reads in [2]. One guest guards [4]; the rest watch $actor rehearse in [1].
      night: All dine in [4] from nine until midnight. Then one guest sleeps there.
      tick: a noise, a wrong dish or bad manners
      trouble:
        - Vesk asks each stranger’s name, and remembers.
        - The guests bolt the stairs.
        - $patron takes $actor to [4], and serves every remaining dinner. In ten minutes Vesk stays for good (Failure).
      wants: The master back, and grateful.
      losing: One snatches the mask, and runs for the street through [3]. If he escapes, they dine here again next night.
      shortcuts:
        - 'warn or carry off $actor: $actor.he laughs it off, and at nine sleepwalks toward [4]. Each dinner missed gains a day.'
        - 'tell the watch or the jurors: dining is legal. The notes from [5] bring a raid; take the last tick.'
        - 'seize or blackmail $patron: $patron.he gives up the keys. The guests hold the dinner anyway.'
        - 'steal or swap the mask: the urn weighs 80 lb. $actor and the guests can always find it.'
      twist: Smashing the mask, even unworn, ends Vesk but ruins $actor’s face. Shown the receipt, Vesk leaves $actor unmarked and takes $patron’s body instead, sparing the jurors for a year. Either is Success.
      success: $actor, if alive, is free, and teaches the party one of Vesk’s spells. The library is theirs to loot.
      failure: Vesk burns a juror a day, and then starts on the party.

    - name: Dead Weight
      sort: funeral
      site: the lover’s vault
      kind: graveyard
      where: graves or temples or edge
      lover: ${stranger who is male, old}
      gist: $heir promised Mother a place beside her first love, $lover, but sold his vault to $runner. Her coffin, at $pub, doubles in weight daily, yet slides this way at a touch.
      ways:
        A:
          name: Funeral
          to: 1
          by: gate
          talk: Unlocked. Bring the coffin and mourners. $runner will not fight before a crowd, and begs one night (see Twist).
        B:
          name: Drain
          to: 5
          by: drain
          text: From the street, 60 ft on hands and knees.
        C:
          name: Smugglers’ tunnel
          to: 4
          by: secret
          text: Follow the midnight mule to a ditch beyond $gate.
      areas:
        1:
          name: Graveyard path
          room: graveyard
          furniture: grave, tree
          exits: 2 locked, 5 open
          seen: $runner, in bad mourning, with the key to [2]. The path slopes to the vault.
          hidden: $runner wears $lover.last’s tin ring, Mother’s gift, and threw his bones down [5].
        2:
          name: Porch
          room: tomb
          furniture: urns, bench
          exits: 3
          seen: An iron door and a bench.
          hidden: Let go on the path, the coffin smashes through to [3] (3d6 to anyone between).
        3:
          name: Vault
          room: crypt
          furniture: tomb, barrels
          exits: 4 secret
          seen: Kegs of untaxed pepper fill the tomb. Clearing them takes an hour.
          hidden: A burst keg blinds all here for three rounds. The epitaph swings open on [4].
        4:
          name: Tunnel head
          room: tunnel
          furniture: cart, hammock
          seen: A handcart, a hammock and a tunnel under the city wall.
          hidden: In the hammock is a customer list, which would hang $runner.
        5:
          name: Drain
          room: sewer
          furniture: grating, bones
          seen: Bones in a rats’ nest, 10 ft down. Food lures the rats off.
          hidden: Some are a sheep’s. $lover.last’s are the ones that twitch toward the coffin.
      hoard:
        whose: $runner
        area: 3
        text: In the one keg that does not make you sneeze.
      day: $runner mourns in [1]. One smuggler smokes in [2]; the rest sleep in [4].
      night: A mule brings kegs by [C] at midnight. Everyone unloads in [4] until two.
      tick: a noise, a sneeze or a threat
      trouble:
        - $runner asks whose funeral this is.
        - The smugglers barricade [2] with kegs.
        - $runner goes to scatter the bones. In ten minutes, Failure.
      wants: A week to sell the pepper.
      losing: They flee by [C]. $runner drops key and ring, as if forced out.
      shortcuts:
        - 'tell the watch: it seizes the pepper tomorrow. $runner flees with the ring, and sells it back for 30 gp.'
        - 'seize $runner, or use the list: $runner.he yields key and ring, as if forced out.'
        - 'buy the vault back: $runner takes 60 gp, and still needs one night.'
        - 'fake the ring or bones, or bury her elsewhere: Mother knows, and doubles her weight at once.'
      figures:
        - {who: rats, as: rat swarm, level: 1}
      twist: Mother will not settle without the tin ring. Given one night, $runner returns it and shares the tunnel, but $pub loses its floor. Forced out today, $runner caves the tunnel in, and swears revenge.
      success: Laid with bones and ring, Mother rests. The party has free board at $pub.
      failure: $pub falls in. The coffin starts for the vault alone, through the houses between.

    - name: Two Coppers Short
      sort: delivery
      site: the dead house
      kind: cave
      where: washer
      regular: ${stranger who is male, old}
      gist: $washer swapped the ferry fares on three hundred corpses’ eyes for tin. $priest knows, and sells useless second funerals.
      ways:
        A:
          name: Dead house
          to: 1
          by: door
          text: $washer unlocks it, and waits with the coppers, in two 30 lb sacks.
        B:
          name: Shrine stair
          to: 3
          by: secret
          talk: Threatened with exposure, $priest opens it, and gives a blessing that parts the dead once.
        C:
          name: Black culvert
          to: 5
          by: water
          text: An hour by boat, following the dead home at dawn.
      areas:
        1:
          name: Washing room
          room: mortuary
          furniture: slab, tub
          exits: 2 stairs
          seen: Slabs and shrouds. Anyone shrouded and silent passes for dead.
          hidden: $priest has swapped one sack for tin. The real one is in [3]. Without it, half stay (half Failure).
        2:
          name: Stair foot
          room: tunnel
          floor: -1
          furniture: rubble
          exits: 3, 4 open
          seen: The ghost of $regular begs 2 cp.
          hidden: Paid, he stays to form the rest into a line, and points out [3].
        3:
          name: Shrine cellar
          room: cellar
          floor: -1
          furniture: chest, candles
          exits: 4 bars
          seen: A chest. The gate to [4] bolts on this side.
          hidden: The chest holds the missing coppers, 80 gp and funeral bookings that prove $priest knew.
        4:
          name: Shore
          room: cavern
          floor: -1
          furniture: stalagmites, bones
          exits: 5 open
          seen: Three hundred dead, with tin eyes. Only the foes fight; the rest crush (1d4 a round) toward any clink.
          hidden: In line, all are paid in an hour, without ticks. Thrown coins start a riot (1d6).
        5:
          name: Landing
          room: quay
          floor: -1
          furniture: boat, bell
          seen: The Ferryman, who takes only copper.
          hidden: He refuses the living, even shrouded.
      day: All the dead wait in [4]. $priest holds funerals above [B].
      night: Many are out begging, and return at dawn. $priest counts money in [3] at ten.
      tick: a clink, a tin coin or ten minutes’ delay
      trouble:
        - The lamps dim. The dead turn their heads.
        - $priest bolts [A] and [B] from above. [C] remains.
        - The crowd starts up the stairs, and breaks out in ten minutes (Failure).
      wants: Their fare, and then the thief.
      losing: They fall back to [5], and the rest form a line.
      shortcuts:
        - 'expose or seize $priest: $priest.he gives up the coppers and opens [B]. The dead still need paying.'
        - 'pay the Ferryman directly: each soul must hand him its own fare.'
        - 'attack him, or take the boat: it will not move without him. Tick twice.'
        - 'keep the coppers, or seal the stairs: the dead leave by [C]. Failure.'
      figures:
        - {who: the Ferryman, as: boatman, level: 10, weapon: pole, damage: 2d6}
      twist: The angriest will not board until $washer faces them. That leaves $washer.him mute for life. Shown the bookings, they take $priest instead, and $temple wants revenge. Given neither, they haunt $washer, but the rest sail, and the party is paid.
      success: The ferry goes out full. The Ferryman owes the party one message from the far side.
      failure: Three hundred households wake up one short. The party cannot get warm.

    - name: The Little City
      sort: raid
      site: the founders’ vault
      kind: sewer
      where: central
      captain: ${stranger who is female, grown}
      gist: Whatever is done to the founders’ model happens to the city. $builder crushes houses with a thumb, and wins the work of rebuilding them.
      ways:
        A:
          name: Works door
          to: 1
          by: door
          talk: Guarded. $builder flattens enemies’ houses for 100 gp. Clients are taken to [4], disarmed, to point.
        B:
          name: Drain
          to: 3
          by: drain
          text: $sweeper’s manhole, and a 100 ft wade. Wet clothes drip floods on the model.
        C:
          name: Air shaft
          to: 4
          by: roof
          text: A 30 ft rope, right over the market. Anything dropped wrecks a house.
      areas:
        1:
          name: Guard post
          room: guardroom
          furniture: table, bunk
          exits: 2, 5
          seen: Felt slippers, and $captain, who leads the guards and has the keys.
          hidden: Her mother lives in the poorest ward. Shown the plan from [2], she changes sides.
        2:
          name: Site office
          room: office
          furniture: desk, strongbox
          exits: 4 locked
          seen: A desk.
          hidden: The desk holds timber orders dated before six collapses, and a plan of the ward to be swept.
        3:
          name: Mending room
          room: workshop
          furniture: workbench, shelves
          exits: 4 secret, 5
          seen: Tweezers, glue and tiny slates. Mending restores a house, but nobody in it.
          hidden: The shelves swing into [4]. Only $sweeper knows.
        4:
          name: Model
          room: great-hall
          furniture: map-table, pillar
          exits: 5 locked
          seen: The city, knee high, ringed by a 2 ft walkway.
          hidden: A missed blow wrecks a house, 2 in 6; a fall, a street. Tapping the tiny bells clears the streets in ten minutes.
        5:
          name: Cistern
          room: cistern
          furniture: pool, gears
          seen: A tank feeds the model’s wells and gutters.
          hidden: Make it gurgle, and all the guards run here, where fighting is safe.
      hoard:
        whose: $builder
        area: 2
        text: In a strongbox; $builder wears the key.
      day: One guard stands in [4], masked against sneezes. The rest sit in [1]. $builder tours ruins.
      night: $builder works in [2], and picks a roof at midnight. One guard walks [3] and [5]; the rest are in [1].
      tick: a noise, a draft or a broken house
      trouble:
        - A guard dusts for footprints in [3].
        - Half the guards lock themselves in [4].
        - $builder holds a boot over $pub, and stamps in three rounds (killing d6 × 5) unless seized, or the party leaves (Failure).
      wants: Their wages, and their own streets spared.
      losing: They surrender (Success). $builder offers 200 gp for the model (Failure).
      shortcuts:
        - 'waylay $builder: $builder.he tours with one guard, and has the key to [4]. Unpaid, the rest leave in two days.'
        - 'tell the watch or the ward: with the orders, they arrest $builder. Without, tick.'
        - 'crush $builder’s house: at dawn it kills $builder.him and two servants.'
        - 'keep the model: $sweeper tells the rulers, who seize it.'
      figures:
        - {who: $captain, trade: captain, as: mercenary, level: +1}
      twist: The orders hang $builder only if the court sees the model, and then the city’s rulers keep it. Keep it secret, and $sweeper has it, but $builder stays free, and leaves town.
      success: The roofs stay up. $sweeper will move, mend or remove any one wall for the party.
      failure: The poorest ward is swept away. The party’s lodging is next.
