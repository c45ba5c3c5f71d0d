# The job pages of situations/faith.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: The Saint’s Left Hand
      sort: abduction
      site: the penitents’ hostel
      kind: town-house
      where: temples or graves or central
      burner: ${stranger who is male, old}
      gist: The saint’s hand that picks $temple’s high priest was cut from $thief, who still moves it from afar, and has sold the choice.
      ways:
        A:
          name: Street door
          to: 1
          talk: Barred at night. Denounce a heretic, and the buyer, Father $burner, hears you in [2].
        B:
          name: Fuel hatch
          to: 3
          by: hatch
          text: Bolted, but for firewood at dawn. For 5 gp, anyone may carry it in.
        C:
          name: Window
          to: 5
          by: window
          text: 20 ft up. $thief yells unless shown 20 gp, which buys five minutes’ talk.
      areas:
        1:
          name: Hall
          room: hall
          furniture: hooks
          exits: 2, 3, 4 stairs
          seen: Penitents’ hooded robes hang on pegs.
          hidden: Nobody may speak to a hooded penitent.
        2:
          name: Chapel
          room: chapel
          furniture: altar, chest
          seen: $burner.last lives here, with the keys to [5] and to his chest.
          hidden: His chest holds 200 gp, forty heretics’ names and an order to drown $thief.
        3:
          name: Wood store
          room: storeroom
          furniture: woodpile, barrels
          seen: Stakes and pitch.
          hidden: Fired, it sends everyone to the street, $thief with one guard.
        4:
          name: Dormitory
          room: dormitory
          floor: 1
          furniture: pallet
          exits: 5 locked
          seen: Pallets, and a bell rope.
          hidden: Pulled, it calls all zealots to [2] for ten minutes’ prayer.
        5:
          name: Guest room
          room: bedroom
          floor: 1
          furniture: four-poster
          seen: $thief lies on goose down, promised 200 gp.
          hidden: Shown the order, $thief.he comes gladly; if not, $thief.he must be gagged. Ten miles from the relic, $thief.he cannot move it.
      day: $burner.last preaches in the street until noon, with half the zealots. The rest sit in [4]. He spends all other hours in [2].
      night: Half the zealots take $thief to $pub until ten. Then one stands guard at [1], and the others sleep in [4].
      tick: a noise, or a blasphemy
      trouble:
        - The hand, in the temple, signals. A zealot checks [5].
        - Hoods are lifted, and the hatch is barred.
        - In ten minutes $thief is chained in [2], with every zealot, until the election (Failure, unless freed).
      wants: The hand to point at $burner.last.
      losing: They cry heresy, and follow on mules, to attack the party’s roadside camp once. Beaten there, they give up.
      shortcuts:
        - 'expose the relic: the client is jailed, and $burner.last wins a vote. Failure.'
        - 'kill or seize $burner.last: his zealots chain $thief in [2], to elect one of them, as bad.'
        - 'snatch $thief on the way to $pub: the escort fights, and the rest ride out in ten minutes.'
        - 'steal or tie the relic: it lies in the temple’s hall. The client allows it, but the priests notice, and elect $burner.last.'
      figures:
        - {who: $burner, trade: priest, as: cleric, level: +1}
      twist: For 200 gp, $thief will stay and point at anyone the party names, who then owes them a temple’s favors. But $sacristan takes the blame, is jailed and pays nothing.
      success: With $thief ten miles off or dead, the priests elect a mild gardener. $sacristan lends the sanctuary keys for a night.
      failure: $burner.last is high priest. The party’s names are added to the forty.

    - name: The Voice in the Wall
      sort: rescue
      site: the hermit’s shrine
      kind: temple
      where: hermit
      surgeon: ${stranger who is female, grown}
      gist: $hermit vowed seven years in the wall, and has done twelve. $almoner passes off $hermit’s pleas as blessings, whose fees fund a hospital.
      ways:
        A:
          name: Pilgrims’ door
          to: 1
          talk: Open until dusk. For 1 gp, a minute at the slot. Confronted, $almoner shows you [3], and begs. Refused, tick.
        B:
          name: Hospital door
          to: 3
          text: $surgeon answers knocks. Anyone bleeding gets a bed, and one friend may stay. Packs are not searched.
        C:
          name: Yard wall
          to: 4
          by: wall
          text: 12 ft, topped with glass (1d4).
      areas:
        1:
          name: Shrine
          room: nave
          furniture: altar, candles
          exits: 2, 3, 5 secret
          seen: A slot in a bricked-up arch, with pilgrims lined up.
          hidden: The arch to [5] takes twenty loud minutes with picks.
        2:
          name: Vestry
          room: vestry
          furniture: cot, lectern
          seen: Cots for $almoner and the wardens.
          hidden: The written seven-year vow is in the hymnal. Shown it, the wardens stand aside.
        3:
          name: Hospital
          room: sickroom
          furniture: cot
          exits: 4
          seen: Crowded beds, and one surgeon, $surgeon.last.
          hidden: Old Tib, in bed nine, has nowhere to go, and would love a cell.
        4:
          name: Masons’ yard
          room: yard
          furniture: blocks, cart
          exits: 5 secret
          seen: Picks, bricks, mortar and a handcart.
          hidden: Behind the bricks, damp wall gives on [5] after an hour’s quiet scraping.
        5:
          name: Cell
          room: cell
          furniture: pallet
          seen: $hermit, who can walk ten steps and must then be carried.
          hidden: The gold, which is the pay, is buried under the pallet.
      day: $almoner and the wardens are in [1]. The choir drowns all noise for ten minutes each hour.
      night: One warden looks through the slot hourly; the rest sleep in [2]. $surgeon.last walks [3].
      tick: a noise, dust or an unanswered slot
      trouble:
        - A warden takes a lantern around [4].
        - The picks are locked in [2], and the doors barred.
        - $almoner rouses fifty unarmed pilgrims, who block every exit in ten minutes. Only the vow or drawn steel parts them.
      wants: A hermit in the wall.
      losing: They yield. $almoner offers free surgery for life, to leave $hermit walled up (Failure). Refused, $almoner.he stands aside.
      shortcuts:
        - 'tell the pilgrims or $temple: without the vow, tick. With it, $hermit is freed, and the hospital closes.'
        - 'seize or blackmail $almoner: the wardens wait an hour. Then last tick.'
        - 'fake a death or leave a dummy: $almoner opens the arch at dawn, and without Tib, the hospital closes.'
      figures:
        - {who: $surgeon, trade: surgeon, as: physician, level: 1}
      twist: If the party keeps the gold, the cell stays empty and the hospital closes in a month. Given the gold for her family, Old Tib takes the cell, and $almoner gladly allows the swap.
      success: Once outside, $hermit tells the party the worst confession of any one citizen.
      failure: $hermit starves in a month. No priest in $ward will heal the party.

    - name: Sold in Advance
      sort: escort
      site: the second milestone
      kind: garden
      where: outside
      ferry: ${stranger who is female, grown}
      gist: $warden and the neighbors mortgaged their homes to build a shrine for $saint’s skull, but the dying saint got better. They wait two miles from $gate.
      headings: Approaches, Ground
      ways:
        A:
          name: Hill road
          to: 1
          by: gate
          text: Forty minutes at a saint’s pace. Beggars spread word (tick).
        B:
          name: Sheep track
          to: 4
          by: wall
          text: Three hours, unseen. $saint must be carried, and sings.
        C:
          name: Chapel door
          to: 3
          talk: Unlocked. $warden waits here, ashamed, and calls it off for any skull that could pass.
      areas:
        1:
          name: Milestone
          room: yard
          furniture: boulder, easel
          exits: 2 open, 3, 4 open
          seen: A finished painting of $saint being stoned.
          hidden: It shows who the foes are, and their perches in [2].
        2:
          name: Orchard
          room: garden
          furniture: tree, beehive
          exits: 5 open
          seen: The road runs between pear trees and beehives.
          hidden: The foes wait in the trees with rocks (1d6). A kicked hive brings them down.
        3:
          name: Wayside chapel
          room: chapel
          furniture: altar, bones
          seen: $warden, with a casket and a saw.
          hidden: Shepherds’ skulls lie under the altar. One passes for the saint’s, if scrubbed and blessed.
        4:
          name: Sheepfold
          room: pen
          furniture: hay
          exits: 5
          seen: Sheep, and spare masks on the wall.
          hidden: Driven, the flock hides anyone crawling to [5].
        5:
          name: Toll bridge
          room: yard
          furniture: winch
          seen: $ferry takes 1 cp a head. The gorge is 40 ft deep. Beyond, nobody follows (Success).
          hidden: Her house is mortgaged too. She raises the drawbridge on seeing $saint; its winch, on this side, lowers it in three rounds.
      day: One foe watches at [1] and whistles. The rest are in [2].
      night: The foes sleep in [3], but for one at [5]. The bridge is up.
      tick: being seen, or ten minutes’ delay
      trouble:
        - $saint stops to bless a foe’s bad knee.
        - The bridge goes up, and the foes run to [5].
        - In ten minutes thirty unarmed neighbors come to drag $saint home, to be smothered (Failure).
      wants: A martyr, skull unbroken.
      losing: Unmasked or named, each one weeps and goes home.
      shortcuts:
        - 'warn $saint, or go another way: $saint.he insists on this road and bridge, but accepts a disguise, which fools all but $ferry.last.'
        - 'seize or report $warden: the law wants a body first. The foes go ahead; start at one tick.'
        - 'stage the stoning: with blood and a skull from [3], everyone chooses to believe it.'
      figures:
        - {who: $ferry, trade: toll keeper, as: commoner, level: 1}
      twist: If the casket stays empty, forty families lose their homes. A false skull or staged death saves them, but $saint must then never heal again, the party included.
      success: With the casket empty, $saint heals the party for life. With it filled, $warden gives a pass for any gate.
      failure: The shrine thrives. Its painting shows the party throwing the stones.

    - name: The Road Is Excellent
      sort: clearance
      site: the mountain shrine
      kind: temple
      where: outside
      abbot: ${stranger who is male, old}
      captive: ${stranger who is female, young}
      gist: Ghouls took the shrine six years ago, and $walker has faked every visit since. It is four days’ ride from $gate.
      ways:
        A:
          name: Porch
          to: 1
          talk: Unlocked. Abbot $abbot, a veiled ghoul, welcomes pilgrims. The sick taste bad, so ghouls attack only the bathed, or the violent.
        B:
          name: Outfall
          to: 4
          by: water
          text: A 30 ft crawl against the stream. Metal armor will not fit.
        C:
          name: Bell tower
          to: 2
          by: roof
          text: A 40 ft climb, then down the bell rope, which rings unless tied.
      areas:
        1:
          name: Porch
          room: porch
          furniture: heap
          exits: 2, 3
          seen: Hundreds of crutches, left by the cured.
          hidden: Fired, they burn [1] to [3], and drive the ghouls into [5]. A purse among them holds 40 gp.
        2:
          name: Chapel
          room: chapel
          furniture: bell, pew
          exits: 4, 5
          seen: Shuttered, and thick with incense.
          hidden: The ghouls still keep the rule. At the bell, all go to dinner in [5].
        3:
          name: Guest room
          room: dormitory
          furniture: cot
          exits: 5 secret
          seen: $captive, a shepherd, is being fattened, and suspects it.
          hidden: Told to bathe, she stalls. She has seen monks come from [5], through the wall.
        4:
          name: Spring
          room: baths
          furniture: pool, winch
          exits: 5 bars
          seen: A pool that cures any sickness after an hour’s soak. It scalds ghouls (2d6).
          hidden: Turning the sluice wheel floods [5] in three rounds. The bars lift from this side.
        5:
          name: Refectory
          room: mess
          furniture: long-table, bones
          seen: Gnawed bones, neatly laid. The door can be wedged from [2], and holds an hour.
          hidden: Altar plate worth 60 gp is in daily use.
      day: $abbot.last sits in [1]. The other ghouls lie under the table in [5].
      night: All chant in [2] until midnight, then visit [3] to eat any guest who has bathed.
      tick: a noise, or a refusal to bathe
      trouble:
        - $abbot.last sniffs everyone, and asks for their weapons.
        - The porch is barred, and the lamps go out.
        - $captive.last is ducked in [4], and eaten in ten minutes. Then all attack the party.
      wants: Healthy meat.
      losing: They scatter to the crags, and return to [1] on the third night, to fight to the end. If any outlives the party’s stay, Failure.
      shortcuts:
        - 'warn the pilgrims: their leader, a nurse, believes only a confession or a ghoul’s head. They wait, ten die, and the client is jailed, and cannot pay.'
        - 'kill $abbot.last in [1]: unless it takes one round, the rest come from [5].'
        - 'bargain: for six healthy strangers, $abbot.last swears to spare the invalids. He eats them anyway. Failure.'
        - 'carry spring water: a bucket scalds (1d6) for an hour, but cures nobody.'
      figures:
        - {who: $abbot, trade: abbot, as: ghoul}
        - {who: $captive, trade: shepherd, as: farmer, level: 0}
      twist: The flood kills every ghoul in [5], but empties the spring for a year, and twenty invalids will not last. A fight saves the water, and all sixty.
      success: With every ghoul dead, the invalids arrive safely. $walker forges the party any certificate, and the spring, while it runs, is theirs.
      failure: Sixty are cured and eaten. Next year’s ghouls come down to $city.

    - name: Bread and Salt
      sort: intrusion
      site: the bridegroom’s mansion
      kind: mansion
      where: rich
      groom: ${stranger who is male, old}
      bride: ${stranger who is female, grown}
      cook: ${stranger who is male, grown}
      gist: The magnate $groom paid $eater, a sin eater, to take on his murder of $avenger’s sister, so $avenger has a warrant to kill $eater. Bread from $eater’s hand returns the guilt.
      ways:
        A:
          name: Front door
          to: 1
          talk: Guarded. The bride, $bride, admits anyone bringing a 10 gp gift. Told the truth, she lends a veil.
        B:
          name: Kitchen door
          to: 3
          text: Unlocked. The cook, $cook, hires any clean waiter.
        C:
          name: Window
          to: 5
          by: window
          text: 15 ft of ivy. $eater must be hauled up.
      areas:
        1:
          name: Hall
          room: hall
          furniture: table
          exits: 2, 3, 5 stairs
          seen: Guards search everyone for bread. They throw out $eater, if unveiled (tick).
          hidden: Wrapped gifts go unopened to [5].
        2:
          name: Banquet
          room: dining-room
          furniture: long-table, curtain
          exits: 3
          seen: Fifty guests, who only stare. $groom.last eats from his own hand.
          hidden: At ten and midnight he is blindfolded, and veiled guests feed him sweets.
        3:
          name: Kitchen
          room: kitchen
          furniture: oven
          exits: 4 locked
          seen: $cook.last has the pantry key.
          hidden: For 10 gp he hides a roll in marzipan, which fools everyone. $eater must still serve it.
        4:
          name: Pantry
          room: pantry
          furniture: shelves
          exits: 5 ladder
          seen: Every confiscated loaf, and a service ladder.
          hidden: Any bread will do. One bite is enough, forced or not.
        5:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: four-poster, chest
          seen: Wedding gifts worth 80 gp.
          hidden: The dead sister’s scarf is under the hearth. Shown it, guards quit.
      day: $groom.last dresses in [5], with one guard. The rest are in [1].
      night: The banquet runs from eight until one, with half the guards behind his chair. Then bed.
      tick: a crumb, a scene, or $eater giving orders
      trouble:
        - The guards lift every veil and dish cover, once.
        - The blindfold game is called off.
        - $groom.last sends for his coach, and leaves town in ten minutes (Failure).
      wants: No bread within ten feet of $groom.last.
      losing: $groom.last offers 200 gp for $eater (Failure). Refused, last tick.
      shortcuts:
        - 'tell $avenger, waiting outside [A]: shown the scarf, $avenger.he waits until dawn.'
        - 'denounce $groom.last: without the scarf, tick twice. With it, guests hold him for feeding.'
        - 'kill him unfed: $eater keeps the guilt. Failure.'
        - 'waylay him: he stays home until the last tick, then exits by [A] with every guard.'
        - 'force the bread on him: it works, from $eater’s hand.'
      figures:
        - {who: $groom, trade: magnate, as: magnate, level: 2}
        - {who: $bride, trade: bride, as: commoner, level: 0}
      twist: The vows are in [2] at eleven. Fed before them, $groom.last dies unwed, and $bride.last is jailed for debt. Fed after, he leaves her rich, but $avenger comes in at half past, and attacks $eater if the bread is uneaten.
      success: $groom.last confesses aloud, and $avenger kills him lawfully. $eater tells any one deathbed confession.
      failure: $eater dies. $groom.last has the party charged as poisoners.

    - name: The Borrowed Rain God
      sort: theft
      site: the tithe house
      kind: temple
      where: bursar
      gist: $temple seized the frog for tithes, but the village’s drought comes from $bursar’s hidden dam, a day from $gate.
      ways:
        A:
          name: Porch
          to: 1
          talk: Barred at night. $bursar yields the frog for 400 gp, or the dam’s plan from [5].
        B:
          name: Cart gate
          to: 3
          by: gate
          text: Barred inside. Wagons enter at dawn and leave at noon, unsearched.
        C:
          name: Roof
          to: 2
          by: roof
          text: Lift tiles, 25 ft up. The ridge beam will bear half a ton.
      areas:
        1:
          name: Porch
          room: porch
          furniture: cauldron, bench
          exits: 2, 4
          seen: The poor are fed here daily, from fields that the dam waters.
          hidden: For 1 gp they riot, busying every guard for twenty minutes.
        2:
          name: Hall of pledges
          room: nave
          furniture: statue, bell
          exits: 3 locked, 5
          seen: The frog, among seized plows. Eight people can carry it, at a crawl.
          hidden: A wire under it rings a bell in [4].
        3:
          name: Wagon yard
          room: yard
          furniture: cart, crane
          seen: A hoist, an ox wagon and melons.
          hidden: $headman’s six villagers wait outside, with a frog-sized boulder. Under a cloth, it passes for a day.
        4:
          name: Lodge
          room: guardroom
          furniture: bunk
          seen: Bunks, and the yard key on a nail.
          hidden: The guards have served at the dam, and tell of it when drunk.
        5:
          name: Counting room
          room: office
          furniture: desk, bed
          seen: $bursar works and sleeps among vineyard plans.
          hidden: One shows the dam, and its one sluice beam.
      hoard:
        whose: $bursar
        area: 5
        text: In a locked tithe chest.
      day: One guard stands by the frog. The rest keep order in [1].
      night: One guard walks [1], [2] and [3] each half hour. The rest sleep in [4].
      tick: a noise, or a dropped frog
      trouble:
        - A guard comes to count the pledges.
        - The oxen are unyoked, and the cart gate chained.
        - $bursar sends word to $gate, where in twenty minutes four of the watch search all wagons. Caught there, Failure.
      wants: Thieves alive, to burn for sacrilege.
      losing: They yield the frog. Last tick.
      shortcuts:
        - 'open the dam: after dusk it is unguarded. One axed beam waters the village (Success).'
        - 'show $temple the plan: $bursar is dismissed, the frog returned and the dam opened.'
        - 'seize $bursar: the guards trade the frog.'
      figures:
        - {who: six villagers, as: farmer, level: 0}
      twist: The frog brings no rain. Whoever brings it home sees the dam from the road. Opening the dam saves all, but leaves the poor at [1] hungry.
      success: With water, the village hides the party whenever asked. With only the frog, it pays, drowns $headman and empties by winter.
      failure: The villagers burn. $bursar plants vines on their land, and posts the party’s faces.

    - name: Carry the One
      sort: rescue
      site: the meeting hall
      kind: hall
      where: deacon
      elder: ${stranger who is female, old}
      gist: $prophet got doomsday wrong by nine hundred years. $deacon, who beggared a flock of three hundred, would sooner burn them than say so.
      ways:
        A:
          name: Front door
          to: 1
          talk: Always watched. Give up your purse and weapons, and $elder, the doorkeeper, robes you in white.
        B:
          name: Coal chute
          to: 5
          by: hatch
          text: Unlocked. No way up without a rope.
        C:
          name: Vestry window
          to: 4
          by: window
          text: Boarded up, on a busy lane. Five minutes with a crowbar.
      areas:
        1:
          name: Porch
          room: porch
          furniture: heap
          exits: 2
          seen: A heap of surrendered goods, worth 150 gp. The door bolts outside.
          hidden: $elder.last has doubts. Shown [5], she leads half the flock out.
        2:
          name: Hall
          room: nave
          furniture: lectern, benches
          exits: 3, 4 locked
          seen: The flock sings behind nailed shutters. It blocks, but never strikes.
          hidden: It believes $prophet only after ten minutes’ sums at the lectern.
        3:
          name: Deacon’s room
          room: office
          furniture: cot, rug
          exits: 5 trapdoor
          seen: $deacon’s cot. $deacon.he wears the only key to [4].
          hidden: A rug hides the trapdoor. Offered escape, $deacon.he hands over the key and goes, lighting nothing.
        4:
          name: Vestry
          room: vestry
          furniture: desk
          seen: $prophet, rechecking the sum.
          hidden: $prophet.he has a letter from $merchant, a year old, pointing out the error. $merchant.he still bought the flock’s houses cheap.
        5:
          name: Cellar
          room: cellar
          floor: -1
          furniture: hay, barrels, pump
          seen: Straw and half a ton of tallow. Lit, it kills all in [2] in ten minutes.
          hidden: Twenty minutes at the pump soaks the straw, and no fire takes.
      day: The flock is out. $deacon nails shutters in [2]; the foes guard the vestry door.
      night: All are in [2]. One foe sits with $prophet. $deacon visits [5] at eleven.
      tick: a noise, or a doubt spoken aloud
      trouble:
        - One foe follows the party, smiling.
        - The front door is bolted, and the chute nailed shut.
        - $deacon calls the flock in, and lights [5] in ten minutes.
      wants: The prophet kept quiet. They know nothing of the fire.
      losing: They kneel and sing. $deacon runs for [5] (last tick).
      shortcuts:
        - 'tell the watch: singing is legal. Shown tallowed straw, it empties the hall on the last night.'
        - 'kill or seize $deacon: no fire, but the flock guards [4] until it hears the sums.'
        - 'show the foes [5]: they seize $deacon, and open [4].'
        - 'confront $merchant, at $shop: shown the letter, $merchant.he pays 100 gp for it, and keeps the houses.'
      twist: If $prophet tells the truth, the flock leaves, and stones $prophet.him dead unless shielded for three rounds. If $prophet.he says that prayer saved the world, they leave happy, but never sue $merchant for their twelve houses. If $prophet just leaves, $deacon still lights the fire; the party is paid, but Failure follows.
      success: With the truth and the letter, the houses are returned, and one is the party’s. With the lie, three hundred obey $prophet.
      failure: The hall burns full. The party, seen at its doors, is blamed.

    - name: Twenty Years of Silence
      sort: defense
      site: the old almshouse
      kind: tenement
      where: monk
      gist: The ward told $monk its secrets, thinking the vow lifelong. $alderman confessed to killing $monk’s brother, and has hired stranglers.
      headings: Approaches, Ground
      ways:
        A:
          name: Street door
          to: 1
          talk: On the third night, at eleven, $keeper brings six neighbors to kidnap $monk. They parley first. If they win, $monk is shipped off.
        B:
          name: Yard wall
          to: 2
          by: wall
          text: 8 ft. The stranglers’ way out, and their way in if the skylight is blocked.
        C:
          name: Skylight
          to: 5
          by: roof
          text: The stranglers come by it at midnight, that same night.
      areas:
        1:
          name: Porch
          room: porch
          furniture: bench
          exits: 2, 3
          seen: A bench. The door bar holds five rounds.
          hidden: The “bodyguards” that $alderman lends $monk are the stranglers. Their palms are cord-scarred.
        2:
          name: Yard
          room: yard
          furniture: well, washing
          exits: 3
          seen: A dry well, and spare habits on a line.
          hidden: A niche 15 ft down hides one person. The stranglers find it in an hour.
        3:
          name: Kitchen
          room: kitchen
          furniture: hearth, table
          exits: 4 stairs
          seen: Toffee from $alderman.
          hidden: The third day’s box is drugged (eight hours’ sleep).
        4:
          name: Cell
          room: bedroom
          floor: 1
          furniture: pallet, wardrobe
          exits: 5
          seen: $monk, who will not cry out, even if strangled.
          hidden: In the pallet, a list of whom to denounce names only $alderman.
        5:
          name: Apple loft
          room: attic
          floor: 1
          furniture: sacks
          seen: A freshly oiled skylight.
          hidden: Pull one peg, and anyone on the skylight falls (2d6).
      day: $monk insists on the bench in [1] from noon until dusk. The bodyguards loiter there. $alderman calls at three.
      night: $monk sleeps in [4]. One strangler watches [C].
      tick: each night, or a strangler accused
      trouble:
        - $alderman offers the party 150 gp to leave (Failure).
        - $alderman has the door taken away, as unsafe.
        - The stranglers fire [3]. In ten minutes anyone upstairs dies, unless out by [C].
      wants: Three rounds alone with $monk.
      losing: They run for good. A captive names $alderman.
      shortcuts:
        - 'move $monk: $monk.he returns to the bench each noon, and is followed.'
        - 'accuse $alderman early: nobody listens without $monk’s voice. Tick.'
        - 'kill or seize $alderman at the three o’clock call: the bodyguards fight, and unpaid, never return.'
        - 'fake $monk’s death: it holds until $alderman pricks the body, at three. Tick.'
      twist: Promised their secrets are safe, the neighbors fight for $monk. Shown the list, they offer 200 gp to ship the monk off, since $alderman alone keeps their rents down.
      success: Alive on day four, $monk speaks, $alderman hangs and rents double. The party may ask the worst about anyone. If $monk is shipped off instead, $alderman grants any license.
      failure: $monk is strangled. Sixty neighbors swear that the party did it.

    - name: Ordeal by Crocodile
      sort: smuggling
      site: the court of ordeals
      kind: temple
      where: temples or waterside or central
      lad: ${stranger who is male, grown}
      gist: The accused wade past a crocodile; the uneaten are innocent. $accuser is starving the beast for the trial of $lad, a stable hand wrongly blamed for cutting the girth that killed $accuser’s son.
      ways:
        A:
          name: Porch
          to: 1
          talk: Guards search everyone for meat. Asked about the son, $accuser talks in [3], glancing at the chest.
        B:
          name: Drain
          to: 5
          by: drain
          text: Eighty feet, on all fours. The pig weighs 200 lb, and squeals unless killed first.
        C:
          name: Roof
          to: 2
          by: roof
          text: A 25 ft climb, in view of the street. The pool is open to the sky.
      areas:
        1:
          name: Porch
          room: porch
          furniture: table, heap
          exits: 2, 3
          seen: Confiscated mutton and sausage. The guards take no bribes.
          hidden: The heap comes to half a pig, and nobody counts it.
        2:
          name: Pool
          room: baths
          furniture: pool, pillar
          exits: 4 locked, 5 bars
          seen: Waist-deep water, and two eyes.
          hidden: A pig, or a person, fills the crocodile for a week. It thrashes loudly unless fed in pieces (ten minutes).
        3:
          name: Vestry
          room: vestry
          furniture: cot, chest
          seen: $accuser camps here, wearing all the keys.
          hidden: A locked chest holds the girth said to have been cut. It is whole.
        4:
          name: Cell
          room: cell
          furniture: pallet
          seen: $lad.last, who will not flee, since his mother would wade instead.
          hidden: He saw the son ride off drunk, after a quarrel with $accuser.
        5:
          name: Sluice
          room: sluice
          furniture: winch, grating
          seen: A grate, raised by a rusty winch. Lard quiets it. Pieces of pig fit through the bars.
          hidden: Raised over a foot, it lets the crocodile into the drain, to eat the pig, or else a person, and return.
      day: All the guards are in [1]. $feeder prays in [2] at noon, watched by $accuser.
      night: One guard circles [2]; the rest sleep in [1]. $accuser sleeps only from three until four.
      tick: a squeal, a splash or a smell of meat
      trouble:
        - A guard takes a lantern to [5].
        - The drain is blocked with a cart.
        - $accuser calls the ordeal forward, to one hour from now. If the beast is unfed, Failure.
      wants: A hungry crocodile, and smugglers alive.
      losing: They close around $accuser. Last tick.
      shortcuts:
        - 'kill or swap the crocodile: $accuser fetches a hungrier one. Tick twice.'
        - 'drug or seize $accuser: the keys are theirs until dawn. The trial goes ahead.'
        - 'free $lad.last by force: he returns, unless his mother, praying in [1], leaves too. Then both live, as outlaws.'
        - 'show the court the girth: it sits in [1] at noon, and frees him.'
      figures:
        - {who: sacred crocodile, as: crocodile}
      twist: The pig saves $lad.last, but $accuser sees the bulge and has $feeder unfrocked. Showing the girth instead stops the trial, but the shamed $accuser becomes the party’s enemy.
      success: $lad.last walks free. If still in office, $feeder owes the party one acquittal.
      failure: $lad.last is eaten. Anyone caught with meat wades the next week.

    - name: First Through the Gate
      sort: rescue
      site: the holy peak
      kind: cave
      where: outside
      daughter: ${stranger who is female, young}
      priest: ${stranger who is male, old}
      gist: $general vowed to sacrifice whatever first greeted $general.him at home. $cousin, the next heir, tied up the dog that always did, and sent the daughter out. The peak is a day from $gate.
      ways:
        A:
          name: Pilgrim stair
          to: 1
          by: gate
          talk: Locked. The priest, $priest, admits mourners. He voids the vow for the dog’s rope and a sight of $cousin’s dog-bitten hand.
        B:
          name: Cliff
          to: 3
          by: wall
          text: 80 ft, an hour’s climb, unseen from [1].
        C:
          name: Den mouth
          to: 5
          by: hatch
          text: Follow the paw prints. It is empty only after the bell.
      areas:
        1:
          name: Priests’ hut
          room: lodging
          furniture: bell, cot
          exits: 2 bars
          seen: $priest.last has the keys to gate and chain. He is alone. His bell calls the lions.
          hidden: Without its clapper, no lion comes for a day, unless he shouts.
        2:
          name: Ledge
          room: passage
          furniture: boulder
          exits: 3 open
          seen: Loose stone, beside a 40 ft drop (4d6).
          hidden: $cousin hides here to make sure, with the dog’s chewed rope in a pocket.
        3:
          name: Summit
          room: cavern
          furniture: altar, chains
          exits: 4 open
          seen: The daughter, $daughter.first, chained by one ankle. Filing takes ten minutes.
          hidden: Her garland is soaked in gravy. Lions follow whoever has it.
        4:
          name: Gully
          room: tunnel
          furniture: rubble
          exits: 5 open
          seen: The lions’ path. Its mouth is one beast wide.
          hidden: Two people can lever the scree down, and block it for an hour.
        5:
          name: Den
          room: lair
          furniture: bones
          seen: Goat and human bones.
          hidden: Offered jewels, worth 200 gp. The priests know every piece, and hunt any seller.
      day: The daughter is chained at noon. $priest.last prays in [1]. The lions sleep in [5].
      night: The bell rings at dusk. The lions reach [3] in five rounds. $priest.last looks for remains at dawn.
      tick: a shout, a rockfall or ten minutes on top
      trouble:
        - A lion wakes, and comes to look at [4].
        - $cousin shouts “Sacrilege!” and wedges the gate, and must be silenced for any fake to pass.
        - $priest.last calls the lions at once, and they eat $daughter.first in ten rounds (Failure), unless stopped.
      wants: Dinner. They prefer it chained.
      losing: Fire or a wound sends a lion back to [5].
      shortcuts:
        - 'take her early: $priest.last keeps her in [1] until the day. See the twist.'
        - 'seize or search $cousin: $cousin.he trades a confession for a day’s start. It voids the vow.'
        - 'bribe or overpower $priest.last: he refuses gold, but yields to a blade. The vow stands.'
        - 'kill the lions, or leave a goat: $priest.last accepts only human bones, and chains her again.'
      figures:
        - {who: $priest, trade: priest, as: cleric, level: 2}
      twist: If $daughter.first’s death is faked, with bones from [5], she lives in exile and $cousin inherits. If the fraud is proved, she inherits, but tells how $general hired the party to cheat the god. If she just vanishes, she lives in exile, but $general is outlawed, and gives only the pay.
      success: After a faked death, $general lends the party a company for a week. After a proof, $general loses all command, and $daughter.first is their patron.
      failure: $cousin inherits within the year, and hires killers for the witnesses.

    - name: Who Struck the Prelate?
      sort: inquiry
      site: the unburied ward
      kind: route
      peddler: ${stranger who is male, young}
      gist: $prelate, who claims noble birth, has banned burials until his attacker is found. It was his mother, $mother, whom he had snubbed.
      headings: Approaches, Leads
      ways:
        A:
          name: The scene
          to: 1, 2, 3, 5
          text: Each lead takes half a day.
        B:
          name: The victim
          to: 1, 4, 5
          talk: $prelate sees anyone who has a culprit, or who says “Dumpling,” his baby name.
        C:
          name: The laundry
          to: 4, 5
          text: Watch [4] for a day, and follow the baskets.
      areas:
        1:
          name: $pub
          where: pub
          exits: 2, 4
          seen: Six coffins wait. $keeper, who lives in, points to [2] and [4].
          hidden: Twenty witness statements lie ready, the culprit left blank.
        2:
          name: Street corner
          exits: 3
          seen: $peddler, a peddler, heard the blow.
          hidden: He found a soapy baby shoe, the weapon, and saw $merchant listening at [3].
        3:
          name: $shop
          where: shop
          exits: 5
          seen: $merchant, who lives in, heard a woman call the victim “Dumpling.”
          hidden: For any purchase, $merchant.he recalls a basket from [5].
        4:
          name: Palace porch
          where: prelate
          exits: 5
          seen: $prelate blames six heretics. Angered, he talks like a washerwoman.
          hidden: His shirts come from [5], darned with love, and never billed.
        5:
          name: Wash house
          where: mother
          seen: $mother admits it, and wants to be called “Mother” in public.
          hidden: Her apron holds the other shoe, and a paper proving his low birth. She will lend it.
      day: The foes trail the party. $prelate passes [2] at noon.
      night: $mother sleeps at [5]. At midnight $prelate comes alone from [4], and dares not knock.
      tick: a day gone, or a threat
      trouble:
        - The party’s fists are measured. One fits.
        - Neighbors hide the party’s boots.
        - In an hour the foes seize $peddler.last, or a lone party member, as the culprit (Failure).
      wants: Any culprit, and six funerals.
      losing: They beg. Told the truth, they hand over $mother (Failure).
      shortcuts:
        - 'name anyone, even $mother, and no more: paid, but Failure.'
        - 'publish the paper: he is unseated, and the ban lapses. Nobody rewards them.'
        - 'attack him: four ushers, as the foes, go everywhere with him but [5].'
      twist: Threatened with the paper, $prelate lifts the ban, and $mother hates the party. Brought face to face with her, he lifts it, says “Mother” and is unseated.
      success: The dead are buried. Threatened, he writes the party an absolution. Acknowledged, she gives them a palace key.
      failure: Whoever is named is jailed for a year. The dead are buried.

    - name: Inside the Straw Giant
      sort: removal
      site: the festival square
      kind: square
      where: market or central
      rival: ${stranger who is female, young}
      gist: $builder hid $merchant’s smuggled oil in the giant’s legs. Both would hang for owning up, and $marshal takes all warnings for pranks.
      ways:
        A:
          name: Main arch
          to: 1
          by: gate
          talk: Always watched. $marshal admits repairers for ten minutes, and believes in the oil only if handed a keg.
        B:
          name: Back arch
          to: 4
          by: gate
          text: Chained at dusk. Brewers’ carts pass unsearched by day.
        C:
          name: Bunting
          to: 3
          by: roof
          text: A rope runs from a rooftop to the scaffold, 30 ft up. It bears one.
      areas:
        1:
          name: Guard post
          room: square
          furniture: brazier, tent
          exits: 2 open, 4 open
          seen: $marshal, with the back arch’s key. A brazier spits.
          hidden: A trickle of oil reaches the brazier on the last night, lighting [2], unless sanded.
        2:
          name: The giant
          room: square
          furniture: statue, barrels
          exits: 3 ladder, 4 open, 5 open
          seen: Thirty feet of straw. Lit, it does 6d6 to the whole square.
          hidden: Thirty kegs lie behind a flap in the heel. Each weighs 60 lb, and takes one person five minutes to remove.
        3:
          name: Scaffold
          room: roof
          floor: 1
          furniture: winch
          seen: A hoist, which halves the work, and squeaks until oiled.
          hidden: $rival, of the rival ward, hides here to light the giant early. Told of the oil, she helps.
        4:
          name: Beer stall
          room: market
          furniture: barrels, cart
          seen: Kegs of ale, and a cart that holds fifteen.
          hidden: They look just like the oil kegs, so a swap fools any guard. The cart can take the oil to $shop.
        5:
          name: Fountain
          room: square
          furniture: fountain, grating
          seen: A loud fountain, and a drain.
          hidden: A keg empties down it in a minute, and fouls the ward’s wells for a month.
      day: Crowds. $marshal and all the guards ring [2], and $builder mends [3].
      night: One guard circles [2] hourly, with a pipe. The rest dice in [1]. $marshal naps from two until four.
      tick: a light, a dropped keg or an hour’s work
      trouble:
        - A guard comes to sniff at [2], pipe lit.
        - $marshal nails both arches shut until dawn.
        - $rival.last, or else $marshal, lights it in ten minutes, as a crowd gathers.
      wants: Pranksters, for the stocks.
      losing: They snatch up torches, and back against the giant. Pressed, they drop one (last tick).
      shortcuts:
        - 'warn the crowd or $guild: it is taken for a prank, unless a keg is shown. Then see the twist.'
        - 'burn it early: after midnight it kills only those on the plan, and the party is wanted for arson.'
        - 'soak the straw: the lighting waits one more night. Tick.'
      figures:
        - {who: $rival, trade: prankster, as: student, level: 1}
      twist: Handed a keg, $marshal clears the lot in an hour, but the keg’s brand hangs $merchant and $builder. Done secretly, both live; each keg left at the lighting kills ten people.
      success: The giant burns safely. Either $merchant gives the party oil for life, or $marshal gets them a favor from $guild.
      failure: With ten or more kegs left, hundreds die. The guards recall the party carrying kegs.

    - name: The Bean in the Cake
      sort: retrieval
      site: the ogres’ quarry
      kind: quarry
      where: outside
      gist: Whoever shows the festival’s bean frees one prisoner. $fixer bought it from the baker, $merchant. $hand, whose father is jailed, hid it in another cake, which went to the quarry, two hours from $gate.
      ways:
        A:
          name: Cart gate
          to: 1
          by: gate
          talk: Barred at night. Mother Gravel, the ogre in charge, swaps her cakes for a bigger one, or stakes them on a game in [2].
        B:
          name: Cliff
          to: 2
          by: wall
          text: 30 ft down, over loose stone.
        C:
          name: Smoke hole
          to: 4
          by: hatch
          text: A 15 ft drop, beside a hot pot (1d6). No packs fit.
      areas:
        1:
          name: Yard
          room: yard
          furniture: cart, blocks
          exits: 2 open, 3
          seen: A sign says WE DO NOT EAT CUSTOMERS.
          hidden: It is true. Ordering a 5 gp block makes anyone a customer.
        2:
          name: Pit
          room: quarry
          furniture: boulder, crane
          exits: 4 open
          seen: Skittles, played with boulders. Visitors may be the skittles (2d6, save to dodge).
          hidden: Stay standing for three throws to win. Whoever watches a game first learns the swerve, and always dodges.
        3:
          name: Sleeping cave
          room: cavern
          furniture: hay
          exits: 4
          seen: Pebble, a young ogre, lies here with a toothache.
          hidden: He sneaked a cake. The bean is wedged in his back tooth. He opens wide for anyone kind, and bites (1d6) unless given brandy.
        4:
          name: Kitchen
          room: kitchen
          furniture: cauldron, table
          exits: 5 bars
          seen: A stew pot, tongs and a keg of plum brandy.
          hidden: A gallon puts an ogre to sleep for an hour. Tongs draw the bean in three rounds.
        5:
          name: Larder
          room: larder
          furniture: shelves
          seen: Eleven cakes on a tray for twelve. The bar takes three people to lift.
          hidden: No bean, so no pay. Crumbs lead to [3].
      day: Mother Gravel is in [1], and Pebble in [3]. The rest cut stone in [2].
      night: Skittles until ten, with Pebble left alone. Then all sleep in [3].
      tick: a noise, an insult or a crumbled cake
      trouble:
        - Mother Gravel counts the cakes, and blames visitors.
        - A boulder is rolled across the gate.
        - In ten minutes she knocks out Pebble’s tooth, and he swallows the bean (Failure).
      wants: No thieves.
      losing: They sit down and bawl. Curing Pebble ends any fight.
      shortcuts:
        - 'tell the ogres of the bean: Mother Gravel sells it for 50 gp, or gives it to whoever cures Pebble.'
        - 'forge a bean: the magistrate, who frees the prisoner, weighs it and jails the bearer. It fools $fixer for a day.'
        - 'kill, report or dodge $fixer: $fixer.he waits with two thugs (level 1), only at $gate. $gang still hunts the baker.'
      figures:
        - {who: Mother Gravel, as: ogre}
        - {who: Pebble, as: ogre, level: 2}
      twist: $fixer offers 300 gp at $gate, and if refused, attacks. Sold, the bean frees $gang’s strangler, and $hand’s father dies in jail. Given to $hand, it frees the father, and $merchant goes in the oven, unless warned to leave town.
      success: For the father, $hand gets the party into any kitchen, but $fixer is their enemy. For the strangler, $gang owes them a favor.
      failure: The father dies, and $fixer hears that the party has the bean.

    - name: The Ball Is Still in Play
      sort: ball game
      site: the field of play
      kind: route
      widow: ${stranger who is female, grown}
      gist: No crime in play can be tried until someone scores. $captain killed the rival captain, hid the ball, and has robbed freely since.
      ways:
        A:
          name: Up the street
          to: 1, 2, 3, 5
          text: Ten minutes’ run, through the team.
        B:
          name: Underground
          to: 1, 2, 4, 6
          text: An hour’s tunnels to [4], unseen.
        C:
          name: Join a side
          to: 4, 1, 2, 3, 5
          talk: $widow, the dead man’s wife, has her team clear [3] for anyone who names his killer, or swears to score.
      areas:
        1:
          name: Halfway line
          seen: $umpire, on a chair, eyes a grating over [2].
          hidden: Promised a guard, $umpire.he tells of the killing. Only goals $umpire.he sees count. $umpire.he follows the ball.
        2:
          name: Catacombs
          seen: 20 ft down, giant rats nest around the ball. Food draws them off.
          hidden: It is flat, with $captain’s marked knife in it. Patching takes ten minutes.
        3:
          name: Market
          where: market or central
          seen: $captain’s thirty rob the stalls. Only the foes fight; others just block.
          hidden: They chase anything round, and there are cheeses.
        4:
          name: Rivals’ yard
          where: elsewhere
          seen: $widow.last grinds scythes. The tunnel comes up in her well.
          hidden: Shown the knife, she kills $captain that night, unless a goal comes first.
        5:
          name: Near goal
          where: landmark
          seen: An arch, blocked by a wagon of loot (100 gp).
          hidden: Pull one chock, and it rolls clear.
        6:
          name: Far goal
          where: gate or edge
          seen: An arch, bricked up but for a hole 15 ft high.
          hidden: One foe sleeps here. A throw through the hole scores.
      day: One foe watches [1]; the rest are at [3]. The watch does nothing to anyone who shouts “Ball!”
      night: $captain and the team drink at [5]. $umpire sleeps in the chair.
      tick: the ball seen, or an hour lost
      trouble:
        - The cry goes up. The foes follow.
        - Carts are rolled over the grating and the well.
        - $captain seizes $umpire, and drags $umpire.him out of $gate in ten minutes (Failure).
      wants: The ball, to burn it.
      losing: They feign injury. $captain offers the wagon for the ball (Failure). Refused, $captain.he fights alone.
      shortcuts:
        - 'use another ball: $umpire disallows it. Tick.'
        - 'bribe a foe: 10 gp, and he trips.'
        - 'kill or seize $captain, at [3]: legal until the goal, then tried. The foes play on.'
      figures:
        - {who: $widow, trade: widow, as: laborer, level: 2, weapon: scythe, damage: d8}
        - {who: four giant rats, as: giant rat}
      twist: A goal brings every crime to trial, the party’s too (10 gp each), and $widow.last hangs for burning a player’s house. Delay it a night, and she escapes, but so does $captain.
      success: $umpire gives one ruling that both wards obey. The knife hangs $captain, unless fled.
      failure: Nineteen die by scythe, lawfully. Play spreads to the next ward.

    - name: Undefeated
      sort: fixing
      site: the fighting barn
      kind: warehouse
      where: playhouses or shambles or poor
      sister: ${stranger who is female, grown}
      brother: ${stranger who is male, grown}
      gist: $mother, $boxer’s mother, secretly bought all thirty wins, and had one man crippled for refusing. His sister, $sister, is the challenger.
      ways:
        A:
          name: Front door
          to: 1
          talk: Barred at night. $sister.last takes no bribe, but sends anyone who lasts three rounds with a pit fighter to see [3].
        B:
          name: Yard gate
          to: 4
          by: gate
          text: Bolted, but for laundry at dusk. A basket holds a person.
        C:
          name: Hay door
          to: 5
          by: window
          text: Unlatched, 15 ft up.
      areas:
        1:
          name: Ring
          room: arena
          furniture: ring, benches
          exits: 2, 3, 5 ladder
          seen: A board shows 600 gp bet on $boxer. The challenger pays 3 to 1.
          hidden: The posted rules allow either side a substitute. An absent fighter forfeits.
        2:
          name: Champion’s room
          room: dressing-room
          furniture: mirror, couch
          exits: 4
          seen: $boxer, who could not hurt a rug.
          hidden: $boxer.he follows any admirer anywhere, and lets slip that the family home is staked.
        3:
          name: Sickroom
          room: sickroom
          furniture: cot
          exits: 4
          seen: The crippled man, $brother.first, on crutches.
          hidden: He dreads his sister hanging. If $mother confesses in public, he calls his sister off.
        4:
          name: Yard
          room: yard
          furniture: cart, trough
          seen: A cart, and an icehouse that bolts from outside.
          hidden: $sister.last soaks her hands in it, alone, for an hour before any bout.
        5:
          name: Loft
          room: hayloft
          floor: 1
          furniture: hay, chest
          seen: $sister.last and the pit fighters sleep here.
          hidden: Her chest holds lead slugs for her fists. Shown at ringside, they get her banned, and void all bets.
      day: $sister.last spars in [1] with the pit fighters. $boxer is in [2] from noon, with $mother.
      night: $boxer drinks at $pub, and walks home alone. One pit fighter guards [3]. The bout is at nine.
      tick: a bribe offered, or a scuffle
      trouble:
        - A pit fighter follows the party everywhere.
        - The yard is locked, and a guard set on [2].
        - $sister.last calls $boxer out, and kills $boxer.him in [1] in ten minutes (Failure).
      wants: The bout to go ahead.
      losing: They yield. $sister.last fights on alone; beaten, she forfeits.
      shortcuts:
        - 'seize $boxer on the walk home: flattery does it, unseen.'
        - 'kill, drug or lock up $sister.last: she forfeits. If she dies, the pit fighters hunt the party.'
        - 'substitute: one of the party fights her. Either way, she is thwarted.'
        - 'tell $boxer, or the watch: $boxer laughs. On $brother.first’s word, the watch jails $mother, as for a confession.'
      figures:
        - {who: $sister, trade: challenger, as: barbarian, level: +2, armor: none, weapon: fists, damage: d8}
      twist: A kidnapped $boxer forfeits the home and the ward’s bets. A thwarted $sister.last cripples $boxer a month later, unless the party stops her. Either earns the pay. A confession ends it, and jails $mother, who agrees once shown the slugs from [5], or $brother.first.
      success: $boxer lives. If the secret is kept, $mother will fix any one fight. After a confession, $sister.last is the party’s friend.
      failure: $boxer dies. $mother pays to have the party’s knees broken.

    - name: The Trumpeter’s Horse
      sort: horse theft
      site: the racing stable
      kind: barracks
      where: caravans or gardens or edge
      owner: ${stranger who is male, old}
      gist: The favorite is a stolen army mare, dyed black. $gang wants $bugler to sound the halt in mid-race, and has a spare trumpeter. $jockey rides strapped on.
      ways:
        A:
          name: Yard gate
          to: 1
          by: gate
          talk: Barred at dusk. The owner, $owner, shows the mare to any 20 gp bettor. Shown the dye, he sells her for 100 gp, which counts as stealing her.
        B:
          name: Paddock fence
          to: 4
          by: wall
          text: 6 ft, with geese behind it. The mare can jump it.
        C:
          name: Hay door
          to: 5
          by: window
          text: Unlatched, 12 ft up. A hay wagon stands under it at dawn.
      areas:
        1:
          name: Yard
          room: yard
          furniture: pump, trough
          exits: 2, 3, 4 open
          seen: A pump, and a sign saying NEVER WASH THE MARE.
          hidden: Washed, she is gray, and no heavy knows her.
        2:
          name: Tack room
          room: guardroom
          furniture: card-table, bunk
          seen: The heavies’ bunks, and the stall key on a hook.
          hidden: Their betting slips are all against her. Shown these, $owner.last fires the heavies, but still races her.
        3:
          name: Stall
          room: stable
          furniture: horse, hay
          exits: 5 ladder
          seen: The mare, padlocked in. She kicks strangers.
          hidden: She obeys army calls, even whistled, and $bugler teaches them. At “Charge” she breaks any door.
        4:
          name: Paddock
          room: pen
          furniture: horse
          seen: Geese, which honk unless fed, and a black cart horse.
          hidden: In a blanket, it passes for the mare until it runs.
        5:
          name: Loft
          room: hayloft
          floor: 1
          furniture: hay, pallet
          seen: $jockey sleeps here, lightly.
          hidden: Told of the fix, $jockey.he still begs to ride. Wax in the mare’s ears would foil any trumpet.
      day: $jockey walks her in [4] at six, with half the heavies. $owner.last is in [1] until dusk.
      night: One heavy sits at the stall; the rest play cards in [2] until two.
      tick: a honk, a whinny or a trumpet
      trouble:
        - A heavy checks the stall, and the padlock.
        - The gate is chained, and the mare hobbled.
        - A heavy brings $bugler to [1] in twenty minutes, to trade for the mare. Refused, he breaks $bugler’s hand, and the foes attack.
      wants: The mare to run, and lose. $gang pays them.
      losing: They bluff about laming her, then run.
      shortcuts:
        - 'tell the stewards or the army: shown the dye, they scratch her, and the army takes her. Nobody dies or pays.'
        - 'wait for the race: all the foes stand at the turn, one with the spare trumpet. If no call reaches her, she wins, at 2 to 1. Otherwise, Failure.'
        - 'cut $jockey’s straps: $jockey.he is thrown clear, but the mare dies.'
      figures:
        - {who: the mare, as: horse}
      twist: Stolen now, the mare is safe, $gang’s bets are void and it lets $bugler be, but $jockey stays bound to $owner.last for ten years. Raced with stopped ears, she wins, and the purse buys $jockey’s freedom, but $gang, ruined, drives $bugler from town.
      success: $bugler gets the mare, or buys her with the winnings, and teaches calls that stop any cavalry. If freed, $jockey rides for the party.
      failure: $jockey and the mare die. $gang names the party as the fixers.

    - name: The Last Act
      sort: rescue
      site: the country house
      kind: mansion
      where: outside
      maid: ${stranger who is female, old}
      gist: By chance, $author’s play tells how $patron drowned a cruel father. $patron holds the author three hours from $gate, to learn who talked.
      ways:
        A:
          name: Front door
          to: 1
          talk: A servant answers. $patron dines with anyone who claims to know the ending, and lodges them in [1]. Anyone who mentions drowning is locked in [5].
        B:
          name: Garden wall
          to: 3
          by: wall
          text: 10 ft, then gravel, in view of [2].
        C:
          name: Culvert
          to: 6
          by: drain
          text: A 50 ft crawl from the brook.
      areas:
        1:
          name: Hall
          room: hall
          furniture: long-table
          exits: 2, 4
          seen: The father’s portrait, facing the wall.
          hidden: The servants bear his scars, and take no bribes.
        2:
          name: Library
          room: library
          furniture: bookcase, couch
          exits: 3
          seen: Stacked copies of the play. $patron has the cell key.
          hidden: A dripping figure in the father’s coat makes $patron.him confess, and free $author.
        3:
          name: Garden
          room: garden
          furniture: well
          exits: 4, 6 ladder
          seen: An uncapped well, with rungs.
          hidden: Two sacks of stones stand ready.
        4:
          name: Kitchen
          room: kitchen
          furniture: hearth, wardrobe
          exits: 5 stairs
          seen: The housekeeper, $maid, who keeps the father’s coat and a spare key.
          hidden: She helped kill him, and never told. Told that one sack in [3] is for her, she gives up both, and leaves with the party.
        5:
          name: Cell
          room: cell
          floor: -1
          furniture: desk, cage
          exits: 6 secret
          seen: $author, in a locked wine cage, with nine bad endings.
          hidden: The wet wall gives on [6] after ten minutes with a crowbar.
        6:
          name: Well
          room: cistern
          floor: -1
          furniture: bones, pool
          seen: Chest-deep water, 20 ft down.
          hidden: The father’s bones, gripping $patron’s signet.
      hoard:
        whose: $patron
        area: 2
        text: Locked in a cabinet.
      day: $patron questions $author in [5] until noon. The servants work in [1] and [3].
      night: $patron lies awake in [2]. One servant sits in [5]; the rest sleep in [1].
      tick: a noise, or a mention of wells
      trouble:
        - A servant shines a lantern down the well.
        - The doors are barred, and the culvert flooded.
        - $author and $maid.last are drowned in [6] in ten minutes (Failure).
      wants: To shield $patron, whom they love.
      losing: $patron yields $author, and offers 200 gp for a false ending.
      shortcuts:
        - 'tell the law: it acts only on the signet or $maid.last’s word, and then hangs both killers.'
        - 'explain that it was chance: $patron believes it if $maid.last swears so, and frees $author for a false ending.'
        - 'seize $patron: the servants trade $author, and do not follow.'
      twist: Once home, $author writes the true ending, unless asked not to. It fills the theater, and hangs $maid.last with $patron. A false one flops, and ruins the actors, who cannot pay.
      success: With the truth, the actors lend any costume or crowd. With the lie, $patron opens any noble door.
      failure: The well is capped. $patron starts asking who told the party.

    - name: As Himself
      sort: rescue
      site: the forest camp
      kind: garden
      where: outside
      actor: ${stranger who is male, grown}
      second: ${stranger who is female, grown}
      gist: $bandit is a real bandit chief, playing himself on stage. He holds the actor he replaced, $actor, a day from $gate. $manager has rigged the stage gallows to kill $bandit, for the bounty.
      ways:
        A:
          name: Forest track
          to: 1
          by: gate
          talk: Watched from [1]. $second, left in command, admits anyone with reviews or the password, as a guest for the night.
        B:
          name: Stream
          to: 4
          by: water
          text: A mile of wading. Bowstrings get wet.
        C:
          name: Thicket
          to: 5
          by: wall
          text: An hour’s crawl, past snares that hoist a leg and ring a pan.
      areas:
        1:
          name: Lookout
          room: yard
          furniture: tree
          exits: 2 open
          seen: A platform in a beech, with a horn.
          hidden: The password, “Stand, varlet,” is on every poster.
        2:
          name: Campfire
          room: yard
          furniture: campfire, stage
          exits: 3 open, 4 open, 5 open
          seen: A stage of logs, and a rack of swords.
          hidden: Half are wooden props. Swapped, they do 1 damage.
        3:
          name: Oak
          room: garden
          furniture: tree, chains
          exits: 4 open
          seen: $actor.last, chained by the waist. Sawing the root takes ten minutes.
          hidden: He does $bandit’s voice perfectly. In the dark, the bandits obey it.
        4:
          name: Horse lines
          room: pen
          furniture: horse, trough
          seen: Horses, one of them fast.
          hidden: Cut loose, they draw off half the bandits for an hour.
        5:
          name: Chief’s tent
          room: lodging
          furniture: tent, chest
          seen: $second.last sleeps here, the chain’s key in her boot. A chest holds 60 gp in rings.
          hidden: In it, $manager’s letter tells of the gallows, and promises her half the bounty.
      day: One bandit is at [1]. The rest take acting lessons at [3], while $second.last hunts until dusk.
      night: All rehearse in [2] until ten, with $actor.last unchained to direct. Then one stands guard at [3].
      tick: a noise, or a bad performance
      trouble:
        - The horn sounds, and $second.last counts heads.
        - The horses are saddled, and the stream watched.
        - $second.last hangs $actor.last at [3] in ten minutes (Failure).
      wants: To keep the hostage until the chief returns.
      losing: They scatter. Shown the letter, they turn on $second.last, free $actor.last and warn the chief.
      shortcuts:
        - 'seize $bandit after a show, at $pub: he drinks alone. Brought to camp, he is traded for $actor.last, and lives.'
        - 'unrig the gallows, or expose $manager: $bandit learns why, as if warned.'
        - 'tell the watch: it arrests $bandit, and a rider reaches camp in a day (last tick).'
        - 'bribe or blackmail $second.last: 100 gp, or the letter, buys the key.'
      figures:
        - {who: $actor, trade: actor, as: entertainer, level: 0}
        - {who: $second, trade: lieutenant, as: hunter, level: +1}
      twist: Warned of the gallows, $bandit frees $actor.last gladly, kills $manager, and goes back to robbery. Unwarned, even with $actor.last rescued, he hangs, the road is safe, and twelve die in the riot.
      success: With $actor.last home, $keeper gives the party a room for life. If spared, $bandit gives them safe passage.
      failure: $actor.last is killed. The new chief has the party’s description.

    - name: The Dancing Bear
      sort: rescue
      site: the baiting pit
      kind: theater
      where: playhouses or shambles or poor
      owner: ${stranger who is male, grown}
      gist: The bear is $bear, a deserter sewn into a skin, who hangs if $bear.he speaks up. $showman lost the bear at dice.
      ways:
        A:
          name: Front door
          to: 1
          talk: Locked at night. The owner, $owner, shows the bears for 1 gp. He sells for 150 gp, or dices against 50 gp, and wins by cheating.
        B:
          name: Meat chute
          to: 4
          by: hatch
          text: Unlocked, and slick with offal. Every dog will follow whoever uses it.
        C:
          name: Roof
          to: 2
          by: roof
          text: A 20 ft climb, and a rope down to the sand.
      areas:
        1:
          name: Box office
          room: office
          furniture: counter, cot
          exits: 2, 3 stairs
          seen: $owner.last lives here, with all the keys and 40 gp.
          hidden: His dice are loaded. Caught at it, he gives up the bear.
        2:
          name: Pit
          room: arena
          furniture: ring, benches
          exits: 5 trapdoor
          seen: Sand, a stake and the officers’ box.
          hidden: A lever by the stake drops the trap into [5], 10 ft.
        3:
          name: Kennel
          room: kennel
          floor: -1
          furniture: chains, trough
          exits: 4, 5 bars
          seen: Chained dogs, who bark. The bars to [5] lift by hand.
          hidden: All lie down at a whistle, which hangs on the stairs.
        4:
          name: Meat store
          room: larder
          floor: -1
          furniture: hooks, barrels
          exits: 5
          seen: Horsemeat, honey and a barrow.
          hidden: Meat buys five minutes’ quiet. The real bear follows honey anywhere.
        5:
          name: Cages
          room: cell-block
          floor: -1
          furniture: cage, winch
          seen: Two bears asleep in the dark, padlocked apart.
          hidden: $bear smells of pickles, and answers only to $bear.his name. A guess is wrong half the time, and the real bear attacks. Unpicking the skin takes ten minutes.
      day: $owner.last sells seats in [1], and feeds [3] and [5] at noon. The dogs are chained.
      night: The foes run loose in [2] and [3]. $owner.last drinks at $pub until midnight.
      tick: a bark, a roar or a bear heard talking
      trouble:
        - $owner.last comes down with a lantern and a crossbow.
        - He bolts the chute, and looses every dog.
        - He prods both bears with a spear. In ten minutes $bear cries out (Failure).
      wants: Anything that smells of bear or offal.
      losing: They slink to [3]. $owner.last uncages the real bear, which attacks whoever is nearest, and he flees.
      shortcuts:
        - 'tell $owner.last the truth: for 50 gp he frees $bear. Unpaid, he tells the army (Failure).'
        - 'rob $owner.last at $pub: he drinks alone, with his keys. Left free, he is home in ten minutes.'
        - 'swap the bears: the real one kills the dogs, and $bear is matched again next week.'
        - 'wait for the show: the lever in [2] drops $bear to [5]. Six officers (level 2) follow in five rounds, as far as the street.'
      figures:
        - {who: $owner, trade: owner, as: gambler, level: 2, weapon: crossbow, damage: d6}
        - {who: real bear, as: bear}
      twist: $showman means to claim the army’s 50 gp for a deserter, and $bear asks to be let go instead. If handed back, the party is paid, and $bear hangs within the month. If $bear goes free, $showman pays nothing.
      success: If let go, $bear gives the party the skin and the army’s watchwords. If not, $showman draws them a crowd anywhere.
      failure: $bear screams for help, and hangs. The army wants the accomplices.
