import type { JSX } from "preact";
import { PlayButton, Speed, Timeline } from "../shell/timeline.tsx";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";

const SPEEDS = [1, 2, 5, 10, 30, 60, 300, 1200, 6000];

/** A simulation's controls, in one bar. */
export function Transport(props: ViewProps): JSX.Element {
  const { session, frame } = props;
  const isAtStart = frame.step === 0;
  return (
    <div class="transport">
      <Button
        icon="restart"
        label="Restart"
        disabled={isAtStart}
        onClick={(): unknown => session.seek(0)}
      />
      <Button
        icon="back"
        label="Step back"
        disabled={isAtStart}
        onClick={(): unknown => session.undo()}
      />
      <PlayButton session={session} />
      <Button
        icon="step"
        label="Step"
        disabled={!session.canPlay}
        onClick={(): unknown => session.step()}
      />
      <Speed session={session} speeds={SPEEDS} />
      <Timeline {...props} />
    </div>
  );
}
