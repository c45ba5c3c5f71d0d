# Each card must suit any activity, and any reaction from hostile to friendly.
watches-peasants:
  title: Peasants
  about: meeting
  each: {doing: $watches-activities, icon: wheat}
  rows:
    - title: Thirty Cheeses
      icon: wheelbarrow
      when: not child, not teenager
      text: $who, a peasant with a barrow of cheeses, is $doing. They are a village’s rent, due today. The steward wants the lease forfeit, and is hiding at $pub to avoid being paid.
      ignored: Twelve families are evicted to make room for sheep.
      brief: $who, a peasant, is hunting a steward who refuses the rent.
    - title: A Year and a Day
      icon: sundial
      when: not child, not teenager
      tags: slavery
      text: The peasant $doing is $who, a runaway serf. At dawn $he will have lived here long enough to be free. $his lord’s reeve is two streets away, offering 20 gp for $him.
      ignored: $last is caught with an hour to go.
      brief: $who, a runaway serf, must stay uncaught until dawn.
    - title: The Oat Scoop
      icon: gold-nuggets
      when: not child, not teenager
      text: A blackened mask hangs from the belt of $who, a peasant, who is $doing. $he plowed it up beside some buried steps, and scoops oats with it. It is gold, worth 300 gp.
      ignored: A dealer gives $him 2 sp for it.
      brief: $who, a peasant, carries a gold mask as an oat scoop.
    - title: Exhibit One
      icon: stone-block
      when: not child, not teenager
      text: $who has hauled $his farm’s boundary stone to town as evidence, and is now $doing. Moving one is a hanging matter. It must be back in its hole, five miles out, before tomorrow’s survey.
      ignored: $he shows it proudly to the magistrate.
      brief: $who, a peasant, has unlawfully brought a boundary stone to court.
    - title: All We Could Raise
      icon: two-coins
      when: not child, not teenager
      text: Sent by $his village to hire heroes, $who is $doing. ${1d4+4 bandit} are coming for the harvest in three days. $he has 19 gp and a ham, and keeps being laughed at.
      ignored: $he hires two actors with a wooden sword.
      brief: $who, a peasant, wants heroes for 19 gp and a ham.
    - title: A Good Character
      icon: envelope
      when: not child, not teenager
      text: $who, a peasant who cannot read, is $doing. Stuck in $his hat is an open letter from the squire, which $he takes for a reference. It asks the jailer to hold the bearer indefinitely.
      ignored: $he delivers it, and loses $his orchard.
      brief: $who, a peasant, unknowingly carries the order for $his own arrest.
    - title: The New Owner
      icon: wax-seal
      when: not child, not teenager
      text: This morning $who, a peasant, bought $landmark for 45 gp. $he is $doing, and means to start charging admission shortly. The seller is at $pub, inking another deed.
      ignored: $last is arrested at the first toll.
      brief: $who, a peasant, believes that $he has bought $landmark.
    - title: Mushrooms
      icon: cooking-pot
      when: not child, not teenager
      text: $who brought two baskets of mushrooms, one for a cook and one for killing rats. While $doing, $he realizes that they were swapped. $he cannot find the way back to $pub.
      ignored: Fourteen diners fall ill, and the cook is charged.
      brief: $who, a peasant, has sold poisonous mushrooms to a cook.
    - title: Hot Pursuit
      icon: oak-leaf
      when: not child, not teenager
      text: A peasant in a bee veil, $who, is $doing. $his swarm has just settled inside $shop, whose owner now claims it. $last would give a year’s honey to get the queen out.
      ignored: The smoked bees sting the whole street.
      brief: $who, a peasant, has chased a swarm of bees into town.
    - title: Under the Hay
      icon: old-wagon
      when: not child, not teenager
      text: Blood drips from the hay cart of $who, who is $doing. $he found a stabbed courier, and fears being blamed. The courier, still alive, has a packet for $faction.
      ignored: The courier is left in an alley, and robbed.
      brief: $who, a peasant, has a wounded courier under $his hay.
    - title: Ruled a Dog
      icon: paw-print
      when: not child, not teenager
      text: $who, a shepherd, is $doing, with a wolf’s head in a sack. The bounty clerk called it a dog and kept the 25 gp. Now it is turning into a man’s head.
      ignored: The gate guards look in the sack.
      brief: $who, a shepherd, has a werewolf’s head in a sack.
    - title: The Hazel Twig
      icon: hole
      when: not child, not teenager
      text: A forked twig jerks in the pocket of $who, a village dowser, who is $doing. It says that there is silver under $street. $he needs diggers, and knows nothing of the strongroom down there.
      ignored: $he digs alone, and is arrested.
      brief: $who, a village dowser, has sensed silver under the street.
    - title: I Know That Face
      icon: scroll-unfurled
      when: not child, not teenager
      text: From behind a hedge, $who saw the tax wagon robbed. $he came to town to report it, and recognized the sergeant at the desk. Now $he is $doing, wondering whom to tell.
      ignored: The sergeant learns which village $he comes from.
      brief: $who, a peasant, knows that a watch sergeant is a highwayman.
    - title: Six Miles Out
      icon: round-bottom-flask
      when: not child, not teenager
      text: Three physicians have refused $who, a peasant, who is now $doing. $his sister has been two days in labor, six miles out. $he has a fast cart, and is ready to kidnap the fourth.
      ignored: $he seizes a tooth puller by mistake.
      brief: $who, a peasant, will do anything to get a healer.
    - title: Money Back
      icon: wood-club
      when: not child, not teenager
      kin: ${1d4+2 farmer}
      text: $who is $doing, backed by $kin. They paid a wizard for rain, and want any wizard to refund it.
      ignored: They duck an astrologer.
      brief: $kin want a refund from any wizard.
      foes: [{who: $kin, as: farmer, level: 1}]
    - title: Best in Show
      icon: pig
      when: not child, not teenager
      text: The peasant $doing is $who, whose prize sow was stolen. $he has tracked her to $pub, and brought a flail.
      ignored: Roast pork, then arson.
      brief: $who, a peasant, is coming for a stolen sow.
      foes: [{who: $who, as: farmer}]
    - title: A Fair Price
      icon: key
      when: teenager
      tags: minor
      text: Sent to sell the family cow, $who swapped her for a key that opens any lock once. $he is $doing, afraid to go home. The key works, and $he would take 12 gp for it.
      ignored: $he tries it on the mint.
      brief: $who, a farm youth, has swapped a cow for a magic key.
    - title: Nine Too Many
      icon: sheep
      when: teenager
      tags: minor
      text: $who, a young drover, is $doing while $his flock blocks the street. $he left home with twenty sheep, and has twenty-nine. The extra ones wear rings, and keep trying to reach the courthouse.
      ignored: A missing jury is sold for mutton.
      brief: $who, a young drover, has nine sheep that used to be people.
    - title: The Hiring Fair
      icon: spade
      when: teenager
      tags: minor
      text: A farm youth for hire, $who, is $doing. $he can manage mules, set snares and carry a torch, for 3 sp a day. $his last master kept $his wages.
      ignored: ${faction that is criminal} takes $him on as a lookout.
      brief: $who, a farm youth, is looking for a master.
    - title: The Squire’s Mare
      icon: horse-head
      when: teenager
      tags: minor
      text: A splendid mare follows $who, a ragged stable hand, who is $doing. $he borrowed her to see the city, and lamed her. She must be sound and home by morning, eight miles away.
      ignored: $he ties her outside the party’s lodging.
      brief: $who, a stable hand, has borrowed and lamed a fine mare.
    - title: Come Home, Brother
      icon: drum
      when: teenager
      tags: minor
      text: The farm youth $doing is $who, whose brother has enlisted. Without him the harvest will rot. The recruiter, at $pub, wants 15 gp to release him, but cannot resist a bet.
      ignored: The company marches at dawn, with both of them.
      brief: $who, a farm youth, wants $his brother out of the army.
    - title: Still Warm
      icon: hawk-emblem
      when: child
      tags: minor, child-peril
      text: $who, a farm child, is $doing. In $his basket, among the hens’ eggs, is one as big as a loaf, priced at 5 cp. It is a griffon’s, and the mother is circling very high up.
      ignored: She lands in the market at dusk.
      brief: $who, a farm child, is selling a griffon’s egg.
    - title: Living Memory
      icon: gavel
      when: old
      text: Only $who remembers where the village common ended, and the court sits tomorrow. The old peasant is $doing. Two of the landlord’s men will offer $him a long ride in a closed coach.
      ignored: The witness is absent, and the common is fenced.
      brief: $who, an old peasant, is the only witness against a landlord.
    - title: With Interest
      icon: shiny-purse
      when: old
      text: Fifty years ago a stranger lent $who the price of a plow. The old peasant has come to repay it, and is $doing, with 60 gp clinking in a sock. The lender’s heir is $someone.
      ignored: A helpful cutpurse offers to deliver it.
      brief: $who, an old peasant, is carrying 60 gp in a sock.

