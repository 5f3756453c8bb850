import type { JSX } from "preact";
import type { Preview } from "../../shell/view.ts";
import { type CaveFrame, chartOf } from "./chart.ts";
import { Scene } from "./scene.tsx";

function Picture({ frame }: { readonly frame: CaveFrame }): JSX.Element {
  const { position, size } = frame.observation;
  const chart = chartOf(frame.observation, frame.truth);
  return (
    <div class="cave-preview" style={{ "--height": (position[1] - 1) / (size - 1) }}>
      <Scene frame={frame} chart={chart} label="A cave" />
    </div>
  );
}

export default {
  params: { rooms: [".^.+.", "~.~..", "^^..^", "~.^.~", ".~..."], cureChance: 1 },
  seed: 1,
  agent: "best",
  frames: 20,
  frameMs: 950,
  Picture,
} satisfies Preview<CaveFrame>;
