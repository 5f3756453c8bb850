/** Beginners' slips, in plain words. Files run without a type check, so nothing else would name them. */
import type { Node } from "@babel/types";
import { matchName } from "../../engine/text.ts";
import type { Kind } from "../../engine/world.ts";
import type { Assignment } from "../assignment.ts";
import type { Remark } from "../trial.ts";
import { forgottenImports, refusedImports } from "./import-slips.ts";
import { isCalled, isMember, isMethod, nameOf, remark, type Syntax, type Visit } from "./syntax.ts";

interface Vocabulary {
  /** The methods that the student's classes inherit or must write. */
  readonly methods: readonly string[];
  /** The names that the file itself declares or imports. */
  readonly declared: ReadonlySet<string | undefined>;
  /** Those of them that start as a list. */
  readonly lists: ReadonlySet<string | undefined>;
}

export function slipsIn({ visits }: Syntax, assignment: Assignment): Remark[] {
  const words = vocabularyOf(visits, assignment);
  const slips = visits.flatMap((visit: Visit): Remark[] => {
    const { node } = visit;
    if (node.type === "ImportDeclaration") return refusedImports(node, assignment.imports);
    const text =
      operatorSlip(node) ??
      chanceSlip(node) ??
      fieldSlip(visit, assignment) ??
      methodSlip(visit, words) ??
      idleSlip(node) ??
      pythonSlip(node, words) ??
      staticSlip(node, words);
    return text === undefined ? [] : [remark(node, text)];
  });
  return [...slips, ...forgottenImports(visits, assignment.imports)];
}

/** Why a class is not among the file's exports. */
export function whyMissing({ visits }: Syntax, name: string, base: string): Remark {
  const wanted = `\`export class ${name} extends ${base}\``;
  const found = visits.find(
    ({ node }: Visit): boolean =>
      node.type === "ClassDeclaration" && nameOf(node)?.toLowerCase() === name.toLowerCase(),
  )?.node;
  if (!found) return { line: null, text: `there is no class ${name}: write ${wanted}` };
  if (nameOf(found) === name) return remark(found, `${name} is not exported: write ${wanted}`);
  return remark(found, `the class ${nameOf(found)} must be spelt ${name}: capitals matter`);
}

function vocabularyOf(visits: readonly Visit[], { classes, review }: Assignment): Vocabulary {
  const inherited = Object.values(classes).flatMap((base: Kind): string[] =>
    methodsOf(base.prototype),
  );
  const declared = visits.flatMap(({ node }: Visit): Node[] => {
    if ("params" in node) return [node, ...(node.params as Node[])];
    if ("local" in node) return [node.local];
    return node.type === "VariableDeclarator" ? [node] : [];
  });
  const isList = (node: Node): boolean => "init" in node && node.init?.type === "ArrayExpression";
  return {
    lists: new Set(declared.filter(isList).map(nameOf)),
    methods: [...new Set([...inherited, ...(review.methods ?? [])])],
    declared: new Set(declared.filter((node: Node): boolean => !isMethod(node)).map(nameOf)),
  };
}

export function methodsOf(prototype: object | null): string[] {
  if (prototype === null || prototype === Object.prototype) return [];
  const isOne = (name: string): boolean =>
    name !== "constructor" &&
    typeof Object.getOwnPropertyDescriptor(prototype, name)?.value === "function";
  const own = Object.getOwnPropertyNames(prototype).filter(isOne);
  return [...own, ...methodsOf(Object.getPrototypeOf(prototype))];
}

function operatorSlip(node: Node): string | undefined {
  if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return undefined;
  const sides: Node[] = [node.left, node.right];
  if (!sides.some(isPointOrVector) || sides.some(isLiteral)) return undefined;
  const { operator } = node;
  const method = /^[!=]==?$/.test(operator)
    ? "equals"
    : { "+": "add", "-": "subtract" }[operator[0]];
  return method && `${operator} does not work on points and vectors: write position.${method}(v)`;
}

function isPointOrVector(node: Node): boolean {
  if (node.type === "NewExpression") return /^(Point2|Vector2)$/.test(nameOf(node.callee) ?? "");
  const isOfMap = "object" in node && nameOf(node.object) === "map";
  return (isOfMap ? /^(start|exit)$/ : /^position$/).test(nameOf(node) ?? "");
}