watches-townsfolk:
  title: Townsfolk
  about: meeting
  each: {doing: $watches-activities, icon: hood}
  rows:
    - title: In the Wash
      icon: clothesline
      when: not child, not teenager
      text: $who, who takes in washing, is $doing. On top of $his basket lies a judge’s shirt with somebody else’s blood down it. $he cannot decide between cold water and asking for 50 gp.
      ignored: $he asks, and the laundry burns down.
      brief: $who, a launderer, has a judge’s bloodstained shirt.
    - title: Spare Key
      icon: padlock
      when: not child, not teenager
      text: The locksmith’s hand $doing is $who. $he copied a key for a polite customer, and has since learned that it opens $shop. $he wants the burglary stopped without $his name coming up.
      ignored: The shop is emptied tonight, and $last is arrested.
      brief: $who has innocently cut a key for a burglar.
    - title: Officially Dead
      icon: tombstone
      when: not child, not teenager
      text: A clerk’s slip has recorded $who, a cooper, as dead. $he is $doing while a cousin sells $his furniture. The registry will correct it only on the oath of three strangers, or for 30 gp.
      ignored: Being past prosecution, $he takes up robbery.
      brief: $who, a cooper, has been wrongly registered as dead.
    - title: The Quiet Lodger
      icon: wooden-door
      when: not child, not teenager
      text: $who lets rooms on $street, and is $doing to put off going home. The attic lodger has stopped coming down, and the ceiling is growing fur. Whoever goes up lodges free.
      ignored: It reaches the stairs, and the house next door.
      brief: $who, who lets rooms, is afraid of $his attic lodger.
    - title: Two Households
      icon: ring
      when: not child, not teenager
      text: A carter named $who is $doing, with two identical bouquets under one arm. $he has two spouses, and both expect $him at $pub tonight. Any diversion is worth 10 gp.
      ignored: The spouses meet, get along, and hire an assassin.
      brief: $who, a carter, has two spouses who are about to meet.
    - title: Up the Flue
      icon: ladder
      when: not child, not teenager
      text: Black with soot, $who the sweep is $doing. From inside a chimney $he heard the officers of $faction plan to ruin $someone. $he dropped a brush with $his name on it.
      ignored: $last has a fall from a low roof.
      brief: $who, a sweep, has overheard a plot from a chimney.
    - title: The Short Straw
      icon: torch
      when: not child, not teenager
      text: $who, a timid tailor in a borrowed helmet, is $doing. $he must patrol $ward tonight. The last two who went were bitten. A substitute gets a new coat.
      ignored: $he is bitten too, and stops going out by day.
      brief: $who, a tailor, wants a substitute for the night round.
    - title: Behind the Plaster
      icon: brick-wall
      when: not child, not teenager
      text: $who, a bricklayer, is $doing. Last week $he was blindfolded and paid 20 gp to wall up a door, and something knocked. $he counted the steps, and could find the house again.
      ignored: The prisoner has water for two more days.
      brief: $who, a bricklayer, fears that $he has walled someone up.
    - title: Dismissed
      icon: cake-slice
      when: not child, not teenager
      text: After twenty years as cook in a great house, $who was turned off this morning without wages. $he is $doing. $he still has the scullery key, and knows what the dogs like.
      ignored: $he sells both to a gang, who hurt the other servants.
      brief: $who, a dismissed cook, has the key to a mansion.
    - title: Standing Surety
      icon: scales
      when: not child, not teenager
      text: $who, a glazier, pledged $his house that a friend would appear in court tomorrow. The friend is at $pub, buying a horse. $last is $doing, sick with worry.
      ignored: The friend rides off, and the bailiffs take the house.
      brief: $who, a glazier, stood bail for a friend who is bolting.
    - title: No More Rats
      icon: rat
      when: not child, not teenager
      text: Empty cages hang from the pole of $who, a rat catcher, who is $doing. Every rat left $ward two nights ago. $he offers $his map of the drains to whoever learns why.
      ignored: The cats go next, and then the dogs.
      brief: $who, a rat catcher, wants to know why the rats left.
    - title: The Other Parcel
      icon: present
      when: not child, not teenager
      text: At the baths, $who was handed the wrong bundle. The weaver is now $doing. $his new cloak holds poison and a sketch of $someone. Its owner has $his address.
      ignored: The poisoner calls tonight to exchange clothes.
      brief: $who, a weaver, is wearing a poisoner’s cloak by mistake.
    - title: Not Paying
      icon: meat-cleaver
      when: not child, not teenager
      text: Cleaver in belt, $who the butcher is $doing. $he has stopped paying ${faction that is criminal}, and expects armed strangers today.
      ignored: The real collectors break $his arm.
      brief: $who, a butcher, is braced for a gang’s collectors.
      foes: [{who: $who, as: tradesman, weapon: cleaver, damage: d6}]
    - title: The Masterwork
      icon: anvil
      when: teenager
      tags: minor
      text: An apprentice cutler, $who, is $doing. The master has stolen $his test piece, and put it on sale at $shop. The guild examines $him tomorrow, with it or without.
      ignored: $he fails, and is bound for seven more years.
      brief: $who, an apprentice, wants $his stolen test piece back.
    - title: Business as Usual
      icon: scales
      when: teenager
      tags: minor
      text: $who, a chandler’s apprentice, is $doing. $his master went into the cellar a month ago and did not come up. $last has run the shop ever since, rather well, but the guild inspector calls tomorrow.
      ignored: The inspector goes into the cellar too.
      brief: $who, an apprentice, is hiding $his master’s disappearance.
    - title: Lost the Message
      icon: sprint
      when: teenager
      tags: minor
      text: The messenger $doing is $who, who dropped a sealed letter down a drain. Luckily $he had read it. It warns $someone to sleep elsewhere tonight, and $he dares not deliver it by mouth.
      ignored: The house is broken into at midnight.
      brief: $who, a young messenger, has lost an urgent warning.
    - title: Borrowed Pearls
      icon: gem-necklace
      when: teenager
      tags: minor
      text: A young servant, $who, is $doing. $he wore the family’s pearls for a dare, and a jackdaw took them to the top of $landmark. The jewel box will be opened at supper.
      ignored: $he runs away, and the footman is blamed.
      brief: $who, a young servant, must get pearls back from a jackdaw.
    - title: Ink Still Wet
      icon: quill-ink
      when: teenager
      tags: minor
      text: Inky to the elbows, $who, a printer’s apprentice, is $doing. $he has just set tomorrow’s wanted bills, and one describes a member of the party. For 2 gp $he could get the nose wrong.
      ignored: The bill goes up, offering 50 gp.
      brief: $who, a printer’s apprentice, has seen the party’s wanted bill.
    - title: Sworn Guide
      icon: slingshot
      when: child
      tags: minor
      text: $who, a baker’s child, is $doing. $he knows a way into $landmark through a coal hole, and sells it for a real dagger. Some men bought it yesterday, on credit.
      ignored: The men use it tonight, and leave with three sacks.
      brief: $who, a baker’s child, sells a secret way into $landmark.
    - title: The Last Tenant
      icon: family-house
      when: old
      text: $faction has bought every house in the row except that of $who, a retired tiler, who is $doing. Bricks come through $his window nightly. $he wants large lodgers, and offers free beds.
      ignored: The house comes down, uncovering a vault.
      brief: $who, an old tiler, is being bullied out of $his house.

