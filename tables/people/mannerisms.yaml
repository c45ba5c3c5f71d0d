mannerisms:
  title: Mannerisms
  about: person
  rows:
    - repeats your last three words before answering
    - calls everyone “cousin,” and asks after the family
    - answers questions with $his eyes shut
    - counts $his points on $his fingers, and loses count
    - looks over both shoulders before remarking on the weather
    - laughs first, then asks what the joke was
    - shakes your hand and forgets to give it back
    - gets your name wrong, a new way each time
    - quotes $his mother as the final authority on everything
    - sucks in air through $his teeth before any number
    - speaks so softly that everyone has to lean in
    - bellows as though across a field
    - says “to be brief” and then is not
    - addresses all remarks to the shortest person present
    - sniffs everything $he is handed
    - straightens whatever is on the table while you talk
    - knocks on wood whenever anyone mentions a plan
    - finishes your sentences, wrongly
    - says “no, no, no” when agreeing
    - nods warmly all the way through a refusal
    - takes a slow count of three before every answer
    - asks “and then what?” until you run out
    - polishes a spoon and watches you in it
    - talks with a pin in the corner of $his mouth
    - yawns at threats and perks up at gossip
    - guesses where you are from, and argues the point
    - apologizes to furniture
    - refers to $himself as “the management”
    - says “we” for $himself and “one” for you
    - hums a rising note when $he doubts you
    - drums $his fingers faster as patience runs out
    - cracks one knuckle for each thing $he is asked
    - winks after perfectly innocent statements
    - offers a small bet on anything in dispute
    - gives everyone a military rank, and promotes for good manners
    - writes down anything rude, and asks how you spell it
    - begins bad news with “now, you’ll laugh”
    - adds “or am I wrong?” to every statement
    - sighs as if asked to move a mountain, then helps
    - points with $his chin, hands being busy
    - keeps $his hands tucked in $his armpits
    - rocks from heel to toe while listening
    - stares at your forehead instead of your eyes
    - holds eye contact a good deal too long
    - chews steadily, and swallows before anything important
    - fans $himself at any mention of money
    - clutches $his heart on hearing an offer
    - mouths your words along with you
    - corrects your grammar, even in an emergency
    - uses long words, each slightly the wrong one
    - starts proverbs and leaves you to finish them
    - makes up proverbs, mostly about turnips
    - swears by a different god each time
    - starts to curse, and swerves into a vegetable
    - spells out words like B-L-O-O-D in company
    - dates everything from the year of $his bad leg
    - gives all directions by way of places since demolished
    - asks what you paid for things, then winces
    - tells you that you look ill, and prescribes
    - asks whether you have eaten, and disbelieves the answer
    - picks lint off whoever is nearest
    - says goodbye three or four times, remembering more each time
    - asks “what have you broken?” by way of greeting
    - greets strangers with “you’re late”
    - says “interesting” in a tone that closes the subject
    - gasps at the mildest news
    - meets all horrors with “well, that’s a nuisance”
    - tops every misfortune with one of $his own
    - consults the ceiling before giving an opinion
    - argues both sides aloud, turning $his head for each
    - relays the opinions of a dead aunt
    - talks to you by way of the cat
    - narrates $his own actions under $his breath
    - flips a coin to decide, then overrules it
    - rubs $his hands together at the first hint of trouble
    - blows on $his fingers before touching money
    - taps the side of $his nose and explains nothing
    - tugs an earlobe when $he wants you to go on
    - covers $his mouth to smile
    - laughs in one bark, then looks around for the culprit
    - laughs silently, shoulders heaving, for some time
    - giggles when frightened
    - gets more polite the angrier $he is
    - goes very still when $he hears a name $he knows
    - clears $his throat as if for a speech, says “yes”
    - answers in one word wherever one will do
    - talks until $his breath runs out, then gulps
    - whistles slightly on every S
    - rolls $his Rs with great relish
    - drops $his voice for names and shouts the rest
    - cups an ear and has you repeat anything unwelcome
    - 'numbers $his remarks: firstly, secondly, sixthly'
    - sums up each conversation as if for a jury
    - makes you repeat instructions back
    - asks permission to ask a question
    - answers the question before last
    - says “who’s asking?” before answering anything
    - says “I never said this” before the dullest facts
    - credits all $his opinions to “a man I know”
    - says “as you know” before things you could not know
    - calls every weapon “that thing” and wants it moved
    - calls adventurers “you people,” quite fondly
    - gives everyone a nickname within a minute
    - uses your full name in every sentence
    - introduces $himself again whenever there is a pause
    - bows slightly whenever $he says $his own name
    - salutes on receiving any instruction
    - claps once to change the subject
    - snaps $his fingers while hunting for a word
    - calls most objects “the whatsit” and expects you to follow
    - draws maps on the table with a wet finger
    - acts out stories with whatever is on the table
    - does the voices of everyone $he quotes
    - slips into your accent without noticing
    - sings the last word of a sentence
    - hums a funeral march while adding up
    - clicks $his tongue as if you were a horse
    - says “there, there” to anyone who raises their voice
    - shushes the room to listen, then carries on
    - glances at the door each time you say “safe”
    - breaks off to shout at someone in the back
    - text: nods off mid-sentence, and resumes at the same word
      when: old
    - text: calls anyone under sixty “child”
      when: old
    - text: announces $his age, and waits to be congratulated
      when: old
    - text: mistakes you for your grandparent, and bears the grudge
      when: old
    - text: says “if I’m spared” of plans an hour away
      when: old
    - text: groans on sitting, on standing and on being asked
      when: not young
    - text: deepens $his voice for strangers, until it slips
      when: young
    - text: says “in my long experience” without blushing
      when: young
    - text: asks eagerly whether you have ever killed anything
      when: young
    - text: checks answers against notes written on $his palm
      when: young
    - bounces one knee hard enough to rattle the cups
    - sits on $his hands to keep from interrupting
    - raises a hand and waits to be called on
    - holds up one finger for silence, then thinks
    - steeples $his fingers and peers over them
    - props $his chin on both fists to listen
    - leans back, arms folded, until you mention a friend
    - leans closer with every sentence
    - backs away as $he talks, so that you follow
    - shades $his eyes to look at you, even indoors
    - shuts one eye to judge a person
    - looks you up and down, and guesses your weight
    - blinks hard, twice, at anything foolish
    - puffs out $his cheeks and lets the air go slowly
    - pinches the bridge of $his nose at each new request
    - rubs the back of $his neck before asking a favor
    - twists a button until it comes off
    - pats every pocket in turn before finding anything
    - wipes $his palm before and after a handshake
    - takes $his own pulse during arguments
    - dabs $his eyes at any story with a dog
    - sneezes whenever magic is mentioned
    - spits over one shoulder at the word “wizard”
    - makes newcomers touch iron before $he will talk
    - refers to the dead as “those who have moved”
    - will not say a monster’s name, and mimes it
    - thanks the household spirit whenever something goes right
    - says “don’t listen” to the gods before each boast
    - reads omens aloud in whatever you drop
    - asks your birth sign and says “ah, that explains it”
    - tells you last night’s dream; you were in it
    - forgives you, aloud, for small things
    - congratulates $himself by name
    - scolds $himself by name, and slaps $his own wrist
    - predicts the worst, very cheerfully
    - delivers good news like a death in the family
    - says “lovely, lovely” while hearing of disasters
    - takes every figure of speech literally
    - explains $his jokes, then tells them again
    - says “that was a joke” with no change of face
    - rates everything out of ten, including your answers
    - corrects $his own figures upward as a story goes on
    - insists on exact times, and queries yours
    - says “allegedly” after everything, even $his own name
    - asks for it in writing, whatever it is
    - seals the smallest agreement with a spit and a handshake
    - slaps the table and cries “done!” too early
    - offers exactly two choices, one in each hand
    - weighs your words in one cupped palm
    - 'shrugs in stages: mouth, shoulders, hands'
    - wags a finger while paying compliments
    - pokes the table once for every word that matters
    - peels an apple in one strip while you wait
    - threads a needle throughout, and never quite manages
    - shuffles a pack of cards without ever dealing
    - stacks coins in towers and knocks them down
    - gestures with an unlit pipe, and aims it when serious
    - takes off $his spectacles in order to hear
    - blows on every drink, hot or cold
    - toasts each remark $he agrees with
    - compares everything unfavorably with how it is done back home
    - pauses to translate in $his head, lips moving
    - text: drops the names of nobles, and waits for a reaction
      when: not poor
    - text: calls any sum under 100 gp “pennies”
      when: rich
    - text: dismisses people with a little brushing motion
      when: rich
    - text: works out every price in loaves, aloud
      when: poor
    - text: saves string, crumbs and candle ends while talking
      when: poor
    - text: calls everyone by what they last ordered
      when: keeper
    - text: wipes the table under your elbows until you lift them
      when: keeper
    - text: shouts “time!” to end any conversation $he dislikes
      when: keeper
    - text: says goodbye to each item $he sells
      when: merchant
    - text: says “for you?” and thinks, before every price
      when: merchant
    - text: moves things an inch back after you touch them
      when: merchant
    - text: raps on walls and tuts at the masonry
      when: dwarf
    - text: says “recently” of things a century gone
      when: elf
    - text: asks how your gear works, already taking it apart
      when: gnome
    - text: tells the time by the nearest meal
      when: halfling
    - asks each of you in turn whether the others agree
    - says “stop me if I’m prying” and cannot be stopped
