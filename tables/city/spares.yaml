passer-doings:
  title: What a passerby is doing
  about: stranger
  rows:
    - carrying a door home, with the key still in it
    - counting paces aloud from $landmark, spade in hand
    - chasing a hat that has money sewn in the band
    - offering 2 sp to anyone who will witness a will
    - tearing down every copy of one wanted poster
    - leading a saddled horse and asking whose it is
    - hurrying to warn $pub of a raid
    - following $someone, badly
    - limping in new boots, and ready to swap
    - selling $his furniture off a barrow, fast
    - looking for a second for a duel at dawn
    - holding a bloody nose and describing who did it
    - practicing an apology meant for $someone
    - dragging a sack that is dragging back
    - asking strangers to read a letter aloud, quietly
    - walking to $landmark barefoot, on a vow
    - trying one key in every door along the street
    - taking a hot dinner to someone in the jail
    - collecting signatures against $faction
    - wearing a placard that says “I gave short weight”
    - calling a lost ferret out of a drain
    - sitting on a trunk, just evicted
    - paying off small debts with unexpected gold
    - hiding from $someone behind a cart
    - carrying a sword at arm’s length, looking for its owner
    - sketching the upper windows of a rich house
    - leaving a trail of flour from a slit sack
    - begging change for a very old gold coin
    - running for a midwife, and unsure of the way
    - scrubbing a thieves’ chalk mark off a doorpost
    - arguing with a raven, which is quoting a contract
    - soaked to the neck, and clutching a small box
    - looking for four strong backs to move a statue
    - handing out funeral cakes to anyone who will come
    - returning a ladder before it is missed
    - fishing through a grating for a dropped ring
    - shouting up at a shuttered window for $his money
    - being fitted for manacles by an apologetic watchman
    - being dragged along by the guard dog of $faction
    - asking the price of passage to anywhere
    - burning letters in a brazier, and dropping one
    - taking $someone a cake, and a threat
    - waiting with a flower for someone two hours late
    - offering 1 gp for an escort across $ward
    - text: wheeling a sleeping friend home from $pub
      tags: alcohol
    - offering 5 sp to be introduced to a real wizard
    - pacing with a toothache, ready to try anything
    - nailing up a reward for a stolen mule
    - carrying a beehive, and asking for room
    - hunting the peddler who sold $him a brass “gold” chain
    - floating an inch off the ground, and seeking advice
    - buying every onion on a stall, for a cure
    - listening at a wall with a cup
    - dressed for a wedding, and walking away from it
    - trying to return a purse without being seen
    - serving a summons, and asking everyone’s name
    - offering 1 sp to get $his laundry off a roof
    - carrying a lit lantern that must not go out
    - offering 1 gp to anyone who will lose a fight
    - taking bets on whether a chimney will fall
    - picking spilled coins from the mud, outnumbered by helpers
    - bringing a jar of odd well water to an alchemist
    - shaking dice to decide which way to turn
    - wearing a coat that one of the party lost
    - asking whether a bite looks serious
    - looking for $his blind uncle, who has the rent money
    - delivering a wreath to someone who is still alive
    - stuck to the shoulder in a gap between houses
    - seeking a stranger to settle a bet about trolls
    - carrying the savings of a whole street to the bank
    - pretending to tie a shoe outside the same door, again
    - reading a notice of $his own death
    - leading a string of hired mourners to the wrong house
    - cutting the badge of $faction off a sleeve
    - hawking a dead brother’s adventuring gear
    - sneezing out small moths, since crossing a wizard
    - holding a ladder for someone an hour overdue
    - trying to give away a very fine cat
    - running from a swarm of creditors, and gaining
    - counting the street’s back doors for $faction
    - carrying a goblin in a birdcage to the magistrate
    - asking which temple is cheapest for a curse
    - repeating a password so as not to forget it
    - pushing a handcart with a foot showing under the sheet
    - guarding a dropped load of bricks while the carter runs
    - looking for last night’s lodgings, and $his luggage
    - throwing pebbles at the wrong window
    - weeping over a pawn ticket that expires at sundown
    - bringing $someone a message from the jail
    - carrying a stolen shop sign, and wanting it hidden
    - comparing faces with a portrait in a locket
    - carrying a crossbow, loaded, and plainly new to it
    - giving wrong directions to a pair of bailiffs
    - covered in soot, and asking who owns the burning shed
    - selling a map of $ward with the guard dogs marked
    - prying up one particular cobblestone
    - followed by nine ducks, and paying to have them stopped
    - towing a reluctant witness toward the court
    - hiding a fresh tattoo that marks $him a thief
    - text: buying drinks for the street after a win at dice
      tags: alcohol
    - searching the gutter for the other half of a note
    - warning everyone away from $street, without saying why
    - carrying a mirror and checking each passerby in it
    - rehearsing a false alibi, and wanting an opinion
    - taking a cracked helmet home to somebody’s mother
    - stamping out a small green fire that keeps returning
    - asking for the loan of a knife, just briefly
    - waving to a prisoner’s window in some kind of code
    - posing as a noble for a bet, until sunset
    - hauling a chest up to a window, rope fraying
    - off to join the army, unless talked out of it
    - trying to sell a pig before its owner turns around
    - following a dowsing rod straight toward the party’s purse
    - text: looking for a godparent, needed within the hour
      tags: minor
    - text: calling for a child last seen near $landmark
      tags: [minor, child-peril]
    - text: marching a young pickpocket home by the ear
      tags: minor
    - carrying two dinners to a house with one tenant
    - wrapped in a blanket, robbed at the baths
    - inviting armed strangers to look at a cellar
    - copying a wall inscription before the painters reach it
    - manacled to a strongbox, and asking for a file
    - passing out invitations to a meeting of $faction
    - fanning a fainted courier and eyeing the satchel
    - leaving food at a sewer mouth, and knocking twice
    - demanding that someone arrest a puppeteer for slander
    - wearing all $his clothes at once, and dodging a landlord
    - testing a rope by tying it to someone’s balcony
    - bargaining with a sweep for something found in a chimney
    - three days awake, and afraid of a certain dream
    - carrying a ham, and asking which judge takes bribes
    - looking for whoever left a fortune in $his basket
    - pouring a line of salt across a doorway
    - bolting a meal while a bailiff waits politely
    - apologizing to a horse that used to be someone
    - hiring people to cheer a speech, 1 sp each
    - taking the long way around to avoid $pub
    - shielding a stray dog from the dogcatcher
    - airing a mattress that clinks
    - offering to buy any weapon, right now, at double
    - retracing yesterday’s steps, having forgotten the whole day
    - holding a place at $landmark for someone important
    - seeking a high roof from which to scatter some ashes
    - spitting on a rival’s doorstep as the door opens
    - asking travelers for news of a village gone silent
    - balancing a tray of glassware through the thickest crowd
    - carrying a wet portrait of $someone
    - trying to get a ring off before its owner comes
    - staring at a house that was not there yesterday
    - wiping a threat off $his own shutters
    - selling tickets in a raffle for a suit of armor
    - bringing back a borrowed shield, with a bite missing
    - keeping lookout, and whistling at the sight of the party
    - fetching a priest for a lodger who won’t stay dead
    - digging through a rubbish cart for a thrown-out boot
    - paying a fiddler to play under an enemy’s window
    - dropping a glove with a coded note in it
    - carrying a bucket of keys dredged from a well
    - text: running for a boat that has already cast off
      when: river or coast
    - text: carrying oars, so that a guest cannot leave
      when: river or coast
    - text: seeking a diver, and refusing to say for what
      when: river or coast

