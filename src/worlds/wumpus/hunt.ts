import type { Random } from "../../engine/random.ts";
import type { Outcome } from "../../engine/world.ts";
import { Arrow, DISTANCES } from "./arrow.ts";
import { areJoined, CAVES } from "./caves.ts";
import type { Ending, Warnings, WumpusEvent } from "./events.ts";
import { Journal } from "./journal.ts";
import type { Layout } from "./layout.ts";
import type { WumpusParams } from "./params.ts";
import { Wumpus } from "./wumpus.ts";

const OUTCOMES: Readonly<Record<Ending, Outcome>> = {
  killed: { result: "won", reason: "shot the Wumpus" },
  fell: { result: "lost", reason: "fell into a pit" },
  eaten: { result: "lost", reason: "eaten by the Wumpus" },
  shotSelf: { result: "lost", reason: "hit by an arrow that came back" },
  left: { result: "lost", reason: "left without the Wumpus" },
};

/** One game of Hunt the Wumpus. `move`, `shoot` and `leave` throw if the rules forbid them. */
export class Hunt {
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  readonly wumpus: Wumpus;
  /** Where the hunter is. */
  cave: number;
  arrows: number;
  /** How many tunnels the hunter has walked. */
  moves: number = 0;
  /** The arrows shot so far. Their paths are secret until the end. */
  readonly shots: Arrow[] = [];
  readonly journal: Journal = new Journal();
  /** What the latest action caused. */
  events: WumpusEvent[] = [];
  outcome: Outcome | null = null;
  readonly #random: Random;

  constructor(
    layout: Layout,
    { arrows, scareChance }: Pick<WumpusParams, "arrows" | "scareChance">,
    random: Random,
  ) {
    this.pits = layout.pits;
    this.bats = layout.bats;
    this.wumpus = new Wumpus(layout.wumpus, scareChance);
    this.cave = layout.hunter;
    this.arrows = arrows;
    this.#random = random;
    this.#sense();
  }

  get warnings(): Warnings {
    return {
      pits: this.#countNextDoor(this.pits),
      bats: this.#countNextDoor(this.bats),
      wumpus: areJoined(this.cave, this.wumpus.cave) ? 1 : 0,
    };
  }

  move(cave: number): void {
    this.#begin(areJoined(this.cave, cave), "a move must follow a tunnel");
    this.cave = cave;
    this.moves++;
    this.#tell({ type: "moved", cave });
    // This ends however many colonies there are, since the hunter's first cave has none.
    while (this.bats.includes(this.cave)) this.#rideBats();
    if (this.pits.includes(this.cave)) this.#end("fell");
    else if (this.cave === this.wumpus.cave) this.#wakeWumpus();
    if (this.outcome === null) this.#sense();
  }

  shoot(cave: number, distance: number): void {
    this.#begin(
      this.arrows > 0 && areJoined(this.cave, cave) && DISTANCES.includes(distance),
      "a shot needs an arrow, a tunnel and a distance from 1 to 5",
    );
    this.arrows--;
    const arrow = new Arrow(this.cave, cave);
    this.shots.push(arrow);
    while (arrow.flown < distance && arrow.cave !== this.wumpus.cave) arrow.flyOn(this.#random);
    if (arrow.cave === this.wumpus.cave) this.#end("killed");
    // The shortest round trip is five caves, so an arrow can reach the hunter only at its very end.
    else if (arrow.cave === this.cave) this.#end("shotSelf");
    else {
      this.#tell({ type: "missed", from: this.cave, cave, distance });
      if (this.arrows === 0) this.#tell({ type: "outOfArrows" });
    }
  }

  leave(): void {
    this.#begin(this.arrows === 0, "the hunter may leave only when out of arrows");
    this.#end("left");
  }

  #rideBats(): void {
    const from = this.cave;
    this.cave = this.#random.pick(CAVES);
    this.#tell({ type: "snatched", from, cave: this.cave });
  }

  #wakeWumpus(): void {
    if (this.wumpus.wake(this.#random) === "eats") this.#end("eaten");
    else this.#tell({ type: "scared", cave: this.cave });
  }

  #sense(): void {
    const { pits, bats, wumpus } = this.warnings;
    this.journal.write({ type: "sensed", cave: this.cave, pits, bats, wumpus });
  }

  #countNextDoor(hazards: readonly number[]): number {
    let count = 0;
    for (const cave of hazards) if (areJoined(this.cave, cave)) count++;
    return count;
  }

  #begin(allowed: boolean, rule: string): void {
    if (this.outcome !== null) throw new Error("the hunt is over");
    if (!allowed) throw new RangeError(rule);
    this.events = [];
  }

  #tell(event: WumpusEvent): void {
    this.events.push(event);
    this.journal.write(event);
  }

  #end(ending: Ending): void {
    this.#tell({ type: ending });
    this.outcome = OUTCOMES[ending];
  }
}
