import { addColumns, addKinds, type OldArchive, type OldRow, rowsOf, type Upgrade } from "../upgrade.ts";

const prices = { "while-away": 12, personal: 120, build: 600, keep: 12, personalStep: 50, buildStep: 100 };

const byId = (archive: OldArchive, kind: string) => new Map(rowsOf(archive, kind).map((row) => [row.id, row]));

/** The lines that a turn had marked for spring to repeat. */
const markedIn = (procedure: OldRow | undefined): string[] =>
  (Array.isArray(procedure?.log) ? procedure.log : []).flatMap((line) => (line?.notable ? String(line.text) : []));

/** Puts on the sheets what the winter under way had so far kept only in its turns' stories. */
const carryOverTheWinter: Upgrade = (archive) => {
  const winter = rowsOf(archive, "winters").find(({ open }) => open);
  const [characters, procedures] = [byId(archive, "characters"), byId(archive, "procedures")];
  const marked = new Map<unknown, string>();
  for (const turn of rowsOf(archive, "turns")) {
    if (!winter || turn.winterId !== winter.id || turn.step === 1) continue;
    const { characterId } = turn;
    turn.openingGold = Number(characters.get(characterId)?.gold) - Number(turn.netGold);
    const lines = markedIn(procedures.get(turn.id));
    marked.set(characterId, lines.join("\n"));
    const lost = rowsOf(archive, "lostAssets");
    for (const name of lines.flatMap((line) => /^(.+) is lost$/.exec(line)?.[1] ?? [])) {
      lost.push({ id: `0lost${lost.length}`, characterId, name, winter: winter.number });
    }
  }
  for (const person of rowsOf(archive, "people")) {
    if (marked.get(person.characterId)?.includes(`${person.name} `)) person.changedIn = winter?.number;
  }
};

const closeMattersOfTheDead: Upgrade = (archive) => {
  const people = byId(archive, "people");
  for (const matter of rowsOf(archive, "obligations")) if (people.get(matter.personId)?.dead) matter.open = false;
};

export const WINTER_TURN: readonly Upgrade[] = [
  addKinds("lostAssets", "houseTables", "tableDice"),
  addColumns("settings", { prices }),
  addColumns("turns", { keepDebtId: null, openingGold: null, prices, tableIds: [] }),
  addColumns("people", { description: "", changedIn: null }),
  addColumns("assets", { description: "" }),
  carryOverTheWinter,
  closeMattersOfTheDead,
];
