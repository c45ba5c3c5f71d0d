crawl-two-at-once:
  title: Two at once
  rule: Roll two encounters, and let them collide. Roll any further 100 again.
  each:
    icon: crossroad
    one: $crawl-encounters
    two: $crawl-encounters
    brief: $one.brief
    foes: [$one, $two]
  rows:
    - title: One of Those Days
      text: $one.brief Ten paces on is more trouble. $two.brief
      ignored: Each lot blames the other, and the watch shuts the street. Detour.
    - title: Both Ends at Once
      text: Look ahead. $one.brief Now look behind. $two.brief
      ignored: The two meet in the middle, which is where the party is standing.
    - title: The Crossing
      text: Two streets meet. $one.brief And round the corner? $two.brief
      ignored: By tomorrow it is all one story, and the party started it.
