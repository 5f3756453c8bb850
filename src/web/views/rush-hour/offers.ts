import { useContext, useEffect } from "preact/hooks";
import { Embedded } from "../../shell/embedded.ts";
import type { Session } from "../../shell/session.ts";
import { useEvent } from "../../ui/hooks.ts";
import type { Asked } from "./types.ts";

/** Opens a text that is pasted onto the page, and a file of puzzles that comes to the shell. */
export function useOffers({ puzzleFile }: Session, ask: (asked: Asked) => void): void {
  const isEmbedded = useContext(Embedded);
  useEffect((): void => void (puzzleFile && ask({ type: "open", file: puzzleFile })), [puzzleFile]);
  useEvent("paste", ({ clipboardData }: ClipboardEvent): void => {
    const text = clipboardData?.getData("text");
    if (text && !isEmbedded && !document.querySelector("dialog[open]")) ask({ type: "open", text });
  });
}
