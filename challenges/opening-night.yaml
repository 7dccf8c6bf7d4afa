# A comedy of five plates kept spinning, where a slump can be lived with. For three to six characters of level 3 or so.
name: Opening Night
turn: day
length: 10
lost after: 4
level: 3

reward: The curtain falls, and for one long breath there is silence. Then the Duchess stands up.
each gains: a tenth share in the Gilded Goose playhouse, and one favour from the Duchess
defeat: The bailiffs take the costumes, and the playhouse reopens as a fish market.

metrics:
  Play:
    start: -12
    skills: { Performance: 0, History: -2, Calligrapher's supplies: 2 }
    worker: playwright
  Stage:
    start: -10
    skills: { Athletics: 0, Arcana: 0, Carpenter's tools: 2, Painter's supplies: 2 }
    worker: stagehand
  Tempers:
    start: 5
    decay: 2
    skills: { Insight: 0, Persuasion: 0, Intimidation: -2 }
    worker: peacemaker
  Purse:
    start: 10
    decay: 3
    skills: { Persuasion: 0, Sleight of Hand: 0 }
    worker: fundraiser
  Gossip:
    decay: 1
    skills: { Deception: 0, Performance: -2, Disguise kit: 2 }
    worker: rumour-monger

trained only: [Calligrapher's supplies, Carpenter's tools, Painter's supplies, Disguise kit]

events:
  - roll: 1
    name: The censor calls
    text: He adores it. He asks only that you cut the king, the bishop and the second act.
    change: { Play: -8, Gossip: 3 }
  - roll: 2
    name: The dragon works
    text: It was meant to breathe red silk.
    change: { Stage: -8 }
  - roll: 3
    name: A duel at rehearsal
    text: Both leading ladies have learned who has the larger dressing room. The whole town hears.
    change: { Tempers: -8, Gossip: 4 }
  - roll: 4
    name: The treasurer's aunt is ill
    text: He has gone to her by the fast coach, with the wages. He has no aunt.
    halve: Purse
    and lower: Tempers
  - roll: 5
    name: The rivals get a bear
    text: The company across the river has a live bear, and it can count.
    change: { Gossip: -7 }
  - roll: 6
    name: A veiled admirer
    text: She leaves a heavy purse, and a nephew who must be given a speaking part.
    change: { Purse: 6, Play: -5 }
  - roll: 7
    name: A good rehearsal
    text: Everyone knows their lines. The old hands find this deeply worrying.
  - roll: 8
    name: Someone names the cursed play
    text: Aloud, on stage, while whistling.
    roll twice: d6
