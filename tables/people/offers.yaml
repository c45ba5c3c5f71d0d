offers:
  title: Offers
  about: person
  rows:
    - A dry loft with two ways out, and no questions for a week.
    - An alibi for any one evening, sworn to by $his whole family.
    - The loan of a mule that has been underground before and did not mind.
    - A cousin on the night gate, who can be slow to look up.
    - Neat stitches at any hour, and no report to the watch.
    - A hole under the hearthstone, where valuables can wait for their owners.
    - An introduction to $someone, who cannot refuse $him anything.
    - text: A handcart, a tarpaulin and a poor memory.
      when: not rich
    - A sketch of the drains under $ward, made by $his late father.
    - Respectable clothes for four, left over from a wedding that fell through.
    - text: Bail, once, up to 50 gp, with a lecture.
      when: not poor
    - A letter of character that magistrates have been known to believe.
    - A fair valuation of any loot, and the name of who will pay it.
    - A key to a forgotten cellar near $landmark, dry and empty.
    - Word within the hour if anyone comes asking about the party.
    - A terrier that growls at the undead a full minute before they show.
    - A silver-plated carving knife, lent for as long as the moon is full.
    - Two flasks of holy water, from an aunt in ${faction that is temple}.
    - A reading of any goblin writing; $he was their prisoner for a year.
    - A fair copy of any map or document, overnight.
    - text: A nephew with a strong back, who will carry a torch for his meals.
      when: not young
    - Three homing pigeons, and a promise to raise help if one comes back.
    - A decent burial for any of the party, and a letter to the family.
    - This month’s password for ${faction that is criminal}, overheard and unused.
    - Seats at the next dinner of ${faction that is guild}, through a cousin.
    - The name of the one clerk in ${faction that is civic} who gets things done.
    - The use of a friend’s window, with a clear view of $pub.
    - A way across the roofs from $his attic to any street in $ward.
    - A rumor of the party’s choosing, all over $ward by nightfall.
    - A loud, convincing fainting fit, at any time and place required.
    - Twenty neighbors with pots and sticks, once, if the cause is good.
    - The family history of anyone in $ward, with the parts left off tombstones.
    - A likeness, drawn from memory, of anyone who has come in this month.
    - An interpreter’s services in three languages, and insults in five.
    - A fortnight’s trail biscuit for the party, hard enough to drive nails.
    - text: A hundred feet of good rope and a grapnel, from a former career.
      when: not young
    - An old army crossbow and nine bolts, kept oiled under the bed.
    - A dead uncle’s mail shirt, lent to whoever it fits.
    - Two watch uniforms, left behind after a party.
    - A blank travel pass, sealed, and good until somebody checks.
    - A farm half a day out, where $his sister will hide anyone who works.
    - text: A place under the turnips in a cart that leaves at dawn.
      when: not rich
    - text: A flat-bottomed boat with muffled oars, to be back before light.
      when: river or coast
    - text: A word with a barge captain who takes passengers without listing them.
      when: river or coast
    - text: The hours when the tide uncovers a tunnel in the sea wall.
      when: coast
    - text: A healing potion, saved for years against an emergency that never came.
      when: not young
    - A candle that spits near anything cursed; about an hour is left.
    - One question put to $his dead grandmother, who still takes an interest.
    - A scroll that $he cannot read, left by a lodger who exploded.
    - An introduction to a retired wizard, who identifies things in return for company.
    - A charm that wards off one ghoul’s touch, then crumbles.
    - The true name of a small devil, good for one small errand.
    - An antidote to spider venom, two doses, from a family recipe.
    - A firsthand account of a troll’s habits, and where its cave is.
    - The diary of a lodger who went down three dungeons and up from two.
    - The use of $his nose, which can detect most poisons in food.
    - An hour’s coaching in how to address nobility without being thrown out.
    - A lesson in spotting loaded dice, with a pair to keep.
    - A close reading of any contract; $he has been cheated by experts.
    - A cellar with a stout door, where a prisoner would not be heard.
    - An address for letters, and someone to say the party lives there.
    - A week’s nursing for anyone too hurt to move, broth included.
    - A hot bath and a laundry that can get out anything.
    - Stabling and feed for any animal, however it was come by.
    - A bloodhound, elderly but sound, for one day at a time.
    - A trained ferret that will carry a line through any pipe.
    - A wax impression of any key left with $him for a minute.
    - The watch’s rounds in $ward, timed through many bad nights.
    - A message carried safely to ${faction that is criminal}, and the answer brought back.
    - A favor owed by $faction, which $he is willing to sign over.
    - A promise to bid, haggle or buy in $his own name for the party.
    - text: A loan of 100 gp without interest, on a handshake.
      when: rich
    - text: The use of $his carriage, which is never stopped at gates.
      when: rich
    - text: An invitation to any great house in $city, given two days.
      when: rich
    - text: An afternoon’s work from $his lawyer, whom the magistrates fear.
      when: rich
    - text: An empty town house, furnished, until the tenants come in spring.
      when: rich
    - text: A letter of credit, good for 200 gp in the next city.
      when: rich
    - text: The goodwill of every beggar in $ward, and the use of their eyes.
      when: poor
    - text: A way into any great kitchen, by relatives who scrub there.
      when: poor
    - text: A guide through the back courts, where the watch will not follow.
      when: poor
    - text: Half of $his supper and all of $his floor, for as long as needed.
      when: poor
    - text: A description of the tunnels under $landmark, which $he played in once.
      when: old
    - text: A day’s eavesdropping anywhere, since people talk freely in front of the old.
      when: old
    - text: $his own grave plot, paid for, if something needs burying.
      when: old
    - text: The fastest legs in $ward, for any message.
      when: young
    - text: An extra pair of hands on any expedition; $he is already packed.
      when: young
    - text: The back room for a night, with a hatch for listening in.
      when: keeper
    - text: A quiet word on which hirelings stand and which ones run.
      when: keeper
    - text: A look at the guest book, and at what guests left behind.
      when: keeper
    - text: A stranger kept talking at the bar for a full hour.
      when: keeper
    - text: Free beds for the party whenever they come back hurt.
      when: keeper
    - text: A brawl, started on a signal and stopped on another.
      when: keeper
    - text: Goods on credit, up to 30 gp, until the party’s next return.
      when: merchant
    - text: A delivery to any door in town, with one of the party carrying it.
      when: merchant
    - text: The name and address of whoever bought any given item here.
      when: merchant
    - text: Room in a crate that goes out of $city each week unopened.
      when: merchant
    - text: First refusal on anything odd that comes across the counter.
      when: merchant
    - text: Old and foreign coins changed at full weight, with no talk.
      when: merchant
    - Places as guards with a caravan, for those who need to be elsewhere.
    - text: A disguise that would fool a mother, from $his days on the stage.
      when: not young
    - text: A ladder, three buckets and the right to be on any roof in $ward.
      when: not rich
    - A crowbar, a jack and advice on which walls hold the ceiling up.
    - A gallon of lamp oil and a shuttered lantern, each trip.
    - A priest who makes house calls and does not ask how it happened.
    - A true account of what $someone can be bribed with.
    - A spot on the city wall where a rope will not be seen.
    - Warning of tomorrow’s weather from $his knee, which is never wrong.
    - 'A patron’s name: a collector who pays double for anything with runes.'
    - Sworn witness that a wanted person died, with tears if needed.
    - A tune that puts guard dogs to sleep, taught in an evening.
