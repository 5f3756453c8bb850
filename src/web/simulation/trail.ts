import type { Cell, SimulationFrame } from "../worker/frames.ts";
import type { Skin } from "./skin.ts";

/** Each is a question to the world, so there is a limit. */
const MAX_CELLS = 100;
const MAX_REACH = 60;

/** Where else the agent that was in a cell may be by now, nearest first: the cells in reach that an agent has entered. */
export function trailOf(
  from: Cell,
  before: SimulationFrame,
  now: SimulationFrame,
  { firstAgent = Infinity }: Skin,
): Cell[] {
  const { width, height, cells } = now.raster;
  const old = before.raster.cells;
  if (old[from.y * width + from.x] < firstAgent) return [];
  const reach = Math.min(Math.abs(now.step - before.step), MAX_REACH);
  const entered: Cell[] = [];
  for (let y = Math.max(0, from.y - reach); y <= Math.min(height - 1, from.y + reach); y++) {
    for (let x = Math.max(0, from.x - reach); x <= Math.min(width - 1, from.x + reach); x++) {
      const cell = y * width + x;
      if (cells[cell] >= firstAgent && cells[cell] !== old[cell]) entered.push({ x, y });
    }
  }
  const distance = ({ x, y }: Cell): number => Math.hypot(x - from.x, y - from.y);
  return entered.sort((a: Cell, b: Cell): number => distance(a) - distance(b)).slice(0, MAX_CELLS);
}
