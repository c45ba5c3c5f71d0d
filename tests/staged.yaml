situations:
  extend: yes
  about: situation
  rows:
    - name: The Eel War
      cast:
        rogue: {trade: eel factor, calling: swindler, part: corners the eels, want: To own every eel.}
        victim: {trade: pie maker, part: has no eels, found: at an empty stall}
      truth: $rogue is hoarding eels to ruin $victim.
      tonight: The pies are all crust.
      knows: $rogue has bought forty tubs.
      clues: [Empty pies at $pub., Tubs sold at $shop., $rogue smells of eel.]
      next: In two days the stall closes.
      job: $victim wants the tubs found.
      street: {title: Slippery, text: An eel crosses the street.}
      rumors:
        - {truth: true, kind: npc, text: Someone has all the eels., gm: It is $rogue.}
        - {truth: partly, kind: npc, text: The eels have left the river., gm: They were taken.}
        - {truth: false, kind: npc, text: Eels are poison this year., gm: They are not.}

stages:
  extend: yes
  about: situation
  rows:
    - name: The Eel War
      affair: the eel famine
      stage2:
        news: $rogue has bought the stall.
        public: A pie stall has closed.
        tonight: A pie is being auctioned.
        next: In three days the tubs sour.
        job: $victim wants the stall back.
        site: The tubs are guarded.
      stage3:
        news: The tubs have soured.
        public: The quay stinks.
        tonight: Everyone holds their nose.
        next: In four days the eels are dumped.
        job: $victim wants the eels saved.
        site: The tubs are on a cart.
        retire: street, true rumor
      solved:
        news: The party freed the eels, and $rogue is in jail.
        public: Eels are back.
        marks:
          - jailed: $rogue
          - {grateful: $victim, text: $victim feeds the party free.}
          - {dearer: $pub, text: Everyone wants the pie.}
      failed:
        news: The eels are dead, and $pub has closed.
        public: There are no eels.
        marks:
          - {shut: $pub, text: The door is nailed up.}
          - {sold: $shop, text: The tubs went with the lease.}
          - {hostile: $rogue, text: $rogue puts eels in the party’s beds.}
