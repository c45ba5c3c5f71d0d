ward-caravans-names:
  title: Caravan yards names
  about: ward
  rows:
    - Wagonrest
    - Dustfoot
    - Journey’s End
    - Packsaddle
    - Farrier’s Field
    - Outspan
    - Axletree
    - Mulefair
    - Milestone
    - Hayward
    - Wayfare
    - Carters’ Green
    - Roadhead
    - {text: Tollgate, when: gate}

ward-caravans-streets:
  title: Caravan yards streets
  about: ward
  rows:
    - Halter Lane
    - Nosebag Street
    - Linchpin Alley
    - Ostlers’ Row
    - Camel Yard
    - Long Haul Road
    - Trough Street
    - Bale Court
    - Whipcord Lane
    - Turnabout Lane
    - Saddlesore Walk
    - Fodder Street
    - Tailboard Passage
    - Muleteers’ Rents
    - Stirrup Lane
    - Outriders’ Way

ward-caravans-looks:
  title: Caravan yards sights
  about: ward
  rows:
    - Wagons jam the streets all day. Crawling underneath is the quickest way.
    - Yards are barred at dusk. Inside, the caravan master’s word is law.
    - Anyone armed is offered guard work, 1 gp daily, leaving at dawn.
    - Goods are untaxed until they touch the ground. Deals happen on wagons.
    - Hay is stacked everywhere, soft to land in and quick to burn.
    - Any traveler may share a campfire, in return for road news.
    - Horses bolt at the smell of camels. Riders should dismount here.
    - text: Stranded travelers sell their gear along the wall, maps included, for food.
      when: poor
    - text: Unwatched wagons lose their wheels within the hour. Minders charge 2 cp.
      when: poor
    - text: Saddled post horses stand ready at each corner, 2 gp a stage.
      when: middling

ward-caravans-landmarks:
  title: Caravan yards landmarks
  about: ward
  rows:
    - name: the Great Caravanserai
      text: Two hundred beasts and their owners sleep behind one door, at 3 sp a head. A caravan leaves every morning, usually short of guards.
      secret: The water carrier counts each caravan’s swords and signals to bandits with laundry. Those who tip him well are never attacked.
    - name: the First Milestone
      text: All distances from $city are measured from here. Travelers chalk warnings on it, and gather beside it at dawn to go in company.
      secret: An innkeeper two days out pays to have the other road marked dangerous. Lately it has become true.
    - name: the Horse Fair
      text: Mounts are bought and sold here daily, with a straight furlong for trying them. A sale is final once the buyer has dismounted.
      secret: The gray mare that keeps being returned was a courier’s. Given her head, she goes straight to a rebel camp.
    - name: the Toll House
      text: Every wagon in or out is probed with rods and written down. The clerks sell a day’s list for 5 sp.
      secret: The rods are a foot too short to reach the bottom of a wagon. The carters’ guild donated them.
    - name: the Quarantine Yard
      text: Doubtful beasts and travelers are penned here for ten days. They sell their goods cheaply through the bars, and pay well for errands.
      secret: The physician finds spots on anyone, for 20 gp from a rival. One real case is now among the false ones.
    - name: the Lost Freight Shed
      text: Goods whose owners never arrived wait here a year and a day. Then any crate is 5 gp, as it stands.
      secret: The storeman has been feeding one crate through a knothole since spring. It comes up for sale next week.
    - name: the Wayfarers’ Shrine
      text: Travelers hang up a shoe on leaving and reclaim it on return. Families pay for news of those whose shoes are still there.
      secret: A shoe falls when its owner dies. Twenty fell together last night, and the priest has hung them back up.
    - name: the Post Stables
      text: Riders carry a letter sixty miles a day, for 1 gp. Anyone light and reckless can get work, and a badge that passes checkpoints.
      secret: A copyist in the loft steams open every letter. He spies for three masters and has muddled their packets.
