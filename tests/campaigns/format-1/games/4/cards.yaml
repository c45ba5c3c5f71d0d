cards:
- key: E109d
  name: Mining or Salvage
  scene:
    title: Mining or Salvage
    icon: scales
    text: Two tax clerks reach the party together. One says that underground treasure is mining, and owes a tenth. The other says it is salvage, and owes the same to his office.
    notes:
    - - If played off
      - Each would rather win than collect. They will bid down to 10 gp and a year’s exemption, in return for a signed statement.
    ignored: Both offices send a demand next week, and both are lawful.
    brief: Two tax clerks are disputing which of them may take a tenth of the party’s loot.
  kind: Tax collector
  system: daily
  die: d66
  roll: 13
- key: E110d
  name: Brings Own Pole
  scene:
    title: Brings Own Pole
    icon: torch
    text: A stout woman of sixty, with her own rope and pole, will work for 1 gp a day and cook. She asks only that they leave town soon, by a side gate.
    notes:
    - - Truth
      - She is treasurer of [[F4]], and sick of it. She is honest, but has left the strongroom locked, and alone can open it.
    ignored: She goes with worse people, and 150 gp is offered for her return.
    brief: A woman of sixty is anxious to hire on and leave town.
  kind: Hopeful hireling
  system: daily
  die: d66
  roll: 33
- key: E111d
  name: The Coin Comes Home
  scene:
    title: The Coin Comes Home
    icon: locked-chest
    text: '[[N11]] accuses the party of paying with a gold piece that vanished from a locked box. Four shopkeepers say the same. The coin, which has a frowning queen on it, is in one character’s purse again.'
    notes:
    - - Truth
      - It returns every midnight to whoever lifted it from the tomb. It stays put only if given away for nothing.
    ignored: The shops pass round the party’s description, and the watch follows.
    brief: A coin from the party’s haul keeps returning after it is spent.
  kind: Restless loot
  system: daily
  die: d66
  roll: 66
- key: E112d
  name: With Compliments
  scene:
    title: With Compliments
    icon: fist
    text: Three bruisers check the party against a sketch. A dealer who bought their last haul has paid for one broken arm.
    notes:
    - - Truth
      - An idol in it was gilded lead. For 10 gp they will accept a sling, worn for a week.
    ignored: They catch someone alone.
    brief: Three bruisers have been paid to break one character’s arm.
    foes:
    - who: 3 bruisers
      count: 3
      stats:
        level: 2
        hit-die: 4
        hp: [2, 5, 3]
        ac: 7
        attack: 1
        weapon: club
        damage: d6
        save: 14
        move: 30
        morale: 6
        xp: 20
      treasure:
        grade: C2
        coins: [21 cp, 10 sp, 3 ep]
      calling: ruffian
    pocket: a brass token admitting one to the baths
  kind: Old grudge
  system: daily
  die: d66
  roll: 64
- key: E113d
  name: Under New Management
  scene:
    title: Under New Management
    icon: footsteps
    text: Three goblins crawl out from under a cart and kneel. The party killed their chief and took his whistle, so the party is chief. They are hungry.
    notes:
    - - If kept
      - They eat 5 sp a day each, and scout well.
    ignored: They raid [[M3]] in the party’s name.
    brief: Three goblins have come to town to serve the party.
    foes:
    - who: 3 goblins
      count: 3
      stats:
        level: 1
        hit-die: 8
        hp: [3, 4, 5]
        ac: 6
        attack: 1
        weapon: knife
        damage: d6
        save: 15
        move: 20
        morale: 7
        xp: 10
  kind: Followed home
  system: daily
  die: d66
  roll: 65
- key: E114d
  name: Lessons Through a Door
  scene:
    title: Lessons Through a Door
    icon: open-book
    text: A note offers one of the party a free day’s training in locks. The teacher, Nasir Samaha, will give it through the door of a vault in [[W8]], and would like to start soon.
    notes:
    - - Truth
      - He is inside, having shut it while burgling the place. There is food for two days. The owner is back in three.
    ignored: Samaha is found, and names the party as accomplices out of pique.
    brief: A burglar stuck inside a vault offers free lessons in opening it.
  kind: A teacher
  system: daily
  die: d66
  roll: 45
