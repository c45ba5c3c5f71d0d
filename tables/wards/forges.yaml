ward-forges-names:
  title: Forges names
  about: ward
  rows:
    - Hammerfall
    - Clinker
    - Smokeside
    - Anvil Hill
    - Slagend
    - Bellows
    - Old Furnace
    - Sootfield
    - Tinkers’ Rise
    - Brazenhall
    - Ironmonger
    - Redglow
    - Nailers’ Green
    - {text: Quenchwater, when: waterside}

ward-forges-streets:
  title: Forges streets
  about: ward
  rows:
    - Tongs Lane
    - Rivet Street
    - Charcoal Row
    - Crucible Court
    - Wiredrawers’ Walk
    - Pig Iron Road
    - Spark Alley
    - Solder Street
    - Grindstone Lane
    - Pewter Passage
    - Horseshoe Yard
    - Deaf Man’s Corner
    - Ingot Street
    - Chain Walk
    - Temper Lane
    - Filings Court

ward-forges-looks:
  title: Forges sights
  about: ward
  rows:
    - Hammers drown speech until dusk. A fight here draws no attention.
    - Smoke cuts sight to twenty feet whenever the wind drops.
    - When the fire gong sounds, everyone carries buckets or pays 5 gp.
    - Soot settles within the hour, showing footprints and outlining the invisible.
    - Black iron may still be hot. Locals spit on things before touching.
    - Smiths can name the maker of any blade, and usually the buyer.
    - text: Slag heaps stay warm all night. Sleepers there sometimes fall through.
      when: poor
    - text: Scrap buyers melt anything in ten minutes, and ask no questions.
      when: poor
    - text: Guild searchers stop armed strangers, and snap any blade lacking a mark.
      when: middling
    - text: Armorers pay passersby 1 gp to wear a breastplate and be hit.
      when: middling

ward-forges-landmarks:
  title: Forges landmarks
  about: ward
  rows:
    - name: the Great Furnace
      text: It has burned for sixty years, and will melt anything, cursed or not, for 5 gp. Smiths light their first forge from it.
      secret: A salamander is chained in the hearth. It offers the stokers the location of a gold seam for one cut link.
    - name: the Proof House
      text: Armor is shot at and blades are bent here, for 5 sp. Whatever survives is stamped, and sells for a quarter more.
      secret: The proof master keeps a weak crossbow for friends. The watch’s new breastplates were all tested with it.
    - name: the Bell Pit
      text: Bells and statues are cast in this sandy hole. People throw in silver for luck at each pouring, and the founders hire guards.
      secret: The silver drops down a side flue into a bucket. The last bell has a missing tax collector in it.
    - name: the Smiths’ Hall
      text: Every maker’s mark for two centuries is punched into its doors. The porter will trace a key, blade or shackle for 1 gp.
      secret: Locksmiths must lodge a copy of each master key here. They hang, labeled, in an attic with a bad skylight.
    - name: the Scrap Yard
      text: An acre of broken metal is sold at 1 cp a pound, and you dig for yourself. Battlefield sweepings arrive monthly.
      secret: The pieces of an iron giant are scattered through the heaps. Each night they move a little closer together.
    - name: the Iron Shrine
      text: Burned and maimed smiths keep this altar. They fit hooks, iron hands and jointed legs for 15 gp, with hidden compartments extra.
      secret: Shackles struck off on the altar anvil are never reported. The keepers pass the wearers out of $city in charcoal wagons.
    - name: the Cold Chimney
      text: The tallest stack in $city has rungs up the inside. Apprentices climb it on a dare, and report a view into every courtyard.
      secret: A gargoyle nests at the top, among twenty years of stolen weathercocks. It will carry a passenger for a gilded one.
      tags: minor
    - name: the Trip Hammer
      text: Eight oxen drive a two-ton hammer. For 1 gp it opens any strongbox, and about half of the contents come through unharmed.
      secret: Its pounding hides the sound of digging. The ox drivers are sixty feet along a tunnel toward the nearest vault.
