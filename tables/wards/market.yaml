ward-market-names:
  title: Market names
  about: ward
  rows:
    - Cornhall
    - Pennyworth
    - Old Cheap
    - Haggle
    - Stallgarth
    - Buttercross
    - Fairstead
    - Pepper Hill
    - Chapmen’s Rest
    - Tuppenny
    - Applemarket
    - Goodmeasure
    - Hucksters’ Green
    - {text: Bridgemarket, when: "waterside, river"}

ward-market-streets:
  title: Market streets
  about: ward
  rows:
    - Bushel Street
    - Onion Row
    - Poultry Lane
    - Short Weight Alley
    - Awning Street
    - Mustard Court
    - Barrow Lane
    - Egg Street
    - Criers’ Walk
    - Honey Passage
    - Basket Row
    - Peck Lane
    - Broad Pavement
    - Ribbon Street
    - Crockery Steps
    - Saffron Yard

ward-market-looks:
  title: Market sights
  about: ward
  rows:
    - A handshake is a binding sale. Stallholders keep offering their hands.
    - Selling before the morning bell forfeits the goods. Much is therefore lent.
    - Awnings roof every lane. They will bear anyone not in metal armor.
    - At a cry of “Thief!” stallholders tip barrows across every lane.
    - Blades must be tied into their sheaths. Untying takes a full round.
    - Each trade has its row. Selling loot requires a 2 sp pitch.
    - text: Stalls move daily by lot. Guides find yesterday’s seller for 1 cp.
      when: middling
    - text: At the closing bell, food goes half price and the crush begins.
      when: middling
    - text: Shoppers bring servants. Carry your own parcels and you are served last.
      when: rich
    - text: Doormen pass descriptions along the arcade faster than a thief can run.
      when: rich

ward-market-landmarks:
  title: Market landmarks
  about: ward
  rows:
    - name: the Weigh House
      text: Anything is weighed and certified for 1 sp, from a gem to a loaded wagon. Courts accept the ticket without argument.
      secret: The city’s master pound has been drilled and plugged with cork. Three grain dealers share the profit and distrust each other.
    - name: the Market Cross
      text: A bargain sworn on its steps needs no paper. The crier here will shout anything three times for 2 sp, short of treason.
      secret: The crier’s lost-dog notices are code. The breed names a street, and the reward gives the hour of the burglary.
    - name: the Corn Exchange
      text: Next year’s harvest is bought and sold here. Dealers pay 5 gp for fresh, true news of roads, weather or war.
      secret: The sample sacks are all the grain there is. The city’s reserve was sold last spring, and an inspection is due.
    - name: the Pillory
      text: Cheats stand here with their goods hung around their necks. They are bored, know every local swindle, and will talk for shade and water.
      secret: Half of them are paid substitutes, at 1 gp a day. One has now served as six different bakers.
    - name: the Clock Tower
      text: All debts in $city fall due by this clock. The gallery, 2 cp, overlooks every stall and is the usual place to meet strangers.
      secret: For 50 gp the winder moves the hands ten minutes either way. Two people have paid for tomorrow, in opposite directions.
    - name: the Hiring Steps
      text: Workers sit by trade, cooks at the top and torchbearers at the bottom. A coin accepted binds them for a month.
      secret: The best servants are placed by one agent, who expects a floor plan of each house within the week.
    - name: the Peddlers’ Court
      text: A magistrate in a booth settles any dispute under 50 gp within the hour. Both sides pay 5 sp, and there is no appeal.
      secret: The magistrate has gone deaf. She rules by watching her usher’s left hand, and the usher takes bribes.
    - name: the Undermarket
      text: Stalls fill these old cellars all night. Lamps are kept dim, prices are a third lower, and nothing can be returned.
      secret: The last row is run by goblins, who come up through a drain. They pay gold for salt, soap and spectacles.
