/** The plain data that passes between the page and the worker that owns the `Run`. */
import type { Line, Raster } from "../../engine/drawing.ts";
import type { Params } from "../../engine/params.ts";
import type { Control } from "../../engine/shape.ts";
import type { Program } from "../../engine/site.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";

export interface WorldSource {
  /** A built-in name, or a user's module. */
  readonly world: string | Program;
  /** The user's classes, as `--code` gives them. */
  readonly code?: Program;
  /** The user's agent, which joins the game's own under its file's name. */
  readonly agent?: Program;
  /** For a student's code: its loops are watched, and its prints go to this broadcast channel. */
  readonly tutor?: { readonly channel: string; readonly limitMs: number };
}

/** Who sits in each seat: a built-in agent's name, or `null` for a person. A seat left out is a person's. */
export type Seating = readonly (string | null)[];

/** All that is needed to make a run again. A link is a plan written down. */
export interface Plan {
  /** Drawn if `null`. */
  readonly seed: number | null;
  /** The parameters that were set, as a person would type them. */
  readonly typed: Readonly<Record<string, string>>;
  /** A game's actions, with those that were undone. */
  readonly actions: readonly string[];
  /** The furthest step that was reached, and the one on show. */
  readonly length: number;
  readonly step: number;
  readonly agents: Seating;
  /** The first of the actions that an agent chose, from 1. */
  readonly helped?: number;
}

/** One parameter, for a form. */
export interface Field {
  readonly name: string;
  readonly control: Control;
  readonly help: string;
  readonly default: unknown;
  readonly hidden: boolean;
}

export interface WorldInfo {
  readonly type: "game" | "simulation";
  readonly name: string;
  readonly title: string;
  readonly about: readonly string[];
  readonly fields: readonly Field[];
  readonly stepLimit: number;
  /** The names of all its classes, and of those among them that came from the user's code. */
  readonly kinds: readonly string[];
  readonly code: readonly string[];
  /** These three are empty for a simulation. */
  readonly keys: Readonly<Record<string, string>>;
  readonly controls: readonly string[];
  readonly agents: readonly string[];
}

export interface RunInfo<P extends Params = Params> {
  readonly seed: number;
  /** The parameters that were set. */
  readonly given: Partial<P>;
  /** The same, as a person would type them. */
  readonly typed: Plan["typed"];
  /** All of them, settled. */
  readonly params: P;
  readonly seats: readonly string[];
}

interface Moment {
  readonly step: number;
  /** The furthest step that was reached. */
  readonly length: number;
  readonly outcome: Outcome | null;
  readonly metrics: Metrics;
  readonly status: string;
}

export interface LogEntry {
  /** From 1. */
  readonly step: number;
  readonly seat: number;
  readonly action: string;
  /** Its events, in the world's words. */
  readonly words: readonly string[];
}

/** `O` is the world's observation, `E` its event and `T` what it reveals. */
export interface GameFrame<O = unknown, E = unknown, T = unknown> extends Moment {
  readonly type: "game";
  /** The seat whose turn it is. */
  readonly turn: number;
  /** The seat that `observation` and `outcome` belong to: a person's, if any seat is. */
  readonly seat: number;
  readonly observation: O;
  /** The legal actions; none once the game is over. */
  readonly actions: readonly string[];
  /** What the latest action caused. */
  readonly events: readonly E[];
  /** `null` unless the game is over or agents fill every seat. */
  readonly truth: T | null;
  /** The terminal's picture. */
  readonly lines: readonly Line[];
  /** Every action up to `length`. */
  readonly history: readonly string[];
  /** The first of those that an agent chose, from 1. */
  readonly helped?: number;
  /** The latest entries up to `step`, oldest first. */
  readonly log: readonly LogEntry[];
}

/** The metrics at evenly spaced steps. */
export interface Series {
  readonly steps: readonly number[];
  readonly values: Readonly<Record<string, readonly number[]>>;
}

export interface SimulationFrame extends Moment {
  readonly type: "simulation";
  readonly raster: Raster;
  readonly series: Series;
}

export type Frame = GameFrame | SimulationFrame;

export interface Opened {
  readonly world: WorldInfo;
  readonly run: RunInfo;
  readonly frame: Frame;
}

export interface Cell {
  readonly x: number;
  readonly y: number;
}
