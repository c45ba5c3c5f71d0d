# Print services, by their published specifications. No file has been sent to any of them. Lengths are inches.
# A file of this name in your own styles folder adds to these.
lulu:
  name: Lulu
  bleed: 0.125
  safe: 0.5               # text keeps this far inside the cut
  gutter: 0.125           # what 61 to 150 pages need; it is kept for fewer too
  least-pages: 32
  most-pages: 150         # beyond this, Lulu wants a wider gutter
  pages-to-an-inch: 444   # the spine is pages / 444 + 0.06
  spine-extra: 0.06
  spine-clear: 0.125      # the spine is lettered if its 10 pt type leaves this much on each side

gamecrafter:
  name: The Game Crafter
  cards: [poker, bridge, tarot]
  bleed: 0.125            # a poker card is 825 x 1125 pixels
  safe: 0.125

mpc:
  name: MakePlayingCards
  cards: [poker, bridge, tarot]
  bleed: 0.12             # a poker card is 822 x 1122 pixels
  safe: 0.12
