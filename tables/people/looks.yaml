looks:
  title: Looks
  about: person
  rows:
    - An army greatcoat, with the badges neatly cut away.
    - text: Spectacles mended with thread, made for someone else’s eyes.
      when: not rich
    - Two tin wedding rings, worn on the same finger.
    - A nose broken twice, the second time nearly straight.
    - Stands like a sentry, heels together, even when eating.
    - A pilgrim’s hat, heavy with tin badges from six shrines.
    - One shoulder lower than the other, from years carrying water.
    - text: Mourning clothes, let out twice since the funeral.
      when: not young
    - Tomorrow’s errands are inked up the inside of one arm.
    - A sailor’s rolling walk, and a swallow on each hand.
    - text: Very tall, with a fresh bruise from the same old lintel.
      when: human
    - text: A dueling scar on the cheek, left over from student days.
      when: not young
    - Wears every key $he has ever owned, and clanks.
    - Pox-pitted, and so always the one sent to nurse the sick.
    - text: A fine coat with the pawn ticket still pinned inside.
      when: not rich
    - Forearms scratched all over by a cat $he defends.
    - text: Sleepless eyes, and a baby’s spit-up down one shoulder.
      when: not old
      tags: minor
    - A wooden leg, carved with the names of its previous owners.
    - text: A wrestler’s ears, and a fairground prize belt gone tight.
      when: not young
    - Dressed for a much colder country, and sweating in it.
    - Three fingers on the left hand; the glove is tailored so.
    - text: A glass eye, bought secondhand, a little too large.
      when: not rich
    - text: Patched at knee and elbow, in stitches a surgeon would envy.
      when: not rich
    - text: Dressed by the best tailor, and will price each garment unasked.
      when: rich
    - text: Silk above the waist, gardening trousers below.
      when: rich
    - text: A laborer’s hands, sticking out of new velvet cuffs.
      when: rich
    - Barefoot in all weathers, on account of a vow.
    - An archer’s lopsided shoulders, and a squint to match.
    - Smells of cloves, and holds one side of $his jaw.
    - A black armband, with an older one showing beneath it.
    - text: Wears $his late father’s coat, with the sleeves rolled.
      when: not old
    - A fern-shaped lightning scar runs from ear to wrist.
    - Round and unhurried, with a napkin still in $his collar.
    - text: A brass ear trumpet, dented from banging it on tables.
      when: old
    - text: Bent nearly double, and knows everyone by their shoes.
      when: old
    - text: A campaign medal from the losing side, brightly polished.
      when: not young
    - text: Still has the apprentice’s flinch when a door bangs.
      when: young, not rich
    - text: A new coat, bought large in hopes of filling it.
      when: young
    - text: Country clogs, and a city hat with the shop creases in.
      when: young, not rich
    - text: Heavily pregnant, and carrying more than anyone else present.
      when: female, not old
    - text: A bridal shawl, dyed brown for everyday use.
      when: female
    - text: Wears her brother’s breeches, and does not mean to return them.
      when: female
    - text: A hatpin as long as a forearm, and no hat.
      when: female
    - text: Fresh shaving cuts, and a flower for somebody in his buttonhole.
      when: male
    - text: Corseted so tightly that he must turn all at once.
      when: male, not poor
    - text: An old shackle scar on one ankle, left uncovered on purpose.
      tags: slavery
    - A thief’s brand, tattooed over to make a rose.
    - text: Broken veins in the nose, and a new temperance ribbon.
      tags: alcohol
    - A sweetheart’s name on one arm, struck through by another tattooist.
    - Hung with charms against drowning, fire, dogs and lawyers.
    - A nightshirt shows at the collar, under the day’s clothes.
    - One arm in a sling that has been embroidered by friends.
    - Bee stings on both wrists, and honey on the cuff.
    - A pigeon on one shoulder, and a rag beneath the pigeon.
    - Trousers worn through at the knees, from prayer or from dice.
    - text: Clothes twenty years out of fashion, brushed every night.
      when: not young
    - Has the old king’s profile, exactly as on the coins.
    - Gap-toothed and beaming, with a pipe that fits the gap.
    - A bite scar on one arm, wider than any dog’s jaw.
    - One hand is stone, from shooing a cockatrice.
    - Has had two reflections since a job in a wizard’s house.
    - Always slightly damp, ever since offending a well spirit.
    - Moths follow $him about, the remains of a cheap blessing.
    - Wolfsbane in $his hat, against whatever bit $his cousin.
    - Breath fogs in any weather; $he once slept in a barrow.
    - One ear is a donkey’s, until $he pays the wizard’s bill.
    - A healer’s handprint shines on $his throat, where the wound was.
    - Wears $his coat inside out, to keep the fairies off.
    - An eye patch, which changes sides to rest each eye.
    - text: Thin as a rake, in a belt with five homemade holes.
      when: poor
    - text: A shirt sewn from flour sacks, the miller’s mark in front.
      when: poor
    - text: Shoes soled with old playbills, and blacked with care.
      when: poor
    - text: A blanket for a cloak, pinned with a horseshoe nail.
      when: poor
    - text: Chilblained hands, in mittens that used to be socks.
      when: poor
    - text: Wears everything $he owns, in case the bailiffs call.
      when: poor
    - text: One good collar, washed nightly and still damp each morning.
      when: poor
    - text: A gouty foot, bandaged in silk and resting on a stool.
      when: rich, not young
    - text: Furs in all weathers, to show that $he has them.
      when: rich
    - text: Plain gray wool, of a quality that makes tailors stare.
      when: rich
    - text: A tiny dog looks out of one enormous sleeve.
      when: rich
    - text: Has gained a chin for each good year in business.
      when: not poor, not young
    - text: A purse chained to the belt, and the belt padlocked.
      when: not poor
    - text: Wears a brand-new coat of arms on every button.
      when: rich
    - text: Holds a clove orange between $himself and the public.
      when: rich
    - text: Livery from a fallen house, too well made to throw out.
      when: not rich
    - text: A dancer’s back and turned-out feet, under a heavy apron.
      when: not rich
    - text: Bowlegged from a youth spent as a post rider.
      when: not young
    - A miner’s cough, and blue coal scars across the knuckles.
    - A fiddler’s callus under the jaw, going soft.
    - Stage paint lingers in the creases behind both ears.
    - text: A scholar’s gown, cut down to make a working smock.
      when: not rich
    - A novice’s rope belt, kept from a year in the cloister.
    - Rope-scarred palms, from lowering a whole family out of a fire.
    - Burn-scarred down one side, and wears a fire company’s badge.
    - A falconer’s glove on the belt, and eyes on the sky.
    - A dent in the forehead that exactly fits a horseshoe.
    - Frost took two fingertips and the rim of an ear.
    - A rope mark circles $his neck; the pardon came late.
    - Fresh black eye, and the air of having won.
    - text: Knuckles so swollen that $he asks strangers to untie things.
      when: old
    - text: Walks with two sticks, faster than most people without.
      when: old
    - text: Clouded eyes, and a hand that finds everything first try.
      when: old
    - text: Ivory false teeth, worn for company and pocketed for meals.
      when: old
    - text: Three shawls, each knitted by a rival daughter-in-law.
      when: old
    - text: Deep laugh lines, though $he has not laughed in weeks.
      when: not young
    - text: A daisy chain from a grandchild, worn with full dignity.
      when: old
      tags: minor
    - text: Already wears $his burial shirt, to get the use from it.
      when: old
    - text: Straight as a pike at eighty, and vain of it.
      when: old, human
    - text: Looks too young for the job, and frowns to compensate.
      when: young
    - text: Plain glass spectacles, worn to be taken seriously.
      when: young
    - text: Last night’s dancing clothes, under this morning’s apron.
      when: young, not rich
    - text: Dressed in this month’s fashion, all of it homemade.
      when: young, not rich
    - text: New boots, which squeak at every step and clearly hurt.
      when: young
    - text: A lumpy scarf from home, worn in case Mother visits.
      when: young
    - text: A sweetheart’s ribbon on one wrist, shown at every opportunity.
      when: young
    - Pockets dragged out of shape by books.
    - A pencil behind each ear, and hunting for a pencil.
    - Knotted strings on four fingers, each a reminder of something.
    - Buttons done up wrong, and too fierce to be told so.
    - So clean that it looks painful; nails scrubbed to the quick.
    - text: Wide as a door, and moves sideways from long habit.
      when: not halfling, not gnome
    - text: Tiny, and carries a box about to stand on.
      when: not elf
    - Strikingly handsome, and visibly tired of hearing about it.
    - A long, mournful face that gets $him invited to funerals.
    - A sweet, round face that gate guards always wave through.
    - Resembles a wanted bandit, and carries a magistrate’s note denying it.
    - Jug ears, as have half the people in the street.
    - Wears $his initial on one sleeve, being an identical twin.
    - Dog hairs to the waist; it must be an enormous dog.
    - A ferret’s head pops in and out of $his collar.
    - Sprigs of rue in both cuffs, against the fever.
    - A mustard plaster on the chest, and lozenges in every pocket.
    - Walks with a hitch; the arrowhead is still in there.
    - An iron hook, with a cork on it indoors.
    - A tin nose, tied on with ribbon and nicely painted.
    - One sleeve, sewn far too long, is used as a pocket.
    - text: Rolls about in a wheeled chair of $his own design.
      when: old
    - A slate hangs at $his neck for days the voice fails.
    - A neck brace, from falling off somebody else’s balcony.
    - Carries a letter, reread until it has split at the folds.
    - A foreign coin in each earlobe, for the fare home.
    - Clan tattoos on the chin, half hidden by a city collar.
    - A star chart tattooed on one palm, from caravan days.
    - A shepherd’s crook, kept for reaching shelves and collars.
    - A smuggler’s coat, all pockets, now holding mostly apples.
    - A watchman’s whistle on a cord, never handed back.
    - text: Excellent riding boots, taken in settlement of a debt.
      when: not poor
    - Carpet slippers, indoors and out, since the bunions.
    - A hat with a crossbow hole, worn as a conversation starter.
    - Wears a padded hat indoors, and does not trust the ceiling.
    - A plank strapped under the coat, for a bad back.
    - Dressed all in green, on a fortune teller’s advice.
    - Dressed from one bolt of striped cloth, like $his whole family.
    - text: Every garment bears a different person’s laundry mark.
      when: not rich
    - A guild sash, worn daily, with gravy on the motto.
    - text: A rosette for a candidate who lost years ago.
      when: not young
    - A prize ribbon for leeks, pinned where a medal would go.
    - Prayer beads around the wrist, also used for adding up.
    - Temple ash on the brow, renewed every morning.
    - The holy signs of three rival gods on one chain.
    - A penitent’s sackcloth, with a comfortable lining sewn in.
    - Carries $his great-aunt’s ashes in a jar, and introduces her.
    - Knitting sticks out of one pocket, trailing wool.
    - text: A fishing hat stuck with flies, ready to leave at once.
      when: river or coast
    - text: A ferry hand’s huge arms, on spindly legs.
      when: river or coast
    - text: A shark’s tooth earring, and the scar it came out of.
      when: coast
    - text: Sea boots and a tarred jacket, ten years after the wreck.
      when: coast, not young
    - A wolfskin vest, with the single spear hole in front.
    - A necklace of goblin arrowheads, all pulled from one cart.
    - A dragon’s scale for a belt buckle; found, $he admits.
    - text: Singed cuffs and a twitch, from lodging under an alchemist.
      when: not rich
    - text: Faintly luminous at the fingertips, from dusting for a wizard.
      when: not rich
    - A tattooed lizard that is never in the same place twice.
    - An iron earring, worn since the fairies gave $him back.
    - Ghoul scratches on one cheek have frozen half $his smile.
    - Garlic at the neck, wrists and ankles; $he has reasons.
    - Small flowers sprout from $his hat; a dryad was grateful.
    - Leech marks in a tidy row along the neck.
    - Newly plump and pleased about it, after some hungry years.
    - A bell ringer’s shoulders, and a slightly deaf tilt.
    - text: A rower’s back, and a galley number on the wrist.
      tags: slavery
    - text: Lips stained with poppy syrup, prescribed for an old wound.
      tags: drugs
    - text: A flask-shaped patch worn into one coat pocket.
      tags: alcohol
    - text: Knuckles flattened by years of showing customers the door.
      when: keeper
    - text: Six mugs in each fist, and a towel over the shoulder.
      when: keeper
    - text: A scar through one lip, from breaking up a wedding.
      when: keeper
    - text: Sleeves rolled above scalds from twenty years of other people’s suppers.
      when: keeper, not young
    - text: An apron with customers’ debts chalked down the front.
      when: keeper
    - text: Corks in every pocket, and a spigot behind one ear.
      when: keeper
    - text: Squints in daylight, having worked nights since $he could walk.
      when: keeper
    - text: A coin scale hangs from the belt in a tiny holster.
      when: merchant
    - text: Price tags cling to $his sleeves, one of them flattering.
      when: merchant
    - text: A front tooth notched from biting coins.
      when: merchant
    - text: The shop’s name is stitched across $his back, misspelled.
      when: merchant
    - text: An apron worn through where it meets the counter.
      when: merchant
    - text: A magnifying lens on a ribbon, turned on goods and people.
      when: merchant
    - text: Parcel string around the neck, cut to lengths in advance.
      when: merchant
    - text: A miner’s cap with candle stub, though $he left years ago.
      when: dwarf, not young
    - text: Seven generations of ancestors are tattooed down one arm.
      when: dwarf
    - text: A broad hat, for $he still distrusts the open sky.
      when: dwarf
    - text: Wears keepsakes from three human spouses, all long buried.
      when: elf, not young
    - text: Dressed in a fashion otherwise seen only on tombs.
      when: elf, not young
    - text: Spectacles with five hinged lenses, all ground at home.
      when: gnome
    - text: Wears a human’s waistcoat as a full-length coat.
      when: halfling
    - text: Her braid is long enough to sit on, and she does.
      when: female
    - text: Carries a sleeping toddler on one hip, and works around it.
      when: not old
      tags: minor
