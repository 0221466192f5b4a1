import { Directory } from '../../engine/replay/directory.ts';

/** Objects that refer to one another, as flat tables from which any one can be brought back without the rest. */
export interface Graph {
  /** Every text, once. */
  readonly texts: string;
  /** Every other plain value that is no whole number. */
  readonly constants: readonly unknown[];
  readonly shapes: readonly Shape[];
  /**
   * Each object's kind, or `RECORD` plus the position of its shape, and then what it holds. From `startsAt`, where each
   * object starts. From `textEndsAt`, where each text ends. Read from a file, three arrays would keep it in memory twice.
   */
  readonly cells: Int32Array;
  readonly startsAt: number;
  readonly textEndsAt: number;
}

export interface Shape {
  readonly prototype: number;
  readonly keys: readonly string[];
}

/** What is made afresh from the files in every run, and so is only referred to. */
export interface Surroundings {
  readonly objects: readonly object[];
  /** The text of one of the campaign's files, as it was parsed. */
  textOf(path: string): string | undefined;
}

/** `LOCATED` comes before an object's own kind, with the place where it was typed. */
export const [LIST, MAP, HISTORY, SET, POSTING, LINES, LOCATED, RECORD] = [0, 1, 2, 3, 4, 5, 6, 7];

/** A class belongs here only if it has no private fields, which could not be copied. */
export const PROTOTYPES: readonly (object | null)[] = [Object.prototype, null, Directory.prototype];

// A cell's two lowest bits say what the rest is: a position among the objects, texts or constants, or a whole number.
export const [OBJECT, TEXT, CONSTANT, NUMBER] = [0, 1, 2, 3];
