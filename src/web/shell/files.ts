/** Saving and opening a session's files. */
import { messageOf } from "../../engine/errors.ts";
import { isJson, plural } from "../../engine/text.ts";
import { hrefOf } from "../route.ts";
import { download, readFile, type TextFile } from "../ui/files.tsx";
import type { Session } from "./session.ts";

const ENDINGS = { recording: "json", csv: "csv", gif: "gif" };

/** A file on its way to the page of the world that it belongs to. */
let handedOver: TextFile | undefined;

/** With "assign", the browser's Back returns to the page that is left. */
export function handOver(
  file: TextFile,
  world: string,
  how: "replace" | "assign" = "replace",
): void {
  handedOver = file;
  location[how](hrefOf([world]));
}

export function takeHandedOver(): TextFile | undefined {
  const file = handedOver;
  handedOver = undefined;
  return file;
}

export async function saveRun(session: Session, format: keyof typeof ENDINGS): Promise<void> {
  session.player.pause();
  const blob = await session.request("write", format);
  if (blob === undefined || session.opened === null) return;
  const { world, run } = session.opened;
  download(blob, `${world.name}-${run.seed}.${ENDINGS[format]}`);
}

/** Opens a recording, a scenario or a puzzle. Of a file that holds many, it opens the first. */
export async function openText(session: Session, file: TextFile): Promise<boolean> {
  if (session.viewReadsPuzzles && !isJson(file.name, file.text)) {
    session.offer(file);
    return true;
  }
  const plans = await session.request("read", file.text, file.name);
  if (typeof plans === "string") handOver(file, plans, "assign");
  if (!Array.isArray(plans) || !(await session.open(plans[0], `${file.name}: `))) return false;
  const which = plans.length > 1 ? `the first of ${plural(plans.length, "board")} in ` : "";
  session.tell(`Opened ${which}${file.name}.`);
  return true;
}

export async function openFile(session: Session, file: File): Promise<void> {
  try {
    await openText(session, { name: file.name, text: await readFile(file) });
  } catch (error) {
    session.tell(messageOf(error), "error");
  }
}
