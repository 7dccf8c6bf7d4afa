/** A GM's own challenge, with nothing in common with the book's. */
export const FERRY = `name: The Long Crossing
turn: watch
length: 4
lost after: 2
reward: Land, at last.

metrics:
  Hull: { start: 10, skills: { Athletics: 0, Shipwright: 4 } }
  Fresh water: { decay: 6, skills: { Survival: 0 } }
  Spirits: { start: 5, decay: 2, skills: { Perform: 2 } }

events:
  - { roll: 1-2, name: Squall, text: The sea comes over the rail., change: { Hull: -8 } }
  - { roll: 3, name: A sprung cask, halve: Fresh water, and lower: Spirits }
  - { roll: 4, name: Rain, change: { Fresh water: +5, Spirits: -1 } }
  - { roll: 5-7, name: Fair winds }
  - { roll: 8, name: A bad night, roll twice: d4 }
`;
