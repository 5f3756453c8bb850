/** Reads the lines that describe one car each, in whichever order of columns a form has. */
import { listOf, quote } from "../../../engine/text.ts";
import { MAX_SIZE, type PlacedCar } from "../layout.ts";
import { type Draft, isWhole, type SourceLine } from "./draft.ts";

/** `null` is a column that is of no use to us. */
export type Column = "car" | "orientation" | "length" | "row" | "column" | null;

export const MAX_CARS: number = MAX_SIZE ** 2 / 2;

export interface Table {
  readonly columns: readonly Column[];
  /** The number of the top row and of the left column. */
  readonly origin: 0 | 1;
}

export function isOrientation(field: string = ""): boolean {
  return /^(h|v|horizontal|vertical)$/i.test(field);
}

/** Whether a line was meant as a car, even a broken one, which must never pass for a title. */
export function isCarLike(line: SourceLine): boolean {
  const words = wordsOf(line);
  // A year or a course's number is no coordinate.
  const numbers = words.filter(
    (word: string): boolean => isWhole(word) && Number(word) < 100,
  ).length;
  // An orientation and then a number, perhaps after a name. Or four values that start with a letter.
  if (/^\W*(\w{1,2}[,;\t] ?)?([hv]|(hori|vert)[a-z]*)[^a-z]*\d/i.test(line.text)) return true;
  if (/^[a-z]( ?[,;\t][^,;\t]*){3}$/i.test(line.text) && numbers >= 2) return true;
  if (words.slice(0, 3).some(isOrientation) && (numbers > 0 || isOrientation(words[0])))
    return true;
  const short = words.every((word: string): boolean => word.length <= 2);
  return (numbers >= 3 && words.length <= numbers + 2) || (numbers === 2 && short);
}

/** The values of a line, wherever someone typed a space for a comma. */
export function wordsOf({ fields }: SourceLine): string[] {
  return fields.join(" ").split(/\s+/);
}

/** A value for each column. One that is of no use to us may hold notes, with spaces in them. */
export function valuesOf(line: SourceLine, columns: readonly Column[]): readonly string[] {
  return columns.includes(null) ? line.fields : wordsOf(line);
}

/** The car on a line, or the fault that the line has. `index` names it if the table names no cars. */
export function readCar(
  line: SourceLine,
  { columns, origin }: Table,
  index: number,
): PlacedCar | Draft {
  const { place, text } = line;
  const fields = valuesOf(line, columns);
  const value = (column: Column): string => fields[columns.indexOf(column)] ?? "";
  const refuse = (cause: string): Draft => ({
    place,
    fault: `${quote(text)} is not a car: ${cause}`,
  });
  if (index >= MAX_CARS)
    return { place, fault: `no board has room for more than ${MAX_CARS} cars` };
  if (!columns.includes(null) && fields.length !== columns.length) {
    return refuse(`it needs ${columns.length} values, the ${listOf(columns as string[])}`);
  }
  if (!isOrientation(value("orientation"))) {
    return refuse(`the orientation must be h or v, not ${quote(value("orientation"))}`);
  }
  for (const column of ["length", "row", "column"] as const) {
    if (!isWhole(value(column))) {
      return refuse(`the ${column} must be a whole number, not ${quote(value(column))}`);
    }
  }
  return {
    name: columns.includes("car") ? value("car") : nameOf(index),
    orientation: /^h/i.test(value("orientation")) ? "h" : "v",
    length: Number(value("length")),
    row: Number(value("row")) - origin,
    column: Number(value("column")) - origin,
    place,
  };
}

/** A to Z, and then AA, AB and so on. */
function nameOf(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : nameOf(Math.floor(index / 26) - 1) + letter;
}
