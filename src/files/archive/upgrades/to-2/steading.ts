import { addColumns, addKinds, rowsOf, type Upgrade } from "../upgrade.ts";

const NEW_TO_THE_BOOK = {
  aurochs: "Aurochs Hunting",
  trades: "Expanded Trades",
  herd: "Herd of Horses",
  reputation: "Heroic Reputation",
  inn: "Inn",
  palisade: "Palisade",
};

/** Each keeps whatever Surplus figure the GM gave it. */
const adoptImprovements: Upgrade = (archive) => {
  for (const row of rowsOf(archive, "improvements")) {
    for (const [book, name] of Object.entries(NEW_TO_THE_BOOK)) {
      if (row.book === null && String(row.name).toLowerCase() === name.toLowerCase())
        Object.assign(row, { book, name });
    }
  }
};

const NO_COIN = { purses: 0, handfuls: 0, coins: 0 };

export const STEADING: readonly Upgrade[] = [
  addKinds("neighbours", "fortifications", "steadingAssets", "projects", "looseEnds", "reminders"),
  addColumns("steadings", {
    favoured: false,
    muster: [],
    seasonFortunes: null,
    movesMade: [],
    fullSeasons: 0,
    overhuntedIn: null,
    herd: { horses: 12, yearlings: 0, foals: 0 },
    treasury: { silver: NO_COIN, gold: NO_COIN },
  }),
  adoptImprovements,
];
