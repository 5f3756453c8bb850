import { Brain } from "../brain.ts";
import { type Command, turn } from "../commands.ts";
import type { Knowledge } from "../knowledge.ts";

/** Wanders, takes blocks from the edges of piles, and drops them beside others. It remembers nothing. */
export class Classic extends Brain {
  decide(knowledge: Knowledge): Command[] {
    const commands: Command[] = [];
    if (!knowledge.isTired) {
      if (!knowledge.hasBlock && knowledge.canTake) commands.push("take");
      if (knowledge.hasBlock && knowledge.canDrop) commands.push("drop");
    }
    if (!knowledge.hasMoved || this.random.chance(this.turnChance)) {
      commands.push(turn(knowledge.direction.turned(this.random.between(1, 3))));
    }
    commands.push("step");
    return commands;
  }
}
