import { stringify } from "yaml";
import type { Upload } from "../../src/sandbox/discord/files.ts";
import type { Chance } from "./chance.ts";
import type { Typist } from "./typing.ts";

/** A challenge of any size, under whatever names people type. */
export function challengeFile(chance: Chance, typist: Typist, fewestMetrics = 2): Upload {
  const some = <T>(least: number, most: number, make: (index: number) => T) =>
    Array.from({ length: chance.between(least, most) }, (_, index) => make(index));
  const skills = () => Object.fromEntries(some(1, 3, () => [typist.text(40), chance.between(-4, 4)]));
  const metrics = some(fewestMetrics, 6, (place) => (chance.odds(0.5) ? typist.text(16) : `Metric ${place}`));
  const challenge = {
    name: typist.text(40),
    turn: chance.oneOf(["day", "watch", "*moon*"]),
    length: chance.between(1, 4),
    "lost after": chance.between(1, 6),
    "each gains": typist.text(200),
    metrics: Object.fromEntries(
      metrics.map((name) => [name, { start: chance.between(-5, 20), decay: chance.between(0, 5), skills: skills() }]),
    ),
    events: some(0, 20, (row) => ({
      roll: row + 1,
      name: typist.text(40),
      text: typist.text(200),
      ...(chance.odds(0.2) && { halve: chance.oneOf(metrics) }),
      change: { [chance.oneOf(metrics)]: chance.between(-10, 5) },
    })),
  };
  return { name: "challenge.yaml", data: stringify(challenge) };
}
