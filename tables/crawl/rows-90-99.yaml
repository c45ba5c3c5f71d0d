crawl-invitation:
  title: Invitation
  die: d6
  rule: Someone from $host invites the characters to a party. To refuse is a grave insult, and makes an enemy of the host. Roll for the occasion.
  each:
    icon: envelope
    host: $crawl-friends
    ignored: $host.last is insulted, and will $host.grudge.
  rows:
    1:
      rule: A birthday. The wrong gift makes an enemy of the host as well.
      tellings:
        - title: No Gifts, Please
          text: $host, is handing out cards for $host.his birthday tonight, and has one left. It says that gifts are not expected. Gifts are expected, and a wrong one is as bad as staying away.
          notes:
            The right gift: A painted box $host.he pawned last winter, 6 gp. $someone knows this.
          brief: A stranger is pressing birthday invitations on the party, and expects the right gift.
    2:
      rule: A dinner. Each guest brings a dish.
      tellings:
        - title: Thirteen at Table
          text: $host, has an unlucky thirteen coming to dinner and is scouring the street for more. The party must come in two hours, and bring a dish from their homeland.
          notes:
            At table: The head cook of $faction, who will hire whoever made the best dish, and never searches the kitchen staff.
          brief: A superstitious host with thirteen for dinner insists that the party come and bring a dish.
    3:
      rule: A tea, at which manners matter.
      tellings:
        - title: Tea with the Aunt
          text: $host, has told a rich aunt about $host.his respectable friends, and now needs some. Tea is in an hour. There are five kinds of spoon.
          notes:
            The aunt: She allows three lapses of manners in all. If pleased, she lends her name, which opens any door in ${ward that is rich}.
          brief: A desperate host needs the party to pass as respectable friends at tea.
    4:
      rule: A costume ball, with 500 gp for the best disguise.
      tellings:
        - title: Come as a Monster
          text: $host, admires the party’s costumes, learns that they are clothes, and invites them anyway. The ball is tonight and the theme is monsters. The best disguise wins 500 gp.
          notes:
            The favorite: A real ghoul, who has won three years running. A guest goes missing each time.
          brief: A reveler invites the party to a costume ball with a prize of 500 gp.
    5:
      rule: A holy day. The guests had better find out which.
      tellings:
        - title: You Know What Day
          text: $host, embraces each character, hands them a raw onion, and says they must keep the feast at $host.his house tonight. They will of course know what to do.
          notes:
            The custom: Guests come barefoot, eat the onion and forgive one enemy aloud. Any beggar can explain, for 1 sp.
          brief: A stranger handing out onions invites the party to an unexplained holy feast.
    6:
      rule: A party where couples change partners. There is a password, and the food is excellent.
      tags: sex
      tellings:
        - title: Bring a Friend
          text: $host, looks the party over and invites them to an evening for broad-minded couples. The password is “upholstery.” Many people come only for the cold buffet.
          notes:
            In the cloakroom: The clothes, keys and seals of half of ${faction that is civic}, unattended until dawn.
          brief: A stranger invites the party to an evening for broad-minded couples, with a buffet.
      instead:
        rule: A secret supper club. There is a password, and the food is excellent.
        title: The Supper Club
        text: $host, looks the party over and invites them to a club that dines on monsters. The password is “gristle.” Tonight it is basilisk, and new members carve.
        notes:
          The cook: Pays 20 gp a hit die for anything fresh, and has forgotten to remove the eyes.
        brief: A stranger invites the party to a secret club that dines on monsters.

