improv-unique:
  title: Unique buildings
  note: The numbers are how many the city has, and are not rolled.
  each: {text: $name}
  rows:
    - {name: arena, count: 1}
    - {name: shipping house, count: 2}
    - {name: barracks, count: 1}
    - {name: prison, count: 1}
    - {name: great theater, count: 3}
    - {name: orphanage, count: 1}
    - {name: spymaster’s lair, count: 1}
    - {name: mapmaker, count: 1}
    - {name: rival cathedral, count: 2}
    - {name: menagerie, count: 1}
    - {name: market, count: 2}
    - {name: free library, count: 1}
    - {name: graveyard, count: 1}
    - {name: palace, count: 1}
    - {name: law court, count: 4}