- key: E115d
  name: The Other Candlestick
  scene:
    title: The Other Candlestick
    icon: receive-money
    text: Agnieta Repin has tracked the party down to offer 60 gp for a dented candlestick from their last haul. It is worth 30, and they may have sold it already to [[M2]].
    notes:
    - - Truth
      - Repin owns its twin. Lit together, the two throw the plan of a vault on the wall. Pressed, she will go halves.
    ignored: A better-equipped company leaves for that vault in a week.
    brief: A collector offers twice its worth for a candlestick from the party’s last haul.
  kind: Loot buyer
  system: daily
  die: d66
  roll: 21
- key: E116d
  name: Expert Witness
  scene:
    title: Expert Witness
    icon: gavel
    text: An usher taps one of the party with a writ. They are to tell a court tomorrow whether a wound was made by a ghoul. The fee is 2 gp.
    notes:
    - - Truth
      - It was made with a garden fork. The dead man’s partner, who blames ghouls, will call tonight with 50 gp to discuss the evidence.
    ignored: The partner goes free, and the absent witness is fined 10 gp.
    brief: One of the party is summoned to give an expert opinion on a ghoul bite.
  kind: Court summons
  system: daily
  die: d66
  roll: 14
- key: E117d
  name: We Have Not Met
  scene:
    title: We Have Not Met
    icon: three-friends
    text: A richly dressed man steps down from a carriage, and turns pale. One of the party robbed tombs with him, when he was called Ferret. He offers 20 gp to be a stranger.
    notes:
    - - Truth
      - He has married well, as a foreign count. A footman has found out and is bleeding him. For help with that, he would fund an expedition.
    ignored: He decides that the party is behind the blackmail.
    brief: An old partner in tomb robbing is now passing as a count.
  kind: Old comrade
  system: daily
  die: d66
  roll: 31
- key: E118d
  name: Sign Here Against Her
  scene:
    title: Sign Here Against Her
    icon: shouting
    text: A neighbor brings a petition to turn out the herb woman on the corner, who has soured his milk by witchcraft. Every house has signed except the party’s.
    notes:
    - - Truth
      - He wants her yard for a stable. She has been quietly lifting the curses that the party tracks home, and would sell them healing drafts at half price.
    ignored: She is gone in a week, and the party’s milk starts turning black.
    brief: A neighbor wants the party’s names on a petition against a herb woman.
  kind: Feuding neighbors
  system: daily
  die: d66
  roll: 51
- key: E119d
  name: Only the One of You
  scene:
    title: Only the One of You
    icon: drum
    text: An agent of [[F2]] draws the party’s cleverest member aside, and offers 15 gp a month and a dry room. The others need not be told.
    notes:
    - - The duties
      - Carry on adventuring, report where the party goes, and give the agent first sight of any writings found. Reports are not checked.
    ignored: The agent makes the same offer to each of the others, and then to their servants.
    brief: An agent of [[F1]] wants one of the party to report on the rest.
  kind: A recruiter
  system: daily
  die: d66
  roll: 34
- key: E120d
  name: I Sewed That Lining
  scene:
    title: I Sewed That Lining
    icon: ring
    text: An old woman takes hold of a cloak that one of the party found underground, and turns back the hem to show her stitching. Her son wore it out of the gate six years ago.
    notes:
    - - If told where
      - She offers 25 gp for his bones, and his notebook now. It marks a door that the party walked past.
    ignored: She tells the watch that they murdered him.
    brief: An old woman recognizes her missing son’s cloak on one of the party.
  kind: Former owner
  system: daily
  die: d66
  roll: 22
- key: E121d
  name: Say You Found It
  scene:
    title: Say You Found It
    icon: hood
    text: A polite woman from [[F1]] would like the party to carry a sack out of town, roll it in mud, and bring it back as treasure. They keep a fifth of the sale.
    notes:
    - - The sack
      - It holds 400 gp of stolen silver plate. The owner of [[M1]] would know one inscribed cup at once.
    ignored: Rivals take the job, and are soon the talk of the town.
    brief: Thieves want the party to pass off stolen silver as dungeon treasure.
  kind: Crooked proposal
  system: daily
  die: d66
  roll: 61
- key: E122d
  name: The Mule Came Back
  scene:
    title: The Mule Came Back
    icon: paw-print
    text: A mule in a scorched pack saddle falls in behind the party as though it had always been theirs. The bags hold 30 gp, six torches and half a map.
    notes:
    - - Truth
      - It left with another company nine days ago. Given its head, it walks back to where they are trapped. It eats 1 gp a day.
    ignored: A carter takes it, and the company is not heard of again.
    brief: A lost company’s pack mule has attached itself to the party.
  kind: Stray animal
  system: daily
  die: d66
  roll: 54