/** `"at " + position` and `position === undefined` are fine. */
function isLiteral(node: Node): boolean {
  if (node.type === "BinaryExpression") return isLiteral(node.left) || isLiteral(node.right);
  return node.type.endsWith("Literal") || nameOf(node) === "undefined";
}

function chanceSlip(node: Node): string | undefined {
  const isMathRandom =
    nameOf(node) === "random" && "object" in node && nameOf(node.object) === "Math";
  return isMathRandom
    ? "with Math.random a run cannot be repeated: use the generator that the task names"
    : undefined;
}

/** Declaring `health: number;` again, as one might in Java, sets the inherited field to `undefined`. */
function fieldSlip({ node, up }: Visit, { classes }: Assignment): string | undefined {
  if (node.type !== "ClassProperty" || node.value || node.declare || node.static) return undefined;
  const [name, base] = [nameOf(node) ?? "", classes[nameOf(up?.up?.node) ?? ""]];
  return hasField(base, name)
    ? `${name} is inherited from ${base.name}, and this line hides it: delete the line`
    : undefined;
}

/** Only an instance has its fields, and none can be made here, so the class's text must tell. */
function hasField(kind: Kind | undefined, name: string): boolean {
  if (!kind?.prototype) return false;
  const used: string[] = String(kind).match(/(?<=\bthis\.)\w+|(?<=[{;}]\s*)\w+(?=\s*[=;])/g) ?? [];
  return (
    name in kind.prototype || used.includes(name) || hasField(Object.getPrototypeOf(kind), name)
  );
}

/** As in `ways.find(this.canMove, this)`. */
function isHandedOn({ up }: Visit): boolean {
  return up?.node.type === "CallExpression" && up.node.arguments.at(-1)?.type === "ThisExpression";
}

function methodSlip(visit: Visit, { methods, declared }: Vocabulary): string | undefined {
  const { node, up } = visit;
  const name = nameOf(node) ?? "";
  const meant = matchName(methods, name.replaceAll("_", ""));
  if (meant === undefined) return undefined;
  if (isMethod(node) && meant !== name)
    return `${name} is never called: the method must be spelt ${meant}, and capitals matter`;
  if (node.type === "Identifier" && isCalled(visit) && !declared.has(name))
    return `${name} is a method, so it needs \`this.\` before it: write this.${meant}(...)`;
  if (!isMember(node) || node.object.type !== "ThisExpression") return undefined;
  if (meant !== name) return isCalled(visit) ? `there is no ${name}: write ${meant}` : undefined;
  if (isCalled(visit) || isMember(up?.node as Node) || isHandedOn(visit)) return undefined;
  return `${name} is named but not called, so it does nothing and counts as true: write this.${name}(...)`;
}

/** A statement that works something out, or only names it, and then drops it. */
function idleSlip(node: Node): string | undefined {
  if (node.type !== "ExpressionStatement") return undefined;
  const { expression } = node;
  const name = nameOf(expression);
  if (expression.type === "MemberExpression" && expression.object.type !== "ThisExpression" && name)
    return `${name} is named but not called, so it does nothing: write ${name}()`;
  if (expression.type !== "CallExpression" || !isMember(expression.callee)) return undefined;
  const method = nameOf(expression.callee) ?? "";
  return /^(add|subtract)$/.test(method) && isPointOrVector(expression.callee.object)
    ? `${method} gives a new point and changes nothing, so this line moves no one`
    : undefined;
}

/** What a student who comes from Python writes. */
function pythonSlip(node: Node, { declared, lists }: Vocabulary): string | undefined {
  if (node.type === "ForInStatement") {
    const isList = node.right.type === "ArrayExpression" || lists.has(nameOf(node.right) ?? "");
    return isList ? "`in` gives a list's indexes: write `of` to get its items" : undefined;
  }
  const isSelf = isMember(node) && node.object.type === "Identifier" && node.object.name === "self";
  return isSelf && !declared.has("self") ? "write this for self" : undefined;
}

function staticSlip(node: Node, { methods }: Vocabulary): string | undefined {
  const name = nameOf(node) ?? "";
  return node.type === "ClassMethod" && node.static && methods.includes(name)
    ? `${name} is never called while it is static: delete that word`
    : undefined;
}
