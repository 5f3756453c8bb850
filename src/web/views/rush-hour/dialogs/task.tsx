import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../../engine/errors.ts";
import { type Message, Notice, Working } from "../../../ui/notice.tsx";
import { Stopped } from "../../../worker/jobs.ts";

/** `jams.txt:12: …` suits a terminal. Here it reads `jams.txt, line 12: …`. */
export function withLine(message: string): string {
  return message.replace(/^([^:]*):(\d+): /, "$1, line $2: ");
}

export interface Task {
  /** The work in hand with its Stop, or what went wrong with the last. */
  readonly status: JSX.Element;
  readonly isBusy: boolean;
  attempt(text: string, work: () => Promise<unknown>): Promise<void>;
}

/** A dialog's slow work, which can be stopped and may fail. */
export function useTask(onStop: () => void): Task {
  const [doing, setDoing] = useState<string | null>(null);
  const [fault, setFault] = useState<Message | null>(null);
  async function attempt(text: string, work: () => Promise<unknown>): Promise<void> {
    if (doing !== null) return;
    setDoing(text);
    setFault(null);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Stopped))
        setFault({ text: withLine(messageOf(error)), kind: "error" });
    } finally {
      setDoing(null);
    }
  }
  const status =
    doing === null ? <Notice message={fault} /> : <Working text={doing} onStop={onStop} />;
  return { status, isBusy: doing !== null, attempt };
}
