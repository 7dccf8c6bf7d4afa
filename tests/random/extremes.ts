import { D20_TABLES } from "../../src/domain/rows/winter-turn.ts";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import { unzipped } from "../files/uploads.ts";
import type { Chance } from "./chance.ts";
import { buttonMove, commandMove, type Move, type Moves, offers } from "./moves.ts";
import type { Typist } from "./typing.ts";

/** The episodes that make the longest lists and the longest texts. */
export function extremesWith(chance: Chance, typist: Typist) {
  const longName = () => typist.text(80, { full: true });

  function* repeat(times: number, move: () => Move): Moves {
    for (let left = times; left > 0; left--) yield move();
  }

  function* divorce(gm: Actor, player: Actor): Moves {
    const [character, person] = [longName(), longName()];
    yield commandMove(gm, "character add", { name: character, level: 9, gold: 5000, player });
    yield* repeat(chance.oneOf([1, 27]), () =>
      commandMove(player, "asset add", { character, name: longName(), tier: "lucrative" }),
    );
    yield commandMove(player, "bond add", { character, name: person, kind: "marriage" });
    yield commandMove(gm, "bond edit", { character, person, status: "broken" });
    yield commandMove(gm, "inbox");
  }

  function* cutTheWinterShort(gm: Actor, player: Actor): Moves {
    yield commandMove(gm, "winter begin");
    for (let left = 8; left > 0; left--) {
      const character = longName();
      yield commandMove(gm, "character add", { name: character, level: 5, gold: 900, player });
      yield commandMove(player, "bond add", { character, name: longName(), kind: "confidant" });
      let { message } = yield commandMove(player, "winterturn", { character });
      for (const step of [/^While Away/, /^Roll for me/]) {
        if (offers(message, step)) ({ message } = yield buttonMove(player, message, step));
      }
    }
    const { message: warning } = yield commandMove(gm, "winter end");
    if (offers(warning, /anyway/)) yield buttonMove(gm, warning, /anyway/);
    yield commandMove(player, "inbox");
  }

  /** Play hardly ever leaves a matter as long as an export may hold. */
  function* restoreLongMatters(gm: Actor, player: Actor): Moves {
    yield commandMove(gm, "character edit", { character: "Hero 0", "add-thread": "A favour" });
    const [file] = (yield commandMove(gm, "campaign export")).message.files;
    if (!file) return;
    const archive = unzipped(file.bytes);
    for (const matter of archive.rows.obligations) matter.text = `${longName()} ${"Snow. ".repeat(300)}`;
    const edited = { name: "campaign.json", data: JSON.stringify(archive) };
    const { message } = yield commandMove(gm, "campaign restore", { file: edited });
    if (offers(message, /^Replace/)) yield buttonMove(gm, message, /^Replace/);
    yield commandMove(chance.oneOf([gm, player]), "inbox");
  }

  function* fillAHouse(gm: Actor, player: Actor): Moves {
    const character = longName();
    yield commandMove(gm, "character add", { name: character, level: 20, gold: chance.oneOf([0, 90_000]), player });
    yield* repeat(40, () => {
      const kind = chance.oneOf(["confidant", "confidant", "confidant", "marriage", "parental"]);
      return commandMove(player, "bond add", { character, name: longName(), kind, dependent: chance.odds(0.8) });
    });
    yield commandMove(player, "character sheet", { character });
    yield commandMove(player, "winterturn", { character });
  }

  function* fillTheParty(gm: Actor, player: Actor): Moves {
    yield commandMove(gm, "village start", chance.oneOf([{ bonus: 20 }, {}]));
    yield commandMove(gm, "winter begin");
    for (let left = 28; left > 0; left--) {
      const character = longName();
      yield commandMove(gm, "character add", { name: character, level: 1, gold: 50, player });
      yield commandMove(gm, "village add", { character });
    }
    const { message } = yield commandMove(gm, "village board");
    if (offers(message, /^More$/)) yield buttonMove(gm, message, /^More$/);
    yield commandMove(gm, chance.oneOf(["winter status", "winter end"]));
  }

  function* fillTheSteading(gm: Actor): Moves {
    const list = chance.oneOf(["resident", "resource", "threat", "improvement"]);
    const details = () => (list === "improvement" ? { surplus: typist.number(-20, 20) } : { note: typist.text(200) });
    yield* repeat(30, () => commandMove(gm, `steading ${list}`, { name: longName(), ...details() }));
    yield* repeat(2, () => commandMove(gm, "steading improvement", { name: "Mill" }));
    yield commandMove(gm, list === "threat" ? "steading threat" : "steading view");
  }

  /** Each is too long for one page, and in an encoding that has to be guessed. */
  function* uploadLongFiles(gm: Actor): Moves {
    const file = (heading: string, line: (number: number) => string) => {
      const lines = Array.from({ length: 20 }, (_, place) => line(place + 1));
      return { name: "old.csv", data: Buffer.from([heading, ...lines].join("\n"), "latin1") };
    };
    const words = "Maël comes in from the snow. ".repeat(8);
    const uploads = [
      ["character import", { file: file("Name,Level", (number) => `Maël ${number},2`) }],
      ["campaign table", { table: "research", file: file("d20,Result", (number) => `${number},${words}`) }],
      ["campaign table", { table: D20_TABLES[0], file: file("d20,Title,Text", (number) => `${number},Snow,${words}`) }],
    ] as const;
    for (const [command, given] of uploads) yield commandMove(gm, command, given);
  }

  return [uploadLongFiles, divorce, cutTheWinterShort, restoreLongMatters, fillAHouse, fillTheParty, fillTheSteading];
}
