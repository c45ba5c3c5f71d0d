ward-docks-names:
  title: Docks names
  about: ward
  rows:
    - Tarside
    - Ballast
    - Herring Stairs
    - Oakum
    - Cablewalk
    - Old Wharf
    - Bilgeside
    - Keelyard
    - Capstan
    - Lightermen’s Reach
    - Mudlark
    - Wet End
    - {text: Gullside, when: coast}
    - {text: Bargemouth, when: river}

ward-docks-streets:
  title: Docks streets
  about: ward
  rows:
    - Hawser Lane
    - Caulkers’ Row
    - Bollard Street
    - Pitch Alley
    - Netmenders’ Walk
    - Long Quay
    - Bonded Lane
    - Sailcloth Street
    - Rudder Court
    - Slipway
    - Biscuit Lane
    - Pilots’ Steps
    - Hoist Street
    - Barnacle Passage
    - {text: Lowtide Lane, when: coast}
    - {text: Towpath, when: river}

ward-docks-looks:
  title: Docks sights
  about: ward
  rows:
    - Cargo swings overhead. At a shout of “Below!” everyone has one second.
    - Pitch and hemp lie everywhere. An uncovered flame is fined 5 gp.
    - Only badged porters may carry loads. Your backpack counts, at 2 cp.
    - Moored boats lie so close that a runner can cross their decks.
    - Whoever takes a coin from a mate’s hand has joined the crew.
    - Anything afloat belongs to the first hook in it, swimmers’ purses included.
    - text: The boardwalks are rotten. In armor, step only on the chalked planks.
      when: poor
    - text: Most floors have a trapdoor, with a skiff or deep water below.
      when: poor
    - text: Customs officers chalk each searched bag. Matching chalk sells for 1 gp.
      when: middling
    - text: Warehouse dogs run loose from dusk, and obey only a boatswain’s whistle.
      when: middling

ward-docks-landmarks:
  title: Docks landmarks
  about: ward
  rows:
    - name: the Great Crane
      text: Six debtors in a treadwheel lift anything up to five tons, for 1 gp. From the jib you can see into every hold.
      secret: The driver drops one crate a month, by arrangement. Divers are waiting under the quay, and need a new buyer.
    - name: the Customs House
      text: Every cargo and passenger landed in $city is written down here. A look costs 5 sp. Seized goods are auctioned monthly, unopened.
      secret: The strongroom backs onto a sail loft. The clerks have loosened nine bricks, and swap the best seizures for sand.
    - name: the Prison Hulk
      text: A dismasted ship holds those awaiting trial. Visitors row out for 3 sp, and any prisoner can be hired by the day, chain included.
      secret: The prisoners took the ship last winter. They wear the jailers’ coats, draw their pay, and keep them in the hold.
    - name: the Pilots’ Tower
      text: Pilots wait here for hire at 2 gp a day. The lookout names each boat an hour before it lands, and sells the news.
      secret: The public chart leaves out one deep channel. The pilots bring smugglers up it for a tenth of the cargo.
    - name: the Sailors’ Chapel
      text: Crews leave wills and sea chests here before sailing. After seven years, an unclaimed chest goes to anyone who gives 10 gp.
      secret: Each model boat in the rafters drips when its original is sinking. The sexton sells the news to insurers before telling families.
    - name: the Ropewalk
      text: This shed runs a quarter mile, the only straight dry way through $ward. Rope is half price, and tested while you watch.
      secret: The foreman lays rotten yarn into cables for certain boats. An owner who has insured them heavily gives him the names.
    - name: the Ferry Stairs
      text: Boatmen row anywhere for 1 sp, or 5 sp to forget the trip. By custom, no arrest is made below the top step.
      secret: They forget nothing. An old woman selling whelks on the landing is told every fare, and sells them at 3 gp each.
    - name: the Dry Dock
      text: Hulls are mended here for 5 gp a day. Between boats, the empty basin is rented for prizefights and meetings, with one ladder out.
      secret: One lever floods it in three minutes. The dockmaster has been offered 500 gp to pull it during the next meeting.
