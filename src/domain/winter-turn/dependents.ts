import type { Draft } from "../engine/draft.ts";
import type { Option } from "../engine/question.ts";
import type { Character } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import type { Person } from "../rows/winter-turn.ts";
import { counted, gp } from "../words.ts";
import { putOut } from "./bonds.ts";
import { turnIn, turnScene } from "./hero.ts";
import { addDebt } from "./obligations.ts";
import { dependentsOf } from "./people.ts";
import { payOption, spend } from "./purse.ts";
import { hasBegun } from "./winters.ts";

const UPKEEP = 12;

export const upkeepOf = (dependents: readonly Person[]): number => UPKEEP * dependents.length;

/** Nobody is put out for want of an answer. */
export function oweForDependents(draft: Draft, character: Character): void {
  const upkeep = upkeepOf(dependentsOf(draft, character));
  if (upkeep > 0) addDebt(draft, character, upkeep, "a winter's keep for dependents");
}

/** Step 4. It comes round again after each one who is put out, until the rest are paid for. */
export const dependents: (args: { again: boolean }) => Step = turnScene(
  "dependents",
  (scene, hero, { again }: { again: boolean }) => {
    const household = dependentsOf(scene, hero);
    const [first, second] = household;
    if (!first) return;
    if (hasBegun(turnIn(scene)) || !hero.retired) scene.ifCutShort((draft) => oweForDependents(draft, hero));

    const upkeep = upkeepOf(household);
    const whom = second ? counted(household.length, "dependent") : first.name;
    const singly: Option[] = household.map(({ id, name }) => ({ id, label: name, listed: true }));
    const choice = scene.ask("upkeep", {
      prompt: `It costs ${gp(upkeep)} to keep ${whom} warm and fed.`,
      options: [
        payOption(hero, upkeep),
        { id: "all", label: second ? "Put them all out" : "Put them out", tone: "danger" },
        ...(second ? singly : []),
      ],
      listLabel: "Put one out on the street",
      preview: true,
      always: true,
    });

    if (!again) scene.heading("Dependents");
    if (choice === "pay") {
      scene.tell(`You provide for ${whom}.`);
      spend(scene, upkeep);
      turnIn(scene).livingPaid += upkeep;
      return;
    }
    for (const person of household.filter(({ id }) => choice === "all" || choice === id)) {
      scene.tell(`You shut the door on ${person.name}.`);
      putOut(scene, person);
    }
    scene.next(dependents({ again: true }));
  },
);
