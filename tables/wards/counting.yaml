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
    - Runners in red caps have right of way. Delaying one is actionable.
    - Windows start twenty feet up, and every door has two guards.
    - Coin is thought vulgar. Even lunch is bought with a signed note.
    - One alarm bell drops every shutter and bars the ward’s exits.
    - Defaulters’ portraits hang at each corner, with a tenth offered for delivery.
    - Notaries stroll about. Any promise made in their hearing is binding.
    - Anyone seen running from a bank starts a run on it.
    - After six the ward is empty, except for mastiffs on the roofs.
    - Brokers will insure an adventurer’s life, then take an interest in it.
    - Bullion moves in shabby carts. The guarded coaches carry sand.

ward-counting-landmarks:
  title: Counting houses landmarks
  about: ward
  rows:
    - name: the Mint
      text: Plate and foreign gold are struck into coin here for a twentieth part. Visitors are weighed going in and coming out.
      secret: This year’s gold is one part in ten copper, by secret order. The assayer who objected is locked in the attic.
    - name: the Exchange
      text: Shares in voyages, mines and expeditions are traded here. A party with a good map can raise 500 gp against half its takings.
      secret: One broker buys shares in expeditions’ failure, and then sells them their guides. He has been right eight times running.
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
