# What fills the blanks of improv-encounters. Every row must complete its table's `rule`, and suit every telling.
improv-blank-woman:
  title: The old woman
  die: d12
  rule: She happens to…
  note: This table is ours.
  rows:
    1:
      rule: have nursed the head of a gang, who still obeys her
      text: have nursed the head of $faction, who still obeys her
    2: be the best safecracker that the city ever failed to catch
    3:
      rule: own a key to a forgotten way into the palace
      text: own a key to a forgotten way into $landmark
    4: see ghosts, and will describe the one following the party
    5: be the mother of the last person the party hurt
    6: carry 300 gp in her shawl, because she distrusts banks
    7: report every word that she hears to the watch
    8: be a werewolf, and puts the lost nights down to age
    9:
      rule: hold the mortgage on a pub, which falls due this week
      text: hold the mortgage on $pub, which falls due this week
    10: be a retired magic-user of level 9, and badly bored
    11: have drawn the only true map of the sewers
    12: be wanted for poisoning three lodgers, with 100 gp offered

improv-blank-poet:
  title: The poet
  die: d12
  rule: The poet will…
  note: This table is ours.
  rows:
    1: follow the party for a week, rhyming their plans aloud
    2: trade the watch’s password for a rhyme for “silver”
    3: foretell, in couplets, the next wound that each character takes
    4: challenge the first critic to a duel, and fight well
    5: make one character famous by morning, for someone else’s crime
    6: pay 20 gp to be taken somewhere really dangerous
    7: teach a verse that opens any one lock, once
    8:
      rule: climb onto the cathedral roof tonight to read to the moon
      text: climb onto $landmark tonight to read to the moon
    9: give a small, damp house to whoever listens for six hours
    10: swear in court to any alibi, provided that it scans
    11: lampoon an enemy so well that shops refuse to serve them
    12:
      rule: let slip, in verse nine, where a guild hides its money
      text: let slip, in verse nine, where $faction hides its money

improv-blank-noble:
  title: The noble
  die: d12
  rule: This is a noble who…
  note: This table is ours.
  rows:
    1:
      rule: has just lost the family mansion at cards to someone the party knows
      text: has just lost the family mansion at cards to $someone
    2: takes one character for a cousin, and confides a treason
    3: is due to be married in an hour, across town
    4: is carrying a signed pardon with the name left blank
    5: will wager 100 gp on any footrace, and pays up
    6:
      rule: owes 500 gp to a gang, whose collectors are close
      text: owes 500 gp to $faction, whose collectors are close
    7: is being trailed by an assassin in the heir’s pay
    8: wants to swap clothes and lives with someone for a day
    9: has the deciding vote in council tomorrow, and no opinion
    10: has just seen a murder, and will soon forget the face
    11: can knight people, quite legally, and is in the mood
    12: has dropped the key of the city treasury somewhere nearby

improv-blank-offer:
  title: The priest’s offer
  die: d12
  rule: The priest will…
  note: This table is ours.
  rows:
    1: heal $2d6 hit points for each character
    2: lift any one curse
    3: cure any one disease
    4: make a corpse answer three questions
    5: unlock the temple crypt for an hour
    6:
      rule: repeat the last confession of someone the party knows
      text: repeat the last confession of $someone
    7: make a weapon +1 for a week
    8: grant the party three nights’ sanctuary
    9: hand over ${1d4+1 flask} of holy water
    10: marry or unmarry any two people
    11: lend a relic that repels the undead
    12: vouch for the party before any judge

improv-blank-terms:
  title: The priest’s terms
  die: d12
  rule: But only if…
  note: This table is ours.
  rows:
    1: someone else preaches the next sermon
    2: the party carries no steel for a day
    3:
      rule: the poor box is fetched back from a pub
      text: the poor box is fetched back from $pub
    4: one character confesses something really interesting
    5: someone beats the sexton at wrestling
    6:
      rule: someone the party knows is brought round to apologize
      text: $someone is brought round to apologize
    7: the party sits up with a restless corpse
    8: a rival temple’s bell is silenced tonight
    9: one character converts, shaved head and all
    10: twenty beggars are given a hot dinner
    11: the high priest’s spy is led astray
    12: the party stands sponsor to a penitent ogre