crawl-investment:
  title: Investment
  die: d6
  rule: A merchant, or someone who looks like one, wants backers for the chance of a lifetime. The characters may put in what they like. Roll in secret for how it ends.
  note: The GM should cap the stake, since a 6 can return it twentyfold. A 5 returns the stake as well as the d6.
  each:
    icon: profit
    seller: $stranger
  rows:
    1-3:
      rule: It is a fraud or a failure, and the money is gone.
      tellings:
        - title: Ice in Summer
          text: $seller has a shed, a mountain of sawdust and a glacier only nine days away. All that is lacking is money for wagons. $seller.He will take any sum up to 200 gp, and shows a damp sack as a sample.
          notes:
            In a month: The wagons arrive, wet and empty. The money is gone, and $seller.last is honestly heartbroken.
          ignored: $someone puts in a life’s savings, and will soon need a loan.
          brief: A hopeful merchant wants backers for hauling a glacier to town.
        - title: The Gold-Laying Hen
          text: Before a small crowd, a hen lays a bead of real gold. $seller is selling shares in her chicks, up to 300 gp. A well-dressed bystander buys at once, and urges the party to hurry.
          notes:
            The tell: The bystander has feathers on his cuffs.
            In a month: The address is a vacant lot. The money is gone.
          ignored: The pair clear 900 gp and open again in $ward, with a duck.
          brief: A huckster is selling shares in a hen that lays gold beads.
        - title: A Shorter Way
          text: $seller unrolls plans for a toll tunnel from here to $landmark, and points to a real hole with real diggers in it. Shares are any price up to 250 gp, and come with a ribbon.
          notes:
            In a month: The money is gone. The diggers were hired by the hour, to dig whenever someone prosperous walked by.
          ignored: The hole is left open, and $someone falls into it.
          brief: A promoter is selling shares in a toll tunnel, beside a convincing hole.
    4:
      rule: It is a fraud, the money is gone, and its creditors come after the party.
      tellings:
        - title: Full Partners
          text: $seller imports pepper, and likes the party so much that any sum at all will make them full partners. Their names will go over the door. There is a short paper to sign, folded so that only the bottom shows.
          notes:
            In a month: $seller.last and the money are gone. The partners owe 800 gp to ${faction that is criminal}, which sends collectors.
          ignored: $someone signs, and comes to the party for protection.
          brief: A pepper importer offers the party a full partnership for any sum at all.
    5:
      rule: After a month the stake comes back, with $gain more.
      gain: $1d6 gp
      tellings:
        - title: Sound as a Button
          text: $seller has learned that the army is changing its coats, and means to corner the market in buttons. $seller.He needs up to 500 gp today, and speaks of tenfold returns and a house in the country.
          notes:
            In a month: The army chooses hooks. Backers get their stake and $gain over, and the use of a warehouse with a back door.
          ignored: $seller.He finds the party weekly with a new scheme.
          brief: An excited merchant wants backers to corner the market in buttons.
    6:
      rule: After a month the stake comes back multiplied by $times.
      times: $1d20
      tellings:
        - title: Smells Like a Fraud
          text: $seller, unshaven and in odd shoes, has a jar of gray slime that takes the rust off anything. Every banker in $city has had $seller.him thrown out. Up to 100 gp would buy a vat.
          notes:
            In a month: It works. ${times is 1? After the lawsuits, backers get exactly their stake. | Backers get $times gp for each 1 gp staked.}
          ignored: $someone backs it, and tells the party how it went at every meeting.
          brief: A shabby inventor wants backers for a jar of gray slime.

crawl-barbarians:
  title: Barbarians
  rule: $horde, fighters of level 1, and their chief, of level $rank, are smashing their way along the street, in high spirits or outraged by some city custom. Stopping them earns a local friend from $pal. The barbarians bear a grudge, and come back at the worst possible time.
  each:
    icon: barbarian
    horde: ${3d6 barbarian}
    rank: $1d4
    pal: $crawl-friends
    notes:
      If stopped: Their victim, $pal, becomes a friend. The chief seeks revenge.
    foes:
      - {who: $horde, as: barbarian, level: 1}
      - {who: the chief, as: barbarian, level: $rank}
  rows:
    - title: Charged for Water
      text: $horde were billed for water, and are breaking every barrel in sight to set it free.
      ignored: They start on $someone’s cellar.
      brief: $horde, billed for water, are smashing every barrel in the street.
    - title: The Wake
      tags: alcohol
      text: $horde, blind drunk, are ripping off doors for a pyre. The deceased is propped against a pump.
      notes:
        If stopped: Their victim, $pal, becomes a friend. The chief swears a feud.
      ignored: They light it between two houses.
      brief: $horde, drunk at a wake, are tearing off doors for the pyre.
    - title: Grandfather’s Skull
      text: $horde found their grandfather in a curio dealer’s window, priced. They are wrecking each shop in turn.
      notes:
        If stopped: Their victim, $pal, becomes a friend. The clan ambushes them later.
      ignored: ${someone who is merchant} is next.
      brief: $horde are wrecking shops after finding their grandfather’s skull for sale.
    - title: Just a Trim
      text: A barber misunderstood. $horde and their beardless chief are shaving everyone they can catch, with axes.
      notes:
        If stopped: Their victim, $pal, becomes a friend. The chief seeks revenge.
      ignored: $someone loses an ear.
      brief: $horde are avenging their chief’s beard by shaving the street with axes.
    - title: Avenge the Puppet
      text: $horde saw a puppet beat his wife, and are smashing doors in search of him.
      notes:
        If stopped: Their victim, $pal, becomes a friend. The chief strikes back later.
      ignored: They mistake ${someone who is male} for it.
      brief: $horde, enraged by a puppet show, are tearing up the street.
    - title: No Way Out
      text: $horde have been lost for days, and are leaving town in a straight line, through the houses.
      ignored: $someone loses two walls.
      brief: $horde, lost for days, are chopping a straight road out of town.

