ward-graves-names:
  title: Burial grounds names
  about: ward
  rows:
    - Long Rest
    - Yewfield
    - Barrowside
    - Lychfield
    - Quiet End
    - Bonegarth
    - Mourning Hill
    - Sexton’s Acre
    - Cold Comfort
    - Ashgarden
    - Lastbed
    - Old Sorrow
    - Knell
    - {text: Corpsegate, when: gate}

ward-graves-streets:
  title: Burial grounds streets
  about: ward
  rows:
    - Shroud Lane
    - Pallbearers’ Walk
    - Epitaph Street
    - Spade Alley
    - Urn Court
    - Wreath Row
    - Cypress Avenue
    - Dirge Lane
    - Black Crepe Street
    - Hearse Road
    - Mutes’ Corner
    - Headstone Yard
    - Wake Passage
    - Lily Steps
    - Elegy Row
    - Sleepers’ Way

ward-graves-looks:
  title: Burial grounds sights
  about: ward
  rows:
    - Fresh graves have bell cords. Whoever hears one ring must dig.
    - Carrying a spade after dark means arrest. Permits cost 2 gp.
    - Funerals cannot be stopped or searched, and anyone in black may join.
    - Doors are salted at dusk, and opened to no voice until morning.
    - Food left on tombs feeds fugitives. Locals pretend the dead eat it.
    - Names are never spoken here, lest the dead learn them. Pick another.
    - text: Families live in the tombs, and rent the spare shelves, 1 cp.
      when: poor
    - text: The ground is hollow with old graves. Horses break through the turf.
      when: poor
    - text: Tripwires and spring bows guard the better plots. Keep to the gravel.
      when: middling
    - text: Hired mourners attend every burial, and sell what they overhear, 2 sp.
      when: middling

ward-graves-landmarks:
  title: Burial grounds landmarks
  about: ward
  rows:
    - name: the Charnel House
      text: Bones are stacked here by street and year, each skull labeled. For 20 gp and a relative’s consent, the priest asks one a question.
      secret: A shelf collapsed, and the labels went back by guesswork. Several inheritances have since been settled by the wrong skull.
    - name: the Deadhouse
      text: The unclaimed dead lie here three days, with their belongings on hooks. Whoever pays 2 gp for the burial keeps the belongings.
      secret: The same man has been brought in four times, dead of different causes. The attendant now leaves the back door unlatched.
    - name: the Founder’s Tomb
      text: Officials are sworn in here, and anyone with a hand on the door must be heard by a magistrate before being punished.
      secret: The coffin holds only a stair going down. The dust on it shows one set of bare footprints, recent, coming up.
    - name: the Catacomb Stairs
      text: Miles of galleries begin here, and run under half of $city. Guides charge 1 gp an hour, payable on the way out.
      secret: The guides repaint the arrows to keep strangers from the third gallery. It opens into six wine cellars and a bank.
    - name: the Plague Pit
      text: Nothing may be built on this green mound. The watch will not set foot on it, so duels and ransoms are settled on top.
      secret: There was no plague. The skeletons are one unpaid regiment, and the man who ordered them killed still holds office.
    - name: the Burning Ground
      text: A pyre costs 3 gp, with a certificate that the deceased will not be back. The stokers also burn papers and cursed goods.
      secret: For 60 gp they burn a pig and certify it as you. They keep a list, against their old age.
    - name: the Gravediggers’ Lodge
      text: The diggers know who lies where, and with what. They rent out crowbars and lanterns, and pay 10 gp a head for ghouls.
      secret: They have a treaty with the ghouls, who get the paupers. The heads they display for the city’s bounty are wax.
    - name: the Lantern of the Dead
      text: Nothing dead can come within sixty feet of the lamp on this pillar. An hour’s worth of its oil costs 25 gp.
      secret: The keeper thins the oil and sells the rest. The circle is shrinking toward one chained tomb, whose occupant has noticed.
