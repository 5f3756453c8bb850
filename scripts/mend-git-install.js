// For `npm install -g git+URL`, npm prepares a temporary clone by running `npm install` in it. That
// inherits `-g`, and so puts a link to the clone where the package belongs. npm then unpacks the
// package through the link, and deletes the clone. We put back the empty folder that it expects.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const here = realpathSync(".");
if (/^git-clone/.test(basename(here))) {
  const ask = [process.env.npm_execpath, "root", "--global"];
  const link = join(execFileSync(process.execPath, ask, { encoding: "utf8" }).trim(), "gridlings");
  if (existsSync(link) && realpathSync(link) === here) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
