# Each kind has a file beside this one, with its names, streets, looks, landmarks and encounters.
ward-kinds:
  title: Kinds of ward
  about: ward
  each: {text: $label}
  rows:
    - {name: docks, is: docks, label: docks, wealth: "${poor | middling}", always: yes, when: waterside}
    - {name: market, is: market, label: market, wealth: "${middling | rich}", always: yes, when: central}
    - {name: temples, is: temples, label: temple quarter, wealth: "${middling | rich}", always: yes}
    - {name: citadel, is: citadel, label: citadel, wealth: "${middling | rich}", always: yes}
    - {name: mansions, is: mansions, label: great houses, wealth: rich}
    - {name: slums, is: slums, label: slums, wealth: poor, always: yes}
    - {name: forges, is: forges, label: forges, wealth: "${poor | middling}"}
    - {name: shambles, is: shambles, label: slaughter yards, wealth: poor, when: edge}
    - {name: colleges, is: colleges, label: colleges, wealth: "${middling | rich}", when: not village}
    - {name: foreign, is: foreign, label: foreign quarter, wealth: "${poor | middling | rich}"}
    - {name: playhouses, is: playhouses, label: playhouses, wealth: "${poor | middling | rich}", when: not village}
    - {name: graves, is: graves, label: burial grounds, wealth: "${poor | middling}", always: yes, when: edge}
    - {name: caravans, is: caravans, label: caravan yards, wealth: "${poor | middling}", when: gate}
    - {name: looms, is: looms, label: weavers’ quarter, wealth: "${poor | middling}"}
    - {name: gardens, is: gardens, label: gardens, wealth: "${middling | rich}"}
    - {name: counting, is: counting, label: counting houses, wealth: rich, when: not village}
