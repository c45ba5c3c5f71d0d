wants:
  title: Wants
  about: person
  rows:
    - To hear $someone admit, before witnesses, to stealing the credit for $his idea.
    - text: To get back the ladder that $someone borrowed six years ago.
      when: not young, not rich
    - To be asked to dinner by $someone, and given the best chair.
    - To learn why $someone crosses the street to avoid $him.
    - To beat $someone at wrestling, once, with people watching.
    - The return of some foolish letters, now in the hands of $someone.
    - An apology carried to $someone, and the answer brought back unsoftened.
    - To learn what $someone put in the soup that cured $his fever overnight.
    - To have $someone secretly guarded for a week; $he overheard a threat.
    - To learn whether $someone would go dancing with $him, before $he risks asking.
    - $his mother’s ring, which $someone won fairly and will not sell.
    - To talk $someone out of leaving $city.
    - To persuade $someone that life would be better in some other town.
    - A look at the will that $someone witnessed for $his father.
    - To catch whoever sends $someone poison-pen letters, since $he gets the blame.
    - To have $someone taken down a peg, with no bones broken.
    - To repay $someone for an old kindness, without being found out.
    - A champion for the duel to which $he rashly challenged $someone.
    - To get $someone to stop practicing the bagpipes, by any lawful means.
    - To swap back the parcel $he gave $someone, before it is opened.
    - The other half of $his map; $someone lines a drawer with it.
    - To be taught to dance by $someone, without the neighbors finding out.
    - text: To get the old band together; $someone is the last holdout.
      when: not young
    - To have $someone, who saw $him brawling, swear that it was self-defense.
    - To know where $someone goes every new moon with a spade.
    - Proof that $someone cheated at the pie contest.
    - To win back $his dog, which has moved in with $someone.
    - To have $someone lured away while a surprise party is set up.
    - A cutting from the pear tree that $someone guards so jealously.
    - text: To be released from an oath never to marry, sworn to $someone.
      when: not young
    - To learn why $someone leaves flowers on the $last family grave.
    - text: To make peace with $someone before one of them dies.
      when: old
    - text: To test the honesty of $someone, whom $he may make $his heir.
      when: old
    - text: One more dance with $someone, who has refused since the quarrel.
      when: not young
    - text: To be taken seriously by $someone, who still uses $his baby name.
      when: young
    - text: A good word from $someone, whom $his sweetheart’s parents trust.
      when: young
    - To have $someone scared off a bad investment, since reason has failed.
    - The name of whoever informed on $him; $someone knows it.
    - To buy the burial plot that $someone holds, beside $his own parents.
    - To rescue $his portrait from $someone, who throws darts at it.
    - To get $someone to a physician about that cough.
    - An escort for $someone, who is bringing $him a large repayment.
    - To learn the last verse of a song that only $someone remembers.
    - To know what $his brother told $someone before vanishing.
    - To have $someone take back a curse, which seems to be working.
    - A night’s watch on the roof, to see if $someone really flies.
    - text: To know why $his dead wife’s ghost visits $someone instead.
      when: male, not young
    - text: Her old dress back from $someone, for the coins in its hem.
      when: female, not young
    - To get back $his luck, which $someone claims to have bottled.
    - To stop sharing dreams with $someone, who is also tired of it.
    - A troll’s tooth, to win a bet with $someone.
    - A live giant beetle, to race against the one $someone is training.
    - To have a love charm taken off $someone; it worked too well.
    - To get a mirror near $someone, whom $he takes for a vampire.
    - Grave moss from a wight’s barrow, for a poultice that $someone needs.
    - To find the wizard who sold $him and $someone identical “unique” amulets.
    - To have $his parrot back from $someone before it repeats anything.
    - To go into partnership with $someone, who thinks $him a fool.
    - To dissolve a partnership, and have $someone be the one to ask.
    - To learn who is paying $someone to ask questions about $him.
    - A rematch at cards against $someone, with someone watching the deck.
    - The spare key that $someone still has, recovered without a scene.
    - To get $someone and $someone speaking again.
    - To know whether $someone started the story that $he eats cats.
    - To see $someone elected to something, anything, that meets far away.
    - Some ruffians $he can safely chase off while $someone is watching.
    - Someone to lose a fight to $someone, who badly needs a win.
    - Someone to pose as $his rich relations when $someone comes to dine.
    - A truthful opinion of $his poems from $someone.
    - $his father’s sword, which $someone is using as a poker.
    - A chest $he left in a cellar that $someone now owns.
    - To trace the family of a dead lodger; $someone saw them once.
    - To thank whoever pulled $him from a fire; only $someone saw who.
    - Word of $his sister, who writes only to $someone.
    - To have $someone take back one word, said at a funeral.
    - To be named in the memoir that $someone is writing.
    - To read what $someone has written about $him in that little book.
    - The bed $he was born in, which $someone bought at auction.
    - text: To have $someone take on $his idle nephew, and keep him.
      when: not young
    - To learn what frightened $someone off the north road last week.
    - To stop $someone from lending any more money to $his brother.
    - To have the bully who is bleeding $someone sent on his way.
    - An honest outsider to settle $his boundary dispute with $someone.
    - To make $someone laugh; there is a wager on it.
    - text: To get $someone through one whole festival sober.
      tags: alcohol
    - text: To find whoever sells poppy to $someone, and close the shop.
      tags: drugs
    - text: To free the rower who saved $his life; $someone knows which galley.
      tags: slavery
    - text: To have $someone stand sponsor at $his baby’s naming, despite the feud.
      when: not old
      tags: minor
    - text: To find $his runaway daughter, last seen talking to $someone.
      when: not young
      tags: minor, child-peril
    - text: To have a purse slipped back to $someone, ten years late.
      when: not young
    - To see inside the room that $someone keeps locked.
    - The truth about how $his father died, which $someone is sparing $him.
    - To have a swarm of bees, legally $hers, retrieved from $someone.
    - text: To outdo the funeral that $someone has planned.
      when: not young
    - text: A costume for the masked ball so good that $someone will not know $him.
      when: not poor
    - text: To be treated as an equal by $someone, who remembers $him poor.
      when: rich
    - text: To learn whether $someone would still like $him if $he seemed ruined.
      when: rich
    - To get $someone to accept a gift without returning a bigger one.
    - text: To make $someone stop leaving charity on $his step.
      when: poor
    - text: The loan of decent clothes from $someone, for one day in court.
      when: poor
    - text: To win back $someone, who stormed out and took six regulars along.
      when: keeper
    - text: To bar $someone for life, and have somebody else break the news.
      when: keeper
    - text: To get $someone singing here again; it used to fill the room.
      when: keeper
    - text: To find who left a locked trunk upstairs; $someone shared their table.
      when: keeper
    - text: To have $someone seen shopping here, since others would follow.
      when: merchant
    - text: To buy back something $he sold to $someone, without saying why.
      when: merchant
    - text: To learn how ${someone who is merchant} pays so little rent.
      when: merchant
    - text: To have $someone withdraw a complaint that could close the shop.
      when: merchant
    - Sword lessons for $someone, who has accepted a duel.
    - To know why $someone has suddenly started being nice.
    - text: To have $someone kept busy for the whole of $his mother’s visit.
      when: not old
    - The mate to $his one good candlestick; $someone has it.
    - A dead uncle’s letter translated; only $someone knows the language.
    - To clear $someone, whom $he was too quick to call a thief.
    - To have $someone show $him the cave where $his brother was lost.
    - To get $his name off a petition before $someone delivers it.
    - To rescue an old mule from $someone, and retire it somewhere green.
    - To have $someone give up the front pew, which was $his grandmother’s.
    - A seat at the private card game that $someone runs.
    - To learn who bought $his debts; $someone carried the papers.
    - To stop a ballad about $him, which $someone sings very well.
    - text: Company for a night’s watch at $landmark, where $his father was last seen.
      when: not old
    - To have an uncle’s ashes scattered at $landmark, where it is forbidden.
    - A plaque to $his grandfather put up at $landmark, with or without permission.
    - To dig at $landmark for one hour, with lookouts.
    - text: To be married at $landmark, which has never been allowed.
      when: not old
    - To know who answers the notes $he leaves at $landmark.
    - An escort to $landmark at midnight, to keep a promise to a ghost.
    - To be admitted to $faction, which has twice turned $him down.
    - To be let off a rash promise that $he made to $faction.
    - To see what $faction has written down about $him.
    - A public apology from $faction, on paper, for framing.
    - text: To get $his brother out of ${faction that is criminal} before his first real job.
      when: not old
    - To have ${faction that is criminal} find some other place to meet.
    - A proper burial for a friend whom ${faction that is temple} refused.
    - Five minutes alone with the holiest relic of ${faction that is temple}.
    - To have ${faction that is civic} correct its records, which list $him as dead.
    - An answer to the petition $he sent ${faction that is civic} three years ago.
    - To march with ${faction that is guild} in the procession, though not a member.
    - $his grandmother’s clock, which ${faction that is guild} seized for a cousin’s unpaid dues.
    - To be allowed back into $pub, where all $his friends are.
    - To learn who keeps running up a bill in $his name at $pub.
    - The stuffed pike on the wall at $pub; $he caught it.
    - The thing in the back window of $shop, which is not for sale.
    - A spy in $shop for a week, to learn what is said about $him.
    - To have the lamps lit again on $street, where $his friend was robbed.
    - text: To find a door on $street that $he went through once, years ago.
      when: not young
    - The squatters out of $his old family house on $street, gently.
    - To have the scratching under $street looked into by somebody armed.
    - To know what is fouling the wells of $ward.
    - To walk through $ward once more without being set upon.
    - To be taken on one real adventure, and be back in $ward by morning.
    - A monster’s head to hang up, bigger than anything in $ward.
    - To find the lodger who left for $landmark and never collected her things.
    - text: To raise a strongbox that $he and $someone dropped off a ferry.
      when: river or coast
    - text: A crew to outrow $someone in the boat race.
      when: river or coast
