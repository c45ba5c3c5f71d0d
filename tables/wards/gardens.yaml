ward-gardens-names:
  title: Gardens names
  about: ward
  rows:
    - Pleasance
    - Orchard End
    - Greenmantle
    - Quince Hill
    - Beehive
    - Rosemary
    - Arbor
    - Sweetbriar
    - Nightingale
    - Long Meadow
    - Pear Tree
    - Espalier
    - Bowerside
    - {text: Willowbank, when: waterside}

ward-gardens-streets:
  title: Gardens streets
  about: ward
  rows:
    - Trellis Walk
    - Medlar Lane
    - Grafters’ Row
    - Sundial Court
    - Lavender Street
    - Mulberry Avenue
    - Potting Lane
    - Hedgehog Alley
    - Windfall Road
    - Foxglove Passage
    - Cucumber Row
    - Scythe Lane
    - Laurel Steps
    - Dovecote Yard
    - Snail Walk
    - Damson Street

ward-gardens-looks:
  title: Gardens sights
  about: ward
  rows:
    - Tall hedges line the lanes, with a gardener listening behind most.
    - Fallen fruit is free. Picking is fined 1 gp, and keepers watch.
    - Beehives stand along every wall. Any brawl will upset one.
    - Fruit trees are trained flat on the walls, as good as ladders.
    - No lamps are allowed, for the nightingales’ sake. Nights are pitch black.
    - Red stakes mark the poisonous beds. Pranksters move them.
    - text: Vegetable carts leave before dawn for every kitchen, and will take riders.
      when: middling
    - text: Growers sit up with crossbows as the prize marrows ripen. Call out.
      when: middling
    - text: The best walks are locked. A subscriber’s key, 10 gp, opens all.
      when: rich
    - text: Tame deer wear their owners’ collars. Harming one is assaulting its owner.
      when: rich

ward-gardens-landmarks:
  title: Gardens landmarks
  about: ward
  rows:
    - name: the Hedge Maze
      text: Entry is 1 sp and rescue 5 sp. The middle is the one spot in $city where no one can approach unheard.
      secret: Taking every left turn at dusk leads out into a forest, a week’s ride away. Wolves sometimes come the other way.
    - name: the Physic Garden
      text: Every healing herb grows here, and every poison behind a railing. The keepers sell antidotes at 15 gp, and pay for strange seeds.
      secret: Someone takes three leaves of wolfsbane each night, enough to sicken one person slowly. The keeper has guessed who, and approves.
    - name: the Glasshouse
      text: Jungle plants grow here all winter, and invalids rent chairs in the warmth. A single orchid, 20 gp, will open most doors in society.
      secret: The big vine by the stove has eaten two under-gardeners. It is about to flower, so the head gardener says they resigned.
    - name: the Menagerie
      text: Thirty beasts can be studied through bars for 2 sp. The keeper knows what each fears, and pays 100 gp for anything new.
      secret: The manticore can open its cage. It hunts on moonless nights and is back by breakfast, since the meals are regular.
    - name: the Old Oak
      text: The first laws of $city were made under this tree. No blade may be drawn beneath its branches, so enemies meet here to talk.
      secret: Its dryad remembers every word said there. She will repeat any of it to whoever stops the new drain cutting her roots.
    - name: the Grand Fountain
      text: People throw in a coin wrapped in a written wish. The whole ward strolls here at dusk, and introductions need no excuse.
      secret: The cleaner reads the wishes. He sells the murderous ones to an assassin, who calls on the wisher with a price.
    - name: the Pigeon Tower
      text: Birds from here fly to a dozen towns, at 2 gp a message. Travelers can rent one in a basket, to send for help.
      secret: A bird came home yesterday from an expedition lost nine years ago. The message is dated last week.
    - name: the Shell Grotto
      text: This artificial cave is rented for suppers and secret meetings, at 3 gp. Hidden jets soak any visitor when the attendant turns a tap.
      secret: Behind the stone dolphin is the valve room for all the pipes in $city. One person could cut off any ward.
