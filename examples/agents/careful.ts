// A Wumpus hunter: gridlings compare wumpus --agents random,examples/agents/careful.ts
import type { Agent, Briefing } from "gridlings";

interface Observation {
  cave: number;
  tunnels: number[];
  warnings: { pits: number; bats: number; wumpus: number };
}

/** Called at the start of each episode, so what it remembers lasts for one game. */
export default function careful({ random }: Briefing): Agent<Observation> {
  const visited = new Set<number>();
  const safe = new Set<number>();
  return {
    choose({ cave, tunnels, warnings }: Observation, actions: readonly string[]): string {
      if (actions.includes("leave")) return "leave";
      visited.add(cave);
      safe.add(cave);
      if (warnings.pits === 0) for (const next of tunnels) safe.add(next);

      const unseen = tunnels.filter((next: number): boolean => !visited.has(next));
      if (warnings.wumpus > 0) return `shoot ${random.pick(unseen.length ? unseen : tunnels)} 4`;
      const known = tunnels.filter((next: number): boolean => safe.has(next));
      const fresh = known.filter((next: number): boolean => unseen.includes(next));
      if (fresh.length > 0) return `move ${random.pick(fresh)}`;
      // Now and then it must gamble, or it could pace the same safe caves for ever.
      return `move ${random.pick(known.length > 0 && random.chance(0.9) ? known : tunnels)}`;
    },
  };
}
