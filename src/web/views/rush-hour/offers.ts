import { useContext, useEffect } from "preact/hooks";
import { Embedded } from "../../shell/embedded.ts";
import type { Asked } from "./types.ts";

/** Opens a text that is pasted onto the page, or a file that is dropped on it. */
export function useOffers(ask: (asked: Asked) => void): void {
  const isEmbedded = useContext(Embedded);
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
    // On the document, to come before the shell, which would open only the first puzzle of a file.
    const listening = new AbortController();
    document.addEventListener("paste", paste, { signal: listening.signal });
    document.addEventListener("drop", drop, { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
}
