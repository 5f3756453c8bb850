// Whatever is typed or saved, a reader gives a result or a plain refusal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readActionList, takeActions } from "../src/cli/action-list.ts";
import { readTyped } from "../src/engine/json.ts";
import { scenariosIn } from "../src/engine/scenarios.ts";
import {
  Divergence,
  InputError,
  Run,
  readRecording,
  record,
  replay,
  writeRecording,
} from "../src/index.ts";
import { WORLDS } from "../src/worlds/list.ts";
import { ROOT } from "./support/cli.ts";

const worlds = await Promise.all(
  Object.entries(WORLDS).map(async ([name, { load }]) => [name, (await load()).default]),
);
const games = worlds.filter(([, world]) => world.type === "game");
const sampleOf = (name) =>
  readFileSync(join(ROOT, "tests/data/formats/recording-1", `${name}.json`), "utf8");

const WORDS = `m s l move shoot leave to n E ne stay go up right A b X + - 0 1 2 3 5 7 19 -1 1e3 0.5
  NaN null true random player monster Eater trap constructor __proto__ , ; : = # " [ ] { } é 🙂 \0`.split(
  /\s+/,
);
const typing = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(" ", " ", "", "\t")), { maxLength: 5 })
  .map((parts) => parts.flat().join(""));

/** The text with a few stretches replaced, as by a slip in an editor. */
function damaged(text) {
  const slip = fc.tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom("", ...WORDS));
  const apply = (whole, [at, length, put]) => whole.slice(0, at) + put + whole.slice(at + length);
  return fc.array(slip, { minLength: 1, maxLength: 2 }).map((slips) => slips.reduce(apply, text));
}

/** Each input must be read, or refused with one of `faults`, whose message matches `form`. */
async function fuzz(inputs, read, form, faults = [InputError]) {
  const check = (input) => {
    try {
      read(input);
    } catch (error) {
      if (!faults.some((fault) => error instanceof fault)) throw error;
      expect(error.message).toMatch(form);
    }
  };
  await fc.assert(fc.property(inputs, check), { numRuns: 300 });
}

const ONE_LINE = /^.{10,600}$/;

describe.each(worlds)("%s", (name, world) => {
  const sample = sampleOf(name);

  test("a recording of format 1 replays, and is written again as it was", () => {
    const recording = readRecording(sample, "r.json");
    expect(recording.steps).toBeGreaterThan(3);
    const again = JSON.parse(writeRecording(record(replay(world, recording))));
    expect(again).toMatchObject(JSON.parse(sample));
  });

  test("a damaged recording replays, diverges or is refused", async () => {
    const read = (text) => replay(world, readRecording(text, "r.json"));
    await fuzz(damaged(sample), read, ONE_LINE, [InputError, Divergence]);
  });

  test("a damaged scenario starts, or is refused", async () => {
    const scenario = JSON.stringify(JSON.parse(sample).params);
    const read = (text) => new Run(world, { params: scenariosIn(world, text, "s.json")[0] });
    await fuzz(damaged(scenario), read, ONE_LINE);
  });

  test("any value of a flag starts, or is refused", async () => {
    const read = ([key, text]) =>
      new Run(world, { params: { [key]: readTyped(world.schema[key], text, key) } });
    await fuzz(fc.tuple(fc.constantFrom(...Object.keys(world.schema)), typing), read, ONE_LINE);
  });
});

describe.each(games)("%s", (_, game) => {
  test("typed words are a legal action, or change nothing and get a reason", async () => {
    const play = ([seed, lines]) => {
      const run = new Run(game, { seed });
      for (const line of lines) {
        const [legal, before] = [run.actions(), [run.steps, run.picture(), run.fingerprint()]];
        const result = run.act(line);
        if (result.ok) expect(legal).toContain(run.history.at(-1));
        else expect([run.steps, run.picture(), run.fingerprint()]).toEqual(before);
        if (!result.ok) expect(result.reason).toMatch(/^\P{Cc}{10,300}$/u);
      }
    };
    await fuzz(fc.tuple(fc.nat(), fc.array(typing)), play, null, []);
  });

  test("an action list is taken, or refused with its name", async () => {
    const read = (lines) => {
      const run = new Run(game, { seed: 1 });
      takeActions(run, readActionList(lines.join("\r\n"), "a.txt", run.actions()), 9, () => {});
    };
    await fuzz(fc.array(typing), read, /^a\.txt(:\d+)?: .+$/);
  });
});

test("a first line that is a legal action is no header", () => {
  expect(readActionList("move\nrest", "a.txt", ["move"]).actions).toEqual(["move", "rest"]);
  expect(readActionList("move\nrest", "a.txt", ["rest"]).actions).toEqual(["rest"]);
});
