# The job pages of situations/power.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: The Twelfth Juror
      sort: break-in
      site: the horse breeder’s house
      kind: mansion
      where: nephew
      groom: ${stranger who is female, young}
      nurse: ${stranger who is female, old}
      gist: $nephew smothered his aunt, and her nurse, $nurse, is on trial. $holdout, a juror, saw it while burgling, and alone votes to acquit. $nephew means to poison the juror with a pie.
      ways:
        A:
          name: Yard gate
          to: 1
          by: gate
          talk: Locked at night. $groom, the groom, shows buyers around [1] and [2]. Told the truth, she leads the stallion away.
        B:
          name: Paddock wall
          to: 3
          by: wall
          text: 12 ft, topped with glass (1d4). It lands beside the stallion.
        C:
          name: Study window
          to: 5
          by: window
          text: Latched, in full view of the street.
      areas:
        1:
          name: Yard
          room: yard
          furniture: trough
          exits: 2, 3 open, 4
          seen: Buckets of bought water stand in rows.
          hidden: Nobody may use the well since the murder.
        2:
          name: Stable
          room: stable
          furniture: horse, hay
          seen: Mares, 50 ft of rope, and $groom.last’s bed.
          hidden: A loosed mare draws the stallion anywhere.
        3:
          name: Paddock
          room: garden
          furniture: well, horse
          seen: A stallion attacks strangers. The well is boarded over.
          hidden: Prying takes five loud minutes. The glove floats 40 ft down, with $nephew’s crest, bitten through by the aunt.
        4:
          name: Kitchen
          room: kitchen
          furniture: oven, table
          exits: 5
          seen: One pie, marked “twelfth juror.”
          hidden: It kills in an hour, and a bailiff takes it to the jury at dusk tomorrow. Swapping or taking it buys two days.
        5:
          name: Study
          room: study
          furniture: desk, couch
          seen: A couch, and stained bandages.
          hidden: The desk holds 40 gp, and a bill for ratsbane.
      hoard:
        whose: $nephew
        area: 5
        text: In a locked saddle chest.
      day: $nephew is at court, hiding a bitten hand. The bailiffs lounge in [1].
      night: One bailiff walks [1]; the rest sit in [4]. $nephew lies awake in [5].
      tick: a noise, or asking about the well
      trouble:
        - A bailiff checks the boards hourly.
        - The gate is chained. $nephew is fetched.
        - The bailiffs cut any rope, and fill the well with dung in ten minutes, which is Failure.
      wants: Their bribes. 15 gp each buys them.
      losing: They run. $nephew offers 50 gp for the glove. Selling is Failure.
      shortcuts:
        - 'warn the juror: a note gets in for 1 gp. The juror fasts, and holds out three more days.'
        - 'show the judge the pie and bill: tick twice. Next noon he searches the well; unless it is filled, $nephew hangs (Success).'
        - 'seize or kill $nephew: he rides to court alone. His wound is proof only with the glove.'
        - 'fake a glove: it does not match his wound. Tick twice.'
      figures:
        - {who: $groom, trade: groom, as: servant, level: 0}
        - {who: stallion, as: horse}
      twist: The judge asks who knew where to look. Name $holdout, who gets ten years for burglary, and $nephew hangs. Refuse, and the glove only acquits the nurse. $nephew inherits, and remembers.
      success: $nurse.last goes free. If not named, $holdout opens any one house for the party.
      failure: $holdout and $nurse.last die. $nephew inherits, and sends the party a pie.

    - name: Wager of Battle
      sort: duel
      site: the lists
      kind: square
      where: citadel or counting or central
      judge: ${stranger who is old}
      seller: ${stranger who is male, grown}
      gist: $pleader claims $defendant’s almshouse by combat. $pleader.his champion is a troll in riveted plate, and heals all but burns.
      headings: Approaches, Ground
      ways:
        A:
          name: Champions’ gate
          to: 1
          by: gate
          text: One fighter, with one second. Two unarmed stewards forbid fire, unless told the rule in [2].
        B:
          name: Petition
          to: 2
          by: door
          talk: Judge $judge hears anyone for 2 gp, and lifts the visor only if shown the skulls from [5].
        C:
          name: Carters’ wall
          to: 5
          by: wall
          text: 10 ft. Anyone whom the stewards catch is barred from fighting.
      areas:
        1:
          name: Ring
          room: arena
          furniture: trough
          exits: 2 open, 3 open, 4
          seen: Wet sand. Whoever yields or leaves the ring loses.
          hidden: The helmet’s rivets shear after three rounds of prying, or three aimed hits.
        2:
          name: Judge’s box
          room: courtroom
          furniture: lectern, chair
          seen: A chained book of rules.
          hidden: Ten minutes’ reading shows that the defender picks the weapons. Torches are lawful.
        3:
          name: Stands
          room: auditorium
          furniture: benches, brazier
          seen: The almshouse’s twenty pensioners, and $seller selling chestnuts.
          hidden: $pleader paid him to douse his brazier. For 3 gp he keeps it lit, and throws in torches.
        4:
          name: Arming shed
          room: armory
          furniture: anvil, chains
          exits: 5 locked
          seen: The champion waits in chains, gagged. $pleader has the keys.
          hidden: For meat, it admits to eating the losers. Fed a whole sheep, it dozes through the first three rounds.
        5:
          name: Wagon yard
          room: yard
          furniture: cart, bones
          seen: A covered wagon. Any other trolls are chained inside.
          hidden: Under it lie the seven losers’ skulls, gnawed.
      day: $pleader and $defendant attend [2]. The stewards walk [1] and [5]. The combat is at noon.
      night: Only the trolls stay, in [4] and [5]. $pleader feeds them at midnight.
      tick: a flame, a trespass or an accusation
      trouble:
        - $pleader objects, and has all lamps removed.
        - The yard and shed are nailed shut.
        - $pleader gets the combat called in ten minutes. Absence or defeat is Failure.
      wants: The loser, to eat.
      losing: Burned, a troll bolts through [3], forfeiting, and kills d3 pensioners unless stopped.
      shortcuts:
        - 'kill or free the champion early: another troll fights, if there is one. Otherwise, Success.'
        - 'seize or kill $pleader: $pleader.he comes alone at midnight. Success, but next night the unfed trolls break loose, and eat d6 neighbors.'
        - 'bribe the judge, or cry troll: with the skulls, the visor is lifted. Without, a 10 gp fine, and tick.'
      figures:
        - {who: $judge, trade: judge, as: official, level: 1}
      twist: Beaten or unmasked, the champion offers to testify if freed. That returns seven stolen houses, and leaves a troll loose in $ward. Refuse, and $pleader keeps them.
      success: A win or a bared face saves the almshouse. Its pensioners spy for the party.
      failure: Twenty old people are turned out. $pleader claims the party’s lodgings next.

    - name: Six Informers
      sort: removal
      site: the council hall cellars
      kind: sewer
      where: central
      porter: ${stranger who is male, old}
      gist: Six of seven plotters are informers. The real one, $believer, means to burn the council, and $believer.himself with it. $agent, their paymaster, bought the oil, and fears exposure.
      ways:
        A:
          name: Keg ramp
          to: 1
          by: hatch
          text: Unlocked, but watched by the rival informers.
        B:
          name: Porter’s door
          to: 2
          by: door
          talk: Locked. $porter, the porter, has the key, and admits anyone who offers to find the smell. If he sees a keg he fetches the watch, unless paid 10 gp.
        C:
          name: Storm drain
          to: 4
          by: drain
          text: A 100 ft crawl from $street. Kegs float out unseen, all twelve in an hour.
      areas:
        1:
          name: Coal hole
          room: cellar
          furniture: cart, heap
          exits: 2, 3
          seen: A handcart. It takes four kegs, ten minutes a trip.
          hidden: Its wheel shrieks until oiled.
        2:
          name: Record store
          room: storeroom
          furniture: shelves, sacks
          exits: 5 secret
          seen: Six sacks of sand.
          hidden: A sack smothers one fire. An oily shelf swings into [5].
        3:
          name: Long tunnel
          room: tunnel
          furniture: rubble
          exits: 4 open, 5
          seen: A lit lamp on a high ledge.
          hidden: A shin-high cord drops the lamp into oil (2d6, and a tick).
        4:
          name: Sump
          room: cistern
          furniture: pool, pallet
          seen: A bed, and a farewell letter to six brave comrades.
          hidden: The letter warns them of the traps in [3] and [5], and gives the password, “Dawn.” $believer trusts anyone who says it.
        5:
          name: Undercroft
          room: cellar
          furniture: barrels, pillar
          seen: The kegs, 60 lb each, around a wooden pillar. Fire does 6d6 here, and guts the hall.
          hidden: The top keg holds down a flint striker. Lifted, it sparks, and all have three rounds to smother it. A wedge makes it safe.
      day: $believer sits in [5] with a candle. One informer watches [A]; the rest watch that one. Each takes 10 gp, or a better lead, to go away.
      night: $believer sleeps in [4]. The informers plot at $pub until midnight, then return.
      tick: a noise, or a keg seen outside
      trouble:
        - An informer follows, taking notes.
        - All block [A], to jail the party overnight.
        - $believer runs to [5], and lights it in five rounds. Any blaze before the sitting kills only those below; nobody pays.
      wants: Sole credit for an arrest. Each carries a hidden badge.
      losing: They show badges, see each other’s, brawl, and go home.
      shortcuts:
        - 'tell the watch or council: ten watchmen blunder into [3] in an hour. The third step follows, and the client is jailed.'
        - 'seize or kill $believer: easy while $believer.he sleeps. The traps stay set, and the kegs must still go.'
        - 'drain the kegs in [4]: two hours, and safe. The stink is a tick.'
        - 'tell the informers the truth: shown a badge, they carry kegs, to save their own necks.'
      figures:
        - {who: $porter, trade: porter, as: servant, level: 0}
      twist: Shown an informer’s badge, $believer gives up for good, but denounces $agent, who is jailed and cannot pay. Carried off, or told of a postponement, $believer goes quietly, but tries again next year.
      success: The council never knows. The party keeps the oil, and a key to [B].
      failure: Eighty die in the gallery. Six reports blame the party.

    - name: A Free Translation
      sort: delay
      site: the Halfway Ferry
      kind: pub
      where: outside
      translator: ${stranger who is female, old}
      host: ${stranger who is male, grown}
      gist: $interpreter has told both sides in a war that the other surrendered. $contractor needs the war, and has sent for an honest translator, $translator. Her coach reaches this inn, a day from the city, in two nights. The envoys must swear peace first.
      ways:
        A:
          name: Inn door
          to: 1
          by: door
          talk: $host, the host, tells the guards any lie for 10 gp, such as floods or bandits. Each costs them half a day. The door is never locked.
        B:
          name: Hay door
          to: 3
          by: hatch
          text: Unbarred, 10 ft up, over a pen of geese, which scream unless fed.
        C:
          name: By water
          to: 5
          by: water
          text: A cold 60 ft swim, unseen from the inn.
      areas:
        1:
          name: Taproom
          room: taproom
          furniture: bar, table
          exits: 2 locked, 4
          seen: The guards eat here. Their sergeant, Old Brack, has the key to [2].
          hidden: They fear spotted fever. One painted case earns a day’s quarantine.
        2:
          name: Best room
          room: bedroom
          furniture: bed, desk
          seen: $translator.last is compiling a dictionary.
          hidden: She will stay a day for anyone with a rare dialect, real or invented. She cannot be bribed. If she is carried off, the guards track her down, losing a day.
        3:
          name: Stable
          room: stable
          furniture: horse, hay
          exits: 4
          seen: All the horses for ten miles.
          hidden: Loosed, they take half a day to catch.
        4:
          name: Yard
          room: yard
          furniture: coach
          exits: 5 open
          seen: The coach, with 60 gp of wages under the seat.
          hidden: A stolen wheel costs half a day. A sawn axle costs two, but breaks $translator.last’s arm, forfeiting the pay.
        5:
          name: Ferry stage
          room: quay
          furniture: boat, winch
          seen: A cable ferry, the only way on.
          hidden: Cutting the cable takes a minute, and costs a day.
      day: The coach comes at dusk and crosses at dawn. Two days’ delay, in all, is Success. While delayed, the guards make repairs.
      night: One guard walks [3], [4] and [5]. The rest sleep in [1].
      tick: a day of delay, or being caught
      trouble:
        - The guards question every guest.
        - The guards camp in [4], and believe no more stories.
        - In an hour they raft $translator.last over on a door, and walk. Stopping them is Success; otherwise, Failure.
      wants: 20 gp each, for arriving on time.
      losing: For 30 gp each, they wait two days. Unpaid, they flee, and she waits one day, then goes on alone.
      shortcuts:
        - 'ambush the coach on the road: all the guards fight. A felled tree costs them half a day. Tick.'
        - 'forge a recall, or send a false translator: either gains a day, then Old Brack sees through it.'
        - 'kill or hurt $translator.last: the oath is sworn, but the client will not pay.'
      figures:
        - {who: $translator, trade: translator, as: scholar, level: 0}
        - {who: $host, trade: host, as: innkeeper, level: 1}
        - {who: Old Brack, as: mercenary, level: +1}
      twist: Told the truth, $translator.last offers to back the lie if $interpreter confesses after the oath. The client agrees, if asked, and is exiled; peace lasts. Merely delayed, she publishes, and war returns next year.
      success: The oath is sworn. The party has safe conduct through the hills.
      failure: The envoys are killed and $interpreter hangs. The hill roads close.

    - name: Immunity
      sort: escort
      site: the courier’s road
      kind: route
      where: gate
      courier: ${stranger who is female, young}
      clerk: ${stranger who is male, old}
      gist: $envoy runs people down, immune until dismissed. $courier brings the dismissal letter. $keeper, widowed by the carriage, waits at [5] with a crossbow.
      ways:
        A:
          name: Carriage road
          to: 1, 2, 5, 6
          text: One hour. The riders can gallop.
        B:
          name: Stairs and alleys
          to: 1, 2, 3, 6
          text: Three hours. Horses cannot follow.
        C:
          name: Embassy garden
          to: 1, 2, 4, 6
          talk: Asked, the client lends the garden key, and livery that passes [2].
      areas:
        1:
          name: Last inn
          where: outside
          seen: $courier.last arrives at noon. She trusts only those who name $secretary.
          hidden: Her satchel is a decoy. The letter is in her boot, and anyone may deliver it.
        2:
          name: $gate
          where: outside
          seen: A rider offers the courier a lift.
          hidden: The lift ends in a grave at [4]. Carters hide anyone for 1 gp.
        3:
          name: Long Steps
          where: poor
          seen: A victim’s wreath.
          hidden: Told the errand, the neighbors block pursuit for an hour.
        4:
          name: Embassy
          where: envoy
          seen: Two new rose beds. The watch cannot enter. A gardener naps.
          hidden: Ten minutes’ digging finds two murdered couriers, and a dismissal that serves as well.
        5:
          name: $pub
          where: pub
          seen: $keeper watches the road.
          hidden: $keeper shoots if the carriage passes (Failure). Shown the letter, $keeper.he waits.
        6:
          name: Council hall
          where: central
          seen: $clerk, the clerk, takes letters until dusk. The carriage waits across 100 ft of square.
          hidden: $envoy drives at the party (3d6; save to dodge). A pole in the spokes wrecks the carriage.
      day: One rider waits at [2]. The rest reach [1] ten minutes after $courier.last.
      night: '[6] is shut until eight. $envoy sleeps at [4]. The riders attack at three.'
      tick: a fight, or an hour lost
      trouble:
        - A rider spots them.
        - The riders hold the next stop.
        - The carriage hunts them, and passes [5] in ten minutes.
      wants: The letter burned, leaving only [4]’s.
      losing: They flee to [4], leaving only the carriage.
      shortcuts:
        - 'kill or seize $envoy: $envoy.he drives alone. Before the letter is delivered, that means war; afterward, nothing.'
        - 'give up the satchel: the riders withdraw for an hour.'
        - 'forge a letter: the clerk spots it. Tick.'
      figures:
        - {who: $courier, trade: courier, as: servant, level: 1}
      twist: The letter orders $envoy home unpunished. Deliver it whole, and $keeper bars the party. Tear off that page, and $envoy hangs here, but $courier.last is jailed at home.
      success: The killing ends. $secretary supplies foreign passports.
      failure: $keeper shoots $envoy. War comes in a month.

    - name: The Paper Spies
      sort: rescue
      site: the old armory
      kind: jail
      where: catcher
      cooper: ${stranger who is male, grown}
      gist: $spy billed a foreign power for eight invented agents, named after regulars at $pub. $catcher has the list, and is grilling $cooper, the cooper.
      ways:
        A:
          name: Informers’ door
          to: 1
          by: door
          talk: Locked. Offer to denounce someone. Two of the party are taken to [3], unarmed.
        B:
          name: Street grating
          to: 5
          by: drain
          text: An hour’s filing, among passers-by, then a 12 ft drop.
        C:
          name: Hoist door
          to: 2
          by: hatch
          text: Barred inside. A thin blade lifts the bar.
      areas:
        1:
          name: Front desk
          room: guardroom
          furniture: desk, bell
          exits: 2, 3 stairs
          seen: A bell, and arrested cabbages.
          hidden: Any paper stamped from this desk moves a prisoner, if $catcher is out.
        2:
          name: Old stores
          room: armory
          furniture: weapon-rack, barrels
          exits: 5 trapdoor
          seen: The cooper’s tools and barrels.
          hidden: A barrel holds a man. They go to the dump at dawn, unchecked.
        3:
          name: Windowless office
          room: office
          floor: -1
          furniture: desk, stove
          exits: 4, 5
          seen: Red string links eight names. The first is $keeper, the innkeeper.
          hidden: The list is in $catcher’s hat, with the key to [6]. Each constable has a key too.
        4:
          name: Question room
          room: torture-room
          floor: -1
          furniture: chair, tub
          seen: A tub, and a confession ready to sign.
          hidden: Under the tub is $catcher’s signed note, “He is innocent. Proceed.”
        5:
          name: Passage
          room: passage
          floor: -1
          furniture: bench
          exits: 6 bars
          seen: Seven new sets of irons.
          hidden: Every sound carries to [3].
        6:
          name: Cell
          room: cell
          floor: -1
          furniture: pallet
          seen: $cooper.last is too weak to climb.
          hidden: Given a mallet from [2], he unhinges the door in a minute.
      day: $catcher questions $cooper.last in [4], and lunches out at noon. The constables sit in [1].
      night: $cooper.last is in [6]. $catcher paces [3], sleepless. One constable walks [5]; the rest doze in [1].
      tick: a noise, or a wrong answer
      trouble:
        - A constable searches each room.
        - The bell rings. The stairs are held.
        - A constable leaves to drag $keeper to [6], in twenty minutes.
      wants: Eight spies, any eight.
      losing: $catcher holds a knife to $cooper.last, and demands the client. Refused, $catcher.he flees.
      shortcuts:
        - 'waylay $catcher: $catcher.he lunches alone, in the hat. Killing clears all eight (Success), but the constables hunt the party.'
        - 'warn the seven: they flee the city, and live. The cooper hangs unless freed.'
        - 'blackmail $catcher with the note: $catcher.he trades cooper and list for it, then arrests all eight next week.'
      figures:
        - {who: $cooper, trade: cooper, as: artisan, level: 0}
      twist: $catcher knows the list by heart. Rescue and burning earn the pay, but Failure follows next week. For Success, hand over $spy, who hangs. Or show $office the note from [4], ruining $catcher, who hunts the party.
      success: $cooper.last goes home. $keeper lends the party a cellar with two exits.
      failure: Eight hang. The party heads the next list.

    - name: Two Shirts and a Stocking
      sort: defense
      site: the washing line
      kind: shop
      where: shop
      gist: Killers led by $agent take orders from the washing line in [6]. Their spymaster, who lodged here, is dead. $washer hangs real laundry on it, and has ordered $merchant’s death by accident.
      headings: Approaches, Ground
      ways:
        A:
          name: Shop door
          to: 1
          by: door
          talk: Bolted at night. $agent knocks first, offering to grind knives, and obeys anyone who shows the code page from [5].
        B:
          name: Yard wall
          to: 2
          by: wall
          text: 8 ft. Half the killers cross it at midnight.
        C:
          name: Next roof
          to: 6
          by: roof
          text: The rest lay a plank over a 30 ft drop.
      areas:
        1:
          name: Shop
          room: shop
          furniture: counter
          exits: 2, 3 stairs
          seen: A chalk cross on the door.
          hidden: Moved to a neighbor’s door, it sends the killers there. The neighbor dies; they return next night.
        2:
          name: Wash yard
          room: yard
          furniture: tub, flower-bed
          seen: A boiling copper (2d6), sheets, and beans.
          hidden: The spymaster died in bed, and lies under the beans.
        3:
          name: Landing
          room: landing
          floor: 1
          furniture: chest
          exits: 4, 5
          seen: The old lodger’s trunk. Shoved, it sweeps the stairs (1d6).
          hidden: It holds numbered laundry, and an apron.
        4:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: bed, strongbox
          seen: $merchant bolts the door, and keeps a strongbox close.
          hidden: It was the lodger’s, and holds 80 gp and the killers’ addresses.
        5:
          name: Garret
          room: garret
          floor: 1
          furniture: stove, cot
          exits: 6
          seen: $washer, who cannot read, lights the stove with a code book.
          hidden: One page survives. Two shirts and a stocking, “kill.” An apron, “go home.” Sheets, “burn the gates.”
        6:
          name: Drying roof
          room: roof
          floor: 1
          furniture: washing
          seen: Two shirts and a stocking.
          hidden: The peg bag holds the killers’ note, “Next orders?” Only an apron cancels one.
      day: $agent grinds knives opposite, reading the line. $washer works in [2] and [6].
      night: The line shows only if lit. $washer sleeps in [5]. The killers make for [4].
      tick: a guard seen, or an attack beaten off
      trouble:
        - They throw in a note, “Leave by midnight.”
        - They wedge [A] shut, and set [1] afire.
        - They seize $washer, and make for a hideout. The apron brings $washer.him back; otherwise $washer.he dies in a day.
      wants: To obey the line.
      losing: They flee, and at dawn report to the peg bag.
      shortcuts:
        - 'hide $merchant, or fake the death: the killers leave off. Unless $washer is warned, the sheets still burn $gate.'
        - 'seize or tail $agent: $agent.he only stares at [6]. The rest attack anyway.'
        - 'give orders by peg bag: the killers obey any.'
      twist: Surviving killers return nightly. Peg out an apron, and they go home unpunished. Give the watch their addresses, and they hang, but name $washer as chief, who hangs too unless smuggled away.
      success: $merchant lives, and gives the party the strongbox.
      failure: $merchant dies. The sheets go up, and $gate burns.

    - name: The Second Coat
      sort: break-in
      site: the marshal’s barracks
      kind: barracks
      where: marshal
      archer: ${stranger who is female, grown}
      gist: $marshal will have his double, $double, shot on parade, then blame $guild and seize the city. The archer, $archer, has a contract bearing the guild’s stolen seal.
      ways:
        A:
          name: Main gate
          to: 1
          by: gate
          talk: Sentries take $double for the marshal. Flattered at $pub (evenings), he leads the party in. Anyone who warns of a plot is locked in [3].
        B:
          name: Rope delivery
          to: 3
          by: door
          text: Unbarred at eight each morning, for sixty coils. The carter sells his place for 5 gp.
        C:
          name: Wall
          to: 2
          by: wall
          text: 18 ft, unwatched.
      areas:
        1:
          name: Drill yard
          room: drill-yard
          furniture: horse
          exits: 2 open, 3, 4
          seen: $double keeps falling off a horse.
          hidden: Shown both coats, he gives any order, obeyed in $marshal’s absence.
        2:
          name: Butts
          room: yard
          furniture: target, tent
          seen: $archer.last’s tent. She shoots at a painted star.
          hidden: The contract is in her quiver. She sells it for 100 gp, and leaves.
        3:
          name: Cells
          room: cell-block
          furniture: chains
          exits: 5 secret
          seen: Empty cells, labeled with guild names. Every guardsman has a key.
          hidden: A loose ring in the last cell opens a door to [5].
        4:
          name: Dressing room
          room: dressing-room
          furniture: clothes-rack, mirror
          exits: 5 locked
          seen: Two parade coats. Only one is lined with mail.
          hidden: The unlined one has a star over the heart. Move the star, and $double wears the mail.
        5:
          name: Office
          room: office
          furniture: desk, bed
          seen: A plaster bust, and a speech mourning the shooting. $marshal has the key.
          hidden: The seal is inside the bust.
      hoard:
        whose: $marshal
        area: 5
        text: In a locked pay chest.
      day: The garrison is out rehearsing. One guardsman holds [A], the rest [1]. $marshal writes in [5].
      night: $marshal dines out with one guardsman until eleven, then sleeps in [5]. The guardsmen walk [1] and [3]. $double sleeps in [4].
      tick: a noise, or two marshals seen at once
      trouble:
        - A password is set, “Providence.”
        - The gate shuts. $double is locked in [3].
        - $marshal pockets the seal. Forty soldiers (as the foes) return in ten minutes, and jail intruders.
      wants: No witnesses before the parade.
      losing: $marshal offers commissions for silence. Accepting is Failure. Refused, he flees the city (Success).
      shortcuts:
        - 'kill or seize $marshal: Success. The party is outlawed, unless $double takes his place.'
        - 'tell the council: shown seal, speech or contract, it cancels the parade (Success). Otherwise, tick twice.'
        - 'stop the shot at the parade: she shoots from [2] as it forms in [1]. $double lives; without the speech, Failure’s decrees follow.'
      figures:
        - {who: $archer, trade: archer, as: assassin, level: +1, weapon: longbow, damage: d8}
      twist: The seal alone earns the pay, but Failure follows. Take the contract, and $marshal cancels, keeping his post (Success). Show the speech after the shot, and he hangs (Success), but the arrow kills $double (in mail, only 1 in 6).
      success: $guild is safe, and opens its houses to the party.
      failure: $double dies. $marshal rules by decree, and outlaws the party.

    - name: The Last Three Voters
      sort: escort
      site: the road to the poll
      kind: route
      where: voter
      bought: ${stranger who is male, grown}
      officer: ${stranger who is female, old}
      gist: $candidate has killed four of seven voters, and bought $bought. That leaves $voter, and frightened $keeper, who tells $candidate where $voter sleeps.
      ways:
        A:
          name: Down the middle
          to: 1, 2, 4, 6
          text: One hour, in the open.
        B:
          name: Builders’ lane
          to: 1, 2, 5, 6
          text: Two hours, with no witnesses.
        C:
          name: By hearse
          to: 1, 3, 6
          talk: Report $voter dead, and $candidate pays for a hearse. It passes [6].
      areas:
        1:
          name: Lodging
          seen: $voter’s attic, up one wooden stair.
          hidden: The skylight leads to safe roofs.
        2:
          name: $pub
          where: pub
          seen: A barred cellar. $voter dines here. $keeper sleeps upstairs.
          hidden: Accused, $keeper confesses, and misdirects one night’s attack.
        3:
          name: Undertaker’s
          where: graves or temples
          seen: $candidate views the body. Flour fools $candidate.him; otherwise tick twice. One undertaker lives in.
          hidden: The order book shows $candidate buying each wreath a day early.
        4:
          name: Hill
          where: market or central
          seen: A brick cart at the top.
          hidden: Collectors loose it (3d6). Doorways shelter.
        5:
          name: Scaffold
          where: poor
          seen: Slates, stacked overhead.
          hidden: A collector waits to tip them (2d6). One kicked pole brings him down.
        6:
          name: Poll
          where: central
          seen: $officer, the clerk, takes spoken votes from nine until noon. A tie goes to $candidate.
          hidden: Shown the order book, $bought.last sees that he is next, and changes sides.
      day: One collector trails $voter. The rest prepare [4], or [5] once the party turns off.
      night: All the collectors try one thing nightly. First a falling lamp at [2] (1d6), next poisoned gin there (save or die), last arson at $voter’s bed.
      tick: an accident foiled in public
      trouble:
        - $candidate offers 100 gp for $voter (Failure).
        - The collectors draw knives at the next stop.
        - They lock $keeper in the cellar at [2], with one guard, missing the vote.
      wants: One more accident.
      losing: They run, for good.
      shortcuts:
        - 'kill or seize $candidate: $candidate.he visits [3] daily, with one collector. The poll is void, and the party is wanted.'
        - 'show the watch the order book: it only lends two escorts.'
        - 'outbid or abduct $bought.last: he waits at [6]. 50 gp turns him.'
        - 'hide $voter: safe, unless $voter.he dines out.'
      figures:
        - {who: $bought, trade: bought voter, as: tradesman, level: 0}
      twist: Unaccused, $keeper votes for $candidate (Failure, but paid). Accuse and forgive, and gain that vote. Tell the watch, and the collectors hang, but $keeper cannot vote.
      success: Two votes against beat $candidate, who loses a candidate’s immunity.
      failure: $candidate wins, beyond the law, and has the party evicted.

    - name: The Blank Pardon
      sort: theft
      site: the bell loft
      kind: tower
      where: temples or central
      husband: ${stranger who is male, grown}
      ringer: ${stranger who is female, old}
      gist: $seller, a sweeper, is auctioning a pardon for one killing. The guards are from $gang. The top bidder is $wife’s husband, $husband, who means to use it on her.
      ways:
        A:
          name: Bidders’ door
          to: 1
          by: door
          talk: Show the guard 500 gp, or $wife’s jewels, and one unarmed bidder may view the pardon in [4].
        B:
          name: Ringer’s door
          to: 2
          by: door
          text: $ringer, the ringer, hires two hands each dawn. They are searched for blades.
        C:
          name: Louvers
          to: 5
          by: window
          text: A 50 ft climb, among pigeons that burst out by day.
      areas:
        1:
          name: Porch
          room: porch
          furniture: table, strongbox
          exits: 2
          seen: A box of sealed bids. $husband.last’s is 900 gp, and the client’s, 500 gp, is next.
          hidden: A peddler outside sells forged pardons, 2 gp each. They pass by candlelight.
        2:
          name: Rope room
          room: hall
          furniture: rope
          exits: 3 stairs
          seen: $ringer.last rings for five minutes at dawn, noon and dusk.
          hidden: Nothing else can be heard meanwhile. A rope climbs to [5].
        3:
          name: Guard floor
          room: guardroom
          floor: 1
          furniture: cot, table
          exits: 4 locked, 5 ladder
          seen: The guards’ cots. Each guard has a key to [4].
          hidden: A note from $husband.last says, “After the sale, drop the sweeper off the tower.”
        4:
          name: Sweeper’s nest
          room: garret
          floor: 1
          furniture: pallet, candles
          seen: $seller sits by a candle. Paper crackles.
          hidden: The pardon is under $seller.his shirt. Shown the note from [3], $seller.he trades it for an escape.
        5:
          name: Belfry
          room: belfry
          floor: 2
          furniture: bell
          exits: 4 trapdoor
          seen: One great bell. Swinging, it does 3d6.
          hidden: Loose boards lift, for a 10 ft drop into [4].
      day: One guard sits in [1], the rest in [3]. $husband.last visits [4] at noon, to gloat.
      night: The doors are barred. One guard sits in [5]; the rest doze in [3].
      tick: a noise, or a doubtful bid
      trouble:
        - A guard checks the pardon by lantern.
        - Viewings end. The ropes are hauled up.
        - $husband.last is fetched, to buy it in twenty minutes. Failure follows next morning, unless he is stopped.
      wants: A tenth of the price.
      losing: They drag the sweeper to [5], and ask 100 gp for the pardon. Refused, they flee, leaving both.
      shortcuts:
        - 'steal his bid: $wife wins, and pays in jewels. He bids again at noon, unless kept away.'
        - 'lodge a false bid: it wins, payable in [4]. Unpaid, all the guards attack.'
        - 'kill or seize $husband.last: he walks here alone. Success, but his killer hangs without the pardon.'
        - 'give $wife a forgery: she kills him, and hangs.'
        - 'tell the watch: it raids next day. The guards sell to him first (Failure).'
      figures:
        - {who: $husband, trade: husband, as: duelist, level: +2}
        - {who: $ringer, trade: ringer, as: laborer, level: 0}
      twist: Given the pardon, $wife kills $husband.last, lawfully. Burn it, and she must flee abroad from him. Leave a forgery for him to buy, and he attacks her openly; if the party stops him, he hangs.
      success: $wife is safe, and adds a ring (60 gp). $gang demands its lost 90 gp of the party.
      failure: $husband.last kills her in the street, and walks home.

    - name: When It Strikes Thirteen
      sort: sabotage
      site: the clock tower
      kind: tower
      where: central
      gist: Three hundred rebels will rise when the clock strikes thirteen. $colonel starved the plan out of their leader, and guards the signal, to ambush them. Without it they stay home.
      ways:
        A:
          name: Tower door
          to: 1
          by: door
          talk: Always guarded. $colonel hires crossbowmen at 5 gp a day. Whoever hits a tossed coin is posted to [3].
        B:
          name: Weight shaft
          to: 2
          by: hatch
          text: Locked. $merchant has the key. Sand carts hide the hatch until dusk.
        C:
          name: Dial
          to: 4
          by: window
          text: A 50 ft climb, facing a hundred hidden crossbows. Safe only at night.
      areas:
        1:
          name: Guardroom
          room: guardroom
          furniture: crates
          exits: 2, 3 stairs
          seen: Crates of bolts, and $merchant’s son, Long Tam, chained to the stair.
          hidden: He was caught scouting. Every sentry has a key.
        2:
          name: Weight pit
          room: machine-room
          furniture: chains
          exits: 4 ladder
          seen: Stone weights, and a ladder to [4].
          hidden: On the hour one drops 6 ft (3d6). Jamming it is noticed at the next strike.
        3:
          name: Colonel’s post
          room: office
          floor: 1
          furniture: map-table, cot
          exits: 4
          seen: $colonel eats off a drum.
          hidden: Inside it is the ambush plan. Shown that, the council arrests $colonel, but only after the rising.
        4:
          name: Clockwork
          room: machine-room
          floor: 1
          furniture: gears
          exits: 5 ladder
          seen: One bright brass pin, deep in the wheels.
          hidden: Pulling it takes three rounds, and 1d6 damage unless the pendulum is held. A sawn-off stub left in its place passes inspection (Success).
        5:
          name: Bell
          room: belfry
          floor: 2
          furniture: bell
          seen: The bell, with a sledgehammer beside it.
          hidden: If the pin is missed, a sentry strikes thirteen by hand (Failure). Three hard blows on the rim crack it dumb.
      day: One sentry oils [4]; the rest hold [1]. $colonel inspects the pin at eight and eleven.
      night: $colonel sleeps in [3]. One sentry shelters in [5]; the rest dice in [1].
      tick: a noise, or a missed stroke
      trouble:
        - A sentry searches from top to bottom.
        - The hatch is blocked with sand.
        - $colonel drums. Twenty soldiers (as the foes) come in five minutes, and hold [1]. Only [C] is left.
      wants: Thirteen strokes, on time.
      losing: They flee, sparing Tam. Taken hostage, $colonel stops the clock (Success).
      shortcuts:
        - 'warn the rebels: shown the plan from [3], half stay home. The rest await the signal.'
        - 'kill $colonel: the ambush stands, but nobody inspects the pin.'
        - 'strike thirteen early, by night: the rebels gather, find nobody to fight, and go home. Success, but Tam is shot.'
        - 'burn or wreck the clock: a sentry uses the sledgehammer, unless the bell is cracked.'
        - 'bribe a sentry: 20 gp buys ten minutes in [4].'
      figures:
        - {who: Long Tam, as: artisan, level: 1}
      twist: Leave Tam, and he is shot when the rising fails. Free him, and $colonel finds any tampering, and has it mended. The party must then hold [4] and [5] through noon, against the sentries, or Failure.
      success: The square stays empty. The poor wards will hide the party.
      failure: Three hundred die. Sand covers the blood by evening.

    - name: Two Hundred Pilgrims
      sort: kidnap
      site: the pilgrims’ hostel
      kind: temple
      where: temples or graves or central
      captain: ${stranger who is male, grown}
      ensign: ${stranger who is male, grown}
      gist: $almoner hides two hundred mercenaries in the crypt, for an exiled duke. Only a few are on duty and armed. $temple does not know.
      ways:
        A:
          name: Hostel door
          to: 1
          by: door
          talk: Watched. Come robed and in step, and $almoner takes you for recruits. Recruits swear in [5], then roam freely.
        B:
          name: Bread door
          to: 2
          by: door
          text: Unbarred at dawn, for two hundred loaves. The baker is short of porters.
        C:
          name: Bone chute
          to: 6
          by: hatch
          text: Unlocked. A 15 ft slide. Going back needs a rope.
      areas:
        1:
          name: Hostel
          room: dormitory
          furniture: cot, statue
          exits: 2, 3 stairs
          seen: Beds, spare robes and plaster saints.
          hidden: The saints hold the army’s spears. Carted off, they delay the attack a week.
        2:
          name: Kitchen
          room: kitchen
          furniture: table, sacks
          exits: 4 ladder
          seen: Bread baskets, big enough for a man.
          hidden: The empties leave unsearched.
        3:
          name: Great crypt
          room: crypt
          floor: -1
          furniture: tomb, pallet
          exits: 4, 5, 6 open
          seen: Two hundred bored men, unarmed and in socks.
          hidden: They are strangers to each other, so any robe passes.
        4:
          name: Pay room
          room: cellar
          floor: -1
          furniture: desk, strongbox
          seen: Lieutenant $ensign, the paymaster, sleeps by a chest, key in hand.
          hidden: The army’s pay is 60 gp, on top of sand. Threaten to tell the men, and he comes quietly.
        5:
          name: Founder’s chapel
          room: chapel
          floor: -1
          furniture: altar, tomb
          exits: 6 secret
          seen: Captain $captain.last lives here, with a model of $gate in cheese.
          hidden: The orders are under the altar cloth. A wall tomb opens on [6].
        6:
          name: Ossuary
          room: ossuary
          floor: -1
          furniture: bones
          seen: Stacked skulls, and the latrine. Officers come alone at ten.
          hidden: Toppled, the skulls block the way to [3] for five minutes.
      day: The armed pilgrims sit in [1], with $almoner. Captain $captain drills the rest in [3] at noon.
      night: One armed pilgrim guards [1]; the rest walk [3]. $almoner sleeps in [1].
      tick: a shout, or a missing officer
      trouble:
        - The roll is called.
        - The doors are barred. Only [C] is left.
        - All two hundred arm in ten minutes, and attack tonight. Any warning then saves the gate (Success); otherwise, Failure.
      wants: Three days’ plunder.
      losing: They fall back to [3], and rouse twenty more.
      shortcuts:
        - 'tell the temple or garrison: without an officer or orders, they ask $almoner. Tick.'
        - 'seize $almoner: $almoner.he confesses, which is proof. Tick twice.'
        - 'burn, seal or poison the crypt: half get out; the third step follows.'
      figures:
        - {who: $captain, trade: captain, as: mercenary, level: +2}
        - {who: $ensign, trade: paymaster, as: mercenary, level: 1}
      twist: Given proof, the garrison smokes the crypt, killing two hundred. Show the men the sand instead, and they go home (Success), but $counter is never believed and $almoner stays.
      success: The gate holds. $counter opens the gate rolls to the party.
      failure: The duke takes $city, and it is sacked.

    - name: The Treaty Child
      sort: escort
      site: the way to the border
      kind: route
      boy: ${stranger who is male, young}
      sergeant: ${stranger who is female, grown}
      gist: The city will kill $boy, its hostage, aged twelve, for his clan’s raid. $envoy staged it for the boy’s stepmother.
      ways:
        A:
          name: Beer cart
          to: 1, 4, 5, 6
          text: A false floor, never searched. A day slower.
        B:
          name: Over the wall
          to: 1, 3, 5, 6
          text: By night, and without horses.
        C:
          name: Envoy’s pass
          to: 1, 2, 4, 5, 6
          talk: $envoy gladly signs a pass for [4], and sends the riders along. They strike at [5].
      areas:
        1:
          name: $pub
          where: pub
          seen: $boy.first hides as the potboy, ear tattooed.
          hidden: $keeper sells the route (tick), unless reminded of a debt to $guardian.
        2:
          name: Best inn
          where: envoy
          seen: $envoy lodges here, alone.
          hidden: A small locked coffin holds the stepmother’s letter ordering the raid.
        3:
          name: Old wall
          where: edge
          seen: A 30 ft drop. A sentry passes every ten minutes.
          hidden: $boy.first fears heights, and freezes unless given an order.
        4:
          name: $gate
          where: outside
          seen: Sergeant $sergeant jails tattooed boys, who die at dawn.
          hidden: She ignores girls. Told the truth, she looks away.
        5:
          name: Burned barn
          where: outside
          seen: The only shelter, a day out.
          hidden: Under the hearth is $envoy’s note, paying the raiders.
        6:
          name: Border ford
          where: outside
          seen: Three days out. The father lives beyond.
          hidden: The riders wait in the reeds. The boy’s clan yell routs them in five rounds.
      day: One rider tails $guardian. The rest watch outside [4], then follow a mile behind.
      night: The gate is shut. On the road, the riders creep in at two.
      tick: fine manners in public, or a day lost
      trouble:
        - A rider asks the boy’s name.
        - The riders hold the next stop.
        - They shoot the party’s horses, and attack.
      wants: The boy dead, by city weapons.
      losing: They flee. A captive tells of the proofs at [2] and [5].
      shortcuts:
        - 'kill or seize $envoy: $envoy.he has the coffin’s key. The riders carry on.'
        - 'fake the boy’s death: the riders believe it for a day.'
        - 'show the council proof first: it jails $envoy, but still hunts the boy.'
      figures:
        - {who: $boy, trade: hostage, as: noble, level: 0, armor: none, weapon: mop, damage: d4}
        - {who: $sergeant, trade: sergeant, as: guard, level: 2}
      twist: Delivery is Success, but within a month $guardian is beheaded and the boy poisoned. One proof, sent to the council, prevents the first; another, shown to the father, the second.
      success: The boy is home. His clan shelters the party for life.
      failure: $envoy carries the coffin home, and the border burns.

    - name: The Letter of the Law
      sort: delve
      site: the lawgiver’s tomb
      kind: graveyard
      where: graves or temples or edge
      foreman: ${stranger who is female, grown}
      clerk: ${stranger who is male, young}
      gist: $landlord had the law stone recut, shortening debtors’ grace from a year to a day. The gargoyles attack only those who break the laws in [2].
      ways:
        A:
          name: Works gate
          to: 1
          by: gate
          talk: Unlocked. $foreman, the foreman, is in debt too. Told why, she lends lamps and stalls a day.
        B:
          name: Cracked dome
          to: 3
          by: roof
          text: A 25 ft drop. The laws in [2] go unread, but apply.
        C:
          name: Masons’ crawl
          to: 5
          by: secret
          text: An hour’s chiseling, which breaks a law.
      areas:
        1:
          name: Forecourt
          room: yard
          furniture: winch, rubble
          exits: 2
          seen: Six workmen, and ropes running in to the pillars.
          hidden: Burning the winch buys two days.
        2:
          name: Porch
          room: porch
          furniture: statue
          exits: 3
          seen: Ivy covers an inscription.
          hidden: It reads, “Bare your head. Do not run. Harm no stone. The accused may plead.”
        3:
          name: Hall of pleas
          room: hall
          furniture: pillar, statue
          exits: 4, 5, 6 bars
          seen: Clawed statues, roped pillars, and a torn gown.
          hidden: Say “I plead,” and a gargoyle stops. It takes a 10 gp fine, or one finger. Refusers go to [6].
        4:
          name: Wall of debts
          room: gallery
          furniture: slab
          exits: 5
          seen: “One year” is carved 15 ft up, above the lawgiver’s mark.
          hidden: A rubbing takes ten minutes. Spikes or hooks harm the stone.
        5:
          name: Burial chamber
          room: tomb
          furniture: tomb
          seen: The lawgiver’s tomb, with silver scales (60 gp) and a ladder.
          hidden: The gargoyles obey whoever holds the scales, within these walls.
        6:
          name: Cell
          room: cell
          furniture: bones
          seen: $clerk, the client’s lost clerk, lives on drips.
          hidden: He got a year for running. Saying “I plead” frees him, for the fine.
      day: The workmen rig [3], and never fight. One gargoyle watches; the rest perch in [4].
      night: $foreman.last sleeps in [1]. The gargoyles patrol [4] and [5].
      tick: a law broken, or a loud noise
      trouble:
        - A gargoyle names the offense, and attacks.
        - The porch door grinds shut for an hour.
        - $landlord comes to work the winch. Unless stopped, the roof falls in ten minutes (6d6). Without a rubbing, Failure.
      wants: Offenders fined, or put in [6].
      losing: They turn to stone until dusk.
      shortcuts:
        - 'forge a rubbing, or recut the law stone: the court wants the lawgiver’s mark. A day is lost.'
        - 'bring a judge: one comes next day, for 10 gp. Seeing [4] is as good as a rubbing.'
        - 'seize or kill $landlord: $landlord.he lives in a great house. The evictions stand. Dragged into [3], $landlord.he is put in [6], and confesses (Success).'
      figures:
        - {who: $foreman, trade: foreman, as: laborer, level: 2}
        - {who: $clerk, trade: clerk, as: clerk, level: 0}
      twist: The next line in [4] says that whoever recuts a law loses both hands. Show it, and $landlord and the penitent carver, $merchant, are maimed. Omit it, and both go free. Either is Success.
      success: Eighty families go home. $advocate pleads for the party, free, for life.
      failure: The evictions stand, and $landlord picks another word.

    - name: The Seasoned Taster
      sort: break-in
      site: the vice chancellor’s house
      kind: town-house
      where: deputy
      maid: ${stranger who is female, old}
      gist: $deputy has made $taster, the chancellor’s taster, immune to wolfsbane with a daily “tonic.” Thirty banquet guests will die of the soup, and $taster will hang.
      ways:
        A:
          name: Front door
          to: 1
          by: door
          talk: Guarded. $deputy hears office seekers at five, in [4], and offers a post for killing $merchant (Failure).
        B:
          name: Kitchen door
          to: 2
          by: door
          text: Bolted. $taster calls for the tonic at seven each morning, and may bring friends.
        C:
          name: Glass roof
          to: 3
          by: roof
          text: An open vent, 12 ft up. The panes bear only 100 lb.
      areas:
        1:
          name: Hall
          room: hall
          furniture: bench
          exits: 2, 4 stairs
          seen: Petitioners’ benches, and mourning bands in a box.
          hidden: Any guard obeys a paper with the seal from [4].
        2:
          name: Kitchen
          room: kitchen
          furniture: hearth, cot
          exits: 3
          seen: $maid, the housekeeper, mourns her third cat.
          hidden: Told that $deputy poisoned it, she lends her key to [5].
        3:
          name: Glasshouse
          room: glasshouse
          furniture: plant, cage
          exits: 5 ladder
          seen: Hutches, one live rabbit, and a locked hatch to [5].
          hidden: It eats wolfsbane unharmed. Seeing that, $taster will distract the guards.
        4:
          name: Study
          room: study
          floor: 1
          furniture: desk, bed
          exits: 5 locked
          seen: A bed, a seal, and a new chancellor’s robe.
          hidden: The desk holds a year’s doses in $deputy’s writing.
        5:
          name: Stillroom
          room: laboratory
          floor: 1
          furniture: still, shelves
          seen: A jar marked “Wolfsbane,” gloves, and a salt box, labeled for the banquet.
          hidden: The jar is flour. The poison is in the box. Touching it does 1d6.
      hoard:
        whose: $deputy
        area: 4
        text: In a locked dispatch box.
      day: $deputy is at the chancery from eight to five. One guard sits in [3], the rest in [1].
      night: $deputy brews in [5] until one, then sleeps in [4]. The guards walk [1] to [3].
      tick: a noise, or a question about tonic
      trouble:
        - A guard checks [5].
        - The doors lock. Half the guards leave to kill $merchant at $merchant.his shop, in twenty minutes.
        - $deputy takes the salt box in five rounds, and carries it until the banquet (Failure, unless robbed).
      wants: Intruders to blame.
      losing: They yield. $deputy throws wolfsbane (2d6), and flees empty-handed.
      shortcuts:
        - 'warn the chancellor: shown box or doses, he bans the soup (Success). Otherwise, tick twice.'
        - 'swap the poison for salt: Success, unnoticed.'
        - 'kill or seize $deputy: $deputy.he walks to work alone. Success, but a hanging crime without the box.'
      figures:
        - {who: $maid, trade: housekeeper, as: servant, level: 0}
      twist: Without daily wolfsbane, $taster dies in a week. Hand the court the whole pound, and $deputy hangs. Give it to $merchant, who weans $taster, and $deputy stays in office, harmless.
      success: The guests live. The chancellor or $taster owes the party a life.
      failure: $deputy rules, and names the party as $taster’s paymasters.

    - name: The Terms
      sort: rescue
      site: the barricaded street
      kind: square
      where: looms or forges or poor
      herald: ${stranger who is male, grown}
      sister: ${stranger who is female, grown}
      gist: The city will drop its tax and pardon every rebel but $leader, who has locked up $herald, the herald, and hidden the offer.
      ways:
        A:
          name: Barricade
          to: 1
          by: gate
          talk: Volunteers with bandages are welcome. Anyone who mentions terms is put in [5].
        B:
          name: Sister’s window
          to: 3
          by: window
          text: Across 20 ft of open roof. $major points it out.
        C:
          name: Fresh hole
          to: 6
          by: secret
          text: New earth in a yard off $street marks a 60 ft crawl.
      areas:
        1:
          name: Barricade
          room: yard
          furniture: cart, rubble
          exits: 2 open
          seen: Carts and bedsteads, 10 ft high.
          hidden: One wedge holds it. Pulled, it lets the soldiers in, which is Failure.
        2:
          name: Street
          room: square
          furniture: pump, campfire
          exits: 3, 4
          seen: Two hundred rebels, who shout down strangers but leave fighting to the guards.
          hidden: Reading out the sealed pardon takes five rounds, and is Success. Strangers first need the trumpet, or the herald beside them.
        3:
          name: Sickroom
          room: sickroom
          furniture: cot
          seen: $sister nurses the wounded.
          hidden: She is $major’s sister, and will read the pardon out.
        4:
          name: Orator’s house
          room: lodging
          furniture: bed, stove
          exits: 5 trapdoor
          seen: A trumpet, and a cold stove. $leader wears the key to [5].
          hidden: The sealed pardon is in the stovepipe.
        5:
          name: Cellar
          room: cellar
          floor: -1
          furniture: barrels, chains
          exits: 6 secret
          seen: $herald.last, chained, has shouted his voice away.
          hidden: He mimes where the pardon is. A barrel hides [6].
        6:
          name: Bolt hole
          room: tunnel
          floor: -1
          furniture: sacks
          seen: A disguise that fits $leader.
          hidden: The strike fund is here, 70 gp. Shown this, the guards change sides.
      day: $leader makes speeches at [1]. One guard sits in [4]; the rest hold [1].
      night: $leader digs in [6]. One guard walks [2]; the rest hold [1].
      tick: a noise, or talk of peace
      trouble:
        - $leader warns of spies. A guard follows the party.
        - Every guard goes to [4].
        - $leader runs to light the stove. The pardon burns in five rounds, leaving only [6] as proof.
      wants: No surrender. They believe $leader.
      losing: They cry treason, and the crowd throws cobbles (1d4 a round) until a trumpet sounds.
      shortcuts:
        - 'shout or forge the terms: nobody believes them without the city’s seal. Tick.'
        - 'kill or seize $leader: the guards fight on, until shown the fund or the pardon.'
        - 'show the crowd [6]: it seizes $leader, and surrenders (Success).'
      figures:
        - {who: $herald, trade: herald, as: servant, level: 1}
        - {who: $sister, trade: nurse, as: commoner, level: 1}
      twist: $leader offers to read it out in person, for an hour’s start. Agree, and it is Success, but $major is cashiered for the escape. Refuse, and $leader hangs if it is read.
      success: The barricade comes down. $guild houses the party whenever asked.
      failure: $major attacks. Ninety die, $sister.last among them.

    - name: The Stone Mouth
      sort: exposure
      site: the courthouse
      kind: hall
      where: citadel or counting or central
      biter: ${stranger who is male, old}
      judge: ${stranger who is female, old}
      gist: Witnesses swear with a hand in the Mouth, which bites liars. It is $biter, with a cleaver. $usher sells the verdicts, and signals by coughing. Mine owners have paid to have honest $witness bitten.
      ways:
        A:
          name: Public door
          to: 1
          by: door
          talk: Locked at night. Ask to buy a verdict, and $usher takes you to [2].
        B:
          name: Old drain
          to: 5
          by: drain
          text: $witness’s survey shows it. An hour’s wade, to a loose grate.
        C:
          name: Robing window
          to: 3
          by: window
          text: Unlatched, 10 ft up.
      areas:
        1:
          name: Courtroom
          room: courtroom
          furniture: statue, benches
          exits: 2 locked, 3
          seen: A stone face, 6 ft wide, smelling of onions.
          hidden: Any cough brings the cleaver (2d6). Twenty sledge blows break through to [4].
        2:
          name: Usher’s room
          room: office
          furniture: desk, wardrobe
          exits: 4 secret
          seen: A supper tray, with onions. $usher has the keys.
          hidden: The wardrobe opens on [4].
        3:
          name: Robing room
          room: vestry
          furniture: clothes-rack
          seen: Judge $judge lunches here.
          hidden: She is honest. Only $biter.last or the tags in [5] convince her.
        4:
          name: Behind the face
          room: closet
          furniture: block, chair
          exits: 5 ladder
          seen: A stool and a block.
          hidden: A grab through the Mouth pins $biter.last.
        5:
          name: Undercroft
          room: cellar
          floor: -1
          furniture: shelves, grating
          exits: 6
          seen: Sixty hands, in jars.
          hidden: Each has a tag in $usher’s writing, with the buyer and price.
        6:
          name: Den
          room: den
          floor: -1
          furniture: cot, sacks
          seen: $biter.last’s cot, and onions.
          hidden: He thinks that they all lied. Told otherwise by a victim, he confesses.
      hoard:
        whose: $usher
        area: 2
        text: In the locked poor box.
      day: Court sits from nine to four, with $usher and the tipstaffs in [1], and $biter.last in [4].
      night: $biter.last sleeps in [6]. One tipstaff walks [1]; the rest go home.
      tick: a noise, or doubting the Mouth aloud
      trouble:
        - All the tipstaffs come, and search.
        - They flood [B] shut.
        - $usher goes to smash the jars and kill $biter.last, in ten minutes. That is Success, unexposed.
      wants: Their tenth of the bribes.
      losing: They run. $usher offers 100 gp for silence (Failure). Refused, $usher.he confesses.
      shortcuts:
        - 'outbid the owners: 200 gp saves only $witness.'
        - 'seize or silence $usher: $usher.he sleeps in [2]. Uncued, the Mouth spares everyone (Success).'
        - 'cough, or use a false hand: a bite at the wrong time makes the judge search, exposing everything.'
      figures:
        - {who: $biter, trade: the Mouth, as: executioner, level: +1, weapon: cleaver, damage: d8}
        - {who: $judge, trade: judge, as: official, level: 1}
      twist: Convincing the judge voids every verdict, freeing nine real murderers. Merely remove $biter.last, and $witness is spared, but the maimed stay branded as liars.
      success: The miners’ families win. If exposed, $usher hangs, and $temple owes the party.
      failure: $witness is maimed. The party is summoned to swear next.

    - name: The Emperor’s Lion
      sort: theft
      site: the menagerie
      kind: garden
      where: gardens or mansions or rich
      gist: The lion is the emperor’s gift. Its death gives him his war, so $envoy poisons it with a daily sweetmeat. Five days unpoisoned cure it. The back room of $pub can hide it.
      ways:
        A:
          name: Visitors’ gate
          to: 1
          by: gate
          talk: Locked at night. The guards admit any physician to [3], and allow an airing by wagon, with half of them as escort.
        B:
          name: Meat door
          to: 5
          by: door
          text: $warden unbars it. The offal cart leaves here at dawn, unsearched.
        C:
          name: Garden wall
          to: 4
          by: wall
          text: 14 ft. A sick lion cannot climb it.
      areas:
        1:
          name: Court of honor
          room: courtyard
          furniture: coach, bell
          exits: 2, 3 open, 5
          seen: A gilded wagon, hung with forty bells.
          hidden: Muffling them takes ten minutes.
        2:
          name: Pavilion
          room: parlor
          furniture: brazier, cot, chest
          seen: The guards’ cots, and burnt gloves in a brazier.
          hidden: A locked casket holds the sweetmeats (3d6), and a report of the death, ready written.
        3:
          name: Cage
          room: pen
          furniture: cage, hay
          exits: 4 bars
          seen: The lion, 300 lb and listless. $envoy has the key.
          hidden: Two bars toward [4] are filed through. The lion follows liver, for ten minutes.
        4:
          name: Ostrich run
          room: garden
          furniture: tree, pond
          exits: 5
          seen: Two ostriches, which kick strangers.
          hidden: Loosed into [1], they occupy every guard for five minutes.
        5:
          name: Meat shed
          room: shed
          furniture: cart, block
          seen: A covered cart, liver, and a stuffed lion.
          hidden: Laid in straw, the stuffed one passes until $envoy’s visit.
      hoard:
        whose: $envoy
        area: 2
        text: In a chained traveling chest.
      day: All the guards stand in [1]. $envoy feeds the lion at noon.
      night: One guard looks into [3] hourly; the rest sleep in [2]. $warden sleeps by the cage.
      tick: a roar, a bell or a fight
      trouble:
        - A guard prods the lion.
        - The doors are barred, and carts are stopped in the street.
        - $envoy brings a fatal dose in ten minutes. If the lion eats, Failure.
      wants: To keep the lion. They know of no poison.
      losing: They yield. Shown the report, they never fight again.
      shortcuts:
        - 'swap the sweetmeats: the lion rallies. $envoy notices in two days (third step).'
        - 'accuse $envoy: even with proof, the council dares not act.'
        - 'kill or seize $envoy: $envoy.he sleeps in [2], keys on belt. Killing means war; five days’ captivity cures the lion.'
      figures:
        - {who: the lion, as: lion}
        - {who: two ostriches, as: ostrich}
      twist: On the third day the council beheads $warden, unless told where the lion is. Tell, and all the guards raid its hiding place that night; losing it is Failure. Or hide $warden too, an outlaw.
      success: Paraded in health after five days, the lion ends the pretext. $envoy is recalled.
      failure: The army comes in a month, with the party on its list.

    - name: The Gray Kittens
      sort: stake-out
      site: the shuttered house
      kind: town-house
      where: breeder
      gist: $breeder hears whatever the gray cats hear, and sells it abroad. $secretary, who has one, is jailed for it. Planning near $keeper’s is a tick.
      ways:
        A:
          name: Front door
          to: 1
          by: door
          talk: Locked. Claim a post at the gatehouse, and $breeder offers tea and a kitten in [2].
        B:
          name: Couriers’ door
          to: 3
          by: door
          text: Bolted. It opens to three scratches and a pail of fish.
        C:
          name: Cat plank
          to: 5
          by: window
          text: Narrow, 20 ft up, with cats coming the other way.
      areas:
        1:
          name: Hall
          room: hall
          furniture: rug
          exits: 2, 3, 4 stairs
          seen: A gong, stuffed with wool.
          hidden: Unstuffed and struck near a cat, it stuns $breeder for three rounds.
        2:
          name: Nursery
          room: parlor
          furniture: couch, hearth
          seen: Twenty gray cats. One kitten is labeled “Gatehouse.”
          hidden: The cats attack at $breeder’s word. Thrown fish stops them.
        3:
          name: Kitchen
          room: kitchen
          furniture: table, barrels
          seen: The couriers’ bedrolls, and fish pails.
          hidden: One pail’s false bottom holds 70 gp, foreign, and $breeder’s receipt for selling secrets.
        4:
          name: Listening room
          room: study
          floor: 1
          furniture: desk, chair
          exits: 5
          seen: Ten notebooks, each with a tuft of fur.
          hidden: They hold the talk of nine great houses, and of $secretary reading state papers to a cat.
        5:
          name: Mother’s room
          room: bedroom
          floor: 1
          furniture: bed
          seen: A huge gray cat, in a collar plaited from $breeder’s hair.
          hidden: Whoever wears the collar hears the cats too. Cut, it ends the magic.
      day: $breeder writes in [4], eyes shut. One courier buys fish at noon; the rest hide in [3].
      night: $breeder sleeps in [5]. One courier takes the pail to $gate at ten; the rest sit in [3].
      tick: a word spoken near a cat
      trouble:
        - Every cat turns to stare, and follows.
        - The couriers ambush the party in the next room.
        - $breeder flees with the notebooks and collar in five minutes, to a hideout. The receipt stays.
      wants: The gate passwords.
      losing: They try to knife $breeder, whose confession, if saved, counts as the receipt.
      shortcuts:
        - 'waylay the courier: the pail holds the receipt. The rest are alert by midnight.'
        - 'tell the watch: with receipt, collar or notebook, Success. Otherwise, tick.'
        - 'lie to a kitten: $breeder believes it, and sends all but one courier wherever the bait is.'
        - 'free the prisoner instead: $secretary lives, outlawed. The raiders still come.'
      figures:
        - {who: twenty cats, as: cat}
        - {who: the mother cat, as: cat, level: 2}
      twist: The receipt alone gets $secretary exile. The collar or notebooks win a full pardon, but $office then keeps the cats listening, at $pub too.
      success: $secretary lives, and teaches the party the city’s ciphers. $breeder is jailed, or flees.
      failure: $secretary dies. Raiders pass $gate with the right password.
