// Writes the built-in Rush Hour levels with the built generator. See docs/generate.md.
import { writeFileSync } from "node:fs";
import { Board, countStates, GRADE_MOVES, generate, solve } from "../dist/rush-hour.js";

const PER_GRADE = 25;
/** Harder puzzles are too rare to ask for, though the search may come upon one. */
const HIGHEST_AIM = 43;

const levels = new Map();
let seed = 0;

function everyWallMatters({ board, moves }) {
  const without = (at) => Board.load(`${board.slice(0, at)}o${board.slice(at + 1)}`);
  return [...board.matchAll(/x/g)].every(({ index }) => solve(without(index)).moves < moves);
}

function addLevel(request) {
  for (const wanted = levels.size + 1; levels.size < wanted;) {
    const [level] = generate({ ...request, seed: ++seed });
    // Two positions of the same cars would agree in their states and in their number of empty cells.
    const kind = `${countStates(Board.load(level.board))} ${level.board.split("o").length}`;
    if (!levels.has(kind) && everyWallMatters(level)) levels.set(kind, level);
  }
}

for (const { minMoves, maxMoves } of Object.values(GRADE_MOVES)) {
  const choices = Math.min(maxMoves, HIGHEST_AIM) - minMoves + 1;
  for (let place = 0; place < PER_GRADE; place++) {
    const moves = minMoves + Math.floor((place * choices) / PER_GRADE);
    const walls = place % 10 === 9 ? 2 : place % 5 === 4 ? 1 : 0;
    addLevel({ minMoves: moves, maxMoves: maxMoves > HIGHEST_AIM ? maxMoves : moves, walls });
  }
}

const lines = [...levels.values()]
  .sort((a, b) => a.moves - b.moves)
  .map(({ board, moves }) => `  [${moves}, "${board}"],\n`);
writeFileSync(
  "src/worlds/rush-hour/level-boards.ts",
  `/** Written by scripts/make-levels.js. */
export const LEVEL_BOARDS: readonly (readonly [moves: number, board: string])[] = [
${lines.join("")}];
`,
);