watches-guards:
  title: Guards
  about: meeting
  each: {doing: $watches-activities, icon: chain-mail}
  rows:
    - title: One Cuff Empty
      icon: manacles
      when: not child, not teenager
      text: An empty manacle dangles from the wrist of $who, a guard, who is $doing. $he must hand in one forger within the hour. The real one has a sister at $pub, but anyone would do.
      ignored: A scribe gets six years.
      brief: $who, a guard, has lost a prisoner and needs another.
    - title: Behind on Arrests
      icon: gavel
      when: not child, not teenager
      text: $who of the watch is $doing, two arrests short for the month. Carrying rope after noon is technically an offense.
      ignored: $he takes in two bell ringers.
      brief: $who, a guard, needs two more arrests today.
      foes: [{who: $who, as: guard}]
    - title: In Pawn
      icon: pay-money
      when: not child, not teenager
      text: $who, a guard, is $doing. $his sword is painted wood. The real one is pledged at $shop for 8 gp, and inspection is tonight. $he has the keys to a postern gate.
      ignored: A smuggler pays, and borrows the keys.
      brief: $who, a guard, has pawned $his sword before an inspection.
    - title: Case Closed
      icon: footsteps
      when: not child, not teenager
      text: Ordered to forget three drownings in dry rooms, $who of the watch is $doing. $his notes show that all three had served on one jury. $he needs outsiders to guard the next juror, $someone.
      ignored: A fourth juror drowns, and $last is demoted.
      brief: $who, a guard, is working on a forbidden murder case.
    - title: Plain Clothes
      icon: hood
      when: not child, not teenager
      text: Dressed as a beggar from the ankles up, $who of the watch is $doing. $he meets ${faction that is criminal} tonight as a new recruit, and has not thought about $his regulation boots.
      ignored: $he is held in a cellar, for 100 gp ransom.
      brief: $who, a guard, is going undercover in a poor disguise.
    - title: The Honest One
      icon: scales
      when: not child, not teenager
      text: $who, the only guard in $ward who refuses bribes, is $doing. $his comrades are sending $him against six smugglers tonight, and will not turn up. $he may deputize anyone, at 1 gp each.
      ignored: $he goes in alone, and is carried out.
      brief: $who, an honest guard, has been set up by $his comrades.
    - title: Peace Knots
      icon: swords-emblem
      when: not child, not teenager
      patrol: ${1d3+1 guard}
      text: Sergeant $who is $doing while $patrol wire all swords into their scabbards. The wire costs 1 gp.
      ignored: Unwired blades are seized tomorrow.
      brief: $patrol are wiring every sword into its scabbard.
      foes: [{who: $patrol, as: guard, level: 1}]
    - title: Never Relieved
      icon: medieval-gate
      when: not child, not teenager
      text: $who was posted at a cellar door two days ago, and forgotten. Gray with tiredness, $he is $doing nearby. $he would give 5 gp for an hour’s relief. Inside are confiscated spellbooks.
      ignored: $he falls asleep, and students clear the shelves.
      brief: $who, a guard, has been two days at $his post.
    - title: Serve It Yourself
      icon: scroll-unfurled
      when: not child, not teenager
      text: A warrant sticks out of the belt of $who, a guard, who is $doing. It is for $his own mother, a fence on $street. $he hopes that somebody will get there first.
      ignored: She is taken, and names all her customers.
      brief: $who, a guard, is slowly going to arrest $his mother.
    - title: The Evidence
      icon: locked-chest
      when: not child, not teenager
      text: $who of the watch is $doing, with a box that is due in court. It holds a skull that can name its murderer. $his escort has been bribed to go home.
      ignored: Four masked men take it at the next corner.
      brief: $who, a guard, is carrying a talking skull to court alone.
    - title: Whistle Thief
      icon: hunting-horn
      when: not child, not teenager
      text: Someone has stolen the signal horn of $who, a guard, who is $doing. Whenever it blows, the watch comes running, and a shop elsewhere is robbed. $he offers 15 gp, privately.
      ignored: Tonight it is the turn of $shop.
      brief: $who, a guard, has lost $his horn to burglars.
    - title: Hired Livery
      icon: knight-banner
      when: not child, not teenager
      text: $who, a guard of $faction, is $doing. $he is paid to keep this street empty of witnesses for ten minutes.
      ignored: A clerk is bundled into a coach.
      brief: $who, a private guard, is clearing the street of witnesses.
      foes: [{who: $who, as: guard}]
    - title: Last Day
      icon: sundial
      when: grown or old
      text: At the next bell $who retires from the watch, with a pension if $his beat stays quiet. $he is $doing, with $his back firmly turned on a burglary. Could someone deal with it unofficially?
      ignored: The householder screams, and the pension is lost.
      brief: $who, a guard, is ignoring a burglary to save $his pension.
    - title: The Hero
      icon: crown
      when: not child, not teenager
      text: $who wears a medal for killing a troll that really died of bad meat. The guard is $doing. Now $he has been ordered to kill another, under $street. Helpers get $his savings, 40 gp.
      ignored: $he deserts, and the troll stays.
      brief: $who, a guard with an unearned medal, must fight a troll.
    - title: Count Them Again
      icon: castle
      when: not child, not teenager
      text: A gate guard, $who, mutters figures while $doing. Every day this week, ten more pilgrims have come in than gone out, all of them walking in step. $his captain wants proof before acting.
      ignored: Seventy soldiers seize the gatehouse from inside.
      brief: $who, a gate guard, suspects that soldiers are slipping into town.
    - title: Found Money
      icon: coins
      when: not child, not teenager
      text: $who, a guard, is $doing, and clinks with every move. $he has pocketed 80 gp from a raid, and is sure that someone has been sent after it.
      ignored: $his partner takes the blame.
      brief: $who, a guard, is jumpy and full of stolen coin.
      foes: [{who: $who, as: guard}]

