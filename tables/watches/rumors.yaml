watches-rumors:
  title: Kinds of rumor
  die: d12
  rows:
    1-2: {kind: mission, rule: "A mission, or an event in town. If one is under way, a clue to it.", text: $rumors-mission}
    3: {kind: world, rule: Something about a far land or people., text: $rumors-world}
    4: {kind: wilderness, rule: "A place in the wilds: where it is and how it looks, and none of its secrets.", text: $rumors-wilderness}
    5: {kind: settlement, rule: "A building, a place or a fact worth knowing in town.", text: $rumors-settlement}
    6: {kind: "false", rule: "A false rumor. Roll again until a kind comes up.", text: A false rumor.}
    7: {kind: none, rule: Nothing. The coins and the watch are spent all the same., text: No rumor.}
    8: {kind: twice, rule: "Two rumors. Roll twice, and roll any further 8 again.", text: Two rumors.}
    9: {kind: npc, rule: "Something about a person in town. If nobody comes to mind, its ruler or a faction.", text: $rumors-npc}
    10: {kind: encounter, rule: "A warning of the party’s next encounter: roll it now. It is in the wilderness 1 time in 6.", text: $rumors-encounter}
    11: {kind: monster, rule: One fact about a monster., text: $rumors-monster}
    12: {kind: site, rule: "A place of adventure: where it is, and one detail from $watches-site-rumors.", text: $watches-site-rumors}

watches-site-rumors:
  title: What is told of a site
  die: d6
  about: rumor
  rows:
    1-2: {rule: Who lives there., text: $rumors-site-inhabitants}
    3-4: {rule: Its treasure., text: $rumors-site-treasure}
    5-6: {rule: Its traps and hazards., text: $rumors-site-hazards}
