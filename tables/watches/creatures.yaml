watches-animals:
  title: Animals
  die: d20
  note: This table is ours.
  each: {icon: paw-print}
  rows:
    1:
      rule: A dog, guarding a dropped coat.
      title: Told to Stay
      icon: sitting-dog
      text: A thin mastiff stands over a coat in the gutter. Its master was dragged into a coach two days ago, and it could track him. He would pay 40 gp.
      ignored: The dog catcher gets it tomorrow.
      brief: A mastiff is guarding its kidnapped master’s coat.
      foes: [{who: the mastiff, as: dog}]
    2:
      rule: 2d4 dogs, trailing a butcher’s cart.
      title: The Sausage Escort
      icon: hound
      dogs: ${2d4 dog}
      text: $dogs have surrounded a butcher’s cart, and the driver is buying time one sausage at a go. He has six left, and offers a week’s meat for a rescue.
      ignored: The pack starts stopping people with baskets.
      brief: $dogs are holding up a butcher’s cart.
      foes: [{who: $dogs, as: dog}]
    3:
      rule: A cat, wearing a key.
      title: The Keyholder
      icon: cat
      text: A fat gray cat is washing itself on a wall. The strongbox key of $shop hangs on its collar, and a man with a herring is creeping closer.
      ignored: The herring works, and the shop loses 200 gp.
      brief: A thief is stalking a cat that wears a key.
      foes: [{who: the cat, as: cat}]
    4:
      rule: A cat, carrying off something small and alive.
      title: Look What It Caught
      icon: cat
      text: A tabby trots past with a man four inches tall in its mouth. He is a wizard’s apprentice, and is shouting an offer of one potion, now two.
      ignored: It takes him under the floor of $pub.
      brief: A cat is carrying off a very small man.
      foes: [{who: the tabby, as: cat}]
    5:
      rule: A hawk, snagged by its jesses.
      title: Jesses and Bells
      icon: hawk-emblem
      text: A white falcon hangs by its jesses from a weathervane, thirty feet up. Returning it earns 50 gp. Being seen holding it, without a title, earns a flogging.
      ignored: The falconer is dismissed, and turns poacher.
      brief: A noble’s falcon is snagged on a weathervane.
      foes: [{who: the falcon, as: hawk}]
    6:
      rule: 2d4 geese, holding a gateway.
      title: Sacred Birds
      icon: church
      birds: ${2d4 goose/geese}
      text: $birds with gilded feet hold the only way through. They belong to ${faction that is temple}, and striking one costs 10 gp. A midwife is stuck on the wrong side.
      ignored: Everyone goes the long way, and she is late.
      brief: $birds, all sacred, are blocking the way.
      foes: [{who: $birds, as: goose}]
    7:
      rule: An ape, picking pockets.
      title: The Junior Partner
      icon: robber-hand
      text: An ape in a waistcoat is working through the crowd, lifting purses. Its trainer was jailed last month, and it still takes everything to their attic, where 90 gp has piled up.
      ignored: It takes one of the party’s.
      brief: An ape in a waistcoat is picking pockets.
      foes: [{who: the ape, as: ape}]
    8:
      rule: A pig, rooting up something buried.
      title: Turned Up
      icon: pig
      text: A sow has rooted up the edge of a new flower bed, and is tugging at a sleeve. The householder hurries out, offering 10 gp to have her moved at once.
      ignored: He replants, and goes on drawing his uncle’s pension.
      brief: A sow is digging a body out of a flower bed.
      foes: [{who: the sow, as: pig}]
    9:
      rule: 1d4+1 pigs, loose in a shop.
      title: Just Browsing
      icon: pig
      pigs: ${1d4+1 pig}
      text: $pigs have got out of $shop, festooned with stock, and are going back for more. A rival paid the swineherd to leave them there. Clearing them earns 8 gp.
      ignored: The shop is shut for a week.
      brief: $pigs are wrecking the stock of $shop.
      foes: [{who: $pigs, as: pig}]
    10:
      rule: A horse, come home without its rider.
      title: Empty Saddle
      icon: horse-head
      text: A lathered horse walks up the street with an arrow in its saddle. The bags hold 60 gp and letters for $faction. Given its head, it goes back to its rider.
      ignored: The rider dies tonight, three miles out.
      brief: A riderless horse has an arrow in its saddle.
      foes: [{who: the horse, as: horse}]
    11:
      rule: A warhorse, answering a trumpet.
      title: The Milk Charge
      icon: hunting-horn
      text: A retired warhorse is pulling a milk cart, and a street musician has just played the charge. It is lining up on a wedding party. The milkman would sell it for 15 gp.
      ignored: It breaks their center, and is sent for glue.
      brief: An old warhorse is charging with a milk cart.
      foes: [{who: the warhorse, as: horse, level: 3}]
    12:
      rule: A mule, refusing to go on.
      title: Not Another Step
      icon: hole
      text: A mule will not cross one patch of paving, and carts are backing up behind it. It is right. The vault below is about to give way, and its driver has fetched a stick.
      ignored: A stone wagon overtakes, and drops twenty feet.
      brief: A mule refuses to cross some unsound paving.
      foes: [{who: the mule, as: mule}]
    13:
      rule: A mule, making a smuggler’s round alone.
      title: Knows the Way
      icon: old-wagon
      text: An unled mule stops at certain back doors, where a hand takes a packet and drops in a coin. It carries 45 gp and some untaxed saffron for ${faction that is criminal}.
      ignored: It follows the party, and so does a customs officer.
      brief: A mule is delivering contraband by itself.
      foes: [{who: the mule, as: mule}]
    14:
      rule: An ox, fleeing a sacrifice.
      title: Garlands and All
      icon: cow
      text: A white ox with gilded horns has walked out of its own sacrifice. Whatever house it enters is free of tax for a year, and three householders are bidding for help steering it.
      ignored: It chooses the jail.
      brief: A garlanded ox has escaped from its sacrifice.
      foes: [{who: the ox, as: ox}]
    15:
      rule: A camel, left as payment.
      title: In Full Settlement
      icon: pay-money
      text: A camel is eating the awning of $pub, where a guest left it instead of paying. The keeper wants 5 gp for it. Its saddle is stuffed with 100 gp of silk.
      ignored: The guest’s partners come asking for the saddle.
      brief: An unwanted camel is eating an awning.
      foes: [{who: the camel, as: camel}]
    16:
      rule: A dancing bear, begging without its keeper.
      title: Passing the Hat
      icon: bear-head
      text: A muzzled bear dances a few steps, then holds out a hat and blocks the way until paid. It takes the coins to its keeper, who lies feverish in a shed.
      ignored: The watch comes with crossbows, and the keeper starves.
      brief: A dancing bear is demanding coins on its own.
      foes: [{who: the bear, as: bear}]
    17:
      rule: 2d4 giant rats, dragging off a sack.
      title: Removals
      icon: rat
      rats: ${2d4 giant rat}
      text: $rats are hauling a mail sack toward a drain, for the sake of a cheese inside. It also holds a reprieve, needed by dawn. The carrier is standing on a barrel.
      ignored: The hanging goes ahead.
      brief: $rats are dragging a mail sack down a drain.
      foes: [{who: $rats, as: giant rat}]
    18:
      rule: A swarm of crows, mobbing one person.
      title: They Remember
      icon: angry-eyes
      text: Crows are mobbing a well-dressed man, and no one else. They saw him bury a peddler under their tree. He offers 20 gp for an escort, and says that he cannot account for it.
      ignored: He has the tree poisoned.
      brief: A swarm of crows is mobbing one well-dressed man.
      foes: [{who: the crows, as: bird swarm}]
    19:
      rule: A swarm of bees, settling on someone.
      title: A Beard of Bees
      icon: oak-leaf
      text: A swarm has settled on $someone, who is keeping very still and asking for smoke through closed lips. The queen is inside the collar. A pipe band is coming up the street.
      ignored: The band arrives. Everyone near is stung.
      brief: A swarm of bees has settled on a passerby.
      foes: [{who: the bees, as: insect swarm}]
    20:
      rule: A wolf, sold as a dog.
      title: Good with Sheep
      icon: hound
      text: A clerk is proudly walking his new dog, which is a wolf. The dose that kept it quiet at market is wearing off. The dealer, at $pub, has sold five more.
      ignored: By night the six have found each other.
      brief: A clerk is walking a wolf that he thinks is a dog.
      foes: [{who: the wolf, as: wolf}]

