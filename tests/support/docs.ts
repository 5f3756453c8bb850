import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cli.ts";

/** The code blocks of a page, such as `docs/agents.md`, in order. */
export function allBlocksOf(page: string) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  return Array.from(blocks, ([, language, code]) => ({ language, code }));
}

/** Those of one language. */
export function blocksOf(page: string, language: string) {
  return allBlocksOf(page).flatMap((block) => (block.language === language ? [block.code] : []));
}
