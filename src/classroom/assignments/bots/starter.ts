// The task has the rules, and every call that you need.
import { Brain, type Command, DIRECTIONS, type Knowledge, turn } from "gridlings/bots";

/** Gathers blocks into piles. */
export class Gatherer extends Brain {
  // Put a doc comment above this method.
  decide(knowledge: Knowledge): Command[] {
    const commands: Command[] = [];
    // Your code goes here: decide whether to take or to drop. For now the bot only wanders.
    if (!knowledge.hasMoved) commands.push(turn(this.random.pick(DIRECTIONS)));
    commands.push("step");
    return commands;
  }
}
