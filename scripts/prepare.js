// Builds the package when npm installs or packs it. It is plain JavaScript, since it runs before any tool is there.
//
// A global install from a git URL needs more. npm clones the repository and runs `npm install` in the clone, but that
// inner npm inherits --global. So it installs no compiler, and leaves a link to the clone where the package belongs.
// package.json bundles one small dependency for the same reason: npm then unpacks nothing else until this is over.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";

const run = (command) => execSync(command, { stdio: "inherit" });
const { npm_config_global: isGlobal, npm_package_name: name, _PACOTE_NO_PREPARE_: inClone } = process.env;

if (!existsSync("node_modules/typescript"))
  run("npm ci --global=false --location=project --include=dev --ignore-scripts");
run("npm run build --global=false");

if (isGlobal && inClone) {
  const home = join(execSync("npm root --global", { encoding: "utf8" }).trim(), name);
  if (lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(home) === realpathSync(".")) {
    rmSync(home);
    mkdirSync(home);
  }
}
