/** Tells apart what may stand where a command takes a file. */
import { existsSync } from "node:fs";

/** Whether an argument is a puzzle typed out: it is long, names no file, and was not meant to. */
export function isTypedOut(argument: string): boolean {
  const isPath = /[\\/]|\.(txt|[ct]sv|jsonc?)$/i.test(argument);
  return argument.length >= 15 && !isPath && !existsSync(argument);
}
