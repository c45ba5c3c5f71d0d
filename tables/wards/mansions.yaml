ward-mansions-names:
  title: Great houses names
  about: ward
  rows:
    - Highmantle
    - Silverstair
    - Peacock Hill
    - Dowager’s Rise
    - Belvedere
    - Fairprospect
    - Ermine
    - Old Money
    - Linden Court
    - Upwind
    - Coronet
    - Quality Hill
    - Marchpane
    - {text: Swanbank, when: waterside}

ward-mansions-streets:
  title: Great houses streets
  about: ward
  rows:
    - Portico Street
    - Carriage Sweep
    - Footmen’s Mews
    - Heirloom Lane
    - Marble Crescent
    - Duchess Walk
    - Topiary Row
    - Dowry Street
    - Sedan Passage
    - Lorgnette Place
    - Cedar Avenue
    - Backstairs Lane
    - Falcon Mews
    - Cotillion Court
    - Gilt Street
    - Ancestors’ Parade

ward-mansions-looks:
  title: Great houses sights
  about: ward
  rows:
    - Private watchmen escort the badly dressed out. Anyone in livery goes unseen.
    - Sunken lanes, meant for servants, reach every kitchen door unseen.
    - Raked gravel surrounds each house. It crunches loudly and keeps footprints.
    - Doors open only to calling cards. Printers sell any name, 1 sp.
    - Peacocks roost on the walls and scream at anyone who climbs.
    - Lamps burn all night. Walking here without a torchbearer is legally prowling.
    - Half the houses are shut for the season, with one caretaker each.
    - Carriages stop for no one. Footmen toss 1 gp to the injured.
    - Straw in the street means someone is dying. Heirs wait outside, scheming.
    - Kitchens hand out banquet leftovers at ten, along with the family’s business.

ward-mansions-landmarks:
  title: Great houses landmarks
  about: ward
  rows:
    - name: the Assembly Rooms
      text: There is a ball weekly, 5 gp with a member’s introduction. More offices and marriages are settled on its stairs than in any council.
      secret: The cloakroom maid reads every letter left in a pocket. She copies the best for a foreign envoy, and wants to stop.
    - name: the Shuttered Palace
      text: Its heirs have spent twenty years in court. The caretaker gives tours for 2 sp, and rents the ballroom to people needing an address.
      secret: The missing will is sewn inside a stuffed bear on the landing. It leaves everything to the caretaker, who cannot read.
    - name: the Dueling Lawn
      text: Gentry settle quarrels here at dawn, with a surgeon attending. A substitute earns 25 gp to first blood, and 200 gp beyond it.
      secret: The groundsman waters one end to a slick overnight. For 10 gp he will tell you which.
    - name: the Marble Baths
      text: For 2 gp anyone may soak beside the people who own $city. Weapons, clothes and bodyguards stay in the lobby.
      secret: A flue carries every word from the hot room down to the stoker. He has made 4,000 gp by investing accordingly.
    - name: the Duke’s Folly
      text: This sham ruin has a sham dungeon and a salaried hermit. Lovers and plotters book its tower room by the hour, at 1 gp.
      secret: The builders broke into a real dungeon and hung a door on it. The hermit is paid to keep it bolted.
    - name: the Servants’ Registry
      text: Every good house hires here. For 3 gp the clerk will say who is short of staff, and why the last ones left.
      secret: The servants keep a black book of cruel employers. Burglars who stick to those houses find the doors unlocked.
    - name: the Hunt Club
      text: Members pay 50 gp for a trophy they can claim to have killed. Anyone who brings one in dines free and hears the gossip.
      secret: The basilisk head over the fire still works. Its blindfold is moth-eaten, and the new statue was a waiter.
    - name: the Portrait Gallery
      text: Every great family hangs its faces here, open to all for 1 sp. It is the place to study a likeness, or the jewels.
      secret: Five heirs of five houses have the same chin. It belongs to a dancing master, and the curator is blackmailing them all.