watches-merchants:
  title: Merchants
  about: meeting
  each: {doing: $watches-activities, icon: scales}
  rows:
    - title: Ripe Today
      icon: pear
      when: not child, not teenager
      text: $who, a merchant with three wagons of ripe peaches, is $doing. ${faction that is guild} has frightened off every buyer, to get them cheap tomorrow. $he will give a third to whoever sells the lot, worth 150 gp.
      ignored: $he dumps them at the guildhall.
      brief: $who, a merchant, has three wagons of peaches and no buyers.
    - title: Keeping Up
      icon: shiny-purse
      when: not child, not teenager
      text: In $his last good coat, $who the silk merchant is $doing. $he is penniless, and meets an investor at $pub tonight. $he promises 40 gp, afterward, for an impressive retinue.
      ignored: The investor, who is also penniless, takes the coat.
      brief: $who, a ruined merchant, needs a retinue for one evening.
    - title: Personal Effects
      icon: gem-necklace
      when: not child, not teenager
      text: The merchant $doing is $who, who deals in jeweled daggers. Stock pays duty at the gate, but personal weapons go free. $he has eighteen outside the walls, at 2 gp each to wear in.
      ignored: $he tries wearing them all, and is arrested.
      brief: $who, a merchant, wants eighteen daggers worn past the customs.
    - title: Half a Note
      icon: locked-chest
      when: not child, not teenager
      text: $who, a wool merchant, is $doing. $he holds half of a note for 400 gp. $his late partner has the other half, and was buried with it. A tenth goes to whoever fetches it.
      ignored: The gravedigger gets there first.
      brief: $who, a merchant, needs a paper from $his partner’s grave.
    - title: Salt
      icon: dove
      when: not child, not teenager
      text: A pigeon has told $who that the salt caravan is lost. The merchant is $doing, very calmly. $he wants strangers to buy up salt quietly before the rider arrives, for a tenth of the profit.
      ignored: Salt, and so rations, cost triple by tomorrow.
      brief: $who, a merchant, knows that salt is about to be scarce.
    - title: My Carpets
      icon: wool
      when: not child, not teenager
      text: Robbed on the road last month, $who has just seen $his own carpets for sale at $shop. The merchant is $doing. $he offers 60 gp to have the next delivery followed home.
      ignored: $he makes a scene, warning the robbers.
      brief: $who, a merchant, has spotted $his stolen carpets on sale.
    - title: The Quiet Alley
      icon: locked-chest
      when: not child, not teenager
      swords: ${1d2+1 bodyguard}
      text: $who, a gem dealer, is $doing. $his $swords have just agreed between themselves on a quiet alley.
      ignored: They rob $him there of 500 gp in opals.
      brief: A gem dealer’s $swords are planning to rob $him.
      foes: [{who: $swords, as: mercenary, level: 2}]
    - title: Heavily Insured
      icon: fire
      when: not child, not teenager
      text: Smelling of lamp oil, $who the cloth merchant is $doing. $he wants witnesses that $he was nowhere near $his warehouse this hour. $he does not know that a family sleeps in its loft.
      ignored: The candle burns down, and then $street.
      brief: $who, a merchant, needs an alibi for a fire.
    - title: Parts Wanted
      icon: tentacle-strike
      when: not child, not teenager
      text: $who buys horns, glands and hides for the alchemists, and is $doing. $he owes them a manticore liver in four days, and $his hunter has been eaten. The job pays 120 gp.
      ignored: $he supplies a calf’s, and the antidotes fail.
      brief: $who, a merchant, urgently needs a manticore’s liver.
    - title: The Interpreter’s Cut
      icon: conversation
      when: not child, not teenager
      text: $who, an amber merchant, is $doing while $his interpreter closes a deal. Anyone listening can hear the buyer offer 300 gp, and the interpreter report 200. $last has a caravan leaving soon, with room for friends.
      ignored: The interpreter pockets the difference.
      brief: $who, a merchant, is being cheated by $his interpreter.
    - title: Unclaimed Freight
      icon: stone-block
      when: not child, not teenager
      text: $who, a merchant, is $doing. $his crate has air holes. The wizard who ordered it has died. It is anyone’s for the freight, 14 gp. Inside is an imp that keeps accounts.
      ignored: It talks its way out, and into a bank.
      brief: $who, a merchant, is selling a crate with air holes.
    - title: The Sleeping Partner
      icon: wax-seal
      when: not child, not teenager
      text: The grain merchant $doing is $who, who once sold a devil a tenth of “everything I have.” It collects tonight, and is bringing a saw. $last offers 100 gp for a loophole.
      ignored: $he is next seen short of one arm.
      tags: gore
      brief: $who, a merchant, owes a devil a tenth of $himself.

