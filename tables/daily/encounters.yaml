daily-encounters:
  title: Town encounters
  die: d66
  note: This table is ours. If a row does not suit the hour, roll again.
  rows:
    11:
      name: The landlord
      rule: Whoever owns the roof over the party wants more rent, or a service that would do instead.
      icon: key
      tellings:
        - title: Rent by Weight
          text: The party’s landlord comes after them with a piece of the downstairs ceiling. Their gear is bending the joists, and the rent goes up 5 sp a day each.
          notes:
            Truth: The joists are sound. The lodger below has been sawing a hatch under the party’s strongbox, and needs two more nights.
          ignored: The strongbox leaves through the floor, and the party is billed for the hole.
          brief: The landlord blames the party’s gear for a sagging ceiling, and raises the rent.
        - title: The Sitting Tenant
          text: ${stranger as x}, who owns the party’s lodgings, offers a month free if they will shift the tenant in the attic. She last paid a year ago.
          notes:
            The tenant: A retired siege engineer, who has trapped the stairs. She will pay in full the day the roof is mended, a job worth 8 gp.
          ignored: Hired bruisers try it, and the staircase is out of use for a week.
          brief: The landlord offers a month’s free lodging for evicting a well-fortified tenant.
    12:
      name: A creditor
      rule: Someone presents a bill for 2d6 × $100 (5 gp), run up by a character or in a character’s name.
      icon: pay-money
      debt: ${2d6 x 5} gp
      tellings:
        - title: Put It on My Slate
          text: A potman from $pub presents one of the party with a bill for $debt. It covers nine dinners, all eaten while they were out of town.
          notes:
            Truth: An actor has been dining out in that character’s name, and has a table booked tomorrow. He cannot pay, but the likeness is good enough for an alibi.
          ignored: He moves on to tailors, and then proposes to someone.
          brief: One of the party is billed $debt for dinners that an impostor ate.
        - title: Bought Your Paper
          text: ${someone as x} has gone round the shops buying up every small sum the party owes. With interest it comes to $debt, due in three days.
          notes:
            Will settle for: An hour of standing armed and silent behind $x.him at a meeting with $faction. The other side is bringing six, and will remember faces.
          ignored: Bailiffs take the party’s best suit of armor, and hold it for double.
          brief: $someone has bought up the party’s debts, and wants $debt or a favor.
    13:
      name: Tax collector
      when: not night
      rule: Not at night. An assessor has heard what the party brought home, and claims a tenth for the city.
      icon: scales
      tellings:
        - title: Assessed by Ballad
          text: An assessor wants a tenth of the party’s last haul. Having no receipts to go on, she has taken the figure from a street song, which says 5,000 gp.
          notes:
            To appeal: Bring the singer to swear that he made it up. He is at $pub, and wants 10 gp for the harm to his name.
          ignored: The gates are told to hold the party’s baggage against 500 gp.
          brief: A tax assessor has valued the party’s last haul from a ballad.
        - title: Mining or Salvage
          text: Two tax clerks reach the party together. One says that underground treasure is mining, and owes a tenth. The other says it is salvage, and owes the same to his office.
          notes:
            If played off: Each would rather win than collect. They will bid down to 10 gp and a year’s exemption, in return for a signed statement.
          ignored: Both offices send a demand next week, and both are lawful.
          brief: Two tax clerks are disputing which of them may take a tenth of the party’s loot.
    14:
      name: Court summons
      when: not night
      rule: Not at night. A character is called as witness or defendant; attending takes the place of a day’s task.
      icon: gavel
      tellings:
        - title: Expert Witness
          text: An usher taps one of the party with a writ. They are to tell a court tomorrow whether a wound was made by a ghoul. The fee is 2 gp.
          notes:
            Truth: It was made with a garden fork. The dead man’s partner, who blames ghouls, will call tonight with 50 gp to discuss the evidence.
          ignored: The partner goes free, and the absent witness is fined 10 gp.
          brief: One of the party is summoned to give an expert opinion on a ghoul bite.
        - title: Sued by a Goblin
          text: A lawyer serves the party with a claim for 90 gp, covering three doors, a rug and loss of sleep. Her client, a goblin in a borrowed collar, waits behind her.
          notes:
            Truth: His lease on the party’s last dungeon is genuine. He will drop the suit, and draw them the lower level, if they evict the ogre living there.
          ignored: He wins by default, and tells his neighbors how.
          brief: A goblin is suing the party for damage to his dungeon.
    15:
      name: Watch inquiry
      rule: A crime has been done with an adventurer’s tools, and the watch is asking where the party was.
      icon: manacles
      tellings:
        - title: Is This Your Spike?
          text: Three watchmen show the party an iron spike with their mark on it. It wedged the door when $shop was robbed.
          notes:
            Truth: Their laundress sells what she finds in pockets, and can name the buyer.
          ignored: One character spends tomorrow in the cells.
          brief: Three watchmen have found the party’s iron spike at a burglary.
          foes:
            - {who: three watchmen, as: guard}
        - title: A Professional Opinion
          text: Sergeant ${stranger as x} has a burglary that took rope, a long pole and a sleep spell. The party is on the list of suspects, and can get off it by explaining how it was done.
          notes:
            At the scene: The knots are a beginner’s. A new company at $pub has been rehearsing on houses. Their arrest is worth 20 gp.
          ignored: $x.last searches the party’s rooms, and keeps the rope.
          brief: A watch sergeant wants the party to explain a burglary or be blamed for it.
    16:
      name: Civic duty
      rule: The party has stayed long enough to count as residents, and the ward has a chore for them.
      icon: ringing-bell
      tellings:
        - title: Your Turn on the Wall
          text: The ward beadle hands the party a rattle and a lantern. Every household stands one night’s guard a season, and theirs is tomorrow. A substitute costs 2 gp a head.
          notes:
            If they serve: At two in the morning a rope comes over the wall. The smugglers below leave 15 gp for whoever is on duty, and expect help hauling.
          ignored: The neighbors stand the shift, and stop taking in the party’s messages.
          brief: The beadle says it is the party’s turn to guard the wall.
        - title: Elected in Absence
          text: A deputation brings one of the party a brass chain and a set of weights. They have been elected bread warden for the month, being the only resident who missed the meeting.
          notes:
            The post: It pays 5 sp a day, and opens any kitchen in the city. The worst short loaves come from ovens owned by ${faction that is criminal}.
          ignored: The warden is fined 1 gp for each short loaf reported. There are thirty.
          brief: One of the party has been elected bread warden without being asked.
    21:
      name: Loot buyer
      rule: A private buyer offers double the usual price for something from the last adventure, and is shy about why.
      icon: receive-money
      tellings:
        - title: The Other Candlestick
          text: ${stranger as x} has tracked the party down to offer 60 gp for a dented candlestick from their last haul. It is worth 30, and they may have sold it already to $shop.
          notes:
            Truth: $x.last owns its twin. Lit together, the two throw the plan of a vault on the wall. Pressed, $x.he will go halves.
          ignored: A better-equipped company leaves for that vault in a week.
          brief: A collector offers twice its worth for a candlestick from the party’s last haul.
        - title: Trophies Wanted
          text: A young lord’s valet offers double the going rate for monster heads, notched swords and anything scorched. He will add 20 gp for the story, told slowly enough to write down.
          notes:
            Truth: His master spent the season at the seaside, and told his family he was adventuring. They are so proud that they have volunteered him against a real troll.
          ignored: The lord sets out alone. His mother offers 200 gp for his return.
          brief: A valet is buying monster trophies for his master to boast about.
    22:
      name: Former owner
      rule: Someone recognizes a thing that the party found, has a fair claim to it, and wants it back.
      icon: ring
      tellings:
        - title: I Sewed That Lining
          text: An old woman takes hold of a cloak that one of the party found underground, and turns back the hem to show her stitching. Her son wore it out of the gate six years ago.
          notes:
            If told where: She offers 25 gp for his bones, and his notebook now. It marks a door that the party walked past.
          ignored: She tells the watch that they murdered him.
          brief: An old woman recognizes her missing son’s cloak on one of the party.
        - title: Item Twelve
          text: A steward of $faction reads from an inventory eighty years old. Item twelve, lost to raiders, is the best weapon that the party carries. The description is exact, down to a nick.
          notes:
            The offer: They may keep it on loan, if they recover item thirteen, a silver basin. The steward knows which ruin it went to.
          ignored: The weapon is posted as stolen, and honest smiths refuse to touch it.
          brief: A steward of $faction has an old claim to the party’s best weapon.
    23:
      name: A bargain
      rule: Good gear is offered at half price, for ready money, by a seller with a reason to hurry.
      icon: two-coins
      tellings:
        - title: Giving It Up
          text: ${stranger as x}, back from a first expedition with white hair, is selling everything off a barrow at half price. There is a mail shirt, a crossbow, a lantern and a silver dagger.
          notes:
            Also: For 5 gp $x.he will say where the other four dropped their packs, and what to stuff your ears with before going there.
          ignored: A dealer takes the lot, and $x.last leaves on the next wagon.
          brief: A shaken adventurer is selling a full kit at half price.
        - title: Engraved in Advance
          text: An armorer’s porter offers a fine shield for 5 gp, half its price. It was ordered by a knight who did not come back for it, and bears a red boar.
          notes:
            Truth: The knight is alive and hiding. He has three duels outstanding, against people who know only the shield. One of them has staked a warhorse.
          ignored: A farm hand buys it, and is challenged within the day.
          brief: A knight’s uncollected shield is going cheap, and three duels go with it.
    24:
      name: Delayed order
      when: not night
      rule: Not at night. Something that the party ordered or left for repair is held up, unless they lend a hand.
      icon: anvil
      tellings:
        - title: Seized with the Stock
          text: The smith who has the party’s repairs comes to say that bailiffs have emptied her forge, customers’ goods and all. She owes 35 gp. The sale is tomorrow.
          notes:
            Truth: The quartermaster of $faction owes her twice that, and would pay anyone who asked loudly in front of his superiors. She would then mend for the party free.
          ignored: The party may bid for its own gear.
          brief: Bailiffs have seized a smith’s stock, with the party’s repairs among it.
        - title: The Wrong Parcel
          text: A porter from $shop delivers the party’s order and hurries off. Inside are a black mask, a glass cutter and a plan of a house in $ward.
          notes:
            Truth: The party’s goods went to a burglar, ${stranger as x}, with their address on the label. $x.he will come to swap, and could use a lookout for 30 gp.
          ignored: The burglar breaks in and takes both parcels.
          brief: The party’s shopping has been mixed up with a burglar’s.
    25:
      name: Business offer
      when: not night
      rule: Not at night. A local with a scheme wants the party’s money or name, in return for a share.
      icon: profit
      tellings:
        - title: As Used by Heroes
          text: A ropemaker offers the party 2 gp a week, and all the rope they want, to let him paint their faces on his sign. He has brought a painter along.
          notes:
            The rope: His foreman is mixing in rotten hemp and pocketing the difference. Any coil snaps under two people, as a test will show.
          ignored: He paints them anyway. A roofer falls, and the family comes looking for the faces.
          brief: A ropemaker wants to pay the party to appear on his sign.
        - title: Half a Bathhouse
          text: ${someone as x} needs 80 gp by tomorrow to buy a shut bathhouse in $ward, and offers the party half of it. The figures show 5 gp a week for their share.
          notes:
            Truth: The figures are honest. It shut because a crocodile has settled in the warm flue, and the seller has kept that to himself.
          ignored: $x.last borrows from ${faction that is criminal}, and cannot open.
          brief: $someone wants partners to buy a suspiciously cheap bathhouse.
    26:
      name: Promising lead
      rule: Someone has word of a place worth plundering; following it up saves the week spent finding a quest.
      icon: treasure-map
      tellings:
        - title: Paid in Old Money
          text: ${someone as x} shows the party a gold coin with an unknown king on it. A shepherd has been spending one a month, and for a tenth share $x.last will point him out.
          notes:
            Truth: He takes them from a barrow two days north. Its occupant allows him one a month for keeping the sheep off. About 900 remain.
          ignored: Robbers follow the shepherd, and wake the whole barrow.
          brief: $someone knows of a shepherd who pays in gold from a barrow.
        - title: The Mason’s Grievance
          text: A lame mason says that he built the vault under a wizard’s tower, three days east, and is still owed for it. He heard yesterday that the wizard is dead.
          notes:
            His terms: His back wages of 45 gp, and a ride there. He remembers four of the five traps, and left one wall unmortared out of spite.
          ignored: The wizard’s heirs arrive in ten days and clear the place.
          brief: An unpaid mason offers the way into a dead wizard’s vault.
    31:
      name: Old comrade
      rule: Someone who once served beside a character turns up, much richer or much poorer, and asks a favor.
      icon: three-friends
      tellings:
        - title: Just for One Night
          text: ${stranger as x}, who once carried one of the party out of a lost battle, needs a floor to sleep on. $x.he has no luggage, and stands with $x.his back to the wall.
          notes:
            Truth: $x.he deserted with the company’s pay, 120 gp, meaning to share it among the families of the dead. Five addresses remain. The provosts are a day behind.
          ignored: $x.last is taken, and sentenced to hang in a week.
          brief: An old comrade, on the run, asks for a place to sleep.
        - title: We Have Not Met
          text: A richly dressed man steps down from a carriage, and turns pale. One of the party robbed tombs with him, when he was called Ferret. He offers 20 gp to be a stranger.
          notes:
            Truth: He has married well, as a foreign count. A footman has found out and is bleeding him. For help with that, he would fund an expedition.
          ignored: He decides that the party is behind the blackmail.
          brief: An old partner in tomb robbing is now passing as a count.
    32:
      name: Next of kin
      rule: The family of someone who died on an adventure comes for the story, the body or the share.
      icon: tombstone
      tellings:
        - title: One Share, Two Wives
          text: Two women have each had a letter saying that their husband, a porter, died in the party’s service. They met on the coach, compared marriage papers, and want his 30 gp share.
          notes:
            Truth: He wrote the letters himself, and is courting a third at $pub. Either wife would give up the money for his address.
          ignored: They tell every hiring hall that the party cheats the bereaved.
          brief: Two wives are claiming the wages of one supposedly dead porter.
        - title: Say It Was Quick
          text: A farmer has walked four days to ask how his daughter died. She carried torches for another company, which will not see him. He asks the party to go in his place.
          notes:
            Truth: Her employers, now at $pub, spiked a door shut with her behind it. That was six days ago, and she had the food and water.
          ignored: He buys a sword with his seed money, and goes down himself.
          brief: A farmer wants to learn what became of his torchbearer daughter.
    33:
      name: Hopeful hireling
      rule: Someone wants to join the next expedition for $20 (1 gp) a day, and is keeping something back.
      icon: torch
      tellings:
        - title: Excellent References
          text: ${stranger as x} asks to carry for the party at 1 gp a day, and offers glowing letters from five companies. All five have since been wiped out.
          notes:
            Truth: $x.last can smell an ambush a minute ahead, and always says so. The five did not listen. When ignored, $x.he puts down the load and goes home.
          ignored: A sixth company hires $x.him, listens, and comes back rich.
          brief: A porter who has outlived five companies wants to join the party.
        - title: Brings Own Pole
          text: A stout woman of sixty, with her own rope and pole, will work for 1 gp a day and cook. She asks only that they leave town soon, by a side gate.
          notes:
            Truth: She is treasurer of $faction, and sick of it. She is honest, but has left the strongroom locked, and alone can open it.
          ignored: She goes with worse people, and 150 gp is offered for her return.
          brief: A woman of sixty is anxious to hire on and leave town.
    34:
      name: A recruiter
      when: not night
      rule: Not at night. An army, guild or household offers one character a post, with good pay and binding terms.
      icon: drum
      tellings:
        - title: A Captain’s Sash
          text: A militia colonel offers the party’s best fighter a captaincy, at 10 gp a week for one afternoon’s drill. He has the sash with him, and a receipt for the company’s stores.
          notes:
            Truth: He has sold the stores, 300 gp of pikes, to $shop. Whoever signs answers for them at next week’s inspection. The inspector would reward proof.
          ignored: $someone signs, and comes to the party in a panic.
          brief: A colonel offers a well-paid captaincy, and wants a receipt signed.
        - title: Only the One of You
          text: An agent of $faction draws the party’s cleverest member aside, and offers 15 gp a month and a dry room. The others need not be told.
          notes:
            The duties: Carry on adventuring, report where the party goes, and give the agent first sight of any writings found. Reports are not checked.
          ignored: The agent makes the same offer to each of the others, and then to their servants.
          brief: An agent of $faction wants one of the party to report on the rest.
    35:
      name: Rival company
      rule: Another band of adventurers is after the party’s next prize, and tries a bribe, a wager or a threat.
      icon: swords-emblem
      tellings:
        - title: We Filed First
          text: Four adventurers in matching cloaks have registered a claim to the party’s dungeon. They want a fifth of everything brought out.
          notes:
            Truth: The claim lapses unless they go inside this week, and they are afraid to.
          ignored: They camp at the entrance, to collect from the wounded.
          brief: Four adventurers have filed a legal claim to the party’s dungeon.
          foes:
            - {who: four adventurers, as: fighter, level: 2}
        - title: Loser Leaves Town
          text: ${stranger as x}, who leads a rival company, proposes a wager before a crowd. The first band to bring back the bell from a ruined abbey, two days off, takes 100 gp from the other.
          notes:
            Truth: $x.he fetched the bell last week. It is under straw in the stable at $pub, guarded by one sleepy groom.
          ignored: The party is called timid, and hirelings ask double for a month.
          brief: A rival captain bets 100 gp on a race that is already won.
    36:
      name: Willing sponsor
      rule: A patron offers to pay for the next expedition, in return for a third of it and one awkward condition.
      icon: wax-seal
      tellings:
        - title: And Take My Nephew
          text: A dowager’s secretary offers 150 gp toward the next expedition, for a third of the haul. Her nephew, who is thirty and writes verse, must go along and come back improved.
          notes:
            The nephew: He faints at blood, but reads four dead languages. His cousin, the next heir, will offer the party 200 gp to mislay him.
          ignored: He is sent with a company that takes the cousin’s money.
          brief: A dowager will fund an expedition if her nephew goes too.
        - title: One Room Unopened
          text: A masked agent will pay for all the party’s supplies, up to 100 gp, for a third of what they find. If they come to a green door, they must leave it shut and hang this padlock on it.
          notes:
            Truth: The money is from ${faction that is temple}. Its founder is behind that door, undead and still preaching.
          ignored: Another company opens the door, and the founder starts for home.
          brief: A masked sponsor will pay the party to padlock one dungeon door.
    41:
      name: An admirer
      rule: Someone has taken a great liking to one character, and shows it in a way that causes trouble.
      icon: rose
      tellings:
        - title: Another Pie
          text: A pie is delivered to one of the party, the third this week, with their initial in pastry. Baked into this one is a ruby ring.
          notes:
            Truth: The sender, ${stranger as x}, cooks for a magistrate and is too shy to speak. The ring is the magistrate’s, and fell in by accident. Returning it wins two useful friends.
          ignored: The cook is arrested, and the ring is cried as stolen, at 200 gp.
          brief: An admirer has sent one of the party a pie with a ruby ring in it.
        - title: The Sincerest Form
          text: A clerk has copied one character’s clothes, haircut and walk, and has drawn on a scar. He has given notice at work, and asks which dungeon he should start with.
          notes:
            If humored: He keeps the city’s drain plans until the end of the week, and would copy any of them for one sword lesson.
          ignored: An enemy of the party stabs him by mistake. He lives, and is thrilled.
          brief: An admiring clerk has made himself into a copy of one of the party.
    42:
      name: Family visit
      rule: A character’s relative arrives with luggage, a problem from home, and a mistaken idea of how well they live.
      icon: family-house
      tellings:
        - title: Your Letters Said
          text: One character’s aunt climbs off a carrier’s cart, and asks to see the thriving business that the family has heard about. She is staying three days.
          notes:
            Her errand: She has 200 gp to settle on whichever relative is steadiest. The owner of $shop would lend the premises for a day, in return for a debt collected.
          ignored: The money goes to a cousin, who writes to gloat.
          brief: An aunt has come to inspect one character’s supposed respectable business.
        - title: The Village Sent Me
          text: A cousin of one of the party has been waiting on the curb with a cheese and 14 gp in small coin. The whole village subscribed. Something is taking the cattle, and they have a hero in the family.
          notes:
            Truth: It is a manticore, three days away. The squire has secretly been feeding it, because it sheds quills worth 5 gp each.
          ignored: The cousin hires a swindler, who keeps the cheese too.
          brief: A cousin brings the village’s savings, and a plea to kill a monster.
    43:
      name: An invitation
      rule: The party is asked to a meal, which pays that day’s cost of living; the host has a motive.
      icon: envelope
      tellings:
        - title: Come Armed
          text: A note from ${someone as x} asks the party to supper tomorrow, with beds for the night. A postscript says that there is no need to change out of armor.
          notes:
            Truth: Collectors from ${faction that is criminal} are due at nine for 50 gp. $x.last hopes that they will see the guests and leave. They will, and they will ask who the guests were.
          ignored: $x.last loses the furniture.
          brief: $someone asks the party to supper, and suggests wearing armor.
        - title: The Survivors’ Table
          text: A man with a hook invites the party to dine at $pub with six retired adventurers. The price of a seat is one true story of running away.
          notes:
            If they go: The old hands know the upper levels of every ruin nearby. They also share a fund of 600 gp, which falls to the last one living, and two have died this month.
          ignored: By next week there are five.
          brief: A club of retired adventurers, shrinking fast, invites the party to dine.
    44:
      name: Local fame
      rule: A story about the party is going round, and alters reactions by 2 until someone puts it right.
      icon: lyre
      tellings:
        - title: The Puppet Version
          text: A puppeteer is carrying likenesses of the party over one shoulder. In his show they hide in a barrel while another company kills the monster. It plays four times a day.
          notes:
            Truth: That company paid him 10 gp for the script. He would change it for 15, or for a better story with a part for his dragon.
          ignored: Reactions to the party are at −2 for a month.
          brief: A popular puppet show portrays the party as cowards.
        - title: The Healing Touch
          text: Five people with bad backs are following one of the party, trying to touch their sleeve. Word is that it cured a beggar. Reactions are at +2 while the story lasts.
          notes:
            Truth: The beggar was faking, and now sells threads from that sleeve at 1 gp each. He has made 70 gp, and would split it.
          ignored: An examiner from ${faction that is temple} arrives, to see a miracle or lay a charge.
          brief: Sufferers believe that one character’s sleeve works cures.
    45:
      name: A teacher
      when: not night
      rule: Not at night. An expert offers a day’s training with no fee, in return for help with a private matter.
      icon: open-book
      tellings:
        - title: Who Taught You That?
          text: An old fencing mistress stops one of the party to say that their sword is hung wrong. She proves it by taking it. She offers a day’s training free.
          notes:
            In return: Her sight is failing, and she has a challenge to answer at $landmark in three days. She needs a second who will quietly call out the attacks.
          ignored: She loses, and her school goes to a bully.
          brief: An old fencing mistress offers training in return for help in a duel.
        - title: Lessons Through a Door
          text: A note offers one of the party a free day’s training in locks. The teacher, ${stranger as x}, will give it through the door of a vault in $ward, and would like to start soon.
          notes:
            Truth: $x.he is inside, having shut it while burgling the place. There is food for two days. The owner is back in three.
          ignored: $x.last is found, and names the party as accomplices out of pique.
          brief: A burglar stuck inside a vault offers free lessons in opening it.
    46:
      name: Curious scholar
      rule: A scholar pays $100 (5 gp) to hear what the party saw underground, and draws an alarming conclusion.
      icon: spectacles
      tellings:
        - title: How High Was the Damp?
          text: A scholar with a wet hem pays 5 gp to hear where the water stood in the party’s last dungeon. She checks the answer against a chart, and sits down on the ground.
          notes:
            Her finding: A buried dam is failing. The lower levels, treasure and all, flood in twelve days. The cellars of $ward follow, unless a sluice down there is opened.
          ignored: She is right, to the day.
          brief: A scholar works out from the party’s account that their dungeon is about to flood.
        - title: Say That Again Slowly
          text: ${stranger as x}, who is compiling a dictionary, pays 5 gp to hear what monsters have shouted at the party. One phrase makes $x.him drop the pen.
          notes:
            It means: “Take that one alive, it has the queen’s face.” For 10 gp $x.last will teach that character enough of the language to give three simple orders.
          ignored: Two kidnappers come up through the drains within the week, bowing.
          brief: A dictionary maker can translate what the monsters were shouting at the party.
    51:
      name: Feuding neighbors
      rule: Two households near the party’s lodgings are at war over something small, and each expects the party’s support.
      icon: shouting
      tellings:
        - title: Knocking in the Wall
          text: Two of the party’s neighbors, a cooper and a midwife, have followed them down the street, arguing. Each says the other knocks on the wall all night. Each offers 5 gp to have it stopped.
          notes:
            Truth: The houses are a yard wider outside than in. A clockwork servant was bricked up between them, and is knocking to be let out. It would fetch 150 gp.
          ignored: The cooper tries smoke, and both houses burn.
          brief: Two neighbors accuse each other of knocking on the wall at night.
        - title: Sign Here Against Her
          text: A neighbor brings a petition to turn out the herb woman on the corner, who has soured his milk by witchcraft. Every house has signed except the party’s.
          notes:
            Truth: He wants her yard for a stable. She has been quietly lifting the curses that the party tracks home, and would sell them healing drafts at half price.
          ignored: She is gone in a week, and the party’s milk starts turning black.
          brief: A neighbor wants the party’s names on a petition against a herb woman.
    52:
      name: Neighbor in need
      rule: Someone from the party’s street needs strong arms or steady nerves at once, and can repay only in kindness.
      icon: house
      tellings:
        - title: Father on a Shelf
          text: A neighbor runs up holding a chewed broom. Giant rats have broken into her cellar, and her father is down there on a shelf.
          notes:
            If helped: She does the party’s washing for good, and reports whoever asks after them.
          ignored: The rats reach the party’s larder next.
          brief: Giant rats have trapped a neighbor’s father in the cellar.
          foes:
            - who: ${1d4+2 giant rat}
              as: giant rat
        - title: Before the Bailiffs
          text: The old couple next door to the party need a loom, a bed and a stove moved to $ward before the bailiffs’ next visit. They have one handcart.
          notes:
            If helped: The landlord’s man must be got past. The husband was a city jailer for thirty years, and gives the party his old keys. Most still fit.
          ignored: They lose the loom, and take to begging outside $pub.
          brief: An old couple need their furniture moved before the bailiffs come.
    53:
      name: Sickness about
      rule: Someone close by is ill; whoever nurses them earns a friend, and rolls Health against bedbug fever.
      icon: round-bottom-flask
      tellings:
        - title: The Lodger Upstairs
          text: A courier who lodges above the party collapses against them, gray with bedbug fever. She needs three days’ nursing, and her sealed packet is due at $landmark within the hour.
          notes:
            If helped: The nurse must save or catch it from her bedding. The packet is a pardon, and its subject’s family will give 50 gp.
          ignored: The landlord puts her in the street, and the packet is burned with her blankets.
          brief: A feverish courier needs nursing, and her packet is due within the hour.
        - title: New Mattresses
          text: ${someone as x}, scratching and sweating, warns the party that half their street has bedbug fever. All the sick bought cheap mattresses last week. So did the party’s landlord.
          notes:
            Truth: A porter at the fever hospital sells the bedding that he is paid to burn. The ward would give 25 gp to learn that, and he has a cartload going out tomorrow.
          ignored: Each character must save tonight or catch the fever.
          brief: Cheap mattresses are spreading fever along the party’s street.
    54:
      name: Stray animal
      rule: An animal attaches itself to one character; it must be fed, and someone else is looking for it.
      icon: paw-print
      tellings:
        - title: The Mule Came Back
          text: A mule in a scorched pack saddle falls in behind the party as though it had always been theirs. The bags hold 30 gp, six torches and half a map.
          notes:
            Truth: It left with another company nine days ago. Given its head, it walks back to where they are trapped. It eats 1 gp a day.
          ignored: A carter takes it, and the company is not heard of again.
          brief: A lost company’s pack mule has attached itself to the party.
        - title: A Nose for Gold
          text: A brown spaniel sits down facing whichever character carries the most gold, and raises one paw. It will not be sent away.
          notes:
            Truth: Cutpurses from ${faction that is criminal} trained it to pick out victims, and it has run off. It smells gold through a foot of stone. They would give 50 gp for it, or steal it.
          ignored: It follows anyway, and its owners rob whoever it points at.
          brief: A stray spaniel trained to smell gold has adopted one of the party.
    55:
      name: Temple business
      rule: A priest calls about a past healing, a vow made in danger, or a tomb that the party opened.
      icon: prayer
      tellings:
        - title: You Did Promise
          text: A priest of ${faction that is temple} reads one character their own words, muttered at a bad moment underground. They began, “Get me out of this and I swear.” The god has passed them on.
          notes:
            The vow: A new roof for a shrine in $ward, at 60 gp or four days’ work. Once it is kept, that character may reroll one failed save.
          ignored: Healing spells do half as much for them.
          brief: A priest has come to collect on a vow that one character made in danger.
        - title: Put Him Back Properly
          text: A tired sexton says that the owner of a tomb the party disturbed has been complaining in her dreams all week. He does not mind about the gold. They put his skull back facing the wall.
          notes:
            If they fix it: He tells her where his brother is buried, with far more gold, and how to get in. He did not like his brother.
          ignored: She gives him the party’s address, and they sleep badly.
          brief: A sexton brings a complaint from a dead man whose tomb was disturbed.
    56:
      name: Friendly game
      when: not day
      rule: Evening or night only. A seat is free at a game where more than money is being staked.
      icon: stone-block
      tellings:
        - title: Hold My Cards
          text: ${someone as x} leans out of a lit doorway and begs one of the party to play $x.his hand for ten minutes. They may keep half of any winnings.
          notes:
            Truth: $x.last has gone to borrow more, and the seat already owes 50 gp. The dealer reads the cards in a polished jug. Move it, and he plays very badly.
          ignored: $x.last has lost the roof over $x.his head by dawn.
          brief: $someone begs one of the party to sit in at a crooked card game.
        - title: He Has Bet the House
          text: Four people are dicing on a barrel by lantern light. One, cleaned out, stakes the deed to a one-room house in $ward against 20 gp. The others will not cover it.
          notes:
            The throw: High roll on 2d6. The house is sound and worth 50 gp, but his mother lives in it and will not be moving. She cooks, and sleeps lightly.
          ignored: A rent racketeer wins it, and the mother is put out.
          brief: A ruined dice player is staking a small house against 20 gp.
    61:
      name: Crooked proposal
      rule: The local thieves have noticed the party’s talents, and offer well-paid work that will not bear looking into.
      icon: hood
      tellings:
        - title: Say You Found It
          text: A polite woman from ${faction that is criminal} would like the party to carry a sack out of town, roll it in mud, and bring it back as treasure. They keep a fifth of the sale.
          notes:
            The sack: It holds 400 gp of stolen silver plate. The owner of $shop would know one inscribed cup at once.
          ignored: Rivals take the job, and are soon the talk of the town.
          brief: Thieves want the party to pass off stolen silver as dungeon treasure.
        - title: Just Make a Noise
          text: A man with plaster dust in his hair offers the party 30 gp to stage a loud quarrel outside $shop at noon tomorrow. It must last ten minutes. Half is paid now.
          notes:
            Truth: His crew needs the noise to break through the cellar wall. He has also tipped off the watch about the quarrel, to save the other half.
          ignored: He hires a band, and the shop loses 500 gp.
          brief: A thief offers 30 gp for a loud quarrel outside $shop.
    62:
      name: Night prowlers
      when: not day
      rule: Evening or night only. Thieves who know what the party brought home, 1d4+1 of them, come to take it.
      icon: robber-hand
      thieves: ${1d4+1 thief/thieves}
      tellings:
        - title: That Is Our Chest
          text: $thieves come out of the dark with a handcart, and ask the party to mind their backs. Under the sheet is the party’s own baggage.
          notes:
            If caught: They were sold the key by the party’s chambermaid.
          ignored: It is on sale at $shop in two days.
          brief: $thieves are wheeling the party’s own baggage down the street.
          foes:
            - {who: $thieves, as: thief, level: 1}
        - title: A Shopping List
          text: The nearest lamp goes out. $thieves step up with a dark lantern, and read out the party’s best possessions from a list.
          notes:
            The list: It is in the writing of the dealer who valued their last haul.
          ignored: They try again while the party sleeps.
          brief: $thieves demand the party’s best possessions by name.
          foes:
            - {who: $thieves, as: thief, level: 2}
    63:
      name: A challenge
      rule: Someone with a name to make, or a stake to win, wants a fair fight with the party’s best.
      icon: fencer
      tellings:
        - title: Three Rounds Standing
          text: ${stranger as x}, the carters’ champion, bets 20 gp that none of the party can stay upright against $x.him for three rounds.
          notes:
            Win or lose: They give a good sport free rides, and all the news of the roads.
          ignored: Carts splash the party for weeks.
          brief: $x, the carters’ champion, wants to wrestle one of the party.
          foes:
            - {who: $x, as: fighter, level: 3, weapon: fists, damage: d3, armor: none}
        - title: One Scar, Please
          text: ${stranger as x} slaps the party’s best fighter, apologizes, and draws. $x.he cannot graduate from fencing school without fighting someone real.
          notes:
            Truth: A small cut on the cheek would do. $x.his rich parents would give 30 gp for a neat one.
          ignored: $x.he tries a mercenary, and dies.
          brief: $x, a fencing student, needs a real duel in order to graduate.
          foes:
            - {who: $x, as: duelist, level: 1}
    64:
      name: Old grudge
      rule: Someone whom the party beat, cheated or put out of work has brought or sent 1d4+2 toughs to settle it.
      icon: fist
      tellings:
        - title: Out of a Job
          text: ${1d4+2 guard as g} block the way. They worked for the last villain the party ruined, and are owed a month’s wages, 10 gp each.
          notes:
            If paid: They tell where he kept his second strongbox.
          ignored: They take it out of the party’s hirelings.
          brief: $g, unemployed because of the party, want their back wages.
          foes:
            - {who: $g, as: mercenary, level: 1}
        - title: With Compliments
          text: ${1d4+2 bruiser as g} check the party against a sketch. A dealer who bought their last haul has paid for one broken arm.
          notes:
            Truth: An idol in it was gilded lead. For 10 gp they will accept a sling, worn for a week.
          ignored: They catch someone alone.
          brief: $g have been paid to break one character’s arm.
          foes:
            - {who: $g, as: ruffian, level: 2}
    65:
      name: Followed home
      rule: Something from the last dungeon has tracked the party to town, and wants a thing that they took.
      icon: footsteps
      tellings:
        - title: Slow but Sure
          text: A skeleton in a stolen smock, muddy to the hips, has walked all the way from the party’s last dungeon. It holds out one hand.
          notes:
            It wants: Two particular coins, taken from its eyes. They were spent at $pub.
          ignored: It brings the family.
          brief: A skeleton has followed the party home, and wants its two coins back.
          foes:
            - {who: the skeleton, as: skeleton, level: 3}
        - title: Under New Management
          text: ${1d4+2 goblin as g} crawl out from under a cart and kneel. The party killed their chief and took his whistle, so the party is chief. They are hungry.
          notes:
            If kept: They eat 5 sp a day each, and scout well.
          ignored: They raid $shop in the party’s name.
          brief: $g have come to town to serve the party.
          foes:
            - {who: $g, as: goblin}
    66:
      name: Restless loot
      rule: A piece of treasure that the party kept or sold wakes up, hatches, or turns out to be cursed.
      icon: locked-chest
      tellings:
        - title: It Was Not an Opal
          text: A runner from $shop, one sleeve smoking, says that the big opal the party sold has hatched. The owner is on top of a cupboard.
          notes:
            The imp: It obeys the first person to feed it. A wizard would pay 150 gp.
          ignored: Dealers halve their offers to the party.
          brief: A gem that the party sold has hatched an imp.
          foes:
            - {who: the imp, as: imp}
        - title: The Coin Comes Home
          text: ${someone as x} accuses the party of paying with a gold piece that vanished from a locked box. Four shopkeepers say the same. The coin, which has a frowning queen on it, is in one character’s purse again.
          notes:
            Truth: It returns every midnight to whoever lifted it from the tomb. It stays put only if given away for nothing.
          ignored: The shops pass round the party’s description, and the watch follows.
          brief: A coin from the party’s haul keeps returning after it is spent.
