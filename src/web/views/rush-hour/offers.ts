import { useContext, useEffect } from "preact/hooks";
import { Embedded } from "../../shell/embedded.ts";
import type { Session } from "../../shell/session.ts";
import type { Asked } from "./types.ts";

/** Opens a text that is pasted onto the page, a file that is dropped on it, and the rest of a file that the shell opened. */
export function useOffers(session: Session, ask: (asked: Asked) => void): void {
  const isEmbedded = useContext(Embedded);
  const { fileOfMany } = session;
  useEffect((): void => void (fileOfMany && ask({ type: "open", file: fileOfMany })), [fileOfMany]);
  useEffect((): (() => void) | undefined => {
    if (isEmbedded) return;
    const paste = ({ clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData("text");
      if (text && !document.querySelector("dialog[open]")) ask({ type: "open", text });
    };
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      ask({ type: "open", file });
    };
    // On the document, to come before the shell, which would refuse a whole file for one broken puzzle.
    const listening = new AbortController();
    document.addEventListener("paste", paste, { signal: listening.signal });
    document.addEventListener("drop", drop, { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
}
