# Each row hands on to a table of its own, which holds its rule, its sub-roll and its tellings.
# The conditions on `day` and `night` matter only in a deck for one time of day.
crawl-encounters:
  title: City encounters
  die: d100
  rows:
    01-10: $crawl-quiet
    11-13: $crawl-food-wagon
    14-15: {text: $crawl-drunks, instead: $crawl-toasting}
    16-18: {text: $crawl-crowd, when: not night}
    19-20: {text: $crawl-work-gang, when: not night}
    21-22: $crawl-jeering
    23: $crawl-flirts
    24-25: $crawl-pedants
    26: $crawl-duelist
    27: $crawl-escaped-creature
    28-29: $crawl-pickpockets
    30: {text: $crawl-day-laborers, when: not night}
    31: $crawl-hustler
    32-35: $crawl-beggars
    36-37: $crawl-ruffians
    38: $crawl-tails
    39: $crawl-urchins
    40: {text: $crawl-addicts, instead: $crawl-cadgers}
    41-42: {text: $crawl-hawkers, when: not night}
    43: $crawl-pranksters
    44-45: $crawl-noble-passing
    46-48: {text: $crawl-performers, when: not night}
    49: {text: $crawl-auction, when: not night}
    50: $crawl-riot
    51: {text: $crawl-procession, when: not night}
    52: {text: $crawl-spoiled-child, when: not night}
    53: $crawl-mistaken-identity
    54: $crawl-shakedown
    55: $crawl-chase
    56: $crawl-easy-money
    57: $crawl-assassination
    58: $crawl-hunters
    59: $crawl-clergy
    60: $crawl-gentry
    61: $crawl-students
    62: {text: $crawl-madness, instead: $crawl-enchantment}
    63: $crawl-rivals
    64-65: $crawl-petty-crime
    66: $crawl-plague
    67: $crawl-sewer-flood
    68: $crawl-preacher
    69: {text: $crawl-streetwalkers, instead: $crawl-touts, when: not day}
    70: {text: $crawl-protest, when: not night}
    71: $crawl-livestock
    72: $crawl-vigilantes
    73: {text: $crawl-slavers, instead: $crawl-press-gang}
    74: $crawl-strange-weather
    75: $crawl-wizard
    76: $crawl-wild-dogs
    77: {text: $crawl-werebeast, when: not day}
    78: $crawl-vermin
    79: $crawl-mercenaries
    80: $crawl-spill
    81: $crawl-fire
    82: $crawl-doomsayers
    83: $crawl-planted-goods
    84-85: {text: $crawl-crier, when: not night}
    86: {text: $crawl-bigots, instead: $crawl-partisans}
    87-89: $crawl-barricade
    90: $crawl-invitation
    91: $crawl-investment
    92-93: $crawl-barbarians
    94: $crawl-collapse
    95: {text: $crawl-lost-child, instead: $crawl-lost-elder}
    96: $crawl-gang-war
    97: {text: $crawl-pamphleteer, when: not night}
    98: {text: $crawl-dead-cart, when: not day}
    99: $crawl-fight
    100: $crawl-two-at-once
