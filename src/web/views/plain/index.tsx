/** The view of a world that has none of its own, such as a user's. */
import type { JSX } from "preact";
import type { View, ViewProps } from "../../shell/view.ts";
import { SimulationPage } from "../../simulation/simulation-page.tsx";
import { PlainGame } from "./game.tsx";

function Page({ frame, ...rest }: ViewProps): JSX.Element {
  return frame.type === "game" ? (
    <PlainGame {...rest} frame={frame} />
  ) : (
    <SimulationPage {...rest} frame={frame} />
  );
}

export default { Page } satisfies View;
