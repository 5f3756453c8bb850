import { type SimulationSpec, simulation } from "../engine/define.ts";
import type { Raster } from "../engine/drawing.ts";
import type { Params } from "../engine/params.ts";
import type { Metrics, Setup, Simulation } from "../engine/world.ts";
import { Habitat } from "./habitat.ts";
import { misuse } from "./plane.ts";

/**
 * Makes a simulation whose whole state is a habitat. It starts with `new Place(setup)`, and takes its
 * step, its raster and its metrics from the habitat's methods, unless `spec` has its own.
 */
export function simulationOf<P extends Params, H extends Habitat>(
  Place: new (setup: Setup<P>) => H,
  spec: Partial<SimulationSpec<P, NoInfer<H>>> & { readonly name: string },
): Simulation<P, H> {
  if (!(Place?.prototype instanceof Habitat)) {
    throw misuse("simulationOf", "a class that extends Habitat", Place);
  }
  return simulation({
    start: (setup: Setup<P>): H => new Place(setup),
    step: (habitat: H): void => habitat.update(),
    raster: (habitat: H): Raster => habitat.raster(),
    metrics: (habitat: H): Metrics => habitat.metrics(),
    ...spec,
  });
}
