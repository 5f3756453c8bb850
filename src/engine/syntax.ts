import { parse } from "@babel/parser";

/** Where JavaScript stops being valid, as `:line`. The parser is large, so load this only when there is a fault to find. */
export function lineOfSyntaxError(source: string): string {
  try {
    parse(source);
    return "";
  } catch (thrown) {
    return `:${(thrown as { loc: { line: number } }).loc.line}`;
  }
}