watches-pilgrims:
  title: Pilgrims
  about: meeting
  each: {doing: $watches-activities, icon: prayer}
  rows:
    - title: One Badge Short
      when: not child, not teenager
      text: $who, a pilgrim with eight shrine badges, is $doing. The ninth shrine has been built over, and is now the cellar of $pub. The keeper refuses to let $him down there.
      ignored: $he breaks in, and meets the smugglers.
      brief: $who, a pilgrim, must pray in the cellar of $pub.
    - title: By Proxy
      icon: footsteps
      when: not child, not teenager
      text: The pilgrim $doing is $who, who walks off rich people’s sins for a fee. $he carries them in writing, under seal. A blackmailer has offered 200 gp for the satchel, and will not ask twice.
      ignored: It is stolen, and three families start paying.
      brief: $who, a pilgrim for hire, carries rich people’s written confessions.
    - title: Putting It Back
      icon: church
      when: not child, not teenager
      text: Years ago $who stole a saint’s finger from ${faction that is temple}, and has had no luck since. Now in pilgrim’s gray, $he is $doing. $he needs help breaking in to return it.
      ignored: $he is caught at the reliquary, holding it.
      brief: $who, a pilgrim, wants to smuggle a stolen relic back.
    - title: Under a Vow
      icon: lips
      when: not child, not teenager
      text: $who, a pilgrim, is $doing. $he saw who burned $street, but cannot write, and has vowed silence until $he reaches a shrine two dangerous days away.
      ignored: The wrong man is sentenced in five days.
      brief: $who, a pilgrim vowed to silence, witnessed a crime.
    - title: The Common Purse
      icon: three-friends
      when: not child, not teenager
      text: Thirty footsore pilgrims trail after $who, who is $doing. Their guide has gone off with the common purse, 90 gp, and is dicing at $pub. Their vows forbid force.
      ignored: They camp outside the party’s lodging, singing.
      brief: $who leads thirty pilgrims whose guide has robbed them.
    - title: Grandmother’s Wish
      icon: coffin
      when: teenager
      tags: minor
      text: $who, a young pilgrim, is $doing, with an urn tied to $his back. The ashes must be scattered from the top of $landmark, which is forbidden. Meanwhile, Grandmother keeps offering advice.
      ignored: The urn is confiscated, and nags the watch house.
      brief: $who, a young pilgrim, carries an urn that talks.
    - title: The Daily Miracle
      icon: fountain
      when: child or teenager
      tags: minor, child-peril
      text: The young pilgrim $doing is $who, whose uncle stages $his cure at every shrine, and passes the hat. $he is sick of it. $his mother’s house is a day’s walk away.
      ignored: ${faction that is temple} exposes them, and the uncle flees alone.
      brief: $who, a young pilgrim, wants to stop faking cures.
    - title: The Last Mile
      icon: leather-boot
      when: old
      text: After nine hundred miles, $who is $doing within sight of the shrine. The old pilgrim is fated to die on arriving, and would welcome any delay. $he knows every road west.
      ignored: Kind priests carry $him the rest of the way.
      brief: $who, an old pilgrim, is putting off the last mile.

