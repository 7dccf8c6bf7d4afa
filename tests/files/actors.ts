/** A small dnd5e actor: a level 5 character (proficiency +3) with Con 14, Int 8, Wis 12 and Cha 16. */
export function actor({ system = {}, items = [], ...rest }: Record<string, object | string> = {}) {
  const scores = { str: 10, dex: 10, con: 14, int: 8, wis: 12, cha: 16 };
  const { abilities, skills, ...others } = system;
  return JSON.stringify({
    name: "Edda",
    type: "character",
    system: {
      abilities: {
        ...Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }])),
        ...abilities,
      },
      skills: { per: { value: 0, ability: "cha" }, prc: { value: 2, ability: "wis" }, ...skills },
      currency: { gp: 20 },
      ...others,
    },
    items: [{ type: "class", system: { levels: 3 } }, { type: "class", system: { levels: 2 } }, ...items],
    ...rest,
  });
}