crawl-collapse:
  title: Street collapse
  die: d6
  rule: The street ahead has fallen in, and laid open something underneath. Roll for what.
  each:
    icon: hole
  rows:
    1:
      rule: A monster’s lair.
      tellings:
        - title: Somebody’s Ceiling
          text: The road drops twenty feet into a den lined with dog collars. A troll is asleep under the rubble. A flower seller has landed beside it, and is keeping very quiet.
          notes:
            The troll: It lies on 140 gp, and wakes at any shout.
          ignored: It eats her, then climbs out tonight.
          brief: The street has fallen into a sleeping troll’s den, and a flower seller with it.
          foes:
            - {who: the troll, as: troll}
    2:
      rule: A crypt whose dead are stirring.
      tellings:
        - title: Is It Time
          text: The cobbles have slid into a crypt. Eight skeletons in old city livery are climbing out, and their officer asks where the enemy is.
          notes:
            Their oath: To rise when the city is stormed. A councilor’s order would stand them down.
          ignored: They decide that the watch is the enemy.
          brief: Eight skeletons are climbing from a collapsed crypt and asking for the enemy.
          foes:
            - {who: eight skeletons, as: skeleton}
    3:
      rule: An unlawful business.
      tellings:
        - title: Open for Business
          text: The street has caved in on five forgers and a press. They look up, dusty, among drying pardons. One offers 30 gp for a tarpaulin, quickly.
          notes:
            They also offer: Any document the party likes, by tomorrow.
          ignored: The watch comes, and ${faction that is criminal} assumes the party told.
          brief: The street has caved in on five forgers, who will pay for a tarpaulin.
          foes:
            - {who: five forgers, as: thief}
    4:
      rule: A dungeon.
      tellings:
        - title: Stairs Going Down
          text: A wagon has gone through the road and exposed a stair, a bronze door and a skeleton pointing back the way it came. $someone has already roped it off and is charging 1 sp a look.
          notes:
            The law: The first to go in and come out again owns what is inside. The door’s lock holds a poisoned needle.
          ignored: Detour. $faction claims it tomorrow, and loses four people by nightfall.
          brief: The street has fallen in, exposing a stair and a sealed bronze door.
    5:
      rule: The sewers.
      tellings:
        - title: The Wages Went Down
          text: Ten yards of street have dropped into the main sewer, taking a paymaster’s handcart. His strongbox is sailing off into the dark on a door. He offers a tenth of its 400 gp.
          notes:
            Downstream: $crawl-sewers
          ignored: Detour. Sixty laborers go unpaid, and riot tomorrow.
          brief: The street has dropped into the sewer, and a strongbox is floating away.
    6:
      rule: The deep caverns under the world.
      tellings:
        - title: No Bottom
          text: A hole has opened from curb to curb, and dropped stones make no sound. Far down there are lights, in rows. A basket rises on a pole, holding a cut gem and a drawing of a cheese.
          notes:
            Below: A city of pale traders, who pay 50 gp a cheese until others find out. The basket bears one passenger.
          ignored: Detour. Tomorrow’s drawing is of a person.
          brief: A bottomless hole has opened in the street, and something down there wants to trade.

