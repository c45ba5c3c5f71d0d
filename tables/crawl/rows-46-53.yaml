crawl-performers:
  title: Street performers
  die: d20
  rule: Someone is performing for coins. Roll for the act.
  note: This table is ours.
  each:
    icon: juggler
  rows:
    1:
      rule: A juggler, who borrows things from the crowd.
      tellings:
        - title: Anything You Like
          text: ${stranger as x} will juggle any three things that the crowd hands up, and has a cleaver, a cat and a sealed bottle in the air. The man who gave the bottle is running away.
          notes:
            Truth: It is alchemist’s fire, 2d6 damage to all nearby. A rival act sent it. The juggler has guessed, dares not stop, and is mouthing “help.”
          ignored: The cat loses patience in a minute, and $someone is in the front row.
          brief: A juggler has been handed a firebomb, and dares not stop.
    2:
      rule: A puppet show that mocks the powerful.
      tellings:
        - title: Too True to Life
          icon: puppet
          text: A puppet show has the head of $faction hiding a strongbox down a well, to roars of laughter. Two men at the back are not laughing.
          notes:
            Truth: The puppeteer made it up, and happens to be right. She sees the men, and offers her day’s takings, 6 gp, for an escort home. The well is on $street.
          ignored: She is taken away, and in a panic names $someone as her source.
          brief: A puppet show has accidentally revealed where $faction hides its money.
    3:
      rule: A rope walker, who sees in at upper windows.
      tellings:
        - title: Halfway Across
          icon: tightrope
          text: A rope walker has stopped dead above the street, staring into a third-floor window. Someone inside has begun sawing at her rope.
          notes:
            Truth: She saw a body being rolled in a carpet. The rope will last four rounds. An awning would break her fall, if held, and the house has only one stair.
          ignored: She falls. The carpet is left on the doorstep of $someone.
          brief: Someone is sawing through a rope walker’s rope, with her on it.
    4:
      rule: A fire eater, a danger to the neighborhood.
      tellings:
        - title: Hiccups
          icon: fire-breath
          text: A fire eater has the hiccups, and each one is a yard long. He is backing helplessly toward a hay wagon while the crowd applauds.
          notes:
            Truth: He swallowed a young salamander to improve the act. A real fright or a quart of milk brings it up. It lives in a lantern, and an alchemist would give 60 gp for it.
          ignored: The wagon goes up, with goods belonging to $someone under the hay.
          brief: A fire eater with hiccups is backing toward a hay wagon.
    5:
      rule: A wrestler, who pays 20 gp to anyone who wins a fall.
      tellings:
        - title: All Comers
          icon: muscle-up
          text: ${stranger who is female as x} lifts an anvil, then offers 20 gp to anyone who can throw her. A try costs 1 gp.
          notes:
            Truth: Her manager says she owes him money. Her contract, which she cannot read, says otherwise. Whoever tells her gains a bodyguard.
          ignored: She ruins her back within the year.
          brief: $x, a strongwoman, offers 20 gp to anyone who can throw her.
          foes:
            - {who: $x, as: fighter, level: 3, weapon: fists, damage: d4, armor: none}
    6:
      rule: A ballad singer, who will add or drop a verse for money.
      tellings:
        - title: The Latest Verse
          icon: lyre
          text: A singer is doing the party’s last exploit, to a good tune, with all the credit given to someone else. The party appears in verse six, holding the horses.
          notes:
            Truth: A rival paid 5 gp for this version. For 10 gp the singer will change sides, and the true story earns +1 on reactions for a week.
          ignored: $someone, who had a job for the party, hires the rival.
          brief: A ballad singer is giving someone else the credit for the party’s deeds.
    7:
      rule: A dancing bear and its keeper.
      tellings:
        - title: The Bear Carries On
          icon: bear-head
          text: A bear dances, bows and takes the hat round, while its keeper sits against a wall. He has been dead for an hour.
          notes:
            Truth: It mauls anyone who touches him, unless his whistle is played. It will follow whoever plays it, and eats 1 gp a day.
          ignored: The baiting pits get it.
          brief: A bear is still dancing for a keeper who has died.
          foes:
            - {who: the bear, as: bear}
    8:
      rule: A conjurer, whose volunteers vanish.
      tellings:
        - title: The Vanishing Cabinet
          icon: magic-swirl
          text: A conjurer has made ${someone as x} disappear from a cabinet, and is now tapping its sides and sweating. The crowd wants the second half.
          notes:
            Truth: He set it up over a coal chute, and the lid gave way. $x.last is unhurt, in a locked cellar full of goods stolen by ${faction that is criminal}.
          ignored: The thieves find $x.him first, and demand a 100 gp ransom.
          brief: A conjurer has made $x vanish, and cannot do the rest.
    9:
      rule: A living statue, who overhears a great deal.
      tellings:
        - title: The Statue Speaks
          icon: stone-bust
          text: A man painted as a marble general speaks without moving his lips. “Please don’t look at me. The two on the bench are planning a kidnapping, and they think I’m real.”
          notes:
            Truth: They mean to take $someone tonight. The statue has held his pose for three hours, has cramp, and needs them drawn off.
          ignored: His leg goes, and they chase him down an alley.
          brief: A living statue has overheard a plot, and dares not move.
    10:
      rule: An escape artist, who bets against the crowd’s knots and locks.
      tellings:
        - title: Ten Gold Says
          icon: padlock
          text: ${stranger as x} bets 10 gp on escaping any bonds in a count of a hundred. A quiet woman has just supplied her own manacles, and is now whistling for a cart.
          notes:
            Truth: The woman is a bounty hunter, and $x.last broke out of jail. She would take 50 gp to go away. If rescued, $x.last opens any three locks for the party.
          ignored: The crowd applauds as the cart drives away.
          brief: An escape artist has just been handcuffed by a real bounty hunter.
    11:
      rule: A troupe of players, short of an actor.
      tellings:
        - title: Enter a Tyrant
          icon: drama-masks
          text: Players on a wagon have lost their villain to a thrown turnip. They offer 3 gp to anyone with armor and a loud voice. There are six lines, and a death.
          notes:
            Truth: The prop dagger has been swapped for a real one by the leading lady’s husband, who has not heard of the recasting. It does 1d4 damage, and visibly fails to wobble.
          ignored: $someone volunteers, and is stabbed.
          brief: A troupe needs a stand-in villain, and the prop dagger is real.
    12:
      rule: A snake charmer, with fewer snakes than before.
      tellings:
        - title: The Empty Basket
          icon: snake
          text: A piper has been playing to a basket for ten minutes. Between breaths he asks the party, quietly, to look around people’s feet.
          notes:
            Truth: His cobra is asleep in the shopping of $someone, who is starting for home. Its bite means a save or 2d6 damage. He will give two doses of antidote for its discreet return.
          ignored: It is found at supper time.
          brief: A snake charmer is playing to an empty basket, and the cobra is in the crowd.
    13:
      rule: A storyteller, who stops at the best part until paid.
      tellings:
        - title: To Be Continued
          icon: open-book
          text: An old woman is telling how she robbed a king’s tomb, and stops just as she reaches the last door. The rest costs 5 gp, and the crowd has raised 4 sp.
          notes:
            Truth: It all happened, two days’ ride from here. The ending explains the trap that killed her partners, and what she had to leave behind.
          ignored: $someone sends three cousins to the tomb without hearing it. None return.
          brief: A storyteller wants 5 gp for the end of a true tale of tomb robbing.
    14:
      rule: A knife thrower, in need of a volunteer.
      tellings:
        - title: Hold Still
          icon: thrown-knife
          text: A knife thrower’s partner has walked off in mid-act, bandaged. He offers 5 gp to anyone who will stand at the board.
          notes:
            Truth: His sight is going. A volunteer must save or take 1d4 damage, unless they keep talking, for he is perfect by ear. Given spectacles, at 15 gp, he would make a grateful hireling.
          ignored: $someone volunteers, and loses the top of an ear.
          brief: A shortsighted knife thrower is calling for a volunteer.
    15:
      rule: Tumblers, who can reach any window.
      tellings:
        - title: The Human Tower
          icon: acrobatic
          text: Five tumblers stand on each other’s shoulders against a tall house. Four come down, take a bow, and pass the hat.
          notes:
            Truth: The fifth is inside, robbing a magistrate. They must build the tower again to fetch her, and the bottom man has put his knee out. A strong stand-in gets a sixth of 240 gp.
          ignored: She is caught, and the other four swear to break her out.
          brief: Five tumblers went up the side of a house, and only four came down.
    16:
      rule: A dreadful musician, who is paid to move on.
      tellings:
        - title: Paid to Stop
          icon: bagpipes
          text: A bagpiper is playing outside ${shop as s}, so badly that customers are leaving by the back. He charges 2 gp to go away, and has been back three times today.
          notes:
            Truth: $s.merchant offers 15 gp for a lasting cure, short of violence. The piper would take 5 gp to play under any window the party names, and can drown out any noise.
          ignored: The owner cracks, and is fined for assault.
          brief: A dreadful bagpiper is besieging $s until paid to leave.
    17:
      rule: A mind reader, with a helper in the crowd.
      tellings:
        - title: I See a Guilty Man
          icon: third-eye
          text: A blindfolded mind reader announces, as she does at every show, that someone here has a terrible secret and should see her afterward. Today a well-dressed man has gone white and loosened his knife.
          notes:
            Truth: She knows nothing. He really did poison his partner. $someone has seen the knife, and offers 8 gp to have her guarded.
          ignored: He comes to see her afterward, with the knife.
          brief: A fake mind reader has frightened a real murderer.
    18:
      rule: A performing animal that can count or spell.
      tellings:
        - title: The Learned Pig
          icon: pig
          text: A pig is answering questions by nosing lettered cards, at 1 sp a time. Whenever its owner turns away, it spells HELP I AM A NOTARY.
          notes:
            Truth: He is a notary, and overcharged a witch. The owner will sell for 30 gp, and the witch, in $ward, will settle for an apology. Restored, he will witness anything.
          ignored: He is sold to ${someone who is keeper}, for bacon.
          brief: A performing pig keeps spelling out a call for help.
    19:
      rule: A mime, whose props are becoming real.
      tellings:
        - title: The Invisible Box
          icon: stone-block
          text: A mime is trapped in an invisible box, and the crowd loves it. Thrown coins bounce off the air. He is turning blue.
          notes:
            Truth: He mocked a wizard, who is eating lunch across the street. The box opens for anyone who mimes a key and a door with conviction. The empty box can be carried off, and lasts a week.
          ignored: He faints, to great applause, and is not revived.
          brief: A mime is suffocating in a real invisible box.
    20:
      rule: A fiddler, whose tune compels dancing. Listeners must save or join in.
      tellings:
        - title: The Borrowed Fiddle
          icon: violin
          text: $someone and thirty others are dancing, gray with exhaustion, to a fiddler who is sobbing as he plays. Anyone who comes near with open ears must save or join them.
          notes:
            Truth: He stole the fiddle from a tomb, and cannot put it down. Cutting a string ends the tune. ${faction that is temple} would give 80 gp to bury it again.
          ignored: The dance moves on to $ward, and the oldest dancers die.
          brief: A fiddler cannot stop playing, and his listeners cannot stop dancing.