watches-knights:
  title: Knights
  about: meeting
  each: {doing: $watches-activities, icon: knight-banner}
  rows:
    - title: Held for Stabling
      icon: horse-head
      when: not child, not teenager
      text: $who, a knight in spurs and no armor, is $doing. $pub holds $his harness against a 35 gp bill. A backer would get half of tomorrow’s tourney prize, 300 gp.
      ignored: $he turns to highway robbery, on foot.
      brief: $who, a knight, cannot pay to get $his armor back.
    - title: A Rash Vow
      icon: sword-clash
      when: not child, not teenager
      text: The knight $doing is $who, sworn at a feast to fight everyone wearing green. $he regrets it, but checks each passerby.
      ignored: A gardener is badly hurt.
      brief: $who, a knight, must fight anyone wearing green.
      foes: [{who: $who, as: knight}]
    - title: Prisoner on Parole
      icon: flying-flag
      when: not child, not teenager
      text: Captured in a forgotten war, $who swore to stay until ransomed. The knight is $doing. $his heirs will not send the 200 gp, but being carried off by force would be honorable.
      ignored: The heirs sell $his castle.
      brief: $who, a knight on parole, hopes to be kidnapped.
    - title: Borrowed Plate
      icon: chain-mail
      when: not child, not teenager
      text: $who, whose armor is a size too large, is $doing. $he was the squire until the knight died on the road, and has worn the name since. The dead knight’s brother has just invited $him to dinner.
      ignored: $he is unmasked, and tried for murder.
      brief: $who, a squire, is passing as $his dead knight.
    - title: The Wrong Dragon
      icon: fire-breath
      when: not child, not teenager
      text: Singed and thoughtful, $who the knight is $doing. $he has been paid and toasted for killing a dragon. Only $he knows that it was a hatchling, and that the mother can follow a scent.
      ignored: Farms burn, one night’s flight nearer each time.
      brief: $who, a knight, is being tracked by a dragon’s mother.
    - title: Champion for Hire
      icon: crossed-swords
      when: not child, not teenager
      text: $who, a knight, is $doing. Tomorrow $he fights a lawsuit for $faction against a beekeeper, who has no champion.
      ignored: The beekeeper loses the farm by default.
      brief: $who, a knight, is hired to fight a beekeeper’s lawsuit.
      foes: [{who: $who, as: knight}]
    - title: Sealed Orders
      icon: envelope
      when: not child, not teenager
      text: A knight of the crown, $who, is $doing. $he must burn a village for unpaid taxes, unless the written order is stolen. $he has let it hang out of $his belt all day.
      ignored: $he rides at dawn, with torches.
      brief: $who, a knight, is hoping to have $his orders stolen.
    - title: Three Recruits
      icon: castle
      when: grown or old
      text: $who, last knight of a poor order, is $doing. Unless three recruits swear by midnight, its tower goes to $faction. They would get free beds for life, and a duty to keep the cellar shut.
      ignored: The new owners open the cellar.
      brief: $who, the last knight of an order, needs three recruits.