watches-monsters:
  title: Monsters
  die: d12
  note: This table is ours.
  rows:
    1:
      rule: 2d4 goblins, stealing a building piecemeal.
      title: Brick by Brick
      icon: brick-wall
      gang: ${2d4 goblin}
      text: $gang in workmen’s aprons are passing bricks down a drain. They are stealing $shop from the back, to rebuild below, and they have a good forged permit.
      ignored: In three days only the front is left.
      brief: $gang are stealing a shop, brick by brick.
      foes: [{who: $gang, as: goblin}]
    2:
      rule: 1d4+1 skeletons, carrying their own coffins.
      title: Evicted
      icon: coffin
      dead: ${1d4+1 skeleton}
      text: $dead file along with their coffins on their backs. Their graves were sold for building land. They are trying cellar doors, and would pay in burial rings, 50 gp, for somewhere quiet.
      ignored: They move in under $pub.
      brief: $dead, evicted, are looking for a cellar.
      foes: [{who: $dead, as: skeleton}]
    3:
      rule: A zombie, still on an errand.
      title: Back Shortly
      icon: shambling-zombie
      text: A zombie with a basket shuffles along, a note pinned to its chest. It asks for bread, ink and “one more like this, fresh,” and gives a necromancer’s address on $street.
      ignored: It collects a sleeping beggar on the way home.
      brief: A zombie is doing a necromancer’s shopping.
      foes: [{who: the zombie, as: zombie}]
    4:
      rule: 1d2+1 ghouls, following a funeral.
      title: Friends of the Family
      icon: tombstone
      veiled: ${1d2+1 ghoul}
      text: $veiled in mourning veils have joined the end of a funeral. They can smell that the man in the coffin is still alive, and may or may not mention it.
      ignored: He is buried, and they come back in a week.
      brief: $veiled in veils are following a funeral.
      foes: [{who: $veiled, as: ghoul}]
    5:
      rule: A ghost, looking for its house.
      title: The Old Address
      icon: hooded-figure
      text: A dripping ghost asks the way to a lane that was renamed long ago. It is now $street. Led there, she points out a hearthstone with 120 gp beneath, and fades.
      ignored: She tries every bedroom in the ward.
      brief: A ghost is asking the way to a vanished street.
      foes: [{who: the ghost, as: ghost}]
    6:
      rule: An ooze, eating the ironwork.
      title: Rust on the Move
      icon: spill
      text: A gray ooze is working along the street, eating railings and boot scrapers. It will follow a trail of nails anywhere. A woman is laying one toward the window bars of the jail.
      ignored: Nine prisoners are out by morning.
      brief: An ooze is being lured along with nails.
      foes: [{who: the ooze, as: ooze}]
    7:
      rule: A wererat, caught halfway through changing.
      title: Caught Short
      icon: rat
      text: A wererat in a clerk’s gown is stuck halfway through changing, with a silver coin lodged in its throat. It works for $faction, and would pay for help with copies of any letter.
      ignored: It panics, and bites two people.
      brief: A wererat is choking on a silver coin.
      foes: [{who: the wererat, as: wererat}]
    8:
      rule: An imp, buying up small debts.
      title: Debts Bought
      icon: imp
      text: An imp with a tiny desk is buying unpaid tavern scores at full value. It holds most of the street’s already, and one of the party’s. Interest is payable in small favors.
      ignored: Tonight thirty people each leave one door unlocked.
      brief: An imp is buying up everybody’s small debts.
      foes: [{who: the imp, as: imp}]
    9:
      rule: A gargoyle, grounded by a broken wing.
      title: Grounded
      icon: stone-bust
      text: A gargoyle with a snapped wing is dragging itself toward $landmark. It needs a mason and a hoist. It has watched the street for a century, and knows who uses every door.
      ignored: A road gang breaks it up, losing two men.
      brief: A gargoyle with a broken wing is crawling home.
      foes: [{who: the gargoyle, as: gargoyle}]
    10:
      rule: An ogre, collecting on a bargain.
      title: As Agreed
      icon: wood-club
      text: An ogre is going from door to door with a contract. He built a wall for $faction, which promised him “his weight in mutton or members.” He has had no mutton.
      ignored: He starts with the treasurer.
      brief: An unpaid ogre is going from door to door.
      foes: [{who: the ogre, as: ogre}]
    11:
      rule: A troll, regrowing from a trophy.
      title: The Trophy
      icon: angry-eyes
      text: The troll’s head nailed over the door of $pub has been quietly growing a body behind the signboard. It has just worked one nail loose, and it remembers who brought it here.
      ignored: It climbs down at closing time.
      brief: A troll has regrown from a trophy head.
      foes: [{who: the troll, as: troll}]
    12:
      rule: A clay man, obeying its last order.
      title: Until I Say Stop
      icon: golem-head
      text: A clay man is carrying buckets from the well to a house with water running from its windows. Its maker lies upstairs, too ill to say stop. It obeys whoever wears his ring.
      ignored: The well runs dry, and the house falls.
      brief: A clay man will not stop fetching water.
      foes: [{who: the clay man, as: clay man}]

