import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { isLong } from "./tests/support/runs.ts";

// Every worker, thread and bot that the tests start loads the same modules, so Node keeps what it has compiled.
process.env.NODE_COMPILE_CACHE ??= resolve("node_modules/.cache/node");

const shared = { testTimeout: isLong ? 900_000 : 120_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // Many tests wait on a socket or a process, so there is work for more threads than cores.
    maxWorkers: "200%",
    projects: [
      {
        test: {
          ...shared,
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{browser,install,random}/**"],
          // Loading discord.js afresh for each file would take longer than most files do.
          isolate: false,
          // Node runs TypeScript itself, and faster than Vite's module runner does.
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      // These replace modules, so each file loads its own. Projects start in order of name, and these take longest.
      { test: { ...shared, name: "isolated", include: ["tests/random/**/*.test.ts"] } },
      { test: { ...shared, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      { test: { name: "install", include: ["tests/install/**/*.test.ts"], testTimeout: 20 * 60_000 } },
    ],
  },
});
