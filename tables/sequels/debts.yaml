# Sequels about thanks, favors and what is owed. docs/stages.md gives the format.
# The other files here extend the table of sequels.
sequels:
  title: Sequels
  about: situation
  rows:
    - name: Under Their Protection
      after: solved
      gang: ${faction that is criminal}
      cast:
        friend:
          was: grateful
          part: vouched for a fraud
          found: going from door to door, apologizing
          want: To repay forty neighbors before the party hears of it.
        agent:
          trade: insurance agent
          calling: swindler
          is: middling
          part: sells the party’s name
          found: in an office over a chandler’s, lettering door plates
          want: To sell sixty more plates, and leave.
          offer: A list of every household with savings.
          secret: $agent.he has never met the party.
          tell: $agent.he gets their number wrong.
      truth: Since $affair, $friend has praised the party to everyone. $agent, posing as their clerk, got $friend to vouch for door plates that promise their protection. Forty households bought one, and stopped paying $gang.
      tonight: A baker shows the party a tin plate with their names on it, and asks when they will be dealing with $gang.
      knows: $agent sold $merchant a plate, and then asked the fare to the border.
      clues:
        - A baker claims the party’s protection at $pub.
        - $shop was asked the fare to the border.
        - $agent cannot say how many the party are.
      next: In three days $gang wrecks a plated house, to see who comes.
      job: $friend wants the neighbors’ 200 gp taken back from $agent’s office, so that they can pay $gang.
      stakes: fair
      against: {who: doorman/doormen, as: ruffian}
      street:
        title: Read the Plate
        icon: wanted-reward
        text: A widow is pointing out a tin door plate to $crew with crowbars. She sees the party, and says, “There they are now.”
        notes:
          Truth: $agent sold her the party’s protection. These collect for $gang.
        ignored: They take her door. She tells the street who stood by.
        brief: A widow expects the party to see off her extortioners.
        crew: ${1d2+1 collector}
        foes:
          - {who: $crew, as: ruffian, level: 1}
      rumors:
        - truth: true
          kind: settlement
          text: A whole street has stopped paying $gang, on the strength of some bits of tin.
          gm: $agent sold them the party’s protection, without asking the party.
        - truth: false
          kind: npc
          text: The strangers who settled $affair run a racket now, and $friend collects for them.
          gm: $friend was fooled by $agent, and has had none of the money.

stages:
  extend: yes
  about: situation
  rows:
    - name: Under Their Protection
      affair: the business of the door plates
      stage2:
        news: $gang wrecked a plated bakery. $agent explained that it had only the tin plate, and now sells brass.
        public: A bakery has been wrecked. Its sworn protectors never came.
        tonight: A baker with a splinted arm lays a bent plate on the party’s table, and waits.
        next: In four days $gang wrecks three more houses.
        job: $friend wants the takings seized from $agent’s office, and the baker paid first.
        site: The stove in [4] holds 300 gp.
      stage3:
        news: Three more houses were wrecked. The street has taken $friend’s furniture, and $agent has booked a coach.
        public: Forty households are suing their protectors, and whoever vouched for them.
        tonight: Neighbors are auctioning $friend’s bed. A lawyer is asking how the party spell their names.
        next: $agent leaves in three days, at dawn.
        job: $friend wants the money seized before $agent’s coach comes.
        site: The money, now 300 gp, is packed in a trunk in [1].
      solved:
        news: The party got the street’s money back from $agent, who is in jail.
        public: The door plates were a fraud. Those named on them got the money back.
        marks:
          - jailed: $agent
          - changed: $pub
            text: Forty households drink here, and will swear to any alibi for the party.
      failed:
        news: $agent has left with the money. $friend sold everything to pay $gang for the street.
        public: The seller of door plates has gone, and so has the money.
        marks:
          - gone: $agent
          - ruined: $friend
            text: $friend sleeps in a doorway, and vouches for nobody.

jobs:
  extend: yes
  about: situation
  rows:
    - name: Under Their Protection
      sort: recovery
      site: the protection office
      kind: town-house
      where: agent
      actor: ${stranger who is male, grown}
      gist: $agent sells the party’s protection without their knowledge, and keeps the takings upstairs.
      ways:
        A:
          name: Shop door
          to: 1
          talk: Customers are shown up to [4]. Anyone claiming to be the party is sent to [3], to audition.
        B:
          name: Yard hatch
          to: 2
          by: hatch
          text: Greased with tallow. Whoever uses it leaves footprints.
        C:
          name: Roof
          to: 5
          by: roof
          text: A 25 ft climb, in view of the queue by day.
      areas:
        1:
          name: Waiting room
          room: hall
          furniture: bench
          exits: 2, 3, 4 stairs
          seen: Customers queue under flattering portraits of the party.
          hidden: Shown the real faces, they block the door for ten minutes.
        2:
          name: Tallow store
          room: storeroom
          furniture: barrels
          seen: Six barrels of fat.
          hidden: One, spilled, makes the stairs impassable. Fire takes the house in ten minutes.
        3:
          name: Back parlor
          room: guardroom
          furniture: card-table
          seen: $actor drills the doormen in posing as the party.
          hidden: He is unpaid. For 10 gp he says where the money is.
        4:
          name: Office
          room: office
          floor: 1
          furniture: desk, stove
          exits: 5 locked
          seen: A strongbox, and a cold stove.
          hidden: The box holds washers. The 200 gp is in the stove.
        5:
          name: Bedroom
          room: bedroom
          floor: 1
          furniture: bed
          seen: $agent sleeps here, wearing the key.
          hidden: Under the pillow are the list of buyers and a rope ladder.
      day: $agent sells in [4]. One doorman minds [1]; the rest are in [3].
      night: $agent is in [5]. One doorman sits on the stairs; the rest sleep in [3].
      tick: a noise, or being recognized
      trouble:
        - A doorman checks every room.
        - The street door is bolted, and $agent shouts that impostors have come.
        - $agent empties the stove, and is down the ladder in five rounds.
      wants: Their wages, 5 gp each.
      losing: They offer to go on being the party, for free.
      figures:
        - {who: $actor, trade: actor, as: entertainer, level: 1}
      twist: The street would rather have the protection. If the party honors the plates, it keeps the money, and $gang is its enemy. Refunded, the street pays $gang again.
      success: $agent is jailed. Forty households will swear to any alibi for the party.
      failure: $agent leaves with the money. $friend is ruined, and the street blames the party.