- key: E123d
  name: Come Armed
  scene:
    title: Come Armed
    icon: envelope
    text: A note from [[N9]] asks the party to supper tomorrow, with beds for the night. A postscript says that there is no need to change out of armor.
    notes:
    - - Truth
      - Collectors from [[F1]] are due at nine for 50 gp. [[N9|last]] hopes that they will see the guests and leave. They will, and they will ask who the guests were.
    ignored: '[[N9|last]] loses the furniture.'
    brief: '[[N10]] asks the party to supper, and suggests wearing armor.'
  kind: An invitation
  system: daily
  die: d66
  roll: 43
- key: E124d
  name: Half a Bathhouse
  scene:
    title: Half a Bathhouse
    icon: profit
    text: '[[N14]] needs 80 gp by tomorrow to buy a shut bathhouse in [[W5]], and offers the party half of it. The figures show 5 gp a week for their share.'
    notes:
    - - Truth
      - The figures are honest. It shut because a crocodile has settled in the warm flue, and the seller has kept that to himself.
    ignored: '[[N14|last]] borrows from [[F1]], and cannot open.'
    brief: '[[N12]] wants partners to buy a suspiciously cheap bathhouse.'
  kind: Business offer
  system: daily
  die: d66
  roll: 25
- key: E125d
  name: Rent by Weight
  scene:
    title: Rent by Weight
    icon: key
    text: The party’s landlord comes after them with a piece of the downstairs ceiling. Their gear is bending the joists, and the rent goes up 5 sp a day each.
    notes:
    - - Truth
      - The joists are sound. The lodger below has been sawing a hatch under the party’s strongbox, and needs two more nights.
    ignored: The strongbox leaves through the floor, and the party is billed for the hole.
    brief: The landlord blames the party’s gear for a sagging ceiling, and raises the rent.
  kind: The landlord
  system: daily
  die: d66
  roll: 11
- key: E126d
  name: Elected in Absence
  scene:
    title: Elected in Absence
    icon: ringing-bell
    text: A deputation brings one of the party a brass chain and a set of weights. They have been elected bread warden for the month, being the only resident who missed the meeting.
    notes:
    - - The post
      - It pays 5 sp a day, and opens any kitchen in the city. The worst short loaves come from ovens owned by [[F1]].
    ignored: The warden is fined 1 gp for each short loaf reported. There are thirty.
    brief: One of the party has been elected bread warden without being asked.
  kind: Civic duty
  system: daily
  die: d66
  roll: 16
- key: E127d
  name: New Mattresses
  scene:
    title: New Mattresses
    icon: round-bottom-flask
    text: '[[N13]], scratching and sweating, warns the party that half their street has bedbug fever. All the sick bought cheap mattresses last week. So did the party’s landlord.'
    notes:
    - - Truth
      - A porter at the fever hospital sells the bedding that he is paid to burn. The ward would give 25 gp to learn that, and he has a cartload going out tomorrow.
    ignored: Each character must save tonight or catch the fever.
    brief: Cheap mattresses are spreading fever along the party’s street.
  kind: Sickness about
  system: daily
  die: d66
  roll: 53
- key: E128d
  name: Three Rounds Standing
  scene:
    title: Three Rounds Standing
    icon: fencer
    text: Kamal Touma, the carters’ champion, bets 20 gp that none of the party can stay upright against him for three rounds.
    notes:
    - - Win or lose
      - They give a good sport free rides, and all the news of the roads.
    ignored: Carts splash the party for weeks.
    brief: Kamal Touma, the carters’ champion, wants to wrestle one of the party.
    foes:
    - who: Kamal Touma
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [12]
        ac: 9
        attack: 2
        weapon: fists
        damage: d3
        save: 14
        move: 40
        morale: 9
        xp: 35
      treasure:
        grade: C4
        coins: [15 sp, 8 ep, 1 gp, 3 pp]
      calling: fighter
    pocket: a lodestone on a string
  kind: A challenge
  system: daily
  die: d66
  roll: 63
- key: E129d
  name: A Shopping List
  scene:
    title: A Shopping List
    icon: robber-hand
    text: The nearest lamp goes out. Five thieves step up with a dark lantern, and read out the party’s best possessions from a list.
    notes:
    - - The list
      - It is in the writing of the dealer who valued their last haul.
    ignored: They try again while the party sleeps.
    brief: Five thieves demand the party’s best possessions by name.
    foes:
    - who: 5 thieves
      count: 5
      stats:
        level: 2
        hit-die: 4
        hp: [5, 6, 5, 7]
        ac: 7
        attack: 1
        weapon: knife
        damage: d4
        save: 14
        move: 30
        morale: 6
        xp: 20
      treasure:
        grade: C4
        coins: [92 sp, 36 ep, 17 gp, 8 pp]
      calling: thief
    pocket: a sprig of wolfsbane and a moon chart
  kind: Night prowlers
  system: daily
  die: d66
  roll: 62
