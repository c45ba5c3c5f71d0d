ward-counting-names:
  title: Counting houses names
  about: ward
  rows:
    - Sterling
    - Tally Hill
    - Mintside
    - Usury
    - Goldweight
    - Old Exchange
    - Coffers
    - Fivepercent
    - Surety
    - Abacus
    - Brokers’ Close
    - Good Standing
    - Bullion
    - {text: Silverquay, when: waterside}

ward-counting-streets:
  title: Counting houses streets
  about: ward
  rows:
    - Ledger Lane
    - Notaries’ Row
    - Dividend Street
    - Bankrupt’s Walk
    - Sealing Wax Court
    - Farthing Alley
    - Escrow Place
    - Strongbox Street
    - Audit Passage
    - Red Ink Lane
    - Mortgage Row
    - Changers’ Steps
    - Annuity Avenue
    - Scriveners’ Yard
    - Touchstone Street
    - Small Print Alley

ward-counting-looks:
  title: Counting houses sights
  about: ward
  rows:
    - Red-capped runners have right of way. Delay one and be sued.
    - Windows start twenty feet up, and every door has two guards.
    - Coin is thought vulgar. Even lunch is bought with a signed note.
    - One alarm bell drops every shutter and bars the ward’s exits.
    - Defaulters’ portraits hang at each corner, with a tenth offered for delivery.
    - Notaries stroll about. Any promise made in their hearing is binding.
    - Anyone seen running from a bank starts a run on it.
    - After six the ward is empty, except for mastiffs on the roofs.
    - Brokers insure adventurers’ lives, then send bodyguards along to protect the investment.
    - Bullion moves in shabby carts. The guarded coaches carry sand.
    - Doormen price your clothes at a glance. Under 20 gp waits outside.
    - Clerks lunch on the steps, and trade their masters’ secrets for pie.
    - Pavements are iron underneath, against tunnelers. Every footstep rings.
    - Lenders offer anyone 50 gp, against a lock of hair for tracing.

ward-counting-landmarks:
  title: Counting houses landmarks
  about: ward
  rows:
    - name: the Mint
      text: Plate and foreign gold are struck into coin here for a twentieth part. Visitors are weighed going in and coming out.
      secret: This year’s gold is one part in ten copper, by secret order. The assayer who objected is locked in the attic.
    - name: the Exchange
      text: Shares in voyages, mines and expeditions are traded here. A party with a good map can raise 500 gp against half its takings.
      secret: One broker bets that expeditions will fail, and then supplies their guides. He has won eight times running.
    - name: the Deposit Vaults
      text: A box costs 10 gp a year, and opens to whoever has the key and the word. A clay man guards the stairs.
      secret: The clay man obeys anyone wearing the manager’s hat. The manager has worked this out, and sleeps in it.
    - name: the Assay Office
      text: Gems and metal are valued for 1 gp, with a certificate. The assayers can tell which mine or tomb any gold came from.
      secret: Old gold is reported to a private client, who is a dragon. It is tracing its hoard, coin by coin.
    - name: the Bankrupts’ Stone
      text: Sit here barefoot from dawn to dusk and your debts are void. Creditors may try anything to shift you, short of touching you.
      secret: The clerk checks only the sitter’s name. One pauper, for 20 gp, will legally take yours and sit for you.
    - name: the Insurers’ Rooms
      text: Any risk is priced here over coffee. Lost cargoes are posted by the door, with a fifth of the value offered for recovery.
      secret: A private book takes bets on when named citizens will die. Someone has just staked 1,000 gp on next week.
    - name: the Auction House
      text: Estates and treasures are sold while an inch of candle burns. The house takes a tenth, and never names a seller.
      secret: The auctioneer’s candles have the wick cut at a known depth. Three dealers pay to know when the flame will drop.
    - name: the Tax Office
      text: Treasure brought into $city owes a tenth here. Informers get half of whatever is recovered, and have their own side door.
      secret: The city’s richest family avoids tax by being legally dead. The clerk who found out is afraid to go home.

ward-counting-encounters:
  title: Counting houses encounters
  about: ward
  each: {icon: two-coins}
  rows:
    1:
      title: The Run
      text: A line is forming outside a bank. The manager offers 20 gp to anyone who will push through with heavy sacks and loudly deposit them. The sacks hold gravel.
      ignored: The bank fails by evening, and $pub loses its savings.
    2:
      title: On the Ledge
      men: ${1d3+1 porter}
      text: A clerk is on a roof with the true accounts of $faction, looking for someone to throw them to. $men are breaking through the hatch.
      ignored: The book is burned, and he is charged with the missing money.
      foes: [{who: $men, as: ruffian, level: 2}]
    3:
      title: Due in Ten Minutes
      text: ${someone as x} has ten minutes to repay a loan or lose everything. $x.he has the money, but the lender has locked up and is pretending to be out.
      ignored: The lender forecloses. It is his fourth this year by that method.
    4:
      title: Debts for Sale
      text: A polite man has bought up every bill and damage claim against the party, ${2d6 x 5} gp in all. He will cancel them for collecting a wizard’s debt.
      ignored: He sells the bills, at a loss, to ${faction that is criminal}.
    5:
      title: A Broken Axle
      men: ${1d4+2 idler}
      text: A dung cart has collapsed, and gold bars are showing through the load. The two disguised guards offer 10 gp each for help. $men have also stopped to look.
      ignored: Four bars go missing, and every bystander is a suspect.
      foes: [{who: $men, as: thief, level: 1}]
    6:
      title: First with the News
      text: A spent rider gasps that a silver mine has flooded, and faints at the party’s feet. The brokers across the street will not hear for another hour.
      ignored: A shoeshiner overhears, and is a rich man by the week’s end.
    7:
      title: Compound Interest
      text: A long-dead woman holds a deposit slip two centuries old. With interest, it would break the bank. She wants it collected; the banker wants it stolen.
      ignored: She sits down in the lobby. She can wait.
      foes: [{who: the depositor, as: ghost}]
    8:
      title: Under the Pavement
      men: ${1d3+1 tunneler}
      text: A flagstone lifts, and a muddy man asks which side of the street the bank is on. He offers a share for the right answer. $men are below him.
      ignored: They come up in a notary’s cellar, and steal every will in $city.
      foes: [{who: $men, as: thief, level: 2}]
    9:
      title: The Last Two
      text: A fund pays 5,000 gp to its last surviving member. Two old men remain. Each, separately, offers the party a tenth to push the other downstairs.
      ignored: Both hire professionals, who turn out to be the same person.
    10:
      title: Shares in a Dragon
      text: A promoter is selling shares in a dragon’s hoard, to be won by famous heroes. He points at the party, and under the cheering promises them a tenth.
      ignored: He absconds. Two hundred shareholders ask the party when they are leaving.
    11:
      title: The Dotted Line
      text: ${someone as x} is about to sign for a loan, in ink that smokes, and asks the party to witness it. Clause nine pledges the witnesses’ souls.
      ignored: Two passing porters sign instead. In a year, devils come for them.
      foes: [{who: the lender’s clerk, as: imp}]
    12:
      title: Locked in the Vault
      text: A banker is shut in his own vault with an hour’s air and the only key. His partner offers 100 gp for a lockpicker, though not very loudly.
      ignored: The partner inherits the firm, and tips the doorman heavily.
