# The job pages of situations/crime.yaml. docs/jobs.md gives the format. The other files here extend this table.
jobs:
  title: Jobs
  about: situation
  rows:
    - name: Blood Money
      sort: break-in
      site: the thief taker’s house
      kind: town-house
      where: taker
      decoy: ${stranger who is male, grown}
      cook: ${stranger who is female, old}
      gist: $taker has newcomers talked into burglary, and hangs them at 40 gp a head.
      ways:
        A:
          name: Front door
          to: 1
          by: door
          talk: Report a theft, and $taker gives you ten minutes in [5], disarmed.
        B:
          name: Scullery window
          to: 3
          by: window
          text: Left open as bait. A thread rings a bell in [2].
        C:
          name: Roof
          to: 6
          by: roof
          text: A 20 ft drainpipe, then loose slates.
      areas:
        1:
          name: Hall
          room: hall
          furniture: hooks
          exits: 2, 3, 4 stairs
          seen: Twenty-six nooses hang on pegs, each labeled.
          hidden: The third stair shrieks. The household skips it.
        2:
          name: Guardroom
          room: guardroom
          furniture: card-table
          seen: Cards, manacles and a weighted net.
          hidden: The door bolts from the hall side.
        3:
          name: Kitchen
          room: kitchen
          furniture: hearth, cot
          seen: $cook cooks and sleeps here.
          hidden: Her nephew was noose nine. Told he was framed, she unlocks [5].
        4:
          name: Stairhead
          room: bedroom
          floor: 1
          furniture: bed
          exits: 5 locked, 6
          seen: $taker sleeps here, with a mastiff under the bed.
          hidden: Meat quiets it. The keys to [5] are on its collar.
        5:
          name: Study
          room: study
          floor: 1
          furniture: desk, hearth
          seen: A locked desk, and a fire.
          hidden: The desk holds $dupe’s warrant, dated next week, a ledger of staged crimes, and 80 gp.
        6:
          name: Box room
          room: bedroom
          floor: 1
          furniture: bed
          seen: $decoy.last, who lures the victims, lodges here.
          hidden: He has seen a warrant in his own name. For 20 gp he talks.
      day: $taker is at court until three, then in [5]. The catchpoles sit in [2].
      night: One catchpole walks [1] and [3]; the rest doze. $decoy sups with $dupe until midnight.
      tick: a noise, a light or a bad lie
      trouble:
        - A catchpole leads the mastiff through every room.
        - The doors are barred. The net waits on the stairs.
        - $taker starts burning the ledger. It takes five rounds.
      wants: Live burglars, at 5 gp each.
      losing: They shout for the watch, who come in ten minutes.
      figures:
        - {who: $decoy, trade: decoy, as: swindler, level: 2}
        - {who: $cook, trade: cook, as: servant, level: 0}
        - {who: mastiff, as: dog, level: 2}
      twist: The ledger also hangs $keeper, who is forced to pick the victims. The warrant alone convicts only if $decoy.last swears to it.
      success: Shown either paper, $dupe calls it off. $taker hangs, and the party gets the 40 gp.
      failure: $dupe hangs. Next week’s warrants bear the party’s names.

    - name: The Gentle Hangman
      sort: rescue
      site: the slate quarry
      kind: quarry
      where: outside
      husband: ${stranger who is male, grown}
      boss: ${stranger who is female, old}
      gist: $hangman fakes hangings and sells the survivors. Fourteen are chained here, half a day’s walk from $gate.
      ways:
        A:
          name: Cart gate
          to: 1
          by: gate
          talk: The gallows cart comes at dusk. $boss, the owner, admits slate buyers, and pays 20 gp for any captive.
        B:
          name: Cliff
          to: 4
          by: wall
          text: Climb 40 ft down the crane’s rope, in view of [1] by day.
        C:
          name: Drain
          to: 6
          by: drain
          text: Sixty feet of chest-deep water. No flame stays lit.
      areas:
        1:
          name: Yard
          room: yard
          furniture: cart, bell
          exits: 2, 3, 4 open
          seen: A slate wagon, two mules and an alarm bell.
          hidden: Unloaded, the wagon carries ten.
        2:
          name: Office
          room: office
          furniture: desk, bed
          seen: $boss.last lives here, with the keys on her wrist.
          hidden: Her desk holds 90 gp, and receipts signed by $hangman.
        3:
          name: Forge hut
          room: forge
          furniture: anvil, bunk
          seen: The overseers’ bunks, an anvil and chisels.
          hidden: A chisel frees one man a minute, loudly.
        4:
          name: Pit
          room: quarry
          furniture: crane
          exits: 5 bars
          seen: A crane holds a ton of slate over the ramp to [1].
          hidden: Knock out its pin, and the ramp is blocked for an hour (3d6 to anyone on it).
        5:
          name: Sleeping cave
          room: cavern
          furniture: hay, chains
          exits: 6 secret
          seen: Straw, and a ring for the one chain. The husband, $husband, is seventh on it.
          hidden: Stacked slates hide a crawl to [6].
        6:
          name: Old working
          room: tunnel
          furniture: grave
          seen: Three graves, and a roof on one rotten prop.
          hidden: Kicked out, it buries the room in one round.
      day: The chain works in [4] under half the overseers. The rest load in [1].
      night: The chain is locked in [5]. One overseer sits by the bell; the rest sleep in [3].
      tick: a noise, a light or a missing man
      trouble:
        - An overseer counts the chain by lantern.
        - The bell rings. All arm, and the gate is barred.
        - $boss.last lights wet straw at [5]. All inside choke in ten minutes.
      wants: That nobody leaves alive to talk.
      losing: They run. $boss.last offers the receipts for her freedom.
      figures:
        - {who: $boss, trade: owner, as: mercenary, level: +1, armor: leather, weapon: crossbow, damage: d6}
        - {who: $husband, trade: husband, as: laborer, level: 1}
        - {who: thirteen convicts, as: laborer, level: 0, weapon: slate, damage: d4}
      twist: Smiling Col, next on the chain to $husband.last, strangled four women and means to go on. He screams unless he is freed too.
      success: The freed men, being legally dead, will do the party any one job. The receipts hang $hangman.
      failure: $wife joins the chain. $hangman learns the party’s faces, and their weights.

    - name: What the Starlings Say
      sort: escort
      site: the road to court
      kind: route
      widow: ${stranger who is female, old}
      porter: ${stranger who is male, young}
      drinker: ${stranger who is male, grown}
      judge: ${stranger who is old}
      gist: Three starlings repeat a dying auditor’s words, which name $murderer. One bird, with its owner to swear to it, is proof.
      ways:
        A:
          name: High streets
          to: 1, 2, 3, 4, 6
          text: Two hours, in crowds. The foes try theft here before blades.
        B:
          name: Back lanes
          to: 1, 2, 3, 5, 6
          text: Three hours, unseen, but old $widow must be carried.
        C:
          name: Under arrest
          to: 4, 6
          talk: Insult the watch at [4], and all are marched safely to court, disarmed. The fine is 5 gp each.
      areas:
        1:
          name: Bird shop
          where: shop
          seen: $merchant gives three addresses, and lends a hawk.
          hidden: A dozen dumb starlings, 1 sp each, would make good decoys.
        2:
          name: $pub
          where: pub
          seen: $drinker earns his beer with the first bird, and will not leave for under 2 gp.
          hidden: The crumbs that a stranger has just left are poisoned.
        3:
          name: Tenement
          seen: $widow.last has the second, four floors up. Young $porter.last brings the third gladly.
          hidden: Oiled straw is piled under the only stair.
        4:
          name: Market
          where: central
          seen: Carts jam the street beside a watch post.
          hidden: A foe trails them with a sack of cats, to empty here.
        5:
          name: Drying yards
          where: poor
          seen: Wet sheets hide everything past 10 ft.
          hidden: Two cuts of the line drop them on any pursuer.
        6:
          name: Court
          where: citadel or counting or rich
          seen: Judge $judge.last sits from nine until dusk. $murderer is in the front row.
          hidden: The birds speak only when fed, or on seeing $murderer’s hands.
      hoard:
        whose: $murderer
        area: 6
        text: In a bag under the seat, packed for flight.
      day: One foe watches [1] and follows. The rest wait at [4], or at [5] once the party turns off.
      night: The court is shut. All the foes go to burn [3] at midnight.
      tick: a scene, or an hour lost
      trouble:
        - Criers offer 20 gp a starling. Urchins swarm.
        - The foes reach the next stop first, and ambush.
        - $murderer has the party charged with stealing birds.
      wants: Three dead birds, at 20 gp each.
      losing: They seize an owner, and offer to trade for the cages.
      figures:
        - {who: three owners, as: commoner, level: 0}
      twist: The birds also say “He won’t need this purse,” in the voice of $accused, who robbed the body. If they talk for a minute, $accused loses a hand.
      success: $murderer hangs. $accused goes free, and tells where $guild’s true accounts are.
      failure: $accused hangs, and $murderer turns to those who heard the birds.
