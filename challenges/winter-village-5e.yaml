# The Winter Village, rewritten for 5e's skills, tools and smaller numbers. For three to six characters of level 3 or so.
name: Winter Village (5e)
turn: week
length: 12
lost after: 3
level: 3

reward: The ice goes out of the river with a sound like thunder, and everyone is there to hear it.
each gains: a feat, and proficiency with one skill or tool used this winter
defeat: The last sledge leaves at dawn. Nobody bothers to shut the doors.

metrics:
  Food:
    decay: 5
    skills: { Survival: 0, Nature: -2, Cook's utensils: 2 }
    worker: hunter or cook
  Warmth:
    decay: 3
    skills: { Survival: 0, Athletics: 0, Weaver's tools: 2 }
    worker: woodcutter
  Health:
    skills: { Medicine: 0, Herbalism kit: 2 }
    worker: healer
  Structure:
    skills: { Athletics: -2, Carpenter's tools: 2, Mason's tools: 2 }
    worker: carpenter or mason
  Morale:
    optional: true
    decay: 3
    skills: { Persuasion: 0, Performance: 0, Brewer's supplies: 2 }
    worker: speaker or singer

trained only: [Cook's utensils, Weaver's tools, Herbalism kit, Carpenter's tools, Mason's tools, Brewer's supplies]

events:
  - roll: 1
    name: Heavy snow
    text: It falls for three days without a sound, until the first roof beam cracks.
    change: { Structure: -6 }
  - roll: 2
    name: Rats
    text: The grain sacks are moving. What the rats leave, nobody should have eaten.
    halve: Food
    and lower: Health
  - roll: 3
    name: Lung fever
    text: The miller coughs on the first day of the week, and half the street by the last.
    change: { Health: -6 }
  - roll: 4
    name: Killing frost
    text: Trees burst in the night like slammed doors, and the fires eat double.
    change: { Warmth: -6 }
  - roll: 5
    name: A clear week
    text: The sun comes out, small and white, and the children take the sledges up the hill.
  - roll: 6
    name: The dead of winter
    text: The old folk look at the sky and say nothing at all.
    roll twice: d4
