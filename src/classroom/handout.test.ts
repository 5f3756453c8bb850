// A pack's assignment.json that has been edited or damaged.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import text from "../../tests/data/formats/pack-1/assignment.json?raw";
import { InputError } from "../engine/errors.ts";
import { readHandout } from "./handout.ts";

test.each([
  ['"seconds":2', '"seconds":"2"', "seconds must be a number"],
  ['"points":10', '"points":-1', "parts[0].points must be"],
  ['"file":"climber.ts"', '"file":"../climber.ts"', "inside the pack"],
  ['"scenario.json":', '"C:\\\\scenario.json":', "inside the pack"],
  ['"bases":{"Climber"', '"bases":{"Other"', "tries none of the classes"],
  ['"frames":[', '"frames":[[{"rows":[],"facts":{}}],', "frames for each of its cases"],
  ['"rows":[" C,"]', '"rows":" C,"', "rows must be a list"],
  ['"atLeast":1', '"atLeast":null', "atLeast must be a number"],
  ['"version":1', '"version":2', "a later Gridlings"],
])("%s as %s is refused", (from, to, words) => {
  expect(text).toContain(from);
  const read = () => readHandout(text.replace(from, to), "a.json");
  expect(read).toThrow(/^a\.json:1: /);
  expect(read).toThrow(words);
});

test("any value in any place is read, or refused in words", async () => {
  const values = fc.constantFrom(undefined, null, 0, -1, "", "x", true, [], [null], {}, { a: 1 });
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 7 }), values, (way, value) => {
      const handout = JSON.parse(text);
      const put = (owner, [choice, ...rest]) => {
        const keys = Object.keys(owner);
        // Most of what can go wrong lies in the parts.
        const key = owner === handout && choice % 2 ? "parts" : keys[choice % keys.length];
        if (rest.length > 0 && owner[key] instanceof Object) put(owner[key], rest);
        else owner[key] = value;
      };
      put(handout, way);
      try {
        expect(readHandout(JSON.stringify(handout), "a.json").parts).toBeInstanceOf(Array);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 200 },
  );
});
