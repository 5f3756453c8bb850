import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { GameLayout } from "../../shell/game-layout.tsx";
import type { ViewProps } from "../../shell/view.ts";
import { Button } from "../../ui/button.tsx";
import { numberOf } from "../../ui/words.ts";
import type { GameFrame } from "../../worker/frames.ts";
import { TextPicture } from "./text-picture.tsx";

const MAX_BUTTONS = 40;

/** Any game, from its text picture and its legal actions. */
export function PlainGame(props: ViewProps<GameFrame>): JSX.Element {
  const { session, world, frame } = props;
  const [words, setWords] = useState("");

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await session.act(words)) setWords("");
  }

  // Keyed by place, so that the focus stays in the list when its action is used up.
  const button = (action: string, place: number): JSX.Element => (
    <Button
      key={place}
      small
      kind={action === session.hint?.action ? "primary" : undefined}
      disabled={!session.canAct}
      onClick={(): unknown => session.act(action)}
    >
      {action}
    </Button>
  );
  const unlisted = frame.actions.length - MAX_BUTTONS;
  const help = world.controls.map((line: string): JSX.Element => <p key={line}>{line}</p>);
  return (
    <GameLayout {...props} help={help}>
      <div class="plain-game">
        <TextPicture lines={frame.lines} />
        <p>{frame.status}</p>
        <fieldset class="plain-actions" aria-label="Legal actions">
          {frame.actions.slice(0, MAX_BUTTONS).map(button)}
          {unlisted > 0 && <span class="muted">and {numberOf(unlisted)} more, to type</span>}
        </fieldset>
        <form class="plain-prompt" onSubmit={submit}>
          <input
            type="text"
            aria-label="Type an action"
            placeholder="Or type an action"
            autocomplete="off"
            autocapitalize="off"
            value={words}
            onInput={(event: TargetedEvent<HTMLInputElement>): void =>
              setWords(event.currentTarget.value)
            }
          />
          <Button type="submit" icon="next" label="Take the action" />
        </form>
      </div>
    </GameLayout>
  );
}
