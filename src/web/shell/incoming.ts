import { useEffect, useRef } from "preact/hooks";
import { useSite } from "../site.ts";
import { useEvent } from "../ui/hooks.ts";
import { openFile, openText } from "./files.ts";
import type { Session } from "./session.ts";

/** Opens a file that is dropped on the page, and each new save of one that was named to `gridlings web`. */
export function useIncomingFiles(session: Session, isWholePage: boolean): void {
  useEvent("dragover", (event: DragEvent): void => {
    if (isWholePage && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useEvent("drop", (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!isWholePage || !file) return;
    event.preventDefault();
    if (session.opened) void openFile(session, file);
  });

  const saved = useSite()?.document;
  const before = useRef(saved);
  useEffect((): void => {
    const isNew = saved && before.current && saved.text !== before.current.text;
    before.current = saved;
    if (isNew && saved.world === session.opened?.world.name) void openText(session, saved);
  }, [saved]);
}
