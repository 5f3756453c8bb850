// A small game. It gets prompts, undo, recordings, agents and the browser from the engine:
//   gridlings play examples/minesweeper.ts
import {
  game,
  type Metrics,
  type Outcome,
  type ParamsOf,
  param,
  type Random,
  type Setup,
  shape,
} from "gridlings";

const schema = {
  size: param(shape.integer(5, 9), 6, "squares along each side"),
  mines: param(shape.integer(1, 20), 4, "hidden mines"),
};

class Square {
  mined: boolean = false;
  open: boolean = false;
  neighbours: Square[] = [];

  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  get name(): string {
    return `${"abcdefghi"[this.x]}${this.y + 1}`;
  }

  get minesNear(): number {
    return this.neighbours.filter((square: Square): boolean => square.mined).length;
  }

  get symbol(): string {
    if (!this.open) return "#";
    return this.mined ? "*" : String(this.minesNear || ".");
  }

  touches({ x, y }: Square): boolean {
    return Math.max(Math.abs(x - this.x), Math.abs(y - this.y)) === 1;
  }

  /** A square with no mine near it opens its neighbours too. */
  dig(): void {
    if (this.open) return;
    this.open = true;
    if (!this.mined && this.minesNear === 0) for (const square of this.neighbours) square.dig();
  }
}

type Field = ParamsOf<typeof schema> & { readonly squares: Square[]; readonly random: Random };

const isClosed = (square: Square): boolean => !square.open;

export default game({
  name: "minesweeper",
  about: [
    "Open every square that hides no mine.",
    "The first is safe, and a number counts the mines around its square.",
  ],
  controls: ["Type a square, such as b3, to open it."],
  schema,

  start({ params: { size, mines }, random }: Setup<ParamsOf<typeof schema>>): Field {
    const squares: Square[] = [];
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) squares.push(new Square(x, y));
    for (const square of squares) square.neighbours = squares.filter(square.touches, square);
    return { size, mines, squares, random };
  },

  actions: ({ squares }: Field): string[] =>
    squares.filter(isClosed).map((square: Square): string => square.name),

  act({ squares, mines, random }: Field, name: string): string[] {
    // The mines are laid only now, so that the first square is never one.
    if (!squares.some((square: Square): boolean => square.mined)) {
      const others = squares.filter((square: Square): boolean => square.name !== name);
      for (const square of random.shuffle(others).slice(0, mines)) square.mined = true;
    }
    squares.find((square: Square): boolean => square.name === name)?.dig();
    return [`You open ${name}.`];
  },

  outcome({ squares }: Field): Outcome | null {
    const struck = squares.some(({ open, mined }: Square): boolean => open && mined);
    if (struck) return { result: "lost", reason: "That was a mine." };
    const cleared = squares.every(({ open, mined }: Square): boolean => open || mined);
    return cleared ? { result: "won", reason: "The field is clear." } : null;
  },

  metrics: ({ squares }: Field): Metrics => ({ closed: squares.filter(isClosed).length }),

  picture({ size, squares }: Field): string[] {
    const rows = [`  ${[..."abcdefghi".slice(0, size)].join(" ")}`];
    for (const { y, symbol } of squares) rows[y + 1] = `${rows[y + 1] ?? y + 1} ${symbol}`;
    return rows;
  },
});