crawl-auction:
  title: Debtor’s auction
  rule: A debtor’s belongings have been carried into the street for sale to the highest bidder. The best has gone, leaving pictures, furniture and oddments. There is a $wonder chance that something magical is among them.
  each:
    icon: gavel
    wonder: ${2-in-6}
  rows:
    - title: Lot Fifty, One Bed
      text: Bailiffs are auctioning a bankrupt’s bed with the bankrupt still in it. Bidding stands at 6 gp. He is signaling hard for the party to buy.
      notes:
        In the mattress: ${wonder? He has hidden $magic-items. | He has hidden proof that his partner robbed him of 500 gp.} He will go halves.
      ignored: It goes to $pub, where he turns up nightly asking for that room.
      brief: A bankrupt’s bed is being auctioned in the street with him in it.
    - title: The Ugly Portrait
      text: A dead debtor’s chairs are going for coppers, but two strangers have bid his hideous portrait up to 20 gp.
      notes:
        Truth: Its background shows where he buried his plunder. His daughter would share with whoever buys it. ${wonder? An unnoticed 3 gp lot holds $magic-items.}
      ignored: The strangers dig it up tonight, and she ends up scrubbing floors for $someone.
      brief: Two strangers are bidding suspiciously high for a debtor’s ugly portrait.
    - title: Tools of the Trade
      text: An astrologer’s goods are laid out on the cobbles to pay $someone. She begs the party to bid 8 gp for her charts, and promises a true warning in return.
      notes:
        Last lot: A locked hatbox, unopened, at 5 gp. It holds ${wonder? $magic-items | love letters from the head of $faction}.
      ignored: The charts go to wrap fish, and she takes to begging.
      brief: A ruined astrologer is begging people to bid for her charts.