watches-strays:
  title: Strays
  rows:
    - title: Shop Cat
      icon: cat
      text: A tiger is asleep across the doorway of $shop, with the customers inside. It walked out of an envoy’s baggage, and is worth 150 gp unmarked. It follows anyone carrying a parasol.
      ignored: It wakes at dusk, hungry.
      brief: A tiger is asleep in a shop doorway.
      foes: [{who: the tiger, as: tiger}]
    - title: Warm Water
      icon: flood
      text: A crocodile in a jeweled collar lies in the horse trough. It outgrew a lady’s bath. The collar is worth 200 gp, and is now so tight that the beast snaps at everything.
      ignored: It takes a dray horse by the nose.
      brief: A crocodile in a jeweled collar fills a horse trough.
      foes: [{who: the crocodile, as: crocodile}]
    - title: Broody
      icon: bear-head
      text: An owlbear has made a nest of market awnings, and is sitting on a heap of melons. She will go wherever they go. The stallholders have collected 35 gp, and a long pole.
      ignored: The melons fail to hatch, and she takes it badly.
      brief: An owlbear is trying to hatch some melons.
      foes: [{who: the owlbear, as: owlbear}]
    - title: Swallowed Whole
      icon: sprint
      text: An ostrich comes down the street at full stride, with a jeweler far behind. A lump the size of a 250 gp ruby is traveling down its neck. He offers a tenth.
      ignored: A poulterer has a very good day.
      brief: An ostrich is running off with a swallowed ruby.
      foes: [{who: the ostrich, as: ostrich}]
    - title: Left Outside
      icon: snake
      text: A saddled giant lizard is basking halfway up a wall. Its rider, a burglar, went in at the top window and has been caught. It will carry anyone who offers it an egg.
      ignored: It moves into the roofs, and lives on cats.
      brief: A saddled giant lizard is clinging to a wall.
      foes: [{who: the lizard, as: giant lizard}]
    - title: Open Wide
      icon: paw-print
      text: A manticore has landed on a roof, and is asking for a barber. It has a bad tooth. It promises not to eat whoever pulls it, or anyone that they care to list.
      ignored: It shoots at passersby all night, from temper.
      brief: A manticore with a toothache is demanding a barber.
      foes: [{who: the manticore, as: manticore}]

