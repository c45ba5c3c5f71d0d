# The later stages and the endings of situations/crime.yaml. docs/stages.md gives the format.
# The other files here extend this table.
stages:
  title: Stages
  about: situation
  rows:
    - name: Blood Money
      affair: the burglar hangings
      stage2:
        news: $dupe fell sick, so a cousin climbed into $shop instead. $taker has hanged him.
        public: A farm boy was caught in the window of $shop, and hanged.
        tonight: $dupe weeps over a hanged cousin’s boots. A friendly man says that one more try would pay for the burial.
        next: In four nights $dupe tries the same window, with the other cousin.
        job: $keeper wants proof stolen from $taker’s house before another farmhand hangs.
        site: The cousin’s confession, naming the decoy, is in the desk in [5].
      stage3:
        news: $keeper scared $dupe off for one night. $taker found out, and had $pub ransacked as a warning.
        public: Catchpoles tore up the floor of $pub, and took nothing.
        tonight: Half the floorboards are up. $keeper, with a split lip, is made to serve $dupe a farewell supper.
        next: In three nights $dupe is driven to $shop, and lifted through the window.
        job: $keeper, now watched, begs by note for the proof in $taker’s study.
        retire: partly rumor
        site: $taker expects thieves. Trouble starts at its first step.
      solved:
        news: The party proved that $taker staged the burglaries. $taker.he has hanged, and $dupe is free.
        public: $taker, the thief taker, has hanged for arranging the crimes.
        marks:
          - dead: $taker
          - grateful: $dupe
            text: $dupe will hide the party on the family farm.
      failed:
        news: $dupe was taken inside $shop, and hanged. $taker has the pension at last.
        public: Another burglar has hanged. $office has voted its thief taker a pension.
        marks:
          - dead: $dupe
          - risen: $taker
            text: $taker now signs warrants without a judge.

    - name: The Gentle Hangman
      affair: the business of the empty graves
      stage2:
        news: $wife hid from $hangman, so another widow took the ride. That one now washes for the quarry.
        public: A hanged man’s widow has left town, with her supper still on the table.
        tonight: $wife and two other women keep a stool for a friend who went to join her hanged husband.
        next: In five days $hangman calls for the other two.
        job: $wife wants the gallows cart followed, and her husband and her friend brought back.
        site: A widow, Annis, is chained to the anvil in [3]. She knows of the crawl in [5].
      stage3:
        news: Both of $wife’s friends have gone in the cart. The quarry’s seam is nearly worked out.
        public: Three widows are now missing. Slate is going cheap.
        tonight: $wife sits alone among three empty stools, sewing a knife into her hem.
        next: In four days $wife takes the ride, and the chain is marched off to a deeper pit.
        job: $wife wants the quarry emptied before its prisoners are moved.
        site: Three widows are chained in [3]. The wagon in [1] stands harnessed, day and night.
      solved:
        news: The party broke the quarry’s chain. $wife has her husband back, and the receipts have hanged $hangman.
        public: Hanged men have walked in at the gate. The executioner has been hanged properly.
        marks:
          - dead: $hangman
          - grateful: $wife
            text: $wife can call out a dozen legally dead men, for any one job.
      failed:
        news: $wife took the ride, and is on the chain. $hangman has been paid for her.
        public: The laundress who met every cart has not been seen for days.
        marks:
          - gone: $wife
          - hostile: $hangman
            text: $hangman knows the party’s faces, and their weights.

    - name: What the Starlings Say
      affair: the auditor’s murder
      stage2:
        news: $murderer had a house burned, but its starling got out. $accused’s hanging is put off by the inquest.
        public: A house has burned down. The neighbors saved an old woman and her bird.
        tonight: A customer keeps his starling under his hat. From inside it comes, “Put that down, $murderer.first.”
        next: In three nights the old woman’s new lodging is fired too.
        job: $merchant wants three starlings and their frightened owners brought to the inquest.
        site: The widow in [3] was burned out once, and opens only to $merchant’s voice.
      stage3:
        news: The second fire was put out. $murderer has had starlings declared vermin, and the gallows booked.
        public: Starlings carry fever, says $guild, and pays a bounty on each.
        tonight: Boys with slings are searching the rafters. A customer coughs loudly whenever his coat makes a choking noise.
        next: $accused hangs in four days.
        job: $merchant wants the last three starlings smuggled to court, with their owners.
        knows: Only three of the birds that learned a murdered man’s last words are left, and $merchant is forbidden to sell starlings.
        site: The bounty is already cried. Trouble starts at its first step.
      solved:
        news: The party got a starling into court. $murderer has hanged, and $accused is free.
        public: $murderer has hanged on the word of a bird. Everyone wants one.
        marks:
          - dead: $murderer
          - grateful: $accused
            text: $accused will tell the party where $guild’s true accounts are.
          - dearer: $shop
            text: The shop that sold the famous starling is packed.
      failed:
        news: The last starling is dead, and $accused has hanged for $murderer’s crime.
        public: $accused has hanged for strangling the auditor of $guild.
        marks:
          - dead: $accused
          - risen: $murderer
            text: $murderer now audits $guild, and lists everyone who heard the birds.
