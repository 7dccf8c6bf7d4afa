import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "node", include: ["tests/**/*.test.ts"], exclude: ["tests/{browser,install}/**"] } },
      { test: { ...shared, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      { test: { name: "install", include: ["tests/install/**/*.test.ts"], testTimeout: 20 * 60_000 } },
    ],
  },
});
