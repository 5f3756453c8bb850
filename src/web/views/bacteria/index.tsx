import type { JSX } from "preact";
import type { View, ViewProps } from "../../shell/view.ts";
import { type Scene, SimulationPage } from "../../simulation/simulation-page.tsx";
import type { Plan, SimulationFrame } from "../../worker/frames.ts";
import { EDITOR } from "./editor.ts";
import { SKIN } from "./skin.ts";

const SCENES: readonly Scene[] = [
  { title: "The classic dish", speed: 5, params: {} },
  {
    title: "A crowded hill",
    speed: 5,
    params: { width: 40, height: 26, scatter: { Eater: 24, Floater: 16, Divider: 8 } },
  },
  {
    title: "Rich depths",
    speed: 10,
    params: {
      width: 64,
      height: 40,
      environment: "gradient",
      scatter: { Eater: 90, Floater: 60, Divider: 3 },
    },
  },
  {
    title: "300 × 300",
    speed: 30,
    params: { width: 300, height: 300, scatter: { Eater: 2000, Floater: 1000, Divider: 20 } },
  },
];

/** A new dish loses the old one's paint, and would be empty without someone to put in it. */
function amend(typed: Plan["typed"], changed: string): Plan["typed"] {
  if (!["width", "height", "environment", "initialNutrients"].includes(changed)) return typed;
  const scatter =
    typed.organisms || typed.scatter ? (typed.scatter ?? "") : "Eater=2,Floater=2,Divider=2";
  const environment = changed === "initialNutrients" ? { environment: "uniform" } : null;
  return { ...typed, ...environment, nutrients: "", scatter };
}

function Page(props: ViewProps<SimulationFrame>): JSX.Element {
  return <SimulationPage {...props} skin={SKIN} editor={EDITOR} scenes={SCENES} amend={amend} />;
}

export default { Page } satisfies View<SimulationFrame>;