crawl-lost-child:
  title: Lost child
  tags: minor, child-peril
  rule: A child has lost a parent. Bringing them together earns a friend from $kin. There is a $unwanted chance that the parent does not want the child back.
  each:
    icon: hood
    kin: $crawl-friends
    unwanted: ${1-in-6}
  rows:
    - title: Wrong Coat
      text: A boy of four has been holding one character’s cloak for some time, and has just looked up. He knows that he lives by a big dog, and that his house smells of glue.
      notes:
        The parent: $kin, three streets off, ${unwanted? cannot feed him, and begs the party to keep him. | is frantic, and will $kin.favor.}
      ignored: He takes hold of another cloak, which belongs to a trainer of pickpockets.
      brief: A lost boy of four has attached himself to a character’s cloak.
    - title: Told to Wait Here
      text: A girl of six was told to wait by this post, and has, since yesterday. She offers the party a marble to look for her family at $pub.
      notes:
        The parent: $kin, ${unwanted? left her on purpose, and is packing to leave town. | is lying there with a broken leg, and will $kin.favor.}
      ignored: The workhouse cart collects her in the morning.
      brief: A girl of six has waited by a post since yesterday, and wants her parent found.
    - title: Delivered in Error
      text: A laundry basket on the curb sits up. The child inside was hiding in it, fell asleep, and has been carted across the city. The only clue is the laundry mark, which any washerwoman in $ward could read.
      notes:
        The parent: $kin, ${unwanted? packed the basket, and will not open the door. | is dragging the wells, and will $kin.favor.}
      ignored: The child sets off alone, toward the wrong gate.
      brief: A lost child has woken in a laundry basket, far from home.

crawl-lost-elder:
  title: Lost elder
  rule: An old person cannot find the relative they live with, or have come to visit. Bringing them together earns a friend from $kin. There is a $unwanted chance that the relative does not want them.
  each:
    icon: spectacles
    kin: $crawl-friends
    unwanted: ${1-in-6}
  rows:
    - title: They Moved the Streets
      text: An old man home from thirty years abroad is steering by a tree that has been cut down and a pub that has burned. He is looking for his only relative, and has a sea chest that needs two to lift.
      notes:
        The relative: $kin, ${unwanted? remembers why he left, and shuts the door. | is overjoyed, and will $kin.favor.}
      ignored: Two helpful men carry the chest away for him.
      brief: An old man home after thirty years cannot find his family or his street.
    - title: Broken Spectacles
      text: A tiny old woman has sat on her spectacles and is asking a statue the way home. She takes the nearest character’s arm instead. She can describe the route only by its smells, starting with tar.
      notes:
        Her family: $kin, ${unwanted? has already rented out her room. | has been searching for hours, and will $kin.favor.}
      ignored: She lets herself into the wrong house, and is arrested for burglary.
      brief: An old woman with broken spectacles needs leading home by smell.
    - title: Care of the Palace
      text: A grandmother from the hills sits on her trunk with a live turkey. Her letter gives the address as “the palace,” where her grandchild claims to be rather important.
      notes:
        The grandchild: $kin, lodges behind $pub. $kin.He ${unwanted? denies knowing her. | confesses, and will $kin.favor.}
      ignored: She goes to the palace, and gets as far as the council chamber.
      brief: A country grandmother with a turkey is looking for a grandchild who lied about the address.

