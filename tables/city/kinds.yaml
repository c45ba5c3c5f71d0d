# Every city has a faction of each kind that is marked `always`.
faction-kinds:
  title: Kinds of faction
  rows:
    - {name: guild, is: guild, text: a guild, always: yes}
    - {name: temple, is: temple, text: a sect, always: yes}
    - {name: criminal, is: criminal, text: a gang, always: yes}
    - {name: civic, is: civic, text: an authority, always: yes}
    - {name: odd, is: odd, text: a society}
