ward-temples-names:
  title: Temple quarter names
  about: ward
  rows:
    - Godsacre
    - Candlemount
    - Allhallow
    - Vespers
    - Kneeling
    - Bellrise
    - Tithing
    - Pardon Hill
    - Old Mercy
    - Censer Close
    - Manygods
    - Pilgrims’ End
    - Highaltar
    - {text: Holywater, when: waterside}

ward-temples-streets:
  title: Temple quarter streets
  about: ward
  rows:
    - Psalm Street
    - Wick Lane
    - Penance Steps
    - Almoners’ Row
    - Barefoot Way
    - Bead Alley
    - Novice Walk
    - Myrrh Street
    - Sexton’s Passage
    - Litany Lane
    - Heretic’s Corner
    - Vestry Court
    - Procession Street
    - Sackcloth Row
    - Chantry Lane
    - Oracle Yard

ward-temples-looks:
  title: Temple quarter sights
  about: ward
  rows:
    - Bells drown all speech each hour, including spells and cries for help.
    - A white line marks sanctuary. Fugitives camp inside it, bailiffs just outside.
    - Shedding blood here costs 20 gp in purification. Local thugs carry sandbags.
    - Processions have right of way. Crossing one means joining until it ends.
    - Penitents go hooded and cannot be questioned. Hoods rent for 3 sp.
    - Some god always has a fast. Eating outdoors draws an angry crowd.
    - text: Rival temples’ touts pull at sleeves, and will underbid each other’s cures.
      when: middling
    - text: Pilgrims sleep in rows across the streets. After dark, running is impossible.
      when: middling
    - text: The pavement is holy. Shoes are left with a porter, 1 sp.
      when: rich
    - text: Gilded idols stand unguarded, each with a plaque describing its curse.
      when: rich

ward-temples-landmarks:
  title: Temple quarter landmarks
  about: ward
  rows:
    - name: the Oracle’s Porch
      text: One question a day is answered from behind a curtain, for 25 gp. The line forms at midnight, and places in it are sold.
      secret: The chatty people in line are the oracle’s spies. Once a year she says something true that they never told her.
    - name: the Hall of Small Gods
      text: Three hundred niches hold gods with a handful of worshipers each. Renting one, at 1 gp a month, makes you legally a priest.
      secret: The clay frog in the top row grants small, literal prayers. It has one worshiper, who is dying and seeks a successor.
    - name: the Pilgrims’ Hospice
      text: Anyone with blistered feet gets three nights free, with soup and a sermon. Its guests have walked every road that leads to $city.
      secret: The brother who washes feet is looking for a six-toed heir. He has been paid both to find and to poison her.
    - name: the Oath Stone
      text: An oath sworn on this block is good in any court. Perjurers’ hands turn black within the week. Witnesses cost 1 gp.
      secret: The priests investigate, then send someone by night with walnut dye. They have fallen two months behind.
    - name: the Great Belfry
      text: Its nine bells signal fire, riot and invasion to all $city. The ringers are deaf, and teach their hand speech for 5 gp.
      secret: The ninth bell has no clapper, because it wakes the dead in the crypt. A new dean has ordered one cast.
    - name: the Unfinished Temple
      text: After ninety years it is still roofless. The masons hire anyone at 8 sp a day, and their scaffolds reach the neighbors’ top windows.
      secret: The god has promised to move in when it is done. The high priest, terrified, pays a gang to undo work nightly.
    - name: the Anchorite’s Cell
      text: A holy woman has been walled in here for thirty years. Everyone confides in her, and she gives good advice for a loaf.
      secret: She is three sisters, working shifts through a tunnel. The youngest has started selling what she hears.
    - name: the Healing Well
      text: A cup, 5 sp, gives a second save against any disease. The sick of every rank wait on one bench and talk freely.
      secret: The virtue comes from a saint’s bone at the bottom. It has dissolved to a sliver, and the priests need another.
