import { expect, test } from "vitest";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { SEASONS } from "../../src/domain/rows/steading.ts";
import { isLong, runs } from "../support/runs.ts";
import { openTable } from "../support/table.ts";

test.each(runs({ short: 1, long: 2 }))(
  "old buttons, undo and edits in any order break nothing and wedge nothing (seed %i)",
  async (seed) => {
    const { gm, ana, ben } = await openTable({ seed });
    const whim = seededDice(seed);
    const pick = (items) => items[whim(items.length) - 1];
    const seen = [];
    const usable = (message) => message.buttons.filter(({ disabled }) => !disabled);

    async function press(actor, message, button) {
      const answer = await actor.press(message, button.custom_id);
      if (!answer.modal) return answer;
      const filled = ({ custom_id, options }) => [custom_id, options ? pick(options).value : `${whim(4)}`];
      return actor.submit(answer, Object.fromEntries(answer.modal.fields.map(({ component }) => filled(component))));
    }

    const commands = [
      () => gm.command(`season ${pick(SEASONS)}`, pick([{}, { roller: ben }])),
      () =>
        gm.command(
          "steading edit",
          pick([{ season: pick(SEASONS) }, { surplus: whim(6) }, { fortunes: -1 }, { owed: 2 }]),
        ),
      () => gm.command("steading improvement", { name: pick(["Standing Watch", "Township", "Mill"]) }),
      () => gm.command("undo"),
      () => pick([gm, ana, ben]).command(pick(["inbox", "steading view"])),
    ];
    await gm.command("campaign settings", { "real-dice": true });
    await ben.press(await ben.command("preferences"), "Roll my own dice");

    for (let step = 0; step < (isLong ? 700 : 400); step++) {
      const actor = pick([gm, gm, ana, ben]);
      const message = pick([pick, (all) => all.at(-1), (all) => all.at(-1)])(
        seen.filter((each) => each.visibleTo(actor)),
      );
      const answer = await (message && whim(4) > 1 ? press(actor, message, pick(usable(message))) : pick(commands)());
      if (usable(answer.message ?? { buttons: [] }).length > 0) seen.push(answer.message);
    }

    for (let presses = 0; ; presses++) {
      const { message } = await gm.command("steading view");
      if (!usable(message).some(({ label }) => label === "Go to the open choice")) break;
      const open = (await gm.press(message, "Go to the open choice")).message;
      await press(gm, open, pick(usable(open)));
      expect(presses).toBeLessThan(60);
    }
  },
);
