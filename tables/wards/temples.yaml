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
    - Any oath spoken here is overheard by a priest, and recorded.
    - Sacred monkeys steal what they like. Striking one costs 10 gp.
    - Incense hides every smell, and sets anyone lurking to sneezing.
    - Each temple feeds its converts. Regulars manage five dinners a day.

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
      secret: The monk who washes feet seeks a six-toed heiress. One cousin pays him to find her, another to poison her.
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

ward-temples-encounters:
  title: Temple quarter encounters
  about: ward
  each: {icon: church}
  rows:
    1:
      title: Who Goes First
      text: Two processions have met in a narrow street, and neither god may go backward. The bearers are buckling. Both priests offer a free cure to whoever finds a way out.
      ignored: One idol is dropped. The two temples brawl for a week.
    2:
      title: Ten Yards Short
      men: ${1d3+1 bailiff}
      text: A woman with a twisted ankle is crawling toward a sanctuary door, with $men closing in. She shouts that she only stole her own dowry back. It is true.
      ignored: They catch her on the step, and miss the bag she dropped.
      foes: [{who: $men, as: guard, level: 1}]
    3:
      title: The Unwilling Bull
      text: A white bull with gilded horns has thrown off its priests and holds the street. It must be returned unmarked, and the temple would owe a cure.
      ignored: It wrecks $shop. The omen is declared very bad.
      foes: [{who: the bull, as: ox}]
    4:
      title: A Hard Penance
      text: ${someone as x} has been ordered to confess to a total stranger, and picks the party. It concerns a fire, for which another person is still in prison.
      ignored: $x.he confesses to a professional blackmailer instead.
    5:
      title: The Foretold One
      text: Five pilgrims compare one of the party with a painted board, and kneel. They have walked a year, carry 60 gp in offerings, and expect to be told what next.
      ignored: They settle on a swindler, who has several ideas.
    6:
      title: Two Left Hands
      text: Two relic sellers each have the left hand of the same saint. A rich pilgrim offers 10 gp to learn which is real. One hand is slowly making a fist.
      ignored: She buys the other. The real one crawls off in the night.
    7:
      title: Cast Out
      text: An exorcism in a doorway has worked, and the imp is loose and looking for lodging. It offers a year’s service to anyone who will hide it under a hat.
      ignored: It moves into a magistrate’s horse, and starts giving advice.
      foes: [{who: the imp, as: imp}]
    8:
      title: Over the Wall
      text: A bundle lands at the party’s feet, followed by a nun. She needs other clothes before the next bell, and can pay with the way into the treasury.
      ignored: She is fetched back, and put in a cell without a window.
    9:
      title: The Weeping Statue
      text: A crowd is throwing coins at a statue that has begun to weep. A plumber begs for help clearing them. The tears come from a cistern about to burst.
      ignored: The wall goes within the hour, washing a crypt into the street.
    10:
      title: Tithe Collectors
      men: ${1d3+1 acolyte}
      text: $men of ${faction that is temple} are asking armed travelers for a tenth of anything taken from tombs. Those who pay get a receipt that keeps off ghouls, once.
      ignored: The party is named from the pulpit, and cures cost them double.
      foes: [{who: $men, as: cleric, level: 1}]
    11:
      title: The Last Worshiper
      text: A dying man on a temple step is his god’s only follower. The god, a small anxious figure holding his hand, begs for a new worshiper. It cures warts.
      ignored: Both are gone by morning. Every wart it ever cured comes back.
    12:
      title: The Flame Is Out
      text: ${someone as x} has sneezed out a holy lamp, three centuries old. It can be relit only from a rival temple’s altar. The priests return in twenty minutes.
      ignored: $x.he uses a tinderbox. The temple’s cures stop working.
