# Where someone keeps their treasure in their own house, if its job does not say. The first room that it has is used.
job-hoards:
  title: Hoards
  rows:
    - {name: strongroom, text: In an iron chest.}
    - {name: study, text: Locked behind a panel.}
    - {name: office, text: In a locked chest.}
    - {name: bedroom, text: Under a floorboard.}
    - {name: boudoir, text: Under a floorboard.}
