ward-slums-names:
  title: Slums names
  about: ward
  rows:
    - Rookery
    - Tatters
    - Cinder End
    - Lackpenny
    - Scrapings
    - Little Hope
    - Fleabite
    - Tumbledown
    - Nettlebed
    - Crookback
    - Hungry Hill
    - Last Resort
    - Dogsleep
    - {text: Mudfoot, when: waterside}

ward-slums-streets:
  title: Slums streets
  about: ward
  rows:
    - Gruel Lane
    - Squeeze Alley
    - Rag Court
    - Bailiff’s Folly
    - Pawn Passage
    - Slop Street
    - Ladder Yard
    - Cold Hearth Row
    - Cabbage Stalk Lane
    - Thirteen Steps
    - Blind Turn
    - Flitters’ Row
    - Louse Lane
    - Prop Street
    - Ratcatchers’ Rents
    - Paradise Court

ward-slums-looks:
  title: Slums sights
  about: ward
  rows:
    - Pot lids clatter from window to window whenever the watch comes in.
    - Houses are knocked through. A guide, 1 cp, crosses the ward indoors.
    - Timber props hold the houses apart. Pulling one blocks the street.
    - Alleys are one person wide. Nothing longer than a dagger will swing.
    - There are no street signs. Asking directions marks you as a bailiff.
    - Nobody can change gold. Showing any draws a following within minutes.
    - Gangs chalk their borders. A ribbon, 1 sp, buys a day’s peace.
    - Planks link the rooftops, and are pulled in at the first shout.
    - Beds rent in three shifts, so someone is always awake and watching.
    - Anyone who has eaten at a table here will be hidden, once.

ward-slums-landmarks:
  title: Slums landmarks
  about: ward
  rows:
    - name: the Soup Kitchen
      text: One bowl a day is free to anyone. Everyone hiding in $ward joins the line sooner or later, or sends someone with two bowls.
      secret: The cook ran the worst gang in $city until she vanished. Her loot buys the barley, and it is nearly gone.
    - name: the Leaning Tenement
      text: Four hundred people live in nine tilting stories. A corner costs 2 cp a night, and the watch never goes above the second floor.
      secret: The landlord died years ago. The tenants collect the rent themselves, have saved 900 gp, and cannot agree what for.
    - name: the Rag Fair
      text: Whatever was stolen yesterday is on a blanket here today. Owners get first refusal, at a fifth of its worth, until noon.
      secret: The rag sorters unpick every lining. They have a sack of hidden letters, and are looking for someone who can read.
    - name: the Parish Pump
      text: This is the only clean water in $ward, so the gangs keep a truce within sight of it. Messages left here arrive by nightfall.
      secret: It taps a nobleman’s private cistern, through a pipe wide enough to crawl. His steward has begun to look for the leak.
    - name: the Burnt Watchhouse
      text: The watch gave it up after the third fire. Neighbors hold their own court here now, and hire outsiders to fetch the accused.
      secret: The cells below survived, and so did the evidence room. Its iron door lies under six feet of rubble.
    - name: the Great Midden
      text: All $city dumps here. The pickers know each household by its rubbish, and will save you anyone’s for 1 sp a week.
      secret: Something with tentacles lives in the warm middle. The pickers charge 10 gp to feed it a body, and it wants more.
    - name: the Beggars’ Hall
      text: Street corners are leased here, and crutches rented. For 1 gp a day the members will watch any door in $city.
      secret: Their king is a dummy in a curtained bed. Whoever gets there first each morning does the voice.
    - name: the Workhouse
      text: Ten hours of picking rope earns anyone bed and bread. Inmates get a number and a haircut, and are never looked for.
      secret: The master still draws the allowance for thirty dead inmates. He needs thirty live ones for an hour, when the governors visit.