watches-two-groups:
  title: Two groups
  rule: Roll two encounters, and tangle them together. Roll any further 8 again.
  each:
    icon: direction-signs
    one: $watches-encounters
    two: $watches-encounters
    brief: $one.brief
    foes: [$one, $two]
  rows:
    - title: Collision
      text: $one.brief $two.brief They have just collided, scattering belongings everywhere.
      ignored: Each leaves with something of the other’s.
    - title: No Way Past
      text: An overturned cart pens two troubles together. $one.brief $two.brief
      ignored: Tempers go, and the guard comes.
    - title: In Tow
      text: $one.brief Close behind, and following every turn, comes more. $two.brief
      ignored: They meet at the party’s lodging.
    - title: Wrong Culprit
      text: $one.brief $two.brief The crowd blames the second business on the first.
      ignored: Stones are thrown at both.
    - title: Cover Story
      text: $one.brief $two.brief A thief steered them together, as a distraction.
      ignored: The party’s lightest valuable goes missing.
    - title: One Rope
      text: $one.brief $two.brief A fallen washing line has snarled them together.
      ignored: They pull down a balcony.
    - title: Place Your Bets
      text: $one.brief $two.brief Idlers are goading them at each other, and betting.
      ignored: Someone gets hurt.
    - title: Move Along
      text: $one.brief $two.brief One constable is arresting everything in sight, and wants help.
      ignored: He adds the party.