improv-blank-dog:
  title: The dog
  die: d12
  rule: It is like any other dog, except that…
  note: This table is ours.
  rows:
    1: its reflection is a bearded man, signaling for help
    2: it sneezes whenever anyone in earshot tells a lie
    3: it has inherited a house, where its keeper may live
    4:
      rule: a wizard across town sees through its eyes
      text: a wizard in $ward sees through its eyes
    5: it can smell gold through a foot of stone
    6: it speaks one sentence a day, usually a warning
    7: it died last winter, and cannot be killed again
    8: locked doors open when it scratches at them
    9: the plan of a vault is tattooed under its fur
    10: it holds a sergeant’s rank, and the watch must salute
    11: it doubles in size for an hour after eating cheese
    12: it howls outside any house that is about to burn

improv-blank-man:
  title: The old man
  die: d12
  rule: He is really…
  note: This table is ours.
  rows:
    1: the city’s last ruler, whose funeral was a sham
    2: a wanted thief of twenty-five, in a very good wig
    3: a dragon, in town to look over its investments
    4: a character’s grandson, come back through time with a warning
    5:
      rule: the power behind a gang, out sizing up recruits
      text: the power behind $faction, out sizing up recruits
    6: an assassin, one job short of retiring, who needs a lookout
    7: a foreign general, taking notes on the city’s defenses
    8: a small god, down to one worshiper and recruiting
    9: three imps and a beard, shopping for a soul
    10:
      rule: a lost uncle of someone the party knows, rich and choosing an heir
      text: a lost uncle of $someone, rich and choosing an heir
    11: a young knight, aged by a ghost and hunting it
    12: the judge who will hear the party’s next case

improv-blank-helper:
  title: The helper
  die: d12
  rule: This is someone who…
  note: This table is ours.
  rows:
    1: knows a back way into every building in the ward
    2:
      rule: is paid by a guild to keep the party in sight
      text: is paid by $faction to keep the party in sight
    3: will brag about the party’s business in every pub
    4: wants to be hired, and has outlived six employers
    5: will send round an itemized bill for 12 gp tomorrow
    6: must do a hundred good deeds this week, or die
    7: needs respectable company to get past the next watch post
    8: has mistaken the party for inspectors from the palace
    9: is a ghost, and will fade away on being thanked
    10: can forge any seal, given an hour and a turnip
    11: will afterward ask for a hand with moving a body
    12: has deserted the party’s worst enemy, and knows the plans

improv-blank-chest:
  title: The chest
  die: d12
  rule: It holds…
  note: This table is ours.
  rows:
    1:
      rule: 3d6 × 10 gp, in a pretender’s coin, treason to spend
      text: ${3d6 x 10} gp, in a pretender’s coin, treason to spend
    2: a watch captain’s uniform, complete with whistle and keys
    3:
      rule: ten years of love letters from someone the party knows, all unsent
      text: ten years of love letters from $someone, all unsent
    4: a skeleton, which unfolds itself and waits for orders
    5: a ladder going down, much farther than the chest does
    6: a silver dinner service, worth 200 gp and plainly stolen
    7: a drowsy, gagged tax collector, good for one large favor
    8:
      rule: the membership roll of a cult, with three names crossed out
      text: the membership roll of $faction, with three names crossed out
    9: a live wasps’ nest, built round a 100 gp ruby
    10: a wax model of one character, stuck with pins
    11: two healing potions and a poison, with the labels loose
    12:
      rule: a scale model of the prison, showing a hidden room
      text: a scale model of $landmark, showing a hidden room

improv-streetwalkers:
  title: The streetwalker
  die: d12
  tags: sex
  rule: This is…
  note: This table is ours.
  rows:
    1: an old hand, who knows every watchman’s price
    2: an actor between plays, able to pass for anyone
    3: a ruined noble, who remembers the way round the palace
    4: a lookout for burglars, keeping the street’s eyes busy
    5:
      rule: a paid informer of a guild, short of news
      text: a paid informer of $faction, short of news
    6: the elected speaker for the trade, with sixty votes to deliver
    7: a magistrate’s former favorite, who kept the letters
    8: a discharged soldier, who would sooner be hired to fight
    9: a student of magic, with fees due and one sleep spell
    10: just 15 gp short of buying a bakery and retiring
    11: a temple servant, whose kiss counts as a blessing
    12: the only witness to a murder, and afraid to be alone
