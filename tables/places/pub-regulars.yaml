pub-regulars:
  title: Pub regulars
  about: stranger
  rows:
    - who knows which gate guards take bribes
    - text: a retired executioner, still consulted about knots
      when: not young
    - who reads lips and sells the results
    - text: a sweep who has been inside every chimney
      when: not rich
    - who will second anyone in a duel
    - text: a deserter who sits by the back door
      when: not rich
    - who copies any key from one look
    - text: a gravedigger who knows which coffins were light
      when: not rich
    - who reports every stranger to the watch
    - a courier who can be delayed for 1 gp
    - who bets on anything and pays up promptly
    - a juror by profession, open to offers
    - who has a cousin in every kitchen
    - a bailiff who gives friends an hour’s warning
    - who buys foreign coins and asks where from
    - a locksmith’s former partner, with the spare keys
    - who is writing down everything the party says
    - text: a tooth drawer who also removes arrowheads
      when: not rich
    - who can name any coat of arms
    - text: a drover who knows the unwatched roads
      when: not rich
    - who owes $faction and jumps at doors
    - a mapmaker who pays for corrections
    - who was once a toad, and knows the drains
    - sole survivor of an expedition, recruiting another
    - who lends $his mule to anyone polite
    - a bell ringer who sees every rooftop
    - who mistakes one of the party for family
    - a disbarred lawyer, cheap and usually right
    - who carries messages into the jail
    - a burglar with a sprained ankle, hiring a stand-in
    - who tells you anything if beaten at arm wrestling
    - who should be guarding $shop
    - who can smell magic, and sneezes at it
    - text: an actor who will be anyone for supper
      when: not rich
    - text: who sells $his place in any line
      when: not rich
    - a tax assessor, friendless and full of figures
    - text: who remembers what stood here before the fire
      when: not young
    - text: a bounty hunter too stiff to chase anyone
      when: not young
    - who wants an escort home, and tips well
    - a glazier who knows which windows are loose
    - who repeats any secret within the hour
    - a fence who deals only in cutlery
    - who collects last words and pays for new ones
    - text: a carter whose wagon has a false floor
      when: not rich
    - who has broken out of the jail twice
    - a letter writer who keeps copies
    - who trains dogs and can quiet any
    - a pilgrim too frightened to go on unescorted
    - who knows the password of $faction
    - an armorer’s tester, bruised and knowledgeable
    - who takes offense easily and apologizes with gifts
    - text: a well digger who once broke into a tomb
      when: not rich
    - who is often mistaken for a magistrate
    - a herbalist who asks no questions about doses
    - who guides visitors and takes shopkeepers’ commissions
    - text: a former torchbearer who remembers the way down
      when: not rich
    - who sleeps here to avoid a ghost
    - a process server with a paper for everyone
    - who cheats at cards, badly, and needs teaching
    - a nurse who hears deathbed confessions
    - who can forge any hand but spells poorly
    - a prizefighter paid to lose tomorrow
    - who holds the stakes for every wager
    - text: a stablehand who knows who rode out last night
      when: not rich
    - who buys monster parts for an unnamed client
    - a failed wizard with one spell left
    - who will swap clothes with anyone, anytime
    - text: a plasterer who has walled up odd things
      when: not rich
    - text: who is tailing another regular, for 2 sp daily
      when: not rich
    - a beekeeper who rents out angry hives
    - who never forgets a face or a debt
    - an interpreter who improves both sides’ manners
    - text: who has a boat and no curiosity
      when: river or coast
    - text: a ferry hand who counts who crosses
      when: river or coast, not rich
    - text: who dives for dropped things, 5 sp a try
      when: river or coast, not rich
    - text: a beached navigator with charts to sell
      when: coast
    - who dreams tomorrow’s fires, one night in three
    - a coroner’s clerk who alters causes of death
    - text: who keeps a ladder and rents it hourly
      when: not rich
    - a sergeant who recruits anyone who sits down
    - text: who sells pies at $landmark and notices everyone
      when: not rich
    - a puppeteer who can throw $his voice
    - who was raised by goblins and still visits
    - text: an old spy whose side has forgotten $him
      when: old
    - text: who starts a fight anywhere for 5 sp
      when: not rich
    - a pawnbroker’s runner who prices things on sight
    - who is legally dead and cannot be sued
    - a cloistered scribe, over the wall until dawn prayers
    - who knows every dog in the ward by name
    - text: a roofer who leaves certain slates unfastened
      when: not rich
    - who is looking for $his brother’s killer
    - a seller of alibis, three for 5 gp
    - text: who faints on request, for a share
      when: not rich
    - a falconer whose bird snatches hats to order
    - who has the room above $shop
    - a crossbow mender with unclaimed stock
    - who pays 1 gp for news from the road
    - a wig maker who knows who goes disguised
    - who believes anything said by someone in armor
    - an exorcist, between houses and short of salt
    - who spies for $faction, rather obviously
    - a cook dismissed for knowing about poisons
    - who can get anyone into any funeral
    - a tattooist who recognizes every gang’s marks
    - who carries half a map and trusts no one
    - text: a quarry hand who can split any wall
      when: not rich
    - who talks to the dead, mostly about money
    - text: a lamplighter who notices who is out late
      when: not rich
    - text: who wants to be an adventurer, and owns rope
      when: young
    - a debt collector who would rather be paid off
    - who can tell each gang by its methods
    - an almanac writer who sells tomorrow’s weather
    - text: who mends mail at the table, 1 gp
      when: not rich
    - text: a hermit, in for supplies, who knows the hills
      when: not rich
    - who will vouch for anyone who listens first
    - a clock winder with keys to twenty houses
    - who bites coins for people, and is never wrong
    - text: a retired bandit whose name still opens roads
      when: not young
    - who is courting a jailer and hears things
    - an understudy who would pay to delay the star
    - who takes in stray animals of any size
    - a surveyor who has found a hidden room nearby
    - text: who sings insults to order, 2 sp a verse
      when: not rich
    - text: a shepherd seeking whatever ate the flock
      when: not rich
    - who saw a murder and cannot get anyone’s attention
    - text: who built the cells and remembers the shortcuts
      when: old
    - text: who ran away from a rich marriage yesterday
      when: young
    - text: who taught half the watch to read
      when: old
    - text: who knows every cellar with brandy in it
      tags: alcohol
    - text: who tells state secrets after the third glass
      tags: alcohol
    - text: a brewer’s taster who can detect any drug
      tags: alcohol
    - text: a courtesan, off duty, who knows who snores
      tags: sex
    - text: who sells sleeping drops from a hollow cane
      tags: drugs
    - text: a freed slave, saving to buy a sister
      when: not rich
      tags: slavery
    - text: a body snatcher who takes orders by size
      tags: gore
    - text: a beggar who lends money to the others
      when: poor
    - text: who sells rats, live, by the dozen
      when: poor
    - text: a ragpicker wearing a murdered man’s coat
      when: poor
    - text: who will take anyone’s flogging for 2 gp
      when: poor
    - text: a midden sifter with one piece of a crown
      when: poor
    - text: who sleeps in a tomb with a back door
      when: poor
    - text: a linkbearer who leads rich clients into ambushes
      when: poor
    - text: who knows which soup kitchens ask no names
      when: poor
    - text: a leech gatherer, pale, who supplies the palace
      when: poor
    - text: who paints convincing rashes, 2 cp a limb
      when: poor
    - text: a crossing sweeper who remembers every carriage
      when: poor
    - text: who will fight for whoever redeems $his pawned sword
      when: poor
    - text: a laundry hand who can borrow any uniform
      when: poor
    - text: a sewer scavenger who has seen lights below
      when: poor
    - text: who was a judge once, and still knows law
      when: poor, not young
    - text: a dog thief who also collects the rewards
      when: poor
    - text: who hides fugitives under $his floor, 1 sp nightly
      when: poor
    - text: a bone boiler who found a ring yesterday
      when: poor
    - text: who can raise a mob in ten minutes
      when: poor
    - text: a coal heaver who knows every cellar chute
      when: poor
    - text: who follows armed strangers, hoping for leavings
      when: poor
    - text: a pickpocket going blind, in need of work
      when: poor
    - text: who once saved a gang boss’s life
      when: poor
    - text: a grocer who secretly funds burglaries
      when: middling
    - text: who chairs the ward committee and loves petitions
      when: middling
    - text: a notary who carries $his seal everywhere
      when: middling
    - text: who has an empty warehouse and pressing debts
      when: middling
    - text: a schoolteacher who breaks ciphers for fun
      when: middling
    - text: who delivers candles to $faction, and listens
      when: middling
    - text: a guild inspector, able to close any shop
      when: middling
    - text: who insures caravans and needs one found
      when: middling
    - text: a draper who knows who has ordered mourning
      when: middling
    - text: who lets rooms and prefers lodgers with swords
      when: middling
    - text: a militia captain longing for an emergency
      when: middling
    - text: who is suing a neighbor and wants evidence
      when: middling
    - text: an auctioneer who knows who bid on what
      when: middling
    - text: who keeps two sets of books for everyone
      when: middling
    - text: a toll clerk who remembers every wagon
      when: middling
    - text: who inherited a wand and wants it gone
      when: middling
    - text: a printer with a press idle at night
      when: middling
    - text: who audits temples and has stopped believing
      when: middling
    - text: a house agent with keys to empty properties
      when: middling
    - text: who would pay 20 gp to see a dungeon
      when: middling
    - text: an undertaker whose hearse is never searched
      when: middling
    - text: an heir who pays others to take $his dares
      when: rich
    - text: who can get anyone one invitation, once
      when: rich
    - text: a judge who discusses cases too freely
      when: rich, not young
    - text: who collects idols and ignores their curses
      when: rich
    - text: an ambassador’s secretary, selling drafts of a treaty
      when: rich
    - text: who has ruined three rivals and is bored
      when: rich
    - text: a banker who backs expeditions for half
      when: rich
    - text: who needs $his pawned jewels back by tomorrow’s ball
      when: rich
    - text: a duelist kept on retainer by $faction
      when: rich
    - text: who needs a spouse by the month’s end
      when: rich
    - text: a court physician who knows who is dying
      when: rich
    - text: who owns the street and wants one tenant out
      when: rich
    - text: a portrait painter with the run of great houses
      when: rich
    - text: who keeps a manticore and needs a new feeder
      when: rich
    - text: an exiled monarch, borrowing small sums
      when: rich
    - text: who decides what is fashionable, for a fee
      when: rich
    - text: a general’s aide with blank passes
      when: rich
    - text: who hires bodyguards by looks alone
      when: rich
    - text: a jewel thief, retired, who misses it
      when: rich, not young
    - text: who arranges pardons at 200 gp each
      when: rich
    - text: a dancing master who carries lovers’ letters
      when: rich