building-details:
  title: Building details
  rows:
    - the key hangs on a string inside the letter slot
    - a pear tree leans within reach of an unshuttered upper window
    - the back door is painted on; the real one is behind ivy
    - one chimney smokes, though no room inside has a fire under it
    - the watchman sleeps from midnight, and snores loudly enough to track
    - scaffolding covers one side, and the builders have not come for weeks
    - the cellar is shared with next door, divided by a curtain
    - burglars have chalked a cross on the doorpost, and will come tonight
    - the coal chute is wide enough for anyone out of armor
    - every window is barred from the outside, to keep someone in
    - a plank runs from the roof to the house across the alley
    - the guard dog is toothless, but the parrot shouts for the watch
    - seven windows in a row outside, and only six inside
    - the front step tilts and rings a bell in the back
    - bailiffs have sealed the door, and someone has neatly slit the wax
    - a wasps’ nest over the side door, kept there on purpose
    - two props hold up the street wall, and one is cracked
    - the hinges are on the outside, and freshly greased
    - a beggar in the porch notes all callers for $faction
    - the roof is rotten, and drops anyone in armor through two floors
    - a drain in the floor breathes warm air every few minutes
    - the lock is new and costly; the frame is soft as cake
    - washing is collected at dawn by people whom the doorkeeper never checks
    - $someone has a key, and is careless with it
    - a hoist beam over the loft door, with the rope left on
    - one shutter opens and closes each midnight, and a distant lamp answers
    - built against an older wall, with a bricked arch behind the plaster
    - the floor was laid with gravestones, and one of them rocks
    - geese in the yard raise the alarm at anything after dark
    - a lodger in the attic comes and goes by the drainpipe
    - an old right of way runs through it; anyone may demand passage
    - the street door sticks, and is never locked in wet weather
    - a ring of salt around the walls, renewed every evening
    - the skylight has been mended with oiled paper
    - for sale, and the agent lends the key to anyone well dressed
    - a crossbow bolt high in the door, with a note still attached
    - gravel is spread on all sides, and raked nightly to show footprints
    - the gutter carries every word from the top room to the alley
    - fresh earth is carried out each morning, a bucket at a time
    - the mark of ${faction that is criminal} warns thieves to leave it alone
    - iron spikes line the wall, with a gap where a mattress lies
    - the privy is built over the alley, and its floor lifts out
    - dogs cross the street rather than pass the cellar window
    - a stone face over the door repeats the last caller’s name
    - the stairs are outside, and the lowest flight draws up at night
    - ivy as thick as a wrist climbs to the eaves
    - the well in the yard has rungs, worn bright
    - a plague mark on the door, in paint that is still wet
    - two owners claim it, and each has put on a padlock
    - the night porter admits anyone who brings him something hot
    - rain steams off one corner of the roof, above a coiner’s furnace
    - the wall to the next building is one layer of lath
    - a watchman rents the room opposite, and is bored and observant
    - the third stair is missing, and regulars step over it unthinking
    - message pigeons for $faction roost in the roof
    - barrels of lamp oil are stacked against the back wall
    - a tiny door at ankle height, with its own worn step
    - the sweep is expected tomorrow, and is not known by sight
    - one upper room has been lit day and night for a year
    - flour is dusted on the floor at closing, to show intruders
    - a sewer grating in the yard, bolted from below
    - its bricks came from a wizard’s tower, and spells misfire indoors
    - the windows are nailed shut, except the one behind the water butt
    - a bell wire runs under the street to the watch post
    - debtors cannot be arrested in the porch, and three live there
    - the lightning rod makes a good ladder in fair weather
    - an empty niche by the door, where food is left and eaten
    - the rear wall was breached last month, and patched with painted canvas
    - a cat flap, within arm’s reach of the bottom bolt
    - someone has been filing through a window bar, a little each night
    - the cellar floods knee deep, and something keeps the rats down
    - a hay cart is parked under the highest window every night
    - the door opens by itself for anyone who has been there before
    - condemned by ${faction that is civic}, and due to come down next week
    - the neighbor has drilled a spyhole, and charges 1 sp a look
    - loose slates slide off at a touch and smash in the street
    - a dumbwaiter runs from cellar to attic, and bears a small adult
    - the doorkeeper is deaf, and watches a bowl of water for footsteps
    - a new bolt, fitted high up to keep something short from leaving
    - bees live inside the wall, and pour out if it is struck
    - the foundation stone has a keyhole in it
    - a dead tenant still bolts the doors at ten each night
    - the back room is let by the hour, and no names taken
    - its twin stands in $street, with the same plan and keys
    - claw marks run up the wall and stop at one window
    - a trapdoor inside the entrance, worked by a pedal across the room
    - the yard gate is tied shut with a bit of ribbon
    - tar on the windowsills marks the hands of anyone who climbs in
    - a covered bridge joins the top floor to an abandoned house
    - rubbish is heaped against the side, nearly to the roof
    - a sentry’s helmet shows at a window, propped on a broom
    - the weathervane ignores the wind and points at $landmark
    - a bucket of broken glass is balanced over the back door
    - the old tenant’s mail still comes, and piles up within reach
    - half the floor is new boards, thinly covering a deep pit
    - musicians rehearse next door each evening, loud enough to cover hammering
    - the door bar can be lifted with a knife through the crack
    - a shrine in the wall swings outward, offerings and all
    - yellow mold furs the cellar stairs, and bursts if trodden on
    - one window is bricked up, and the mortar is still soft
    - knotted sheets hang from a back window, where someone left last night
    - the rent is paid by $someone, who never visits
    - mirrors are angled so that one chair sees every entrance
    - the ceiling sags under something very heavy upstairs
    - stilts raise it a yard off the ground, over loose floorboards
    - a notice offers 5 gp to anyone who will stay the night
    - the shutters lock from a single lever beside the hearth
    - acrobats lodge next door, and their practice rope ends on this roof
    - every mirror inside is covered, since something climbed out of one
    - an outside oven opens through into the building, and cools by midnight
    - the lamp over the door is red when callers are unwelcome
    - scorched by three arson attempts, and the owner is hiring a guard
    - a mastiff runs loose inside at night, and adores sausage
    - the fanlight has no glass, and a thin person could get through
    - rat catchers have the run of the place all this week
    - a boundary cuts through it, and each patrol stops at the line
    - the knocker bites anyone who tries the handle without knocking
    - a stair goes down six steps and ends at a new wall
    - the attics of the whole row connect, with no doors between
    - a man across the street has been sketching it for days
    - the spare key is in the mouth of a stone fish
    - every floorboard squeaks, except a path marked by brass nails
    - a tree grows up through the middle, and is hollow
    - the cistern on the roof would empty indoors at one axe blow
    - deliveries go through a hatch, unattended, on the honor system
    - soldiers are billeted downstairs, unpaid and open to offers
    - the cellar door is barred on this side, and deeply dented
    - a foreign coin nailed over the door tells spies they are welcome
    - crows crowd this roof and no other, and scream at climbers
    - $someone slips in the side door after dark
    - thatch hangs low enough to reach, and is dry as tinder
    - once a jail, and the inner doors still lock only from outside
    - a speaking tube by the gate is answered by someone easily fooled
    - the name over the door was changed yesterday, to mislead creditors
    - an unchained ladder lies behind it, long enough to reach the top
    - a tripwire crosses the yard, shin high, hung with spoons
    - the cleaner leaves the back open for an hour at dawn
    - iron tools tug gently toward one spot in the floor
    - a crack in the gable is wide enough to pass a sword
    - the balcony will tear loose under more than one person
    - smugglers’ tally marks cover the inside of the woodshed
    - a goat grazes the roof, and gets up by a hidden ramp
    - sacks of sand are stacked inside the windows, as for a siege
    - the threshold glows faintly when anything enchanted crosses it
    - an old woman opposite has watched the door for thirty years
    - the keyhole is a dummy, with a needle in it
    - leased from ${faction that is temple}, so breaking in counts as sacrilege
    - text: a child’s swing hangs from a branch that clears the wall
      tags: minor
    - one chimney is false, with a ladder inside
    - candles burn low and blue in the back passage, from bad air
    - a pane has been cut out and stuck back with honey
    - the doormat covers a grating, with a face sometimes under it
    - wet footprints lead in each morning, and none lead out
    - the party wall is being tunneled from the other side
    - a parade passes tomorrow, and window seats are for hire
    - the alarm gong is cracked, and carries about ten feet
    - a statue in the entry swings a real sword at night callers
    - text: a water gate underneath, where a skiff is kept, oars aboard
      when: river or coast
    - text: high water fills the cellar and floats the trapdoor open
      when: river or coast
    - text: an old drain, wide enough to crawl, runs to the waterfront
      when: river or coast

