// Joins the command line's own modules into a few files. Hundreds of small ones are slow to load, and to call across.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/src/cli/parts", { recursive: true, force: true });
await build({
  entryPoints: ["src/host/cli/main.ts"],
  // Hosts start it from here.
  outdir: "dist/src/cli",
  chunkNames: "parts/[name]-[hash]",
  packages: "external",
  external: ["#dice-roller"],
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
});
