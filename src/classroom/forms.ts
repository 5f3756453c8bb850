/** The shapes of an assignment's plain data, as a teacher's module and a pack's assignment.json both hold it. */
import { InputError, type Path } from "../engine/errors.ts";
import { MAX_SEED } from "../engine/random.ts";
import * as shape from "../engine/shape.ts";
import { quote } from "../engine/text.ts";

const MAX_ITEMS = 100_000;

export const WORDS: shape.Shape<string> = shape.text(1000);
export const LONG_TEXT: shape.Shape<string> = shape.text(1_000_000);
export const THRESHOLD: shape.Shape<number> = shape.number(-1e15, 1e15);
const POINTS = shape.number(0, 10_000);

export function many<T>(item: shape.Shape<T>, least: number = 0): shape.Shape<readonly T[]> {
  return shape.list(item, MAX_ITEMS, least);
}

export function maybe<T>(inner: shape.Shape<T>): shape.Shape<T | undefined> {
  return shape.optional(inner, undefined);
}

/** A pack is written wherever these names say, so none may lead out of it. */
const FILE_NAME: shape.Shape<string> = {
  ...WORDS,
  read(value: unknown, path: Path): string {
    const name = WORDS.read(value, path);
    if (!/^$|^[/\\]|:|(^|[/\\])\.\.([/\\]|$)/.test(name)) return name;
    throw new InputError(`${quote(name)} is not the name of a file inside the pack`, path);
  },
};

const TEXTS = shape.table(LONG_TEXT);
const FILES: typeof TEXTS = {
  ...TEXTS,
  read(value: unknown, path: Path): Readonly<Record<string, string>> {
    const files = TEXTS.read(value, path);
    for (const name of Object.keys(files)) FILE_NAME.read(name, [...path, name]);
    return files;
  },
};

export const CASES: shape.Shape<readonly unknown[]> = many(
  shape.object({
    scenario: shape.table(shape.unknown()),
    seed: maybe(shape.integer(0, MAX_SEED)),
    steps: maybe(shape.integer(0, 10_000_000)),
    actions: maybe(many(WORDS)),
  }),
  1,
);

/** All of a part but its checks. */
export const PART_FIELDS: shape.Fields = {
  name: WORDS,
  points: POINTS,
  subject: maybe(WORDS),
  hidden: maybe(shape.boolean()),
};

/** All of an assignment but its world, its classes and its parts. */
export const PLAIN_FIELDS: shape.Fields = {
  name: WORDS,
  file: FILE_NAME,
  task: LONG_TEXT,
  starter: LONG_TEXT,
  files: FILES,
  modules: FILES,
  imports: shape.table(many(WORDS)),
  watch: shape.table(many(WORDS)),
  facts: many(WORDS),
  decision: shape.nullable(WORDS),
  review: shape.object({ methods: maybe(many(WORDS)), fields: maybe(many(WORDS)) }),
  seconds: shape.number(0.01, 600),
  points: shape.object({
    present: POINTS,
    parses: POINTS,
    documented: POINTS,
    loads: POINTS,
    exports: POINTS,
  }),
};
