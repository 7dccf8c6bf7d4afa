import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, hookTimeout: 60_000 };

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
        },
      },
      // These replace modules, so each file loads its own.
      { test: { ...shared, name: "random", include: ["tests/random/**/*.test.ts"] } },
      { test: { ...shared, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      { test: { name: "install", include: ["tests/install/**/*.test.ts"], testTimeout: 20 * 60_000 } },
    ],
  },
});
