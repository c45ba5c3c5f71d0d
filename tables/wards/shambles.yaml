ward-shambles-names:
  title: Slaughter yards names
  about: ward
  rows:
    - Fleshmarket
    - Tallow End
    - Hidebound
    - Knackery
    - Downwind
    - Offal Hill
    - Marrowbone
    - Cleaver
    - Hornfield
    - Tanpits
    - Gristle
    - Drovers’ End
    - Flyblow
    - {text: Redwater, when: waterside}

ward-shambles-streets:
  title: Slaughter yards streets
  about: ward
  rows:
    - Tripe Lane
    - Skinners’ Row
    - Lard Street
    - Trotter Alley
    - Gluepot Court
    - Poleaxe Passage
    - Suet Street
    - Brine Yard
    - Sausage Row
    - Last Mile
    - Bristle Lane
    - Oxtail Walk
    - Soapboilers’ Rents
    - Hook Street
    - Bladder Court
    - Mutton Steps

ward-shambles-looks:
  title: Slaughter yards sights
  about: ward
  rows:
    - A horn means cattle are coming. Climb something within two rounds.
    - The cobbles are greasy. Runners without hobnails fall, one time in six.
    - Everyone carries knives and wears stains. A wounded man draws no glance.
    - The stink defeats tracking dogs, and marks visitors for a day afterward.
    - Open lime pits flank the paths. After dark, bring a lantern.
    - Stray dogs follow in dozens. Feed one and all will defend you.
    - Any beast loose past dusk is legally meat. Tie up your horse.
    - Carts leave hourly, heaped with hides. No guard cares to search them.
    - Tallow coats every wall. Climbing is hard, and fire spreads in moments.
    - Butchers buy any carcass, 1 cp a pound, and prefer it unnamed.

ward-shambles-landmarks:
  title: Slaughter yards landmarks
  about: ward
  rows:
    - name: the Butchers’ Hall
      text: The masters here can tell from any wound what made it, how long ago, and with which hand. An opinion costs 2 gp.
      secret: The yearly feast is always a beast they have never tasted. This year’s is in the cellar, and has started talking.
    - name: the Ice House
      text: Anything is kept frozen for 2 sp a day, under a numbered tag. Several customers are saving up to have a friend raised.
      secret: Number 60 is a troll. Its rent ran out last week, and the owner means to put it outside to thaw.
    - name: the Tanning Pits
      text: Any hide, however monstrous, is cured in a month for 5 gp. Those who know the planks can lose a pursuer among them.
      secret: One pit is only a skin of filth on a tray. Under it is a dry room that sleeps six.
    - name: the Cattle Ring
      text: Livestock is auctioned here at dawn, and a nod is a bid. Drovers bring news from a hundred miles of back roads.
      secret: The same thirty oxen have been sold four times this year. They are trained to break out and walk home.
    - name: the Knacker’s Yard
      text: Worn-out horses are bought for 2 gp and sold for 3. The knacker also removes any dead thing, of any size, within the hour.
      secret: Stolen thoroughbreds wait here, muddied and taught to limp. The saddest nag in the yard is worth 600 gp.
    - name: the Glue Works
      text: Its best grade, 5 gp a pot, sets in a minute and holds a hanging man. The solvent costs 20 gp.
      secret: The best grade is milked from a live ooze. It has eaten most of the way through its copper.
    - name: the Drovers’ Shrine
      text: Slaughtermen come here to beg the animals’ pardon. The priest treats beasts free, and reads a liver for 1 gp if you bring one.
      secret: Every liver for a month has foretold a siege. The priest says “a journey,” and is quietly selling his furniture.
    - name: the Great Drain
      text: Everything from $ward leaves by this brick tunnel, which runs under the walls. It is flushed at noon, and can be waded otherwise.
      secret: Ghouls live on the scraps and harm no one. The butchers are planning a strike, and have not thought about the ghouls.
