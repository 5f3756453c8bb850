import type { JSX } from "preact";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

export interface Message {
  readonly text: string;
  readonly kind: "info" | "error";
}

interface NoticeProps {
  readonly message: Message | null;
  onClose?(): void;
}

/** A message, which a screen reader reads as it appears. */
export function Notice({ message, onClose }: NoticeProps): JSX.Element | null {
  if (message === null) return null;
  const isError = message.kind === "error";
  return (
    <div key={message} class={`notice notice-${message.kind}`}>
      <Icon name={isError ? "warning" : "info"} />
      <p role={isError ? "alert" : "status"}>{message.text}</p>
      {onClose && <Button kind="quiet" small icon="close" label="Dismiss" onClick={onClose} />}
    </div>
  );
}

interface WorkingProps {
  readonly text?: string;
  /** From 0 to 1, if it is known. */
  readonly share?: number | null;
  onStop(): void;
}

/** A slow job, with the way to stop it. */
export function Working({ text = "Working…", share, onStop }: WorkingProps): JSX.Element {
  return (
    <div class="notice">
      <span class="spinner" />
      <p role="status">{text}</p>
      {typeof share === "number" && <progress value={share} aria-label="Progress" />}
      <Button small icon="stop" onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}
