/**
 * The contract of a world's view. A folder `views/<world>/` is found by its name, and loads only when
 * its world is opened. Its `index.tsx` exports a `View` as its default, and its `preview.tsx` a
 * `Preview`. A user's world gets the plain view. No rule lives in a view.
 */
import type { ComponentChildren } from "preact";
import type { Params } from "../../engine/params.ts";
import type { Frame, RunInfo, WorldInfo } from "../worker/frames.ts";
import type { Session } from "./session.ts";

export interface ViewProps<F extends Frame = Frame, P extends Params = Params> {
  readonly session: Session;
  readonly world: WorldInfo;
  /** A new object for each new run, and the same one while it goes on. */
  readonly run: RunInfo<P>;
  readonly frame: F;
}

export interface View<F extends Frame = Frame, P extends Params = Params> {
  /** Renders its board inside a `GameLayout`, or renders a `SimulationPage`. */
  Page(props: ViewProps<F, P>): ComponentChildren;
  /** Opens files in its world's own format itself, when one comes as `session.puzzleFile`. */
  readonly readsPuzzles?: boolean;
  /** The parameters to start with when there is no link and no unfinished run. */
  opening?(): Partial<P>;
}

/** A world's living picture on the home page: a short run that plays again and again. */
export interface Preview<F extends Frame = Frame> {
  readonly params: Params;
  readonly seed: number;
  /** The built-in agent that plays a game. */
  readonly agent?: string;
  /** The most frames, and for a simulation the steps from each to the next. */
  readonly frames: number;
  readonly stride?: number;
  /** How long each frame is shown. */
  readonly frameMs: number;
  /** Fills a box of 4 by 3. It is decoration, so it holds nothing that takes the focus. */
  Picture(props: { readonly frame: F }): ComponentChildren;
}
