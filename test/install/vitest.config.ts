import { defineConfig } from "vitest/config";

// These fetch packages and take minutes, so `npm test` leaves them to `npm run test:install`.
export default defineConfig({
  test: { include: ["test/install/*.install.ts"], testTimeout: 900_000, hookTimeout: 120_000, fileParallelism: false },
});
