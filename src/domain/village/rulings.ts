export const RULINGS: readonly { topic: string; text: string }[] = [
  {
    topic: "The order of a week",
    text: "First the check for a win or a loss, then the event, the votes, the work and the decay. Week 1 has an event too. The village-order setting can put the event before the check, which is far harder.",
  },
  {
    topic: "Losing",
    text: "Each metric counts its own weeks begun below zero, and beginning one at zero or more wipes its count. A count of three loses, so no village falls before week 4, or week 3 if the event comes first.",
  },
  {
    topic: "Winning",
    text: "Zero is not positive. From the start of week 13, the first week to begin with every metric above zero wins. Until then the winter goes on. Metrics have no upper or lower limit.",
  },
  {
    topic: "Rats",
    text: "The half that spoils is rounded down, and Health loses that much too: 7 Food becomes 4, and Health falls by 3.",
  },
  { topic: "Roll twice", text: "Each d4 is an event of its own. Both strike, in order, even if they are the same." },
  {
    topic: "Checks",
    text: "A character always uses their best skill for the job. Each check is divided and rounded down alone, and never gains less than nothing. Any number of characters may share a job.",
  },
  {
    topic: "Untrained work",
    text: "A skill that was never entered is +0, except a Profession, which cannot be used at all. Where a metric has only such skills, anyone may work on it at +0: otherwise Structure would be out of reach without a carpenter.",
  },
  {
    topic: "Caster levels",
    text: "The GM judges whether a caster has fitting spells. Once allowed, the level serves for every metric, without any of the table's bonuses.",
  },
  {
    topic: "The party",
    text: "Each player brings one character, and may join until week 1 is resolved. The GM may add or excuse characters in any week. Checks are divided by the number who work that week.",
  },
  { topic: "Level 3", text: "It is read as a minimum. A character below it is flagged, and may still play." },
  {
    topic: "Votes",
    text: "A character's own player decides their job, and the rest of the party decides only if that player has not. With village-votes set to majority, the most votes always win. Ties go to the player's choice, then to what the character does best.",
  },
  {
    topic: "Standing orders",
    text: "A standing order is the player's vote in every week that they cast no other. Under a deadline, orders keep the village going by themselves. It pauses only after three weeks in a row without a move from anyone.",
  },
  {
    topic: "Resolving a week",
    text: "Anyone in the party may resolve once every player has had their say, and the GM need not wait. Nobody waits for a player who has left the server. A character with no job takes the planner's suggestion or, if the planner is off, what they do best.",
  },
  {
    topic: "The story",
    text: "The GM's adjustment counts at once, but wipes no count of weeks below zero until the next week begins. A bonus is added to a check before it is divided. A chosen Roll twice still rolls its two dice.",
  },
  {
    topic: "Difficulty",
    text: "As written, a level 3 party almost never wins. That stays the default, but the GM is shown the odds and may add a flat bonus to every check.",
  },
  {
    topic: "Rewards",
    text: "Every character who made a check shares in a win, even one since excused. The morale bonus is shown throughout their next challenge and spent when it ends. The bot holds no attributes, so raise the skill modifiers that it improves.",
  },
];
