import { Brain, type Command, DIRECTIONS, type Knowledge, turn } from "gridlings/bots";

/** Gathers blocks into piles. */
export class Gatherer extends Brain {
  /** Takes from where blocks are few, and drops where they are many. */
  decide(knowledge: Knowledge): Command[] {
    const commands: Command[] = [];
    const inView = knowledge.vision.join("").split("#").length - 1;
    const ahead = knowledge.see(1, 0);
    if (knowledge.hasBlock) {
      if (ahead === "space" && this.random.chance((inView * inView) / 9)) commands.push("drop");
    } else if (ahead === "block" && inView <= 2) commands.push("take");
    if (!knowledge.hasMoved || this.random.chance(0.1))
      commands.push(turn(this.random.pick(DIRECTIONS)));
    commands.push("step");
    return commands;
  }
}
