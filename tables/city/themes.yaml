# A city has two themes, so no row may rule out another. Any faction can take any side.
themes:
  title: What hangs over the city
  rows:
    - name: The Siege Debt
      text: $city borrowed a fortune to buy off a besieging army. The lenders’ agents now sit in every market, taking one coin in ten, and the principal is due.
      sides:
        - text: to pay in full, and be the one who collects
          steps:
            - Assessors chalk a figure on every door in $ward.
            - Carts go around for spoons, candlesticks and spare swords.
            - Those who cannot pay are put out, and their houses auctioned.
            - The debt is paid. Half the city now rents from the collectors.
        - text: to tear up the bond and dare the lenders to come
          steps:
            - Stallholders hand the lenders’ agents buttons, and look them in the eye.
            - An agent is rolled down $street in his own coin barrel.
            - Volunteers drill at $landmark, and the price of arrows doubles.
            - The bond is burned in public. Prices fall; the walls are manned.
        - text: to settle by handing the lenders a piece of the city
          steps:
            - Foreigners with measuring chains are seen pacing out the best streets.
            - Aldermen who spoke against the lenders appear in new furs.
            - A fence goes up across $street, with a foreign sentry.
            - The debt is canceled. One ward now lives under foreign law.
    - name: The Empty Chair
      text: The old duke died without an heir. Until someone is crowned, no pardon, license or death warrant can be signed, and the jails are full of people waiting.
      sides:
        - text: to crown the duke’s exiled sister
          steps:
            - Green ribbons, the sister’s color, appear on hats in $ward.
            - Exiles slip home by twos and ask who has their houses.
            - The officers who banished her sell their furniture and buy horses.
            - She is crowned, and reads out a long list of names.
        - text: to crown a biddable carter who has the duke’s nose
          steps:
            - A ballad about the duke’s lost son is sung on every corner.
            - A midwife swears to a birthmark before crowds at $landmark.
            - Petitioners line up at a stable, and doorkeepers take their money.
            - The carter is crowned. He signs whatever his friends bring him.
        - text: to keep the chair empty for good
          steps:
            - Licenses appear with a new stamp, and the watch accepts them.
            - Householders meet on $street and elect their own judge.
            - The ducal arms are chiseled off the gates by night.
            - The chair is sawn up. An assembly rules, and votes have prices.
    - name: Something Under the Wells
      text: Something large has moved into the water under $city. Buckets come up bitten, and lately with old gold in them. People draw water in pairs, roped together.
      sides:
        - text: to kill it, whatever that does to the water
          steps:
            - A bounty of 500 gp is nailed to every wellhead.
            - Hunters go down in $ward, and bring up one barbed feeler.
            - Quicklime is carted to the wells. Households fill every pot.
            - The carcass is hauled up. Clean water costs 1 sp a pail.
        - text: to feed it and keep the gold coming
          steps:
            - Someone is lowering hams down the wells after midnight.
            - Square gold coins turn up in the change. Stray dogs grow scarce.
            - Guards stand at the best wells and keep whatever comes up.
            - The city feeds it an ox a day. It wants two.
        - text: to cap the wells and sell piped water
          steps:
            - Carts sell hill water door to door, the first jug free.
            - $street is dug up from end to end for lead pipe.
            - Masons cap the wells of $ward under a hail of crockery.
            - Every tap has a lock and a rent. The capstones thump.
    - name: Light Money
      text: The mint has been cutting its silver with tin, and the secret is out. Every stall has scales, every wage is a quarrel, and foreign coin is hoarded.
      sides:
        - text: to call in the bad coin at half its face
          steps:
            - Certain well-informed people pay off all their debts in one morning.
            - Assayers at $landmark cut every bad coin in two.
            - The watch searches mattresses in $ward for hoarded coin.
            - Sound new money is issued. Everyone’s savings are halved.
        - text: to force the bad coin on everyone at full value
          steps:
            - A grocer is pilloried for biting a coin.
            - Scales are seized from the stalls and smashed on $street.
            - Creditors hide from debtors, who chase them with bags of tin.
            - Refusing a coin is a felony. Good wares vanish under counters.
        - text: to replace the coin with paper notes of its own
          steps:
            - Porters in $ward are paid in printed slips, and bakers take them.
            - Shops post two prices, and the paper one is lower.
            - A run on the notes is met in gold, to general amazement.
            - Taxes are due in paper, and one press prints it all.
    - name: The Unpaid Company
      text: Two thousand mercenaries won the city’s last war and are camped outside, waiting for their wages. They come in daily, run up bills, and study the walls.
      sides:
        - text: to raise their pay and see them march away
          steps:
            - Collectors go from shop to shop with an upturned drum.
            - A tax on chimneys is cried. Half of $ward bricks theirs up.
            - Pay chests stand at $landmark under guard, very nearly full.
            - The company marches off. The city is broke, and the roads unguarded.
        - text: to hire them as its own private army
          steps:
            - Sergeants are seen dining well at somebody else’s expense.
            - Pikemen in new cloaks stand guard at private doors.
            - A line of pikes turns the watch back from $street.
            - The company moves inside the walls. Every house must lodge a soldier.
        - text: to break the company up without paying a penny
          steps:
            - Handbills in the camp claim that the officers were paid long ago.
            - Deserters sell their armor on $street for the price of supper.
            - The camp splits in two, and fighting is heard all night.
            - The tents are burned. Mail is cheap, and bandits hold every road.
    - name: No Room for the Dead
      text: The burial grounds are full, and anyone left unburied for nine days gets up and walks home. Families bid for graves, or shut a relative in the pantry.
      sides:
        - text: to burn the dead, against all custom
          steps:
            - Firewood is bought up and stacked outside the walls.
            - Paupers are burned at dawn. Laundry in $ward comes in gray.
            - Crews go door to door with hooks, listening at cupboards.
            - Every corpse is burned by sundown, before any questions about poison.
        - text: to open the sealed catacombs and sell the space
          steps:
            - Niches are sold on $street from a very handsome plan.
            - Masons unbrick a door in $ward. Its inner face is scratched.
            - Funerals go underground with armed escorts, and most come back.
            - The dead lie quiet below. The older tenants have the stairs now.
        - text: to let the dead walk, and put them to work
          steps:
            - A mill in $ward runs all night without lamps.
            - Agents offer the dying 5 gp for their signatures.
            - Gray figures in numbered smocks sweep $street before dawn.
            - Debts now outlast death, and are worked off at a shuffle.
    - name: The Great Fire
      text: Last year a fire took one house in five, and the deeds with them. The homeless camp in yards and porches while everyone argues over the ashes.
      sides:
        - text: to put every burned-out family back on its own plot
          steps:
            - Families mark out their old rooms with string and sleep there.
            - Shacks go up overnight. A smoking chimney is held to prove title.
            - Bailiffs are driven off $street with half bricks.
            - The old alleys are back, in timber, as crooked as before.
        - text: to buy the ashes cheap and build avenues
          steps:
            - A polite man offers the homeless 3 gp a plot.
            - Surveyors’ flags run dead straight through the camps.
            - The tents are cleared at dawn, and wagons of marble arrive.
            - A grand avenue opens. Its old residents live outside the walls.
        - text: to prove arson, and seize the land as damages
          steps:
            - Posters offer 100 gp to anyone who saw the fire start.
            - Scorched oil jars with a merchant’s mark are displayed on $street.
            - Rich men are arrested at dinner. Witnesses are in great demand.
            - Three are hanged, and the court awards their accusers every burned acre.
    - name: The Great Count
      text: Every soul, hearth and blade in $city is being written down. The counted wear a tin tag, and the uncounted are running out of attics.
      sides:
        - text: to finish the count and tax by it
          steps:
            - Numbers are painted on the doors of $street.
            - Bakers ask to see a tag before they sell a loaf.
            - Clerks rope off $ward at dawn and count it bed by bed.
            - The roll is closed. Strangers must report their lodgings every night.
        - text: to wreck the count so that it is never tried again
          steps:
            - Forty households give the same name. A cat receives a tag.
            - House numbers are repainted nightly, and the clerks get lost.
            - Tags are heaped at $landmark and melted, to cheers.
            - The count office burns. Scraps of names drift down for days.
        - text: to get the only copy, and sell what it knows
          steps:
            - The clerks start asking who sleeps where, and who visits.
            - People living under false names receive short, courteous letters.
            - A cartload of registers vanishes between one street and the next.
            - Anyone can be found for 10 gp, or lost for 100.
    - name: The Dragon’s Share
      text: For a century $city has paid a dragon to stay away. Last year’s tribute was never collected. This year’s is being gathered as usual, from everyone.
      sides:
        - text: to keep paying, and keep the handling of the money
          steps:
            - A scorched sheep is exhibited at $landmark as a warning.
            - A man is fined for saying that dragons can die.
            - Fire is seen on the hills. The collectors double their rounds.
            - The tribute is made perpetual. The wagons leave by night, unwatched.
        - text: to end the tribute and share out what is gathered
          steps:
            - Chalk dragons appear on the walls, with their feet in the air.
            - All of $ward shuts its doors on the collectors.
            - A crowd sits down around the tribute wagons and stays there.
            - Every household gets 12 gp. People spend it looking upward.
        - text: to spend the tribute on an expedition to the hoard
          steps:
            - Shares in the hoard are hawked on $street at 1 gp.
            - Smiths work nights on bolts as long as a man.
            - A scout returns with a gold cup, and everybody enlists.
            - The expedition marches with the tribute money and half the watch.
    - name: The Living Saint
      text: A laundress has begun healing the sick, three a day and no more. Pilgrims sleep in every doorway, and a place in line costs more than a horse.
      sides:
        - text: to house her in splendor and choose whom she heals
          steps:
            - Ushers with staves appear, and start keeping the line in order.
            - Numbered tickets are sold. Litters go to the front.
            - She is shown once a day, at a high window.
            - Her shrine opens. A cure is 1,000 gp, or a favor.
        - text: to have her declared a fraud and the pilgrims sent home
          steps:
            - A cured beggar tells all $street that he was never lame.
            - Her portrait is pelted at $landmark. Pilgrims retaliate with crutches.
            - She is summoned to work a miracle before judges, on demand.
            - She signs a confession. The sick are carted out of the gates.
        - text: to get her out of the city, as she has asked
          steps:
            - Several women of her build take to wearing her blue headscarf.
            - She is reported in three wards at once, and the crowds divide.
            - Her guards are found asleep. Every laundry cart is searched.
            - She is gone. Word of cures comes from one village after another.
    - name: Dear Bread
      text: Two harvests have failed and the loaf shrinks weekly. Lines form at the bakeries before dawn, in sight of private granaries that are full to the rafters.
      sides:
        - text: to break open the granaries and share out the grain
          steps:
            - The addresses of hoarders are chalked up at $landmark.
            - A grain cart is stripped on $street in under a minute.
            - Crowds stand outside the granaries all night, beating empty pots.
            - The doors come down. Everyone eats, and the seed corn goes too.
        - text: to corner the grain and name its price
          steps:
            - Buyers meet the farm carts five miles out and take everything.
            - Small bakeries close. The rest post guards.
            - People in $ward trade their house keys for sacks of flour.
            - One seller is left, and the council calls on it, hats off.
        - text: to feed the city on a fungus that it alone grows
          steps:
            - Gray buns are handed out free in $ward. They are filling.
            - Cellars are rented all over town, and kept warm and dark.
            - Wheat goes unsold. Regular eaters begin to dislike the sun.
            - The whole city eats gray bread, and can keep nothing else down.
    - name: The Wizard’s Will
      text: The wizard who kept the street lamps lit and the drains running has died. Her spells are failing one by one, and her tower has locked itself.
      sides:
        - text: to break into the tower and auction what is there
          steps:
            - Scaffolding goes up around the tower. Workers get triple pay.
            - A window is forced. Everything in $ward floats for an hour.
            - Wands are sold off a barrow on $street, untested.
            - The tower is stripped. Any fool with 200 gp may be armed.
        - text: to install a new wizard who will do as he is told
          steps:
            - A nervous young man relights one lamp, to hired applause.
            - The drains run again, in streets that have signed his petition.
            - Rival magicians leave town, some of them in a hurry.
            - The tower admits him. Light and drainage now go by favor.
        - text: to pull the tower down and do without magic
          steps:
            - Oil lamps go up on $street, with men to light them.
            - Charms and spellbooks are collected and burned at $landmark.
            - Sappers dig under the tower. It has begun to plead.
            - The tower falls. Casting a spell in town costs 50 gp.
    - name: Silver in the Cellars
      text: A man digging a privy struck silver, and the vein runs under half of $city. Everyone is tunneling. Spades cost more than swords, and houses are leaning.
      sides:
        - text: to get sole right to everything below the cellars
          steps:
            - Lawyers produce an old grant of all land below ten feet.
            - Ore is seized from wheelbarrows on $street.
            - Armed men come up through cellar floors to serve notice.
            - One great shaft works day and night. The diggers are on wages.
        - text: to let every householder dig and keep what comes up
          steps:
            - Diggers meet at $landmark and agree on rules for claims.
            - A rag picker buys a carriage. Apprentices desert their benches.
            - A claim jumper is tried underground by the diggers’ own court.
            - Digging is every citizen’s right. Prices triple, and cellars all connect.
        - text: to stop the digging before the city falls in
          steps:
            - Cracks are ringed in red paint, with the date beside them.
            - Three houses on $street go down a hole at breakfast.
            - Masked gangs tip rubble down the shafts, after shouting once.
            - The shafts are filled. Carrying a pick is grounds for arrest.
    - name: The People from the Hills
      tags: prejudice
      text: Something emptied the hill country, and six thousand hill folk have come to $city with their flocks. They take any work, and will not say what they fled.
      sides:
        - text: to make them citizens, and have their gratitude
          steps:
            - Hill folk who sign a list get soup at $landmark.
            - Hill cheese and hill fiddles become the fashion in $ward.
            - Hill folk join the watch, and ask for the night shift.
            - Six thousand take the oath, and do as their sponsors advise.
        - text: to retake the hills and send them home
          steps:
            - Recruiters on $street promise a farm to every volunteer.
            - Scouts return with a shed skin as long as a barn.
            - Hill families are listed and issued spears, willing or otherwise.
            - The column marches north. Rents fall, and everyone waits for news.
        - text: to keep them outside the law, and cheap to hire
          steps:
            - Foremen pick hill folk at dawn for 2 sp a day.
            - Hill folk need a master’s token to be out after dark.
            - Barracks go up in $ward, with bolts on the outside.
            - Wages halve for everyone. Whoever complains is replaced by noon.
    - name: The Long Sleep
      text: People are falling asleep and not waking, a dozen more each week. They neither starve nor age. Every street has its sleepers, all muttering about things to come.
      sides:
        - text: to wake the sleepers, at any risk to them
          steps:
            - Gongs and smelling salts go from house to house in $ward.
            - One sleeper is woken with hot irons, and is furious.
            - A huge bell is cast at $landmark from donated pans.
            - The bell wakes most of them. What they were dreaming wakes too.
        - text: to have the sleepers declared dead, and manage their estates
          steps:
            - Clerks call on sleepers’ families, and list the furniture.
            - Sleepers are carted to a warehouse and shelved by street.
            - The rich hire servants to pinch them every hour.
            - A week asleep is death in law. Sleeping drafts sell briskly.
        - text: to keep them asleep and sell what they foretell
          steps:
            - Scribes sit at bedsides, paying families 1 sp a night.
            - A fire on $street is announced the day before it happens.
            - Straw is laid over the cobbles, and street cries are banned.
            - The sleepers lie in one hushed hall. Tomorrow costs 100 gp.
    - name: Reds and Yellows
      text: Two great families have been killing each other since a wedding went wrong. Every shop and street now wears red or yellow, and strangers are asked to choose.
      sides:
        - text: to see the Reds win, and share the spoils
          steps:
            - Yellow awnings are slashed the length of $street.
            - The Yellows’ best swordsman is seen in a red sash.
            - The Yellows are barricaded in their mansion, buying food by basket.
            - The last Yellows ride into exile. Their shops go to friends.
        - text: to end the feud with a second wedding
          steps:
            - Two elderly aunts, one of each color, are seen sharing a bench.
            - The dead are tallied at $landmark, and found nearly even.
            - Banns are read. Bride and groom are guarded like bullion.
            - The wedding holds. Hundreds of hired blades are out of work.
        - text: to keep the feud going until both houses are ruined
          steps:
            - A truce is broken by a bolt that neither family shot.
            - Both houses sell their silver to hire out-of-town duelists.
            - Mortgage notices go up on red and yellow doors alike.
            - Both mansions are auctioned on one day, to one bidder.
    - name: The Unfinished Dome
      text: $city has been building the world’s largest dome for ninety years. Every adult owes it one day’s labor in ten. It is nearly done, and cracking.
      sides:
        - text: to close the dome this year, cracks or no cracks
          steps:
            - The cracks are plastered over and painted to look like marble.
            - Work goes on by torchlight. Visitors are handed hods.
            - An architect who resigned is arrested for spreading alarm.
            - The last stone is set. Pilgrims pour in; the building ticks.
        - text: to keep the work, and its contracts, going forever
          steps:
            - A load of stone is found to be the wrong white.
            - New plans are shown at $landmark, with four more towers.
            - Last year’s work is taken down by night and resold as new.
            - The labor due rises to one day in seven, in perpetuity.
        - text: to end the labor due and quarry the dome for houses
          steps:
            - All of $ward reports sick on its labor day.
            - Carved angels turn up as doorsteps on $street.
            - The haulers drop their ropes, leaving a block across the road.
            - The site is thrown open. Even the pigsties are marble now.
    - name: The Night Hunt
      text: On moonless nights white hounds run through $city and carry off one person who has broken an oath. People have become very careful about what they promise.
      sides:
        - text: to destroy the hounds
          steps:
            - Silver spoons are collected in $ward to be made into arrowheads.
            - Chains and nets are strung across $street at dusk.
            - A white pelt hangs at $landmark, furred with frost.
            - The last hound is killed. A great many people leave their spouses.
        - text: to get the horn that calls them, and choose the quarry
          steps:
            - Every old hunting horn in the pawnshops is bought in one day.
            - Someone is heard practicing on the rooftops. The hounds stop to listen.
            - The pack takes an honest woman who had made enemies.
            - The hounds run to order. A paw print on a door suffices.
        - text: to put everyone under oath and let the hounds keep order
          steps:
            - Shops hang out signs saying that their weights are sworn.
            - Servants and tenants are made to swear obedience, or go.
            - Half the watch is dismissed. The pack has had puppies.
            - All who enter swear to keep the laws, which are not posted.
    - name: The Lease Runs Out
      text: $city stands on land leased from the elves for five hundred years, and this is the last. Their agent has arrived with the inventory. It lists trees.
      sides:
        - text: to renew the lease, whatever the elves ask
          steps:
            - Gifts are carried to the elves’ agent, who returns the iron ones.
            - Felling a tree becomes a crime. Firewood doubles in price.
            - Everyone with a fine singing voice is put on a list.
            - The lease is renewed. Twelve singers leave each year as rent.
        - text: to have the lease voided and hold the land by force
          steps:
            - A scholar lectures at $landmark on a doubtful comma.
            - Horseshoes are nailed over every door in $ward.
            - The agent is marched out of the gate in iron cuffs.
            - The lease is burned. The woods are closer every morning.
        - text: to give the land back, and stay on as stewards
          steps:
            - Certain people are selling their houses and learning Elvish.
            - Saplings break through the paving of $street, and are guarded.
            - Notices to quit arrive, written on leaves. Exemptions can be bought.
            - A third of the city is woodland. The rest stays on sufferance.
    - name: The Clay Men
      tags: slavery
      text: A potter has learned to make clay men, who work without food or wages. There are three hundred already. Last week one of them asked a question.
      sides:
        - text: to own the kilns and put clay men in every trade
          steps:
            - Clay porters appear on $street. Live ones sit and watch.
            - New kilns smoke day and night in $ward.
            - Clay men walk the watch’s beats, and cannot be bribed.
            - All heavy work is done by clay, hired from one office.
        - text: to smash every one and lose the recipe
          steps:
            - A clay man is found in pieces, with hammer marks.
            - Idle laborers carry hammers and drill at $landmark.
            - The kilns are wrecked, and the potter goes into hiding.
            - The last one is broken for road fill. Wages go up.
        - text: to have them freed, paid, and on its side
          steps:
            - Someone is teaching the clay men to read, at night.
            - A clay man gives evidence in court, and is believed.
            - Every clay man stops where it stands, for one hour.
            - The clay men are citizens. They save their pay and buy kilns.
    - name: The Choked Channel
      when: river or coast
      text: The channel is silting up. Cargo is carried ashore over half a mile of mud, imports cost double, and the new land belongs to whoever says so.
      sides:
        - text: to dredge the channel with forced labor
          steps:
            - Magistrates start giving thirty days’ digging for every offense.
            - Idlers are swept off $street and handed buckets.
            - The dredgers bring up wrecks, and guards keep the curious away.
            - A laden ship reaches the quay. The digging can never stop.
        - text: to move the trade to its own wharves, miles away
          steps:
            - Pilots tell every captain that the channel is worse than it is.
            - A toll road is laid to a landing six miles off.
            - Warehouses are taken down, numbered and carted away.
            - The old quays rot. Everything comes in by one private road.
        - text: to wall off the mud and sell it as building land
          steps:
            - Rubble is tipped into the channel after dark.
            - Plots are auctioned at $landmark, some of them above water.
            - A dike closes, leaving a dozen boats in a field.
            - A new quarter stands on the flats, lower than the water.
    - name: The Hostage Prince
      text: $city holds a warlord’s grown son as surety for peace. He is charming, owes money everywhere, and knows the defenses. His father is dying and wants him back.
      sides:
        - text: to keep him here, under lock if need be
          steps:
            - The prince’s two guards become eight.
            - Wagons leaving the city are probed with rods.
            - His friends are arrested, and his windows bricked to slits.
            - He is shut up for life. Beacons are manned on the border.
        - text: to send him home in its debt
          steps:
            - Someone is going down $street paying the prince’s bills.
            - Horse traders from his country take rooms in $ward, without horses.
            - He misses a banquet. A double is found in his bed.
            - He takes his father’s seat. Only his friends’ caravans get through.
        - text: to sell him to the brother who wants him dead
          steps:
            - A second embassy arrives, with heavier luggage than the first.
            - The prince’s food taster is replaced, then replaced again.
            - He is accused of spying, and hooted at $landmark.
            - A closed wagon leaves at dawn. His sworn riders vow revenge.
    - name: The Lottery
      text: The city lottery has gone unwon for three years, and the prize would buy a province. Wages are paid in tickets, and shops close for each drawing.
      sides:
        - text: to rig the drawing and take the prize
          steps:
            - The blind man who draws the numbers retires, suddenly well off.
            - The drum is sent away for repairs that it did not need.
            - Someone is offering any price for tickets that end in nine.
            - An unknown wins, signs a paper, and is not seen again.
        - text: to open the prize vault in public and end the game
          steps:
            - Pawned bedding is heaped at $landmark as a reproach.
            - A former clerk tells $street that the vault echoes.
            - Ticket booths are overturned all through $ward.
            - The vault is opened, one-tenth full. Tickets blow about the gutters.
        - text: to run the lottery itself, and never let it be won
          steps:
            - A seventh number is added to the drawing, for fairness.
            - Ticket sellers go door to door, offering credit.
            - Rival games are raided, and dice are burned on $street.
            - A weekly ticket is compulsory. The prize is lent out at interest.
    - name: The Door in the Market
      text: A door in a market wall now opens on a warm, empty country under two moons. Its fruit is on every stall. Some pickers have not returned.
      sides:
        - text: to hold the door and charge for all that passes
          steps:
            - Large men stand by the door, just counting baskets.
            - A turnstile goes up. Blue fruit triples in price.
            - Unlicensed pickers are left on the far side overnight.
            - A fort encloses the door. What comes out travels in covered carts.
        - text: to throw it open to settlers
          steps:
            - Maps of free farmland are handed out in $ward.
            - Debtors and younger sons line $street with handcarts.
            - Letters come back, all cheerful, all in the same handwriting.
            - Thousands have gone through. Houses stand empty, and wages soar.
        - text: to wall it up before its owners come home
          steps:
            - A cast of a yard-long footprint is shown at $landmark.
            - Fruit stalls are overturned, and the pits gathered and burned.
            - Bricks are stacked by the door. A last recall is sounded.
            - The door is walled up, with sixty pickers still out.
