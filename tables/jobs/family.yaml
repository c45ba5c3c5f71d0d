# The job pages of situations/family.yaml. docs/jobs.md gives the format.
jobs:
  extend: yes
  about: situation
  rows:
    - name: Seven Apiece
      sort: escort
      site: the way to a sickbed
      kind: route
      sire: ${stranger who is male, old}
      widow: ${stranger who is female, grown}
      gist: A feud ended at seven dead apiece, but $runaway, counted dead, only fled. To keep the score even, $runaway.his aunt, $aunt, wants $runaway.him killed.
      ways:
        A:
          name: Streets
          to: 1, 3, 4, 5
          text: An hour. At [3], any hood is challenged.
        B:
          name: Roofs
          to: 1, 4, 5
          text: Three hours, with two 10 ft jumps (2d6), to the window of [4].
        C:
          name: By coffin
          to: 1, 2, 4, 5
          talk: $aunt lends it, and calls off the knives, for a hostage in [2], freed on Success and killed on Failure.
      areas:
        1:
          name: $pub
          where: pub
          seen: $runaway waits in the loft. A rope leads to [B].
          hidden: A hired knife watches the front door only.
        2:
          name: Family tomb
          where: graves or temples or edge
          seen: $aunt sweeps around an open grave and a new coffin.
          hidden: Neither family will stop a coffin.
        3:
          name: Rivals’ street
          where: central
          seen: The other family shells peas on every doorstep.
          hidden: All know the face. A cry of “fever” sends them indoors.
        4:
          name: Sickroom
          where: aunt
          seen: Upstairs in a home lies the father, $sire.first. $widow, of the other family, nurses him by day.
          hidden: The knives hide behind the door. The nurse warns anyone civil.
        5:
          name: $gate
          where: outside
          seen: Open from dawn to dusk. The border is two days off.
          hidden: The knives’ last ambush is in a hay cart outside. $runaway knows a sheep track around it.
      day: One knife watches [1]. The rest wait in [4], and go to [5] if they miss.
      night: All the knives are in [4], half asleep. The nurse goes home.
      tick: a fight, a bared face or a name spoken
      trouble:
        - The knives check faces against a portrait.
        - The other family’s ten cousins bar [3], and search every cart.
        - The father will die in an hour. $runaway runs to him, bareheaded. Unless stopped, Failure.
      wants: One quiet corpse, for 50 gp. They sell out for 60.
      losing: Let go, they quit. Otherwise they tell the other family.
      shortcuts:
        - 'tell the other family, or anyone does: ten cousins come in an hour. Failure, unless $runaway is past [5].'
        - 'kill or seize $aunt: she sleeps at [2], alone. The knives quit, but her family hunts the party.'
        - 'fake a death: a bloody coat sends the knives home. Tick.'
        - 'move the father: he lives an hour. The knives follow the litter.'
      figures:
        - {who: $widow, trade: nurse, as: commoner, level: 0}
        - {who: ten cousins, as: ruffian, level: 0}
      twist: The father wakes only by day, when the nurse is there. Her husband was killed to avenge $runaway. She tells her family, unless paid 50 gp or taken abroad too. A night visit is Success too, but he never knows.
      success: The peace holds. $aunt lends twenty cousins with cudgels, once.
      failure: $runaway fills the grave, or is seen, and both families count the party as fair game.

    - name: Never Relieved
      sort: delivery
      site: the fort in the pass
      kind: barracks
      where: outside
      major: ${stranger who is male, old}
      gist: $keeper, once a courier, never told this garrison of twelve, a day from $gate, that the war ended. It still raids wagons. Only $foes can fight; the rest load and shout.
      ways:
        A:
          name: Road
          to: 1
          by: gate
          talk: The gate is watched. $ensign, their scout, shops in the city, and has long known of the peace. Promised no blame, $ensign.he walks you to [4], and vouches.
        B:
          name: Flour hoist
          to: 3
          by: hatch
          text: Let a wagon be robbed, and ride up in the sacks, unsearched.
        C:
          name: Goat path
          to: 5
          by: wall
          text: A 40 ft climb. Painted stones mark the deadfalls (2d6).
      areas:
        1:
          name: Gate yard
          room: drill-yard
          furniture: ballista, pit
          exits: 2, 3, 5 open
          seen: A ballista (3d6) covers the road. All walk by the walls.
          hidden: The middle is canvas over a 20 ft pit.
        2:
          name: Barracks
          room: dormitory
          furniture: bunk, weapon-rack
          exits: 4 locked
          seen: Bunks, mostly bare.
          hidden: Their spectacles hang on one nail. Without them nobody can shoot, or read an order.
        3:
          name: Store
          room: storeroom
          furniture: sacks, barrels
          exits: 4 locked
          seen: Flour, receipt stubs and lamp oil. $ensign and the Major have keys to [4].
          hidden: One stub, marked “driver killed,” names $captain’s brother.
        4:
          name: Orderly room
          room: office
          furniture: desk, cot
          seen: Major $major lives here, and calls the order a forgery.
          hidden: He yields to $keeper’s courier badge, or to $ensign’s word. The Major himself killed $captain’s brother.
        5:
          name: Graves
          room: graveyard
          furniture: grave
          seen: Comrades’ graves, and a bugle on a post.
          hidden: Sound “Parade,” and all line up in [1] for ten minutes.
      day: One soldier mans the ballista. The rest drill in [1], and nap from two to four.
      night: One walks [1] and [5]. The rest sleep in [2].
      tick: a noise, or the word “peace” without proof
      trouble:
        - A challenge, then a bolt.
        - The gate is barred and the hoist cut.
        - The Major goes to fire [3]. In ten minutes all twelve burn. Failure.
      wants: Prisoners, to try as spies at dawn.
      losing: They fall back to [4], and obey the order if promised their lives. Otherwise, tick.
      shortcuts:
        - 'shout or shoot the news in: it is an enemy trick. Tick.'
        - 'surrender: they are tried in [4] at dawn, and may show proof. Without it, they are shot.'
        - 'seize or kill the Major: $ensign commands, and obeys the order.'
        - 'fetch $keeper: $keeper.he lends the badge, but will not come.'
        - 'bribe or seize $captain, in town (an office): the sixty men (as the foes) march two days late.'
      figures:
        - {who: $major, trade: major, as: fighter, level: +2}
      twist: Obeying is Success, but $captain hangs all twelve, or only the Major if told of his guilt. Or all can flee by $ensign’s secret pass, as outlaws.
      success: The garrison stands down, and leaves the party a fort.
      failure: Twelve die, with thirty attackers if besieged. $captain hunts the party as accomplices.

    - name: The Original Document
      sort: search
      site: the way to probate
      kind: route
      headings: Approaches, Leads
      nephew: ${stranger who is male, grown}
      registrar: ${stranger who is female, old}
      gist: A miser’s will, tattooed on $valet, leaves all to $nurse. The court locks up originals for twenty years, so $valet is hiding.
      ways:
        A:
          name: Ask around
          to: 1, 2, 4, 5
          talk: At [1], a drink and a promise of no harm get $keeper talking.
        B:
          name: Tail the foes
          to: 3, 4, 5
          text: The nephews’ bravos find [4] on the third night. You arrive together, and they attack.
        C:
          name: Try the baths
          to: 2, 4, 5
          text: A day of wrong bathhouses, but nobody follows.
      areas:
        1:
          name: $pub
          where: pub
          exits: 2
          seen: The miser’s kin pay 5 gp to see any back.
          hidden: $keeper knows that $valet fled a bathhouse, [2], in a towel.
        2:
          name: Bathhouse
          exits: 4
          seen: One attendant, at all hours. $valet’s coats hang unclaimed.
          hidden: One holds a ticket for a bed at [4].
        3:
          name: $shop
          where: shop
          exits: 4
          seen: $nephew, the miser’s nephew, is buying lye. He offers 100 gp for $valet.
          hidden: $merchant can copy anything onto pigskin in a day, for 20 gp.
        4:
          name: Drovers’ dormitory
          where: shambles or gate or poor
          exits: 5
          seen: Sixty sleepers, and a pen of bullocks. $valet lies against the wall.
          hidden: $valet.he comes willingly for a tenth of the estate, which $nurse grants. Otherwise, drag $valet.him.
        5:
          name: Probate court
          where: counting or citadel or rich
          seen: Registrar $registrar sits nine to five. $nurse waits on the steps.
          hidden: A bravo is on the porch roof, with a pail of lye (2d6).
      day: $valet stays in [4]. One bravo watches [5]; the rest follow the party.
      night: The bravos search lodgings. $valet moves one bed along.
      tick: a fight, a day lost or naming the will
      trouble:
        - The nephews cry their reward.
        - The bravos block the street to [5] with a cart.
        - $valet runs for $gate, and is gone in an hour. Failure.
      wants: Three rounds with a flatiron and that back (Failure).
      losing: $nephew.last offers 200 gp to be late (Failure). Refused, he quits.
      shortcuts:
        - 'tell the registrar or the watch: bailiffs find and file $valet next day.'
        - 'seize $nephew.last at [3]: the bravos quit, but for the one at [5].'
        - 'alter the copy: the registrar checks it against the back, and files $valet.'
      figures:
        - {who: $nephew, trade: nephew, as: noble, level: 1}
      twist: Filing $valet wins everything. $registrar.last would take the pigskin from [3] instead, but a copy wins only the house, not the money. Either is Success.
      success: $nurse gives the party rooms for life. $valet, if free, tells where the plate (60 gp) is buried.
      failure: The nephews inherit, and sue the party.

    - name: Yours Faithfully
      sort: defense
      site: the dairy
      kind: workshop
      where: sweetheart
      headings: Approaches, Ground
      mate: ${stranger who is male, grown}
      gist: $sweetheart paid $merchant, a scribe, to jilt $soldier by letter. Instead $merchant wrote love letters for eight years, and spent the 900 gp sent back.
      ways:
        A:
          name: Yard gate
          to: 1
          by: gate
          talk: Barred from within. $soldier knocks at dusk, and grants an hour to anyone who promises the truth, and lends a love letter.
        B:
          name: Hay door
          to: 5
          by: hatch
          text: Half the foes bring a 15 ft ladder. It has no bolt.
        C:
          name: Milk chute
          to: 4
          by: drain
          text: The rest slide in singly, to dig for the gold.
      areas:
        1:
          name: Yard
          room: yard
          furniture: cart, pump
          exits: 2, 3
          seen: $soldier brings a dozen comrades. Only the foes fight; the others watch the lane.
          hidden: The others are farm boys, and go home if cows are endangered.
        2:
          name: Cowshed
          room: stable
          furniture: stall, hay
          exits: 3, 5 ladder
          seen: Cows, and dry straw.
          hidden: Loosed, they clear [1] (2d6).
        3:
          name: Kitchen
          room: kitchen
          furniture: cauldron, table
          exits: 4 trapdoor
          seen: $sweetheart, $sweetheart.his husband $mate, and a vat of scalding whey (d6).
          hidden: The marriage lines are signed with an X, which proves that $sweetheart cannot write.
        4:
          name: Cheese cellar
          room: cellar
          floor: -1
          furniture: shelves
          seen: Forty-pound cheeses. One will plug [C].
          hidden: No gold. One is wrapped in $merchant’s receipt for “a letter of parting,” in the love letters’ hand.
        5:
          name: Hayloft
          room: hayloft
          floor: 1
          furniture: hay
          seen: A clear shot at [1].
          hidden: From dusk $merchant hides in the hay and confesses if spoken to kindly.
      day: The foes drink at $pub. $soldier stands at [A] with flowers.
      night: They sing outside [A] until midnight. On the last night they then attack by [B] and [C].
      tick: an insult, a death or ten minutes of siege
      trouble:
        - They demand $mate.last, and ram the gate.
        - They dig up [4], and find nothing.
        - $soldier fires [2]. Undoused for ten minutes, Failure.
      wants: A wedding, or 900 gp.
      losing: They ask the thief’s name, and leave. Unnamed, half pay.
      shortcuts:
        - 'tell $soldier that it is over: shown proof from [3], [4] or [5], $soldier.he wants only the writer. Without, tick.'
        - 'kill or seize $soldier: the comrades attack at once, for the gold.'
        - 'call the watch, or smuggle the couple out: they live, but the dairy burns. Half pay.'
        - 'visit $merchant at $shop: shown the receipt, $merchant.he confesses, but has no money.'
        - 'pay, or fake a wedding: 100 gp sends the others home. A wedding buys one day.'
      figures:
        - {who: $mate, trade: husband, as: farmer, level: 1}
      twist: Name the writer, and the siege ends, but $soldier kills $merchant. Have $merchant recite a letter first, and soldier and scribe marry, but the comrades take the cows. Either is Success.
      success: $sweetheart gives the party a cellar and an alibi. $merchant, if alive, forges anything.
      failure: The dairy burns, and $mate.last hangs from its hoist.

    - name: After You
      sort: hunt
      site: the crag
      kind: cave
      where: outside
      herd: ${stranger who is male, grown}
      gist: The family’s eldest must fight a manticore, a day from $gate, to inherit. Six past heirs bought it off with a shepherd a year. $twin, the elder twin, ate the birth record, so that $other must go.
      ways:
        A:
          name: Dueling ground
          to: 1
          by: gate
          talk: Ring the bell, and the manticore comes to hear offers. It haggles for an hour, then attacks unless promised shepherds.
        B:
          name: Shepherd’s basket
          to: 2
          by: hatch
          text: The manticore winches up anyone in a smock, two at a time, and drops them in the pit, unsearched.
        C:
          name: Chimney
          to: 5
          by: roof
          text: A 60 ft squeeze, with no armor.
      areas:
        1:
          name: Dueling ground
          room: arena
          furniture: bell, boulder
          exits: 2 open, 3 open
          seen: Open sky, a bell, and unbroken lances.
          hidden: Here it flies, and has spikes for four volleys. Only the boulder gives cover. Its first offer is 50 gp to go away.
        2:
          name: Larder
          room: cavern
          furniture: winch, pit
          exits: 4 open
          seen: $herd, this year’s shepherd, is fattening in a 15 ft pit.
          hidden: He knows the routine, and will shout for dinner as bait.
        3:
          name: Low gallery
          room: tunnel
          furniture: stalagmites, bones
          exits: 4 open
          seen: Crooks and dry bones, loud underfoot.
          hidden: Too low for wings or tail. Insulted, it charges in anyway.
        4:
          name: Nest
          room: lair
          furniture: heap
          exits: 5 open
          seen: A bed of fleeces, which would burn well (2d6).
          hidden: Under them are the six heirs’ contracts for shepherds, and 200 gp.
        5:
          name: Spring
          room: grotto
          furniture: pool
          seen: A deep pool under a ledge.
          hidden: It drinks here at dusk, eyes shut. Wet, it cannot fly for an hour.
      day: One manticore suns itself in [1] until noon, then hunts. Any others, its brood, stay in [4], and flee if it dies.
      night: It sleeps in [4], facing [3].
      tick: a noise, a light or a blow that fails to kill
      trouble:
        - It asks who is there, and if they have family.
        - It rolls a rock across [3].
        - It seizes $herd.last, and in five rounds flies off until the duel. Failure.
      wants: A seventh contract, at two shepherds (Failure).
      losing: It offers the contracts, and to lose in public. Refused, it fights on.
      shortcuts:
        - 'poison the pool, or a carcass: it loses half its hit points, and sulks in [4].'
        - 'expose $twin: $twin.he confesses if threatened, at home (a great house), then flees abroad. $other must still fight.'
        - 'publish the contracts: the Crown takes the estate, and cancels the duel. Half pay.'
        - 'free the shepherd by the winch: it notices at dusk, and hunts the road for the party.'
      figures:
        - {who: $herd, trade: shepherd, as: farmer, level: 0}
      twist: Spared, it throws the duel and makes $other a hero, then eats another valley’s shepherds. If it dies early, there is no duel, and the Crown takes the estate. Either is Success, and paid.
      success: $other names the weak point of any beast, for life. $twin gives a horse and lance for the contracts.
      failure: $other signs. The manticore asks for the party by name.

    - name: Both Ends of the Road
      sort: holdup
      site: the mountain halt
      kind: mill
      where: outside
      second: ${stranger who is female, grown}
      officer: ${stranger who is male, old}
      gist: $carter’s two wives smuggle for $gang. He is off to be a monk, unaware of 2,000 gp of gems in his axle. He halts here, a day from $gate.
      ways:
        A:
          name: Road
          to: 1
          by: gate
          talk: The gate is open. $carter gives any pilgrim a lift, and kneels meekly to any robber. He gives his axle for any pious reason.
        B:
          name: Scree
          to: 2
          by: roof
          text: A 40 ft slide to the shed roof. Tick by night.
        C:
          name: Gorge
          to: 5
          by: wall
          text: An hour’s climb from the stream bed, unseen. A wagon cannot follow.
      areas:
        1:
          name: Yard
          room: yard
          furniture: trough, woodpile
          exits: 2, 3, 5 open
          seen: A steep yard, below a stack of logs.
          hidden: One wedge holds them. Loosed, they stop horses for an hour (2d6).
        2:
          name: Wagon shed
          room: coach-house
          furniture: cart, workbench
          exits: 4
          seen: The wagon, a jack, and a spare axle (5 gp).
          hidden: A swap takes 20 minutes. The old axle weighs 80 lb.
        3:
          name: Customs room
          room: office
          furniture: desk, cot
          exits: 4
          seen: $officer keeps the halt, and taps every outbound axle.
          hidden: For 30 gp he is deaf. Otherwise he locks the gems here.
        4:
          name: Bunk room
          room: dormitory
          furniture: bunk, stove
          seen: $carter prays here. A veiled pilgrim knits.
          hidden: She is $second, his other wife, with a crossbow. She helps anyone who names $wife.
        5:
          name: Ledge road
          room: passage
          furniture: rubble
          seen: One wagon wide, over a 60 ft drop.
          hidden: The hollow axle snaps at a rut here. The wagon goes over in three rounds.
      day: $carter arrives at four, and leaves by [5] at dawn.
      night: He prays until two. The riders come at midnight; one holds the horses, and the rest search.
      tick: a fight, a noise or talk of gems
      trouble:
        - A rider scouts [1], early.
        - The riders block the road home.
        - $carter whips the wagon toward [5], two minutes off. If it tips, he dies. Failure.
      wants: The axle, and no talking carter.
      losing: They ask for the axle, and ride home either way.
      shortcuts:
        - 'stop him sooner: forty pilgrims surround him until here, and he gallops on. Tick twice.'
        - 'keep the gems: a fence pays 400 gp. Failure, and both wives are killed.'
        - 'hand the riders the axle: they take it home, and spare him for now.'
        - 'tell the customs officer: the riders storm [3] for the gems, and leave. Half pay.'
        - 'fake his death at [5]: the riders search the wreck for a day. He is safe.'
      figures:
        - {who: $second, trade: other wife, as: smuggler, level: 2, weapon: crossbow, damage: d6}
        - {who: $officer, trade: customs officer, as: guard, level: 1}
      twist: Told everything, $carter keeps smuggling for his wives, but $gang will kill him within the year. Untold, he is a safe monk, and the wives lose their trade. Either is Success.
      success: $gang gets the axle, and calls off its riders. $wife gets one small thing past customs for the party.
      failure: $gang hunts whoever last had the axle.

    - name: Hot Pursuit
      sort: sabotage
      site: the baron’s hunt
      kind: route
      baron: ${stranger who is male, old}
      girl: ${stranger who is female, young}
      gist: $father arranged his daughter’s elopement with $suitor, to save her from Baron $baron. Her ankle broke, so they hide at [4].
      ways:
        A:
          name: Join the hunt
          to: 1, 2, 3, 4
          talk: The baron hires anyone whom $father vouches for. Two wrong leads gain a day each. A third, tick.
        B:
          name: False trail
          to: 2, 3, 5
          text: Drag a stocking from [2]. Each trail gains a day.
        C:
          name: Move the couple
          to: 4, 3, 5
          text: An hour in $keeper’s covered cart. Past [5], Success.
      areas:
        1:
          name: Baron’s kennel
          where: rich, elsewhere
          seen: Only one hound, Duchess, is any good.
          hidden: She follows the bride’s glove, kept in the baron’s belt.
        2:
          name: The ladder
          where: father
          seen: $father feigns rage. Laundry hangs nearby.
          hidden: The scent runs to [3], then [4].
        3:
          name: Meat market
          where: shambles or market or central
          seen: Offal and crowds.
          hidden: Aniseed (2 gp) ruins her nose, gaining a day.
        4:
          name: $pub
          where: pub
          seen: $keeper carries splints and two dinners upstairs, to $suitor and the bride, $girl.first.
          hidden: $keeper fetches the baron tomorrow night, unless paid 40 gp or frightened.
        5:
          name: $gate
          where: outside
          seen: A huntsman opens every cart, except funerals. The border is a day off.
          hidden: Two decoys, whistled off, gain a day.
      day: One huntsman stands at [5]. The rest go with the baron and the hound, two stops a day.
      night: The baron and all drink at [1]. Duchess is chained outside.
      tick: a lie exposed, or a trick seen
      trouble:
        - The baron sets a huntsman to watch the party.
        - He has $gate shut to carts.
        - He reaches [4] in an hour. Found, Failure. Moved, he tracks them in a day.
      wants: 200 gp for the bride, 50 for $suitor.
      losing: The baron offers $father’s life for the bride. Refused, he only ruins him, and quits.
      shortcuts:
        - 'kill, bribe or steal Duchess, or swap the glove: two days gained. Tick.'
        - 'kill or seize the baron: the hunt ends. His heir outlaws the party, and ruins $father.'
        - 'fake their deaths: a coffin passes [5], and he gives up.'
      figures:
        - {who: $baron, trade: baron, as: knight, level: +2}
        - {who: $girl.first, trade: bride, as: commoner, level: 0}
        - {who: Duchess, as: dog}
      twist: $suitor has $father’s written elopement plan. Shown it, the baron drops the hunt and ruins $father, who cannot then pay. Without it, the couple can never come home.
      success: Three days gained end the hunt. They marry abroad. $father, if solvent, lends fast horses.
      failure: $father swears to abduction. $suitor hangs, and the baron weds.

    - name: Of Sound Mind
      sort: rescue
      site: the private asylum
      kind: mansion
      where: outside
      surgeon: ${stranger who is male, old}
      patient: ${stranger who is female, grown}
      gist: $parent, a builder, burned a tenement, killing sixteen, and means to confess. $parent.his child, $heir, would hang too, and had $parent locked up, a mile from $gate.
      ways:
        A:
          name: Lodge
          to: 1
          by: door
          talk: Locked. $merchant regrets signing the committal, and $merchant.his pass gets two “doctors” a half hour in [6], with an orderly.
        B:
          name: Garden wall
          to: 2
          by: wall
          text: It is 15 ft high, and topped with glass (d4).
        C:
          name: Committed
          to: 3
          by: door
          text: $merchant certifies one of you, who is let in by a locked door, bathed, and put in [4].
      areas:
        1:
          name: Hall
          room: hall
          furniture: desk, bell
          exits: 2, 3, 4 bars, 5
          seen: A bell, and blank discharge forms.
          hidden: Orderlies obey any form with the surgeon’s seal.
        2:
          name: Airing yard
          room: garden
          furniture: bench, tree
          seen: $patient, a patient, says that she is a duchess.
          hidden: She is. For her freedom she starts a riot, busying every orderly for ten minutes.
        3:
          name: Bath room
          room: baths
          furniture: tub, shelves
          exits: 6 secret
          seen: Ice baths, and straitjackets that would fit orderlies.
          hidden: Behind the towels, a hatch opens on [6].
        4:
          name: Ward
          room: dormitory
          furniture: cot, stove
          exits: 6 locked
          seen: Every orderly has keys to here and [6]. Twenty patients.
          hidden: The patients echo any noise, which hides it.
        5:
          name: Surgery
          room: laboratory
          furniture: slab, desk
          seen: Doctor $surgeon, a drill, and a chair with straps.
          hidden: His seal is in his apron. He takes protest as a symptom, but seals a discharge for 50 gp.
        6:
          name: Cold cell
          room: cell
          furniture: cot
          seen: $parent, with no fire, by request.
          hidden: $parent.he passes a flame only blindfolded.
      day: One orderly keeps [1]. The rest walk the patients in [2] from ten to noon, then [4].
      night: One sits in [4] with a candle. The rest sleep in [1], the surgeon in [5].
      tick: a scuffle, or an odd remark
      trouble:
        - The surgeon starts taking notes on you.
        - The bell rings, and the doors are bolted.
        - $parent is strapped down in [5]. In ten minutes, Failure.
      wants: Every bed full, at 5 gp a week.
      losing: They drop their keys, and hide.
      shortcuts:
        - 'tell the law: it trusts the committal. Undoing that takes five days, too late.'
        - 'kill or seize the surgeon: the drilling is off, and his seal frees anyone. Tick twice.'
        - 'blackmail the heir, at home (a great house): you get the twist’s offer. Tick.'
      figures:
        - {who: $surgeon, trade: surgeon, as: physician, level: 2}
        - {who: $patient, trade: duchess, as: noble, level: 0, weapon: fists, damage: d2}
      twist: Freed, $parent pays the bereaved, then confesses. Parent and child hang, and ninety lose their work. $heir offers 200 gp to ship $parent abroad, leaving the families unpaid. Either is Success.
      success: $merchant lends a pass to any prison.
      failure: $parent is cured of everything, and the party is certified.

    - name: The Annual Duel
      sort: rescue
      site: the country tower
      kind: tower
      where: outside
      rival: ${stranger who is female, old}
      nurse: ${stranger who is male, grown}
      gist: $colonel and Dame $rival are secret lovers, who duel yearly and convalesce together. Her grandchild, $champion, has locked her up, half a day from $gate, and will fight instead.
      ways:
        A:
          name: Door
          to: 1
          by: door
          talk: Watched. The retainers think that $rival.last has had a stroke. They take any doctor or priest up to [5], unarmed.
        B:
          name: Ivy
          to: 4
          by: window
          text: A 20 ft climb, through a wasps’ nest (d4, and loud).
        C:
          name: Dovecote
          to: 6
          by: roof
          text: A grapnel, and a 40 ft climb. The doves go up unless fed.
      areas:
        1:
          name: Guard hall
          room: guardroom
          furniture: bunk, weapon-rack
          exits: 2, 3 stairs
          seen: Bunks.
          hidden: The retainers adore the Dame. If they see her fence, they obey her.
        2:
          name: Kitchen
          room: kitchen
          furniture: hearth, winch
          seen: $nurse, the nurse, is making gruel.
          hidden: A food hoist runs to [5], and takes 100 lb. The Dame just fits, undressed.
        3:
          name: Fencing room
          room: armory
          floor: 1
          furniture: ring, weapon-rack
          exits: 4, 5 ladder
          seen: $rival.last’s rapier, on the wall. The hatch to [5] is locked.
          hidden: $nurse.last has one key, and $champion wears the other.
        4:
          name: Grandchild’s room
          room: bedroom
          floor: 1
          furniture: bed, desk
          seen: The Dame’s twenty dueling shirts, framed.
          hidden: Every hole is in the same harmless place. Shown this, $champion allows you ten minutes in [5].
        5:
          name: Sickroom
          room: sickroom
          floor: 2
          furniture: four-poster
          exits: 6
          seen: $rival.last, quite well, has knotted 25 ft of sheets. The drop is 40.
          hidden: She can climb any rope, and brings the letters from [6].
        6:
          name: Dovecote
          room: attic
          floor: 2
          furniture: cage, shelves
          seen: Doves, and a loose board.
          hidden: Under it are twenty years of love letters, to “That Viper.”
      day: $champion lunges in [3] until noon, then rides to town. The retainers sit in [1]. Gruel goes up at one.
      night: $champion sleeps in [4], and the nurse in [2]. One retainer circles the tower.
      tick: a noise, doves or a bad diagnosis
      trouble:
        - The nurse looks in, and counts the sheets.
        - The retainers cut the ivy and bar [1].
        - They take her abroad in an hour. Failure.
      wants: To keep their invalid safe. They strike to stun.
      losing: $champion offers single combat. Beaten or refused, $champion.he yields the key.
      shortcuts:
        - 'seize or wound $champion, who rides alone: you get the key. The duel waits a week.'
        - 'tell $champion the truth, or the law: with the letters, she is freed. Without, tick twice.'
        - 'bribe the nurse: 20 gp buys his key.'
        - 'send a stand-in: the client fights anyway. Failure.'
        - 'start a fire: the retainers carry her out, unguarded.'
      figures:
        - {who: $rival, trade: prisoner, as: duelist, level: 3}
        - {who: $nurse, trade: nurse, as: servant, level: 0}
      twist: Only the letters will make $champion stand down for good, but then both houses disown the lovers. If the secret is kept, $champion challenges a rescuer to the death, or brands them cowards. Either is Success.
      success: Two scratches, two sickrooms. $colonel gets the party out of any one challenge.
      failure: $colonel dies. $rival.last blames the party, and comes with her rapier.

    - name: The Better Husband
      sort: escort
      site: the sergeant’s road
      kind: route
      sarge: ${stranger who is male, old}
      goodwife: ${stranger who is female, grown}
      gist: $double took a comrade’s name, saddlery and wife. The real man, now called $husband, beat her, so the street plays along. Whoever loses in court hangs.
      ways:
        A:
          name: Straight in
          to: 1, 3, 5
          text: An hour, past every neighbor.
        B:
          name: Around the back
          to: 1, 2, 5
          text: Three hours, and the sergeant’s leg needs a barrow.
        C:
          name: Hear them out
          to: 1, 3, 4, 5
          talk: $keeper, who leads the neighbors, gives safe passage, if the party first spends ten minutes with the wife.
      areas:
        1:
          name: $gate
          where: outside
          seen: Start here, with Sergeant $sarge. A neighbor offers a lift.
          hidden: That cart goes straight back to the hills.
        2:
          name: Quarrymen’s camp
          where: poor, elsewhere
          seen: $husband offers beds.
          hidden: He has an axe and lamp oil for [4], but stays home once he sees the sergeant.
        3:
          name: $pub
          where: pub
          seen: The foes’ street party blocks the way.
          hidden: The sergeant cannot refuse a toast. After three, he sleeps a day.
        4:
          name: Saddlery
          where: double
          seen: $double stitches. The wife, $goodwife.first, pours left-handed.
          hidden: $husband broke her right. The couple would flee, given 30 gp and a night’s start.
        5:
          name: Court
          where: citadel or counting or central
          seen: A judge and two of the watch hear him next noon.
          hidden: The sergeant knows both men. He lies only if he has met the wife.
      day: One neighbor watches [1], then runs ahead to [3].
      night: One tries to steal the sergeant’s wooden leg, wherever he sleeps.
      tick: a blow, a toast or an hour lost
      trouble:
        - Every passerby gives wrong directions.
        - A load of manure shuts the street to [5].
        - $husband burns [4] in an hour. Failure.
      wants: The sergeant absent, and nobody hurt.
      losing: They tell everything, and offer 38 gp to visit [4]. Refused, they quit.
      shortcuts:
        - 'kill or seize $husband: the case lapses, unpaid. His eight quarrymen (as the foes) attack.'
        - 'lose the sergeant, or bring his letter: $husband and the quarrymen attack [4]. Unless beaten, Failure.'
        - 'tell the court of the beatings: it still hangs the loser.'
      figures:
        - {who: $sarge, trade: sergeant, as: fighter, level: 2, armor: leather}
        - {who: $goodwife.first, trade: wife, as: commoner, level: 0}
      twist: The truth hangs $double, and gives $husband his wife. A lie hangs $husband, unpaid. If the couple flee, $husband gets the shop, and pays.
      success: Any of the three. $husband, if he pays, lends eight quarrymen; otherwise $keeper lends twenty witnesses.
      failure: $husband kills $double, and the street blames the party.

    - name: Half a Button
      sort: rescue
      site: the gallows road
      kind: route
      gist: Red Robin, a burglar, is the lost son of a magistrate, $judge, who sentenced him. She left him half a button, which he pawned. $merchant sold it to $claimant, who now poses as her son.
      ways:
        A:
          name: At the last drink
          to: 1, 3
          text: The cart stops for ten minutes, and Robin is unchained to drink.
        B:
          name: At the arch
          to: 1, 4, 5
          text: Drop on the cart. His chain takes the key, or five rounds with a chisel.
        C:
          name: Tell his mother
          to: 2, 5
          talk: $judge hears anyone at breakfast. Proof gets a stay, which must reach [5] by noon. Without proof, tick.
      areas:
        1:
          name: Jail
          where: citadel or central
          seen: A visit costs 1 gp. Robin asks if his button is safe.
          hidden: He can describe its broken edge. $merchant has the pawn record. Either is proof.
        2:
          name: Magistrate’s house
          where: judge
          seen: $judge wears the mended button. $claimant answers the door, and must be pushed past.
          hidden: He forged an early hanging date, and flees if challenged.
        3:
          name: $pub
          where: pub
          seen: The condemned get a free pint.
          hidden: The privy has a loose back wall.
        4:
          name: Low arch
          where: market or central
          seen: A laundry window is 6 ft above the cart. The escorts must go single file.
          hidden: An upset barrow parts them from it for three rounds.
        5:
          name: Gallows
          where: gate
          seen: A crowd, with $judge and $claimant in front.
          hidden: Made to look closely, she sees her own nose on Robin, which is proof.
      day: The cart leaves [1] at eleven, and passes [3] and [4] to reach [5] at noon. The escort who drives has the key.
      night: Robin is in [1], a jail, with twenty jailers, as the foes. $claimant drinks at [3].
      tick: a bribe, a weapon seen or talk of buttons
      trouble:
        - $claimant pays to have Robin hooded and gagged.
        - The cart will not stop at [3].
        - It gallops, and he hangs ten minutes later. Failure.
      wants: A receipt for one prisoner. For 50 gp they dawdle an hour.
      losing: They drop the key, and fetch the watch in five minutes.
      shortcuts:
        - 'break into [1], or forge a stay: the jailers check with $judge. Caught, you face her at [2], and may speak.'
        - 'seize $claimant: he confesses, which is proof. His death proves nothing.'
        - 'tell Robin: he shouts it at [5], unless gagged. She looks closely.'
        - 'rig the rope: the hangman takes 40 gp, and hands over a live “corpse.”'
      figures:
        - {who: Red Robin, trade: burglar, as: thief, level: 2}
      twist: Proof gets Robin a pardon, but $claimant hangs, and the client is jailed and cannot pay. Snatched in silence, Robin is an outlaw, hunted by his mother. Either is Success.
      success: Robin opens any one house for the party. $judge, if told, loses one warrant.
      failure: $judge learns who knew, and tries them herself.

    - name: Above Ground
      sort: body theft
      site: the manor tower
      kind: tower
      where: outside
      maid: ${stranger who is female, old}
      gist: $spouse keeps his wife’s manor, a mile from $gate, only while she is unburied. $sibling, next heir, meant to poison him, but killed her. Arsenic preserves her.
      ways:
        A:
          name: Pilgrims’ door
          to: 1
          by: door
          talk: Barred at night. $spouse shows her to anyone who calls it a miracle. Ask for a vigil, and he leaves you alone in [5] all night.
        B:
          name: Masons’ trench
          to: 2
          by: drain
          text: It runs under the wall, past two mantraps (d8).
        C:
          name: Hoist
          to: 5
          by: window
          text: A 40 ft climb up the rope that lowers her coffin.
      areas:
        1:
          name: Keepers’ room
          room: guardroom
          furniture: weapon-rack, bunk
          exits: 2, 3 stairs
          seen: Bows, bunks and a spiral stair.
          hidden: The coffin will not go around the stair. The body alone will, and $sibling accepts that.
        2:
          name: Coach house
          room: coach-house
          furniture: coach, horse
          seen: Her carriage, whose horse must be led.
          hidden: $sibling waits at a dug grave in a field, 20 minutes away.
        3:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: bed, desk
          exits: 4, 5 stairs
          seen: $spouse sleeps across the foot of the stair.
          hidden: His diary says “$sibling brought me broth. No appetite, so my wife had it. She is unwell.”
        4:
          name: Maid’s closet
          room: closet
          floor: 1
          furniture: cot, wardrobe
          seen: $maid does the lady’s hair daily, and has sores on her hands.
          hidden: She kept the broth bowl, with its white crust. She helps anyone who asks why.
        5:
          name: Top room
          room: bedroom
          floor: 2
          furniture: coffin, winch
          seen: The lady, under glass, ringed with dead flies. The coffin weighs 300 lb.
          hidden: A cord under it rings in [1]. The winch takes ten minutes, and squeals unless greased.
      day: $spouse reads to her in [5]. One gamekeeper sits in [1]; the rest are in the woods.
      night: One circles the tower every half hour. The rest sleep in [1].
      tick: a noise, a light or broken glass
      trouble:
        - $spouse goes up to [5], to sit with her for an hour.
        - The gamekeepers cut the hoist rope.
        - They ride to the grave, and fight there. Unburied at dawn, Failure.
      wants: Her above ground. Their cottages go with the manor.
      losing: $spouse clings to the coffin, and offers 120 gp to leave her. Refused, he lets go.
      shortcuts:
        - 'blackmail $sibling, alone at the grave: $sibling.he doubles the pay, then names the party as body snatchers.'
        - 'kill or seize $spouse: the gamekeepers yield her for him. If he dies, the party is wanted for murder.'
        - 'burn her, or leave a dummy: burning counts as burial. A dummy fools all until breakfast.'
        - 'bribe the gamekeepers: only $sibling’s written promise of their cottages will do.'
      figures:
        - {who: $maid, trade: maid, as: servant, level: 0}
      twist: 'Bury her: her poisoner pays and gets the manor, and $spouse is only evicted. Show him or the law the bowl or the diary: $sibling hangs without paying. Either is Success. Do neither: Failure.'
      success: $sibling gives the pick of a stable, or $spouse a house to hide in.
      failure: $spouse hangs, and $sibling swears that the party sold him the arsenic.

    - name: You Cut, I Choose
      sort: retrieval
      site: the ruined farm
      kind: mill
      where: outside
      uncle: ${stranger who is male, old}
      gist: Two siblings are splitting an estate. $elder hid its 1,500 gp here, two hours from $gate, expecting $younger to pick the mill. $younger kindly picked this ruin.
      ways:
        A:
          name: Farmhouse
          to: 2
          by: door
          talk: Unlocked. Uncle $uncle has come early, to sweep. He believes any story, and repeats it to $younger, who comes next day.
        B:
          name: With the dead horse
          to: 1
          by: gate
          text: The gate is open. A carcass (5 gp) busies any owlbears for 20 minutes.
        C:
          name: Thatch
          to: 5
          by: roof
          text: A 20 ft climb. Anyone in mail falls through to [3] (2d6).
      areas:
        1:
          name: Yard
          room: yard
          furniture: tree, cart
          exits: 2, 3, 4
          seen: A handcart, and a bulging barn door.
          hidden: Its bar breaks at the third charge.
        2:
          name: Kitchen
          room: kitchen
          furniture: hearth, curtain
          seen: $uncle.last, too deaf to hear the beast.
          hidden: $younger’s letter reads “Dear $elder, the mill is yours. You earned it.”
        3:
          name: Barn
          room: stable
          furniture: hay, chest
          exits: 4 open, 5 ladder
          seen: Horse bones, and a nest of hay. The chest is under it.
          hidden: It weighs 180 lb. The owlbear takes it for an egg, and follows it a mile. Fire in the hay drives the beast to [1].
        4:
          name: Bull pen
          room: pen
          furniture: trough
          seen: Stone walls, and an iron drop gate to [3], stuck open.
          hidden: Grease frees it. Dropped, it holds any beast.
        5:
          name: Loft
          room: hayloft
          floor: 1
          furniture: winch, sacks
          seen: A sack hoist hangs over the nest. The ladder will not bear an owlbear.
          hidden: Lifting the chest takes five rounds. Someone must hook it on.
      day: One owlbear sleeps on the chest; any others lie around it. At noon they drink in [4], for five minutes.
      night: They pace [3], and charge the door at any light. The uncle sleeps in [2].
      tick: a noise, a light or the smell of blood
      trouble:
        - A hoot, and the barn door takes a charge.
        - The uncle sees feathers, and goes to let the poor bird out. Unless stopped, he dies.
        - $younger and four more relatives are in the lane, ten minutes off, and will open the barn.
      wants: Horse, and to hatch the chest.
      losing: It flees for good.
      shortcuts:
        - 'warn $younger of the beast: $younger.he waits two days, then comes to see. Told of the gold, $younger.he offers $elder half.'
        - 'keep the gold: $elder puts 200 gp on the party’s heads.'
        - 'empty the chest where it lies: $elder has the key. It takes ten minutes.'
        - 'poison the horse: the eater sleeps for an hour.'
      figures:
        - {who: $uncle, trade: uncle, as: farmer, level: 0}
        - {who: four relatives, as: commoner, level: 0}
      twist: The gold is now $younger’s by law. Deliver it, and $younger winters in a ruin. Tell, and the pay is lost. Shown the letter in [2], $elder halves the gold, and pays. Each is Success, unless a beast is left loose here and $younger is unwarned (Failure).
      success: $elder lends wagons, or $younger a bed for life. The owlbear, alive, sells for 100 gp.
      failure: $younger is killed. $elder swears that the party brought the beast.

    - name: With Our Compliments
      sort: theft
      site: the last posting inn
      kind: pub
      where: outside
      cornet: ${stranger who is female, young}
      hostler: ${stranger who is male, old}
      gist: $sergeant traded the regiment’s flag for its lives. $envoy, the enemy’s envoy, is returning it to expose that, which ends 200 pensions. Its escort spends its last night here, a day from $gate.
      ways:
        A:
          name: Taproom
          to: 1
          by: door
          talk: Unlocked. Cornet $cornet, who commands, is lonely. She shows the flag, in [5], to anyone who asks about her grandfather’s war.
        B:
          name: Stable
          to: 2
          by: gate
          text: $hostler, a veteran, runs the inn, and hires or beds anyone in [1].
        C:
          name: Chimney
          to: 5
          by: roof
          text: A 20 ft flue, cold after midnight. You leave sooty prints.
      areas:
        1:
          name: Taproom
          room: taproom
          furniture: bar, long-table
          exits: 2, 3, 4 stairs
          seen: The lancers, and a cask of plum brandy.
          hidden: Honor makes them stand and drink to any toast to their queen. Six toasts lay them out.
        2:
          name: Stable
          room: stable
          furniture: horse, hay
          seen: The lancers’ horses. A cry of fire here brings all but the sentry.
          hidden: Six veterans hide in the hay, with pikes. Given a plan, they stand down. Otherwise they attack at dawn, and die (Failure).
        3:
          name: Wash house
          room: scullery
          furniture: tub, washing
          seen: Sheets, red dye and a sewing box.
          hidden: Three hours make a fake that fools the cornet, and no veteran.
        4:
          name: Landing
          room: landing
          floor: 1
          furniture: chair, chest
          exits: 5 locked
          seen: A long, sealed box, under guard.
          hidden: It holds a broom. The cornet has the key to [5].
        5:
          name: Best bedroom
          room: bedroom
          floor: 1
          furniture: bed, hearth
          seen: The cornet’s bed, and a very fat bolster.
          hidden: The flag is in it, with $sergeant’s signed surrender pinned on. Leaving either is Failure.
      day: The escort comes at five, and leaves at dawn. One lancer sits in [4]; the rest eat in [1].
      night: The cornet bathes in [3] at nine, for 20 minutes. The lancers sleep in [1], but for the sentry.
      tick: a noise, or a question about the box
      trouble:
        - The cornet checks her bolster.
        - All strangers are locked in [1].
        - The veterans charge in five minutes. Unless stopped, Failure.
      wants: A signature for one flag. They take thieves alive.
      losing: The cornet runs for [2] with the flag. If she rides off, Failure.
      shortcuts:
        - 'ambush the road: the cornet gallops here with the flag, and stays until dawn. Tick twice.'
        - 'tell her of the pensions: she gives up the flag and the surrender, for a fake from [3] to carry.'
        - 'burn flag and surrender: Success.'
        - 'warn the lancers: they seize the veterans. Failure.'
      figures:
        - {who: $cornet, trade: cornet, as: knight, level: 2}
        - {who: $hostler, trade: innkeeper, as: laborer, level: 1}
        - {who: six veterans, as: fighter, level: 0, armor: leather, weapon: pike, damage: d6}
      twist: If the flag goes missing, $envoy has the cornet hanged. Swap in a fake from [3], and she is safe, but $envoy is laughed at, and exposes the party as spies. Either is Success.
      success: Two hundred pensioners will form a square wherever the party asks, once.
      failure: $sergeant hangs. If a lancer died, the party is handed over the border.

    - name: The Old Sappers
      sort: jailbreak
      site: the tunnel
      kind: sewer
      where: pub
      invalid: ${stranger who is male, old}
      turnkey: ${stranger who is female, grown}
      gist: $corporal, nearly blind, is digging a comrade, $invalid, out of jail. $surveyor, the surveyor, has bent the tunnel toward $gang’s strongroom, and means to leave alone with the gold.
      ways:
        A:
          name: Pub cellar
          to: 1
          by: hatch
          text: Unlocked. Too low for long weapons.
        B:
          name: Jail gate
          to: 5
          by: door
          talk: Locked. Beyond is a jail. $turnkey, the turnkey, sells visits for 1 gp.
        C:
          name: Gang’s trapdoor
          to: 4
          by: hatch
          text: In an alley, bolted from below. A guard opens it at midnight, for beer.
      areas:
        1:
          name: Cellar
          room: cellar
          furniture: barrels, heap
          exits: 2 open
          seen: $corporal, six sappers, a stretcher, and $surveyor.
          hidden: $surveyor.his coat holds true plans, showing [4], and one coach ticket.
        2:
          name: The bend
          room: tunnel
          furniture: pillar, rope
          exits: 3 secret, 4 secret
          seen: The tunnel swerves “to avoid rock.” Ten minutes’ work opens [4].
          hidden: A buried cord from [1] drops the roof here (3d6). Boards hide [3].
        3:
          name: True heading
          room: tunnel
          furniture: rubble
          exits: 5 secret
          seen: A stub of tunnel, and no rock.
          hidden: Six hours’ digging reaches the floor of [5]. The sappers dig once they see the plans or [4].
        4:
          name: Strongroom
          room: strongroom
          furniture: strongbox, card-table
          seen: A guard has the strongbox key.
          hidden: It holds 110 gp, and the gang’s list of bribed jailers. $turnkey.last is on it.
        5:
          name: Sick cell
          room: cell
          furniture: cot, chains
          seen: $invalid.last, chained to a cot. He cannot walk.
          hidden: The turnkey trades the key for the list. A chisel takes five loud minutes.
      day: The sappers dig in [2]. Half the guards sit in [4]. The turnkey looks into [5] hourly.
      night: All the guards are in [4]. The turnkey looks in at midnight and four. She calls four jailers (as the foes) on intruders.
      tick: a noise, or doubting the plans aloud
      trouble:
        - The guards hush, and listen.
        - They break into [2] from their side.
        - $surveyor runs for [1] with the gold, and in three rounds buries the sappers. Failure.
      wants: To know who sent the diggers.
      losing: They flee by [C] for an hour, then return doubled.
      shortcuts:
        - 'expose or seize $surveyor: $surveyor.he confesses, and the sappers dig [3].'
        - 'bribe the turnkey: for 100 gp, the prisoner leaves by [B] as a corpse.'
        - 'warn $gang or the jail: [2] is collapsed, leaving only [B].'
        - 'join $surveyor: $surveyor.he promises half, then pulls the cord.'
      figures:
        - {who: $invalid, trade: invalid, as: laborer, level: 0, weapon: crutch, damage: d2}
        - {who: $turnkey, trade: turnkey, as: guard, level: 2}
        - {who: six sappers, as: laborer, level: 0, weapon: spade, damage: d4}
      twist: Only a costly doctor (100 gp) will save $invalid.last. Rob [4], and he lives, but $gang hunts the sappers. Leave it, and he dies free in a month. Either is Success.
      success: The sappers will get the party under any one wall.
      failure: $gang digs out the survivors, and asks who the young ones were.

    - name: No Refunds
      sort: defense
      site: the anniversary party
      kind: mansion
      where: target
      headings: Approaches, Ground
      clerk: ${stranger who is male, young}
      gist: $newlywed paid $gang to kill $newlywed.his spouse, $target, within a year, then fell in love. $target knows, and has put a clerk in $target.his famous yellow coat.
      ways:
        A:
          name: With the guests
          to: 1
          by: door
          talk: A footman checks names. One killer comes at eight, as a cousin. Challenged politely, he explains that they know the mark only by the coat.
        B:
          name: With the oysters
          to: 3
          by: door
          text: Unlocked. One comes at nine, as a waiter, with poison (3d6).
        C:
          name: Garden wall
          to: 4
          by: wall
          text: The rest climb over at eleven, and make for [5].
      areas:
        1:
          name: Hall
          room: hall
          furniture: clothes-rack
          exits: 2, 3, 5 stairs
          seen: Cloaks, a guest list and the only clock.
          hidden: The killers go by that clock. It can be put forward 20 minutes unnoticed.
        2:
          name: Ballroom
          room: ballroom
          furniture: long-table, harpsichord
          exits: 3, 4
          seen: Masked guests. $clerk, the clerk, glows in yellow.
          hidden: $target, in gray, keeps 20 ft behind him.
        3:
          name: Kitchen
          room: kitchen
          furniture: oven, table
          seen: A gold loving cup, a roast hog, and a pail of its blood.
          hidden: The poison goes in the cup, and lifts its varnish.
        4:
          name: Garden
          room: garden
          furniture: pond, statue
          seen: A pond, and fireworks.
          hidden: They cover any fight for five minutes, and draw all guests outside.
        5:
          name: Gallery
          room: gallery
          floor: 1
          furniture: winch, desk
          seen: Cut the winch rope, and [2]’s chandelier falls (4d6).
          hidden: $target’s desk holds the receipt for the murder.
      hoard:
        whose: $target
        area: 5
        text: In an iron spice chest. $target wears the key.
      day: One killer calls to “tune the harpsichord,” and frays the rope in [5].
      night: At ten $newlywed drinks the cup, then the clerk. The last dance is just before midnight, under the chandelier.
      tick: a scream, a body found or a failed attempt
      trouble:
        - The clerk grows hot, and offers the coat back.
        - The killers learn who is in gray.
        - They bar [2], and knife $target in three rounds (Failure).
      wants: A death by midnight, when the contract lapses. Any still body in the bloodied coat will do.
      losing: They offer to swap $newlywed, seized, for the mark. Refused, they let go at midnight.
      shortcuts:
        - 'buy off $gang, or call the watch: no refunds, and the watch arrests the client.'
        - 'tell $target: $target.he is enjoying it, and will play dead if asked.'
        - 'carry $target off: the clerk dies, and the contract lapses. Half pay.'
      figures:
        - {who: $clerk, trade: clerk, as: clerk, level: 0}
      twist: Warn the clerk, and he sheds the coat and shouts why. The killers turn on $target, and the pay is halved. Unwarned, the clerk takes every blow. Whoever else dies, $target alive at midnight is Success.
      success: $target gives passage and credit along the spice road. $gang closes the account.
      failure: $newlywed inherits, and spends it on a contract for the party.

    - name: A Spoonful Every Morning
      sort: foray
      site: the far marsh
      kind: garden
      where: outside
      boss: ${stranger who is female, grown}
      eeler: ${stranger who is male, old}
      gist: A warlord’s spouse, $spouse, keeps him gentle with a potion of orchids. His lieutenant, $lieutenant, wants him clearheaded, and has posted riders at the last orchid bed, a day and a half from $gate.
      ways:
        A:
          name: Causeway
          to: 1
          by: gate
          talk: Watched. $boss, who leads here, feeds anyone with news of the warlord. She asks whether he is happy, and an honest answer gets the twist’s offer; a lie, a tick. For 100 gp she looks away for ten minutes.
        B:
          name: Eel channel
          to: 3
          by: water
          text: $eeler poles four people in by night, for 5 gp.
        C:
          name: Quaking bog
          to: 4
          by: wall
          text: Two hours on hands and knees. Anyone in mail sinks in three rounds.
      areas:
        1:
          name: Camp
          room: yard
          furniture: tent, campfire
          exits: 2 open, 3 open
          seen: Tents, and a horn. Only $foes are here, out of thirty.
          hidden: The horn brings the rest in an hour.
        2:
          name: Horse lines
          room: pen
          furniture: horse, barrels
          exits: 5 open
          seen: Horses, and three kegs of pitch.
          hidden: Cut loose, the horses draw off every raider for 20 minutes.
        3:
          name: Eel hut
          room: shed
          furniture: boat, nets
          exits: 4 open
          seen: $eeler.last’s punt, and wet baskets.
          hidden: Picked orchids die in a day, unless packed in his moss.
        4:
          name: Reeds
          room: garden
          furniture: bush, pond
          exits: 5 open
          seen: Reeds 8 ft high, and a plank path.
          hidden: Lift the third plank, and pursuers go in to the neck.
        5:
          name: Orchid bed
          room: garden
          furniture: flower-bed, tree
          seen: Pink flowers, ringed with brushwood. A basket takes ten minutes.
          hidden: Whoever picks with a bare face must save, or love the next person seen for a day. So must anyone hit with a bunch.
      day: One raider sits upwind of [5] with a firepot. The rest dice in [1], with the leader.
      night: Fog hides all past 10 ft. One stands guard at [2], and one [5]; the rest sleep.
      tick: a splash, a light or a declaration of love
      trouble:
        - The raiders beat [4] with spears.
        - The horn blows, and they sink the punt.
        - They fire [5]. It is gone in five minutes. Failure.
      wants: Their chief back.
      losing: One runs for [5] with the firepot, and makes the twist’s offer. Refused, he fires it next round.
      shortcuts:
        - 'kill or seize $lieutenant, alone at home: the riders trade a basket for $lieutenant.him alive. If not, they burn [5].'
        - 'tell or kill the warlord, at home: he just smiles. If he dies, nobody pays, and thirty riders want revenge.'
        - 'hit $boss.last with orchids: she loves the thrower, and gives a basket.'
        - 'dig up roots, or burn the bed: roots grow in moss from [3]. Burning is Failure.'
      figures:
        - {who: $boss, trade: leader, as: barbarian, level: +2}
        - {who: $eeler, trade: eel catcher, as: boatman, level: 0}
      twist: $boss.last gives up the whole bed, if the warlord gets one clear day to choose. He would choose peace, but send $spouse away forever, and the pay with $spouse.him. If he is dosed instead, $lieutenant and thirty riders run the party out of town for a month. Either is Success.
      success: A basket lasts a year. $spouse adds a map of buried loot.
      failure: The warlord rides. His tenth town is $city.

    - name: The Bride’s Godmother
      sort: bodyguard
      site: the wedding shrine
      kind: temple
      where: bride
      queen: ${stranger who is female, old}
      priest: ${stranger who is male, old}
      gist: The bandit queen, $queen, has sworn to give the bride away. $groom, whose father she killed, laid the wedding as a trap, then fell in love.
      ways:
        A:
          name: Porch
          to: 1
          by: door
          talk: $groom lets anyone in. Told that $bride may be hit, he holds fire until the queen is leaving through [1].
        B:
          name: With the cake
          to: 5
          by: gate
          text: One uncle searches the cart going out, but never the hollow cake.
        C:
          name: Crypt
          to: 4
          by: secret
          text: From a tomb across the lane. $priest, the priest, lends the key for 10 gp.
      areas:
        1:
          name: Porch
          room: porch
          furniture: clothes-rack
          exits: 2
          seen: Ushers may take coats, and choose who sits where.
          hidden: The crossbows hang inside the coats. Stoke [2]’s stove, and half the foes shed theirs.
        2:
          name: Nave
          room: nave
          furniture: pew, altar, stove
          exits: 3, 5
          seen: The groom’s “uncles” (crossbowmen) face twelve bandits, with neighbors between.
          hidden: Only the foes, uncles all, have a clear shot. The bandits pin the rest.
        3:
          name: Vestry
          room: vestry
          furniture: wardrobe, bell
          exits: 4 stairs, 5
          seen: Robes, spare veils and the bell rope.
          hidden: No uncle knows the queen’s face. They will shoot whoever gives the bride away.
        4:
          name: Crypt
          room: crypt
          floor: -1
          furniture: tomb
          seen: Tombs, and an iron door that bolts from below.
          hidden: It holds for ten minutes.
        5:
          name: Feast yard
          room: courtyard
          furniture: long-table, cart
          seen: Tables, and a cake 4 ft high.
          hidden: The uncles’ spare bolts and manacles are under the cloth, unguarded.
      day: The uncles sit at eleven. The queen walks the aisle at noon. The signal, “I do,” comes ten minutes later.
      night: Only the priest is here, asleep in [3]. The queen camps outside $gate, with her bandits.
      tick: a weapon shown, or a change in the service
      trouble:
        - An uncle moves to the door of [3].
        - The porch is barred from outside.
        - The uncles stand, and shoot next round. Each miss hits a neighbor, or on a 1 the bride.
      wants: The queen, dead or alive, for 300 gp.
      losing: They seize $bride, but yield when $groom turns on them.
      shortcuts:
        - 'warn the queen: she comes anyway, but will wear a veil, or use [C].'
        - 'send a stand-in: the uncles shoot it, and the queen slips out.'
        - 'seize $groom: no wedding, half pay, and the uncles hunt you.'
        - 'spoil the crossbows: the uncles charge with fists.'
      figures:
        - {who: $queen, trade: bandit queen, as: fighter, level: +3, armor: leather}
        - {who: $priest, trade: priest, as: scholar, level: 1}
        - {who: twelve bandits, as: ruffian, level: 1}
      twist: Told of the trap, $bride cancels (half pay), and the queen has $groom killed. Untold, she marries. If both women get out alive, Success; otherwise Failure.
      success: A token that hill robbers respect, and any file from $groom, if alive.
      failure: The bandits hunt the ushers on every road.

    - name: Married by Proxy
      sort: theft
      site: the temple registry
      kind: temple
      where: temples or central
      priest: ${stranger who is male, grown}
      gist: $proxy stood in for a count at his wedding. The bride, $heiress, had $proxy registered as her husband so that the count would kill him, leaving her a free widow.
      ways:
        A:
          name: Porch
          to: 1
          by: door
          talk: Never locked. $priest, the priest, shows the register to any couple who book a wedding (2 gp). He stays beside it.
        B:
          name: In livery
          to: 2
          by: door
          text: Locked. $proxy’s coat and password fool the priest, and the swordsmen for a minute.
        C:
          name: Belfry
          to: 5
          by: roof
          text: A 30 ft climb, by the gargoyles.
      areas:
        1:
          name: Nave
          room: nave
          furniture: altar, pew
          exits: 2, 3 bars, 4
          seen: An altar rail, and a lady in black.
          hidden: She is $heiress, rehearsing. The swordsmen will not draw inside the rail, so $proxy is safe there.
        2:
          name: Vestry
          room: vestry
          furniture: cot, wardrobe
          exits: 3 locked, 5 ladder
          seen: The priest lives here. His sash holds both keys to [3].
          hidden: Under the cot are 100 gp, and $heiress’s note, ordering the false entry. Shown it, he does anything.
        3:
          name: Registry
          room: library
          furniture: lectern, bookcase
          seen: The register, 40 lb, is chained to a lectern.
          hidden: The page cuts out in a round. Against a candle, the count’s name shows under $proxy’s.
        4:
          name: Mortuary
          room: mortuary
          furniture: slab, coffin
          seen: An unclaimed young man, and a headstone carved “$proxy.first.”
          hidden: In $proxy’s livery and wedding ring, the corpse would pass. Ice, kept here, frees his stuck ring.
        5:
          name: Belfry
          room: belfry
          floor: 1
          furniture: bell
          seen: A bell.
          hidden: Rung, it fills [1] with witnesses in five minutes. Nobody duels before them.
      day: The priest marries people in [1] until four. Once in town, one swordsman watches the porch; the rest hunt $proxy.
      night: The priest sleeps in [2]. $proxy always tags along.
      tick: a noise, or $proxy being seen
      trouble:
        - $heiress sends a boy for the swordsmen.
        - They arrive, and take both doors.
        - They smoke out [1] with wet straw. In ten minutes all must face them outside.
      wants: The ring, with or without the finger, and a death entered.
      losing: They offer any champion a duel. Beaten or refused, they leave for a week. Lose, and Failure.
      shortcuts:
        - 'show the swordsmen or the temple her note: the entry is corrected. $proxy is free, and she goes to the count.'
        - 'confront or seize $heiress: she offers 150 gp for his death, and accepts a false one.'
        - 'kill the swordsmen, or flee: more come weekly, until the register is settled.'
      figures:
        - {who: $priest, trade: priest, as: scholar, level: 1}
      twist: Without the page, $proxy is free and $heiress belongs to the vicious count. A false death in the register frees both, but $proxy must give up his name and the city. Either is Success, and the swordsmen go home.
      success: $proxy gives the count’s passwords. $heiress, if widowed, lends a hundred miners.
      failure: $proxy gets his headstone, and the count gets the party’s names.
