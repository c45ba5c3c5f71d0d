ward-citadel-names:
  title: Citadel names
  about: ward
  rows:
    - Highkeep
    - Castle Hill
    - Old Bailiwick
    - Garrison
    - Crownside
    - Muster
    - Bannerhold
    - King’s Peace
    - Rampart
    - Marshal’s Rise
    - Overlook
    - Stronghold
    - Pikestaff
    - {text: Castlegate, when: gate}

ward-citadel-streets:
  title: Citadel streets
  about: ward
  rows:
    - Halberd Street
    - Provost Lane
    - Drum Court
    - Sentry Walk
    - Petition Steps
    - Quartermaster Row
    - Fletchers’ Rise
    - Tabard Street
    - Sally Passage
    - Heralds’ Way
    - Trumpet Yard
    - Pensioners’ Row
    - Siege Lane
    - Warrant Street
    - Picket Alley
    - Triumph Road

ward-citadel-looks:
  title: Citadel sights
  about: ward
  rows:
    - Sentries demand the password after dusk. Laundresses sell it for 5 sp.
    - Every street bends left, under arrow slits. Nowhere is out of bowshot.
    - Visitors wear numbered tags, and are hunted unless they’re returned by dark.
    - Sketching, pacing distances or staring at the walls is arrested as spying.
    - Anyone carrying a sealed paper at a trot passes every checkpoint unasked.
    - At a trumpet call, chains rise across every street within a minute.
    - text: Soldiers, months unpaid, sell their gear from barrack windows at half price.
      when: middling
    - text: Anyone found idle may be handed a shovel for an hour’s ditching.
      when: middling
    - text: Officers take any jostle as a challenge. Seconds loiter nearby, for hire.
      when: rich
    - text: Officials ignore anyone not in court dress, which rents for 2 gp.
      when: rich

ward-citadel-landmarks:
  title: Citadel landmarks
  about: ward
  rows:
    - name: the Old Keep
      text: The ruler of $city hears petitions here each morning, one minute apiece. A good place in line costs 10 gp, paid to the usher.
      secret: The well has a door twenty feet down, leading outside the walls. The only key went missing with a dismissed valet.
    - name: the Arsenal
      text: Arms for two thousand are racked here. Condemned gear is sold at half price, and the armorers pay well to study foreign weapons.
      secret: Behind the front rank, the spears are painted broom handles. The quartermaster needs a fire before the next inventory.
    - name: the Debtors’ Tower
      text: Prisoners lower baskets from the windows for alms. Pay off a debt and the debtor, often a skilled one, must serve you a year.
      secret: The man on the top floor could pay tomorrow. He runs a gang from there, safe behind the city’s own guards.
      tags: slavery
    - name: the Parade Ground
      text: Troops drill here at dawn. Afterward the sergeants teach any weapon for 1 gp a lesson, and lawful duels are fought by appointment.
      secret: A third of the garrison exists only on the payroll. The colonel hires strangers to stand in the ranks at inspections.
    - name: the Heralds’ Office
      text: Any seal, badge or coat of arms is identified for 2 gp. The heralds also know who inherits what, and from whom.
      secret: For 300 gp a junior herald will graft you onto an extinct family. Its debts and feuds come too.
    - name: the Scaffold
      text: Sentences are carried out at noon, and bounties are posted and paid underneath. The hangman sets bones for 5 sp, better than most physicians.
      secret: For 200 gp the hangman uses a hidden harness. Seven officially dead people live in $city, and all owe him favors.
    - name: the Beacon Tower
      text: Watchers here see twenty miles, and log every fire, dust cloud and band of riders. Hot food buys a look at the log.
      secret: The next beacon along has not answered in nine nights. The captain keeps writing “all well,” since his brother commands it.
    - name: the Hall of Records
      text: Deeds, trials and plans of most buildings in $city are shelved here. A search takes a day, or an hour for 5 gp.
      secret: Whoever asks for the sewer plans is followed home. The clerks get 2 gp a name from someone living down there.
