# A zinegen campaign. Change whatever you like below the first three lines, and in any note; "zinegen check" finds slips.
format: 1
seed: frozen-one
water: coast
name: Saltmere
settlement: city     # village, town or city
level: 1          # the party's, which scales jobs and pay
system: watches         # crawl, classic, improv, daily or watches
without: []     # themes to leave out, like [gore, sex]

# "zinegen next" keeps these up to date.
anarchy: 18
collapsed: false
friends: ['[[Alia Daneshvar]]']
enemies: [the harbor master]

# For "zinegen supplement".
title: The Book of Saltmere
subtitle:
author: A. Referee
blurb:
cover:          # a picture in this folder, in place of the drawn one
map:            # the same
# Reorder these, or take any out. Your own are Markdown files in chapters/; name one here to say where it goes.
chapters: [city, factions, wards, buildings, pubs, merchants, people, situations, rumors, rules, index]
