/** Users' files run without a type check, so what the compiler would have said of a world's definition is said here. */
import type { Param } from "./params.ts";
import { listOf } from "./text.ts";

type Members = Record<string, unknown>;

/** Names that authors write for a member that is optional, so that nothing else would notice. */
const MEANT: Readonly<Record<string, string>> = {
  params: "schema",
  parameters: "schema",
  metric: "metrics",
  steps: "stepLimit",
  maxSteps: "stepLimit",
  steplimit: "stepLimit",
};

const PARAM_NAME = /^[a-z]\w*(-\w+)*$/i;

/** The definition as a plain object. Throws a `TypeError` if it lacks one of `methods`, or is malformed. */
export function checkSpec<Spec extends object>(
  spec: Spec,
  type: string,
  methods: readonly string[],
): Spec {
  const members = membersOf(spec);
  const { name, about = [], stepLimit = 0, schema = {} } = members;
  if (typeof name !== "string" || name === "") throw new TypeError(`a ${type} needs a name`);
  const missing = methods.filter((each: string): boolean => typeof members[each] !== "function");
  if (missing.length > 0) throw new TypeError(`the ${type} "${name}" needs ${listOf(missing)}`);
  for (const [slip, meant] of Object.entries(MEANT)) {
    if (slip in members && !(meant in members))
      throw new TypeError(`a ${type} has no member "${slip}": did you mean "${meant}"?`);
  }
  if (!Array.isArray(about)) throw new TypeError("about must be a list of sentences");
  if (typeof stepLimit !== "number" || !(stepLimit >= 0))
    throw new TypeError("stepLimit must be a number of steps");
  for (const [key, entry] of Object.entries(schema as object)) checkParam(key, entry);
  return members as Spec;
}

/** Spreading would lose the methods of a definition that is an instance of a class. */
function membersOf(spec: object): Members {
  const members: Members = { ...spec };
  let parent = Object.getPrototypeOf(spec ?? {});
  for (; parent !== null && parent !== Object.prototype; parent = Object.getPrototypeOf(parent)) {
    for (const name of Object.getOwnPropertyNames(parent)) {
      if (name === "constructor") continue;
      const member = (spec as Members)[name];
      members[name] = typeof member === "function" ? member.bind(spec) : member;
    }
  }
  return members;
}

function checkParam(name: string, entry: Param<unknown> | null): void {
  if (!PARAM_NAME.test(name))
    throw new TypeError(
      `"${name}" can't be a flag: name a parameter in one word, as in growthRate`,
    );
  if (entry?.help === undefined || typeof entry.read !== "function")
    throw new TypeError(`schema.${name} must be like param(shape.integer(1, 9), 5, "its help")`);
}