- key: E130d
  name: Your Letters Said
  scene:
    title: Your Letters Said
    icon: family-house
    text: One character’s aunt climbs off a carrier’s cart, and asks to see the thriving business that the family has heard about. She is staying three days.
    notes:
    - - Her errand
      - She has 200 gp to settle on whichever relative is steadiest. The owner of [[M4]] would lend the premises for a day, in return for a debt collected.
    ignored: The money goes to a cousin, who writes to gloat.
    brief: An aunt has come to inspect one character’s supposed respectable business.
  kind: Family visit
  system: daily
  die: d66
  roll: 42
- key: E131d
  name: Hold My Cards
  scene:
    title: Hold My Cards
    icon: stone-block
    text: '[[N15]] leans out of a lit doorway and begs one of the party to play [[N15|his]] hand for ten minutes. They may keep half of any winnings.'
    notes:
    - - Truth
      - '[[N15|last]] has gone to borrow more, and the seat already owes 50 gp. The dealer reads the cards in a polished jug. Move it, and he plays very badly.'
    ignored: '[[N15|last]] has lost the roof over [[N15|his]] head by dawn.'
    brief: '[[N7]] begs one of the party to sit in at a crooked card game.'
  kind: Friendly game
  system: daily
  die: d66
  roll: 56
- key: E132d
  name: Put Him Back Properly
  scene:
    title: Put Him Back Properly
    icon: prayer
    text: A tired sexton says that the owner of a tomb the party disturbed has been complaining in her dreams all week. He does not mind about the gold. They put his skull back facing the wall.
    notes:
    - - If they fix it
      - He tells her where his brother is buried, with far more gold, and how to get in. He did not like his brother.
    ignored: She gives him the party’s address, and they sleep badly.
    brief: A sexton brings a complaint from a dead man whose tomb was disturbed.
  kind: Temple business
  system: daily
  die: d66
  roll: 55
- key: E133d
  name: Paid in Old Money
  scene:
    title: Paid in Old Money
    icon: treasure-map
    text: '[[N9]] shows the party a gold coin with an unknown king on it. A shepherd has been spending one a month, and for a tenth share [[N9|last]] will point him out.'
    notes:
    - - Truth
      - He takes them from a barrow two days north. Its occupant allows him one a month for keeping the sheep off. About 900 remain.
    ignored: Robbers follow the shepherd, and wake the whole barrow.
    brief: '[[N11]] knows of a shepherd who pays in gold from a barrow.'
  kind: Promising lead
  system: daily
  die: d66
  roll: 26
- key: E134d
  name: And Take My Nephew
  scene:
    title: And Take My Nephew
    icon: wax-seal
    text: A dowager’s secretary offers 150 gp toward the next expedition, for a third of the haul. Her nephew, who is thirty and writes verse, must go along and come back improved.
    notes:
    - - The nephew
      - He faints at blood, but reads four dead languages. His cousin, the next heir, will offer the party 200 gp to mislay him.
    ignored: He is sent with a company that takes the cousin’s money.
    brief: A dowager will fund an expedition if her nephew goes too.
  kind: Willing sponsor
  system: daily
  die: d66
  roll: 36
- key: E135d
  name: We Filed First
  scene:
    title: We Filed First
    icon: swords-emblem
    text: Four adventurers in matching cloaks have registered a claim to the party’s dungeon. They want a fifth of everything brought out.
    notes:
    - - Truth
      - The claim lapses unless they go inside this week, and they are afraid to.
    ignored: They camp at the entrance, to collect from the wounded.
    brief: Four adventurers have filed a legal claim to the party’s dungeon.
    foes:
    - who: 4 adventurers
      count: 4
      stats:
        level: 2
        hit-die: 8
        hp: [5, 8, 7, 12]
        ac: 5
        attack: 2
        weapon: sword
        damage: d8
        save: 14
        move: 20
        morale: 9
        xp: 20
      treasure:
        grade: C4
        coins: [83 sp, 32 ep, 23 gp, 7 pp]
      calling: fighter
    pocket: a snuffbox stolen from [[N14]]
  kind: Rival company
  system: daily
  die: d66
  roll: 35
