import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../engine/errors.ts";
import { readLink, writeLink } from "./link.ts";

test("any plan comes back from its link, after a browser has put it in an address", async () => {
  const word = fc.string({ unit: "grapheme", minLength: 1 });
  const name = fc.oneof(word, fc.constantFrom("seed", "steps", "v"));
  const plans = fc.record({
    seed: fc.nat(),
    typed: fc.dictionary(name, word),
    actions: fc.array(word),
  });
  const roundTrip = fc.property(plans, (part) => {
    const { length } = part.actions;
    const plan = { ...part, length, step: length >> 1, agents: [null, "best"] };
    const { hash } = new URL(`http://localhost/#${writeLink(plan)}`);
    expect(readLink(hash.slice(1))).toEqual(plan);
  });
  await fc.assert(roundTrip);
});

test("a query as URLSearchParams writes it gives the same parameters", () => {
  const typed = { scatter: '{"Eater": 5}', monster: "2, 3", scale: "1e+3" };
  expect(readLink(String(new URLSearchParams(typed))).typed).toEqual(typed);
});

test("a link says where an agent first moved, once no agent is seated", () => {
  const link = "seed=1&actions=A+1,B-2&helped=2";
  expect(writeLink(readLink(link))).toBe(link);
});

test.each([
  ["seed=x", "seed must be a whole number"],
  ["size=5&size=6", '"size" is given twice'],
  ["actions=N,%E0%A4", "cut short or garbled"],
  ["actions=N&step=2", "step must be a whole number from 0 to 1"],
  ["steps=99999999", "steps must be"],
  ["v=2&seed=1", "needs a newer Gridlings"],
])("%s is refused with its cause", (query, cause) => {
  expect(() => readLink(query)).toThrow(cause);
});

test("junk gives a plan or a message", async () => {
  const piece = fc.constantFrom(
    "seed",
    "step",
    "actions",
    "agents",
    "__proto__",
    "=",
    "&",
    ",",
    "%",
    "1",
    "-",
  );
  const junk = fc.property(fc.array(piece), (pieces) => {
    try {
      const { step, length } = readLink(pieces.join(""));
      expect(step).toBeLessThanOrEqual(length);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  await fc.assert(junk);
});
