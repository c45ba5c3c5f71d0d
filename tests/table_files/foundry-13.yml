name: Cellar Finds
formula: 1d4
results:
  - type: text
    range: [1, 2]
    name: ''
    description: <p>@UUID[Compendium.world.items.Item.abc]{A lantern} and [[/award 5GP]]</p>
  - type: document
    range: [3, 3]
    name: Giant rat
    description: ''
  - type: text
    range: [4, 4]
    name: Trapdoor
    description: It is <em>warm</em>.