- key: E136d
  name: How High Was the Damp?
  scene:
    title: How High Was the Damp?
    icon: spectacles
    text: A scholar with a wet hem pays 5 gp to hear where the water stood in the party’s last dungeon. She checks the answer against a chart, and sits down on the ground.
    notes:
    - - Her finding
      - A buried dam is failing. The lower levels, treasure and all, flood in twelve days. The cellars of [[W2]] follow, unless a sluice down there is opened.
    ignored: She is right, to the day.
    brief: A scholar works out from the party’s account that their dungeon is about to flood.
  kind: Curious scholar
  system: daily
  die: d66
  roll: 46
- key: E137d
  name: Engraved in Advance
  scene:
    title: Engraved in Advance
    icon: two-coins
    text: An armorer’s porter offers a fine shield for 5 gp, half its price. It was ordered by a knight who did not come back for it, and bears a red boar.
    notes:
    - - Truth
      - The knight is alive and hiding. He has three duels outstanding, against people who know only the shield. One of them has staked a warhorse.
    ignored: A farm hand buys it, and is challenged within the day.
    brief: A knight’s uncollected shield is going cheap, and three duels go with it.
  kind: A bargain
  system: daily
  die: d66
  roll: 23
- key: E138d
  name: Put It on My Slate
  scene:
    title: Put It on My Slate
    icon: pay-money
    text: A potman from [[P1]] presents one of the party with a bill for 30 gp. It covers nine dinners, all eaten while they were out of town.
    notes:
    - - Truth
      - An actor has been dining out in that character’s name, and has a table booked tomorrow. He cannot pay, but the likeness is good enough for an alibi.
    ignored: He moves on to tailors, and then proposes to someone.
    brief: One of the party is billed 30 gp for dinners that an impostor ate.
  kind: A creditor
  system: daily
  die: d66
  roll: 12
- key: E139d
  name: Is This Your Spike?
  scene:
    title: Is This Your Spike?
    icon: manacles
    text: Three watchmen show the party an iron spike with their mark on it. It wedged the door when [[M4]] was robbed.
    notes:
    - - Truth
      - Their laundress sells what she finds in pockets, and can name the buyer.
    ignored: One character spends tomorrow in the cells.
    brief: Three watchmen have found the party’s iron spike at a burglary.
    foes:
    - who: 3 watchmen
      count: 3
      stats:
        level: 2
        hit-die: 8
        hp: [11, 4, 13]
        ac: 5
        attack: 2
        weapon: halberd
        damage: d8
        save: 14
        move: 20
        morale: 8
        xp: 20
      treasure:
        grade: C3
        coins: [42 cp, 30 sp, 10 ep, 2 gp]
      calling: guard
    pocket: a note, “[[P3]], midnight, bring rope”
  kind: Watch inquiry
  system: daily
  die: d66
  roll: 15
- key: E140d
  name: Another Pie
  scene:
    title: Another Pie
    icon: rose
    text: A pie is delivered to one of the party, the third this week, with their initial in pastry. Baked into this one is a ruby ring.
    notes:
    - - Truth
      - The sender, Celeste Quintana, cooks for a magistrate and is too shy to speak. The ring is the magistrate’s, and fell in by accident. Returning it wins two useful friends.
    ignored: The cook is arrested, and the ring is cried as stolen, at 200 gp.
    brief: An admirer has sent one of the party a pie with a ruby ring in it.
  kind: An admirer
  system: daily
  die: d66
  roll: 41
- key: E141d
  name: Father on a Shelf
  scene:
    title: Father on a Shelf
    icon: house
    text: A neighbor runs up holding a chewed broom. Giant rats have broken into her cellar, and her father is down there on a shelf.
    notes:
    - - If helped
      - She does the party’s washing for good, and reports whoever asks after them.
    ignored: The rats reach the party’s larder next.
    brief: Giant rats have trapped a neighbor’s father in the cellar.
    foes:
    - who: 6 giant rats
      count: 6
      stats:
        level: 0
        hit-die: 4
        hp: [2, 4, 2, 3]
        ac: 7
        attack: 0
        weapon: bite
        damage: d3
        save: 16
        move: 40
        morale: 8
        xp: 5
  kind: Neighbor in need
  system: daily
  die: d66
  roll: 52
- key: E142d
  name: Say It Was Quick
  scene:
    title: Say It Was Quick
    icon: tombstone
    text: A farmer has walked four days to ask how his daughter died. She carried torches for another company, which will not see him. He asks the party to go in his place.
    notes:
    - - Truth
      - Her employers, now at [[P4]], spiked a door shut with her behind it. That was six days ago, and she had the food and water.
    ignored: He buys a sword with his seed money, and goes down himself.
    brief: A farmer wants to learn what became of his torchbearer daughter.
  kind: Next of kin
  system: daily
  die: d66
  roll: 32
