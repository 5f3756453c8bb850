import type { JSX } from "preact";
import type { Observation } from "../../../worlds/rush-hour/observe.ts";
import type { Preview } from "../../shell/view.ts";
import type { GameFrame } from "../../worker/frames.ts";
import { Lot, Parked } from "./art/lot.tsx";

export default {
  params: { board: "ooBooCDDBooCoAAoEFoGHHEFIGoJKKILLJMM" },
  seed: 1,
  agent: "best",
  frames: 40,
  frameMs: 650,
  Picture: ({ frame }: { readonly frame: GameFrame<Observation> }): JSX.Element => (
    <Lot layout={frame.observation} isOpen={frame.outcome !== null}>
      <Parked cars={frame.observation.cars} />
    </Lot>
  ),
} satisfies Preview<GameFrame<Observation>>;