watches-mercenaries:
  title: Mercenaries
  about: meeting
  each: {doing: $watches-activities, icon: swords-emblem}
  rows:
    - title: Dead Men’s Pay
      icon: receive-money
      when: not child, not teenager
      text: Captain $who is $doing. $he draws pay for sixty pikes and has fifty, and the city counts them this afternoon. Anyone who stands in line and answers to a dead man’s name gets 3 gp.
      ignored: Dismissed unpaid, the company loots a suburb.
      brief: $who, a mercenary captain, needs bodies for a muster.
    - title: Paid by Both
      icon: two-coins
      when: not child, not teenager
      x: $someone
      text: The mercenary $doing is $who. Under two names, $he has been hired both to guard $x and to rob $x.him tonight. $he needs someone to lose a convincing fight, for 15 gp.
      ignored: $he plays both parts, and upsets a lamp.
      brief: $who, a mercenary, has been hired by both sides.
    - title: Absent from Roll Call
      icon: scroll-unfurled
      when: not child, not teenager
      text: $who, a mercenary, is $doing, badge torn off. $he deserted rather than burn a hospital, and is worth 30 gp.
      ignored: The provost hangs $him tomorrow.
      brief: $who, a deserter, has a price on $his head.
      foes: [{who: $who, as: mercenary}]
    - title: A Comrade’s Share
      icon: shiny-purse
      when: not child, not teenager
      text: Back from a siege, $who is $doing. The mercenary promised to bring a dead friend’s 70 gp to his family on $street, and has spent half. $he needs paying work by tonight.
      ignored: $he makes it up by robbing $shop.
      brief: $who, a mercenary, has spent half of a dead friend’s pay.
    - title: In Lieu of Wages
      icon: log
      when: not child, not teenager
      crew: ${1d4+2 sapper}
      text: $who is $doing while $crew unload a battering ram. Their paymaster has locked himself in with their wages.
      ignored: They try the wrong house first.
      brief: $crew, unpaid, are bringing a ram to their paymaster.
      foes: [{who: $crew, as: mercenary, level: 1}]
    - title: Taking Measurements
      icon: measure-tape
      when: not child, not teenager
      text: A knotted cord trails from the pack of $who, a mercenary engineer, who is $doing. $he has measured the city wall for a foreign prince, and found a weak spot. The notes cost 100 gp.
      ignored: The prince gets them, and comes in spring.
      brief: $who, a mercenary, is selling the weak spot in the walls.

watches-pirates:
  title: Pirates
  about: meeting
  each: {doing: $watches-activities, icon: anchor}
  rows:
    - title: Built Over
      icon: treasure-map
      when: not child, not teenager
      text: $who, a pirate just out of prison, is $doing. Twelve years ago $he buried 600 gp in an empty lot, and $shop now stands on it. $he needs the owner kept busy.
      ignored: $he tunnels in, and the shop front collapses.
      brief: $who, a pirate, has treasure buried under $shop.
    - title: Pardon Expires
      icon: wax-seal
      when: not child, not teenager
      text: The pirate $doing is $who, pardoned if $he reaches the courthouse today. Until then $he is worth 80 gp.
      ignored: Bounty hunters take $him on the steps.
      brief: $who, a wanted pirate, is racing to sign a pardon.
      foes: [{who: $who, as: smuggler}]
    - title: Ransom Refused
      icon: crown
      when: not child, not teenager
      text: $who, a pirate, is $doing, while a young lord criticizes. He is a hostage, and his family has declined to pay for three years. $last now offers 20 gp to anyone who will rescue him.
      ignored: The crew elects the hostage captain.
      brief: $who, a pirate, cannot get rid of a noble hostage.
    - title: Prize Crew
      icon: old-wagon
      when: not child, not teenager
      crew: ${1d4+2 pirate}
      text: Captain $who is $doing. Having lost their ship, $his $crew now board wagons, and are eyeing one with grapnels ready.
      ignored: They capture a load of turnips.
      brief: $crew, shipless, are about to board a wagon.
      foes: [{who: $crew, as: smuggler, level: 1}]
    - title: The Bird Knows
      icon: hawk-emblem
      when: not child, not teenager
      text: $who, a pirate with scratched hands, is $doing. $his dead captain’s parrot knows the bearings of the hoard, and has been sold to $someone. $last offers a share for the bird.
      ignored: The parrot recites the bearings at a dinner party.
      brief: $who, a pirate, is after a parrot that knows too much.
    - title: Going Straight
      icon: bread
      when: not child, not teenager
      text: Floury sleeves hide the tattoos of $who, once a pirate and now a baker, who is $doing. Three old shipmates want $him for one more job, or they will tell the watch. $he knows where they sleep.
      ignored: $he helps them rob a convoy.
      brief: $who, a retired pirate, is being blackmailed by old shipmates.

watches-adventurers:
  title: Adventurers
  about: meeting
  each: {doing: $watches-activities, icon: torch}
  rows:
    - title: Five Packs
      when: not child, not teenager
      text: $who, an adventurer with five packs, is $doing. The other four owners are behind a fallen portcullis, a day’s ride north, with water for three days. $he ran, and would rather leave that part out.
      ignored: $he sells the packs. One owner survives.
      brief: $who, an adventurer, has left four friends trapped underground.
    - title: It Will Not Let Go
      icon: bowie-knife
      when: not child, not teenager
      text: Drawn sword in hand, $who is $doing. The adventurer cannot put it down until it tastes blood. A scratch would do.
      ignored: The sword picks someone itself.
      brief: $who, an adventurer, cannot let go of a thirsty sword.
      foes: [{who: $who, as: fighter}]
    - title: Mostly Stone
      icon: stone-bust
      when: not child, not teenager
      text: $who, an adventurer, is $doing. The statue on $his handcart is $his partner. The cure costs 300 gp, and a collector has offered 350 for the statue. $he wants help stealing it back afterward.
      ignored: The collector has it drilled for a fountain.
      brief: $who, an adventurer, is wheeling a petrified partner about.
    - title: No Small Coin
      icon: coins
      when: not child, not teenager
      text: Hungry and rich, $who the tomb robber is $doing. $he is selling a dead king’s gold coins at half price. Each night the king walks toward whoever holds the most.
      ignored: $he pays for supper at $pub with the lot.
      brief: $who, an adventurer, is selling a dead king’s gold cheap.
    - title: Next of Kin
      icon: three-friends
      when: not child, not teenager
      text: $who, an adventurer in new mail, is $doing. $he hires porters at triple pay, insures their lives, and has lost nine.
      ignored: Three more sign up today.
      brief: $who, an adventurer, insures $his porters and loses them.
      foes: [{who: $who, as: fighter}]
    - title: Selling Up
      icon: treasure-map
      when: not child, not teenager
      text: White-haired since last week, $who is $doing. The adventurer is giving up the trade, and wants 25 gp for $his rope, lantern and map. The map is excellent, as far as a door marked “No.”
      ignored: Some students buy it, and open the door.
      brief: $who, a shaken adventurer, is selling $his gear and map.

