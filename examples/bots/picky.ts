// A brain of your own:
// gridlings run bots --code examples/bots/picky.ts --brain Picky
import { Brain, type Command, type Knowledge, turn } from "gridlings/bots";

/** Takes only blocks that stick out of a pile, and drops its own only where it fits snugly. */
export class Picky extends Brain {
  decide(knowledge: Knowledge): Command[] {
    if (!knowledge.isTired) {
      const blocks = knowledge.vision.join("").split("#").length - 1;
      if (!knowledge.hasBlock && knowledge.canTake && blocks <= 2) return ["take"];
      if (knowledge.hasBlock && knowledge.canDrop && blocks >= 2) return ["drop"];
    }
    if (knowledge.see(1, 0) === "space" && !this.random.chance(this.turnChance)) return ["step"];
    const { left, right } = knowledge.direction;
    return [turn(this.random.pick([left, right])), "step"];
  }
}
