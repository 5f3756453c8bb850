// Follows the pages on users' worlds and species from an empty folder, block by block.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gridlings, ROOT } from "./support/cli.ts";
import { allBlocksOf, blocksOf } from "./support/docs.ts";

function runCommand(line, cwd) {
  const args = line.split(" ").slice(1);
  // The server would run until it is stopped.
  if (args[0] === "web") return;
  const { status, stderr } = gridlings(args, {
    cwd,
    input: args[1] === "pig.ts" ? "roll\n" : "\n",
  });
  expect(status, `${line}\n${stderr}`).toBe(0);
}

/** Each `console.log` has what it prints in a comment. */
function runProgram(code) {
  const cwd = folder({ "main.mjs": code });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "gridlings"), "junction");
  const { stdout, stderr } = spawnSync(process.execPath, ["main.mjs"], { cwd, encoding: "utf8" });
  const said = Array.from(code.matchAll(/^console.log.* \/\/ (.*)$/gm), (match) => `${match[1]}\n`);
  expect([stdout, stderr]).toEqual([said.join(""), ""]);
}

test.each(["docs/own-worlds.md", "docs/worlds/bacteria.md"])("%s works as written", (page) => {
  const cwd = folder();
  const blocks = allBlocksOf(page).filter(({ language }) => language !== "text");
  expect(blocks.length).toBeGreaterThan(4);
  for (const { language, code } of blocks) {
    if (language === "sh") for (const line of code.trim().split("\n")) runCommand(line, cwd);
    else if (language === "js") runProgram(code);
    else writeFileSync(join(cwd, code.match(/^\/\/ (\S+)/)[1]), code);
  }
});

test("the tutorial ends with the Schelling example", () => {
  const body = (source) => source.slice(source.indexOf("\n"));
  const example = readFileSync(join(ROOT, "examples", "schelling.ts"), "utf8");
  expect(body(blocksOf("docs/own-worlds.md", "ts")[1])).toBe(body(example));
});