crawl-riot:
  title: Riot
  die: d6
  rule: A mob of $rioters has taken over the street. The watch may try to press the party into putting it down. Roll for who they are.
  each:
    icon: torch
    rioters: ${10d6 rioter}
  rows:
    1:
      rule: Students.
      tellings:
        - title: Failed, All of Them
          text: $rioters in student gowns are burning desks, and have their examiner on a windowsill. A watch sergeant hands the party staves and says they are sworn in.
          notes:
            Truth: He sold the answers, and they were wrong. A refund of 90 gp would end it.
          ignored: The fire spreads, and $someone is burned out.
          brief: $rioters in student gowns are burning desks and threatening their examiner.
          foes:
            - {who: $rioters, as: student, level: 0}
    2:
      rule: The poor, or those who work for no wage.
      tellings:
        - title: The Price of a Loaf
          text: Bread has doubled, and $rioters are breaking down a baker’s door. The watch orders the party to help hold it.
          notes:
            Truth: He has no flour. A speculator has it all, in a cellar rented from $someone. He tells, if protected.
          ignored: They hang him from his sign.
          brief: $rioters are breaking into a bakery over the price of bread.
          foes:
            - {who: $rioters, as: commoner, level: 0}
        - title: The Brickyard Rises
          text: $rioters, slaves from the brickyard, are fighting toward the city gate with their chains half cut. The watch calls on the party to block the street.
          notes:
            They want: Ten minutes’ start. Their leader offers the key to her owner’s strongroom.
          ignored: Half get out. The rest are sold to the mines.
          brief: $rioters, all escaping slaves, are fighting their way to the gate.
          tags: slavery
          foes:
            - {who: $rioters, as: laborer, level: 0}
    3:
      rule: A nonhuman or monstrous people.
      tellings:
        - title: Unpaid by the Yard
          text: $rioters, goblins who dug the new drains and were never paid, are tearing them out again. The watch wants the party in its front rank.
          notes:
            They want: 120 gp, which the contractor is now spending at $pub.
          ignored: They remove the props, and a row of houses sinks.
          brief: $rioters, all unpaid goblin diggers, are tearing up the street.
          foes:
            - {who: $rioters, as: goblin}
    4:
      rule: A political faction.
      tellings:
        - title: The Count Was Wrong
          text: $rioters backing $faction have lost a ward election, and are stoning the hall. The watch is deputizing anyone armed.
          notes:
            Truth: They won. A clerk is creeping out of the back with the missing ballot box, and offers 25 gp for an escort.
          ignored: The hall burns, and the result stands.
          brief: $rioters are stoning a hall over a stolen election.
          foes:
            - {who: $rioters, as: commoner, level: 0}
    5:
      rule: Followers of a sporting team.
      tellings:
        - title: We Won
          text: $rioters in green scarves are celebrating a ball game by overturning carts. The watch, badly outnumbered, tries to draft the party.
          notes:
            Truth: They will follow the ball, now lodged on a roof. A good kick could send them to any address.
          ignored: They wreck the shop of ${someone who is merchant}.
          brief: $rioters in green scarves are wrecking the street because their team won.
          foes:
            - {who: $rioters, as: commoner, level: 0}
    6:
      rule: A tavern brawl that has outgrown its tavern.
      tellings:
        - title: It Began with a Stool
          text: A fight has spilled out of ${pub as p}, and $rioters have joined in. $p.keeper and the watch both demand the party’s help.
          notes:
            Truth: The two who began it have made up, and are going through the coats of the fallen.
          ignored: It gathers another street every hour until the army comes.
          brief: A tavern brawl has spread through the streets and drawn in $rioters.
          foes:
            - {who: $rioters, as: commoner, level: 0}

