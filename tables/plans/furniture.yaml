# What stands in the rooms of a floor plan. docs/plans.md explains the fields.

plan-furniture:
  title: Furniture for floor plans
  rows:
    # eating and sitting
    - {name: table, place: free, words: "trestle"}
    - {name: round-table, place: free, words: "tea table"}
    - {name: card-table, place: free, words: "dice table, gaming table, cards, dice"}
    - {name: long-table, size: 3x1, place: middle, words: "dining table, feast, banquet"}
    - {name: benches, size: 2x1, place: free, words: "mess table"}
    - {name: booth, place: wall, words: "settle"}
    - {name: bar, size: 3x2, place: wall, words: "taps"}
    - {name: counter, size: 2x1, place: free, words: "till"}
    - {name: bench, place: wall, words: "seat"}
    - {name: chair, place: corner, words: "armchair, stool"}
    - {name: couch, place: wall, words: "sofa, divan"}
    - {name: throne, place: head, words: "high seat, dais"}
    - {name: pew, size: 2x1, place: rows, words: "seats, seating"}
    - {name: rug, size: 2x2, place: middle, flat: yes, words: "carpet, mat"}
    - {name: billiards, size: 2x1, place: middle, words: "billiard table"}
    - {name: harpsichord, place: corner, words: "piano, harp, instrument, spinet"}
    - {name: screen, place: corner, words: "partition"}
    - {name: plant, place: corner, words: "fern, palm, flowerpot, orchid"}
    # fire, food and water
    - {name: hearth, place: wall, words: "fireplace, fire, chimney, grate"}
    - {name: stove, place: wall, words: "range"}
    - {name: oven, place: corner, words: "kiln"}
    - {name: cauldron, place: free, words: "pot, kettle, copper"}
    - {name: brazier, place: free, words: "beacon, censer"}
    - {name: campfire, place: middle, words: "bonfire, pyre"}
    - {name: block, place: free, words: "chopping block, butcher’s block"}
    - {name: sink, place: wall, words: "basin, washstand"}
    - {name: tub, place: wall, words: "bath, bathtub"}
    - {name: privy, place: corner, words: "latrine, toilet, bucket"}
    - {name: still, place: wall, words: "alembic, boiler"}
    - {name: vat, place: rows, words: "tank, tun"}
    - {name: hooks, place: wall, words: "carcass, meat, hams, pegs, coats"}
    # sleeping
    - {name: bed, place: wall, size: 1x2}
    - {name: four-poster, size: 2x2, place: wall, words: "great bed, double bed"}
    - {name: cot, place: wall, words: "cradle, crib"}
    - {name: bunk, place: wall, words: "berth"}
    - {name: pallet, place: wall, words: "bedroll, mattress, blanket"}
    - {name: hammock, place: wall}
    - {name: wardrobe, place: wall, words: "cupboard, cabinet, dresser, locker, closet"}
    - {name: mirror, place: wall, words: "dressing table, looking glass"}
    # keeping
    - {name: chest, place: wall, words: "trunk, coffer, box, luggage"}
    - {name: strongbox, place: wall, words: "safe"}
    - {name: coins, place: corner, words: "hoard, treasure, gold, loot"}
    - {name: shelves, place: wall, words: "shelf, jars, bottles"}
    - {name: bookcase, place: wall, words: "books, bookshelf, ledgers, files, pigeonholes"}
    - {name: stacks, size: 2x1, place: rows, words: "racks"}
    - {name: crates, place: heap, words: "cargo"}
    - {name: barrels, place: heap, words: "keg"}
    - {name: cask, place: wall, words: "hogshead"}
    - {name: sacks, place: heap, words: "bag, grain, flour"}
    - {name: bales, place: heap, words: "wool, cloth, bolts"}
    - {name: stack, size: 2x1, place: rows, words: "goods, freight"}
    - {name: wine-rack, place: wall, words: "wine"}
    - {name: urns, place: heap, words: "amphora, vase"}
    - {name: woodpile, place: wall, words: "logs, timber, firewood, planks, lumber"}
    - {name: heap, place: corner, words: "coal, pile, midden, ash, rubbish, slag, sand, dung"}
    - {name: clothes-rack, place: wall, words: "costumes, robes, clothes, uniforms"}
    - {name: weapon-rack, place: wall, words: "weapons, spears, arms, swords, tools, armor"}
    - {name: display-case, place: free, words: "case, showcase, exhibit"}
    # working
    - {name: desk, place: free, words: "writing table"}
    - {name: lectern, place: head, words: "pulpit, rostrum, podium"}
    - {name: map-table, size: 2x1, place: middle, words: "map, chart"}
    - {name: globe, place: corner, words: "orrery"}
    - {name: telescope, place: middle}
    - {name: workbench, size: 2x1, place: wall, words: "worktable"}
    - {name: apparatus, size: 2x1, place: wall, words: "flasks, retorts, alchemy"}
    - {name: anvil, place: free}
    - {name: forge, size: 2x1, place: wall, words: "furnace, bellows"}
    - {name: grindstone, place: free, words: "potter’s wheel, spinning wheel"}
    - {name: loom, place: rows, words: "frame"}
    - {name: press, place: free, words: "printing press, mangle"}
    - {name: scales, place: free, words: "balance"}
    - {name: easel, place: free, words: "painting, portrait, canvas, notice board"}
    - {name: millstone, size: 2x2, place: middle}
    - {name: gears, place: wall, words: "clockwork, machine, machinery, clock, engine"}
    - {name: winch, place: wall, words: "hoist, windlass, lever, sluice, treadwheel"}
    - {name: crane, size: 2x2, place: corner, words: "derrick"}
    - {name: bell, place: middle, words: "gong"}
    # worship and death
    - {name: altar, size: 2x1, place: head, words: "shrine"}
    - {name: statue, place: wall, words: "idol, bust, waxwork, effigy, dummy"}
    - {name: font, place: free, words: "stoup"}
    - {name: candles, place: corner, words: "lamp, lantern, candelabra"}
    - {name: pillar, place: aisles, words: "column, post"}
    - {name: organ, size: 2x1, place: wall}
    - {name: circle, size: 2x2, place: middle, flat: yes, words: "pentagram, sigil, runes"}
    - {name: tomb, size: 2x1, place: middle, words: "sarcophagus"}
    - {name: coffin, place: wall, words: "casket"}
    - {name: slab, size: 2x1, place: middle, words: "bier, body, corpse, operating table"}
    - {name: grave, place: rows, words: "headstone, gravestone, tombstone"}
    - {name: bones, place: heap, words: "skull, skeleton"}
    # the law
    - {name: cage, place: wall, words: "coop, kennel, hutch"}
    - {name: chains, place: wall, words: "manacles, shackles, irons"}
    - {name: rack, size: 2x1, place: middle, words: "torture rack"}
    - {name: stocks, place: free, words: "pillory"}
    - {name: gallows, size: 2x2, place: middle, words: "scaffold, gibbet"}
    - {name: target, place: wall, words: "butt, dartboard"}
    # the stage
    - {name: stage, size: 3x2, place: head, words: "platform, bandstand"}
    - {name: scenery, size: 2x1, place: wall, words: "flats, backdrop, props"}
    - {name: curtain, size: 2x1, place: wall, words: "tapestry, hanging, drapes"}
    - {name: ring, size: 3x3, place: middle, flat: yes, words: "arena"}
    # out of doors
    - {name: well, place: middle, words: "wellhead"}
    - {name: pump, place: wall}
    - {name: trough, place: wall, words: "manger"}
    - {name: fountain, size: 2x2, place: middle}
    - {name: pool, size: 3x2, place: middle, words: "plunge"}
    - {name: pond, size: 2x2, place: free, words: "puddle, spring"}
    - {name: tree, size: 2x2, place: free, words: "oak, yew"}
    - {name: bush, place: heap, words: "shrub, hedge, topiary"}
    - {name: flower-bed, size: 2x1, place: rows, words: "flowers, herbs, roses, vegetables"}
    - {name: sundial, place: middle, words: "monument, cross, obelisk, milestone"}
    - {name: beehive, place: wall, words: "hive"}
    - {name: cart, size: 2x1, place: wall, words: "wagon, barrow, handcart"}
    - {name: coach, size: 3x1, place: wall, words: "carriage, hearse"}
    - {name: horse, size: 1x2, place: wall, words: "horse stall, mule, ox, cow, pony"}
    - {name: hay, place: heap, words: "straw, nest"}
    - {name: stall, size: 2x1, place: rows, words: "market stall, awning"}
    - {name: tent, size: 2x2, place: free, words: "pavilion"}
    - {name: washing, size: 2x1, place: free, flat: yes, words: "clothesline, laundry, hides, sheets"}
    # afloat
    - {name: boat, size: 2x1, place: free, words: "skiff, punt, rowboat, dinghy, barge, raft"}
    - {name: mast, place: keel}
    - {name: capstan, place: keel}
    - {name: helm, place: keel, words: "wheel, tiller"}
    - {name: grating, place: keel, flat: yes, words: "drain, cargo hatch, hatch, grille"}
    - {name: rope, place: corner, words: "coil, cable"}
    - {name: anchor, place: wall}
    - {name: ballista, place: wall, words: "cannon, gun, catapult"}
    - {name: nets, place: corner, words: "web, sails"}
    # underground
    - {name: rubble, place: heap, words: "debris, scrap, junk"}
    - {name: boulder, place: free, words: "rock, stone"}
    - {name: stalagmites, place: heap, words: "crystals"}
    - {name: mushrooms, place: heap, words: "fungus"}
    - {name: blocks, place: heap, words: "masonry, ice, bricks, ingots"}
    - {name: pit, size: 2x2, place: middle, words: "hole, shaft, chasm, oubliette"}
    # what any other named piece is drawn as
    - {name: object, place: free}
