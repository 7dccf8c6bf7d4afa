# A desert crossing that starts well stocked and forgives little. For three to six characters of level 3 or so.
name: The Salt Road
turn: march
length: 8
lost after: 2
level: 3

reward: Swallows, then date palms, then the blue gates of Ishmar. You bring the whole caravan in.
each gains: 250 gp from the sale of the salt, and a bed at any caravanserai for life
defeat: The caravan scatters by night, each toward a different mirage.

metrics:
  Water:
    start: 14
    decay: 7
    skills: { Survival: 0, Nature: 0 }
    worker: water finder
  Camels:
    start: 8
    decay: 2
    skills: { Animal Handling: 0, Medicine: -2 }
    worker: drover
  Bearing:
    start: 6
    decay: 1
    skills: { Perception: 0, History: -2, Navigator's tools: 2 }
    worker: guide

trained only: [Navigator's tools]

events:
  - roll: 1-2
    name: Sandstorm
    text: The horizon stands up and walks toward you. When it has passed, every dune is somewhere else.
    change: { Bearing: -8 }
  - roll: 3
    name: Split skins
    text: A dark trail follows the caravan for a mile before anyone looks back.
    halve: Water
  - roll: 4
    name: The glass flats
    text: The salt has dried into blades, and the camels leave red prints on it.
    change: { Camels: -8 }
  - roll: 5
    name: A bitter well
    text: It is on no map and tastes of coins. You can just keep it down, but the camels sicken.
    change: { Water: 5, Camels: -5 }
  - roll: 6
    name: A city in the sky
    text: Towers and fountains hang in the heat. The lead drover follows them until dusk.
    change: { Water: -4, Bearing: -4 }
  - roll: 7
    name: A night of stars
    text: The wind drops, and the whole road is written overhead.
    change: { Bearing: 3 }
  - roll: 8
    name: The anvil
    text: The drovers have a name for this stretch, and will not say it until they are across.
    roll twice: d6
