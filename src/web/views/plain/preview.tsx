import type { JSX } from "preact";
import type { Preview } from "../../shell/view.ts";
import type { GameFrame } from "../../worker/frames.ts";
import { TextPicture } from "./text-picture.tsx";

export default {
  params: {},
  seed: 1,
  agent: "random",
  frames: 30,
  frameMs: 800,
  Picture: ({ frame }: { readonly frame: GameFrame }): JSX.Element => (
    <TextPicture lines={frame.lines} />
  ),
} satisfies Preview<GameFrame>;
