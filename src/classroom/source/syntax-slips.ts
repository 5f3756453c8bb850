/** Why a file does not parse, in a beginner's words where the cause is a common one. */
import type { ParseError } from "@babel/parser";
import type { Remark } from "../trial.ts";

/** Stands for the place where the parser stopped. A source that holds one is refused earlier. */
const HERE = "\0";
const REACH = 200;

/** Each pattern is tried on the text around that place. */
const CAUSES: readonly (readonly [pattern: RegExp, text: string])[] = [
  [/\0[“”‘’]/, "curly quotes come from a word processor: write straight ones, \" or '"],
  [
    /\0(<{7}|={7})/,
    "this line is left from a merge in git: keep one version, and delete the marks",
  ],
  [/\0(and|or)\b/, "write && for and, and || for or"],
  [/\bnot\s+\0|\0not\b/, "write ! for not"],
  [/\belif\b[^\n{]*\0/, "write `else if` for elif"],
  [/\0#\s/, "a comment starts with //"],
  [/\b(if|while|for)\s+\0/, "what follows if, while and for goes in round brackets"],
  [
    /\b(function|def|void)\s+\0\w+\s*\(/,
    "a method is just its name and its brackets: update() { }",
  ],
  [/\bexport\s+\0class\b|\0export\s+class\b/, "a closing } is missing above this line"],
];

export function explainSyntax(source: string, { loc, message }: ParseError): Remark {
  const { line, index } = loc;
  if (source.slice(index).trim() === "")
    return { line, text: "the file ends too early: is a closing } or ) missing?" };
  const before = source.slice(Math.max(index - REACH, 0), index);
  const around = before + HERE + source.slice(index, index + REACH);
  const cause = CAUSES.find(([pattern]: readonly [RegExp, string]): boolean =>
    pattern.test(around),
  );
  const text = message.replace(/\.? \(\d+:\d+\)$/, "");
  return { line, text: cause ? `${text}: ${cause[1]}` : text };
}
