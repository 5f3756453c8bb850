/** The files of a starter pack. */
import { type Assignment, type Files, type Part, withoutHidden } from "./assignment.ts";
import type { Check } from "./checks.ts";
import { basicMarks, total } from "./marks.ts";
import type { Mark } from "./report.ts";

/** Where a pack keeps the type declarations that give an editor its completion. */
export const TYPES_FOLDER = ".gridlings/types";

const TSCONFIG = {
  compilerOptions: {
    target: "ESNext",
    module: "preserve",
    moduleResolution: "bundler",
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    paths: {
      gridlings: [`./${TYPES_FOLDER}/index.d.ts`],
      "gridlings/classroom": [`./${TYPES_FOLDER}/classroom/index.d.ts`],
      "gridlings/*": [`./${TYPES_FOLDER}/worlds/*/index.d.ts`],
    },
  },
};

/** The files that a student reads or edits. `name` is what the student's commands call the assignment. */
export function packFiles(assignment: Assignment, name: string): Files {
  return {
    "README.md": taskOf(assignment).replace(/(?<=gridlings grade )\S+/g, name),
    [assignment.file]: assignment.starter,
    ...assignment.modules,
    ...assignment.files,
    "tsconfig.json": `${JSON.stringify(TSCONFIG, null, 2)}\n`,
  };
}

/** The task in Markdown, with the marks and the imports as the grader has them. */
export function taskOf(assignment: Assignment): string {
  const { task, parts, imports } = assignment;
  const basics = Object.values(basicMarks(assignment)).filter(
    (mark: Mark): boolean => mark.maxScore > 0,
  );
  const rows: [string, number][] = [
    ...basics.map(({ name, maxScore }: Mark): [string, number] => [name, maxScore]),
    ...parts.map(({ name, points, hidden }: Part): [string, number] => [
      hidden ? `${name} (hidden cases)` : name,
      points,
    ]),
  ];
  rows.push(["**Total**", total(rows.map((row: [string, number]): number => row[1]))]);
  const allowed = Object.entries(imports).map(
    ([module, names]: [string, readonly string[]]): string =>
      `- from \`${module}\`: ${names.map(code).join(", ")}`,
  );
  return [
    task.trimEnd(),
    "## Marks",
    [
      "| Check | Points |",
      "|---|---|",
      ...rows.map((row: unknown[]): string => `| ${row.join(" | ")} |`),
    ].join("\n"),
    ...withoutHidden(assignment).parts.map(rulesOf),
    "Hand in one file. It may import only these names:",
    `${allowed.join("\n")}\n`,
  ].join("\n\n");
}

function rulesOf({ name, checks }: Part): string {
  const rules = checks.map(({ rule }: Check): string => `- ${rule}`);
  return `The points for **${name}** are shared equally among:\n\n${rules.join("\n")}`;
}

function code(name: string): string {
  return `\`${name}\``;
}
