/** Files that come into the page and go out of it. */
import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { InputError } from "../../engine/errors.ts";
import { Button, type ButtonProps } from "./button.tsx";

const MAX_MEGABYTES = 64;

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** A UTF-8 file's text, without a byte order mark. */
export async function readFile(file: File, megabytes: number = MAX_MEGABYTES): Promise<string> {
  if (file.size <= megabytes * 1024 * 1024) return file.text();
  throw new InputError(`${file.name}: it is larger than the limit of ${megabytes} MB`);
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout((): void => URL.revokeObjectURL(href), 60_000);
}

interface FileButtonProps extends ButtonProps {
  onFile(file: File): unknown;
}

/** A button that asks for a file. */
export function FileButton({ onFile, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    // Emptied, so that choosing the same file again counts as a change.
    currentTarget.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Button icon="open" {...button} onClick={(): void => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