crawl-procession:
  title: Procession
  die: d6
  rule: Floats, images and marchers block the street, and onlookers pack both sides. Roll for the occasion.
  each:
    icon: knight-banner
  rows:
    1:
      rule: A guild’s parade.
      tellings:
        - title: The Masterpiece
          text: ${faction that is guild} fills the street with banners and a gilded float twenty feet high. There is no crossing until it has passed. An apprentice runs alongside, trying to get someone to listen.
          notes:
            Truth: He has measured the next archway, and it is eighteen feet. Whoever stops the oxen in time may ask one favor of the guild.
          ignored: The float comes down on the band, and on $someone.
          brief: A guild’s parade blocks the street, with a float too tall for the next arch.
    2:
      rule: A religious procession.
      tellings:
        - title: A Shoulder Short
          text: ${faction that is temple} is carrying its god through kneeling crowds, and the street is closed. One of the eight bearers is buckling. The image must not touch the ground.
          notes:
            If they help: A Strength check takes the weight, and earns one free healing. Something shifts inside the image. It is a thief, riding to the temple treasury.
          ignored: The god falls, and the ward expects a bad year.
          brief: A god is being carried through the street, and one bearer is collapsing.
    3:
      rule: Nobles displaying their wealth.
      tellings:
        - title: The Dowry Goes By
          text: A noble house has shut the street to parade a dowry, in thirty chests with a footman to each. The crowd is six deep. One chest is dropped, and leaks sand.
          notes:
            Truth: Only the first three hold silver. The steward sees that the party saw, and offers 40 gp for silence. The groom’s family would pay double.
          ignored: $someone, who lent against the dowry, is ruined.
          brief: A dowry is being paraded in thirty chests, and one is leaking sand.
    4:
      rule: A military parade.
      tellings:
        - title: Round Again
          text: Pikemen march past a foreign envoy’s balcony, rank after rank, and the street is closed for an hour. The same man with a boil has gone by three times.
          notes:
            Truth: The city has only two hundred, and they are running round the block. A winded captain offers 5 gp a head for anyone in armor to join in.
          ignored: The envoy notices the boil, and writes home that the city is weak.
          brief: The same two hundred soldiers keep marching past to impress an envoy.
    5:
      rule: A local holiday.
      tellings:
        - title: King for a Day
          text: It is the day when the ward crowns a stranger. Floats and dancers jam the street, and a paper crown on a pole is coming toward the party.
          notes:
            If crowned: The monarch may give three orders, which the ward obeys if they are cheap and funny. At midnight the monarch is thrown in a pond, and gets a bill for 15 gp.
          ignored: $someone is crowned, and settles some scores.
          brief: A holiday parade is looking for a stranger to crown for the day.
    6:
      rule: The birth, wedding or life of someone important.
      tellings:
        - title: Ninety Years Young
          text: Bands and flower carts block the street for the birthday of the oldest member of $faction, who is borne along in a chair. She drops a note at the party’s feet.
          notes:
            The note: “Get me out of this. 25 gp.” She wants one hour at $pub with an old flame. Her heirs will call it kidnapping.
          ignored: She sits through nine speeches, and disinherits everybody.
          brief: A birthday parade blocks the street, and its guest of honor wants rescuing.

