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
    text: "In spring, summer and autumn: the roll, new Surplus, gains, summer's foals, upkeep, the reset. So a bounty can pay for upkeep, and a boom does not swell that season's yields. In winter: yields, upkeep, the herd's feed, what the steading eats, any shortage, the roll, the reset.",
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
    text: "A lost resource, a dead resident or the roller's own PC is named and stays on the sheet. An asset, such as the horses, counts as a resource. Neighbours live elsewhere, and cannot be taken. No Winter Turn character is touched.",
  },
  {
    topic: "A mild winter",
    text: "Each player can name one resident, at any time before the next winter. Nothing waits for them.",
  },
  {
    topic: "Disaster",
    text: "Whenever Fortunes would fall below -1, for any cause, the GM marks a new debility or takes 1 Population instead, if either is possible. In a shortage the roller still picks a loss. Seasons clear no debility: a triumph, a gathering at the inn or the GM does.",
  },
  {
    topic: "Threats",
    text: "A threat from a roll is a note in the GM's inbox, and play goes on. Every threat starts hidden, until the GM reveals it. Severity counts how often one has worsened, and has no effect on the dice.",
  },
  {
    topic: "Upkeep",
    text: "The roller pays or lets the improvement go. With too little Surplus there is no choice to make. An unpaid militia stays, and the roller picks the tactic that it loses.",
  },
  {
    topic: "Who makes a move",
    text: "Every move is open to the players, except Meet with Disaster and Return Triumphant. Advantage and disadvantage cancel, however many reasons there are for each. Advantage that the steading holds is spent on its next +Fortunes roll of any kind.",
  },
  {
    topic: "Pull Together",
    text: "It rolls 2d6 + Population, with +1 under Tor's blessing. A town has advantage; a hamlet or a diminished steading has disadvantage. Surplus is paid before the dice and never comes back, and time is told but not counted. A hit ticks the project's box, unless the roller takes on a further cost. That, or a miss, leaves the box in the GM's inbox. With the horses, a halved cost rounds up.",
  },
  {
    topic: "Muster",
    text: "A town has advantage, and a diminished steading disadvantage. At Fortunes -1 no disaster strikes until the gains are chosen, as the roller may choose to keep the Fortunes. A new muster replaces one that holds. It ends with the season, or when anyone picks Stand Down.",
  },
  {
    topic: "Deploy",
    text: "Unless told otherwise it uses the wall and the watch, if the steading has them, and is from strength if the militia knows a tactic. No stat passes +3, but a muster and the watch add to the roll, and can take it higher.",
  },
  {
    topic: "Trade & Barter",
    text: "It rolls 2d6 + Prosperity - the item's Value, buying or selling. A town has advantage, and winter gives disadvantage. No coin moves: the GM sets the treasury.",
  },
  {
    topic: "Projects",
    text: "Goods are ticked, never counted. No order binds the GM, who can change any box or finish early; a player's Pull Together must wait for the needs ahead of it on a list that goes in order. The tick that meets the last need finishes the project. Needs that the sheet can see tick themselves, and if one of those is the last, the project waits in the GM's inbox.",
  },
  {
    topic: "Make a Plan",
    text: "The GM lists the steps, and anyone can tick them. A step that says Pull Together is ticked by that move, or by the GM, and costs any Surplus that it names. A plan that is carried out leaves the sheet and moves no stat.",
  },
  {
    topic: "Improvements that a table already had",
    text: "They are entered without what finishing them gives, since the stats include it. One with no Surplus rule in the book can take a yield or an upkeep of the GM's own. An upkeep on the herd stands in for its feed.",
  },
  {
    topic: "Losing an improvement",
    text: "It takes back its Prosperity or Defenses, and its line among the resources, fortifications or assets, and losing that line loses the improvement. Its Fortunes stay. A militia loses its Defenses on falling under two tactics. The Market and Expanded Trades are lost when a need fails, and keep their other ticks.",
  },
  {
    topic: "Township's four seasons",
    text: "One is counted at each turn of the season with Population at +3. Any change to Population starts the count again.",
  },
  {
    topic: "The herd",
    text: "It starts at twelve horses. Foals are rolled with Fortunes before summer's reset. Its feed rounds down and is paid with winter's upkeep; the roller can feed it in part. Going without is no shortage. The oldest animals are lost first.",
  },
  {
    topic: "The hunt and the inn",
    text: "Each has a button once its season comes, and neither holds the season up. The roller picks the hunt's costs, and two must differ. The inn's news adds the same Fortunes that the season's roll did.",
  },
  {
    topic: "The winter outlook",
    text: "It is the exact chance of a shortage on either winter roll. It counts all that is sure to be rolled or paid before then: a debt, each season's yields and upkeep, summer's Surplus, the harvest and the herd's feed. It assumes that upkeep is paid wherever it can be, and that no gain, hunt or loss moves a stat. A season set by hand counts as played, unless it is a winter with nothing owed. With no season yet, it starts from spring.",
  },
];
