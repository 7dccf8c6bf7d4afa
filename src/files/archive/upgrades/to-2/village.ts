import { addColumns, addKinds, rowsOf, type Upgrade } from "../upgrade.ts";
import definition from "./winter-village.json" with { type: "json" };

const SKILL_COLUMNS = {
  survival: "Survival",
  cook: "Profession (cook)",
  farmer: "Profession (farmer)",
  lumberjack: "Profession (lumberjack)",
  heal: "Heal",
  carpenter: "Profession (carpenter)",
  diplomacy: "Diplomacy",
  perform: "Perform",
};

const EVENT_ROWS = ["storm", "rats", "plague", "cold", "calm", "twice"];

const skillsAndPrizesByName: Upgrade = (archive) => {
  for (const villager of rowsOf(archive, "villagers")) {
    const entered = Object.entries(SKILL_COLUMNS).filter(([column]) => villager[column] !== null);
    villager.skills = Object.fromEntries(entered.map(([column, name]) => [name, villager[column]]));
    villager.prizes = villager.wins === 0 ? [] : [{ prize: definition.prize, wins: villager.wins }];
    for (const column of [...Object.keys(SKILL_COLUMNS), "wins"]) delete villager[column];
  }
};

const eventsByRow: Upgrade = (archive) => {
  for (const week of rowsOf(archive, "weeks")) {
    if (Array.isArray(week.events)) week.events = week.events.map((event) => EVENT_ROWS.indexOf(event));
  }
};

/** It is known only for a challenge's latest week, and only until the dice for that week are being rolled. */
const weeksKnowTheirProcedure: Upgrade = (archive) => {
  const finished = new Set(rowsOf(archive, "procedures").flatMap(({ id, open }) => (open ? [] : [id])));
  const challenges = new Map(rowsOf(archive, "challenges").map((challenge) => [challenge.id, challenge]));
  for (const week of rowsOf(archive, "weeks")) {
    const challenge = challenges.get(week.challengeId);
    const isKnown =
      challenge?.state === "playing" && challenge.week === week.number && finished.has(challenge.procedureId);
    week.procedureId = isKnown ? challenge.procedureId : null;
  }
};

export const VILLAGE: readonly Upgrade[] = [
  addKinds("ownChallenges", "twists"),
  // Format 1 knew only the book's challenge, which is kept beside this file as it then played.
  addColumns("challenges", { definition }),
  skillsAndPrizesByName,
  eventsByRow,
  weeksKnowTheirProcedure,
  addColumns("settings", { villageAutoResolve: false }),
];
