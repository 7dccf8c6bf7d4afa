import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { EDDA, openHost } from "../ops/host.ts";
import { scratchFolder } from "../support/table.ts";

/** A user's shell knows nothing of this checkout's tools. */
const PATH = process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, "");

async function npm(cwd, ...args) {
  const { stdout } = await promisify(execFile)("npm", args, { cwd, env: { ...process.env, PATH } });
  return stdout.trim();
}

async function fromTarball(folder) {
  const tarball = (await npm(".", "pack", "--silent", "--pack-destination", folder)).split("\n").at(-1);
  await npm(folder, "install", "--global", "--prefix", folder, `./${tarball}`);
  return join(folder, "bin", "overwinter");
}

/** This installs the last commit, not the working tree. */
async function fromGit(folder) {
  writeFileSync(join(folder, "package.json"), "{}");
  await npm(folder, "install", `git+${pathToFileURL(".")}`);
  return join(folder, "node_modules", ".bin", "overwinter");
}

test.each([
  ["npm pack", fromTarball],
  ["a git URL", fromGit],
])("installed from %s, the demo and the bot both work", async (_, install) => {
  const { launch, start, gm, ana } = await openHost({ program: [await install(scratchFolder())] });

  const demo = launch(["demo"]);
  await demo.says(/Open http/);
  const [url] = demo.printed.out.match(/http\S+/);
  for (const path of ["", "main.js", "style.css"]) expect((await fetch(url + path)).status).toBe(200);
  expect(await demo.end()).toMatchObject({ code: 0, err: "" });

  const bot = await start();
  expect((await ana.command("character add", EDDA)).text).toContain("Edda");
  expect((await gm.command("campaign export")).message.files).toHaveLength(1);
  expect(await bot.end()).toMatchObject({ code: 0, err: "" });
});
