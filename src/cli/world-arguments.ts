/** Reads `<world> [file]` and the world's own flags, for every command that takes them. */
import { type Command, Option } from "commander";
import { InputError } from "../engine/errors.ts";
import { readTyped, writeTyped } from "../engine/json.ts";
import type { Param, Params } from "../engine/params.ts";
import { listOf, printable } from "../engine/text.ts";
import type { World } from "../engine/world.ts";
import { type LoadedWorld, loadWorld, namesWorld } from "../node/modules.ts";
import { readScenarios } from "../node/scenarios.ts";
import { codeOption } from "./options.ts";

export interface WorldArguments<Options> extends LoadedWorld {
  /** The world as the user named it: a built-in name or a path. */
  readonly source: string;
  readonly codeFiles: readonly string[];
  /** The scenario's file, if one was named. */
  readonly file: string | undefined;
  /** The parameters that were given as flags. */
  readonly flags: Params;
  /** What the user gave, flags over the file. A file of many puzzles gives many; otherwise there is one. */
  readonly scenarios: readonly Params[];
  readonly options: Options;
}

/** `define` builds the command's parser. It is called twice, since the flags depend on the world. */
export async function readWorldArguments<Options>(
  define: () => Command,
  args: string[],
): Promise<WorldArguments<Options>> {
  // What follows a flag of the world's own is unknown to this first look, the world's name included.
  const { operands, unknown } = define().addOption(codeOption()).parseOptions(args);
  const source = operands[0] ?? unknown.find(namesWorld);
  const parser = define().addOption(codeOption());
  if (source === undefined) return refuseWithoutWorld(parser, args);
  const plain = await loadWorld(source);
  const flags = addParamFlags(parser, plain.world);
  parser.parse(args, { from: "user" });
  if (parser.args[0] !== source) return refuseWithoutWorld(parser, args);
  const codeFiles: string[] = parser.opts().code ?? [];
  const loaded = codeFiles.length > 0 ? await loadWorld(source, codeFiles) : plain;
  announceCode(plain.world, loaded.code, codeFiles);
  const file = parser.args[1];
  const scenarios = file === undefined ? [flags] : readScenarios(loaded.world, file, flags);
  return {
    ...loaded,
    source,
    codeFiles,
    file,
    flags,
    scenarios,
    options: parser.opts() as Options,
  };
}

/** Says which of the user's classes were taken, so that a forgotten `export` shows. */
export function announceCode(
  plain: World,
  code: readonly string[],
  files: readonly string[],
): void {
  if (code.length === 0) return;
  const name = (kind: string): string =>
    Object.hasOwn(plain.kinds, kind) ? `${kind} (replacing the built-in)` : kind;
  process.stderr.write(printable(`Took ${listOf(code.map(name))} from ${listOf(files)}.\n`));
}

function refuseWithoutWorld(parser: Command, args: string[]): never {
  if (args.includes("--help") || args.includes("-h")) {
    parser
      .addHelpText("after", `\nFor a world's own flags: ${parser.name()} <world> --help`)
      .help();
  }
  throw new InputError(`name the world first, as in: ${parser.name()} cave --size 6`);
}

/** Adds a flag for each parameter, and returns the object that parsing will fill with their values. */
function addParamFlags(parser: Command, world: World): Params {
  const given: Record<string, unknown> = {};
  const taken = new Set(["--help", ...parser.options.map((each: Option): unknown => each.long)]);
  for (const [name, param] of Object.entries(world.schema)) {
    const dashed = name.replace(/(?<=[a-z\d])[A-Z]/g, "-$&").toLowerCase();
    // The name as a scenario spells it works too. One that the command uses itself needs a scenario.
    for (const spelling of new Set([dashed, name])) {
      if (taken.has(`--${spelling}`)) continue;
      const flag = paramFlag(spelling, param).helpGroup(`Parameters of ${world.name}:`);
      // `--no-wrap` is the parameter `noWrap`, and not the opposite of a flag `--wrap`.
      flag.negate = false;
      taken.add(`--${spelling}`);
      parser.addOption(flag.hideHelp(spelling !== dashed));
      parser.on(`option:${spelling}`, (text: string | null): void => {
        given[name] = readTyped(param, text ?? "true", name);
      });
    }
  }
  return given;
}

function paramFlag(spelling: string, param: Param<unknown>): Option {
  const { control } = param;
  const value = control.type === "boolean" ? "[true|false]" : "min" in control ? "<n>" : "<value>";
  const range = "min" in control ? `${control.min} to ${control.max}` : "";
  const choices = "options" in control ? listOf(control.options, "or") : "";
  const usual = writeTyped(param.default);
  const fallback = param.default === null || usual.length > 30 ? "" : `default ${usual}`;
  const notes = [range, choices, fallback].filter(Boolean).join("; ");
  return new Option(`--${spelling} ${value}`, notes ? `${param.help} (${notes})` : param.help);
}
