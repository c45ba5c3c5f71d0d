# Sequels about revenge, and those who come back. docs/stages.md gives the format.
sequels:
  extend: yes
  about: situation
  rows:
    - name: Time Served by Another
      after: solved
      cast:
        convict:
          was: jailed
          part: is out, and buying witnesses
          found: in a shut bathhouse, rehearsing perjurers
          want: To see the party in the same cell.
        double:
          trade: porter
          calling: laborer
          is: poor, grown
          part: is serving the sentence
          found: in jail, slow to answer to the name
          want: To be let out, as was promised.
          offer: A way to get anything into the jail.
          secret: $double.he took 30 gp to sit in another’s cell for one night.
          tell: $double.he has a porter’s callus on each shoulder.
      truth: $convict, jailed after $affair, paid $double to change places for one night, and never came back. From a shut bathhouse $convict.he is drilling three witnesses to swear that the party invented the whole case.
      tonight: A stranger mutters a speech from a card. It describes the party bribing him, and he asks them how to say their names.
      knows: $merchant has had an order in the handwriting of $convict, to be left at a shut bathhouse.
      clues:
        - A witness learns his lines at $pub.
        - $shop delivers to a shut bathhouse.
        - The prisoner called $convict has a porter’s shoulders.
      next: In four days the first witness swears before a judge.
      job: $double’s mother wants $convict taken from the bathhouse, and delivered to the jail alive.
      stakes: fair
      against: {who: bath attendant, as: ruffian}
      street:
        title: The Wrong Prisoner
        icon: manacles
        text: $crew march a work gang past. One prisoner, labeled $convict, is nobody the party has seen before, and mouths, “Help.”
        notes:
          Truth: It is $double, who was paid to change places for a night.
        ignored: The prisoner is flogged for talking.
        brief: A stranger in a work gang wears the name of someone the party jailed.
        crew: ${1d2+1 turnkey}
        foes:
          - {who: $crew, as: guard, level: 1}
      rumors:
        - truth: true
          kind: encounter
          text: That bathhouse has been shut a year, so who’s lighting the boiler?
          gm: $convict hides there, while $double serves the sentence.
        - truth: false
          kind: npc
          text: $convict was framed. Three honest people saw money change hands.
          gm: $convict is paying all three, and wrote their lines.

stages:
  extend: yes
  about: situation
  rows:
    - name: Time Served by Another
      affair: the perjury case
      stage2:
        news: $convict’s first witness has sworn that the party bribed him. A judge has reopened the case.
        public: A witness swears that strangers paid him to lie about $affair.
        tonight: A bailiff is taking down what the party spends, and asking where they got it.
        next: In five days the other two witnesses swear.
        job: $double’s mother wants $convict dragged from the bathhouse and shown to the judge.
        site: One witness has sworn already. Fearing the rope, he shouts at any intruder.
      stage3:
        news: All three witnesses have sworn. $convict has paid a turnkey to see that $double never talks.
        public: A pardon is being drawn up in the matter of $affair.
        tonight: An old woman shows everyone a pie that was sent to her child in jail. A rat lies dead in it.
        next: In three days $double is smothered, and $convict slips back in to be pardoned.
        job: $double’s mother wants $convict in chains before the pardon is sealed.
        site: The witnesses have gone home. Their scripts are still in [3].
      solved:
        news: The party put $convict back in the cell, and $double is out.
        public: The jail has had the wrong prisoner. It now has the right one.
        marks:
          - jailed: $convict
          - grateful: $double
            text: $double will carry anything into the jail for the party.
      failed:
        news: $double was smothered in the cell. $convict has been pardoned, on bought evidence.
        public: $convict has been pardoned, and paid damages.
        marks:
          - dead: $double
          - risen: $convict
            text: $convict dines with judges, who believe that the party are perjurers.

jobs:
  extend: yes
  about: situation
  rows:
    - name: Time Served by Another
      sort: capture
      site: the shut bathhouse
      kind: bathhouse
      stoker: ${stranger who is female, old}
      gist: $convict left $double in the cell, and hides here, drilling three witnesses against the party.
      ways:
        A:
          name: Front door
          to: 1
          talk: Anyone with a grudge against the party is let in, and heard in [3]. The attendants know no faces.
        B:
          name: Wood hatch
          to: 4
          by: hatch
          text: Open at dawn, for the fuel cart.
        C:
          name: Outflow
          to: 2
          by: drain
          text: A 30 ft crawl. It runs scalding at dusk (1d6).
      areas:
        1:
          name: Lobby
          room: hall
          furniture: bench
          exits: 2, 3
          seen: Cudgels in the towel rack.
          hidden: A cord behind the desk rings in [5].
        2:
          name: Cold pool
          room: baths
          furniture: pool
          exits: 4, 5
          seen: Green water, 8 ft deep.
          hidden: The tiles are soaped. Anyone who runs falls in.
        3:
          name: Changing room
          room: dressing-room
          furniture: desk, bench
          seen: A mock courtroom, where the witnesses sleep.
          hidden: Their scripts, in $convict’s hand, are in the desk with 60 gp.
        4:
          name: Boiler
          room: storeroom
          furniture: hearth
          seen: $stoker stokes it, and sleeps here.
          hidden: For 5 gp she opens the valve. Steam empties [5] in three rounds.
        5:
          name: Hot room
          room: steam-room
          furniture: bed
          seen: $convict lives here, behind a door that bolts inside.
          hidden: A loose vent leads to the street, in two minutes’ wriggling.
      day: $convict drills the witnesses in [3]. The attendants play the jury, but for one in [1].
      night: $convict is in [5]. One attendant walks [1] and [2]; the rest sleep in [1].
      tick: a splash, a shout or a known face
      trouble:
        - An attendant counts the witnesses.
        - The lamps are put out, and the front door is barred.
        - $convict bolts [5], and starts on the vent.
      wants: To keep $convict unseen.
      losing: They claim to be customers, and leave.
      figures:
        - {who: $stoker, trade: stoker, as: laborer, level: 1}
        - {who: three witnesses, as: commoner, level: 0}
      twist: Changing places is a hanging matter for both. A public arrest clears the party, and $double must be smuggled out. A quiet swap, at 20 gp to a turnkey, frees $double but leaves the slander standing.
      success: $convict is back in the cell. $double will carry anything into the jail for the party.
      failure: $double is smothered. $convict is pardoned, and judges think the party perjurers.
