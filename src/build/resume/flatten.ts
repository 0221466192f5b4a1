import { Posted } from '../../engine/ledger/posting.ts';
import { storedOr } from '../../engine/memoise.ts';
import { originOf } from '../../engine/read/origin.ts';
import { LineIndex } from '../../engine/read/source.ts';
import {
  CONSTANT,
  type Graph,
  HISTORY,
  LINES,
  LIST,
  LOCATED,
  MAP,
  NUMBER,
  OBJECT,
  POSTING,
  PROTOTYPES,
  RECORD,
  SET,
  type Shape,
  type Surroundings,
  TEXT,
} from './graph.ts';

/** A list of whole numbers that grows. */
class Cells {
  #cells: Int32Array;
  #length = 0;

  /** Room that is never written to takes no memory, so `likely` may be generous. */
  constructor(likely: number) {
    this.#cells = new Int32Array(1024 + likely);
  }

  get length(): number {
    return this.#length;
  }

  /** Gives its position. */
  push(cell: number): number {
    if (this.#length === this.#cells.length) {
      const longer = new Int32Array(this.#length * 2);
      longer.set(this.#cells);
      this.#cells = longer;
    }
    this.#cells[this.#length] = cell;
    return this.#length++;
  }

  set(position: number, cell: number): void {
    this.#cells[position] = cell;
  }

  get all(): Int32Array {
    return this.#cells.subarray(0, this.#length);
  }
}

/** A tree of keys, in which each path leads to the position of its shape. */
interface ShapeTree {
  position?: number;
  readonly next: Map<string, ShapeTree>;
}

const newTree = (): ShapeTree => ({ next: new Map() });

function isHistory(map: Map<unknown, unknown>): boolean {
  const [first] = map.values();
  return Array.isArray(first) && first[0] instanceof Posted;
}

/** Flattens all that can be reached from `root`. It throws at anything that it could not bring back as it was. */
export function flatten(root: object, { objects: given, textOf }: Surroundings, postingCount: number): Graph {
  const [starts, cells] = [new Cells(5 * postingCount), new Cells(40 * postingCount)];
  const objects = [...given];
  const texts: string[] = [];
  const constants: unknown[] = [];
  const shapes: Shape[] = [];
  const known = new Map<unknown, number>(given.map((object, position) => [object, position * 4 + OBJECT]));
  const placed = new Int32Array(postingCount + 1);
  const trees = PROTOTYPES.map(newTree);

  function cellOf(value: unknown): number {
    if (typeof value === 'number' && Object.is((value << 2) >> 2, value)) return value * 4 + NUMBER;
    if (value instanceof Posted) {
      // Most objects are postings, and a list finds them far sooner than a map. A guest's shares its index.
      const position = placed[value.index] ?? 0;
      if (position === 0) placed[value.index] = objects.push(value) - 1;
      if (position === 0 || objects[position] === value) return (placed[value.index] as number) * 4 + OBJECT;
    }
    let cell = known.get(value);
    if (cell !== undefined) return cell;
    if (typeof value === 'function') throw new TypeError('A replay cannot be stored while it holds a function.');
    if (typeof value === 'object' && value !== null) cell = (objects.push(value) - 1) * 4 + OBJECT;
    else if (typeof value === 'string') cell = (texts.push(value) - 1) * 4 + TEXT;
    else cell = (constants.push(value) - 1) * 4 + CONSTANT;
    known.set(value, cell);
    return cell;
  }

  const add = (value: unknown) => cells.push(cellOf(value));

  function addRecord(record: object): void {
    const prototype = PROTOTYPES.indexOf(Object.getPrototypeOf(record));
    let tree = trees[prototype];
    if (!tree) throw new TypeError(`A replay cannot be stored while it holds a ${record.constructor.name}.`);
    const kindAt = cells.push(RECORD);
    for (const key in record) {
      add(record[key as keyof object]);
      tree = storedOr(tree.next, key, newTree, undefined);
    }
    tree.position ??= shapes.push({ prototype, keys: Object.keys(record) }) - 1;
    cells.set(kindAt, RECORD + tree.position);
  }

  function addPosting({ index, entry, kind, subject, track, before, after, rule, working, source }: Posted): void {
    cells.push(POSTING);
    for (const value of [index, entry, kind, subject, track, before, after, rule, working, source]) add(value);
  }

  function addObject(object: object): void {
    const origin = originOf(object);
    if (origin) {
      cells.push(LOCATED);
      // Where each value was typed is still asked for, but never the YAML itself.
      add('values' in origin ? { ...origin, values: [] } : origin);
    }
    if (Array.isArray(object) || object instanceof Set) {
      cells.push(Array.isArray(object) ? LIST : SET);
      cells.push(Array.isArray(object) ? object.length : object.size);
      for (const item of object) add(item);
    } else if (object instanceof Map) {
      cells.push(isHistory(object) ? HISTORY : MAP);
      cells.push(object.size);
      for (const [key, value] of object) {
        add(key);
        add(value);
      }
    } else if (object instanceof LineIndex) {
      cells.push(LINES);
      add(object.file);
      add(textOf(object.file) === undefined ? object.text : undefined);
    } else addRecord(object);
  }

  cellOf(root);
  // The list grows as it is walked.
  for (let position = 0; position < objects.length; position++) {
    starts.push(cells.length);
    const object = objects[position] as object;
    if (object instanceof Posted) addPosting(object);
    else if (position >= given.length) addObject(object);
  }
  const startsAt = cells.length;
  for (const start of starts.all) cells.push(start);
  const textEndsAt = cells.length;
  let end = 0;
  for (const { length } of texts) {
    end += length;
    cells.push(end);
  }
  return { texts: texts.join(''), constants, shapes, cells: cells.all, startsAt, textEndsAt };
}
