ward-foreign-names:
  title: Foreign quarter names
  about: ward
  rows:
    - Outland
    - Strangers’ Rest
    - Far Corner
    - Manytongues
    - Exiles’ Hill
    - Little Abroad
    - Sojourn
    - Newcome
    - Envoys’ Close
    - Homesick
    - Sufferance
    - Guestright
    - Tamarind
    - {text: Farlanding, when: waterside}

ward-foreign-streets:
  title: Foreign quarter streets
  about: ward
  rows:
    - Interpreters’ Row
    - Cardamom Street
    - Passport Lane
    - Consul’s Walk
    - Old Country Road
    - Teakettle Court
    - Slipper Alley
    - Five Flags Street
    - Pomegranate Lane
    - Hostage Place
    - Letter Home Lane
    - Caftan Row
    - Lost King Street
    - Cousins’ Yard
    - Prayer Flag Steps
    - Amber Passage

ward-foreign-looks:
  title: Foreign quarter sights
  about: ward
  rows:
    - Each street keeps its homeland’s law. Painted curbs show where it changes.
    - No sign is in the local tongue. Interpreters charge 5 sp daily.
    - Accept tea and you are a guest, protected and obliged, three days.
    - Any coin is good here, however old or odd, without questions.
    - Residents must be indoors by dusk, and pay citizens for night errands.
    - Three calendars are kept. Ask which before agreeing to any deadline.
    - Two nations here are feuding. Wearing green or yellow picks a side.
    - text: Exiled generals and judges sweep the streets, and advise for a meal.
      when: poor
    - text: Admire anything and it is yours. An equal gift is expected.
      when: middling
    - text: The watch cannot pass an envoy’s flag, and most porches fly one.
      when: rich

ward-foreign-landmarks:
  title: Foreign quarter landmarks
  about: ward
  rows:
    - name: the Interpreters’ Hall
      text: Thirty languages are spoken here, four of them dead. Translation costs 1 gp a page, and a sworn interpreter 2 gp a day.
      secret: The interpreters have been softening two envoys’ insults for years, and so preventing a war. One envoy has started taking lessons.
    - name: the Exiled Queen’s Court
      text: A deposed queen holds audience over a laundry. She pays for services in titles and estates, all good if she is ever restored.
      secret: The usurper has twice begged her to come back. She likes it here, and hides the letters from her followers.
    - name: the Old Embassy
      text: Its courtyard is foreign soil, where no warrant runs. Asylum costs 1 gp a night, and travel papers 15 gp.
      secret: The country it serves was swallowed by a desert years ago. The ambassador writes his own instructions, and a clerk has noticed.
    - name: the Spice Bazaar
      text: Medicines, dyes and seeds come here from a year’s journey away. The dealers can name any poison by smell, for 1 gp.
      secret: The dealers are also a bank. Half a broken tile, bought here, is cashed for 500 gp in any city they reach.
    - name: the Wall of Letters
      text: Mail for distant places is pinned here with the fee attached, for any traveler to take. News of far wars arrives here first.
      secret: A spy posts letters to invented towns, for his masters to collect. Someone has innocently set off to deliver one.
    - name: the Borrowed Temple
      text: Seven faiths share one building, a day each. Their priests will treat curses that the local gods have refused, for 50 gp.
      secret: There is an eighth congregation, which meets at night. Each of the seven thinks another is responsible for the stains.
    - name: the Aliens’ Office
      text: Strangers staying over a month must register here, for 1 gp. The clerks can say where any foreigner in $city sleeps.
      secret: A clerk sells exiles’ addresses to the governments they fled. He has three more ready in his hat.
    - name: the Steam House
      text: Elders of every nation sweat here together, unarmed, and settle feuds. Entry is 3 sp, and a ruling binds all of $ward.
      secret: There is no furnace. A homesick fire spirit does the work, and its hundred-year contract ends this month.
