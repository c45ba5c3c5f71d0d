# Sequels about what the town makes of the story. docs/stages.md gives the format.
sequels:
  extend: yes
  about: situation
  rows:
    - name: Based on True Events
      cast:
        subject:
          was: any
          part: is the villain of a play
          found: at home, boarding up the windows
          want: To cross the street without being hissed.
        manager:
          trade: theater manager
          calling: entertainer
          is: middling
          part: pays the mob
          found: in the box office, stacking coppers
          want: To clear a debt of 300 gp with one great night.
          offer: Any story put about the city, in rhyme.
          secret: $manager.he pays the ringleaders, since each riot fills the house.
          tell: $manager.he prints news of a riot before it happens.
      truth: $manager has made a play of $affair, and added a scene in which $subject drowns an orphan. Audiences believe it. $manager.he pays hecklers to lead them to $subject’s door, since every riot sells seats.
      tonight: Playgoers are acting out $affair for the room. They tell the party that it was not like that, and they have seen it twice.
      knows: $manager left a playbill here that boasts of a riot at $subject’s door. The riot came a day later.
      clues:
        - Playgoers act out a false scene at $pub.
        - $shop has a playbill that foretold a riot.
        - $manager pays hecklers at the stage door.
      next: In three nights the audience marches on $subject’s house with stones.
      job: $subject wants the play stopped, and the “drowned” orphan shown alive to a full house.
      stakes: fair
      against: {who: hired heckler, as: ruffian}
      street:
        title: Everyone’s a Critic
        icon: drama-masks
        text: $crew are pushing $subject toward a horse trough, and calling on a crowd to remember the orphan.
        notes:
          Truth: There was no orphan. $manager invented one for a play, and pays these men.
        ignored: $subject is half drowned. That night’s show sells out.
        brief: A crowd ducks someone for a crime in a play.
        crew: ${1d3+1 heckler}
        foes:
          - {who: $crew, as: ruffian, level: 1}
      rumors:
        - truth: true
          kind: encounter
          text: It’s the same few men who start every riot, and they never pay for their seats.
          gm: $manager hires them to set the audience on $subject.
        - truth: false
          kind: npc
          text: $subject drowned an orphan. They use the real body in the play.
          gm: The orphan is a small actress of forty, whom $manager keeps locked up.

stages:
  extend: yes
  about: situation
  rows:
    - name: Based on True Events
      affair: the playhouse riots
      stage2:
        news: The audience stoned $subject’s house. $manager has added the stoning to the play.
        public: A house was stoned after the play. There are now two shows a day.
        tonight: A hawker is selling pieces of $subject’s shutters, and little wax orphans that sink in beer.
        next: In four days the playgoers petition for a real trial.
        job: $subject wants the “drowned” orphan shown alive before a judge believes in her.
        site: There is an afternoon show too, so [1] is full from two.
      stage3:
        news: A judge threw out the petition. $manager has announced a last night, with a working gallows.
        public: The play closes this week, with a new ending and a surprise guest.
        tonight: A stage carpenter, drinking hard, asks whether a prop should need a drop of six feet.
        next: In three nights the hecklers fetch $subject, and the audience does the rest.
        job: $subject wants the orphan brought on stage before the last night.
        site: A real gallows stands over the trap in [2].
      solved:
        news: The party showed the audience its drowned orphan, alive. The house tore up the seats, and $manager is ruined.
        public: The drowned orphan is forty, and in good health. The play has closed.
        marks:
          - ruined: $manager
            text: $manager sings ballads at the gate, and will spread any tale for 1 gp.
          - grateful: $subject
            text: $subject will lend the party a room, and ask nothing.
      failed:
        news: On the last night the audience hanged $subject on stage. $manager’s debts are paid.
        public: $subject has died at the playhouse. Three hundred people saw nothing.
        marks:
          - dead: $subject
          - risen: $manager
            text: $manager licenses the city’s plays, and is looking for a new villain.

jobs:
  extend: yes
  about: situation
  rows:
    - name: Based on True Events
      sort: exposure
      site: the playhouse
      kind: theater
      where: manager
      actress: ${stranger who is female, grown}
      prompter: ${stranger who is male, old}
      gist: $manager’s play says that $subject drowned an orphan. The “corpse” is a small actress, kept locked up between shows.
      ways:
        A:
          name: Tickets
          to: 1
          text: 1 sp each. Anything longer than a knife is left at the door.
        B:
          name: Stage door
          to: 3
          talk: $prompter, the prompter, lets in anyone who was really there, to correct the script.
        C:
          name: Drain
          to: 5
          by: drain
          text: It empties the stage tank, and floods at nine each night.
      areas:
        1:
          name: Pit
          room: auditorium
          furniture: bench
          exits: 2 open, 4 locked
          seen: Benches for three hundred.
          hidden: A full house believes whatever is said from [2], and nothing said elsewhere.
        2:
          name: Stage
          room: stage
          exits: 3, 5 trapdoor
          seen: A water tank, and a painted street.
          hidden: One rope drops the street on anyone at the front (1d6).
        3:
          name: Wardrobe
          room: dressing-room
          exits: 4
          seen: Costumes, including the party’s.
          hidden: Anyone wearing one passes for an actor. $prompter.last has the key to [5].
        4:
          name: Box office
          room: office
          furniture: desk
          seen: $manager sleeps here, on 90 gp in coppers.
          hidden: The wage book lists each riot, and who was paid.
        5:
          name: Under the stage
          room: cell
          floor: -1
          furniture: cot
          seen: $actress, aged forty, lives here in gray paint.
          hidden: The trap is padlocked except in the drowning scene, at eight.
      day: $manager is in [4]. The hecklers sleep in [1].
      night: The play runs from seven to nine. One heckler guards [3]; the rest sit in [1].
      tick: a scuffle, or a missed cue
      trouble:
        - A heckler comes to look backstage.
        - $manager points out the party as $subject’s accomplices. Benches fly.
        - The hecklers carry $actress.last off in a hamper, in five rounds.
      wants: A riot, at 2 gp each.
      losing: They cheer the winners.
      figures:
        - {who: $actress, trade: actress, as: entertainer, level: 1}
        - {who: $prompter, trade: prompter, as: commoner, level: 0}
      twist: $actress.last is wanted for debt, and is jailed if she shows her face, unless someone pays 50 gp. The wage book, read aloud, also stops the play, but half the city still believes it.
      success: The play closes, and $manager is ruined. $subject lends the party a room.
      failure: The audience hangs $subject. $manager starts a play about the party.
