import { expect, test } from "vitest";
import { COMMANDS } from "../src/cli/commands.ts";
import { WORLDS } from "../src/worlds/list.ts";
import { gridlings } from "./support/cli.ts";

test.each([[[]], [["--help"]], [["-h"]], [["help"]]])(
  "%j lists every command and world",
  (args) => {
    const { stdout, status } = gridlings(args);
    expect(status).toBe(0);
    for (const name of [...Object.keys(COMMANDS), ...Object.keys(WORLDS)])
      expect(stdout).toContain(`\n  ${name} `);
    expect(stdout).not.toMatch(/.{81}/);
  },
);

test("help with a command is that command's help", () => {
  expect(gridlings(["help", "run", "cave"]).stdout).toContain("Parameters of cave");
});

test.each([[["slove"]], [["help", "slove"]]])("%j suggests the nearest command", (args) => {
  const { stderr, status } = gridlings(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Did you mean solve?")]);
});
