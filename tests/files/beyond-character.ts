export const modifier = (type, subType, more = {}) => ({
  type,
  subType,
  value: null,
  restriction: "",
  isGranted: false,
  ...more,
});

const scores = (values) => [1, 2, 3, 4, 5, 6].map((id) => ({ id, value: values[id - 1] ?? null }));

const feature = (id, requiredLevel) => ({ definition: { id, requiredLevel } });

/**
 * A small D&D Beyond character: a level 5 one (proficiency +3) with Con 14, Int 8, Wis 12 and Cha 16. Features 1 and 9
 * are of the starting class, at those levels, and feature 21 is the second class's first.
 */
export function beyond({ modifiers = {}, bonus = [], override = [], ...rest }: Record<string, object> = {}) {
  const data = {
    name: "Edda",
    stats: scores([10, 10, 14, 8, 12, 16]),
    bonusStats: scores(bonus),
    overrideStats: scores(override),
    classes: [
      { level: 2, isStartingClass: false, classFeatures: [feature(21, 1)] },
      { level: 3, isStartingClass: true, classFeatures: [feature(1, 1), feature(9, 9)] },
    ],
    currencies: { pp: 1, gp: 20, ep: 0, sp: 15, cp: 3 },
    inventory: [],
    characterValues: [],
    modifiers: { race: [], class: [], background: [], feat: [], item: [], ...modifiers },
    ...rest,
  };
  return JSON.stringify({ id: 1, success: true, message: "Character successfully received.", data });
}
