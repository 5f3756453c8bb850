/** What `gridlings web` hands to the browser app, as the file site.json. It is all plain JSON. */
import type { Compiled } from "./loader.ts";

export interface ProgramFile {
  readonly source: string;
  /** Left out when the page should compile the source itself. */
  readonly compiled?: Compiled;
  /** For each import of another of the user's files, that file's name in the program. */
  readonly links: Readonly<Record<string, string>>;
}

/** A user's module together with the files that it imports. */
export interface Program {
  readonly entry: string;
  readonly files: Readonly<Record<string, ProgramFile>>;
}

export interface Site {
  /** Whether a server announces each save of the user's files. False in an exported site. */
  readonly live: boolean;
  /** The module named on the command line: a world, or classes for one. */
  readonly program?: Program;
  /** A recording or a puzzle named on the command line, with the world that opens it. */
  readonly document?: { readonly name: string; readonly text: string; readonly world: string };
  /** Homework that was named on the command line: a teacher's assignment, or a student's file. */
  readonly lesson?: Lesson;
}

export interface Lesson {
  /** The assignment's name. */
  readonly name: string;
  /** A teacher's own assignment as students get it, without its hidden cases and its model answer. */
  readonly handout?: object;
  readonly work?: { readonly file: string; readonly source: string };
}

/** A program of one file, such as the text in an editor. */
export function programOf(file: string, source: string): Program {
  return { entry: file, files: { [file]: { source, links: {} } } };
}