- key: E143d
  name: The Healing Touch
  scene:
    title: The Healing Touch
    icon: lyre
    text: Five people with bad backs are following one of the party, trying to touch their sleeve. Word is that it cured a beggar. Reactions are at +2 while the story lasts.
    notes:
    - - Truth
      - The beggar was faking, and now sells threads from that sleeve at 1 gp each. He has made 70 gp, and would split it.
    ignored: An examiner from [[F4]] arrives, to see a miracle or lay a charge.
    brief: Sufferers believe that one character’s sleeve works cures.
  kind: Local fame
  system: daily
  die: d66
  roll: 44
- key: E144d
  name: The Wrong Parcel
  scene:
    title: The Wrong Parcel
    icon: anvil
    text: A porter from [[M2]] delivers the party’s order and hurries off. Inside are a black mask, a glass cutter and a plan of a house in [[W6]].
    notes:
    - - Truth
      - The party’s goods went to a burglar, Marzena Mirsky, with their address on the label. She will come to swap, and could use a lookout for 30 gp.
    ignored: The burglar breaks in and takes both parcels.
    brief: The party’s shopping has been mixed up with a burglar’s.
  kind: Delayed order
  system: daily
  die: d66
  roll: 24
- key: E145d
  name: Loser Leaves Town
  scene:
    title: Loser Leaves Town
    icon: swords-emblem
    text: Riyad Akhavan, who leads a rival company, proposes a wager before a crowd. The first band to bring back the bell from a ruined abbey, two days off, takes 100 gp from the other.
    notes:
    - - Truth
      - He fetched the bell last week. It is under straw in the stable at [[P3]], guarded by one sleepy groom.
    ignored: The party is called timid, and hirelings ask double for a month.
    brief: A rival captain bets 100 gp on a race that is already won.
  kind: Rival company
  system: daily
  die: d66
  roll: 35
- key: E146d
  name: Seized with the Stock
  scene:
    title: Seized with the Stock
    icon: anvil
    text: The smith who has the party’s repairs comes to say that bailiffs have emptied her forge, customers’ goods and all. She owes 35 gp. The sale is tomorrow.
    notes:
    - - Truth
      - The quartermaster of [[F2]] owes her twice that, and would pay anyone who asked loudly in front of his superiors. She would then mend for the party free.
    ignored: The party may bid for its own gear.
    brief: Bailiffs have seized a smith’s stock, with the party’s repairs among it.
  kind: Delayed order
  system: daily
  die: d66
  roll: 24
- key: E147d
  name: Item Twelve
  scene:
    title: Item Twelve
    icon: ring
    text: A steward of [[F3]] reads from an inventory eighty years old. Item twelve, lost to raiders, is the best weapon that the party carries. The description is exact, down to a nick.
    notes:
    - - The offer
      - They may keep it on loan, if they recover item thirteen, a silver basin. The steward knows which ruin it went to.
    ignored: The weapon is posted as stolen, and honest smiths refuse to touch it.
    brief: A steward of [[F4]] has an old claim to the party’s best weapon.
  kind: Former owner
  system: daily
  die: d66
  roll: 22
- key: E148d
  name: Assessed by Ballad
  scene:
    title: Assessed by Ballad
    icon: scales
    text: An assessor wants a tenth of the party’s last haul. Having no receipts to go on, she has taken the figure from a street song, which says 5,000 gp.
    notes:
    - - To appeal
      - Bring the singer to swear that he made it up. He is at [[P5]], and wants 10 gp for the harm to his name.
    ignored: The gates are told to hold the party’s baggage against 500 gp.
    brief: A tax assessor has valued the party’s last haul from a ballad.
  kind: Tax collector
  system: daily
  die: d66
  roll: 13
- key: E149d
  name: Slow but Sure
  scene:
    title: Slow but Sure
    icon: footsteps
    text: A skeleton in a stolen smock, muddy to the hips, has walked all the way from the party’s last dungeon. It holds out one hand.
    notes:
    - - It wants
      - Two particular coins, taken from its eyes. They were spent at [[P4]].
    ignored: It brings the family.
    brief: A skeleton has followed the party home, and wants its two coins back.
    foes:
    - who: the skeleton
      count: 1
      stats:
        level: 3
        hit-die: 8
        hp: [6]
        ac: 7
        attack: 2
        weapon: blade
        damage: d6
        save: 14
        move: 20
        morale: 12
        xp: 35
  kind: Followed home
  system: daily
  die: d66
  roll: 65
