/** Where the book is silent. A ruling on one row of a table is with that row. */
export const RULINGS: readonly { topic: string; text: string }[] = [
  {
    topic: "The winter",
    text: "Each character takes one turn a winter, and nobody waits for anybody else. Anyone's /winterturn opens a campaign's first winter. The GM ends it, and opens the rest.",
  },
  {
    topic: "Recovery",
    text: "It is a reminder for your own sheet. It mends no bond, asset or debt. Rest, grief and loneliness end for everyone when the next winter opens.",
  },
  {
    topic: "Lifestyle",
    text: "The three prices are the three lifestyles, and you pay one of them once. You may live better than your activity needs, and get nothing back. With too little for the cheapest you While Away the Hours and owe the rest. Someone who has set out on a journey chooses once it is over.",
  },
  {
    topic: "Dependents",
    text: "Anyone can be a dependent, with a bond or without. Putting one out breaks their bonds, but only threatens a parental one. Those you gain in a winter are first paid for in the next.",
  },
  {
    topic: "Bills and debts",
    text: "Gold never goes below zero. Where the book gives an alternative to paying, you may take it even if you could pay. Where it gives none, you pay what you have and owe the rest, without interest.",
  },
  {
    topic: "Bought bonuses",
    text: "You pay before the roll, in whole steps. The only ceiling is the bonus that makes the top row certain.",
  },
  {
    topic: "Rolls",
    text: "Advantage is the better of two d20 and never stacks. A check that equals its DC passes. A natural 1 or 20 is just a number, and a total past a table's end takes the row at that end. Being sent to another table costs nothing, and Personal Complications is always a plain d20.",
  },
  {
    topic: "Lesser results",
    text: "Only Personal Matters allows one. You choose it before any further die is rolled.",
  },
  {
    topic: "Victims",
    text: "Dice pick whom or what a misfortune befalls, unless the victims setting gives that to the player or the GM. The threatened can be picked; the broken and the dead cannot. A bond is safe from the row that creates it. You pick who gains from good fortune.",
  },
  {
    topic: "Nobody to befall",
    text: "Personal Complications 2-3, 4, 11, 12, 14, 17 and 18 are rolled again, openly, if they have no possible target. The missing-target setting can turn all but 2-3 into a quiet winter.",
  },
  {
    topic: "Veils",
    text: "A veiled row is rolled again unseen, until it gives a result of the same kind. So a veil never turns good luck to bad, and the odds shown are exact for everyone. Veils stop only what is forced on you: you can still choose to marry. A row that the table has veiled is not offered as a lesser result. A complication that you veil while it waits on you is rolled again.",
  },
  {
    topic: "Veils and children",
    text: "While harm to children is veiled, no misfortune strikes anyone with a parental bond: the dice pass over them, or the row is rolled again unseen. If you cannot afford a household with a child in it, you may keep everyone and owe the rest.",
  },
  {
    topic: "Veils and real dice",
    text: "Only the player types in their own roll on a d20 table, and it is marked as entered by hand even if a veil has replaced it. A GM who stands in lets the bot roll.",
  },
  {
    topic: "Experience",
    text: "Take the XP that 5e puts between the roller's level and the one above, divide by six and round down. Every active character gains it. The bot records it, and levels nobody up.",
  },
  {
    topic: "Income",
    text: "Each asset rolls in its own column, starting the winter after you gain it. All profits come in before any bill is asked. An omen's +2 or -2 applies once, and only to the asset that had it.",
  },
  {
    topic: "Threatened assets",
    text: "It brings in no profit, yet can still run up a bill. Threatened again, it is gone. It is safe once you settle what you left unpaid, or the GM says so.",
  },
  {
    topic: "Threatened bonds",
    text: "Time alone mends nothing. A threat tied to a matter, such as a kidnapping, lifts when the GM resolves it, and Personal Matters 14-15 cannot repair it. A parental bond that is threatened again simply stays threatened, and one repair or rescue makes it sound.",
  },
  {
    topic: "One person, several bonds",
    text: "Each bond has its own fate, so a spouse can stop being a confidant and stay a spouse. The exception is a married true love: the two are threatened, repaired and broken as one.",
  },
  {
    topic: "Death and divorce",
    text: "Death breaks all of a person's bonds. You grieve if they were your true love, but the dead take nothing and bear no grudge, and any open matter about them is over. When a marriage to someone living breaks, the GM chooses the asset or item that they take. A dependent stays one until you put them out.",
  },
  {
    topic: "Love and marriage",
    text: "While true love is threatened you lose its benefits, and still cannot have another. A confidant you marry becomes a spouse instead, and any threat comes with them. One sound marriage gives advantage on Personal Matters.",
  },
  {
    topic: "What waits on the GM",
    text: "An item, a favour, a rumour or a hostage goes to the GM's /inbox. It never holds up a turn.",
  },
  {
    topic: "The GM's own tables",
    text: "An uploaded table is rolled with the dice that it names, or that its ranges call for. Vein Results takes a bonus, so unless it names its dice it uses the largest usual die that fits. On a d66, the bonus counts along the numbers: 16 + 2 is 22.",
  },
  {
    topic: "House tables and prices",
    text: "A turn finishes on the tables and prices that were in use at its first press. A total that the GM's table has no row for is rolled again, openly, and a roll that can reach no row takes the next one up. If every row in reach is veiled, the winter passes quietly.",
  },
  {
    topic: "A turn's gold",
    text: "The change that a turn and spring report is the purse now, less the purse when the turn began. It counts debts paid, gifts and edits made since.",
  },
  {
    topic: "Unfinished turns",
    text: "If the GM ends the winter first, you keep the profits and owe the bills that you had rolled. Assets still to roll earn nothing, and an open choice goes to the GM with its dice. You get back the price of an activity that you never rolled. No life or home is lost: you owe for unpaid dependents, as does a character who took no turn.",
  },
  {
    topic: "Edits by hand",
    text: "You keep your own sheet, and the table sees each change. Threatening, breaking, putting out or killing by hand has every consequence that the tables would bring. Striking out a mistake has none.",
  },
  {
    topic: "Edits that need the GM",
    text: "Only the GM mends a threatened bond, clears an asset's threat unpaid or takes a threatened asset off the sheet, forgives a debt, lowers exhaustion or lifts a penalty. Only the GM strikes out a person or bond once play has brought or touched them, or raises the dead, who come back with no bonds. Nobody mends a broken bond.",
  },
  {
    topic: "Edits in mid-turn",
    text: "From a turn's first press to its last, it takes the GM to strike out a person or bond, to end a dependency without putting someone out, or to change more of an asset than its name. The character cannot retire until the turn is over. No edit changes dice already rolled.",
  },
];
