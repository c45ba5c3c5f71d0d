# `ward` is the kind of ward that already has the first of them, in a city that has that kind.
# One that is `hidden` is left off the players’ map.
improv-unique:
  title: Unique buildings
  note: The numbers are how many the city has, and are not rolled.
  each: {text: $name}
  rows:
    - {name: arena, count: 1}
    - {name: shipping house, count: 2, ward: docks}
    - {name: barracks, count: 1, ward: citadel}
    - {name: prison, count: 1}
    - {name: great theater, count: 3, ward: playhouses}
    - {name: orphanage, count: 1}
    - {name: spymaster’s lair, count: 1, hidden: yes}
    - {name: mapmaker, count: 1}
    - {name: rival cathedral, count: 2, ward: temples}
    - {name: menagerie, count: 1}
    - {name: market, count: 2, ward: market}
    - {name: free library, count: 1, ward: colleges}
    - {name: graveyard, count: 1, ward: graves}
    - {name: palace, count: 1, ward: citadel}
    - {name: law court, count: 4}
