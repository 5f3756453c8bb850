import { join } from "node:path";
import { defineConfig } from "vitest/config";

const source = (path) => join(import.meta.dirname, "src", path);

export default defineConfig({
  resolve: {
    // Examples import the package by its name, as users' files do.
    alias: [
      { find: /^gridlings$/, replacement: source("index.ts") },
      { find: /^gridlings\/classroom$/, replacement: source("classroom/index.ts") },
      { find: /^gridlings\/([a-z-]+)$/, replacement: source("worlds/$1/index.ts") },
    ],
  },
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // Many tests only wait for a command or a browser, so no core is kept back.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
