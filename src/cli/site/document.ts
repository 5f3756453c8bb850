/** A recording, a scenario or a puzzle that is named on the command line, and the world that opens it. */
import { basename } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { readJson } from "../../engine/json.ts";
import { isRecording, readRecording } from "../../engine/recording.ts";
import { scenariosIn } from "../../engine/scenarios.ts";
import type { Site } from "../../engine/site.ts";
import { isJson, listOf, quote } from "../../engine/text.ts";
import { readText } from "../../node/files.ts";
import { WORLDS } from "../../worlds/list.ts";
import { Board } from "../../worlds/rush-hour/board.ts";
import { layoutOf } from "../../worlds/rush-hour/formats/draft.ts";
import { draftsIn } from "../../worlds/rush-hour/formats/reader.ts";

/** Checks the file, so that a fault is reported in the terminal with its line. `named` is the `--world` flag. */
export async function readDocument(file: string, named?: string): Promise<Site["document"]> {
  const [name, text] = [basename(file), readText(file)];
  if (isRecording(text)) return { name, text, world: worldOfRecording(text, file) };
  const world = named ?? (isJson(file, text) ? await worldOfScenario(text, file) : "rush-hour");
  if (world === "rush-hour" && !isJson(file, text)) checkPuzzles(text, file);
  else scenariosIn((await WORLDS[world].load()).default, text, file);
  return { name, text, world };
}

/** One sound puzzle is enough, since the page lists the broken ones in their places. */
function checkPuzzles(text: string, file: string): void {
  let firstFault: unknown;
  for (const draft of draftsIn(text, { source: file })) {
    try {
      Board.from(layoutOf(draft));
      return;
    } catch (error) {
      firstFault ??= error;
    }
  }
  throw firstFault;
}

function worldOfRecording(text: string, file: string): string {
  const { world } = readRecording(text, file);
  if (Object.hasOwn(WORLDS, world)) return world;
  throw new InputError(
    `${file}: name the file of the world ${quote(world)}, and open the recording in its page`,
  );
}

/** The world that knows the most of a scenario's keys, so that a misspelt one is reported by the right world. */
async function worldOfScenario(text: string, file: string): Promise<string> {
  const keys = readJson(text, file, (json: unknown): string[] => Object.keys(json ?? {}));
  const counts = new Map<string, number>();
  for (const [name, { load }] of Object.entries(WORLDS)) {
    const { schema } = (await load()).default;
    counts.set(name, keys.filter((key: string): boolean => Object.hasOwn(schema, key)).length);
  }
  const most = Math.max(...counts.values());
  const likely = [...counts.keys()].filter((name: string): boolean => counts.get(name) === most);
  if (likely.length === 1) return likely[0];
  throw new InputError(
    most === 0
      ? `${file}: it is not a recording, and holds no parameter of any world`
      : `${file}: it could be a scenario of ${listOf(likely, "or")}: say which with --world`,
  );
}
