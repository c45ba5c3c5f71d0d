# Every city has a faction of each kind that is marked `always`.
faction-kinds:
  title: Kinds of faction
  rows:
    - {name: guild, is: guild, text: a guild, always: yes}
    - {name: temple, is: temple, text: a sect, always: yes}
    - {name: criminal, is: criminal, text: a gang, always: yes}
    - {name: civic, is: civic, text: an authority, always: yes}
    - {name: odd, is: odd, text: a society}

gear:
  title: Gear sold in every ward
  rows: [rope 1 gp, six torches 1 gp, lantern 10 gp, oil 2 gp, a week’s rations 5 gp, crowbar 2 gp, club 1 gp, dagger 3 gp,
    spear 4 gp, sword 10 gp, bow 25 gp, twenty arrows 5 gp, shield 10 gp, leather 20 gp, mail 40 gp, plate 60 gp, mule 30 gp]
