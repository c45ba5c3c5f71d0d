ward-playhouses-names:
  title: Playhouses names
  about: ward
  rows:
    - Motley
    - Limelight
    - Mummers’ Green
    - Encore
    - Revels
    - Tinsel
    - Fiddlers’ Hill
    - Greasepaint
    - Merryfield
    - Catcall
    - Masquerade
    - Lantern End
    - Fools’ Acre
    - {text: Showbank, when: waterside}

ward-playhouses-streets:
  title: Playhouses streets
  about: ward
  rows:
    - Prompters’ Alley
    - Orange Peel Lane
    - Tumblers’ Row
    - Curtain Street
    - Wig Court
    - Ballad Lane
    - Trapdoor Passage
    - Understudy Walk
    - Spangle Street
    - Jig Yard
    - Villains’ Corner
    - Tambourine Row
    - Playbill Street
    - Puppet Lane
    - Exit Alley
    - Bearward’s Rents

ward-playhouses-looks:
  title: Playhouses sights
  about: ward
  rows:
    - Half the guards, priests and kings in the street are actors.
    - Screams and swordplay are taken for rehearsal. Bystanders applaud, and offer notes.
    - Masks are usual after dark. Lifting another’s is assault, fined 5 gp.
    - When the shows end, crowds fill every street for a quarter hour.
    - Do anything notable here and it is a ballad by morning.
    - Nothing opens before noon. At dawn the streets are empty of witnesses.
    - Some doors and balconies are stored scenery, and will not bear weight.
    - text: Idle actors will play your wife, lawyer or alibi for 5 sp.
      when: poor
    - text: Paid clappers will cheer or hiss anyone you name, 1 sp each.
      when: middling
    - text: Nobles come here disguised. Recognizing one aloud makes an enemy for life.
      when: rich

ward-playhouses-landmarks:
  title: Playhouses landmarks
  about: ward
  rows:
    - name: the Grand Playhouse
      text: Standing room is 2 cp and a curtained box 3 gp. Everyone of rank attends a first night, leaving their houses to the servants.
      secret: The old prompter’s tube ends in the best box. The prompter hears half the plots in $city, and puts them into plays.
    - name: the Bear Pit
      text: Last three minutes with the bear and win 20 gp. The owner buys live monsters, and the benches are where to hire a bruiser.
      secret: The bear is an enchanted actor, who throws fights on a signal. He wants a cure, or else a larger share.
    - name: the Puppet Theater
      text: The day’s scandals are acted here by dusk, since the law cannot charge a puppet. For 5 gp you may suggest a scene.
      secret: One puppet moves by itself, and acts crimes a day before they happen. The puppeteer has just seen his own likeness carved.
    - name: the Costume Warehouse
      text: Any uniform, vestment or gown rents for 1 gp a night. All are convincing at ten feet, and have the shop’s name inside.
      secret: The pasteboard crown on the top shelf is real. A thief hid it under paint, and is released from prison this week.
    - name: the Censor’s Office
      text: Every play and song must be stamped here, for 1 gp. The banned ones fill the cellar, the best history of $city there is.
      secret: The censor writes the filthiest satires himself, and bans them to raise the price. His printer has started asking for more.
    - name: the Waxworks
      text: The great and the wanted stand here, exact to the mole, for 1 sp. A figure of anyone can be ordered for 40 gp.
      secret: The murderers’ room is a hideout. Two of the figures are the originals, who keep very still from ten until six.
    - name: the Dancing Rooms
      text: The band plays until dawn, entry is 2 sp, and all ranks mix. Partners change by figure, which makes it ideal for passing messages.
      secret: The first fiddler knows one fairy tune. Hearers cannot stop dancing, and thieves with earplugs have requested it for tomorrow.
    - name: the Burnt Opera
      text: Singers still practice in the roofless shell. A word spoken on the stage carries to every seat, so mobs and guilds meet here.
      secret: The last night’s takings, 800 gp, lie under the stage. The soprano’s ghost will give them to whoever lets her finish.
