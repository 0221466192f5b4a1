import type { Track } from '../ledger/tracks.ts';
import type { Snapshot } from './formula/compile.ts';
import type { Formula, Input } from './formula/types.ts';
import type { FormulaWords } from './formula/words.ts';
import type {
  ActionRecord,
  AdvanceRecord,
  AwardRecord,
  EffectsRecord,
  Language,
  RowRecord,
  TableRecord,
} from './schema.ts';

/** An amount of a counter. A unit pays from its own or else its force's, and a force only from its own. */
export interface Sum {
  readonly typed: string;
  readonly ofUnit?: Track<number>;
  readonly ofForce?: Track<number>;
  readonly amount: Formula;
}

/** A name in an effect: as written, or whatever the player typed for an input. */
export interface Naming {
  readonly text: string;
  readonly input?: string;
}

/** One set of effects, which every kind of rule shares. */
export interface Effects {
  readonly record: EffectsRecord;
  readonly if?: Formula;
  readonly each?: Formula;
  readonly stats: readonly (readonly [stat: string, by: Formula])[];
  readonly gives: readonly Sum[];
  readonly learns: readonly Naming[];
  readonly gains: readonly Naming[];
  readonly loses: readonly Naming[];
  readonly tag: readonly Naming[];
  readonly untag: readonly Naming[];
  readonly type?: Naming;
  readonly misses?: Formula;
  /** `table` is the fold of its name. */
  readonly owes?: { readonly table: string; readonly times?: Formula; readonly reroll?: readonly string[] };
  // Copies of the record's, since records come in too many shapes to be quick to read.
  readonly lasting: EffectsRecord['lasting'];
  readonly status: EffectsRecord['status'];
  readonly dead: EffectsRecord['dead'];
  readonly next: readonly Effects[];
  /** Some of it can only happen to a unit. */
  readonly needsUnit: boolean;
}

interface Compiled<Record> {
  readonly id: string;
  /** For a heading. */
  readonly label: string;
  readonly record: Record;
  readonly effects: Effects;
}

export interface Award extends Compiled<AwardRecord> {
  readonly for: AwardRecord['for'];
  readonly when: AwardRecord['when'];
  readonly only: readonly string[];
}

export type Deed = Compiled<Language['deeds'][string]>;

export interface Threshold extends Compiled<Language['thresholds'][string]> {
  readonly counter: Track<number>;
}

export interface Row extends Compiled<RowRecord> {
  /** The key under which a subject counts how often it has had the row. */
  readonly tally: string;
  /** The rolls that it covers. A choice has none. */
  readonly range?: readonly [number, number];
}

export interface Table extends Compiled<TableRecord> {
  readonly for: TableRecord['for'];
  readonly dice: TableRecord['dice'];
  readonly rows: readonly Row[];
  readonly pool?: Formula;
  readonly reads?: Formula;
  /** No rule owes it, so it may be rolled at will. */
  readonly free: boolean;
}

export interface Action extends Compiled<ActionRecord> {
  readonly costs: readonly Sum[];
}

export interface Advance extends Compiled<AdvanceRecord> {
  /** For each counter, the prices by the value reached. A single price has no limit. */
  readonly prices: readonly (readonly [
    counter: string,
    bands: readonly { readonly upTo?: number; readonly cost: Formula }[],
  ])[];
  /** It has no formula or effect, so several steps can be bought as one. */
  readonly plain: boolean;
}

export interface Check {
  readonly id: string;
  readonly record: Language['checks'][string];
  readonly must: Formula;
}

export interface Figure {
  readonly track: Track;
  readonly formula: Formula;
  readonly inputs: ReadonlySet<Input>;
}

export interface Bounds {
  readonly min?: Formula;
  readonly max?: Formula;
  readonly perBattle?: Formula;
}

export interface Item {
  readonly name: string;
  readonly costs: readonly Sum[];
  /** The part of its costs that is in the currency. */
  readonly price?: Formula;
  readonly stats: Effects['stats'];
  readonly resale?: Effects;
}

export interface UnitType {
  readonly name: string;
  readonly cost?: Formula;
  readonly tags: readonly string[];
  /** Text is a value such as `4+`. */
  readonly stats: readonly (readonly [stat: string, value: Formula | string])[];
}

/** Each by the fold of its name, in the order written. */
type Named<Rule> = ReadonlyMap<string, Rule>;

/** One version of a campaign's settings, checked and ready to apply. */
export interface Rules {
  readonly words: FormulaWords;
  readonly counters: ReadonlyMap<Track, Bounds>;
  readonly statLimits: Named<Bounds>;
  readonly figures: Named<Figure>;
  /** Each after those that it reads. */
  readonly sideFigures: readonly Figure[];
  readonly awards: readonly Award[];
  readonly deeds: Named<Deed>;
  readonly thresholds: readonly Threshold[];
  readonly tables: Named<Table>;
  readonly actions: Named<Action>;
  readonly advances: Named<Advance>;
  readonly items: Named<Item>;
  /** What the changes that items make to stats are worked out from. Absent if no item makes any. */
  readonly gearInputs?: ReadonlySet<Input>;
  readonly resale?: Effects;
  readonly types: Named<UnitType>;
  readonly checks: readonly Check[];
  readonly snapshots: readonly Snapshot[];
  /** One battle can change what the next one pays, or who fights it. */
  readonly orderMatters: boolean;
  readonly readsTaken: boolean;
  /** The folds of the deeds and facts that some formula reads from a battle. */
  readonly readOfBattle: ReadonlySet<string>;
  /** Some formula reads a battle, so each must be noted for them. */
  readonly readsBattles: boolean;
}
