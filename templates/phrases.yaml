# Printed phrases that are made outside any template. Each {field} is filled in. Only this built-in copy is read.

# What other entries call one that is omitted.
omitted: a certain matter
omitted-landmark: a certain place
omitted-merchant: a certain shop
omitted-merchant-described: the {what}’s shop
omitted-person: the stranger
omitted-person-described: the {what}
omitted-pub: a certain pub
omitted-ward: the ward
omitted-ward-described: the {what}
omitted-faction-described: "{what}"

# The titles of documents.
title-packet: "{city}: prep packet"
title-sheet: "{city}: {topic}"
title-cards: "{city}: cards of {topic}"
title-slips: "{city}: rumor slips"
title-map: "{city}: map"
title-minizine: A Stranger’s Guide to {city}
title-rules: City Rules
title-rules-of-one: "City Rules: {system}"
title-trackers: Trackers
title-calibrate: Printer calibration

# Names for what has no other.
rumor-name: Rumor {number}
ward-name: Ward {number}
unnamed: Unnamed {kind} {number}

# The news that opens a campaign's packet. Each line stands under a heading.
news-time: Time
news-index-same: After {days}, the Anarchy Index is still {index}.
news-index-changed: After {days}, the Anarchy Index has gone from {before} to {index}.
news-collapse: Order has collapsed.
news-party: The party
news-dead: Dead
news-shut: "{place} is shut."
news-settled: Settled
news-factions: Factions
news-faction-gains: "{faction} gains ground. {step}"
news-faction-loses: "{faction} loses ground."
news-unrest: Unrest
news-disruption: "*{name},* with {days} still to run. {text}"