crawl-gang-war:
  title: Gang war
  rule: Two gangs are fighting it out, $ours against $others. Either may try to drag the party in. Each round there is a 1-in-6 chance that the watch arrives, and it too may demand their help.
  each:
    icon: fist
    ours: ${6d6 ruffian}
    others: ${6d6 rival}
    notes:
      The watch: 1-in-6 each round. It drafts bystanders.
    foes:
      - {who: $ours, as: ruffian, level: 1}
      - {who: $others, as: ruffian, level: 1}
  rows:
    - title: Pick a Scarf
      text: $ours in red and $others in green are battling over who protects $pub. Both sides throw the party scarves.
      ignored: The winners remember who stood by.
      brief: $ours and $others are fighting a gang war over a pub.
    - title: The Succession
      text: At a gang boss’s funeral, $ours and $others are fighting for the coffin, which holds his keys. Both sides want help.
      ignored: It bursts open. The boss has faked his death.
      brief: $ours and $others are brawling over their dead boss’s coffin.
    - title: Making Up the Numbers
      text: $ours and $others are brawling by appointment. One boss shouts an offer of 5 gp a head for help. The other shouts 6.
      ignored: Each side attacks them as the other’s reserves.
      brief: $ours and $others are fighting by appointment, and bidding for help.

crawl-pamphleteer:
  title: Pamphleteer
  die: d4
  rule: Someone is handing out pamphlets for a cause. Roll for the mood of the street.
  each:
    icon: scroll-unfurled
    author: $stranger
  rows:
    1:
      rule: People take one and drop it.
      tellings:
        - title: Ankle Deep
          text: $author hands out “On the Cracks in Our Cistern,” and each reader drops it within three steps. It is mostly arithmetic. $author.He picks them up, wipes them and starts again, and would pay 5 gp for a better title.
          notes:
            Truth: The sums are right. Anyone who goes down with a lantern can see the wall bulging.
          ignored: In nine days the cellars of $ward fill to the ceiling.
          brief: A pamphleteer is warning of a cracked cistern, and everyone drops the pamphlet.
    2:
      rule: A few have stopped to listen.
      tellings:
        - title: The List of Cheats
          text: A dozen people have gathered round $author, whose pamphlet lists the shops that cheat their customers. $author.He asks the party to make a test purchase at ${shop as s}, which is next on the list.
          notes:
            Truth: $s.merchant is honest, and refused to pay the author 10 gp to be left off the list.
          ignored: The shop loses half its custom, and the price of being left out doubles.
          brief: A pamphleteer is reading a small crowd a list of shops that cheat.
    3:
      rule: A big crowd has formed, and it is angry.
      tellings:
        - title: Names and Addresses
          text: Two hundred people are roaring over a pamphlet that says who is hoarding the city’s grain. They have started passing out torches. $author, who wrote it, grabs a character’s arm. “The printer got the address wrong!”
          notes:
            Truth: The misprint sends them to $someone. The hoarder lives next door, and a loud voice could still turn the crowd.
          ignored: The wrong house burns, and the grain is moved overnight.
          brief: A pamphlet has sent an angry crowd after a hoarder, at a misprinted address.
    4:
      rule: A big crowd has formed, and it is angry. So is the watch.
      tellings:
        - title: What the Watch Costs
          text: $author has printed the watch’s bribes as a price list. A furious crowd is chanting it at twelve furious watchmen. The party is between them.
          notes:
            The author asks: Will they smuggle out the proof, a sergeant’s notebook?
          ignored: The watch charges, and arrests everyone slow.
          brief: Twelve watchmen face a crowd enraged by a pamphlet listing their bribes.
          foes:
            - {who: twelve watchmen, as: guard, level: 1}