watches-barbarians:
  title: Barbarians
  about: meeting
  each: {doing: $watches-activities, icon: barbarian}
  rows:
    - title: Guest Right
      when: not child, not teenager
      x: $someone
      text: $x once gave a cup of water to $who, a barbarian, who has come to repay it by killing an enemy. $he is $doing. $x.last only grumbled about a neighbor, and wants this stopped.
      ignored: The neighbor is challenged at dawn.
      brief: $who, a barbarian, means to repay a kindness with a killing.
    - title: The Treaty Stone
      icon: stone-block
      when: not child, not teenager
      text: An envoy of the hill clans, $who, is $doing. Clerks have kept $him waiting a month to renew the peace, which lapses at sunset. $he needs any magistrate to share bread with $him, willing or not.
      ignored: The clans close the north road.
      brief: $who, a barbarian envoy, cannot find anyone to make peace with.
    - title: The Hat Stand
      icon: bear-head
      when: not child, not teenager
      text: The barbarian $doing is $who, whose clan’s stolen idol is a hat stand at $pub. $he has asked nicely once.
      ignored: $he fetches it, through the wall.
      brief: $who, a barbarian, has come for a stolen idol.
      foes: [{who: $who, as: barbarian}]

watches-cultists:
  title: Cultists
  about: meeting
  each: {doing: $watches-activities, icon: hood}
  rows:
    - title: The Shopping List
      when: not child, not teenager
      text: A robe shows under the coat of $who, who is $doing. $his list reads “candles, chalk, stranger,” with two crossed off.
      ignored: A peddler goes missing tonight.
      brief: $who, a cultist, is shopping for a sacrifice.
      foes: [{who: $who, as: cultist}]
    - title: Promoted
      icon: hooded-figure
      when: not child, not teenager
      text: $who joined a cult for the suppers, and has just been named Vessel. Wearing a garland, $he is $doing while two brethren watch. $he would trade the password and the address for a way out of town.
      ignored: Something else has $his body by morning.
      brief: $who, a cultist, has been chosen to be possessed.
    - title: Feeding Time
      icon: tentacle-strike
      when: not child, not teenager
      text: The cultist $doing is $who, last of the congregation. The god in the well on $street needs a sheep a week, and $he is penniless. $he wants 3 gp, or a successor.
      ignored: The god comes up to look for itself.
      brief: $who, a cultist, can no longer afford to feed $his god.

watches-visionaries:
  title: Visionaries
  about: meeting
  each: {doing: $watches-activities, icon: third-eye}
  rows:
    - title: We Meet Again
      when: not child, not teenager
      text: $who, a seer who remembers tomorrow and forgets yesterday, is $doing. $he recalls the party pulling $him out of a fire at $pub, and can answer one other question about tomorrow.
      ignored: The fire starts at noon, with $him upstairs.
      brief: $who, a seer, remembers what the party will do tomorrow.
    - title: Wings
      icon: dove
      when: not child, not teenager
      text: With canvas wings folded on $his back, $who is $doing. They were revealed in a dream, and will carry someone half a mile. $he needs a volunteer to jump off $landmark.
      ignored: ${faction that is criminal} buys the wings for a burglary.
      brief: $who, a visionary, wants someone to test $his wings.
    - title: The Same Face
      icon: paint-bucket
      when: not child, not teenager
      text: The painter $doing is $who, who draws strangers in $his sleep. The last three were each attacked within a day. Today’s sketch shows $someone, on a staircase, and $last needs a name for it.
      ignored: It happens, and $last is arrested.
      brief: $who, a visionary, has drawn the next victim of an attack.

watches-wizards:
  title: Wizards
  about: meeting
  each: {doing: $watches-activities, icon: pointy-hat}
  rows:
    - title: The Door Slammed
      when: not child, not teenager
      text: In nightshirt and slippers, $who the wizard is $doing. $his door has shut behind $him, and the defenses are excellent. $he can describe all three traps, and offers a scroll for getting in.
      ignored: The potion on the stove boils over at dusk.
      brief: $who, a wizard, is locked out of $his own trapped house.
    - title: The Spare
      icon: duality-mask
      when: not child, not teenager
      text: $who, a wizard, is $doing. So is $his double, across the street. Each offers 50 gp to have the other bottled.
      ignored: By tomorrow there are four.
      brief: $who, a wizard, is at war with $his own double.
      foes: [{who: $who, as: magic-user}]
    - title: Holding It In
      icon: magic-swirl
      when: not child, not teenager
      text: Smoke leaks from the ears of $who, a wizard, who is $doing. $he was interrupted one word short of a fireball, and dares not speak. $he mimes a need for somewhere empty.
      ignored: In ten minutes $he sneezes, outside $shop.
      brief: $who, a wizard, is holding in an unfinished fireball.
