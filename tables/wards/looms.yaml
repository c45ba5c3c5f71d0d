ward-looms-names:
  title: Weavers’ quarter names
  about: ward
  rows:
    - Shuttlefield
    - Tenterground
    - Madder
    - Spindle Hill
    - Threadbare
    - Woolstaple
    - Bluehand
    - Warp End
    - Bobbin
    - Fullers’ Green
    - Selvage
    - Distaff
    - Homespun
    - {text: Rinsewater, when: waterside}

ward-looms-streets:
  title: Weavers’ quarter streets
  about: ward
  rows:
    - Carders’ Lane
    - Treadle Street
    - Woad Alley
    - Skein Court
    - Flax Row
    - Remnant Passage
    - Thimble Street
    - Bleachers’ Walk
    - Lint Lane
    - Scarlet Yard
    - Heddle Row
    - Mothball Court
    - Long Ell Street
    - Teasel Lane
    - Damask Place
    - Spinsters’ Steps

ward-looms-looks:
  title: Weavers’ quarter sights
  about: ward
  rows:
    - Wet cloth hangs across every street. Sight ends at ten feet.
    - Gutters run with dye. Your shoes show which streets you have walked.
    - Weavers read lips over the din, from across the street if necessary.
    - Lint hangs in the air. Open flames are doused without warning.
    - The lofts join end to end, with a witness at every window.
    - When a loom stops, the neighbors come to see what is wrong.
    - text: Wages come as cloth tokens. Real coin buys a third more here.
      when: poor
    - text: Doors are barred against loom-breakers. Carrying a hammer will start a fight.
      when: poor
    - text: Inspectors slit any garment of foreign cloth, unless paid 5 sp.
      when: middling
    - text: Anyone here can trace a thread or scrap to its buyer.
      when: middling

ward-looms-landmarks:
  title: Weavers’ quarter landmarks
  about: ward
  rows:
    - name: the Cloth Hall
      text: Every bolt made in $city is measured and sealed here. Trading lasts one hour, in silence, by finger signs under a cloth.
      secret: The warden lost the official seal at cards, and is using a carved turnip. He will pay 150 gp for its return.
    - name: the Dye Vats
      text: Anything is dyed by morning for 5 sp, including hair and horses. A fall from the walkways colors the skin for a month.
      secret: The famous scarlet comes from giant beetles bred in the cellar. The last count was six short.
    - name: the Tenter Field
      text: Acres of cloth dry here on hooks, in rows like a maze. Night guards are always wanted, at 1 gp and no questions.
      secret: The order of the colors is a signal, read from the hills. It tells smugglers which guards are on duty.
    - name: the Fulling Mill
      text: Its hammers beat any stain out of anything for 2 sp. The fullers collect chamber pots, and so call at every back door.
      secret: The fullers note each bloodstain, with the customer’s name and the date. They have never yet needed to raise their prices.
    - name: the Spinners’ Almshouse
      text: Sixty old women spin on its porch. Between them they nursed or laid out half of $city, and will trace any family for cake.
      secret: The three at the end spin lives. They will add a year to one thread, if told whose to take it from.
    - name: the Great Loom
      text: Twelve weavers have spent decades on one hanging, the history of $city. It shows buildings now buried, doors and all. Viewing is 1 sp.
      secret: They follow the first master’s pattern, which passed the present day last month. The next panel is mostly flames.
    - name: the Silk House
      text: Silkworms are kept here in warmth and perfect quiet. Featherweight rope costs 10 gp, and a shirt that stops arrows 80 gp.
      secret: The worms all died years ago. The silk comes from one giant spider, who is paid in sheep and wants a mate.
    - name: the Wool Warehouse
      text: Bales are stacked four stories high. Shepherds down from the hills sleep here free, and will guide anyone back for 5 sp a day.
      secret: The middle of the stack is hollow. Weavers planning a strike meet there, and have collected two hundred pikes.
