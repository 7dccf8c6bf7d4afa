import type { Draft } from "../engine/draft.ts";
import type { Option } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character, Prices } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import type { Person } from "../rows/winter-turn.ts";
import { counted, gp } from "../words.ts";
import { putOut } from "./bonds.ts";
import { pricesIn, turnIn, turnScene } from "./hero.ts";
import { addDebt } from "./obligations.ts";
import { countDependents, dependentsOf } from "./people.ts";
import { payOption, payOrOwe } from "./purse.ts";
import { isGuarded } from "./veils.ts";
import { hasBegun } from "./winters.ts";

const KEEP = "a winter's keep for dependents";

export const upkeepOf = (draft: Draft, character: Character, { keep }: Prices): number =>
  keep * countDependents(draft, character);

/** Nobody is put out for want of an answer. */
export function oweForDependents(draft: Draft, absent: Character): void {
  const upkeep = upkeepOf(draft, absent, draft.settings.prices);
  if (upkeep === 0) return;
  draft.heading(`Spring overtakes ${absent.name}`);
  addDebt(draft, absent, upkeep, KEEP);
}

/** An empty purse cannot force anyone to put out a child whom a veil guards. */
function wayToPay(scene: Scene, hero: Character, household: readonly Person[], upkeep: number): Option {
  const short = upkeep - hero.gold;
  if (short <= 0 || !household.some((person) => isGuarded(scene, person))) return payOption(hero, upkeep);
  return { id: "owe", label: `Keep them, and owe ${gp(short)}`, tone: "primary" };
}

/** Step 4. It comes round again after each one who is put out, until the rest are paid for. */
export const dependents: (args: { again: boolean }) => Step = turnScene(
  "dependents",
  (scene, hero, { again }: { again: boolean }) => {
    const turn = turnIn(scene);
    const upkeep = upkeepOf(scene, hero, pricesIn(scene));
    if (upkeep === 0) return;
    if (hasBegun(turn) || !hero.retired) scene.ifCutShort((draft) => addDebt(draft, hero, upkeep, KEEP));

    const household = dependentsOf(scene, hero);
    const [first, second] = household;
    const whom = first && !second ? first.name : counted(household.length, "dependent");
    const singly: Option[] = household.map(({ id, name }) => ({ id, label: name, listed: true }));
    const choice = scene.ask("upkeep", {
      prompt: `It costs ${gp(upkeep)} to keep ${whom} warm and fed.`,
      options: [
        wayToPay(scene, hero, household, upkeep),
        { id: "all", label: second ? "Put them all out" : "Put them out", tone: "danger" },
        ...(second ? singly : []),
      ],
      listLabel: "Put one out on the street",
      preview: true,
      always: true,
    });

    if (!again) scene.heading("Dependents");
    if (choice === "pay" || choice === "owe") {
      scene.tell(`You provide for ${whom}.`);
      turn.livingPaid += Math.min(upkeep, hero.gold);
      turn.keepDebtId = payOrOwe(scene, hero, [upkeep, KEEP])?.id ?? null;
      return;
    }
    for (const person of household.filter(({ id }) => choice === "all" || choice === id)) {
      scene.tell(`You shut the door on ${person.name}.`);
      putOut(scene, person);
    }
    scene.next(dependents({ again: true }));
  },
);
