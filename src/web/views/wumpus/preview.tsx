import type { JSX } from "preact";
import type { Preview } from "../../shell/view.ts";
import type { WumpusFrame } from "./frame.ts";
import { SIDE, SPOTS } from "./geometry.ts";
import { CaveMap } from "./map.tsx";

/** A close view that drifts after the hunter. */
function Picture({ frame }: { readonly frame: WumpusFrame }): JSX.Element {
  const { x, y } = SPOTS[frame.observation.cave];
  const drift = `${(-40 * x) / SIDE}% ${(-85 * y) / SIDE}%`;
  return (
    <div class="wumpus-close-up" style={{ "--drift": drift }}>
      <CaveMap frame={frame} />
    </div>
  );
}

export default {
  params: {},
  seed: 12,
  agent: "best",
  frames: 40,
  frameMs: 950,
  Picture,
} satisfies Preview<WumpusFrame>;
