/**
 * A teacher's assignment as students get it, in a pack or on a site. It is made of results and not of the
 * teacher's source, so neither a hidden case nor the model answer can travel with it.
 */
import { InputError, type Path } from "../engine/errors.ts";
import { readJson } from "../engine/json.ts";
import { runModule } from "../engine/loader.ts";
import * as shape from "../engine/shape.ts";
import { quote } from "../engine/text.ts";
import type { Kind } from "../engine/world.ts";
import { type Assignment, basesOf, type Part, subjectOf } from "./assignment.ts";
import { AVERAGE_FIELDS, type Average, type Check, likeFrames, onAverage } from "./checks.ts";
import { modelFrames } from "./examiner.ts";
import { CASES, LONG_TEXT, many, PART_FIELDS, PLAIN_FIELDS, WORDS } from "./forms.ts";
import { compileAll } from "./grade.ts";
import { ASSIGNMENTS, builtIn } from "./list.ts";
import { FRAME } from "./sandbox/protocol.ts";
import { openLibrary } from "./sandbox/student.ts";
import { standAlone } from "./source/stand-alone.ts";
import type { Case, Frame } from "./trial.ts";

const FORMAT = "gridlings-assignment";
const VERSION = 1;

/** What a check is made again from: the model's frames, a measure as text, or the rule of one of ours. */
type Recipe = { readonly rule: string } & (
  | { readonly cases: readonly Case[]; readonly frames: readonly (readonly Frame[])[] }
  | (Omit<Average, "measure"> & { readonly measure: string })
  | { readonly ours: string }
);

type HandedPart = Omit<Part, "checks"> & { readonly checks: readonly Recipe[] };

export interface Handout extends Omit<Assignment, "world" | "classes" | "model" | "parts"> {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly world: string;
  readonly bases: Readonly<Record<string, string>>;
  /** A hidden part keeps its name and its points, and has no checks. */
  readonly parts: readonly HandedPart[];
}

const RECIPES: shape.Fields = {
  frames: shape.object({ rule: WORDS, cases: CASES, frames: many(many(FRAME, 1)) }),
  measure: shape.object({ rule: WORDS, ...AVERAGE_FIELDS, measure: LONG_TEXT }),
  ours: shape.object({ rule: WORDS, ours: WORDS }),
};
const FORM = shape.object({
  format: WORDS,
  version: shape.integer(VERSION, VERSION),
  ...PLAIN_FIELDS,
  world: WORDS,
  bases: shape.table(WORDS),
  parts: many(shape.object({ ...PART_FIELDS, checks: many(shape.unknown()) })),
});

export async function handoutOf(assignment: Assignment): Promise<Handout> {
  const { world, classes: _classes, model: _model, parts, ...plain } = assignment;
  const ours = await Promise.all(Object.keys(ASSIGNMENTS).map(builtIn));
  const recipe = (check: Check): Recipe => recipeOf(check, assignment, ours);
  const handed = (part: Part): HandedPart => ({
    ...part,
    checks: part.hidden ? [] : part.checks.map(recipe),
  });
  const bases = basesOf(assignment);
  return {
    format: FORMAT,
    version: VERSION,
    ...plain,
    world: world.name,
    bases,
    parts: parts.map(handed),
  };
}

export function readHandout(text: string, file: string): Handout {
  return readJson(text, file, (value: unknown): Handout => {
    const handout = value as Handout | null;
    if (handout?.format !== FORMAT)
      throw new InputError("it is not an assignment that `gridlings new` wrote");
    if (handout.version > VERSION)
      throw new InputError("it is from a later Gridlings: install that one", ["version"]);
    FORM.read(handout, []);
    for (const [at, part] of handout.parts.entries()) checkPart(part, handout, ["parts", at]);
    return handout;
  });
}

function checkPart(part: HandedPart, { bases }: Handout, path: Path): void {
  if (Object.keys(bases).length > 0 && !Object.hasOwn(bases, subjectOf(part)))
    throw new InputError(`the part ${quote(part.name)} tries none of the classes`, path);
  for (const [at, recipe] of part.checks.entries()) {
    const place = [...path, "checks", at];
    const key = ["ours", "measure"].find((each: string): boolean => each in Object(recipe));
    RECIPES[key ?? "frames"].read(recipe, place);
    if ("frames" in recipe && recipe.frames.length !== recipe.cases.length)
      throw new InputError(`${quote(recipe.rule)} needs frames for each of its cases`, place);
  }
}

export async function openHandout(handout: Handout): Promise<Assignment> {
  const { format: _format, version: _version, bases, parts, ...plain } = handout;
  const { world, classNamed } = await openLibrary({ ...plain, modules: compileAll(plain.modules) });
  const classes = Object.keys(bases).map((name: string): [string, Kind] => [
    name,
    classNamed(bases[name]),
  ]);
  const opened = async (part: HandedPart): Promise<Part> => ({
    ...part,
    checks: await Promise.all(part.checks.map(checkOf)),
  });
  return {
    ...plain,
    world,
    classes: Object.fromEntries(classes),
    model: {},
    parts: await Promise.all(parts.map(opened)),
  };
}

function recipeOf(check: Check, assignment: Assignment, ours: readonly Assignment[]): Recipe {
  const { rule, basis } = check;
  if (!("measure" in basis)) {
    const frames = basis.map((each: Case): Frame[] => modelFrames(assignment, each));
    return { rule, cases: basis, frames };
  }
  const home = ours.find((each: Assignment): boolean => checksOf(each).includes(check));
  if (home) return { rule, ours: home.name };
  return { rule, ...basis, measure: standAlone(basis.measure, `the measure of ${quote(rule)}`) };
}

async function checkOf({ rule, ...recipe }: Recipe): Promise<Check> {
  if ("frames" in recipe) return likeFrames(rule, recipe.cases, recipe.frames);
  if ("measure" in recipe) {
    const module = { file: "measure", code: `exports.measure = ${recipe.measure}`, imports: [] };
    const { measure } = await runModule(module, (): Promise<never> => Promise.reject());
    return onAverage(rule, { ...recipe, measure: measure as Average["measure"] });
  }
  const found = checksOf(await builtIn(recipe.ours)).find(
    (check: Check): boolean => check.rule === rule,
  );
  if (found) return found;
  throw new InputError(
    `this Gridlings has no check ${quote(rule)}: install the one that your teacher has`,
  );
}

function checksOf({ parts }: Assignment): Check[] {
  return parts.flatMap((part: Part): readonly Check[] => part.checks);
}
