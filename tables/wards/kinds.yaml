# Each kind has a file beside this one, with its names, streets, looks, landmarks and encounters.
# A ward name that the GM gives goes to the kind that has one of its `words` in it.
ward-kinds:
  title: Kinds of ward
  about: ward
  each: {text: $label}
  rows:
    - {name: docks, is: docks, label: docks, wealth: "${poor | middling}", always: yes, when: waterside, words: dock harbo port quay wharf}
    - {name: market, is: market, label: market, wealth: "${middling | rich}", always: yes, when: central, words: market bazaar fair}
    - {name: temples, is: temples, label: temple quarter, wealth: "${middling | rich}", always: yes, words: temple church cathedral shrine holy}
    - {name: citadel, is: citadel, label: citadel, wealth: "${middling | rich}", always: yes, words: castle citadel keep fort palace}
    - {name: mansions, is: mansions, label: great houses, wealth: rich, words: noble manor heights}
    - {name: slums, is: slums, label: slums, wealth: poor, always: yes, words: slum warren rook shant}
    - {name: forges, is: forges, label: forges, wealth: "${poor | middling}", words: forge smith iron}
    - {name: shambles, is: shambles, label: slaughter yards, wealth: poor, when: edge, words: shamble butcher tann}
    - {name: colleges, is: colleges, label: colleges, wealth: "${middling | rich}", when: not village, words: college universit scholar}
    - {name: foreign, is: foreign, label: foreign quarter, wealth: "${poor | middling | rich}", words: foreign stranger}
    - {name: playhouses, is: playhouses, label: playhouses, wealth: "${poor | middling | rich}", when: not village, words: theat play}
    - {name: graves, is: graves, label: burial grounds, wealth: "${poor | middling}", always: yes, when: edge, words: grave necropol cemeter tomb}
    - {name: caravans, is: caravans, label: caravan yards, wealth: "${poor | middling}", when: gate, words: caravan}
    - {name: looms, is: looms, label: weavers’ quarter, wealth: "${poor | middling}", words: weav loom dye}
    - {name: gardens, is: gardens, label: gardens, wealth: "${middling | rich}", words: garden park}
    - {name: counting, is: counting, label: counting houses, wealth: rich, when: not village, words: bank mint counting}
