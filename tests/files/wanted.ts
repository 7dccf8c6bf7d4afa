const MODIFIERS = [
  "Survival",
  "Profession (cook)",
  "Profession (farmer)",
  "Heal",
  "Profession (carpenter)",
  "Diplomacy",
  "Perform",
];

export const wanting = (...names) => names.map((name) => ({ name, min: -50, max: 50 }));

/** Skills as a game might ask for them. */
export const WANTED = [...wanting(...MODIFIERS), { name: "Caster level", min: 1, max: 20 }];
