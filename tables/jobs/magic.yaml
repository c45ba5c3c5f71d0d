# The job pages of situations/magic.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: Heart in Pawn
      sort: theft
      site: the boxing school
      kind: hall
      where: holder
      coach: ${stranger who is female, old}
      gist: $holder squeezes the jar to make $wizard open vaults. Three jolts (a fall, a blow, a sprint) burst it, for 6d6 within 60 ft.
      ways:
        A: {name: Street door, to: 1, by: door, talk: 'Bolted at night. Last three rounds with $coach, the gang’s chief, for a hearing in [2]. Losers are thrown out.'}
        B: {name: Coal hatch, to: 3, by: hatch, text: 'Latched inside. From across the street, $wizard can spring it, and $holder feels the heart race.'}
        C: {name: Skylight, to: 5, by: roof, text: 'Unlatched, 25 ft up. Coming down is a jolt, unless the jar is lowered.'}
      areas:
        1:
          name: Ring
          room: arena
          furniture: ring
          exits: 2, 3, 4 stairs
          seen: Pupils, who never join a fight.
          hidden: The bell brings every housebreaker. $holder hangs the jar’s satchel on a ring post to collect bets.
        2:
          name: Office
          room: office
          furniture: desk, cot
          seen: $coach.last lives here. Her book shows $holder drawing $wizard’s pay.
          hidden: She thinks $wizard willing, and paid.
        3:
          name: Rubbing room
          room: storeroom
          furniture: tub, sacks
          seen: A handcart, and sponges.
          hidden: Packed in sponges, the jar ignores one jolt.
        4:
          name: Loft
          room: dormitory
          floor: 1
          furniture: bunk
          exits: 5 locked
          seen: Bunks, and punching bags hung close in the dark.
          hidden: Anyone crossing without a light is struck by one, which is a jolt.
        5:
          name: Back room
          room: bedroom
          floor: 1
          furniture: bed, stove
          seen: $holder has the only key. A spare satchel thumps on the bed.
          hidden: It holds a clock. While $holder sleeps, the jar keeps warm behind the stove, with 90 gp.
      day: $holder wears the jar, betting in [1]. The housebreakers sleep in [4].
      night: $holder takes it to $pub until midnight, then sleeps in [5]. The housebreakers spar in [1].
      tick: a noise, or a question about jars
      trouble:
        - $holder squeezes. Every lock here springs open.
        - The housebreakers hold the stairs and street door.
        - $wizard crawls in, and in three rounds attacks the party, until $holder loses the jar.
      wants: The treasury, and the jar unbroken.
      losing: $holder holds the jar overhead. Rushed, $holder.he drops it (one jolt). Let go, $holder.he returns by night.
      shortcuts:
        - 'waylay $holder at $pub: one housebreaker comes along. Each blow that hits $holder.him is a jolt.'
        - 'call the watch, or start a fire: $holder sprints out and back later. One jolt, and tick twice.'
        - 'swap satchels: $holder notices in an hour. The foes raid the client’s home, once.'
      figures:
        - {who: $coach, trade: chief, as: ruffian, level: +1, weapon: fists, damage: d6}
      twist: Told of the squeezing, $coach.last seizes the jar, and offers 300 gp to walk away; the treasury then kills $wizard. Refused, she yields it, but the party owes $gang a burglary.
      success: Home is ten minutes’ walk. The gang blames only $holder. $wizard will open any one door for the party.
      failure: The heart bursts. $wizard dies, and no lock in the city holds for a week.

    - name: Until There Is a Cure
      sort: defense
      site: the walled garden
      kind: garden
      where: collector
      brother: ${stranger who is male, old}
      gardener: ${stranger who is male, grown}
      gist: The statues are $doctor’s patients, petrified to await a cure. Reviving one takes five minutes. $collector means to drill them for fountains, and inherited a fortune from one, a brother.
      headings: Ways in, Ground
      ways:
        A: {name: Front gate, to: 1, by: gate, talk: 'Locked at night. $collector admits admirers for half an hour, and plumbers all day.'}
        B: {name: Cart door, to: 4, by: door, text: 'Locked. A plumber lends the key for 5 gp.'}
        C: {name: Water main, to: 3, by: drain, text: 'Dry until [4]’s sluice opens.'}
      areas:
        1:
          name: Terrace
          room: courtyard
          furniture: couch, statue
          exits: 2 open, 3 open
          seen: $collector’s daybed, and statues.
          hidden: Anyone toppled on these flagstones breaks, and dies.
        2:
          name: Yew walk
          room: garden
          furniture: bush, statue
          exits: 5 open
          seen: $gardener weeps by a statue.
          hidden: It is his mother. Once she wakes, he points out the gargoyle.
        3:
          name: Fountain
          room: garden
          furniture: fountain, statue
          exits: 4
          seen: Statues in a dry basin.
          hidden: The one with no patient’s number on its heel is a gargoyle. It strikes when salved.
        4:
          name: Pump house
          room: shed
          furniture: pump, workbench
          exits: 5
          seen: Drills, and a sluice wheel.
          hidden: The jet pins a gargoyle in [3], and washes off fresh salve.
        5:
          name: Grotto
          room: grotto
          furniture: statue
          seen: A bearded statue under a sack.
          hidden: This is $brother, the brother. The roof is too low for wings.
      day: Six plumbers work in [4], and run from trouble. $collector directs from [1]. All gargoyles but one perch over [2].
      night: $collector sleeps in [1]. One gargoyle stays in [3]; the rest prowl [2].
      tick: a noise, or every third patient woken
      trouble:
        - $collector comes to look.
        - $collector whistles. Every gargoyle hunts $doctor.
        - $collector smashes the brother in five rounds (half pay), unless he is awake.
      wants: To smash the salve.
      losing: A gargoyle lifts a statue 30 ft. If the party leaves, Failure. Otherwise it drops that patient, and all fly off.
      shortcuts:
        - 'tell the watch or families: shown a woken patient, they come and hold $collector. Otherwise, tick.'
        - 'seize $collector: the gargoyles attack until $collector.he whistles them off, at knifepoint.'
        - 'lose the pot: scrapings revive three.'
      figures:
        - {who: $brother, trade: brother, as: merchant, level: 0}
        - {who: $gardener, trade: gardener, as: laborer, level: 1}
        - {who: eleven other patients, as: commoner, level: 0}
      twist: $collector offers eleven patients and 300 gp, if the brother stays stone for good (Success, at half pay). Refusal brings the gargoyles.
      success: The families hide the party from anyone. $brother.last, if woken, evicts $collector and the gargoyles, and houses the party.
      failure: The fountain is unveiled. $doctor is charged with twelve murders, and the party with trespass.

    - name: Cut and Come Again
      sort: search
      site: the almshouse
      kind: route
      where: cook
      gist: Six “carriers” ate $cook’s underdone troll. A pint of vinegar cures each, but the troll inside fights the cup. Holding one down takes two people.
      headings: Approaches, Leads
      ways:
        A: {name: Ask the beggars, to: '1, 2, 3, 5', talk: 'With $cook’s ladle as a token, any beggar gives the next lead. An hour each.'}
        B: {name: Follow the thefts, to: '1, 4, 5', text: 'Robbed food stalls lead to [4], then a trail of bones to [5]. Two hours.'}
        C: {name: Lay a feast, to: '1, 5', text: 'A roast ox (15 gp) at the mouth of [5] draws all but $bursar by midnight. Gorged, they drink meekly.'}
      areas:
        1:
          name: Soup kitchen
          exits: 2, 4
          seen: $cook has four pints of vinegar, and five names. Nobby drinks at [2]; Big Sal begs at [4].
          hidden: The sixth bowl went up to [6].
        2:
          name: $pub
          where: pub
          exits: 3
          seen: Nobby will swallow anything called gravy.
          hidden: He saw Mother Crake making for [3].
        3:
          name: Pickle shop
          where: market or central
          exits: 5
          seen: Vinegar is 1 sp a pint. Mother Crake is staving in casks.
          hidden: One cask is left. She says the Dunn twins are in [5].
        4:
          name: Meat stalls
          where: shambles or poor
          exits: 5
          seen: Four butchers will cut Big Sal open in ten minutes, unless paid 5 gp.
          hidden: Saved, she names [5].
        5:
          name: Great drain
          where: poor
          exits: 6
          seen: The Dunn twins squat beyond 30 ft of waist-deep filth.
          hidden: Any foes past six ate scraps, and are here. The twins saw $bursar eat.
        6:
          name: Donors’ hall
          seen: $bursar, the bursar and sixth carrier, denies everything.
          hidden: Asked in private, $bursar.he drinks.
      day: The carriers stay put. $foes fight, the twins first; others plead.
      night: $cook sleeps in [1], and $bursar in [6]. The cask in [3] is unguarded. The other carriers gather in [5].
      tick: two hours wasted, or a public struggle
      trouble:
        - A green hand shows through a carrier’s shirt.
        - $bursar posts two watchmen at [6].
        - The nearest undosed carrier bursts in one hour. Unless that troll is slain, Failure.
      wants: Food, and no vinegar.
      losing: They bolt for [5], and yield there. A slain carrier frees a troll.
      shortcuts:
        - 'hide vinegar in food: it works in gravy, at a quart each.'
        - 'tell the watch or $temple: in four hours they burn every carrier but $bursar. No pay.'
        - 'lock carriers up: nobody else dies, but each undosed carrier becomes a troll.'
      figures:
        - {who: newborn troll, as: troll, level: 2}
      twist: $bursar sold the firewood, so the stew was raw. If told, $temple sacks $bursar.him, and burns the regrowing troll leg that feeds two hundred. Silence keeps them fed, and it happens again by winter.
      success: The beggars will watch any door.
      failure: Trolls kill twenty sleepers, and settle in the drains.

    - name: Join In the Chorus
      sort: clearance
      site: the print shop
      kind: workshop
      where: singer
      printer: ${stranger who is female, grown}
      gist: Sung by a crowd, $singer’s chorus summons a demon who is owed $wizard’s soul. Change its last word, “Orrobo,” to anything else, and print a thousand new sheets (three hours).
      ways:
        A: {name: Shop door, to: 1, by: door, talk: 'Bolted. The imps admit anyone who sings the chorus, as far as [2], and will take orders for printing. Singing it brings another imp.'}
        B: {name: Paper hoist, to: 5, by: hatch, text: 'A 15 ft rope. An imp gnaws it under the second climber (1d6).'}
        C: {name: Yard window, to: 3, by: window, text: 'Barred. Ten quiet minutes with a file, or one loud kick.'}
      areas:
        1:
          name: Shop
          room: shop
          furniture: counter, bales
          exits: 2
          seen: $singer guards a thousand sheets, baled for the feast.
          hidden: Promised a better rhyme, $singer.he teaches the change all over town, which does as well as printing.
        2:
          name: Press room
          room: print-room
          furniture: press
          exits: 3, 4 locked, 5 ladder
          seen: Imps work the press. Their foreman, Pica, wears the key to [4].
          hidden: They cannot pass a misprint without stopping to fix it.
        3:
          name: Ink room
          room: vat-room
          furniture: vat
          seen: Vats of ink, and a tub of lye.
          hidden: Lye does 2d6 to an imp. Any flame here burns the shop in ten minutes.
        4:
          name: Type store
          room: storeroom
          furniture: shelves
          seen: $printer, the printer, is locked in with the spare type.
          hidden: She resets the chorus in five minutes. Others take an hour.
        5:
          name: Drying loft
          room: attic
          floor: 1
          furniture: washing, stacks
          seen: The only clean paper, under lines of wet sheets.
          hidden: Imps lie flat on the sheets, as illustrations, and drop on passers.
      day: One imp prints in [2] under Pica, who is one of the foes. The rest hide in [5].
      night: All print and sing in [2]. $singer sleeps on the bales.
      tick: a fight, a chorus or an hour among imps
      trouble:
        - Ink is flung over every lamp.
        - The imps eat the clean paper in ten minutes. More costs 30 gp.
        - They sing it backward. In three rounds a hoofed thing arrives in [2], and fights until slain. Fleeing it is Failure.
      wants: The old sheets at the feast.
      losing: They flee for good. Pica stays to offer the twist.
      shortcuts:
        - 'burn the sheets or shop: all know the song already. Only new sheets, or $singer’s teaching, change it.'
        - 'print elsewhere: 60 gp and two days. The imps swap the bales unless cleared out.'
        - 'warn the public, or stop the feast: the song doubles in fame, and a crowd sings it at the feast hour anyway.'
        - 'hide the client: the demon finds $wizard.him anywhere.'
      figures:
        - {who: $printer, trade: printer, as: artisan, level: 0}
        - {who: hoofed thing, as: ogre, level: +2}
      twist: Pica offers a word that sends the demon to $wizard alone, and 300 gp to print it. Then $wizard dies, leaving no pay. Any other word is Success, but imps sour the party’s milk for a year.
      success: The feast sings from the new sheets. $wizard, if alive, gives a bottled imp that answers three questions.
      failure: The demon empties the feast hall, and stays.

    - name: The Glee Club
      sort: capture
      site: the ruined mill
      kind: mill
      where: outside
      alto: ${stranger who is female, grown}
      bass: ${stranger who is male, old}
      gist: The glee club are werewolves, caged each moon under $pub. $tenor, $alto and $bass stole the silver bars, and hide three hours from $gate. Silver chains hold them. The bars left behind are painted tin.
      ways:
        A: {name: Mill door, to: 1, by: door, talk: 'Barred. Strike up the club’s round, and all three must come and finish it. Two can be talked home; $tenor must be chained or let run.'}
        B: {name: Millrace, to: 3, by: water, text: 'Neck-deep, and the one approach that they cannot smell.'}
        C: {name: Sack hoist, to: 5, by: hatch, text: 'A 20 ft climb. Unwrapped chains clink.'}
      areas:
        1:
          name: Meal floor
          room: mill-room
          furniture: millstone, sacks
          exits: 2, 3, 4 ladder
          seen: Sacks of spoiled flour.
          hidden: A burst sack stops every nose for ten minutes.
        2:
          name: Kitchen
          room: kitchen
          furniture: hearth, cot
          seen: $bass.last, the bass, nurses a cold.
          hidden: Told of the wedding booked above the cage, he comes quietly.
        3:
          name: Wheel pit
          room: sluice
          furniture: gears
          seen: A jammed wheel. Something gleams beneath it.
          hidden: The silver bars, worth 100 gp. Pulling them frees the wheel (2d6 unless wedged).
        4:
          name: Grain loft
          room: hayloft
          floor: 1
          furniture: hay
          exits: 5
          seen: $alto.last, the alto, runs laps.
          hidden: The middle boards drop anyone in armor to [1]. Shown a child’s toy, she thinks of her own, and yields.
        5:
          name: Hoist room
          room: attic
          floor: 1
          furniture: winch
          seen: $tenor watches the road.
          hidden: $tenor.his map marks an empty moor, half a day off. It omits a shepherds’ camp, which $bass.last knows of.
      day: They keep to [2], [4] and [5]. $foes can change at will, $tenor first. Anyone bitten saves, or turns next moon.
      night: They hunt sheep until two, leaving $bass.last alone, and return by [A], winded.
      tick: a noise, a scent or a threat
      trouble:
        - $tenor sniffs, and calls out the party’s number.
        - The ladder is drawn up. The foes turn wolf.
        - In five rounds all bolt for the moor.
      wants: One night’s run. They bite only when hurt.
      losing: $tenor offers the bars, to be let run. Refused, all submit to chains.
      shortcuts:
        - 'take only the bars, or let them bolt: all three run on the moor, and kill three shepherds. Half pay.'
        - 'warn the shepherds: they move for 20 gp, and nobody dies there. They also talk, and hunters come next moon.'
        - 'move the wedding: 50 gp. Without the bars, the club still gets out and bites three.'
      figures:
        - {who: $alto, trade: alto, as: commoner, level: 1}
        - {who: $bass, trade: bass, as: commoner, level: 1}
      twist: If chained, $tenor names the club to the watch next year, and they flee. Let run, $tenor.he kills a shepherd, then comes home. Both are Success.
      success: Any captive shows where the bars are. Refitted, the cage holds. $leader will track anyone for the party.
      failure: The tin gives way under the wedding. Nine guests are bitten, and $keeper hands out silver bolts.

    - name: The Sick Porter
      sort: break-in
      site: the clinic
      kind: town-house
      where: healer
      nurse: ${stranger who is female, grown}
      gist: $healer moves rich people’s diseases into $bearer, by way of wax dolls. Twenty are killing $bearer.him.
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'Bolted at night. Apply as the next bearer of diseases. $healer pays 50 gp, snips a lock of hair, and beds you in [4], unharmed while $bearer lives.'}
        B: {name: Yard wall, to: 3, by: wall, text: 'Ten feet, topped with glass (1d4). The door to [2] is unlocked.'}
        C: {name: Attic vent, to: 5, by: roof, text: 'A 30 ft climb to a gap that fits a cat. Widening it is loud.'}
      areas:
        1:
          name: Waiting room
          room: parlor
          furniture: couch
          exits: 2, 4 stairs
          seen: Three furtive grandees.
          hidden: At the word “plague” they stampede, and the bodyguards see them home.
        2:
          name: Surgery
          room: study
          furniture: desk, couch
          exits: 3
          seen: $healer works and sleeps here, wearing the attic key.
          hidden: The desk holds 80 gp, and labeled hair from each of the party.
        3:
          name: Yard
          room: yard
          furniture: flower-bed
          seen: Long rose beds, one newly dug.
          hidden: Earlier bearers lie 2 ft down. One body is proof of murder.
        4:
          name: Sickroom
          room: sickroom
          floor: 1
          furniture: bed, stove
          exits: 5 locked
          seen: $nurse, the nurse, airs a spare bed.
          hidden: She thinks the others retired. Shown a grave, she lends her attic key.
        5:
          name: Attic
          room: attic
          floor: 1
          furniture: shelves, tub
          seen: Twenty named dolls stand among tubs of ice. Each takes a round to smash.
          hidden: The stove flue from [4] passes through. Stoked hard, it melts all in an hour.
      day: One bodyguard sits in [1], the rest in [4]. $bearer is wheeled to $pub.
      night: $bearer and $nurse.last sleep in [4]. One bodyguard sits in [5], the rest in [1].
      tick: a noise, or five dolls broken
      trouble:
        - A bodyguard checks the attic.
        - The doors are locked. $healer runs for the hair in [2].
        - In five rounds $healer moves the remaining diseases into one of the party, until those dolls break.
      wants: To hold intruders for a haircut.
      losing: They quit. $healer offers free cures to spare the dolls (Failure), and flees if refused.
      shortcuts:
        - 'go to the watch: its captain is a patient. Without proof, tick twice. Shown a body, he hangs $healer and smashes the dolls.'
        - 'hide $bearer: distance is no help.'
        - 'put $healer’s hair, from the pillow in [2], in the dolls: $healer.he dies in three days instead. Success.'
      figures:
        - {who: $nurse, trade: nurse, as: servant, level: 0}
      twist: One doll is labeled “orphanage founder, lungs.” Broken, it kills the founder, and the orphanage shuts. Kept, it leaves $bearer an invalid, unless a volunteer presses in a hair and takes the cough for life. Each is Success.
      success: $bearer stands, and gives the party twenty great names and what each caught. The patients run $healer out of town.
      failure: $bearer dies. One of the party wakes with gout, and has a year to live.

    - name: Four Bedrolls
      sort: escort
      site: the barrow
      kind: cave
      where: outside
      gist: $captain’s company eats with a corpse, “Old Tam,” so recalls a dear friend, and is drained. Shutting Tam in this barrow, a day from $gate, ends the spell.
      ways:
        A: {name: One last delve, to: 1, by: door, talk: 'It stands open. Propose looting the rest. $captain brings everyone, and Tam follows any food, even to [5].'}
        B: {name: Robbers’ shaft, to: 3, by: hatch, text: 'Bag Tam at $pub at noon, while the company dozes. They follow an hour behind. The drop is 15 ft.'}
        C: {name: Badger run, to: 4, by: secret, text: 'From $mapper’s notes. A 30 ft crawl, dragging Tam, that avoids [2].'}
      areas:
        1:
          name: Porch
          room: porch
          furniture: boulder, campfire
          exits: 2
          seen: The company’s old camp, and a door stone that three can roll.
          hidden: Only four bed hollows, for “five” friends. Counting them frees anyone’s mind for ten minutes.
        2:
          name: Passage
          room: tunnel
          furniture: bones
          exits: 3
          seen: Chalk crosses mark one flagstone.
          hidden: It tips into a 10 ft pit, which holds the dead for an hour.
        3:
          name: Feast hall
          room: crypt
          furniture: long-table
          exits: 4, 5
          seen: Warm bread on a stone table, and one empty seat.
          hidden: Whoever tastes it defends Tam. Vomiting cures a fresh meal.
        4:
          name: Offering room
          room: ossuary
          furniture: urns
          exits: 5
          seen: Urns, half of them looted.
          hidden: The rest hold 90 gp, and salt. The dead cannot cross a line of it.
        5:
          name: Bed chamber
          room: tomb
          furniture: tomb
          seen: A stone bed with torn roots, and its lid on the floor.
          hidden: Two can lift the lid. The roots bind Tam in three rounds.
      day: Tam, the first of the foes, only shuffles until dusk. The rest lie in [3].
      night: Tam is strong. The rest wait in [1], hands out for food.
      tick: a noise, a meal or an hour here
      trouble:
        - Tam calls each of the party by a childhood name.
        - $captain holds [1] with Wat and Bettany, the other companions, once they catch up.
        - They charge in. Unless stopped in three rounds, they carry Tam home. Failure.
      wants: To be asked to supper.
      losing: Tam goes limp, and can be carried. Slain or burned, it rises whole at dusk, unless lidded in [5].
      shortcuts:
        - 'tell the company or the watch: the company draws steel. Watchmen accept pie, and remember Tam fondly.'
        - 'keep the company from eating: after two days they see a corpse, and help. One is near death.'
        - 'only roll the door stone: Tam digs out in a night. It must be lidded in [5].'
      figures:
        - {who: Wat and Bettany, as: fighter, level: 1}
      twist: Tam still has what it drank from the company. Shut in at once, it leaves them ten years older. A volunteer who sleeps beside it one night wins that back, and ages five. Either is Success.
      success: The lid shuts, the dead lie down, and the company stops fighting. $mapper gives notes on every trap within a week’s ride.
      failure: $mapper poisons the whole company. Tam gets up, and hosts the funeral supper.

    - name: Parted on the Left
      sort: rescue
      site: the mirror room
      kind: shop
      where: shop
      gist: Eight customers starve in the mirror, in [3] to [5], while their reflections live their lives. One is the watch sergeant, $double. Each crossing takes one lit candle, for any number holding hands. Breaking the glass strands all inside.
      ways:
        A: {name: Haircut, to: 1, by: door, talk: 'Locked at night. The false sergeant seats anyone. Doze, and you wake in [3], candleless, while your reflection joins the eight.'}
        B: {name: Back door, to: 2, by: door, text: '$merchant lends the key after dark, and guards the glass until threatened.'}
        C: {name: Puddle, to: 5, by: water, text: 'Step into the one behind the shop, with a candle. It leads in only.'}
      areas:
        1:
          name: Shop
          room: shop
          furniture: mirror, chair
          exits: 2, 3 secret
          seen: A 7 ft mirror, bolted up. It is the way to [3].
          hidden: A hammer waits under the towels. One blow breaks the glass.
        2:
          name: Back room
          room: storeroom
          furniture: shelves, cot
          seen: Bread, and five candles.
          hidden: Cut in half, each burns ten minutes.
        3:
          name: Mirror shop
          room: shop
          furniture: mirror, chair
          exits: 4, 5
          seen: The foes, who wear the party’s faces, rise from the chairs.
          hidden: They cannot strike anyone whose eyes are shut.
        4:
          name: Mirror back room
          room: storeroom
          furniture: shelves
          exits: 5
          seen: Seven customers, chewing soap. Three must be carried.
          hidden: Candles from here do not work. One customer is Hob Tanner.
        5:
          name: Mirror yard
          room: yard
          furniture: pool
          seen: The real sergeant kneels by a puddle. Beyond is gray nothing.
          hidden: What is pushed into the gray is gone. The sergeant can still fight.
      day: The false $double touts at [A]. The other seven are at work. $merchant shaves in [1].
      night: The eight reflections sit at $pub until midnight, then stand in [1].
      tick: a fight, or each exit
      trouble:
        - The reflections feel it, and start for the shop.
        - They fill [1], and blow out candles.
        - The false sergeant takes the hammer. In three rounds the glass breaks. Failure.
      wants: The party’s candles, and their lives outside.
      losing: They surrender, claiming (left-handedly) to be the originals, and shatter when the party leaves.
      shortcuts:
        - 'kill a reflection outside: it shatters, and its original is unharmed. The rest come to [1]. Tick twice.'
        - 'tell the watch: it believes its sergeant, and jails the party overnight, unless shown his left-handed writing. Then four watchmen hold [1].'
        - 'move the mirror: unbolting takes an hour, and ticks. It works anywhere.'
      figures:
        - {who: seven customers or their reflections, as: commoner, level: 0}
      twist: A reflection dies when its original steps out. Hob’s begs to stay, for Hob beats his wife, and it is kind to her. Left inside, Hob starves unless fed daily. Freed, he starts again. Either is Success.
      success: Freed people’s reflections shatter. The sergeant will lose one charge against the party.
      failure: The watch turns left-handed, and hunts everyone who knows.

    - name: What the Wizard Forgets
      sort: search
      site: the belfry
      kind: tower
      where: temples or market or central
      ringer: ${stranger who is male, old}
      gist: $wizard’s spells end when forgotten. One keeps the gargoyles stone. To renew it, anyone may read it aloud from the book, in [4] or [5]. That takes five rounds.
      ways:
        A: {name: Tower door, to: 1, by: door, talk: 'Locked. $ringer, the ringer, admits anyone who brings $wizard, or 5 gp for the bells.'}
        B: {name: Floating stair, to: 3, by: window, text: 'An old spell, up the outside. It holds only while someone chats to $wizard about it. The fall is 3d6.'}
        C: {name: Mason’s rope, to: 4, by: wall, text: 'A 60 ft climb.'}
      areas:
        1:
          name: Ringing room
          room: hall
          furniture: rope, cot
          exits: 2, 3 stairs
          seen: $ringer.last lives among the ropes.
          hidden: A full peal stuns gargoyles for three rounds, once. He saw $wizard take the book up, “to give to Agnes.”
        2:
          name: Mason’s store
          room: storeroom
          furniture: workbench
          seen: Sledges, and quick mortar.
          hidden: A bucketful sets a gargoyle’s wings or jaws in one round.
        3:
          name: Clock room
          room: machine-room
          floor: 1
          furniture: gears
          exits: 4 ladder
          seen: Gears, and a book marked SPELLS.
          hidden: It is a decoy, and shrieks when opened. The gears crush anything pushed in (3d6).
        4:
          name: Parapet
          room: roof
          floor: 2
          furniture: statue
          exits: 5 open
          seen: $foes can move; twenty more cannot yet.
          hidden: The foes act only every other round, until the last tick.
        5:
          name: Bell chamber
          room: belfry
          floor: 2
          furniture: bell
          seen: The great bell is lettered “Agnes.”
          hidden: The book is strapped inside Agnes, up a 30 ft rope.
      day: The bells ring hourly, deafening all in [5]. $pupil, the pupil, minds $wizard in the market below.
      night: The foes grope about [3] and [5]. $wizard and $pupil sleep at home, five minutes off.
      tick: a noise, or a fright to $wizard
      trouble:
        - The foes come to look.
        - A gargoyle tears out the ladder to [4].
        - The foes loosen. In ten minutes all twenty wake. Failure.
      wants: The book torn up, then dinner.
      losing: They dive, and kill $wizard in five rounds unless stopped, or the spell is read. That death is Failure.
      shortcuts:
        - 'smash the still gargoyles: ten minutes each with a sledge, and a tick.'
        - 'tell $office: it clears the market and lends four spearmen (level 0), but locks up $wizard afterward.'
        - 'steal the book: it sells for 500 gp. Failure, unless it was read first.'
      figures:
        - {who: $ringer, trade: ringer, as: laborer, level: 0}
      twist: The spell lodges in its reader. Unless someone volunteers, $pupil brings $wizard up to read. Then it lasts a year, and $wizard.he forgets $pupil to make room. Anyone else holds it for life, but sleeping outside the city brings Failure.
      success: The gargoyles freeze. $pupil lends the party the book for a week.
      failure: Gargoyles hunt the market daily. $office jails $pupil, and $wizard if alive.

    - name: The Sword’s Dinner
      sort: escort
      site: the hill tomb
      kind: cave
      where: outside
      gist: A cursed sword, stuck to $veteran’s hand, must lie on the slab in [5], two days from $gate. Any wound that it gives a person quiets it for a day. $fixer, who wants it for prize fights, follows.
      ways:
        A: {name: Tomb door, to: 1, by: door, talk: 'Open. The dead ask who carries it next. Name anyone, and they let all pass. If $veteran dies here, the curse goes to that person.'}
        B: {name: Spring, to: 4, by: water, text: 'A 20 ft swim underground. $veteran, one hand strapped, must be towed.'}
        C: {name: Fallen roof, to: 2, by: hatch, text: 'The hole that $veteran first dug. A 15 ft drop onto bones, loudly.'}
      areas:
        1:
          name: Threshold
          room: porch
          furniture: boulder
          exits: 2
          seen: A tethered goat. The sword ignores beasts and the dead.
          hidden: The door stone wedges from within, and would stall $fixer an hour.
        2:
          name: Owners’ hall
          room: ossuary
          furniture: bones, coffin
          exits: 3, 4
          seen: Niches of skeletons, each fighting left-handed, for lack of a right. The last niche is empty.
          hidden: It bears $veteran’s name. The hands are in [4].
        3:
          name: Bridge
          room: cavern
          furniture: pit
          exits: 5 open
          seen: A span 2 ft wide, over a 30 ft drop.
          hidden: Halfway, the sword lunges at whoever is nearest. It reaches 10 ft.
        4:
          name: Pool
          room: grotto
          furniture: pool
          exits: 5 secret
          seen: Bony hands lie in the water, with 90 gp in rings.
          hidden: A skeleton given its hand, ring and all, lies down. A crawl behind the spring leads to [5].
        5:
          name: Smith’s grave
          room: tomb
          furniture: slab, anvil
          seen: A slab with a sword-shaped hollow, carved “FED, I SLEEP.”
          hidden: The sword fights. Two people must hold $veteran’s arm down for three rounds.
      day: The skeletons stand in [2]. $fixer camps a mile back, with two bruisers.
      night: One skeleton keeps [3]; the rest wait in [1]. The sword walks $veteran toward sleepers.
      tick: a fight, or an hour here
      trouble:
        - The sword saws through its strap.
        - $fixer arrives at [1], offering 150 gp to turn back (Failure).
        - The bruisers charge. In five rounds the sword strikes the nearest person, once (d8).
      wants: To hold the sword again, each of them.
      losing: They drag $veteran off [3] in three rounds (3d6), unless stopped.
      shortcuts:
        - 'ambush $fixer: the bruisers run when one falls. Bound, $fixer can be brought to [5]; killed elsewhere, $fixer.he feeds it only a day.'
        - 'cut off the hand early: the sword leaps to the cutter’s, with the curse.'
        - 'bring a condemned felon: the jailer wants 50 gp. That life will do.'
      figures:
        - {who: two bruisers, as: ruffian, level: 1}
      twist: The sword will not let go unfed. It takes a life, and $fixer’s would do. Offered none, it takes $veteran’s right hand. Either is Success.
      success: The dead lie down, and any pursuers go home. $veteran joins the party for one venture, with whatever hands remain.
      failure: $veteran kills a debtor a week in the ring. If $veteran dies, the sword picks whoever was named at [A], or a party member.

    - name: Nothing Will Hold It
      sort: hunt
      site: the alchemist’s cellars
      kind: tenement
      where: maker
      guard: ${stranger who is male, grown}
      gist: Spilled solvent is eating toward the ward’s cistern. A hit with a sack of lime kills a spill. $maker has six more gallons in [6].
      ways:
        A: {name: Street door, to: 1, by: door, talk: 'Locked at night. $backer, the investor, gives a sack for each spill, to anyone who swears to keep out of [6]. Oath breakers get no more.'}
        B: {name: Coal chute, to: 3, by: hatch, text: 'Unwatched, with a 10 ft drop.'}
        C: {name: Street well, to: 5, by: water, text: 'Thirty feet of rope, and a swim. Wet lime is useless.'}
      areas:
        1:
          name: Stair hall
          room: hall
          furniture: chair
          exits: 2 locked, 3 stairs, 6 stairs
          seen: $guard guards the stair to [6], and the key to [2].
          hidden: His children drink from the cistern. Told the risk, he changes sides.
        2:
          name: Lime store
          room: storeroom
          furniture: sacks
          seen: The ward’s only lime, forty sacks.
          hidden: Also an enemy general’s letter, offering $backer 5,000 gp for the solvent. It is treason.
        3:
          name: Coal cellar
          room: cellar
          floor: -1
          furniture: heap, pillar
          exits: 4, 5 bars
          seen: Trenches lead to [4]. The bars to [5] are rusted shut.
          hidden: Shoving the eaten pillar drops the ceiling (2d6).
        4:
          name: Bottle cellar
          room: wine-cellar
          floor: -1
          furniture: wine-rack
          exits: 5
          seen: Puddles and bottles.
          hidden: Spills pass for puddles, but never ripple. They chase rolled glass, and a bottle holds one for an hour.
        5:
          name: Cistern
          room: cistern
          floor: -1
          furniture: pool
          seen: A ledge 3 ft wide, around the ward’s drinking water.
          hidden: Spills stop at a line of lime. Three sacks will ring the pool.
        6:
          name: Garret
          room: attic
          floor: 1
          furniture: workbench
          seen: $maker rebottles the solvent hourly.
          hidden: A jostle makes a new spill.
      day: $backer sits in [1]. One spill lies in [4]; the rest in [3].
      night: $guard.last is alone in [1]. The spills creep into [4]. $backer dozes in [6].
      tick: half an hour, or a wasted sack
      trouble:
        - $maker nods off. A fresh spill drops into [3].
        - The cellar stairs dissolve.
        - A spill enters [5]. Unless limed in five rounds, Failure.
      wants: Glass, then metal, then water.
      losing: They sink through the wall, and reach [5] in ten minutes.
      shortcuts:
        - 'show the watch the letter: it arrests $backer, and limes [6]. The spills remain.'
        - 'warn the ward: twenty neighbors storm [2] and ring the pool. Tick.'
        - 'seize or blackmail $backer: $backer.he yields the lime and 100 gp.'
      figures:
        - {who: $guard, trade: guard, as: mercenary, level: 2}
      twist: One sack in the garret destroys the solvent, and makes $backer an enemy. $backer pays 300 gp to have it carted out of town instead. The general then takes a city. Either is Success. Left in [6], it brings Failure on the deadline, as $maker warns.
      success: $maker gives the party one drop, good for any lock or wall. It must be rebottled hourly.
      failure: The cistern drains through its own floor. Water is 1 sp a cup, and $backer blames the party.

    - name: Three Drops at Breakfast
      sort: defense
      site: the surveyor’s house
      kind: town-house
      where: husband
      gist: $husband puts love potion in his wife’s tea. She knows, and pours it down the sink. The rats drink it, so adore him, obey his voice, and hate her.
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'Knock. $wife sees through any story, and lets the party stay. Asked in private, she admits that she loves him, and wants only a confession.'}
        B: {name: Street drain, to: 5, by: drain, text: 'On $husband.first’s plans. A 40 ft crawl, knives only.'}
        C: {name: Coal hole, to: 4, by: hatch, text: 'Unlatched, and unseen by $wife.first. Rats let pass anyone in her husband’s coat.'}
      areas:
        1:
          name: Parlor
          room: parlor
          furniture: table, hearth
          exits: 2, 3
          seen: $husband.first stands on the table with a broom.
          hidden: A bucket holds 300 gp of stolen jewelry, the rats’ gifts. Its owners will pay 30 gp.
        2:
          name: Kitchen
          room: kitchen
          furniture: sink, shelves
          exits: 4 trapdoor
          seen: Whiskers crowd the sink’s drain, which runs to [5].
          hidden: $wife.first has saved a pint of potion. Rats served it love and obey the server instead, for three days.
        3:
          name: Bedroom
          room: bedroom
          furniture: four-poster
          seen: Her pillow is shredded. His has a flower on it.
          hidden: The canopy’s posts are gnawed. It falls on her side at midnight (2d6).
        4:
          name: Cellar
          room: cellar
          floor: -1
          furniture: barrels
          exits: 5 secret
          seen: Empty vials.
          hidden: A hole behind the barrels leads to [5]. Smoke blown in drives the rats up to [2].
        5:
          name: Nest
          room: lair
          floor: -1
          furniture: heap
          seen: A man-sized bed of stolen socks. The biggest rat, the Bride, wears a veil.
          hidden: If she dies, the small fry flee. Told firmly by $husband.first, she leads all away, but he is too afraid to come unless carried.
      day: $wife.first teaches until four. $husband.first keeps to [1]. The foes, the Bride among them, sleep in [5].
      night: The couple lie in [3]. At midnight the foes come up through [2].
      tick: a dead rat, or a kind word between the couple
      trouble:
        - The small fry, common rats, steal every candle.
        - They swarm $husband.first, and carry him to [5].
        - The foes go for $wife.first, ignoring all blows. Her death is Failure.
      wants: The husband kept, and the wife dead.
      losing: They hide behind $husband.first. Unless he orders them away, they attack next midnight.
      shortcuts:
        - 'move the couple out: the rats follow him through the drains, and all attack their bedroom at midnight.'
        - 'lay poison: the rats eat it only from $husband.first’s hand. Then all die.'
        - 'block the sink, or flood [5]: the rats burst into [4] at once. Tick twice.'
        - 'tell the watch: it fines him 50 gp, takes the jewelry, and leaves the rats. Failure.'
      figures:
        - {who: small fry, as: rat swarm}
      twist: If $husband.first confesses, $wife.first forgives him and the doses stop, but he will not pay a party that pushed him. If all is kept quiet, he pays, and new rats come in a month, as a new job. Either is Success.
      success: The wife is safe. The party gets plans of every drain in the city.
      failure: $wife.first is killed. Her husband is kept below, and rats rob whomever he names.

    - name: Pigs in Law
      sort: rustling
      site: the army stockyard
      kind: warehouse
      where: shambles or caravans or edge
      clerk: ${stranger who is female, grown}
      gist: $wizard turned four bailiffs into pigs, now among three hundred hogs, and can restore each by touch, using the right name. $deputy, their junior, sold them to get the chief’s job. The four grunt once for yes.
      ways:
        A: {name: Gate, to: 1, by: gate, talk: 'Barred at night. $clerk, the quartermaster, shows buyers around. She sells at 8 gp a pig, after a 40 gp bribe. Shown one that answers, she gives it up free.'}
        B: {name: Swill hatch, to: 3, by: hatch, text: 'Ride in with the slops at dusk. It is unwatched, but every hog follows you.'}
        C: {name: Back fence, to: 4, by: wall, text: 'Eight feet. A pig weighs 200 lb, and cannot climb.'}
      areas:
        1:
          name: Yard
          room: yard
          furniture: cart, cage
          exits: 2, 3 open, 5
          seen: A cart and a boar cage.
          hidden: Boars follow a swill bucket anywhere, even into the cage.
        2:
          name: Tally office
          room: office
          furniture: desk, cot
          seen: $clerk.last sleeps by the alarm bell.
          hidden: $deputy’s receipt names the pigs Grice, Mudd, Pym and Oake, which proves that $deputy.he knew.
        3:
          name: Great pen
          room: pen
          furniture: trough
          exits: 4 open
          seen: The hogs are forming a line for the trough.
          hidden: Mudd and Pym are keeping order. Both come running if anyone breaks a law.
        4:
          name: Wallow
          room: pen
          furniture: pond
          exits: 5
          seen: Knee-deep mud, which halves speed, except for pigs.
          hidden: Oake lies here among friends, feigning ignorance, but follows swill.
        5:
          name: Killing shed
          room: shed
          furniture: hooks, block
          seen: Of the first batch, one wears a brass chain.
          hidden: It is Grice, the chief. $deputy paid to have him done first.
      day: Drovers work [3] and [4]. The boars are caged. $deputy calls at noon, to gloat.
      night: The drovers drink across the street. One boar roams [1]; the rest [4].
      tick: a squeal, or a wrong name
      trouble:
        - The hogs stampede through [3] (1d6).
        - $clerk.last rings. The drovers come, and bar the gate.
        - $deputy arrives with a writ to slaughter Grice in ten minutes. If Grice dies, Failure.
      wants: Food, and to gore what runs.
      losing: They smash the gate, and loose the herd.
      shortcuts:
        - 'bring the client in: each restoring takes a round. The naked bailiffs shout, which ticks.'
        - 'show $office the receipt: it arrests $deputy, frees the four, and jails the client. No pay.'
        - 'seize or blackmail $deputy: caught alone at noon, $deputy.he gives the names and buys the pigs back.'
        - 'loose the herd: Mudd and Pym stay to direct it. Grice and Oake must be fetched.'
      figures:
        - {who: $clerk, trade: quartermaster, as: clerk, level: 1}
        - {who: six drovers, as: laborer, level: 0}
        - {who: four bailiffs, as: pig}
      twist: Restored at once, as the client intends, Grice jails $deputy, and $wizard for a month. Kept a pig two days, he grunts $wizard’s pardon, but hounds the party with writs.
      success: Once free, $wizard will make anyone a pig for an afternoon. Oake asks to be changed back.
      failure: $deputy is made chief, and has the party sought for rustling.

    - name: The Other Pillow
      sort: raid
      site: the gallows oak
      kind: graveyard
      where: outside
      killer: ${stranger who is male, grown}
      gist: $witch nailed $spouse’s name to this oak, a mile from $gate. Everyone forgets $spouse hourly, even $keeper, who is married to $spouse.him.
      headings: Approaches, Ground
      ways:
        A: {name: Hut door, to: 2, by: door, talk: 'Bolted. $witch will draw the nail, if one of the party agrees to be forgotten for a year (Success).'}
        B: {name: Gallows road, to: 1, by: gate, text: 'In plain view. The dead ignore anyone who wears a noose.'}
        C: {name: Ditch, to: 3, by: wall, text: 'Hidden, through thorns (1d4).'}
      areas:
        1:
          name: Cart stand
          room: yard
          furniture: cart
          exits: 2, 4 open
          seen: A cart, a ladder and one noose.
          hidden: Moll and Dickon, both forgotten, keep watch. They defect for their own nails; cheated, they attack.
        2:
          name: Hut
          room: lodging
          furniture: cot, shelves
          exits: 3
          seen: $witch lives among stolen spoons, worth 80 gp.
          hidden: Under the cot are a claw hammer, and a chart of who is nailed where.
        3:
          name: Felons’ graves
          room: graveyard
          furniture: grave
          exits: 4 open
          seen: Open graves, and a spade.
          hidden: A corpse tipped into one stays there.
        4:
          name: Under the oak
          room: garden
          furniture: tree, gallows
          exits: 5 ladder
          seen: The hanged turn to face visitors.
          hidden: They drop on whoever touches the trunk. Tying a corpse’s feet first leaves it helpless.
        5:
          name: Great bough
          room: balcony
          floor: 1
          furniture: rope
          seen: Forty nails, 15 ft up, each through a folded name.
          hidden: Finding the right one takes ten minutes without the chart. Pulling takes five rounds, or one with the hammer.
      day: $witch sells charms at [1].
      night: $witch sleeps in [2]. Moll and Dickon go stealing. The dead climb down, and pace [3] and [4].
      tick: a noise, or a wrong nail pulled
      trouble:
        - $witch comes out.
        - The dead pull down the ladder.
        - In five rounds $witch nails up a party member, who is forgotten until it is pulled.
      wants: To hang whoever harms the tree.
      losing: $witch offers the nail (Success), and flees if refused.
      shortcuts:
        - 'burn or fell the oak: an hour, with the dead attacking. All forty are remembered.'
        - 'kill or seize $witch: the nails hold, and the dead fight on. A captive gives up the chart.'
        - 'tell anyone, even the watch: they forget within the hour. The client keeps reminding the party.'
      figures:
        - {who: Moll and Dickon, as: thief, level: 1}
        - {who: $killer, trade: assassin, as: assassin, level: +1}
      twist: $spouse saw the head of $gang do murder. The midnight after the nail is out, $killer, an assassin, comes alone to $pub. Unguarded, $spouse dies, having paid. Beaten, he names his employer, who hangs. If the murderer’s name is nailed up, nobody comes, and nobody hangs.
      success: $keeper remembers, and calls off the wedding. The party drinks free for life.
      failure: $keeper marries. $spouse steals for $witch, starting with the party’s purses.

    - name: At a Walk
      sort: heist
      site: the gem dealer’s house
      kind: town-house
      where: rival
      cutter: ${stranger who is female, old}
      gist: $robber stole a tomb’s ruby, and $rival took it. The tomb’s clay guards follow $robber straight through anything, until given the ruby.
      ways:
        A: {name: Shop door, to: 1, by: door, talk: 'Barred at night. Bring news of $robber, and $rival gloats in [3], showing the ruby. Two may come, unarmed.'}
        B: {name: Workshop skylight, to: 2, by: roof, text: 'A 15 ft climb, and a pane to cut.'}
        C: {name: The straight line, to: 4, by: wall, text: 'Wheel $robber behind the house. On the deadline the guards smash through [4] and [5] instead, baring the ruby.'}
      areas:
        1:
          name: Showroom
          room: shop
          furniture: display-case
          exits: 2, 3
          seen: Two doormen, and a case of red stones.
          hidden: All are glass. The doormen broke $robber’s leg, and will run from clay.
        2:
          name: Cutting room
          room: workshop
          furniture: workbench, cot
          exits: 4
          seen: $cutter, the cutter, lives at her wheel.
          hidden: For 20 gp she tells the dial’s number, 714.
        3:
          name: Parlor
          room: parlor
          furniture: couch, map-table
          exits: 4
          seen: $rival wears a key, and sleeps by a map of the guards’ line.
          hidden: Persuaded that the guards will come here next (true, if $robber dies), $rival.he surrenders the ruby.
        4:
          name: Passage
          room: passage
          furniture: rug
          exits: 5 locked
          seen: An iron door with a keyhole and a dial.
          hidden: The key without the number opens a 20 ft pit under the rug. It holds a clay guard for an hour.
        5:
          name: Strongroom
          room: strongroom
          furniture: strongbox
          seen: The ruby, under a glass bell.
          hidden: Lift it without leaving a weight, and a grate bars the door (three can raise it).
      hoard:
        whose: $rival
        area: 5
        text: In a locked strongbox.
      day: $rival trades in [1], and visits the ruby at noon.
      night: One doorman sits in [4]. The other sleeps in [1].
      tick: a noise, or a threat to $rival
      trouble:
        - The doormen search every room.
        - $rival locks $rival.himself in [5].
        - A doorman kills $robber at $pub in ten minutes. No pay; the guards turn toward the ruby.
      wants: The ruby, put into a clay hand.
      losing: They never stop. Smashing all is Success, and nobody is taken.
      shortcuts:
        - 'cart $robber out of town: the guards follow forever, sparing the tenements. Half pay.'
        - 'seize $rival: the doormen fight. At knifepoint $rival.he opens [5].'
        - 'offer glass, or throw the ruby: they crush glass. The thrower is taken.'
      figures:
        - {who: two doormen, as: ruffian, level: 2}
        - {who: $cutter, trade: cutter, as: artisan, level: 0}
      twist: Given the ruby, the guards carry off whoever hands it over, for good. $robber warns of this, pays, and goes if asked. $rival, told that it buys safety, will hand it over, and $rival.his heirs hunt the party.
      success: The guards are gone, and $rival reports no theft. The tenements will shelter the party.
      failure: Thirty tenants and $robber die. The guards turn toward whoever has the ruby.

    - name: Furnished Rooms
      sort: stake-out
      site: the lodging house
      kind: tenement
      where: host
      lodger: ${stranger who is female, young}
      gist: The furniture eats lodgers, and $host feeds it out of fear. All sixty pieces came from one chest. Only the armchairs are quick; the rest bite when touched (1d4).
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'Knock. Claim to have no family, and $host gives you [4], at 1 cp.'}
        B: {name: Yard gate, to: 3, by: gate, text: 'Unlocked.'}
        C: {name: Roof, to: 5, by: roof, text: 'A 25 ft climb. The skylight is unlatched. The ladder bites.'}
      areas:
        1:
          name: Parlor
          room: parlor
          furniture: chair, couch
          exits: 2, 4 stairs
          seen: Warm armchairs, and a litter of footstools.
          hidden: An eaten watchman’s badge lies under one.
        2:
          name: Kitchen
          room: kitchen
          furniture: stove, shelves
          exits: 3
          seen: Six jars of polish.
          hidden: A polished piece purrs, and sleeps for an hour.
        3:
          name: Yard
          room: yard
          furniture: pallet, woodpile
          seen: $host’s bedroll, an axe, and thirty lodgers’ bags with 70 gp.
          hidden: Promised escape, $host tells all, and gives up the attic key. Threats work too.
        4:
          name: Best bedroom
          room: bedroom
          floor: 1
          furniture: bed, wardrobe
          exits: 5 locked
          seen: A bandaged wardrobe. $lodger, a new lodger, is sunk deep in the bed.
          hidden: She is swallowed by dawn. Two can pull her out. The wardrobe ate the brother; killing only it is paid, but Failure.
        5:
          name: Attic
          room: attic
          floor: 1
          furniture: chest
          seen: An adventurer’s chest, ajar, with gold showing.
          hidden: The gold is its tongue. This is the mother. If she dies, the furniture here turns to wood. Roped shut, she is helpless.
      day: The furniture dozes unless sat on. $host polishes in [1].
      night: The armchairs climb to [4] at midnight. $host lies in [3].
      tick: a blow, a flame or an hour of dark
      trouble:
        - Everything is a foot nearer than it was.
        - A dresser blocks each outer door (five rounds with an axe).
        - The mother calls. In ten minutes the brood leaves. Failure.
      wants: Someone to sit down.
      losing: They hold still, and can be chopped up.
      shortcuts:
        - 'burn the house: the mother dies, and $lodger.last too unless fetched. The armchairs charge out through [1], and turn to wood. Success.'
        - 'tell the watch: without proof, it laughs. Shown the badge, it burns the house at dawn, and hangs $host.'
        - 'stop $host’s auction, or buy all (60 gp): the brood leaves that night. Failure.'
      figures:
        - {who: the mother chest, as: giant leech, level: +3}
      twist: Six pieces have strayed into the city. Kept alive and roped, the mother calls them home in a month, to be killed with her. She needs a pig a day, and $seeker will not pay. If she dies, they breed slowly. Either is Success.
      success: $seeker buries the brother, and gives the party a dog that can smell the brood.
      failure: The brood spreads. One chair in twenty in the city bites.

    - name: Fine Weather Guaranteed
      sort: haulage
      site: the road to the hill
      kind: route
      where: witch
      bailiff: ${stranger who is male, old}
      gist: $witch sold fine weather by bottling the farmers’ rain. The jugs fill one wagon. A broken jug floods a street and fells all in it (1d6). Ten broken mean Failure.
      ways:
        A: {name: High street, to: '1, 2, 4, 5, 6', text: 'Two hours on cobbles. Any trot breaks a jug.'}
        B: {name: Back lanes, to: '1, 3, 5, 6', text: 'Four hours on mud, unseen until [5].'}
        C: {name: With the farmers, to: '1, 5, 6', talk: 'Shown one jug’s work, and promised the rain, $farmer escorts it, in two hours. Denied the rain, the foes attack at [6].'}
      areas:
        1:
          name: Sealed house
          seen: $bailiff, a bailiff, guards it day and night. Unless paid 10 gp, he shouts (tick).
          hidden: Loading the jugs takes two hours.
        2:
          name: Market
          where: market or central
          seen: By day a wedding blocks it for an hour.
          hidden: At one rumble the bride clears a path.
        3:
          name: Steep lane
          where: poor
          seen: A slope that needs four on the ropes.
          hidden: Unless watched, locals steal and break one jug.
        4:
          name: $pub
          where: pub
          seen: A stolen jug hails in the taproom, at all hours.
          hidden: Corking it earns ale barrels to hide the load.
        5:
          name: $gate
          where: outside
          seen: $farmer and thirty neighbors search every wagon. Only the foes fight; the rest block the road.
          hidden: Three blue jugs hold only fog, enough to slip by.
        6:
          name: Bare hill
          where: outside
          seen: Uncorking all safely takes three hours.
          hidden: Lightning strikes anyone in metal armor (3d6).
      day: One farmhand watches [1]. The rest wait at [5].
      night: The gate is shut, but opens for 5 gp. One farmhand watches [5], and can wake the rest. $witch always drives.
      tick: a broken jug, or an hour’s delay on the road
      trouble:
        - A small cloud follows the wagon.
        - The farmhands come to meet it, and cut the traces.
        - $farmer climbs aboard with a sledge, and breaks two jugs a round until stopped, or promised the rain.
      wants: Their rain back, now.
      losing: They stone the load, break d4 jugs, and flee.
      shortcuts:
        - 'pay the farmers: 150 gp, or the rain, clears [5].'
        - 'use another gate, or a decoy: it works if the watcher at [1] is fooled. Tick.'
        - 'throw a jug: it scatters the crowd for five rounds. Tick.'
      figures:
        - {who: $bailiff, trade: bailiff, as: official, level: 1}
      twist: Opened on the hill, the rain blows away. Full pay, but the barley dies. Opened in $farmer’s barley, just beyond [5], it saves the crop but proves the theft. $witch, fined, then pays half. Either is Success.
      success: $witch gives the party a corked thunderclap. If the barley lives, thirty flails are theirs to call.
      failure: The ward floods to the eaves, and the party is billed.

    - name: A Bed of Gold
      sort: heist
      site: the dragon slayer’s house
      kind: mansion
      where: slayer
      mother: ${stranger who is female, old}
      gist: Sleeping on dragon gold is turning $slayer into a dragon. The cure is to get all 4,007 coins (400 lb) off the premises. A few strays do not matter. $squire, the squire, hides the cure, hoping to kill a dragon.
      ways:
        A: {name: Front door, to: 1, by: door, talk: 'Bolted. $squire admits only the mother, $mother.first, and her porters. Promised credit for the dragon in [1], $squire helps; cheated, $squire.he attacks afterward.'}
        B: {name: Kitchen door, to: 2, by: door, text: 'Locked, but opened at dusk for a raw sheep from $pub. Carry it down to [3].'}
        C: {name: Street grating, to: 5, by: hatch, text: 'Bent, and hot. It passes a thin person, or a bucket on a rope.'}
      areas:
        1:
          name: Trophy hall
          room: hall
          furniture: weapon-rack
          exits: 2
          seen: A dragon’s skull, a shield and a very long spear.
          hidden: Fire cannot pass the shield. The hole in the skull fits the spear, so $squire struck the real blow.
        2:
          name: Kitchen
          room: kitchen
          furniture: hearth, sacks
          exits: 3 stairs
          seen: Sacks and a barrow.
          hidden: A sheep soaked in the brandy here puts $slayer to sleep for an hour.
        3:
          name: Guardroom
          room: guardroom
          floor: -1
          furniture: brazier
          exits: 4, 5 locked
          seen: The foes, once guards, now lizards, bask by a brazier. $squire has the key to [5].
          hidden: Chilled, they move at half speed.
        4:
          name: Ice cellar
          room: cellar
          floor: -1
          furniture: crates
          exits: 5 secret
          seen: Ice, and crates of shed scales worth 200 gp.
          hidden: The crates hide the hatch by which $squire rakes [5].
        5:
          name: Vault
          room: strongroom
          floor: -1
          furniture: coins
          seen: $slayer lies on the gold, and breathes fire (3d6) every third round.
          hidden: Bagging the gold takes four people twenty minutes. $slayer will crawl off it after any new coin, and cannot burn $slayer.his mother.
      day: $squire sits in [3], but drills in [1] from two to four. $slayer counts.
      night: $squire sleeps in [1]. One guard prowls [2]; the rest lie in [3].
      tick: a clink, or each 100 lb removed
      trouble:
        - $slayer calls out the exact loss, even in sleep.
        - $squire bars the stairs, spear in hand.
        - Unless all is out in ten minutes, $slayer is a dragon. Failure.
      wants: To lie near the gold.
      losing: They hide in [4], and stay there.
      shortcuts:
        - 'drag $slayer out instead: $slayer.he burns a way back within the hour, unless the gold is gone.'
        - 'seize or expose $squire: $squire.he yields the key, and shows the hatch.'
        - 'call the watch or a crowd: looters empty [5], and six burn. Success, unpaid.'
        - 'kill $slayer: no pay, and a murder charge.'
      figures:
        - {who: $mother.first, trade: mother, as: noble, level: 0, weapon: cane, damage: d3}
      twist: The gold changes whoever keeps it, by a scale a night. Handed it, the mother gives it away in handfuls, which is harmless. Any share that the party keeps or spends on itself makes one of them a dragon in a year.
      success: $slayer and the guards shed their scales, and $squire resigns. In a month $slayer is grateful, and lends a dragon-killing lance.
      failure: $squire dies, and the street burns. The dragon knows the party’s smell.

    - name: The Last Wish
      sort: bodyguard
      site: the drain clearer’s round
      kind: route
      where: wearer
      gist: $wearer’s stuck ring holds one wish, and $wearer.he has no idea. $owner wants it spent on five friends trapped in ice. Each day follows this round.
      ways:
        A: {name: As workmates, to: '1, 2, 3, 4, 5', text: 'Hire on at 2 sp a day, and stay within reach. No armor fits the drains.'}
        B: {name: At a distance, to: '1, 2, 4, 5', text: 'Armed, but two rounds away. Being noticed is an annoyance.'}
        C: {name: The truth, to: '1, 4, 5', talk: 'Told, $wearer stops work to think, and tells everyone. Crowds beg at [4]. Only wounds now tick.'}
      areas:
        1:
          name: Lodgings
          seen: A leaking roof, and a neighbor’s rooster. Each annoys unless dealt with.
          hidden: On the third night the thieves come through the leak.
        2:
          name: Market gutter
          where: market or central
          seen: Carts splash $wearer, unless someone stands between.
          hidden: On the first day a thief offers free manicures, with tin snips under the towel.
        3:
          name: Main drain
          where: poor
          seen: A blockage, in the dark. Helping clear it removes a tick.
          hidden: On the second day the thieves open a sluice (1d6), and wait at the grate 60 ft down.
        4:
          name: $shop
          where: shop
          seen: By day, gawkers wait where $wearer’s last wish made a pie.
          hidden: Thieves buy $wearer’s plans from them. A false tip wastes that day’s ambush.
        5:
          name: $pub
          where: pub
          seen: $owner’s hired actors sob about the ice, which annoys. A hot pie removes a tick.
          hidden: If $owner drops the play, admits deserting the five and asks, $wearer agrees on the third night.
      day: $wearer works from six to six. $owner trails behind, with buns for a gag.
      night: $wearer sups at [5], and sleeps at [1]. One thief watches the door.
      tick: each annoyance or wound
      trouble:
        - “Some people,” mutters $wearer. The ring glows.
        - $wearer sends the party away, until given an apology.
        - “I wish this whole street…” Unless interrupted in one round, Failure.
      wants: The finger, for a buyer paying 500 gp.
      losing: They seize $owner, to trade for the finger. Refused, they let go and quit.
      shortcuts:
        - 'take the ring: only the finger frees it. $wearer, unless asleep, wishes the cutter dead.'
        - 'gag, drug or lock up $wearer: tick twice when $wearer.he can speak.'
        - 'catch a thief: the buyer is a masked noble, alone at [5] each midnight, who flees if challenged. The thieves then quit.'
      twist: After the third night’s raid (sooner, if tricked), $wearer wishes as the party prompts, or else as $owner does. Saving the five is Success, but leaves $wearer in the drains for life. Any other wish is granted, but the five die, and nobody pays.
      success: Five frostbitten adventurers fall from the ceiling, and owe the party their lives.
      failure: The street goes to the bottom of the sea with all in it, or, if the finger is taken, its buyer rules $city.
