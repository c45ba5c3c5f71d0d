ward-colleges-names:
  title: Colleges names
  about: ward
  rows:
    - Inkhorn
    - Gownside
    - Scholars’ Rise
    - Quadrangle
    - Old Learning
    - Vellum
    - Lectern Hill
    - Owlcote
    - Sophistry
    - Candlewaste
    - Seven Arts
    - Primer
    - Doctors’ Close
    - {text: Puntside, when: waterside}

ward-colleges-streets:
  title: Colleges streets
  about: ward
  rows:
    - Quill Street
    - Dunce Alley
    - Folio Lane
    - Proctors’ Walk
    - Logic Steps
    - Blot Court
    - Copyists’ Row
    - Astrolabe Street
    - Grammar Passage
    - Margin Lane
    - Bursar’s Yard
    - Alembic Row
    - Truant Lane
    - Globe Street
    - Errata Court
    - Thesis Way

ward-colleges-looks:
  title: Colleges sights
  about: ward
  rows:
    - Anyone gowned answers only to college courts. Used gowns cost 3 gp.
    - College doors lock at nine. Every wall has a well-worn climbing route.
    - Theses are nailed to doors. Pulling one down commits you to debate.
    - Students shout “Gown!” when threatened, and twenty more arrive with sticks.
    - Failed spells linger in corners. Chalk circles show where not to stand.
    - Books go about chained to their readers. Stealing one means taking both.
    - text: Hungry graduates sit along the curb, translating anything for 2 sp.
      when: middling
    - text: Notices offer 1 gp to anyone who will drink something and wait.
      when: middling
    - text: Only doctors may cross the lawns. Porters tackle everyone else, even pursuers.
      when: rich
    - text: Young lords hire strangers to take their examinations, and their floggings.
      when: rich

ward-colleges-landmarks:
  title: Colleges landmarks
  about: ward
  rows:
    - name: the Chained Library
      text: A day among the books costs 2 gp and a scholar’s signature. Any question of history is answered in three days. Flames stay outside.
      secret: The worst books are shelved under the dullest titles. Only one retired librarian knows which is which, and he is forgetting.
    - name: the Anatomy Theater
      text: Dissections are public, at 2 sp. The surgeons pay 30 gp for a monster in fair condition, and publish where its weak points are.
      secret: The skeleton in the corner has attended for eighty years. At night it operates on the poor, free, and needs an assistant.
      tags: gore
    - name: the Observatory
      text: The astronomers cast horoscopes for 5 gp, and can date every eclipse. By day the telescope rents for 1 gp an hour.
      secret: A student pointed it downward and saw a murder through a window. The murderer looked up, and has now enrolled.
    - name: the Debating Hall
      text: Anyone may challenge a doctor here at noon. Win, by vote of the benches, and you take the gown and a month of dinners.
      secret: The benches vote as the head porter coughs. He charges 15 gp, and has placed two grooms on the faculty.
    - name: the Hall of Curiosities
      text: Ten thousand oddities lie under glass. The curator identifies any object for 10 gp, or free if it may be displayed for a month.
      secret: One stone egg has grown warm. The curator has twice moved it to a larger case, telling no one.
    - name: the Blasted Tower
      text: The school of magic has lost its top floor three times. Students cast minor spells at half price, on a signed waiver.
      secret: The top floors still exist, invisible, with the professors in them. A rope thrown high enough would be caught.
    - name: the Map Room
      text: The floor is a map of the known world, walked in felt slippers. Travelers get 10 gp for each correction they can prove.
      secret: One valley is painted out afresh every year. The college owns a silver mine there, and pays no tax on it.
    - name: the Examination Hall
      text: Licenses in law, physic and magic cost 20 gp and three hours’ questioning. No spell works inside, so wizards meet here to parley.
      secret: The cause is a lead idol under the dais, small enough for a knapsack. A cursed nobleman sleeps beside it.