- key: E150d
  name: A Professional Opinion
  scene:
    title: A Professional Opinion
    icon: manacles
    text: Sergeant Jadwiga Ozols has a burglary that took rope, a long pole and a sleep spell. The party is on the list of suspects, and can get off it by explaining how it was done.
    notes:
    - - At the scene
      - The knots are a beginner’s. A new company at [[P1]] has been rehearsing on houses. Their arrest is worth 20 gp.
    ignored: Ozols searches the party’s rooms, and keeps the rope.
    brief: A watch sergeant wants the party to explain a burglary or be blamed for it.
  kind: Watch inquiry
  system: daily
  die: d66
  roll: 15
- key: E151d
  name: One Scar, Please
  scene:
    title: One Scar, Please
    icon: fencer
    text: Mirko Kolar slaps the party’s best fighter, apologizes, and draws. He cannot graduate from fencing school without fighting someone real.
    notes:
    - - Truth
      - A small cut on the cheek would do. His rich parents would give 30 gp for a neat one.
    ignored: He tries a mercenary, and dies.
    brief: Mirko Kolar, a fencing student, needs a real duel in order to graduate.
    foes:
    - who: Mirko Kolar
      count: 1
      stats:
        level: 1
        hit-die: 8
        hp: [6]
        ac: 7
        attack: 1
        weapon: rapier
        damage: d6+1
        save: 15
        move: 30
        morale: 9
        xp: 10
      treasure:
        grade: C5
        coins: [21 sp, 14 ep, 13 gp, 2 pp]
        gems:
        - a pea-sized black pearl, 250 gp
        - an amethyst, stained with wine, 40 gp
        - a tiger’s-eye, warm from handling, 10 gp
      calling: duelist
    pocket: a troll’s toe in brine, slowly growing
  kind: A challenge
  system: daily
  die: d66
  roll: 63
- key: E152d
  name: That Is Our Chest
  scene:
    title: That Is Our Chest
    icon: robber-hand
    text: Three thieves come out of the dark with a handcart, and ask the party to mind their backs. Under the sheet is the party’s own baggage.
    notes:
    - - If caught
      - They were sold the key by the party’s chambermaid.
    ignored: It is on sale at [[M3]] in two days.
    brief: Three thieves are wheeling the party’s own baggage down the street.
    foes:
    - who: 3 thieves
      count: 3
      stats:
        level: 1
        hit-die: 4
        hp: [2, 2, 1]
        ac: 7
        attack: 0
        weapon: knife
        damage: d4
        save: 15
        move: 30
        morale: 6
        xp: 10
      treasure:
        grade: C4
        coins: [55 sp, 17 ep, 15 gp, 4 pp]
      calling: thief
    pocket: a blank warrant, already sealed
  kind: Night prowlers
  system: daily
  die: d66
  roll: 62
- key: E153d
  name: One Share, Two Wives
  scene:
    title: One Share, Two Wives
    icon: tombstone
    text: Two women have each had a letter saying that their husband, a porter, died in the party’s service. They met on the coach, compared marriage papers, and want his 30 gp share.
    notes:
    - - Truth
      - He wrote the letters himself, and is courting a third at [[P5]]. Either wife would give up the money for his address.
    ignored: They tell every hiring hall that the party cheats the bereaved.
    brief: Two wives are claiming the wages of one supposedly dead porter.
  kind: Next of kin
  system: daily
  die: d66
  roll: 32
- key: E154d
  name: Sued by a Goblin
  scene:
    title: Sued by a Goblin
    icon: gavel
    text: A lawyer serves the party with a claim for 90 gp, covering three doors, a rug and loss of sleep. Her client, a goblin in a borrowed collar, waits behind her.
    notes:
    - - Truth
      - His lease on the party’s last dungeon is genuine. He will drop the suit, and draw them the lower level, if they evict the ogre living there.
    ignored: He wins by default, and tells his neighbors how.
    brief: A goblin is suing the party for damage to his dungeon.
  kind: Court summons
  system: daily
  die: d66
  roll: 14
- key: E155d
  name: The Survivors’ Table
  scene:
    title: The Survivors’ Table
    icon: envelope
    text: A man with a hook invites the party to dine at [[P3]] with six retired adventurers. The price of a seat is one true story of running away.
    notes:
    - - If they go
      - The old hands know the upper levels of every ruin nearby. They also share a fund of 600 gp, which falls to the last one living, and two have died this month.
    ignored: By next week there are five.
    brief: A club of retired adventurers, shrinking fast, invites the party to dine.
  kind: An invitation
  system: daily
  die: d66
  roll: 43
