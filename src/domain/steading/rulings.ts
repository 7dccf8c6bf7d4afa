export const RULINGS: readonly { topic: string; text: string }[] = [
  {
    topic: "A new steading",
    text: "It starts at village size. Surplus is 1, Fortunes +1 and every other stat 0. Surplus never drops below 0, and the other four stats stay between -1 and +3. The GM can edit any of them at any time.",
  },
  {
    topic: "Who rolls",
    text: "The GM turns the season. The first to press the button rolls 2d6 + Fortunes and makes the picks, unless the GM named a roller. The GM can add a modifier, advantage (best two of 3d6) or disadvantage (worst two).",
  },
  {
    topic: "The reset",
    text: "Every season ends by setting Fortunes to +1, even from higher. A malcontent steading resets to +0.",
  },
  {
    topic: "The calendar",
    text: "Start in any season. After that, the GM confirms a season that repeats or skips. A new year starts on reaching or passing spring; a repeated season stays in its year.",
  },
  {
    topic: "An unfinished season",
    text: "The next season waits behind it, and starts as soon as its last choice is made. The GM can make any choice, or skip a roll that nobody claimed. Setting the season by hand leaves open choices, the harvest and the debt as they were.",
  },
  {
    topic: "The order of a season",
    text: "In spring, summer and autumn: the roll, new Surplus, gains, upkeep, the reset. So a bounty can pay for upkeep, and a boom does not swell that season's yields. In winter: yields, upkeep, what the steading eats, any shortage, the roll, the reset.",
  },
  {
    topic: "Gains",
    text: "Summer's two gains must differ, and a gain that would change nothing cannot be picked. Tor's blessing ends with its season. Trade, news and insight go to the GM's inbox and move no stat.",
  },
  {
    topic: "The harvest",
    text: "It has its own button, for when the story gets there. Anyone can bring it in, once. If nobody does, the next turn of the season starts with it.",
  },
  {
    topic: "What winter eats",
    text: "A hamlet rolls 1d2, a village 1d4 and a town 2d6, plus Population, and never less than 0 in all. Eating the last Surplus does no harm. A shortage is played out before the 2d6, so it lowers that roll.",
  },
  {
    topic: "Winter's debt",
    text: "On 9 or less the second amount is rolled at once, and stays on the sheet while the party tries to raise it. Anyone can pay it. Only the roller or the GM can give up and take the shortage. The next season settles it before rolling, and rolls with any Fortunes it cost.",
  },
  {
    topic: "Winter's losses",
    text: "A lost resource, a dead resident or the roller's own PC is named and stays on the sheet. No Winter Turn character is touched.",
  },
  {
    topic: "A mild winter",
    text: "Each player can name one resident, at any time before the next winter. Nothing waits for them.",
  },
  {
    topic: "Disaster",
    text: "When a shortage would take Fortunes below -1, the GM marks a new debility or takes 1 Population instead, if either is possible. The roller still picks a loss. Only the GM clears a debility.",
  },
  {
    topic: "Threats",
    text: "A threat from a roll is a note in the GM's inbox, and play goes on. Threats are hidden until the GM reveals them. Severity counts how often one has worsened, and has no effect on the dice.",
  },
  {
    topic: "Upkeep",
    text: "The roller pays or lets the improvement go. With too little Surplus there is no choice to make. An unpaid militia stays, and the table strikes off one of its tactics.",
  },
  {
    topic: "Pull Together",
    text: "It rolls 2d6 + Population, with +1 under Tor's blessing. A town has advantage; a hamlet or a diminished steading has disadvantage. Having both cancels both.",
  },
  {
    topic: "The winter outlook",
    text: "It is the exact chance of a shortage on either winter roll, from today's sheet and any harvest still to come. It assumes that winter's upkeep is paid where it can be. It leaves out whatever else the seasons before then may bring or cost.",
  },
];
