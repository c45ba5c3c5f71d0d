classic-patrols:
  title: The watch
  die: d2
  rule: A patrol is $men, all guards of level 1. Toss a coin for its temper.
  each:
    icon: chain-mail
    men: ${3d6 watchman}
    foes:
      - {who: $men, as: guard, level: 1}
  rows:
    1:
      name: An honest patrol
      rule: It troubles the party only with cause, and helps if asked.
      tellings:
        - title: Names for the Book
          icon: open-book
          text: $men halt the party. The sergeant wants names and lodgings, and writes very slowly.
          notes:
            If truthful: He warns them off $street, where three people have vanished this week. The reward is 90 gp.
          ignored: He notes them as suspicious, and every patrol stops them for a week.
          brief: $men are taking the names of all strangers.
        - title: After You
          icon: wooden-door
          text: $men stand around a cellar door, each urging another to go first. Something below is breaking barrels.
          notes:
            Truth: It is a boar, escaped from the kitchen of $pub. The sergeant can pay 20 gp for volunteers.
          ignored: The newest recruit is sent down, and loses a leg.
          brief: $men are afraid to go into a cellar.
        - title: A Fair Likeness
          icon: scroll-unfurled
          text: $men are comparing faces with a woodcut so bad that it could be anyone. They linger over one character.
          notes:
            Truth: They want a coiner with a burned left thumb. Showing both hands settles it. She is worth 75 gp, and sells eggs nearby.
          ignored: Walking on counts as flight.
          brief: $men are checking faces against a bad woodcut.
        - title: Tie Up That Sword
          icon: crossed-swords
          text: $men are sealing weapons into their sheaths with cord and wax, free of charge.
          notes:
            Why: Two gangs meet at $landmark within the hour. A sealed weapon takes a round to draw, but proves its owner innocent.
          ignored: The party is rounded up with the gangs afterward.
          brief: $men are sealing every weapon into its sheath.
        - title: New to the Ward
          icon: direction-signs
          text: $men march past for the third time. Their corporal quietly asks the way to $shop.
          notes:
            Truth: They are country recruits, sent to stop a robbery there. The thieves turned the street signs. A guide earns the whole squad’s goodwill.
          ignored: They arrive too late, and lose a month’s pay.
          brief: $men are lost on their way to a robbery.
        - title: One Man Short
          icon: footsteps
          text: $men are knocking on doors, carrying a spare helmet. Its owner stepped into an alley an hour ago.
          notes:
            Truth: He found a smugglers’ trapdoor, and is tied up beneath it. His chin strap is caught in the hinge. His friends have pooled 18 gp.
          ignored: He is shipped abroad in a crate.
          brief: $men are searching for one of their own.
        - title: Stand in Line
          icon: three-friends
          text: $men need people of about the right height to stand beside a suspect, at 2 sp each.
          notes:
            Truth: The witness, $someone, is terrified of the real robber and will pick a character instead. The sergeant suspects as much, and wants help proving it.
          ignored: The robber goes free.
          brief: $men want the party to stand in a lineup.
        - title: In the Law’s Name
          icon: manacles
          text: $men call on the party to help take a prisoner to the cells. She is small, elderly and entirely calm.
          notes:
            Truth: She keeps the accounts of ${faction that is criminal}. Eight rescuers wait two streets on. Helpers get 10 gp each.
          ignored: She is freed, and two of the patrol die.
          brief: $men want help escorting one calm old woman.
        - title: Is This Yours?
          icon: shiny-purse
          text: $men come after the party at a run, shouting for them to stop.
          notes:
            Truth: A character dropped a purse, and they want to return it. Counting it out for the receipt, they find one coin forged, and must ask where it came from.
          ignored: They give chase, whistling up more patrols.
          brief: $men are running after the party with a dropped purse.
        - title: Stretcher Party
          icon: round-bottom-flask
          text: $men are carrying their sergeant on a door. He has a bolt in his chest, and they are asking everyone for a healer.
          notes:
            If saved: He names the shooter, his own captain, and offers 60 gp for proof of her thefts.
          ignored: He dies, and the captain leads the inquiry.
          brief: $men are seeking a healer for their wounded sergeant.
        - title: The Street Is Shut
          icon: barricade
          text: $men have roped off the street. A wizard has died upstairs, and the furniture is coming out by itself.
          notes:
            Offer: The city pays 40 gp to whoever gets in and shuts the book on his desk. Bribes are refused.
          ignored: The detour takes twenty minutes, and a wardrobe gets loose.
          brief: $men have shut a street full of walking furniture.
        - title: Too Honest to Last
          icon: scales
          text: $men are arresting a councillor’s grown son for riding down a porter. The sergeant asks if the party saw it.
          notes:
            Truth: They did. The other witnesses have been paid. A footman offers them 15 gp each to have been looking elsewhere.
          ignored: The sergeant is dismissed, and turns up seeking work.
          brief: $men need witnesses against a councillor’s son.
    2:
      name: A shakedown
      rule: The patrol wants money. It finds an offense, and those who will not pay have their goods seized and spend a night in the cells.
      tellings:
        - title: Over the Legal Length
          icon: measure-tape
          text: $men measure the party’s weapons with a knotted string. All are too long. The fine is 3 gp apiece.
          notes:
            Truth: The sergeant shortens the string in his fist. Measured the same way, his halberd is a hanging matter, to his men’s delight.
          ignored: The weapons are seized, and sold tomorrow.
          brief: $men are fining people for overlong weapons.
        - title: Disturbing the Peace
          icon: shouting
          text: $men are fining a robbed man for shouting “Thief.” They turn to the party, who listened.
          notes:
            The price: 2 gp a head. The thief is leaning on a wall nearby, waiting to hand over the patrol’s half.
          ignored: Victim and party share a cell for the night.
          brief: $men are fining a robbed man for shouting.
        - title: What Have We Here?
          icon: gem-necklace
          text: $men search the party’s bags, and at once find a silver spoon. It can be forgotten for 15 gp.
          notes:
            Truth: They find it daily. Their earlier victims meet at $pub, and would pay 40 gp for the spoon as evidence.
          ignored: They seize the bag as well.
          brief: $men plant a spoon on the party, and find it.
        - title: The Benevolent Fund
          icon: receive-money
          text: $men surround the party, selling tickets to the watch’s annual dance at 4 gp each.
          notes:
            Truth: There is no dance. A ticket worn in the hat does keep off other patrols for a week, and would be easy to copy.
          ignored: The party is arrested for loitering, while walking.
          brief: $men are selling tickets to a dance that does not exist.
        - title: Suspect Coin
          icon: two-coins
          text: $men are biting the gold of passers-by, and confiscating one piece in five as false.
          notes:
            Truth: The sack holds 85 gp, all good. An officer of the mint is in the line, in plain clothes, and wants witnesses who can fight.
          ignored: They seize the whole purse for testing.
          brief: $men are confiscating good coins as forgeries.
        - title: An Escort for Safety
          icon: old-lantern
          text: $men insist on escorting the party through this dangerous street, at 1 gp a head. It is sixty yards long.
          notes:
            If refused: Their off-duty friends wait halfway with sacks over their heads, still wearing their uniform trousers. They flee at the first wound.
          ignored: The patrol arrests whoever wins.
          brief: $men are charging for an escort down one short street.
        - title: One More for the Quota
          icon: manacles
          text: $men are one arrest short for the week. The party may choose who goes, or pay 12 gp to have a passing knife grinder taken instead.
          notes:
            Truth: The grinder is a scout for ${faction that is criminal}, which remembers both favors and injuries.
          ignored: They take the smallest character.
          brief: $men need one more arrest, and let the party choose.
        - title: Assault on an Officer
          icon: fist
          text: $men pass close by. One brushes a character’s sleeve, screams, and falls down holding his knee. Damages are 20 gp.
          notes:
            Truth: He changes knees when distracted. $someone saw it all, and will say so if promised protection.
          ignored: The party is jailed overnight, and the price doubles.
          brief: $men want damages for a faked injury.
        - title: You Look Feverish
          icon: plague-doctor-profile
          text: $men declare that a character looks feverish. It is a month in the pesthouse, or 8 gp for a certificate of health.
          notes:
            Truth: The corporal who signs them really has the fever, and is hiding the rash. Mentioning it scatters the patrol.
          ignored: They burn the character’s cloak and bedroll.
          brief: $men are selling certificates of health, by force.
        - title: Already Paid
          icon: envelope
          text: $men demand a street toll of 5 sp each. Their sergeant says that any receipt from another patrol is forged.
          notes:
            Truth: Two watch houses claim this street. The rival patrol is a minute away, and a word would set them fighting.
          ignored: Both patrols seize something as security.
          brief: $men demand a toll on a street that two patrols claim.
        - title: A Favor Instead
          icon: key
          text: $men list the party’s offenses, which come to 30 gp. The sergeant will waive it if they fetch a box from a house in $street.
          notes:
            Truth: It holds a blackmailer’s proof of his bribes. Whoever keeps it owns him.
          ignored: He impounds their armor until they reconsider.
          brief: $men will waive a fine in return for a burglary.
        - title: Held as Evidence
          icon: locked-chest
          text: $men are wheeling a handcart of seized goods. The party’s finest possession matches the description of something stolen, which the sergeant writes while looking at it.
          notes:
            The price: 25 gp. The cart, worth 200 gp, stands unguarded behind $pub during their meal.
          ignored: It is on sale in $ward tomorrow.
          brief: $men want the party’s finest possession as evidence.
