# `level` is hit dice of eight sides, `ac` counts down from 9, and `move` is feet in a round.
beasts:
  title: Beasts and monsters
  each: {text: $name}
  rows:
    - {name: dog, level: 1, ac: 7, weapon: bite, damage: d4, move: 50, morale: 7}
    - {name: cat, level: 0, ac: 7, weapon: claws, damage: 1, move: 40, morale: 5}
    - {name: hawk, level: 0, ac: 7, weapon: talons, damage: d2, move: 120, morale: 7, special: flies}
    - {name: goose, level: 0, ac: 8, weapon: beak, damage: d2, move: 30, morale: 11}
    - {name: ape, level: 2, ac: 6, weapon: fists, damage: d6, move: 40, morale: 7, special: climbs}
    - {name: pig, level: 1, ac: 8, weapon: bite, damage: d4, move: 40, morale: 6}
    - {name: horse, level: 2, ac: 7, weapon: hooves, damage: d6, move: 80, morale: 6}
    - {name: mule, level: 2, ac: 7, weapon: kick, damage: d4, move: 40, morale: 8}
    - {name: ox, level: 3, ac: 7, weapon: horns, damage: d8, move: 40, morale: 7}
    - {name: camel, level: 2, ac: 7, weapon: bite, damage: d4, move: 50, morale: 7, special: spits}
    - {name: ostrich, level: 2, ac: 8, weapon: kick, damage: d6, move: 70, morale: 6}
    - {name: giant lizard, level: 3, ac: 5, weapon: bite, damage: d8, move: 40, morale: 7, special: climbs}
    - {name: wolf, level: 2, ac: 7, weapon: bite, damage: d6, move: 60, morale: 8}
    - {name: dire wolf, level: 4, ac: 6, weapon: bite, damage: 2d4, move: 50, morale: 8}
    - {name: boar, level: 3, ac: 7, weapon: tusks, damage: 2d4, move: 50, morale: 9}
    - {name: lion, level: 5, ac: 6, weapon: maul, damage: 2d6, move: 50, morale: 9}
    - {name: tiger, level: 6, ac: 6, weapon: maul, damage: 2d6, move: 50, morale: 9}
    - {name: bear, level: 5, ac: 6, weapon: maul, damage: 2d6, move: 40, morale: 8}
    - {name: crocodile, level: 3, ac: 5, weapon: bite, damage: d8, move: 30, morale: 7, special: swims}
    - {name: giant rat, level: 0, ac: 7, weapon: bite, damage: d3, move: 40, morale: 8}
    - {name: giant spider, level: 2, ac: 7, weapon: bite, damage: d6, move: 40, morale: 7, special: "venom, save or sleep an hour"}
    - {name: giant leech, level: 2, ac: 8, weapon: bite, damage: d6, move: 20, morale: 10, special: "clings, and hits again each round until burned off"}
    - {name: rat swarm, level: 3, ac: 9, weapon: bites, damage: d6, move: 20, morale: 7, special: only fire and water do full harm}
    - {name: snake swarm, level: 3, ac: 7, weapon: bites, damage: d4, move: 30, morale: 7, special: "venom, save or 1d6 more"}
    - {name: bat swarm, level: 2, ac: 6, weapon: wings, damage: d2, move: 60, morale: 6, special: puts out lights}
    - {name: bird swarm, level: 2, ac: 6, weapon: beaks, damage: d3, move: 60, morale: 6, special: only fire and nets do full harm}
    - {name: insect swarm, level: 3, ac: 7, weapon: stings, damage: 2, move: 20, morale: 11, special: only fire and smoke harm it}
    - {name: skeleton, level: 1, ac: 7, weapon: blade, damage: d6, move: 20, morale: 12}
    - {name: zombie, level: 2, ac: 8, weapon: fists, damage: d8, move: 20, morale: 12, special: acts last}
    - {name: ghoul, level: 2, ac: 6, weapon: claws, damage: d6, move: 30, morale: 9, special: save or be paralyzed a turn}
    - {name: ghost, level: 4, ac: 2, weapon: touch, damage: d6, move: 50, morale: 11, special: only silver and magic harm it}
    - {name: ooze, level: 3, ac: 8, weapon: touch, damage: 2d6, move: 10, morale: 12, special: eats metal}
    - {name: mutant, level: 2, ac: 7, weapon: claw, damage: d6, move: 30, morale: 8}
    - {name: midden beast, level: 6, ac: 4, weapon: tentacles, damage: 2d6, move: 20, morale: 9, special: bite carries disease}
    - {name: wererat, level: 3, ac: 7, weapon: bite, damage: d4, move: 40, morale: 8, special: only silver and magic harm it}
    - {name: werewolf, level: 4, ac: 5, weapon: bite, damage: 2d4, move: 60, morale: 8, special: only silver and magic harm it}
    - {name: imp, level: 1, ac: 4, weapon: sting, damage: d4, move: 60, morale: 7, special: flies}
    - {name: gargoyle, level: 4, ac: 5, weapon: claws, damage: 2d4, move: 50, morale: 11, special: flies}
    - {name: goblin, level: 1, ac: 6, weapon: knife, damage: d6, move: 20, morale: 7}
    - {name: ogre, level: 4, ac: 5, weapon: club, damage: d10, move: 30, morale: 10}
    - {name: troll, level: 6, ac: 4, weapon: claws, damage: 2d6, move: 40, morale: 10, special: heals 3 a round unless burned}
    - {name: owlbear, level: 5, ac: 5, weapon: maul, damage: 2d8, move: 40, morale: 9}
    - {name: manticore, level: 6, ac: 4, weapon: spikes, damage: 2d6, move: 60, morale: 9, special: flies}
    - {name: clay man, level: 5, ac: 5, weapon: fists, damage: d10, move: 20, morale: 12, special: blades do half}