crawl-spoiled-child:
  title: Spoiled child
  tags: minor
  rule: A noble’s pampered child wants something that the party owns. The parent offers up to 100 gp in coin, or up to 1,000 gp in land, shares or other property, and hires assassins if turned down.
  each:
    icon: shiny-purse
  rows:
    - title: I Want That One
      text: A boy of seven in a velvet suit points at the party’s best weapon and begins holding his breath. His father, Lord ${stranger who is male as x}, sighs and opens his purse.
      notes:
        The offer: Up to 100 gp now, or a vineyard worth 1,000 gp, with a sitting tenant. The boy will tire of the thing in a week.
      ignored: Lord $x.last bows, and hires two assassins to fetch it.
      brief: A lord’s small son is holding his breath until he gets the party’s best weapon.
    - title: For the Collection
      text: A coach stops. A girl of ten studies the party through a glass, and tells her mother that she requires the oddest thing they carry. She has a label written already.
      notes:
        The offer: 100 gp, or a house on $street worth 1,000 gp. The girl’s museum holds several items whose owners said no.
      ignored: Her mother makes a note, and an assassin calls within three nights.
      brief: A noble’s daughter requires one of the party’s belongings for her museum.
    - title: Only Thing That Works
      text: A duke’s baby, who has screamed for nine days, sees a character’s helmet or hat and stops. The duke has not slept either. He asks the price in a very level voice.
      notes:
        The offer: 100 gp from his pocket, or the lease of the house next to $shop, worth 1,000 gp. Copies do not work.
      ignored: The screaming starts again. By nightfall he has engaged assassins, and overpaid them.
      brief: A sleepless duke must have the one hat that quiets his baby.

