# Sums are in the article’s dollars. `daily-rates` turns them into coin.
daily-rates:
  title: Rates of exchange
  each: {text: $name}
  rows:
    - {name: dollar, copper: 5}

daily-statuses:
  title: The cost of living
  note: The weekly and the daily rates both stand, though they do not match. Whoever cannot pay drops to a status that they can afford.
  each: {text: $name}
  rows:
    - {name: inn, status: 0, label: At an inn, day: 100, week: ""}
    - {name: decent, status: 0, label: Status 0 or better, day: 20, week: 150}
    - {name: poor, status: -1, label: Status −1, day: 10, week: 75}
    - {name: destitute, status: -2, label: Status −2, day: 4, week: 30}

daily-compulsions:
  title: Compulsions
  each: {text: self-control $name}
  rows:
    - {name: 6, day: 16}
    - {name: 9, day: 12}
    - {name: 12, day: 8}
    - {name: 15, day: 4}

# `day` is for size 0. It doubles with each size up, and halves with each size down.
daily-animals:
  title: Feeding animals
  each: {day: 10}
  rows:
    - {name: -3, text: a cat or a hawk}
    - {name: -2, text: a small dog}
    - {name: -1, text: a hound or a goat}
    - {name: 0, text: a mastiff or a donkey}
    - {name: 1, text: a horse or a mule}
    - {name: 2, text: an ox or a camel}
    - {name: 3, text: an elephant}

# `rob`, `bite` and `disease` happen on that number or less, on 3d6. 0 is never.
daily-lodgings:
  title: Lodgings
  note: This is a variant. Use it or the rolls for slumming, never both for one night.
  rows:
    - {name: inn, text: An inn, rob: 3, bite: 0}
    - {name: tavern, text: A tavern, rob: 6, bite: 0}
    - {name: dive, text: A low tavern, rob: 9, bite: 3}
    - {name: street, text: The street, rob: 12, bite: 6}

daily-layoffs:
  title: Layoffs
  rows:
    - {name: decent, text: Status 0 or better, rob: 0, disease: 0}
    - {name: poor, text: Status −1, rob: 12, disease: 6}
    - {name: destitute, text: Status −2, rob: 15, disease: 9}

daily-wages:
  title: A day’s work
  rows:
    - {name: skilled, text: Skilled work, success: 30, critical: 60, mishap: 0}
    - {name: unskilled, text: Unskilled labor, success: 15, critical: 30, mishap: 1d6}
