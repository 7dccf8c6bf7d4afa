# The Winter Village challenge, from ogres.club. Edit it, and play your own with /village start file.
name: Winter Village
turn: week # what one turn is called
length: 12 # turns to last; then every metric must be above zero
lost after: 3 # turns in a row that one metric begins below zero
level: 3 # a character below it gets a warning

reward: The thaw comes with every metric above zero.
each gains: 1 feat, 4 attribute buy points and 1 skill point
morale bonus: 6 # for a win with the optional metric: added to one attribute in the next challenge
defeat: The village empties.

# start and decay are 0 if left out. Each skill has its bonus on the check.
metrics:
  Food:
    decay: 10
    skills: { Survival: 0, Profession (cook): -4, Profession (farmer): 4 }
    worker: hunter or farmer
  Warmth:
    decay: 5
    skills: { Survival: 0, Profession (lumberjack): 4 }
    worker: woodcutter
  Health:
    skills: { Heal: 0 }
    worker: healer
  Structure:
    full name: Structural integrity
    skills: { Profession (carpenter): 4 }
    worker: carpenter
  Morale:
    optional: true # in play only with /village start morale
    decay: 5
    skills: { Diplomacy: 0, Perform: 0 }
    worker: diplomat or performer

# These are of no use until they are entered. Any other skill counts as +0.
trained only:
  - Profession (cook)
  - Profession (farmer)
  - Profession (lumberjack)
  - Profession (carpenter)

# The die is as large as the last roll.
events:
  - roll: 1
    name: Storm
    text: A gale howls down the valley and peels the thatch from the rafters.
    change: { Structure: -10 }
  - roll: 2
    name: Rat infestation
    text: Rats pour into the granary. Whatever they find, they eat or foul.
    halve: Food
    and lower: Health
  - roll: 3
    name: Plague
    text: A cough goes from door to door, and fever follows it.
    change: { Health: -10 }
  - roll: 4
    name: Severe cold
    text: The well freezes solid, and every hearth devours its woodpile.
    change: { Warmth: -10 }
  - roll: 5
    name: No event
    text: Snow settles softly. For once, winter asks nothing more.
  - roll: 6
    name: Roll twice
    roll twice: d4
