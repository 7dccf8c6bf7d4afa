import { rowsOf, type Upgrade } from "../upgrade.ts";

/** A spreadsheet could give a caster level of zero or less, which means that there is none. */
export const dropImpossibleCasterLevels: Upgrade = (archive) => {
  for (const row of rowsOf(archive, "villagers")) {
    for (const column of ["caster", "casterAsked"]) if (Number(row[column]) < 1) row[column] = null;
  }
};