- key: E156d
  name: As Used by Heroes
  scene:
    title: As Used by Heroes
    icon: profit
    text: A ropemaker offers the party 2 gp a week, and all the rope they want, to let him paint their faces on his sign. He has brought a painter along.
    notes:
    - - The rope
      - His foreman is mixing in rotten hemp and pocketing the difference. Any coil snaps under two people, as a test will show.
    ignored: He paints them anyway. A roofer falls, and the family comes looking for the faces.
    brief: A ropemaker wants to pay the party to appear on his sign.
  kind: Business offer
  system: daily
  die: d66
  roll: 25
- key: E157d
  name: Just Make a Noise
  scene:
    title: Just Make a Noise
    icon: hood
    text: A man with plaster dust in his hair offers the party 30 gp to stage a loud quarrel outside [[M4]] at noon tomorrow. It must last ten minutes. Half is paid now.
    notes:
    - - Truth
      - His crew needs the noise to break through the cellar wall. He has also tipped off the watch about the quarrel, to save the other half.
    ignored: He hires a band, and the shop loses 500 gp.
    brief: A thief offers 30 gp for a loud quarrel outside [[M2]].
  kind: Crooked proposal
  system: daily
  die: d66
  roll: 61
- key: E158d
  name: One Room Unopened
  scene:
    title: One Room Unopened
    icon: wax-seal
    text: A masked agent will pay for all the party’s supplies, up to 100 gp, for a third of what they find. If they come to a green door, they must leave it shut and hang this padlock on it.
    notes:
    - - Truth
      - The money is from [[F4]]. Its founder is behind that door, undead and still preaching.
    ignored: Another company opens the door, and the founder starts for home.
    brief: A masked sponsor will pay the party to padlock one dungeon door.
  kind: Willing sponsor
  system: daily
  die: d66
  roll: 36
- key: E159d
  name: Trophies Wanted
  scene:
    title: Trophies Wanted
    icon: receive-money
    text: A young lord’s valet offers double the going rate for monster heads, notched swords and anything scorched. He will add 20 gp for the story, told slowly enough to write down.
    notes:
    - - Truth
      - His master spent the season at the seaside, and told his family he was adventuring. They are so proud that they have volunteered him against a real troll.
    ignored: The lord sets out alone. His mother offers 200 gp for his return.
    brief: A valet is buying monster trophies for his master to boast about.
  kind: Loot buyer
  system: daily
  die: d66
  roll: 21
- key: E160d
  name: The Mason’s Grievance
  scene:
    title: The Mason’s Grievance
    icon: treasure-map
    text: A lame mason says that he built the vault under a wizard’s tower, three days east, and is still owed for it. He heard yesterday that the wizard is dead.
    notes:
    - - His terms
      - His back wages of 45 gp, and a ride there. He remembers four of the five traps, and left one wall unmortared out of spite.
    ignored: The wizard’s heirs arrive in ten days and clear the place.
    brief: An unpaid mason offers the way into a dead wizard’s vault.
  kind: Promising lead
  system: daily
  die: d66
  roll: 26
- key: E161d
  name: Giving It Up
  scene:
    title: Giving It Up
    icon: two-coins
    text: Goran Zaleski, back from a first expedition with white hair, is selling everything off a barrow at half price. There is a mail shirt, a crossbow, a lantern and a silver dagger.
    notes:
    - - Also
      - For 5 gp he will say where the other four dropped their packs, and what to stuff your ears with before going there.
    ignored: A dealer takes the lot, and Zaleski leaves on the next wagon.
    brief: A shaken adventurer is selling a full kit at half price.
  kind: A bargain
  system: daily
  die: d66
  roll: 23
- key: E162d
  name: Say That Again Slowly
  scene:
    title: Say That Again Slowly
    icon: spectacles
    text: Lubna Nouri, who is compiling a dictionary, pays 5 gp to hear what monsters have shouted at the party. One phrase makes her drop the pen.
    notes:
    - - It means
      - “Take that one alive, it has the queen’s face.” For 10 gp Nouri will teach that character enough of the language to give three simple orders.
    ignored: Two kidnappers come up through the drains within the week, bowing.
    brief: A dictionary maker can translate what the monsters were shouting at the party.
  kind: Curious scholar
  system: daily
  die: d66
  roll: 46
