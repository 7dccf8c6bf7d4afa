// The built bot against a bare one: npm run bench -- [part…] [--seed N] [--profiles FOLDER]
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { arenaIn } from "./contenders.ts";
import { type Figure, printTable, whole } from "./figures.ts";
import { abuse } from "./parts/abuse.ts";
import { cost } from "./parts/cost.ts";
import { dead } from "./parts/dead.ts";
import { files } from "./parts/files.ts";
import { forecasts } from "./parts/forecasts.ts";
import { limits } from "./parts/limits.ts";
import { readers } from "./parts/readers.ts";
import { restores } from "./parts/restores.ts";
import { votes } from "./parts/votes.ts";
import { hour, longWaits, realHour, waits } from "./parts/waits.ts";

const USUAL = { waits, hour, dead, limits, abuse, cost, votes, files, restores, readers, forecasts };
const PARTS = { ...USUAL, "long-waits": longWaits, "real-hour": realHour };

const { values, positionals } = parseArgs({
  options: { seed: { type: "string" }, profiles: { type: "string" } },
  allowPositionals: true,
});
const seed = Number(values.seed ?? randomInt(1e9));
const chosen = positionals.length > 0 ? positionals : Object.keys(USUAL);
if (!Number.isSafeInteger(seed) || chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}, and --seed takes a whole number.`);
  process.exit(2);
}

const machine = `${cpus().length} x ${cpus()[0].model}, ${whole(totalmem() / 2 ** 30)} GB`;
console.log(`Seed ${seed}. Node ${process.version} on ${machine}.`);

const folder = mkdtempSync(join(tmpdir(), "overwinter-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

const arena = await arenaIn(folder, seed, values.profiles && resolve(values.profiles));
const figures: Figure[] = [];
for (const name of chosen) {
  const began = performance.now();
  figures.push(...(await PARTS[name](arena)));
  await arena.clear();
  console.log(`Measured ${name} in ${whole((performance.now() - began) / 1000)} s.`);
}

const verdictOf = (met?: boolean) => (met === undefined ? "" : met ? "met" : "MISSED");
printTable(
  ["Measure", "Result", "Target", "Verdict", "From"],
  figures.map(({ measure, result, target, met, detail }) => [measure, result, target, verdictOf(met), detail]),
);
if (figures.some(({ met }) => met === false)) process.exitCode = 1;
