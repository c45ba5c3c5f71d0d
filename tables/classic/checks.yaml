# Pre-rolled checks use the longest interval, which is `minutes` in classic-hours.
classic-hours:
  title: How often to check
  each: {text: $name}
  rows:
    - {name: day, from: 6, until: 18, often: 30 to 60 minutes, minutes: 60}
    - {name: evening, from: 18, until: 24, often: 20 to 30 minutes, minutes: 30}
    - {name: night, from: 0, until: 6, often: 15 to 20 minutes, minutes: 20}

classic-check-day:
  title: By day
  die: d100-1
  rows: {00-31: encounter, 32-47: watch, 48-99: nothing}

classic-check-evening:
  title: In the evening
  die: d100-1
  rows: {00-34: encounter, 35-49: watch, 50-99: nothing}

classic-check-night:
  title: At night
  die: d100-1
  rows: {00-38: encounter, 39-59: watch, 60-99: nothing}