crawl-dead-cart:
  title: Dead cart
  die: d4
  rule: A cartload of corpses goes by, and something is wrong with it. Roll for what.
  each:
    icon: coffin
  rows:
    1:
      rule: They died of plague. Whoever comes close saves or catches one of the $pox.
      pox: $crawl-diseases
      tellings:
        - title: Third from the Bottom
          text: People flatten against the walls as the plague cart passes. Low in the heap, a ringed hand is waving. The carter is paid by the body, and says they all do that.
          notes:
            Rescuers: Save or catch $pox.
            The hand: It belongs to ${stranger as x}, whose heirs were hasty. $x.He will pay 60 gp.
          ignored: The lime pit is ten minutes away.
          brief: Someone at the bottom of a passing plague cart is waving.
    2:
      rule: The load is in pieces, which keep dropping off the back. There is a $raided chance that scavengers or ghouls attack it.
      tags: gore
      raided: ${3-in-6}
      tellings:
        - when: raided
          title: A Trail of Crumbs
          text: The anatomy school’s cart is shedding limbs at every rut. $ghouls have followed the trail, and now rush the tailgate. The driver screams for help.
          ghouls: ${1d4+1 ghoul}
          notes:
            If saved: The school will stitch the party up free for a year.
          ignored: They eat the driver, and learn the cart’s route.
          brief: $ghouls are rushing a cart that has been dropping body parts.
          foes:
            - {who: $ghouls, as: ghoul}
        - when: not raided
          title: One Short
          text: The executioner’s cart has lost its tailgate, and pieces lie along fifty yards of street. The carter offers 3 gp for help gathering up. He signed for four of everything, and is a head short.
          notes:
            The head: One dead man’s sister has it under her shawl, to bury. For silence she will tell where he hid his loot.
          ignored: The carter makes up the number from the family grave of $someone.
          brief: The executioner’s cart has spilled its load, and the carter is a head short.
      instead:
        rule: Coffins keep sliding off the back. There is a $raided chance that scavengers attack it.
        raided: ${3-in-6}
        title: Mixed Deliveries
        text: The dead cart has shed five coffins, and their labels have blown off. One holds a banker, buried with 200 gp in rings. The carter offers 3 gp for help reloading and a good guess.
        notes:
          The onlookers: ${raided? Four of them are about to grab the heaviest coffin and run. | They keep their hats off and their distance. The banker’s is the heaviest.}
        ignored: The banker goes to the paupers’ pit, and word gets round.
        brief: The dead cart has dropped five unlabeled coffins, one of them full of rings.
    3:
      rule: The carter takes any corpse, or anything else best got rid of, and asks no questions. The fee is 50 gp.
      tellings:
        - title: Room for One More
          text: The dead cart slows beside the party. Its driver remarks that people in their line often have something to get rid of, and that 50 gp covers anything. Among the shrouds are a rolled carpet, a ticking chest and a chained mirror.
          notes:
            To call her: Hang a black stocking from any window. Everything goes down a well behind $landmark.
          ignored: The carpet starts kicking, and asks for a lawyer.
          brief: The driver of a dead cart offers to dispose of anything for 50 gp.
    4:
      rule: The carter is a necromancer in disguise, a magic-user or cleric of level $rank, and wants fresher stock. The load is $dead.
      rank: $1d6
      dead: ${3d6 zombie}
      tellings:
        - title: Pushing Their Own Cart
          text: The dead cart sticks, and two corpses get off to push. The carter, a necromancer with $dead aboard, sees the party staring.
          notes:
            He offers: 10 gp a body, the fresher the better.
          ignored: He adds a living beggar to the load.
          brief: A necromancer posing as a carter is out collecting, with $dead aboard.
          foes:
            - {who: the necromancer, as: "${magic-user | cleric}", level: $rank}
            - {who: $dead, as: zombie}

crawl-fight:
  title: Fight
  rule: Two people are fighting, and each calls on the party for help. Roll twice on $one for who they are. Taking a side makes a friend of one and an enemy of the other. Each round there is a 1-in-6 chance that the watch stops it, higher in a rich ward and lower in a poor one.
  each:
    icon: sword-clash
    one: $crawl-friends
    two: $crawl-friends
    notes:
      Taking sides: Makes one friend, one enemy.
      The watch: 1-in-6 each round.
    foes:
      - {who: $one.first $one.last, as: $one.calling}
      - {who: $two.first $two.last, as: $two.calling}
  rows:
    - title: One Ticket
      text: $one, and $two, are fighting over a winning lottery ticket. Each offers half.
      ignored: The 200 gp ticket tears.
      brief: $one.first $one.last and $two.first $two.last are fighting over a lottery ticket, and both want help.
    - title: Same Room
      text: $one, and $two, both rented one room, and are fighting.
      ignored: The landlord rents it again.
      brief: $one.first $one.last and $two.first $two.last are fighting over a room that both have rented.
    - title: Stop, Thief
      text: $one, is throttling $two. Each screams “Pickpocket!”
      ignored: The real thief strolls off.
      brief: $one.first $one.last and $two.first $two.last are fighting, each sure that the other is a pickpocket.
