import type { Preview } from "../shell/view.ts";
import type { Frame } from "../worker/frames.ts";
import { openHost } from "../worker/open.ts";
import { planOf } from "../worker/plan.ts";
import { loadSource } from "../worker/sources.ts";

/** Every frame of a preview's run, so that the page can play it again and again with no worker. */
export async function film(name: string, preview: Omit<Preview, "Picture">): Promise<Frame[]> {
  const { params, seed, agent, frames, stride = 1 } = preview;
  const { world } = await loadSource({ world: name });
  const agents = world.type === "game" ? Array(4).fill(agent ?? "random") : [];
  const host = openHost(
    world,
    params,
    { ...planOf({}, seed), agents },
    { audit: false, onStep(): void {} },
  );
  const filmed = [host.frame()];
  while (filmed.length < frames && host.run.outcome === null) {
    await host.advance(stride);
    filmed.push(host.frame());
  }
  return filmed;
}