seed-words:
  title: Words for seeds
  rows: [
    acorn, almond, amber, anchor, anvil, apple, apricot, apron, arrow, aspen, attic, badger, bagel, bamboo, banjo,
    banner, barley, barn, barrel, basil, basket, beach, beacon, bean, beaver, beetle, bell, bench, berry, birch,
    biscuit, bison, blanket, blossom, boat, bonnet, book, bottle, boulder, bowl, bramble, branch, bread, breeze,
    brick, bridge, brook, broom, bubble, bucket, buckle, bugle, butter, button, cabin, cactus, cake, camel, canal,
    candle, canoe, canyon, carpet, carrot, castle, cave, cedar, cellar, chalk, cherry, chimney, cliff, cloak, clock,
    cloud, clover, cocoa, comet, compass, copper, coral, cork, corn, cottage, cotton, cove, crab, cradle, crane,
    creek, cricket, crow, crown, crystal, daisy, dawn, deer, dolphin, donkey, dove, dragon, drum, duck, dune, eagle,
    elk, elm, ember, falcon, farm, feather, fence, fern, ferry, fiddle, field, fig, finch, flag, flame, flint,
    flute, forest, forge, fossil, fox, frog, frost, garden, garlic, garnet, gate, gecko, ginger, glacier, glade,
    globe, glove, goat, goose, grape, grove, hammer, hammock, harp, harvest, hawk, hazel, heather, hedge, helmet,
    heron, hill, hive, holly, honey, horn, horse, igloo, iris, island, ivy, jacket, jade, jam, jar, jasmine, jelly,
    jewel, juniper, kayak, kettle, kite, kitten, koala, ladder, ladle, lagoon, lake, lamp, lantern, lark, leaf,
    lemon, lentil, lily, lime, linen, lion, lizard, lobster, locket, lodge, lotus, magnet, mango, maple, marble,
    marsh, meadow, melon, mint, mirror, mitten, mole, moon, moose, moss, moth, mouse, muffin, mustard, napkin,
    needle, nest, noodle, nutmeg, oak, oasis, ocean, olive, onion, opal, orange, orchard, otter, oven, owl, oyster,
    paddle, panda, parcel, parrot, parsley, peach, peanut, pearl, pebble, pelican, pencil, penny, pepper, piano,
    pickle, pillow, pine, planet, plum, pocket, pond, pony, poppy, porch, puddle, puffin, pumpkin, puppet, quill,
    quilt, rabbit, radish, raft, rainbow, raisin, raven, reef, ribbon, river, robin, rope, rose, ruby, saddle,
    saffron, salmon, sandal, satchel, scarf, shell, silver, sparrow, spoon, star, stone, swan, teapot, thimble,
    tiger, tulip, turnip, turtle, valley, velvet, violet, wagon, walnut, walrus, willow, window, zebra
  ]
