/** The form of a world's parameters, made from its schema. */
import type { JSX, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.ts";
import { writeTyped } from "../../engine/json.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Message, Notice } from "../ui/notice.tsx";
import { sentenceOf, wordsOf } from "../ui/words.ts";
import type { Field, Plan, RunInfo } from "../worker/frames.ts";
import { planOf } from "../worker/plan.ts";
import { readLink } from "./link.ts";
import type { ViewProps } from "./view.ts";
import "./settings.css";

export type Amend = (typed: Plan["typed"], changed: string) => Plan["typed"];

interface SettingsProps extends ViewProps {
  readonly amend?: Amend;
  readonly ownParams?: readonly string[];
  onClose(): void;
}

const SEED: Field = {
  name: "seed",
  control: { type: "integer", min: 0, max: MAX_SEED },
  help: "the same seed gives the same run; empty draws one",
  default: null,
  hidden: false,
};

export function Settings({
  session,
  world,
  run,
  ownParams = [],
  amend = (typed: Plan["typed"]): Plan["typed"] => typed,
  onClose,
}: SettingsProps): JSX.Element {
  // Only what was set goes to the world, since the rest may depend on it.
  const [typed, setTyped] = useState(session.plan.typed);
  const [isReset, setReset] = useState(false);
  const [seed, setSeed] = useState(String(run.seed));
  const [fault, setFault] = useState<Message | null>(null);
  const fields = world.fields.filter(({ name }: Field): boolean => !ownParams.includes(name));

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const set = Object.entries(typed).filter(([, text]: string[]): boolean => text.trim() !== "");
    try {
      const chosen = seed.trim() === "" ? null : readLink(`seed=${encodeURIComponent(seed)}`).seed;
      const plan = {
        ...planOf({}, chosen),
        typed: Object.fromEntries(set),
        agents: session.agents,
      };
      if (await session.open(plan)) return onClose();
      setFault(session.notice);
      session.tell(null);
    } catch (error) {
      setFault({ text: messageOf(error), kind: "error" });
    }
  }

  const reset = (): void => {
    setTyped({});
    setReset(true);
  };
  const row = (field: Field): JSX.Element => (
    <Row
      key={field.name}
      field={field}
      text={typed[field.name] ?? unsetText(field, isReset ? null : run)}
      onText={(text: string): void => setTyped(amend({ ...typed, [field.name]: text }, field.name))}
    />
  );
  return (
    <Dialog title="Settings" onClose={onClose}>
      <form noValidate onSubmit={submit}>
        <div class="settings">
          {fields.filter((field: Field): boolean => !isLong(field)).map(row)}
          <Row field={SEED} text={seed} onText={setSeed} />
          {fields.filter(isLong).map(row)}
        </div>
        <div class="dialog-foot">
          <Notice message={fault} />
          {session.connection.busy && (
            <Button icon="stop" onClick={(): void => session.stop()}>
              Stop
            </Button>
          )}
          <Button kind="quiet" onClick={reset}>
            Defaults
          </Button>
          <Button kind="primary" type="submit">
            Start
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function isLong({ control }: Field): boolean {
  return control.type === "data" || control.type === "text";
}

/** What a field that was not set shows. Lists and tables stay empty, with their default as an example. */
function unsetText({ name, control, hidden, default: usual }: Field, run: RunInfo | null): string {
  const value = run === null || hidden ? usual : run.params[name];
  return value === null || control.type === "data" ? "" : writeTyped(value);
}

interface RowProps {
  readonly field: Field;
  readonly text: string;
  onText(text: string): void;
}

function Row({ field, text, onText }: RowProps): JSX.Element {
  const id = useId();
  const { control } = field;
  const range =
    "min" in control && field !== SEED ? ` (${control.min}\u00a0to\u00a0${control.max})` : "";
  const shared = {
    id,
    value: text,
    "aria-describedby": `${id}-help`,
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLSelectElement>): void =>
      onText(event.currentTarget.value),
  };
  const toggle = (event: TargetedEvent<HTMLInputElement>): void =>
    onText(String(event.currentTarget.checked));
  const example = field.default === null ? "" : writeTyped(field.default).slice(0, 80);
  return (
    <div class={isLong(field) ? "setting setting-long" : "setting"}>
      <label for={id}>{sentenceOf(wordsOf(field.name))}</label>
      {control.type === "choice" ? (
        <select {...shared}>
          {field.default === null && <option value="">not set</option>}
          {control.options.map(
            (option: string): JSX.Element => (
              <option key={option}>{option}</option>
            ),
          )}
        </select>
      ) : control.type === "boolean" ? (
        <input {...shared} type="checkbox" checked={text === "true"} onInput={toggle} />
      ) : "min" in control ? (
        <input
          {...shared}
          type="text"
          inputMode={control.min < 0 || control.type === "number" ? "text" : "numeric"}
          placeholder={example}
          autocomplete="off"
        />
      ) : (
        <input
          {...shared}
          type="text"
          placeholder={example}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
        />
      )}
      <small id={`${id}-help`}>{sentenceOf(field.help) + range}</small>
    </div>
  );
}
