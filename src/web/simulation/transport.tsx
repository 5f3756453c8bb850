import type { JSX } from "preact";
import { Stepper, Timeline } from "../shell/timeline.tsx";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";

const SPEEDS = [1, 2, 5, 10, 30, 60, 300, 1200, 6000];

/** A simulation's controls, in one bar. */
export function Transport(props: ViewProps): JSX.Element {
  const { session, frame } = props;
  return (
    <div class="transport">
      <Button
        icon="restart"
        label="Restart"
        disabled={frame.step === 0}
        onClick={(): unknown => session.seek(0)}
      />
      <Stepper {...props} speeds={SPEEDS} />
      <Timeline {...props} />
    </div>
  );
}
