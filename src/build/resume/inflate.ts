import { Posted } from '../../engine/ledger/posting.ts';
import type { Subject, Value } from '../../engine/ledger/types.ts';
import { located } from '../../engine/read/origin.ts';
import { LineIndex, type Place } from '../../engine/read/source.ts';
import {
  CONSTANT,
  type Graph,
  HISTORY,
  LINES,
  LIST,
  LOCATED,
  MAP,
  NUMBER,
  POSTING,
  PROTOTYPES,
  RECORD,
  SET,
  type Shape,
  type Surroundings,
  TEXT,
} from './graph.ts';
import { LazyMap, setLazily } from './lazy.ts';

/** Most of a long campaign lies behind these members and in histories, and most runs read little of it. */
const LEFT_UNTIL_READ = new Set(['postings', 'incidents', 'fielded']);

/** How the first copy of each graph brings a value back. */
const firstCopies = new WeakMap<Graph, (held: number) => object>();

/**
 * A copy of what was flattened. Parts of it are brought back only when they are first read. Postings and the members
 * left until read never change, so later copies share those of the first.
 */
export function inflate(graph: Graph, { objects: given, textOf }: Surroundings): unknown {
  const { constants, shapes, cells, startsAt, textEndsAt } = graph;
  const [starts, textEnds] = [cells.subarray(startsAt, textEndsAt), cells.subarray(textEndsAt)];
  const objects = new Array<unknown>(starts.length);
  const texts = new Array<string | undefined>(textEnds.length);
  for (const [position, object] of given.entries()) objects[position] = object;
  /** Pairs of an object that is made but still empty, and where it starts. A chain of them may outgrow the call stack. */
  const unfilled: unknown[] = [];
  const cell = (at: number) => cells[at] as number;
  const shared = firstCopies.get(graph);
  if (!shared) firstCopies.set(graph, wholeValueIn);

  function valueIn<Type>(held: number): Type {
    const [tag, position] = [held & 3, held >> 2];
    if (tag === NUMBER) return position as Type;
    if (tag === CONSTANT) return constants[position] as Type;
    if (tag === TEXT) {
      texts[position] ??= graph.texts.slice(textEnds[position - 1] ?? 0, textEnds[position]);
      return texts[position] as Type;
    }
    if (shared && cell(starts[position] as number) === POSTING) return shared(held) as Type;
    objects[position] ??= make(starts[position] as number);
    return objects[position] as Type;
  }

  const valueAt = <Type>(at: number) => valueIn<Type>(cell(at));

  function emptyOf(kind: number): object {
    if (kind === LIST) return [];
    if (kind === MAP) return new Map();
    if (kind === SET) return new Set();
    if (kind === HISTORY) return new LazyMap(wholeValueIn);
    const { prototype } = shapes[kind - RECORD] as Shape;
    return prototype === 0 ? {} : Object.create(PROTOTYPES[prototype] ?? null);
  }

  function make(start: number): object {
    const at = cell(start) === LOCATED ? start + 2 : start;
    const kind = cell(at);
    if (kind === POSTING) {
      return new Posted(
        valueAt(at + 1),
        valueAt(at + 2),
        { kind: valueAt<Subject['kind']>(at + 3), id: valueAt<string>(at + 4) },
        valueAt(at + 5),
        valueAt<Value>(at + 6),
        valueAt<Value>(at + 7),
        { rule: valueAt<string>(at + 8), working: valueAt<string>(at + 9), source: valueAt<Place>(at + 10) },
      );
    }
    if (kind === LINES) {
      const file = valueAt<string>(at + 1);
      return new LineIndex(file, valueAt<string | undefined>(at + 2) ?? (textOf(file) as string));
    }
    const object = emptyOf(kind);
    unfilled.push(object, start);
    return object;
  }

  function fill(object: object, start: number): void {
    let at = start;
    if (cell(at) === LOCATED) {
      located(object, valueAt<Place>(at + 1));
      at += 2;
    }
    const kind = cell(at++);
    if (kind >= RECORD) {
      for (const key of (shapes[kind - RECORD] as Shape).keys) {
        const held = cell(at++);
        if (LEFT_UNTIL_READ.has(key)) setLazily(object, key, () => (shared ?? wholeValueIn)(held));
        else (object as Record<string, unknown>)[key] = valueIn(held);
      }
      return;
    }
    for (let left = cell(at++); left > 0; left--) {
      if (kind === LIST) (object as unknown[]).push(valueAt(at++));
      else if (kind === SET) (object as Set<unknown>).add(valueAt(at++));
      else if (kind === MAP) (object as Map<unknown, unknown>).set(valueAt(at++), valueAt(at++));
      else (object as LazyMap<unknown, object>).setToken(valueAt(at++), cell(at++));
    }
  }

  function wholeValueIn(held: number): object {
    const value = valueIn<object>(held);
    while (unfilled.length > 0) {
      const start = unfilled.pop() as number;
      fill(unfilled.pop() as object, start);
    }
    return value;
  }

  return wholeValueIn(given.length * 4);
}
