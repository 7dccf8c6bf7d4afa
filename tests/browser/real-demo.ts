import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** Runs the built `overwinter demo` in a process of its own. Stopping it gives its exit code. */
export async function startDemo(variables: Record<string, string> = {}) {
  const child = spawn(process.execPath, [MAIN, "demo"], {
    env: { ...process.env, ...variables },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGTERM");
    return (await exited)[0];
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error("The demo ended before it gave its address.");
}
