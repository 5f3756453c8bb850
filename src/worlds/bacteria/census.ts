/** Counts the organisms, and says which kind each belongs to. */
import type { Kinds, Metrics } from "../../engine/world.ts";
import type { Culture, Species } from "./culture.ts";

/** The population, the nutrients left, and a count for each kind. The counts add up to the population. */
export function census({ env, kinds }: Culture): Metrics {
  const { organisms } = env;
  const names = Object.keys(kinds);
  const counts = new Int32Array(names.length);
  const indexOf = remembering((species: Species): number => names.indexOf(kindOf(species, kinds)));
  for (let at = 0; at < organisms.length; at++) {
    counts[indexOf(organisms[at].constructor as Species)]++;
  }
  const byKind = names.map((name: string, at: number): [string, number] => [name, counts[at]]);
  return {
    population: organisms.length,
    nutrients: env.dish.totalNutrients,
    ...Object.fromEntries(byKind),
  };
}

/** The name that a scenario knows a class by, or else its own. */
export function nameOf(species: Species, kinds: Kinds): string {
  return (
    Object.keys(kinds).find((name: string): boolean => kinds[name] === species) ?? species.name
  );
}

/** Asks once for each class. A dish has few classes, so a search of a list is faster than a `Map`. */
function remembering(answer: (species: Species) => number): (species: Species) => number {
  const asked: Species[] = [];
  const answers: number[] = [];
  return (species: Species): number => {
    for (let at = 0; at < asked.length; at++) if (asked[at] === species) return answers[at];
    asked.push(species);
    return answers[answers.push(answer(species)) - 1];
  };
}

// A run's metrics keep their names, so a class that was never exported counts as the kind it extends.
function kindOf(species: Species, kinds: Kinds): string {
  const name = nameOf(species, kinds);
  return Object.hasOwn(kinds, name) ? name : kindOf(Object.getPrototypeOf(species), kinds);
}