crawl-mistaken-identity:
  title: Mistaken identity
  die: d4
  rule: One of the characters is the image of someone else. Roll for who.
  each:
    icon: duality-mask
  rows:
    1:
      rule: A hero or villain, long dead.
      tellings:
        - title: Just Like the Statue
          text: An old soldier drops to his knees before one of the party, who is the image of a general dead these fifty years. The general promised to return in the city’s hour of need, and people are getting worried.
          notes:
            If they play along: He hands over the key to an armory under $landmark.
          ignored: The rumor starts a run on food.
          brief: An old soldier takes one of the party for a dead hero, returned as promised.
    2:
      rule: A gang member who informed, was banished, or has a price on their head.
      tellings:
        - title: Hello, Sparrow
          text: Three toughs from ${faction that is criminal} greet a character as Sparrow, who informed on them and is worth 150 gp. They have brought a sack.
          notes:
            Truth: The real Sparrow lacks a toe, and washes dishes at $pub. They will check feet if asked firmly.
          ignored: They try again tonight, with six.
          brief: Three toughs take one of the party for an informer with a bounty.
          foes:
            - {who: $toughs, as: ruffian, level: 2}
          toughs: ${3 tough}
    3:
      rule: An orphan’s mother or father.
      tellings:
        - title: The Face in the Locket
          text: A child of eight looks from a locket to one of the party and back, then takes hold of their sleeve. The likeness is very good. “You said you would only be a minute.”
          notes:
            Truth: The parent died two years ago, leaving 300 gp with ${someone as x} for the child. $x.last has been searching ever since, under the wrong name.
          ignored: The child follows at ten paces, wherever they go.
          brief: An orphan with a locket has taken one of the party for a lost parent.
          tags: minor
    4:
      rule: Someone who owes the speaker money.
      tellings:
        - title: Sixty Gold, You Dog
          text: ${stranger as x}, a butcher, seizes a character by the collar and demands 60 gp for a wedding’s worth of beef.
          notes:
            Truth: The character has a double in $ward, who has noticed. More bills are coming. The butcher would give 20 gp to find the real debtor.
          ignored: Bailiffs call at the party’s lodgings.
          brief: $x, a butcher, takes one of the party for a debtor.
          foes:
            - {who: $x, as: tradesman, weapon: cleaver, damage: d6}
