import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      // Loading the product takes longer than most files' tests, so these share it.
      {
        test: {
          ...timeouts,
          name: "play",
          include: ["test/**/*.test.ts"],
          exclude: ["test/faults/**"],
          isolate: false,
        },
      },
      // These put faults into modules, so each file has its own.
      { test: { ...timeouts, name: "faults", include: ["test/faults/*.test.ts"] } },
    ],
  },
});
